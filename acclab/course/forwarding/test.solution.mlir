// RUN: acclab opt %s --forward-stores | filecheck %s

// CHECK-LABEL: func.func @forwards
// CHECK-NOT: fir.load
// CHECK: return %arg1
func.func @forwards(%x: !fir.ref<i32>, %value: i32) -> i32 {
  fir.store %value to %x : !fir.ref<i32>
  %got = fir.load %x : !fir.ref<i32>
  return %got : i32
}

// CHECK-LABEL: func.func @keeps
// CHECK: acc.kernels
// CHECK: %[[GOT:.*]] = fir.load %arg0
// CHECK: return %[[GOT]]
func.func @keeps(%x: !fir.ref<i32>, %old: i32, %new: i32) -> i32 {
  fir.store %old to %x : !fir.ref<i32>
  acc.kernels {
    fir.store %new to %x : !fir.ref<i32>
    acc.terminator
  }
  %got = fir.load %x : !fir.ref<i32>
  return %got : i32
}
