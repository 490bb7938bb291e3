! Allocatables, pointers, optionals, derived types and procedures
module shapes
  implicit none
  type point
    real :: x = 1, y = 2
    integer :: tags(2) = [7, 8]
  end type
  type bag
    integer :: n = 3
    real, allocatable :: w(:)
    type(point) :: p
    type(bag), pointer :: next => null()
  contains
    procedure :: weight
  end type
  integer, allocatable :: table(:,:)
contains
  real function weight(self)
    class(bag), intent(in) :: self
    weight = sum(self%w)
  end function
  recursive integer function factorial(n) result(f)
    integer, value :: n
    f = 1
    if (n > 1) f = n * factorial(n - 1)
  end function
  function ramp(n) result(r)
    integer, intent(in) :: n
    integer, allocatable :: r(:)
    integer :: i
    r = [(i, i = 1, n)]
  end function
  elemental real function twice(x)
    real, intent(in) :: x
    twice = 2 * x
  end function
  subroutine show(a, by, more)
    integer, intent(in) :: a(0:)
    integer, intent(in), optional :: by, more(:)
    print *, lbound(a), ubound(a), size(a), a(1), present(by), is_contiguous(a)
    if (present(more)) print *, more * by
  end subroutine
  subroutine bump(a, n)
    integer :: n, a(n)
    integer, save :: calls = 0
    calls = calls + 1
    a = a + calls
  end subroutine
  subroutine reset(b)
    type(bag), intent(out) :: b
    print *, b%n, allocated(b%w)
  end subroutine
end module
program storage
  use shapes
  implicit none
  type(bag), target :: a, b
  type(bag), allocatable :: many(:)
  type(point) :: ps(3)
  integer, allocatable, target :: v(:), u(:)
  integer, pointer :: p(:), q(:,:), s
  procedure(weight), pointer :: f
  integer :: status, i
  v = ramp(6); v = [v, 10, 20]
  call show(v(::2)); call show(v, 2, v(7:))
  call bump(v(1:5:2), 3); call bump(v, 2)
  p => v(2:8:3); p = -p; q(0:1, 1:4) => v; s => v(3)
  print *, v, q(1,2), s, associated(p, v(2:8:3)), associated(p, v(1:3)), associated(s), lbound(q)
  p(5:) => v; print *, p(5), lbound(p, 1), ubound(p)
  nullify(p); allocate(p(-1:1), source=4); print *, p, lbound(p); deallocate(p)
  call move_alloc(v, u); print *, allocated(v), size(u)
  allocate(v, mold=u); allocate(v(3), stat=status); print *, size(v), status /= 0
  deallocate(v); deallocate(v, stat=status); print *, status /= 0
  allocate(table(0:1, 2:3)); table = 5; table(0,:) = [1, 2]; print *, table, lbound(table)
  a%w = [1., 2., 3.]; b = a; b%w(1) = 10; a%next => b; f => weight
  print *, a%weight(), a%next%weight(), f(b), b%p, associated(b%next)
  allocate(many(2)); many(2) = b; many(1)%w = twice(b%w(2:))
  print *, many%n, many(1)%w, many(2)%p%tags, allocated(many(2)%w)
  many = [many, bag(9, [5.], point(3, 4, 0))]; print *, many%n, many(3)%w, many(1)%w
  deallocate(many); call reset(b)
  ps(2) = point(5, 6, [1, 2]); ps%y = ps%x * 3; print *, ps%y, ps%tags(2), factorial(10)
  associate (t => u(2:4))
    t = 0
  end associate
  block
    integer :: w(size(u))
    w = u
    do i = 1, 3
      call inner(w(i))
    end do
    print *, w, i
  end block
contains
  subroutine inner(k)
    integer, intent(inout) :: k
    k = k + i + u(8)
  end subroutine
end program
