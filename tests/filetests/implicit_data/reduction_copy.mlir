// RUN: acclab opt %s --acc-implicit-data | filecheck %s
// RUN: acclab opt %s --acc-implicit-data=enable-implicit-reduction-copy=false | filecheck %s --check-prefix=OFF

acc.reduction.recipe @largest : memref<f32> reduction_operator <max> init {
^bb0(%variable: memref<f32>):
  acc.yield %variable : memref<f32>
} combiner {
^bb0(%into: memref<f32>, %from: memref<f32>):
  acc.yield %into : memref<f32>
}

// With the option off, a scalar that receives a reduction is treated like any other scalar.
// CHECK-LABEL: func.func @in_serial
// CHECK: acc.copyin {{.*}}acc_reduction>
// CHECK: acc.copyout
// OFF-LABEL: func.func @in_serial
// OFF: acc.firstprivate
// OFF-NOT: acc.copyout
func.func @in_serial(%peak: memref<f32>) {
  acc.serial {
    %own = acc.reduction varPtr(%peak : memref<f32>) recipe(@largest) -> memref<f32>
    acc.yield
  }
  return
}

// CHECK-LABEL: func.func @in_kernels
// CHECK: acc.copyin {{.*}}acc_reduction>
// OFF-LABEL: func.func @in_kernels
// OFF: acc.copyin {{.*}}acc_copy>
func.func @in_kernels(%peak: memref<f32>) {
  acc.kernels {
    %own = acc.reduction varPtr(%peak : memref<f32>) recipe(@largest) -> memref<f32>
    acc.terminator
  }
  return
}
