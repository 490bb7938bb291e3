// RUN: acclab opt %s --outline-offload-regions | filecheck %s

// Each exit of a body returns, and a name that is taken is avoided.
// CHECK: call @f_kernel2(%arg0)
// CHECK-LABEL: func.func @f_kernel2(
// CHECK-NEXT: cf.cond_br
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: return
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: return
func.func private @f_kernel1()
func.func @f(%c: i1) {
  acc.serial {
    cf.cond_br %c, ^a, ^b
  ^a:
    acc.yield
  ^b:
    acc.yield
  }
  return
}
