// Some of these loads only fetch what a store has just put there.
module {
  func.func @main() -> (i32, i32, i32, i32) {
    %one = arith.constant 1 : i32
    %two = arith.constant 2 : i32
    %x = fir.alloca i32 {bindc_name = "x"}
    %y = fir.alloca i32 {bindc_name = "y"}
    %z = fir.address_of(@z) : !fir.ref<i32>
    fir.store %one to %x : !fir.ref<i32>
    %first = fir.load %x : !fir.ref<i32>
    fir.store %two to %x : !fir.ref<i32>
    %second = fir.load %x : !fir.ref<i32>
    %third = fir.load %z : !fir.ref<i32>
    fir.store %third to %y : !fir.ref<i32>
    %fourth = fir.load %x : !fir.ref<i32>
    return %first, %second, %third, %fourth : i32, i32, i32, i32
  }
  fir.global @z : i32 {
    %nine = arith.constant 9 : i32
    fir.has_value %nine : i32
  }
}
