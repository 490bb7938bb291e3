! Data stays on the device until its count is zero, or until `finalize`.
program reference_counts
  integer :: a(2), b(2)
  a = 1
  b = 2
  !$acc enter data copyin(a, b)
  !$acc enter data copyin(a, b)
  !$acc serial present(a, b)
  a = a + 10
  b = b + 20
  !$acc end serial
  !$acc exit data copyout(a) finalize
  !$acc exit data delete(b)
  !$acc exit data copyout(b)
  print *, a, b
  !$acc enter data create(a)
  !$acc update device(a)
  !$acc exit data delete(a)
  a = 5
  !$acc serial copy(a)
  a = 2 * a
  !$acc end serial
  print *, a
end
