// RUN: acclab opt %s --cse | filecheck %s

// CHECK-LABEL: func.func @commutative
// CHECK: return %0, %0 :
func.func @commutative(%a: i32, %b: i32) -> (i32, i32) {
  %x = arith.addi %a, %b : i32
  %y = arith.addi %b, %a : i32
  return %x, %y : i32, i32
}

// CHECK-LABEL: func.func @not_commutative
// CHECK: return %0, %1 :
func.func @not_commutative(%a: i32, %b: i32) -> (i32, i32) {
  %x = arith.subi %a, %b : i32
  %y = arith.subi %b, %a : i32
  return %x, %y : i32, i32
}

// CHECK-LABEL: func.func @other_flags
// CHECK: return %0, %1 :
func.func @other_flags(%a: i32, %b: i32) -> (i32, i32) {
  %x = arith.addi %a, %b : i32
  %y = arith.addi %a, %b overflow<nsw> : i32
  return %x, %y : i32, i32
}

// A division may trap, but then the first one has done so already.
// CHECK-LABEL: func.func @divisions
// CHECK: return %0, %0 :
func.func @divisions(%a: i32, %b: i32) -> (i32, i32) {
  %x = arith.divsi %a, %b : i32
  %y = arith.divsi %a, %b : i32
  return %x, %y : i32, i32
}

// CHECK-LABEL: func.func @calls
// CHECK: return %0, %1 :
func.func @calls() -> (i32, i32) {
  %x = fir.call @g() : () -> i32
  %y = fir.call @g() : () -> i32
  return %x, %y : i32, i32
}

// CHECK-LABEL: func.func @whole_regions
// CHECK: return %0, %0, %1 :
func.func @whole_regions(%c: i1, %a: i32) -> (i32, i32, i32) {
  %x = fir.if %c -> i32 {
    %t = arith.addi %a, %a : i32
    fir.result %t : i32
  } else {
    fir.result %a : i32
  }
  %y = fir.if %c -> i32 {
    %t = arith.addi %a, %a : i32
    fir.result %t : i32
  } else {
    fir.result %a : i32
  }
  %z = fir.if %c -> i32 {
    %t = arith.muli %a, %a : i32
    fir.result %t : i32
  } else {
    fir.result %a : i32
  }
  return %x, %y, %z : i32, i32, i32
}

// CHECK-LABEL: func.func @dead_ops_go_and_a_declare_stays
// CHECK-NEXT: fir.declare
// CHECK-NEXT: return
func.func @dead_ops_go_and_a_declare_stays(%p: !fir.ref<i32>) {
  %x = fir.load %p : !fir.ref<i32>
  %m = fir.alloca i32
  %d = fir.declare %p {uniq_name = "d"} : (!fir.ref<i32>) -> !fir.ref<i32>
  return
}
