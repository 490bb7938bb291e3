program cooling
  integer :: heat(8), step, i
  heat = 640
  !$acc data copy(heat)
  do step = 1, 6
    !$acc parallel loop
    do i = 1, 8
      heat(i) = heat(i) / 2
    end do
    if (step == 3) then
      print *, "halfway", heat(1)
    end if
  end do
  !$acc end data
  print *, "at the end", heat(1)
end program
