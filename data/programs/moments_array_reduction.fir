module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.reduction.recipe @reduction_max_ref_4xi32 : !fir.ref<!fir.array<4xi32>> reduction_operator <max> init {
  ^bb0(%arg0: !fir.ref<!fir.array<4xi32>>):
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %c4 = arith.constant 4 : index
    %0 = fir.shape %c4 : (index) -> !fir.shape<1>
    %1 = fir.alloca !fir.array<4xi32>
    %2 = fir.declare %1(%0) {uniq_name = "acc.reduction.init"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xi32>>
    fir.do_loop %arg1 = %c0 to %c3 step %c1 {
      %3 = fir.coordinate_of %2, %arg1 : (!fir.ref<!fir.array<4xi32>>, index) -> !fir.ref<i32>
      fir.store %c-2147483648_i32 to %3 : !fir.ref<i32>
    }
    acc.yield %2 : !fir.ref<!fir.array<4xi32>>
  } combiner {
  ^bb0(%arg0: !fir.ref<!fir.array<4xi32>>, %arg1: !fir.ref<!fir.array<4xi32>>):
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    fir.do_loop %arg2 = %c1 to %c4 step %c1 unordered {
      %c4_0 = arith.constant 4 : index
      %0 = fir.shape %c4_0 : (index) -> !fir.shape<1>
      %1 = fir.array_coor %arg1(%0) %arg2 : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
      %2 = fir.load %1 : !fir.ref<i32>
      %c4_1 = arith.constant 4 : index
      %3 = fir.shape %c4_1 : (index) -> !fir.shape<1>
      %4 = fir.array_coor %arg0(%3) %arg2 : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
      %5 = fir.load %4 : !fir.ref<i32>
      %6 = arith.cmpi sgt, %5, %2 : i32
      %7 = arith.select %6, %5, %2 : i32
      fir.store %7 to %4 : !fir.ref<i32>
    }
    acc.yield %arg0 : !fir.ref<!fir.array<4xi32>>
  }
  acc.reduction.recipe @reduction_add_ref_4xf64 : !fir.ref<!fir.array<4xf64>> reduction_operator <add> init {
  ^bb0(%arg0: !fir.ref<!fir.array<4xf64>>):
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f64
    %c4 = arith.constant 4 : index
    %0 = fir.shape %c4 : (index) -> !fir.shape<1>
    %1 = fir.alloca !fir.array<4xf64>
    %2 = fir.declare %1(%0) {uniq_name = "acc.reduction.init"} : (!fir.ref<!fir.array<4xf64>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xf64>>
    fir.do_loop %arg1 = %c0 to %c3 step %c1 {
      %3 = fir.coordinate_of %2, %arg1 : (!fir.ref<!fir.array<4xf64>>, index) -> !fir.ref<f64>
      fir.store %cst to %3 : !fir.ref<f64>
    }
    acc.yield %2 : !fir.ref<!fir.array<4xf64>>
  } combiner {
  ^bb0(%arg0: !fir.ref<!fir.array<4xf64>>, %arg1: !fir.ref<!fir.array<4xf64>>):
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    fir.do_loop %arg2 = %c1 to %c4 step %c1 unordered {
      %c4_0 = arith.constant 4 : index
      %0 = fir.shape %c4_0 : (index) -> !fir.shape<1>
      %1 = fir.array_coor %arg1(%0) %arg2 : (!fir.ref<!fir.array<4xf64>>, !fir.shape<1>, index) -> !fir.ref<f64>
      %2 = fir.load %1 : !fir.ref<f64>
      %c4_1 = arith.constant 4 : index
      %3 = fir.shape %c4_1 : (index) -> !fir.shape<1>
      %4 = fir.array_coor %arg0(%3) %arg2 : (!fir.ref<!fir.array<4xf64>>, !fir.shape<1>, index) -> !fir.ref<f64>
      %5 = fir.load %4 : !fir.ref<f64>
      %6 = arith.addf %5, %2 fastmath<contract> : f64
      fir.store %6 to %4 : !fir.ref<f64>
    }
    acc.yield %arg0 : !fir.ref<!fir.array<4xf64>>
  }
  acc.private.recipe @privatization_ref_i32 : !fir.ref<i32> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.private.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  }
  func.func @_QQmain() attributes {fir.bindc_name = "MOMENTS_ARRAY_REDUCTION"} {
    %0 = fir.alloca !fir.box<!fir.array<4xi32>>
    %1 = fir.alloca !fir.box<!fir.array<4xf64>>
    %c33_i32 = arith.constant 33 : i32
    %c3 = arith.constant 3 : index
    %c32_i32 = arith.constant 32 : i32
    %c2 = arith.constant 2 : index
    %c31_i32 = arith.constant 31 : i32
    %c6_i32 = arith.constant 6 : i32
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant 0.000000e+00 : f64
    %c101_i32 = arith.constant 101 : i32
    %c29_i32 = arith.constant 29 : i32
    %c9_i32 = arith.constant 9 : i32
    %cst_0 = arith.constant 1.250000e-01 : f64
    %c4_i32 = arith.constant 4 : i32
    %c3_i32 = arith.constant 3 : i32
    %c1 = arith.constant 1 : index
    %c90_i32 = arith.constant 90 : i32
    %c1_i32 = arith.constant 1 : i32
    %c90 = arith.constant 90 : index
    %c4 = arith.constant 4 : index
    %2 = fir.dummy_scope : !fir.dscope
    %3 = fir.alloca !fir.array<4xf64> {bindc_name = "mass", uniq_name = "_QFEmass"}
    %4 = fir.shape %c4 : (index) -> !fir.shape<1>
    %5 = fir.declare %3(%4) {uniq_name = "_QFEmass"} : (!fir.ref<!fir.array<4xf64>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xf64>>
    %6 = fir.address_of(@_QFECnp) : !fir.ref<i32>
    %7 = fir.declare %6 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECnp"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %8 = fir.address_of(@_QFECnspecies) : !fir.ref<i32>
    %9 = fir.declare %8 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECnspecies"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %10 = fir.alloca i32 {bindc_name = "p", uniq_name = "_QFEp"}
    %11 = fir.declare %10 {uniq_name = "_QFEp"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %12 = fir.alloca !fir.array<4xi32> {bindc_name = "peak", uniq_name = "_QFEpeak"}
    %13 = fir.shape %c4 : (index) -> !fir.shape<1>
    %14 = fir.declare %12(%13) {uniq_name = "_QFEpeak"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xi32>>
    %15 = fir.alloca i32 {bindc_name = "s", uniq_name = "_QFEs"}
    %16 = fir.declare %15 {uniq_name = "_QFEs"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %17 = fir.address_of(@_QFEspecies) : !fir.ref<!fir.array<90xi32>>
    %18 = fir.shape %c90 : (index) -> !fir.shape<1>
    %19 = fir.declare %17(%18) {uniq_name = "_QFEspecies"} : (!fir.ref<!fir.array<90xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<90xi32>>
    %20 = fir.address_of(@_QFEspeed) : !fir.ref<!fir.array<90xi32>>
    %21 = fir.shape %c90 : (index) -> !fir.shape<1>
    %22 = fir.declare %20(%21) {uniq_name = "_QFEspeed"} : (!fir.ref<!fir.array<90xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<90xi32>>
    %23 = fir.address_of(@_QFEweight) : !fir.ref<!fir.array<90xf64>>
    %24 = fir.shape %c90 : (index) -> !fir.shape<1>
    %25 = fir.declare %23(%24) {uniq_name = "_QFEweight"} : (!fir.ref<!fir.array<90xf64>>, !fir.shape<1>) -> !fir.ref<!fir.array<90xf64>>
    %26 = fir.convert %c1_i32 : (i32) -> index
    %27 = fir.convert %c90_i32 : (i32) -> index
    %28 = fir.convert %26 : (index) -> i32
    %29 = fir.do_loop %arg0 = %26 to %27 step %c1 iter_args(%arg1 = %28) -> (i32) {
      fir.store %arg1 to %11 : !fir.ref<i32>
      %80 = fir.load %11 : !fir.ref<i32>
      %81 = fir.load %11 : !fir.ref<i32>
      %82 = arith.muli %80, %81 : i32
      %83 = fir.load %11 : !fir.ref<i32>
      %84 = arith.divsi %83, %c3_i32 : i32
      %85 = arith.addi %82, %84 : i32
      %86 = arith.remsi %85, %c4_i32 : i32
      %87 = arith.addi %86, %c1_i32 : i32
      %88 = fir.load %11 : !fir.ref<i32>
      %89 = fir.convert %88 : (i32) -> i64
      %90 = fir.array_coor %19(%18) %89 : (!fir.ref<!fir.array<90xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
      fir.store %87 to %90 : !fir.ref<i32>
      %91 = fir.load %11 : !fir.ref<i32>
      %92 = arith.remsi %91, %c9_i32 : i32
      %93 = arith.addi %92, %c1_i32 : i32
      %94 = fir.no_reassoc %93 : i32
      %95 = fir.convert %94 : (i32) -> f64
      %96 = arith.mulf %95, %cst_0 fastmath<contract> : f64
      %97 = fir.load %11 : !fir.ref<i32>
      %98 = fir.convert %97 : (i32) -> i64
      %99 = fir.array_coor %25(%24) %98 : (!fir.ref<!fir.array<90xf64>>, !fir.shape<1>, i64) -> !fir.ref<f64>
      fir.store %96 to %99 : !fir.ref<f64>
      %100 = fir.load %11 : !fir.ref<i32>
      %101 = arith.muli %100, %c29_i32 : i32
      %102 = arith.remsi %101, %c101_i32 : i32
      %103 = fir.load %11 : !fir.ref<i32>
      %104 = fir.convert %103 : (i32) -> i64
      %105 = fir.array_coor %22(%21) %104 : (!fir.ref<!fir.array<90xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
      fir.store %102 to %105 : !fir.ref<i32>
      %106 = fir.convert %c1 : (index) -> i32
      %107 = fir.load %11 : !fir.ref<i32>
      %108 = arith.addi %107, %106 overflow<nsw> : i32
      fir.result %108 : i32
    }
    fir.store %29 to %11 : !fir.ref<i32>
    %30 = fir.alloca f64
    fir.store %cst to %30 : !fir.ref<f64>
    %31 = fir.embox %30 : (!fir.ref<f64>) -> !fir.box<f64>
    %32 = fir.shape %c4 : (index) -> !fir.shape<1>
    %33 = fir.embox %5(%32) : (!fir.ref<!fir.array<4xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<4xf64>>
    fir.store %33 to %1 : !fir.ref<!fir.box<!fir.array<4xf64>>>
    %34 = fir.address_of(@_QQclX2F6D6F6D656E74735F61727261795F726564756374696F6E2E66393000) : !fir.ref<!fir.char<1,29>>
    %c29 = arith.constant 29 : index
    %c14_i32 = arith.constant 14 : i32
    %35 = fir.convert %1 : (!fir.ref<!fir.box<!fir.array<4xf64>>>) -> !fir.ref<!fir.box<none>>
    %36 = fir.convert %31 : (!fir.box<f64>) -> !fir.box<none>
    %37 = fir.convert %34 : (!fir.ref<!fir.char<1,29>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%35, %36, %37, %c14_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %38 = fir.alloca i32
    fir.store %c0_i32 to %38 : !fir.ref<i32>
    %39 = fir.embox %38 : (!fir.ref<i32>) -> !fir.box<i32>
    %40 = fir.shape %c4 : (index) -> !fir.shape<1>
    %41 = fir.embox %14(%40) : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<4xi32>>
    fir.store %41 to %0 : !fir.ref<!fir.box<!fir.array<4xi32>>>
    %42 = fir.address_of(@_QQclX2F6D6F6D656E74735F61727261795F726564756374696F6E2E66393000) : !fir.ref<!fir.char<1,29>>
    %c29_1 = arith.constant 29 : index
    %c15_i32 = arith.constant 15 : i32
    %43 = fir.convert %0 : (!fir.ref<!fir.box<!fir.array<4xi32>>>) -> !fir.ref<!fir.box<none>>
    %44 = fir.convert %39 : (!fir.box<i32>) -> !fir.box<none>
    %45 = fir.convert %42 : (!fir.ref<!fir.char<1,29>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%43, %44, %45, %c15_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %46 = acc.copyin varPtr(%5 : !fir.ref<!fir.array<4xf64>>) -> !fir.ref<!fir.array<4xf64>> {dataClause = #acc<data_clause acc_reduction>, implicit = true, name = "mass"}
    %47 = acc.copyin varPtr(%19 : !fir.ref<!fir.array<90xi32>>) -> !fir.ref<!fir.array<90xi32>> {name = "species"}
    %48 = acc.copyin varPtr(%25 : !fir.ref<!fir.array<90xf64>>) -> !fir.ref<!fir.array<90xf64>> {name = "weight"}
    acc.parallel combined(loop) dataOperands(%46, %47, %48 : !fir.ref<!fir.array<4xf64>>, !fir.ref<!fir.array<90xi32>>, !fir.ref<!fir.array<90xf64>>) {
      %80 = fir.declare %46(%4) {uniq_name = "_QFEmass"} : (!fir.ref<!fir.array<4xf64>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xf64>>
      %81 = fir.declare %47(%18) {uniq_name = "_QFEspecies"} : (!fir.ref<!fir.array<90xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<90xi32>>
      %82 = fir.declare %48(%24) {uniq_name = "_QFEweight"} : (!fir.ref<!fir.array<90xf64>>, !fir.shape<1>) -> !fir.ref<!fir.array<90xf64>>
      %83 = acc.private varPtr(%16 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {name = "s"}
      %84 = acc.reduction varPtr(%80 : !fir.ref<!fir.array<4xf64>>) recipe(@reduction_add_ref_4xf64) -> !fir.ref<!fir.array<4xf64>> {name = "mass"}
      %85 = acc.private varPtr(%11 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "p"}
      acc.loop combined(parallel) private(%83, %85 : !fir.ref<i32>, !fir.ref<i32>) reduction(%84 : !fir.ref<!fir.array<4xf64>>) control(%arg0 : i32) = (%c1_i32 : i32) to (%c90_i32 : i32)  step (%c1_i32 : i32) {
        %86 = fir.declare %83 {uniq_name = "_QFEs"} : (!fir.ref<i32>) -> !fir.ref<i32>
        %87 = fir.declare %84(%4) {uniq_name = "_QFEmass"} : (!fir.ref<!fir.array<4xf64>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xf64>>
        %88 = fir.declare %85 {uniq_name = "_QFEp"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg0 to %88 : !fir.ref<i32>
        %89 = fir.load %88 : !fir.ref<i32>
        %90 = fir.convert %89 : (i32) -> i64
        %91 = fir.array_coor %81(%18) %90 : (!fir.ref<!fir.array<90xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        %92 = fir.load %91 : !fir.ref<i32>
        fir.store %92 to %86 : !fir.ref<i32>
        %93 = fir.load %86 : !fir.ref<i32>
        %94 = fir.convert %93 : (i32) -> i64
        %95 = fir.array_coor %80(%4) %94 : (!fir.ref<!fir.array<4xf64>>, !fir.shape<1>, i64) -> !fir.ref<f64>
        %96 = fir.load %95 : !fir.ref<f64>
        %97 = fir.load %88 : !fir.ref<i32>
        %98 = fir.convert %97 : (i32) -> i64
        %99 = fir.array_coor %82(%24) %98 : (!fir.ref<!fir.array<90xf64>>, !fir.shape<1>, i64) -> !fir.ref<f64>
        %100 = fir.load %99 : !fir.ref<f64>
        %101 = arith.addf %96, %100 fastmath<contract> : f64
        %102 = fir.load %86 : !fir.ref<i32>
        %103 = fir.convert %102 : (i32) -> i64
        %104 = fir.array_coor %80(%4) %103 : (!fir.ref<!fir.array<4xf64>>, !fir.shape<1>, i64) -> !fir.ref<f64>
        fir.store %101 to %104 : !fir.ref<f64>
        acc.yield
      } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    acc.copyout accPtr(%46 : !fir.ref<!fir.array<4xf64>>) to varPtr(%5 : !fir.ref<!fir.array<4xf64>>) {dataClause = #acc<data_clause acc_reduction>, implicit = true, name = "mass"}
    acc.delete accPtr(%47 : !fir.ref<!fir.array<90xi32>>) {dataClause = #acc<data_clause acc_copyin>, name = "species"}
    acc.delete accPtr(%48 : !fir.ref<!fir.array<90xf64>>) {dataClause = #acc<data_clause acc_copyin>, name = "weight"}
    %49 = acc.reduction varPtr(%14 : !fir.ref<!fir.array<4xi32>>) recipe(@reduction_max_ref_4xi32) -> !fir.ref<!fir.array<4xi32>> {name = "peak"}
    %50 = acc.copyin varPtr(%19 : !fir.ref<!fir.array<90xi32>>) -> !fir.ref<!fir.array<90xi32>> {name = "species"}
    %51 = acc.copyin varPtr(%22 : !fir.ref<!fir.array<90xi32>>) -> !fir.ref<!fir.array<90xi32>> {name = "speed"}
    acc.parallel dataOperands(%50, %51 : !fir.ref<!fir.array<90xi32>>, !fir.ref<!fir.array<90xi32>>) num_gangs({%c3_i32 : i32}) reduction(%49 : !fir.ref<!fir.array<4xi32>>) {
      %80 = fir.declare %49(%13) {uniq_name = "_QFEpeak"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xi32>>
      %81 = fir.declare %50(%18) {uniq_name = "_QFEspecies"} : (!fir.ref<!fir.array<90xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<90xi32>>
      %82 = fir.declare %51(%21) {uniq_name = "_QFEspeed"} : (!fir.ref<!fir.array<90xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<90xi32>>
      %83 = acc.private varPtr(%16 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {name = "s"}
      %84 = acc.reduction varPtr(%80 : !fir.ref<!fir.array<4xi32>>) recipe(@reduction_max_ref_4xi32) -> !fir.ref<!fir.array<4xi32>> {name = "peak"}
      %85 = acc.private varPtr(%11 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "p"}
      acc.loop gang private(%83, %85 : !fir.ref<i32>, !fir.ref<i32>) reduction(%84 : !fir.ref<!fir.array<4xi32>>) control(%arg0 : i32) = (%c1_i32 : i32) to (%c90_i32 : i32)  step (%c1_i32 : i32) {
        %86 = fir.declare %83 {uniq_name = "_QFEs"} : (!fir.ref<i32>) -> !fir.ref<i32>
        %87 = fir.declare %84(%13) {uniq_name = "_QFEpeak"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xi32>>
        %88 = fir.declare %85 {uniq_name = "_QFEp"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg0 to %88 : !fir.ref<i32>
        %89 = fir.load %88 : !fir.ref<i32>
        %90 = fir.convert %89 : (i32) -> i64
        %91 = fir.array_coor %81(%18) %90 : (!fir.ref<!fir.array<90xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        %92 = fir.load %91 : !fir.ref<i32>
        fir.store %92 to %86 : !fir.ref<i32>
        %93 = fir.load %86 : !fir.ref<i32>
        %94 = fir.convert %93 : (i32) -> i64
        %95 = fir.array_coor %87(%13) %94 : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        %96 = fir.load %95 : !fir.ref<i32>
        %97 = fir.load %88 : !fir.ref<i32>
        %98 = fir.convert %97 : (i32) -> i64
        %99 = fir.array_coor %82(%21) %98 : (!fir.ref<!fir.array<90xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        %100 = fir.load %99 : !fir.ref<i32>
        %101 = arith.cmpi sgt, %96, %100 : i32
        %102 = arith.select %101, %96, %100 : i32
        %103 = fir.load %86 : !fir.ref<i32>
        %104 = fir.convert %103 : (i32) -> i64
        %105 = fir.array_coor %87(%13) %104 : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        fir.store %102 to %105 : !fir.ref<i32>
        acc.yield
      } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    acc.delete accPtr(%50 : !fir.ref<!fir.array<90xi32>>) {dataClause = #acc<data_clause acc_copyin>, name = "species"}
    acc.delete accPtr(%51 : !fir.ref<!fir.array<90xi32>>) {dataClause = #acc<data_clause acc_copyin>, name = "speed"}
    %52 = fir.address_of(@_QQclX2F6D6F6D656E74735F61727261795F726564756374696F6E2E66393000) : !fir.ref<!fir.char<1,29>>
    %53 = fir.convert %52 : (!fir.ref<!fir.char<1,29>>) -> !fir.ref<i8>
    %54 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %53, %c31_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %55 = fir.array_coor %5(%4) %c1 : (!fir.ref<!fir.array<4xf64>>, !fir.shape<1>, index) -> !fir.ref<f64>
    %56 = fir.load %55 : !fir.ref<f64>
    %57 = fir.call @_FortranAioOutputReal64(%54, %56) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %58 = fir.array_coor %5(%4) %c2 : (!fir.ref<!fir.array<4xf64>>, !fir.shape<1>, index) -> !fir.ref<f64>
    %59 = fir.load %58 : !fir.ref<f64>
    %60 = fir.call @_FortranAioOutputReal64(%54, %59) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %61 = fir.call @_FortranAioEndIoStatement(%54) fastmath<contract> : (!fir.ref<i8>) -> i32
    %62 = fir.address_of(@_QQclX2F6D6F6D656E74735F61727261795F726564756374696F6E2E66393000) : !fir.ref<!fir.char<1,29>>
    %63 = fir.convert %62 : (!fir.ref<!fir.char<1,29>>) -> !fir.ref<i8>
    %64 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %63, %c32_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %65 = fir.array_coor %5(%4) %c3 : (!fir.ref<!fir.array<4xf64>>, !fir.shape<1>, index) -> !fir.ref<f64>
    %66 = fir.load %65 : !fir.ref<f64>
    %67 = fir.call @_FortranAioOutputReal64(%64, %66) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %68 = fir.array_coor %5(%4) %c4 : (!fir.ref<!fir.array<4xf64>>, !fir.shape<1>, index) -> !fir.ref<f64>
    %69 = fir.load %68 : !fir.ref<f64>
    %70 = fir.call @_FortranAioOutputReal64(%64, %69) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %71 = fir.call @_FortranAioEndIoStatement(%64) fastmath<contract> : (!fir.ref<i8>) -> i32
    %72 = fir.address_of(@_QQclX2F6D6F6D656E74735F61727261795F726564756374696F6E2E66393000) : !fir.ref<!fir.char<1,29>>
    %73 = fir.convert %72 : (!fir.ref<!fir.char<1,29>>) -> !fir.ref<i8>
    %74 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %73, %c33_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %75 = fir.shape %c4 : (index) -> !fir.shape<1>
    %76 = fir.embox %14(%75) : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<4xi32>>
    %77 = fir.convert %76 : (!fir.box<!fir.array<4xi32>>) -> !fir.box<none>
    %78 = fir.call @_FortranAioOutputDescriptor(%74, %77) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %79 = fir.call @_FortranAioEndIoStatement(%74) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QFECnp constant : i32 {
    %c90_i32 = arith.constant 90 : i32
    fir.has_value %c90_i32 : i32
  }
  fir.global internal @_QFECnspecies constant : i32 {
    %c4_i32 = arith.constant 4 : i32
    fir.has_value %c4_i32 : i32
  }
  fir.global internal @_QFEspecies : !fir.array<90xi32> {
    %0 = fir.zero_bits !fir.array<90xi32>
    fir.has_value %0 : !fir.array<90xi32>
  }
  fir.global internal @_QFEspeed : !fir.array<90xi32> {
    %0 = fir.zero_bits !fir.array<90xi32>
    fir.has_value %0 : !fir.array<90xi32>
  }
  fir.global internal @_QFEweight : !fir.array<90xf64> {
    %0 = fir.zero_bits !fir.array<90xf64>
    fir.has_value %0 : !fir.array<90xf64>
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F6D6F6D656E74735F61727261795F726564756374696F6E2E66393000 constant : !fir.char<1,29> {
    %0 = fir.string_lit "/moments_array_reduction.f90\00"(29) : !fir.char<1,29>
    fir.has_value %0 : !fir.char<1,29>
  }
  func.func private @_FortranAioOutputReal64(!fir.ref<i8>, f64) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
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
  func.func private @_FortranAAssign(!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
}
