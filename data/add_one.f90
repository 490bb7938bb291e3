subroutine add_one(x, y)
  real :: x, y

  x = 2.0

  !$acc kernels
  y = x + 1.0
  !$acc end kernels
end subroutine
