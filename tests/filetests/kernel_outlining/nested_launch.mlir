// RUN: acclab opt %s --gpu-kernel-outlining | filecheck %s

// The inner launch goes first.
// CHECK: gpu.launch_func @f_kernel_0::@f_kernel
// CHECK: gpu.module @f_kernel_0
// CHECK: gpu.launch_func @f_kernel::@f_kernel
module {
  func.func @f(%arg0: memref<?xindex>, %arg1: index, %arg2: i32, %arg3: i1) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    gpu.launch blocks(%arg4, %arg5, %arg6) in (%arg10 = %c1, %arg11 = %c1, %arg12 = %c1) threads(%arg7, %arg8, %arg9) in (%arg13 = %c2, %arg14 = %c1, %arg15 = %c1) {
      gpu.launch blocks(%arg16, %arg17, %arg18) in (%arg22 = %c1, %arg23 = %c1, %arg24 = %c1) threads(%arg19, %arg20, %arg21) in (%arg25 = %c2, %arg26 = %c1, %arg27 = %c1) {
        gpu.terminator
      }
      gpu.terminator
    }
    return
  }
}
