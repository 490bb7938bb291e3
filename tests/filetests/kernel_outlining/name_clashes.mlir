// RUN: acclab opt %s --gpu-kernel-outlining | filecheck %s

// One counter numbers all the names that clash, in every function.
// CHECK: @f_kernel_0::@f_kernel
// CHECK: @f_kernel_2::@f_kernel
// CHECK: @f_kernel_3::@f_kernel
// CHECK: @g_kernel::@g_kernel
// CHECK: @g_kernel_4::@g_kernel
// CHECK: @"a b_kernel"::@"a b_kernel"
module {
  func.func private @f_kernel() {
    return
  }
  func.func private @f_kernel_1() {
    return
  }
  func.func @f(%arg0: memref<?xindex>, %arg1: index, %arg2: i32, %arg3: i1) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    gpu.launch blocks(%arg4, %arg5, %arg6) in (%arg10 = %c1, %arg11 = %c1, %arg12 = %c1) threads(%arg7, %arg8, %arg9) in (%arg13 = %c2, %arg14 = %c1, %arg15 = %c1) {
      gpu.terminator
    }
    gpu.launch blocks(%arg4, %arg5, %arg6) in (%arg10 = %c1, %arg11 = %c1, %arg12 = %c1) threads(%arg7, %arg8, %arg9) in (%arg13 = %c2, %arg14 = %c1, %arg15 = %c1) {
      gpu.terminator
    }
    gpu.launch blocks(%arg4, %arg5, %arg6) in (%arg10 = %c1, %arg11 = %c1, %arg12 = %c1) threads(%arg7, %arg8, %arg9) in (%arg13 = %c2, %arg14 = %c1, %arg15 = %c1) {
      gpu.terminator
    }
    return
  }
  func.func @g(%arg0: memref<?xindex>, %arg1: index, %arg2: i32, %arg3: i1) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    gpu.launch blocks(%arg4, %arg5, %arg6) in (%arg10 = %c1, %arg11 = %c1, %arg12 = %c1) threads(%arg7, %arg8, %arg9) in (%arg13 = %c2, %arg14 = %c1, %arg15 = %c1) {
      gpu.terminator
    }
    gpu.launch blocks(%arg4, %arg5, %arg6) in (%arg10 = %c1, %arg11 = %c1, %arg12 = %c1) threads(%arg7, %arg8, %arg9) in (%arg13 = %c2, %arg14 = %c1, %arg15 = %c1) {
      gpu.terminator
    }
    return
  }
  func.func @"a b"(%arg0: memref<?xindex>, %arg1: index, %arg2: i32, %arg3: i1) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    gpu.launch blocks(%arg4, %arg5, %arg6) in (%arg10 = %c1, %arg11 = %c1, %arg12 = %c1) threads(%arg7, %arg8, %arg9) in (%arg13 = %c2, %arg14 = %c1, %arg15 = %c1) {
      gpu.terminator
    }
    return
  }
}
