// RUN: acclab opt %s --acc-implicit-data | filecheck %s

// An array whose type does not give its size gets bounds from its shape.
// CHECK: %[[ROWS:.*]] = acc.bounds {{.*}}extent(%arg2 : index) {{.*}}startIdx(%arg1 : index)
// CHECK: %[[COLUMNS:.*]] = acc.bounds {{.*}}extent(%arg3 : index) {{.*}}startIdx(%arg1 : index)
// CHECK: acc.copyin {{.*}}bounds(%[[ROWS]], %[[COLUMNS]])
// CHECK: acc.copyout {{.*}}bounds(%[[ROWS]], %[[COLUMNS]])
!array = !fir.ref<!fir.array<?x?xf32>>
func.func @f(%arg0: !array, %arg1: index, %arg2: index, %arg3: index) {
  %s = fir.shape_shift %arg1, %arg2, %arg1, %arg3 : (index, index, index, index) -> !fir.shapeshift<2>
  %a = fir.declare %arg0(%s) {uniq_name = "_QFfEa"} : (!array, !fir.shapeshift<2>) -> !array
  acc.parallel {
    fir.call @use(%a) : (!array) -> ()
    acc.yield
  }
  return
}
