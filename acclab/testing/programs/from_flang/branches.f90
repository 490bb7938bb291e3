! What a branch guards must not run without it.
program branches
  call choose(0, 3)
  call choose(2, 1)
  call choose(-5, 4)
contains
  subroutine choose(d, n)
    integer :: d, n, i, total
    total = 1
    do i = 1, n
      if (d /= 0) then
        total = total + 60 / d
      else
        total = total - i
      end if
    end do
    i = 0
    do while (i < n)
      i = i + 1
      if (i == 2) cycle
      if (total < -20) exit
      total = total + 1000
    end do
    select case (d)
    case (:-1)
      total = -total
    case (0)
      total = total + 5
    case default
      total = total * 3
    end select
    print *, total, i
  end
end
