! Characters of every kind, and input and output.
subroutine text(s, wide, half, n)
  character(*) :: s
  character(*, kind=4) :: wide
  character(3, kind=2) :: half
  character(:), allocatable :: grown
  character(n) :: rows(3)
  half = 2_'abc'
  wide = 4_'wide' // 4_'aaaa'
  wide = s
  grown = trim(s) // adjustl(s(2:n)) // repeat('"\', n) // achar(n)
  rows = [character(4) :: 'a', s, max(s, grown)]
  rows(:)(1:2) = min(rows(1), s)
  if (s < grown .or. lge(s, 'x')) n = index(s, 'b', back=.true.) + len_trim(s) + len(s // grown)
  n = scan(s, 'ab') + verify(s, 'c') + ichar(s(1:1))
  select case (s)
  case ('a':'f', 'z')
    n = 1
  case (:'A')
    n = 2
  end select
end

subroutine files(a, n)
  real :: a(n)
  integer :: status
  character(20) :: line
  logical :: there
  namelist /settings/ status, line
  open (10, file='data', iostat=status, err=9)
  read (10, *, end=9, iostat=status) n, (a(i), i=1, n)
  read (10, *) a([1, n])
  write (line, '(i0)') n
  write (10, nml=settings)
  inquire (10, exist=there)
  rewind (10)
9 close (10)
end
