module {
  module attributes {gpu.container_module} {
    gpu.module @m [#nvvm.target] {
      gpu.func @k(%arg0: i32) workgroup(%arg1 : memref<4xindex, #gpu.address_space<workgroup>> {llvm.align = 16 : i32}) kernel {
        gpu.return
      }
    }
    func.func @f(%arg0: i64, %arg1: i32, %arg2: !llvm.ptr) {
      gpu.launch_func <%arg2 : !llvm.ptr> @m::@k clusters in (%arg0, %arg0, %arg0) blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0) : i64 dynamic_shared_memory_size %arg1 args(%arg1 : i32)
      return
    }
  }
  module {
    func.func @f(%arg0: memref<?xindex>, %arg1: index, %arg2: i32, %arg3: i1) {
      %c1 = arith.constant 1 : index
      %c2 = arith.constant 2 : index
      gpu.launch blocks(%arg4, %arg5, %arg6) in (%arg10 = %c1, %arg11 = %c1, %arg12 = %c1) threads(%arg7, %arg8, %arg9) in (%arg13 = %c2, %arg14 = %c1, %arg15 = %c1) {
        %0 = gpu.all_reduce  add %arg2 uniform {
        } : (i32) -> i32
        %1 = gpu.all_reduce  %arg2 {
        ^bb0(%arg16: i32, %arg17: i32):
          %5 = arith.xori %arg16, %arg17 : i32
          gpu.yield %5 : i32
        } : (i32) -> i32
        gpu.printf "at @x %d\0A", %0 : i32
        gpu.printf "hi"
        %cluster_id_x = gpu.cluster_id  x
        %cluster_dim_y = gpu.cluster_dim  y
        %cluster_block_id_z = gpu.cluster_block_id  z
        %cluster_dim_blocks_x = gpu.cluster_dim_blocks  x
        %2 = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
        %global_id_y = gpu.global_id  y
        %thread_id_x = gpu.thread_id  x upper_bound 32
        %3:2 = affine.delinearize_index %arg7 into (4, %arg1) : index, index
        %4:2 = affine.delinearize_index %arg7 into (4) : index, index
        gpu.terminator
      }
      return
    }
    func.func @queued(%arg0: memref<?xindex>, %arg1: index, %arg2: i32, %arg3: i1) {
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
    func.func @clusters(%arg0: memref<?xindex>, %arg1: index, %arg2: i32, %arg3: i1) {
      %c1 = arith.constant 1 : index
      %c2 = arith.constant 2 : index
      gpu.launch clusters(%arg16, %arg17, %arg18) in (%arg19 = %c2, %arg20 = %c1, %arg21 = %c1) blocks(%arg4, %arg5, %arg6) in (%arg10 = %c1, %arg11 = %c1, %arg12 = %c1) threads(%arg7, %arg8, %arg9) in (%arg13 = %c2, %arg14 = %c1, %arg15 = %c1) workgroup(%arg22 : memref<4xindex, #gpu.address_space<workgroup>>) {
        memref.store %arg16, %arg22[%arg20] : memref<4xindex, #gpu.address_space<workgroup>>
        gpu.terminator
      }
      return
    }
  }
}
