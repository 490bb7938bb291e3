module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.private.recipe @privatization_ref_i32 : !fir.ref<i32> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.private.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  }
  fir.global @_QMdeclaredEheap {acc.declare = #acc.declare<dataClause =  acc_create>} : !fir.box<!fir.heap<!fir.array<?xi32>>> {
    %c0 = arith.constant 0 : index
    %0 = fir.zero_bits !fir.heap<!fir.array<?xi32>>
    %1 = fir.shape %c0 : (index) -> !fir.shape<1>
    %2 = fir.embox %0(%1) : (!fir.heap<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xi32>>>
    fir.has_value %2 : !fir.box<!fir.heap<!fir.array<?xi32>>>
  }
  acc.global_ctor @_QMdeclaredEheap_acc_ctor {
    %0 = fir.address_of(@_QMdeclaredEheap) {acc.declare = #acc.declare<dataClause =  acc_create>} : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %1 = acc.copyin varPtr(%0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>> {dataClause = #acc<data_clause acc_create>, implicit = true, name = "heap", structured = false}
    %2 = acc.declare_enter dataOperands(%1 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>)
    acc.terminator
  }
  func.func private @_QMdeclaredEheap_acc_declare_post_alloc() {
    %0 = fir.address_of(@_QMdeclaredEheap) : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %1 = acc.create varPtr(%0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>> {implicit = true, name = "heap", structured = false}
    %2 = acc.declare_enter dataOperands(%1 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>)
    return
  }
  func.func private @_QMdeclaredEheap_acc_declare_post_dealloc() {
    %0 = fir.address_of(@_QMdeclaredEheap) : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %1 = acc.getdeviceptr varPtr(%0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>> {dataClause = #acc<data_clause acc_create>, implicit = true, name = "heap", structured = false}
    acc.declare_exit dataOperands(%1 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>)
    return
  }
  acc.global_dtor @_QMdeclaredEheap_acc_dtor {
    %0 = fir.address_of(@_QMdeclaredEheap) {acc.declare = #acc.declare<dataClause =  acc_create>} : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %1 = acc.getdeviceptr varPtr(%0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>> {dataClause = #acc<data_clause acc_create>, name = "heap", structured = false}
    acc.declare_exit dataOperands(%1 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>)
    acc.delete accPtr(%1 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) {dataClause = #acc<data_clause acc_create>, name = "heap", structured = false}
    acc.terminator
  }
  fir.global @_QMdeclaredEscale {acc.declare = #acc.declare<dataClause =  acc_create>} : i32 {
    %0 = fir.zero_bits i32
    fir.has_value %0 : i32
  }
  acc.global_ctor @_QMdeclaredEscale_acc_ctor {
    %0 = fir.address_of(@_QMdeclaredEscale) {acc.declare = #acc.declare<dataClause =  acc_create>} : !fir.ref<i32>
    %1 = acc.create varPtr(%0 : !fir.ref<i32>) -> !fir.ref<i32> {name = "scale", structured = false}
    %2 = acc.declare_enter dataOperands(%1 : !fir.ref<i32>)
    acc.terminator
  }
  acc.global_dtor @_QMdeclaredEscale_acc_dtor {
    %0 = fir.address_of(@_QMdeclaredEscale) {acc.declare = #acc.declare<dataClause =  acc_create>} : !fir.ref<i32>
    %1 = acc.getdeviceptr varPtr(%0 : !fir.ref<i32>) -> !fir.ref<i32> {dataClause = #acc<data_clause acc_create>, name = "scale", structured = false}
    acc.declare_exit dataOperands(%1 : !fir.ref<i32>)
    acc.delete accPtr(%1 : !fir.ref<i32>) {dataClause = #acc<data_clause acc_create>, name = "scale", structured = false}
    acc.terminator
  }
  func.func @_QQmain() attributes {fir.bindc_name = "DECLARED_DATA"} {
    %0 = fir.alloca !fir.box<!fir.array<3xi32>>
    %c17_i32 = arith.constant 17 : i32
    %c6_i32 = arith.constant 6 : i32
    %c0 = arith.constant 0 : index
    %c3_i32 = arith.constant 3 : i32
    %c-4_i32 = arith.constant -4 : i32
    %c3 = arith.constant 3 : index
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.alloca !fir.array<3xi32> {bindc_name = "a", uniq_name = "_QFEa"}
    %3 = fir.shape %c3 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xi32>>
    %5 = fir.address_of(@_QMdeclaredEheap) : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMdeclaredEheap"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %7 = fir.address_of(@_QMdeclaredEscale) : !fir.ref<i32>
    %8 = fir.declare %7 {uniq_name = "_QMdeclaredEscale"} : (!fir.ref<i32>) -> !fir.ref<i32>
    acc.init
    %9 = fir.address_of(@_QQro.3xi4.0) : !fir.ref<!fir.array<3xi32>>
    %10 = fir.shape %c3 : (index) -> !fir.shape<1>
    %11 = fir.declare %9(%10) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.3xi4.0"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xi32>>
    %12 = fir.shape %c3 : (index) -> !fir.shape<1>
    %13 = fir.embox %11(%12) : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xi32>>
    %14 = fir.shape %c3 : (index) -> !fir.shape<1>
    %15 = fir.embox %4(%14) : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xi32>>
    fir.store %15 to %0 : !fir.ref<!fir.box<!fir.array<3xi32>>>
    %16 = fir.address_of(@_QQclX2F6465636C617265645F646174612E66393000) : !fir.ref<!fir.char<1,19>>
    %c19 = arith.constant 19 : index
    %c11_i32 = arith.constant 11 : i32
    %17 = fir.convert %0 : (!fir.ref<!fir.box<!fir.array<3xi32>>>) -> !fir.ref<!fir.box<none>>
    %18 = fir.convert %13 : (!fir.box<!fir.array<3xi32>>) -> !fir.box<none>
    %19 = fir.convert %16 : (!fir.ref<!fir.char<1,19>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%17, %18, %19, %c11_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    fir.store %c-4_i32 to %8 : !fir.ref<i32>
    %20 = fir.convert %c3_i32 : (i32) -> index
    %21 = arith.cmpi sgt, %20, %c0 : index
    %22 = arith.select %21, %20, %c0 : index
    %23 = fir.allocmem !fir.array<?xi32>, %22 {fir.must_be_heap = true, uniq_name = "_QMdeclaredEheap.alloc"}
    %24 = fir.shape %22 : (index) -> !fir.shape<1>
    %25 = fir.embox %23(%24) : (!fir.heap<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xi32>>>
    fir.store %25 to %6 {acc.declare_action = #acc.declare_action<postAlloc = @_QMdeclaredEheap_acc_declare_post_alloc>} : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %26 = acc.update_device varPtr(%8 : !fir.ref<i32>) -> !fir.ref<i32> {name = "scale", structured = false}
    acc.update dataOperands(%26 : !fir.ref<i32>)
    fir.call @_QFPfill(%4) fastmath<contract> : (!fir.ref<!fir.array<3xi32>>) -> ()
    %27 = acc.getdeviceptr varPtr(%6 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>> {dataClause = #acc<data_clause acc_update_self>, name = "heap", structured = false}
    acc.update dataOperands(%27 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>)
    acc.update_host accPtr(%27 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) to varPtr(%6 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) {dataClause = #acc<data_clause acc_update_self>, name = "heap", structured = false}
    %28 = fir.address_of(@_QQclX2F6465636C617265645F646174612E66393000) : !fir.ref<!fir.char<1,19>>
    %29 = fir.convert %28 : (!fir.ref<!fir.char<1,19>>) -> !fir.ref<i8>
    %30 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %29, %c17_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %31 = fir.shape %c3 : (index) -> !fir.shape<1>
    %32 = fir.embox %4(%31) : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xi32>>
    %33 = fir.convert %32 : (!fir.box<!fir.array<3xi32>>) -> !fir.box<none>
    %34 = fir.call @_FortranAioOutputDescriptor(%30, %33) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %35 = fir.load %6 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %36 = fir.convert %35 : (!fir.box<!fir.heap<!fir.array<?xi32>>>) -> !fir.box<none>
    %37 = fir.call @_FortranAioOutputDescriptor(%30, %36) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %38 = fir.call @_FortranAioEndIoStatement(%30) fastmath<contract> : (!fir.ref<i8>) -> i32
    %39 = fir.load %6 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %40 = fir.box_addr %39 {acc.declare_action = #acc.declare_action<preDealloc = @_QMdeclaredEheap_acc_declare_pre_dealloc>} : (!fir.box<!fir.heap<!fir.array<?xi32>>>) -> !fir.heap<!fir.array<?xi32>>
    fir.freemem %40 : !fir.heap<!fir.array<?xi32>>
    %41 = fir.zero_bits !fir.heap<!fir.array<?xi32>>
    %42 = fir.shape %c0 : (index) -> !fir.shape<1>
    %43 = fir.embox %41(%42) : (!fir.heap<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xi32>>>
    fir.store %43 to %6 {acc.declare_action = #acc.declare_action<postDealloc = @_QMdeclaredEheap_acc_declare_post_dealloc>} : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    return
  }
  func.func private @_QFPfill(%arg0: !fir.ref<!fir.array<3xi32>> {fir.bindc_name = "a"}) attributes {fir.host_symbol = @_QQmain, llvm.linkage = #llvm.linkage<internal>} {
    %c0_i32 = arith.constant 0 : i32
    %c1 = arith.constant 1 : index
    %c3_i32 = arith.constant 3 : i32
    %c1_i32 = arith.constant 1 : i32
    %c3 = arith.constant 3 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMdeclaredEheap) : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %2 = fir.declare %1 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMdeclaredEheap"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %3 = fir.address_of(@_QMdeclaredEscale) : !fir.ref<i32>
    %4 = fir.declare %3 {uniq_name = "_QMdeclaredEscale"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %5 = fir.shape %c3 : (index) -> !fir.shape<1>
    %6 = fir.declare %arg0(%5) dummy_scope %0 arg 1 {acc.declare = #acc.declare<dataClause =  acc_copy>, uniq_name = "_QFFfillEa"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<3xi32>>
    %7 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFFfillEi"}
    %8 = fir.declare %7 {uniq_name = "_QFFfillEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.alloca !fir.array<3xi32> {bindc_name = "spare", uniq_name = "_QFFfillEspare"}
    %10 = fir.shape %c3 : (index) -> !fir.shape<1>
    %11 = fir.declare %9(%10) {acc.declare = #acc.declare<dataClause =  acc_declare_device_resident>, uniq_name = "_QFFfillEspare"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xi32>>
    %12 = acc.copyin varPtr(%6 : !fir.ref<!fir.array<3xi32>>) -> !fir.ref<!fir.array<3xi32>> {dataClause = #acc<data_clause acc_copy>, name = "a"}
    %13 = acc.declare_device_resident varPtr(%11 : !fir.ref<!fir.array<3xi32>>) -> !fir.ref<!fir.array<3xi32>> {name = "spare"}
    %14 = acc.declare_enter dataOperands(%12, %13 : !fir.ref<!fir.array<3xi32>>, !fir.ref<!fir.array<3xi32>>)
    acc.parallel combined(loop) {
      %15 = acc.private varPtr(%8 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
      acc.loop combined(parallel) private(%15 : !fir.ref<i32>) control(%arg1 : i32) = (%c1_i32 : i32) to (%c3_i32 : i32)  step (%c1_i32 : i32) {
        %16 = fir.declare %15 {uniq_name = "_QFFfillEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg1 to %16 : !fir.ref<i32>
        %17 = fir.load %16 : !fir.ref<i32>
        %18 = fir.convert %17 : (i32) -> i64
        %19 = fir.convert %18 : (i64) -> index
        %20 = arith.subi %19, %c1 : index
        %21 = acc.bounds lowerbound(%20 : index) upperbound(%20 : index) extent(%c1 : index) stride(%c1 : index) startIdx(%c1 : index)
        %22 = acc.cache varPtr(%6 : !fir.ref<!fir.array<3xi32>>) bounds(%21) -> !fir.ref<!fir.array<3xi32>> {name = "a(i)", structured = false}
        %23 = fir.shape %c3 : (index) -> !fir.shape<1>
        %24 = fir.declare %22(%23) {uniq_name = "_QFFfillEa"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xi32>>
        %25 = fir.load %16 : !fir.ref<i32>
        %26 = fir.convert %25 : (i32) -> i64
        %27 = fir.array_coor %24(%23) %26 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        %28 = fir.load %27 : !fir.ref<i32>
        %29 = fir.load %4 : !fir.ref<i32>
        %30 = arith.muli %28, %29 : i32
        %31 = fir.load %16 : !fir.ref<i32>
        %32 = fir.convert %31 : (i32) -> i64
        %33 = fir.array_coor %11(%10) %32 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        fir.store %30 to %33 : !fir.ref<i32>
        %34 = fir.load %16 : !fir.ref<i32>
        %35 = fir.convert %34 : (i32) -> i64
        %36 = fir.array_coor %11(%10) %35 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        %37 = fir.load %36 : !fir.ref<i32>
        %38 = arith.addi %37, %c1_i32 : i32
        %39 = fir.load %2 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
        %40 = fir.load %16 : !fir.ref<i32>
        %41 = fir.convert %40 : (i32) -> i64
        %42 = fir.box_addr %39 : (!fir.box<!fir.heap<!fir.array<?xi32>>>) -> !fir.heap<!fir.array<?xi32>>
        %c0 = arith.constant 0 : index
        %43:3 = fir.box_dims %39, %c0 : (!fir.box<!fir.heap<!fir.array<?xi32>>>, index) -> (index, index, index)
        %44 = fir.shape_shift %43#0, %43#1 : (index, index) -> !fir.shapeshift<1>
        %45 = fir.array_coor %42(%44) %41 : (!fir.heap<!fir.array<?xi32>>, !fir.shapeshift<1>, i64) -> !fir.ref<i32>
        fir.store %38 to %45 : !fir.ref<i32>
        %46 = fir.load %16 : !fir.ref<i32>
        %47 = fir.convert %46 : (i32) -> i64
        %48 = fir.array_coor %24(%23) %47 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        %49 = fir.load %48 : !fir.ref<i32>
        %50 = arith.subi %c0_i32, %49 : i32
        %51 = fir.load %16 : !fir.ref<i32>
        %52 = fir.convert %51 : (i32) -> i64
        %53 = fir.array_coor %24(%23) %52 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        fir.store %50 to %53 : !fir.ref<i32>
        acc.yield
      } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
      acc.yield
    } attributes {defaultAttr = #acc<defaultvalue present>}
    acc.declare_exit token(%14) dataOperands(%13, %12 : !fir.ref<!fir.array<3xi32>>, !fir.ref<!fir.array<3xi32>>)
    acc.delete accPtr(%13 : !fir.ref<!fir.array<3xi32>>) {dataClause = #acc<data_clause acc_declare_device_resident>, name = "spare"}
    acc.copyout accPtr(%12 : !fir.ref<!fir.array<3xi32>>) to varPtr(%6 : !fir.ref<!fir.array<3xi32>>) {dataClause = #acc<data_clause acc_copy>, name = "a"}
    return
  }
  fir.global internal @_QQro.3xi4.0(dense<[1, -2, 3]> : tensor<3xi32>) constant : !fir.array<3xi32>
  fir.global linkonce @_QQclX2F6465636C617265645F646174612E66393000 constant : !fir.char<1,19> {
    %0 = fir.string_lit "/declared_data.f90\00"(19) : !fir.char<1,19>
    fir.has_value %0 : !fir.char<1,19>
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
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
