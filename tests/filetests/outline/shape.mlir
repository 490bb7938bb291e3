// RUN: acclab opt %s --offload-livein-value-canonicalization --outline-offload-regions | filecheck %s
// RUN: not acclab opt %s --outline-offload-regions | filecheck %s --check-prefix=ALONE

// A shape cannot be an argument, so the live-in pass must bring it inside first.
// ALONE: is not outlined: its live-in %shape is a !fir.shape<1>, which cannot be an argument

// CHECK: acc.parallel
// CHECK-NEXT: call @f_kernel1(%arg0)
// CHECK-NEXT: acc.yield
// CHECK-LABEL: func.func @f_kernel1(
// CHECK-NEXT: arith.constant
// CHECK-NEXT: fir.shape
// CHECK-NEXT: fir.array_coor
// CHECK-NEXT: return
func.func @f(%a: !fir.ref<!fir.array<8xf32>>) {
  %n = arith.constant 8 : index
  %shape = fir.shape %n : (index) -> !fir.shape<1>
  acc.parallel {
    %at = fir.array_coor %a(%shape) %n : (!fir.ref<!fir.array<8xf32>>, !fir.shape<1>, index) -> !fir.ref<f32>
    acc.yield
  }
  return
}
