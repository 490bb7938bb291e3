! A call in a loop changes a module variable, an argument and a saved local.
module calls_state
  integer :: counter = 0
contains
  subroutine tick()
    counter = counter + 1
  end
  subroutine double(n)
    integer :: n
    n = 2 * n
  end
  integer function next()
    integer, save :: last = 0
    last = last + 3
    next = last
  end
end
program calls
  use calls_state
  integer :: i, n, total
  total = 0
  n = 1
  do i = 1, 3
    total = total + counter
    call tick()
  end do
  do i = 1, 3
    total = total + 10 * n
    call double(n)
  end do
  n = 5
  call double(n)
  print *, total, n, next() + 2 * next()
  i = next()
  print *, next()
end
