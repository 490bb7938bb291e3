module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QQmain() attributes {fir.bindc_name = "NOT_A_NUMBER"} {
    %0 = fir.alloca f32 {adapt.valuebyref}
    %1 = fir.alloca f32 {adapt.valuebyref}
    %2 = fir.alloca f32 {adapt.valuebyref}
    %3 = fir.alloca f32 {adapt.valuebyref}
    %4 = fir.alloca f32 {adapt.valuebyref}
    %5 = fir.alloca f32 {adapt.valuebyref}
    %cst = arith.constant 1.000000e+00 : f32
    %cst_0 = arith.constant 0.000000e+00 : f32
    %6 = fir.dummy_scope : !fir.dscope
    fir.store %cst_0 to %5 : !fir.ref<f32>
    %false = arith.constant false
    fir.store %cst_0 to %4 : !fir.ref<f32>
    %false_1 = arith.constant false
    fir.store %cst to %3 : !fir.ref<f32>
    %false_2 = arith.constant false
    fir.call @_QFPshow(%5, %4, %3) fastmath<contract> : (!fir.ref<f32>, !fir.ref<f32>, !fir.ref<f32>) -> ()
    fir.store %cst to %2 : !fir.ref<f32>
    %false_3 = arith.constant false
    fir.store %cst_0 to %1 : !fir.ref<f32>
    %false_4 = arith.constant false
    fir.store %cst to %0 : !fir.ref<f32>
    %false_5 = arith.constant false
    fir.call @_QFPshow(%2, %1, %0) fastmath<contract> : (!fir.ref<f32>, !fir.ref<f32>, !fir.ref<f32>) -> ()
    return
  }
  func.func private @_QFPshow(%arg0: !fir.ref<f32> {fir.bindc_name = "top"}, %arg1: !fir.ref<f32> {fir.bindc_name = "bottom"}, %arg2: !fir.ref<f32> {fir.bindc_name = "y"}) attributes {fir.host_symbol = @_QQmain, llvm.linkage = #llvm.linkage<internal>} {
    %cst = arith.constant 0.000000e+00 : f32
    %true = arith.constant true
    %c9_i32 = arith.constant 9 : i32
    %c6_i32 = arith.constant 6 : i32
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.declare %arg1 dummy_scope %0 arg 2 {uniq_name = "_QFFshowEbottom"} : (!fir.ref<f32>, !fir.dscope) -> !fir.ref<f32>
    %2 = fir.declare %arg0 dummy_scope %0 arg 1 {uniq_name = "_QFFshowEtop"} : (!fir.ref<f32>, !fir.dscope) -> !fir.ref<f32>
    %3 = fir.alloca f32 {bindc_name = "x", uniq_name = "_QFFshowEx"}
    %4 = fir.declare %3 {uniq_name = "_QFFshowEx"} : (!fir.ref<f32>) -> !fir.ref<f32>
    %5 = fir.declare %arg2 dummy_scope %0 arg 3 {uniq_name = "_QFFshowEy"} : (!fir.ref<f32>, !fir.dscope) -> !fir.ref<f32>
    %6 = fir.load %2 : !fir.ref<f32>
    %7 = fir.load %1 : !fir.ref<f32>
    %8 = arith.divf %6, %7 fastmath<contract> : f32
    fir.store %8 to %4 : !fir.ref<f32>
    %9 = fir.address_of(@_QQclX2F6E6F745F615F6E756D6265722E66393000) : !fir.ref<!fir.char<1,18>>
    %10 = fir.convert %9 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
    %11 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %10, %c9_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %12 = fir.load %4 : !fir.ref<f32>
    %13 = fir.load %5 : !fir.ref<f32>
    %14 = arith.cmpf olt, %12, %13 fastmath<contract> : f32
    %15 = fir.call @_FortranAioOutputLogical(%11, %14) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %16 = fir.load %4 : !fir.ref<f32>
    %17 = fir.load %5 : !fir.ref<f32>
    %18 = arith.cmpf oge, %16, %17 fastmath<contract> : f32
    %19 = fir.call @_FortranAioOutputLogical(%11, %18) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %20 = fir.load %4 : !fir.ref<f32>
    %21 = fir.load %5 : !fir.ref<f32>
    %22 = arith.cmpf ogt, %20, %21 fastmath<contract> : f32
    %23 = fir.no_reassoc %22 : i1
    %24 = arith.xori %23, %true : i1
    %25 = fir.call @_FortranAioOutputLogical(%11, %24) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %26 = fir.load %4 : !fir.ref<f32>
    %27 = fir.load %4 : !fir.ref<f32>
    %28 = arith.cmpf oeq, %26, %27 fastmath<contract> : f32
    %29 = fir.call @_FortranAioOutputLogical(%11, %28) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %30 = fir.load %4 : !fir.ref<f32>
    %31 = fir.load %4 : !fir.ref<f32>
    %32 = arith.cmpf une, %30, %31 fastmath<contract> : f32
    %33 = fir.call @_FortranAioOutputLogical(%11, %32) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %34 = fir.load %4 : !fir.ref<f32>
    %35 = fir.load %4 : !fir.ref<f32>
    %36 = arith.subf %34, %35 fastmath<contract> : f32
    %37 = arith.cmpf oeq, %36, %cst fastmath<contract> : f32
    %38 = fir.call @_FortranAioOutputLogical(%11, %37) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %39 = fir.call @_FortranAioEndIoStatement(%11) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F6E6F745F615F6E756D6265722E66393000 constant : !fir.char<1,18> {
    %0 = fir.string_lit "/not_a_number.f90\00"(18) : !fir.char<1,18>
    fir.has_value %0 : !fir.char<1,18>
  }
  func.func private @_FortranAioOutputLogical(!fir.ref<i8>, i1) -> i1 attributes {fir.io, fir.runtime}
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
