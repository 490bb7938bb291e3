! Function results whose size is known only at run time, COMMON, and procedures as arguments.
program results
  implicit none
  type point
    integer :: x
    real(8) :: y
  end type
  type(point) :: two(2)
  integer :: a, b(2), offset
  real :: r
  common /shared/ a, b, r
  print '(4i4)', squares(4)
  print '(6i4)', table(2, 3)
  print '(i4)', size(squares(0))
  print '(3a4)', words(2)
  two = points(2)
  print '(i4, f6.1)', two(2)%x, two(2)%y
  print '(4i4)', countdown(4)
  call bump()
  print '(3i4, f6.1)', a, b, r
  offset = 100
  call apply(shifted)
  call describe('text')
  call describe(1.0)
contains
  function squares(n) result(r)
    integer :: n, r(n), i
    r = [(i * i, i = 1, n)]
  end function
  function table(n, k) result(r)
    integer :: n, k, r(0:n - 1, k)
    r = 1
    r(1, :) = squares(k)
  end function
  function words(n) result(r)
    integer :: n
    character(n) :: r(3)
    r(1) = 'abc'; r(2) = 'def'; r(3) = 'g'
  end function
  function points(n) result(r)
    integer :: n
    type(point) :: r(n)
    r = point(7, 2.5d0)
  end function
  recursive function countdown(n) result(r)
    integer :: n, r(n)
    r(1) = n
    if (n > 1) r(2:) = countdown(n - 1)
  end function
  integer function shifted(n)
    integer :: n
    shifted = n + offset
  end function
  subroutine apply(f)
    integer, external :: f
    print '(i4)', f(5)
  end subroutine
  subroutine describe(x)
    class(*) :: x
    select type (x)
    type is (character(*))
      print '(a, i2)', x, len(x)
    class default
      print '(a)', 'other'
    end select
  end subroutine
end program

subroutine bump()
  integer :: all(3)
  real :: r
  common /shared/ all, r
  all = all + 10
  r = 2 * r
end subroutine

block data
  integer :: all(3)
  real :: r
  common /shared/ all, r
  data all /1, 2, 3/, r /1.5/
end block data
