// RUN: acclab opt %s --gpu-kernel-outlining | filecheck %s

// Memory for each block and each thread goes with the body.
// CHECK: gpu.func @f_kernel(%arg0: index) workgroup(%arg1 : {{.*}}, %arg2 : {{.*}}) private(%arg3 : {{.*}}) kernel
// CHECK: memref.store %arg0, %arg1[%thread_id_x]
// CHECK: memref.store %grid_dim_x, %arg3[%block_id_x]
module {
  func.func @f(%arg0: memref<?xindex>, %arg1: index, %arg2: i32, %arg3: i1) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    gpu.launch blocks(%arg4, %arg5, %arg6) in (%arg10 = %c1, %arg11 = %c1, %arg12 = %c1) threads(%arg7, %arg8, %arg9) in (%arg13 = %c2, %arg14 = %c1, %arg15 = %c1) workgroup(%arg16 : memref<4xindex, #gpu.address_space<workgroup>>, %arg17 : memref<4xindex, #gpu.address_space<workgroup>>) private(%arg18 : memref<1xindex, #gpu.address_space<private>>) {
      memref.store %arg1, %arg16[%arg7] : memref<4xindex, #gpu.address_space<workgroup>>
      gpu.barrier
      memref.store %arg10, %arg18[%arg4] : memref<1xindex, #gpu.address_space<private>>
      gpu.terminator
    }
    return
  }
}
