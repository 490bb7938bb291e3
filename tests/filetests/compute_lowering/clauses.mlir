// RUN: acclab opt %s --acc-compute-lowering | filecheck %s --check-prefixes=CHECK,ANY
// RUN: acclab opt %s --acc-compute-lowering=device-type=nvidia | filecheck %s --check-prefixes=CHECK,NVIDIA
// RUN: acclab opt %s --acc-compute-lowering --remarks | filecheck %s --check-prefix=WHY

// WHY: acc.parallel loses its clauses for nvidia
// CHECK-LABEL: func.func @device_types
// ANY: acc.kernel_environment async(%arg1 : i32) wait_devnum(%arg1 : i32) wait(%arg2 : i32)
// ANY: par_dim<block_x>
// NVIDIA: acc.kernel_environment async(%arg2 : i32) wait_devnum(%arg1 : i32) wait(%arg2 : i32)
// NVIDIA: par_dim<block_x>
// NVIDIA: par_dim<thread_x>
func.func @device_types(%a: memref<i32>, %x: i32, %y: i32) {
  acc.parallel async(%x : i32, %y : i32 [#acc.device_type<nvidia>]) wait({devnum: %x : i32, %y : i32})
      num_gangs({%x : i32}) vector_length(%y : i32 [#acc.device_type<nvidia>]) {
    memref.store %x, %a[] : memref<i32>
    acc.yield
  }
  return
}

// WHY: acc.loop loses its tile clause
// WHY: acc.loop loses the size of its vector clause
// CHECK-LABEL: func.func @sizes_on_a_loop
// CHECK: acc.par_width %c8 {par_dim = #acc.par_dim<block_x>}
// CHECK-NEXT: acc.par_width %c4 {par_dim = #acc.par_dim<thread_x>}
// CHECK: acc.par_dims = #acc<par_dims[block_x, thread_x]>
func.func @sizes_on_a_loop(%a: memref<4xindex>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %eight = arith.constant 8 : i32
  acc.kernels vector_length(%c4 : index) {
    acc.loop gang({num=%eight : i32}) vector(%eight : i32) tile({%c4 : index})
        control(%i : index) = (%c0 : index) to (%c4 : index) step (%c1 : index) {
      memref.store %i, %a[%i] : memref<4xindex>
      acc.yield
    } attributes {independent = [#acc.device_type<none>]}
    acc.terminator
  }
  return
}

acc.private.recipe @scratch : memref<i32> init {
^bb0(%original: memref<i32>):
  %copy = memref.alloca() : memref<i32>
  acc.yield %copy : memref<i32>
}

// CHECK-LABEL: func.func @private
// CHECK: acc.compute_region ins(%[[X:.*]] = %arg1, %{{.*}} = %arg2) : (i32, memref<i32>)
// CHECK-NEXT: %[[COPY:.*]] = memref.alloca()
// CHECK-NEXT: memref.store %[[X]], %[[COPY]][]
func.func @private(%t: memref<i32>, %x: i32, %out: memref<i32>) {
  %own = acc.private varPtr(%t : memref<i32>) recipe(@scratch) -> memref<i32>
  acc.parallel private(%own : memref<i32>) {
    memref.store %x, %own[] : memref<i32>
    %kept = memref.load %own[] : memref<i32>
    memref.store %kept, %out[] : memref<i32>
    acc.yield
  }
  return
}
