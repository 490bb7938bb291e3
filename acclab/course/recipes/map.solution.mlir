func.func @twice(%given: i32) -> i32 {
  %n = fir.alloca i32
  %out = fir.alloca i32
  fir.store %given to %n : !fir.ref<i32>
  %map = acc.firstprivate_map varPtr(%n : !fir.ref<i32>) -> !fir.ref<i32>
  %room = acc.create varPtr(%out : !fir.ref<i32>) -> !fir.ref<i32>
  acc.serial dataOperands(%room : !fir.ref<i32>) {
    %old = fir.load %map : !fir.ref<i32>
    %sum = arith.addi %old, %old : i32
    %copy = fir.alloca i32
    fir.store %sum to %copy : !fir.ref<i32>
    %new = fir.load %copy : !fir.ref<i32>
    fir.store %new to %room : !fir.ref<i32>
    acc.yield
  }
  acc.copyout accPtr(%room : !fir.ref<i32>) to varPtr(%out : !fir.ref<i32>)
  %result = fir.load %out : !fir.ref<i32>
  return %result : i32
}
