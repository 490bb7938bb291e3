! Array intrinsics, sections, constructors and masked assignment
program intrinsics
  implicit none
  integer :: a(2,3), b(3,2), v(6), i, j, k(0:3)
  integer(8) :: big
  integer(1) :: small
  real :: x(5), y, r(3,3)
  real(8) :: d(2,2)
  complex :: z(3)
  logical :: l(5)
  v = [(i*i - 7, i = 1, 6)]
  a = reshape(v, [2,3]); b = transpose(a)
  print *, matmul(a, b), matmul(a, v(1:3)), matmul(v(1:2), a), matmul(transpose(a), a)
  print *, reshape(v, [2,4], pad=[0], order=[2,1])
  print *, dot_product(v, v), sum(a, dim=1), product(a, 2), maxval(a, mask=a < 5), minval(a, 1)
  print *, maxloc(a), minloc(v), maxloc(v, dim=1), minloc(a, dim=2), findloc(v, 9), findloc(v, 2, dim=1)
  print *, cshift(v, 2), eoshift(v, -1), cshift(a, 1, 2), eoshift(a, [1,-1], 7, 2)
  print *, pack(v, v > 0), spread(v(1:2), 1, 2), spread(4, 1, 2), unpack(v, [.true., .false., .true.], 0)
  x = [1.5, -2.5, 0.1, 4e7, -1e-3]
  l = x > 0
  print *, x, l, count(l), any(l), all(l), count(a > 0, 1), any(a > 9, 2), parity(l)
  print *, nint(x), int(x), floor(x), ceiling(x), aint(x(1)), anint(x(2)), sign(2.0, x)
  print *, mod(v, 4), modulo(v, 4), modulo(-5.5, x(1)), mod(x(2), 2.0), merge(1, 0, l), dim(v(5), 3)
  where (l)
    x = sqrt(x)
  elsewhere
    x = abs(x)**2
  end where
  print *, x, norm2(x(1:2)), exp(x(1)), atan2(x(1), x(1)), x(1)**v(4), 2**v(4), hypot(x(1), x(2))
  print *, exponent(x(2)), fraction(x(2)), scale(x(2), 2), tiny(y), huge(y), epsilon(y)
  forall (i = 1:2, j = 1:2, i /= j) a(i,j) = a(j,i)
  do concurrent (i = 1:2, j = 1:2)
    d(i,j) = 1d0 / (i + j)
  end do
  v(6:1:-1) = v; v([1,3]) = [100, 200]; k = v(2:5)
  print *, a, v, v([2,1]), (k(i), i = 0, 2), lbound(k), ubound(a), shape(b), size(a, 2)
  print *, d, sum(d), dot_product(d(1,:), d(:,2)), matmul(d, d(:,1))
  r = reshape([(1 / (i + 0.3), i = 1, 9)], [3,3])
  print *, matmul(r, r), sum(r), product(r), dot_product(r(:,1), r(:,2)), sum(r, 1), r**3, r / 7e5
  z = [(cmplx(i, -i*0.5), i = 1, 3)]
  print *, sum(z), product(z), dot_product(z, z), conjg(z(1)) / z(2), abs(z(2)), z%im, z(1)**2
  big = 2_8**40 + v(1); small = int(v(3), 1)
  print *, big, small, ishft(v(1), -2), ieor(v(1), 5), btest(v(1), 2), popcnt(v(1)), ishftc(v(1), 3, 8)
  print *, transfer(x(2), 1), transfer(x(1:2), v), max(v(1), v(2), 3), iany(v), leadz(v(1))
end program
