module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QQmain() attributes {fir.bindc_name = "OTHER_TYPES"} {
    %0 = fir.alloca !fir.char<1> {bindc_name = ".tmp"}
    %1 = fir.alloca complex<f32> {adapt.valuebyref}
    %2 = fir.alloca !fir.logical<4> {adapt.valuebyref}
    %3 = fir.alloca !fir.logical<4> {adapt.valuebyref}
    %4 = fir.alloca !fir.char<1,2> {bindc_name = ".tmp"}
    %5 = fir.alloca complex<f32> {adapt.valuebyref}
    %6 = fir.alloca !fir.logical<4> {adapt.valuebyref}
    %7 = fir.alloca !fir.logical<4> {adapt.valuebyref}
    %8 = fir.alloca !fir.char<1,3> {bindc_name = ".tmp"}
    %9 = fir.alloca complex<f32> {adapt.valuebyref}
    %10 = fir.alloca !fir.logical<4> {adapt.valuebyref}
    %11 = fir.alloca !fir.logical<4> {adapt.valuebyref}
    %c1 = arith.constant 1 : index
    %cst = arith.constant 5.000000e-01 : f32
    %cst_0 = arith.constant 2.000000e+00 : f32
    %c2 = arith.constant 2 : index
    %cst_1 = arith.constant 3.000000e+00 : f32
    %cst_2 = arith.constant 0.000000e+00 : f32
    %c3 = arith.constant 3 : index
    %cst_3 = arith.constant -2.000000e+00 : f32
    %cst_4 = arith.constant 1.000000e+00 : f32
    %false = arith.constant false
    %true = arith.constant true
    %12 = fir.dummy_scope : !fir.dscope
    %13 = fir.undefined complex<f32>
    %14 = fir.insert_value %13, %cst_4, [0 : index] : (complex<f32>, f32) -> complex<f32>
    %15 = fir.insert_value %14, %cst_3, [1 : index] : (complex<f32>, f32) -> complex<f32>
    %16 = fir.address_of(@_QQclX616263) : !fir.ref<!fir.char<1,3>>
    %17 = fir.declare %16 typeparams %c3 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX616263"} : (!fir.ref<!fir.char<1,3>>, index) -> !fir.ref<!fir.char<1,3>>
    %18 = fir.convert %true : (i1) -> !fir.logical<4>
    fir.store %18 to %11 : !fir.ref<!fir.logical<4>>
    %false_5 = arith.constant false
    %19 = fir.convert %false : (i1) -> !fir.logical<4>
    fir.store %19 to %10 : !fir.ref<!fir.logical<4>>
    %false_6 = arith.constant false
    fir.store %15 to %9 : !fir.ref<complex<f32>>
    %false_7 = arith.constant false
    %20 = fir.declare %8 typeparams %c3 {uniq_name = ".tmp"} : (!fir.ref<!fir.char<1,3>>, index) -> !fir.ref<!fir.char<1,3>>
    %c1_i64 = arith.constant 1 : i64
    %21 = fir.convert %c3 : (index) -> i64
    %22 = arith.muli %c1_i64, %21 : i64
    %23 = fir.convert %20 : (!fir.ref<!fir.char<1,3>>) -> !llvm.ptr
    %24 = fir.convert %17 : (!fir.ref<!fir.char<1,3>>) -> !llvm.ptr
    "llvm.intr.memmove"(%23, %24, %22) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %false_8 = arith.constant false
    %25 = fir.undefined tuple<!fir.ref<!fir.char<1,3>>, i1>
    %26 = fir.insert_value %25, %false_8, [1 : index] : (tuple<!fir.ref<!fir.char<1,3>>, i1>, i1) -> tuple<!fir.ref<!fir.char<1,3>>, i1>
    %27 = fir.insert_value %26, %20, [0 : index] : (tuple<!fir.ref<!fir.char<1,3>>, i1>, !fir.ref<!fir.char<1,3>>) -> tuple<!fir.ref<!fir.char<1,3>>, i1>
    %28 = fir.emboxchar %20, %c3 : (!fir.ref<!fir.char<1,3>>, index) -> !fir.boxchar<1>
    fir.call @_QFPshow(%11, %10, %9, %28) fastmath<contract> : (!fir.ref<!fir.logical<4>>, !fir.ref<!fir.logical<4>>, !fir.ref<complex<f32>>, !fir.boxchar<1>) -> ()
    %29 = fir.undefined complex<f32>
    %30 = fir.insert_value %29, %cst_2, [0 : index] : (complex<f32>, f32) -> complex<f32>
    %31 = fir.insert_value %30, %cst_1, [1 : index] : (complex<f32>, f32) -> complex<f32>
    %32 = fir.address_of(@_QQclX6162) : !fir.ref<!fir.char<1,2>>
    %33 = fir.declare %32 typeparams %c2 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX6162"} : (!fir.ref<!fir.char<1,2>>, index) -> !fir.ref<!fir.char<1,2>>
    %34 = fir.convert %false : (i1) -> !fir.logical<4>
    fir.store %34 to %7 : !fir.ref<!fir.logical<4>>
    %false_9 = arith.constant false
    %35 = fir.convert %false : (i1) -> !fir.logical<4>
    fir.store %35 to %6 : !fir.ref<!fir.logical<4>>
    %false_10 = arith.constant false
    fir.store %31 to %5 : !fir.ref<complex<f32>>
    %false_11 = arith.constant false
    %36 = fir.declare %4 typeparams %c2 {uniq_name = ".tmp"} : (!fir.ref<!fir.char<1,2>>, index) -> !fir.ref<!fir.char<1,2>>
    %c1_i64_12 = arith.constant 1 : i64
    %37 = fir.convert %c2 : (index) -> i64
    %38 = arith.muli %c1_i64_12, %37 : i64
    %39 = fir.convert %36 : (!fir.ref<!fir.char<1,2>>) -> !llvm.ptr
    %40 = fir.convert %33 : (!fir.ref<!fir.char<1,2>>) -> !llvm.ptr
    "llvm.intr.memmove"(%39, %40, %38) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %false_13 = arith.constant false
    %41 = fir.undefined tuple<!fir.ref<!fir.char<1,2>>, i1>
    %42 = fir.insert_value %41, %false_13, [1 : index] : (tuple<!fir.ref<!fir.char<1,2>>, i1>, i1) -> tuple<!fir.ref<!fir.char<1,2>>, i1>
    %43 = fir.insert_value %42, %36, [0 : index] : (tuple<!fir.ref<!fir.char<1,2>>, i1>, !fir.ref<!fir.char<1,2>>) -> tuple<!fir.ref<!fir.char<1,2>>, i1>
    %44 = fir.emboxchar %36, %c2 : (!fir.ref<!fir.char<1,2>>, index) -> !fir.boxchar<1>
    fir.call @_QFPshow(%7, %6, %5, %44) fastmath<contract> : (!fir.ref<!fir.logical<4>>, !fir.ref<!fir.logical<4>>, !fir.ref<complex<f32>>, !fir.boxchar<1>) -> ()
    %45 = fir.undefined complex<f32>
    %46 = fir.insert_value %45, %cst_0, [0 : index] : (complex<f32>, f32) -> complex<f32>
    %47 = fir.insert_value %46, %cst, [1 : index] : (complex<f32>, f32) -> complex<f32>
    %48 = fir.address_of(@_QQclX62) : !fir.ref<!fir.char<1>>
    %49 = fir.declare %48 typeparams %c1 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX62"} : (!fir.ref<!fir.char<1>>, index) -> !fir.ref<!fir.char<1>>
    %50 = fir.convert %true : (i1) -> !fir.logical<4>
    fir.store %50 to %3 : !fir.ref<!fir.logical<4>>
    %false_14 = arith.constant false
    %51 = fir.convert %true : (i1) -> !fir.logical<4>
    fir.store %51 to %2 : !fir.ref<!fir.logical<4>>
    %false_15 = arith.constant false
    fir.store %47 to %1 : !fir.ref<complex<f32>>
    %false_16 = arith.constant false
    %52 = fir.declare %0 typeparams %c1 {uniq_name = ".tmp"} : (!fir.ref<!fir.char<1>>, index) -> !fir.ref<!fir.char<1>>
    %53 = fir.load %49 : !fir.ref<!fir.char<1>>
    fir.store %53 to %52 : !fir.ref<!fir.char<1>>
    %false_17 = arith.constant false
    %54 = fir.undefined tuple<!fir.ref<!fir.char<1>>, i1>
    %55 = fir.insert_value %54, %false_17, [1 : index] : (tuple<!fir.ref<!fir.char<1>>, i1>, i1) -> tuple<!fir.ref<!fir.char<1>>, i1>
    %56 = fir.insert_value %55, %52, [0 : index] : (tuple<!fir.ref<!fir.char<1>>, i1>, !fir.ref<!fir.char<1>>) -> tuple<!fir.ref<!fir.char<1>>, i1>
    %57 = fir.emboxchar %52, %c1 : (!fir.ref<!fir.char<1>>, index) -> !fir.boxchar<1>
    fir.call @_QFPshow(%3, %2, %1, %57) fastmath<contract> : (!fir.ref<!fir.logical<4>>, !fir.ref<!fir.logical<4>>, !fir.ref<complex<f32>>, !fir.boxchar<1>) -> ()
    return
  }
  func.func private @_QFPshow(%arg0: !fir.ref<!fir.logical<4>> {fir.bindc_name = "p"}, %arg1: !fir.ref<!fir.logical<4>> {fir.bindc_name = "q"}, %arg2: !fir.ref<complex<f32>> {fir.bindc_name = "z"}, %arg3: !fir.boxchar<1> {fir.bindc_name = "word"}) attributes {fir.host_symbol = @_QQmain, llvm.linkage = #llvm.linkage<internal>} {
    %c0_i32 = arith.constant 0 : i32
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c13_i32 = arith.constant 13 : i32
    %cst = arith.constant 4.000000e+00 : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %cst_1 = arith.constant 2.000000e+00 : f32
    %c12_i32 = arith.constant 12 : i32
    %true = arith.constant true
    %c11_i32 = arith.constant 11 : i32
    %c6_i32 = arith.constant 6 : i32
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.declare %arg0 dummy_scope %0 arg 1 {uniq_name = "_QFFshowEp"} : (!fir.ref<!fir.logical<4>>, !fir.dscope) -> !fir.ref<!fir.logical<4>>
    %2 = fir.declare %arg1 dummy_scope %0 arg 2 {uniq_name = "_QFFshowEq"} : (!fir.ref<!fir.logical<4>>, !fir.dscope) -> !fir.ref<!fir.logical<4>>
    %3:2 = fir.unboxchar %arg3 : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, index)
    %4 = fir.declare %3#0 typeparams %3#1 dummy_scope %0 arg 4 {uniq_name = "_QFFshowEword"} : (!fir.ref<!fir.char<1,?>>, index, !fir.dscope) -> !fir.ref<!fir.char<1,?>>
    %5 = fir.emboxchar %4, %3#1 : (!fir.ref<!fir.char<1,?>>, index) -> !fir.boxchar<1>
    %6 = fir.declare %arg2 dummy_scope %0 arg 3 {uniq_name = "_QFFshowEz"} : (!fir.ref<complex<f32>>, !fir.dscope) -> !fir.ref<complex<f32>>
    %7 = fir.address_of(@_QQclX2F6F746865725F74797065732E66393000) : !fir.ref<!fir.char<1,17>>
    %8 = fir.convert %7 : (!fir.ref<!fir.char<1,17>>) -> !fir.ref<i8>
    %9 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %8, %c11_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %10 = fir.load %1 : !fir.ref<!fir.logical<4>>
    %11 = fir.load %2 : !fir.ref<!fir.logical<4>>
    %12 = fir.convert %10 : (!fir.logical<4>) -> i1
    %13 = fir.convert %11 : (!fir.logical<4>) -> i1
    %14 = arith.andi %12, %13 : i1
    %15 = fir.call @_FortranAioOutputLogical(%9, %14) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %16 = fir.load %1 : !fir.ref<!fir.logical<4>>
    %17 = fir.load %2 : !fir.ref<!fir.logical<4>>
    %18 = fir.convert %16 : (!fir.logical<4>) -> i1
    %19 = fir.convert %17 : (!fir.logical<4>) -> i1
    %20 = arith.ori %18, %19 : i1
    %21 = fir.call @_FortranAioOutputLogical(%9, %20) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %22 = fir.load %1 : !fir.ref<!fir.logical<4>>
    %23 = fir.load %2 : !fir.ref<!fir.logical<4>>
    %24 = fir.convert %22 : (!fir.logical<4>) -> i1
    %25 = fir.convert %23 : (!fir.logical<4>) -> i1
    %26 = arith.cmpi eq, %24, %25 : i1
    %27 = fir.call @_FortranAioOutputLogical(%9, %26) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %28 = fir.load %1 : !fir.ref<!fir.logical<4>>
    %29 = fir.load %2 : !fir.ref<!fir.logical<4>>
    %30 = fir.convert %28 : (!fir.logical<4>) -> i1
    %31 = fir.convert %29 : (!fir.logical<4>) -> i1
    %32 = arith.cmpi ne, %30, %31 : i1
    %33 = fir.call @_FortranAioOutputLogical(%9, %32) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %34 = fir.load %1 : !fir.ref<!fir.logical<4>>
    %35 = fir.convert %34 : (!fir.logical<4>) -> i1
    %36 = arith.xori %35, %true : i1
    %37 = fir.call @_FortranAioOutputLogical(%9, %36) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %38 = fir.call @_FortranAioEndIoStatement(%9) fastmath<contract> : (!fir.ref<i8>) -> i32
    %39 = fir.address_of(@_QQclX2F6F746865725F74797065732E66393000) : !fir.ref<!fir.char<1,17>>
    %40 = fir.convert %39 : (!fir.ref<!fir.char<1,17>>) -> !fir.ref<i8>
    %41 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %40, %c12_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %42 = fir.load %6 : !fir.ref<complex<f32>>
    %43 = fir.undefined complex<f32>
    %44 = fir.insert_value %43, %cst_1, [0 : index] : (complex<f32>, f32) -> complex<f32>
    %45 = fir.insert_value %44, %cst_0, [1 : index] : (complex<f32>, f32) -> complex<f32>
    %46 = fir.mulc %42, %45 {fastmath = #arith.fastmath<contract>} : complex<f32>
    %47 = fir.extract_value %46, [0 : index] : (complex<f32>) -> f32
    %48 = fir.extract_value %46, [1 : index] : (complex<f32>) -> f32
    %49 = fir.call @_FortranAioOutputComplex32(%41, %47, %48) fastmath<contract> : (!fir.ref<i8>, f32, f32) -> i1
    %50 = fir.load %6 : !fir.ref<complex<f32>>
    %51 = fir.undefined complex<f32>
    %52 = fir.insert_value %51, %cst_0, [0 : index] : (complex<f32>, f32) -> complex<f32>
    %53 = fir.insert_value %52, %cst, [1 : index] : (complex<f32>, f32) -> complex<f32>
    %54 = fir.subc %50, %53 {fastmath = #arith.fastmath<contract>} : complex<f32>
    %55 = fir.extract_value %54, [0 : index] : (complex<f32>) -> f32
    %56 = fir.extract_value %54, [1 : index] : (complex<f32>) -> f32
    %57 = fir.call @_FortranAioOutputComplex32(%41, %55, %56) fastmath<contract> : (!fir.ref<i8>, f32, f32) -> i1
    %58 = fir.load %6 : !fir.ref<complex<f32>>
    %59 = fir.extract_value %58, [1 : index] : (complex<f32>) -> f32
    %60 = arith.negf %59 fastmath<contract> : f32
    %61 = fir.insert_value %58, %60, [1 : index] : (complex<f32>, f32) -> complex<f32>
    %62 = fir.extract_value %61, [0 : index] : (complex<f32>) -> f32
    %63 = fir.extract_value %61, [1 : index] : (complex<f32>) -> f32
    %64 = fir.call @_FortranAioOutputComplex32(%41, %62, %63) fastmath<contract> : (!fir.ref<i8>, f32, f32) -> i1
    %65 = fir.load %6 : !fir.ref<complex<f32>>
    %66 = fir.extract_value %65, [1 : index] : (complex<f32>) -> f32
    %67 = fir.call @_FortranAioOutputReal32(%41, %66) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %68 = fir.load %6 : !fir.ref<complex<f32>>
    %69 = fir.extract_value %68, [0 : index] : (complex<f32>) -> f32
    %70 = fir.call @_FortranAioOutputReal32(%41, %69) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %71 = fir.call @_FortranAioEndIoStatement(%41) fastmath<contract> : (!fir.ref<i8>) -> i32
    %72 = fir.address_of(@_QQclX2F6F746865725F74797065732E66393000) : !fir.ref<!fir.char<1,17>>
    %73 = fir.convert %72 : (!fir.ref<!fir.char<1,17>>) -> !fir.ref<i8>
    %74 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %73, %c13_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %75 = fir.convert %3#1 : (index) -> i32
    %76 = fir.call @_FortranAioOutputInteger32(%74, %75) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %77 = fir.address_of(@_QQclX616263) : !fir.ref<!fir.char<1,3>>
    %78 = fir.declare %77 typeparams %c3 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX616263"} : (!fir.ref<!fir.char<1,3>>, index) -> !fir.ref<!fir.char<1,3>>
    %79 = fir.convert %4 : (!fir.ref<!fir.char<1,?>>) -> !fir.ref<i8>
    %80 = fir.convert %78 : (!fir.ref<!fir.char<1,3>>) -> !fir.ref<i8>
    %81 = fir.convert %3#1 : (index) -> i64
    %82 = fir.convert %c3 : (index) -> i64
    %83 = fir.call @_FortranACharacterCompareScalar1(%79, %80, %81, %82) : (!fir.ref<i8>, !fir.ref<i8>, i64, i64) -> i32
    %84 = arith.cmpi slt, %83, %c0_i32 : i32
    %85 = fir.call @_FortranAioOutputLogical(%74, %84) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %c1_2 = arith.constant 1 : index
    %86 = arith.subi %c1, %c1_2 : index
    %87 = fir.convert %4 : (!fir.ref<!fir.char<1,?>>) -> !fir.ref<!fir.array<?x!fir.char<1>>>
    %88 = fir.coordinate_of %87, %86 : (!fir.ref<!fir.array<?x!fir.char<1>>>, index) -> !fir.ref<!fir.char<1>>
    %89 = fir.address_of(@_QQclX2D) : !fir.ref<!fir.char<1>>
    %90 = fir.declare %89 typeparams %c1 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX2D"} : (!fir.ref<!fir.char<1>>, index) -> !fir.ref<!fir.char<1>>
    %91 = arith.addi %c1, %c1 : index
    %92 = fir.alloca !fir.char<1,?>(%91 : index) {bindc_name = ".chrtmp"}
    %c1_i64 = arith.constant 1 : i64
    %93 = fir.convert %c1 : (index) -> i64
    %94 = arith.muli %c1_i64, %93 : i64
    %95 = fir.convert %92 : (!fir.ref<!fir.char<1,?>>) -> !llvm.ptr
    %96 = fir.convert %88 : (!fir.ref<!fir.char<1>>) -> !llvm.ptr
    "llvm.intr.memmove"(%95, %96, %94) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %c1_3 = arith.constant 1 : index
    %97 = arith.subi %91, %c1_3 : index
    fir.do_loop %arg4 = %c1 to %97 step %c1_3 {
      %107 = arith.subi %arg4, %c1 : index
      %108 = fir.convert %90 : (!fir.ref<!fir.char<1>>) -> !fir.ref<!fir.array<1x!fir.char<1>>>
      %109 = fir.coordinate_of %108, %107 : (!fir.ref<!fir.array<1x!fir.char<1>>>, index) -> !fir.ref<!fir.char<1>>
      %110 = fir.load %109 : !fir.ref<!fir.char<1>>
      %111 = fir.convert %92 : (!fir.ref<!fir.char<1,?>>) -> !fir.ref<!fir.array<?x!fir.char<1>>>
      %112 = fir.coordinate_of %111, %arg4 : (!fir.ref<!fir.array<?x!fir.char<1>>>, index) -> !fir.ref<!fir.char<1>>
      fir.store %110 to %112 : !fir.ref<!fir.char<1>>
    }
    %98 = fir.convert %92 : (!fir.ref<!fir.char<1,?>>) -> !fir.ref<!fir.char<1,2>>
    %99 = fir.declare %98 typeparams %91 {uniq_name = "tmp"} : (!fir.ref<!fir.char<1,2>>, index) -> !fir.ref<!fir.char<1,2>>
    %false = arith.constant false
    %100 = fir.undefined tuple<!fir.ref<!fir.char<1,2>>, i1>
    %101 = fir.insert_value %100, %false, [1 : index] : (tuple<!fir.ref<!fir.char<1,2>>, i1>, i1) -> tuple<!fir.ref<!fir.char<1,2>>, i1>
    %102 = fir.insert_value %101, %99, [0 : index] : (tuple<!fir.ref<!fir.char<1,2>>, i1>, !fir.ref<!fir.char<1,2>>) -> tuple<!fir.ref<!fir.char<1,2>>, i1>
    %103 = fir.convert %99 : (!fir.ref<!fir.char<1,2>>) -> !fir.ref<i8>
    %104 = fir.convert %c2 : (index) -> i64
    %105 = fir.call @_FortranAioOutputAscii(%74, %103, %104) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %106 = fir.call @_FortranAioEndIoStatement(%74) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global linkonce @_QQclX616263 constant : !fir.char<1,3> {
    %0 = fir.string_lit "abc"(3) : !fir.char<1,3>
    fir.has_value %0 : !fir.char<1,3>
  }
  fir.global linkonce @_QQclX6162 constant : !fir.char<1,2> {
    %0 = fir.string_lit "ab"(2) : !fir.char<1,2>
    fir.has_value %0 : !fir.char<1,2>
  }
  fir.global linkonce @_QQclX62 constant : !fir.char<1> {
    %0 = fir.string_lit "b"(1) : !fir.char<1>
    fir.has_value %0 : !fir.char<1>
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F6F746865725F74797065732E66393000 constant : !fir.char<1,17> {
    %0 = fir.string_lit "/other_types.f90\00"(17) : !fir.char<1,17>
    fir.has_value %0 : !fir.char<1,17>
  }
  func.func private @_FortranAioOutputLogical(!fir.ref<i8>, i1) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputComplex32(!fir.ref<i8>, f32, f32) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputReal32(!fir.ref<i8>, f32) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputInteger32(!fir.ref<i8>, i32) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputAscii(!fir.ref<i8>, !fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2D constant : !fir.char<1> {
    %0 = fir.string_lit "-"(1) : !fir.char<1>
    fir.has_value %0 : !fir.char<1>
  }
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
  func.func private @_FortranACharacterCompareScalar1(!fir.ref<i8>, !fir.ref<i8>, i64, i64) -> i32 attributes {fir.runtime}
}
