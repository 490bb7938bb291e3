! OpenMP on a device: target regions and what they map.
module mapped
  !$omp requires unified_shared_memory
  type :: bag
    integer :: count
    real, allocatable :: items(:)
  end type
  real :: table(4)
  !$omp declare target(table)
  !$omp declare mapper(whole: bag :: b) map(b%count, b%items)
end

subroutine offload(a, b, p, n, c)
  use mapped
  use iso_c_binding
  real :: a(n)
  type(bag) :: b
  type(c_ptr) :: p
  logical :: c
  !$omp target enter data map(always, to: a(2:n)) map(alloc: b%items) device(1) if(c) nowait depend(out: n)
  !$omp target update from(a) to(present: n)
  !$omp target data map(close, tofrom: n) use_device_addr(s) use_device_ptr(p)
  !$omp end target data
  !$omp target map(mapper(whole), tofrom: b) is_device_ptr(p) has_device_addr(n) thread_limit(4)
  b%count = table(1)
  !$omp end target
  !$omp target teams distribute parallel do simd num_teams(n) dist_schedule(static, 4) reduction(+:s)
  do i = 1, n
    s = s + a(i)
  end do
  !$omp teams num_teams(2) thread_limit(n)
  !$omp loop
  do i = 1, n
  end do
  !$omp end teams
  !$omp target exit data map(delete: a) map(release: b%items)
end
