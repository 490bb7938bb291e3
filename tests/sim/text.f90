! Characters, and list-directed and formatted output
program text
  implicit none
  character(12) :: s, names(2)
  character(:), allocatable :: t
  integer :: i, v(5) = [1, -22, 333, 4444, 0]
  real :: x = 3.14159
  s = '  Hello'; names = ['ab ', 'cde']
  t = trim(adjustl(s)) // ', ' // repeat('o', v(1) + 2); t = t // '!'
  print *, t, len(t), len_trim(s), index(t, 'l'), index(t, 'l', back=.true.), scan(t, 'ol'), verify(t, 'He')
  print *, adjustr(s), s(3:4), s == '  Hello ', s < t, ichar(s(3:3)), achar(65 + v(1)), names, label(2)
  select case (trim(names(2)))
  case ('ab'); print *, 'first'
  case ('c':'d'); print *, 'second'
  end select
  print *
  print *, repeat('long ', 20), 1, 'x', (i * 100000, i = 1, 30)
  print *, 0.096, 960000., 940000., 0.99999
  print *, 0.0, -0.05, 0.1, 1e6, 123456.7, 1e7, 1d15, 1d16, 1d-300, x / v(5), (1.0, -2.5)
  print *, (cmplx(x * i, x / i), i = 1, 9)
  print '(a, i5, i0, 1x, i4.3, i2)', 'n =', v(1:4)
  print '(2i6)', v
  print '(f8.3, f6.0, 1x, f0.2, f5.2, f4.3, f3.1, l2)', x, x, x / 10, -x / 10, 0.25, 100., .true.
  print '(es12.4, e12.4, es10.2e1, d12.3, e10.2)', x * 1000, -x / 1000, x, 1d10, 0.
  write (*, '("v:", *(1x, i0, :, ","))') v
  write (*, "(a3, a8, /, 2(i2, '|'), t12, 2f5.1)") 'abcdef', 'gh', 1, 2, (1.0, 2.0)
  write (*, '(a)', advance='no') 'no end, '
  write (*, 10) 7, 'then', 8, 'more'
10 format (i1, (1x, a, i2))
  write (s, '(i0, a)') 42, '!'; print *, s, '|'
  print '(*(g0, 1x))', 1, 'a', .false.
contains
  function label(n)
    integer, intent(in) :: n
    character(n) :: label
    label = 'xyz'
  end function
end program
