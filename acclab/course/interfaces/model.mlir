func.func @products(%rows: i32, %columns: i32, %out: !fir.ref<i32>) {
  %c4 = arith.constant 4 : i32
  %c8 = arith.constant 8 : i32
  %tile = arith.muli %c4, %c8 : i32
  %area = arith.muli %rows, %columns : i32
  acc.serial {
    %sum = arith.addi %tile, %area : i32
    fir.store %sum to %out : !fir.ref<i32>
    acc.yield
  }
  return
}
