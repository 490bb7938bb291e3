! An `if` that is false keeps work on the host, and data where it is.
program conditions
  call work(.true.)
  call work(.false.)
contains
  subroutine work(offload)
    logical :: offload
    integer :: a(3), b(3), i
    a = 1
    b = 2
    !$acc enter data copyin(a) if(offload)
    !$acc data copy(b) if(offload)
    a(1) = 4
    !$acc update device(a) if(offload)
    !$acc parallel loop present(a, b) if(offload)
    do i = 3, 1, -1
      a(i) = a(i) + i
      b(i) = b(i) * a(i)
    end do
    !$acc update self(a) if(offload)
    !$acc kernels present(b) if(offload)
    b(2) = b(2) + 1
    !$acc end kernels
    !$acc end data
    !$acc exit data delete(a) if(offload)
    !$acc update self(a) if_present
    !$acc serial copy(a) self(offload)
    a(3) = -a(3)
    !$acc end serial
    print *, a, b
  end
end
