! An independent loop is a gang loop wherever it could be one (2.9.2).
module sums
contains
  subroutine add_one(a)
    !$acc routine gang
    integer :: a(8), i, t
    do t = 1, 1
      !$acc loop
      do i = 1, 8
        a(i) = a(i) + 1
      end do
    end do
  end
end
program implied_gang
  use sums
  implicit none
  integer :: s, i, j, t, a(8), b(8, 2), carried
  s = 0
  !$acc parallel reduction(+:s)
  !$acc loop seq reduction(+:s)
  do t = 1, 2
    !$acc loop reduction(+:s)
    do i = 1, 8
      !$acc loop reduction(+:s)
      do j = 1, 2
        s = s + i
      end do
    end do
  end do
  !$acc end parallel
  print '(i0)', s

  s = 0
  !$acc parallel loop vector num_gangs(4) reduction(+:s)
  do i = 1, 8
    s = s + i
  end do
  print '(i0)', s

  s = 0
  !$acc parallel num_gangs(3) reduction(+:s)
  t = 0
  do while (t < 2)
    t = t + 1
    !$acc loop worker reduction(+:s)
    do i = 1, 8
      s = s + i
    end do
  end do
  !$acc end parallel
  print '(i0)', s

  b = 0
  !$acc parallel loop gang(dim:2) num_gangs(3, 2)
  do j = 1, 2
    !$acc loop
    do i = 1, 8
      b(i, j) = b(i, j) + 1
    end do
  end do
  !$acc parallel loop num_gangs(4)
  do j = 1, 2
    call add_one(b(:, j))
  end do
  print '(i0)', sum(b)

  ! One thread runs a seq loop, and has one private copy (2.9.10).
  !$acc parallel loop seq private(carried) copyout(a)
  do i = 1, 8
    if (i == 1) carried = 0
    carried = carried + i
    a(i) = carried
  end do
  print '(i0)', a(8)
end
