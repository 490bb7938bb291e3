module {
  func.func @compute(%arg0: memref<i32>, %arg1: index, %arg2: i32, %arg3: !gpu.async.token) {
    %0 = acc.privatize [#acc<par_dims[block_x]>] : () -> !acc.private_type<memref<i32>>
    %1 = acc.privatize(%arg1) : (index) -> !acc.private_type<memref<?xi32>>
    %2 = acc.unwrap_private %1 : !acc.private_type<memref<?xi32>> to memref<?xi8>
    acc.kernel_environment async(%arg2 : i32) wait_devnum(%arg2 : i32) wait(%arg2, %arg2 : i32, i32) {
      %4 = acc.par_width %arg1 {par_dim = #acc.par_dim<block_x>}
      %5 = acc.par_width {par_dim = #acc.par_dim<thread_x>}
      acc.compute_region launch(%arg4 = %4, %arg5 = %5) ins(%arg6 = %0, %arg7 = %arg2) : (!acc.private_type<memref<i32>>, i32) {
        %6 = acc.private_local %arg6 : (!acc.private_type<memref<i32>>) -> memref<i32>
        %7 = acc.gpu_shared_memory {num_copies = 1 : i64, static_upper_bound_bytes = 4 : i64} : () -> memref<i32, #gpu.address_space<workgroup>>
        acc.reduction_accumulate %arg7 to %6 <add> : i32 -> memref<i32> {par_dims = #acc<par_dims[thread_x]>}
        acc.predicate_region {
          memref.store %arg7, %6[] : memref<i32>
        }
        gpu.barrier scope <subgroup>
        acc.yield
      } {origin = "acc.parallel"}
    }
    acc.kernel_environment async wait {
    }
    %3 = acc.compute_region stream(%arg3 : !gpu.async.token) ins(%arg4 = %arg2) : (i32) -> i32 {
      acc.yield %arg4 : i32
    } {origin = "acc.serial"}
    return
  }
}
