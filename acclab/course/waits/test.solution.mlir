func.func @answer() -> i32 {
  %c0 = arith.constant 0 : i32
  %c7 = arith.constant 7 : i32
  %c42 = arith.constant 42 : i32
  %host = fir.alloca i32
  fir.store %c0 to %host : !fir.ref<i32>
  %c1 = arith.constant 1 : i32
  acc.set device_num(%c1 : i32)
  %copy = acc.copyin varPtr(%host : !fir.ref<i32>) async(%c7 : i32) -> !fir.ref<i32>
  acc.serial dataOperands(%copy : !fir.ref<i32>) async(%c7 : i32) {
    fir.store %c42 to %copy : !fir.ref<i32>
    acc.yield
  }
  acc.copyout accPtr(%copy : !fir.ref<i32>) async(%c7 : i32) to varPtr(%host : !fir.ref<i32>)
  acc.wait(%c7 : i32) wait_devnum(%c1 : i32)
  %result = fir.load %host : !fir.ref<i32>
  return %result : i32
}
