module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.private.recipe @privatization_ref_i32 : !fir.ref<i32> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.private.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  }
  fir.global @_QMrelaxationEtau : f64 {
    %cst = arith.constant 4.000000e+00 : f64
    fir.has_value %cst : f64
  }
  func.func @_QMrelaxationPnudge(%arg0: !fir.ref<i32> {fir.bindc_name = "n"}, %arg1: !fir.ref<i32> {fir.bindc_name = "m"}, %arg2: !fir.ref<f64> {fir.bindc_name = "dt"}, %arg3: !fir.ref<!fir.array<?xf64>> {fir.bindc_name = "ref"}, %arg4: !fir.ref<!fir.array<?x?xf64>> {fir.bindc_name = "q"}) {
    %cst = arith.constant 1.000000e+00 : f64
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMrelaxationEtau) : !fir.ref<f64>
    %2 = fir.declare %1 {uniq_name = "_QMrelaxationEtau"} : (!fir.ref<f64>) -> !fir.ref<f64>
    %3 = fir.declare %arg2 dummy_scope %0 arg 3 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMrelaxationFnudgeEdt"} : (!fir.ref<f64>, !fir.dscope) -> !fir.ref<f64>
    %4 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QMrelaxationFnudgeEi"}
    %5 = fir.declare %4 {uniq_name = "_QMrelaxationFnudgeEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %6 = fir.alloca i32 {bindc_name = "j", uniq_name = "_QMrelaxationFnudgeEj"}
    %7 = fir.declare %6 {uniq_name = "_QMrelaxationFnudgeEj"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %8 = fir.declare %arg1 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMrelaxationFnudgeEm"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %9 = fir.declare %arg0 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMrelaxationFnudgeEn"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %10 = fir.load %9 : !fir.ref<i32>
    %11 = fir.convert %10 : (i32) -> i64
    %12 = fir.convert %11 : (i64) -> index
    %13 = arith.cmpi sgt, %12, %c0 : index
    %14 = arith.select %13, %12, %c0 : index
    %15 = fir.load %8 : !fir.ref<i32>
    %16 = fir.convert %15 : (i32) -> i64
    %17 = fir.convert %16 : (i64) -> index
    %18 = arith.cmpi sgt, %17, %c0 : index
    %19 = arith.select %18, %17, %c0 : index
    %20 = fir.shape %14, %19 : (index, index) -> !fir.shape<2>
    %21 = fir.declare %arg4(%20) dummy_scope %0 arg 5 {fortran_attrs = #fir.var_attrs<intent_inout>, uniq_name = "_QMrelaxationFnudgeEq"} : (!fir.ref<!fir.array<?x?xf64>>, !fir.shape<2>, !fir.dscope) -> !fir.ref<!fir.array<?x?xf64>>
    %22 = fir.embox %21(%20) : (!fir.ref<!fir.array<?x?xf64>>, !fir.shape<2>) -> !fir.box<!fir.array<?x?xf64>>
    %23 = fir.load %8 : !fir.ref<i32>
    %24 = fir.convert %23 : (i32) -> i64
    %25 = fir.convert %24 : (i64) -> index
    %26 = arith.cmpi sgt, %25, %c0 : index
    %27 = arith.select %26, %25, %c0 : index
    %28 = fir.shape %27 : (index) -> !fir.shape<1>
    %29 = fir.declare %arg3(%28) dummy_scope %0 arg 4 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMrelaxationFnudgeEref"} : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<?xf64>>
    %30 = fir.embox %29(%28) : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    %31 = acc.copyin var(%30 : !fir.box<!fir.array<?xf64>>) -> !fir.box<!fir.array<?xf64>> {name = "ref"}
    %32 = acc.copyin var(%22 : !fir.box<!fir.array<?x?xf64>>) -> !fir.box<!fir.array<?x?xf64>> {dataClause = #acc<data_clause acc_copy>, name = "q"}
    acc.parallel combined(loop) dataOperands(%31, %32 : !fir.box<!fir.array<?xf64>>, !fir.box<!fir.array<?x?xf64>>) {
      %33 = fir.box_addr %31 : (!fir.box<!fir.array<?xf64>>) -> !fir.ref<!fir.array<?xf64>>
      %34 = fir.dummy_scope : !fir.dscope
      %35 = fir.declare %33(%28) dummy_scope %34 arg 4 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMrelaxationFnudgeEref"} : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<?xf64>>
      %36 = fir.embox %35(%28) : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
      %37 = fir.box_addr %32 : (!fir.box<!fir.array<?x?xf64>>) -> !fir.ref<!fir.array<?x?xf64>>
      %38 = fir.declare %37(%20) dummy_scope %34 arg 5 {fortran_attrs = #fir.var_attrs<intent_inout>, uniq_name = "_QMrelaxationFnudgeEq"} : (!fir.ref<!fir.array<?x?xf64>>, !fir.shape<2>, !fir.dscope) -> !fir.ref<!fir.array<?x?xf64>>
      %39 = fir.embox %38(%20) : (!fir.ref<!fir.array<?x?xf64>>, !fir.shape<2>) -> !fir.box<!fir.array<?x?xf64>>
      %40 = fir.load %8 : !fir.ref<i32>
      %41 = acc.private varPtr(%7 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "j"}
      acc.loop combined(parallel) gang private(%41 : !fir.ref<i32>) control(%arg5 : i32) = (%c1_i32 : i32) to (%40 : i32)  step (%c1_i32 : i32) {
        %42 = fir.declare %41 {uniq_name = "_QMrelaxationFnudgeEj"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg5 to %42 : !fir.ref<i32>
        %43 = fir.load %9 : !fir.ref<i32>
        %44 = acc.private varPtr(%5 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
        acc.loop vector private(%44 : !fir.ref<i32>) control(%arg6 : i32) = (%c1_i32 : i32) to (%43 : i32)  step (%c1_i32 : i32) {
          %45 = fir.declare %44 {uniq_name = "_QMrelaxationFnudgeEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
          fir.store %arg6 to %45 : !fir.ref<i32>
          %46 = fir.load %3 : !fir.ref<f64>
          %47 = fir.load %2 : !fir.ref<f64>
          %48 = arith.divf %46, %47 fastmath<contract> : f64
          %49 = arith.subf %cst, %48 fastmath<contract> : f64
          %50 = fir.no_reassoc %49 : f64
          %51 = fir.load %45 : !fir.ref<i32>
          %52 = fir.convert %51 : (i32) -> i64
          %53 = fir.load %42 : !fir.ref<i32>
          %54 = fir.convert %53 : (i32) -> i64
          %55 = fir.array_coor %38(%20) %52, %54 : (!fir.ref<!fir.array<?x?xf64>>, !fir.shape<2>, i64, i64) -> !fir.ref<f64>
          %56 = fir.load %55 : !fir.ref<f64>
          %57 = arith.mulf %50, %56 fastmath<contract> : f64
          %58 = fir.load %3 : !fir.ref<f64>
          %59 = fir.load %2 : !fir.ref<f64>
          %60 = arith.divf %58, %59 fastmath<contract> : f64
          %61 = fir.no_reassoc %60 : f64
          %62 = fir.load %42 : !fir.ref<i32>
          %63 = fir.convert %62 : (i32) -> i64
          %64 = fir.array_coor %35(%28) %63 : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>, i64) -> !fir.ref<f64>
          %65 = fir.load %64 : !fir.ref<f64>
          %66 = arith.mulf %61, %65 fastmath<contract> : f64
          %67 = arith.addf %57, %66 fastmath<contract> : f64
          %68 = fir.load %45 : !fir.ref<i32>
          %69 = fir.convert %68 : (i32) -> i64
          %70 = fir.load %42 : !fir.ref<i32>
          %71 = fir.convert %70 : (i32) -> i64
          %72 = fir.array_coor %38(%20) %69, %71 : (!fir.ref<!fir.array<?x?xf64>>, !fir.shape<2>, i64, i64) -> !fir.ref<f64>
          fir.store %67 to %72 : !fir.ref<f64>
          acc.yield
        } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
        acc.yield
      } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    acc.copyout accVar(%32 : !fir.box<!fir.array<?x?xf64>>) to var(%22 : !fir.box<!fir.array<?x?xf64>>) {dataClause = #acc<data_clause acc_copy>, name = "q"}
    acc.delete accVar(%31 : !fir.box<!fir.array<?xf64>>) {dataClause = #acc<data_clause acc_copyin>, name = "ref"}
    return
  }
  func.func @_QMrelaxationPshare_out(%arg0: !fir.ref<i32> {fir.bindc_name = "nparts"}, %arg1: !fir.ref<i32> {fir.bindc_name = "amount"}, %arg2: !fir.ref<!fir.array<?xi32>> {fir.bindc_name = "part"}) {
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMrelaxationEtau) : !fir.ref<f64>
    %2 = fir.declare %1 {uniq_name = "_QMrelaxationEtau"} : (!fir.ref<f64>) -> !fir.ref<f64>
    %3 = fir.declare %arg1 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMrelaxationFshare_outEamount"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %4 = fir.alloca i32 {bindc_name = "k", uniq_name = "_QMrelaxationFshare_outEk"}
    %5 = fir.declare %4 {uniq_name = "_QMrelaxationFshare_outEk"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %6 = fir.declare %arg0 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMrelaxationFshare_outEnparts"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %7 = fir.assumed_size_extent : index
    %8 = fir.shape %7 : (index) -> !fir.shape<1>
    %9 = fir.declare %arg2(%8) dummy_scope %0 arg 3 {fortran_attrs = #fir.var_attrs<intent_inout>, uniq_name = "_QMrelaxationFshare_outEpart"} : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<?xi32>>
    %10 = fir.embox %9(%8) : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<?xi32>>
    %11 = fir.convert %c1_i32 : (i32) -> index
    %12 = fir.load %6 : !fir.ref<i32>
    %13 = fir.convert %12 : (i32) -> index
    %14 = fir.convert %11 : (index) -> i32
    %15 = fir.do_loop %arg3 = %11 to %13 step %c1 iter_args(%arg4 = %14) -> (i32) {
      fir.store %arg4 to %5 : !fir.ref<i32>
      %16 = fir.load %5 : !fir.ref<i32>
      %17 = fir.convert %16 : (i32) -> i64
      %18 = fir.array_coor %9(%8) %17 : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
      %19 = fir.load %18 : !fir.ref<i32>
      %20 = fir.load %3 : !fir.ref<i32>
      %21 = fir.load %6 : !fir.ref<i32>
      %22 = arith.divsi %20, %21 : i32
      %23 = arith.addi %19, %22 : i32
      %24 = fir.load %5 : !fir.ref<i32>
      %25 = fir.convert %24 : (i32) -> i64
      %26 = fir.array_coor %9(%8) %25 : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
      fir.store %23 to %26 : !fir.ref<i32>
      %27 = fir.convert %c1 : (index) -> i32
      %28 = fir.load %5 : !fir.ref<i32>
      %29 = arith.addi %28, %27 overflow<nsw> : i32
      fir.result %29 : i32
    }
    fir.store %15 to %5 : !fir.ref<i32>
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "RELAX_LOOP_INVARIANTS"} {
    %0 = fir.alloca !fir.box<!fir.array<4xi32>>
    %1 = fir.alloca i32 {adapt.valuebyref}
    %2 = fir.alloca i32 {adapt.valuebyref}
    %3 = fir.alloca i32 {adapt.valuebyref}
    %4 = fir.alloca i32 {adapt.valuebyref}
    %5 = fir.alloca f64 {adapt.valuebyref}
    %6 = fir.alloca i32 {adapt.valuebyref}
    %7 = fir.alloca i32 {adapt.valuebyref}
    %c0 = arith.constant 0 : index
    %c57_i32 = arith.constant 57 : i32
    %c56_i32 = arith.constant 56 : i32
    %c6_i32 = arith.constant 6 : i32
    %c50_i32 = arith.constant 50 : i32
    %c100_i32 = arith.constant 100 : i32
    %c4_i32 = arith.constant 4 : i32
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant 1.000000e+00 : f64
    %c3_i32 = arith.constant 3 : i32
    %c9_i32 = arith.constant 9 : i32
    %cst_0 = arith.constant 8.000000e+00 : f64
    %c1 = arith.constant 1 : index
    %c5_i32 = arith.constant 5 : i32
    %c1_i32 = arith.constant 1 : i32
    %cst_1 = arith.constant 1.600000e+01 : f64
    %c5 = arith.constant 5 : index
    %c9 = arith.constant 9 : index
    %c4 = arith.constant 4 : index
    %8 = fir.dummy_scope : !fir.dscope
    %9 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %10 = fir.declare %9 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %11 = fir.alloca i32 {bindc_name = "j", uniq_name = "_QFEj"}
    %12 = fir.declare %11 {uniq_name = "_QFEj"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %13 = fir.address_of(@_QFECm) : !fir.ref<i32>
    %14 = fir.declare %13 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECm"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %15 = fir.address_of(@_QFECn) : !fir.ref<i32>
    %16 = fir.declare %15 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECn"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %17 = fir.alloca !fir.array<4xi32> {bindc_name = "part", uniq_name = "_QFEpart"}
    %18 = fir.shape %c4 : (index) -> !fir.shape<1>
    %19 = fir.declare %17(%18) {uniq_name = "_QFEpart"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xi32>>
    %20 = fir.address_of(@_QFEq) : !fir.ref<!fir.array<9x5xf64>>
    %21 = fir.shape %c9, %c5 : (index, index) -> !fir.shape<2>
    %22 = fir.declare %20(%21) {uniq_name = "_QFEq"} : (!fir.ref<!fir.array<9x5xf64>>, !fir.shape<2>) -> !fir.ref<!fir.array<9x5xf64>>
    %23 = fir.address_of(@_QFEref) : !fir.ref<!fir.array<5xf64>>
    %24 = fir.shape %c5 : (index) -> !fir.shape<1>
    %25 = fir.declare %23(%24) {uniq_name = "_QFEref"} : (!fir.ref<!fir.array<5xf64>>, !fir.shape<1>) -> !fir.ref<!fir.array<5xf64>>
    %26 = fir.alloca i32 {bindc_name = "step", uniq_name = "_QFEstep"}
    %27 = fir.declare %26 {uniq_name = "_QFEstep"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %28 = fir.address_of(@_QMrelaxationEtau) : !fir.ref<f64>
    %29 = fir.declare %28 {uniq_name = "_QMrelaxationEtau"} : (!fir.ref<f64>) -> !fir.ref<f64>
    %30 = fir.alloca f64 {bindc_name = "width", uniq_name = "_QFEwidth"}
    %31 = fir.declare %30 {uniq_name = "_QFEwidth"} : (!fir.ref<f64>) -> !fir.ref<f64>
    fir.store %cst_1 to %31 : !fir.ref<f64>
    %32 = fir.convert %c1_i32 : (i32) -> index
    %33 = fir.convert %c5_i32 : (i32) -> index
    %34 = fir.convert %32 : (index) -> i32
    %35 = fir.do_loop %arg0 = %32 to %33 step %c1 iter_args(%arg1 = %34) -> (i32) {
      fir.store %arg1 to %12 : !fir.ref<i32>
      %82 = fir.load %12 : !fir.ref<i32>
      %83 = fir.convert %82 : (i32) -> f64
      %84 = arith.mulf %83, %cst_0 fastmath<contract> : f64
      %85 = fir.load %12 : !fir.ref<i32>
      %86 = fir.convert %85 : (i32) -> i64
      %87 = fir.array_coor %25(%24) %86 : (!fir.ref<!fir.array<5xf64>>, !fir.shape<1>, i64) -> !fir.ref<f64>
      fir.store %84 to %87 : !fir.ref<f64>
      %88 = fir.convert %c1_i32 : (i32) -> index
      %89 = fir.convert %c9_i32 : (i32) -> index
      %90 = fir.convert %88 : (index) -> i32
      %91 = fir.do_loop %arg2 = %88 to %89 step %c1 iter_args(%arg3 = %90) -> (i32) {
        fir.store %arg3 to %10 : !fir.ref<i32>
        %95 = fir.load %31 : !fir.ref<f64>
        %96 = math.sqrt %95 fastmath<contract> : f64
        %97 = fir.load %10 : !fir.ref<i32>
        %98 = fir.convert %97 : (i32) -> f64
        %99 = arith.mulf %96, %98 fastmath<contract> : f64
        %100 = fir.load %12 : !fir.ref<i32>
        %101 = fir.convert %100 : (i32) -> i64
        %102 = fir.array_coor %25(%24) %101 : (!fir.ref<!fir.array<5xf64>>, !fir.shape<1>, i64) -> !fir.ref<f64>
        %103 = fir.load %102 : !fir.ref<f64>
        %104 = fir.load %31 : !fir.ref<f64>
        %105 = arith.divf %103, %104 fastmath<contract> : f64
        %106 = arith.addf %99, %105 fastmath<contract> : f64
        %107 = fir.load %10 : !fir.ref<i32>
        %108 = fir.convert %107 : (i32) -> i64
        %109 = fir.load %12 : !fir.ref<i32>
        %110 = fir.convert %109 : (i32) -> i64
        %111 = fir.array_coor %22(%21) %108, %110 : (!fir.ref<!fir.array<9x5xf64>>, !fir.shape<2>, i64, i64) -> !fir.ref<f64>
        fir.store %106 to %111 : !fir.ref<f64>
        %112 = fir.convert %c1 : (index) -> i32
        %113 = fir.load %10 : !fir.ref<i32>
        %114 = arith.addi %113, %112 overflow<nsw> : i32
        fir.result %114 : i32
      }
      fir.store %91 to %10 : !fir.ref<i32>
      %92 = fir.convert %c1 : (index) -> i32
      %93 = fir.load %12 : !fir.ref<i32>
      %94 = arith.addi %93, %92 overflow<nsw> : i32
      fir.result %94 : i32
    }
    fir.store %35 to %12 : !fir.ref<i32>
    %36 = fir.convert %c1_i32 : (i32) -> index
    %37 = fir.convert %c3_i32 : (i32) -> index
    %38 = fir.convert %36 : (index) -> i32
    %39 = fir.do_loop %arg0 = %36 to %37 step %c1 iter_args(%arg1 = %38) -> (i32) {
      fir.store %arg1 to %27 : !fir.ref<i32>
      fir.store %c9_i32 to %7 : !fir.ref<i32>
      %false_5 = arith.constant false
      fir.store %c5_i32 to %6 : !fir.ref<i32>
      %false_6 = arith.constant false
      fir.store %cst to %5 : !fir.ref<f64>
      %false_7 = arith.constant false
      %82 = fir.convert %25 : (!fir.ref<!fir.array<5xf64>>) -> !fir.ref<!fir.array<?xf64>>
      %83 = fir.convert %22 : (!fir.ref<!fir.array<9x5xf64>>) -> !fir.ref<!fir.array<?x?xf64>>
      fir.call @_QMrelaxationPnudge(%7, %6, %5, %82, %83) fastmath<contract> : (!fir.ref<i32>, !fir.ref<i32>, !fir.ref<f64>, !fir.ref<!fir.array<?xf64>>, !fir.ref<!fir.array<?x?xf64>>) -> ()
      %84 = fir.convert %c1 : (index) -> i32
      %85 = fir.load %27 : !fir.ref<i32>
      %86 = arith.addi %85, %84 overflow<nsw> : i32
      fir.result %86 : i32
    }
    fir.store %39 to %27 : !fir.ref<i32>
    %40 = fir.alloca i32
    fir.store %c0_i32 to %40 : !fir.ref<i32>
    %41 = fir.embox %40 : (!fir.ref<i32>) -> !fir.box<i32>
    %42 = fir.shape %c4 : (index) -> !fir.shape<1>
    %43 = fir.embox %19(%42) : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<4xi32>>
    fir.store %43 to %0 : !fir.ref<!fir.box<!fir.array<4xi32>>>
    %44 = fir.address_of(@_QQclX2F72656C61785F6C6F6F705F696E76617269616E74732E66393000) : !fir.ref<!fir.char<1,27>>
    %c27 = arith.constant 27 : index
    %c49_i32 = arith.constant 49 : i32
    %45 = fir.convert %0 : (!fir.ref<!fir.box<!fir.array<4xi32>>>) -> !fir.ref<!fir.box<none>>
    %46 = fir.convert %41 : (!fir.box<i32>) -> !fir.box<none>
    %47 = fir.convert %44 : (!fir.ref<!fir.char<1,27>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%45, %46, %47, %c49_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    fir.store %c4_i32 to %4 : !fir.ref<i32>
    %false = arith.constant false
    fir.store %c100_i32 to %3 : !fir.ref<i32>
    %false_2 = arith.constant false
    %48 = fir.convert %19 : (!fir.ref<!fir.array<4xi32>>) -> !fir.ref<!fir.array<?xi32>>
    fir.call @_QMrelaxationPshare_out(%4, %3, %48) fastmath<contract> : (!fir.ref<i32>, !fir.ref<i32>, !fir.ref<!fir.array<?xi32>>) -> ()
    fir.store %c0_i32 to %2 : !fir.ref<i32>
    %false_3 = arith.constant false
    fir.store %c50_i32 to %1 : !fir.ref<i32>
    %false_4 = arith.constant false
    %49 = fir.convert %19 : (!fir.ref<!fir.array<4xi32>>) -> !fir.ref<!fir.array<?xi32>>
    fir.call @_QMrelaxationPshare_out(%2, %1, %49) fastmath<contract> : (!fir.ref<i32>, !fir.ref<i32>, !fir.ref<!fir.array<?xi32>>) -> ()
    %50 = fir.convert %c1_i32 : (i32) -> index
    %51 = fir.convert %c4_i32 : (i32) -> index
    %52 = fir.convert %50 : (index) -> i32
    %53 = fir.do_loop %arg0 = %50 to %51 step %c1 iter_args(%arg1 = %52) -> (i32) {
      fir.store %arg1 to %10 : !fir.ref<i32>
      %82 = fir.load %10 : !fir.ref<i32>
      %83 = fir.convert %82 : (i32) -> i64
      %84 = fir.array_coor %19(%18) %83 : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
      %85 = fir.load %84 : !fir.ref<i32>
      %86 = fir.array_coor %19(%18) %c1 : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
      %87 = fir.load %86 : !fir.ref<i32>
      %88 = arith.addi %85, %87 : i32
      %89 = fir.load %10 : !fir.ref<i32>
      %90 = fir.convert %89 : (i32) -> i64
      %91 = fir.array_coor %19(%18) %90 : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
      fir.store %88 to %91 : !fir.ref<i32>
      %92 = fir.convert %c1 : (index) -> i32
      %93 = fir.load %10 : !fir.ref<i32>
      %94 = arith.addi %93, %92 overflow<nsw> : i32
      fir.result %94 : i32
    }
    fir.store %53 to %10 : !fir.ref<i32>
    %54 = fir.address_of(@_QQclX2F72656C61785F6C6F6F705F696E76617269616E74732E66393000) : !fir.ref<!fir.char<1,27>>
    %55 = fir.convert %54 : (!fir.ref<!fir.char<1,27>>) -> !fir.ref<i8>
    %56 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %55, %c56_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %57 = fir.array_coor %22(%21) %c1, %c1 : (!fir.ref<!fir.array<9x5xf64>>, !fir.shape<2>, index, index) -> !fir.ref<f64>
    %58 = fir.load %57 : !fir.ref<f64>
    %59 = fir.call @_FortranAioOutputReal64(%56, %58) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %60 = fir.array_coor %22(%21) %c9, %c5 : (!fir.ref<!fir.array<9x5xf64>>, !fir.shape<2>, index, index) -> !fir.ref<f64>
    %61 = fir.load %60 : !fir.ref<f64>
    %62 = fir.call @_FortranAioOutputReal64(%56, %61) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %63 = fir.shape %c9, %c5 : (index, index) -> !fir.shape<2>
    %64 = fir.embox %22(%63) : (!fir.ref<!fir.array<9x5xf64>>, !fir.shape<2>) -> !fir.box<!fir.array<9x5xf64>>
    %65 = fir.absent !fir.box<i1>
    %66 = fir.address_of(@_QQclX2F72656C61785F6C6F6F705F696E76617269616E74732E66393000) : !fir.ref<!fir.char<1,27>>
    %67 = fir.convert %64 : (!fir.box<!fir.array<9x5xf64>>) -> !fir.box<none>
    %68 = fir.convert %66 : (!fir.ref<!fir.char<1,27>>) -> !fir.ref<i8>
    %69 = fir.convert %c0 : (index) -> i32
    %70 = fir.convert %65 : (!fir.box<i1>) -> !fir.box<none>
    %71 = fir.call @_FortranASumReal8(%67, %68, %c56_i32, %69, %70) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> f64
    %72 = fir.call @_FortranAioOutputReal64(%56, %71) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %73 = fir.call @_FortranAioEndIoStatement(%56) fastmath<contract> : (!fir.ref<i8>) -> i32
    %74 = fir.address_of(@_QQclX2F72656C61785F6C6F6F705F696E76617269616E74732E66393000) : !fir.ref<!fir.char<1,27>>
    %75 = fir.convert %74 : (!fir.ref<!fir.char<1,27>>) -> !fir.ref<i8>
    %76 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %75, %c57_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %77 = fir.shape %c4 : (index) -> !fir.shape<1>
    %78 = fir.embox %19(%77) : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<4xi32>>
    %79 = fir.convert %78 : (!fir.box<!fir.array<4xi32>>) -> !fir.box<none>
    %80 = fir.call @_FortranAioOutputDescriptor(%76, %79) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %81 = fir.call @_FortranAioEndIoStatement(%76) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QFECm constant : i32 {
    %c5_i32 = arith.constant 5 : i32
    fir.has_value %c5_i32 : i32
  }
  fir.global internal @_QFECn constant : i32 {
    %c9_i32 = arith.constant 9 : i32
    fir.has_value %c9_i32 : i32
  }
  fir.global internal @_QFEq : !fir.array<9x5xf64> {
    %0 = fir.zero_bits !fir.array<9x5xf64>
    fir.has_value %0 : !fir.array<9x5xf64>
  }
  fir.global internal @_QFEref : !fir.array<5xf64> {
    %0 = fir.zero_bits !fir.array<5xf64>
    fir.has_value %0 : !fir.array<5xf64>
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F72656C61785F6C6F6F705F696E76617269616E74732E66393000 constant : !fir.char<1,27> {
    %0 = fir.string_lit "/relax_loop_invariants.f90\00"(27) : !fir.char<1,27>
    fir.has_value %0 : !fir.char<1,27>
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
  func.func private @_FortranASumReal8(!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> f64 attributes {fir.runtime}
  func.func private @_FortranAAssign(!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
}
