// RUN: fir-opt %s --pass-pipeline='builtin.module(bring-in)' | FileCheck %s

// CHECK-LABEL: func.func @load
// CHECK: %[[OLD:.*]] = fir.load
// CHECK: acc.serial
// CHECK-NEXT: fir.store %[[OLD]]
func.func @load(%x: !fir.ref<i32>, %y: !fir.ref<i32>) {
  %old = fir.load %x : !fir.ref<i32>
  acc.serial {
    fir.store %old to %y : !fir.ref<i32>
    acc.yield
  }
  return
}

// The body of acc.data runs on the host.
// CHECK-LABEL: func.func @host_region
// CHECK: %[[ONE:.*]] = arith.constant 1
// CHECK: acc.data
// CHECK-NEXT: fir.store %[[ONE]]
func.func @host_region(%x: !fir.ref<i32>) {
  %one = arith.constant 1 : i32
  acc.data {
    fir.store %one to %x : !fir.ref<i32>
    acc.terminator
  } attributes {defaultAttr = #acc<defaultvalue none>}
  return
}
