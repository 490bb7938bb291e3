! Only the section that an `update` names moves, and only when it runs.
program updates
  integer :: a(4), i
  a = 1
  !$acc data copy(a)
  do i = 1, 2
    !$acc serial present(a)
    a(2) = a(2) + 10
    !$acc end serial
    !$acc update self(a(2:2))
    a(3) = a(2) + i
    !$acc update device(a(3:3))
  end do
  !$acc end data
  print *, a
end
