! The order of an update's clauses, properties, and a program's own bindings to the C routines.
subroutine through_c(a)
  use iso_c_binding
  implicit none
  interface
    type(c_ptr) function take(bytes) bind(c, name='acc_malloc')
      import
      integer(c_size_t), value :: bytes
    end function
    subroutine give(address) bind(c, name='acc_free')
      import
      type(c_ptr), value :: address
    end subroutine
    type(c_ptr) function put(data, bytes) bind(c, name='acc_copyin')
      import
      integer :: data(*)
      integer(c_size_t), value :: bytes
    end function
    subroutine fetch(to, from, bytes) bind(c, name='acc_memcpy_from_device')
      import
      type(c_ptr), value :: to, from
      integer(c_size_t), value :: bytes
    end subroutine
    integer(c_int) function is_there(data, bytes) bind(c, name='acc_is_present')
      import
      integer :: data(*)
      integer(c_size_t), value :: bytes
    end function
  end interface
  integer :: a(2)
  integer, target :: b(2)
  type(c_ptr) :: block
  block = take(32_c_size_t)
  print '(l1)', c_associated(block)
  call give(block)
  call fetch(c_loc(b), put(a, 8_c_size_t), 8_c_size_t)
  print '(4i2)', b, is_there(a, 8_c_size_t), is_there(b, 8_c_size_t)
  !$acc exit data delete(a)
end
program routine_corners
  use openacc, only: acc_get_property, acc_get_property_string, acc_device_current, &
    acc_device_default, acc_property_memory, acc_property_name, acc_async_wait_all
  implicit none
  integer :: a(2)
  character(20) :: name
  a = 1
  !$acc data copyin(a)
  !$acc serial present(a) async
  a(1) = 2
  !$acc end serial
  call acc_async_wait_all()
  !$acc update self(a) device(a)
  !$acc end data
  print '(2i2)', a
  call through_c(a)
  call acc_get_property_string(99, acc_device_default, acc_property_name, name)
  print '(3l1)', acc_get_property(-1, acc_device_current, acc_property_memory) > 0, &
    acc_get_property(99, acc_device_default, acc_property_memory) == 0, name == ''
end
