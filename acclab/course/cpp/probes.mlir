// Ops with a region, and a clause with a recipe. None of them may come in.
acc.private.recipe @own : !fir.ref<i32> init {
^bb0(%original: !fir.ref<i32>):
  %copy = fir.alloca i32
  acc.yield %copy : !fir.ref<i32>
}
func.func @with_more(%x: !fir.ref<i32>, %a: i32, %b: i32, %first: i1, %n: index) {
  %own = acc.private varPtr(%x : !fir.ref<i32>) recipe(@own) -> !fir.ref<i32>
  %chosen = fir.if %first -> (i32) {
    fir.result %a : i32
  } else {
    fir.result %b : i32
  }
  %sum = fir.do_loop %i = %n to %n step %n iter_args(%old = %a) -> (i32) {
    %new = arith.addi %old, %b : i32
    fir.result %new : i32
  }
  acc.serial private(%own : !fir.ref<i32>) {
    %both = arith.addi %chosen, %sum : i32
    fir.store %both to %own : !fir.ref<i32>
    acc.yield
  }
  return
}
