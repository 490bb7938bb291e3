program firstprivate_scalar
  integer :: n, a

  n = 20
  !$acc serial firstprivate(n) copyout(a)
  n = n + 1
  a = n
  !$acc end serial
  print *, a, n
end program
