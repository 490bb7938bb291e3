// RUN: acclab opt %s --loop-invariant-code-motion | filecheck %s
// RUN: acclab opt %s --flang-licm | filecheck %s
// RUN: acclab opt %s --loop-invariant-code-motion --llvm 22 | filecheck %s --check-prefix=OLD

// CHECK-LABEL: func.func @what_may_divide_by_zero_stays
// CHECK: arith.remsi %{{.*}}, %c3
// CHECK-NEXT: math.ipowi %{{.*}}, %c3
// CHECK-NEXT: scf.for
// CHECK-NEXT: arith.remsi
// CHECK-NEXT: arith.remui
// CHECK-NEXT: arith.floordivsi
// CHECK-NEXT: math.ipowi
// OLD: arith.floordivsi
// OLD-COUNT-2: math.ipowi
// OLD-NEXT: scf.for
func.func @what_may_divide_by_zero_stays(%n: index, %a: i32, %b: i32) {
  %three = arith.constant 3 : i32
  scf.for %i = %n to %n step %n {
    %0 = arith.remsi %a, %b : i32
    %1 = arith.remsi %a, %three : i32
    %2 = arith.remui %a, %b : i32
    %3 = arith.floordivsi %a, %b : i32
    %4 = math.ipowi %a, %b : i32
    %5 = math.ipowi %a, %three : i32
  }
  return
}
