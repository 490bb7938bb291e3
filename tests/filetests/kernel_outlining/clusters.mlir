// RUN: acclab opt %s --gpu-kernel-outlining | filecheck %s

// Clusters add six more ids and sizes.
// CHECK: clusters in (%c2, %c1, %c1) blocks in
// CHECK: memref.store %cluster_id_x, %arg0[%cluster_dim_y]
module {
  func.func @f(%arg0: memref<?xindex>, %arg1: index, %arg2: i32, %arg3: i1) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    gpu.launch clusters(%arg16, %arg17, %arg18) in (%arg19 = %c2, %arg20 = %c1, %arg21 = %c1) blocks(%arg4, %arg5, %arg6) in (%arg10 = %c1, %arg11 = %c1, %arg12 = %c1) threads(%arg7, %arg8, %arg9) in (%arg13 = %c2, %arg14 = %c1, %arg15 = %c1) {
      memref.store %arg16, %arg0[%arg20] : memref<?xindex>
      gpu.terminator
    }
    return
  }
}
