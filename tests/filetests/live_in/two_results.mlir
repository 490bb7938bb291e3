// RUN: acclab opt %s --offload-livein-value-canonicalization | filecheck %s

// An op moves only if none of its results is used outside.
// CHECK: hlfir.declare
// CHECK-NEXT: acc.serial
// CHECK-NEXT: %[[AT:.*]] = fir.address_of(@g)
// CHECK-NEXT: %[[CLONE:.*]]:2 = hlfir.declare %[[AT]]
// CHECK-NEXT: fir.call @use(%[[CLONE]]#0)
fir.global @g constant : f64
func.func @f() {
  %at = fir.address_of(@g) : !fir.ref<f64>
  %g:2 = hlfir.declare %at {uniq_name = "g"} : (!fir.ref<f64>) -> (!fir.ref<f64>, !fir.ref<f64>)
  acc.serial {
    fir.call @use(%g#0) : (!fir.ref<f64>) -> ()
    acc.yield
  }
  fir.call @use(%g#1) : (!fir.ref<f64>) -> ()
  return
}
