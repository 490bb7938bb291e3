// A plain loop inside a loop that OpenMP shares out among threads.
module {
  func.func @omp_nest(%table: !fir.ref<!fir.array<8x8xf32>>, %gain: f32) {
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    %shape = fir.shape %c8, %c8 : (index, index) -> !fir.shape<2>
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%j) : index = (%c1) to (%c8) inclusive step (%c1) {
          fir.do_loop %i = %c1 to %c8 step %c1 {
            %square = arith.mulf %gain, %gain : f32
            %cell = fir.array_coor %table(%shape) %i, %j : (!fir.ref<!fir.array<8x8xf32>>, !fir.shape<2>, index, index) -> !fir.ref<f32>
            fir.store %square to %cell : !fir.ref<f32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    return
  }
}
