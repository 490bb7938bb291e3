! Quotients and remainders of every sign, by a variable and by the constants that tempt a shift.
program integer_division
  call show(-7, 2)
  call show(7, -2)
  call show(-8, -8)
  call show(0, 3)
  call show(13, 5)
contains
  subroutine show(a, b)
    integer :: a, b
    print *, a / b, mod(a, b), modulo(a, b), a / 2, a / 4, mod(a, 2), mod(a, 8), a / (-1)
    print *, a * b / b, a / b * b, (a + b) / 2, a - b, b - a, a - (b - a), 0 - a, a * 3, a**2
  end
end
