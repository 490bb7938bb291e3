subroutine set_first(a, x)
  real :: a(8), x

  !$acc serial
  a(1) = x
  !$acc end serial
end subroutine
