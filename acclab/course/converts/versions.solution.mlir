func.func @clear_third(%bytes: !fir.ref<!fir.array<32xi8>>) {
  %zero = arith.constant 0 : i32
  %c3 = arith.constant 3 : index
  %c8 = arith.constant 8 : index
  %shape = fir.shape %c8 : (index) -> !fir.shape<1>
  %words = fir.convert %bytes : (!fir.ref<!fir.array<32xi8>>) -> !fir.ref<!fir.array<8xi32>>
  %third = fir.array_coor %words(%shape) %c3
    : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
  acc.serial {
    fir.store %zero to %third : !fir.ref<i32>
    acc.yield
  }
  return
}
