module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.private.recipe @privatization_ref_i32 : !fir.ref<i32> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.private.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  }
  func.func @_QQmain() attributes {fir.bindc_name = "DEVICE_LOOPS"} {
    %0 = fir.alloca i32 {adapt.valuebyref}
    %1 = fir.alloca i32 {adapt.valuebyref}
    %2 = fir.alloca i32 {adapt.valuebyref}
    %3 = fir.alloca i32 {adapt.valuebyref}
    %4 = fir.alloca i32 {adapt.valuebyref}
    %5 = fir.alloca i32 {adapt.valuebyref}
    %6 = fir.alloca i32 {adapt.valuebyref}
    %7 = fir.alloca i32 {adapt.valuebyref}
    %8 = fir.alloca i32 {adapt.valuebyref}
    %9 = fir.alloca i32 {adapt.valuebyref}
    %10 = fir.alloca i32 {adapt.valuebyref}
    %11 = fir.alloca i32 {adapt.valuebyref}
    %c-1_i32 = arith.constant -1 : i32
    %c4_i32 = arith.constant 4 : i32
    %c1_i32 = arith.constant 1 : i32
    %c2_i32 = arith.constant 2 : i32
    %c3_i32 = arith.constant 3 : i32
    %12 = fir.dummy_scope : !fir.dscope
    fir.store %c3_i32 to %11 : !fir.ref<i32>
    %false = arith.constant false
    fir.store %c2_i32 to %10 : !fir.ref<i32>
    %false_0 = arith.constant false
    fir.store %c1_i32 to %9 : !fir.ref<i32>
    %false_1 = arith.constant false
    fir.call @_QFPsweep(%11, %10, %9) fastmath<contract> : (!fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>) -> ()
    fir.store %c2_i32 to %8 : !fir.ref<i32>
    %false_2 = arith.constant false
    fir.store %c2_i32 to %7 : !fir.ref<i32>
    %false_3 = arith.constant false
    fir.store %c1_i32 to %6 : !fir.ref<i32>
    %false_4 = arith.constant false
    fir.call @_QFPsweep(%8, %7, %6) fastmath<contract> : (!fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>) -> ()
    fir.store %c4_i32 to %5 : !fir.ref<i32>
    %false_5 = arith.constant false
    fir.store %c1_i32 to %4 : !fir.ref<i32>
    %false_6 = arith.constant false
    fir.store %c-1_i32 to %3 : !fir.ref<i32>
    %false_7 = arith.constant false
    fir.call @_QFPsweep(%5, %4, %3) fastmath<contract> : (!fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>) -> ()
    fir.store %c1_i32 to %2 : !fir.ref<i32>
    %false_8 = arith.constant false
    fir.store %c4_i32 to %1 : !fir.ref<i32>
    %false_9 = arith.constant false
    fir.store %c2_i32 to %0 : !fir.ref<i32>
    %false_10 = arith.constant false
    fir.call @_QFPsweep(%2, %1, %0) fastmath<contract> : (!fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>) -> ()
    return
  }
  func.func private @_QFPsweep(%arg0: !fir.ref<i32> {fir.bindc_name = "first"}, %arg1: !fir.ref<i32> {fir.bindc_name = "last"}, %arg2: !fir.ref<i32> {fir.bindc_name = "step"}) attributes {fir.host_symbol = @_QQmain, llvm.linkage = #llvm.linkage<internal>} {
    %0 = fir.alloca !fir.box<!fir.array<4x2xi32>>
    %1 = fir.alloca !fir.box<!fir.array<4xi32>>
    %c32_i32 = arith.constant 32 : i32
    %c6_i32 = arith.constant 6 : i32
    %c100_i32 = arith.constant 100 : i32
    %c2_i32 = arith.constant 2 : i32
    %c10_i32 = arith.constant 10 : i32
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %2 = fir.dummy_scope : !fir.dscope
    %3 = fir.alloca !fir.array<4xi32> {bindc_name = "a", uniq_name = "_QFFsweepEa"}
    %4 = fir.shape %c4 : (index) -> !fir.shape<1>
    %5 = fir.declare %3(%4) {uniq_name = "_QFFsweepEa"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xi32>>
    %6 = fir.alloca !fir.array<4x2xi32> {bindc_name = "b", uniq_name = "_QFFsweepEb"}
    %7 = fir.shape %c4, %c2 : (index, index) -> !fir.shape<2>
    %8 = fir.declare %6(%7) {uniq_name = "_QFFsweepEb"} : (!fir.ref<!fir.array<4x2xi32>>, !fir.shape<2>) -> !fir.ref<!fir.array<4x2xi32>>
    %9 = fir.declare %arg0 dummy_scope %2 arg 1 {uniq_name = "_QFFsweepEfirst"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %10 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFFsweepEi"}
    %11 = fir.declare %10 {uniq_name = "_QFFsweepEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %12 = fir.alloca i32 {bindc_name = "j", uniq_name = "_QFFsweepEj"}
    %13 = fir.declare %12 {uniq_name = "_QFFsweepEj"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %14 = fir.declare %arg1 dummy_scope %2 arg 2 {uniq_name = "_QFFsweepElast"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %15 = fir.declare %arg2 dummy_scope %2 arg 3 {uniq_name = "_QFFsweepEstep"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %16 = fir.alloca i32
    fir.store %c0_i32 to %16 : !fir.ref<i32>
    %17 = fir.embox %16 : (!fir.ref<i32>) -> !fir.box<i32>
    %18 = fir.shape %c4 : (index) -> !fir.shape<1>
    %19 = fir.embox %5(%18) : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<4xi32>>
    fir.store %19 to %1 : !fir.ref<!fir.box<!fir.array<4xi32>>>
    %20 = fir.address_of(@_QQclX2F6465766963655F6C6F6F70732E66393000) : !fir.ref<!fir.char<1,18>>
    %c18 = arith.constant 18 : index
    %c10_i32_0 = arith.constant 10 : i32
    %21 = fir.convert %1 : (!fir.ref<!fir.box<!fir.array<4xi32>>>) -> !fir.ref<!fir.box<none>>
    %22 = fir.convert %17 : (!fir.box<i32>) -> !fir.box<none>
    %23 = fir.convert %20 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%21, %22, %23, %c10_i32_0) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %24 = fir.alloca i32
    fir.store %c0_i32 to %24 : !fir.ref<i32>
    %25 = fir.embox %24 : (!fir.ref<i32>) -> !fir.box<i32>
    %26 = fir.shape %c4, %c2 : (index, index) -> !fir.shape<2>
    %27 = fir.embox %8(%26) : (!fir.ref<!fir.array<4x2xi32>>, !fir.shape<2>) -> !fir.box<!fir.array<4x2xi32>>
    fir.store %27 to %0 : !fir.ref<!fir.box<!fir.array<4x2xi32>>>
    %28 = fir.address_of(@_QQclX2F6465766963655F6C6F6F70732E66393000) : !fir.ref<!fir.char<1,18>>
    %c18_1 = arith.constant 18 : index
    %c11_i32 = arith.constant 11 : i32
    %29 = fir.convert %0 : (!fir.ref<!fir.box<!fir.array<4x2xi32>>>) -> !fir.ref<!fir.box<none>>
    %30 = fir.convert %25 : (!fir.box<i32>) -> !fir.box<none>
    %31 = fir.convert %28 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%29, %30, %31, %c11_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %32 = acc.copyin varPtr(%5 : !fir.ref<!fir.array<4xi32>>) -> !fir.ref<!fir.array<4xi32>> {dataClause = #acc<data_clause acc_copy>, name = "a"}
    acc.parallel combined(loop) dataOperands(%32 : !fir.ref<!fir.array<4xi32>>) {
      %48 = fir.declare %32(%4) {uniq_name = "_QFFsweepEa"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xi32>>
      %49 = fir.load %9 : !fir.ref<i32>
      %50 = fir.load %14 : !fir.ref<i32>
      %51 = acc.private varPtr(%11 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
      acc.loop combined(parallel) private(%51 : !fir.ref<i32>) control(%arg3 : i32) = (%49 : i32) to (%50 : i32)  step (%c1_i32 : i32) {
        %52 = fir.declare %51 {uniq_name = "_QFFsweepEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg3 to %52 : !fir.ref<i32>
        %53 = fir.load %52 : !fir.ref<i32>
        %54 = fir.convert %53 : (i32) -> i64
        %55 = fir.array_coor %48(%4) %54 : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        %56 = fir.load %55 : !fir.ref<i32>
        %57 = fir.load %52 : !fir.ref<i32>
        %58 = arith.addi %56, %57 : i32
        %59 = fir.load %52 : !fir.ref<i32>
        %60 = fir.convert %59 : (i32) -> i64
        %61 = fir.array_coor %48(%4) %60 : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        fir.store %58 to %61 : !fir.ref<i32>
        acc.yield
      } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    acc.copyout accPtr(%32 : !fir.ref<!fir.array<4xi32>>) to varPtr(%5 : !fir.ref<!fir.array<4xi32>>) {dataClause = #acc<data_clause acc_copy>, name = "a"}
    %33 = acc.copyin varPtr(%5 : !fir.ref<!fir.array<4xi32>>) -> !fir.ref<!fir.array<4xi32>> {dataClause = #acc<data_clause acc_copy>, name = "a"}
    acc.parallel combined(loop) dataOperands(%33 : !fir.ref<!fir.array<4xi32>>) {
      %48 = fir.declare %33(%4) {uniq_name = "_QFFsweepEa"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xi32>>
      %49 = fir.load %9 : !fir.ref<i32>
      %50 = fir.load %14 : !fir.ref<i32>
      %51 = fir.load %15 : !fir.ref<i32>
      %52 = acc.private varPtr(%11 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
      acc.loop combined(parallel) gang private(%52 : !fir.ref<i32>) control(%arg3 : i32) = (%49 : i32) to (%50 : i32)  step (%51 : i32) {
        %53 = fir.declare %52 {uniq_name = "_QFFsweepEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg3 to %53 : !fir.ref<i32>
        %54 = fir.load %53 : !fir.ref<i32>
        %55 = fir.convert %54 : (i32) -> i64
        %56 = fir.array_coor %48(%4) %55 : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        %57 = fir.load %56 : !fir.ref<i32>
        %58 = fir.load %53 : !fir.ref<i32>
        %59 = arith.muli %58, %c10_i32 : i32
        %60 = arith.addi %57, %59 : i32
        %61 = fir.load %53 : !fir.ref<i32>
        %62 = fir.convert %61 : (i32) -> i64
        %63 = fir.array_coor %48(%4) %62 : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        fir.store %60 to %63 : !fir.ref<i32>
        acc.yield
      } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    acc.copyout accPtr(%33 : !fir.ref<!fir.array<4xi32>>) to varPtr(%5 : !fir.ref<!fir.array<4xi32>>) {dataClause = #acc<data_clause acc_copy>, name = "a"}
    %34 = acc.copyin varPtr(%8 : !fir.ref<!fir.array<4x2xi32>>) -> !fir.ref<!fir.array<4x2xi32>> {dataClause = #acc<data_clause acc_copy>, name = "b"}
    acc.parallel combined(loop) dataOperands(%34 : !fir.ref<!fir.array<4x2xi32>>) {
      %48 = fir.declare %34(%7) {uniq_name = "_QFFsweepEb"} : (!fir.ref<!fir.array<4x2xi32>>, !fir.shape<2>) -> !fir.ref<!fir.array<4x2xi32>>
      %49 = acc.private varPtr(%13 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "j"}
      %50 = fir.load %9 : !fir.ref<i32>
      %51 = fir.load %14 : !fir.ref<i32>
      %52 = fir.load %15 : !fir.ref<i32>
      %53 = acc.private varPtr(%11 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
      acc.loop combined(parallel) private(%49, %53 : !fir.ref<i32>, !fir.ref<i32>) control(%arg3 : i32, %arg4 : i32) = (%c1_i32, %50 : i32, i32) to (%c2_i32, %51 : i32, i32)  step (%c1_i32, %52 : i32, i32) {
        %54 = fir.declare %49 {uniq_name = "_QFFsweepEj"} : (!fir.ref<i32>) -> !fir.ref<i32>
        %55 = fir.declare %53 {uniq_name = "_QFFsweepEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg3 to %54 : !fir.ref<i32>
        fir.store %arg4 to %55 : !fir.ref<i32>
        %56 = fir.load %55 : !fir.ref<i32>
        %57 = fir.convert %56 : (i32) -> i64
        %58 = fir.load %54 : !fir.ref<i32>
        %59 = fir.convert %58 : (i32) -> i64
        %60 = fir.array_coor %48(%7) %57, %59 : (!fir.ref<!fir.array<4x2xi32>>, !fir.shape<2>, i64, i64) -> !fir.ref<i32>
        %61 = fir.load %60 : !fir.ref<i32>
        %62 = fir.load %55 : !fir.ref<i32>
        %63 = arith.addi %61, %62 : i32
        %64 = fir.load %54 : !fir.ref<i32>
        %65 = arith.muli %64, %c10_i32 : i32
        %66 = arith.addi %63, %65 : i32
        %67 = fir.load %55 : !fir.ref<i32>
        %68 = fir.convert %67 : (i32) -> i64
        %69 = fir.load %54 : !fir.ref<i32>
        %70 = fir.convert %69 : (i32) -> i64
        %71 = fir.array_coor %48(%7) %68, %70 : (!fir.ref<!fir.array<4x2xi32>>, !fir.shape<2>, i64, i64) -> !fir.ref<i32>
        fir.store %66 to %71 : !fir.ref<i32>
        acc.yield
      } attributes {collapse = [2], collapseDeviceType = [#acc.device_type<none>], inclusiveUpperbound = array<i1: true, true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    acc.copyout accPtr(%34 : !fir.ref<!fir.array<4x2xi32>>) to varPtr(%8 : !fir.ref<!fir.array<4x2xi32>>) {dataClause = #acc<data_clause acc_copy>, name = "b"}
    %35 = acc.copyin varPtr(%8 : !fir.ref<!fir.array<4x2xi32>>) -> !fir.ref<!fir.array<4x2xi32>> {dataClause = #acc<data_clause acc_copy>, name = "b"}
    acc.parallel combined(loop) dataOperands(%35 : !fir.ref<!fir.array<4x2xi32>>) {
      %48 = fir.declare %35(%7) {uniq_name = "_QFFsweepEb"} : (!fir.ref<!fir.array<4x2xi32>>, !fir.shape<2>) -> !fir.ref<!fir.array<4x2xi32>>
      %49 = acc.private varPtr(%13 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "j"}
      %50 = fir.load %9 : !fir.ref<i32>
      %51 = fir.load %14 : !fir.ref<i32>
      %52 = acc.private varPtr(%11 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
      acc.loop combined(parallel) private(%49, %52 : !fir.ref<i32>, !fir.ref<i32>) tile({%c2_i32 : i32, %c2_i32 : i32}) control(%arg3 : i32, %arg4 : i32) = (%c1_i32, %50 : i32, i32) to (%c2_i32, %51 : i32, i32)  step (%c1_i32, %c1_i32 : i32, i32) {
        %53 = fir.declare %49 {uniq_name = "_QFFsweepEj"} : (!fir.ref<i32>) -> !fir.ref<i32>
        %54 = fir.declare %52 {uniq_name = "_QFFsweepEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg3 to %53 : !fir.ref<i32>
        fir.store %arg4 to %54 : !fir.ref<i32>
        %55 = fir.load %54 : !fir.ref<i32>
        %56 = fir.convert %55 : (i32) -> i64
        %57 = fir.load %53 : !fir.ref<i32>
        %58 = fir.convert %57 : (i32) -> i64
        %59 = fir.array_coor %48(%7) %56, %58 : (!fir.ref<!fir.array<4x2xi32>>, !fir.shape<2>, i64, i64) -> !fir.ref<i32>
        %60 = fir.load %59 : !fir.ref<i32>
        %61 = arith.addi %60, %c100_i32 : i32
        %62 = fir.load %54 : !fir.ref<i32>
        %63 = fir.convert %62 : (i32) -> i64
        %64 = fir.load %53 : !fir.ref<i32>
        %65 = fir.convert %64 : (i32) -> i64
        %66 = fir.array_coor %48(%7) %63, %65 : (!fir.ref<!fir.array<4x2xi32>>, !fir.shape<2>, i64, i64) -> !fir.ref<i32>
        fir.store %61 to %66 : !fir.ref<i32>
        acc.yield
      } attributes {inclusiveUpperbound = array<i1: true, true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    acc.copyout accPtr(%35 : !fir.ref<!fir.array<4x2xi32>>) to varPtr(%8 : !fir.ref<!fir.array<4x2xi32>>) {dataClause = #acc<data_clause acc_copy>, name = "b"}
    %36 = fir.address_of(@_QQclX2F6465766963655F6C6F6F70732E66393000) : !fir.ref<!fir.char<1,18>>
    %37 = fir.convert %36 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
    %38 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %37, %c32_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %39 = fir.shape %c4 : (index) -> !fir.shape<1>
    %40 = fir.embox %5(%39) : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<4xi32>>
    %41 = fir.convert %40 : (!fir.box<!fir.array<4xi32>>) -> !fir.box<none>
    %42 = fir.call @_FortranAioOutputDescriptor(%38, %41) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %43 = fir.shape %c4, %c2 : (index, index) -> !fir.shape<2>
    %44 = fir.embox %8(%43) : (!fir.ref<!fir.array<4x2xi32>>, !fir.shape<2>) -> !fir.box<!fir.array<4x2xi32>>
    %45 = fir.convert %44 : (!fir.box<!fir.array<4x2xi32>>) -> !fir.box<none>
    %46 = fir.call @_FortranAioOutputDescriptor(%38, %45) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %47 = fir.call @_FortranAioEndIoStatement(%38) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F6465766963655F6C6F6F70732E66393000 constant : !fir.char<1,18> {
    %0 = fir.string_lit "/device_loops.f90\00"(18) : !fir.char<1,18>
    fir.has_value %0 : !fir.char<1,18>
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
