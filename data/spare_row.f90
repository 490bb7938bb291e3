program spare_row
  integer, allocatable :: row(:)
  integer :: answer

  allocate(row(2))
  !$acc serial private(row) copyout(answer)
  row(2) = 42
  answer = row(2)
  !$acc end serial
  print *, answer
end program
