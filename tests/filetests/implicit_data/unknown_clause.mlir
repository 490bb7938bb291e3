// RUN: acclab opt %s --acc-implicit-data --remarks | filecheck %s

// The clause may name %x, so mapping %x again could be wrong.
// CHECK: acc.serial gets no implicit clauses: acclab does not know what %a = acc.copyin
// CHECK-NOT: implicit = true
!array = !fir.ref<!fir.array<3xf32>>
func.func @f(%x: !array) {
  %a = acc.copyin varPtr(%x : !array) fresh(1) -> !array
  acc.serial dataOperands(%a : !array) {
    fir.call @use(%a, %x) : (!array, !array) -> ()
    acc.yield
  }
  return
}
