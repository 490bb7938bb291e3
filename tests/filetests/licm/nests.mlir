// RUN: acclab opt %s --flang-licm | filecheck %s
// RUN: acclab opt %s --loop-invariant-code-motion | filecheck %s
// RUN: acclab opt %s --flang-licm --remarks | filecheck %s --check-prefix=WHY

// CHECK-LABEL: func.func @an_op_climbs_as_far_as_it_is_invariant
// CHECK-NEXT: arith.negf
// CHECK-NEXT: arith.mulf
// CHECK-NEXT: fir.do_loop
// CHECK-NEXT: arith.addi
// CHECK-NEXT: fir.do_loop
// CHECK-NEXT: fir.store
// WHY: %square = arith.mulf moved out of fir.do_loop: it is pure
// WHY: %minus = arith.negf moved out of fir.do_loop
// WHY: %square = arith.mulf moved out of fir.do_loop
func.func @an_op_climbs_as_far_as_it_is_invariant(%n: index, %v: f32, %x: !fir.ref<f32>) {
  fir.do_loop %i = %n to %n step %n {
    %minus = arith.negf %v : f32
    fir.do_loop %j = %n to %n step %n {
      %half = arith.addi %i, %n : index
      %square = arith.mulf %minus, %minus : f32
      fir.store %square to %x : !fir.ref<f32>
    }
  }
  return
}

// CHECK-LABEL: func.func @an_op_in_a_branch_is_no_candidate
// CHECK: fir.if
// CHECK-NEXT: arith.mulf
// WHY: %guarded = arith.mulf stays in fir.do_loop: it is inside fir.if, which moves whole or not at all
func.func @an_op_in_a_branch_is_no_candidate(%n: index, %c: i1, %v: f32, %x: !fir.ref<f32>) {
  fir.do_loop %i = %n to %n step %n {
    fir.if %c {
      %guarded = arith.mulf %v, %v : f32
      fir.store %guarded to %x : !fir.ref<f32>
    }
  }
  return
}
