! A `seq` or `auto` loop may carry a dependence. Each level has its own private variables.
program levels
  integer :: a(4), b(4, 2), t, i, j
  a = 1
  b = 1
  !$acc parallel num_gangs(1) copy(a)
  !$acc loop seq
  do i = 2, 4
    a(i) = a(i - 1) + i
  end do
  !$acc end parallel
  !$acc kernels copy(a)
  !$acc loop auto
  do i = 3, 1, -1
    a(i) = a(i + 1) - a(i)
  end do
  !$acc end kernels
  !$acc parallel num_gangs(2) vector_length(2) copy(b)
  !$acc loop gang
  do j = 1, 2
    !$acc loop vector private(t)
    do i = 1, 4
      t = i * j
      b(i, j) = t + 1
    end do
    !$acc loop seq
    do i = 2, 4
      b(i, j) = b(i, j) + b(i - 1, j)
    end do
  end do
  !$acc end parallel
  print *, a, b
end
