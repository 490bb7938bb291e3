! A private copy leaves the original alone, and a firstprivate one starts with its value.
program private_copies
  integer :: a(3), w(2), v(2), t, k, s, i
  t = -1
  k = 7
  s = 2
  w = 3
  v = [4, 5]
  !$acc parallel num_gangs(3) copyout(a) firstprivate(k, v) private(w)
  k = k + 1
  !$acc loop gang private(t)
  do i = 1, 3
    t = i * s
    w = t
    a(i) = w(2) + k + v(2)
  end do
  !$acc end parallel
  k = 9
  !$acc kernels
  s = s + k
  !$acc end kernels
  print *, a, t, k, s, w, v
end
