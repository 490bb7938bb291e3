module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  fir.global @_QMcalls_stateEcounter : i32 {
    %c0_i32 = arith.constant 0 : i32
    fir.has_value %c0_i32 : i32
  }
  func.func @_QMcalls_statePtick() {
    %c1_i32 = arith.constant 1 : i32
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMcalls_stateEcounter) : !fir.ref<i32>
    %2 = fir.declare %1 {uniq_name = "_QMcalls_stateEcounter"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %3 = fir.load %2 : !fir.ref<i32>
    %4 = arith.addi %3, %c1_i32 : i32
    fir.store %4 to %2 : !fir.ref<i32>
    return
  }
  func.func @_QMcalls_statePdouble(%arg0: !fir.ref<i32> {fir.bindc_name = "n"}) {
    %c2_i32 = arith.constant 2 : i32
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMcalls_stateEcounter) : !fir.ref<i32>
    %2 = fir.declare %1 {uniq_name = "_QMcalls_stateEcounter"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %3 = fir.declare %arg0 dummy_scope %0 arg 1 {uniq_name = "_QMcalls_stateFdoubleEn"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %4 = fir.load %3 : !fir.ref<i32>
    %5 = arith.muli %4, %c2_i32 : i32
    fir.store %5 to %3 : !fir.ref<i32>
    return
  }
  func.func @_QMcalls_statePnext() -> i32 {
    %c3_i32 = arith.constant 3 : i32
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMcalls_stateEcounter) : !fir.ref<i32>
    %2 = fir.declare %1 {uniq_name = "_QMcalls_stateEcounter"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %3 = fir.address_of(@_QMcalls_stateFnextElast) : !fir.ref<i32>
    %4 = fir.declare %3 {uniq_name = "_QMcalls_stateFnextElast"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %5 = fir.alloca i32 {bindc_name = "next", uniq_name = "_QMcalls_stateFnextEnext"}
    %6 = fir.declare %5 {uniq_name = "_QMcalls_stateFnextEnext"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.load %4 : !fir.ref<i32>
    %8 = arith.addi %7, %c3_i32 : i32
    fir.store %8 to %4 : !fir.ref<i32>
    %9 = fir.load %4 : !fir.ref<i32>
    fir.store %9 to %6 : !fir.ref<i32>
    %10 = fir.load %6 : !fir.ref<i32>
    return %10 : i32
  }
  func.func @_QQmain() attributes {fir.bindc_name = "CALLS"} {
    %c35_i32 = arith.constant 35 : i32
    %c2_i32 = arith.constant 2 : i32
    %c33_i32 = arith.constant 33 : i32
    %c6_i32 = arith.constant 6 : i32
    %c5_i32 = arith.constant 5 : i32
    %c10_i32 = arith.constant 10 : i32
    %c1 = arith.constant 1 : index
    %c3_i32 = arith.constant 3 : i32
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMcalls_stateEcounter) : !fir.ref<i32>
    %2 = fir.declare %1 {uniq_name = "_QMcalls_stateEcounter"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %3 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %4 = fir.declare %3 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %5 = fir.alloca i32 {bindc_name = "n", uniq_name = "_QFEn"}
    %6 = fir.declare %5 {uniq_name = "_QFEn"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.alloca i32 {bindc_name = "total", uniq_name = "_QFEtotal"}
    %8 = fir.declare %7 {uniq_name = "_QFEtotal"} : (!fir.ref<i32>) -> !fir.ref<i32>
    fir.store %c0_i32 to %8 : !fir.ref<i32>
    fir.store %c1_i32 to %6 : !fir.ref<i32>
    %9 = fir.convert %c1_i32 : (i32) -> index
    %10 = fir.convert %c3_i32 : (i32) -> index
    %11 = fir.convert %9 : (index) -> i32
    %12 = fir.do_loop %arg0 = %9 to %10 step %c1 iter_args(%arg1 = %11) -> (i32) {
      fir.store %arg1 to %4 : !fir.ref<i32>
      %37 = fir.load %8 : !fir.ref<i32>
      %38 = fir.load %2 : !fir.ref<i32>
      %39 = arith.addi %37, %38 : i32
      fir.store %39 to %8 : !fir.ref<i32>
      fir.call @_QMcalls_statePtick() fastmath<contract> : () -> ()
      %40 = fir.convert %c1 : (index) -> i32
      %41 = fir.load %4 : !fir.ref<i32>
      %42 = arith.addi %41, %40 overflow<nsw> : i32
      fir.result %42 : i32
    }
    fir.store %12 to %4 : !fir.ref<i32>
    %13 = fir.convert %c1_i32 : (i32) -> index
    %14 = fir.convert %c3_i32 : (i32) -> index
    %15 = fir.convert %13 : (index) -> i32
    %16 = fir.do_loop %arg0 = %13 to %14 step %c1 iter_args(%arg1 = %15) -> (i32) {
      fir.store %arg1 to %4 : !fir.ref<i32>
      %37 = fir.load %8 : !fir.ref<i32>
      %38 = fir.load %6 : !fir.ref<i32>
      %39 = arith.muli %38, %c10_i32 : i32
      %40 = arith.addi %37, %39 : i32
      fir.store %40 to %8 : !fir.ref<i32>
      fir.call @_QMcalls_statePdouble(%6) fastmath<contract> : (!fir.ref<i32>) -> ()
      %41 = fir.convert %c1 : (index) -> i32
      %42 = fir.load %4 : !fir.ref<i32>
      %43 = arith.addi %42, %41 overflow<nsw> : i32
      fir.result %43 : i32
    }
    fir.store %16 to %4 : !fir.ref<i32>
    fir.store %c5_i32 to %6 : !fir.ref<i32>
    fir.call @_QMcalls_statePdouble(%6) fastmath<contract> : (!fir.ref<i32>) -> ()
    %17 = fir.address_of(@_QQclX2F63616C6C732E66393000) : !fir.ref<!fir.char<1,11>>
    %18 = fir.convert %17 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %19 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %18, %c33_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %20 = fir.load %8 : !fir.ref<i32>
    %21 = fir.call @_FortranAioOutputInteger32(%19, %20) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %22 = fir.load %6 : !fir.ref<i32>
    %23 = fir.call @_FortranAioOutputInteger32(%19, %22) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %24 = fir.call @_QMcalls_statePnext() fastmath<contract> : () -> i32
    %25 = fir.call @_QMcalls_statePnext() fastmath<contract> : () -> i32
    %26 = arith.muli %25, %c2_i32 : i32
    %27 = arith.addi %24, %26 : i32
    %28 = fir.call @_FortranAioOutputInteger32(%19, %27) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %29 = fir.call @_FortranAioEndIoStatement(%19) fastmath<contract> : (!fir.ref<i8>) -> i32
    %30 = fir.call @_QMcalls_statePnext() fastmath<contract> : () -> i32
    fir.store %30 to %4 : !fir.ref<i32>
    %31 = fir.address_of(@_QQclX2F63616C6C732E66393000) : !fir.ref<!fir.char<1,11>>
    %32 = fir.convert %31 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %33 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %32, %c35_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %34 = fir.call @_QMcalls_statePnext() fastmath<contract> : () -> i32
    %35 = fir.call @_FortranAioOutputInteger32(%33, %34) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %36 = fir.call @_FortranAioEndIoStatement(%33) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QMcalls_stateFnextElast : i32 {
    %c0_i32 = arith.constant 0 : i32
    fir.has_value %c0_i32 : i32
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F63616C6C732E66393000 constant : !fir.char<1,11> {
    %0 = fir.string_lit "/calls.f90\00"(11) : !fir.char<1,11>
    fir.has_value %0 : !fir.char<1,11>
  }
  func.func private @_FortranAioOutputInteger32(!fir.ref<i8>, i32) -> i1 attributes {fir.io, fir.runtime}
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
