// RUN: acclab opt %s --cse | filecheck %s

// CHECK-LABEL: func.func @inwards
// CHECK-NEXT: %0 = arith.muli
// CHECK-NEXT: acc.parallel
// CHECK-NEXT: fir.call @keep(%0)
func.func @inwards(%a: i32) -> i32 {
  %x = arith.muli %a, %a : i32
  acc.parallel {
    %y = arith.muli %a, %a : i32
    fir.call @keep(%y) : (i32) -> ()
    acc.yield
  }
  return %x : i32
}

// CHECK-LABEL: func.func @neither_sideways_nor_outwards
// CHECK-COUNT-3: arith.muli
func.func @neither_sideways_nor_outwards(%a: i32) -> i32 {
  acc.parallel {
    %x = arith.muli %a, %a : i32
    fir.call @keep(%x) : (i32) -> ()
    acc.yield
  }
  acc.parallel {
    %y = arith.muli %a, %a : i32
    fir.call @keep(%y) : (i32) -> ()
    acc.yield
  }
  %z = arith.muli %a, %a : i32
  return %z : i32
}

// CHECK-LABEL: func.func @not_from_a_block_that_may_be_skipped
// CHECK-COUNT-2: arith.muli
func.func @not_from_a_block_that_may_be_skipped(%c: i1, %a: i32) -> i32 {
  cf.cond_br %c, ^maybe, ^always
^maybe:
  %x = arith.muli %a, %a : i32
  fir.call @keep(%x) : (i32) -> ()
  cf.br ^always
^always:
  %y = arith.muli %a, %a : i32
  return %y : i32
}
