// RUN: acclab opt %s --forward-stores | filecheck %s

// CHECK-LABEL: func.func @forwards
// CHECK-NOT: fir.load
// CHECK: return %arg1
func.func @forwards(%x: !fir.ref<i32>, %value: i32) -> i32 {
  fir.store %value to %x : !fir.ref<i32>
  %got = fir.load %x : !fir.ref<i32>
  return %got : i32
}
