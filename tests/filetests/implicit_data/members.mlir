// RUN: acclab opt %s --acc-implicit-data --remarks | filecheck %s

// A parent is mapped before its member, and unmapped after it.
// CHECK: g%size (%size) is a part of a composite variable
// CHECK: acc.copyin {{.*}}name = "g"
// CHECK-NEXT: acc.copyin {{.*}}name = "g%size"
// CHECK-NEXT: acc.parallel
// CHECK: acc.copyout {{.*}}name = "g%size"
// CHECK-NEXT: acc.copyout {{.*}}name = "g"
!grid = !fir.type<grid{size:i32,cells:!fir.array<4xf32>}>
func.func @f() {
  %g = fir.alloca !grid {bindc_name = "g"}
  %size = fir.coordinate_of %g, size : (!fir.ref<!grid>) -> !fir.ref<i32>
  acc.parallel {
    fir.call @use(%size, %g) : (!fir.ref<i32>, !fir.ref<!grid>) -> ()
    acc.yield
  }
  return
}
