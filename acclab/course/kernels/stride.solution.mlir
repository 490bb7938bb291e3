gpu.func @main_kernel(%a: memref<50xi32>) kernel {
  %block = gpu.block_id x
  %thread = gpu.thread_id x
  %blocks = gpu.grid_dim x
  %threads = gpu.block_dim x
  %c5 = arith.constant 5 : index
  %c10 = arith.constant 10 : index
  %two = arith.constant 2 : i32
  scf.for %g = %block to %c5 step %blocks {
    %row = arith.muli %g, %c10 : index
    scf.for %v = %thread to %c10 step %threads {
      %i = arith.addi %row, %v : index
      %old = memref.load %a[%i] : memref<50xi32>
      %new = arith.muli %old, %two : i32
      memref.store %new, %a[%i] : memref<50xi32>
    }
  }
  gpu.return
}
