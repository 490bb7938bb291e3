! Inside `host_data`, an array's address is that of its copy on the device.
program device_addresses
  integer :: a(2)
  a = 3
  !$acc data copy(a)
  !$acc host_data use_device(a)
  call square(a)
  !$acc end host_data
  !$acc serial no_create(a)
  a(1) = a(1) + 1
  !$acc end serial
  !$acc end data
  print *, a
contains
  subroutine square(x)
    integer :: x(2), i
    !$acc parallel loop deviceptr(x)
    do i = 1, 2
      x(i) = x(i) * x(i)
    end do
  end
end
