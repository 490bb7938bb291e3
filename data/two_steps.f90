program two_steps
  integer :: a(3), step

  a(3) = 0
  do step = 1, 2
    !$acc serial
    call add_to_next(a(2), step)
    !$acc end serial
  end do
  print *, a(3)
contains
  subroutine add_to_next(x, n)
    !$acc routine seq
    integer :: x(*)
    integer, value :: n

    x(2) = x(2) + 14 * n
  end subroutine
end program
