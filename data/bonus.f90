program bonus
  integer :: score

  score = 30
  !$acc data copy(score)
  !$acc serial reduction(+:score)
  score = 12
  !$acc end serial
  !$acc end data
  print *, score
end program
