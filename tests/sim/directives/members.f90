! A member attaches once all of its directive's clauses are mapped, and only a counted exit detaches.
program members
  use openacc
  implicit none
  type inner
    integer, allocatable :: v(:)
  end type
  type outer
    type(inner), allocatable :: in
    integer, allocatable :: v(:), none(:)
    integer, pointer :: p(:) => null(), q => null()
  end type
  type(outer) :: x
  integer, target :: a(4) = [1, 2, 3, 4], b = 7
  integer :: s
  logical :: l(2)
  x%v = a
  allocate(x%in, x%none(0))
  x%in%v = 2 * a
  x%p => a
  x%q => b

  !$acc enter data copyin(x%in%v, x%v, x%none) create(x%in, x)
  !$acc serial present(x) copyout(s)
  s = x%v(4) + x%in%v(4) + size(x%none)
  !$acc end serial
  !$acc exit data delete(x, x%in, x%in%v, x%v, x%none)
  print '(i0)', s

  !$acc serial attach(x%p, x%q) copy(x%v) copyin(a, b, x)
  x%v(1) = x%p(2) + x%q
  !$acc end serial
  print '(i0)', x%v(1)

  !$acc serial copy(x%v)
  x%v(1) = 5
  !$acc end serial
  print '(i0)', x%v(1)

  !$acc data copy(x%v, x)
  !$acc exit data copyout(x%v) finalize
  !$acc exit data delete(x%v)
  call acc_delete(x%v)
  !$acc serial present(x)
  x%v(1) = 6
  !$acc end serial
  !$acc end data
  print '(i0)', x%v(1)

  !$acc enter data copyin(x, x%p, x%q)
  nullify(x%p, x%q)
  call acc_attach(x%p)
  !$acc serial present(x) attach(x%q) copyout(l)
  l(1) = associated(x%p)
  l(2) = associated(x%q)
  !$acc end serial
  !$acc exit data delete(x, a, b)
  print '(2l1)', l
end
