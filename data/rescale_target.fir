module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QPrescale_target(%arg0: !fir.ref<f32> {fir.bindc_name = "total", fir.target}, %arg1: !fir.ref<f32> {fir.bindc_name = "gain", fir.target}, %arg2: !fir.ref<f32> {fir.bindc_name = "shift", fir.optional}, %arg3: !fir.ref<i32> {fir.bindc_name = "n"}) {
    %cst = arith.constant 5.000000e-01 : f32
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.declare %arg1 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFrescale_targetEgain"} : (!fir.ref<f32>, !fir.dscope) -> !fir.ref<f32>
    %2 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFrescale_targetEi"}
    %3 = fir.declare %2 {uniq_name = "_QFrescale_targetEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %4 = fir.declare %arg3 dummy_scope %0 arg 4 {uniq_name = "_QFrescale_targetEn"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %5 = fir.declare %arg2 dummy_scope %0 arg 3 {fortran_attrs = #fir.var_attrs<optional>, uniq_name = "_QFrescale_targetEshift"} : (!fir.ref<f32>, !fir.dscope) -> !fir.ref<f32>
    %6 = fir.declare %arg0 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFrescale_targetEtotal"} : (!fir.ref<f32>, !fir.dscope) -> !fir.ref<f32>
    %7 = fir.convert %c1_i32 : (i32) -> index
    %8 = fir.load %4 : !fir.ref<i32>
    %9 = fir.convert %8 : (i32) -> index
    %10 = fir.convert %7 : (index) -> i32
    %11 = fir.do_loop %arg4 = %7 to %9 step %c1 iter_args(%arg5 = %10) -> (i32) {
      fir.store %arg5 to %3 : !fir.ref<i32>
      %12 = fir.load %6 : !fir.ref<f32>
      %13 = fir.load %1 : !fir.ref<f32>
      %14 = arith.mulf %13, %cst fastmath<contract> : f32
      %15 = arith.addf %12, %14 fastmath<contract> : f32
      %16 = fir.load %5 : !fir.ref<f32>
      %17 = arith.addf %15, %16 fastmath<contract> : f32
      fir.store %17 to %6 : !fir.ref<f32>
      %18 = fir.convert %c1 : (index) -> i32
      %19 = fir.load %3 : !fir.ref<i32>
      %20 = arith.addi %19, %18 overflow<nsw> : i32
      fir.result %20 : i32
    }
    fir.store %11 to %3 : !fir.ref<i32>
    return
  }
}
