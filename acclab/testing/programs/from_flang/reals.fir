module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QQmain() attributes {fir.bindc_name = "REALS"} {
    %0 = fir.alloca f32 {adapt.valuebyref}
    %1 = fir.alloca f32 {adapt.valuebyref}
    %2 = fir.alloca f32 {adapt.valuebyref}
    %3 = fir.alloca f32 {adapt.valuebyref}
    %4 = fir.alloca f32 {adapt.valuebyref}
    %5 = fir.alloca f32 {adapt.valuebyref}
    %6 = fir.alloca f32 {adapt.valuebyref}
    %7 = fir.alloca f32 {adapt.valuebyref}
    %8 = fir.alloca f32 {adapt.valuebyref}
    %cst = arith.constant 1.000000e-01 : f32
    %cst_0 = arith.constant -3.000000e+00 : f32
    %cst_1 = arith.constant 0.000000e+00 : f32
    %cst_2 = arith.constant 1.000000e+00 : f32
    %cst_3 = arith.constant 3.500000e+00 : f32
    %cst_4 = arith.constant 0x4B800000 : f32
    %cst_5 = arith.constant 7.500000e-01 : f32
    %cst_6 = arith.constant -2.500000e+00 : f32
    %9 = fir.dummy_scope : !fir.dscope
    fir.store %cst_6 to %8 : !fir.ref<f32>
    %false = arith.constant false
    fir.store %cst_5 to %7 : !fir.ref<f32>
    %false_7 = arith.constant false
    fir.store %cst_4 to %6 : !fir.ref<f32>
    %false_8 = arith.constant false
    fir.call @_QFPshow(%8, %7, %6) fastmath<contract> : (!fir.ref<f32>, !fir.ref<f32>, !fir.ref<f32>) -> ()
    fir.store %cst_3 to %5 : !fir.ref<f32>
    %false_9 = arith.constant false
    fir.store %cst_3 to %4 : !fir.ref<f32>
    %false_10 = arith.constant false
    fir.store %cst_2 to %3 : !fir.ref<f32>
    %false_11 = arith.constant false
    fir.call @_QFPshow(%5, %4, %3) fastmath<contract> : (!fir.ref<f32>, !fir.ref<f32>, !fir.ref<f32>) -> ()
    fir.store %cst_1 to %2 : !fir.ref<f32>
    %false_12 = arith.constant false
    fir.store %cst_0 to %1 : !fir.ref<f32>
    %false_13 = arith.constant false
    fir.store %cst to %0 : !fir.ref<f32>
    %false_14 = arith.constant false
    fir.call @_QFPshow(%2, %1, %0) fastmath<contract> : (!fir.ref<f32>, !fir.ref<f32>, !fir.ref<f32>) -> ()
    return
  }
  func.func private @_QFPshow(%arg0: !fir.ref<f32> {fir.bindc_name = "x"}, %arg1: !fir.ref<f32> {fir.bindc_name = "y"}, %arg2: !fir.ref<f32> {fir.bindc_name = "z"}) attributes {fir.host_symbol = @_QQmain, llvm.linkage = #llvm.linkage<internal>} {
    %cst = arith.constant 3.000000e+00 : f64
    %cst_0 = arith.constant 1.000000e+00 : f64
    %c12_i32 = arith.constant 12 : i32
    %c2_i32 = arith.constant 2 : i32
    %c11_i32 = arith.constant 11 : i32
    %c10_i32 = arith.constant 10 : i32
    %cst_1 = arith.constant 0.000000e+00 : f32
    %cst_2 = arith.constant 3.000000e+00 : f32
    %c9_i32 = arith.constant 9 : i32
    %c6_i32 = arith.constant 6 : i32
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.declare %arg0 dummy_scope %0 arg 1 {uniq_name = "_QFFshowEx"} : (!fir.ref<f32>, !fir.dscope) -> !fir.ref<f32>
    %2 = fir.declare %arg1 dummy_scope %0 arg 2 {uniq_name = "_QFFshowEy"} : (!fir.ref<f32>, !fir.dscope) -> !fir.ref<f32>
    %3 = fir.declare %arg2 dummy_scope %0 arg 3 {uniq_name = "_QFFshowEz"} : (!fir.ref<f32>, !fir.dscope) -> !fir.ref<f32>
    %4 = fir.address_of(@_QQclX2F7265616C732E66393000) : !fir.ref<!fir.char<1,11>>
    %5 = fir.convert %4 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %6 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %5, %c9_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %7 = fir.load %1 : !fir.ref<f32>
    %8 = fir.load %2 : !fir.ref<f32>
    %9 = arith.addf %7, %8 fastmath<contract> : f32
    %10 = fir.call @_FortranAioOutputReal32(%6, %9) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %11 = fir.load %1 : !fir.ref<f32>
    %12 = fir.load %2 : !fir.ref<f32>
    %13 = arith.subf %11, %12 fastmath<contract> : f32
    %14 = fir.call @_FortranAioOutputReal32(%6, %13) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %15 = fir.load %1 : !fir.ref<f32>
    %16 = fir.load %2 : !fir.ref<f32>
    %17 = arith.mulf %15, %16 fastmath<contract> : f32
    %18 = fir.call @_FortranAioOutputReal32(%6, %17) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %19 = fir.load %1 : !fir.ref<f32>
    %20 = fir.load %2 : !fir.ref<f32>
    %21 = arith.divf %19, %20 fastmath<contract> : f32
    %22 = fir.call @_FortranAioOutputReal32(%6, %21) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %23 = fir.load %1 : !fir.ref<f32>
    %24 = arith.negf %23 fastmath<contract> : f32
    %25 = fir.call @_FortranAioOutputReal32(%6, %24) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %26 = fir.load %1 : !fir.ref<f32>
    %27 = arith.divf %26, %cst_2 fastmath<contract> : f32
    %28 = fir.call @_FortranAioOutputReal32(%6, %27) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %29 = fir.load %1 : !fir.ref<f32>
    %30 = arith.mulf %29, %cst_1 fastmath<contract> : f32
    %31 = fir.call @_FortranAioOutputReal32(%6, %30) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %32 = fir.load %1 : !fir.ref<f32>
    %33 = arith.subf %cst_1, %32 fastmath<contract> : f32
    %34 = fir.call @_FortranAioOutputReal32(%6, %33) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %35 = fir.load %3 : !fir.ref<f32>
    %36 = fir.load %2 : !fir.ref<f32>
    %37 = arith.addf %35, %36 fastmath<contract> : f32
    %38 = fir.no_reassoc %37 : f32
    %39 = fir.load %3 : !fir.ref<f32>
    %40 = arith.subf %38, %39 fastmath<contract> : f32
    %41 = fir.call @_FortranAioOutputReal32(%6, %40) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %42 = fir.call @_FortranAioEndIoStatement(%6) fastmath<contract> : (!fir.ref<i8>) -> i32
    %43 = fir.address_of(@_QQclX2F7265616C732E66393000) : !fir.ref<!fir.char<1,11>>
    %44 = fir.convert %43 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %45 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %44, %c10_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %46 = fir.load %1 : !fir.ref<f32>
    %47 = fir.load %2 : !fir.ref<f32>
    %48 = arith.cmpf olt, %46, %47 fastmath<contract> : f32
    %49 = fir.call @_FortranAioOutputLogical(%45, %48) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %50 = fir.load %1 : !fir.ref<f32>
    %51 = fir.load %2 : !fir.ref<f32>
    %52 = arith.cmpf ole, %50, %51 fastmath<contract> : f32
    %53 = fir.call @_FortranAioOutputLogical(%45, %52) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %54 = fir.load %1 : !fir.ref<f32>
    %55 = fir.load %2 : !fir.ref<f32>
    %56 = arith.cmpf ogt, %54, %55 fastmath<contract> : f32
    %57 = fir.call @_FortranAioOutputLogical(%45, %56) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %58 = fir.load %1 : !fir.ref<f32>
    %59 = fir.load %2 : !fir.ref<f32>
    %60 = arith.cmpf oge, %58, %59 fastmath<contract> : f32
    %61 = fir.call @_FortranAioOutputLogical(%45, %60) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %62 = fir.load %1 : !fir.ref<f32>
    %63 = fir.load %2 : !fir.ref<f32>
    %64 = arith.cmpf oeq, %62, %63 fastmath<contract> : f32
    %65 = fir.call @_FortranAioOutputLogical(%45, %64) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %66 = fir.load %1 : !fir.ref<f32>
    %67 = fir.load %2 : !fir.ref<f32>
    %68 = arith.cmpf une, %66, %67 fastmath<contract> : f32
    %69 = fir.call @_FortranAioOutputLogical(%45, %68) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %70 = fir.load %1 : !fir.ref<f32>
    %71 = fir.load %2 : !fir.ref<f32>
    %72 = arith.cmpf ogt, %70, %71 fastmath<contract> : f32
    %73 = arith.select %72, %70, %71 : f32
    %74 = fir.call @_FortranAioOutputReal32(%45, %73) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %75 = fir.load %1 : !fir.ref<f32>
    %76 = fir.load %2 : !fir.ref<f32>
    %77 = arith.cmpf olt, %75, %76 fastmath<contract> : f32
    %78 = arith.select %77, %75, %76 : f32
    %79 = fir.call @_FortranAioOutputReal32(%45, %78) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %80 = fir.load %1 : !fir.ref<f32>
    %81 = math.absf %80 fastmath<contract> : f32
    %82 = fir.call @_FortranAioOutputReal32(%45, %81) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %83 = fir.call @_FortranAioEndIoStatement(%45) fastmath<contract> : (!fir.ref<i8>) -> i32
    %84 = fir.address_of(@_QQclX2F7265616C732E66393000) : !fir.ref<!fir.char<1,11>>
    %85 = fir.convert %84 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %86 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %85, %c11_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %87 = fir.load %1 : !fir.ref<f32>
    %88 = fir.convert %87 : (f32) -> i32
    %89 = fir.call @_FortranAioOutputInteger32(%86, %88) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %90 = fir.load %1 : !fir.ref<f32>
    %91 = fir.call @llvm.lround.i32.f32(%90) fastmath<contract> : (f32) -> i32
    %92 = fir.call @_FortranAioOutputInteger32(%86, %91) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %93 = fir.load %1 : !fir.ref<f32>
    %94 = math.floor %93 fastmath<contract> : f32
    %95 = fir.convert %94 : (f32) -> i32
    %96 = fir.call @_FortranAioOutputInteger32(%86, %95) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %97 = fir.load %1 : !fir.ref<f32>
    %98 = math.ceil %97 fastmath<contract> : f32
    %99 = fir.convert %98 : (f32) -> i32
    %100 = fir.call @_FortranAioOutputInteger32(%86, %99) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %101 = fir.load %1 : !fir.ref<f32>
    %102 = fir.convert %101 : (f32) -> i32
    %103 = fir.convert %102 : (i32) -> f32
    %104 = fir.call @_FortranAioOutputReal32(%86, %103) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %105 = fir.load %2 : !fir.ref<f32>
    %106 = math.absf %105 fastmath<contract> : f32
    %107 = math.sqrt %106 fastmath<contract> : f32
    %108 = fir.call @_FortranAioOutputReal32(%86, %107) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %109 = fir.load %1 : !fir.ref<f32>
    %110 = math.fpowi %109, %c2_i32 fastmath<contract> : f32, i32
    %111 = fir.call @_FortranAioOutputReal32(%86, %110) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %112 = fir.load %1 : !fir.ref<f32>
    %113 = fir.load %2 : !fir.ref<f32>
    %114 = fir.address_of(@_QQclX2F7265616C732E66393000) : !fir.ref<!fir.char<1,11>>
    %115 = fir.convert %114 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %116 = fir.call @_FortranAModReal4(%112, %113, %115, %c11_i32) fastmath<contract> : (f32, f32, !fir.ref<i8>, i32) -> f32
    %117 = fir.call @_FortranAioOutputReal32(%86, %116) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %118 = fir.call @_FortranAioEndIoStatement(%86) fastmath<contract> : (!fir.ref<i8>) -> i32
    %119 = fir.address_of(@_QQclX2F7265616C732E66393000) : !fir.ref<!fir.char<1,11>>
    %120 = fir.convert %119 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %121 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %120, %c12_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %122 = fir.load %3 : !fir.ref<f32>
    %123 = fir.convert %122 : (f32) -> f64
    %124 = arith.addf %123, %cst_0 fastmath<contract> : f64
    %125 = fir.call @_FortranAioOutputReal64(%121, %124) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %126 = fir.load %3 : !fir.ref<f32>
    %127 = fir.load %2 : !fir.ref<f32>
    %128 = arith.addf %126, %127 fastmath<contract> : f32
    %129 = fir.convert %128 : (f32) -> f64
    %130 = fir.call @_FortranAioOutputReal64(%121, %129) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %131 = fir.load %2 : !fir.ref<f32>
    %132 = fir.convert %131 : (f32) -> f64
    %133 = arith.divf %132, %cst fastmath<contract> : f64
    %134 = fir.convert %133 : (f64) -> f32
    %135 = fir.call @_FortranAioOutputReal32(%121, %134) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %136 = fir.load %2 : !fir.ref<f32>
    %137 = fir.load %1 : !fir.ref<f32>
    %138 = math.copysign %136, %137 fastmath<contract> : f32
    %139 = fir.call @_FortranAioOutputReal32(%121, %138) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %140 = fir.call @_FortranAioEndIoStatement(%121) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F7265616C732E66393000 constant : !fir.char<1,11> {
    %0 = fir.string_lit "/reals.f90\00"(11) : !fir.char<1,11>
    fir.has_value %0 : !fir.char<1,11>
  }
  func.func private @_FortranAioOutputReal32(!fir.ref<i8>, f32) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputLogical(!fir.ref<i8>, i1) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputInteger32(!fir.ref<i8>, i32) -> i1 attributes {fir.io, fir.runtime}
  func.func private @llvm.lround.i32.f32(f32) -> i32 attributes {fir.bindc_name = "llvm.lround.i32.f32", fir.runtime}
  func.func private @_FortranAModReal4(f32, f32, !fir.ref<i8>, i32) -> f32 attributes {fir.runtime}
  func.func private @_FortranAioOutputReal64(!fir.ref<i8>, f64) -> i1 attributes {fir.io, fir.runtime}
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
