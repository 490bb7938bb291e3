module {
  func.func private @callee(i32) -> (i32, f32)
  module @inner attributes {demo.flag} {
  }
  func.func @calls(%arg0: i32) -> i64 {
    %0:2 = call @callee(%arg0) : (i32) -> (i32, f32)
    %f = constant @callee : (i32) -> (i32, f32)
    %1:2 = call_indirect %f(%0#0) : (i32) -> (i32, f32)
    %2 = builtin.unrealized_conversion_cast %1#0, %1#1 : i32, f32 to i64
    return %2 : i64
  }
  func.func @jumps(%arg0: i32, %arg1: i1) {
    cf.assert %arg1, "must hold"
    cf.switch %arg0 : i32, [
      default: ^bb1,
      4294967295: ^bb2(%arg0 : i32),
      4: ^bb1
    ]
  ^bb1:  // 3 preds: ^bb0, ^bb0, ^bb1
    cf.cond_br %arg1 weights([1, 2]), ^bb1, ^bb2(%arg0 : i32)
  ^bb2(%0: i32):  // 2 preds: ^bb0, ^bb1
    return
  }
  func.func @regions(%arg0: index, %arg1: i32, %arg2: i1) {
    %0 = scf.for %arg3 = %arg0 to %arg0 step %arg0 iter_args(%arg4 = %arg1) -> (i32) {
      %5 = scf.if %arg2 -> (i32) {
        scf.yield %arg4 : i32
      } else {
        scf.yield %arg1 : i32
      }
      scf.yield %5 : i32
    }
    scf.for unsigned %arg3 = %arg1 to %arg1 step %arg1  : i32 {
      scf.if %arg2 {
        %5 = func.call @calls(%arg3) : (i32) -> i64
      }
    }
    %1 = scf.while (%arg3 = %arg1) : (i32) -> i32 {
      scf.condition(%arg2) %arg3 : i32
    } do {
    ^bb0(%arg3: i32):
      scf.yield %arg3 : i32
    }
    %2 = scf.execute_region -> i32 {
      scf.yield %arg1 : i32
    }
    scf.parallel (%arg3, %arg4) = (%arg0, %arg0) to (%arg0, %arg0) step (%arg0, %arg0) {
      scf.reduce 
    }
    %3:2 = scf.parallel (%arg3) = (%arg0) to (%arg0) step (%arg0) init (%arg1, %arg1) -> (i32, i32) {
      scf.reduce(%arg1, %arg1 : i32, i32) {
      ^bb0(%arg4: i32, %arg5: i32):
        scf.reduce.return %arg4 : i32
      }, {
      ^bb0(%arg4: i32, %arg5: i32):
        scf.reduce.return %arg5 : i32
      }
    }
    %4 = scf.index_switch %arg0 -> i32 
    case 2 {
      scf.yield %arg1 : i32
    }
    case 5 {
      scf.yield %2 : i32
    }
    default {
      scf.yield %1 : i32
    }
    scf.index_switch %arg0 
    case 0 {
      scf.yield
    }
    default {
    }
    return
  }
}
