// RUN: acclab opt %s --flang-licm --remarks | filecheck %s

!x = !fir.box<!fir.heap<f32>>
!inner = !fir.type<inner{x:!fir.box<!fir.heap<f32>>}>
!b = !fir.box<!fir.heap<!inner>>
!outer = !fir.type<outer{b:!b}>

// A store to `a%x`, behind one descriptor, is known to lie in `a`.
// CHECK: %near = fir.load moved out of fir.do_loop
func.func @one_descriptor(%a: !fir.ref<!inner>, %y: !fir.ref<f32>, %n: index) {
  %at_x = fir.coordinate_of %a, x : (!fir.ref<!inner>) -> !fir.ref<!x>
  %x = fir.load %at_x : !fir.ref<!x>
  %data = fir.box_addr %x : (!x) -> !fir.heap<f32>
  fir.do_loop %i = %n to %n step %n {
    %near = fir.load %y : !fir.ref<f32>
    fir.store %near to %data : !fir.heap<f32>
  }
  return
}

// A store to `a%b%x`, behind two, may go anywhere.
// CHECK: %far = fir.load stays in fir.do_loop: {{.*}}nothing is known of where %data points
func.func @two_descriptors(%a: !fir.ref<!outer>, %y: !fir.ref<f32>, %n: index) {
  %at_b = fir.coordinate_of %a, b : (!fir.ref<!outer>) -> !fir.ref<!b>
  %b = fir.load %at_b : !fir.ref<!b>
  %at_x = fir.coordinate_of %b, x : (!b) -> !fir.ref<!x>
  %x = fir.load %at_x : !fir.ref<!x>
  %data = fir.box_addr %x : (!x) -> !fir.heap<f32>
  fir.do_loop %i = %n to %n step %n {
    %far = fir.load %y : !fir.ref<f32>
    fir.store %far to %data : !fir.heap<f32>
  }
  return
}
