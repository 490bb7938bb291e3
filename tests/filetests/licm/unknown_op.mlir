// RUN: acclab opt %s --flang-licm --remarks --allow-unregistered-dialect | filecheck %s

func.func @stays_and_may_write_anything(%n: index, %x: !fir.ref<f32>) {
  fir.do_loop %i = %n to %n step %n {
    // CHECK: %it = fir.load stays in fir.do_loop: {{.*}} my.op has unknown effects
    %it = fir.load %x : !fir.ref<f32>
    // CHECK: %what = my.op stays in fir.do_loop: its effects are unknown
    %what = "my.op"() : () -> f32
  }
  return
}
