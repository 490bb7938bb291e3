program votes
  integer :: vote(8), tally(2), i
  vote = [1, 2, 1, 1, 2, 1, 1, 2]
  tally = 0
  !$acc parallel loop vector copyin(vote) copy(tally)
  do i = 1, 8
    tally(vote(i)) = tally(vote(i)) + 1
  end do
  print *, tally
end program
