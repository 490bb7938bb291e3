subroutine fill(a)
  real :: a(100)
  integer :: i

  !$acc parallel loop
  do i = 1, 100
    a(i) = 0.5
  end do
end subroutine
