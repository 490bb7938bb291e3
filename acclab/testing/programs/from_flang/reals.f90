! Real arithmetic, whose order, sign and rounding all show.
program reals
  call show(-2.5, 0.75, 16777216.0)
  call show(3.5, 3.5, 1.0)
  call show(0.0, -3.0, 0.1)
contains
  subroutine show(x, y, z)
    real :: x, y, z
    print *, x + y, x - y, x * y, x / y, -x, x / 3.0, x * 0.0, 0.0 - x, (z + y) - z
    print *, x < y, x <= y, x > y, x >= y, x == y, x /= y, max(x, y), min(x, y), abs(x)
    print *, int(x), nint(x), floor(x), ceiling(x), real(int(x)), sqrt(abs(y)), x**2, mod(x, y)
    print *, dble(z) + 1.0d0, dble(z + y), real(dble(y) / 3.0d0), sign(y, x)
  end
end
