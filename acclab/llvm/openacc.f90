! OpenACC's runtime library, for `use openacc`. Flang 22 has no such module.
! These are interfaces only: the routines are in acclab/sim/runtime/openacc_routines.py.
module openacc
  use, intrinsic :: iso_c_binding, only: c_int, c_ptr, c_size_t
  implicit none
  private :: c_int, c_ptr, c_size_t
  private :: on_data, on_data_async, on_bytes_async, on_pointer, on_pointer_async
  private :: on_type, on_device, copy, copy_async

  integer, parameter :: openacc_version = 202211
  integer, parameter :: acc_device_kind = c_int, acc_handle_kind = c_int
  integer, parameter :: acc_device_property = c_int, acc_device_property_kind = c_int

  ! The specification leaves these numbers to the implementation.
  integer(c_int), parameter :: acc_async_sync = -1, acc_async_default = -3, acc_async_noval = -4
  integer(c_int), parameter :: acc_device_none = 0, acc_device_default = 1, acc_device_host = 2
  integer(c_int), parameter :: acc_device_not_host = 3, acc_device_nvidia = 4
  integer(c_int), parameter :: acc_device_radeon = 5, acc_device_current = 6
  integer(c_int), parameter :: acc_property_memory = 1, acc_property_free_memory = 2
  integer(c_int), parameter :: acc_property_shared_memory_support = 3, acc_property_name = 4
  integer(c_int), parameter :: acc_property_vendor = 5, acc_property_driver = 6

  ! `bytes` is of assumed type so that it takes an integer of any kind.
  abstract interface
    subroutine on_data(data_arg, bytes) bind(c)
      type(*), dimension(..) :: data_arg, bytes
      optional :: bytes
    end subroutine
    subroutine on_data_async(data_arg, async_arg) bind(c)
      import
      type(*), dimension(..) :: data_arg
      integer(c_int), value :: async_arg
    end subroutine
    subroutine on_bytes_async(data_arg, bytes, async_arg) bind(c)
      import
      type(*), dimension(..) :: data_arg, bytes
      integer(c_int), value :: async_arg
    end subroutine
    subroutine on_pointer(ptr_addr) bind(c)
      type(*), dimension(..) :: ptr_addr
    end subroutine
    subroutine on_pointer_async(ptr_addr, async_arg) bind(c)
      import
      type(*), dimension(..) :: ptr_addr
      integer(c_int), value :: async_arg
    end subroutine
    subroutine on_type(dev_type) bind(c)
      import
      integer(c_int), value :: dev_type
    end subroutine
    subroutine on_device(dev_num, dev_type) bind(c)
      import
      integer(c_int), value :: dev_num, dev_type
    end subroutine
    subroutine copy(data_dest, data_src, bytes) bind(c)
      type(*), dimension(..) :: data_dest, data_src, bytes
    end subroutine
    subroutine copy_async(data_dest, data_src, bytes, async_arg) bind(c)
      import
      type(*), dimension(..) :: data_dest, data_src, bytes
      integer(c_int), value :: async_arg
    end subroutine
  end interface

  ! Data

  procedure(on_data), bind(c) :: acc_copyin, acc_pcopyin, acc_present_or_copyin
  procedure(on_data), bind(c) :: acc_create, acc_pcreate, acc_present_or_create
  procedure(on_data), bind(c) :: acc_copyout, acc_copyout_finalize, acc_delete, acc_delete_finalize
  procedure(on_data), bind(c) :: acc_update_device, acc_update_self
  procedure(on_pointer), bind(c) :: acc_attach, acc_detach, acc_detach_finalize
  procedure(on_pointer_async), bind(c) :: acc_attach_async, acc_detach_async
  procedure(on_pointer_async), bind(c) :: acc_detach_finalize_async
  procedure(copy), bind(c) :: acc_memcpy_to_device, acc_memcpy_from_device, acc_memcpy_device
  procedure(copy_async), bind(c) :: acc_memcpy_to_device_async, acc_memcpy_from_device_async
  procedure(copy_async), bind(c) :: acc_memcpy_device_async

  procedure(on_data_async), bind(c) :: acc_copyin_async
  procedure(on_bytes_async), bind(c) :: acc_copyin_bytes_async
  interface acc_copyin_async
    procedure acc_copyin_async, acc_copyin_bytes_async
  end interface
  procedure(on_data_async), bind(c) :: acc_create_async
  procedure(on_bytes_async), bind(c) :: acc_create_bytes_async
  interface acc_create_async
    procedure acc_create_async, acc_create_bytes_async
  end interface
  procedure(on_data_async), bind(c) :: acc_copyout_async
  procedure(on_bytes_async), bind(c) :: acc_copyout_bytes_async
  interface acc_copyout_async
    procedure acc_copyout_async, acc_copyout_bytes_async
  end interface
  procedure(on_data_async), bind(c) :: acc_copyout_finalize_async
  procedure(on_bytes_async), bind(c) :: acc_copyout_finalize_bytes_async
  interface acc_copyout_finalize_async
    procedure acc_copyout_finalize_async, acc_copyout_finalize_bytes_async
  end interface
  procedure(on_data_async), bind(c) :: acc_delete_async
  procedure(on_bytes_async), bind(c) :: acc_delete_bytes_async
  interface acc_delete_async
    procedure acc_delete_async, acc_delete_bytes_async
  end interface
  procedure(on_data_async), bind(c) :: acc_delete_finalize_async
  procedure(on_bytes_async), bind(c) :: acc_delete_finalize_bytes_async
  interface acc_delete_finalize_async
    procedure acc_delete_finalize_async, acc_delete_finalize_bytes_async
  end interface
  procedure(on_data_async), bind(c) :: acc_update_device_async
  procedure(on_bytes_async), bind(c) :: acc_update_device_bytes_async
  interface acc_update_device_async
    procedure acc_update_device_async, acc_update_device_bytes_async
  end interface
  procedure(on_data_async), bind(c) :: acc_update_self_async
  procedure(on_bytes_async), bind(c) :: acc_update_self_bytes_async
  interface acc_update_self_async
    procedure acc_update_self_async, acc_update_self_bytes_async
  end interface

  interface
    logical function acc_is_present(data_arg, bytes) bind(c)
      type(*), dimension(..) :: data_arg, bytes
      optional :: bytes
    end function
    type(c_ptr) function acc_deviceptr(data_arg) bind(c)
      import
      type(*), dimension(..) :: data_arg
    end function
    type(c_ptr) function acc_hostptr(data_dev) bind(c)
      import
      type(*), dimension(..) :: data_dev
    end function
    type(c_ptr) function acc_malloc(bytes) bind(c)
      import
      type(*), dimension(..) :: bytes
    end function
    subroutine acc_free(data_dev) bind(c)
      type(*), dimension(..) :: data_dev
    end subroutine
    subroutine acc_map_data(data_arg, data_dev, bytes) bind(c)
      type(*), dimension(..) :: data_arg, data_dev, bytes
    end subroutine
    subroutine acc_unmap_data(data_arg) bind(c)
      type(*), dimension(..) :: data_arg
    end subroutine
  end interface

  ! Queues

  interface
    subroutine acc_wait(wait_arg) bind(c)
      import
      integer(c_int), value :: wait_arg
    end subroutine
    subroutine acc_async_wait(wait_arg) bind(c)
      import
      integer(c_int), value :: wait_arg
    end subroutine
    subroutine acc_async_wait_all() bind(c)
    end subroutine
    subroutine acc_wait_device(wait_arg, dev_num) bind(c)
      import
      integer(c_int), value :: wait_arg, dev_num
    end subroutine
    subroutine acc_wait_async(wait_arg, async_arg) bind(c)
      import
      integer(c_int), value :: wait_arg, async_arg
    end subroutine
    subroutine acc_wait_device_async(wait_arg, async_arg, dev_num) bind(c)
      import
      integer(c_int), value :: wait_arg, async_arg, dev_num
    end subroutine
    subroutine acc_wait_all() bind(c)
    end subroutine
    subroutine acc_wait_all_device(dev_num) bind(c)
      import
      integer(c_int), value :: dev_num
    end subroutine
    subroutine acc_wait_all_async(async_arg) bind(c)
      import
      integer(c_int), value :: async_arg
    end subroutine
    subroutine acc_wait_all_device_async(async_arg, dev_num) bind(c)
      import
      integer(c_int), value :: async_arg, dev_num
    end subroutine
    logical function acc_async_test(wait_arg) bind(c)
      import
      integer(c_int), value :: wait_arg
    end function
    logical function acc_async_test_device(wait_arg, dev_num) bind(c)
      import
      integer(c_int), value :: wait_arg, dev_num
    end function
    logical function acc_async_test_all() bind(c)
    end function
    logical function acc_async_test_all_device(dev_num) bind(c)
      import
      integer(c_int), value :: dev_num
    end function
    integer(c_int) function acc_get_default_async() bind(c)
      import
    end function
    subroutine acc_set_default_async(async_arg) bind(c)
      import
      integer(c_int), value :: async_arg
    end subroutine
  end interface

  ! Devices

  procedure(on_type), bind(c) :: acc_set_device_type, acc_init, acc_shutdown
  procedure(on_device), bind(c) :: acc_set_device_num, acc_init_device, acc_shutdown_device

  interface
    integer(c_int) function acc_get_device_type() bind(c)
      import
    end function
    integer(c_int) function acc_get_num_devices(dev_type) bind(c)
      import
      integer(c_int), value :: dev_type
    end function
    integer(c_int) function acc_get_device_num(dev_type) bind(c)
      import
      integer(c_int), value :: dev_type
    end function
    logical function acc_on_device(dev_type) bind(c)
      import
      !$acc routine seq
      integer(c_int), value :: dev_type
    end function
    integer(c_size_t) function acc_get_property(dev_num, dev_type, property) bind(c)
      import
      integer(c_int), value :: dev_num, dev_type, property
    end function
    subroutine acc_get_property_string(dev_num, dev_type, property, string) bind(c)
      import
      integer(c_int), value :: dev_num, dev_type, property
      character(*) :: string
    end subroutine
  end interface
end module
