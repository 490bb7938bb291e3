func.func @fill(%a: !fir.ref<!fir.array<8xi64>>, %x: !fir.ref<i64>) {
  %eight = arith.constant 8 : index
  %shape = fir.shape %eight : (index) -> !fir.shape<1>
  %address = fir.convert %x : (!fir.ref<i64>) -> i64
  %old = fir.load %x : !fir.ref<i64>
  %twice = arith.addi %old, %old : i64
  acc.serial {
    %last = fir.array_coor %a(%shape) %eight : (!fir.ref<!fir.array<8xi64>>, !fir.shape<1>, index) -> !fir.ref<i64>
    %sum = arith.addi %address, %twice : i64
    %total = arith.addi %sum, %old : i64
    fir.store %total to %last : !fir.ref<i64>
    acc.yield
  }
  fir.store %address to %x : !fir.ref<i64>
  return
}
