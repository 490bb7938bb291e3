// RUN: acclab opt %s --acc-implicit-declare | filecheck %s
// RUN: acclab opt %s --acc-implicit-declare --detach fir.alloca:IndirectGlobalAccess | filecheck %s --check-prefix=OFF

// A derived type brings its description to the device, and what that names.
// CHECK: fir.global @_QMmE.n.cell {acc.declare = {{.*}}acc_copyin
// CHECK: fir.global @_QMmE.dt.cell {acc.declare = {{.*}}acc_copyin
// OFF-NOT: acc.declare
// OFF: func.func @f
fir.global @_QMmE.n.cell constant : i8
fir.global @_QMmE.dt.cell constant : !fir.ref<i8> {
  %name = fir.address_of(@_QMmE.n.cell) : !fir.ref<i8>
  fir.has_value %name : !fir.ref<i8>
}
func.func @f() {
  acc.serial {
    %c = fir.alloca !fir.type<_QMmTcell{v:f32}>
    acc.yield
  }
  return
}
