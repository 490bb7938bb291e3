module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.reduction.recipe @reduction_mul_ref_i32 : !fir.ref<i32> reduction_operator <mul> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %c1_i32 = arith.constant 1 : i32
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.reduction.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    fir.store %c1_i32 to %1 : !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  } combiner {
  ^bb0(%arg0: !fir.ref<i32>, %arg1: !fir.ref<i32>):
    %0 = fir.load %arg1 : !fir.ref<i32>
    %1 = fir.load %arg0 : !fir.ref<i32>
    %2 = arith.muli %1, %0 : i32
    fir.store %2 to %arg0 : !fir.ref<i32>
    acc.yield %arg0 : !fir.ref<i32>
  }
  acc.reduction.recipe @reduction_min_ref_f32 : !fir.ref<f32> reduction_operator <min> init {
  ^bb0(%arg0: !fir.ref<f32>):
    %cst = arith.constant 3.40282347E+38 : f32
    %0 = fir.alloca f32
    %1 = fir.declare %0 {uniq_name = "acc.reduction.init"} : (!fir.ref<f32>) -> !fir.ref<f32>
    fir.store %cst to %1 : !fir.ref<f32>
    acc.yield %1 : !fir.ref<f32>
  } combiner {
  ^bb0(%arg0: !fir.ref<f32>, %arg1: !fir.ref<f32>):
    %0 = fir.load %arg1 : !fir.ref<f32>
    %1 = fir.load %arg0 : !fir.ref<f32>
    %2 = arith.cmpf olt, %1, %0 fastmath<contract> : f32
    %3 = arith.select %2, %1, %0 : f32
    fir.store %3 to %arg0 : !fir.ref<f32>
    acc.yield %arg0 : !fir.ref<f32>
  }
  acc.reduction.recipe @reduction_lor_ref_l32 : !fir.ref<!fir.logical<4>> reduction_operator <lor> init {
  ^bb0(%arg0: !fir.ref<!fir.logical<4>>):
    %false = arith.constant false
    %0 = fir.alloca !fir.logical<4>
    %1 = fir.declare %0 {uniq_name = "acc.reduction.init"} : (!fir.ref<!fir.logical<4>>) -> !fir.ref<!fir.logical<4>>
    %2 = fir.convert %false : (i1) -> !fir.logical<4>
    fir.store %2 to %1 : !fir.ref<!fir.logical<4>>
    acc.yield %1 : !fir.ref<!fir.logical<4>>
  } combiner {
  ^bb0(%arg0: !fir.ref<!fir.logical<4>>, %arg1: !fir.ref<!fir.logical<4>>):
    %0 = fir.load %arg1 : !fir.ref<!fir.logical<4>>
    %1 = fir.load %arg0 : !fir.ref<!fir.logical<4>>
    %2 = fir.convert %1 : (!fir.logical<4>) -> i1
    %3 = fir.convert %0 : (!fir.logical<4>) -> i1
    %4 = arith.ori %2, %3 : i1
    %5 = fir.convert %4 : (i1) -> !fir.logical<4>
    fir.store %5 to %arg0 : !fir.ref<!fir.logical<4>>
    acc.yield %arg0 : !fir.ref<!fir.logical<4>>
  }
  acc.reduction.recipe @reduction_land_ref_l32 : !fir.ref<!fir.logical<4>> reduction_operator <land> init {
  ^bb0(%arg0: !fir.ref<!fir.logical<4>>):
    %true = arith.constant true
    %0 = fir.alloca !fir.logical<4>
    %1 = fir.declare %0 {uniq_name = "acc.reduction.init"} : (!fir.ref<!fir.logical<4>>) -> !fir.ref<!fir.logical<4>>
    %2 = fir.convert %true : (i1) -> !fir.logical<4>
    fir.store %2 to %1 : !fir.ref<!fir.logical<4>>
    acc.yield %1 : !fir.ref<!fir.logical<4>>
  } combiner {
  ^bb0(%arg0: !fir.ref<!fir.logical<4>>, %arg1: !fir.ref<!fir.logical<4>>):
    %0 = fir.load %arg1 : !fir.ref<!fir.logical<4>>
    %1 = fir.load %arg0 : !fir.ref<!fir.logical<4>>
    %2 = fir.convert %1 : (!fir.logical<4>) -> i1
    %3 = fir.convert %0 : (!fir.logical<4>) -> i1
    %4 = arith.andi %2, %3 : i1
    %5 = fir.convert %4 : (i1) -> !fir.logical<4>
    fir.store %5 to %arg0 : !fir.ref<!fir.logical<4>>
    acc.yield %arg0 : !fir.ref<!fir.logical<4>>
  }
  acc.private.recipe @privatization_ref_i32 : !fir.ref<i32> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.private.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  }
  acc.reduction.recipe @reduction_xor_ref_i32 : !fir.ref<i32> reduction_operator <xor> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %c0_i32 = arith.constant 0 : i32
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.reduction.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    fir.store %c0_i32 to %1 : !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  } combiner {
  ^bb0(%arg0: !fir.ref<i32>, %arg1: !fir.ref<i32>):
    %0 = fir.load %arg1 : !fir.ref<i32>
    %1 = fir.load %arg0 : !fir.ref<i32>
    %2 = arith.xori %1, %0 : i32
    fir.store %2 to %arg0 : !fir.ref<i32>
    acc.yield %arg0 : !fir.ref<i32>
  }
  acc.reduction.recipe @reduction_ior_ref_i32 : !fir.ref<i32> reduction_operator <ior> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %c0_i32 = arith.constant 0 : i32
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.reduction.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    fir.store %c0_i32 to %1 : !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  } combiner {
  ^bb0(%arg0: !fir.ref<i32>, %arg1: !fir.ref<i32>):
    %0 = fir.load %arg1 : !fir.ref<i32>
    %1 = fir.load %arg0 : !fir.ref<i32>
    %2 = arith.ori %1, %0 : i32
    fir.store %2 to %arg0 : !fir.ref<i32>
    acc.yield %arg0 : !fir.ref<i32>
  }
  acc.reduction.recipe @reduction_iand_ref_i32 : !fir.ref<i32> reduction_operator <iand> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %c-1_i32 = arith.constant -1 : i32
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.reduction.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    fir.store %c-1_i32 to %1 : !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  } combiner {
  ^bb0(%arg0: !fir.ref<i32>, %arg1: !fir.ref<i32>):
    %0 = fir.load %arg1 : !fir.ref<i32>
    %1 = fir.load %arg0 : !fir.ref<i32>
    %2 = arith.andi %1, %0 : i32
    fir.store %2 to %arg0 : !fir.ref<i32>
    acc.yield %arg0 : !fir.ref<i32>
  }
  func.func @_QQmain() attributes {fir.bindc_name = "FLAGS_BITWISE_LOGICAL_REDUCTION"} {
    %c47_i32 = arith.constant 47 : i32
    %c46_i32 = arith.constant 46 : i32
    %c45_i32 = arith.constant 45 : i32
    %c6_i32 = arith.constant 6 : i32
    %c2_i32 = arith.constant 2 : i32
    %cst = arith.constant 4.000000e+00 : f32
    %cst_0 = arith.constant 0.000000e+00 : f32
    %cst_1 = arith.constant 3.40282347E+38 : f32
    %false = arith.constant false
    %true = arith.constant true
    %c0_i32 = arith.constant 0 : i32
    %c-1_i32 = arith.constant -1 : i32
    %cst_2 = arith.constant 5.000000e-01 : f32
    %c17_i32 = arith.constant 17 : i32
    %c11_i32 = arith.constant 11 : i32
    %cst_3 = arith.constant 2.500000e-01 : f32
    %c130_i32 = arith.constant 130 : i32
    %c64_i32 = arith.constant 64 : i32
    %c37_i32 = arith.constant 37 : i32
    %c1 = arith.constant 1 : index
    %c40_i32 = arith.constant 40 : i32
    %c1_i32 = arith.constant 1 : i32
    %c40 = arith.constant 40 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca !fir.logical<4> {bindc_name = "all_positive", uniq_name = "_QFEall_positive"}
    %2 = fir.declare %1 {uniq_name = "_QFEall_positive"} : (!fir.ref<!fir.logical<4>>) -> !fir.ref<!fir.logical<4>>
    %3 = fir.alloca !fir.logical<4> {bindc_name = "any_dense", uniq_name = "_QFEany_dense"}
    %4 = fir.declare %3 {uniq_name = "_QFEany_dense"} : (!fir.ref<!fir.logical<4>>) -> !fir.ref<!fir.logical<4>>
    %5 = fir.alloca i32 {bindc_name = "checksum", uniq_name = "_QFEchecksum"}
    %6 = fir.declare %5 {uniq_name = "_QFEchecksum"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.alloca i32 {bindc_name = "common_bits", uniq_name = "_QFEcommon_bits"}
    %8 = fir.declare %7 {uniq_name = "_QFEcommon_bits"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.address_of(@_QFEdensity) : !fir.ref<!fir.array<40xf32>>
    %10 = fir.shape %c40 : (index) -> !fir.shape<1>
    %11 = fir.declare %9(%10) {uniq_name = "_QFEdensity"} : (!fir.ref<!fir.array<40xf32>>, !fir.shape<1>) -> !fir.ref<!fir.array<40xf32>>
    %12 = fir.address_of(@_QFEflags) : !fir.ref<!fir.array<40xi32>>
    %13 = fir.shape %c40 : (index) -> !fir.shape<1>
    %14 = fir.declare %12(%13) {uniq_name = "_QFEflags"} : (!fir.ref<!fir.array<40xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<40xi32>>
    %15 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %16 = fir.declare %15 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %17 = fir.alloca f32 {bindc_name = "lightest", uniq_name = "_QFElightest"}
    %18 = fir.declare %17 {uniq_name = "_QFElightest"} : (!fir.ref<f32>) -> !fir.ref<f32>
    %19 = fir.address_of(@_QFECncell) : !fir.ref<i32>
    %20 = fir.declare %19 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECncell"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %21 = fir.alloca i32 {bindc_name = "refinement", uniq_name = "_QFErefinement"}
    %22 = fir.declare %21 {uniq_name = "_QFErefinement"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %23 = fir.alloca i32 {bindc_name = "seen_bits", uniq_name = "_QFEseen_bits"}
    %24 = fir.declare %23 {uniq_name = "_QFEseen_bits"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %25 = fir.convert %c1_i32 : (i32) -> index
    %26 = fir.convert %c40_i32 : (i32) -> index
    %27 = fir.convert %25 : (index) -> i32
    %28 = fir.do_loop %arg0 = %25 to %26 step %c1 iter_args(%arg1 = %27) -> (i32) {
      fir.store %arg1 to %16 : !fir.ref<i32>
      %63 = fir.load %16 : !fir.ref<i32>
      %64 = arith.muli %63, %c37_i32 : i32
      %65 = arith.remsi %64, %c64_i32 : i32
      %66 = arith.ori %65, %c130_i32 : i32
      %67 = fir.load %16 : !fir.ref<i32>
      %68 = fir.convert %67 : (i32) -> i64
      %69 = fir.array_coor %14(%13) %68 : (!fir.ref<!fir.array<40xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
      fir.store %66 to %69 : !fir.ref<i32>
      %70 = fir.load %16 : !fir.ref<i32>
      %71 = arith.muli %70, %c11_i32 : i32
      %72 = arith.remsi %71, %c17_i32 : i32
      %73 = fir.convert %72 : (i32) -> f32
      %74 = arith.mulf %73, %cst_3 fastmath<contract> : f32
      %75 = arith.addf %74, %cst_2 fastmath<contract> : f32
      %76 = fir.load %16 : !fir.ref<i32>
      %77 = fir.convert %76 : (i32) -> i64
      %78 = fir.array_coor %11(%10) %77 : (!fir.ref<!fir.array<40xf32>>, !fir.shape<1>, i64) -> !fir.ref<f32>
      fir.store %75 to %78 : !fir.ref<f32>
      %79 = fir.convert %c1 : (index) -> i32
      %80 = fir.load %16 : !fir.ref<i32>
      %81 = arith.addi %80, %79 overflow<nsw> : i32
      fir.result %81 : i32
    }
    fir.store %28 to %16 : !fir.ref<i32>
    fir.store %c-1_i32 to %8 : !fir.ref<i32>
    fir.store %c0_i32 to %24 : !fir.ref<i32>
    fir.store %c0_i32 to %6 : !fir.ref<i32>
    %29 = fir.convert %true : (i1) -> !fir.logical<4>
    fir.store %29 to %2 : !fir.ref<!fir.logical<4>>
    %30 = fir.convert %false : (i1) -> !fir.logical<4>
    fir.store %30 to %4 : !fir.ref<!fir.logical<4>>
    fir.store %cst_1 to %18 : !fir.ref<f32>
    fir.store %c1_i32 to %22 : !fir.ref<i32>
    %31 = acc.copyin varPtr(%14 : !fir.ref<!fir.array<40xi32>>) -> !fir.ref<!fir.array<40xi32>> {name = "flags"}
    %32 = acc.copyin varPtr(%11 : !fir.ref<!fir.array<40xf32>>) -> !fir.ref<!fir.array<40xf32>> {name = "density"}
    acc.data dataOperands(%31, %32 : !fir.ref<!fir.array<40xi32>>, !fir.ref<!fir.array<40xf32>>) {
      %63 = acc.copyin varPtr(%8 : !fir.ref<i32>) -> !fir.ref<i32> {dataClause = #acc<data_clause acc_reduction>, implicit = true, name = "common_bits"}
      %64 = acc.copyin varPtr(%24 : !fir.ref<i32>) -> !fir.ref<i32> {dataClause = #acc<data_clause acc_reduction>, implicit = true, name = "seen_bits"}
      %65 = acc.copyin varPtr(%6 : !fir.ref<i32>) -> !fir.ref<i32> {dataClause = #acc<data_clause acc_reduction>, implicit = true, name = "checksum"}
      acc.parallel combined(loop) dataOperands(%63, %64, %65 : !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>) {
        %70 = fir.declare %63 {uniq_name = "_QFEcommon_bits"} : (!fir.ref<i32>) -> !fir.ref<i32>
        %71 = fir.declare %64 {uniq_name = "_QFEseen_bits"} : (!fir.ref<i32>) -> !fir.ref<i32>
        %72 = fir.declare %65 {uniq_name = "_QFEchecksum"} : (!fir.ref<i32>) -> !fir.ref<i32>
        %73 = acc.reduction varPtr(%70 : !fir.ref<i32>) recipe(@reduction_iand_ref_i32) -> !fir.ref<i32> {name = "common_bits"}
        %74 = acc.reduction varPtr(%71 : !fir.ref<i32>) recipe(@reduction_ior_ref_i32) -> !fir.ref<i32> {name = "seen_bits"}
        %75 = acc.reduction varPtr(%72 : !fir.ref<i32>) recipe(@reduction_xor_ref_i32) -> !fir.ref<i32> {name = "checksum"}
        %76 = acc.private varPtr(%16 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
        acc.loop combined(parallel) private(%76 : !fir.ref<i32>) reduction(%73, %74, %75 : !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>) control(%arg0 : i32) = (%c1_i32 : i32) to (%c40_i32 : i32)  step (%c1_i32 : i32) {
          %77 = fir.declare %73 {uniq_name = "_QFEcommon_bits"} : (!fir.ref<i32>) -> !fir.ref<i32>
          %78 = fir.declare %74 {uniq_name = "_QFEseen_bits"} : (!fir.ref<i32>) -> !fir.ref<i32>
          %79 = fir.declare %75 {uniq_name = "_QFEchecksum"} : (!fir.ref<i32>) -> !fir.ref<i32>
          %80 = fir.declare %76 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
          fir.store %arg0 to %80 : !fir.ref<i32>
          %81 = fir.load %80 : !fir.ref<i32>
          %82 = fir.convert %81 : (i32) -> i64
          %83 = fir.array_coor %14(%13) %82 : (!fir.ref<!fir.array<40xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
          %84 = fir.load %70 : !fir.ref<i32>
          %85 = fir.load %83 : !fir.ref<i32>
          %86 = arith.andi %84, %85 : i32
          fir.store %86 to %70 : !fir.ref<i32>
          %87 = fir.load %80 : !fir.ref<i32>
          %88 = fir.convert %87 : (i32) -> i64
          %89 = fir.array_coor %14(%13) %88 : (!fir.ref<!fir.array<40xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
          %90 = fir.load %71 : !fir.ref<i32>
          %91 = fir.load %89 : !fir.ref<i32>
          %92 = arith.ori %90, %91 : i32
          fir.store %92 to %71 : !fir.ref<i32>
          %93 = fir.load %80 : !fir.ref<i32>
          %94 = fir.convert %93 : (i32) -> i64
          %95 = fir.array_coor %14(%13) %94 : (!fir.ref<!fir.array<40xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
          %96 = fir.load %95 : !fir.ref<i32>
          %97 = fir.load %80 : !fir.ref<i32>
          %98 = arith.muli %96, %97 : i32
          %99 = fir.load %72 : !fir.ref<i32>
          %100 = arith.xori %99, %98 : i32
          fir.store %100 to %72 : !fir.ref<i32>
          acc.yield
        } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
        acc.yield
      }
      acc.copyout accPtr(%63 : !fir.ref<i32>) to varPtr(%8 : !fir.ref<i32>) {dataClause = #acc<data_clause acc_reduction>, implicit = true, name = "common_bits"}
      acc.copyout accPtr(%64 : !fir.ref<i32>) to varPtr(%24 : !fir.ref<i32>) {dataClause = #acc<data_clause acc_reduction>, implicit = true, name = "seen_bits"}
      acc.copyout accPtr(%65 : !fir.ref<i32>) to varPtr(%6 : !fir.ref<i32>) {dataClause = #acc<data_clause acc_reduction>, implicit = true, name = "checksum"}
      %66 = acc.copyin varPtr(%2 : !fir.ref<!fir.logical<4>>) -> !fir.ref<!fir.logical<4>> {dataClause = #acc<data_clause acc_reduction>, implicit = true, name = "all_positive"}
      %67 = acc.copyin varPtr(%4 : !fir.ref<!fir.logical<4>>) -> !fir.ref<!fir.logical<4>> {dataClause = #acc<data_clause acc_reduction>, implicit = true, name = "any_dense"}
      acc.parallel combined(loop) dataOperands(%66, %67 : !fir.ref<!fir.logical<4>>, !fir.ref<!fir.logical<4>>) {
        %70 = fir.declare %66 {uniq_name = "_QFEall_positive"} : (!fir.ref<!fir.logical<4>>) -> !fir.ref<!fir.logical<4>>
        %71 = fir.declare %67 {uniq_name = "_QFEany_dense"} : (!fir.ref<!fir.logical<4>>) -> !fir.ref<!fir.logical<4>>
        %72 = acc.reduction varPtr(%70 : !fir.ref<!fir.logical<4>>) recipe(@reduction_land_ref_l32) -> !fir.ref<!fir.logical<4>> {name = "all_positive"}
        %73 = acc.reduction varPtr(%71 : !fir.ref<!fir.logical<4>>) recipe(@reduction_lor_ref_l32) -> !fir.ref<!fir.logical<4>> {name = "any_dense"}
        %74 = acc.private varPtr(%16 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
        acc.loop combined(parallel) private(%74 : !fir.ref<i32>) reduction(%72, %73 : !fir.ref<!fir.logical<4>>, !fir.ref<!fir.logical<4>>) control(%arg0 : i32) = (%c1_i32 : i32) to (%c40_i32 : i32)  step (%c1_i32 : i32) {
          %75 = fir.declare %72 {uniq_name = "_QFEall_positive"} : (!fir.ref<!fir.logical<4>>) -> !fir.ref<!fir.logical<4>>
          %76 = fir.declare %73 {uniq_name = "_QFEany_dense"} : (!fir.ref<!fir.logical<4>>) -> !fir.ref<!fir.logical<4>>
          %77 = fir.declare %74 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
          fir.store %arg0 to %77 : !fir.ref<i32>
          %78 = fir.load %70 : !fir.ref<!fir.logical<4>>
          %79 = fir.load %77 : !fir.ref<i32>
          %80 = fir.convert %79 : (i32) -> i64
          %81 = fir.array_coor %11(%10) %80 : (!fir.ref<!fir.array<40xf32>>, !fir.shape<1>, i64) -> !fir.ref<f32>
          %82 = fir.load %81 : !fir.ref<f32>
          %83 = arith.cmpf ogt, %82, %cst_0 fastmath<contract> : f32
          %84 = fir.convert %78 : (!fir.logical<4>) -> i1
          %85 = arith.andi %84, %83 : i1
          %86 = fir.convert %85 : (i1) -> !fir.logical<4>
          fir.store %86 to %70 : !fir.ref<!fir.logical<4>>
          %87 = fir.load %71 : !fir.ref<!fir.logical<4>>
          %88 = fir.load %77 : !fir.ref<i32>
          %89 = fir.convert %88 : (i32) -> i64
          %90 = fir.array_coor %11(%10) %89 : (!fir.ref<!fir.array<40xf32>>, !fir.shape<1>, i64) -> !fir.ref<f32>
          %91 = fir.load %90 : !fir.ref<f32>
          %92 = arith.cmpf ogt, %91, %cst fastmath<contract> : f32
          %93 = fir.convert %87 : (!fir.logical<4>) -> i1
          %94 = arith.ori %93, %92 : i1
          %95 = fir.convert %94 : (i1) -> !fir.logical<4>
          fir.store %95 to %71 : !fir.ref<!fir.logical<4>>
          acc.yield
        } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
        acc.yield
      }
      acc.copyout accPtr(%66 : !fir.ref<!fir.logical<4>>) to varPtr(%2 : !fir.ref<!fir.logical<4>>) {dataClause = #acc<data_clause acc_reduction>, implicit = true, name = "all_positive"}
      acc.copyout accPtr(%67 : !fir.ref<!fir.logical<4>>) to varPtr(%4 : !fir.ref<!fir.logical<4>>) {dataClause = #acc<data_clause acc_reduction>, implicit = true, name = "any_dense"}
      %68 = acc.copyin varPtr(%18 : !fir.ref<f32>) -> !fir.ref<f32> {dataClause = #acc<data_clause acc_reduction>, implicit = true, name = "lightest"}
      %69 = acc.copyin varPtr(%22 : !fir.ref<i32>) -> !fir.ref<i32> {dataClause = #acc<data_clause acc_reduction>, implicit = true, name = "refinement"}
      acc.parallel combined(loop) dataOperands(%68, %69 : !fir.ref<f32>, !fir.ref<i32>) {
        %70 = fir.declare %68 {uniq_name = "_QFElightest"} : (!fir.ref<f32>) -> !fir.ref<f32>
        %71 = fir.declare %69 {uniq_name = "_QFErefinement"} : (!fir.ref<i32>) -> !fir.ref<i32>
        %72 = acc.reduction varPtr(%70 : !fir.ref<f32>) recipe(@reduction_min_ref_f32) -> !fir.ref<f32> {name = "lightest"}
        %73 = acc.reduction varPtr(%71 : !fir.ref<i32>) recipe(@reduction_mul_ref_i32) -> !fir.ref<i32> {name = "refinement"}
        %74 = acc.private varPtr(%16 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
        acc.loop combined(parallel) private(%74 : !fir.ref<i32>) reduction(%72, %73 : !fir.ref<f32>, !fir.ref<i32>) control(%arg0 : i32) = (%c1_i32 : i32) to (%c40_i32 : i32)  step (%c1_i32 : i32) {
          %75 = fir.declare %72 {uniq_name = "_QFElightest"} : (!fir.ref<f32>) -> !fir.ref<f32>
          %76 = fir.declare %73 {uniq_name = "_QFErefinement"} : (!fir.ref<i32>) -> !fir.ref<i32>
          %77 = fir.declare %74 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
          fir.store %arg0 to %77 : !fir.ref<i32>
          %78 = fir.load %70 : !fir.ref<f32>
          %79 = fir.load %77 : !fir.ref<i32>
          %80 = fir.convert %79 : (i32) -> i64
          %81 = fir.array_coor %11(%10) %80 : (!fir.ref<!fir.array<40xf32>>, !fir.shape<1>, i64) -> !fir.ref<f32>
          %82 = fir.load %81 : !fir.ref<f32>
          %83 = arith.cmpf olt, %78, %82 fastmath<contract> : f32
          %84 = arith.select %83, %78, %82 : f32
          fir.store %84 to %70 : !fir.ref<f32>
          %85 = fir.load %77 : !fir.ref<i32>
          %86 = fir.convert %85 : (i32) -> i64
          %87 = fir.array_coor %11(%10) %86 : (!fir.ref<!fir.array<40xf32>>, !fir.shape<1>, i64) -> !fir.ref<f32>
          %88 = fir.load %87 : !fir.ref<f32>
          %89 = arith.cmpf ogt, %88, %cst fastmath<contract> : f32
          fir.if %89 {
            %90 = fir.load %71 : !fir.ref<i32>
            %91 = arith.muli %90, %c2_i32 : i32
            fir.store %91 to %71 : !fir.ref<i32>
          }
          acc.yield
        } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
        acc.yield
      }
      acc.copyout accPtr(%68 : !fir.ref<f32>) to varPtr(%18 : !fir.ref<f32>) {dataClause = #acc<data_clause acc_reduction>, implicit = true, name = "lightest"}
      acc.copyout accPtr(%69 : !fir.ref<i32>) to varPtr(%22 : !fir.ref<i32>) {dataClause = #acc<data_clause acc_reduction>, implicit = true, name = "refinement"}
      acc.terminator
    }
    acc.delete accPtr(%31 : !fir.ref<!fir.array<40xi32>>) {dataClause = #acc<data_clause acc_copyin>, name = "flags"}
    acc.delete accPtr(%32 : !fir.ref<!fir.array<40xf32>>) {dataClause = #acc<data_clause acc_copyin>, name = "density"}
    %33 = fir.address_of(@_QQclXdd2fbdfe7a35926da6bb2b036b25c4e2) : !fir.ref<!fir.char<1,37>>
    %34 = fir.convert %33 : (!fir.ref<!fir.char<1,37>>) -> !fir.ref<i8>
    %35 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %34, %c45_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %36 = fir.load %8 : !fir.ref<i32>
    %37 = fir.call @_FortranAioOutputInteger32(%35, %36) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %38 = fir.load %24 : !fir.ref<i32>
    %39 = fir.call @_FortranAioOutputInteger32(%35, %38) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %40 = fir.load %6 : !fir.ref<i32>
    %41 = fir.call @_FortranAioOutputInteger32(%35, %40) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %42 = fir.call @_FortranAioEndIoStatement(%35) fastmath<contract> : (!fir.ref<i8>) -> i32
    %43 = fir.address_of(@_QQclXdd2fbdfe7a35926da6bb2b036b25c4e2) : !fir.ref<!fir.char<1,37>>
    %44 = fir.convert %43 : (!fir.ref<!fir.char<1,37>>) -> !fir.ref<i8>
    %45 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %44, %c46_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %46 = fir.load %2 : !fir.ref<!fir.logical<4>>
    %47 = fir.convert %46 : (!fir.logical<4>) -> i1
    %48 = arith.select %47, %c1_i32, %c0_i32 : i32
    %49 = fir.call @_FortranAioOutputInteger32(%45, %48) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %50 = fir.load %4 : !fir.ref<!fir.logical<4>>
    %51 = fir.convert %50 : (!fir.logical<4>) -> i1
    %52 = arith.select %51, %c1_i32, %c0_i32 : i32
    %53 = fir.call @_FortranAioOutputInteger32(%45, %52) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %54 = fir.call @_FortranAioEndIoStatement(%45) fastmath<contract> : (!fir.ref<i8>) -> i32
    %55 = fir.address_of(@_QQclXdd2fbdfe7a35926da6bb2b036b25c4e2) : !fir.ref<!fir.char<1,37>>
    %56 = fir.convert %55 : (!fir.ref<!fir.char<1,37>>) -> !fir.ref<i8>
    %57 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %56, %c47_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %58 = fir.load %18 : !fir.ref<f32>
    %59 = fir.call @_FortranAioOutputReal32(%57, %58) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %60 = fir.load %22 : !fir.ref<i32>
    %61 = fir.call @_FortranAioOutputInteger32(%57, %60) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %62 = fir.call @_FortranAioEndIoStatement(%57) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QFEdensity : !fir.array<40xf32> {
    %0 = fir.zero_bits !fir.array<40xf32>
    fir.has_value %0 : !fir.array<40xf32>
  }
  fir.global internal @_QFEflags : !fir.array<40xi32> {
    %0 = fir.zero_bits !fir.array<40xi32>
    fir.has_value %0 : !fir.array<40xi32>
  }
  fir.global internal @_QFECncell constant : i32 {
    %c40_i32 = arith.constant 40 : i32
    fir.has_value %c40_i32 : i32
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclXdd2fbdfe7a35926da6bb2b036b25c4e2 constant : !fir.char<1,37> {
    %0 = fir.string_lit "/flags_bitwise_logical_reduction.f90\00"(37) : !fir.char<1,37>
    fir.has_value %0 : !fir.char<1,37>
  }
  func.func private @_FortranAioOutputInteger32(!fir.ref<i8>, i32) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputReal32(!fir.ref<i8>, f32) -> i1 attributes {fir.io, fir.runtime}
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
