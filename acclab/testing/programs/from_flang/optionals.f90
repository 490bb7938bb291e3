! An absent argument may be named, on the host and on the device, as long as it is not read.
program optionals
  call add(0)
  call add(2, 5)
contains
  subroutine add(n, k)
    integer :: n, i, total, a(2)
    integer, optional :: k
    total = 0
    do i = 1, n
      total = total + k
    end do
    do i = 1, 2
      if (present(k)) total = total + k
    end do
    !$acc parallel loop copyout(a)
    do i = 1, 2
      a(i) = i
      if (present(k)) a(i) = k
    end do
    print *, total, a
  end
end
