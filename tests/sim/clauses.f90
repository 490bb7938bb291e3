! OpenACC's clauses, in a program that prints the same without them
module state
  implicit none
  real, allocatable :: field(:)
  integer :: offset = 5
  !$acc declare create(field) copyin(offset)
  type mesh
    integer :: n
    real, allocatable :: h(:)
    real, pointer :: p(:)
  end type
contains
  subroutine add(a, n)
    !$acc routine gang
    integer, value :: n
    integer :: a(n), i
    !$acc loop gang
    do i = 1, n
      a(i) = a(i) + offset
    end do
  end subroutine
  subroutine double(a, n)
    integer :: n, a(n), i
    !$acc parallel loop deviceptr(a)
    do i = 1, n
      a(i) = 2 * a(i)
    end do
  end subroutine
  subroutine fill(a, g)
    integer :: a(:), g(0:, :), w(size(a)), i
    !$acc declare copy(a) create(w)
    !$acc parallel loop present(a, w) copy(g(1:2, 2))
    do i = 1, 2
      w(i) = i
      a(i) = a(i) + w(i)
      g(i, 2) = -i
    end do
  end subroutine
end module
program clauses
  use state
  implicit none
  integer, parameter :: n = 8
  type(mesh) :: m
  real, target :: t(n)
  real, allocatable :: w(:), r(:)
  integer :: a(n), g(4,3), tmp(2), i, j, s, top, ticket, seen(n)
  logical :: ok
  a = [(i, i = 1, n)]; g = 0; t = 1
  allocate(field(n), m%h(0:n-1), w(2), r(2)); m%n = n; m%h = 2; m%p => t; w = 3; r = 0
  !$acc init
  !$acc enter data copyin(m)
  !$acc enter data copyin(m%h, t) attach(m%p)
  !$acc parallel loop present(m, field) firstprivate(w) num_gangs(3) num_workers(2) vector_length(32)
  do i = 1, m%n
    field(i) = m%h(i-1) * i + m%p(i) + w(2)
    m%p(i) = i
  end do
  !$acc update self(field(1:4), field(5:n))
  !$acc exit data detach(m%p)
  !$acc exit data copyout(t) delete(m%h) finalize
  !$acc exit data delete(m)
  print *, field, m%p
  deallocate(field); allocate(field(2)); field = 7
  !$acc update device(field)
  !$acc serial copy(t(2:3))
  t(2:3) = field
  !$acc end serial
  !$acc data copy(a) no_create(g)
  !$acc parallel num_gangs(2) default(present) async(1)
  call add(a, n)
  !$acc end parallel
  !$acc kernels wait(1) async(2)
  a(2:n) = a(1:n-1)
  !$acc end kernels
  !$acc wait
  !$acc host_data use_device(a)
  call double(a, n)
  !$acc end host_data
  !$acc update host(g) if_present
  !$acc end data
  call fill(a(3:6), g)
  print *, t, a, g
  !$acc parallel loop collapse(2) private(tmp) copyout(g) device_type(nvidia) vector_length(64)
  do j = 1, 3
    do i = 1, 4
      tmp = [i, j]
      g(i,j) = sum(tmp) * maxval(tmp)
    end do
  end do
  !$acc parallel loop tile(2,2) self(a(1) < 0)
  do j = 1, 3
    do i = 4, 1, -1
      !$acc cache(g(i,j))
      g(i,j) = g(i,j) + 1
    end do
  end do
  s = 1; top = 0; ok = .true.; ticket = 0; seen = 0
  !$acc parallel reduction(+:s, r) reduction(max:top) reduction(.and.:ok) copy(ticket)
  !$acc loop gang private(j, w) reduction(+:s, r) reduction(max:top) reduction(.and.:ok)
  do i = 1, n
    w = i
    s = s + a(i); top = max(top, a(i)); ok = ok .and. a(i) > 0; r = r + w
    !$acc atomic capture
    ticket = ticket + 1
    j = ticket
    !$acc end atomic
    !$acc atomic write
    seen(j) = j
  end do
  !$acc end parallel
  !$acc kernels if(s < 0)
  !$acc loop independent
  do i = 1, n
    a(i) = -a(i)
  end do
  !$acc end kernels
  !$acc parallel loop gang
  do concurrent (i = 1:n)
    a(i) = a(i) + i
  end do
  !$acc shutdown
  print *, g, s, top, ok, r, ticket, seen, a
end program
