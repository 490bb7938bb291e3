module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.reduction.recipe @reduction_add_ref_i32 : !fir.ref<i32> reduction_operator <add> init {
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
    %2 = arith.addi %1, %0 : i32
    fir.store %2 to %arg0 : !fir.ref<i32>
    acc.yield %arg0 : !fir.ref<i32>
  }
  acc.private.recipe @privatization_ref_i32 : !fir.ref<i32> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.private.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  }
  acc.reduction.recipe @reduction_add_ref_f64 : !fir.ref<f64> reduction_operator <add> init {
  ^bb0(%arg0: !fir.ref<f64>):
    %cst = arith.constant 0.000000e+00 : f64
    %0 = fir.alloca f64
    %1 = fir.declare %0 {uniq_name = "acc.reduction.init"} : (!fir.ref<f64>) -> !fir.ref<f64>
    fir.store %cst to %1 : !fir.ref<f64>
    acc.yield %1 : !fir.ref<f64>
  } combiner {
  ^bb0(%arg0: !fir.ref<f64>, %arg1: !fir.ref<f64>):
    %0 = fir.load %arg1 : !fir.ref<f64>
    %1 = fir.load %arg0 : !fir.ref<f64>
    %2 = arith.addf %1, %0 fastmath<contract> : f64
    fir.store %2 to %arg0 : !fir.ref<f64>
    acc.yield %arg0 : !fir.ref<f64>
  }
  func.func @_QMvector_opsPdot(%arg0: !fir.ref<i32> {fir.bindc_name = "n"}, %arg1: !fir.ref<!fir.array<?xf64>> {fir.bindc_name = "x"}, %arg2: !fir.ref<!fir.array<?xf64>> {fir.bindc_name = "y"}, %arg3: !fir.ref<f64> {fir.bindc_name = "s"}) {
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant 0.000000e+00 : f64
    %c0 = arith.constant 0 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QMvector_opsFdotEi"}
    %2 = fir.declare %1 {uniq_name = "_QMvector_opsFdotEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %3 = fir.declare %arg0 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMvector_opsFdotEn"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %4 = fir.declare %arg3 dummy_scope %0 arg 4 {fortran_attrs = #fir.var_attrs<intent_out>, uniq_name = "_QMvector_opsFdotEs"} : (!fir.ref<f64>, !fir.dscope) -> !fir.ref<f64>
    %5 = fir.load %3 : !fir.ref<i32>
    %6 = fir.convert %5 : (i32) -> i64
    %7 = fir.convert %6 : (i64) -> index
    %8 = arith.cmpi sgt, %7, %c0 : index
    %9 = arith.select %8, %7, %c0 : index
    %10 = fir.shape %9 : (index) -> !fir.shape<1>
    %11 = fir.declare %arg1(%10) dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMvector_opsFdotEx"} : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<?xf64>>
    %12 = fir.embox %11(%10) : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    %13 = fir.load %3 : !fir.ref<i32>
    %14 = fir.convert %13 : (i32) -> i64
    %15 = fir.convert %14 : (i64) -> index
    %16 = arith.cmpi sgt, %15, %c0 : index
    %17 = arith.select %16, %15, %c0 : index
    %18 = fir.shape %17 : (index) -> !fir.shape<1>
    %19 = fir.declare %arg2(%18) dummy_scope %0 arg 3 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMvector_opsFdotEy"} : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<?xf64>>
    %20 = fir.embox %19(%18) : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    fir.store %cst to %4 : !fir.ref<f64>
    %21 = acc.copyin varPtr(%4 : !fir.ref<f64>) -> !fir.ref<f64> {dataClause = #acc<data_clause acc_reduction>, implicit = true, name = "s"}
    %22 = acc.copyin var(%12 : !fir.box<!fir.array<?xf64>>) -> !fir.box<!fir.array<?xf64>> {name = "x"}
    %23 = acc.copyin var(%20 : !fir.box<!fir.array<?xf64>>) -> !fir.box<!fir.array<?xf64>> {name = "y"}
    acc.parallel combined(loop) dataOperands(%21, %22, %23 : !fir.ref<f64>, !fir.box<!fir.array<?xf64>>, !fir.box<!fir.array<?xf64>>) {
      %24 = fir.dummy_scope : !fir.dscope
      %25 = fir.declare %21 dummy_scope %24 arg 4 {fortran_attrs = #fir.var_attrs<intent_out>, uniq_name = "_QMvector_opsFdotEs"} : (!fir.ref<f64>, !fir.dscope) -> !fir.ref<f64>
      %26 = fir.box_addr %22 : (!fir.box<!fir.array<?xf64>>) -> !fir.ref<!fir.array<?xf64>>
      %27 = fir.declare %26(%10) dummy_scope %24 arg 2 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMvector_opsFdotEx"} : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<?xf64>>
      %28 = fir.embox %27(%10) : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
      %29 = fir.box_addr %23 : (!fir.box<!fir.array<?xf64>>) -> !fir.ref<!fir.array<?xf64>>
      %30 = fir.declare %29(%18) dummy_scope %24 arg 3 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMvector_opsFdotEy"} : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<?xf64>>
      %31 = fir.embox %30(%18) : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
      %32 = acc.reduction varPtr(%25 : !fir.ref<f64>) recipe(@reduction_add_ref_f64) -> !fir.ref<f64> {name = "s"}
      %33 = fir.load %3 : !fir.ref<i32>
      %34 = acc.private varPtr(%2 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
      acc.loop combined(parallel) private(%34 : !fir.ref<i32>) reduction(%32 : !fir.ref<f64>) control(%arg4 : i32) = (%c1_i32 : i32) to (%33 : i32)  step (%c1_i32 : i32) {
        %35 = fir.dummy_scope : !fir.dscope
        %36 = fir.declare %32 dummy_scope %35 arg 4 {fortran_attrs = #fir.var_attrs<intent_out>, uniq_name = "_QMvector_opsFdotEs"} : (!fir.ref<f64>, !fir.dscope) -> !fir.ref<f64>
        %37 = fir.declare %34 {uniq_name = "_QMvector_opsFdotEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg4 to %37 : !fir.ref<i32>
        %38 = fir.load %25 : !fir.ref<f64>
        %39 = fir.load %37 : !fir.ref<i32>
        %40 = fir.convert %39 : (i32) -> i64
        %41 = fir.array_coor %27(%10) %40 : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>, i64) -> !fir.ref<f64>
        %42 = fir.load %41 : !fir.ref<f64>
        %43 = fir.load %37 : !fir.ref<i32>
        %44 = fir.convert %43 : (i32) -> i64
        %45 = fir.array_coor %30(%18) %44 : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>, i64) -> !fir.ref<f64>
        %46 = fir.load %45 : !fir.ref<f64>
        %47 = arith.mulf %42, %46 fastmath<contract> : f64
        %48 = arith.addf %38, %47 fastmath<contract> : f64
        fir.store %48 to %25 : !fir.ref<f64>
        acc.yield
      } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    acc.copyout accPtr(%21 : !fir.ref<f64>) to varPtr(%4 : !fir.ref<f64>) {dataClause = #acc<data_clause acc_reduction>, implicit = true, name = "s"}
    acc.delete accVar(%22 : !fir.box<!fir.array<?xf64>>) {dataClause = #acc<data_clause acc_copyin>, name = "x"}
    acc.delete accVar(%23 : !fir.box<!fir.array<?xf64>>) {dataClause = #acc<data_clause acc_copyin>, name = "y"}
    return
  }
  func.func @_QMvector_opsPnorm1(%arg0: !fir.ref<i32> {fir.bindc_name = "n"}, %arg1: !fir.ref<!fir.array<?xf64>> {fir.bindc_name = "x"}) -> f64 {
    %c1_i32 = arith.constant 1 : i32
    %c4_i32 = arith.constant 4 : i32
    %cst = arith.constant 0.000000e+00 : f64
    %c0 = arith.constant 0 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QMvector_opsFnorm1Ei"}
    %2 = fir.declare %1 {uniq_name = "_QMvector_opsFnorm1Ei"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %3 = fir.declare %arg0 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMvector_opsFnorm1En"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %4 = fir.alloca f64 {bindc_name = "total", uniq_name = "_QMvector_opsFnorm1Etotal"}
    %5 = fir.declare %4 {uniq_name = "_QMvector_opsFnorm1Etotal"} : (!fir.ref<f64>) -> !fir.ref<f64>
    %6 = fir.load %3 : !fir.ref<i32>
    %7 = fir.convert %6 : (i32) -> i64
    %8 = fir.convert %7 : (i64) -> index
    %9 = arith.cmpi sgt, %8, %c0 : index
    %10 = arith.select %9, %8, %c0 : index
    %11 = fir.shape %10 : (index) -> !fir.shape<1>
    %12 = fir.declare %arg1(%11) dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMvector_opsFnorm1Ex"} : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<?xf64>>
    %13 = fir.embox %12(%11) : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    fir.store %cst to %5 : !fir.ref<f64>
    %14 = acc.reduction varPtr(%5 : !fir.ref<f64>) recipe(@reduction_add_ref_f64) -> !fir.ref<f64> {name = "total"}
    %15 = acc.copyin var(%13 : !fir.box<!fir.array<?xf64>>) -> !fir.box<!fir.array<?xf64>> {name = "x"}
    acc.parallel dataOperands(%15 : !fir.box<!fir.array<?xf64>>) num_gangs({%c4_i32 : i32}) reduction(%14 : !fir.ref<f64>) {
      %17 = fir.declare %14 {uniq_name = "_QMvector_opsFnorm1Etotal"} : (!fir.ref<f64>) -> !fir.ref<f64>
      %18 = fir.box_addr %15 : (!fir.box<!fir.array<?xf64>>) -> !fir.ref<!fir.array<?xf64>>
      %19 = fir.dummy_scope : !fir.dscope
      %20 = fir.declare %18(%11) dummy_scope %19 arg 2 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMvector_opsFnorm1Ex"} : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<?xf64>>
      %21 = fir.embox %20(%11) : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
      %22 = acc.reduction varPtr(%17 : !fir.ref<f64>) recipe(@reduction_add_ref_f64) -> !fir.ref<f64> {name = "total"}
      %23 = fir.load %3 : !fir.ref<i32>
      %24 = acc.private varPtr(%2 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
      acc.loop gang private(%24 : !fir.ref<i32>) reduction(%22 : !fir.ref<f64>) control(%arg2 : i32) = (%c1_i32 : i32) to (%23 : i32)  step (%c1_i32 : i32) {
        %25 = fir.declare %22 {uniq_name = "_QMvector_opsFnorm1Etotal"} : (!fir.ref<f64>) -> !fir.ref<f64>
        %26 = fir.declare %24 {uniq_name = "_QMvector_opsFnorm1Ei"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg2 to %26 : !fir.ref<i32>
        %27 = fir.load %25 : !fir.ref<f64>
        %28 = fir.load %26 : !fir.ref<i32>
        %29 = fir.convert %28 : (i32) -> i64
        %30 = fir.array_coor %20(%11) %29 : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>, i64) -> !fir.ref<f64>
        %31 = fir.load %30 : !fir.ref<f64>
        %32 = math.absf %31 fastmath<contract> : f64
        %33 = arith.addf %27, %32 fastmath<contract> : f64
        fir.store %33 to %25 : !fir.ref<f64>
        acc.yield
      } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    acc.delete accVar(%15 : !fir.box<!fir.array<?xf64>>) {dataClause = #acc<data_clause acc_copyin>, name = "x"}
    %16 = fir.load %5 : !fir.ref<f64>
    return %16 : f64
  }
  func.func @_QQmain() attributes {fir.bindc_name = "DOT_DUMMY_REDUCTION"} {
    %0 = fir.alloca i32 {adapt.valuebyref}
    %1 = fir.alloca i32 {adapt.valuebyref}
    %c53_i32 = arith.constant 53 : i32
    %c52_i32 = arith.constant 52 : i32
    %c6_i32 = arith.constant 6 : i32
    %cst = arith.constant 0.000000e+00 : f64
    %c0_i32 = arith.constant 0 : i32
    %c7_i32 = arith.constant 7 : i32
    %c20_i32 = arith.constant 20 : i32
    %cst_0 = arith.constant 5.000000e-01 : f64
    %c1 = arith.constant 1 : index
    %c50_i32 = arith.constant 50 : i32
    %c1_i32 = arith.constant 1 : i32
    %c50 = arith.constant 50 : index
    %2 = fir.dummy_scope : !fir.dscope
    %3 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %4 = fir.declare %3 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %5 = fir.address_of(@_QFECn) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECn"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.alloca i32 {bindc_name = "negatives", uniq_name = "_QFEnegatives"}
    %8 = fir.declare %7 {uniq_name = "_QFEnegatives"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.address_of(@_QFEx) : !fir.ref<!fir.array<50xf64>>
    %10 = fir.shape %c50 : (index) -> !fir.shape<1>
    %11 = fir.declare %9(%10) {uniq_name = "_QFEx"} : (!fir.ref<!fir.array<50xf64>>, !fir.shape<1>) -> !fir.ref<!fir.array<50xf64>>
    %12 = fir.alloca f64 {bindc_name = "x1", uniq_name = "_QFEx1"}
    %13 = fir.declare %12 {uniq_name = "_QFEx1"} : (!fir.ref<f64>) -> !fir.ref<f64>
    %14 = fir.alloca f64 {bindc_name = "xy", uniq_name = "_QFExy"}
    %15 = fir.declare %14 {uniq_name = "_QFExy"} : (!fir.ref<f64>) -> !fir.ref<f64>
    %16 = fir.address_of(@_QFEy) : !fir.ref<!fir.array<50xf64>>
    %17 = fir.shape %c50 : (index) -> !fir.shape<1>
    %18 = fir.declare %16(%17) {uniq_name = "_QFEy"} : (!fir.ref<!fir.array<50xf64>>, !fir.shape<1>) -> !fir.ref<!fir.array<50xf64>>
    %19 = fir.convert %c1_i32 : (i32) -> index
    %20 = fir.convert %c50_i32 : (i32) -> index
    %21 = fir.convert %19 : (index) -> i32
    %22 = fir.do_loop %arg0 = %19 to %20 step %c1 iter_args(%arg1 = %21) -> (i32) {
      fir.store %arg1 to %4 : !fir.ref<i32>
      %42 = fir.load %4 : !fir.ref<i32>
      %43 = arith.subi %42, %c20_i32 : i32
      %44 = fir.no_reassoc %43 : i32
      %45 = fir.convert %44 : (i32) -> f64
      %46 = arith.mulf %45, %cst_0 fastmath<contract> : f64
      %47 = fir.load %4 : !fir.ref<i32>
      %48 = fir.convert %47 : (i32) -> i64
      %49 = fir.array_coor %11(%10) %48 : (!fir.ref<!fir.array<50xf64>>, !fir.shape<1>, i64) -> !fir.ref<f64>
      fir.store %46 to %49 : !fir.ref<f64>
      %50 = fir.load %4 : !fir.ref<i32>
      %51 = arith.remsi %50, %c7_i32 : i32
      %52 = fir.convert %51 : (i32) -> f64
      %53 = fir.load %4 : !fir.ref<i32>
      %54 = fir.convert %53 : (i32) -> i64
      %55 = fir.array_coor %18(%17) %54 : (!fir.ref<!fir.array<50xf64>>, !fir.shape<1>, i64) -> !fir.ref<f64>
      fir.store %52 to %55 : !fir.ref<f64>
      %56 = fir.convert %c1 : (index) -> i32
      %57 = fir.load %4 : !fir.ref<i32>
      %58 = arith.addi %57, %56 overflow<nsw> : i32
      fir.result %58 : i32
    }
    fir.store %22 to %4 : !fir.ref<i32>
    fir.store %c50_i32 to %1 : !fir.ref<i32>
    %false = arith.constant false
    %23 = fir.convert %11 : (!fir.ref<!fir.array<50xf64>>) -> !fir.ref<!fir.array<?xf64>>
    %24 = fir.convert %18 : (!fir.ref<!fir.array<50xf64>>) -> !fir.ref<!fir.array<?xf64>>
    fir.call @_QMvector_opsPdot(%1, %23, %24, %15) fastmath<contract> : (!fir.ref<i32>, !fir.ref<!fir.array<?xf64>>, !fir.ref<!fir.array<?xf64>>, !fir.ref<f64>) -> ()
    fir.store %c50_i32 to %0 : !fir.ref<i32>
    %false_1 = arith.constant false
    %25 = fir.convert %11 : (!fir.ref<!fir.array<50xf64>>) -> !fir.ref<!fir.array<?xf64>>
    %26 = fir.call @_QMvector_opsPnorm1(%0, %25) fastmath<contract> : (!fir.ref<i32>, !fir.ref<!fir.array<?xf64>>) -> f64
    fir.store %26 to %13 : !fir.ref<f64>
    fir.store %c0_i32 to %8 : !fir.ref<i32>
    %27 = acc.copyin varPtr(%8 : !fir.ref<i32>) -> !fir.ref<i32> {dataClause = #acc<data_clause acc_reduction>, implicit = true, name = "negatives"}
    acc.parallel combined(loop) dataOperands(%27 : !fir.ref<i32>) {
      %42 = fir.declare %27 {uniq_name = "_QFEnegatives"} : (!fir.ref<i32>) -> !fir.ref<i32>
      %43 = acc.reduction varPtr(%42 : !fir.ref<i32>) recipe(@reduction_add_ref_i32) -> !fir.ref<i32> {name = "negatives"}
      %44 = acc.private varPtr(%4 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
      acc.loop combined(parallel) private(%44 : !fir.ref<i32>) reduction(%43 : !fir.ref<i32>) control(%arg0 : i32) = (%c1_i32 : i32) to (%c50_i32 : i32)  step (%c1_i32 : i32) {
        %45 = fir.declare %43 {uniq_name = "_QFEnegatives"} : (!fir.ref<i32>) -> !fir.ref<i32>
        %46 = fir.declare %44 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg0 to %46 : !fir.ref<i32>
        %47 = fir.load %46 : !fir.ref<i32>
        %48 = fir.convert %47 : (i32) -> i64
        %49 = fir.array_coor %11(%10) %48 : (!fir.ref<!fir.array<50xf64>>, !fir.shape<1>, i64) -> !fir.ref<f64>
        %50 = fir.load %49 : !fir.ref<f64>
        %51 = arith.cmpf olt, %50, %cst fastmath<contract> : f64
        fir.if %51 {
          %52 = fir.load %42 : !fir.ref<i32>
          %53 = arith.addi %52, %c1_i32 : i32
          fir.store %53 to %42 : !fir.ref<i32>
        }
        acc.yield
      } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    acc.copyout accPtr(%27 : !fir.ref<i32>) to varPtr(%8 : !fir.ref<i32>) {dataClause = #acc<data_clause acc_reduction>, implicit = true, name = "negatives"}
    %28 = fir.address_of(@_QQclX2F646F745F64756D6D795F726564756374696F6E2E66393000) : !fir.ref<!fir.char<1,25>>
    %29 = fir.convert %28 : (!fir.ref<!fir.char<1,25>>) -> !fir.ref<i8>
    %30 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %29, %c52_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %31 = fir.load %15 : !fir.ref<f64>
    %32 = fir.call @_FortranAioOutputReal64(%30, %31) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %33 = fir.load %13 : !fir.ref<f64>
    %34 = fir.call @_FortranAioOutputReal64(%30, %33) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %35 = fir.call @_FortranAioEndIoStatement(%30) fastmath<contract> : (!fir.ref<i8>) -> i32
    %36 = fir.address_of(@_QQclX2F646F745F64756D6D795F726564756374696F6E2E66393000) : !fir.ref<!fir.char<1,25>>
    %37 = fir.convert %36 : (!fir.ref<!fir.char<1,25>>) -> !fir.ref<i8>
    %38 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %37, %c53_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %39 = fir.load %8 : !fir.ref<i32>
    %40 = fir.call @_FortranAioOutputInteger32(%38, %39) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %41 = fir.call @_FortranAioEndIoStatement(%38) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QFECn constant : i32 {
    %c50_i32 = arith.constant 50 : i32
    fir.has_value %c50_i32 : i32
  }
  fir.global internal @_QFEx : !fir.array<50xf64> {
    %0 = fir.zero_bits !fir.array<50xf64>
    fir.has_value %0 : !fir.array<50xf64>
  }
  fir.global internal @_QFEy : !fir.array<50xf64> {
    %0 = fir.zero_bits !fir.array<50xf64>
    fir.has_value %0 : !fir.array<50xf64>
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F646F745F64756D6D795F726564756374696F6E2E66393000 constant : !fir.char<1,25> {
    %0 = fir.string_lit "/dot_dummy_reduction.f90\00"(25) : !fir.char<1,25>
    fir.has_value %0 : !fir.char<1,25>
  }
  func.func private @_FortranAioOutputReal64(!fir.ref<i8>, f64) -> i1 attributes {fir.io, fir.runtime}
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
