module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.private.recipe @privatization_ref_i32 : !fir.ref<i32> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.private.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  }
  acc.routine @acc_routine_1 func(@_QMeosPcolumn_pressure) vector 
  acc.routine @acc_routine_0 func(@_QMeosPpressure) seq 
  fir.global @_QMeosECgamma(dense<[1.500000e+00, 2.000000e+00, 1.250000e+00]> : tensor<3xf64>) constant : !fir.array<3xf64>
  fir.global @_QMeosECstiffness(dense<[0.000000e+00, 6.000000e+00, 1.200000e+01]> : tensor<3xf64>) constant : !fir.array<3xf64>
  func.func @_QMeosPpressure(%arg0: !fir.ref<i32> {fir.bindc_name = "material"}, %arg1: !fir.ref<f64> {fir.bindc_name = "rho"}, %arg2: !fir.ref<f64> {fir.bindc_name = "e"}) -> f64 attributes {acc.routine_info = #acc.routine_info<[@acc_routine_0]>, fir.proc_attrs = #fir.proc_attrs<pure>} {
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 1.000000e+00 : f64
    %cst_1 = arith.constant 5.000000e-01 : f64
    %c3_i32 = arith.constant 3 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %c3 = arith.constant 3 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMeosECgamma) : !fir.ref<!fir.array<3xf64>>
    %2 = fir.shape %c3 : (index) -> !fir.shape<1>
    %3 = fir.declare %1(%2) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMeosECgamma"} : (!fir.ref<!fir.array<3xf64>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xf64>>
    %4 = fir.address_of(@_QMeosECstiffness) : !fir.ref<!fir.array<3xf64>>
    %5 = fir.shape %c3 : (index) -> !fir.shape<1>
    %6 = fir.declare %4(%5) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMeosECstiffness"} : (!fir.ref<!fir.array<3xf64>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xf64>>
    %7 = fir.declare %arg2 dummy_scope %0 arg 3 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMeosFpressureEe"} : (!fir.ref<f64>, !fir.dscope) -> !fir.ref<f64>
    %8 = fir.declare %arg0 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMeosFpressureEmaterial"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %9 = fir.alloca f64 {bindc_name = "p", uniq_name = "_QMeosFpressureEp"}
    %10 = fir.declare %9 {uniq_name = "_QMeosFpressureEp"} : (!fir.ref<f64>) -> !fir.ref<f64>
    %11 = fir.declare %arg1 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMeosFpressureErho"} : (!fir.ref<f64>, !fir.dscope) -> !fir.ref<f64>
    %12 = fir.load %8 : !fir.ref<i32>
    fir.select_case %12 : i32 [#fir.point, %c1_i32, ^bb1, #fir.interval, %c2_i32, %c3_i32, ^bb2, unit, ^bb3]
  ^bb1:  // pred: ^bb0
    %13 = fir.no_reassoc %cst_1 : f64
    %14 = fir.load %11 : !fir.ref<f64>
    %15 = arith.mulf %13, %14 fastmath<contract> : f64
    %16 = fir.load %7 : !fir.ref<f64>
    %17 = arith.mulf %15, %16 fastmath<contract> : f64
    fir.store %17 to %10 : !fir.ref<f64>
    cf.br ^bb4
  ^bb2:  // pred: ^bb0
    %18 = fir.load %8 : !fir.ref<i32>
    %19 = fir.convert %18 : (i32) -> i64
    %20 = fir.array_coor %3(%2) %19 : (!fir.ref<!fir.array<3xf64>>, !fir.shape<1>, i64) -> !fir.ref<f64>
    %21 = fir.load %20 : !fir.ref<f64>
    %22 = arith.subf %21, %cst_0 fastmath<contract> : f64
    %23 = fir.no_reassoc %22 : f64
    %24 = fir.load %11 : !fir.ref<f64>
    %25 = arith.mulf %23, %24 fastmath<contract> : f64
    %26 = fir.load %7 : !fir.ref<f64>
    %27 = arith.mulf %25, %26 fastmath<contract> : f64
    %28 = fir.load %8 : !fir.ref<i32>
    %29 = fir.convert %28 : (i32) -> i64
    %30 = fir.array_coor %6(%5) %29 : (!fir.ref<!fir.array<3xf64>>, !fir.shape<1>, i64) -> !fir.ref<f64>
    %31 = fir.load %30 : !fir.ref<f64>
    %32 = arith.addf %27, %31 fastmath<contract> : f64
    fir.store %32 to %10 : !fir.ref<f64>
    cf.br ^bb4
  ^bb3:  // pred: ^bb0
    fir.store %cst to %10 : !fir.ref<f64>
    cf.br ^bb4
  ^bb4:  // 3 preds: ^bb1, ^bb2, ^bb3
    %33 = fir.load %10 : !fir.ref<f64>
    return %33 : f64
  }
  func.func @_QMeosPcolumn_pressure(%arg0: !fir.ref<i32> {fir.bindc_name = "nz"}, %arg1: !fir.ref<!fir.array<?xi32>> {fir.bindc_name = "material"}, %arg2: !fir.ref<!fir.array<?xf64>> {fir.bindc_name = "rho"}, %arg3: !fir.ref<!fir.array<?xf64>> {fir.bindc_name = "e"}, %arg4: !fir.ref<!fir.array<?xf64>> {fir.bindc_name = "p"}) attributes {acc.routine_info = #acc.routine_info<[@acc_routine_1]>} {
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMeosECgamma) : !fir.ref<!fir.array<3xf64>>
    %2 = fir.shape %c3 : (index) -> !fir.shape<1>
    %3 = fir.declare %1(%2) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMeosECgamma"} : (!fir.ref<!fir.array<3xf64>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xf64>>
    %4 = fir.address_of(@_QMeosECstiffness) : !fir.ref<!fir.array<3xf64>>
    %5 = fir.shape %c3 : (index) -> !fir.shape<1>
    %6 = fir.declare %4(%5) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMeosECstiffness"} : (!fir.ref<!fir.array<3xf64>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xf64>>
    %7 = fir.declare %arg0 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMeosFcolumn_pressureEnz"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %8 = fir.alloca i32 {bindc_name = "k", uniq_name = "_QMeosFcolumn_pressureEk"}
    %9 = fir.declare %8 {uniq_name = "_QMeosFcolumn_pressureEk"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %10 = fir.load %7 : !fir.ref<i32>
    %11 = fir.convert %10 : (i32) -> i64
    %12 = fir.convert %11 : (i64) -> index
    %13 = arith.cmpi sgt, %12, %c0 : index
    %14 = arith.select %13, %12, %c0 : index
    %15 = fir.shape %14 : (index) -> !fir.shape<1>
    %16 = fir.declare %arg3(%15) dummy_scope %0 arg 4 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMeosFcolumn_pressureEe"} : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<?xf64>>
    %17 = fir.embox %16(%15) : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    %18 = fir.load %7 : !fir.ref<i32>
    %19 = fir.convert %18 : (i32) -> i64
    %20 = fir.convert %19 : (i64) -> index
    %21 = arith.cmpi sgt, %20, %c0 : index
    %22 = arith.select %21, %20, %c0 : index
    %23 = fir.shape %22 : (index) -> !fir.shape<1>
    %24 = fir.declare %arg1(%23) dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMeosFcolumn_pressureEmaterial"} : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<?xi32>>
    %25 = fir.embox %24(%23) : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<?xi32>>
    %26 = fir.load %7 : !fir.ref<i32>
    %27 = fir.convert %26 : (i32) -> i64
    %28 = fir.convert %27 : (i64) -> index
    %29 = arith.cmpi sgt, %28, %c0 : index
    %30 = arith.select %29, %28, %c0 : index
    %31 = fir.shape %30 : (index) -> !fir.shape<1>
    %32 = fir.declare %arg4(%31) dummy_scope %0 arg 5 {fortran_attrs = #fir.var_attrs<intent_out>, uniq_name = "_QMeosFcolumn_pressureEp"} : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<?xf64>>
    %33 = fir.embox %32(%31) : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    %34 = fir.load %7 : !fir.ref<i32>
    %35 = fir.convert %34 : (i32) -> i64
    %36 = fir.convert %35 : (i64) -> index
    %37 = arith.cmpi sgt, %36, %c0 : index
    %38 = arith.select %37, %36, %c0 : index
    %39 = fir.shape %38 : (index) -> !fir.shape<1>
    %40 = fir.declare %arg2(%39) dummy_scope %0 arg 3 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMeosFcolumn_pressureErho"} : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<?xf64>>
    %41 = fir.embox %40(%39) : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    %42 = fir.load %7 : !fir.ref<i32>
    %43 = acc.private varPtr(%9 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "k"}
    acc.loop vector private(%43 : !fir.ref<i32>) control(%arg5 : i32) = (%c1_i32 : i32) to (%42 : i32)  step (%c1_i32 : i32) {
      %44 = fir.declare %43 {uniq_name = "_QMeosFcolumn_pressureEk"} : (!fir.ref<i32>) -> !fir.ref<i32>
      fir.store %arg5 to %44 : !fir.ref<i32>
      %45 = fir.load %44 : !fir.ref<i32>
      %46 = fir.convert %45 : (i32) -> i64
      %47 = fir.array_coor %24(%23) %46 : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
      %48 = fir.load %44 : !fir.ref<i32>
      %49 = fir.convert %48 : (i32) -> i64
      %50 = fir.array_coor %40(%39) %49 : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>, i64) -> !fir.ref<f64>
      %51 = fir.load %44 : !fir.ref<i32>
      %52 = fir.convert %51 : (i32) -> i64
      %53 = fir.array_coor %16(%15) %52 : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>, i64) -> !fir.ref<f64>
      %54 = fir.call @_QMeosPpressure(%47, %50, %53) proc_attrs<pure> fastmath<contract> : (!fir.ref<i32>, !fir.ref<f64>, !fir.ref<f64>) -> f64
      %55 = fir.load %44 : !fir.ref<i32>
      %56 = fir.convert %55 : (i32) -> i64
      %57 = fir.array_coor %32(%31) %56 : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>, i64) -> !fir.ref<f64>
      fir.store %54 to %57 : !fir.ref<f64>
      acc.yield
    } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "EOS_ROUTINE_SELECT_CASE"} {
    %c0 = arith.constant 0 : index
    %c56_i32 = arith.constant 56 : i32
    %c4 = arith.constant 4 : index
    %c55_i32 = arith.constant 55 : i32
    %cst = arith.constant 2.000000e+00 : f64
    %cst_0 = arith.constant 2.500000e-01 : f64
    %cst_1 = arith.constant 1.000000e+00 : f64
    %c4_i32 = arith.constant 4 : i32
    %c10_i32 = arith.constant 10 : i32
    %c1 = arith.constant 1 : index
    %c6_i32 = arith.constant 6 : i32
    %c1_i32 = arith.constant 1 : i32
    %c3 = arith.constant 3 : index
    %c6 = arith.constant 6 : index
    %c10 = arith.constant 10 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca i32 {bindc_name = "c", uniq_name = "_QFEc"}
    %2 = fir.declare %1 {uniq_name = "_QFEc"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %3 = fir.address_of(@_QFEe) : !fir.ref<!fir.array<10x6xf64>>
    %4 = fir.shape %c10, %c6 : (index, index) -> !fir.shape<2>
    %5 = fir.declare %3(%4) {uniq_name = "_QFEe"} : (!fir.ref<!fir.array<10x6xf64>>, !fir.shape<2>) -> !fir.ref<!fir.array<10x6xf64>>
    %6 = fir.address_of(@_QMeosECgamma) : !fir.ref<!fir.array<3xf64>>
    %7 = fir.shape %c3 : (index) -> !fir.shape<1>
    %8 = fir.declare %6(%7) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMeosECgamma"} : (!fir.ref<!fir.array<3xf64>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xf64>>
    %9 = fir.alloca i32 {bindc_name = "k", uniq_name = "_QFEk"}
    %10 = fir.declare %9 {uniq_name = "_QFEk"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %11 = fir.address_of(@_QFEmaterial) : !fir.ref<!fir.array<10x6xi32>>
    %12 = fir.shape %c10, %c6 : (index, index) -> !fir.shape<2>
    %13 = fir.declare %11(%12) {uniq_name = "_QFEmaterial"} : (!fir.ref<!fir.array<10x6xi32>>, !fir.shape<2>) -> !fir.ref<!fir.array<10x6xi32>>
    %14 = fir.address_of(@_QFECncol) : !fir.ref<i32>
    %15 = fir.declare %14 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECncol"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %16 = fir.address_of(@_QFECnz) : !fir.ref<i32>
    %17 = fir.declare %16 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECnz"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %18 = fir.address_of(@_QFEp) : !fir.ref<!fir.array<10x6xf64>>
    %19 = fir.shape %c10, %c6 : (index, index) -> !fir.shape<2>
    %20 = fir.declare %18(%19) {uniq_name = "_QFEp"} : (!fir.ref<!fir.array<10x6xf64>>, !fir.shape<2>) -> !fir.ref<!fir.array<10x6xf64>>
    %21 = fir.address_of(@_QFErho) : !fir.ref<!fir.array<10x6xf64>>
    %22 = fir.shape %c10, %c6 : (index, index) -> !fir.shape<2>
    %23 = fir.declare %21(%22) {uniq_name = "_QFErho"} : (!fir.ref<!fir.array<10x6xf64>>, !fir.shape<2>) -> !fir.ref<!fir.array<10x6xf64>>
    %24 = fir.address_of(@_QMeosECstiffness) : !fir.ref<!fir.array<3xf64>>
    %25 = fir.shape %c3 : (index) -> !fir.shape<1>
    %26 = fir.declare %24(%25) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMeosECstiffness"} : (!fir.ref<!fir.array<3xf64>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xf64>>
    %27 = fir.convert %c1_i32 : (i32) -> index
    %28 = fir.convert %c6_i32 : (i32) -> index
    %29 = fir.convert %27 : (index) -> i32
    %30 = fir.do_loop %arg0 = %27 to %28 step %c1 iter_args(%arg1 = %29) -> (i32) {
      fir.store %arg1 to %2 : !fir.ref<i32>
      %72 = fir.convert %c1_i32 : (i32) -> index
      %73 = fir.convert %c10_i32 : (i32) -> index
      %74 = fir.convert %72 : (index) -> i32
      %75 = fir.do_loop %arg2 = %72 to %73 step %c1 iter_args(%arg3 = %74) -> (i32) {
        fir.store %arg3 to %10 : !fir.ref<i32>
        %79 = fir.load %10 : !fir.ref<i32>
        %80 = fir.load %2 : !fir.ref<i32>
        %81 = arith.addi %79, %80 : i32
        %82 = arith.remsi %81, %c4_i32 : i32
        %83 = fir.load %10 : !fir.ref<i32>
        %84 = fir.convert %83 : (i32) -> i64
        %85 = fir.load %2 : !fir.ref<i32>
        %86 = fir.convert %85 : (i32) -> i64
        %87 = fir.array_coor %13(%12) %84, %86 : (!fir.ref<!fir.array<10x6xi32>>, !fir.shape<2>, i64, i64) -> !fir.ref<i32>
        fir.store %82 to %87 : !fir.ref<i32>
        %88 = fir.load %10 : !fir.ref<i32>
        %89 = fir.convert %88 : (i32) -> f64
        %90 = arith.mulf %89, %cst_0 fastmath<contract> : f64
        %91 = arith.addf %90, %cst_1 fastmath<contract> : f64
        %92 = fir.load %10 : !fir.ref<i32>
        %93 = fir.convert %92 : (i32) -> i64
        %94 = fir.load %2 : !fir.ref<i32>
        %95 = fir.convert %94 : (i32) -> i64
        %96 = fir.array_coor %23(%22) %93, %95 : (!fir.ref<!fir.array<10x6xf64>>, !fir.shape<2>, i64, i64) -> !fir.ref<f64>
        fir.store %91 to %96 : !fir.ref<f64>
        %97 = fir.load %2 : !fir.ref<i32>
        %98 = fir.convert %97 : (i32) -> f64
        %99 = arith.mulf %98, %cst fastmath<contract> : f64
        %100 = fir.load %10 : !fir.ref<i32>
        %101 = fir.convert %100 : (i32) -> i64
        %102 = fir.load %2 : !fir.ref<i32>
        %103 = fir.convert %102 : (i32) -> i64
        %104 = fir.array_coor %5(%4) %101, %103 : (!fir.ref<!fir.array<10x6xf64>>, !fir.shape<2>, i64, i64) -> !fir.ref<f64>
        fir.store %99 to %104 : !fir.ref<f64>
        %105 = fir.convert %c1 : (index) -> i32
        %106 = fir.load %10 : !fir.ref<i32>
        %107 = arith.addi %106, %105 overflow<nsw> : i32
        fir.result %107 : i32
      }
      fir.store %75 to %10 : !fir.ref<i32>
      %76 = fir.convert %c1 : (index) -> i32
      %77 = fir.load %2 : !fir.ref<i32>
      %78 = arith.addi %77, %76 overflow<nsw> : i32
      fir.result %78 : i32
    }
    fir.store %30 to %2 : !fir.ref<i32>
    %31 = acc.copyin varPtr(%13 : !fir.ref<!fir.array<10x6xi32>>) -> !fir.ref<!fir.array<10x6xi32>> {name = "material"}
    %32 = acc.copyin varPtr(%23 : !fir.ref<!fir.array<10x6xf64>>) -> !fir.ref<!fir.array<10x6xf64>> {name = "rho"}
    %33 = acc.copyin varPtr(%5 : !fir.ref<!fir.array<10x6xf64>>) -> !fir.ref<!fir.array<10x6xf64>> {name = "e"}
    %34 = acc.create varPtr(%20 : !fir.ref<!fir.array<10x6xf64>>) -> !fir.ref<!fir.array<10x6xf64>> {dataClause = #acc<data_clause acc_copyout>, name = "p"}
    acc.parallel combined(loop) dataOperands(%31, %32, %33, %34 : !fir.ref<!fir.array<10x6xi32>>, !fir.ref<!fir.array<10x6xf64>>, !fir.ref<!fir.array<10x6xf64>>, !fir.ref<!fir.array<10x6xf64>>) {
      %72 = fir.declare %31(%12) {uniq_name = "_QFEmaterial"} : (!fir.ref<!fir.array<10x6xi32>>, !fir.shape<2>) -> !fir.ref<!fir.array<10x6xi32>>
      %73 = fir.declare %32(%22) {uniq_name = "_QFErho"} : (!fir.ref<!fir.array<10x6xf64>>, !fir.shape<2>) -> !fir.ref<!fir.array<10x6xf64>>
      %74 = fir.declare %33(%4) {uniq_name = "_QFEe"} : (!fir.ref<!fir.array<10x6xf64>>, !fir.shape<2>) -> !fir.ref<!fir.array<10x6xf64>>
      %75 = fir.declare %34(%19) {uniq_name = "_QFEp"} : (!fir.ref<!fir.array<10x6xf64>>, !fir.shape<2>) -> !fir.ref<!fir.array<10x6xf64>>
      %76 = acc.private varPtr(%2 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "c"}
      acc.loop combined(parallel) gang private(%76 : !fir.ref<i32>) control(%arg0 : i32) = (%c1_i32 : i32) to (%c6_i32 : i32)  step (%c1_i32 : i32) {
        %77 = fir.alloca i32 {adapt.valuebyref}
        %78 = fir.declare %76 {uniq_name = "_QFEc"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg0 to %78 : !fir.ref<i32>
        %79 = fir.load %78 : !fir.ref<i32>
        %80 = fir.convert %79 : (i32) -> i64
        %81 = fir.shape %c10 : (index) -> !fir.shape<1>
        %82 = fir.array_coor %72(%12) %c1, %80 : (!fir.ref<!fir.array<10x6xi32>>, !fir.shape<2>, index, i64) -> !fir.ref<i32>
        %83 = fir.convert %82 : (!fir.ref<i32>) -> !fir.ref<!fir.array<10xi32>>
        %84 = fir.load %78 : !fir.ref<i32>
        %85 = fir.convert %84 : (i32) -> i64
        %86 = fir.shape %c10 : (index) -> !fir.shape<1>
        %87 = fir.array_coor %73(%22) %c1, %85 : (!fir.ref<!fir.array<10x6xf64>>, !fir.shape<2>, index, i64) -> !fir.ref<f64>
        %88 = fir.convert %87 : (!fir.ref<f64>) -> !fir.ref<!fir.array<10xf64>>
        %89 = fir.load %78 : !fir.ref<i32>
        %90 = fir.convert %89 : (i32) -> i64
        %91 = fir.shape %c10 : (index) -> !fir.shape<1>
        %92 = fir.array_coor %74(%4) %c1, %90 : (!fir.ref<!fir.array<10x6xf64>>, !fir.shape<2>, index, i64) -> !fir.ref<f64>
        %93 = fir.convert %92 : (!fir.ref<f64>) -> !fir.ref<!fir.array<10xf64>>
        %94 = fir.load %78 : !fir.ref<i32>
        %95 = fir.convert %94 : (i32) -> i64
        %96 = fir.shape %c10 : (index) -> !fir.shape<1>
        %97 = fir.array_coor %75(%19) %c1, %95 : (!fir.ref<!fir.array<10x6xf64>>, !fir.shape<2>, index, i64) -> !fir.ref<f64>
        %98 = fir.convert %97 : (!fir.ref<f64>) -> !fir.ref<!fir.array<10xf64>>
        fir.store %c10_i32 to %77 : !fir.ref<i32>
        %false = arith.constant false
        %99 = fir.convert %83 : (!fir.ref<!fir.array<10xi32>>) -> !fir.ref<!fir.array<?xi32>>
        %100 = fir.convert %88 : (!fir.ref<!fir.array<10xf64>>) -> !fir.ref<!fir.array<?xf64>>
        %101 = fir.convert %93 : (!fir.ref<!fir.array<10xf64>>) -> !fir.ref<!fir.array<?xf64>>
        %102 = fir.convert %98 : (!fir.ref<!fir.array<10xf64>>) -> !fir.ref<!fir.array<?xf64>>
        fir.call @_QMeosPcolumn_pressure(%77, %99, %100, %101, %102) fastmath<contract> : (!fir.ref<i32>, !fir.ref<!fir.array<?xi32>>, !fir.ref<!fir.array<?xf64>>, !fir.ref<!fir.array<?xf64>>, !fir.ref<!fir.array<?xf64>>) -> ()
        acc.yield
      } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    acc.delete accPtr(%31 : !fir.ref<!fir.array<10x6xi32>>) {dataClause = #acc<data_clause acc_copyin>, name = "material"}
    acc.delete accPtr(%32 : !fir.ref<!fir.array<10x6xf64>>) {dataClause = #acc<data_clause acc_copyin>, name = "rho"}
    acc.delete accPtr(%33 : !fir.ref<!fir.array<10x6xf64>>) {dataClause = #acc<data_clause acc_copyin>, name = "e"}
    acc.copyout accPtr(%34 : !fir.ref<!fir.array<10x6xf64>>) to varPtr(%20 : !fir.ref<!fir.array<10x6xf64>>) {name = "p"}
    %35 = fir.address_of(@_QQclX2F656F735F726F7574696E655F73656C6563745F636173652E66393000) : !fir.ref<!fir.char<1,29>>
    %36 = fir.convert %35 : (!fir.ref<!fir.char<1,29>>) -> !fir.ref<i8>
    %37 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %36, %c55_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %38 = fir.array_coor %20(%19) %c1, %c1 : (!fir.ref<!fir.array<10x6xf64>>, !fir.shape<2>, index, index) -> !fir.ref<f64>
    %39 = fir.load %38 : !fir.ref<f64>
    %40 = fir.call @_FortranAioOutputReal64(%37, %39) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %41 = fir.array_coor %20(%19) %c3, %c1 : (!fir.ref<!fir.array<10x6xf64>>, !fir.shape<2>, index, index) -> !fir.ref<f64>
    %42 = fir.load %41 : !fir.ref<f64>
    %43 = fir.call @_FortranAioOutputReal64(%37, %42) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %44 = fir.array_coor %20(%19) %c4, %c1 : (!fir.ref<!fir.array<10x6xf64>>, !fir.shape<2>, index, index) -> !fir.ref<f64>
    %45 = fir.load %44 : !fir.ref<f64>
    %46 = fir.call @_FortranAioOutputReal64(%37, %45) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %47 = fir.call @_FortranAioEndIoStatement(%37) fastmath<contract> : (!fir.ref<i8>) -> i32
    %48 = fir.address_of(@_QQclX2F656F735F726F7574696E655F73656C6563745F636173652E66393000) : !fir.ref<!fir.char<1,29>>
    %49 = fir.convert %48 : (!fir.ref<!fir.char<1,29>>) -> !fir.ref<i8>
    %50 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %49, %c56_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %51 = fir.shape %c10, %c6 : (index, index) -> !fir.shape<2>
    %52 = fir.embox %20(%51) : (!fir.ref<!fir.array<10x6xf64>>, !fir.shape<2>) -> !fir.box<!fir.array<10x6xf64>>
    %53 = fir.absent !fir.box<i1>
    %54 = fir.address_of(@_QQclX2F656F735F726F7574696E655F73656C6563745F636173652E66393000) : !fir.ref<!fir.char<1,29>>
    %55 = fir.convert %52 : (!fir.box<!fir.array<10x6xf64>>) -> !fir.box<none>
    %56 = fir.convert %54 : (!fir.ref<!fir.char<1,29>>) -> !fir.ref<i8>
    %57 = fir.convert %c0 : (index) -> i32
    %58 = fir.convert %53 : (!fir.box<i1>) -> !fir.box<none>
    %59 = fir.call @_FortranASumReal8(%55, %56, %c56_i32, %57, %58) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> f64
    %60 = fir.call @_FortranAioOutputReal64(%50, %59) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %61 = fir.shape %c10, %c6 : (index, index) -> !fir.shape<2>
    %62 = fir.embox %20(%61) : (!fir.ref<!fir.array<10x6xf64>>, !fir.shape<2>) -> !fir.box<!fir.array<10x6xf64>>
    %63 = fir.absent !fir.box<i1>
    %64 = fir.address_of(@_QQclX2F656F735F726F7574696E655F73656C6563745F636173652E66393000) : !fir.ref<!fir.char<1,29>>
    %65 = fir.convert %62 : (!fir.box<!fir.array<10x6xf64>>) -> !fir.box<none>
    %66 = fir.convert %64 : (!fir.ref<!fir.char<1,29>>) -> !fir.ref<i8>
    %67 = fir.convert %c0 : (index) -> i32
    %68 = fir.convert %63 : (!fir.box<i1>) -> !fir.box<none>
    %69 = fir.call @_FortranAMaxvalReal8(%65, %66, %c56_i32, %67, %68) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> f64
    %70 = fir.call @_FortranAioOutputReal64(%50, %69) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %71 = fir.call @_FortranAioEndIoStatement(%50) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QFEe : !fir.array<10x6xf64> {
    %0 = fir.zero_bits !fir.array<10x6xf64>
    fir.has_value %0 : !fir.array<10x6xf64>
  }
  fir.global internal @_QFEmaterial : !fir.array<10x6xi32> {
    %0 = fir.zero_bits !fir.array<10x6xi32>
    fir.has_value %0 : !fir.array<10x6xi32>
  }
  fir.global internal @_QFECncol constant : i32 {
    %c6_i32 = arith.constant 6 : i32
    fir.has_value %c6_i32 : i32
  }
  fir.global internal @_QFECnz constant : i32 {
    %c10_i32 = arith.constant 10 : i32
    fir.has_value %c10_i32 : i32
  }
  fir.global internal @_QFEp : !fir.array<10x6xf64> {
    %0 = fir.zero_bits !fir.array<10x6xf64>
    fir.has_value %0 : !fir.array<10x6xf64>
  }
  fir.global internal @_QFErho : !fir.array<10x6xf64> {
    %0 = fir.zero_bits !fir.array<10x6xf64>
    fir.has_value %0 : !fir.array<10x6xf64>
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F656F735F726F7574696E655F73656C6563745F636173652E66393000 constant : !fir.char<1,29> {
    %0 = fir.string_lit "/eos_routine_select_case.f90\00"(29) : !fir.char<1,29>
    fir.has_value %0 : !fir.char<1,29>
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
  func.func private @_FortranAMaxvalReal8(!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> f64 attributes {fir.runtime}
  func.func private @_FortranASumReal8(!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> f64 attributes {fir.runtime}
}
