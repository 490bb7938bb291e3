! Two devices, each with a copy and a queue of its own.
program devices
  integer :: a, b
  a = 1
  b = 2
  !$acc set device_num(1)
  !$acc serial copy(a) async(4)
  a = a + 10
  !$acc end serial
  !$acc set device_num(0)
  !$acc enter data copyin(b)
  !$acc wait(devnum: 1 : queues: 4)
  !$acc set device_num(1)
  b = a
  !$acc serial copy(b)
  b = b + 1
  !$acc end serial
  !$acc set device_num(0)
  !$acc exit data delete(b)
  print *, a, b
end
