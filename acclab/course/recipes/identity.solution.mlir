acc.reduction.recipe @largest : !fir.ref<i8> reduction_operator <max> init {
^bb0(%original: !fir.ref<i8>):
  %start = arith.constant -128 : i8
  %copy = fir.alloca i8
  fir.store %start to %copy : !fir.ref<i8>
  acc.yield %copy : !fir.ref<i8>
} combiner {
^bb0(%original: !fir.ref<i8>, %copy: !fir.ref<i8>):
  %x = fir.load %original : !fir.ref<i8>
  %y = fir.load %copy : !fir.ref<i8>
  %larger = arith.maxsi %x, %y : i8
  fir.store %larger to %original : !fir.ref<i8>
  acc.yield %original : !fir.ref<i8>
}
func.func @larger(%a: i8, %b: i8) -> i8 {
  %best = fir.alloca i8
  fir.store %a to %best : !fir.ref<i8>
  %mine = acc.reduction varPtr(%best : !fir.ref<i8>) recipe(@largest) -> !fir.ref<i8>
  acc.parallel reduction(%mine : !fir.ref<i8>) {
    %old = fir.load %mine : !fir.ref<i8>
    %new = arith.maxsi %old, %b : i8
    fir.store %new to %mine : !fir.ref<i8>
    acc.yield
  }
  %result = fir.load %best : !fir.ref<i8>
  return %result : i8
}
