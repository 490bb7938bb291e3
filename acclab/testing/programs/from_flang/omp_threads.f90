! OpenMP on the host: shared loops, single threads and atomics.
program omp_threads
  call show(5)
  call show(0)
contains
  subroutine show(n)
    integer :: n, i, total, hits, first, second, seen, a(5)
    total = -3
    hits = 0
    a = 0
    !$omp parallel num_threads(2)
    !$omp do reduction(+:total)
    do i = 1, n
      total = total + i
      !$omp atomic update
      hits = hits + 2
    end do
    !$omp single
    !$omp task
    first = total
    !$omp end task
    !$omp taskwait
    !$omp end single
    !$omp sections
    !$omp section
    second = first * 2
    !$omp section
    !$omp atomic read
    seen = hits
    !$omp end sections
    !$omp critical
    hits = hits - 1
    !$omp end critical
    !$omp barrier
    !$omp master
    second = second + hits
    !$omp end master
    !$omp end parallel
    !$omp simd
    do i = n, 1, -2
      a(i) = -i
    end do
    print *, total, hits, first, second, seen, a
  end
end
