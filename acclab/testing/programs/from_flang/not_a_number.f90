! A NaN is neither below, above nor equal to anything.
program not_a_number
  call show(0.0, 0.0, 1.0)
  call show(1.0, 0.0, 1.0)
contains
  subroutine show(top, bottom, y)
    real :: top, bottom, y, x
    x = top / bottom
    print *, x < y, x >= y, .not. (x > y), x == x, x /= x, x - x == 0.0
  end
end
