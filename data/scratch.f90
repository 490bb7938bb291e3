subroutine scratch(work, n)
  integer :: n, i
  real :: work(n)
  !$acc parallel loop private(work)
  do i = 1, 100
    work(1) = 0.5
  end do
end subroutine
