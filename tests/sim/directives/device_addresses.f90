! Memory that is on the device already is not mapped again.
subroutine fill(a)
  integer :: a(4), i
  !$acc data deviceptr(a)
  !$acc parallel loop
  do i = 1, 4
    a(i) = i
  end do
  !$acc end data
end
subroutine add(a)
  integer :: a(4), i
  !$acc declare deviceptr(a)
  !$acc parallel loop
  do i = 1, 4
    a(i) = a(i) + i
  end do
end
program device_addresses
  integer :: a(4), i
  !$acc data copyout(a)
  !$acc host_data use_device(a)
  call fill(a)
  call add(a)
  !$acc end host_data
  !$acc end data
  print *, a
  !$acc data copy(a)
  !$acc host_data use_device(a)
  !$acc parallel loop
  do i = 1, 4
    a(i) = a(i) + i
  end do
  !$acc end host_data
  !$acc end data
  print *, a
end
