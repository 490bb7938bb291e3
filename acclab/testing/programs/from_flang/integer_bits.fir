module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QQmain() attributes {fir.bindc_name = "INTEGER_BITS"} {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.alloca i8 {adapt.valuebyref}
    %2 = fir.alloca i32 {adapt.valuebyref}
    %3 = fir.alloca i32 {adapt.valuebyref}
    %4 = fir.alloca i64 {adapt.valuebyref}
    %5 = fir.alloca i8 {adapt.valuebyref}
    %6 = fir.alloca i32 {adapt.valuebyref}
    %7 = fir.alloca i32 {adapt.valuebyref}
    %c-3_i64 = arith.constant -3 : i64
    %c100_i8 = arith.constant 100 : i8
    %c0_i32 = arith.constant 0 : i32
    %c70000_i32 = arith.constant 70000 : i32
    %c5000000000_i64 = arith.constant 5000000000 : i64
    %c-100_i8 = arith.constant -100 : i8
    %c3_i32 = arith.constant 3 : i32
    %c-6_i32 = arith.constant -6 : i32
    %8 = fir.dummy_scope : !fir.dscope
    fir.store %c-6_i32 to %7 : !fir.ref<i32>
    %false = arith.constant false
    fir.store %c3_i32 to %6 : !fir.ref<i32>
    %false_0 = arith.constant false
    fir.store %c-100_i8 to %5 : !fir.ref<i8>
    %false_1 = arith.constant false
    fir.store %c5000000000_i64 to %4 : !fir.ref<i64>
    %false_2 = arith.constant false
    fir.call @_QFPshow(%7, %6, %5, %4) fastmath<contract> : (!fir.ref<i32>, !fir.ref<i32>, !fir.ref<i8>, !fir.ref<i64>) -> ()
    fir.store %c70000_i32 to %3 : !fir.ref<i32>
    %false_3 = arith.constant false
    fir.store %c0_i32 to %2 : !fir.ref<i32>
    %false_4 = arith.constant false
    fir.store %c100_i8 to %1 : !fir.ref<i8>
    %false_5 = arith.constant false
    fir.store %c-3_i64 to %0 : !fir.ref<i64>
    %false_6 = arith.constant false
    fir.call @_QFPshow(%3, %2, %1, %0) fastmath<contract> : (!fir.ref<i32>, !fir.ref<i32>, !fir.ref<i8>, !fir.ref<i64>) -> ()
    return
  }
  func.func private @_QFPshow(%arg0: !fir.ref<i32> {fir.bindc_name = "a"}, %arg1: !fir.ref<i32> {fir.bindc_name = "n"}, %arg2: !fir.ref<i8> {fir.bindc_name = "small"}, %arg3: !fir.ref<i64> {fir.bindc_name = "big"}) attributes {fir.host_symbol = @_QQmain, llvm.linkage = #llvm.linkage<internal>} {
    %c255_i64 = arith.constant 255 : i64
    %c7_i64 = arith.constant 7 : i64
    %c31_i32 = arith.constant 31 : i32
    %c0_i32 = arith.constant 0 : i32
    %c32_i32 = arith.constant 32 : i32
    %c11_i32 = arith.constant 11 : i32
    %c1_i32 = arith.constant 1 : i32
    %c-1_i32 = arith.constant -1 : i32
    %c12_i32 = arith.constant 12 : i32
    %c10_i32 = arith.constant 10 : i32
    %c6_i32 = arith.constant 6 : i32
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.declare %arg0 dummy_scope %0 arg 1 {uniq_name = "_QFFshowEa"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %2 = fir.declare %arg3 dummy_scope %0 arg 4 {uniq_name = "_QFFshowEbig"} : (!fir.ref<i64>, !fir.dscope) -> !fir.ref<i64>
    %3 = fir.declare %arg1 dummy_scope %0 arg 2 {uniq_name = "_QFFshowEn"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %4 = fir.declare %arg2 dummy_scope %0 arg 3 {uniq_name = "_QFFshowEsmall"} : (!fir.ref<i8>, !fir.dscope) -> !fir.ref<i8>
    %5 = fir.address_of(@_QQclX2F696E74656765725F626974732E66393000) : !fir.ref<!fir.char<1,18>>
    %6 = fir.convert %5 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
    %7 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %6, %c10_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %8 = fir.load %1 : !fir.ref<i32>
    %9 = arith.andi %8, %c12_i32 : i32
    %10 = fir.call @_FortranAioOutputInteger32(%7, %9) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %11 = fir.load %1 : !fir.ref<i32>
    %12 = arith.ori %11, %c12_i32 : i32
    %13 = fir.call @_FortranAioOutputInteger32(%7, %12) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %14 = fir.load %1 : !fir.ref<i32>
    %15 = arith.xori %14, %c12_i32 : i32
    %16 = fir.call @_FortranAioOutputInteger32(%7, %15) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %17 = fir.load %1 : !fir.ref<i32>
    %18 = arith.xori %17, %c-1_i32 : i32
    %19 = fir.call @_FortranAioOutputInteger32(%7, %18) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %20 = fir.load %1 : !fir.ref<i32>
    %21 = fir.load %1 : !fir.ref<i32>
    %22 = arith.xori %20, %21 : i32
    %23 = fir.call @_FortranAioOutputInteger32(%7, %22) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %24 = fir.load %1 : !fir.ref<i32>
    %25 = fir.load %3 : !fir.ref<i32>
    %26 = arith.shrui %24, %25 : i32
    %27 = arith.andi %26, %c1_i32 : i32
    %28 = fir.convert %27 : (i32) -> !fir.logical<4>
    %29 = fir.convert %28 : (!fir.logical<4>) -> i1
    %30 = fir.call @_FortranAioOutputLogical(%7, %29) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %31 = fir.call @_FortranAioEndIoStatement(%7) fastmath<contract> : (!fir.ref<i8>) -> i32
    %32 = fir.address_of(@_QQclX2F696E74656765725F626974732E66393000) : !fir.ref<!fir.char<1,18>>
    %33 = fir.convert %32 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
    %34 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %33, %c11_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %35 = fir.load %1 : !fir.ref<i32>
    %36 = fir.load %3 : !fir.ref<i32>
    %37 = arith.cmpi slt, %36, %c0_i32 : i32
    %38 = arith.cmpi sge, %36, %c32_i32 : i32
    %39 = arith.ori %37, %38 : i1
    %40 = arith.shli %35, %36 : i32
    %41 = arith.select %39, %c0_i32, %40 : i32
    %42 = fir.call @_FortranAioOutputInteger32(%34, %41) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %43 = fir.load %1 : !fir.ref<i32>
    %44 = fir.load %3 : !fir.ref<i32>
    %45 = arith.cmpi slt, %44, %c0_i32 : i32
    %46 = arith.cmpi sge, %44, %c32_i32 : i32
    %47 = arith.ori %45, %46 : i1
    %48 = arith.shrui %43, %44 : i32
    %49 = arith.select %47, %c0_i32, %48 : i32
    %50 = fir.call @_FortranAioOutputInteger32(%34, %49) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %51 = fir.load %1 : !fir.ref<i32>
    %52 = fir.load %3 : !fir.ref<i32>
    %53 = arith.cmpi uge, %52, %c32_i32 : i32
    %54 = arith.cmpi slt, %51, %c0_i32 : i32
    %55 = arith.select %54, %c-1_i32, %c0_i32 : i32
    %56 = arith.shrsi %51, %52 : i32
    %57 = arith.select %53, %55, %56 : i32
    %58 = fir.call @_FortranAioOutputInteger32(%34, %57) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %59 = fir.load %3 : !fir.ref<i32>
    %60 = arith.subi %c0_i32, %59 : i32
    %61 = fir.load %1 : !fir.ref<i32>
    %62 = arith.shrsi %60, %c31_i32 : i32
    %63 = arith.xori %60, %62 : i32
    %64 = arith.subi %63, %62 : i32
    %65 = arith.shli %61, %64 : i32
    %66 = arith.shrui %61, %64 : i32
    %67 = arith.cmpi sge, %64, %c32_i32 : i32
    %68 = arith.cmpi slt, %60, %c0_i32 : i32
    %69 = arith.select %68, %66, %65 : i32
    %70 = arith.select %67, %c0_i32, %69 : i32
    %71 = fir.call @_FortranAioOutputInteger32(%34, %70) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %72 = fir.load %1 : !fir.ref<i32>
    %73 = math.ctpop %72 : i32
    %74 = fir.call @_FortranAioOutputInteger32(%34, %73) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %75 = fir.call @_FortranAioEndIoStatement(%34) fastmath<contract> : (!fir.ref<i8>) -> i32
    %76 = fir.address_of(@_QQclX2F696E74656765725F626974732E66393000) : !fir.ref<!fir.char<1,18>>
    %77 = fir.convert %76 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
    %78 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %77, %c12_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %79 = fir.load %4 : !fir.ref<i8>
    %80 = fir.convert %79 : (i8) -> i32
    %81 = fir.call @_FortranAioOutputInteger32(%78, %80) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %82 = fir.load %4 : !fir.ref<i8>
    %83 = fir.convert %82 : (i8) -> i64
    %84 = fir.load %2 : !fir.ref<i64>
    %85 = arith.addi %83, %84 : i64
    %86 = fir.call @_FortranAioOutputInteger64(%78, %85) fastmath<contract> : (!fir.ref<i8>, i64) -> i1
    %87 = fir.load %1 : !fir.ref<i32>
    %88 = fir.convert %87 : (i32) -> i64
    %89 = fir.load %1 : !fir.ref<i32>
    %90 = fir.convert %89 : (i32) -> i64
    %91 = arith.muli %88, %90 : i64
    %92 = fir.call @_FortranAioOutputInteger64(%78, %91) fastmath<contract> : (!fir.ref<i8>, i64) -> i1
    %93 = fir.load %2 : !fir.ref<i64>
    %94 = arith.divsi %93, %c7_i64 : i64
    %95 = fir.call @_FortranAioOutputInteger64(%78, %94) fastmath<contract> : (!fir.ref<i8>, i64) -> i1
    %96 = fir.load %2 : !fir.ref<i64>
    %97 = arith.andi %96, %c255_i64 : i64
    %98 = fir.convert %97 : (i64) -> i16
    %99 = fir.call @_FortranAioOutputInteger16(%78, %98) fastmath<contract> : (!fir.ref<i8>, i16) -> i1
    %100 = fir.call @_FortranAioEndIoStatement(%78) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F696E74656765725F626974732E66393000 constant : !fir.char<1,18> {
    %0 = fir.string_lit "/integer_bits.f90\00"(18) : !fir.char<1,18>
    fir.has_value %0 : !fir.char<1,18>
  }
  func.func private @_FortranAioOutputInteger32(!fir.ref<i8>, i32) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputLogical(!fir.ref<i8>, i1) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputInteger64(!fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputInteger16(!fir.ref<i8>, i16) -> i1 attributes {fir.io, fir.runtime}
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
