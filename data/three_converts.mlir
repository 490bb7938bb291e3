module {
  func.func private @record(i64, i64, !fir.ref<i8>)

  func.func @three_converts(%x: !fir.ref<f32>, %n: i32, %y: !fir.ref<f32>) {
    %address = fir.convert %x : (!fir.ref<f32>) -> i64
    %wide = fir.convert %n : (i32) -> i64
    %byte = fir.convert %y : (!fir.ref<f32>) -> !fir.ref<i8>
    acc.serial {
      fir.call @record(%address, %wide, %byte) : (i64, i64, !fir.ref<i8>) -> ()
      acc.yield
    }
    return
  }
}
