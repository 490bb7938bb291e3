! OpenMP on a device: maps, sections of an array, and updates.
program omp_offload
  call show(4)
  call show(1)
contains
  subroutine show(n)
    integer :: n, i, a(4), b(4)
    a = [3, -1, 0, 7]
    b = 9
    !$omp target enter data map(to: a)
    !$omp target data map(from: b(1:n))
    !$omp target teams distribute parallel do map(tofrom: b(1:n))
    do i = 1, n
      b(i) = a(i) - i
      a(i) = 2 * a(i)
    end do
    !$omp end target data
    !$omp target update from(a(1:2))
    print *, a, b
    !$omp target exit data map(from: a)
    print *, a
  end
end
