! Every OpenACC directive, with its clauses and their device types.
module resident
  real :: table(4), linked(4), only_there(4)
  real, allocatable :: grown(:)
  !$acc declare copyin(table) link(linked) device_resident(only_there) create(grown)
contains
  subroutine one
    !$acc routine seq nohost bind(two)
  end
  subroutine two
    !$acc routine gang(dim:2) bind("second")
  end
  subroutine three
    !$acc routine device_type(nvidia) vector bind("third") device_type(host) worker bind(one)
  end
  subroutine four
    !$acc routine device_type(nvidia, radeon) gang device_type(host) seq device_type(multicore) gang(dim:1)
  end
end

subroutine directives(a, b, p, n, c)
  real :: a(n), b(:, :)
  real, pointer :: p(:)
  logical :: c
  !$acc declare present(a)
  !$acc init device_type(nvidia, host) device_num(n) if(c)
  !$acc set default_async(1) device_num(n) device_type(host)
  !$acc enter data copyin(a(2:n)) create(zero: b) attach(p) async wait(devnum: 1: queues: 2, n)
  !$acc update device(a) self(b) wait if_present device_type(nvidia) async(n) wait(1)
  !$acc update host(a) async
  !$acc data copy(a) copyin(readonly: b) no_create(p) if(c) async(1) wait(devnum: n: 2) default(present)
  !$acc host_data use_device(a) if(c) if_present
  call library(a)
  !$acc end host_data
  !$acc end data
  !$acc wait(1, n) async(2) if(c)
  !$acc exit data copyout(a) delete(b) detach(p) finalize wait async(n)
  !$acc shutdown
end

subroutine constructs(a, n, c, s, z)
  real :: a(n, n), t(4)
  logical :: c
  complex :: z
  !$acc parallel num_gangs(2, n) num_workers(2) vector_length(32) self async wait firstprivate(t) &
  !$acc   device_type(nvidia) num_gangs(8) vector_length(n) async(1) wait(2, 3)
  !$acc loop gang(dim:1, static:*) worker vector device_type(nvidia) worker(4) vector(n) gang tile(2, *)
  do i = 1, n
    do j = 1, n
      !$acc cache(readonly: a(i, j:j + 1))
      a(i, j) = t(1)
    end do
  end do
  !$acc end parallel
  !$acc kernels loop gang(num:n) collapse(force:2) reduction(max:s) reduction(*:z) self(c) &
  !$acc   device_type(host, radeon) auto
  do i = 1, n
    do j = 1, n
      s = max(s, a(i, j))
    end do
  end do
  !$acc serial loop private(t) deviceptr(a) reduction(.and.:c) async wait
  do i = 1, n
    if (a(i, 1) > 0) go to 1
    !$acc atomic capture
    j = n
    n = n + 1
    !$acc end atomic
    !$acc atomic write if(c)
    s = 1
1   continue
  end do
  !$acc parallel loop
  do concurrent (i=1:n, j=1:n)
    !$acc atomic update
    s = s + a(i, j)
  end do
end
