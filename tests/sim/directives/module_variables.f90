! Routines that use none of these variables leave them to the data clauses.
module state
  real :: dt, u(0:3), e1(2), e2(2)
  real, allocatable :: w(:)
  character(4) :: label
  integer :: c1, c2(2)
  common /counts/ c1, c2
  equivalence (e1, e2)
  type pair
    real :: a, b
  end type
  type(pair) :: both
  real :: linked(2)
  !$acc declare link(linked)
contains
  real function square(x)
    !$acc routine seq
    real, value :: x
    square = x * x
  end
end
real function cube(x)
  use state
  !$acc routine seq
  real :: x
  cube = x * square(x) * linked(1)
end
program module_variables
  use state
  implicit none
  real, external :: cube
  !$acc routine(cube) seq
  integer :: i
  u = 3; dt = 2; w = [1., 2., 3., 4.]; c2 = 1; e1 = 1; label = 'abcd'; both = pair(1, 2); linked = 1
  !$acc parallel loop copy(u, w) copyin(linked)
  do i = 1, 4
    u(i - 1) = square(u(i - 1)) * dt + c2(1) + e2(1) + both%b
    if (label(1:1) == 'a') w(i) = cube(w(i))
  end do
  print '(8f5.0)', u, w
end
