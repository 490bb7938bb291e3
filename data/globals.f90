module settings
  real :: gain = 2.0
  real :: offset = 1.0
  !$acc declare copyin(gain)
end module

subroutine adjust(x)
  use settings
  real :: x

  !$acc kernels
  x = gain * x + offset
  !$acc end kernels
end subroutine
