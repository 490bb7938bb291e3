! Loops that run never, once and downward, with a divisor that is zero when they do not run.
program host_loops
  call sweep(1, 0, 1, 0)
  call sweep(3, 3, 1, 2)
  call sweep(7, 1, -3, -2)
  call sweep(2, 9, 3, 5)
contains
  subroutine sweep(first, last, step, divisor)
    integer :: first, last, step, divisor, i, j, total
    total = 0
    do i = first, last, step
      total = total + 100 / divisor
    end do
    do j = first, last, step
      total = 2 * total + mod(7, divisor) + j
    end do
    print *, total, i, j
  end
end
