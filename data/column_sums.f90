program column_sums
  integer :: table(2, 2)

  table = 7
  call add_up(table)
contains
  subroutine add_up(a)
    integer :: a(:, :), left, right

    left = sum(a(:, 1))
    !$acc serial copyout(right)
    right = 2 * sum(a(:, 2))
    !$acc end serial
    print *, left + right
  end subroutine
end program
