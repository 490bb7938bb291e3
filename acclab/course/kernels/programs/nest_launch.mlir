// nest.mlir as a launch, with its loops divided among the threads. This is not LLVM's output.
func.func @main() {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %x = func.call @measure() : () -> i32
  %a = memref.alloca() : memref<3x4x6xi32>
  %dev = acc.create varPtr(%a : memref<3x4x6xi32>) -> memref<3x4x6xi32> {dataClause = #acc<data_clause acc_copyout>, name = "a"}
  acc.kernel_environment dataOperands(%dev : memref<3x4x6xi32>) {
    gpu.launch blocks(%gang, %by, %bz) in (%gangs = %c2, %gy = %c1, %gz = %c1) threads(%lane, %worker, %tz) in (%lanes = %c4, %workers = %c2, %sz = %c1) {
      %planes = arith.constant 3 : index
      %rows = arith.constant 4 : index
      %columns = arith.constant 6 : index
      scf.for %i = %gang to %planes step %gangs {
        scf.for %j = %worker to %rows step %workers {
          scf.for %k = %lane to %columns step %lanes {
            memref.store %x, %dev[%i, %j, %k] : memref<3x4x6xi32>
          }
        }
      }
      gpu.terminator
    }
  }
  acc.copyout accPtr(%dev : memref<3x4x6xi32>) to varPtr(%a : memref<3x4x6xi32>) {name = "a"}
  return
}
func.func @measure() -> i32 {
  %reading = arith.constant 7 : i32
  return %reading : i32
}
