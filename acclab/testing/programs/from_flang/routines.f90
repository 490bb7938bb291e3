! Routines on the device, a declared module variable, and a constant table.
module routines_state
  integer :: gain = 1
  !$acc declare create(gain)
  integer, parameter :: table(3) = [4, -5, 6]
contains
  integer function scaled(i)
    !$acc routine seq
    integer, value :: i
    scaled = gain * table(i)
  end
  subroutine fill(a, n)
    !$acc routine vector
    integer :: n, a(n), i
    !$acc loop vector
    do i = 1, n
      a(i) = a(i) + scaled(i)
    end do
  end
end
program routines
  use routines_state
  integer :: a(3, 2), j
  a = 1
  gain = 3
  !$acc update device(gain)
  !$acc parallel loop gang copy(a)
  do j = 1, 2
    call fill(a(:, j), 3)
  end do
  print *, a
end
