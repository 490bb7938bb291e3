// RUN: acclab opt %s --flang-licm | filecheck %s
// CHECK-LABEL: func.func @shift
// CHECK: fir.load
// CHECK-NEXT: fir.do_loop
// CHECK: fir.do_loop
// CHECK-NEXT: fir.load
func.func @shift(%by: !fir.ref<i32> {fir.optional}) {
  %out = fir.alloca i32
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  fir.do_loop %i = %c1 to %c1 step %c1 {
    %once = fir.load %by : !fir.ref<i32>
    fir.store %once to %out : !fir.ref<i32>
  }
  fir.do_loop %i = %c1 to %c0 step %c1 {
    %never = fir.load %by : !fir.ref<i32>
    fir.store %never to %out : !fir.ref<i32>
  }
  return
}
