! Array expressions, masked assignments, and the loops and jumps of old and new Fortran.
subroutine whole(a, b, v, k, mask, maybe, sized)
  real :: a(:, :), b(2:, :), sized(2, *)
  real, allocatable :: v(:)
  real, optional :: maybe(:)
  real, pointer :: p(:, :)
  real, target :: store(12)
  integer :: k(2)
  logical :: mask(:, :)
  a = matmul(transpose(a), b) + cshift(a, 1, 2) + eoshift(b, -1, 0., 1) + spread(v, 1, 2)
  v = [sum(a, 1, mask), product(a), maxval(a), minval(b), dot_product(v, v), (real(i), i=1, k(1))]
  k = maxloc(a, mask, back=.true.) + minloc(a) + count(mask, 1) + findloc(a, 1.) + shape(a + b)
  if (all(mask) .or. any(mask)) a = reshape(pack(a, mask), k, v, [2, 1]) + merge(a, (b), mask)
  v(k) = norm2(a) + size(sized, 1)
  p(0:2, 1:4) => store
  p(2:, 3:) => p
  call contiguous_only(a(1, :), maybe)
  call any_rank(sized)
  where (mask)
    a = 1
  elsewhere (a > sum(b))
    a = b
  elsewhere
    a = 0
  end where
  forall (i=1:k(1):2, j=1:2, mask(i, j)) a(i, j) = a(j, i)
  forall (i=1:2) a(k, i) = v(k)
  do concurrent (i=1:2, j=1:k(2), i /= j) local(t) local_init(u) reduce(+:s)
    t = a(i, j) + u
    s = s + t
  end do
  associate (row => a(1, ::2), twice => 2*v)
    block
      real :: scratch(size(row))
      scratch = row + twice
    end block
  end associate
contains
  subroutine contiguous_only(x, y)
    real :: x(*)
    real, optional :: y(*)
  end
  subroutine any_rank(x)
    real :: x(..)
    call lower_bounds(x)
  end
  subroutine lower_bounds(x)
    real, contiguous :: x(..)
  end
end

subroutine old(n, *)
  real :: grid(4, 3), flat(12), aim
  integer(8) :: table(40)
  pointer (address, aim)
  common /shared/ grid, m
  equivalence (grid, flat)
  data table/38*7, 1, 2/
  half(x) = x/2
  go to (1, 2), n
  assign 2 to label
  go to label
1 if (half(aim)) 2, 3, 2
2 return 1
  entry again(n)
3 select case (n)
  case (1, 4:6)
    call other(*1)
  case (9:)
    error stop 'too large'
  end select
  do while (n > 0)
    n = n - table(n)
  end do
  stop
end

subroutine hints(a, n) bind(c, name='with_hints')
  real, volatile :: a(n)
  real, asynchronous :: b(8)
  integer, value :: n
  !dir$ unroll 4
  !dir$ vector always
  do i = 1, n
    !dir$ prefetch b(i)
    a(i) = a(i) + 1
  end do
  !dir$ ivdep
  !dir$ unroll_and_jam 2
  do i = 1, n
    !dir$ noinline
    call other(a(i))
    b(i) = 0
  end do
  !dir$ novector
  do concurrent (i=1:n)
    b(i) = 1
  end do
end
