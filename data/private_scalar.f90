program private_scalar
  integer :: i, t, a(4)

  !$acc parallel copyout(a) private(t)
  !$acc loop gang
  do i = 1, 4
    t = i + 1
    a(i) = t * t
  end do
  !$acc end parallel
  print *, a
end program
