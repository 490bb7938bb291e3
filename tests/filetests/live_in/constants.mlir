// RUN: acclab opt %s --offload-livein-value-canonicalization | filecheck %s

// A value that is used outside too is cloned.
// CHECK-LABEL: func.func @used_outside
// CHECK-NEXT: %[[K:.*]] = arith.constant 7
// CHECK-NEXT: acc.serial
// CHECK-NEXT: %[[CLONE:.*]] = arith.constant 7
// CHECK-NEXT: fir.call @use(%[[CLONE]])
// CHECK: fir.call @use(%[[K]])
func.func @used_outside() {
  %k = arith.constant 7 : i32
  acc.serial {
    fir.call @use(%k) : (i32) -> ()
    acc.yield
  }
  fir.call @use(%k) : (i32) -> ()
  return
}

// An operand of the construct itself is a use outside.
// CHECK-LABEL: func.func @construct_operand
// CHECK-NEXT: %[[K:.*]] = arith.constant 7
// CHECK-NEXT: acc.serial async(%[[K]] : i32)
// CHECK-NEXT: %[[CLONE:.*]] = arith.constant 7
// CHECK-NEXT: fir.call @use(%[[CLONE]])
func.func @construct_operand() {
  %k = arith.constant 7 : i32
  acc.serial async(%k : i32) {
    fir.call @use(%k) : (i32) -> ()
    acc.yield
  }
  return
}

// Moved ops come reversed, below the clones. A later round lands on top.
// CHECK-LABEL: func.func @order
// CHECK: acc.serial
// CHECK-NEXT: arith.constant 4
// CHECK-NEXT: arith.constant 3
// CHECK-NEXT: arith.constant 2
// CHECK-NEXT: arith.constant 1
// CHECK-NEXT: arith.constant 0
// CHECK-NEXT: fir.shape
// CHECK-NEXT: fir.call
func.func @order() {
  %p = arith.constant 0 : index
  %q = arith.constant 1 : index
  %r = arith.constant 2 : index
  %s = arith.constant 3 : index
  %t = arith.constant 4 : index
  %shape = fir.shape %t : (index) -> !fir.shape<1>
  acc.serial {
    fir.call @use(%s, %shape, %p, %r, %q) : (index, !fir.shape<1>, index, index, index) -> ()
    acc.yield
  }
  fir.call @use(%r, %s) : (index, index) -> ()
  return
}
