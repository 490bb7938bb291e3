module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.reduction.recipe @reduction_land_ref_l32 : !fir.ref<!fir.logical<4>> reduction_operator <land> init {
  ^bb0(%arg0: !fir.ref<!fir.logical<4>>):
    %true = arith.constant true
    %0 = fir.alloca !fir.logical<4>
    %1 = fir.declare %0 {uniq_name = "acc.reduction.init"} : (!fir.ref<!fir.logical<4>>) -> !fir.ref<!fir.logical<4>>
    %2 = fir.convert %true : (i1) -> !fir.logical<4>
    fir.store %2 to %1 : !fir.ref<!fir.logical<4>>
    acc.yield %1 : !fir.ref<!fir.logical<4>>
  } combiner {
  ^bb0(%arg0: !fir.ref<!fir.logical<4>>, %arg1: !fir.ref<!fir.logical<4>>):
    %0 = fir.load %arg1 : !fir.ref<!fir.logical<4>>
    %1 = fir.load %arg0 : !fir.ref<!fir.logical<4>>
    %2 = fir.convert %1 : (!fir.logical<4>) -> i1
    %3 = fir.convert %0 : (!fir.logical<4>) -> i1
    %4 = arith.andi %2, %3 : i1
    %5 = fir.convert %4 : (i1) -> !fir.logical<4>
    fir.store %5 to %arg0 : !fir.ref<!fir.logical<4>>
    acc.yield %arg0 : !fir.ref<!fir.logical<4>>
  }
  func.func @_QPboth_true(%arg0: !fir.ref<!fir.logical<4>> {fir.bindc_name = "ok"}, %arg1: !fir.ref<!fir.logical<4>> {fir.bindc_name = "other"}) {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.declare %arg0 dummy_scope %0 arg 1 {uniq_name = "_QFboth_trueEok"} : (!fir.ref<!fir.logical<4>>, !fir.dscope) -> !fir.ref<!fir.logical<4>>
    %2 = fir.declare %arg1 dummy_scope %0 arg 2 {uniq_name = "_QFboth_trueEother"} : (!fir.ref<!fir.logical<4>>, !fir.dscope) -> !fir.ref<!fir.logical<4>>
    %3 = acc.reduction varPtr(%1 : !fir.ref<!fir.logical<4>>) recipe(@reduction_land_ref_l32) -> !fir.ref<!fir.logical<4>> {name = "ok"}
    acc.parallel reduction(%3 : !fir.ref<!fir.logical<4>>) {
      %4 = fir.dummy_scope : !fir.dscope
      %5 = fir.declare %3 dummy_scope %4 arg 1 {uniq_name = "_QFboth_trueEok"} : (!fir.ref<!fir.logical<4>>, !fir.dscope) -> !fir.ref<!fir.logical<4>>
      %6 = fir.load %5 : !fir.ref<!fir.logical<4>>
      %7 = fir.load %2 : !fir.ref<!fir.logical<4>>
      %8 = fir.convert %6 : (!fir.logical<4>) -> i1
      %9 = fir.convert %7 : (!fir.logical<4>) -> i1
      %10 = arith.andi %8, %9 : i1
      %11 = fir.convert %10 : (i1) -> !fir.logical<4>
      fir.store %11 to %5 : !fir.ref<!fir.logical<4>>
      acc.yield
    }
    return
  }
}
