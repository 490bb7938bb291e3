module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.private.recipe @privatization_ref_i32 : !fir.ref<i32> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.private.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  }
  func.func @_QQmain() attributes {fir.bindc_name = "ATOMICS"} {
    %c28_i32 = arith.constant 28 : i32
    %c6_i32 = arith.constant 6 : i32
    %c2_i32 = arith.constant 2 : i32
    %c8_i32 = arith.constant 8 : i32
    %c5_i32 = arith.constant 5 : i32
    %c4_i32 = arith.constant 4 : i32
    %c3_i32 = arith.constant 3 : i32
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca i32 {bindc_name = "flag", uniq_name = "_QFEflag"}
    %2 = fir.declare %1 {uniq_name = "_QFEflag"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %3 = fir.alloca i32 {bindc_name = "flips", uniq_name = "_QFEflips"}
    %4 = fir.declare %3 {uniq_name = "_QFEflips"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %5 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %6 = fir.declare %5 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.alloca i32 {bindc_name = "k", uniq_name = "_QFEk"}
    %8 = fir.declare %7 {uniq_name = "_QFEk"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.alloca i32 {bindc_name = "new", uniq_name = "_QFEnew"}
    %10 = fir.declare %9 {uniq_name = "_QFEnew"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %11 = fir.alloca i32 {bindc_name = "old", uniq_name = "_QFEold"}
    %12 = fir.declare %11 {uniq_name = "_QFEold"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %13 = fir.alloca i32 {bindc_name = "seen", uniq_name = "_QFEseen"}
    %14 = fir.declare %13 {uniq_name = "_QFEseen"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %15 = fir.alloca i32 {bindc_name = "total", uniq_name = "_QFEtotal"}
    %16 = fir.declare %15 {uniq_name = "_QFEtotal"} : (!fir.ref<i32>) -> !fir.ref<i32>
    fir.store %c0_i32 to %16 : !fir.ref<i32>
    fir.store %c1_i32 to %4 : !fir.ref<i32>
    fir.store %c3_i32 to %8 : !fir.ref<i32>
    %17 = acc.copyin varPtr(%16 : !fir.ref<i32>) -> !fir.ref<i32> {dataClause = #acc<data_clause acc_copy>, name = "total"}
    %18 = acc.copyin varPtr(%4 : !fir.ref<i32>) -> !fir.ref<i32> {dataClause = #acc<data_clause acc_copy>, name = "flips"}
    %19 = acc.create varPtr(%2 : !fir.ref<i32>) -> !fir.ref<i32> {dataClause = #acc<data_clause acc_copyout>, name = "flag"}
    acc.parallel combined(loop) dataOperands(%17, %18, %19 : !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>) {
      %40 = fir.declare %17 {uniq_name = "_QFEtotal"} : (!fir.ref<i32>) -> !fir.ref<i32>
      %41 = fir.declare %18 {uniq_name = "_QFEflips"} : (!fir.ref<i32>) -> !fir.ref<i32>
      %42 = fir.declare %19 {uniq_name = "_QFEflag"} : (!fir.ref<i32>) -> !fir.ref<i32>
      %43 = acc.private varPtr(%6 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
      acc.loop combined(parallel) gang private(%43 : !fir.ref<i32>) control(%arg0 : i32) = (%c1_i32 : i32) to (%c4_i32 : i32)  step (%c1_i32 : i32) {
        %44 = fir.declare %43 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg0 to %44 : !fir.ref<i32>
        %45 = fir.load %44 : !fir.ref<i32>
        %46 = fir.load %8 : !fir.ref<i32>
        %47 = arith.muli %45, %46 : i32
        acc.atomic.update %40 : !fir.ref<i32> {
        ^bb0(%arg1: i32):
          %48 = arith.addi %arg1, %47 : i32
          acc.yield %48 : i32
        }
        acc.atomic.update %41 : !fir.ref<i32> {
        ^bb0(%arg1: i32):
          %48 = arith.subi %c5_i32, %arg1 : i32
          acc.yield %48 : i32
        }
        acc.atomic.write %42 = %c8_i32 : !fir.ref<i32>, i32
        acc.yield
      } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    acc.copyout accPtr(%17 : !fir.ref<i32>) to varPtr(%16 : !fir.ref<i32>) {dataClause = #acc<data_clause acc_copy>, name = "total"}
    acc.copyout accPtr(%18 : !fir.ref<i32>) to varPtr(%4 : !fir.ref<i32>) {dataClause = #acc<data_clause acc_copy>, name = "flips"}
    acc.copyout accPtr(%19 : !fir.ref<i32>) to varPtr(%2 : !fir.ref<i32>) {name = "flag"}
    %20 = acc.copyin varPtr(%16 : !fir.ref<i32>) -> !fir.ref<i32> {dataClause = #acc<data_clause acc_copy>, name = "total"}
    %21 = acc.create varPtr(%14 : !fir.ref<i32>) -> !fir.ref<i32> {dataClause = #acc<data_clause acc_copyout>, name = "seen"}
    %22 = acc.create varPtr(%12 : !fir.ref<i32>) -> !fir.ref<i32> {dataClause = #acc<data_clause acc_copyout>, name = "old"}
    %23 = acc.create varPtr(%10 : !fir.ref<i32>) -> !fir.ref<i32> {dataClause = #acc<data_clause acc_copyout>, name = "new"}
    acc.serial dataOperands(%20, %21, %22, %23 : !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>) {
      %40 = fir.declare %20 {uniq_name = "_QFEtotal"} : (!fir.ref<i32>) -> !fir.ref<i32>
      %41 = fir.declare %21 {uniq_name = "_QFEseen"} : (!fir.ref<i32>) -> !fir.ref<i32>
      %42 = fir.declare %22 {uniq_name = "_QFEold"} : (!fir.ref<i32>) -> !fir.ref<i32>
      %43 = fir.declare %23 {uniq_name = "_QFEnew"} : (!fir.ref<i32>) -> !fir.ref<i32>
      acc.atomic.read %41 = %40 : !fir.ref<i32>, !fir.ref<i32>, i32
      acc.atomic.capture {
        acc.atomic.read %42 = %40 : !fir.ref<i32>, !fir.ref<i32>, i32
        acc.atomic.update %40 : !fir.ref<i32> {
        ^bb0(%arg0: i32):
          %44 = arith.muli %arg0, %c2_i32 : i32
          acc.yield %44 : i32
        }
      }
      acc.atomic.capture {
        acc.atomic.update %40 : !fir.ref<i32> {
        ^bb0(%arg0: i32):
          %44 = arith.subi %arg0, %c1_i32 : i32
          acc.yield %44 : i32
        }
        acc.atomic.read %43 = %40 : !fir.ref<i32>, !fir.ref<i32>, i32
      }
      acc.yield
    }
    acc.copyout accPtr(%20 : !fir.ref<i32>) to varPtr(%16 : !fir.ref<i32>) {dataClause = #acc<data_clause acc_copy>, name = "total"}
    acc.copyout accPtr(%21 : !fir.ref<i32>) to varPtr(%14 : !fir.ref<i32>) {name = "seen"}
    acc.copyout accPtr(%22 : !fir.ref<i32>) to varPtr(%12 : !fir.ref<i32>) {name = "old"}
    acc.copyout accPtr(%23 : !fir.ref<i32>) to varPtr(%10 : !fir.ref<i32>) {name = "new"}
    %24 = fir.address_of(@_QQclX2F61746F6D6963732E66393000) : !fir.ref<!fir.char<1,13>>
    %25 = fir.convert %24 : (!fir.ref<!fir.char<1,13>>) -> !fir.ref<i8>
    %26 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %25, %c28_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %27 = fir.load %16 : !fir.ref<i32>
    %28 = fir.call @_FortranAioOutputInteger32(%26, %27) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %29 = fir.load %4 : !fir.ref<i32>
    %30 = fir.call @_FortranAioOutputInteger32(%26, %29) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %31 = fir.load %2 : !fir.ref<i32>
    %32 = fir.call @_FortranAioOutputInteger32(%26, %31) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %33 = fir.load %14 : !fir.ref<i32>
    %34 = fir.call @_FortranAioOutputInteger32(%26, %33) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %35 = fir.load %12 : !fir.ref<i32>
    %36 = fir.call @_FortranAioOutputInteger32(%26, %35) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %37 = fir.load %10 : !fir.ref<i32>
    %38 = fir.call @_FortranAioOutputInteger32(%26, %37) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %39 = fir.call @_FortranAioEndIoStatement(%26) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F61746F6D6963732E66393000 constant : !fir.char<1,13> {
    %0 = fir.string_lit "/atomics.f90\00"(13) : !fir.char<1,13>
    fir.has_value %0 : !fir.char<1,13>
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
