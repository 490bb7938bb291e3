! OpenMP on the host: teams of threads, shared loops, tasks and synchronisation.
subroutine threads(a, n, c, s)
  real :: a(n)
  real, allocatable :: w(:)
  logical :: c
  integer, save :: mine
  !$omp threadprivate(mine)
  !$omp declare reduction(join:integer:omp_out = omp_out + omp_in) initializer(omp_priv=0)
  !$omp parallel if(c) num_threads(n) proc_bind(close) copyin(mine) firstprivate(w) reduction(+:a) allocate(w)
  !$omp do schedule(monotonic:dynamic, n) ordered lastprivate(t) reduction(join:k)
  do i = 1, n
    !$omp ordered
    t = i
    !$omp end ordered
    !$omp cancellation point do
  end do
  !$omp end do nowait
  !$omp do schedule(simd:static) collapse(2) order(reproducible:concurrent) firstprivate(t) lastprivate(t)
  do i = 1, n
    do j = 1, n
    end do
  end do
  !$omp do reduction(inscan, +:s)
  do i = 1, n
    s = s + 1
    !$omp scan inclusive(s)
  end do
  !$omp sections reduction(max:s) private(t)
  !$omp section
  !$omp cancel sections if(c)
  !$omp end sections
  !$omp single private(j)
  !$omp end single copyprivate(mine, w)
  !$omp master
  !$omp flush(s)
  !$omp end master
  !$omp masked filter(n)
  !$omp end masked
  !$omp critical(guard) hint(5)
  !$omp end critical(guard)
  !$omp barrier
  !$omp workshare
  a = a + 1
  !$omp end workshare
  !$omp atomic read acquire hint(2)
  t = s
  !$omp atomic write seq_cst
  s = t
  !$omp atomic capture relaxed
  t = s
  s = s*2
  !$omp end atomic
  !$omp end parallel
end

subroutine lanes(a, p, n)
  use iso_c_binding
  real :: a(n)
  type(c_ptr) :: p
  !$omp simd aligned(p:64) linear(k:2) nontemporal(a) safelen(8) simdlen(4) if(n > 1) reduction(+:s)
  do i = 1, n
    s = s + a(i)
  end do
  !$omp parallel do simd linear(k)
  do i = 1, n
  end do
  !$omp loop bind(thread) private(s)
  do i = 1, n
  end do
  !$omp unroll
  do i = 1, n
    a(i) = 0
  end do
  !$omp tile sizes(2, 4)
  do i = 1, n
    do j = 1, n, 2
      a(i) = j
    end do
  end do
end

subroutine tasks(a, n, c)
  real :: a(n)
  logical :: c
  integer(8) :: event
  !$omp taskgroup task_reduction(+:s)
  !$omp task depend(in:a(1)) depend(inout:n) final(c) priority(2) untied mergeable in_reduction(+:s)
  !$omp taskyield
  !$omp end task
  !$omp end taskgroup
  !$omp task detach(event) if(c)
  !$omp end task
  !$omp taskwait
  !$omp taskloop grainsize(strict:4) nogroup
  do i = 1, n
  end do
  !$omp taskloop num_tasks(n) reduction(+:s)
  do i = 1, n
  end do
end
