module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  fir.global @_QMsettingsEgain {acc.declare = #acc.declare<dataClause =  acc_copyin>} : f32 {
    %cst = arith.constant 2.000000e+00 : f32
    fir.has_value %cst : f32
  }
  acc.global_ctor @_QMsettingsEgain_acc_ctor {
    %0 = fir.address_of(@_QMsettingsEgain) {acc.declare = #acc.declare<dataClause =  acc_copyin>} : !fir.ref<f32>
    %1 = acc.copyin varPtr(%0 : !fir.ref<f32>) -> !fir.ref<f32> {name = "gain", structured = false}
    %2 = acc.declare_enter dataOperands(%1 : !fir.ref<f32>)
    acc.terminator
  }
  acc.global_dtor @_QMsettingsEgain_acc_dtor {
    %0 = fir.address_of(@_QMsettingsEgain) {acc.declare = #acc.declare<dataClause =  acc_copyin>} : !fir.ref<f32>
    %1 = acc.getdeviceptr varPtr(%0 : !fir.ref<f32>) -> !fir.ref<f32> {dataClause = #acc<data_clause acc_copyin>, name = "gain", structured = false}
    acc.declare_exit dataOperands(%1 : !fir.ref<f32>)
    acc.delete accPtr(%1 : !fir.ref<f32>) {dataClause = #acc<data_clause acc_copyin>, name = "gain", structured = false}
    acc.terminator
  }
  fir.global @_QMsettingsEoffset : f32 {
    %cst = arith.constant 1.000000e+00 : f32
    fir.has_value %cst : f32
  }
  func.func @_QPadjust(%arg0: !fir.ref<f32> {fir.bindc_name = "x"}) {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMsettingsEgain) : !fir.ref<f32>
    %2 = fir.declare %1 {uniq_name = "_QMsettingsEgain"} : (!fir.ref<f32>) -> !fir.ref<f32>
    %3 = fir.address_of(@_QMsettingsEoffset) : !fir.ref<f32>
    %4 = fir.declare %3 {uniq_name = "_QMsettingsEoffset"} : (!fir.ref<f32>) -> !fir.ref<f32>
    %5 = fir.declare %arg0 dummy_scope %0 arg 1 {uniq_name = "_QFadjustEx"} : (!fir.ref<f32>, !fir.dscope) -> !fir.ref<f32>
    acc.kernels {
      %6 = fir.load %2 : !fir.ref<f32>
      %7 = fir.load %5 : !fir.ref<f32>
      %8 = arith.mulf %6, %7 fastmath<contract> : f32
      %9 = fir.load %4 : !fir.ref<f32>
      %10 = arith.addf %8, %9 fastmath<contract> : f32
      fir.store %10 to %5 : !fir.ref<f32>
      acc.terminator
    }
    return
  }
}
