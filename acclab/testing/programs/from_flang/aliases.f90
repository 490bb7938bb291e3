! Two names for the same memory: a pointer, two equal subscripts, and an equivalence.
program aliases
  integer, target :: x, a(3)
  integer, pointer :: p
  integer :: i, total, u, v
  equivalence (u, v)
  p => x
  x = 1
  p = 2
  total = x
  do i = 1, 3
    p = p + i
    total = total + x
  end do
  u = 4
  v = 6
  print *, total, u
  call both(a, 2, 2)
  call both(a, 1, 3)
contains
  subroutine both(a, i, j)
    integer :: a(3), i, j, old
    a(i) = 7
    old = a(i)
    a(j) = 9
    print *, old, a(i)
  end
end
