func.func @hide(%x: !fir.ref<i32>, %out: !fir.ref<f64>) {
  %cast = fir.convert %x : (!fir.ref<i32>) -> i64
  acc.serial {
    %number = fir.convert %cast : (i64) -> f64
    fir.store %number to %out : !fir.ref<f64>
    acc.yield
  }
  return
}
