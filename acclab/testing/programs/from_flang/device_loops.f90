! Loops on the device that run never, once and downward, collapsed and in tiles.
program device_loops
  call sweep(3, 2, 1)
  call sweep(2, 2, 1)
  call sweep(4, 1, -1)
  call sweep(1, 4, 2)
contains
  subroutine sweep(first, last, step)
    integer :: first, last, step, i, j, a(4), b(4, 2)
    a = 0
    b = 0
    !$acc parallel loop copy(a)
    do i = first, last
      a(i) = a(i) + i
    end do
    !$acc parallel loop gang copy(a)
    do i = first, last, step
      a(i) = a(i) + 10 * i
    end do
    !$acc parallel loop collapse(2) copy(b)
    do j = 1, 2
      do i = first, last, step
        b(i, j) = b(i, j) + i + 10 * j
      end do
    end do
    !$acc parallel loop tile(2, 2) copy(b)
    do j = 1, 2
      do i = first, last
        b(i, j) = b(i, j) + 100
      end do
    end do
    print *, a, b
  end
end
