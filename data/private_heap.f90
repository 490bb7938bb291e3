program private_heap
  integer, allocatable :: w(:)
  integer :: a

  allocate(w(3))
  !$acc serial private(w) copyout(a)
  w(1) = 7
  a = w(1)
  !$acc end serial
  print *, a
end program
