module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QQmain() attributes {fir.bindc_name = "QUEUES"} {
    %0 = fir.alloca !fir.box<!fir.array<2xi32>>
    %c31_i32 = arith.constant 31 : i32
    %c0_i32 = arith.constant 0 : i32
    %c5_i32 = arith.constant 5 : i32
    %c17_i32 = arith.constant 17 : i32
    %c6_i32 = arith.constant 6 : i32
    %c4_i32 = arith.constant 4 : i32
    %c3_i32 = arith.constant 3 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %c2 = arith.constant 2 : index
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.alloca !fir.array<2xi32> {bindc_name = "a", uniq_name = "_QFEa"}
    %3 = fir.shape %c2 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
    %5 = fir.alloca !fir.array<2xi32> {bindc_name = "b", uniq_name = "_QFEb"}
    %6 = fir.shape %c2 : (index) -> !fir.shape<1>
    %7 = fir.declare %5(%6) {uniq_name = "_QFEb"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
    %8 = fir.alloca !fir.array<2xi32> {bindc_name = "c", uniq_name = "_QFEc"}
    %9 = fir.shape %c2 : (index) -> !fir.shape<1>
    %10 = fir.declare %8(%9) {uniq_name = "_QFEc"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
    %11 = fir.alloca i32
    fir.store %c1_i32 to %11 : !fir.ref<i32>
    %12 = fir.embox %11 : (!fir.ref<i32>) -> !fir.box<i32>
    %13 = fir.shape %c2 : (index) -> !fir.shape<1>
    %14 = fir.embox %4(%13) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    fir.store %14 to %0 : !fir.ref<!fir.box<!fir.array<2xi32>>>
    %15 = fir.address_of(@_QQclX2F7175657565732E66393000) : !fir.ref<!fir.char<1,12>>
    %c12 = arith.constant 12 : index
    %c4_i32_0 = arith.constant 4 : i32
    %16 = fir.convert %0 : (!fir.ref<!fir.box<!fir.array<2xi32>>>) -> !fir.ref<!fir.box<none>>
    %17 = fir.convert %12 : (!fir.box<i32>) -> !fir.box<none>
    %18 = fir.convert %15 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%16, %17, %18, %c4_i32_0) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %19 = acc.copyin varPtr(%4 : !fir.ref<!fir.array<2xi32>>) async(%c1_i32 : i32) -> !fir.ref<!fir.array<2xi32>> {name = "a", structured = false}
    %20 = acc.create varPtr(%7 : !fir.ref<!fir.array<2xi32>>) async(%c1_i32 : i32) -> !fir.ref<!fir.array<2xi32>> {name = "b", structured = false}
    %21 = acc.create varPtr(%10 : !fir.ref<!fir.array<2xi32>>) async(%c1_i32 : i32) -> !fir.ref<!fir.array<2xi32>> {name = "c", structured = false}
    acc.enter_data async(%c1_i32 : i32) dataOperands(%19, %20, %21 : !fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
    %22 = acc.present varPtr(%4 : !fir.ref<!fir.array<2xi32>>) async(%c2_i32 : i32) -> !fir.ref<!fir.array<2xi32>> {name = "a"}
    %23 = acc.present varPtr(%7 : !fir.ref<!fir.array<2xi32>>) async(%c2_i32 : i32) -> !fir.ref<!fir.array<2xi32>> {name = "b"}
    acc.parallel dataOperands(%22, %23 : !fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>) async(%c2_i32 : i32) num_gangs({%c1_i32 : i32}) wait({%c1_i32 : i32}) {
      %56 = fir.alloca !fir.box<!fir.array<2xi32>>
      %57 = fir.declare %22(%3) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
      %58 = fir.declare %23(%6) {uniq_name = "_QFEb"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
      %59 = fir.allocmem !fir.array<2xi32> {bindc_name = ".tmp.array", uniq_name = ""}
      %60 = fir.declare %59(%3) {uniq_name = ".tmp.array"} : (!fir.heap<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.heap<!fir.array<2xi32>>
      %true = arith.constant true
      %c1 = arith.constant 1 : index
      fir.do_loop %arg0 = %c1 to %c2 step %c1 unordered {
        %72 = fir.array_coor %57(%3) %arg0 : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        %73 = fir.load %72 : !fir.ref<i32>
        %74 = arith.addi %73, %c1_i32 : i32
        %75 = fir.array_coor %60(%3) %arg0 : (!fir.heap<!fir.array<2xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        fir.store %74 to %75 : !fir.ref<i32>
      }
      %61 = fir.undefined tuple<!fir.heap<!fir.array<2xi32>>, i1>
      %62 = fir.insert_value %61, %true, [1 : index] : (tuple<!fir.heap<!fir.array<2xi32>>, i1>, i1) -> tuple<!fir.heap<!fir.array<2xi32>>, i1>
      %63 = fir.insert_value %62, %60, [0 : index] : (tuple<!fir.heap<!fir.array<2xi32>>, i1>, !fir.heap<!fir.array<2xi32>>) -> tuple<!fir.heap<!fir.array<2xi32>>, i1>
      %64 = fir.shape %c2 : (index) -> !fir.shape<1>
      %65 = fir.embox %60(%64) : (!fir.heap<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
      %66 = fir.shape %c2 : (index) -> !fir.shape<1>
      %67 = fir.embox %58(%66) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
      fir.store %67 to %56 : !fir.ref<!fir.box<!fir.array<2xi32>>>
      %68 = fir.address_of(@_QQclX2F7175657565732E66393000) : !fir.ref<!fir.char<1,12>>
      %c12_1 = arith.constant 12 : index
      %c7_i32 = arith.constant 7 : i32
      %69 = fir.convert %56 : (!fir.ref<!fir.box<!fir.array<2xi32>>>) -> !fir.ref<!fir.box<none>>
      %70 = fir.convert %65 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
      %71 = fir.convert %68 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
      fir.call @_FortranAAssign(%69, %70, %71, %c7_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
      fir.freemem %60 : !fir.heap<!fir.array<2xi32>>
      acc.yield
    }
    acc.delete accPtr(%22 : !fir.ref<!fir.array<2xi32>>) async(%c2_i32 : i32) {dataClause = #acc<data_clause acc_present>, name = "a"}
    acc.delete accPtr(%23 : !fir.ref<!fir.array<2xi32>>) async(%c2_i32 : i32) {dataClause = #acc<data_clause acc_present>, name = "b"}
    %24 = acc.present varPtr(%7 : !fir.ref<!fir.array<2xi32>>) async(%c3_i32 : i32) -> !fir.ref<!fir.array<2xi32>> {name = "b"}
    %25 = acc.present varPtr(%10 : !fir.ref<!fir.array<2xi32>>) async(%c3_i32 : i32) -> !fir.ref<!fir.array<2xi32>> {name = "c"}
    acc.serial dataOperands(%24, %25 : !fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>) async(%c3_i32 : i32) wait({%c2_i32 : i32}) {
      %56 = fir.alloca !fir.box<!fir.array<2xi32>>
      %57 = fir.declare %24(%6) {uniq_name = "_QFEb"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
      %58 = fir.declare %25(%9) {uniq_name = "_QFEc"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
      %59 = fir.allocmem !fir.array<2xi32> {bindc_name = ".tmp.array", uniq_name = ""}
      %60 = fir.declare %59(%6) {uniq_name = ".tmp.array"} : (!fir.heap<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.heap<!fir.array<2xi32>>
      %true = arith.constant true
      %c1 = arith.constant 1 : index
      fir.do_loop %arg0 = %c1 to %c2 step %c1 unordered {
        %72 = fir.array_coor %57(%6) %arg0 : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        %73 = fir.load %72 : !fir.ref<i32>
        %74 = arith.muli %73, %c3_i32 : i32
        %75 = fir.array_coor %60(%6) %arg0 : (!fir.heap<!fir.array<2xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        fir.store %74 to %75 : !fir.ref<i32>
      }
      %61 = fir.undefined tuple<!fir.heap<!fir.array<2xi32>>, i1>
      %62 = fir.insert_value %61, %true, [1 : index] : (tuple<!fir.heap<!fir.array<2xi32>>, i1>, i1) -> tuple<!fir.heap<!fir.array<2xi32>>, i1>
      %63 = fir.insert_value %62, %60, [0 : index] : (tuple<!fir.heap<!fir.array<2xi32>>, i1>, !fir.heap<!fir.array<2xi32>>) -> tuple<!fir.heap<!fir.array<2xi32>>, i1>
      %64 = fir.shape %c2 : (index) -> !fir.shape<1>
      %65 = fir.embox %60(%64) : (!fir.heap<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
      %66 = fir.shape %c2 : (index) -> !fir.shape<1>
      %67 = fir.embox %58(%66) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
      fir.store %67 to %56 : !fir.ref<!fir.box<!fir.array<2xi32>>>
      %68 = fir.address_of(@_QQclX2F7175657565732E66393000) : !fir.ref<!fir.char<1,12>>
      %c12_1 = arith.constant 12 : index
      %c10_i32 = arith.constant 10 : i32
      %69 = fir.convert %56 : (!fir.ref<!fir.box<!fir.array<2xi32>>>) -> !fir.ref<!fir.box<none>>
      %70 = fir.convert %65 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
      %71 = fir.convert %68 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
      fir.call @_FortranAAssign(%69, %70, %71, %c10_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
      fir.freemem %60 : !fir.heap<!fir.array<2xi32>>
      acc.yield
    }
    acc.delete accPtr(%24 : !fir.ref<!fir.array<2xi32>>) async(%c3_i32 : i32) {dataClause = #acc<data_clause acc_present>, name = "b"}
    acc.delete accPtr(%25 : !fir.ref<!fir.array<2xi32>>) async(%c3_i32 : i32) {dataClause = #acc<data_clause acc_present>, name = "c"}
    %26 = acc.present varPtr(%4 : !fir.ref<!fir.array<2xi32>>) async(%c1_i32 : i32) -> !fir.ref<!fir.array<2xi32>> {name = "a"}
    %27 = acc.present varPtr(%10 : !fir.ref<!fir.array<2xi32>>) async(%c1_i32 : i32) -> !fir.ref<!fir.array<2xi32>> {name = "c"}
    acc.kernels dataOperands(%26, %27 : !fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>) async(%c1_i32 : i32) wait({%c3_i32 : i32}) {
      %56 = fir.alloca !fir.box<!fir.array<2xi32>>
      %57 = fir.declare %26(%3) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
      %58 = fir.declare %27(%9) {uniq_name = "_QFEc"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
      %59 = fir.allocmem !fir.array<2xi32> {bindc_name = ".tmp.array", uniq_name = ""}
      %60 = fir.declare %59(%9) {uniq_name = ".tmp.array"} : (!fir.heap<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.heap<!fir.array<2xi32>>
      %true = arith.constant true
      %c1 = arith.constant 1 : index
      fir.do_loop %arg0 = %c1 to %c2 step %c1 unordered {
        %72 = fir.array_coor %58(%9) %arg0 : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        %73 = fir.load %72 : !fir.ref<i32>
        %74 = arith.subi %73, %c4_i32 : i32
        %75 = fir.array_coor %60(%9) %arg0 : (!fir.heap<!fir.array<2xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        fir.store %74 to %75 : !fir.ref<i32>
      }
      %61 = fir.undefined tuple<!fir.heap<!fir.array<2xi32>>, i1>
      %62 = fir.insert_value %61, %true, [1 : index] : (tuple<!fir.heap<!fir.array<2xi32>>, i1>, i1) -> tuple<!fir.heap<!fir.array<2xi32>>, i1>
      %63 = fir.insert_value %62, %60, [0 : index] : (tuple<!fir.heap<!fir.array<2xi32>>, i1>, !fir.heap<!fir.array<2xi32>>) -> tuple<!fir.heap<!fir.array<2xi32>>, i1>
      %64 = fir.shape %c2 : (index) -> !fir.shape<1>
      %65 = fir.embox %60(%64) : (!fir.heap<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
      %66 = fir.shape %c2 : (index) -> !fir.shape<1>
      %67 = fir.embox %57(%66) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
      fir.store %67 to %56 : !fir.ref<!fir.box<!fir.array<2xi32>>>
      %68 = fir.address_of(@_QQclX2F7175657565732E66393000) : !fir.ref<!fir.char<1,12>>
      %c12_1 = arith.constant 12 : index
      %c13_i32 = arith.constant 13 : i32
      %69 = fir.convert %56 : (!fir.ref<!fir.box<!fir.array<2xi32>>>) -> !fir.ref<!fir.box<none>>
      %70 = fir.convert %65 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
      %71 = fir.convert %68 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
      fir.call @_FortranAAssign(%69, %70, %71, %c13_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
      fir.freemem %60 : !fir.heap<!fir.array<2xi32>>
      acc.terminator
    }
    acc.delete accPtr(%26 : !fir.ref<!fir.array<2xi32>>) async(%c1_i32 : i32) {dataClause = #acc<data_clause acc_present>, name = "a"}
    acc.delete accPtr(%27 : !fir.ref<!fir.array<2xi32>>) async(%c1_i32 : i32) {dataClause = #acc<data_clause acc_present>, name = "c"}
    %28 = acc.getdeviceptr varPtr(%4 : !fir.ref<!fir.array<2xi32>>) async(%c2_i32 : i32) -> !fir.ref<!fir.array<2xi32>> {dataClause = #acc<data_clause acc_update_self>, name = "a", structured = false}
    acc.update async(%c2_i32 : i32) wait({%c1_i32 : i32}) dataOperands(%28 : !fir.ref<!fir.array<2xi32>>)
    acc.update_host accPtr(%28 : !fir.ref<!fir.array<2xi32>>) async(%c2_i32 : i32) to varPtr(%4 : !fir.ref<!fir.array<2xi32>>) {dataClause = #acc<data_clause acc_update_self>, name = "a", structured = false}
    acc.wait(%c2_i32 : i32)
    %29 = fir.address_of(@_QQclX2F7175657565732E66393000) : !fir.ref<!fir.char<1,12>>
    %30 = fir.convert %29 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
    %31 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %30, %c17_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %32 = fir.shape %c2 : (index) -> !fir.shape<1>
    %33 = fir.embox %4(%32) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    %34 = fir.convert %33 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
    %35 = fir.call @_FortranAioOutputDescriptor(%31, %34) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %36 = fir.call @_FortranAioEndIoStatement(%31) fastmath<contract> : (!fir.ref<i8>) -> i32
    %37 = acc.present varPtr(%7 : !fir.ref<!fir.array<2xi32>>) async -> !fir.ref<!fir.array<2xi32>> {name = "b"}
    acc.serial dataOperands(%37 : !fir.ref<!fir.array<2xi32>>) async {
      %56 = fir.alloca !fir.box<!fir.array<2xi32>>
      %57 = fir.declare %37(%6) {uniq_name = "_QFEb"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
      %58 = fir.allocmem !fir.array<2xi32> {bindc_name = ".tmp.array", uniq_name = ""}
      %59 = fir.declare %58(%6) {uniq_name = ".tmp.array"} : (!fir.heap<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.heap<!fir.array<2xi32>>
      %true = arith.constant true
      %c1 = arith.constant 1 : index
      fir.do_loop %arg0 = %c1 to %c2 step %c1 unordered {
        %71 = fir.array_coor %57(%6) %arg0 : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        %72 = fir.load %71 : !fir.ref<i32>
        %73 = arith.addi %72, %c5_i32 : i32
        %74 = fir.array_coor %59(%6) %arg0 : (!fir.heap<!fir.array<2xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        fir.store %73 to %74 : !fir.ref<i32>
      }
      %60 = fir.undefined tuple<!fir.heap<!fir.array<2xi32>>, i1>
      %61 = fir.insert_value %60, %true, [1 : index] : (tuple<!fir.heap<!fir.array<2xi32>>, i1>, i1) -> tuple<!fir.heap<!fir.array<2xi32>>, i1>
      %62 = fir.insert_value %61, %59, [0 : index] : (tuple<!fir.heap<!fir.array<2xi32>>, i1>, !fir.heap<!fir.array<2xi32>>) -> tuple<!fir.heap<!fir.array<2xi32>>, i1>
      %63 = fir.shape %c2 : (index) -> !fir.shape<1>
      %64 = fir.embox %59(%63) : (!fir.heap<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
      %65 = fir.shape %c2 : (index) -> !fir.shape<1>
      %66 = fir.embox %57(%65) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
      fir.store %66 to %56 : !fir.ref<!fir.box<!fir.array<2xi32>>>
      %67 = fir.address_of(@_QQclX2F7175657565732E66393000) : !fir.ref<!fir.char<1,12>>
      %c12_1 = arith.constant 12 : index
      %c19_i32 = arith.constant 19 : i32
      %68 = fir.convert %56 : (!fir.ref<!fir.box<!fir.array<2xi32>>>) -> !fir.ref<!fir.box<none>>
      %69 = fir.convert %64 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
      %70 = fir.convert %67 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
      fir.call @_FortranAAssign(%68, %69, %70, %c19_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
      fir.freemem %59 : !fir.heap<!fir.array<2xi32>>
      acc.yield
    }
    acc.delete accPtr(%37 : !fir.ref<!fir.array<2xi32>>) async {dataClause = #acc<data_clause acc_present>, name = "b"}
    acc.wait
    %38 = acc.present varPtr(%7 : !fir.ref<!fir.array<2xi32>>) async(%c1_i32 : i32) -> !fir.ref<!fir.array<2xi32>> {name = "b"}
    %39 = acc.present varPtr(%10 : !fir.ref<!fir.array<2xi32>>) async(%c1_i32 : i32) -> !fir.ref<!fir.array<2xi32>> {name = "c"}
    acc.serial dataOperands(%38, %39 : !fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>) async(%c1_i32 : i32) {
      %56 = fir.alloca !fir.box<!fir.array<2xi32>>
      %57 = fir.declare %38(%6) {uniq_name = "_QFEb"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
      %58 = fir.declare %39(%9) {uniq_name = "_QFEc"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
      %59 = fir.shape %c2 : (index) -> !fir.shape<1>
      %60 = fir.embox %57(%59) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
      %61 = fir.shape %c2 : (index) -> !fir.shape<1>
      %62 = fir.embox %58(%61) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
      fir.store %62 to %56 : !fir.ref<!fir.box<!fir.array<2xi32>>>
      %63 = fir.address_of(@_QQclX2F7175657565732E66393000) : !fir.ref<!fir.char<1,12>>
      %c12_1 = arith.constant 12 : index
      %c23_i32 = arith.constant 23 : i32
      %64 = fir.convert %56 : (!fir.ref<!fir.box<!fir.array<2xi32>>>) -> !fir.ref<!fir.box<none>>
      %65 = fir.convert %60 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
      %66 = fir.convert %63 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
      fir.call @_FortranAAssign(%64, %65, %66, %c23_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
      acc.yield
    }
    acc.delete accPtr(%38 : !fir.ref<!fir.array<2xi32>>) async(%c1_i32 : i32) {dataClause = #acc<data_clause acc_present>, name = "b"}
    acc.delete accPtr(%39 : !fir.ref<!fir.array<2xi32>>) async(%c1_i32 : i32) {dataClause = #acc<data_clause acc_present>, name = "c"}
    acc.wait(%c1_i32 : i32) async(%c2_i32 : i32)
    %40 = acc.present varPtr(%10 : !fir.ref<!fir.array<2xi32>>) async(%c2_i32 : i32) -> !fir.ref<!fir.array<2xi32>> {name = "c"}
    acc.serial dataOperands(%40 : !fir.ref<!fir.array<2xi32>>) async(%c2_i32 : i32) {
      %56 = fir.alloca !fir.box<!fir.array<2xi32>>
      %57 = fir.declare %40(%9) {uniq_name = "_QFEc"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
      %58 = fir.allocmem !fir.array<2xi32> {bindc_name = ".tmp.array", uniq_name = ""}
      %59 = fir.declare %58(%9) {uniq_name = ".tmp.array"} : (!fir.heap<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.heap<!fir.array<2xi32>>
      %true = arith.constant true
      %c1 = arith.constant 1 : index
      fir.do_loop %arg0 = %c1 to %c2 step %c1 unordered {
        %71 = fir.array_coor %57(%9) %arg0 : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        %72 = fir.load %71 : !fir.ref<i32>
        %73 = arith.subi %c0_i32, %72 : i32
        %74 = fir.array_coor %59(%9) %arg0 : (!fir.heap<!fir.array<2xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        fir.store %73 to %74 : !fir.ref<i32>
      }
      %60 = fir.undefined tuple<!fir.heap<!fir.array<2xi32>>, i1>
      %61 = fir.insert_value %60, %true, [1 : index] : (tuple<!fir.heap<!fir.array<2xi32>>, i1>, i1) -> tuple<!fir.heap<!fir.array<2xi32>>, i1>
      %62 = fir.insert_value %61, %59, [0 : index] : (tuple<!fir.heap<!fir.array<2xi32>>, i1>, !fir.heap<!fir.array<2xi32>>) -> tuple<!fir.heap<!fir.array<2xi32>>, i1>
      %63 = fir.shape %c2 : (index) -> !fir.shape<1>
      %64 = fir.embox %59(%63) : (!fir.heap<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
      %65 = fir.shape %c2 : (index) -> !fir.shape<1>
      %66 = fir.embox %57(%65) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
      fir.store %66 to %56 : !fir.ref<!fir.box<!fir.array<2xi32>>>
      %67 = fir.address_of(@_QQclX2F7175657565732E66393000) : !fir.ref<!fir.char<1,12>>
      %c12_1 = arith.constant 12 : index
      %c27_i32 = arith.constant 27 : i32
      %68 = fir.convert %56 : (!fir.ref<!fir.box<!fir.array<2xi32>>>) -> !fir.ref<!fir.box<none>>
      %69 = fir.convert %64 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
      %70 = fir.convert %67 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
      fir.call @_FortranAAssign(%68, %69, %70, %c27_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
      fir.freemem %59 : !fir.heap<!fir.array<2xi32>>
      acc.yield
    }
    acc.delete accPtr(%40 : !fir.ref<!fir.array<2xi32>>) async(%c2_i32 : i32) {dataClause = #acc<data_clause acc_present>, name = "c"}
    %41 = acc.getdeviceptr varPtr(%7 : !fir.ref<!fir.array<2xi32>>) async(%c3_i32 : i32) -> !fir.ref<!fir.array<2xi32>> {dataClause = #acc<data_clause acc_copyout>, name = "b", structured = false}
    %42 = acc.getdeviceptr varPtr(%10 : !fir.ref<!fir.array<2xi32>>) async(%c3_i32 : i32) -> !fir.ref<!fir.array<2xi32>> {dataClause = #acc<data_clause acc_copyout>, name = "c", structured = false}
    %43 = acc.getdeviceptr varPtr(%4 : !fir.ref<!fir.array<2xi32>>) async(%c3_i32 : i32) -> !fir.ref<!fir.array<2xi32>> {dataClause = #acc<data_clause acc_delete>, name = "a", structured = false}
    acc.exit_data async(%c3_i32 : i32) wait(%c2_i32 : i32) dataOperands(%41, %42, %43 : !fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
    acc.copyout accPtr(%41 : !fir.ref<!fir.array<2xi32>>) async(%c3_i32 : i32) to varPtr(%7 : !fir.ref<!fir.array<2xi32>>) {name = "b", structured = false}
    acc.copyout accPtr(%42 : !fir.ref<!fir.array<2xi32>>) async(%c3_i32 : i32) to varPtr(%10 : !fir.ref<!fir.array<2xi32>>) {name = "c", structured = false}
    acc.delete accPtr(%43 : !fir.ref<!fir.array<2xi32>>) async(%c3_i32 : i32) {name = "a", structured = false}
    acc.wait(%c3_i32 : i32)
    %44 = fir.address_of(@_QQclX2F7175657565732E66393000) : !fir.ref<!fir.char<1,12>>
    %45 = fir.convert %44 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
    %46 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %45, %c31_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %47 = fir.shape %c2 : (index) -> !fir.shape<1>
    %48 = fir.embox %7(%47) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    %49 = fir.convert %48 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
    %50 = fir.call @_FortranAioOutputDescriptor(%46, %49) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %51 = fir.shape %c2 : (index) -> !fir.shape<1>
    %52 = fir.embox %10(%51) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    %53 = fir.convert %52 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
    %54 = fir.call @_FortranAioOutputDescriptor(%46, %53) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %55 = fir.call @_FortranAioEndIoStatement(%46) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F7175657565732E66393000 constant : !fir.char<1,12> {
    %0 = fir.string_lit "/queues.f90\00"(12) : !fir.char<1,12>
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
