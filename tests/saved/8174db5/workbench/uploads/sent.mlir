func.func @sent(%x: !fir.ref<i32>) {
  %one = arith.constant 1 : i32
  acc.serial {
    fir.store %one to %x : !fir.ref<i32>
    acc.yield
  }
  return
}