! What the runtime does with NaNs, empty arrays, strings, dynamic types and random numbers.
module shapes
  type base
    integer :: id = 7
  end type
  type, extends(base) :: circle
    integer :: radius = 1
  end type
  type, extends(base) :: square
    integer :: side = 2
  end type
  type bag
    integer, allocatable :: items(:)
    character(:), allocatable :: name
  end type
contains
  subroutine describe(x)
    class(*) :: x
    select type (x)
    type is (circle)
      print *, "circle", x%radius
    type is (square)
      print *, "square", x%side
    type is (base)
      print *, "base", x%id
    type is (integer)
      print *, "integer", x
    type is (real)
      print *, "real", x
    type is (character(*))
      print *, "string ", x
    end select
  end
  function made() result(r)
    class(base), allocatable :: r
    allocate (circle :: r)
  end
end

program runtime_corners
  use shapes
  implicit none
  class(base), allocatable :: one, other
  class(*), allocatable :: anything
  type(base), allocatable :: plain
  type(bag) :: first, second
  integer, allocatable :: list(:)
  integer, pointer :: p(:)
  integer, target :: fixed(3)
  real :: zero, x(4), grid(2, 2), none(0), long(1000)
  real(8) :: d(2), big(3)
  character(3) :: words(3), unset(0)
  character(30) :: message
  integer :: status, seed(1), n

  one = circle(1, 5)
  one = square(2, 6)
  call describe(one)
  allocate (other, mold=one)
  print *, same_type_as(one, other)
  plain = one
  call describe(plain)
  deallocate (other)
  print *, same_type_as(one, other), extends_type_of(one, other), extends_type_of(other, one)
  allocate (other, source=made())
  call describe(other)
  anything = 3
  anything = 2.5
  call describe(anything)
  anything = "four"
  call describe(anything)
  deallocate (anything)
  allocate (integer :: anything)
  anything = 9
  call describe(anything)

  first = bag([1, 2], "first")
  second = first
  second%items(1) = 5
  first = first
  print *, first%items, second%items, second%name

  allocate (list, source=[1, 2, 3])
  allocate (list, source=[4, 5, 6], stat=status, errmsg=message)
  print *, status, message, list
  p => fixed
  deallocate (p, stat=status)
  print *, status

  zero = 0
  x = [zero / zero, 3., -1., zero / zero]
  grid = reshape(x, [2, 2])
  print *, maxval(x), minval(x), maxloc(x), minloc(x), maxloc(x, back=.true.)
  print *, maxval(grid, 1), minval(grid, 2), maxloc(grid, 1), maxval(x(1:4:3)), maxloc(x(1:4:3))
  print *, maxval(none), minval(none), maxloc(none), maxval(grid, 1, grid > 5)
  big = [1d308, 1d308, -1d308]
  long = 0.1
  print *, sum(long), dot_product(long, long), product(long(:20)), norm2(long), sum(big(2:))

  words = ["abc", "b  ", " ab"]
  print *, maxval(words), minval(words), maxloc(words), iachar(maxval(unset)), iachar(minval(unset))
  print *, index(words, "b"), scan(words, "bc", back=.true.), verify(words, "a "), adjustl(words)
  print *, max(words(1), words(2)), len_trim(words), findloc(words, "b")
  do n = 2, 42, 8
    print *, selected_int_kind(n), selected_real_kind(n / 3), selected_real_kind(r=7 * n)
  end do

  call random_number(d)
  call random_number(x)
  print *, d, x
  seed = 42
  call random_seed(put=seed)
  call random_number(x)
  call random_seed(get=seed)
  print *, x, seed
end
