program reduction_parallel
  integer :: s

  s = 100
  !$acc data copy(s)
  !$acc parallel num_gangs(4) reduction(+:s)
  s = s + 1
  !$acc end parallel
  !$acc end data
  print *, s
end program
