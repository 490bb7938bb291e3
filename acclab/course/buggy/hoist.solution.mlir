func.func @steps(%a: !fir.ref<!fir.array<3xi32>>, %step: !fir.ref<i32>, %c1: index, %c2: index) {
  %a2 = fir.coordinate_of %a, %c1 : (!fir.ref<!fir.array<3xi32>>, index) -> !fir.ref<i32>
  %x = fir.convert %a2 : (!fir.ref<i32>) -> !fir.ref<!fir.array<?xi32>>
  fir.do_loop %i = %c1 to %c2 step %c1 {
    acc.serial {
      %n = fir.load %step : !fir.ref<i32>
      %twice = arith.addi %n, %n : i32
      fir.call @add_to_next(%x, %twice) : (!fir.ref<!fir.array<?xi32>>, i32) -> ()
      acc.yield
    }
  }
  return
}
func.func private @add_to_next(!fir.ref<!fir.array<?xi32>>, i32)
