module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.private.recipe @privatization_ref_i32 : !fir.ref<i32> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.private.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  }
  func.func @_QMstencilPderivative(%arg0: !fir.ref<i32> {fir.bindc_name = "n"}, %arg1: !fir.ref<!fir.array<?xf32>> {fir.bindc_name = "f"}, %arg2: !fir.ref<!fir.array<?xf32>> {fir.bindc_name = "df"}) {
    %cst = arith.constant 8.000000e+00 : f32
    %c-1 = arith.constant -1 : index
    %c2_i32 = arith.constant 2 : i32
    %c-1_i64 = arith.constant -1 : i64
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %c0_i64 = arith.constant 0 : i64
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.declare %arg0 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMstencilFderivativeEn"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %2 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QMstencilFderivativeEi"}
    %3 = fir.declare %2 {uniq_name = "_QMstencilFderivativeEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %4 = fir.convert %c0_i64 : (i64) -> index
    %5 = fir.load %1 : !fir.ref<i32>
    %6 = arith.addi %5, %c1_i32 : i32
    %7 = fir.convert %6 : (i32) -> i64
    %8 = fir.convert %7 : (i64) -> index
    %9 = arith.subi %8, %4 : index
    %10 = arith.addi %9, %c1 : index
    %11 = arith.cmpi sgt, %10, %c0 : index
    %12 = arith.select %11, %10, %c0 : index
    %13 = fir.shape_shift %4, %12 : (index, index) -> !fir.shapeshift<1>
    %14 = fir.declare %arg2(%13) dummy_scope %0 arg 3 {fortran_attrs = #fir.var_attrs<intent_inout>, uniq_name = "_QMstencilFderivativeEdf"} : (!fir.ref<!fir.array<?xf32>>, !fir.shapeshift<1>, !fir.dscope) -> !fir.ref<!fir.array<?xf32>>
    %15 = fir.embox %14(%13) : (!fir.ref<!fir.array<?xf32>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<?xf32>>
    %16 = fir.convert %c-1_i64 : (i64) -> index
    %17 = fir.load %1 : !fir.ref<i32>
    %18 = arith.addi %17, %c2_i32 : i32
    %19 = fir.convert %18 : (i32) -> i64
    %20 = fir.convert %19 : (i64) -> index
    %21 = arith.subi %20, %16 : index
    %22 = arith.addi %21, %c1 : index
    %23 = arith.cmpi sgt, %22, %c0 : index
    %24 = arith.select %23, %22, %c0 : index
    %25 = fir.shape_shift %16, %24 : (index, index) -> !fir.shapeshift<1>
    %26 = fir.declare %arg1(%25) dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMstencilFderivativeEf"} : (!fir.ref<!fir.array<?xf32>>, !fir.shapeshift<1>, !fir.dscope) -> !fir.ref<!fir.array<?xf32>>
    %27 = fir.embox %26(%25) : (!fir.ref<!fir.array<?xf32>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<?xf32>>
    %28:3 = fir.box_dims %27, %c0 : (!fir.box<!fir.array<?xf32>>, index) -> (index, index, index)
    %29 = arith.subi %c-1, %16 : index
    %30 = fir.load %1 : !fir.ref<i32>
    %31 = arith.addi %30, %c2_i32 : i32
    %32 = fir.convert %31 : (i32) -> i64
    %33 = fir.convert %32 : (i64) -> index
    %34 = arith.subi %33, %16 : index
    %35 = acc.bounds lowerbound(%29 : index) upperbound(%34 : index) extent(%24 : index) stride(%28#2 : index) startIdx(%16 : index) {strideInBytes = true}
    %36 = acc.copyin var(%27 : !fir.box<!fir.array<?xf32>>) bounds(%35) -> !fir.box<!fir.array<?xf32>> {name = "f(-1:n+2_4)"}
    %37:3 = fir.box_dims %15, %c0 : (!fir.box<!fir.array<?xf32>>, index) -> (index, index, index)
    %38 = arith.subi %c1, %4 : index
    %39 = fir.load %1 : !fir.ref<i32>
    %40 = fir.convert %39 : (i32) -> i64
    %41 = fir.convert %40 : (i64) -> index
    %42 = arith.subi %41, %4 : index
    %43 = acc.bounds lowerbound(%38 : index) upperbound(%42 : index) extent(%12 : index) stride(%37#2 : index) startIdx(%4 : index) {strideInBytes = true}
    %44 = acc.create var(%15 : !fir.box<!fir.array<?xf32>>) bounds(%43) -> !fir.box<!fir.array<?xf32>> {dataClause = #acc<data_clause acc_copyout>, name = "df(1:n)"}
    acc.parallel combined(loop) dataOperands(%36, %44 : !fir.box<!fir.array<?xf32>>, !fir.box<!fir.array<?xf32>>) {
      %45 = fir.box_addr %36 : (!fir.box<!fir.array<?xf32>>) -> !fir.ref<!fir.array<?xf32>>
      %46 = fir.dummy_scope : !fir.dscope
      %47 = fir.declare %45(%25) dummy_scope %46 arg 2 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMstencilFderivativeEf"} : (!fir.ref<!fir.array<?xf32>>, !fir.shapeshift<1>, !fir.dscope) -> !fir.ref<!fir.array<?xf32>>
      %48 = fir.embox %47(%25) : (!fir.ref<!fir.array<?xf32>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<?xf32>>
      %49 = fir.box_addr %44 : (!fir.box<!fir.array<?xf32>>) -> !fir.ref<!fir.array<?xf32>>
      %50 = fir.declare %49(%13) dummy_scope %46 arg 3 {fortran_attrs = #fir.var_attrs<intent_inout>, uniq_name = "_QMstencilFderivativeEdf"} : (!fir.ref<!fir.array<?xf32>>, !fir.shapeshift<1>, !fir.dscope) -> !fir.ref<!fir.array<?xf32>>
      %51 = fir.embox %50(%13) : (!fir.ref<!fir.array<?xf32>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<?xf32>>
      %52 = fir.load %1 : !fir.ref<i32>
      %53 = acc.private varPtr(%3 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
      acc.loop combined(parallel) private(%53 : !fir.ref<i32>) control(%arg3 : i32) = (%c1_i32 : i32) to (%52 : i32)  step (%c1_i32 : i32) {
        %54 = fir.declare %53 {uniq_name = "_QMstencilFderivativeEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg3 to %54 : !fir.ref<i32>
        %55 = fir.load %54 : !fir.ref<i32>
        %56 = arith.subi %55, %c2_i32 overflow<nsw> : i32
        %57 = fir.convert %56 : (i32) -> i64
        %58 = fir.array_coor %47(%25) %57 : (!fir.ref<!fir.array<?xf32>>, !fir.shapeshift<1>, i64) -> !fir.ref<f32>
        %59 = fir.load %58 : !fir.ref<f32>
        %60 = fir.load %54 : !fir.ref<i32>
        %61 = arith.subi %60, %c1_i32 overflow<nsw> : i32
        %62 = fir.convert %61 : (i32) -> i64
        %63 = fir.array_coor %47(%25) %62 : (!fir.ref<!fir.array<?xf32>>, !fir.shapeshift<1>, i64) -> !fir.ref<f32>
        %64 = fir.load %63 : !fir.ref<f32>
        %65 = arith.mulf %64, %cst fastmath<contract> : f32
        %66 = arith.subf %59, %65 fastmath<contract> : f32
        %67 = fir.load %54 : !fir.ref<i32>
        %68 = arith.addi %67, %c1_i32 overflow<nsw> : i32
        %69 = fir.convert %68 : (i32) -> i64
        %70 = fir.array_coor %47(%25) %69 : (!fir.ref<!fir.array<?xf32>>, !fir.shapeshift<1>, i64) -> !fir.ref<f32>
        %71 = fir.load %70 : !fir.ref<f32>
        %72 = arith.mulf %71, %cst fastmath<contract> : f32
        %73 = arith.addf %66, %72 fastmath<contract> : f32
        %74 = fir.load %54 : !fir.ref<i32>
        %75 = arith.addi %74, %c2_i32 overflow<nsw> : i32
        %76 = fir.convert %75 : (i32) -> i64
        %77 = fir.array_coor %47(%25) %76 : (!fir.ref<!fir.array<?xf32>>, !fir.shapeshift<1>, i64) -> !fir.ref<f32>
        %78 = fir.load %77 : !fir.ref<f32>
        %79 = arith.subf %73, %78 fastmath<contract> : f32
        %80 = fir.load %54 : !fir.ref<i32>
        %81 = fir.convert %80 : (i32) -> i64
        %82 = fir.array_coor %50(%13) %81 : (!fir.ref<!fir.array<?xf32>>, !fir.shapeshift<1>, i64) -> !fir.ref<f32>
        fir.store %79 to %82 : !fir.ref<f32>
        acc.yield
      } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    acc.delete accVar(%36 : !fir.box<!fir.array<?xf32>>) bounds(%35) {dataClause = #acc<data_clause acc_copyin>, name = "f(-1:n+2_4)"}
    acc.copyout accVar(%44 : !fir.box<!fir.array<?xf32>>) bounds(%43) to var(%15 : !fir.box<!fir.array<?xf32>>) {name = "df(1:n)"}
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "HALO_SECTIONS_LOWER_BOUNDS"} {
    %0 = fir.alloca !fir.box<!fir.array<18x5xf32>>
    %1 = fir.alloca !fir.box<!fir.array<18xf32>>
    %2 = fir.alloca !fir.box<!fir.array<2xf32>>
    %3 = fir.alloca !fir.box<!fir.array<2xf32>>
    %4 = fir.alloca i32 {adapt.valuebyref}
    %c43_i32 = arith.constant 43 : i32
    %c3 = arith.constant 3 : index
    %c42_i32 = arith.constant 42 : i32
    %c41_i32 = arith.constant 41 : i32
    %c6_i32 = arith.constant 6 : i32
    %c2_i32 = arith.constant 2 : i32
    %c-1_i32 = arith.constant -1 : i32
    %cst = arith.constant 1.000000e+00 : f32
    %cst_0 = arith.constant -9.900000e+01 : f32
    %c17 = arith.constant 17 : index
    %c2 = arith.constant 2 : index
    %c16 = arith.constant 16 : index
    %c15 = arith.constant 15 : index
    %c13_i32 = arith.constant 13 : i32
    %c1 = arith.constant 1 : index
    %c16_i32 = arith.constant 16 : i32
    %c1_i32 = arith.constant 1 : i32
    %c5 = arith.constant 5 : index
    %c-2 = arith.constant -2 : index
    %c20 = arith.constant 20 : index
    %c-1 = arith.constant -1 : index
    %c18 = arith.constant 18 : index
    %c0 = arith.constant 0 : index
    %5 = fir.dummy_scope : !fir.dscope
    %6 = fir.address_of(@_QFEdf) : !fir.ref<!fir.array<18xf32>>
    %7 = fir.shape_shift %c0, %c18 : (index, index) -> !fir.shapeshift<1>
    %8 = fir.declare %6(%7) {uniq_name = "_QFEdf"} : (!fir.ref<!fir.array<18xf32>>, !fir.shapeshift<1>) -> !fir.ref<!fir.array<18xf32>>
    %9 = fir.embox %8(%7) : (!fir.ref<!fir.array<18xf32>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<18xf32>>
    %10 = fir.address_of(@_QFEf) : !fir.ref<!fir.array<20xf32>>
    %11 = fir.shape_shift %c-1, %c20 : (index, index) -> !fir.shapeshift<1>
    %12 = fir.declare %10(%11) {uniq_name = "_QFEf"} : (!fir.ref<!fir.array<20xf32>>, !fir.shapeshift<1>) -> !fir.ref<!fir.array<20xf32>>
    %13 = fir.embox %12(%11) : (!fir.ref<!fir.array<20xf32>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<20xf32>>
    %14 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %15 = fir.declare %14 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %16 = fir.alloca i32 {bindc_name = "k", uniq_name = "_QFEk"}
    %17 = fir.declare %16 {uniq_name = "_QFEk"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %18 = fir.address_of(@_QFECn) : !fir.ref<i32>
    %19 = fir.declare %18 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECn"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %20 = fir.address_of(@_QFECnlev) : !fir.ref<i32>
    %21 = fir.declare %20 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECnlev"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %22 = fir.address_of(@_QFEtable) : !fir.ref<!fir.array<18x5xf32>>
    %23 = fir.shape_shift %c0, %c18, %c-2, %c5 : (index, index, index, index) -> !fir.shapeshift<2>
    %24 = fir.declare %22(%23) {uniq_name = "_QFEtable"} : (!fir.ref<!fir.array<18x5xf32>>, !fir.shapeshift<2>) -> !fir.ref<!fir.array<18x5xf32>>
    %25 = fir.embox %24(%23) : (!fir.ref<!fir.array<18x5xf32>>, !fir.shapeshift<2>) -> !fir.box<!fir.array<18x5xf32>>
    %26 = fir.convert %c1_i32 : (i32) -> index
    %27 = fir.convert %c16_i32 : (i32) -> index
    %28 = fir.convert %26 : (index) -> i32
    %29 = fir.do_loop %arg0 = %26 to %27 step %c1 iter_args(%arg1 = %28) -> (i32) {
      fir.store %arg1 to %15 : !fir.ref<i32>
      %130 = fir.load %15 : !fir.ref<i32>
      %131 = fir.load %15 : !fir.ref<i32>
      %132 = arith.muli %130, %131 : i32
      %133 = arith.remsi %132, %c13_i32 : i32
      %134 = fir.convert %133 : (i32) -> f32
      %135 = fir.load %15 : !fir.ref<i32>
      %136 = fir.convert %135 : (i32) -> i64
      %137 = fir.array_coor %12(%11) %136 : (!fir.ref<!fir.array<20xf32>>, !fir.shapeshift<1>, i64) -> !fir.ref<f32>
      fir.store %134 to %137 : !fir.ref<f32>
      %138 = fir.convert %c1 : (index) -> i32
      %139 = fir.load %15 : !fir.ref<i32>
      %140 = arith.addi %139, %138 overflow<nsw> : i32
      fir.result %140 : i32
    }
    fir.store %29 to %15 : !fir.ref<i32>
    %30 = fir.shape %c2 : (index) -> !fir.shape<1>
    %31 = fir.array_coor %12(%11) %c15 : (!fir.ref<!fir.array<20xf32>>, !fir.shapeshift<1>, index) -> !fir.ref<f32>
    %32 = fir.convert %31 : (!fir.ref<f32>) -> !fir.ref<!fir.array<2xf32>>
    %33 = fir.shape %c2 : (index) -> !fir.shape<1>
    %34 = fir.array_coor %12(%11) %c-1 : (!fir.ref<!fir.array<20xf32>>, !fir.shapeshift<1>, index) -> !fir.ref<f32>
    %35 = fir.convert %34 : (!fir.ref<f32>) -> !fir.ref<!fir.array<2xf32>>
    %36 = fir.shape %c2 : (index) -> !fir.shape<1>
    %37 = fir.embox %32(%36) : (!fir.ref<!fir.array<2xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xf32>>
    %38 = fir.shape %c2 : (index) -> !fir.shape<1>
    %39 = fir.embox %35(%38) : (!fir.ref<!fir.array<2xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xf32>>
    fir.store %39 to %3 : !fir.ref<!fir.box<!fir.array<2xf32>>>
    %40 = fir.address_of(@_QQclX2F68616C6F5F73656374696F6E735F6C6F7765725F626F756E64732E66393000) : !fir.ref<!fir.char<1,32>>
    %c32 = arith.constant 32 : index
    %c27_i32 = arith.constant 27 : i32
    %41 = fir.convert %3 : (!fir.ref<!fir.box<!fir.array<2xf32>>>) -> !fir.ref<!fir.box<none>>
    %42 = fir.convert %37 : (!fir.box<!fir.array<2xf32>>) -> !fir.box<none>
    %43 = fir.convert %40 : (!fir.ref<!fir.char<1,32>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%41, %42, %43, %c27_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %44 = fir.shape %c2 : (index) -> !fir.shape<1>
    %45 = fir.array_coor %12(%11) %c1 : (!fir.ref<!fir.array<20xf32>>, !fir.shapeshift<1>, index) -> !fir.ref<f32>
    %46 = fir.convert %45 : (!fir.ref<f32>) -> !fir.ref<!fir.array<2xf32>>
    %47 = fir.shape %c2 : (index) -> !fir.shape<1>
    %48 = fir.array_coor %12(%11) %c17 : (!fir.ref<!fir.array<20xf32>>, !fir.shapeshift<1>, index) -> !fir.ref<f32>
    %49 = fir.convert %48 : (!fir.ref<f32>) -> !fir.ref<!fir.array<2xf32>>
    %50 = fir.shape %c2 : (index) -> !fir.shape<1>
    %51 = fir.embox %46(%50) : (!fir.ref<!fir.array<2xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xf32>>
    %52 = fir.shape %c2 : (index) -> !fir.shape<1>
    %53 = fir.embox %49(%52) : (!fir.ref<!fir.array<2xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xf32>>
    fir.store %53 to %2 : !fir.ref<!fir.box<!fir.array<2xf32>>>
    %54 = fir.address_of(@_QQclX2F68616C6F5F73656374696F6E735F6C6F7765725F626F756E64732E66393000) : !fir.ref<!fir.char<1,32>>
    %c32_1 = arith.constant 32 : index
    %c28_i32 = arith.constant 28 : i32
    %55 = fir.convert %2 : (!fir.ref<!fir.box<!fir.array<2xf32>>>) -> !fir.ref<!fir.box<none>>
    %56 = fir.convert %51 : (!fir.box<!fir.array<2xf32>>) -> !fir.box<none>
    %57 = fir.convert %54 : (!fir.ref<!fir.char<1,32>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%55, %56, %57, %c28_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %58 = fir.alloca f32
    fir.store %cst_0 to %58 : !fir.ref<f32>
    %59 = fir.embox %58 : (!fir.ref<f32>) -> !fir.box<f32>
    %60 = fir.shape_shift %c0, %c18 : (index, index) -> !fir.shapeshift<1>
    %61 = fir.embox %8(%60) : (!fir.ref<!fir.array<18xf32>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<18xf32>>
    fir.store %61 to %1 : !fir.ref<!fir.box<!fir.array<18xf32>>>
    %62 = fir.address_of(@_QQclX2F68616C6F5F73656374696F6E735F6C6F7765725F626F756E64732E66393000) : !fir.ref<!fir.char<1,32>>
    %c32_2 = arith.constant 32 : index
    %c29_i32 = arith.constant 29 : i32
    %63 = fir.convert %1 : (!fir.ref<!fir.box<!fir.array<18xf32>>>) -> !fir.ref<!fir.box<none>>
    %64 = fir.convert %59 : (!fir.box<f32>) -> !fir.box<none>
    %65 = fir.convert %62 : (!fir.ref<!fir.char<1,32>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%63, %64, %65, %c29_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %66 = fir.alloca f32
    fir.store %cst to %66 : !fir.ref<f32>
    %67 = fir.embox %66 : (!fir.ref<f32>) -> !fir.box<f32>
    %68 = fir.shape_shift %c0, %c18, %c-2, %c5 : (index, index, index, index) -> !fir.shapeshift<2>
    %69 = fir.embox %24(%68) : (!fir.ref<!fir.array<18x5xf32>>, !fir.shapeshift<2>) -> !fir.box<!fir.array<18x5xf32>>
    fir.store %69 to %0 : !fir.ref<!fir.box<!fir.array<18x5xf32>>>
    %70 = fir.address_of(@_QQclX2F68616C6F5F73656374696F6E735F6C6F7765725F626F756E64732E66393000) : !fir.ref<!fir.char<1,32>>
    %c32_3 = arith.constant 32 : index
    %c30_i32 = arith.constant 30 : i32
    %71 = fir.convert %0 : (!fir.ref<!fir.box<!fir.array<18x5xf32>>>) -> !fir.ref<!fir.box<none>>
    %72 = fir.convert %67 : (!fir.box<f32>) -> !fir.box<none>
    %73 = fir.convert %70 : (!fir.ref<!fir.char<1,32>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%71, %72, %73, %c30_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    fir.store %c16_i32 to %4 : !fir.ref<i32>
    %false = arith.constant false
    %74 = fir.convert %12 : (!fir.ref<!fir.array<20xf32>>) -> !fir.ref<!fir.array<?xf32>>
    %75 = fir.convert %8 : (!fir.ref<!fir.array<18xf32>>) -> !fir.ref<!fir.array<?xf32>>
    fir.call @_QMstencilPderivative(%4, %74, %75) fastmath<contract> : (!fir.ref<i32>, !fir.ref<!fir.array<?xf32>>, !fir.ref<!fir.array<?xf32>>) -> ()
    %76:3 = fir.box_dims %9, %c0 : (!fir.box<!fir.array<18xf32>>, index) -> (index, index, index)
    %77 = acc.bounds lowerbound(%c1 : index) upperbound(%c16 : index) extent(%c18 : index) stride(%76#2 : index) startIdx(%c0 : index) {strideInBytes = true}
    %78 = acc.copyin var(%9 : !fir.box<!fir.array<18xf32>>) bounds(%77) -> !fir.box<!fir.array<18xf32>> {name = "df(1:16)"}
    %79:3 = fir.box_dims %25, %c0 : (!fir.box<!fir.array<18x5xf32>>, index) -> (index, index, index)
    %80 = acc.bounds lowerbound(%c0 : index) upperbound(%c17 : index) extent(%c18 : index) stride(%79#2 : index) startIdx(%c0 : index) {strideInBytes = true}
    %81:3 = fir.box_dims %25, %c1 : (!fir.box<!fir.array<18x5xf32>>, index) -> (index, index, index)
    %82 = acc.bounds lowerbound(%c1 : index) upperbound(%c3 : index) extent(%c5 : index) stride(%81#2 : index) startIdx(%c-2 : index) {strideInBytes = true}
    %83 = acc.copyin var(%25 : !fir.box<!fir.array<18x5xf32>>) bounds(%80, %82) -> !fir.box<!fir.array<18x5xf32>> {dataClause = #acc<data_clause acc_copy>, name = "table(:,-1:1)"}
    acc.parallel combined(loop) dataOperands(%78, %83 : !fir.box<!fir.array<18xf32>>, !fir.box<!fir.array<18x5xf32>>) {
      %130 = fir.box_addr %78 : (!fir.box<!fir.array<18xf32>>) -> !fir.ref<!fir.array<18xf32>>
      %131 = fir.declare %130(%7) {uniq_name = "_QFEdf"} : (!fir.ref<!fir.array<18xf32>>, !fir.shapeshift<1>) -> !fir.ref<!fir.array<18xf32>>
      %132 = fir.embox %131(%7) : (!fir.ref<!fir.array<18xf32>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<18xf32>>
      %133 = fir.box_addr %83 : (!fir.box<!fir.array<18x5xf32>>) -> !fir.ref<!fir.array<18x5xf32>>
      %134 = fir.declare %133(%23) {uniq_name = "_QFEtable"} : (!fir.ref<!fir.array<18x5xf32>>, !fir.shapeshift<2>) -> !fir.ref<!fir.array<18x5xf32>>
      %135 = fir.embox %134(%23) : (!fir.ref<!fir.array<18x5xf32>>, !fir.shapeshift<2>) -> !fir.box<!fir.array<18x5xf32>>
      %136 = acc.private varPtr(%17 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "k"}
      %137 = acc.private varPtr(%15 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
      acc.loop combined(parallel) private(%136, %137 : !fir.ref<i32>, !fir.ref<i32>) control(%arg0 : i32, %arg1 : i32) = (%c-1_i32, %c1_i32 : i32, i32) to (%c1_i32, %c16_i32 : i32, i32)  step (%c1_i32, %c1_i32 : i32, i32) {
        %138 = fir.declare %136 {uniq_name = "_QFEk"} : (!fir.ref<i32>) -> !fir.ref<i32>
        %139 = fir.declare %137 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg0 to %138 : !fir.ref<i32>
        fir.store %arg1 to %139 : !fir.ref<i32>
        %140 = fir.load %139 : !fir.ref<i32>
        %141 = fir.convert %140 : (i32) -> i64
        %142 = fir.load %138 : !fir.ref<i32>
        %143 = fir.convert %142 : (i32) -> i64
        %144 = fir.array_coor %134(%23) %141, %143 : (!fir.ref<!fir.array<18x5xf32>>, !fir.shapeshift<2>, i64, i64) -> !fir.ref<f32>
        %145 = fir.load %144 : !fir.ref<f32>
        %146 = fir.load %138 : !fir.ref<i32>
        %147 = arith.addi %146, %c2_i32 : i32
        %148 = fir.convert %147 : (i32) -> f32
        %149 = fir.load %139 : !fir.ref<i32>
        %150 = fir.convert %149 : (i32) -> i64
        %151 = fir.array_coor %131(%7) %150 : (!fir.ref<!fir.array<18xf32>>, !fir.shapeshift<1>, i64) -> !fir.ref<f32>
        %152 = fir.load %151 : !fir.ref<f32>
        %153 = math.absf %152 fastmath<contract> : f32
        %154 = arith.mulf %148, %153 fastmath<contract> : f32
        %155 = arith.addf %145, %154 fastmath<contract> : f32
        %156 = fir.load %139 : !fir.ref<i32>
        %157 = fir.convert %156 : (i32) -> i64
        %158 = fir.load %138 : !fir.ref<i32>
        %159 = fir.convert %158 : (i32) -> i64
        %160 = fir.array_coor %134(%23) %157, %159 : (!fir.ref<!fir.array<18x5xf32>>, !fir.shapeshift<2>, i64, i64) -> !fir.ref<f32>
        fir.store %155 to %160 : !fir.ref<f32>
        acc.yield
      } attributes {collapse = [2], collapseDeviceType = [#acc.device_type<none>], inclusiveUpperbound = array<i1: true, true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    acc.copyout accVar(%83 : !fir.box<!fir.array<18x5xf32>>) bounds(%80, %82) to var(%25 : !fir.box<!fir.array<18x5xf32>>) {dataClause = #acc<data_clause acc_copy>, name = "table(:,-1:1)"}
    acc.delete accVar(%78 : !fir.box<!fir.array<18xf32>>) bounds(%77) {dataClause = #acc<data_clause acc_copyin>, name = "df(1:16)"}
    %84 = fir.address_of(@_QQclX2F68616C6F5F73656374696F6E735F6C6F7765725F626F756E64732E66393000) : !fir.ref<!fir.char<1,32>>
    %85 = fir.convert %84 : (!fir.ref<!fir.char<1,32>>) -> !fir.ref<i8>
    %86 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %85, %c41_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %87 = fir.array_coor %8(%7) %c0 : (!fir.ref<!fir.array<18xf32>>, !fir.shapeshift<1>, index) -> !fir.ref<f32>
    %88 = fir.load %87 : !fir.ref<f32>
    %89 = fir.call @_FortranAioOutputReal32(%86, %88) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %90 = fir.array_coor %8(%7) %c1 : (!fir.ref<!fir.array<18xf32>>, !fir.shapeshift<1>, index) -> !fir.ref<f32>
    %91 = fir.load %90 : !fir.ref<f32>
    %92 = fir.call @_FortranAioOutputReal32(%86, %91) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %93 = fir.array_coor %8(%7) %c16 : (!fir.ref<!fir.array<18xf32>>, !fir.shapeshift<1>, index) -> !fir.ref<f32>
    %94 = fir.load %93 : !fir.ref<f32>
    %95 = fir.call @_FortranAioOutputReal32(%86, %94) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %96 = fir.array_coor %8(%7) %c17 : (!fir.ref<!fir.array<18xf32>>, !fir.shapeshift<1>, index) -> !fir.ref<f32>
    %97 = fir.load %96 : !fir.ref<f32>
    %98 = fir.call @_FortranAioOutputReal32(%86, %97) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %99 = fir.call @_FortranAioEndIoStatement(%86) fastmath<contract> : (!fir.ref<i8>) -> i32
    %100 = fir.address_of(@_QQclX2F68616C6F5F73656374696F6E735F6C6F7765725F626F756E64732E66393000) : !fir.ref<!fir.char<1,32>>
    %101 = fir.convert %100 : (!fir.ref<!fir.char<1,32>>) -> !fir.ref<i8>
    %102 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %101, %c42_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %103 = fir.array_coor %24(%23) %c3, %c-2 : (!fir.ref<!fir.array<18x5xf32>>, !fir.shapeshift<2>, index, index) -> !fir.ref<f32>
    %104 = fir.load %103 : !fir.ref<f32>
    %105 = fir.call @_FortranAioOutputReal32(%102, %104) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %106 = fir.array_coor %24(%23) %c3, %c-1 : (!fir.ref<!fir.array<18x5xf32>>, !fir.shapeshift<2>, index, index) -> !fir.ref<f32>
    %107 = fir.load %106 : !fir.ref<f32>
    %108 = fir.call @_FortranAioOutputReal32(%102, %107) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %109 = fir.array_coor %24(%23) %c3, %c1 : (!fir.ref<!fir.array<18x5xf32>>, !fir.shapeshift<2>, index, index) -> !fir.ref<f32>
    %110 = fir.load %109 : !fir.ref<f32>
    %111 = fir.call @_FortranAioOutputReal32(%102, %110) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %112 = fir.array_coor %24(%23) %c3, %c2 : (!fir.ref<!fir.array<18x5xf32>>, !fir.shapeshift<2>, index, index) -> !fir.ref<f32>
    %113 = fir.load %112 : !fir.ref<f32>
    %114 = fir.call @_FortranAioOutputReal32(%102, %113) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %115 = fir.call @_FortranAioEndIoStatement(%102) fastmath<contract> : (!fir.ref<i8>) -> i32
    %116 = fir.address_of(@_QQclX2F68616C6F5F73656374696F6E735F6C6F7765725F626F756E64732E66393000) : !fir.ref<!fir.char<1,32>>
    %117 = fir.convert %116 : (!fir.ref<!fir.char<1,32>>) -> !fir.ref<i8>
    %118 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %117, %c43_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %119 = fir.shape_shift %c0, %c18, %c-2, %c5 : (index, index, index, index) -> !fir.shapeshift<2>
    %120 = fir.embox %24(%119) : (!fir.ref<!fir.array<18x5xf32>>, !fir.shapeshift<2>) -> !fir.box<!fir.array<18x5xf32>>
    %121 = fir.absent !fir.box<i1>
    %122 = fir.address_of(@_QQclX2F68616C6F5F73656374696F6E735F6C6F7765725F626F756E64732E66393000) : !fir.ref<!fir.char<1,32>>
    %123 = fir.convert %120 : (!fir.box<!fir.array<18x5xf32>>) -> !fir.box<none>
    %124 = fir.convert %122 : (!fir.ref<!fir.char<1,32>>) -> !fir.ref<i8>
    %125 = fir.convert %c0 : (index) -> i32
    %126 = fir.convert %121 : (!fir.box<i1>) -> !fir.box<none>
    %127 = fir.call @_FortranASumReal4(%123, %124, %c43_i32, %125, %126) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> f32
    %128 = fir.call @_FortranAioOutputReal32(%118, %127) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %129 = fir.call @_FortranAioEndIoStatement(%118) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QFEdf : !fir.array<18xf32> {
    %0 = fir.zero_bits !fir.array<18xf32>
    fir.has_value %0 : !fir.array<18xf32>
  }
  fir.global internal @_QFEf : !fir.array<20xf32> {
    %0 = fir.zero_bits !fir.array<20xf32>
    fir.has_value %0 : !fir.array<20xf32>
  }
  fir.global internal @_QFECn constant : i32 {
    %c16_i32 = arith.constant 16 : i32
    fir.has_value %c16_i32 : i32
  }
  fir.global internal @_QFECnlev constant : i32 {
    %c5_i32 = arith.constant 5 : i32
    fir.has_value %c5_i32 : i32
  }
  fir.global internal @_QFEtable : !fir.array<18x5xf32> {
    %0 = fir.zero_bits !fir.array<18x5xf32>
    fir.has_value %0 : !fir.array<18x5xf32>
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F68616C6F5F73656374696F6E735F6C6F7765725F626F756E64732E66393000 constant : !fir.char<1,32> {
    %0 = fir.string_lit "/halo_sections_lower_bounds.f90\00"(32) : !fir.char<1,32>
    fir.has_value %0 : !fir.char<1,32>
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
  func.func private @_FortranAAssign(!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
}
