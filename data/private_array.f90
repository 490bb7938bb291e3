program private_array
  integer :: i, w(2), a(4)

  !$acc parallel copyout(a)
  !$acc loop gang private(w)
  do i = 1, 4
    w(1) = i
    a(i) = w(1) * 10
  end do
  !$acc end parallel
  print *, a
end program
