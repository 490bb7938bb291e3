// RUN: acclab opt %s --gpu-kernel-outlining | filecheck %s

// Each module gets all that its kernel needs, once, in the order in which MLIR finds it.
// CHECK: gpu.module @f_kernel {
// CHECK: func.func private @b()
// CHECK: func.func private @ext()
// CHECK: func.func private @c()
// CHECK: func.func private @a()
// CHECK: func.func private @d()
// CHECK: func.func private @e()
// CHECK: func.func private @h()
// CHECK: func.func private @g()
// CHECK: gpu.module @f_kernel_0 {
// CHECK: func.func private @e()
// CHECK: func.func private @h()
module {
  func.func private @a() {
    call @d() : () -> ()
    call @e() : () -> ()
    return
  }
  func.func private @b() {
    call @g() : () -> ()
    call @a() : () -> ()
    return
  }
  func.func private @c() {
    call @c() : () -> ()
    return
  }
  func.func private @d() {
    return
  }
  func.func private @e() {
    call @h() : () -> ()
    return
  }
  func.func private @g() {
    return
  }
  func.func private @h() {
    return
  }
  func.func private @ext()
  func.func @f(%arg0: memref<?xindex>, %arg1: index, %arg2: i32, %arg3: i1) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    gpu.launch blocks(%arg4, %arg5, %arg6) in (%arg10 = %c1, %arg11 = %c1, %arg12 = %c1) threads(%arg7, %arg8, %arg9) in (%arg13 = %c2, %arg14 = %c1, %arg15 = %c1) {
      scf.if %arg3 {
        func.call @a() : () -> ()
      } else {
        func.call @c() : () -> ()
      }
      scf.if %arg3 {
        func.call @ext() : () -> ()
      }
      func.call @b() : () -> ()
      gpu.terminator
    }
    gpu.launch blocks(%arg4, %arg5, %arg6) in (%arg10 = %c1, %arg11 = %c1, %arg12 = %c1) threads(%arg7, %arg8, %arg9) in (%arg13 = %c2, %arg14 = %c1, %arg15 = %c1) {
      func.call @e() : () -> ()
      gpu.terminator
    }
    return
  }
}
