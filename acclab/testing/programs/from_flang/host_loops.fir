module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QQmain() attributes {fir.bindc_name = "HOST_LOOPS"} {
    %0 = fir.alloca i32 {adapt.valuebyref}
    %1 = fir.alloca i32 {adapt.valuebyref}
    %2 = fir.alloca i32 {adapt.valuebyref}
    %3 = fir.alloca i32 {adapt.valuebyref}
    %4 = fir.alloca i32 {adapt.valuebyref}
    %5 = fir.alloca i32 {adapt.valuebyref}
    %6 = fir.alloca i32 {adapt.valuebyref}
    %7 = fir.alloca i32 {adapt.valuebyref}
    %8 = fir.alloca i32 {adapt.valuebyref}
    %9 = fir.alloca i32 {adapt.valuebyref}
    %10 = fir.alloca i32 {adapt.valuebyref}
    %11 = fir.alloca i32 {adapt.valuebyref}
    %12 = fir.alloca i32 {adapt.valuebyref}
    %13 = fir.alloca i32 {adapt.valuebyref}
    %14 = fir.alloca i32 {adapt.valuebyref}
    %15 = fir.alloca i32 {adapt.valuebyref}
    %c5_i32 = arith.constant 5 : i32
    %c9_i32 = arith.constant 9 : i32
    %c-2_i32 = arith.constant -2 : i32
    %c-3_i32 = arith.constant -3 : i32
    %c7_i32 = arith.constant 7 : i32
    %c2_i32 = arith.constant 2 : i32
    %c3_i32 = arith.constant 3 : i32
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %16 = fir.dummy_scope : !fir.dscope
    fir.store %c1_i32 to %15 : !fir.ref<i32>
    %false = arith.constant false
    fir.store %c0_i32 to %14 : !fir.ref<i32>
    %false_0 = arith.constant false
    fir.store %c1_i32 to %13 : !fir.ref<i32>
    %false_1 = arith.constant false
    fir.store %c0_i32 to %12 : !fir.ref<i32>
    %false_2 = arith.constant false
    fir.call @_QFPsweep(%15, %14, %13, %12) fastmath<contract> : (!fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>) -> ()
    fir.store %c3_i32 to %11 : !fir.ref<i32>
    %false_3 = arith.constant false
    fir.store %c3_i32 to %10 : !fir.ref<i32>
    %false_4 = arith.constant false
    fir.store %c1_i32 to %9 : !fir.ref<i32>
    %false_5 = arith.constant false
    fir.store %c2_i32 to %8 : !fir.ref<i32>
    %false_6 = arith.constant false
    fir.call @_QFPsweep(%11, %10, %9, %8) fastmath<contract> : (!fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>) -> ()
    fir.store %c7_i32 to %7 : !fir.ref<i32>
    %false_7 = arith.constant false
    fir.store %c1_i32 to %6 : !fir.ref<i32>
    %false_8 = arith.constant false
    fir.store %c-3_i32 to %5 : !fir.ref<i32>
    %false_9 = arith.constant false
    fir.store %c-2_i32 to %4 : !fir.ref<i32>
    %false_10 = arith.constant false
    fir.call @_QFPsweep(%7, %6, %5, %4) fastmath<contract> : (!fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>) -> ()
    fir.store %c2_i32 to %3 : !fir.ref<i32>
    %false_11 = arith.constant false
    fir.store %c9_i32 to %2 : !fir.ref<i32>
    %false_12 = arith.constant false
    fir.store %c3_i32 to %1 : !fir.ref<i32>
    %false_13 = arith.constant false
    fir.store %c5_i32 to %0 : !fir.ref<i32>
    %false_14 = arith.constant false
    fir.call @_QFPsweep(%3, %2, %1, %0) fastmath<contract> : (!fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>) -> ()
    return
  }
  func.func private @_QFPsweep(%arg0: !fir.ref<i32> {fir.bindc_name = "first"}, %arg1: !fir.ref<i32> {fir.bindc_name = "last"}, %arg2: !fir.ref<i32> {fir.bindc_name = "step"}, %arg3: !fir.ref<i32> {fir.bindc_name = "divisor"}) attributes {fir.host_symbol = @_QQmain, llvm.linkage = #llvm.linkage<internal>} {
    %c17_i32 = arith.constant 17 : i32
    %c6_i32 = arith.constant 6 : i32
    %c7_i32 = arith.constant 7 : i32
    %c2_i32 = arith.constant 2 : i32
    %c100_i32 = arith.constant 100 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.declare %arg3 dummy_scope %0 arg 4 {uniq_name = "_QFFsweepEdivisor"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %2 = fir.declare %arg0 dummy_scope %0 arg 1 {uniq_name = "_QFFsweepEfirst"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %3 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFFsweepEi"}
    %4 = fir.declare %3 {uniq_name = "_QFFsweepEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %5 = fir.alloca i32 {bindc_name = "j", uniq_name = "_QFFsweepEj"}
    %6 = fir.declare %5 {uniq_name = "_QFFsweepEj"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.declare %arg1 dummy_scope %0 arg 2 {uniq_name = "_QFFsweepElast"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %8 = fir.declare %arg2 dummy_scope %0 arg 3 {uniq_name = "_QFFsweepEstep"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %9 = fir.alloca i32 {bindc_name = "total", uniq_name = "_QFFsweepEtotal"}
    %10 = fir.declare %9 {uniq_name = "_QFFsweepEtotal"} : (!fir.ref<i32>) -> !fir.ref<i32>
    fir.store %c0_i32 to %10 : !fir.ref<i32>
    %11 = fir.load %2 : !fir.ref<i32>
    %12 = fir.convert %11 : (i32) -> index
    %13 = fir.load %7 : !fir.ref<i32>
    %14 = fir.convert %13 : (i32) -> index
    %15 = fir.load %8 : !fir.ref<i32>
    %16 = fir.convert %15 : (i32) -> index
    %17 = fir.convert %12 : (index) -> i32
    %18 = fir.do_loop %arg4 = %12 to %14 step %16 iter_args(%arg5 = %17) -> (i32) {
      fir.store %arg5 to %4 : !fir.ref<i32>
      %37 = fir.load %10 : !fir.ref<i32>
      %38 = fir.load %1 : !fir.ref<i32>
      %39 = arith.divsi %c100_i32, %38 : i32
      %40 = arith.addi %37, %39 : i32
      fir.store %40 to %10 : !fir.ref<i32>
      %41 = fir.convert %16 : (index) -> i32
      %42 = fir.load %4 : !fir.ref<i32>
      %43 = arith.addi %42, %41 overflow<nsw> : i32
      fir.result %43 : i32
    }
    fir.store %18 to %4 : !fir.ref<i32>
    %19 = fir.load %2 : !fir.ref<i32>
    %20 = fir.convert %19 : (i32) -> index
    %21 = fir.load %7 : !fir.ref<i32>
    %22 = fir.convert %21 : (i32) -> index
    %23 = fir.load %8 : !fir.ref<i32>
    %24 = fir.convert %23 : (i32) -> index
    %25 = fir.convert %20 : (index) -> i32
    %26 = fir.do_loop %arg4 = %20 to %22 step %24 iter_args(%arg5 = %25) -> (i32) {
      fir.store %arg5 to %6 : !fir.ref<i32>
      %37 = fir.load %10 : !fir.ref<i32>
      %38 = arith.muli %37, %c2_i32 : i32
      %39 = fir.load %1 : !fir.ref<i32>
      %40 = arith.remsi %c7_i32, %39 : i32
      %41 = arith.addi %38, %40 : i32
      %42 = fir.load %6 : !fir.ref<i32>
      %43 = arith.addi %41, %42 : i32
      fir.store %43 to %10 : !fir.ref<i32>
      %44 = fir.convert %24 : (index) -> i32
      %45 = fir.load %6 : !fir.ref<i32>
      %46 = arith.addi %45, %44 overflow<nsw> : i32
      fir.result %46 : i32
    }
    fir.store %26 to %6 : !fir.ref<i32>
    %27 = fir.address_of(@_QQclX2F686F73745F6C6F6F70732E66393000) : !fir.ref<!fir.char<1,16>>
    %28 = fir.convert %27 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %29 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %28, %c17_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %30 = fir.load %10 : !fir.ref<i32>
    %31 = fir.call @_FortranAioOutputInteger32(%29, %30) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %32 = fir.load %4 : !fir.ref<i32>
    %33 = fir.call @_FortranAioOutputInteger32(%29, %32) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %34 = fir.load %6 : !fir.ref<i32>
    %35 = fir.call @_FortranAioOutputInteger32(%29, %34) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %36 = fir.call @_FortranAioEndIoStatement(%29) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F686F73745F6C6F6F70732E66393000 constant : !fir.char<1,16> {
    %0 = fir.string_lit "/host_loops.f90\00"(16) : !fir.char<1,16>
    fir.has_value %0 : !fir.char<1,16>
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
