// RUN: acclab opt %s --gpu-kernel-outlining | filecheck %s

// Live-ins come in order of use, a loop's body before its bounds. Constants are passed too.
// CHECK: args(%c2 : index, %arg0 : memref<?xindex>, %arg4 : index, %arg1 : index, %c1 : index)
module {
  func.func @f(%arg0: memref<?xindex>, %arg1: index, %arg2: i32, %arg3: i1) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    scf.for %arg4 = %c1 to %arg1 step %c2 {
      gpu.launch blocks(%arg5, %arg6, %arg7) in (%arg11 = %c1, %arg12 = %c1, %arg13 = %c1) threads(%arg8, %arg9, %arg10) in (%arg14 = %c2, %arg15 = %c1, %arg16 = %c1) {
        scf.for %arg17 = %arg4 to %arg1 step %c1 {
          memref.store %c2, %arg0[%arg17] : memref<?xindex>
        }
        gpu.terminator
      } {foo = 1 : i64}
    }
    gpu.launch blocks(%arg4, %arg5, %arg6) in (%arg10 = %c1, %arg11 = %c1, %arg12 = %c1) threads(%arg7, %arg8, %arg9) in (%arg13 = %c2, %arg14 = %c1, %arg15 = %c1) {
      memref.store %arg1, %arg0[%arg7] : memref<?xindex>
      gpu.terminator
    }
    return
  }
}
