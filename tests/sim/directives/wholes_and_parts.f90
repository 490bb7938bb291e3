! One directive names a variable and a part of it; a linked allocatable is mapped by a clause.
module linked
  integer, allocatable :: table(:)
  !$acc declare link(table)
contains
  integer function entry_of(i)
    !$acc routine seq
    entry_of = table(i)
  end
end
program wholes_and_parts
  use linked
  implicit none
  type pair
    integer :: a(2), b(2)
  end type
  type(pair) :: x
  integer :: r
  x%a = 1
  x%b = 0
  !$acc data copy(x%a, x)
  !$acc serial
  x%b(1) = x%a(1) + 1
  !$acc end serial
  !$acc end data
  print *, x%b(1)

  !$acc serial copy(x) copyin(x%a)
  x%b(1) = x%a(1) + 2
  !$acc end serial
  print *, x%b(1)

  !$acc data create(x) copyin(x%a) copyout(x%b)
  !$acc serial present(x)
  x%b(1) = x%a(1) + 3
  x%b(2) = 0
  !$acc end serial
  !$acc end data
  print *, x%b(1)

  table = [4, 5]
  !$acc serial copyin(table) copyout(r)
  r = entry_of(2)
  !$acc end serial
  print *, r
  deallocate(table)
  allocate(table(3), source=6)
  !$acc parallel loop copy(table)
  do r = 1, 3
    table(r) = entry_of(r) + 1
  end do
  print *, table(3)
end
