// RUN: acclab opt %s --acc-implicit-declare | filecheck %s
fir.global @weights constant : !fir.array<4xf32>
// CHECK-LABEL: func.func @weigh
// CHECK: %[[WEIGHTS:.*]] = fir.address_of(@weights)
// CHECK-NEXT: acc.serial
// CHECK-NEXT: fir.call @use(%[[WEIGHTS]])
func.func @weigh() {
  acc.serial {
    %device = fir.address_of(@weights) : !fir.ref<!fir.array<4xf32>>
    fir.call @use(%device) : (!fir.ref<!fir.array<4xf32>>) -> ()
    acc.yield
  }
  return
}
func.func private @use(!fir.ref<!fir.array<4xf32>>)
