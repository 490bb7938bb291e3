! Addresses behind members, descriptors, host association and OpenMP clauses, for test_alias.py.
module m
  type leaf
    real, allocatable :: a(:)
    real, pointer :: p(:), s
    real :: f(4), x
  end type
  type tree
    type(leaf) :: one, few(3)
    type(leaf), allocatable :: many(:), al
    type(leaf), pointer :: pt, pts(:)
    integer :: n
  end type
  type(tree) :: g
  type(tree), target :: gt
  real, pointer :: gp(:)
contains
  subroutine s1(d, ds, dp, c, i, y)
    type(tree) :: d, ds(:), l
    type(tree), pointer :: dp
    class(leaf) :: c
    real, target :: y
    y = g%one%a(i) + g%few(i)%p(i) + g%many(i)%a(i) + g%many(i)%x + g%pt%s + gt%al%f(i) + gp(i)
    y = d%one%p(i) + d%many(i)%p(i) + d%pts(i)%x + ds(i)%one%a(i) + ds(i)%al%a(i) + dp%n + dp%one%a(i)
    y = l%one%a(i) + l%al%x + l%pt%p(i) + c%a(i) + c%s + gt%one%a(i)
  end subroutine
  subroutine s2(d, i, y)
    type(tree) :: d
    real, allocatable :: h(:)
    real, pointer :: hp(:)
    call inner(y)
  contains
    subroutine inner(z)
      real :: w
      w = z + h(i) + hp(i) + d%one%a(i) + d%n + g%n + gp(i)
    end subroutine
  end subroutine
  subroutine s3(a, p, y, i)
    real, allocatable :: a(:), b(:)
    real, pointer :: p(:)
    type(leaf) :: l
    !$omp parallel private(a, l)
    y = a(i) + p(i) + l%a(i) + b(i)
    !$omp end parallel
    !$omp target map(b, l)
    y = b(i) + l%p(i) + p(i)
    !$omp end target
    associate(q => g%many(i), r => l%a)
      y = q%x + q%a(i) + r(i)
    end associate
  end subroutine
end module
