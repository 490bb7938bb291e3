// RUN: acclab opt %s --acc-compute-lowering --remarks | filecheck %s
// RUN: acclab opt %s --acc-compute-lowering --remarks | filecheck %s --check-prefix=NONE

// NONE-NOT: acc.compute_region

// CHECK: [Missed] acc-compute-lowering: acc.loop is not lowered: the acc.parallel around it stays
// CHECK: [Missed] acc-compute-lowering: acc.parallel is not lowered: its if clause may keep it on the host
func.func @if(%a: memref<4xindex>, %offload: i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  acc.parallel if(%offload) {
    acc.loop gang control(%i : index) = (%c0 : index) to (%c4 : index) step (%c1 : index) {
      memref.store %i, %a[%i] : memref<4xindex>
      acc.yield
    } attributes {independent = [#acc.device_type<none>]}
    acc.yield
  }
  return
}

// CHECK: acc.serial is not lowered: its self clause
func.func @self(%here: i1) {
  acc.serial self(%here) {
    acc.yield
  }
  return
}

// CHECK: acc.parallel is not lowered: acc.loop has no bounds to divide
func.func @every_gang_would_run_it(%a: memref<i32>, %gangs: i32) {
  acc.parallel num_gangs({%gangs : i32}) {
    acc.loop gang {
      memref.store %gangs, %a[] : memref<i32>
      acc.yield
    } attributes {independent = [#acc.device_type<none>], unstructured}
    acc.yield
  }
  return
}

// CHECK: acc.parallel is not lowered: acc.loop has no bounds to divide
func.func @gang_is_implied(%a: memref<i32>, %gangs: i32) {
  acc.parallel num_gangs({%gangs : i32}) {
    acc.loop {
      memref.store %gangs, %a[] : memref<i32>
      acc.yield
    } attributes {independent = [#acc.device_type<none>], unstructured}
    acc.yield
  }
  return
}

// CHECK: acc.loop is not lowered: as a plain loop, every gang that calls func.func @shared would run all
acc.routine @routine func(@shared) gang
func.func @shared(%a: memref<4xindex>, %n: index) attributes {acc.routine_info = #acc.routine_info<[@routine]>} {
  %c1 = arith.constant 1 : index
  acc.loop gang control(%i : index) = (%c1 : index) to (%n : index) step (%c1 : index) {
    memref.store %i, %a[%i] : memref<4xindex>
    acc.yield
  } attributes {independent = [#acc.device_type<none>]}
  return
}
