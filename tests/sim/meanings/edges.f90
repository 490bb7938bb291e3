! Poles, overflow, and conversions that do not fit.
program edges
  implicit none
  real(8) :: zero, one, big
  complex :: z, w
  integer :: k
  zero = 0; one = 1; big = 1d300; k = 2000
  print *, log_gamma(zero), log_gamma(-one), log_gamma(real(zero))
  print *, gamma(zero), gamma(-zero), gamma(-one), gamma(big)
  print *, atanh(one), atanh(-one), atanh(2 * one), log(-one), log10(zero)
  print *, (-zero)**(-3 * one), zero**(-2 * one), (-big)**(3 * one), (-one)**(one / 2)
  print *, cosh(-big), sinh(-big), exp(big), scale(-one, k), acosh(zero)
  print *, int(big), int(-big), int(big, 8), int(zero / zero), int(-2.7 * one)
  z = (1.1, 2.3); w = (0.7, -1.9)
  do k = 1, 6
    z = z * w
  end do
  print *, z
end program
