func.func @finish(%device: i16) {
  %two = arith.constant 2 : i32
  %five = arith.constant 5 : i32
  acc.wait(%two : i32) wait_devnum(%device : i16)
  return
}
