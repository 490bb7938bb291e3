func.func @gap(%a: i32, %b: i32, %host: !fir.ref<i32>, %device: !fir.ref<i32>) {
  %first = arith.subi %b, %a : i32
  fir.store %first to %host : !fir.ref<i32>
  acc.serial {
    %second = arith.subi %a, %b : i32
    fir.store %second to %device : !fir.ref<i32>
    acc.yield
  }
  return
}
