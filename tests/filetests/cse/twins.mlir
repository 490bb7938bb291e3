// RUN: acclab opt %s --split-input-file --cse --remarks | filecheck %s

// CHECK: remark: [Passed] cse: %b = arith.constant replaced by %a
// CHECK-LABEL: func.func @twins
// CHECK: %[[ONE:.*]] = arith.constant 1 : i32
// CHECK-NEXT: return %[[ONE]], %[[ONE]]
func.func @twins() -> (i32, i32) {
  %a = arith.constant 1 : i32
  %b = arith.constant 1 : i32
  return %a, %b : i32, i32
}
