! Derived types, polymorphism, and procedures as values.
module shapes
  type, abstract :: figure
    integer :: corners(0:2) = [1, 2, 3]
    procedure(measure), pointer, nopass :: hook => null()
  contains
    procedure(measure), deferred :: area
  end type
  type, extends(figure) :: disc
    real, allocatable :: radii(:)
  contains
    procedure :: area
    final :: forget
  end type
  type :: pair
    complex :: z
    character(2) :: tag
  end type
  abstract interface
    real function measure(f)
      import
      class(figure), intent(in) :: f
    end
  end interface
  interface assignment(=)
    module procedure fill
  end interface
contains
  real function area(f)
    class(disc), intent(in) :: f
    area = sum(f%radii)
  end
  subroutine forget(f)
    type(disc) :: f
  end
  elemental subroutine fill(p, x)
    type(pair), intent(out) :: p
    real, intent(in) :: x
    p%z = x
  end
  function made(n)
    type(pair) :: made(n)
    made = pair((1, 2), 'ab')
  end
  subroutine inspect(f, anything, ranked, pairs, many)
    class(figure), allocatable :: f, g
    class(figure) :: many(:)
    class(*), pointer :: anything
    real :: ranked(..), x(2)
    type(pair) :: pairs(2)
    procedure(real), pointer :: p
    allocate (g, source=f)
    x = f%area() + g%hook(f)
    call take(reshape(many, [1, 2]), (many))
    select type (anything)
    type is (integer)
      x = anything
    class is (disc)
      x = anything%corners(1)
    end select
    select rank (ranked)
    rank (1)
      x = ranked(:2)
    rank (*)
      x = 0
    rank default
      x = rank(ranked) + size(ranked) + lbound(ranked, 1)
    end select
    if (same_type_as(f, g) .and. is_contiguous(ranked)) call move_alloc(f, g)
    pairs = made(2)
    pairs(1) = pairs(2)
    pairs(2) = 1.0
    pairs%z%im = pairs%z%re
    where (x > 0) pairs = x
    p => inner
    call apply(p, inner)
  contains
    real function inner()
      inner = x(1)
    end
    subroutine take(a, b)
      class(figure) :: a(:, :), b(:)
    end
  end
end

subroutine renamed
  use shapes, only: pair, build => made
  type(pair), save :: kept(3) = pair((0, 1), 'xy')
end
