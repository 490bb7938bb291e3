// A gang, a worker and a vector loop set each element of a 3 x 4 x 6 array to %x.
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %c6 = arith.constant 6 : index
  %two = arith.constant 2 : i32
  %four = arith.constant 4 : i32
  %x = func.call @measure() : () -> i32
  %a = memref.alloca() : memref<3x4x6xi32>
  %dev = acc.create varPtr(%a : memref<3x4x6xi32>) -> memref<3x4x6xi32> {dataClause = #acc<data_clause acc_copyout>, name = "a"}
  acc.parallel dataOperands(%dev : memref<3x4x6xi32>) num_gangs({%two : i32}) num_workers(%two : i32) vector_length(%four : i32) {
    acc.loop gang control(%i : index) = (%c0 : index) to (%c3 : index) step (%c1 : index) {
      acc.loop worker control(%j : index) = (%c0 : index) to (%c4 : index) step (%c1 : index) {
        acc.loop vector control(%k : index) = (%c0 : index) to (%c6 : index) step (%c1 : index) {
          memref.store %x, %dev[%i, %j, %k] : memref<3x4x6xi32>
          acc.yield
        } attributes {independent = [#acc.device_type<none>]}
        acc.yield
      } attributes {independent = [#acc.device_type<none>]}
      acc.yield
    } attributes {independent = [#acc.device_type<none>]}
    acc.yield
  }
  acc.copyout accPtr(%dev : memref<3x4x6xi32>) to varPtr(%a : memref<3x4x6xi32>) {name = "a"}
  return
}
func.func @measure() -> i32 {
  %reading = arith.constant 7 : i32
  return %reading : i32
}
