// RUN: not acclab opt %s --acc-recipe-materialization | filecheck %s

// CHECK: is not materialized: not yet implemented: a clause on an empty acc.serial
acc.private.recipe @copy : !fir.ref<i32> init {
^bb0(%original: !fir.ref<i32>):
  %copy = fir.alloca i32
  acc.yield %copy : !fir.ref<i32>
}
func.func @f(%x: !fir.ref<i32>) {
  %p = acc.private varPtr(%x : !fir.ref<i32>) recipe(@copy) -> !fir.ref<i32>
  acc.serial private(%p : !fir.ref<i32>) {}
  return
}
