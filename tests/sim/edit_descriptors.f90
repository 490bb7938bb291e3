! Numbers under each edit descriptor, and how a format moves along the line.
program edit_descriptors
  implicit none
  character(12), parameter :: for_reals(*) = [character(12) :: "g0", "g0.3", "sp,g0", "g12.4", &
    "g13.4e3", "1p,g12.4", "f0.3", "f4.3", "2p,f10.2", "e10.4", "e0.3", "e12.4e0", "-1p,e12.4", &
    "3p,e12.4", "d12.4", "es9.0", "es10.2e1", "en12.3"]
  character(12), parameter :: for_integers(*) = [character(12) :: "i2", "i5.3", "sp,i3.0", "g0", &
    "b8", "o6", "z8.4"]
  real(8) :: reals(9) = [0d0, -0.001d0, 0.09999d0, 0.125d0, 999.96d0, 9999.6d0, 1d15, -2.5d-150, 0d0]
  integer :: i

  reals(9) = 1 / reals(9)
  do i = 1, size(for_reals)
    print "(*(" // for_reals(i) // ", '|'))", reals, 1234567., 0.1
  end do
  do i = 1, size(for_integers)
    print "(*(" // for_integers(i) // ", '|'))", 0, 7, -12, 255
  end do
  print '(*(g0, :, ", "))', 1, 2.5, .true., "text", (1., 2.)
  print '(3(i2), "|", 2(a, i1))', 1, 2, 3, "a", 1, "b", 2, "c", 3
  print '(1x, 1pe10.2, 0pf6.2, 2l2, a4, a2, 2/, "!")', 1., 2., .true., .false., "ab", "abc"
  write (*, '(a, 1x)', advance="no") "x ="
  write (*, '(i0, t6, i0)', advance="no") 1, 2
  write (*, '(a, $)') " and"
  print *, 3
end
