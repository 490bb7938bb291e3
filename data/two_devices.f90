program two_devices
  integer :: answer
  answer = 0
  !$acc set device_num(1)
  !$acc serial async(7) copy(answer)
  answer = 42
  !$acc end serial
  !$acc set device_num(0)
  !$acc wait(devnum: 1 : queues: 7)
  print *, answer
end program
