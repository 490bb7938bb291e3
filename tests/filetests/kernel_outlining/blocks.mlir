// RUN: acclab opt %s --gpu-kernel-outlining | filecheck %s

// Each exit of the body returns.
// CHECK: gpu.func @f_kernel(%arg0: i1, %arg1: index, %arg2: memref<?xindex>)
// CHECK: cf.cond_br %arg0, ^bb1(%arg1 : index), ^bb2
// CHECK: gpu.return
// CHECK: gpu.return
module {
  func.func @f(%arg0: memref<?xindex>, %arg1: index, %arg2: i32, %arg3: i1) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    gpu.launch blocks(%arg4, %arg5, %arg6) in (%arg10 = %c1, %arg11 = %c1, %arg12 = %c1) threads(%arg7, %arg8, %arg9) in (%arg13 = %c2, %arg14 = %c1, %arg15 = %c1) {
      cf.cond_br %arg3, ^bb1(%arg1 : index), ^bb2
    ^bb1(%0: index):  // pred: ^bb0
      memref.store %0, %arg0[%arg7] : memref<?xindex>
      gpu.terminator
    ^bb2:  // pred: ^bb0
      gpu.terminator
    }
    return
  }
}
