program reduction_loop
  integer :: i, s

  s = 100
  !$acc parallel copy(s)
  !$acc loop gang reduction(+:s)
  do i = 1, 4
    s = s + i
  end do
  !$acc end parallel
  print *, s
end program
