module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.private.recipe @privatization_ref_i32 : !fir.ref<i32> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.private.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  }
  fir.global @_QMoffsetsECthreshold constant : i32 {
    %c16_i32 = arith.constant 16 : i32
    fir.has_value %c16_i32 : i32
  }
  func.func @_QMoffsetsPbuild_offsets(%arg0: !fir.ref<i32> {fir.bindc_name = "n"}, %arg1: !fir.ref<!fir.array<?xi32>> {fir.bindc_name = "counts"}, %arg2: !fir.ref<!fir.array<?xi32>> {fir.bindc_name = "start"}, %arg3: !fir.ref<i32> {fir.bindc_name = "total"}) {
    %c0_i32 = arith.constant 0 : i32
    %c3_i32 = arith.constant 3 : i32
    %c4_i32 = arith.constant 4 : i32
    %c1_i32 = arith.constant 1 : i32
    %c16_i32 = arith.constant 16 : i32
    %c0 = arith.constant 0 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMoffsetsECthreshold) : !fir.ref<i32>
    %2 = fir.declare %1 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMoffsetsECthreshold"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %3 = fir.declare %arg0 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMoffsetsFbuild_offsetsEn"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %4 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QMoffsetsFbuild_offsetsEi"}
    %5 = fir.declare %4 {uniq_name = "_QMoffsetsFbuild_offsetsEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %6 = fir.alloca !fir.logical<4> {bindc_name = "on_device", uniq_name = "_QMoffsetsFbuild_offsetsEon_device"}
    %7 = fir.declare %6 {uniq_name = "_QMoffsetsFbuild_offsetsEon_device"} : (!fir.ref<!fir.logical<4>>) -> !fir.ref<!fir.logical<4>>
    %8 = fir.declare %arg3 dummy_scope %0 arg 4 {fortran_attrs = #fir.var_attrs<intent_out>, uniq_name = "_QMoffsetsFbuild_offsetsEtotal"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %9 = fir.load %3 : !fir.ref<i32>
    %10 = fir.convert %9 : (i32) -> i64
    %11 = fir.convert %10 : (i64) -> index
    %12 = arith.cmpi sgt, %11, %c0 : index
    %13 = arith.select %12, %11, %c0 : index
    %14 = fir.shape %13 : (index) -> !fir.shape<1>
    %15 = fir.declare %arg1(%14) dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<intent_inout>, uniq_name = "_QMoffsetsFbuild_offsetsEcounts"} : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<?xi32>>
    %16 = fir.embox %15(%14) : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<?xi32>>
    %17 = fir.load %3 : !fir.ref<i32>
    %18 = fir.convert %17 : (i32) -> i64
    %19 = fir.convert %18 : (i64) -> index
    %20 = arith.cmpi sgt, %19, %c0 : index
    %21 = arith.select %20, %19, %c0 : index
    %22 = fir.shape %21 : (index) -> !fir.shape<1>
    %23 = fir.declare %arg2(%22) dummy_scope %0 arg 3 {fortran_attrs = #fir.var_attrs<intent_out>, uniq_name = "_QMoffsetsFbuild_offsetsEstart"} : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<?xi32>>
    %24 = fir.embox %23(%22) : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<?xi32>>
    %25 = fir.load %3 : !fir.ref<i32>
    %26 = arith.cmpi sge, %25, %c16_i32 : i32
    %27 = fir.convert %26 : (i1) -> !fir.logical<4>
    fir.store %27 to %7 : !fir.ref<!fir.logical<4>>
    %28 = acc.copyin var(%16 : !fir.box<!fir.array<?xi32>>) -> !fir.box<!fir.array<?xi32>> {dataClause = #acc<data_clause acc_copy>, name = "counts"}
    %29 = acc.create var(%24 : !fir.box<!fir.array<?xi32>>) -> !fir.box<!fir.array<?xi32>> {dataClause = #acc<data_clause acc_copyout>, name = "start"}
    %30 = acc.create varPtr(%8 : !fir.ref<i32>) -> !fir.ref<i32> {dataClause = #acc<data_clause acc_copyout>, name = "total"}
    %31 = fir.load %7 : !fir.ref<!fir.logical<4>>
    %32 = fir.convert %31 : (!fir.logical<4>) -> i1
    acc.data if(%32) dataOperands(%28, %29, %30 : !fir.box<!fir.array<?xi32>>, !fir.box<!fir.array<?xi32>>, !fir.ref<i32>) {
      %33 = fir.load %7 : !fir.ref<!fir.logical<4>>
      %34 = fir.convert %33 : (!fir.logical<4>) -> i1
      acc.parallel combined(loop) if(%34) {
        %40 = fir.load %3 : !fir.ref<i32>
        %41 = acc.private varPtr(%5 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
        acc.loop combined(parallel) private(%41 : !fir.ref<i32>) control(%arg4 : i32) = (%c1_i32 : i32) to (%40 : i32)  step (%c1_i32 : i32) {
          %42 = fir.declare %41 {uniq_name = "_QMoffsetsFbuild_offsetsEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
          fir.store %arg4 to %42 : !fir.ref<i32>
          %43 = fir.load %42 : !fir.ref<i32>
          %44 = fir.convert %43 : (i32) -> i64
          %45 = fir.array_coor %15(%14) %44 : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
          %46 = fir.load %45 : !fir.ref<i32>
          %47 = arith.addi %46, %c3_i32 : i32
          %48 = fir.no_reassoc %47 : i32
          %49 = arith.divsi %48, %c4_i32 : i32
          %50 = fir.no_reassoc %49 : i32
          %51 = arith.muli %50, %c4_i32 : i32
          %52 = fir.load %42 : !fir.ref<i32>
          %53 = fir.convert %52 : (i32) -> i64
          %54 = fir.array_coor %15(%14) %53 : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
          fir.store %51 to %54 : !fir.ref<i32>
          acc.yield
        } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
        acc.yield
      }
      %35 = acc.present var(%16 : !fir.box<!fir.array<?xi32>>) -> !fir.box<!fir.array<?xi32>> {name = "counts"}
      %36 = acc.present var(%24 : !fir.box<!fir.array<?xi32>>) -> !fir.box<!fir.array<?xi32>> {name = "start"}
      %37 = acc.present varPtr(%8 : !fir.ref<i32>) -> !fir.ref<i32> {name = "total"}
      %38 = fir.load %7 : !fir.ref<!fir.logical<4>>
      %39 = fir.convert %38 : (!fir.logical<4>) -> i1
      acc.serial dataOperands(%35, %36, %37 : !fir.box<!fir.array<?xi32>>, !fir.box<!fir.array<?xi32>>, !fir.ref<i32>) if(%39) {
        %40 = fir.box_addr %35 : (!fir.box<!fir.array<?xi32>>) -> !fir.ref<!fir.array<?xi32>>
        %41 = fir.dummy_scope : !fir.dscope
        %42 = fir.declare %40(%14) dummy_scope %41 arg 2 {fortran_attrs = #fir.var_attrs<intent_inout>, uniq_name = "_QMoffsetsFbuild_offsetsEcounts"} : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<?xi32>>
        %43 = fir.embox %42(%14) : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<?xi32>>
        %44 = fir.box_addr %36 : (!fir.box<!fir.array<?xi32>>) -> !fir.ref<!fir.array<?xi32>>
        %45 = fir.declare %44(%22) dummy_scope %41 arg 3 {fortran_attrs = #fir.var_attrs<intent_out>, uniq_name = "_QMoffsetsFbuild_offsetsEstart"} : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<?xi32>>
        %46 = fir.embox %45(%22) : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<?xi32>>
        %47 = fir.declare %37 dummy_scope %41 arg 4 {fortran_attrs = #fir.var_attrs<intent_out>, uniq_name = "_QMoffsetsFbuild_offsetsEtotal"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
        fir.store %c0_i32 to %47 : !fir.ref<i32>
        %48 = fir.load %3 : !fir.ref<i32>
        %49 = acc.private varPtr(%5 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
        acc.loop private(%49 : !fir.ref<i32>) control(%arg4 : i32) = (%c1_i32 : i32) to (%48 : i32)  step (%c1_i32 : i32) {
          %50 = fir.declare %49 {uniq_name = "_QMoffsetsFbuild_offsetsEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
          fir.store %arg4 to %50 : !fir.ref<i32>
          %51 = fir.load %47 : !fir.ref<i32>
          %52 = fir.load %50 : !fir.ref<i32>
          %53 = fir.convert %52 : (i32) -> i64
          %54 = fir.array_coor %45(%22) %53 : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
          fir.store %51 to %54 : !fir.ref<i32>
          %55 = fir.load %47 : !fir.ref<i32>
          %56 = fir.load %50 : !fir.ref<i32>
          %57 = fir.convert %56 : (i32) -> i64
          %58 = fir.array_coor %42(%14) %57 : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
          %59 = fir.load %58 : !fir.ref<i32>
          %60 = arith.addi %55, %59 : i32
          fir.store %60 to %47 : !fir.ref<i32>
          acc.yield
        } attributes {inclusiveUpperbound = array<i1: true>, seq = [#acc.device_type<none>]}
        acc.yield
      }
      acc.delete accVar(%35 : !fir.box<!fir.array<?xi32>>) {dataClause = #acc<data_clause acc_present>, name = "counts"}
      acc.delete accVar(%36 : !fir.box<!fir.array<?xi32>>) {dataClause = #acc<data_clause acc_present>, name = "start"}
      acc.delete accPtr(%37 : !fir.ref<i32>) {dataClause = #acc<data_clause acc_present>, name = "total"}
      acc.terminator
    }
    acc.copyout accVar(%28 : !fir.box<!fir.array<?xi32>>) to var(%16 : !fir.box<!fir.array<?xi32>>) {dataClause = #acc<data_clause acc_copy>, name = "counts"}
    acc.copyout accVar(%29 : !fir.box<!fir.array<?xi32>>) to var(%24 : !fir.box<!fir.array<?xi32>>) {name = "start"}
    acc.copyout accPtr(%30 : !fir.ref<i32>) to varPtr(%8 : !fir.ref<i32>) {name = "total"}
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "PREFIX_SERIAL_IF_CLAUSE"} {
    %0 = fir.alloca !fir.box<!fir.array<6xi32>>
    %1 = fir.alloca i32 {adapt.valuebyref}
    %2 = fir.alloca i32 {adapt.valuebyref}
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c46_i32 = arith.constant 46 : i32
    %c45_i32 = arith.constant 45 : i32
    %c44_i32 = arith.constant 44 : i32
    %c6_i32 = arith.constant 6 : i32
    %c11_i32 = arith.constant 11 : i32
    %c5_i32 = arith.constant 5 : i32
    %c1 = arith.constant 1 : index
    %c30_i32 = arith.constant 30 : i32
    %c1_i32 = arith.constant 1 : i32
    %c30 = arith.constant 30 : index
    %c6 = arith.constant 6 : index
    %3 = fir.dummy_scope : !fir.dscope
    %4 = fir.alloca !fir.array<6xi32> {bindc_name = "few", uniq_name = "_QFEfew"}
    %5 = fir.shape %c6 : (index) -> !fir.shape<1>
    %6 = fir.declare %4(%5) {uniq_name = "_QFEfew"} : (!fir.ref<!fir.array<6xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<6xi32>>
    %7 = fir.alloca !fir.array<6xi32> {bindc_name = "few_start", uniq_name = "_QFEfew_start"}
    %8 = fir.shape %c6 : (index) -> !fir.shape<1>
    %9 = fir.declare %7(%8) {uniq_name = "_QFEfew_start"} : (!fir.ref<!fir.array<6xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<6xi32>>
    %10 = fir.alloca i32 {bindc_name = "few_total", uniq_name = "_QFEfew_total"}
    %11 = fir.declare %10 {uniq_name = "_QFEfew_total"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %12 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %13 = fir.declare %12 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %14 = fir.address_of(@_QFEmany) : !fir.ref<!fir.array<30xi32>>
    %15 = fir.shape %c30 : (index) -> !fir.shape<1>
    %16 = fir.declare %14(%15) {uniq_name = "_QFEmany"} : (!fir.ref<!fir.array<30xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<30xi32>>
    %17 = fir.address_of(@_QFEmany_start) : !fir.ref<!fir.array<30xi32>>
    %18 = fir.shape %c30 : (index) -> !fir.shape<1>
    %19 = fir.declare %17(%18) {uniq_name = "_QFEmany_start"} : (!fir.ref<!fir.array<30xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<30xi32>>
    %20 = fir.alloca i32 {bindc_name = "many_total", uniq_name = "_QFEmany_total"}
    %21 = fir.declare %20 {uniq_name = "_QFEmany_total"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %22 = fir.address_of(@_QMoffsetsECthreshold) : !fir.ref<i32>
    %23 = fir.declare %22 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMoffsetsECthreshold"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %24 = fir.address_of(@_QQro.6xi4.0) : !fir.ref<!fir.array<6xi32>>
    %25 = fir.shape %c6 : (index) -> !fir.shape<1>
    %26 = fir.declare %24(%25) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.6xi4.0"} : (!fir.ref<!fir.array<6xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<6xi32>>
    %27 = fir.shape %c6 : (index) -> !fir.shape<1>
    %28 = fir.embox %26(%27) : (!fir.ref<!fir.array<6xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<6xi32>>
    %29 = fir.shape %c6 : (index) -> !fir.shape<1>
    %30 = fir.embox %6(%29) : (!fir.ref<!fir.array<6xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<6xi32>>
    fir.store %30 to %0 : !fir.ref<!fir.box<!fir.array<6xi32>>>
    %31 = fir.address_of(@_QQclX2F7072656669785F73657269616C5F69665F636C617573652E66393000) : !fir.ref<!fir.char<1,29>>
    %c29 = arith.constant 29 : index
    %c37_i32 = arith.constant 37 : i32
    %32 = fir.convert %0 : (!fir.ref<!fir.box<!fir.array<6xi32>>>) -> !fir.ref<!fir.box<none>>
    %33 = fir.convert %28 : (!fir.box<!fir.array<6xi32>>) -> !fir.box<none>
    %34 = fir.convert %31 : (!fir.ref<!fir.char<1,29>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%32, %33, %34, %c37_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %35 = fir.convert %c1_i32 : (i32) -> index
    %36 = fir.convert %c30_i32 : (i32) -> index
    %37 = fir.convert %35 : (index) -> i32
    %38 = fir.do_loop %arg0 = %35 to %36 step %c1 iter_args(%arg1 = %37) -> (i32) {
      fir.store %arg1 to %13 : !fir.ref<i32>
      %79 = fir.load %13 : !fir.ref<i32>
      %80 = arith.muli %79, %c5_i32 : i32
      %81 = arith.remsi %80, %c11_i32 : i32
      %82 = fir.load %13 : !fir.ref<i32>
      %83 = fir.convert %82 : (i32) -> i64
      %84 = fir.array_coor %16(%15) %83 : (!fir.ref<!fir.array<30xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
      fir.store %81 to %84 : !fir.ref<i32>
      %85 = fir.convert %c1 : (index) -> i32
      %86 = fir.load %13 : !fir.ref<i32>
      %87 = arith.addi %86, %85 overflow<nsw> : i32
      fir.result %87 : i32
    }
    fir.store %38 to %13 : !fir.ref<i32>
    fir.store %c6_i32 to %2 : !fir.ref<i32>
    %false = arith.constant false
    %39 = fir.convert %6 : (!fir.ref<!fir.array<6xi32>>) -> !fir.ref<!fir.array<?xi32>>
    %40 = fir.convert %9 : (!fir.ref<!fir.array<6xi32>>) -> !fir.ref<!fir.array<?xi32>>
    fir.call @_QMoffsetsPbuild_offsets(%2, %39, %40, %11) fastmath<contract> : (!fir.ref<i32>, !fir.ref<!fir.array<?xi32>>, !fir.ref<!fir.array<?xi32>>, !fir.ref<i32>) -> ()
    fir.store %c30_i32 to %1 : !fir.ref<i32>
    %false_0 = arith.constant false
    %41 = fir.convert %16 : (!fir.ref<!fir.array<30xi32>>) -> !fir.ref<!fir.array<?xi32>>
    %42 = fir.convert %19 : (!fir.ref<!fir.array<30xi32>>) -> !fir.ref<!fir.array<?xi32>>
    fir.call @_QMoffsetsPbuild_offsets(%1, %41, %42, %21) fastmath<contract> : (!fir.ref<i32>, !fir.ref<!fir.array<?xi32>>, !fir.ref<!fir.array<?xi32>>, !fir.ref<i32>) -> ()
    %43 = fir.address_of(@_QQclX2F7072656669785F73657269616C5F69665F636C617573652E66393000) : !fir.ref<!fir.char<1,29>>
    %44 = fir.convert %43 : (!fir.ref<!fir.char<1,29>>) -> !fir.ref<i8>
    %45 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %44, %c44_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %46 = fir.shape %c6 : (index) -> !fir.shape<1>
    %47 = fir.embox %9(%46) : (!fir.ref<!fir.array<6xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<6xi32>>
    %48 = fir.convert %47 : (!fir.box<!fir.array<6xi32>>) -> !fir.box<none>
    %49 = fir.call @_FortranAioOutputDescriptor(%45, %48) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %50 = fir.call @_FortranAioEndIoStatement(%45) fastmath<contract> : (!fir.ref<i8>) -> i32
    %51 = fir.address_of(@_QQclX2F7072656669785F73657269616C5F69665F636C617573652E66393000) : !fir.ref<!fir.char<1,29>>
    %52 = fir.convert %51 : (!fir.ref<!fir.char<1,29>>) -> !fir.ref<i8>
    %53 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %52, %c45_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %54 = fir.load %11 : !fir.ref<i32>
    %55 = fir.call @_FortranAioOutputInteger32(%53, %54) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %56 = fir.load %21 : !fir.ref<i32>
    %57 = fir.call @_FortranAioOutputInteger32(%53, %56) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %58 = fir.call @_FortranAioEndIoStatement(%53) fastmath<contract> : (!fir.ref<i8>) -> i32
    %59 = fir.address_of(@_QQclX2F7072656669785F73657269616C5F69665F636C617573652E66393000) : !fir.ref<!fir.char<1,29>>
    %60 = fir.convert %59 : (!fir.ref<!fir.char<1,29>>) -> !fir.ref<i8>
    %61 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %60, %c46_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %62 = fir.array_coor %19(%18) %c2 : (!fir.ref<!fir.array<30xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
    %63 = fir.load %62 : !fir.ref<i32>
    %64 = fir.call @_FortranAioOutputInteger32(%61, %63) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %65 = fir.array_coor %19(%18) %c30 : (!fir.ref<!fir.array<30xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
    %66 = fir.load %65 : !fir.ref<i32>
    %67 = fir.call @_FortranAioOutputInteger32(%61, %66) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %68 = fir.shape %c30 : (index) -> !fir.shape<1>
    %69 = fir.embox %16(%68) : (!fir.ref<!fir.array<30xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<30xi32>>
    %70 = fir.absent !fir.box<i1>
    %71 = fir.address_of(@_QQclX2F7072656669785F73657269616C5F69665F636C617573652E66393000) : !fir.ref<!fir.char<1,29>>
    %72 = fir.convert %69 : (!fir.box<!fir.array<30xi32>>) -> !fir.box<none>
    %73 = fir.convert %71 : (!fir.ref<!fir.char<1,29>>) -> !fir.ref<i8>
    %74 = fir.convert %c0 : (index) -> i32
    %75 = fir.convert %70 : (!fir.box<i1>) -> !fir.box<none>
    %76 = fir.call @_FortranASumInteger4(%72, %73, %c46_i32, %74, %75) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> i32
    %77 = fir.call @_FortranAioOutputInteger32(%61, %76) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %78 = fir.call @_FortranAioEndIoStatement(%61) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QFEmany : !fir.array<30xi32> {
    %0 = fir.zero_bits !fir.array<30xi32>
    fir.has_value %0 : !fir.array<30xi32>
  }
  fir.global internal @_QFEmany_start : !fir.array<30xi32> {
    %0 = fir.zero_bits !fir.array<30xi32>
    fir.has_value %0 : !fir.array<30xi32>
  }
  fir.global internal @_QQro.6xi4.0(dense<[3, 0, 9, 4, 1, 6]> : tensor<6xi32>) constant : !fir.array<6xi32>
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F7072656669785F73657269616C5F69665F636C617573652E66393000 constant : !fir.char<1,29> {
    %0 = fir.string_lit "/prefix_serial_if_clause.f90\00"(29) : !fir.char<1,29>
    fir.has_value %0 : !fir.char<1,29>
  }
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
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
  func.func private @_FortranASumInteger4(!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> i32 attributes {fir.runtime}
  func.func private @_FortranAAssign(!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
}
