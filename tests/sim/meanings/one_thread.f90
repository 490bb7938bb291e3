! OpenMP clauses that show even with one thread.
program one_thread
  implicit none
  integer :: total, i, k, a(4), counts(2)
  total = 10
  !$omp parallel reduction(+:total)
  total = 1
  !$omp end parallel
  counts = 5
  !$omp parallel reduction(+:counts)
  counts(1) = 2
  !$omp end parallel
  print *, total, counts
  !$omp parallel
  !$omp masked filter(1)
  total = 0
  !$omp end masked
  !$omp end parallel
  k = 3
  !$omp parallel do linear(k:2)
  do i = 1, 4
    a(i) = k
  end do
  print *, total, a
end program
