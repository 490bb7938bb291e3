// RUN: acclab opt %s --cse --mlir-print-debuginfo | filecheck %s

// The op that stays keeps its location. If that is unknown, it takes the first known one.
// CHECK: arith.constant 1 : i32 loc(#[[ONE:loc[0-9]*]])
// CHECK: arith.constant 2 : i32 loc(#[[TWO:loc[0-9]*]])
// CHECK: arith.constant 3 : i32 loc(#[[THREE:loc[0-9]*]])
// CHECK: #[[ONE]] = loc("a.f90":2:1)
// CHECK: #[[TWO]] = loc("a.f90":4:1)
// CHECK: #[[THREE]] = loc("{{.*}}locations.mlir":17:{{[0-9]+}})
func.func @located() -> (i32, i32, i32, i32, i32, i32, i32) {
  %a = arith.constant 1 : i32 loc(unknown)
  %b = arith.constant 1 : i32 loc("a.f90":2:1)
  %c = arith.constant 1 : i32 loc("a.f90":3:1)
  %d = arith.constant 2 : i32 loc("a.f90":4:1)
  %e = arith.constant 2 : i32 loc(unknown)
  %f = arith.constant 3 : i32 loc(unknown)
  %g = arith.constant 3 : i32
  return %a, %b, %c, %d, %e, %f, %g : i32, i32, i32, i32, i32, i32, i32
}
