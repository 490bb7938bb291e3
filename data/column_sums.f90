program column_sums
  integer :: table(2, 2)

  table = 7
  call add_up(table)
contains
  subroutine add_up(a)
    integer :: a(:, :), left, right

    left = total(a(:, 1))
    !$acc serial copyout(right)
    right = 2 * total(a(:, 2))
    !$acc end serial
    print *, left + right
  end subroutine

  integer function total(column)
    !$acc routine seq
    integer :: column(:)

    total = column(1) + column(2)
  end function
end program
