module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QQmain() attributes {fir.bindc_name = "BRANCHES"} {
    %0 = fir.alloca i32 {adapt.valuebyref}
    %1 = fir.alloca i32 {adapt.valuebyref}
    %2 = fir.alloca i32 {adapt.valuebyref}
    %3 = fir.alloca i32 {adapt.valuebyref}
    %4 = fir.alloca i32 {adapt.valuebyref}
    %5 = fir.alloca i32 {adapt.valuebyref}
    %c4_i32 = arith.constant 4 : i32
    %c-5_i32 = arith.constant -5 : i32
    %c1_i32 = arith.constant 1 : i32
    %c2_i32 = arith.constant 2 : i32
    %c3_i32 = arith.constant 3 : i32
    %c0_i32 = arith.constant 0 : i32
    %6 = fir.dummy_scope : !fir.dscope
    fir.store %c0_i32 to %5 : !fir.ref<i32>
    %false = arith.constant false
    fir.store %c3_i32 to %4 : !fir.ref<i32>
    %false_0 = arith.constant false
    fir.call @_QFPchoose(%5, %4) fastmath<contract> : (!fir.ref<i32>, !fir.ref<i32>) -> ()
    fir.store %c2_i32 to %3 : !fir.ref<i32>
    %false_1 = arith.constant false
    fir.store %c1_i32 to %2 : !fir.ref<i32>
    %false_2 = arith.constant false
    fir.call @_QFPchoose(%3, %2) fastmath<contract> : (!fir.ref<i32>, !fir.ref<i32>) -> ()
    fir.store %c-5_i32 to %1 : !fir.ref<i32>
    %false_3 = arith.constant false
    fir.store %c4_i32 to %0 : !fir.ref<i32>
    %false_4 = arith.constant false
    fir.call @_QFPchoose(%1, %0) fastmath<contract> : (!fir.ref<i32>, !fir.ref<i32>) -> ()
    return
  }
  func.func private @_QFPchoose(%arg0: !fir.ref<i32> {fir.bindc_name = "d"}, %arg1: !fir.ref<i32> {fir.bindc_name = "n"}) attributes {fir.host_symbol = @_QQmain, llvm.linkage = #llvm.linkage<internal>} {
    %c32_i32 = arith.constant 32 : i32
    %c6_i32 = arith.constant 6 : i32
    %c3_i32 = arith.constant 3 : i32
    %c5_i32 = arith.constant 5 : i32
    %c-1_i32 = arith.constant -1 : i32
    %c1000_i32 = arith.constant 1000 : i32
    %c-20_i32 = arith.constant -20 : i32
    %true = arith.constant true
    %c2_i32 = arith.constant 2 : i32
    %c60_i32 = arith.constant 60 : i32
    %c0_i32 = arith.constant 0 : i32
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.declare %arg0 dummy_scope %0 arg 1 {uniq_name = "_QFFchooseEd"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %2 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFFchooseEi"}
    %3 = fir.declare %2 {uniq_name = "_QFFchooseEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %4 = fir.declare %arg1 dummy_scope %0 arg 2 {uniq_name = "_QFFchooseEn"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %5 = fir.alloca i32 {bindc_name = "total", uniq_name = "_QFFchooseEtotal"}
    %6 = fir.declare %5 {uniq_name = "_QFFchooseEtotal"} : (!fir.ref<i32>) -> !fir.ref<i32>
    fir.store %c1_i32 to %6 : !fir.ref<i32>
    %7 = fir.convert %c1_i32 : (i32) -> index
    %8 = fir.load %4 : !fir.ref<i32>
    %9 = fir.convert %8 : (i32) -> index
    %10 = fir.convert %7 : (index) -> i32
    %11 = fir.do_loop %arg2 = %7 to %9 step %c1 iter_args(%arg3 = %10) -> (i32) {
      fir.store %arg3 to %3 : !fir.ref<i32>
      %39 = fir.load %1 : !fir.ref<i32>
      %40 = arith.cmpi ne, %39, %c0_i32 : i32
      fir.if %40 {
        %44 = fir.load %6 : !fir.ref<i32>
        %45 = fir.load %1 : !fir.ref<i32>
        %46 = arith.divsi %c60_i32, %45 : i32
        %47 = arith.addi %44, %46 : i32
        fir.store %47 to %6 : !fir.ref<i32>
      } else {
        %44 = fir.load %6 : !fir.ref<i32>
        %45 = fir.load %3 : !fir.ref<i32>
        %46 = arith.subi %44, %45 : i32
        fir.store %46 to %6 : !fir.ref<i32>
      }
      %41 = fir.convert %c1 : (index) -> i32
      %42 = fir.load %3 : !fir.ref<i32>
      %43 = arith.addi %42, %41 overflow<nsw> : i32
      fir.result %43 : i32
    }
    fir.store %11 to %3 : !fir.ref<i32>
    fir.store %c0_i32 to %3 : !fir.ref<i32>
    cf.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb6
    %12 = fir.load %3 : !fir.ref<i32>
    %13 = fir.load %4 : !fir.ref<i32>
    %14 = arith.cmpi slt, %12, %13 : i32
    cf.cond_br %14, ^bb2, ^bb7
  ^bb2:  // pred: ^bb1
    %15 = fir.load %3 : !fir.ref<i32>
    %16 = arith.addi %15, %c1_i32 : i32
    fir.store %16 to %3 : !fir.ref<i32>
    %17 = fir.load %3 : !fir.ref<i32>
    %18 = arith.cmpi eq, %17, %c2_i32 : i32
    %19 = arith.xori %18, %true : i1
    cf.cond_br %19, ^bb3, ^bb6
  ^bb3:  // pred: ^bb2
    %20 = fir.load %6 : !fir.ref<i32>
    %21 = arith.cmpi slt, %20, %c-20_i32 : i32
    cf.cond_br %21, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    cf.br ^bb7
  ^bb5:  // pred: ^bb3
    %22 = fir.load %6 : !fir.ref<i32>
    %23 = arith.addi %22, %c1000_i32 : i32
    fir.store %23 to %6 : !fir.ref<i32>
    cf.br ^bb6
  ^bb6:  // 2 preds: ^bb2, ^bb5
    cf.br ^bb1
  ^bb7:  // 2 preds: ^bb1, ^bb4
    %24 = fir.load %1 : !fir.ref<i32>
    fir.select_case %24 : i32 [#fir.upper, %c-1_i32, ^bb8, #fir.point, %c0_i32, ^bb9, unit, ^bb10]
  ^bb8:  // pred: ^bb7
    %25 = fir.load %6 : !fir.ref<i32>
    %26 = arith.subi %c0_i32, %25 : i32
    fir.store %26 to %6 : !fir.ref<i32>
    cf.br ^bb11
  ^bb9:  // pred: ^bb7
    %27 = fir.load %6 : !fir.ref<i32>
    %28 = arith.addi %27, %c5_i32 : i32
    fir.store %28 to %6 : !fir.ref<i32>
    cf.br ^bb11
  ^bb10:  // pred: ^bb7
    %29 = fir.load %6 : !fir.ref<i32>
    %30 = arith.muli %29, %c3_i32 : i32
    fir.store %30 to %6 : !fir.ref<i32>
    cf.br ^bb11
  ^bb11:  // 3 preds: ^bb8, ^bb9, ^bb10
    %31 = fir.address_of(@_QQclX2F6272616E636865732E66393000) : !fir.ref<!fir.char<1,14>>
    %32 = fir.convert %31 : (!fir.ref<!fir.char<1,14>>) -> !fir.ref<i8>
    %33 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %32, %c32_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %34 = fir.load %6 : !fir.ref<i32>
    %35 = fir.call @_FortranAioOutputInteger32(%33, %34) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %36 = fir.load %3 : !fir.ref<i32>
    %37 = fir.call @_FortranAioOutputInteger32(%33, %36) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %38 = fir.call @_FortranAioEndIoStatement(%33) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F6272616E636865732E66393000 constant : !fir.char<1,14> {
    %0 = fir.string_lit "/branches.f90\00"(14) : !fir.char<1,14>
    fir.has_value %0 : !fir.char<1,14>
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
