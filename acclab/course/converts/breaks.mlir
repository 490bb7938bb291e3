func.func @main() {
  %x = fir.alloca i32 {bindc_name = "x"}
  %log = fir.alloca i64 {bindc_name = "log"}
  %answer = arith.constant 42 : i32
  fir.store %answer to %x : !fir.ref<i32>
  %number = fir.convert %log : (!fir.ref<i64>) -> i64
  fir.store %number to %log : !fir.ref<i64>
  acc.serial {
    %bits = fir.convert %x : (!fir.ref<i32>) -> i64
    %pointer = fir.convert %bits : (i64) -> !fir.ptr<i32>
    fir.store %answer to %pointer : !fir.ptr<i32>
    acc.yield
  }
  return
}
