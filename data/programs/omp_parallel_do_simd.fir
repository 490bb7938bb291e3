module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = [], omp.version = #omp.version<version = 31>} {
  omp.declare_reduction @max_f64 : f64 init {
  ^bb0(%arg0: f64):
    %cst = arith.constant -1.7976931348623157E+308 : f64
    omp.yield(%cst : f64)
  } combiner {
  ^bb0(%arg0: f64, %arg1: f64):
    %0 = arith.maxnumf %arg0, %arg1 fastmath<contract> : f64
    omp.yield(%0 : f64)
  }
  omp.private {type = private} @_QFEi_private_i32 : i32
  omp.private {type = private} @_QFEj_private_i32 : i32
  omp.private {type = private} @_QMquadratureFrow_integralsEi_private_i32 : i32
  omp.declare_reduction @add_reduction_f64 : f64 init {
  ^bb0(%arg0: f64):
    %cst = arith.constant 0.000000e+00 : f64
    omp.yield(%cst : f64)
  } combiner {
  ^bb0(%arg0: f64, %arg1: f64):
    %0 = arith.addf %arg0, %arg1 fastmath<contract> : f64
    omp.yield(%0 : f64)
  }
  omp.private {type = private} @_QMquadratureFrow_integralsEj_private_i32 : i32
  omp.private {type = private} @_QMquadratureFrow_integralsEs_private_f64 : f64
  func.func @_QMquadratureProw_integrals(%arg0: !fir.ref<i32> {fir.bindc_name = "n"}, %arg1: !fir.ref<i32> {fir.bindc_name = "m"}, %arg2: !fir.ref<f64> {fir.bindc_name = "h"}, %arg3: !fir.ref<!fir.array<?x?xf64>> {fir.bindc_name = "f"}, %arg4: !fir.ref<!fir.array<?xf64>> {fir.bindc_name = "area"}) {
    %cst = arith.constant 5.000000e-01 : f64
    %cst_0 = arith.constant 0.000000e+00 : f64
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.declare %arg1 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMquadratureFrow_integralsEm"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %2 = fir.declare %arg0 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMquadratureFrow_integralsEn"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %3 = fir.declare %arg2 dummy_scope %0 arg 3 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMquadratureFrow_integralsEh"} : (!fir.ref<f64>, !fir.dscope) -> !fir.ref<f64>
    %4 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QMquadratureFrow_integralsEi"}
    %5 = fir.declare %4 {uniq_name = "_QMquadratureFrow_integralsEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %6 = fir.alloca i32 {bindc_name = "j", uniq_name = "_QMquadratureFrow_integralsEj"}
    %7 = fir.declare %6 {uniq_name = "_QMquadratureFrow_integralsEj"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %8 = fir.alloca f64 {bindc_name = "s", uniq_name = "_QMquadratureFrow_integralsEs"}
    %9 = fir.declare %8 {uniq_name = "_QMquadratureFrow_integralsEs"} : (!fir.ref<f64>) -> !fir.ref<f64>
    %10 = fir.load %1 : !fir.ref<i32>
    %11 = fir.convert %10 : (i32) -> i64
    %12 = fir.convert %11 : (i64) -> index
    %13 = arith.cmpi sgt, %12, %c0 : index
    %14 = arith.select %13, %12, %c0 : index
    %15 = fir.shape %14 : (index) -> !fir.shape<1>
    %16 = fir.declare %arg4(%15) dummy_scope %0 arg 5 {fortran_attrs = #fir.var_attrs<intent_out>, uniq_name = "_QMquadratureFrow_integralsEarea"} : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<?xf64>>
    %17 = fir.embox %16(%15) : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    %18 = fir.load %2 : !fir.ref<i32>
    %19 = fir.convert %18 : (i32) -> i64
    %20 = fir.convert %19 : (i64) -> index
    %21 = arith.cmpi sgt, %20, %c0 : index
    %22 = arith.select %21, %20, %c0 : index
    %23 = fir.load %1 : !fir.ref<i32>
    %24 = fir.convert %23 : (i32) -> i64
    %25 = fir.convert %24 : (i64) -> index
    %26 = arith.cmpi sgt, %25, %c0 : index
    %27 = arith.select %26, %25, %c0 : index
    %28 = fir.shape %22, %27 : (index, index) -> !fir.shape<2>
    %29 = fir.declare %arg3(%28) dummy_scope %0 arg 4 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMquadratureFrow_integralsEf"} : (!fir.ref<!fir.array<?x?xf64>>, !fir.shape<2>, !fir.dscope) -> !fir.ref<!fir.array<?x?xf64>>
    %30 = fir.embox %29(%28) : (!fir.ref<!fir.array<?x?xf64>>, !fir.shape<2>) -> !fir.box<!fir.array<?x?xf64>>
    omp.parallel {
      %31 = fir.load %1 : !fir.ref<i32>
      omp.wsloop private(@_QMquadratureFrow_integralsEs_private_f64 %9 -> %arg5, @_QMquadratureFrow_integralsEj_private_i32 %7 -> %arg6 : !fir.ref<f64>, !fir.ref<i32>) {
        omp.loop_nest (%arg7) : i32 = (%c1_i32) to (%31) inclusive step (%c1_i32) {
          %32 = fir.declare %arg5 {uniq_name = "_QMquadratureFrow_integralsEs"} : (!fir.ref<f64>) -> !fir.ref<f64>
          %33 = fir.declare %arg6 {uniq_name = "_QMquadratureFrow_integralsEj"} : (!fir.ref<i32>) -> !fir.ref<i32>
          fir.store %arg7 to %33 : !fir.ref<i32>
          fir.store %cst_0 to %32 : !fir.ref<f64>
          %34 = fir.load %2 : !fir.ref<i32>
          %35 = arith.subi %34, %c1_i32 : i32
          omp.simd linear(%5 = %c1_i32 : !fir.ref<i32>) private(@_QMquadratureFrow_integralsEi_private_i32 %5 -> %arg8 : !fir.ref<i32>) reduction(@add_reduction_f64 %32 -> %arg9 : !fir.ref<f64>) {
            omp.loop_nest (%arg10) : i32 = (%c1_i32) to (%35) inclusive step (%c1_i32) {
              %40 = fir.declare %arg8 {uniq_name = "_QMquadratureFrow_integralsEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
              %41 = fir.declare %arg9 {uniq_name = "_QMquadratureFrow_integralsEs"} : (!fir.ref<f64>) -> !fir.ref<f64>
              fir.store %arg10 to %40 : !fir.ref<i32>
              %42 = fir.load %41 : !fir.ref<f64>
              %43 = fir.load %3 : !fir.ref<f64>
              %44 = arith.mulf %43, %cst fastmath<contract> : f64
              %45 = fir.load %40 : !fir.ref<i32>
              %46 = fir.convert %45 : (i32) -> i64
              %47 = fir.load %33 : !fir.ref<i32>
              %48 = fir.convert %47 : (i32) -> i64
              %49 = fir.array_coor %29(%28) %46, %48 : (!fir.ref<!fir.array<?x?xf64>>, !fir.shape<2>, i64, i64) -> !fir.ref<f64>
              %50 = fir.load %49 : !fir.ref<f64>
              %51 = fir.load %40 : !fir.ref<i32>
              %52 = arith.addi %51, %c1_i32 overflow<nsw> : i32
              %53 = fir.convert %52 : (i32) -> i64
              %54 = fir.load %33 : !fir.ref<i32>
              %55 = fir.convert %54 : (i32) -> i64
              %56 = fir.array_coor %29(%28) %53, %55 : (!fir.ref<!fir.array<?x?xf64>>, !fir.shape<2>, i64, i64) -> !fir.ref<f64>
              %57 = fir.load %56 : !fir.ref<f64>
              %58 = arith.addf %50, %57 fastmath<contract> : f64
              %59 = fir.no_reassoc %58 : f64
              %60 = arith.mulf %44, %59 fastmath<contract> : f64
              %61 = arith.addf %42, %60 fastmath<contract> : f64
              fir.store %61 to %41 : !fir.ref<f64>
              omp.yield
            }
          } {linear_var_types = [i32]}
          %36 = fir.load %32 : !fir.ref<f64>
          %37 = fir.load %33 : !fir.ref<i32>
          %38 = fir.convert %37 : (i32) -> i64
          %39 = fir.array_coor %16(%15) %38 : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>, i64) -> !fir.ref<f64>
          fir.store %36 to %39 : !fir.ref<f64>
          omp.yield
        }
      }
      omp.terminator
    }
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "OMP_PARALLEL_DO_SIMD"} {
    %0 = fir.alloca i32 {adapt.valuebyref}
    %1 = fir.alloca i32 {adapt.valuebyref}
    %c0 = arith.constant 0 : index
    %c48_i32 = arith.constant 48 : i32
    %c1 = arith.constant 1 : index
    %c47_i32 = arith.constant 47 : i32
    %cst = arith.constant 0.000000e+00 : f64
    %c17_i32 = arith.constant 17 : i32
    %c6_i32 = arith.constant 6 : i32
    %c1_i32 = arith.constant 1 : i32
    %cst_0 = arith.constant 2.500000e-01 : f64
    %c17 = arith.constant 17 : index
    %c6 = arith.constant 6 : index
    %2 = fir.dummy_scope : !fir.dscope
    %3 = fir.address_of(@_QFEarea) : !fir.ref<!fir.array<6xf64>>
    %4 = fir.shape %c6 : (index) -> !fir.shape<1>
    %5 = fir.declare %3(%4) {uniq_name = "_QFEarea"} : (!fir.ref<!fir.array<6xf64>>, !fir.shape<1>) -> !fir.ref<!fir.array<6xf64>>
    %6 = fir.address_of(@_QFEf) : !fir.ref<!fir.array<17x6xf64>>
    %7 = fir.shape %c17, %c6 : (index, index) -> !fir.shape<2>
    %8 = fir.declare %6(%7) {uniq_name = "_QFEf"} : (!fir.ref<!fir.array<17x6xf64>>, !fir.shape<2>) -> !fir.ref<!fir.array<17x6xf64>>
    %9 = fir.alloca f64 {bindc_name = "h", uniq_name = "_QFEh"}
    %10 = fir.declare %9 {uniq_name = "_QFEh"} : (!fir.ref<f64>) -> !fir.ref<f64>
    %11 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %12 = fir.declare %11 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %13 = fir.alloca i32 {bindc_name = "j", uniq_name = "_QFEj"}
    %14 = fir.declare %13 {uniq_name = "_QFEj"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %15 = fir.alloca f64 {bindc_name = "largest", uniq_name = "_QFElargest"}
    %16 = fir.declare %15 {uniq_name = "_QFElargest"} : (!fir.ref<f64>) -> !fir.ref<f64>
    %17 = fir.address_of(@_QFECm) : !fir.ref<i32>
    %18 = fir.declare %17 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECm"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %19 = fir.address_of(@_QFECn) : !fir.ref<i32>
    %20 = fir.declare %19 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECn"} : (!fir.ref<i32>) -> !fir.ref<i32>
    fir.store %cst_0 to %10 : !fir.ref<f64>
    omp.parallel {
      omp.wsloop private(@_QFEj_private_i32 %14 -> %arg0, @_QFEi_private_i32 %12 -> %arg1 : !fir.ref<i32>, !fir.ref<i32>) {
        omp.loop_nest (%arg2, %arg3) : i32 = (%c1_i32, %c1_i32) to (%c6_i32, %c17_i32) inclusive step (%c1_i32, %c1_i32) collapse(2) {
          %46 = fir.declare %arg0 {uniq_name = "_QFEj"} : (!fir.ref<i32>) -> !fir.ref<i32>
          %47 = fir.declare %arg1 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
          fir.store %arg2 to %46 : !fir.ref<i32>
          fir.store %arg3 to %47 : !fir.ref<i32>
          %48 = fir.load %46 : !fir.ref<i32>
          %49 = fir.convert %48 : (i32) -> f64
          %50 = fir.load %10 : !fir.ref<f64>
          %51 = fir.load %10 : !fir.ref<f64>
          %52 = arith.mulf %50, %51 fastmath<contract> : f64
          %53 = fir.no_reassoc %52 : f64
          %54 = fir.load %47 : !fir.ref<i32>
          %55 = arith.subi %54, %c1_i32 : i32
          %56 = fir.no_reassoc %55 : i32
          %57 = fir.convert %56 : (i32) -> f64
          %58 = arith.mulf %53, %57 fastmath<contract> : f64
          %59 = fir.load %47 : !fir.ref<i32>
          %60 = arith.subi %59, %c1_i32 : i32
          %61 = fir.no_reassoc %60 : i32
          %62 = fir.convert %61 : (i32) -> f64
          %63 = arith.mulf %58, %62 fastmath<contract> : f64
          %64 = arith.addf %49, %63 fastmath<contract> : f64
          %65 = fir.load %47 : !fir.ref<i32>
          %66 = fir.convert %65 : (i32) -> i64
          %67 = fir.load %46 : !fir.ref<i32>
          %68 = fir.convert %67 : (i32) -> i64
          %69 = fir.array_coor %8(%7) %66, %68 : (!fir.ref<!fir.array<17x6xf64>>, !fir.shape<2>, i64, i64) -> !fir.ref<f64>
          fir.store %64 to %69 : !fir.ref<f64>
          omp.yield
        }
      }
      omp.terminator
    }
    fir.store %c17_i32 to %1 : !fir.ref<i32>
    %false = arith.constant false
    fir.store %c6_i32 to %0 : !fir.ref<i32>
    %false_1 = arith.constant false
    %21 = fir.convert %8 : (!fir.ref<!fir.array<17x6xf64>>) -> !fir.ref<!fir.array<?x?xf64>>
    %22 = fir.convert %5 : (!fir.ref<!fir.array<6xf64>>) -> !fir.ref<!fir.array<?xf64>>
    fir.call @_QMquadratureProw_integrals(%1, %0, %10, %21, %22) fastmath<contract> : (!fir.ref<i32>, !fir.ref<i32>, !fir.ref<f64>, !fir.ref<!fir.array<?x?xf64>>, !fir.ref<!fir.array<?xf64>>) -> ()
    fir.store %cst to %16 : !fir.ref<f64>
    omp.parallel {
      omp.wsloop reduction(@max_f64 %16 -> %arg0 : !fir.ref<f64>) {
        omp.simd linear(%14 = %c1_i32 : !fir.ref<i32>) private(@_QFEj_private_i32 %14 -> %arg1 : !fir.ref<i32>) reduction(@max_f64 %arg0 -> %arg2 : !fir.ref<f64>) {
          omp.loop_nest (%arg3) : i32 = (%c1_i32) to (%c6_i32) inclusive step (%c1_i32) {
            %46 = fir.declare %arg0 {uniq_name = "_QFElargest"} : (!fir.ref<f64>) -> !fir.ref<f64>
            %47 = fir.declare %arg1 {uniq_name = "_QFEj"} : (!fir.ref<i32>) -> !fir.ref<i32>
            %48 = fir.declare %arg2 {uniq_name = "_QFElargest"} : (!fir.ref<f64>) -> !fir.ref<f64>
            fir.store %arg3 to %47 : !fir.ref<i32>
            %49 = fir.load %48 : !fir.ref<f64>
            %50 = fir.load %47 : !fir.ref<i32>
            %51 = fir.convert %50 : (i32) -> i64
            %52 = fir.array_coor %5(%4) %51 : (!fir.ref<!fir.array<6xf64>>, !fir.shape<1>, i64) -> !fir.ref<f64>
            %53 = fir.load %52 : !fir.ref<f64>
            %54 = arith.cmpf ogt, %49, %53 fastmath<contract> : f64
            %55 = arith.select %54, %49, %53 : f64
            fir.store %55 to %48 : !fir.ref<f64>
            omp.yield
          }
        } {linear_var_types = [i32], omp.composite}
      } {omp.composite}
      omp.terminator
    }
    %23 = fir.address_of(@_QQclX2F6F6D705F706172616C6C656C5F646F5F73696D642E66393000) : !fir.ref<!fir.char<1,26>>
    %24 = fir.convert %23 : (!fir.ref<!fir.char<1,26>>) -> !fir.ref<i8>
    %25 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %24, %c47_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %26 = fir.array_coor %5(%4) %c1 : (!fir.ref<!fir.array<6xf64>>, !fir.shape<1>, index) -> !fir.ref<f64>
    %27 = fir.load %26 : !fir.ref<f64>
    %28 = fir.call @_FortranAioOutputReal64(%25, %27) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %29 = fir.load %16 : !fir.ref<f64>
    %30 = fir.call @_FortranAioOutputReal64(%25, %29) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %31 = fir.call @_FortranAioEndIoStatement(%25) fastmath<contract> : (!fir.ref<i8>) -> i32
    %32 = fir.address_of(@_QQclX2F6F6D705F706172616C6C656C5F646F5F73696D642E66393000) : !fir.ref<!fir.char<1,26>>
    %33 = fir.convert %32 : (!fir.ref<!fir.char<1,26>>) -> !fir.ref<i8>
    %34 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %33, %c48_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %35 = fir.shape %c6 : (index) -> !fir.shape<1>
    %36 = fir.embox %5(%35) : (!fir.ref<!fir.array<6xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<6xf64>>
    %37 = fir.absent !fir.box<i1>
    %38 = fir.address_of(@_QQclX2F6F6D705F706172616C6C656C5F646F5F73696D642E66393000) : !fir.ref<!fir.char<1,26>>
    %39 = fir.convert %36 : (!fir.box<!fir.array<6xf64>>) -> !fir.box<none>
    %40 = fir.convert %38 : (!fir.ref<!fir.char<1,26>>) -> !fir.ref<i8>
    %41 = fir.convert %c0 : (index) -> i32
    %42 = fir.convert %37 : (!fir.box<i1>) -> !fir.box<none>
    %43 = fir.call @_FortranASumReal8(%39, %40, %c48_i32, %41, %42) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> f64
    %44 = fir.call @_FortranAioOutputReal64(%34, %43) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %45 = fir.call @_FortranAioEndIoStatement(%34) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QFEarea : !fir.array<6xf64> {
    %0 = fir.zero_bits !fir.array<6xf64>
    fir.has_value %0 : !fir.array<6xf64>
  }
  fir.global internal @_QFEf : !fir.array<17x6xf64> {
    %0 = fir.zero_bits !fir.array<17x6xf64>
    fir.has_value %0 : !fir.array<17x6xf64>
  }
  fir.global internal @_QFECm constant : i32 {
    %c6_i32 = arith.constant 6 : i32
    fir.has_value %c6_i32 : i32
  }
  fir.global internal @_QFECn constant : i32 {
    %c17_i32 = arith.constant 17 : i32
    fir.has_value %c17_i32 : i32
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F6F6D705F706172616C6C656C5F646F5F73696D642E66393000 constant : !fir.char<1,26> {
    %0 = fir.string_lit "/omp_parallel_do_simd.f90\00"(26) : !fir.char<1,26>
    fir.has_value %0 : !fir.char<1,26>
  }
  func.func private @_FortranAioOutputReal64(!fir.ref<i8>, f64) -> i1 attributes {fir.io, fir.runtime}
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
  func.func private @_FortranASumReal8(!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> f64 attributes {fir.runtime}
}
