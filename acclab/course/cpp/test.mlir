// RUN: fir-opt %s --pass-pipeline='builtin.module(bring-in)' | FileCheck %s

// CHECK-LABEL: func.func @address
// CHECK: fir.convert
func.func @address(%x: !fir.ref<i64>, %y: !fir.ref<i64>) {
  %address = fir.convert %x : (!fir.ref<i64>) -> i64
  %old = fir.load %x : !fir.ref<i64>
  acc.serial {
    %sum = arith.addi %address, %old : i64
    fir.store %sum to %y : !fir.ref<i64>
    acc.yield
  }
  return
}
