! OpenMP's common constructs, in a program whose output does not depend on the number of threads
program constructs
  implicit none
  integer :: a(8), g(3,2), h(2), i, j, s, t, last, k
  integer, save :: mine
  real, allocatable :: w(:)
  real :: top
  !$omp threadprivate(mine)
  s = 0; t = 3; h = 0; top = -1; mine = 2; k = 0
  allocate(w(0:3)); w = 1
  !$omp parallel firstprivate(t, w) copyin(mine) num_threads(2)
  !$omp do schedule(dynamic, 2) lastprivate(last) reduction(+:s, h) reduction(max:top)
  do i = 1, 8
    a(i) = i * t + mine + int(w(0)); last = a(i); s = s + i; h(mod(i, 2) + 1) = h(mod(i, 2) + 1) + i
    top = max(top, real(i))
  end do
  !$omp do collapse(2)
  do j = 1, 2
    do i = 3, 1, -1
      g(i,j) = 10 * i + j
      !$omp atomic
      k = k + 1
    end do
  end do
  !$omp sections
  !$omp section
  h(1) = -h(1)
  !$omp section
  !$omp critical (named)
  h(2) = 2 * h(2)
  !$omp end critical (named)
  !$omp end sections
  !$omp workshare
  a = a + 1
  !$omp end workshare
  !$omp single
  !$omp task depend(out: s)
  s = s + 1
  !$omp end task
  !$omp task depend(in: s)
  k = k + s
  !$omp end task
  !$omp taskwait
  !$omp end single
  !$omp end parallel
  print *, a, g, h, s, t, last, k, top
  !$omp parallel do ordered
  do i = 1, 2
    !$omp ordered
    print *, i
    !$omp end ordered
  end do
  !$omp simd reduction(+:s)
  do i = 1, 8
    s = s + a(i)
  end do
  !$omp target data map(tofrom: w)
  !$omp target teams distribute parallel do map(to: a) reduction(+:k)
  do i = 0, 3
    w(i) = a(i + 1) * t; k = k + i
  end do
  !$omp target update from(w)
  !$omp end target data
  print *, s, w, k
end program
