module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.private.recipe @privatization_ref_i32 : !fir.ref<i32> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.private.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  }
  acc.routine @acc_routine_0 func(@_QMcalibrationPcalibrated) seq 
  fir.global @_QMcalibrationEgain {acc.declare = #acc.declare<dataClause =  acc_create>} : !fir.array<4xf32> {
    %0 = fir.zero_bits !fir.array<4xf32>
    fir.has_value %0 : !fir.array<4xf32>
  }
  acc.global_ctor @_QMcalibrationEgain_acc_ctor {
    %0 = fir.address_of(@_QMcalibrationEgain) {acc.declare = #acc.declare<dataClause =  acc_create>} : !fir.ref<!fir.array<4xf32>>
    %1 = acc.create varPtr(%0 : !fir.ref<!fir.array<4xf32>>) -> !fir.ref<!fir.array<4xf32>> {name = "gain", structured = false}
    %2 = acc.declare_enter dataOperands(%1 : !fir.ref<!fir.array<4xf32>>)
    acc.terminator
  }
  acc.global_dtor @_QMcalibrationEgain_acc_dtor {
    %0 = fir.address_of(@_QMcalibrationEgain) {acc.declare = #acc.declare<dataClause =  acc_create>} : !fir.ref<!fir.array<4xf32>>
    %1 = acc.getdeviceptr varPtr(%0 : !fir.ref<!fir.array<4xf32>>) -> !fir.ref<!fir.array<4xf32>> {dataClause = #acc<data_clause acc_create>, name = "gain", structured = false}
    acc.declare_exit dataOperands(%1 : !fir.ref<!fir.array<4xf32>>)
    acc.delete accPtr(%1 : !fir.ref<!fir.array<4xf32>>) {dataClause = #acc<data_clause acc_create>, name = "gain", structured = false}
    acc.terminator
  }
  fir.global @_QMcalibrationECnchan constant : i32 {
    %c4_i32 = arith.constant 4 : i32
    fir.has_value %c4_i32 : i32
  }
  fir.global @_QMcalibrationEpedestal {acc.declare = #acc.declare<dataClause =  acc_copyin>} : f32 {
    %cst = arith.constant 2.000000e+00 : f32
    fir.has_value %cst : f32
  }
  acc.global_ctor @_QMcalibrationEpedestal_acc_ctor {
    %0 = fir.address_of(@_QMcalibrationEpedestal) {acc.declare = #acc.declare<dataClause =  acc_copyin>} : !fir.ref<f32>
    %1 = acc.copyin varPtr(%0 : !fir.ref<f32>) -> !fir.ref<f32> {name = "pedestal", structured = false}
    %2 = acc.declare_enter dataOperands(%1 : !fir.ref<f32>)
    acc.terminator
  }
  acc.global_dtor @_QMcalibrationEpedestal_acc_dtor {
    %0 = fir.address_of(@_QMcalibrationEpedestal) {acc.declare = #acc.declare<dataClause =  acc_copyin>} : !fir.ref<f32>
    %1 = acc.getdeviceptr varPtr(%0 : !fir.ref<f32>) -> !fir.ref<f32> {dataClause = #acc<data_clause acc_copyin>, name = "pedestal", structured = false}
    acc.declare_exit dataOperands(%1 : !fir.ref<f32>)
    acc.delete accPtr(%1 : !fir.ref<f32>) {dataClause = #acc<data_clause acc_copyin>, name = "pedestal", structured = false}
    acc.terminator
  }
  func.func @_QMcalibrationPcalibrated(%arg0: !fir.ref<i32> {fir.bindc_name = "raw"}, %arg1: !fir.ref<i32> {fir.bindc_name = "chan"}) -> f32 attributes {acc.routine_info = #acc.routine_info<[@acc_routine_0]>} {
    %c4 = arith.constant 4 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMcalibrationEgain) : !fir.ref<!fir.array<4xf32>>
    %2 = fir.shape %c4 : (index) -> !fir.shape<1>
    %3 = fir.declare %1(%2) {uniq_name = "_QMcalibrationEgain"} : (!fir.ref<!fir.array<4xf32>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xf32>>
    %4 = fir.address_of(@_QMcalibrationECnchan) : !fir.ref<i32>
    %5 = fir.declare %4 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMcalibrationECnchan"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %6 = fir.address_of(@_QMcalibrationEpedestal) : !fir.ref<f32>
    %7 = fir.declare %6 {uniq_name = "_QMcalibrationEpedestal"} : (!fir.ref<f32>) -> !fir.ref<f32>
    %8 = fir.alloca f32 {bindc_name = "calibrated", uniq_name = "_QMcalibrationFcalibratedEcalibrated"}
    %9 = fir.declare %8 {uniq_name = "_QMcalibrationFcalibratedEcalibrated"} : (!fir.ref<f32>) -> !fir.ref<f32>
    %10 = fir.declare %arg1 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMcalibrationFcalibratedEchan"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %11 = fir.declare %arg0 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMcalibrationFcalibratedEraw"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %12 = fir.load %10 : !fir.ref<i32>
    %13 = fir.convert %12 : (i32) -> i64
    %14 = fir.array_coor %3(%2) %13 : (!fir.ref<!fir.array<4xf32>>, !fir.shape<1>, i64) -> !fir.ref<f32>
    %15 = fir.load %14 : !fir.ref<f32>
    %16 = fir.load %11 : !fir.ref<i32>
    %17 = fir.convert %16 : (i32) -> f32
    %18 = fir.load %7 : !fir.ref<f32>
    %19 = arith.subf %17, %18 fastmath<contract> : f32
    %20 = fir.no_reassoc %19 : f32
    %21 = arith.mulf %15, %20 fastmath<contract> : f32
    fir.store %21 to %9 : !fir.ref<f32>
    %22 = fir.load %9 : !fir.ref<f32>
    return %22 : f32
  }
  func.func @_QMcalibrationPset_gains(%arg0: !fir.ref<f32> {fir.bindc_name = "base"}) {
    %c1 = arith.constant 1 : index
    %c4_i32 = arith.constant 4 : i32
    %c1_i32 = arith.constant 1 : i32
    %c4 = arith.constant 4 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMcalibrationEgain) : !fir.ref<!fir.array<4xf32>>
    %2 = fir.shape %c4 : (index) -> !fir.shape<1>
    %3 = fir.declare %1(%2) {uniq_name = "_QMcalibrationEgain"} : (!fir.ref<!fir.array<4xf32>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xf32>>
    %4 = fir.address_of(@_QMcalibrationECnchan) : !fir.ref<i32>
    %5 = fir.declare %4 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMcalibrationECnchan"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %6 = fir.address_of(@_QMcalibrationEpedestal) : !fir.ref<f32>
    %7 = fir.declare %6 {uniq_name = "_QMcalibrationEpedestal"} : (!fir.ref<f32>) -> !fir.ref<f32>
    %8 = fir.declare %arg0 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMcalibrationFset_gainsEbase"} : (!fir.ref<f32>, !fir.dscope) -> !fir.ref<f32>
    %9 = fir.alloca i32 {bindc_name = "c", uniq_name = "_QMcalibrationFset_gainsEc"}
    %10 = fir.declare %9 {uniq_name = "_QMcalibrationFset_gainsEc"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %11 = fir.convert %c1_i32 : (i32) -> index
    %12 = fir.convert %c4_i32 : (i32) -> index
    %13 = fir.convert %11 : (index) -> i32
    %14 = fir.do_loop %arg1 = %11 to %12 step %c1 iter_args(%arg2 = %13) -> (i32) {
      fir.store %arg2 to %10 : !fir.ref<i32>
      %16 = fir.load %8 : !fir.ref<f32>
      %17 = fir.load %10 : !fir.ref<i32>
      %18 = fir.convert %17 : (i32) -> f32
      %19 = arith.mulf %16, %18 fastmath<contract> : f32
      %20 = fir.load %10 : !fir.ref<i32>
      %21 = fir.convert %20 : (i32) -> i64
      %22 = fir.array_coor %3(%2) %21 : (!fir.ref<!fir.array<4xf32>>, !fir.shape<1>, i64) -> !fir.ref<f32>
      fir.store %19 to %22 : !fir.ref<f32>
      %23 = fir.convert %c1 : (index) -> i32
      %24 = fir.load %10 : !fir.ref<i32>
      %25 = arith.addi %24, %23 overflow<nsw> : i32
      fir.result %25 : i32
    }
    fir.store %14 to %10 : !fir.ref<i32>
    %15 = acc.update_device varPtr(%3 : !fir.ref<!fir.array<4xf32>>) -> !fir.ref<!fir.array<4xf32>> {name = "gain", structured = false}
    acc.update dataOperands(%15 : !fir.ref<!fir.array<4xf32>>)
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "MODULE_DECLARE_CREATE"} {
    %0 = fir.alloca f32 {adapt.valuebyref}
    %1 = fir.alloca f32 {adapt.valuebyref}
    %c0 = arith.constant 0 : index
    %c51_i32 = arith.constant 51 : i32
    %c6_i32 = arith.constant 6 : i32
    %cst = arith.constant 2.500000e-01 : f32
    %cst_0 = arith.constant 4.000000e+00 : f32
    %c4_i32 = arith.constant 4 : i32
    %cst_1 = arith.constant 5.000000e-01 : f32
    %c50_i32 = arith.constant 50 : i32
    %c13_i32 = arith.constant 13 : i32
    %c1 = arith.constant 1 : index
    %c32_i32 = arith.constant 32 : i32
    %c1_i32 = arith.constant 1 : i32
    %c4 = arith.constant 4 : index
    %c32 = arith.constant 32 : index
    %2 = fir.dummy_scope : !fir.dscope
    %3 = fir.address_of(@_QFEcounts) : !fir.ref<!fir.array<32xi32>>
    %4 = fir.shape %c32 : (index) -> !fir.shape<1>
    %5 = fir.declare %3(%4) {uniq_name = "_QFEcounts"} : (!fir.ref<!fir.array<32xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<32xi32>>
    %6 = fir.address_of(@_QFEfirst) : !fir.ref<!fir.array<32xf32>>
    %7 = fir.shape %c32 : (index) -> !fir.shape<1>
    %8 = fir.declare %6(%7) {uniq_name = "_QFEfirst"} : (!fir.ref<!fir.array<32xf32>>, !fir.shape<1>) -> !fir.ref<!fir.array<32xf32>>
    %9 = fir.address_of(@_QMcalibrationEgain) : !fir.ref<!fir.array<4xf32>>
    %10 = fir.shape %c4 : (index) -> !fir.shape<1>
    %11 = fir.declare %9(%10) {uniq_name = "_QMcalibrationEgain"} : (!fir.ref<!fir.array<4xf32>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xf32>>
    %12 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %13 = fir.declare %12 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %14 = fir.address_of(@_QFECn) : !fir.ref<i32>
    %15 = fir.declare %14 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECn"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %16 = fir.address_of(@_QMcalibrationECnchan) : !fir.ref<i32>
    %17 = fir.declare %16 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMcalibrationECnchan"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %18 = fir.address_of(@_QMcalibrationEpedestal) : !fir.ref<f32>
    %19 = fir.declare %18 {uniq_name = "_QMcalibrationEpedestal"} : (!fir.ref<f32>) -> !fir.ref<f32>
    %20 = fir.address_of(@_QFEsecond) : !fir.ref<!fir.array<32xf32>>
    %21 = fir.shape %c32 : (index) -> !fir.shape<1>
    %22 = fir.declare %20(%21) {uniq_name = "_QFEsecond"} : (!fir.ref<!fir.array<32xf32>>, !fir.shape<1>) -> !fir.ref<!fir.array<32xf32>>
    %23 = fir.convert %c1_i32 : (i32) -> index
    %24 = fir.convert %c32_i32 : (i32) -> index
    %25 = fir.convert %23 : (index) -> i32
    %26 = fir.do_loop %arg0 = %23 to %24 step %c1 iter_args(%arg1 = %25) -> (i32) {
      fir.store %arg1 to %13 : !fir.ref<i32>
      %66 = fir.load %13 : !fir.ref<i32>
      %67 = arith.muli %66, %c13_i32 : i32
      %68 = arith.remsi %67, %c50_i32 : i32
      %69 = fir.load %13 : !fir.ref<i32>
      %70 = fir.convert %69 : (i32) -> i64
      %71 = fir.array_coor %5(%4) %70 : (!fir.ref<!fir.array<32xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
      fir.store %68 to %71 : !fir.ref<i32>
      %72 = fir.convert %c1 : (index) -> i32
      %73 = fir.load %13 : !fir.ref<i32>
      %74 = arith.addi %73, %72 overflow<nsw> : i32
      fir.result %74 : i32
    }
    fir.store %26 to %13 : !fir.ref<i32>
    fir.store %cst_1 to %1 : !fir.ref<f32>
    %false = arith.constant false
    fir.call @_QMcalibrationPset_gains(%1) fastmath<contract> : (!fir.ref<f32>) -> ()
    %27 = acc.copyin varPtr(%5 : !fir.ref<!fir.array<32xi32>>) -> !fir.ref<!fir.array<32xi32>> {name = "counts"}
    %28 = acc.create varPtr(%8 : !fir.ref<!fir.array<32xf32>>) -> !fir.ref<!fir.array<32xf32>> {dataClause = #acc<data_clause acc_copyout>, name = "first"}
    acc.parallel combined(loop) dataOperands(%27, %28 : !fir.ref<!fir.array<32xi32>>, !fir.ref<!fir.array<32xf32>>) {
      %66 = fir.declare %27(%4) {uniq_name = "_QFEcounts"} : (!fir.ref<!fir.array<32xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<32xi32>>
      %67 = fir.declare %28(%7) {uniq_name = "_QFEfirst"} : (!fir.ref<!fir.array<32xf32>>, !fir.shape<1>) -> !fir.ref<!fir.array<32xf32>>
      %68 = acc.private varPtr(%13 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
      acc.loop combined(parallel) private(%68 : !fir.ref<i32>) control(%arg0 : i32) = (%c1_i32 : i32) to (%c32_i32 : i32)  step (%c1_i32 : i32) {
        %69 = fir.alloca i32 {adapt.valuebyref}
        %70 = fir.declare %68 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg0 to %70 : !fir.ref<i32>
        %71 = fir.load %70 : !fir.ref<i32>
        %72 = fir.convert %71 : (i32) -> i64
        %73 = fir.array_coor %66(%4) %72 : (!fir.ref<!fir.array<32xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        %74 = fir.load %70 : !fir.ref<i32>
        %75 = arith.remsi %74, %c4_i32 : i32
        %76 = arith.addi %75, %c1_i32 : i32
        fir.store %76 to %69 : !fir.ref<i32>
        %false_3 = arith.constant false
        %77 = fir.call @_QMcalibrationPcalibrated(%73, %69) fastmath<contract> : (!fir.ref<i32>, !fir.ref<i32>) -> f32
        %78 = fir.load %70 : !fir.ref<i32>
        %79 = fir.convert %78 : (i32) -> i64
        %80 = fir.array_coor %67(%7) %79 : (!fir.ref<!fir.array<32xf32>>, !fir.shape<1>, i64) -> !fir.ref<f32>
        fir.store %77 to %80 : !fir.ref<f32>
        acc.yield
      } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    acc.delete accPtr(%27 : !fir.ref<!fir.array<32xi32>>) {dataClause = #acc<data_clause acc_copyin>, name = "counts"}
    acc.copyout accPtr(%28 : !fir.ref<!fir.array<32xf32>>) to varPtr(%8 : !fir.ref<!fir.array<32xf32>>) {name = "first"}
    fir.store %cst_0 to %19 : !fir.ref<f32>
    %29 = acc.update_device varPtr(%19 : !fir.ref<f32>) -> !fir.ref<f32> {name = "pedestal", structured = false}
    acc.update dataOperands(%29 : !fir.ref<f32>)
    fir.store %cst to %0 : !fir.ref<f32>
    %false_2 = arith.constant false
    fir.call @_QMcalibrationPset_gains(%0) fastmath<contract> : (!fir.ref<f32>) -> ()
    %30 = acc.copyin varPtr(%5 : !fir.ref<!fir.array<32xi32>>) -> !fir.ref<!fir.array<32xi32>> {name = "counts"}
    %31 = acc.create varPtr(%22 : !fir.ref<!fir.array<32xf32>>) -> !fir.ref<!fir.array<32xf32>> {dataClause = #acc<data_clause acc_copyout>, name = "second"}
    acc.parallel combined(loop) dataOperands(%30, %31 : !fir.ref<!fir.array<32xi32>>, !fir.ref<!fir.array<32xf32>>) {
      %66 = fir.declare %30(%4) {uniq_name = "_QFEcounts"} : (!fir.ref<!fir.array<32xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<32xi32>>
      %67 = fir.declare %31(%21) {uniq_name = "_QFEsecond"} : (!fir.ref<!fir.array<32xf32>>, !fir.shape<1>) -> !fir.ref<!fir.array<32xf32>>
      %68 = acc.private varPtr(%13 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
      acc.loop combined(parallel) private(%68 : !fir.ref<i32>) control(%arg0 : i32) = (%c1_i32 : i32) to (%c32_i32 : i32)  step (%c1_i32 : i32) {
        %69 = fir.alloca i32 {adapt.valuebyref}
        %70 = fir.declare %68 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg0 to %70 : !fir.ref<i32>
        %71 = fir.load %70 : !fir.ref<i32>
        %72 = fir.convert %71 : (i32) -> i64
        %73 = fir.array_coor %66(%4) %72 : (!fir.ref<!fir.array<32xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        %74 = fir.load %70 : !fir.ref<i32>
        %75 = arith.remsi %74, %c4_i32 : i32
        %76 = arith.addi %75, %c1_i32 : i32
        fir.store %76 to %69 : !fir.ref<i32>
        %false_3 = arith.constant false
        %77 = fir.call @_QMcalibrationPcalibrated(%73, %69) fastmath<contract> : (!fir.ref<i32>, !fir.ref<i32>) -> f32
        %78 = fir.array_coor %11(%10) %c1 : (!fir.ref<!fir.array<4xf32>>, !fir.shape<1>, index) -> !fir.ref<f32>
        %79 = fir.load %78 : !fir.ref<f32>
        %80 = arith.addf %77, %79 fastmath<contract> : f32
        %81 = fir.load %70 : !fir.ref<i32>
        %82 = fir.convert %81 : (i32) -> i64
        %83 = fir.array_coor %67(%21) %82 : (!fir.ref<!fir.array<32xf32>>, !fir.shape<1>, i64) -> !fir.ref<f32>
        fir.store %80 to %83 : !fir.ref<f32>
        acc.yield
      } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    acc.delete accPtr(%30 : !fir.ref<!fir.array<32xi32>>) {dataClause = #acc<data_clause acc_copyin>, name = "counts"}
    acc.copyout accPtr(%31 : !fir.ref<!fir.array<32xf32>>) to varPtr(%22 : !fir.ref<!fir.array<32xf32>>) {name = "second"}
    %32 = fir.address_of(@_QQclX2F6D6F64756C655F6465636C6172655F6372656174652E66393000) : !fir.ref<!fir.char<1,27>>
    %33 = fir.convert %32 : (!fir.ref<!fir.char<1,27>>) -> !fir.ref<i8>
    %34 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %33, %c50_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %35 = fir.array_coor %8(%7) %c1 : (!fir.ref<!fir.array<32xf32>>, !fir.shape<1>, index) -> !fir.ref<f32>
    %36 = fir.load %35 : !fir.ref<f32>
    %37 = fir.call @_FortranAioOutputReal32(%34, %36) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %38 = fir.array_coor %22(%21) %c1 : (!fir.ref<!fir.array<32xf32>>, !fir.shape<1>, index) -> !fir.ref<f32>
    %39 = fir.load %38 : !fir.ref<f32>
    %40 = fir.call @_FortranAioOutputReal32(%34, %39) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %41 = fir.call @_FortranAioEndIoStatement(%34) fastmath<contract> : (!fir.ref<i8>) -> i32
    %42 = fir.address_of(@_QQclX2F6D6F64756C655F6465636C6172655F6372656174652E66393000) : !fir.ref<!fir.char<1,27>>
    %43 = fir.convert %42 : (!fir.ref<!fir.char<1,27>>) -> !fir.ref<i8>
    %44 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %43, %c51_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %45 = fir.shape %c32 : (index) -> !fir.shape<1>
    %46 = fir.embox %8(%45) : (!fir.ref<!fir.array<32xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<32xf32>>
    %47 = fir.absent !fir.box<i1>
    %48 = fir.address_of(@_QQclX2F6D6F64756C655F6465636C6172655F6372656174652E66393000) : !fir.ref<!fir.char<1,27>>
    %49 = fir.convert %46 : (!fir.box<!fir.array<32xf32>>) -> !fir.box<none>
    %50 = fir.convert %48 : (!fir.ref<!fir.char<1,27>>) -> !fir.ref<i8>
    %51 = fir.convert %c0 : (index) -> i32
    %52 = fir.convert %47 : (!fir.box<i1>) -> !fir.box<none>
    %53 = fir.call @_FortranASumReal4(%49, %50, %c51_i32, %51, %52) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> f32
    %54 = fir.call @_FortranAioOutputReal32(%44, %53) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %55 = fir.shape %c32 : (index) -> !fir.shape<1>
    %56 = fir.embox %22(%55) : (!fir.ref<!fir.array<32xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<32xf32>>
    %57 = fir.absent !fir.box<i1>
    %58 = fir.address_of(@_QQclX2F6D6F64756C655F6465636C6172655F6372656174652E66393000) : !fir.ref<!fir.char<1,27>>
    %59 = fir.convert %56 : (!fir.box<!fir.array<32xf32>>) -> !fir.box<none>
    %60 = fir.convert %58 : (!fir.ref<!fir.char<1,27>>) -> !fir.ref<i8>
    %61 = fir.convert %c0 : (index) -> i32
    %62 = fir.convert %57 : (!fir.box<i1>) -> !fir.box<none>
    %63 = fir.call @_FortranASumReal4(%59, %60, %c51_i32, %61, %62) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> f32
    %64 = fir.call @_FortranAioOutputReal32(%44, %63) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %65 = fir.call @_FortranAioEndIoStatement(%44) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QFEcounts : !fir.array<32xi32> {
    %0 = fir.zero_bits !fir.array<32xi32>
    fir.has_value %0 : !fir.array<32xi32>
  }
  fir.global internal @_QFEfirst : !fir.array<32xf32> {
    %0 = fir.zero_bits !fir.array<32xf32>
    fir.has_value %0 : !fir.array<32xf32>
  }
  fir.global internal @_QFECn constant : i32 {
    %c32_i32 = arith.constant 32 : i32
    fir.has_value %c32_i32 : i32
  }
  fir.global internal @_QFEsecond : !fir.array<32xf32> {
    %0 = fir.zero_bits !fir.array<32xf32>
    fir.has_value %0 : !fir.array<32xf32>
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F6D6F64756C655F6465636C6172655F6372656174652E66393000 constant : !fir.char<1,27> {
    %0 = fir.string_lit "/module_declare_create.f90\00"(27) : !fir.char<1,27>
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
  func.func private @_FortranASumReal4(!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> f32 attributes {fir.runtime}
}
