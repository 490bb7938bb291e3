gpu.func @main_kernel(%a: memref<10xi32>) kernel {
  %thread = gpu.thread_id x
  %threads = gpu.block_dim x
  %c0 = arith.constant 0 : index
  %c7 = arith.constant 7 : index
  %c8 = arith.constant 8 : index
  %c9 = arith.constant 9 : index
  %five = arith.constant 5 : i32
  %is_first = arith.cmpi eq, %thread, %c0 : index
  scf.if %is_first {
    %was = memref.load %a[%c8] : memref<10xi32>
    %raised = arith.addi %was, %five : i32
    memref.store %raised, %a[%c8] : memref<10xi32>
  }
  gpu.barrier
  scf.for %i = %thread to %c8 step %threads {
    %factor = memref.load %a[%c8] : memref<10xi32>
    %old = memref.load %a[%i] : memref<10xi32>
    %new = arith.muli %old, %factor : i32
    memref.store %new, %a[%i] : memref<10xi32>
  }
  gpu.barrier
  scf.if %is_first {
    %first = memref.load %a[%c0] : memref<10xi32>
    %last = memref.load %a[%c7] : memref<10xi32>
    %ends = arith.addi %first, %last : i32
    %tail = memref.load %a[%c9] : memref<10xi32>
    %sum = arith.addi %tail, %ends : i32
    memref.store %sum, %a[%c9] : memref<10xi32>
  }
  gpu.return
}
