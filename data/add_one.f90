subroutine add_one(x, y)
  real :: x, y

  x = 2.0

  !$acc serial
  y = x + 1.0
  !$acc end serial
end subroutine
