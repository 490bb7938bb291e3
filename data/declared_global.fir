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
  func.func @_QQmain() attributes {fir.bindc_name = "DECLARED_GLOBAL"} {
    %c13_i32 = arith.constant 13 : i32
    %c6_i32 = arith.constant 6 : i32
    %cst = arith.constant 2.100000e+01 : f32
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMsettingsEgain) : !fir.ref<f32>
    %2 = fir.declare %1 {uniq_name = "_QMsettingsEgain"} : (!fir.ref<f32>) -> !fir.ref<f32>
    %3 = fir.alloca f32 {bindc_name = "x", uniq_name = "_QFEx"}
    %4 = fir.declare %3 {uniq_name = "_QFEx"} : (!fir.ref<f32>) -> !fir.ref<f32>
    fir.store %cst to %4 : !fir.ref<f32>
    %5 = acc.copyin varPtr(%4 : !fir.ref<f32>) -> !fir.ref<f32> {dataClause = #acc<data_clause acc_copy>, name = "x"}
    acc.serial dataOperands(%5 : !fir.ref<f32>) {
      %12 = fir.declare %5 {uniq_name = "_QFEx"} : (!fir.ref<f32>) -> !fir.ref<f32>
      %13 = fir.load %2 : !fir.ref<f32>
      %14 = fir.load %12 : !fir.ref<f32>
      %15 = arith.mulf %13, %14 fastmath<contract> : f32
      fir.store %15 to %12 : !fir.ref<f32>
      acc.yield
    }
    acc.copyout accPtr(%5 : !fir.ref<f32>) to varPtr(%4 : !fir.ref<f32>) {dataClause = #acc<data_clause acc_copy>, name = "x"}
    %6 = fir.address_of(@_QQclX2F6465636C617265645F676C6F62616C2E66393000) : !fir.ref<!fir.char<1,21>>
    %7 = fir.convert %6 : (!fir.ref<!fir.char<1,21>>) -> !fir.ref<i8>
    %8 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %7, %c13_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %9 = fir.load %4 : !fir.ref<f32>
    %10 = fir.call @_FortranAioOutputReal32(%8, %9) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %11 = fir.call @_FortranAioEndIoStatement(%8) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F6465636C617265645F676C6F62616C2E66393000 constant : !fir.char<1,21> {
    %0 = fir.string_lit "/declared_global.f90\00"(21) : !fir.char<1,21>
    fir.has_value %0 : !fir.char<1,21>
  }
  func.func private @_FortranAioOutputReal32(!fir.ref<i8>, f32) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  func.func private @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr)
  func.func private @_FortranAProgramEndStatement()
  func.func @main(%arg0: i32, %arg1: !llvm.ptr, %arg2: !llvm.ptr) -> i32 {
    %c0_i32 = arith.constant 0 : i32
    %0 = fir.zero_bits !fir.ref<tuple<i32, !fir.ref<!fir.array<0xtuple<!fir.ref<i8>, !fir.ref<i8>>>>>>
    fir.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %0) fastmath<contract> : (i32, !llvm.ptr, !llvm.ptr, !fir.ref<tuple<i32, !fir.ref<!fir.array<0xtuple<!fir.ref<i8>, !fir.ref<i8>>>>>>) -> ()
    fir.call @_QQmain() fastmath<contract> : () -> ()
    fir.call @_FortranAProgramEndStatement() fastmath<contract> : () -> ()
    return %c0_i32 : i32
  }
}
