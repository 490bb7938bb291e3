// RUN: acclab opt %s --acc-implicit-declare | filecheck %s
// RUN: acclab opt %s --acc-implicit-declare --llvm 22 | filecheck %s --check-prefix=OLD

// CHECK: fir.global @idle : f32
// CHECK: fir.global @used {acc.declare
// OLD: fir.global @idle {acc.declare
fir.global @idle : f32
fir.global @used : f32
acc.routine @routine func(@scale) seq
func.func @scale() -> f32 attributes {acc.routine_info = #acc.routine_info<[@routine]>} {
  %0 = fir.address_of(@idle) : !fir.ref<f32>
  %1 = fir.declare %0 {uniq_name = "_QMmEidle"} : (!fir.ref<f32>) -> !fir.ref<f32>
  %2 = fir.address_of(@used) : !fir.ref<f32>
  %3 = fir.load %2 : !fir.ref<f32>
  return %3 : f32
}
