program doubling
  integer :: a(4), i
  a = 1
  !$acc data copy(a)
  !$acc parallel loop copy(a)
  do i = 1, 4
    a(i) = 2 * a(i)
  end do
  !$acc update self(a)
  print *, a
  !$acc end data
end program
