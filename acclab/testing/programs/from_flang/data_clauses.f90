! Each clause moves data one way, and the host's own values show if it moves more.
program data_clauses
  integer :: a(2), b(2), c(2), d(2), e(0:5), i
  a = 1
  b = 2
  c = 3
  d = 4
  e = 5
  !$acc data copy(a) copyin(b) copyout(c) create(d) copy(e(2:3))
  !$acc parallel loop present(a, b, c, d, e(2:3))
  do i = 1, 2
    d(i) = a(i) + 10 * b(i)
    c(i) = d(i) + i
    a(i) = -a(i)
    e(i + 1) = e(i + 1) + i
  end do
  e(0) = 6
  !$acc end data
  b = 7
  d = 8
  !$acc serial copy(a) copyin(b) copyout(d)
  d = a + b
  !$acc end serial
  print *, a, b, c, d, e
end
