// RUN: acclab opt %s --loop-invariant-code-motion | filecheck %s

// An op that stands above the definition of its operand is tried again once that has left.
// CHECK-LABEL: func.func @use_above_definition
// CHECK-NEXT: arith.mulf
// CHECK-NEXT: arith.addf
// CHECK-NEXT: arith.negf
// CHECK-NEXT: fir.do_loop
func.func @use_above_definition(%n: index, %v: f32) {
  fir.do_loop %j = %n to %n step %n {
    acc.loop control(%i : index) = (%n : index) to (%n : index) step (%n : index) {
      cf.br ^define
    ^use:
      %minus = arith.negf %square : f32
      acc.yield
    ^define:
      %square = arith.mulf %v, %v : f32
      %double = arith.addf %v, %v : f32
      cf.br ^use
    } attributes {independent = [#acc.device_type<none>]}
  }
  return
}
