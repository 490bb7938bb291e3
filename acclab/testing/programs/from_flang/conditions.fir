module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.private.recipe @privatization_ref_i32 : !fir.ref<i32> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.private.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  }
  func.func @_QQmain() attributes {fir.bindc_name = "CONDITIONS"} {
    %0 = fir.alloca !fir.logical<4> {adapt.valuebyref}
    %1 = fir.alloca !fir.logical<4> {adapt.valuebyref}
    %false = arith.constant false
    %true = arith.constant true
    %2 = fir.dummy_scope : !fir.dscope
    %3 = fir.convert %true : (i1) -> !fir.logical<4>
    fir.store %3 to %1 : !fir.ref<!fir.logical<4>>
    %false_0 = arith.constant false
    fir.call @_QFPwork(%1) fastmath<contract> : (!fir.ref<!fir.logical<4>>) -> ()
    %4 = fir.convert %false : (i1) -> !fir.logical<4>
    fir.store %4 to %0 : !fir.ref<!fir.logical<4>>
    %false_1 = arith.constant false
    fir.call @_QFPwork(%0) fastmath<contract> : (!fir.ref<!fir.logical<4>>) -> ()
    return
  }
  func.func private @_QFPwork(%arg0: !fir.ref<!fir.logical<4>> {fir.bindc_name = "offload"}) attributes {fir.host_symbol = @_QQmain, llvm.linkage = #llvm.linkage<internal>} {
    %0 = fir.alloca !fir.box<!fir.array<3xi32>>
    %1 = fir.alloca !fir.box<!fir.array<3xi32>>
    %c30_i32 = arith.constant 30 : i32
    %c6_i32 = arith.constant 6 : i32
    %c0_i32 = arith.constant 0 : i32
    %c2 = arith.constant 2 : index
    %c-1_i32 = arith.constant -1 : i32
    %c3_i32 = arith.constant 3 : i32
    %c1 = arith.constant 1 : index
    %c4_i32 = arith.constant 4 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %c3 = arith.constant 3 : index
    %2 = fir.dummy_scope : !fir.dscope
    %3 = fir.alloca !fir.array<3xi32> {bindc_name = "a", uniq_name = "_QFFworkEa"}
    %4 = fir.shape %c3 : (index) -> !fir.shape<1>
    %5 = fir.declare %3(%4) {uniq_name = "_QFFworkEa"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xi32>>
    %6 = fir.alloca !fir.array<3xi32> {bindc_name = "b", uniq_name = "_QFFworkEb"}
    %7 = fir.shape %c3 : (index) -> !fir.shape<1>
    %8 = fir.declare %6(%7) {uniq_name = "_QFFworkEb"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xi32>>
    %9 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFFworkEi"}
    %10 = fir.declare %9 {uniq_name = "_QFFworkEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %11 = fir.declare %arg0 dummy_scope %2 arg 1 {uniq_name = "_QFFworkEoffload"} : (!fir.ref<!fir.logical<4>>, !fir.dscope) -> !fir.ref<!fir.logical<4>>
    %12 = fir.alloca i32
    fir.store %c1_i32 to %12 : !fir.ref<i32>
    %13 = fir.embox %12 : (!fir.ref<i32>) -> !fir.box<i32>
    %14 = fir.shape %c3 : (index) -> !fir.shape<1>
    %15 = fir.embox %5(%14) : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xi32>>
    fir.store %15 to %1 : !fir.ref<!fir.box<!fir.array<3xi32>>>
    %16 = fir.address_of(@_QQclX2F636F6E646974696F6E732E66393000) : !fir.ref<!fir.char<1,16>>
    %c16 = arith.constant 16 : index
    %c9_i32 = arith.constant 9 : i32
    %17 = fir.convert %1 : (!fir.ref<!fir.box<!fir.array<3xi32>>>) -> !fir.ref<!fir.box<none>>
    %18 = fir.convert %13 : (!fir.box<i32>) -> !fir.box<none>
    %19 = fir.convert %16 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%17, %18, %19, %c9_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %20 = fir.alloca i32
    fir.store %c2_i32 to %20 : !fir.ref<i32>
    %21 = fir.embox %20 : (!fir.ref<i32>) -> !fir.box<i32>
    %22 = fir.shape %c3 : (index) -> !fir.shape<1>
    %23 = fir.embox %8(%22) : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xi32>>
    fir.store %23 to %0 : !fir.ref<!fir.box<!fir.array<3xi32>>>
    %24 = fir.address_of(@_QQclX2F636F6E646974696F6E732E66393000) : !fir.ref<!fir.char<1,16>>
    %c16_0 = arith.constant 16 : index
    %c10_i32 = arith.constant 10 : i32
    %25 = fir.convert %0 : (!fir.ref<!fir.box<!fir.array<3xi32>>>) -> !fir.ref<!fir.box<none>>
    %26 = fir.convert %21 : (!fir.box<i32>) -> !fir.box<none>
    %27 = fir.convert %24 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%25, %26, %27, %c10_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %28 = acc.copyin varPtr(%5 : !fir.ref<!fir.array<3xi32>>) -> !fir.ref<!fir.array<3xi32>> {name = "a", structured = false}
    %29 = fir.load %11 : !fir.ref<!fir.logical<4>>
    %30 = fir.convert %29 : (!fir.logical<4>) -> i1
    acc.enter_data if(%30) dataOperands(%28 : !fir.ref<!fir.array<3xi32>>)
    %31 = acc.copyin varPtr(%8 : !fir.ref<!fir.array<3xi32>>) -> !fir.ref<!fir.array<3xi32>> {dataClause = #acc<data_clause acc_copy>, name = "b"}
    %32 = fir.load %11 : !fir.ref<!fir.logical<4>>
    %33 = fir.convert %32 : (!fir.logical<4>) -> i1
    acc.data if(%33) dataOperands(%31 : !fir.ref<!fir.array<3xi32>>) {
      %52 = fir.array_coor %5(%4) %c1 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
      fir.store %c4_i32 to %52 : !fir.ref<i32>
      %53 = acc.update_device varPtr(%5 : !fir.ref<!fir.array<3xi32>>) -> !fir.ref<!fir.array<3xi32>> {name = "a", structured = false}
      %54 = fir.load %11 : !fir.ref<!fir.logical<4>>
      %55 = fir.convert %54 : (!fir.logical<4>) -> i1
      acc.update if(%55) dataOperands(%53 : !fir.ref<!fir.array<3xi32>>)
      %56 = acc.present varPtr(%5 : !fir.ref<!fir.array<3xi32>>) -> !fir.ref<!fir.array<3xi32>> {name = "a"}
      %57 = acc.present varPtr(%8 : !fir.ref<!fir.array<3xi32>>) -> !fir.ref<!fir.array<3xi32>> {name = "b"}
      %58 = fir.load %11 : !fir.ref<!fir.logical<4>>
      %59 = fir.convert %58 : (!fir.logical<4>) -> i1
      acc.parallel combined(loop) dataOperands(%56, %57 : !fir.ref<!fir.array<3xi32>>, !fir.ref<!fir.array<3xi32>>) if(%59) {
        %66 = fir.declare %56(%4) {uniq_name = "_QFFworkEa"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xi32>>
        %67 = fir.declare %57(%7) {uniq_name = "_QFFworkEb"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xi32>>
        %68 = acc.private varPtr(%10 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
        acc.loop combined(parallel) private(%68 : !fir.ref<i32>) control(%arg1 : i32) = (%c3_i32 : i32) to (%c1_i32 : i32)  step (%c-1_i32 : i32) {
          %69 = fir.declare %68 {uniq_name = "_QFFworkEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
          fir.store %arg1 to %69 : !fir.ref<i32>
          %70 = fir.load %69 : !fir.ref<i32>
          %71 = fir.convert %70 : (i32) -> i64
          %72 = fir.array_coor %66(%4) %71 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
          %73 = fir.load %72 : !fir.ref<i32>
          %74 = fir.load %69 : !fir.ref<i32>
          %75 = arith.addi %73, %74 : i32
          %76 = fir.load %69 : !fir.ref<i32>
          %77 = fir.convert %76 : (i32) -> i64
          %78 = fir.array_coor %66(%4) %77 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
          fir.store %75 to %78 : !fir.ref<i32>
          %79 = fir.load %69 : !fir.ref<i32>
          %80 = fir.convert %79 : (i32) -> i64
          %81 = fir.array_coor %67(%7) %80 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
          %82 = fir.load %81 : !fir.ref<i32>
          %83 = fir.load %69 : !fir.ref<i32>
          %84 = fir.convert %83 : (i32) -> i64
          %85 = fir.array_coor %66(%4) %84 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
          %86 = fir.load %85 : !fir.ref<i32>
          %87 = arith.muli %82, %86 : i32
          %88 = fir.load %69 : !fir.ref<i32>
          %89 = fir.convert %88 : (i32) -> i64
          %90 = fir.array_coor %67(%7) %89 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
          fir.store %87 to %90 : !fir.ref<i32>
          acc.yield
        } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
        acc.yield
      }
      acc.delete accPtr(%56 : !fir.ref<!fir.array<3xi32>>) {dataClause = #acc<data_clause acc_present>, name = "a"}
      acc.delete accPtr(%57 : !fir.ref<!fir.array<3xi32>>) {dataClause = #acc<data_clause acc_present>, name = "b"}
      %60 = acc.getdeviceptr varPtr(%5 : !fir.ref<!fir.array<3xi32>>) -> !fir.ref<!fir.array<3xi32>> {dataClause = #acc<data_clause acc_update_self>, name = "a", structured = false}
      %61 = fir.load %11 : !fir.ref<!fir.logical<4>>
      %62 = fir.convert %61 : (!fir.logical<4>) -> i1
      acc.update if(%62) dataOperands(%60 : !fir.ref<!fir.array<3xi32>>)
      acc.update_host accPtr(%60 : !fir.ref<!fir.array<3xi32>>) to varPtr(%5 : !fir.ref<!fir.array<3xi32>>) {dataClause = #acc<data_clause acc_update_self>, name = "a", structured = false}
      %63 = acc.present varPtr(%8 : !fir.ref<!fir.array<3xi32>>) -> !fir.ref<!fir.array<3xi32>> {name = "b"}
      %64 = fir.load %11 : !fir.ref<!fir.logical<4>>
      %65 = fir.convert %64 : (!fir.logical<4>) -> i1
      acc.kernels dataOperands(%63 : !fir.ref<!fir.array<3xi32>>) if(%65) {
        %66 = fir.declare %63(%7) {uniq_name = "_QFFworkEb"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xi32>>
        %67 = fir.array_coor %66(%7) %c2 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        %68 = fir.load %67 : !fir.ref<i32>
        %69 = arith.addi %68, %c1_i32 : i32
        %70 = fir.array_coor %66(%7) %c2 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        fir.store %69 to %70 : !fir.ref<i32>
        acc.terminator
      }
      acc.delete accPtr(%63 : !fir.ref<!fir.array<3xi32>>) {dataClause = #acc<data_clause acc_present>, name = "b"}
      acc.terminator
    }
    acc.copyout accPtr(%31 : !fir.ref<!fir.array<3xi32>>) to varPtr(%8 : !fir.ref<!fir.array<3xi32>>) {dataClause = #acc<data_clause acc_copy>, name = "b"}
    %34 = acc.getdeviceptr varPtr(%5 : !fir.ref<!fir.array<3xi32>>) -> !fir.ref<!fir.array<3xi32>> {dataClause = #acc<data_clause acc_delete>, name = "a", structured = false}
    %35 = fir.load %11 : !fir.ref<!fir.logical<4>>
    %36 = fir.convert %35 : (!fir.logical<4>) -> i1
    acc.exit_data if(%36) dataOperands(%34 : !fir.ref<!fir.array<3xi32>>)
    acc.delete accPtr(%34 : !fir.ref<!fir.array<3xi32>>) {name = "a", structured = false}
    %37 = acc.getdeviceptr varPtr(%5 : !fir.ref<!fir.array<3xi32>>) -> !fir.ref<!fir.array<3xi32>> {dataClause = #acc<data_clause acc_update_self>, name = "a", structured = false}
    acc.update dataOperands(%37 : !fir.ref<!fir.array<3xi32>>) attributes {ifPresent}
    acc.update_host accPtr(%37 : !fir.ref<!fir.array<3xi32>>) to varPtr(%5 : !fir.ref<!fir.array<3xi32>>) {dataClause = #acc<data_clause acc_update_self>, name = "a", structured = false}
    %38 = acc.copyin varPtr(%5 : !fir.ref<!fir.array<3xi32>>) -> !fir.ref<!fir.array<3xi32>> {dataClause = #acc<data_clause acc_copy>, name = "a"}
    %39 = fir.convert %11 : (!fir.ref<!fir.logical<4>>) -> i1
    acc.serial dataOperands(%38 : !fir.ref<!fir.array<3xi32>>) self(%39) {
      %52 = fir.declare %38(%4) {uniq_name = "_QFFworkEa"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xi32>>
      %53 = fir.array_coor %52(%4) %c3 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
      %54 = fir.load %53 : !fir.ref<i32>
      %55 = arith.subi %c0_i32, %54 : i32
      %56 = fir.array_coor %52(%4) %c3 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
      fir.store %55 to %56 : !fir.ref<i32>
      acc.yield
    }
    acc.copyout accPtr(%38 : !fir.ref<!fir.array<3xi32>>) to varPtr(%5 : !fir.ref<!fir.array<3xi32>>) {dataClause = #acc<data_clause acc_copy>, name = "a"}
    %40 = fir.address_of(@_QQclX2F636F6E646974696F6E732E66393000) : !fir.ref<!fir.char<1,16>>
    %41 = fir.convert %40 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %42 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %41, %c30_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %43 = fir.shape %c3 : (index) -> !fir.shape<1>
    %44 = fir.embox %5(%43) : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xi32>>
    %45 = fir.convert %44 : (!fir.box<!fir.array<3xi32>>) -> !fir.box<none>
    %46 = fir.call @_FortranAioOutputDescriptor(%42, %45) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %47 = fir.shape %c3 : (index) -> !fir.shape<1>
    %48 = fir.embox %8(%47) : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xi32>>
    %49 = fir.convert %48 : (!fir.box<!fir.array<3xi32>>) -> !fir.box<none>
    %50 = fir.call @_FortranAioOutputDescriptor(%42, %49) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %51 = fir.call @_FortranAioEndIoStatement(%42) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F636F6E646974696F6E732E66393000 constant : !fir.char<1,16> {
    %0 = fir.string_lit "/conditions.f90\00"(16) : !fir.char<1,16>
    fir.has_value %0 : !fir.char<1,16>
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
