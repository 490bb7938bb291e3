! Bits, shifts and widths, where the sign bit matters.
program integer_bits
  call show(-6, 3, -100_1, 5000000000_8)
  call show(70000, 0, 100_1, -3_8)
contains
  subroutine show(a, n, small, big)
    integer :: a, n
    integer(1) :: small
    integer(8) :: big
    print *, iand(a, 12), ior(a, 12), ieor(a, 12), not(a), ieor(a, a), btest(a, n)
    print *, shiftl(a, n), shiftr(a, n), shifta(a, n), ishft(a, -n), popcnt(a)
    print *, int(small), int(small, 8) + big, int(a, 8) * a, big / 7, int(iand(big, 255_8), 2)
  end
end
