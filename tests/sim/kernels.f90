! Intrinsics, strings, calls and derived types in device code
module parts
  implicit none
  type body
    real(8) :: x(3), mass
    integer, allocatable :: near(:)
  end type
  type, abstract :: figure
  contains
    procedure(measure), deferred :: area
  end type
  abstract interface
    real function measure(f)
      import figure
      class(figure), intent(in) :: f
    end function
  end interface
  type, extends(figure) :: square
    real :: side = 2
  contains
    procedure :: area
  end type
  real, parameter :: weights(3) = [0.25, 0.5, 0.25]
  real :: gain = 2
contains
  real function area(f)
    class(square), intent(in) :: f
    area = f%side**2
  end function
  pure real function smooth(v)
    !$acc routine seq
    real, intent(in) :: v(:)
    smooth = dot_product(v, weights)
  end function
  recursive integer function gcd(a, b) result(g)
    !$acc routine seq
    integer, value :: a, b
    g = a
    if (b /= 0) g = gcd(b, mod(a, b))
  end function
  subroutine shift(a, n, by)
    integer :: n, i
    real :: a(*)
    real, optional :: by
    !$acc parallel loop copy(a(1:n)) copyin(by)
    do i = 1, n
      a(i) = a(i) * gain
      if (present(by)) a(i) = a(i) + by
    end do
  end subroutine
  subroutine negate(a)
    real :: a(:, :)
    !$acc kernels
    where (a > 8) a = -a
    !$acc end kernels
  end subroutine
end module
program kernels
  use parts
  implicit none
  type(body) :: b(2), one
  class(figure), allocatable :: f
  character(6) :: word
  character(:), allocatable :: line
  real, allocatable, target :: u(:,:), v(:)
  real, pointer :: p(:)
  real :: r(2,2), t, start, row(3), low
  complex(8) :: z(4)
  integer :: i, j, k(4), vowels, ticks
  integer(8) :: total
  allocate(u(0:3, 3), v(4)); u = reshape([(real(i), i = 1, 12)], [4, 3]); word = 'openac'
  call cpu_time(start); call system_clock(ticks)
  !$acc parallel loop private(row)
  do i = 0, 3
    row = u(i, :)
    t = smooth(row) + smooth(u(i, 3:1:-1))
    v(i + 1) = t; k(i + 1) = gcd(12, 2 * i + 2) + maxloc(row, 1)
    z(i + 1) = exp(cmplx(0, i, 8)) * sqrt(cmplx(i, 1, 8))
  end do
  !$acc serial
  r = matmul(transpose(u(0:1, 1:2)), u(2:3, 2:3))
  !$acc end serial
  call shift(v, 4); call shift(v(2:), 2, 0.5); call negate(u(1:3:2, :))
  print *, v, k, r, u
  print '(8f8.4)', z
  vowels = 0; total = 1; low = huge(low); p => v(2:4)
  !$acc parallel reduction(+:vowels) reduction(*:total) reduction(min:low)
  !$acc loop reduction(+:vowels) reduction(*:total) reduction(min:low)
  do i = 1, len(word)
    if (index('aeiou', word(i:i)) > 0) vowels = vowels + 1
    total = total * ichar(word(i:i)); low = min(low, p(mod(i, 3) + 1))
  end do
  !$acc end parallel
  do i = 1, 2
    b(i) = body([i, 2 * i, 3 * i], 0.5d0 * i, [(j, j = 1, i + 1)])
  end do
  one = b(2)
  !$acc data copy(b) copy(b(1)%near, b(2)%near) copyin(one%x)
  !$acc parallel loop gang
  do i = 1, 2
    b(i)%x = b(i)%x * b(i)%mass + one%x
    !$acc loop vector
    do j = 1, size(b(i)%near)
      b(i)%near(j) = b(i)%near(j) * 10
    end do
  end do
  !$acc end data
  print *, vowels, total, low, b(1)%x, b(2)%near, b(1)%near, one%near
  allocate(square :: f); allocate(character(3) :: line); line(:) = word
  select type (f)
  type is (square); f%side = f%side + 1
  class default; print *, 'other'
  end select
  print *, f%area(), line, max(word, 'p'), spacing(start * 0 + 1), gamma(real(k(1)))
  deallocate(f)
  flush(6)
end program
