! Each wait, as a directive or as a clause, orders work that would otherwise race.
program queues
  integer :: a(2), b(2), c(2)
  a = 1
  !$acc enter data copyin(a) create(b, c) async(1)
  !$acc parallel num_gangs(1) present(a, b) async(2) wait(1)
  b = a + 1
  !$acc end parallel
  !$acc serial present(b, c) async(3) wait(2)
  c = b * 3
  !$acc end serial
  !$acc kernels present(a, c) async(1) wait(3)
  a = c - 4
  !$acc end kernels
  !$acc update self(a) async(2) wait(1)
  !$acc wait(2)
  print *, a
  !$acc serial present(b) async
  b = b + 5
  !$acc end serial
  !$acc wait
  !$acc serial present(b, c) async(1)
  c = b
  !$acc end serial
  !$acc wait(1) async(2)
  !$acc serial present(c) async(2)
  c = -c
  !$acc end serial
  !$acc exit data copyout(b, c) delete(a) async(3) wait(2)
  !$acc wait(3)
  print *, b, c
end
