// RUN: acclab opt %s --gpu-kernel-outlining | filecheck %s

// The size of dynamic shared memory stays with the launch.
// CHECK: dynamic_shared_memory_size %arg2 args(
// CHECK: gpu.func @f_kernel(
// CHECK: gpu.dynamic_shared_memory
module {
  func.func @f(%arg0: memref<?xindex>, %arg1: index, %arg2: i32, %arg3: i1) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    gpu.launch blocks(%arg4, %arg5, %arg6) in (%arg10 = %c1, %arg11 = %c1, %arg12 = %c1) threads(%arg7, %arg8, %arg9) in (%arg13 = %c2, %arg14 = %c1, %arg15 = %c1) dynamic_shared_memory_size %arg2 {
      %0 = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
      memref.store %arg1, %arg0[%arg7] : memref<?xindex>
      gpu.terminator
    }
    gpu.launch clusters(%arg16, %arg17, %arg18) in (%arg19 = %c2, %arg20 = %c1, %arg21 = %c1) blocks(%arg4, %arg5, %arg6) in (%arg10 = %c1, %arg11 = %c1, %arg12 = %c1) threads(%arg7, %arg8, %arg9) in (%arg13 = %c2, %arg14 = %c1, %arg15 = %c1) dynamic_shared_memory_size %arg2 {
      gpu.terminator
    }
    return
  }
}
