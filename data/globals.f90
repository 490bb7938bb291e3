module settings
  real :: gain = 2.0
  real :: offset = 1.0
  !$acc declare copyin(gain)
end module

subroutine adjust(x)
  use settings
  real :: x

  !$acc serial
  x = gain * x + offset
  !$acc end serial
end subroutine
