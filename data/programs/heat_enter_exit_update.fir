module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.private.recipe @privatization_ref_i32 : !fir.ref<i32> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.private.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  }
  fir.global @_QMrodEflux : !fir.box<!fir.heap<!fir.array<?xf64>>> {
    %c0 = arith.constant 0 : index
    %0 = fir.zero_bits !fir.heap<!fir.array<?xf64>>
    %1 = fir.shape %c0 : (index) -> !fir.shape<1>
    %2 = fir.embox %0(%1) : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xf64>>>
    fir.has_value %2 : !fir.box<!fir.heap<!fir.array<?xf64>>>
  }
  fir.global @_QMrodEnx : i32 {
    %0 = fir.zero_bits i32
    fir.has_value %0 : i32
  }
  fir.global @_QMrodEtemp : !fir.box<!fir.heap<!fir.array<?xf64>>> {
    %c0 = arith.constant 0 : index
    %0 = fir.zero_bits !fir.heap<!fir.array<?xf64>>
    %1 = fir.shape %c0 : (index) -> !fir.shape<1>
    %2 = fir.embox %0(%1) : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xf64>>>
    fir.has_value %2 : !fir.box<!fir.heap<!fir.array<?xf64>>>
  }
  func.func @_QMrodProd_create(%arg0: !fir.ref<i32> {fir.bindc_name = "n"}) {
    %cst = arith.constant 1.600000e+01 : f64
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMrodEflux) : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %2 = fir.declare %1 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMrodEflux"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %3 = fir.address_of(@_QMrodEnx) : !fir.ref<i32>
    %4 = fir.declare %3 {uniq_name = "_QMrodEnx"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %5 = fir.address_of(@_QMrodEtemp) : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMrodEtemp"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %7 = fir.declare %arg0 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMrodFrod_createEn"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %8 = fir.load %7 : !fir.ref<i32>
    fir.store %8 to %4 : !fir.ref<i32>
    %9 = fir.load %7 : !fir.ref<i32>
    %10 = fir.convert %9 : (i32) -> index
    %11 = arith.cmpi sgt, %10, %c0 : index
    %12 = arith.select %11, %10, %c0 : index
    %13 = fir.allocmem !fir.array<?xf64>, %12 {fir.must_be_heap = true, uniq_name = "_QMrodEtemp.alloc"}
    %14 = fir.shape %12 : (index) -> !fir.shape<1>
    %15 = fir.embox %13(%14) : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xf64>>>
    fir.store %15 to %6 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %16 = fir.load %7 : !fir.ref<i32>
    %17 = arith.subi %16, %c1_i32 : i32
    %18 = fir.convert %17 : (i32) -> index
    %19 = arith.cmpi sgt, %18, %c0 : index
    %20 = arith.select %19, %18, %c0 : index
    %21 = fir.allocmem !fir.array<?xf64>, %20 {fir.must_be_heap = true, uniq_name = "_QMrodEflux.alloc"}
    %22 = fir.shape %20 : (index) -> !fir.shape<1>
    %23 = fir.embox %21(%22) : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xf64>>>
    fir.store %23 to %2 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %24 = fir.alloca f64
    fir.store %cst to %24 : !fir.ref<f64>
    %25 = fir.embox %24 : (!fir.ref<f64>) -> !fir.box<f64>
    %26 = fir.address_of(@_QQclX2F686561745F656E7465725F657869745F7570646174652E66393000) : !fir.ref<!fir.char<1,28>>
    %c28 = arith.constant 28 : index
    %c11_i32 = arith.constant 11 : i32
    %27 = fir.convert %6 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) -> !fir.ref<!fir.box<none>>
    %28 = fir.convert %25 : (!fir.box<f64>) -> !fir.box<none>
    %29 = fir.convert %26 : (!fir.ref<!fir.char<1,28>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%27, %28, %29, %c11_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %30 = acc.copyin varPtr(%6 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>> {name = "temp", structured = false}
    %31 = acc.create varPtr(%2 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>> {name = "flux", structured = false}
    acc.enter_data dataOperands(%30, %31 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>)
    return
  }
  func.func @_QMrodProd_step(%arg0: !fir.ref<f64> {fir.bindc_name = "alpha"}) {
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMrodEflux) : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %2 = fir.declare %1 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMrodEflux"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %3 = fir.address_of(@_QMrodEnx) : !fir.ref<i32>
    %4 = fir.declare %3 {uniq_name = "_QMrodEnx"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %5 = fir.address_of(@_QMrodEtemp) : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMrodEtemp"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %7 = fir.declare %arg0 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMrodFrod_stepEalpha"} : (!fir.ref<f64>, !fir.dscope) -> !fir.ref<f64>
    %8 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QMrodFrod_stepEi"}
    %9 = fir.declare %8 {uniq_name = "_QMrodFrod_stepEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %10 = acc.present varPtr(%6 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>> {name = "temp"}
    %11 = acc.present varPtr(%2 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>> {name = "flux"}
    acc.parallel combined(loop) dataOperands(%10, %11 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) {
      %14 = fir.declare %10 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMrodEtemp"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
      %15 = fir.declare %11 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMrodEflux"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
      %16 = fir.load %4 : !fir.ref<i32>
      %17 = arith.subi %16, %c1_i32 : i32
      %18 = acc.private varPtr(%9 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
      acc.loop combined(parallel) private(%18 : !fir.ref<i32>) control(%arg1 : i32) = (%c1_i32 : i32) to (%17 : i32)  step (%c1_i32 : i32) {
        %19 = fir.declare %18 {uniq_name = "_QMrodFrod_stepEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg1 to %19 : !fir.ref<i32>
        %20 = fir.load %7 : !fir.ref<f64>
        %21 = fir.load %14 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
        %22 = fir.load %19 : !fir.ref<i32>
        %23 = arith.addi %22, %c1_i32 overflow<nsw> : i32
        %24 = fir.convert %23 : (i32) -> i64
        %25 = fir.box_addr %21 : (!fir.box<!fir.heap<!fir.array<?xf64>>>) -> !fir.heap<!fir.array<?xf64>>
        %c0 = arith.constant 0 : index
        %26:3 = fir.box_dims %21, %c0 : (!fir.box<!fir.heap<!fir.array<?xf64>>>, index) -> (index, index, index)
        %27 = fir.shape_shift %26#0, %26#1 : (index, index) -> !fir.shapeshift<1>
        %28 = fir.array_coor %25(%27) %24 : (!fir.heap<!fir.array<?xf64>>, !fir.shapeshift<1>, i64) -> !fir.ref<f64>
        %29 = fir.load %28 : !fir.ref<f64>
        %30 = fir.load %14 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
        %31 = fir.load %19 : !fir.ref<i32>
        %32 = fir.convert %31 : (i32) -> i64
        %33 = fir.box_addr %30 : (!fir.box<!fir.heap<!fir.array<?xf64>>>) -> !fir.heap<!fir.array<?xf64>>
        %c0_0 = arith.constant 0 : index
        %34:3 = fir.box_dims %30, %c0_0 : (!fir.box<!fir.heap<!fir.array<?xf64>>>, index) -> (index, index, index)
        %35 = fir.shape_shift %34#0, %34#1 : (index, index) -> !fir.shapeshift<1>
        %36 = fir.array_coor %33(%35) %32 : (!fir.heap<!fir.array<?xf64>>, !fir.shapeshift<1>, i64) -> !fir.ref<f64>
        %37 = fir.load %36 : !fir.ref<f64>
        %38 = arith.subf %29, %37 fastmath<contract> : f64
        %39 = fir.no_reassoc %38 : f64
        %40 = arith.mulf %20, %39 fastmath<contract> : f64
        %41 = fir.load %15 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
        %42 = fir.load %19 : !fir.ref<i32>
        %43 = fir.convert %42 : (i32) -> i64
        %44 = fir.box_addr %41 : (!fir.box<!fir.heap<!fir.array<?xf64>>>) -> !fir.heap<!fir.array<?xf64>>
        %c0_1 = arith.constant 0 : index
        %45:3 = fir.box_dims %41, %c0_1 : (!fir.box<!fir.heap<!fir.array<?xf64>>>, index) -> (index, index, index)
        %46 = fir.shape_shift %45#0, %45#1 : (index, index) -> !fir.shapeshift<1>
        %47 = fir.array_coor %44(%46) %43 : (!fir.heap<!fir.array<?xf64>>, !fir.shapeshift<1>, i64) -> !fir.ref<f64>
        fir.store %40 to %47 : !fir.ref<f64>
        acc.yield
      } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    acc.delete accPtr(%10 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) {dataClause = #acc<data_clause acc_present>, name = "temp"}
    acc.delete accPtr(%11 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) {dataClause = #acc<data_clause acc_present>, name = "flux"}
    %12 = acc.present varPtr(%6 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>> {name = "temp"}
    %13 = acc.present varPtr(%2 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>> {name = "flux"}
    acc.parallel combined(loop) dataOperands(%12, %13 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) {
      %14 = fir.declare %12 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMrodEtemp"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
      %15 = fir.declare %13 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMrodEflux"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
      %16 = fir.load %4 : !fir.ref<i32>
      %17 = arith.subi %16, %c1_i32 : i32
      %18 = acc.private varPtr(%9 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
      acc.loop combined(parallel) private(%18 : !fir.ref<i32>) control(%arg1 : i32) = (%c2_i32 : i32) to (%17 : i32)  step (%c1_i32 : i32) {
        %19 = fir.declare %18 {uniq_name = "_QMrodFrod_stepEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg1 to %19 : !fir.ref<i32>
        %20 = fir.load %14 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
        %21 = fir.load %19 : !fir.ref<i32>
        %22 = fir.convert %21 : (i32) -> i64
        %23 = fir.box_addr %20 : (!fir.box<!fir.heap<!fir.array<?xf64>>>) -> !fir.heap<!fir.array<?xf64>>
        %c0 = arith.constant 0 : index
        %24:3 = fir.box_dims %20, %c0 : (!fir.box<!fir.heap<!fir.array<?xf64>>>, index) -> (index, index, index)
        %25 = fir.shape_shift %24#0, %24#1 : (index, index) -> !fir.shapeshift<1>
        %26 = fir.array_coor %23(%25) %22 : (!fir.heap<!fir.array<?xf64>>, !fir.shapeshift<1>, i64) -> !fir.ref<f64>
        %27 = fir.load %26 : !fir.ref<f64>
        %28 = fir.load %15 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
        %29 = fir.load %19 : !fir.ref<i32>
        %30 = fir.convert %29 : (i32) -> i64
        %31 = fir.box_addr %28 : (!fir.box<!fir.heap<!fir.array<?xf64>>>) -> !fir.heap<!fir.array<?xf64>>
        %c0_0 = arith.constant 0 : index
        %32:3 = fir.box_dims %28, %c0_0 : (!fir.box<!fir.heap<!fir.array<?xf64>>>, index) -> (index, index, index)
        %33 = fir.shape_shift %32#0, %32#1 : (index, index) -> !fir.shapeshift<1>
        %34 = fir.array_coor %31(%33) %30 : (!fir.heap<!fir.array<?xf64>>, !fir.shapeshift<1>, i64) -> !fir.ref<f64>
        %35 = fir.load %34 : !fir.ref<f64>
        %36 = arith.addf %27, %35 fastmath<contract> : f64
        %37 = fir.load %15 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
        %38 = fir.load %19 : !fir.ref<i32>
        %39 = arith.subi %38, %c1_i32 overflow<nsw> : i32
        %40 = fir.convert %39 : (i32) -> i64
        %41 = fir.box_addr %37 : (!fir.box<!fir.heap<!fir.array<?xf64>>>) -> !fir.heap<!fir.array<?xf64>>
        %c0_1 = arith.constant 0 : index
        %42:3 = fir.box_dims %37, %c0_1 : (!fir.box<!fir.heap<!fir.array<?xf64>>>, index) -> (index, index, index)
        %43 = fir.shape_shift %42#0, %42#1 : (index, index) -> !fir.shapeshift<1>
        %44 = fir.array_coor %41(%43) %40 : (!fir.heap<!fir.array<?xf64>>, !fir.shapeshift<1>, i64) -> !fir.ref<f64>
        %45 = fir.load %44 : !fir.ref<f64>
        %46 = arith.subf %36, %45 fastmath<contract> : f64
        %47 = fir.load %14 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
        %48 = fir.load %19 : !fir.ref<i32>
        %49 = fir.convert %48 : (i32) -> i64
        %50 = fir.box_addr %47 : (!fir.box<!fir.heap<!fir.array<?xf64>>>) -> !fir.heap<!fir.array<?xf64>>
        %c0_2 = arith.constant 0 : index
        %51:3 = fir.box_dims %47, %c0_2 : (!fir.box<!fir.heap<!fir.array<?xf64>>>, index) -> (index, index, index)
        %52 = fir.shape_shift %51#0, %51#1 : (index, index) -> !fir.shapeshift<1>
        %53 = fir.array_coor %50(%52) %49 : (!fir.heap<!fir.array<?xf64>>, !fir.shapeshift<1>, i64) -> !fir.ref<f64>
        fir.store %46 to %53 : !fir.ref<f64>
        acc.yield
      } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    acc.delete accPtr(%12 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) {dataClause = #acc<data_clause acc_present>, name = "temp"}
    acc.delete accPtr(%13 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) {dataClause = #acc<data_clause acc_present>, name = "flux"}
    return
  }
  func.func @_QMrodProd_fetch() {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMrodEflux) : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %2 = fir.declare %1 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMrodEflux"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %3 = fir.address_of(@_QMrodEnx) : !fir.ref<i32>
    %4 = fir.declare %3 {uniq_name = "_QMrodEnx"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %5 = fir.address_of(@_QMrodEtemp) : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMrodEtemp"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %7 = acc.getdeviceptr varPtr(%6 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>> {dataClause = #acc<data_clause acc_copyout>, name = "temp", structured = false}
    %8 = acc.getdeviceptr varPtr(%2 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>> {dataClause = #acc<data_clause acc_delete>, name = "flux", structured = false}
    acc.exit_data dataOperands(%7, %8 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>)
    acc.copyout accPtr(%7 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) to varPtr(%6 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) {name = "temp", structured = false}
    acc.delete accPtr(%8 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) {name = "flux", structured = false}
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "HEAT_ENTER_EXIT_UPDATE"} {
    %0 = fir.alloca f64 {adapt.valuebyref}
    %1 = fir.alloca i32 {adapt.valuebyref}
    %c53_i32 = arith.constant 53 : i32
    %c52_i32 = arith.constant 52 : i32
    %c6_i32 = arith.constant 6 : i32
    %c3 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %c2 = arith.constant 2 : index
    %c0_i32 = arith.constant 0 : i32
    %c5_i32 = arith.constant 5 : i32
    %cst = arith.constant 2.500000e-01 : f64
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant 8.000000e+00 : f64
    %cst_1 = arith.constant 1.600000e+01 : f64
    %c1 = arith.constant 1 : index
    %c10_i32 = arith.constant 10 : i32
    %c1_i32 = arith.constant 1 : i32
    %cst_2 = arith.constant 0.000000e+00 : f64
    %c24_i32 = arith.constant 24 : i32
    %2 = fir.dummy_scope : !fir.dscope
    %3 = fir.address_of(@_QMrodEflux) : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %4 = fir.declare %3 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMrodEflux"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %5 = fir.address_of(@_QMrodEnx) : !fir.ref<i32>
    %6 = fir.declare %5 {uniq_name = "_QMrodEnx"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.alloca f64 {bindc_name = "probe", uniq_name = "_QFEprobe"}
    %8 = fir.declare %7 {uniq_name = "_QFEprobe"} : (!fir.ref<f64>) -> !fir.ref<f64>
    %9 = fir.alloca i32 {bindc_name = "step", uniq_name = "_QFEstep"}
    %10 = fir.declare %9 {uniq_name = "_QFEstep"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %11 = fir.address_of(@_QMrodEtemp) : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %12 = fir.declare %11 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMrodEtemp"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    fir.store %c24_i32 to %1 : !fir.ref<i32>
    %false = arith.constant false
    fir.call @_QMrodProd_create(%1) fastmath<contract> : (!fir.ref<i32>) -> ()
    fir.store %cst_2 to %8 : !fir.ref<f64>
    %13 = fir.convert %c1_i32 : (i32) -> index
    %14 = fir.convert %c10_i32 : (i32) -> index
    %15 = fir.convert %13 : (index) -> i32
    %16 = fir.do_loop %arg0 = %13 to %14 step %c1 iter_args(%arg1 = %15) -> (i32) {
      fir.store %arg1 to %10 : !fir.ref<i32>
      %57 = fir.load %10 : !fir.ref<i32>
      %58 = fir.convert %57 : (i32) -> f64
      %59 = arith.mulf %58, %cst_0 fastmath<contract> : f64
      %60 = arith.addf %59, %cst_1 fastmath<contract> : f64
      %61 = fir.load %12 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
      %62 = fir.box_addr %61 : (!fir.box<!fir.heap<!fir.array<?xf64>>>) -> !fir.heap<!fir.array<?xf64>>
      %c0_4 = arith.constant 0 : index
      %63:3 = fir.box_dims %61, %c0_4 : (!fir.box<!fir.heap<!fir.array<?xf64>>>, index) -> (index, index, index)
      %64 = fir.shape_shift %63#0, %63#1 : (index, index) -> !fir.shapeshift<1>
      %65 = fir.array_coor %62(%64) %c1 : (!fir.heap<!fir.array<?xf64>>, !fir.shapeshift<1>, index) -> !fir.ref<f64>
      fir.store %60 to %65 : !fir.ref<f64>
      %66 = fir.load %12 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
      %67:3 = fir.box_dims %66, %c0 : (!fir.box<!fir.heap<!fir.array<?xf64>>>, index) -> (index, index, index)
      %68 = fir.load %12 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
      %69:3 = fir.box_dims %68, %c0 : (!fir.box<!fir.heap<!fir.array<?xf64>>>, index) -> (index, index, index)
      %70 = arith.subi %c1, %67#0 : index
      %71 = arith.subi %c1, %67#0 : index
      %72 = fir.load %12 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
      %73:3 = fir.box_dims %72, %c0 : (!fir.box<!fir.heap<!fir.array<?xf64>>>, index) -> (index, index, index)
      %74 = acc.bounds lowerbound(%70 : index) upperbound(%71 : index) extent(%73#1 : index) stride(%69#2 : index) startIdx(%67#0 : index) {strideInBytes = true}
      %75 = acc.update_device varPtr(%12 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) bounds(%74) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>> {name = "temp(1:1)", structured = false}
      acc.update dataOperands(%75 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>)
      fir.store %cst to %0 : !fir.ref<f64>
      %false_5 = arith.constant false
      fir.call @_QMrodProd_step(%0) fastmath<contract> : (!fir.ref<f64>) -> ()
      %76 = fir.load %10 : !fir.ref<i32>
      %77 = arith.remsi %76, %c5_i32 : i32
      %78 = arith.cmpi eq, %77, %c0_i32 : i32
      fir.if %78 {
        %82 = fir.load %12 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
        %83:3 = fir.box_dims %82, %c0 : (!fir.box<!fir.heap<!fir.array<?xf64>>>, index) -> (index, index, index)
        %84 = fir.load %12 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
        %85:3 = fir.box_dims %84, %c0 : (!fir.box<!fir.heap<!fir.array<?xf64>>>, index) -> (index, index, index)
        %86 = arith.subi %c2, %83#0 : index
        %87 = arith.subi %c4, %83#0 : index
        %88 = fir.load %12 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
        %89:3 = fir.box_dims %88, %c0 : (!fir.box<!fir.heap<!fir.array<?xf64>>>, index) -> (index, index, index)
        %90 = acc.bounds lowerbound(%86 : index) upperbound(%87 : index) extent(%89#1 : index) stride(%85#2 : index) startIdx(%83#0 : index) {strideInBytes = true}
        %91 = acc.getdeviceptr varPtr(%12 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) bounds(%90) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>> {dataClause = #acc<data_clause acc_update_self>, name = "temp(2:4)", structured = false}
        acc.update dataOperands(%91 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>)
        acc.update_host accPtr(%91 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) bounds(%90) to varPtr(%12 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) {dataClause = #acc<data_clause acc_update_self>, name = "temp(2:4)", structured = false}
        %92 = fir.load %8 : !fir.ref<f64>
        %93 = fir.load %12 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
        %94 = fir.box_addr %93 : (!fir.box<!fir.heap<!fir.array<?xf64>>>) -> !fir.heap<!fir.array<?xf64>>
        %c0_6 = arith.constant 0 : index
        %95:3 = fir.box_dims %93, %c0_6 : (!fir.box<!fir.heap<!fir.array<?xf64>>>, index) -> (index, index, index)
        %96 = fir.shape_shift %95#0, %95#1 : (index, index) -> !fir.shapeshift<1>
        %97 = fir.array_coor %94(%96) %c3 : (!fir.heap<!fir.array<?xf64>>, !fir.shapeshift<1>, index) -> !fir.ref<f64>
        %98 = fir.load %97 : !fir.ref<f64>
        %99 = arith.addf %92, %98 fastmath<contract> : f64
        fir.store %99 to %8 : !fir.ref<f64>
      }
      %79 = fir.convert %c1 : (index) -> i32
      %80 = fir.load %10 : !fir.ref<i32>
      %81 = arith.addi %80, %79 overflow<nsw> : i32
      fir.result %81 : i32
    }
    fir.store %16 to %10 : !fir.ref<i32>
    fir.call @_QMrodProd_fetch() fastmath<contract> : () -> ()
    %17 = fir.address_of(@_QQclX2F686561745F656E7465725F657869745F7570646174652E66393000) : !fir.ref<!fir.char<1,28>>
    %18 = fir.convert %17 : (!fir.ref<!fir.char<1,28>>) -> !fir.ref<i8>
    %19 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %18, %c52_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %20 = fir.load %8 : !fir.ref<f64>
    %21 = fir.call @_FortranAioOutputReal64(%19, %20) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %22 = fir.call @_FortranAioEndIoStatement(%19) fastmath<contract> : (!fir.ref<i8>) -> i32
    %23 = fir.address_of(@_QQclX2F686561745F656E7465725F657869745F7570646174652E66393000) : !fir.ref<!fir.char<1,28>>
    %24 = fir.convert %23 : (!fir.ref<!fir.char<1,28>>) -> !fir.ref<i8>
    %25 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %24, %c53_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %26 = fir.load %12 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %27 = fir.box_addr %26 : (!fir.box<!fir.heap<!fir.array<?xf64>>>) -> !fir.heap<!fir.array<?xf64>>
    %c0_3 = arith.constant 0 : index
    %28:3 = fir.box_dims %26, %c0_3 : (!fir.box<!fir.heap<!fir.array<?xf64>>>, index) -> (index, index, index)
    %29 = fir.shape_shift %28#0, %28#1 : (index, index) -> !fir.shapeshift<1>
    %30 = fir.array_coor %27(%29) %c2 : (!fir.heap<!fir.array<?xf64>>, !fir.shapeshift<1>, index) -> !fir.ref<f64>
    %31 = fir.load %30 : !fir.ref<f64>
    %32 = fir.call @_FortranAioOutputReal64(%25, %31) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %33 = fir.load %12 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %34 = fir.box_addr %33 : (!fir.box<!fir.heap<!fir.array<?xf64>>>) -> !fir.heap<!fir.array<?xf64>>
    %35:3 = fir.box_dims %33, %c0 : (!fir.box<!fir.heap<!fir.array<?xf64>>>, index) -> (index, index, index)
    %36 = fir.shape_shift %35#0, %35#1 : (index, index) -> !fir.shapeshift<1>
    %37 = fir.embox %34(%36) : (!fir.heap<!fir.array<?xf64>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<?xf64>>
    %38 = fir.absent !fir.box<i1>
    %39 = fir.address_of(@_QQclX2F686561745F656E7465725F657869745F7570646174652E66393000) : !fir.ref<!fir.char<1,28>>
    %40 = fir.convert %37 : (!fir.box<!fir.array<?xf64>>) -> !fir.box<none>
    %41 = fir.convert %39 : (!fir.ref<!fir.char<1,28>>) -> !fir.ref<i8>
    %42 = fir.convert %c0 : (index) -> i32
    %43 = fir.convert %38 : (!fir.box<i1>) -> !fir.box<none>
    %44 = fir.call @_FortranASumReal8(%40, %41, %c53_i32, %42, %43) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> f64
    %45 = fir.call @_FortranAioOutputReal64(%25, %44) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %46 = fir.call @_FortranAioEndIoStatement(%25) fastmath<contract> : (!fir.ref<i8>) -> i32
    %47 = fir.load %12 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %48 = fir.box_addr %47 : (!fir.box<!fir.heap<!fir.array<?xf64>>>) -> !fir.heap<!fir.array<?xf64>>
    fir.freemem %48 : !fir.heap<!fir.array<?xf64>>
    %49 = fir.zero_bits !fir.heap<!fir.array<?xf64>>
    %50 = fir.shape %c0 : (index) -> !fir.shape<1>
    %51 = fir.embox %49(%50) : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xf64>>>
    fir.store %51 to %12 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %52 = fir.load %4 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %53 = fir.box_addr %52 : (!fir.box<!fir.heap<!fir.array<?xf64>>>) -> !fir.heap<!fir.array<?xf64>>
    fir.freemem %53 : !fir.heap<!fir.array<?xf64>>
    %54 = fir.zero_bits !fir.heap<!fir.array<?xf64>>
    %55 = fir.shape %c0 : (index) -> !fir.shape<1>
    %56 = fir.embox %54(%55) : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xf64>>>
    fir.store %56 to %4 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    return
  }
  fir.global linkonce @_QQclX2F686561745F656E7465725F657869745F7570646174652E66393000 constant : !fir.char<1,28> {
    %0 = fir.string_lit "/heat_enter_exit_update.f90\00"(28) : !fir.char<1,28>
    fir.has_value %0 : !fir.char<1,28>
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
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
  func.func private @_FortranASumReal8(!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> f64 attributes {fir.runtime}
  func.func private @_FortranAAssign(!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
}
