module {
  func.func @mapping(%arg0: memref<4xf32>, %arg1: index, %arg2: i64) {
    %0 = acc.bounds extent(%arg1 : index) sourceExtent(%arg1 : index)
    %1 = acc.map_info varPtr(%arg0 : memref<4xf32>) bounds(%0) size(%arg2 : i64) elementSize(4) name("v") descKind(none) mapFlags(to, from) -> memref<4xf32>
    acc.enter_data dataOperands(%1 : memref<4xf32>)
    return
  }
  func.func @reducing(%arg0: memref<f32>, %arg1: memref<f32>) {
    acc.reduction_combine %arg0 into %arg1 <add> : memref<f32>
    acc.reduction_combine %arg0 into %arg1 <maximumf> : memref<f32> {acc.par_dims = #acc<par_dims[sequential]>}
    return
  }
  func.func @materialized(%arg0: memref<f32>) {
    %0 = acc.reduction_init %arg0 <mul> : memref<f32> {
      %alloc = memref.alloc() : memref<f32>
      acc.yield %alloc : memref<f32>
    } {acc.var_name = #acc.var_name<"product">}
    acc.reduction_combine_region %0 into %arg0 : memref<f32> {
      memref.copy %0, %arg0 : memref<f32> to memref<f32>
    }
    return
  }
  func.func @counting(%arg0: i32) {
    fir.do_loop %arg1 = %arg0 to %arg0 step %arg0 : i32 {
      %0 = llvm.mlir.constant(0 : index) : i64
      %1 = llvm.mlir.constant(0 : i64) : i64
    }
    return
  }
}
