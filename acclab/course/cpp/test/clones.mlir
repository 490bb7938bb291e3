// RUN: fir-opt %s --pass-pipeline='builtin.module(bring-in)' | FileCheck %s

// A shape comes in, and then the constant that it uses. Nothing needs the originals.
// CHECK-LABEL: func.func @chain
// CHECK-NEXT: acc.parallel
// CHECK-NEXT: %[[EIGHT:.*]] = arith.constant 8
// CHECK-NEXT: %[[SHAPE:.*]] = fir.shape %[[EIGHT]]
// CHECK-NEXT: fir.array_coor %arg0(%[[SHAPE]])
func.func @chain(%a: !fir.ref<!fir.array<8xi32>>, %i: index, %value: i32) {
  %eight = arith.constant 8 : index
  %shape = fir.shape %eight : (index) -> !fir.shape<1>
  acc.parallel {
    %at = fir.array_coor %a(%shape) %i : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
    fir.store %value to %at : !fir.ref<i32>
    acc.yield
  }
  return
}

// The construct's own operand is a use on the host, and keeps the original.
// CHECK-LABEL: func.func @clause
// CHECK: %[[HOST:.*]] = arith.constant 4
// CHECK: acc.kernels num_gangs({%[[HOST]] : i32})
// CHECK: %[[DEVICE:.*]] = arith.constant 4
// CHECK: fir.store %[[DEVICE]]
func.func @clause(%x: !fir.ref<i32>) {
  %four = arith.constant 4 : i32
  acc.kernels num_gangs({%four : i32}) {
    fir.store %four to %x : !fir.ref<i32>
    acc.terminator
  }
  return
}
