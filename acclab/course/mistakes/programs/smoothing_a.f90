program smoothing
  integer :: rough(6), smooth(6), i
  rough = [3, 9, 3, 9, 3, 9]
  smooth = rough
  !$acc parallel loop copyin(rough) copyin(smooth)
  do i = 2, 5
    smooth(i) = (rough(i - 1) + rough(i) + rough(i + 1)) / 3
  end do
  print *, smooth
end program
