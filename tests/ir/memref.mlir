module {
  memref.global "private" constant @weights : memref<2xf32> = dense<[5.000000e-01, 2.000000e+00]>
  memref.global @scratch : memref<8xi8> = uninitialized {alignment = 16 : i64}
  func.func @views(%arg0: index) {
    %alloc = memref.alloc(%arg0) {alignment = 64 : i64} : memref<?x4xf32>
    %alloca = memref.alloca() : memref<f32>
    %0 = memref.load %alloc[%arg0, %arg0] {nontemporal = true} : memref<?x4xf32>
    memref.store %0, %alloca[] : memref<f32>
    %dim = memref.dim %alloc, %arg0 : memref<?x4xf32>
    %cast = memref.cast %alloc : memref<?x4xf32> to memref<?x?xf32>
    memref.copy %alloc, %cast : memref<?x4xf32> to memref<?x?xf32>
    %memspacecast = memref.memory_space_cast %alloca : memref<f32> to memref<f32, 1>
    %1 = memref.get_global @scratch : memref<8xi8>
    %view = memref.view %1[%arg0][%dim] : memref<8xi8> to memref<?xf32>
    %subview = memref.subview %alloc[%arg0, 0] [2, 4] [1, 1] : memref<?x4xf32> to memref<2x4xf32, strided<[4, 1], offset: ?>>
    %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [0], sizes: [%arg0], strides: [1] : memref<?x4xf32> to memref<?xf32>
    memref.dealloc %alloc : memref<?x4xf32>
    return
  }
}
