module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.private.recipe @privatization_ref_i32 : !fir.ref<i32> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.private.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  }
  func.func @_QQmain() attributes {fir.bindc_name = "PIPELINE_ASYNC_WAIT"} {
    %c28_i32 = arith.constant 28 : i32
    %c0 = arith.constant 0 : index
    %c40_i32 = arith.constant 40 : i32
    %c1 = arith.constant 1 : index
    %c39_i32 = arith.constant 39 : i32
    %c38_i32 = arith.constant 38 : i32
    %c6_i32 = arith.constant 6 : i32
    %c97_i32 = arith.constant 97 : i32
    %c7_i32 = arith.constant 7 : i32
    %c3_i32 = arith.constant 3 : i32
    %c2_i32 = arith.constant 2 : i32
    %c48_i32 = arith.constant 48 : i32
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c48 = arith.constant 48 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QFEa) : !fir.ref<!fir.array<48xi32>>
    %2 = fir.shape %c48 : (index) -> !fir.shape<1>
    %3 = fir.declare %1(%2) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<48xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<48xi32>>
    %4 = fir.address_of(@_QFEb) : !fir.ref<!fir.array<48xi32>>
    %5 = fir.shape %c48 : (index) -> !fir.shape<1>
    %6 = fir.declare %4(%5) {uniq_name = "_QFEb"} : (!fir.ref<!fir.array<48xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<48xi32>>
    %7 = fir.address_of(@_QFEc) : !fir.ref<!fir.array<48xi32>>
    %8 = fir.shape %c48 : (index) -> !fir.shape<1>
    %9 = fir.declare %7(%8) {uniq_name = "_QFEc"} : (!fir.ref<!fir.array<48xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<48xi32>>
    %10 = fir.alloca i32 {bindc_name = "dev", uniq_name = "_QFEdev"}
    %11 = fir.declare %10 {uniq_name = "_QFEdev"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %12 = fir.alloca i32 {bindc_name = "early", uniq_name = "_QFEearly"}
    %13 = fir.declare %12 {uniq_name = "_QFEearly"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %14 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %15 = fir.declare %14 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %16 = fir.address_of(@_QFECn) : !fir.ref<i32>
    %17 = fir.declare %16 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECn"} : (!fir.ref<i32>) -> !fir.ref<i32>
    fir.store %c0_i32 to %11 : !fir.ref<i32>
    %18 = acc.create varPtr(%3 : !fir.ref<!fir.array<48xi32>>) -> !fir.ref<!fir.array<48xi32>> {name = "a", structured = false}
    %19 = acc.create varPtr(%6 : !fir.ref<!fir.array<48xi32>>) -> !fir.ref<!fir.array<48xi32>> {name = "b", structured = false}
    %20 = acc.create varPtr(%9 : !fir.ref<!fir.array<48xi32>>) -> !fir.ref<!fir.array<48xi32>> {name = "c", structured = false}
    acc.enter_data dataOperands(%18, %19, %20 : !fir.ref<!fir.array<48xi32>>, !fir.ref<!fir.array<48xi32>>, !fir.ref<!fir.array<48xi32>>)
    %21 = acc.present varPtr(%3 : !fir.ref<!fir.array<48xi32>>) async(%c1_i32 : i32) -> !fir.ref<!fir.array<48xi32>> {name = "a"}
    acc.parallel combined(loop) dataOperands(%21 : !fir.ref<!fir.array<48xi32>>) async(%c1_i32 : i32) {
      %82 = fir.declare %21(%2) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<48xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<48xi32>>
      %83 = acc.private varPtr(%15 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
      acc.loop combined(parallel) private(%83 : !fir.ref<i32>) control(%arg0 : i32) = (%c1_i32 : i32) to (%c48_i32 : i32)  step (%c1_i32 : i32) {
        %84 = fir.declare %83 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg0 to %84 : !fir.ref<i32>
        %85 = fir.load %84 : !fir.ref<i32>
        %86 = fir.load %84 : !fir.ref<i32>
        %87 = arith.muli %85, %86 : i32
        %88 = fir.load %84 : !fir.ref<i32>
        %89 = fir.convert %88 : (i32) -> i64
        %90 = fir.array_coor %82(%2) %89 : (!fir.ref<!fir.array<48xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        fir.store %87 to %90 : !fir.ref<i32>
        acc.yield
      } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    acc.delete accPtr(%21 : !fir.ref<!fir.array<48xi32>>) async(%c1_i32 : i32) {dataClause = #acc<data_clause acc_present>, name = "a"}
    %22 = acc.present varPtr(%6 : !fir.ref<!fir.array<48xi32>>) async(%c2_i32 : i32) -> !fir.ref<!fir.array<48xi32>> {name = "b"}
    acc.parallel combined(loop) dataOperands(%22 : !fir.ref<!fir.array<48xi32>>) async(%c2_i32 : i32) {
      %82 = fir.declare %22(%5) {uniq_name = "_QFEb"} : (!fir.ref<!fir.array<48xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<48xi32>>
      %83 = acc.private varPtr(%15 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
      acc.loop combined(parallel) private(%83 : !fir.ref<i32>) control(%arg0 : i32) = (%c1_i32 : i32) to (%c48_i32 : i32)  step (%c1_i32 : i32) {
        %84 = fir.declare %83 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg0 to %84 : !fir.ref<i32>
        %85 = fir.load %84 : !fir.ref<i32>
        %86 = arith.muli %85, %c3_i32 : i32
        %87 = arith.subi %86, %c7_i32 : i32
        %88 = fir.load %84 : !fir.ref<i32>
        %89 = fir.convert %88 : (i32) -> i64
        %90 = fir.array_coor %82(%5) %89 : (!fir.ref<!fir.array<48xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        fir.store %87 to %90 : !fir.ref<i32>
        acc.yield
      } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    acc.delete accPtr(%22 : !fir.ref<!fir.array<48xi32>>) async(%c2_i32 : i32) {dataClause = #acc<data_clause acc_present>, name = "b"}
    %23 = acc.getdeviceptr varPtr(%6 : !fir.ref<!fir.array<48xi32>>) async(%c2_i32 : i32) -> !fir.ref<!fir.array<48xi32>> {dataClause = #acc<data_clause acc_update_self>, name = "b", structured = false}
    acc.update async(%c2_i32 : i32) dataOperands(%23 : !fir.ref<!fir.array<48xi32>>)
    acc.update_host accPtr(%23 : !fir.ref<!fir.array<48xi32>>) async(%c2_i32 : i32) to varPtr(%6 : !fir.ref<!fir.array<48xi32>>) {dataClause = #acc<data_clause acc_update_self>, name = "b", structured = false}
    %24 = acc.present varPtr(%3 : !fir.ref<!fir.array<48xi32>>) async(%c3_i32 : i32) -> !fir.ref<!fir.array<48xi32>> {name = "a"}
    %25 = acc.present varPtr(%6 : !fir.ref<!fir.array<48xi32>>) async(%c3_i32 : i32) -> !fir.ref<!fir.array<48xi32>> {name = "b"}
    %26 = acc.present varPtr(%9 : !fir.ref<!fir.array<48xi32>>) async(%c3_i32 : i32) -> !fir.ref<!fir.array<48xi32>> {name = "c"}
    acc.parallel combined(loop) dataOperands(%24, %25, %26 : !fir.ref<!fir.array<48xi32>>, !fir.ref<!fir.array<48xi32>>, !fir.ref<!fir.array<48xi32>>) async(%c3_i32 : i32) wait({%c1_i32 : i32, %c2_i32 : i32}) {
      %82 = fir.declare %24(%2) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<48xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<48xi32>>
      %83 = fir.declare %25(%5) {uniq_name = "_QFEb"} : (!fir.ref<!fir.array<48xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<48xi32>>
      %84 = fir.declare %26(%8) {uniq_name = "_QFEc"} : (!fir.ref<!fir.array<48xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<48xi32>>
      %85 = acc.private varPtr(%15 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
      acc.loop combined(parallel) private(%85 : !fir.ref<i32>) control(%arg0 : i32) = (%c1_i32 : i32) to (%c48_i32 : i32)  step (%c1_i32 : i32) {
        %86 = fir.declare %85 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg0 to %86 : !fir.ref<i32>
        %87 = fir.load %86 : !fir.ref<i32>
        %88 = fir.convert %87 : (i32) -> i64
        %89 = fir.array_coor %82(%2) %88 : (!fir.ref<!fir.array<48xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        %90 = fir.load %89 : !fir.ref<i32>
        %91 = fir.load %86 : !fir.ref<i32>
        %92 = fir.convert %91 : (i32) -> i64
        %93 = fir.array_coor %83(%5) %92 : (!fir.ref<!fir.array<48xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        %94 = fir.load %93 : !fir.ref<i32>
        %95 = arith.subi %90, %94 : i32
        %96 = fir.load %86 : !fir.ref<i32>
        %97 = fir.convert %96 : (i32) -> i64
        %98 = fir.array_coor %84(%8) %97 : (!fir.ref<!fir.array<48xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        fir.store %95 to %98 : !fir.ref<i32>
        acc.yield
      } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    acc.delete accPtr(%24 : !fir.ref<!fir.array<48xi32>>) async(%c3_i32 : i32) {dataClause = #acc<data_clause acc_present>, name = "a"}
    acc.delete accPtr(%25 : !fir.ref<!fir.array<48xi32>>) async(%c3_i32 : i32) {dataClause = #acc<data_clause acc_present>, name = "b"}
    acc.delete accPtr(%26 : !fir.ref<!fir.array<48xi32>>) async(%c3_i32 : i32) {dataClause = #acc<data_clause acc_present>, name = "c"}
    %27 = fir.load %11 : !fir.ref<i32>
    acc.wait(%c2_i32 : i32) wait_devnum(%27 : i32)
    %28 = fir.shape %c48 : (index) -> !fir.shape<1>
    %29 = fir.embox %6(%28) : (!fir.ref<!fir.array<48xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<48xi32>>
    %30 = fir.absent !fir.box<i1>
    %31 = fir.address_of(@_QQclX2F706970656C696E655F6173796E635F776169742E66393000) : !fir.ref<!fir.char<1,25>>
    %32 = fir.convert %29 : (!fir.box<!fir.array<48xi32>>) -> !fir.box<none>
    %33 = fir.convert %31 : (!fir.ref<!fir.char<1,25>>) -> !fir.ref<i8>
    %34 = fir.convert %c0 : (index) -> i32
    %35 = fir.convert %30 : (!fir.box<i1>) -> !fir.box<none>
    %36 = fir.call @_FortranASumInteger4(%32, %33, %c28_i32, %34, %35) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> i32
    fir.store %36 to %13 : !fir.ref<i32>
    acc.wait(%c3_i32 : i32) async(%c1_i32 : i32)
    %37 = acc.present varPtr(%3 : !fir.ref<!fir.array<48xi32>>) async(%c1_i32 : i32) -> !fir.ref<!fir.array<48xi32>> {name = "a"}
    %38 = acc.present varPtr(%9 : !fir.ref<!fir.array<48xi32>>) async(%c1_i32 : i32) -> !fir.ref<!fir.array<48xi32>> {name = "c"}
    acc.parallel combined(loop) dataOperands(%37, %38 : !fir.ref<!fir.array<48xi32>>, !fir.ref<!fir.array<48xi32>>) async(%c1_i32 : i32) {
      %82 = fir.declare %37(%2) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<48xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<48xi32>>
      %83 = fir.declare %38(%8) {uniq_name = "_QFEc"} : (!fir.ref<!fir.array<48xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<48xi32>>
      %84 = acc.private varPtr(%15 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
      acc.loop combined(parallel) private(%84 : !fir.ref<i32>) control(%arg0 : i32) = (%c1_i32 : i32) to (%c48_i32 : i32)  step (%c1_i32 : i32) {
        %85 = fir.declare %84 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg0 to %85 : !fir.ref<i32>
        %86 = fir.load %85 : !fir.ref<i32>
        %87 = fir.convert %86 : (i32) -> i64
        %88 = fir.array_coor %82(%2) %87 : (!fir.ref<!fir.array<48xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        %89 = fir.load %88 : !fir.ref<i32>
        %90 = fir.load %85 : !fir.ref<i32>
        %91 = fir.convert %90 : (i32) -> i64
        %92 = fir.array_coor %83(%8) %91 : (!fir.ref<!fir.array<48xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        %93 = fir.load %92 : !fir.ref<i32>
        %94 = arith.addi %89, %93 : i32
        %95 = arith.remsi %94, %c97_i32 : i32
        %96 = fir.load %85 : !fir.ref<i32>
        %97 = fir.convert %96 : (i32) -> i64
        %98 = fir.array_coor %82(%2) %97 : (!fir.ref<!fir.array<48xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        fir.store %95 to %98 : !fir.ref<i32>
        acc.yield
      } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    acc.delete accPtr(%37 : !fir.ref<!fir.array<48xi32>>) async(%c1_i32 : i32) {dataClause = #acc<data_clause acc_present>, name = "a"}
    acc.delete accPtr(%38 : !fir.ref<!fir.array<48xi32>>) async(%c1_i32 : i32) {dataClause = #acc<data_clause acc_present>, name = "c"}
    %39 = acc.getdeviceptr varPtr(%3 : !fir.ref<!fir.array<48xi32>>) async(%c1_i32 : i32) -> !fir.ref<!fir.array<48xi32>> {dataClause = #acc<data_clause acc_copyout>, name = "a", structured = false}
    %40 = acc.getdeviceptr varPtr(%9 : !fir.ref<!fir.array<48xi32>>) async(%c1_i32 : i32) -> !fir.ref<!fir.array<48xi32>> {dataClause = #acc<data_clause acc_copyout>, name = "c", structured = false}
    %41 = acc.getdeviceptr varPtr(%6 : !fir.ref<!fir.array<48xi32>>) async(%c1_i32 : i32) -> !fir.ref<!fir.array<48xi32>> {dataClause = #acc<data_clause acc_delete>, name = "b", structured = false}
    acc.exit_data async(%c1_i32 : i32) dataOperands(%39, %40, %41 : !fir.ref<!fir.array<48xi32>>, !fir.ref<!fir.array<48xi32>>, !fir.ref<!fir.array<48xi32>>)
    acc.copyout accPtr(%39 : !fir.ref<!fir.array<48xi32>>) async(%c1_i32 : i32) to varPtr(%3 : !fir.ref<!fir.array<48xi32>>) {name = "a", structured = false}
    acc.copyout accPtr(%40 : !fir.ref<!fir.array<48xi32>>) async(%c1_i32 : i32) to varPtr(%9 : !fir.ref<!fir.array<48xi32>>) {name = "c", structured = false}
    acc.delete accPtr(%41 : !fir.ref<!fir.array<48xi32>>) async(%c1_i32 : i32) {name = "b", structured = false}
    acc.wait
    %42 = fir.address_of(@_QQclX2F706970656C696E655F6173796E635F776169742E66393000) : !fir.ref<!fir.char<1,25>>
    %43 = fir.convert %42 : (!fir.ref<!fir.char<1,25>>) -> !fir.ref<i8>
    %44 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %43, %c38_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %45 = fir.load %13 : !fir.ref<i32>
    %46 = fir.call @_FortranAioOutputInteger32(%44, %45) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %47 = fir.call @_FortranAioEndIoStatement(%44) fastmath<contract> : (!fir.ref<i8>) -> i32
    %48 = fir.address_of(@_QQclX2F706970656C696E655F6173796E635F776169742E66393000) : !fir.ref<!fir.char<1,25>>
    %49 = fir.convert %48 : (!fir.ref<!fir.char<1,25>>) -> !fir.ref<i8>
    %50 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %49, %c39_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %51 = fir.array_coor %9(%8) %c1 : (!fir.ref<!fir.array<48xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
    %52 = fir.load %51 : !fir.ref<i32>
    %53 = fir.call @_FortranAioOutputInteger32(%50, %52) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %54 = fir.array_coor %9(%8) %c48 : (!fir.ref<!fir.array<48xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
    %55 = fir.load %54 : !fir.ref<i32>
    %56 = fir.call @_FortranAioOutputInteger32(%50, %55) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %57 = fir.shape %c48 : (index) -> !fir.shape<1>
    %58 = fir.embox %9(%57) : (!fir.ref<!fir.array<48xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<48xi32>>
    %59 = fir.absent !fir.box<i1>
    %60 = fir.address_of(@_QQclX2F706970656C696E655F6173796E635F776169742E66393000) : !fir.ref<!fir.char<1,25>>
    %61 = fir.convert %58 : (!fir.box<!fir.array<48xi32>>) -> !fir.box<none>
    %62 = fir.convert %60 : (!fir.ref<!fir.char<1,25>>) -> !fir.ref<i8>
    %63 = fir.convert %c0 : (index) -> i32
    %64 = fir.convert %59 : (!fir.box<i1>) -> !fir.box<none>
    %65 = fir.call @_FortranASumInteger4(%61, %62, %c39_i32, %63, %64) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> i32
    %66 = fir.call @_FortranAioOutputInteger32(%50, %65) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %67 = fir.call @_FortranAioEndIoStatement(%50) fastmath<contract> : (!fir.ref<i8>) -> i32
    %68 = fir.address_of(@_QQclX2F706970656C696E655F6173796E635F776169742E66393000) : !fir.ref<!fir.char<1,25>>
    %69 = fir.convert %68 : (!fir.ref<!fir.char<1,25>>) -> !fir.ref<i8>
    %70 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %69, %c40_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %71 = fir.shape %c48 : (index) -> !fir.shape<1>
    %72 = fir.embox %3(%71) : (!fir.ref<!fir.array<48xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<48xi32>>
    %73 = fir.absent !fir.box<i1>
    %74 = fir.address_of(@_QQclX2F706970656C696E655F6173796E635F776169742E66393000) : !fir.ref<!fir.char<1,25>>
    %75 = fir.convert %72 : (!fir.box<!fir.array<48xi32>>) -> !fir.box<none>
    %76 = fir.convert %74 : (!fir.ref<!fir.char<1,25>>) -> !fir.ref<i8>
    %77 = fir.convert %c0 : (index) -> i32
    %78 = fir.convert %73 : (!fir.box<i1>) -> !fir.box<none>
    %79 = fir.call @_FortranASumInteger4(%75, %76, %c40_i32, %77, %78) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> i32
    %80 = fir.call @_FortranAioOutputInteger32(%70, %79) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %81 = fir.call @_FortranAioEndIoStatement(%70) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QFEa : !fir.array<48xi32> {
    %0 = fir.zero_bits !fir.array<48xi32>
    fir.has_value %0 : !fir.array<48xi32>
  }
  fir.global internal @_QFEb : !fir.array<48xi32> {
    %0 = fir.zero_bits !fir.array<48xi32>
    fir.has_value %0 : !fir.array<48xi32>
  }
  fir.global internal @_QFEc : !fir.array<48xi32> {
    %0 = fir.zero_bits !fir.array<48xi32>
    fir.has_value %0 : !fir.array<48xi32>
  }
  fir.global internal @_QFECn constant : i32 {
    %c48_i32 = arith.constant 48 : i32
    fir.has_value %c48_i32 : i32
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F706970656C696E655F6173796E635F776169742E66393000 constant : !fir.char<1,25> {
    %0 = fir.string_lit "/pipeline_async_wait.f90\00"(25) : !fir.char<1,25>
    fir.has_value %0 : !fir.char<1,25>
  }
  func.func private @_FortranAioOutputInteger32(!fir.ref<i8>, i32) -> i1 attributes {fir.io, fir.runtime}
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
  func.func private @_FortranASumInteger4(!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> i32 attributes {fir.runtime}
}
