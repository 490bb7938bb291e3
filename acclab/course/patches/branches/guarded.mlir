func.func @share(%out: !fir.ref<i32>, %a: i32, %b: i32, %bonus: !fir.ref<i32> {fir.optional},
                 %safe: i1, %n: index) {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : i32
  acc.kernels {
    fir.do_loop %i = %c1 to %n step %c1 {
      fir.if %safe {
        %sum = arith.addi %a, %b : i32
        %quarter = arith.divsi %sum, %c4 : i32
        %share = arith.divsi %quarter, %b : i32
        %extra = fir.load %bonus : !fir.ref<i32>
        %total = arith.addi %share, %extra : i32
        fir.store %total to %out : !fir.ref<i32>
      }
    }
    acc.terminator
  }
  return
}
