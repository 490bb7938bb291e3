// RUN: acclab opt %s --flang-licm | filecheck %s
// CHECK-LABEL: func.func @scale
// CHECK: arith.muli
// CHECK-NEXT: fir.do_loop
func.func @scale(%out: !fir.ref<i32>, %a: i32, %wanted: i1, %n: index) {
  %c1 = arith.constant 1 : index
  fir.do_loop %i = %c1 to %n step %c1 {
    fir.if %wanted {
      %square = arith.muli %a, %a : i32
      fir.store %square to %out : !fir.ref<i32>
    }
  }
  return
}
