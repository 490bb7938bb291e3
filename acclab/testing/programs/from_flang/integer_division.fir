module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QQmain() attributes {fir.bindc_name = "INTEGER_DIVISION"} {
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
    %c5_i32 = arith.constant 5 : i32
    %c13_i32 = arith.constant 13 : i32
    %c3_i32 = arith.constant 3 : i32
    %c0_i32 = arith.constant 0 : i32
    %c-8_i32 = arith.constant -8 : i32
    %c-2_i32 = arith.constant -2 : i32
    %c7_i32 = arith.constant 7 : i32
    %c2_i32 = arith.constant 2 : i32
    %c-7_i32 = arith.constant -7 : i32
    %10 = fir.dummy_scope : !fir.dscope
    fir.store %c-7_i32 to %9 : !fir.ref<i32>
    %false = arith.constant false
    fir.store %c2_i32 to %8 : !fir.ref<i32>
    %false_0 = arith.constant false
    fir.call @_QFPshow(%9, %8) fastmath<contract> : (!fir.ref<i32>, !fir.ref<i32>) -> ()
    fir.store %c7_i32 to %7 : !fir.ref<i32>
    %false_1 = arith.constant false
    fir.store %c-2_i32 to %6 : !fir.ref<i32>
    %false_2 = arith.constant false
    fir.call @_QFPshow(%7, %6) fastmath<contract> : (!fir.ref<i32>, !fir.ref<i32>) -> ()
    fir.store %c-8_i32 to %5 : !fir.ref<i32>
    %false_3 = arith.constant false
    fir.store %c-8_i32 to %4 : !fir.ref<i32>
    %false_4 = arith.constant false
    fir.call @_QFPshow(%5, %4) fastmath<contract> : (!fir.ref<i32>, !fir.ref<i32>) -> ()
    fir.store %c0_i32 to %3 : !fir.ref<i32>
    %false_5 = arith.constant false
    fir.store %c3_i32 to %2 : !fir.ref<i32>
    %false_6 = arith.constant false
    fir.call @_QFPshow(%3, %2) fastmath<contract> : (!fir.ref<i32>, !fir.ref<i32>) -> ()
    fir.store %c13_i32 to %1 : !fir.ref<i32>
    %false_7 = arith.constant false
    fir.store %c5_i32 to %0 : !fir.ref<i32>
    %false_8 = arith.constant false
    fir.call @_QFPshow(%1, %0) fastmath<contract> : (!fir.ref<i32>, !fir.ref<i32>) -> ()
    return
  }
  func.func private @_QFPshow(%arg0: !fir.ref<i32> {fir.bindc_name = "a"}, %arg1: !fir.ref<i32> {fir.bindc_name = "b"}) attributes {fir.host_symbol = @_QQmain, llvm.linkage = #llvm.linkage<internal>} {
    %c3_i32 = arith.constant 3 : i32
    %c12_i32 = arith.constant 12 : i32
    %c-1_i32 = arith.constant -1 : i32
    %c8_i32 = arith.constant 8 : i32
    %c4_i32 = arith.constant 4 : i32
    %c2_i32 = arith.constant 2 : i32
    %c0_i32 = arith.constant 0 : i32
    %c11_i32 = arith.constant 11 : i32
    %c6_i32 = arith.constant 6 : i32
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.declare %arg0 dummy_scope %0 arg 1 {uniq_name = "_QFFshowEa"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %2 = fir.declare %arg1 dummy_scope %0 arg 2 {uniq_name = "_QFFshowEb"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %3 = fir.address_of(@_QQclX2F696E74656765725F6469766973696F6E2E66393000) : !fir.ref<!fir.char<1,22>>
    %4 = fir.convert %3 : (!fir.ref<!fir.char<1,22>>) -> !fir.ref<i8>
    %5 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %4, %c11_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %6 = fir.load %1 : !fir.ref<i32>
    %7 = fir.load %2 : !fir.ref<i32>
    %8 = arith.divsi %6, %7 : i32
    %9 = fir.call @_FortranAioOutputInteger32(%5, %8) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %10 = fir.load %1 : !fir.ref<i32>
    %11 = fir.load %2 : !fir.ref<i32>
    %12 = arith.remsi %10, %11 : i32
    %13 = fir.call @_FortranAioOutputInteger32(%5, %12) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %14 = fir.load %1 : !fir.ref<i32>
    %15 = fir.load %2 : !fir.ref<i32>
    %16 = arith.remsi %14, %15 : i32
    %17 = arith.xori %14, %15 : i32
    %18 = arith.cmpi slt, %17, %c0_i32 : i32
    %19 = arith.cmpi ne, %16, %c0_i32 : i32
    %20 = arith.andi %19, %18 : i1
    %21 = arith.addi %16, %15 : i32
    %22 = arith.select %20, %21, %16 : i32
    %23 = fir.call @_FortranAioOutputInteger32(%5, %22) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %24 = fir.load %1 : !fir.ref<i32>
    %25 = arith.divsi %24, %c2_i32 : i32
    %26 = fir.call @_FortranAioOutputInteger32(%5, %25) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %27 = fir.load %1 : !fir.ref<i32>
    %28 = arith.divsi %27, %c4_i32 : i32
    %29 = fir.call @_FortranAioOutputInteger32(%5, %28) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %30 = fir.load %1 : !fir.ref<i32>
    %31 = arith.remsi %30, %c2_i32 : i32
    %32 = fir.call @_FortranAioOutputInteger32(%5, %31) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %33 = fir.load %1 : !fir.ref<i32>
    %34 = arith.remsi %33, %c8_i32 : i32
    %35 = fir.call @_FortranAioOutputInteger32(%5, %34) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %36 = fir.load %1 : !fir.ref<i32>
    %37 = fir.no_reassoc %c-1_i32 : i32
    %38 = arith.divsi %36, %37 : i32
    %39 = fir.call @_FortranAioOutputInteger32(%5, %38) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %40 = fir.call @_FortranAioEndIoStatement(%5) fastmath<contract> : (!fir.ref<i8>) -> i32
    %41 = fir.address_of(@_QQclX2F696E74656765725F6469766973696F6E2E66393000) : !fir.ref<!fir.char<1,22>>
    %42 = fir.convert %41 : (!fir.ref<!fir.char<1,22>>) -> !fir.ref<i8>
    %43 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %42, %c12_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %44 = fir.load %1 : !fir.ref<i32>
    %45 = fir.load %2 : !fir.ref<i32>
    %46 = arith.muli %44, %45 : i32
    %47 = fir.load %2 : !fir.ref<i32>
    %48 = arith.divsi %46, %47 : i32
    %49 = fir.call @_FortranAioOutputInteger32(%43, %48) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %50 = fir.load %1 : !fir.ref<i32>
    %51 = fir.load %2 : !fir.ref<i32>
    %52 = arith.divsi %50, %51 : i32
    %53 = fir.load %2 : !fir.ref<i32>
    %54 = arith.muli %52, %53 : i32
    %55 = fir.call @_FortranAioOutputInteger32(%43, %54) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %56 = fir.load %1 : !fir.ref<i32>
    %57 = fir.load %2 : !fir.ref<i32>
    %58 = arith.addi %56, %57 : i32
    %59 = fir.no_reassoc %58 : i32
    %60 = arith.divsi %59, %c2_i32 : i32
    %61 = fir.call @_FortranAioOutputInteger32(%43, %60) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %62 = fir.load %1 : !fir.ref<i32>
    %63 = fir.load %2 : !fir.ref<i32>
    %64 = arith.subi %62, %63 : i32
    %65 = fir.call @_FortranAioOutputInteger32(%43, %64) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %66 = fir.load %2 : !fir.ref<i32>
    %67 = fir.load %1 : !fir.ref<i32>
    %68 = arith.subi %66, %67 : i32
    %69 = fir.call @_FortranAioOutputInteger32(%43, %68) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %70 = fir.load %1 : !fir.ref<i32>
    %71 = fir.load %2 : !fir.ref<i32>
    %72 = fir.load %1 : !fir.ref<i32>
    %73 = arith.subi %71, %72 : i32
    %74 = fir.no_reassoc %73 : i32
    %75 = arith.subi %70, %74 : i32
    %76 = fir.call @_FortranAioOutputInteger32(%43, %75) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %77 = fir.load %1 : !fir.ref<i32>
    %78 = arith.subi %c0_i32, %77 : i32
    %79 = fir.call @_FortranAioOutputInteger32(%43, %78) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %80 = fir.load %1 : !fir.ref<i32>
    %81 = arith.muli %80, %c3_i32 : i32
    %82 = fir.call @_FortranAioOutputInteger32(%43, %81) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %83 = fir.load %1 : !fir.ref<i32>
    %84 = math.ipowi %83, %c2_i32 : i32
    %85 = fir.call @_FortranAioOutputInteger32(%43, %84) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %86 = fir.call @_FortranAioEndIoStatement(%43) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F696E74656765725F6469766973696F6E2E66393000 constant : !fir.char<1,22> {
    %0 = fir.string_lit "/integer_division.f90\00"(22) : !fir.char<1,22>
    fir.has_value %0 : !fir.char<1,22>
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
