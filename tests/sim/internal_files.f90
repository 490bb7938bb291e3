! Reading from character variables and writing to them, with what goes wrong.
program internal_files
  implicit none
  type point
    integer :: id
    real :: at(2)
  end type
  character(12) :: word, other, rows(3)
  character(100) :: long
  integer :: i, j, k(4), status
  integer(1) :: tiny
  real :: x, y
  real(8) :: d
  complex :: z
  logical :: yes, no
  type(point) :: p

  long = "12, -3 2.5 1d-2 (1.5, -2) .true. F 'it''s so' plain"
  read (long, *) i, j, x, d, z, yes, no, word, other
  print *, i, j, x, d, z, yes, no, word, other
  k = -1
  long = "2*7,,9"
  read (long, *) k
  print *, k
  long = "1 2* / 5"
  read (long, *) k
  print *, k
  long = "4 1.5+2 -inf"
  read (long, *) p
  print *, p

  long = " 1 2 1234 1.5e1 ff  Tabcdef"
  read (long, '(i4, f5.2, e6.0, z3, l3, a3, t1, bz, i4)') i, x, y, j, yes, word, k(1)
  print *, i, x, y, j, yes, word, k(1)
  long = "5,6.5,7"
  read (long, '(i8, f8.2, 2p, f8.0)') i, x, y
  print *, i, x, y

  write (rows, '(2i4)') 1, 2, 3, 4, 5
  print '("[", a, "]")', rows
  read (rows, *) k, i
  print *, k, i
  read (rows, '(4x, i4)') k(1:3)
  print *, k
  write (long, *) repeat("x", 85), 1.5
  print '(a)', trim(long)

  call try("")
  call try("abc")
  call try("1.5")
  call try("99999999999")
  call try("1e3")
  call try(".")
  word = "300"
  read (word, *, iostat=status) tiny
  print *, status
  write (word, '(a)', iostat=status) "far too long for it"
  print *, status, word
  write (word, '(i1/i1)', iostat=status) 1, 2
  print *, status
  word = "(i3"
  write (other, word, iostat=status) 1
  print *, status
  write (other, '(i3)', iostat=status) 1.5
  print *, status
  read (rows, *, end=10) k, k
  print *, "not reached"
10 print *, "the end"
contains
  subroutine try(text)
    character(*) :: text
    integer :: statuses(5)
    word = text
    read (word, *, iostat=statuses(1)) i
    read (word, '(i12)', iostat=statuses(2)) i
    read (word, *, iostat=statuses(3)) x
    read (word, '(f12.0)', iostat=statuses(4)) x
    read (word, *, iostat=statuses(5)) yes
    print *, word, statuses
  end
end
