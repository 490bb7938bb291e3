func.func @shift(%by: !fir.ref<i32> {fir.optional}) {
  %c1 = arith.constant 1 : index
  %down = arith.constant -1 : index
  %c4 = arith.constant 4 : index
  fir.do_loop %i = %c1 to %c4 step %down {
    %value = fir.load %by : !fir.ref<i32>
  }
  return
}
func.func @_QQmain() {
  %none = fir.absent !fir.ref<i32>
  fir.call @shift(%none) : (!fir.ref<i32>) -> ()
  return
}
