! Every comparison, on operands that are negative, equal, and on either side of each other.
program integer_order
  call show(-3, 2)
  call show(2, -3)
  call show(-4, -4)
  call show(0, 1)
contains
  subroutine show(a, b)
    integer :: a, b
    print *, a < b, a <= b, a > b, a >= b, a == b, a /= b, a < 0, a >= 0, 1 > a
    print *, max(a, b), min(a, b), abs(a), sign(a, b), dim(a, b), merge(a, b, a < b)
  end
end
