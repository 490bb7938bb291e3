func.func @finish(%device: ui16) {
  %two = arith.constant 2 : i32
  %five = arith.constant 5 : i32
  acc.wait(%two, %five : i32, i32) async wait_devnum(%device : ui16)
  return
}
