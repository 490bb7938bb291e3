module attributes {gpu.container_module} {
  gpu.module @device [#nvvm.target<chip = "sm_80">] {
    gpu.func @kernel(%arg0: f32) kernel attributes {known_block_size = array<i32: 32, 1, 1>} {
      %thread_id_x = gpu.thread_id  x upper_bound 32
      %block_id_y = gpu.block_id  y
      %block_dim_z = gpu.block_dim  z
      %grid_dim_x = gpu.grid_dim  x
      gpu.barrier
      gpu.return
    }
  }
  fir.global @kept {data_attr = #cuf.cuda<device>} : f32
  func.func @host(%arg0: index, %arg1: i32, %arg2: !fir.ref<i64>) {
    gpu.launch blocks(%arg3, %arg4, %arg5) in (%arg9 = %arg0, %arg10 = %arg0, %arg11 = %arg0) threads(%arg6, %arg7, %arg8) in (%arg12 = %arg0, %arg13 = %arg0, %arg14 = %arg0) dynamic_shared_memory_size %arg1 {
      %3 = arith.addi %arg4, %arg14 : index
      gpu.terminator
    }
    %0 = cuf.device_address @kept -> <f32>
    cuf.sync_descriptor @kept
    %1 = cuf.stream_cast %arg2 : !fir.ref<i64>
    %2 = cuf.register_module @device -> !llvm.ptr
    cuf.register_kernel @device::@kernel(%2 : !llvm.ptr)
    return
  }
}
