module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.private.recipe @privatization_ref_i32 : !fir.ref<i32> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.private.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  }
  func.func @_QMblas_likePsaxpy(%arg0: !fir.ref<i32> {fir.bindc_name = "n"}, %arg1: !fir.ref<f32> {fir.bindc_name = "a"}, %arg2: !fir.ref<!fir.array<?xf32>> {fir.bindc_name = "x"}, %arg3: !fir.ref<!fir.array<?xf32>> {fir.bindc_name = "y"}) {
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.declare %arg1 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMblas_likeFsaxpyEa"} : (!fir.ref<f32>, !fir.dscope) -> !fir.ref<f32>
    %2 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QMblas_likeFsaxpyEi"}
    %3 = fir.declare %2 {uniq_name = "_QMblas_likeFsaxpyEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %4 = fir.declare %arg0 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMblas_likeFsaxpyEn"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %5 = fir.load %4 : !fir.ref<i32>
    %6 = fir.convert %5 : (i32) -> i64
    %7 = fir.convert %6 : (i64) -> index
    %8 = arith.cmpi sgt, %7, %c0 : index
    %9 = arith.select %8, %7, %c0 : index
    %10 = fir.shape %9 : (index) -> !fir.shape<1>
    %11 = fir.declare %arg2(%10) dummy_scope %0 arg 3 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMblas_likeFsaxpyEx"} : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<?xf32>>
    %12 = fir.embox %11(%10) : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf32>>
    %13 = fir.load %4 : !fir.ref<i32>
    %14 = fir.convert %13 : (i32) -> i64
    %15 = fir.convert %14 : (i64) -> index
    %16 = arith.cmpi sgt, %15, %c0 : index
    %17 = arith.select %16, %15, %c0 : index
    %18 = fir.shape %17 : (index) -> !fir.shape<1>
    %19 = fir.declare %arg3(%18) dummy_scope %0 arg 4 {fortran_attrs = #fir.var_attrs<intent_inout>, uniq_name = "_QMblas_likeFsaxpyEy"} : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<?xf32>>
    %20 = fir.embox %19(%18) : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf32>>
    acc.parallel combined(loop) {
      %21 = fir.load %4 : !fir.ref<i32>
      %22 = acc.private varPtr(%3 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
      acc.loop combined(parallel) private(%22 : !fir.ref<i32>) control(%arg4 : i32) = (%c1_i32 : i32) to (%21 : i32)  step (%c1_i32 : i32) {
        %23 = fir.declare %22 {uniq_name = "_QMblas_likeFsaxpyEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg4 to %23 : !fir.ref<i32>
        %24 = fir.load %1 : !fir.ref<f32>
        %25 = fir.load %23 : !fir.ref<i32>
        %26 = fir.convert %25 : (i32) -> i64
        %27 = fir.array_coor %11(%10) %26 : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>, i64) -> !fir.ref<f32>
        %28 = fir.load %27 : !fir.ref<f32>
        %29 = arith.mulf %24, %28 fastmath<contract> : f32
        %30 = fir.load %23 : !fir.ref<i32>
        %31 = fir.convert %30 : (i32) -> i64
        %32 = fir.array_coor %19(%18) %31 : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>, i64) -> !fir.ref<f32>
        %33 = fir.load %32 : !fir.ref<f32>
        %34 = arith.addf %29, %33 fastmath<contract> : f32
        %35 = fir.load %23 : !fir.ref<i32>
        %36 = fir.convert %35 : (i32) -> i64
        %37 = fir.array_coor %19(%18) %36 : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>, i64) -> !fir.ref<f32>
        fir.store %34 to %37 : !fir.ref<f32>
        acc.yield
      } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "SAXPY_IMPLICIT_DATA"} {
    %0 = fir.alloca f32 {adapt.valuebyref}
    %1 = fir.alloca i32 {adapt.valuebyref}
    %c0 = arith.constant 0 : index
    %c40_i32 = arith.constant 40 : i32
    %c1 = arith.constant 1 : index
    %c39_i32 = arith.constant 39 : i32
    %c6_i32 = arith.constant 6 : i32
    %cst = arith.constant 2.000000e+00 : f32
    %c4_i32 = arith.constant 4 : i32
    %c64_i32 = arith.constant 64 : i32
    %c1_i32 = arith.constant 1 : i32
    %cst_0 = arith.constant 5.000000e-01 : f32
    %c64 = arith.constant 64 : index
    %2 = fir.dummy_scope : !fir.dscope
    %3 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %4 = fir.declare %3 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %5 = fir.address_of(@_QFECn) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECn"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.alloca f32 {bindc_name = "offset", uniq_name = "_QFEoffset"}
    %8 = fir.declare %7 {uniq_name = "_QFEoffset"} : (!fir.ref<f32>) -> !fir.ref<f32>
    %9 = fir.address_of(@_QFEx) : !fir.ref<!fir.array<64xf32>>
    %10 = fir.shape %c64 : (index) -> !fir.shape<1>
    %11 = fir.declare %9(%10) {uniq_name = "_QFEx"} : (!fir.ref<!fir.array<64xf32>>, !fir.shape<1>) -> !fir.ref<!fir.array<64xf32>>
    %12 = fir.address_of(@_QFEy) : !fir.ref<!fir.array<64xf32>>
    %13 = fir.shape %c64 : (index) -> !fir.shape<1>
    %14 = fir.declare %12(%13) {uniq_name = "_QFEy"} : (!fir.ref<!fir.array<64xf32>>, !fir.shape<1>) -> !fir.ref<!fir.array<64xf32>>
    fir.store %cst_0 to %8 : !fir.ref<f32>
    acc.parallel combined(loop) {
      %51 = acc.private varPtr(%4 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
      acc.loop combined(parallel) private(%51 : !fir.ref<i32>) control(%arg0 : i32) = (%c1_i32 : i32) to (%c64_i32 : i32)  step (%c1_i32 : i32) {
        %52 = fir.declare %51 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg0 to %52 : !fir.ref<i32>
        %53 = fir.load %52 : !fir.ref<i32>
        %54 = fir.convert %53 : (i32) -> f32
        %55 = fir.load %8 : !fir.ref<f32>
        %56 = arith.addf %54, %55 fastmath<contract> : f32
        %57 = fir.load %52 : !fir.ref<i32>
        %58 = fir.convert %57 : (i32) -> i64
        %59 = fir.array_coor %11(%10) %58 : (!fir.ref<!fir.array<64xf32>>, !fir.shape<1>, i64) -> !fir.ref<f32>
        fir.store %56 to %59 : !fir.ref<f32>
        %60 = fir.load %52 : !fir.ref<i32>
        %61 = arith.remsi %60, %c4_i32 : i32
        %62 = fir.convert %61 : (i32) -> f32
        %63 = fir.load %52 : !fir.ref<i32>
        %64 = fir.convert %63 : (i32) -> i64
        %65 = fir.array_coor %14(%13) %64 : (!fir.ref<!fir.array<64xf32>>, !fir.shape<1>, i64) -> !fir.ref<f32>
        fir.store %62 to %65 : !fir.ref<f32>
        acc.yield
      } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    fir.store %c64_i32 to %1 : !fir.ref<i32>
    %false = arith.constant false
    fir.store %cst to %0 : !fir.ref<f32>
    %false_1 = arith.constant false
    %15 = fir.convert %11 : (!fir.ref<!fir.array<64xf32>>) -> !fir.ref<!fir.array<?xf32>>
    %16 = fir.convert %14 : (!fir.ref<!fir.array<64xf32>>) -> !fir.ref<!fir.array<?xf32>>
    fir.call @_QMblas_likePsaxpy(%1, %0, %15, %16) fastmath<contract> : (!fir.ref<i32>, !fir.ref<f32>, !fir.ref<!fir.array<?xf32>>, !fir.ref<!fir.array<?xf32>>) -> ()
    acc.kernels {
      %51 = acc.private varPtr(%4 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
      acc.loop private(%51 : !fir.ref<i32>) control(%arg0 : i32) = (%c1_i32 : i32) to (%c64_i32 : i32)  step (%c1_i32 : i32) {
        %52 = fir.declare %51 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg0 to %52 : !fir.ref<i32>
        %53 = fir.load %52 : !fir.ref<i32>
        %54 = fir.convert %53 : (i32) -> i64
        %55 = fir.array_coor %14(%13) %54 : (!fir.ref<!fir.array<64xf32>>, !fir.shape<1>, i64) -> !fir.ref<f32>
        %56 = fir.load %55 : !fir.ref<f32>
        %57 = fir.load %8 : !fir.ref<f32>
        %58 = arith.subf %56, %57 fastmath<contract> : f32
        %59 = fir.load %52 : !fir.ref<i32>
        %60 = fir.convert %59 : (i32) -> i64
        %61 = fir.array_coor %11(%10) %60 : (!fir.ref<!fir.array<64xf32>>, !fir.shape<1>, i64) -> !fir.ref<f32>
        fir.store %58 to %61 : !fir.ref<f32>
        acc.yield
      } attributes {auto_ = [#acc.device_type<none>], inclusiveUpperbound = array<i1: true>}
      acc.terminator
    }
    %17 = fir.address_of(@_QQclX2F73617870795F696D706C696369745F646174612E66393000) : !fir.ref<!fir.char<1,25>>
    %18 = fir.convert %17 : (!fir.ref<!fir.char<1,25>>) -> !fir.ref<i8>
    %19 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %18, %c39_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %20 = fir.array_coor %14(%13) %c1 : (!fir.ref<!fir.array<64xf32>>, !fir.shape<1>, index) -> !fir.ref<f32>
    %21 = fir.load %20 : !fir.ref<f32>
    %22 = fir.call @_FortranAioOutputReal32(%19, %21) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %23 = fir.array_coor %14(%13) %c64 : (!fir.ref<!fir.array<64xf32>>, !fir.shape<1>, index) -> !fir.ref<f32>
    %24 = fir.load %23 : !fir.ref<f32>
    %25 = fir.call @_FortranAioOutputReal32(%19, %24) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %26 = fir.call @_FortranAioEndIoStatement(%19) fastmath<contract> : (!fir.ref<i8>) -> i32
    %27 = fir.address_of(@_QQclX2F73617870795F696D706C696369745F646174612E66393000) : !fir.ref<!fir.char<1,25>>
    %28 = fir.convert %27 : (!fir.ref<!fir.char<1,25>>) -> !fir.ref<i8>
    %29 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %28, %c40_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %30 = fir.shape %c64 : (index) -> !fir.shape<1>
    %31 = fir.embox %11(%30) : (!fir.ref<!fir.array<64xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<64xf32>>
    %32 = fir.absent !fir.box<i1>
    %33 = fir.address_of(@_QQclX2F73617870795F696D706C696369745F646174612E66393000) : !fir.ref<!fir.char<1,25>>
    %34 = fir.convert %31 : (!fir.box<!fir.array<64xf32>>) -> !fir.box<none>
    %35 = fir.convert %33 : (!fir.ref<!fir.char<1,25>>) -> !fir.ref<i8>
    %36 = fir.convert %c0 : (index) -> i32
    %37 = fir.convert %32 : (!fir.box<i1>) -> !fir.box<none>
    %38 = fir.call @_FortranASumReal4(%34, %35, %c40_i32, %36, %37) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> f32
    %39 = fir.call @_FortranAioOutputReal32(%29, %38) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %40 = fir.shape %c64 : (index) -> !fir.shape<1>
    %41 = fir.embox %14(%40) : (!fir.ref<!fir.array<64xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<64xf32>>
    %42 = fir.absent !fir.box<i1>
    %43 = fir.address_of(@_QQclX2F73617870795F696D706C696369745F646174612E66393000) : !fir.ref<!fir.char<1,25>>
    %44 = fir.convert %41 : (!fir.box<!fir.array<64xf32>>) -> !fir.box<none>
    %45 = fir.convert %43 : (!fir.ref<!fir.char<1,25>>) -> !fir.ref<i8>
    %46 = fir.convert %c0 : (index) -> i32
    %47 = fir.convert %42 : (!fir.box<i1>) -> !fir.box<none>
    %48 = fir.call @_FortranASumReal4(%44, %45, %c40_i32, %46, %47) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> f32
    %49 = fir.call @_FortranAioOutputReal32(%29, %48) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %50 = fir.call @_FortranAioEndIoStatement(%29) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QFECn constant : i32 {
    %c64_i32 = arith.constant 64 : i32
    fir.has_value %c64_i32 : i32
  }
  fir.global internal @_QFEx : !fir.array<64xf32> {
    %0 = fir.zero_bits !fir.array<64xf32>
    fir.has_value %0 : !fir.array<64xf32>
  }
  fir.global internal @_QFEy : !fir.array<64xf32> {
    %0 = fir.zero_bits !fir.array<64xf32>
    fir.has_value %0 : !fir.array<64xf32>
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F73617870795F696D706C696369745F646174612E66393000 constant : !fir.char<1,25> {
    %0 = fir.string_lit "/saxpy_implicit_data.f90\00"(25) : !fir.char<1,25>
    fir.has_value %0 : !fir.char<1,25>
  }
  func.func private @_FortranAioOutputReal32(!fir.ref<i8>, f32) -> i1 attributes {fir.io, fir.runtime}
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
  func.func private @_FortranASumReal4(!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> f32 attributes {fir.runtime}
}
