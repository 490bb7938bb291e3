func.func @ninefold(%x: !fir.ref<f32>, %y: !fir.ref<f32>) {
  %two = arith.constant 2.0 : f32
  fir.store %two to %x : !fir.ref<f32>
  acc.kernels {
    %three = arith.constant 3.0 : f32
    %nine = arith.mulf %three, %three : f32
    %old = fir.load %x : !fir.ref<f32>
    %new = arith.mulf %old, %nine : f32
    fir.store %new to %y : !fir.ref<f32>
    acc.terminator
  }
  return
}
