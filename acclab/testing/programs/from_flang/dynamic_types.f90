! What is known only at run time: a variable's type and rank, and a pointer's procedure.
module shapes
  type square
    integer :: side
  contains
    procedure :: size => area
  end type
  type, extends(square) :: cube
  contains
    procedure :: size => volume
  end type
contains
  integer function area(s)
    class(square) :: s
    area = s%side**2
  end
  integer function volume(s)
    class(cube) :: s
    volume = s%side**3
  end
  subroutine describe(s)
    class(square) :: s
    select type (s)
    type is (cube)
      print *, 'cube', s%size()
    class default
      print *, 'flat', s%size()
    end select
  end
  subroutine count(a)
    integer :: a(..)
    select rank (a)
    rank (1)
      print *, a(1), is_contiguous(a)
    rank default
      print *, rank(a), size(a)
    end select
  end
  function doubled(s)
    type(square) :: s, doubled
    doubled%side = 2 * s%side
  end
end
program dynamic_types
  use shapes
  procedure(area), pointer :: measure
  integer :: a(3, 2), i
  do concurrent (i = 1:3)
    a(i, :) = -i
  end do
  call describe(doubled(square(-3)))
  call describe(cube(-3))
  call count(a)
  call count(a(2, :))
  measure => area
  print *, measure(square(5))
end
