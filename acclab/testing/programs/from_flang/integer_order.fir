module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QQmain() attributes {fir.bindc_name = "INTEGER_ORDER"} {
    %0 = fir.alloca i32 {adapt.valuebyref}
    %1 = fir.alloca i32 {adapt.valuebyref}
    %2 = fir.alloca i32 {adapt.valuebyref}
    %3 = fir.alloca i32 {adapt.valuebyref}
    %4 = fir.alloca i32 {adapt.valuebyref}
    %5 = fir.alloca i32 {adapt.valuebyref}
    %6 = fir.alloca i32 {adapt.valuebyref}
    %7 = fir.alloca i32 {adapt.valuebyref}
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c-4_i32 = arith.constant -4 : i32
    %c2_i32 = arith.constant 2 : i32
    %c-3_i32 = arith.constant -3 : i32
    %8 = fir.dummy_scope : !fir.dscope
    fir.store %c-3_i32 to %7 : !fir.ref<i32>
    %false = arith.constant false
    fir.store %c2_i32 to %6 : !fir.ref<i32>
    %false_0 = arith.constant false
    fir.call @_QFPshow(%7, %6) fastmath<contract> : (!fir.ref<i32>, !fir.ref<i32>) -> ()
    fir.store %c2_i32 to %5 : !fir.ref<i32>
    %false_1 = arith.constant false
    fir.store %c-3_i32 to %4 : !fir.ref<i32>
    %false_2 = arith.constant false
    fir.call @_QFPshow(%5, %4) fastmath<contract> : (!fir.ref<i32>, !fir.ref<i32>) -> ()
    fir.store %c-4_i32 to %3 : !fir.ref<i32>
    %false_3 = arith.constant false
    fir.store %c-4_i32 to %2 : !fir.ref<i32>
    %false_4 = arith.constant false
    fir.call @_QFPshow(%3, %2) fastmath<contract> : (!fir.ref<i32>, !fir.ref<i32>) -> ()
    fir.store %c0_i32 to %1 : !fir.ref<i32>
    %false_5 = arith.constant false
    fir.store %c1_i32 to %0 : !fir.ref<i32>
    %false_6 = arith.constant false
    fir.call @_QFPshow(%1, %0) fastmath<contract> : (!fir.ref<i32>, !fir.ref<i32>) -> ()
    return
  }
  func.func private @_QFPshow(%arg0: !fir.ref<i32> {fir.bindc_name = "a"}, %arg1: !fir.ref<i32> {fir.bindc_name = "b"}) attributes {fir.host_symbol = @_QQmain, llvm.linkage = #llvm.linkage<internal>} {
    %c31_i32 = arith.constant 31 : i32
    %c11_i32 = arith.constant 11 : i32
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c10_i32 = arith.constant 10 : i32
    %c6_i32 = arith.constant 6 : i32
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.declare %arg0 dummy_scope %0 arg 1 {uniq_name = "_QFFshowEa"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %2 = fir.declare %arg1 dummy_scope %0 arg 2 {uniq_name = "_QFFshowEb"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %3 = fir.address_of(@_QQclX2F696E74656765725F6F726465722E66393000) : !fir.ref<!fir.char<1,19>>
    %4 = fir.convert %3 : (!fir.ref<!fir.char<1,19>>) -> !fir.ref<i8>
    %5 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %4, %c10_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %6 = fir.load %1 : !fir.ref<i32>
    %7 = fir.load %2 : !fir.ref<i32>
    %8 = arith.cmpi slt, %6, %7 : i32
    %9 = fir.call @_FortranAioOutputLogical(%5, %8) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %10 = fir.load %1 : !fir.ref<i32>
    %11 = fir.load %2 : !fir.ref<i32>
    %12 = arith.cmpi sle, %10, %11 : i32
    %13 = fir.call @_FortranAioOutputLogical(%5, %12) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %14 = fir.load %1 : !fir.ref<i32>
    %15 = fir.load %2 : !fir.ref<i32>
    %16 = arith.cmpi sgt, %14, %15 : i32
    %17 = fir.call @_FortranAioOutputLogical(%5, %16) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %18 = fir.load %1 : !fir.ref<i32>
    %19 = fir.load %2 : !fir.ref<i32>
    %20 = arith.cmpi sge, %18, %19 : i32
    %21 = fir.call @_FortranAioOutputLogical(%5, %20) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %22 = fir.load %1 : !fir.ref<i32>
    %23 = fir.load %2 : !fir.ref<i32>
    %24 = arith.cmpi eq, %22, %23 : i32
    %25 = fir.call @_FortranAioOutputLogical(%5, %24) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %26 = fir.load %1 : !fir.ref<i32>
    %27 = fir.load %2 : !fir.ref<i32>
    %28 = arith.cmpi ne, %26, %27 : i32
    %29 = fir.call @_FortranAioOutputLogical(%5, %28) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %30 = fir.load %1 : !fir.ref<i32>
    %31 = arith.cmpi slt, %30, %c0_i32 : i32
    %32 = fir.call @_FortranAioOutputLogical(%5, %31) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %33 = fir.load %1 : !fir.ref<i32>
    %34 = arith.cmpi sge, %33, %c0_i32 : i32
    %35 = fir.call @_FortranAioOutputLogical(%5, %34) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %36 = fir.load %1 : !fir.ref<i32>
    %37 = arith.cmpi slt, %36, %c1_i32 : i32
    %38 = fir.call @_FortranAioOutputLogical(%5, %37) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %39 = fir.call @_FortranAioEndIoStatement(%5) fastmath<contract> : (!fir.ref<i8>) -> i32
    %40 = fir.address_of(@_QQclX2F696E74656765725F6F726465722E66393000) : !fir.ref<!fir.char<1,19>>
    %41 = fir.convert %40 : (!fir.ref<!fir.char<1,19>>) -> !fir.ref<i8>
    %42 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %41, %c11_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %43 = fir.load %1 : !fir.ref<i32>
    %44 = fir.load %2 : !fir.ref<i32>
    %45 = arith.cmpi sgt, %43, %44 : i32
    %46 = arith.select %45, %43, %44 : i32
    %47 = fir.call @_FortranAioOutputInteger32(%42, %46) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %48 = fir.load %1 : !fir.ref<i32>
    %49 = fir.load %2 : !fir.ref<i32>
    %50 = arith.cmpi slt, %48, %49 : i32
    %51 = arith.select %50, %48, %49 : i32
    %52 = fir.call @_FortranAioOutputInteger32(%42, %51) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %53 = fir.load %1 : !fir.ref<i32>
    %54 = arith.shrsi %53, %c31_i32 : i32
    %55 = arith.xori %53, %54 : i32
    %56 = arith.subi %55, %54 : i32
    %57 = fir.call @_FortranAioOutputInteger32(%42, %56) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %58 = fir.load %1 : !fir.ref<i32>
    %59 = fir.load %2 : !fir.ref<i32>
    %60 = arith.shrsi %58, %c31_i32 : i32
    %61 = arith.xori %58, %60 : i32
    %62 = arith.subi %61, %60 : i32
    %63 = arith.subi %c0_i32, %62 : i32
    %64 = arith.cmpi slt, %59, %c0_i32 : i32
    %65 = arith.select %64, %63, %62 : i32
    %66 = fir.call @_FortranAioOutputInteger32(%42, %65) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %67 = fir.load %1 : !fir.ref<i32>
    %68 = fir.load %2 : !fir.ref<i32>
    %69 = arith.subi %67, %68 : i32
    %70 = arith.cmpi sgt, %69, %c0_i32 : i32
    %71 = arith.select %70, %69, %c0_i32 : i32
    %72 = fir.call @_FortranAioOutputInteger32(%42, %71) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %73 = fir.load %1 : !fir.ref<i32>
    %74 = fir.load %2 : !fir.ref<i32>
    %75 = arith.cmpi slt, %73, %74 : i32
    %76 = fir.load %1 : !fir.ref<i32>
    %77 = fir.load %2 : !fir.ref<i32>
    %78 = arith.select %75, %76, %77 : i32
    %79 = fir.call @_FortranAioOutputInteger32(%42, %78) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %80 = fir.call @_FortranAioEndIoStatement(%42) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F696E74656765725F6F726465722E66393000 constant : !fir.char<1,19> {
    %0 = fir.string_lit "/integer_order.f90\00"(19) : !fir.char<1,19>
    fir.has_value %0 : !fir.char<1,19>
  }
  func.func private @_FortranAioOutputLogical(!fir.ref<i8>, i1) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputInteger32(!fir.ref<i8>, i32) -> i1 attributes {fir.io, fir.runtime}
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
