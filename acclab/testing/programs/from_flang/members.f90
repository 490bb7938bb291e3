! A member is attached to its parent's copy. Arrays with descriptors get implicit clauses.
program members
  type grid
    integer :: n
    real, allocatable :: cells(:)
  end type
  type(grid) :: g
  real, allocatable :: y(:)
  integer :: i
  g%n = 2
  allocate(g%cells(0:2), y(-1:1))
  g%cells = 1.5
  y = 2.0
  !$acc enter data copyin(g)
  !$acc enter data copyin(g%cells)
  !$acc parallel loop present(g)
  do i = 0, 2
    g%cells(i) = g%cells(i) * y(i - 1) - i * g%n
    y(i - 1) = i
  end do
  !$acc exit data copyout(g%cells)
  !$acc exit data delete(g)
  print *, g%cells, y
end
