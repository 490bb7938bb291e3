// RUN: acclab opt %s --flang-licm | filecheck %s
// RUN: acclab opt %s --flang-licm --without acc-loop-move | filecheck %s --check-prefix=OFF

// An acc.loop takes ops from a loop inside it, but lets none go.
// CHECK: acc.loop
// CHECK-NEXT: arith.mulf
// CHECK-NEXT: fir.do_loop
// OFF: arith.mulf
// OFF-NEXT: acc.loop
func.func @nest(%n: index, %v: f32, %x: !fir.ref<f32>) {
  acc.loop control(%i : index) = (%n : index) to (%n : index) step (%n : index) {
    fir.do_loop %j = %n to %n step %n {
      %square = arith.mulf %v, %v : f32
      fir.store %square to %x : !fir.ref<f32>
    }
    acc.yield
  } attributes {independent = [#acc.device_type<none>]}
  return
}
