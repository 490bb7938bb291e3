! All four kinds of atomic, also with more than one op, and with the variable on the right.
program atomics
  integer :: total, flag, seen, old, new, flips, i, k
  total = 0
  flips = 1
  k = 3
  !$acc parallel loop gang copy(total, flips) copyout(flag)
  do i = 1, 4
    !$acc atomic update
    total = total + i * k
    !$acc atomic update
    flips = 5 - flips
    !$acc atomic write
    flag = 8
  end do
  !$acc serial copy(total) copyout(seen, old, new)
  !$acc atomic read
  seen = total
  !$acc atomic capture
  old = total
  total = total * 2
  !$acc end atomic
  !$acc atomic capture
  total = total - 1
  new = total
  !$acc end atomic
  !$acc end serial
  print *, total, flips, flag, seen, old, new
end
