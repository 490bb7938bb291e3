module demo
contains
  subroutine twice(x, cpu, gpu)
    integer :: x, cpu, gpu
    cpu = peek(loc(x))
    !$acc serial copyout(gpu)
    gpu = peek(loc(x))
    !$acc end serial
  end subroutine

  integer function peek(address)  ! the integer that is stored at an address
    !$acc routine seq
    integer(8), value :: address
    integer :: there
    pointer (p, there)
    p = address
    peek = there
  end function
end module

program pointer_cast
  use demo
  integer :: x, cpu, gpu
  x = 42
  call twice(x, cpu, gpu)
  print *, cpu, gpu
end program
