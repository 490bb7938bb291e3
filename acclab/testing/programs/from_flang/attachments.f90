! A pointer member that is attached to one array, and then to another.
program attachments
  type holder
    integer, pointer :: p(:)
  end type
  type(holder) :: h
  integer, target :: a(2), b(2)
  a = 1
  b = 2
  h%p => a
  !$acc enter data copyin(h, a, b)
  call add(10)
  h%p => b
  call add(-7)
  !$acc exit data copyout(a, b) delete(h)
  print *, a, b
  !$acc shutdown
contains
  subroutine add(n)
    integer :: n
    !$acc enter data attach(h%p)
    !$acc serial present(h)
    h%p(2) = h%p(2) + n
    !$acc end serial
    !$acc exit data detach(h%p)
  end
end
