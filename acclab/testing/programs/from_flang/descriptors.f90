! Allocatables, pointers to sections, and derived types.
program descriptors
  type cell
    integer :: count
    real :: mass
    integer, allocatable :: parts(:)
  end type
  type(cell) :: one, other
  integer, allocatable, target :: a(:)
  integer, pointer :: p(:)
  integer :: i
  allocate(a(0:4))
  do i = 0, 4
    a(i) = i * i
  end do
  p => a(1:3:2)
  do i = 1, 2
    p(i) = -p(i)
    p => a(3:4)
  end do
  one%count = 3
  one%mass = 1.5
  allocate(one%parts(2:3))
  one%parts = a(3:4)
  other = one
  one%parts(2) = 0
  print *, a, lbound(a), other%count, other%mass, other%parts, one%parts
  deallocate(a)
  print *, allocated(a)
end
