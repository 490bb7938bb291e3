// RUN: acclab opt %s --offload-livein-value-canonicalization --remarks | filecheck %s
// RUN: acclab opt %s --offload-livein-value-canonicalization --without convert-remat | filecheck %s --check-prefix=OFF
// RUN: acclab opt %s --offload-livein-value-canonicalization --llvm 22 | filecheck %s --check-prefix=OFF

// CHECK: %v = fir.declare stays a live-in of acc.serial: it leads back to the argument %h
// CHECK: %r = fir.convert stays outside acc.serial: its user %v = fir.declare stayed outside

// A cast of an address comes in, whether that is an argument's or a local's.
// CHECK-LABEL: func.func @casts
// CHECK: acc.serial
// CHECK-NEXT: %[[B:.*]] = fir.convert %0
// CHECK-NEXT: %[[A:.*]] = fir.convert %arg0
// CHECK-NEXT: fir.call @use(%[[A]], %[[B]])
// OFF-LABEL: func.func @casts
// OFF: acc.serial
// OFF-NEXT: fir.call @use
func.func @casts(%p: !fir.ref<f64>) {
  %local = fir.alloca f64
  %a = fir.convert %p : (!fir.ref<f64>) -> i64
  %b = fir.convert %local : (!fir.ref<f64>) -> i64
  acc.serial {
    fir.call @use(%a, %b) : (i64, i64) -> ()
    acc.yield
  }
  return
}

// A convert in the middle of a chain moves nothing.
// CHECK-LABEL: func.func @middle
// CHECK: acc.serial
// CHECK-NEXT: fir.call @use
func.func @middle(%h: !fir.heap<f64>) {
  %r = fir.convert %h : (!fir.heap<f64>) -> !fir.ref<f64>
  %v = fir.declare %r {uniq_name = "v"} : (!fir.ref<f64>) -> !fir.ref<f64>
  acc.serial {
    fir.call @use(%v) : (!fir.ref<f64>) -> ()
    acc.yield
  }
  return
}
