// RUN: acclab opt %s --acc-to-llvm --remarks | filecheck %s

// Each OpenACC op that is not lowered gets a Missed remark.
// CHECK: [Missed] acc-to-llvm: acc.kernel_environment stays: this pass has no runtime call for acc.kernel_environment
// CHECK: [Missed] acc-to-llvm: acc.atomic.write stays: this pass has no runtime call for acc.atomic.write
// CHECK: [Missed] acc-to-llvm: %in = acc.copyin stays
// CHECK: [Missed] acc-to-llvm: acc.delete stays
func.func @kept(%p: !llvm.ptr, %x: i32) {
  %in = acc.copyin varPtr(%p : !llvm.ptr) varType(i32) -> !llvm.ptr
  acc.kernel_environment dataOperands(%in : !llvm.ptr) {
    acc.atomic.write %in = %x : !llvm.ptr, i32
  }
  acc.delete accPtr(%in : !llvm.ptr) {dataClause = #acc<data_clause acc_copyin>}
  return
}
