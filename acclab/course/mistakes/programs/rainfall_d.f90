program rainfall
  integer :: rain(7, 2, 2), weekly(2, 2), total, day, week, town
  rain = 3
  !$acc parallel loop gang copyin(rain) copyout(weekly)
  do town = 1, 2
    !$acc loop worker private(total)
    do week = 1, 2
      total = 0
      !$acc loop seq
      do day = 1, 7
        total = total + rain(day, week, town)
      end do
      weekly(week, town) = total
    end do
  end do
  print *, weekly
end program
