module settings
  real :: gain = 2.0
  !$acc declare copyin(gain)
end module

program declared_global
  use settings
  real :: x
  x = 21.0
  !$acc serial copy(x)
  x = gain * x
  !$acc end serial
  print *, x
end program
