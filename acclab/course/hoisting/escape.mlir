acc.private.recipe @copy : !fir.ref<!fir.array<2xf32>> init {
^bb0(%original: !fir.ref<!fir.array<2xf32>>):
  %copy = fir.alloca !fir.array<2xf32>
  acc.yield %copy : !fir.ref<!fir.array<2xf32>>
}
func.func @main() {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c1 = arith.constant 1 : index
  %half = arith.constant 0.5 : f32
  %work = fir.alloca !fir.array<2xf32> {bindc_name = "work"}
  acc.parallel {
    %mine = acc.private varPtr(%work : !fir.ref<!fir.array<2xf32>>) recipe(@copy)
      -> !fir.ref<!fir.array<2xf32>> {name = "work"}
    acc.loop private(%mine : !fir.ref<!fir.array<2xf32>>)
        control(%i : index) = (%c0 : index) to (%c2 : index) step (%c1 : index) {
      %one = arith.addf %half, %half : f32
      %slot = fir.coordinate_of %mine, %i : (!fir.ref<!fir.array<2xf32>>, index) -> !fir.ref<f32>
      fir.store %one to %slot : !fir.ref<f32>
      acc.yield
    } attributes {independent = [#acc.device_type<none>]}
    acc.yield
  }
  return
}
