// RUN: acclab opt %s --acc-compute-lowering | filecheck %s
// RUN: acclab opt %s --acc-compute-lowering --without exact-trip-count --remarks | filecheck %s --check-prefix=WHY

// The inner loop is also a gang loop, or both gangs of the first dimension would run all of it.
// WHY: acc.loop became scf.parallel: its iterations are independent; gang is block_x, worker is thread_y, vector is thread_x
// WHY: acc.loop became scf.parallel: its iterations are independent; gang(dim:2) is block_y
// CHECK-LABEL: func.func @levels
// CHECK: acc.kernel_environment dataOperands(%[[DEV:.*]] : memref<8x8xi32>) {
// CHECK-NEXT: %[[X:.*]] = acc.par_width %c2 {par_dim = #acc.par_dim<block_x>}
// CHECK-NEXT: %[[Y:.*]] = acc.par_width %c2 {par_dim = #acc.par_dim<block_y>}
// CHECK-NEXT: acc.compute_region launch(%{{.*}} = %[[X]], %{{.*}} = %[[Y]]) ins(%{{.*}} = %[[DEV]])
// CHECK: acc.par_dims = #acc<par_dims[block_x, thread_y, thread_x]>
// CHECK: acc.par_dims = #acc<par_dims[block_y]>
func.func @levels(%a: memref<8x8xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %two = arith.constant 2 : i32
  %dev = acc.present varPtr(%a : memref<8x8xi32>) -> memref<8x8xi32>
  acc.parallel num_gangs({%two : i32, %two : i32}) dataOperands(%dev : memref<8x8xi32>) {
    acc.loop gang({dim=%two : i32}) control(%i : index) = (%c0 : index) to (%c8 : index) step (%c1 : index) {
      acc.loop worker vector control(%j : index) = (%c0 : index) to (%c8 : index) step (%c1 : index) {
        memref.store %two, %dev[%i, %j] : memref<8x8xi32>
        acc.yield
      } attributes {independent = [#acc.device_type<none>]}
      acc.yield
    } attributes {independent = [#acc.device_type<none>]}
    acc.yield
  }
  return
}

// 9, 6 and 3, and not 0. LLVM counts four trips.
// WHY: acc.loop became scf.for: it is outside any compute construct
// CHECK-LABEL: func.func @down_to_an_exclusive_bound
// CHECK: scf.for %{{.*}} = %c0 to %c3 step %c1
func.func @down_to_an_exclusive_bound(%a: memref<10xindex>) {
  %c0 = arith.constant 0 : index
  %c9 = arith.constant 9 : index
  %down = arith.constant -3 : index
  acc.loop control(%i : index) = (%c9 : index) to (%c0 : index) step (%down : index) {
    memref.store %i, %a[%i] : memref<10xindex>
    acc.yield
  } attributes {independent = [#acc.device_type<none>]}
  return
}

// Two empty loops must not multiply to a loop that runs.
// WHY: acc.loop is taken to count upward
// WHY: acc.loop became scf.for: it is auto
// CHECK-LABEL: func.func @merged_counters
// CHECK: arith.select
// CHECK: %[[N:.*]] = arith.maxsi %{{.*}}, %c0
// CHECK: %[[ALL:.*]] = arith.muli %[[N]], %c4
// CHECK: scf.for %[[TRIP:.*]] = %c0 to %[[ALL]] step %c1
// CHECK-NEXT: affine.delinearize_index %[[TRIP]] into (%[[N]], 4)
func.func @merged_counters(%a: memref<?x4xindex>, %n: index, %by: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  acc.loop control(%i : index, %j : index) = (%c0, %c0 : index, index) to (%n, %c4 : index, index) step (%by, %c1 : index, index) {
    memref.store %i, %a[%i, %j] : memref<?x4xindex>
    acc.yield
  } attributes {auto_ = [#acc.device_type<none>]}
  return
}

// WHY: acc.loop became scf.for: acc.serial runs on one thread
// CHECK-LABEL: func.func @branches
// CHECK: acc.par_width {par_dim = #acc.par_dim<sequential>}
// CHECK: scf.for
// CHECK-NEXT: scf.execute_region
// CHECK: scf.yield
// CHECK: acc.par_dims = #acc<par_dims[sequential]>
func.func @branches(%a: memref<4xindex>, %skip: i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  acc.serial {
    acc.loop gang control(%i : index) = (%c0 : index) to (%c4 : index) step (%c1 : index) {
      cf.cond_br %skip, ^done, ^work
    ^work:
      memref.store %i, %a[%i] : memref<4xindex>
      cf.br ^done
    ^done:
      acc.yield
    } attributes {independent = [#acc.device_type<none>]}
    acc.yield
  }
  return
}
