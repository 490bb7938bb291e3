func.func @every_second(%array: !fir.ref<!fir.array<8xf32>>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c8 = arith.constant 8 : index
  %shape = fir.shape %c8 : (index) -> !fir.shape<1>
  %slice = fir.slice %c1, %c8, %c2 : (index, index, index) -> !fir.slice<1>
  acc.serial {
    %box = fir.embox %array(%shape) [%slice]
      : (!fir.ref<!fir.array<8xf32>>, !fir.shape<1>, !fir.slice<1>) -> !fir.box<!fir.array<4xf32>>
    acc.yield
  }
  return
}
