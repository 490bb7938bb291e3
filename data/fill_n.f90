subroutine fill_n(a, n)
  integer :: n, i
  real :: a(n)

  !$acc parallel loop
  do i = 1, n
    a(i) = 0.5
  end do
end subroutine
