fir.global @gain : f32 {
  %start = arith.constant 1.5 : f32
  fir.has_value %start : f32
}
func.func @twice_the_gain(%out: !fir.ref<f32>) {
  %two = arith.constant 2.0 : f32
  %address = fir.address_of(@gain) : !fir.ref<f32>
  acc.kernels {
    %gain = fir.load %address : !fir.ref<f32>
    %product = arith.mulf %gain, %two : f32
    fir.store %product to %out : !fir.ref<f32>
    acc.terminator
  }
  return
}
