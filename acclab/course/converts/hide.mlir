func.func @hide(%x: i32, %out: !fir.ref<f64>) {
  %cast = fir.convert %x : (i32) -> f32
  acc.serial {
    %number = fir.convert %cast : (f32) -> f64
    fir.store %number to %out : !fir.ref<f64>
    acc.yield
  }
  return
}
