func.func @total(%s: !fir.ref<i32>, %n: i32) {
  %c1 = arith.constant 1 : i32
  %there = acc.copyin varPtr(%s : !fir.ref<i32>) -> !fir.ref<i32>
  acc.parallel dataOperands(%there : !fir.ref<i32>) {
    acc.loop gang control(%i : i32) = (%c1 : i32) to (%n : i32) step (%c1 : i32) {
      %copy = acc.reduction_init %there <add> : !fir.ref<i32> {
        %zero = arith.constant 0 : i32
        %memory = fir.alloca i32
        fir.store %zero to %memory : !fir.ref<i32>
        acc.yield %memory : !fir.ref<i32>
      }
      %old = fir.load %copy : !fir.ref<i32>
      %new = arith.addi %old, %i : i32
      fir.store %new to %copy : !fir.ref<i32>
      acc.reduction_combine_region %copy into %there : !fir.ref<i32> {
        %part = fir.load %copy : !fir.ref<i32>
        %whole = fir.load %there : !fir.ref<i32>
        %both = arith.addi %whole, %part : i32
        fir.store %both to %there : !fir.ref<i32>
      }
      acc.yield
    } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
    acc.yield
  }
  acc.copyout accPtr(%there : !fir.ref<i32>) to varPtr(%s : !fir.ref<i32>)
  return
}
