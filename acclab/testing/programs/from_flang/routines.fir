module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.private.recipe @privatization_ref_i32 : !fir.ref<i32> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.private.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  }
  acc.routine @acc_routine_1 func(@_QMroutines_statePfill) vector 
  acc.routine @acc_routine_0 func(@_QMroutines_statePscaled) seq 
  fir.global @_QMroutines_stateEgain {acc.declare = #acc.declare<dataClause =  acc_create>} : i32 {
    %c1_i32 = arith.constant 1 : i32
    fir.has_value %c1_i32 : i32
  }
  acc.global_ctor @_QMroutines_stateEgain_acc_ctor {
    %0 = fir.address_of(@_QMroutines_stateEgain) {acc.declare = #acc.declare<dataClause =  acc_create>} : !fir.ref<i32>
    %1 = acc.create varPtr(%0 : !fir.ref<i32>) -> !fir.ref<i32> {name = "gain", structured = false}
    %2 = acc.declare_enter dataOperands(%1 : !fir.ref<i32>)
    acc.terminator
  }
  acc.global_dtor @_QMroutines_stateEgain_acc_dtor {
    %0 = fir.address_of(@_QMroutines_stateEgain) {acc.declare = #acc.declare<dataClause =  acc_create>} : !fir.ref<i32>
    %1 = acc.getdeviceptr varPtr(%0 : !fir.ref<i32>) -> !fir.ref<i32> {dataClause = #acc<data_clause acc_create>, name = "gain", structured = false}
    acc.declare_exit dataOperands(%1 : !fir.ref<i32>)
    acc.delete accPtr(%1 : !fir.ref<i32>) {dataClause = #acc<data_clause acc_create>, name = "gain", structured = false}
    acc.terminator
  }
  fir.global @_QMroutines_stateECtable(dense<[4, -5, 6]> : tensor<3xi32>) constant : !fir.array<3xi32>
  func.func @_QMroutines_statePscaled(%arg0: i32 {fir.bindc_name = "i"}) -> i32 attributes {acc.routine_info = #acc.routine_info<[@acc_routine_0]>} {
    %c3 = arith.constant 3 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMroutines_stateEgain) : !fir.ref<i32>
    %2 = fir.declare %1 {uniq_name = "_QMroutines_stateEgain"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %3 = fir.address_of(@_QMroutines_stateECtable) : !fir.ref<!fir.array<3xi32>>
    %4 = fir.shape %c3 : (index) -> !fir.shape<1>
    %5 = fir.declare %3(%4) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMroutines_stateECtable"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xi32>>
    %6 = fir.alloca i32
    fir.store %arg0 to %6 : !fir.ref<i32>
    %7 = fir.declare %6 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QMroutines_stateFscaledEi"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %8 = fir.alloca i32 {bindc_name = "scaled", uniq_name = "_QMroutines_stateFscaledEscaled"}
    %9 = fir.declare %8 {uniq_name = "_QMroutines_stateFscaledEscaled"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %10 = fir.load %2 : !fir.ref<i32>
    %11 = fir.load %7 : !fir.ref<i32>
    %12 = fir.convert %11 : (i32) -> i64
    %13 = fir.array_coor %5(%4) %12 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
    %14 = fir.load %13 : !fir.ref<i32>
    %15 = arith.muli %10, %14 : i32
    fir.store %15 to %9 : !fir.ref<i32>
    %16 = fir.load %9 : !fir.ref<i32>
    return %16 : i32
  }
  func.func @_QMroutines_statePfill(%arg0: !fir.ref<!fir.array<?xi32>> {fir.bindc_name = "a"}, %arg1: !fir.ref<i32> {fir.bindc_name = "n"}) attributes {acc.routine_info = #acc.routine_info<[@acc_routine_1]>} {
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMroutines_stateEgain) : !fir.ref<i32>
    %2 = fir.declare %1 {uniq_name = "_QMroutines_stateEgain"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %3 = fir.address_of(@_QMroutines_stateECtable) : !fir.ref<!fir.array<3xi32>>
    %4 = fir.shape %c3 : (index) -> !fir.shape<1>
    %5 = fir.declare %3(%4) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMroutines_stateECtable"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xi32>>
    %6 = fir.declare %arg1 dummy_scope %0 arg 2 {uniq_name = "_QMroutines_stateFfillEn"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %7 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QMroutines_stateFfillEi"}
    %8 = fir.declare %7 {uniq_name = "_QMroutines_stateFfillEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.load %6 : !fir.ref<i32>
    %10 = fir.convert %9 : (i32) -> i64
    %11 = fir.convert %10 : (i64) -> index
    %12 = arith.cmpi sgt, %11, %c0 : index
    %13 = arith.select %12, %11, %c0 : index
    %14 = fir.shape %13 : (index) -> !fir.shape<1>
    %15 = fir.declare %arg0(%14) dummy_scope %0 arg 1 {uniq_name = "_QMroutines_stateFfillEa"} : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<?xi32>>
    %16 = fir.embox %15(%14) : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<?xi32>>
    %17 = fir.load %6 : !fir.ref<i32>
    %18 = acc.private varPtr(%8 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
    acc.loop vector private(%18 : !fir.ref<i32>) control(%arg2 : i32) = (%c1_i32 : i32) to (%17 : i32)  step (%c1_i32 : i32) {
      %19 = fir.declare %18 {uniq_name = "_QMroutines_stateFfillEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
      fir.store %arg2 to %19 : !fir.ref<i32>
      %20 = fir.load %19 : !fir.ref<i32>
      %21 = fir.convert %20 : (i32) -> i64
      %22 = fir.array_coor %15(%14) %21 : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
      %23 = fir.load %22 : !fir.ref<i32>
      %24 = fir.load %19 : !fir.ref<i32>
      %25 = fir.call @_QMroutines_statePscaled(%24) fastmath<contract> : (i32) -> i32
      %26 = arith.addi %23, %25 : i32
      %27 = fir.load %19 : !fir.ref<i32>
      %28 = fir.convert %27 : (i32) -> i64
      %29 = fir.array_coor %15(%14) %28 : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
      fir.store %26 to %29 : !fir.ref<i32>
      acc.yield
    } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "ROUTINES"} {
    %0 = fir.alloca !fir.box<!fir.array<3x2xi32>>
    %c31_i32 = arith.constant 31 : i32
    %c6_i32 = arith.constant 6 : i32
    %c1 = arith.constant 1 : index
    %c2_i32 = arith.constant 2 : i32
    %c3_i32 = arith.constant 3 : i32
    %c1_i32 = arith.constant 1 : i32
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.alloca !fir.array<3x2xi32> {bindc_name = "a", uniq_name = "_QFEa"}
    %3 = fir.shape %c3, %c2 : (index, index) -> !fir.shape<2>
    %4 = fir.declare %2(%3) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<3x2xi32>>, !fir.shape<2>) -> !fir.ref<!fir.array<3x2xi32>>
    %5 = fir.address_of(@_QMroutines_stateEgain) : !fir.ref<i32>
    %6 = fir.declare %5 {uniq_name = "_QMroutines_stateEgain"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.alloca i32 {bindc_name = "j", uniq_name = "_QFEj"}
    %8 = fir.declare %7 {uniq_name = "_QFEj"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.address_of(@_QMroutines_stateECtable) : !fir.ref<!fir.array<3xi32>>
    %10 = fir.shape %c3 : (index) -> !fir.shape<1>
    %11 = fir.declare %9(%10) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMroutines_stateECtable"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xi32>>
    %12 = fir.alloca i32
    fir.store %c1_i32 to %12 : !fir.ref<i32>
    %13 = fir.embox %12 : (!fir.ref<i32>) -> !fir.box<i32>
    %14 = fir.shape %c3, %c2 : (index, index) -> !fir.shape<2>
    %15 = fir.embox %4(%14) : (!fir.ref<!fir.array<3x2xi32>>, !fir.shape<2>) -> !fir.box<!fir.array<3x2xi32>>
    fir.store %15 to %0 : !fir.ref<!fir.box<!fir.array<3x2xi32>>>
    %16 = fir.address_of(@_QQclX2F726F7574696E65732E66393000) : !fir.ref<!fir.char<1,14>>
    %c14 = arith.constant 14 : index
    %c24_i32 = arith.constant 24 : i32
    %17 = fir.convert %0 : (!fir.ref<!fir.box<!fir.array<3x2xi32>>>) -> !fir.ref<!fir.box<none>>
    %18 = fir.convert %13 : (!fir.box<i32>) -> !fir.box<none>
    %19 = fir.convert %16 : (!fir.ref<!fir.char<1,14>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%17, %18, %19, %c24_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    fir.store %c3_i32 to %6 : !fir.ref<i32>
    %20 = acc.update_device varPtr(%6 : !fir.ref<i32>) -> !fir.ref<i32> {name = "gain", structured = false}
    acc.update dataOperands(%20 : !fir.ref<i32>)
    %21 = acc.copyin varPtr(%4 : !fir.ref<!fir.array<3x2xi32>>) -> !fir.ref<!fir.array<3x2xi32>> {dataClause = #acc<data_clause acc_copy>, name = "a"}
    acc.parallel combined(loop) dataOperands(%21 : !fir.ref<!fir.array<3x2xi32>>) {
      %30 = fir.declare %21(%3) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<3x2xi32>>, !fir.shape<2>) -> !fir.ref<!fir.array<3x2xi32>>
      %31 = acc.private varPtr(%8 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "j"}
      acc.loop combined(parallel) gang private(%31 : !fir.ref<i32>) control(%arg0 : i32) = (%c1_i32 : i32) to (%c2_i32 : i32)  step (%c1_i32 : i32) {
        %32 = fir.alloca i32 {adapt.valuebyref}
        %33 = fir.declare %31 {uniq_name = "_QFEj"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg0 to %33 : !fir.ref<i32>
        %34 = fir.load %33 : !fir.ref<i32>
        %35 = fir.convert %34 : (i32) -> i64
        %36 = fir.shape %c3 : (index) -> !fir.shape<1>
        %37 = fir.array_coor %30(%3) %c1, %35 : (!fir.ref<!fir.array<3x2xi32>>, !fir.shape<2>, index, i64) -> !fir.ref<i32>
        %38 = fir.convert %37 : (!fir.ref<i32>) -> !fir.ref<!fir.array<3xi32>>
        %39 = fir.convert %38 : (!fir.ref<!fir.array<3xi32>>) -> !fir.ref<!fir.array<?xi32>>
        fir.store %c3_i32 to %32 : !fir.ref<i32>
        %false = arith.constant false
        fir.call @_QMroutines_statePfill(%39, %32) fastmath<contract> : (!fir.ref<!fir.array<?xi32>>, !fir.ref<i32>) -> ()
        acc.yield
      } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    acc.copyout accPtr(%21 : !fir.ref<!fir.array<3x2xi32>>) to varPtr(%4 : !fir.ref<!fir.array<3x2xi32>>) {dataClause = #acc<data_clause acc_copy>, name = "a"}
    %22 = fir.address_of(@_QQclX2F726F7574696E65732E66393000) : !fir.ref<!fir.char<1,14>>
    %23 = fir.convert %22 : (!fir.ref<!fir.char<1,14>>) -> !fir.ref<i8>
    %24 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %23, %c31_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %25 = fir.shape %c3, %c2 : (index, index) -> !fir.shape<2>
    %26 = fir.embox %4(%25) : (!fir.ref<!fir.array<3x2xi32>>, !fir.shape<2>) -> !fir.box<!fir.array<3x2xi32>>
    %27 = fir.convert %26 : (!fir.box<!fir.array<3x2xi32>>) -> !fir.box<none>
    %28 = fir.call @_FortranAioOutputDescriptor(%24, %27) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %29 = fir.call @_FortranAioEndIoStatement(%24) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F726F7574696E65732E66393000 constant : !fir.char<1,14> {
    %0 = fir.string_lit "/routines.f90\00"(14) : !fir.char<1,14>
    fir.has_value %0 : !fir.char<1,14>
  }
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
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
  func.func private @_FortranAAssign(!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
}
