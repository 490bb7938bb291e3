module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.reduction.recipe @reduction_add_ref_f32 : !fir.ref<f32> reduction_operator <add> init {
  ^bb0(%arg0: !fir.ref<f32>):
    %cst = arith.constant 0.000000e+00 : f32
    %0 = fir.alloca f32
    %1 = fir.declare %0 {uniq_name = "acc.reduction.init"} : (!fir.ref<f32>) -> !fir.ref<f32>
    fir.store %cst to %1 : !fir.ref<f32>
    acc.yield %1 : !fir.ref<f32>
  } combiner {
  ^bb0(%arg0: !fir.ref<f32>, %arg1: !fir.ref<f32>):
    %0 = fir.load %arg1 : !fir.ref<f32>
    %1 = fir.load %arg0 : !fir.ref<f32>
    %2 = arith.addf %1, %0 fastmath<contract> : f32
    fir.store %2 to %arg0 : !fir.ref<f32>
    acc.yield %arg0 : !fir.ref<f32>
  }
  acc.private.recipe @privatization_ref_i32 : !fir.ref<i32> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.private.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  }
  acc.reduction.recipe @reduction_add_ref_z32 : !fir.ref<complex<f32>> reduction_operator <add> init {
  ^bb0(%arg0: !fir.ref<complex<f32>>):
    %cst = arith.constant 0.000000e+00 : f32
    %0 = fir.undefined complex<f32>
    %1 = fir.insert_value %0, %cst, [0 : index] : (complex<f32>, f32) -> complex<f32>
    %2 = fir.insert_value %1, %cst, [1 : index] : (complex<f32>, f32) -> complex<f32>
    %3 = fir.alloca complex<f32>
    %4 = fir.declare %3 {uniq_name = "acc.reduction.init"} : (!fir.ref<complex<f32>>) -> !fir.ref<complex<f32>>
    fir.store %2 to %4 : !fir.ref<complex<f32>>
    acc.yield %4 : !fir.ref<complex<f32>>
  } combiner {
  ^bb0(%arg0: !fir.ref<complex<f32>>, %arg1: !fir.ref<complex<f32>>):
    %0 = fir.load %arg1 : !fir.ref<complex<f32>>
    %1 = fir.load %arg0 : !fir.ref<complex<f32>>
    %2 = fir.addc %1, %0 {fastmath = #arith.fastmath<contract>} : complex<f32>
    fir.store %2 to %arg0 : !fir.ref<complex<f32>>
    acc.yield %arg0 : !fir.ref<complex<f32>>
  }
  func.func @_QQmain() attributes {fir.bindc_name = "DFT_COMPLEX_REDUCTION"} {
    %c29_i32 = arith.constant 29 : i32
    %c28_i32 = arith.constant 28 : i32
    %c6_i32 = arith.constant 6 : i32
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant 0.000000e+00 : f32
    %c5_i32 = arith.constant 5 : i32
    %cst_0 = arith.constant 5.000000e-01 : f32
    %c3_i32 = arith.constant 3 : i32
    %c4_i32 = arith.constant 4 : i32
    %c1 = arith.constant 1 : index
    %c31_i32 = arith.constant 31 : i32
    %c0_i32 = arith.constant 0 : i32
    %c4 = arith.constant 4 : index
    %c32 = arith.constant 32 : index
    %c0 = arith.constant 0 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca complex<f32> {bindc_name = "coeff", uniq_name = "_QFEcoeff"}
    %2 = fir.declare %1 {uniq_name = "_QFEcoeff"} : (!fir.ref<complex<f32>>) -> !fir.ref<complex<f32>>
    %3 = fir.alloca i32 {bindc_name = "k", uniq_name = "_QFEk"}
    %4 = fir.declare %3 {uniq_name = "_QFEk"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %5 = fir.address_of(@_QFECn) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECn"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.alloca f32 {bindc_name = "power", uniq_name = "_QFEpower"}
    %8 = fir.declare %7 {uniq_name = "_QFEpower"} : (!fir.ref<f32>) -> !fir.ref<f32>
    %9 = fir.address_of(@_QFEsignal) : !fir.ref<!fir.array<32xcomplex<f32>>>
    %10 = fir.shape_shift %c0, %c32 : (index, index) -> !fir.shapeshift<1>
    %11 = fir.declare %9(%10) {uniq_name = "_QFEsignal"} : (!fir.ref<!fir.array<32xcomplex<f32>>>, !fir.shapeshift<1>) -> !fir.ref<!fir.array<32xcomplex<f32>>>
    %12 = fir.embox %11(%10) : (!fir.ref<!fir.array<32xcomplex<f32>>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<32xcomplex<f32>>>
    %13 = fir.address_of(@_QFECtwiddle) : !fir.ref<!fir.array<4xcomplex<f32>>>
    %14 = fir.shape_shift %c0, %c4 : (index, index) -> !fir.shapeshift<1>
    %15 = fir.declare %13(%14) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECtwiddle"} : (!fir.ref<!fir.array<4xcomplex<f32>>>, !fir.shapeshift<1>) -> !fir.ref<!fir.array<4xcomplex<f32>>>
    %16 = fir.embox %15(%14) : (!fir.ref<!fir.array<4xcomplex<f32>>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<4xcomplex<f32>>>
    %17 = fir.convert %c0_i32 : (i32) -> index
    %18 = fir.convert %c31_i32 : (i32) -> index
    %19 = fir.convert %17 : (index) -> i32
    %20 = fir.do_loop %arg0 = %17 to %18 step %c1 iter_args(%arg1 = %19) -> (i32) {
      fir.store %arg1 to %4 : !fir.ref<i32>
      %41 = fir.load %4 : !fir.ref<i32>
      %42 = arith.remsi %41, %c4_i32 : i32
      %43 = fir.load %4 : !fir.ref<i32>
      %44 = arith.remsi %43, %c3_i32 : i32
      %45 = arith.addi %42, %44 : i32
      %46 = fir.convert %45 : (i32) -> f32
      %47 = fir.load %4 : !fir.ref<i32>
      %48 = arith.remsi %47, %c5_i32 : i32
      %49 = fir.convert %48 : (i32) -> f32
      %50 = arith.mulf %49, %cst_0 fastmath<contract> : f32
      %51 = fir.undefined complex<f32>
      %52 = fir.insert_value %51, %46, [0 : index] : (complex<f32>, f32) -> complex<f32>
      %53 = fir.insert_value %52, %50, [1 : index] : (complex<f32>, f32) -> complex<f32>
      %54 = fir.load %4 : !fir.ref<i32>
      %55 = fir.convert %54 : (i32) -> i64
      %56 = fir.array_coor %11(%10) %55 : (!fir.ref<!fir.array<32xcomplex<f32>>>, !fir.shapeshift<1>, i64) -> !fir.ref<complex<f32>>
      fir.store %53 to %56 : !fir.ref<complex<f32>>
      %57 = fir.convert %c1 : (index) -> i32
      %58 = fir.load %4 : !fir.ref<i32>
      %59 = arith.addi %58, %57 overflow<nsw> : i32
      fir.result %59 : i32
    }
    fir.store %20 to %4 : !fir.ref<i32>
    %21 = fir.undefined complex<f32>
    %22 = fir.insert_value %21, %cst, [0 : index] : (complex<f32>, f32) -> complex<f32>
    %23 = fir.insert_value %22, %cst, [1 : index] : (complex<f32>, f32) -> complex<f32>
    fir.store %23 to %2 : !fir.ref<complex<f32>>
    fir.store %cst to %8 : !fir.ref<f32>
    %24 = acc.copyin var(%12 : !fir.box<!fir.array<32xcomplex<f32>>>) -> !fir.box<!fir.array<32xcomplex<f32>>> {name = "signal"}
    acc.data dataOperands(%24 : !fir.box<!fir.array<32xcomplex<f32>>>) {
      %41 = acc.copyin varPtr(%2 : !fir.ref<complex<f32>>) -> !fir.ref<complex<f32>> {dataClause = #acc<data_clause acc_reduction>, implicit = true, name = "coeff"}
      acc.parallel combined(loop) dataOperands(%41 : !fir.ref<complex<f32>>) {
        %43 = fir.declare %41 {uniq_name = "_QFEcoeff"} : (!fir.ref<complex<f32>>) -> !fir.ref<complex<f32>>
        %44 = acc.reduction varPtr(%43 : !fir.ref<complex<f32>>) recipe(@reduction_add_ref_z32) -> !fir.ref<complex<f32>> {name = "coeff"}
        %45 = acc.private varPtr(%4 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "k"}
        acc.loop combined(parallel) private(%45 : !fir.ref<i32>) reduction(%44 : !fir.ref<complex<f32>>) control(%arg0 : i32) = (%c0_i32 : i32) to (%c31_i32 : i32)  step (%c1_i32 : i32) {
          %46 = fir.declare %44 {uniq_name = "_QFEcoeff"} : (!fir.ref<complex<f32>>) -> !fir.ref<complex<f32>>
          %47 = fir.declare %45 {uniq_name = "_QFEk"} : (!fir.ref<i32>) -> !fir.ref<i32>
          fir.store %arg0 to %47 : !fir.ref<i32>
          %48 = fir.load %43 : !fir.ref<complex<f32>>
          %49 = fir.load %47 : !fir.ref<i32>
          %50 = fir.convert %49 : (i32) -> i64
          %51 = fir.array_coor %11(%10) %50 : (!fir.ref<!fir.array<32xcomplex<f32>>>, !fir.shapeshift<1>, i64) -> !fir.ref<complex<f32>>
          %52 = fir.load %51 : !fir.ref<complex<f32>>
          %53 = fir.load %47 : !fir.ref<i32>
          %54 = arith.remsi %53, %c4_i32 : i32
          %55 = fir.convert %54 : (i32) -> i64
          %56 = fir.array_coor %15(%14) %55 : (!fir.ref<!fir.array<4xcomplex<f32>>>, !fir.shapeshift<1>, i64) -> !fir.ref<complex<f32>>
          %57 = fir.load %56 : !fir.ref<complex<f32>>
          %58 = fir.mulc %52, %57 {fastmath = #arith.fastmath<contract>} : complex<f32>
          %59 = fir.addc %48, %58 {fastmath = #arith.fastmath<contract>} : complex<f32>
          fir.store %59 to %43 : !fir.ref<complex<f32>>
          acc.yield
        } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
        acc.yield
      }
      acc.copyout accPtr(%41 : !fir.ref<complex<f32>>) to varPtr(%2 : !fir.ref<complex<f32>>) {dataClause = #acc<data_clause acc_reduction>, implicit = true, name = "coeff"}
      %42 = acc.copyin varPtr(%8 : !fir.ref<f32>) -> !fir.ref<f32> {dataClause = #acc<data_clause acc_reduction>, implicit = true, name = "power"}
      acc.parallel combined(loop) dataOperands(%42 : !fir.ref<f32>) {
        %43 = fir.declare %42 {uniq_name = "_QFEpower"} : (!fir.ref<f32>) -> !fir.ref<f32>
        %44 = acc.reduction varPtr(%43 : !fir.ref<f32>) recipe(@reduction_add_ref_f32) -> !fir.ref<f32> {name = "power"}
        %45 = acc.private varPtr(%4 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "k"}
        acc.loop combined(parallel) private(%45 : !fir.ref<i32>) reduction(%44 : !fir.ref<f32>) control(%arg0 : i32) = (%c0_i32 : i32) to (%c31_i32 : i32)  step (%c1_i32 : i32) {
          %46 = fir.declare %44 {uniq_name = "_QFEpower"} : (!fir.ref<f32>) -> !fir.ref<f32>
          %47 = fir.declare %45 {uniq_name = "_QFEk"} : (!fir.ref<i32>) -> !fir.ref<i32>
          fir.store %arg0 to %47 : !fir.ref<i32>
          %48 = fir.load %43 : !fir.ref<f32>
          %49 = fir.load %47 : !fir.ref<i32>
          %50 = fir.convert %49 : (i32) -> i64
          %51 = fir.array_coor %11(%10) %50 : (!fir.ref<!fir.array<32xcomplex<f32>>>, !fir.shapeshift<1>, i64) -> !fir.ref<complex<f32>>
          %52 = fir.load %51 : !fir.ref<complex<f32>>
          %53 = fir.load %47 : !fir.ref<i32>
          %54 = fir.convert %53 : (i32) -> i64
          %55 = fir.array_coor %11(%10) %54 : (!fir.ref<!fir.array<32xcomplex<f32>>>, !fir.shapeshift<1>, i64) -> !fir.ref<complex<f32>>
          %56 = fir.load %55 : !fir.ref<complex<f32>>
          %57 = fir.extract_value %56, [1 : index] : (complex<f32>) -> f32
          %58 = arith.negf %57 fastmath<contract> : f32
          %59 = fir.insert_value %56, %58, [1 : index] : (complex<f32>, f32) -> complex<f32>
          %60 = fir.mulc %52, %59 {fastmath = #arith.fastmath<contract>} : complex<f32>
          %61 = fir.extract_value %60, [0 : index] : (complex<f32>) -> f32
          %62 = arith.addf %48, %61 fastmath<contract> : f32
          fir.store %62 to %43 : !fir.ref<f32>
          acc.yield
        } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
        acc.yield
      }
      acc.copyout accPtr(%42 : !fir.ref<f32>) to varPtr(%8 : !fir.ref<f32>) {dataClause = #acc<data_clause acc_reduction>, implicit = true, name = "power"}
      acc.terminator
    }
    acc.delete accVar(%24 : !fir.box<!fir.array<32xcomplex<f32>>>) {dataClause = #acc<data_clause acc_copyin>, name = "signal"}
    %25 = fir.address_of(@_QQclX2F6466745F636F6D706C65785F726564756374696F6E2E66393000) : !fir.ref<!fir.char<1,27>>
    %26 = fir.convert %25 : (!fir.ref<!fir.char<1,27>>) -> !fir.ref<i8>
    %27 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %26, %c28_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %28 = fir.load %2 : !fir.ref<complex<f32>>
    %29 = fir.extract_value %28, [0 : index] : (complex<f32>) -> f32
    %30 = fir.call @_FortranAioOutputReal32(%27, %29) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %31 = fir.load %2 : !fir.ref<complex<f32>>
    %32 = fir.extract_value %31, [1 : index] : (complex<f32>) -> f32
    %33 = fir.call @_FortranAioOutputReal32(%27, %32) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %34 = fir.call @_FortranAioEndIoStatement(%27) fastmath<contract> : (!fir.ref<i8>) -> i32
    %35 = fir.address_of(@_QQclX2F6466745F636F6D706C65785F726564756374696F6E2E66393000) : !fir.ref<!fir.char<1,27>>
    %36 = fir.convert %35 : (!fir.ref<!fir.char<1,27>>) -> !fir.ref<i8>
    %37 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %36, %c29_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %38 = fir.load %8 : !fir.ref<f32>
    %39 = fir.call @_FortranAioOutputReal32(%37, %38) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %40 = fir.call @_FortranAioEndIoStatement(%37) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QFECn constant : i32 {
    %c32_i32 = arith.constant 32 : i32
    fir.has_value %c32_i32 : i32
  }
  fir.global internal @_QFEsignal : !fir.array<32xcomplex<f32>> {
    %0 = fir.zero_bits !fir.array<32xcomplex<f32>>
    fir.has_value %0 : !fir.array<32xcomplex<f32>>
  }
  fir.global internal @_QFECtwiddle(dense<[(1.000000e+00,0.000000e+00), (0.000000e+00,-1.000000e+00), (-1.000000e+00,0.000000e+00), (0.000000e+00,1.000000e+00)]> : tensor<4xcomplex<f32>>) constant : !fir.array<4xcomplex<f32>>
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F6466745F636F6D706C65785F726564756374696F6E2E66393000 constant : !fir.char<1,27> {
    %0 = fir.string_lit "/dft_complex_reduction.f90\00"(27) : !fir.char<1,27>
    fir.has_value %0 : !fir.char<1,27>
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
}
