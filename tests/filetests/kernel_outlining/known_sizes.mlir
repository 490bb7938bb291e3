// RUN: acclab opt %s --gpu-kernel-outlining | filecheck %s

// Sizes are written on the kernel only if they fit in 32 bits.
// CHECK: kernel attributes {known_grid_size = array<i32: -1294967296, 1, 1>} {
// CHECK: kernel attributes {known_block_size = array<i32: 0, 1, 1>} {
module {
  func.func @f(%arg0: memref<?xindex>, %arg1: index, %arg2: i32, %arg3: i1) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c3000000000 = arith.constant 3000000000 : index
    %c5000000000 = arith.constant 5000000000 : index
    %c-1 = arith.constant -1 : index
    %c0 = arith.constant 0 : index
    gpu.launch blocks(%arg4, %arg5, %arg6) in (%arg10 = %c3000000000, %arg11 = %c1, %arg12 = %c1) threads(%arg7, %arg8, %arg9) in (%arg13 = %c5000000000, %arg14 = %c1, %arg15 = %c1) {
      gpu.terminator
    }
    gpu.launch blocks(%arg4, %arg5, %arg6) in (%arg10 = %c-1, %arg11 = %c1, %arg12 = %c1) threads(%arg7, %arg8, %arg9) in (%arg13 = %c0, %arg14 = %c1, %arg15 = %c1) {
      gpu.terminator
    }
    return
  }
}
