// Two ops of this loop could leave it safely, and two must not.
module {
  func.func @two_privates(%a: !fir.box<f32>, %b: !fir.box<f32>, %shared: !fir.box<f32>, %gain: f32) {
    %c1 = arith.constant 1 : i32
    %c100 = arith.constant 100 : i32
    acc.parallel {
      %my_a = acc.private var(%a : !fir.box<f32>) recipe(@copy) -> !fir.box<f32> {name = "a"}
      %my_b = acc.private var(%b : !fir.box<f32>) recipe(@copy) -> !fir.box<f32> {name = "b"}
      acc.loop private(%my_a, %my_b : !fir.box<f32>, !fir.box<f32>) control(%i : i32) = (%c1 : i32) to (%c100 : i32) step (%c1 : i32) {
        %square = arith.mulf %gain, %gain : f32
        %at_a = fir.box_addr %my_a : (!fir.box<f32>) -> !fir.ref<f32>
        %at_b = fir.box_addr %my_b : (!fir.box<f32>) -> !fir.ref<f32>
        %at_shared = fir.box_addr %shared : (!fir.box<f32>) -> !fir.ref<f32>
        %value = fir.load %at_shared : !fir.ref<f32>
        fir.store %square to %at_a : !fir.ref<f32>
        fir.store %value to %at_b : !fir.ref<f32>
        acc.yield
      } attributes {independent = [#acc.device_type<none>]}
      acc.yield
    }
    return
  }
  acc.private.recipe @copy : !fir.box<f32> init {
  ^bb0(%original: !fir.box<f32>):
    %memory = fir.alloca f32
    %copy = fir.embox %memory : (!fir.ref<f32>) -> !fir.box<f32>
    acc.yield %copy : !fir.box<f32>
  }
}
