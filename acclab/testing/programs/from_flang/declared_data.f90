! Data that a `declare` maps: for a whole run, for a routine, and for an allocation.
module declared
  integer :: scale
  integer, allocatable :: heap(:)
  !$acc declare create(scale, heap)
end
program declared_data
  use declared
  integer :: a(3)
  !$acc init
  a = [1, -2, 3]
  scale = -4
  allocate(heap(3))
  !$acc update device(scale)
  call fill(a)
  !$acc update self(heap)
  print *, a, heap
  deallocate(heap)
contains
  subroutine fill(a)
    integer :: a(3), spare(3), i
    !$acc declare copy(a) device_resident(spare)
    !$acc parallel loop default(present)
    do i = 1, 3
      !$acc cache(a(i))
      spare(i) = a(i) * scale
      heap(i) = spare(i) + 1
      a(i) = -a(i)
    end do
  end
end
