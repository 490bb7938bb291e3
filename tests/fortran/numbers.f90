! Every kind of number, and the intrinsics that work on them.
subroutine kinds(h, b, e, z, w, u, v)
  real(2) :: h
  real(3) :: b
  real(10) :: e
  complex :: z
  complex(8) :: w
  unsigned :: u
  unsigned(1) :: v
  integer(16) :: big
  h = h*0.1_2 + huge(h)
  b = b/3.3_3 - tiny(b)
  e = e + 0.1_10 + 1e300_10 + 123456789._10 + huge(e)
  big = huge(big)
  z = -z*w/(z - (1, 2))**2 + conjg(z) + sqrt(z)**z + exp(w) + abs(z) + cmplx(aimag(z), 1)
  if (z == w .neqv. z /= 0) u = u/3u + mod(u, 7u) - 4294967295u
  if (u > v) v = shiftr(v, 1) + uint(e)
end

subroutine intrinsics(x, y, i, j)
  use iso_c_binding
  real(8), target :: x, y
  real(8), pointer :: p(:)
  type(c_funptr) :: address
  x = sin(x) + cos(x) + tan(x) + asin(x) + acos(x) + atan(x) + atan2(x, y) + sinh(x) + cosh(x) + tanh(x)
  x = asinh(x) + acosh(x) + atanh(x) + exp(x) + log(x) + log10(x) + erf(x) + erfc(x) + gamma(x) + sind(x)
  x = x**y + x**i + sqrt(x) + abs(x) + sign(x, y) + mod(x, y) + modulo(x, y) + dim(x, y) + max(x, y)
  x = aint(x) + anint(x) + fraction(x) + nearest(x, y) + scale(x, i) + spacing(x) + hypot(x, y)
  i = nint(x) + floor(x) + ceiling(x) + i**j + abs(i) + modulo(i, j) + min(i, j) + exponent(x)
  i = iand(i, j) + ior(i, not(j)) + ieor(i, j) + ishft(i, j) + ishftc(i, j) + shifta(i, j) + ibits(i, 1, j)
  i = leadz(i) + trailz(i) + popcnt(i) + maskl(j) + transfer(x, i) + storage_size(p)
  call mvbits(i, 1, 2, j, 3)
  call c_f_pointer(c_loc(x), p, [1])
  call random_number(x)
  call system_clock(i)
  if (c_associated(address) .or. out_of_range(x, i) .or. isnan(x)) call cpu_time(x)
end

subroutine ieee(x, y, i, flag)
  use ieee_arithmetic
  logical :: flag
  type(ieee_round_type) :: mode
  call ieee_get_rounding_mode(mode)
  call ieee_set_rounding_mode(ieee_up)
  call ieee_get_flag(ieee_overflow, flag)
  flag = ieee_is_finite(x) .and. ieee_unordered(x, y) .or. ieee_class(x) == ieee_quiet_nan
  x = ieee_fma(x, y, y) + ieee_max_num(x, y) + ieee_rint(x) + ieee_logb(x) + ieee_copy_sign(x, y)
  y = ieee_value(x, ieee_positive_inf) + ieee_next_up(x) + ieee_rem(x, y) + ieee_real(i)
  i = ieee_int(x, ieee_down)
end
