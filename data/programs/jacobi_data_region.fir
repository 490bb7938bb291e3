module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.private.recipe @privatization_ref_i32 : !fir.ref<i32> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.private.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  }
  acc.reduction.recipe @reduction_max_ref_f64 : !fir.ref<f64> reduction_operator <max> init {
  ^bb0(%arg0: !fir.ref<f64>):
    %cst = arith.constant -4.940660e-324 : f64
    %0 = fir.alloca f64
    %1 = fir.declare %0 {uniq_name = "acc.reduction.init"} : (!fir.ref<f64>) -> !fir.ref<f64>
    fir.store %cst to %1 : !fir.ref<f64>
    acc.yield %1 : !fir.ref<f64>
  } combiner {
  ^bb0(%arg0: !fir.ref<f64>, %arg1: !fir.ref<f64>):
    %0 = fir.load %arg1 : !fir.ref<f64>
    %1 = fir.load %arg0 : !fir.ref<f64>
    %2 = arith.cmpf ogt, %1, %0 fastmath<contract> : f64
    %3 = arith.select %2, %1, %0 : f64
    fir.store %3 to %arg0 : !fir.ref<f64>
    acc.yield %arg0 : !fir.ref<f64>
  }
  func.func @_QQmain() attributes {fir.bindc_name = "JACOBI_DATA_REGION"} {
    %0 = fir.alloca !fir.box<!fir.array<10xf64>>
    %1 = fir.alloca !fir.box<!fir.array<8xf64>>
    %2 = fir.alloca !fir.box<!fir.array<10x8xf64>>
    %c7 = arith.constant 7 : index
    %c9 = arith.constant 9 : index
    %c4 = arith.constant 4 : index
    %c5 = arith.constant 5 : index
    %c2 = arith.constant 2 : index
    %c37_i32 = arith.constant 37 : i32
    %c36_i32 = arith.constant 36 : i32
    %c35_i32 = arith.constant 35 : i32
    %c6_i32 = arith.constant 6 : i32
    %cst = arith.constant 2.500000e-01 : f64
    %c9_i32 = arith.constant 9 : i32
    %c1_i32 = arith.constant 1 : i32
    %c7_i32 = arith.constant 7 : i32
    %c2_i32 = arith.constant 2 : i32
    %c12_i32 = arith.constant 12 : i32
    %cst_0 = arith.constant 1.000000e-03 : f64
    %c0_i32 = arith.constant 0 : i32
    %cst_1 = arith.constant 1.000000e+00 : f64
    %cst_2 = arith.constant 3.200000e+01 : f64
    %c1 = arith.constant 1 : index
    %cst_3 = arith.constant 6.400000e+01 : f64
    %cst_4 = arith.constant 0.000000e+00 : f64
    %c8 = arith.constant 8 : index
    %c10 = arith.constant 10 : index
    %3 = fir.dummy_scope : !fir.dscope
    %4 = fir.alloca f64 {bindc_name = "change", uniq_name = "_QFEchange"}
    %5 = fir.declare %4 {uniq_name = "_QFEchange"} : (!fir.ref<f64>) -> !fir.ref<f64>
    %6 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %7 = fir.declare %6 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %8 = fir.alloca i32 {bindc_name = "j", uniq_name = "_QFEj"}
    %9 = fir.declare %8 {uniq_name = "_QFEj"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %10 = fir.address_of(@_QFECm) : !fir.ref<i32>
    %11 = fir.declare %10 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECm"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %12 = fir.address_of(@_QFECmax_sweeps) : !fir.ref<i32>
    %13 = fir.declare %12 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECmax_sweeps"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %14 = fir.address_of(@_QFECn) : !fir.ref<i32>
    %15 = fir.declare %14 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECn"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %16 = fir.alloca i32 {bindc_name = "sweep", uniq_name = "_QFEsweep"}
    %17 = fir.declare %16 {uniq_name = "_QFEsweep"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %18 = fir.address_of(@_QFECtol) : !fir.ref<f64>
    %19 = fir.declare %18 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECtol"} : (!fir.ref<f64>) -> !fir.ref<f64>
    %20 = fir.address_of(@_QFEu) : !fir.ref<!fir.array<10x8xf64>>
    %21 = fir.shape %c10, %c8 : (index, index) -> !fir.shape<2>
    %22 = fir.declare %20(%21) {uniq_name = "_QFEu"} : (!fir.ref<!fir.array<10x8xf64>>, !fir.shape<2>) -> !fir.ref<!fir.array<10x8xf64>>
    %23 = fir.address_of(@_QFEunew) : !fir.ref<!fir.array<10x8xf64>>
    %24 = fir.shape %c10, %c8 : (index, index) -> !fir.shape<2>
    %25 = fir.declare %23(%24) {uniq_name = "_QFEunew"} : (!fir.ref<!fir.array<10x8xf64>>, !fir.shape<2>) -> !fir.ref<!fir.array<10x8xf64>>
    %26 = fir.alloca f64
    fir.store %cst_4 to %26 : !fir.ref<f64>
    %27 = fir.embox %26 : (!fir.ref<f64>) -> !fir.box<f64>
    %28 = fir.shape %c10, %c8 : (index, index) -> !fir.shape<2>
    %29 = fir.embox %22(%28) : (!fir.ref<!fir.array<10x8xf64>>, !fir.shape<2>) -> !fir.box<!fir.array<10x8xf64>>
    fir.store %29 to %2 : !fir.ref<!fir.box<!fir.array<10x8xf64>>>
    %30 = fir.address_of(@_QQclX2F6A61636F62695F646174615F726567696F6E2E66393000) : !fir.ref<!fir.char<1,24>>
    %c24 = arith.constant 24 : index
    %c9_i32_5 = arith.constant 9 : i32
    %31 = fir.convert %2 : (!fir.ref<!fir.box<!fir.array<10x8xf64>>>) -> !fir.ref<!fir.box<none>>
    %32 = fir.convert %27 : (!fir.box<f64>) -> !fir.box<none>
    %33 = fir.convert %30 : (!fir.ref<!fir.char<1,24>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%31, %32, %33, %c9_i32_5) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %34 = fir.shape %c8 : (index) -> !fir.shape<1>
    %35 = fir.undefined index
    %36 = fir.slice %c1, %35, %35, %c1, %c8, %c1 : (index, index, index, index, index, index) -> !fir.slice<2>
    %37 = fir.embox %22(%21) [%36] : (!fir.ref<!fir.array<10x8xf64>>, !fir.shape<2>, !fir.slice<2>) -> !fir.box<!fir.array<8xf64>>
    %38 = fir.alloca f64
    fir.store %cst_3 to %38 : !fir.ref<f64>
    %39 = fir.embox %38 : (!fir.ref<f64>) -> !fir.box<f64>
    fir.store %37 to %1 : !fir.ref<!fir.box<!fir.array<8xf64>>>
    %40 = fir.address_of(@_QQclX2F6A61636F62695F646174615F726567696F6E2E66393000) : !fir.ref<!fir.char<1,24>>
    %c24_6 = arith.constant 24 : index
    %c10_i32 = arith.constant 10 : i32
    %41 = fir.convert %1 : (!fir.ref<!fir.box<!fir.array<8xf64>>>) -> !fir.ref<!fir.box<none>>
    %42 = fir.convert %39 : (!fir.box<f64>) -> !fir.box<none>
    %43 = fir.convert %40 : (!fir.ref<!fir.char<1,24>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%41, %42, %43, %c10_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %44 = fir.shape %c10 : (index) -> !fir.shape<1>
    %45 = fir.array_coor %22(%21) %c1, %c8 : (!fir.ref<!fir.array<10x8xf64>>, !fir.shape<2>, index, index) -> !fir.ref<f64>
    %46 = fir.convert %45 : (!fir.ref<f64>) -> !fir.ref<!fir.array<10xf64>>
    %47 = fir.alloca f64
    fir.store %cst_2 to %47 : !fir.ref<f64>
    %48 = fir.embox %47 : (!fir.ref<f64>) -> !fir.box<f64>
    %49 = fir.shape %c10 : (index) -> !fir.shape<1>
    %50 = fir.embox %46(%49) : (!fir.ref<!fir.array<10xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<10xf64>>
    fir.store %50 to %0 : !fir.ref<!fir.box<!fir.array<10xf64>>>
    %51 = fir.address_of(@_QQclX2F6A61636F62695F646174615F726567696F6E2E66393000) : !fir.ref<!fir.char<1,24>>
    %c24_7 = arith.constant 24 : index
    %c11_i32 = arith.constant 11 : i32
    %52 = fir.convert %0 : (!fir.ref<!fir.box<!fir.array<10xf64>>>) -> !fir.ref<!fir.box<none>>
    %53 = fir.convert %48 : (!fir.box<f64>) -> !fir.box<none>
    %54 = fir.convert %51 : (!fir.ref<!fir.char<1,24>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%52, %53, %54, %c11_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    fir.store %cst_1 to %5 : !fir.ref<f64>
    fir.store %c0_i32 to %17 : !fir.ref<i32>
    %55 = acc.copyin varPtr(%22 : !fir.ref<!fir.array<10x8xf64>>) -> !fir.ref<!fir.array<10x8xf64>> {dataClause = #acc<data_clause acc_copy>, name = "u"}
    %56 = acc.create varPtr(%25 : !fir.ref<!fir.array<10x8xf64>>) -> !fir.ref<!fir.array<10x8xf64>> {name = "unew"}
    acc.data dataOperands(%55, %56 : !fir.ref<!fir.array<10x8xf64>>, !fir.ref<!fir.array<10x8xf64>>) {
      cf.br ^bb1
    ^bb1:  // 2 preds: ^bb0, ^bb2
      %82 = fir.load %5 : !fir.ref<f64>
      %83 = arith.cmpf ogt, %82, %cst_0 fastmath<contract> : f64
      %84 = fir.load %17 : !fir.ref<i32>
      %85 = arith.cmpi slt, %84, %c12_i32 : i32
      %86 = arith.andi %83, %85 : i1
      cf.cond_br %86, ^bb2, ^bb3
    ^bb2:  // pred: ^bb1
      fir.store %cst_4 to %5 : !fir.ref<f64>
      %87 = acc.copyin varPtr(%5 : !fir.ref<f64>) -> !fir.ref<f64> {dataClause = #acc<data_clause acc_reduction>, implicit = true, name = "change"}
      acc.parallel combined(loop) dataOperands(%87 : !fir.ref<f64>) {
        %90 = fir.declare %87 {uniq_name = "_QFEchange"} : (!fir.ref<f64>) -> !fir.ref<f64>
        %91 = acc.reduction varPtr(%90 : !fir.ref<f64>) recipe(@reduction_max_ref_f64) -> !fir.ref<f64> {name = "change"}
        %92 = acc.private varPtr(%9 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "j"}
        %93 = acc.private varPtr(%7 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
        acc.loop combined(parallel) private(%92, %93 : !fir.ref<i32>, !fir.ref<i32>) reduction(%91 : !fir.ref<f64>) control(%arg0 : i32, %arg1 : i32) = (%c2_i32, %c2_i32 : i32, i32) to (%c7_i32, %c9_i32 : i32, i32)  step (%c1_i32, %c1_i32 : i32, i32) {
          %94 = fir.declare %91 {uniq_name = "_QFEchange"} : (!fir.ref<f64>) -> !fir.ref<f64>
          %95 = fir.declare %92 {uniq_name = "_QFEj"} : (!fir.ref<i32>) -> !fir.ref<i32>
          %96 = fir.declare %93 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
          fir.store %arg0 to %95 : !fir.ref<i32>
          fir.store %arg1 to %96 : !fir.ref<i32>
          %97 = fir.load %96 : !fir.ref<i32>
          %98 = arith.subi %97, %c1_i32 overflow<nsw> : i32
          %99 = fir.convert %98 : (i32) -> i64
          %100 = fir.load %95 : !fir.ref<i32>
          %101 = fir.convert %100 : (i32) -> i64
          %102 = fir.array_coor %22(%21) %99, %101 : (!fir.ref<!fir.array<10x8xf64>>, !fir.shape<2>, i64, i64) -> !fir.ref<f64>
          %103 = fir.load %102 : !fir.ref<f64>
          %104 = fir.load %96 : !fir.ref<i32>
          %105 = arith.addi %104, %c1_i32 overflow<nsw> : i32
          %106 = fir.convert %105 : (i32) -> i64
          %107 = fir.load %95 : !fir.ref<i32>
          %108 = fir.convert %107 : (i32) -> i64
          %109 = fir.array_coor %22(%21) %106, %108 : (!fir.ref<!fir.array<10x8xf64>>, !fir.shape<2>, i64, i64) -> !fir.ref<f64>
          %110 = fir.load %109 : !fir.ref<f64>
          %111 = arith.addf %103, %110 fastmath<contract> : f64
          %112 = fir.load %96 : !fir.ref<i32>
          %113 = fir.convert %112 : (i32) -> i64
          %114 = fir.load %95 : !fir.ref<i32>
          %115 = arith.subi %114, %c1_i32 overflow<nsw> : i32
          %116 = fir.convert %115 : (i32) -> i64
          %117 = fir.array_coor %22(%21) %113, %116 : (!fir.ref<!fir.array<10x8xf64>>, !fir.shape<2>, i64, i64) -> !fir.ref<f64>
          %118 = fir.load %117 : !fir.ref<f64>
          %119 = arith.addf %111, %118 fastmath<contract> : f64
          %120 = fir.load %96 : !fir.ref<i32>
          %121 = fir.convert %120 : (i32) -> i64
          %122 = fir.load %95 : !fir.ref<i32>
          %123 = arith.addi %122, %c1_i32 overflow<nsw> : i32
          %124 = fir.convert %123 : (i32) -> i64
          %125 = fir.array_coor %22(%21) %121, %124 : (!fir.ref<!fir.array<10x8xf64>>, !fir.shape<2>, i64, i64) -> !fir.ref<f64>
          %126 = fir.load %125 : !fir.ref<f64>
          %127 = arith.addf %119, %126 fastmath<contract> : f64
          %128 = fir.no_reassoc %127 : f64
          %129 = arith.mulf %128, %cst fastmath<contract> : f64
          %130 = fir.load %96 : !fir.ref<i32>
          %131 = fir.convert %130 : (i32) -> i64
          %132 = fir.load %95 : !fir.ref<i32>
          %133 = fir.convert %132 : (i32) -> i64
          %134 = fir.array_coor %25(%24) %131, %133 : (!fir.ref<!fir.array<10x8xf64>>, !fir.shape<2>, i64, i64) -> !fir.ref<f64>
          fir.store %129 to %134 : !fir.ref<f64>
          %135 = fir.load %90 : !fir.ref<f64>
          %136 = fir.load %96 : !fir.ref<i32>
          %137 = fir.convert %136 : (i32) -> i64
          %138 = fir.load %95 : !fir.ref<i32>
          %139 = fir.convert %138 : (i32) -> i64
          %140 = fir.array_coor %25(%24) %137, %139 : (!fir.ref<!fir.array<10x8xf64>>, !fir.shape<2>, i64, i64) -> !fir.ref<f64>
          %141 = fir.load %140 : !fir.ref<f64>
          %142 = fir.load %96 : !fir.ref<i32>
          %143 = fir.convert %142 : (i32) -> i64
          %144 = fir.load %95 : !fir.ref<i32>
          %145 = fir.convert %144 : (i32) -> i64
          %146 = fir.array_coor %22(%21) %143, %145 : (!fir.ref<!fir.array<10x8xf64>>, !fir.shape<2>, i64, i64) -> !fir.ref<f64>
          %147 = fir.load %146 : !fir.ref<f64>
          %148 = arith.subf %141, %147 fastmath<contract> : f64
          %149 = math.absf %148 fastmath<contract> : f64
          %150 = arith.cmpf ogt, %135, %149 fastmath<contract> : f64
          %151 = arith.select %150, %135, %149 : f64
          fir.store %151 to %90 : !fir.ref<f64>
          acc.yield
        } attributes {collapse = [2], collapseDeviceType = [#acc.device_type<none>], inclusiveUpperbound = array<i1: true, true>, independent = [#acc.device_type<none>]}
        acc.yield
      }
      acc.copyout accPtr(%87 : !fir.ref<f64>) to varPtr(%5 : !fir.ref<f64>) {dataClause = #acc<data_clause acc_reduction>, implicit = true, name = "change"}
      acc.parallel combined(loop) {
        %90 = acc.private varPtr(%9 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "j"}
        %91 = acc.private varPtr(%7 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
        acc.loop combined(parallel) private(%90, %91 : !fir.ref<i32>, !fir.ref<i32>) control(%arg0 : i32, %arg1 : i32) = (%c2_i32, %c2_i32 : i32, i32) to (%c7_i32, %c9_i32 : i32, i32)  step (%c1_i32, %c1_i32 : i32, i32) {
          %92 = fir.declare %90 {uniq_name = "_QFEj"} : (!fir.ref<i32>) -> !fir.ref<i32>
          %93 = fir.declare %91 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
          fir.store %arg0 to %92 : !fir.ref<i32>
          fir.store %arg1 to %93 : !fir.ref<i32>
          %94 = fir.load %93 : !fir.ref<i32>
          %95 = fir.convert %94 : (i32) -> i64
          %96 = fir.load %92 : !fir.ref<i32>
          %97 = fir.convert %96 : (i32) -> i64
          %98 = fir.array_coor %25(%24) %95, %97 : (!fir.ref<!fir.array<10x8xf64>>, !fir.shape<2>, i64, i64) -> !fir.ref<f64>
          %99 = fir.load %98 : !fir.ref<f64>
          %100 = fir.load %93 : !fir.ref<i32>
          %101 = fir.convert %100 : (i32) -> i64
          %102 = fir.load %92 : !fir.ref<i32>
          %103 = fir.convert %102 : (i32) -> i64
          %104 = fir.array_coor %22(%21) %101, %103 : (!fir.ref<!fir.array<10x8xf64>>, !fir.shape<2>, i64, i64) -> !fir.ref<f64>
          fir.store %99 to %104 : !fir.ref<f64>
          acc.yield
        } attributes {collapse = [2], collapseDeviceType = [#acc.device_type<none>], inclusiveUpperbound = array<i1: true, true>, independent = [#acc.device_type<none>]}
        acc.yield
      }
      %88 = fir.load %17 : !fir.ref<i32>
      %89 = arith.addi %88, %c1_i32 : i32
      fir.store %89 to %17 : !fir.ref<i32>
      cf.br ^bb1
    ^bb3:  // pred: ^bb1
      acc.terminator
    }
    acc.copyout accPtr(%55 : !fir.ref<!fir.array<10x8xf64>>) to varPtr(%22 : !fir.ref<!fir.array<10x8xf64>>) {dataClause = #acc<data_clause acc_copy>, name = "u"}
    acc.delete accPtr(%56 : !fir.ref<!fir.array<10x8xf64>>) {dataClause = #acc<data_clause acc_create>, name = "unew"}
    %57 = fir.address_of(@_QQclX2F6A61636F62695F646174615F726567696F6E2E66393000) : !fir.ref<!fir.char<1,24>>
    %58 = fir.convert %57 : (!fir.ref<!fir.char<1,24>>) -> !fir.ref<i8>
    %59 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %58, %c35_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %60 = fir.load %17 : !fir.ref<i32>
    %61 = fir.call @_FortranAioOutputInteger32(%59, %60) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %62 = fir.call @_FortranAioEndIoStatement(%59) fastmath<contract> : (!fir.ref<i8>) -> i32
    %63 = fir.address_of(@_QQclX2F6A61636F62695F646174615F726567696F6E2E66393000) : !fir.ref<!fir.char<1,24>>
    %64 = fir.convert %63 : (!fir.ref<!fir.char<1,24>>) -> !fir.ref<i8>
    %65 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %64, %c36_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %66 = fir.load %5 : !fir.ref<f64>
    %67 = fir.call @_FortranAioOutputReal64(%65, %66) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %68 = fir.call @_FortranAioEndIoStatement(%65) fastmath<contract> : (!fir.ref<i8>) -> i32
    %69 = fir.address_of(@_QQclX2F6A61636F62695F646174615F726567696F6E2E66393000) : !fir.ref<!fir.char<1,24>>
    %70 = fir.convert %69 : (!fir.ref<!fir.char<1,24>>) -> !fir.ref<i8>
    %71 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %70, %c37_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %72 = fir.array_coor %22(%21) %c2, %c2 : (!fir.ref<!fir.array<10x8xf64>>, !fir.shape<2>, index, index) -> !fir.ref<f64>
    %73 = fir.load %72 : !fir.ref<f64>
    %74 = fir.call @_FortranAioOutputReal64(%71, %73) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %75 = fir.array_coor %22(%21) %c5, %c4 : (!fir.ref<!fir.array<10x8xf64>>, !fir.shape<2>, index, index) -> !fir.ref<f64>
    %76 = fir.load %75 : !fir.ref<f64>
    %77 = fir.call @_FortranAioOutputReal64(%71, %76) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %78 = fir.array_coor %22(%21) %c9, %c7 : (!fir.ref<!fir.array<10x8xf64>>, !fir.shape<2>, index, index) -> !fir.ref<f64>
    %79 = fir.load %78 : !fir.ref<f64>
    %80 = fir.call @_FortranAioOutputReal64(%71, %79) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %81 = fir.call @_FortranAioEndIoStatement(%71) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QFECm constant : i32 {
    %c8_i32 = arith.constant 8 : i32
    fir.has_value %c8_i32 : i32
  }
  fir.global internal @_QFECmax_sweeps constant : i32 {
    %c12_i32 = arith.constant 12 : i32
    fir.has_value %c12_i32 : i32
  }
  fir.global internal @_QFECn constant : i32 {
    %c10_i32 = arith.constant 10 : i32
    fir.has_value %c10_i32 : i32
  }
  fir.global internal @_QFECtol constant : f64 {
    %cst = arith.constant 1.000000e-03 : f64
    fir.has_value %cst : f64
  }
  fir.global internal @_QFEu : !fir.array<10x8xf64> {
    %0 = fir.zero_bits !fir.array<10x8xf64>
    fir.has_value %0 : !fir.array<10x8xf64>
  }
  fir.global internal @_QFEunew : !fir.array<10x8xf64> {
    %0 = fir.zero_bits !fir.array<10x8xf64>
    fir.has_value %0 : !fir.array<10x8xf64>
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F6A61636F62695F646174615F726567696F6E2E66393000 constant : !fir.char<1,24> {
    %0 = fir.string_lit "/jacobi_data_region.f90\00"(24) : !fir.char<1,24>
    fir.has_value %0 : !fir.char<1,24>
  }
  func.func private @_FortranAioOutputInteger32(!fir.ref<i8>, i32) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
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
  func.func private @_FortranAAssign(!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
}
