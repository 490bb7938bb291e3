subroutine rescale_target(total, gain, shift, n)
  real, target :: total, gain
  real, optional :: shift
  integer :: n, i
  do i = 1, n
    total = total + gain * 0.5 + shift
  end do
end subroutine
