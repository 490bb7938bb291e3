// RUN: acclab opt %s --pass-pipeline='builtin.module(func.func(cse))' | filecheck %s --check-prefixes=CHECK,HOST
// RUN: acclab opt %s --pass-pipeline='builtin.module(gpu.module(gpu.func(cse)))' | filecheck %s --check-prefixes=CHECK,DEVICE

// CHECK-LABEL: fir.global @start
// CHECK-COUNT-2: arith.constant
fir.global @start : i32 {
  %unused = arith.constant 1 : i32
  %one = arith.constant 1 : i32
  fir.has_value %one : i32
}

// CHECK-LABEL: func.func @host
// HOST-NOT: arith.constant
// DEVICE: arith.constant
func.func @host() {
  %unused = arith.constant 1 : i32
  return
}

// CHECK-LABEL: gpu.func @kernel
// HOST: arith.constant
// DEVICE-NOT: arith.constant
gpu.module @kernels {
  gpu.func @kernel() kernel {
    %unused = arith.constant 1 : i32
    gpu.return
  }
}
