// RUN: acclab opt %s --acc-implicit-data | filecheck %s

// One recipe serves all scalars of a type, and the region uses the clauses.
// CHECK: acc.firstprivate.recipe @firstprivatization_ref_f32
// CHECK-NOT: acc.firstprivate.recipe
// CHECK: %[[X:.*]] = acc.firstprivate varPtr(%arg0
// CHECK-NEXT: %[[Y:.*]] = acc.firstprivate varPtr(%arg1
// CHECK-NEXT: acc.parallel firstprivate(%[[X]], %[[Y]]
// CHECK-NEXT: fir.call @use(%[[X]], %[[Y]])
func.func @f(%x: !fir.ref<f32>, %y: !fir.ref<f32>) {
  acc.parallel {
    fir.call @use(%x, %y) : (!fir.ref<f32>, !fir.ref<f32>) -> ()
    acc.yield
  }
  return
}
