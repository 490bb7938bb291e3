// RUN: acclab opt %s --gpu-kernel-outlining | filecheck %s

// The new launches give and wait for the same tokens.
// CHECK: %1 = gpu.launch_func async [%0] @f_kernel::@f_kernel
// CHECK: %2 = gpu.launch_func async @f_kernel_0::@f_kernel
// CHECK: %3 = gpu.launch_func async [%1, %2] @f_kernel_1::@f_kernel
// CHECK: gpu.wait [%3]
module {
  func.func @f(%arg0: memref<?xindex>, %arg1: index, %arg2: i32, %arg3: i1) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %0 = gpu.wait async
    %1 = gpu.launch async [%0] blocks(%arg4, %arg5, %arg6) in (%arg10 = %c1, %arg11 = %c1, %arg12 = %c1) threads(%arg7, %arg8, %arg9) in (%arg13 = %c2, %arg14 = %c1, %arg15 = %c1) {
      memref.store %arg1, %arg0[%arg7] : memref<?xindex>
      gpu.terminator
    }
    %2 = gpu.launch async blocks(%arg4, %arg5, %arg6) in (%arg10 = %c1, %arg11 = %c1, %arg12 = %c1) threads(%arg7, %arg8, %arg9) in (%arg13 = %c2, %arg14 = %c1, %arg15 = %c1) {
      gpu.terminator
    }
    %3 = gpu.launch async [%1, %2] blocks(%arg4, %arg5, %arg6) in (%arg10 = %c1, %arg11 = %c1, %arg12 = %c1) threads(%arg7, %arg8, %arg9) in (%arg13 = %c2, %arg14 = %c1, %arg15 = %c1) {
      gpu.terminator
    }
    gpu.wait [%3]
    gpu.wait 
    return
  }
}
