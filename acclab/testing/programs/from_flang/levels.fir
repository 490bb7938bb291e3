module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.private.recipe @privatization_ref_i32 : !fir.ref<i32> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.private.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  }
  func.func @_QQmain() attributes {fir.bindc_name = "LEVELS"} {
    %0 = fir.alloca !fir.box<!fir.array<4x2xi32>>
    %1 = fir.alloca !fir.box<!fir.array<4xi32>>
    %c32_i32 = arith.constant 32 : i32
    %c6_i32 = arith.constant 6 : i32
    %c-1_i32 = arith.constant -1 : i32
    %c3_i32 = arith.constant 3 : i32
    %c4_i32 = arith.constant 4 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %2 = fir.dummy_scope : !fir.dscope
    %3 = fir.alloca !fir.array<4xi32> {bindc_name = "a", uniq_name = "_QFEa"}
    %4 = fir.shape %c4 : (index) -> !fir.shape<1>
    %5 = fir.declare %3(%4) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xi32>>
    %6 = fir.alloca !fir.array<4x2xi32> {bindc_name = "b", uniq_name = "_QFEb"}
    %7 = fir.shape %c4, %c2 : (index, index) -> !fir.shape<2>
    %8 = fir.declare %6(%7) {uniq_name = "_QFEb"} : (!fir.ref<!fir.array<4x2xi32>>, !fir.shape<2>) -> !fir.ref<!fir.array<4x2xi32>>
    %9 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %10 = fir.declare %9 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %11 = fir.alloca i32 {bindc_name = "j", uniq_name = "_QFEj"}
    %12 = fir.declare %11 {uniq_name = "_QFEj"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %13 = fir.alloca i32 {bindc_name = "t", uniq_name = "_QFEt"}
    %14 = fir.declare %13 {uniq_name = "_QFEt"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %15 = fir.alloca i32
    fir.store %c1_i32 to %15 : !fir.ref<i32>
    %16 = fir.embox %15 : (!fir.ref<i32>) -> !fir.box<i32>
    %17 = fir.shape %c4 : (index) -> !fir.shape<1>
    %18 = fir.embox %5(%17) : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<4xi32>>
    fir.store %18 to %1 : !fir.ref<!fir.box<!fir.array<4xi32>>>
    %19 = fir.address_of(@_QQclX2F6C6576656C732E66393000) : !fir.ref<!fir.char<1,12>>
    %c12 = arith.constant 12 : index
    %c4_i32_0 = arith.constant 4 : i32
    %20 = fir.convert %1 : (!fir.ref<!fir.box<!fir.array<4xi32>>>) -> !fir.ref<!fir.box<none>>
    %21 = fir.convert %16 : (!fir.box<i32>) -> !fir.box<none>
    %22 = fir.convert %19 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%20, %21, %22, %c4_i32_0) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %23 = fir.alloca i32
    fir.store %c1_i32 to %23 : !fir.ref<i32>
    %24 = fir.embox %23 : (!fir.ref<i32>) -> !fir.box<i32>
    %25 = fir.shape %c4, %c2 : (index, index) -> !fir.shape<2>
    %26 = fir.embox %8(%25) : (!fir.ref<!fir.array<4x2xi32>>, !fir.shape<2>) -> !fir.box<!fir.array<4x2xi32>>
    fir.store %26 to %0 : !fir.ref<!fir.box<!fir.array<4x2xi32>>>
    %27 = fir.address_of(@_QQclX2F6C6576656C732E66393000) : !fir.ref<!fir.char<1,12>>
    %c12_1 = arith.constant 12 : index
    %c5_i32 = arith.constant 5 : i32
    %28 = fir.convert %0 : (!fir.ref<!fir.box<!fir.array<4x2xi32>>>) -> !fir.ref<!fir.box<none>>
    %29 = fir.convert %24 : (!fir.box<i32>) -> !fir.box<none>
    %30 = fir.convert %27 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%28, %29, %30, %c5_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %31 = acc.copyin varPtr(%5 : !fir.ref<!fir.array<4xi32>>) -> !fir.ref<!fir.array<4xi32>> {dataClause = #acc<data_clause acc_copy>, name = "a"}
    acc.parallel dataOperands(%31 : !fir.ref<!fir.array<4xi32>>) num_gangs({%c1_i32 : i32}) {
      %46 = fir.declare %31(%4) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xi32>>
      %47 = acc.private varPtr(%10 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
      acc.loop private(%47 : !fir.ref<i32>) control(%arg0 : i32) = (%c2_i32 : i32) to (%c4_i32 : i32)  step (%c1_i32 : i32) {
        %48 = fir.declare %47 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg0 to %48 : !fir.ref<i32>
        %49 = fir.load %48 : !fir.ref<i32>
        %50 = arith.subi %49, %c1_i32 overflow<nsw> : i32
        %51 = fir.convert %50 : (i32) -> i64
        %52 = fir.array_coor %46(%4) %51 : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        %53 = fir.load %52 : !fir.ref<i32>
        %54 = fir.load %48 : !fir.ref<i32>
        %55 = arith.addi %53, %54 : i32
        %56 = fir.load %48 : !fir.ref<i32>
        %57 = fir.convert %56 : (i32) -> i64
        %58 = fir.array_coor %46(%4) %57 : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        fir.store %55 to %58 : !fir.ref<i32>
        acc.yield
      } attributes {inclusiveUpperbound = array<i1: true>, seq = [#acc.device_type<none>]}
      acc.yield
    }
    acc.copyout accPtr(%31 : !fir.ref<!fir.array<4xi32>>) to varPtr(%5 : !fir.ref<!fir.array<4xi32>>) {dataClause = #acc<data_clause acc_copy>, name = "a"}
    %32 = acc.copyin varPtr(%5 : !fir.ref<!fir.array<4xi32>>) -> !fir.ref<!fir.array<4xi32>> {dataClause = #acc<data_clause acc_copy>, name = "a"}
    acc.kernels dataOperands(%32 : !fir.ref<!fir.array<4xi32>>) {
      %46 = fir.declare %32(%4) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xi32>>
      %47 = acc.private varPtr(%10 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
      acc.loop private(%47 : !fir.ref<i32>) control(%arg0 : i32) = (%c3_i32 : i32) to (%c1_i32 : i32)  step (%c-1_i32 : i32) {
        %48 = fir.declare %47 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg0 to %48 : !fir.ref<i32>
        %49 = fir.load %48 : !fir.ref<i32>
        %50 = arith.addi %49, %c1_i32 overflow<nsw> : i32
        %51 = fir.convert %50 : (i32) -> i64
        %52 = fir.array_coor %46(%4) %51 : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        %53 = fir.load %52 : !fir.ref<i32>
        %54 = fir.load %48 : !fir.ref<i32>
        %55 = fir.convert %54 : (i32) -> i64
        %56 = fir.array_coor %46(%4) %55 : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        %57 = fir.load %56 : !fir.ref<i32>
        %58 = arith.subi %53, %57 : i32
        %59 = fir.load %48 : !fir.ref<i32>
        %60 = fir.convert %59 : (i32) -> i64
        %61 = fir.array_coor %46(%4) %60 : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        fir.store %58 to %61 : !fir.ref<i32>
        acc.yield
      } attributes {auto_ = [#acc.device_type<none>], inclusiveUpperbound = array<i1: true>}
      acc.terminator
    }
    acc.copyout accPtr(%32 : !fir.ref<!fir.array<4xi32>>) to varPtr(%5 : !fir.ref<!fir.array<4xi32>>) {dataClause = #acc<data_clause acc_copy>, name = "a"}
    %33 = acc.copyin varPtr(%8 : !fir.ref<!fir.array<4x2xi32>>) -> !fir.ref<!fir.array<4x2xi32>> {dataClause = #acc<data_clause acc_copy>, name = "b"}
    acc.parallel dataOperands(%33 : !fir.ref<!fir.array<4x2xi32>>) num_gangs({%c2_i32 : i32}) vector_length(%c2_i32 : i32) {
      %46 = fir.declare %33(%7) {uniq_name = "_QFEb"} : (!fir.ref<!fir.array<4x2xi32>>, !fir.shape<2>) -> !fir.ref<!fir.array<4x2xi32>>
      %47 = acc.private varPtr(%12 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "j"}
      acc.loop gang private(%47 : !fir.ref<i32>) control(%arg0 : i32) = (%c1_i32 : i32) to (%c2_i32 : i32)  step (%c1_i32 : i32) {
        %48 = fir.declare %47 {uniq_name = "_QFEj"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg0 to %48 : !fir.ref<i32>
        %49 = acc.private varPtr(%14 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {name = "t"}
        %50 = acc.private varPtr(%10 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
        acc.loop vector private(%49, %50 : !fir.ref<i32>, !fir.ref<i32>) control(%arg1 : i32) = (%c1_i32 : i32) to (%c4_i32 : i32)  step (%c1_i32 : i32) {
          %52 = fir.declare %49 {uniq_name = "_QFEt"} : (!fir.ref<i32>) -> !fir.ref<i32>
          %53 = fir.declare %50 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
          fir.store %arg1 to %53 : !fir.ref<i32>
          %54 = fir.load %53 : !fir.ref<i32>
          %55 = fir.load %48 : !fir.ref<i32>
          %56 = arith.muli %54, %55 : i32
          fir.store %56 to %52 : !fir.ref<i32>
          %57 = fir.load %52 : !fir.ref<i32>
          %58 = arith.addi %57, %c1_i32 : i32
          %59 = fir.load %53 : !fir.ref<i32>
          %60 = fir.convert %59 : (i32) -> i64
          %61 = fir.load %48 : !fir.ref<i32>
          %62 = fir.convert %61 : (i32) -> i64
          %63 = fir.array_coor %46(%7) %60, %62 : (!fir.ref<!fir.array<4x2xi32>>, !fir.shape<2>, i64, i64) -> !fir.ref<i32>
          fir.store %58 to %63 : !fir.ref<i32>
          acc.yield
        } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
        %51 = acc.private varPtr(%10 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
        acc.loop private(%51 : !fir.ref<i32>) control(%arg1 : i32) = (%c2_i32 : i32) to (%c4_i32 : i32)  step (%c1_i32 : i32) {
          %52 = fir.declare %51 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
          fir.store %arg1 to %52 : !fir.ref<i32>
          %53 = fir.load %52 : !fir.ref<i32>
          %54 = fir.convert %53 : (i32) -> i64
          %55 = fir.load %48 : !fir.ref<i32>
          %56 = fir.convert %55 : (i32) -> i64
          %57 = fir.array_coor %46(%7) %54, %56 : (!fir.ref<!fir.array<4x2xi32>>, !fir.shape<2>, i64, i64) -> !fir.ref<i32>
          %58 = fir.load %57 : !fir.ref<i32>
          %59 = fir.load %52 : !fir.ref<i32>
          %60 = arith.subi %59, %c1_i32 overflow<nsw> : i32
          %61 = fir.convert %60 : (i32) -> i64
          %62 = fir.load %48 : !fir.ref<i32>
          %63 = fir.convert %62 : (i32) -> i64
          %64 = fir.array_coor %46(%7) %61, %63 : (!fir.ref<!fir.array<4x2xi32>>, !fir.shape<2>, i64, i64) -> !fir.ref<i32>
          %65 = fir.load %64 : !fir.ref<i32>
          %66 = arith.addi %58, %65 : i32
          %67 = fir.load %52 : !fir.ref<i32>
          %68 = fir.convert %67 : (i32) -> i64
          %69 = fir.load %48 : !fir.ref<i32>
          %70 = fir.convert %69 : (i32) -> i64
          %71 = fir.array_coor %46(%7) %68, %70 : (!fir.ref<!fir.array<4x2xi32>>, !fir.shape<2>, i64, i64) -> !fir.ref<i32>
          fir.store %66 to %71 : !fir.ref<i32>
          acc.yield
        } attributes {inclusiveUpperbound = array<i1: true>, seq = [#acc.device_type<none>]}
        acc.yield
      } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    acc.copyout accPtr(%33 : !fir.ref<!fir.array<4x2xi32>>) to varPtr(%8 : !fir.ref<!fir.array<4x2xi32>>) {dataClause = #acc<data_clause acc_copy>, name = "b"}
    %34 = fir.address_of(@_QQclX2F6C6576656C732E66393000) : !fir.ref<!fir.char<1,12>>
    %35 = fir.convert %34 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
    %36 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %35, %c32_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %37 = fir.shape %c4 : (index) -> !fir.shape<1>
    %38 = fir.embox %5(%37) : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<4xi32>>
    %39 = fir.convert %38 : (!fir.box<!fir.array<4xi32>>) -> !fir.box<none>
    %40 = fir.call @_FortranAioOutputDescriptor(%36, %39) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %41 = fir.shape %c4, %c2 : (index, index) -> !fir.shape<2>
    %42 = fir.embox %8(%41) : (!fir.ref<!fir.array<4x2xi32>>, !fir.shape<2>) -> !fir.box<!fir.array<4x2xi32>>
    %43 = fir.convert %42 : (!fir.box<!fir.array<4x2xi32>>) -> !fir.box<none>
    %44 = fir.call @_FortranAioOutputDescriptor(%36, %43) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %45 = fir.call @_FortranAioEndIoStatement(%36) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F6C6576656C732E66393000 constant : !fir.char<1,12> {
    %0 = fir.string_lit "/levels.f90\00"(12) : !fir.char<1,12>
    fir.has_value %0 : !fir.char<1,12>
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
