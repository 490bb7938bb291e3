! Lower bounds other than 1, sections with strides, and an array that overlaps itself.
program bounds
  integer :: a(-2:3), b(0:1, 2:4), i, j
  do i = -2, 3
    a(i) = 10 * i + 1
  end do
  do j = 2, 4
    do i = 0, 1
      b(i, j) = i + 10 * j
    end do
  end do
  call show(a(3:-2:-2))
  call show(b(1, :))
  a(-1:3) = a(-2:2)
  print *, a, b, sum(a(0:-1))
contains
  subroutine show(x)
    integer :: x(0:)
    print *, size(x), ubound(x, 1), x(0), x(2)
  end
end
