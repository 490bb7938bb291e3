module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QQmain() attributes {fir.bindc_name = "REFERENCE_COUNTS"} {
    %0 = fir.alloca !fir.box<!fir.array<2xi32>>
    %1 = fir.alloca !fir.box<!fir.array<2xi32>>
    %2 = fir.alloca !fir.box<!fir.array<2xi32>>
    %c23_i32 = arith.constant 23 : i32
    %c5_i32 = arith.constant 5 : i32
    %c15_i32 = arith.constant 15 : i32
    %c6_i32 = arith.constant 6 : i32
    %c20_i32 = arith.constant 20 : i32
    %c10_i32 = arith.constant 10 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %c2 = arith.constant 2 : index
    %3 = fir.dummy_scope : !fir.dscope
    %4 = fir.alloca !fir.array<2xi32> {bindc_name = "a", uniq_name = "_QFEa"}
    %5 = fir.shape %c2 : (index) -> !fir.shape<1>
    %6 = fir.declare %4(%5) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
    %7 = fir.alloca !fir.array<2xi32> {bindc_name = "b", uniq_name = "_QFEb"}
    %8 = fir.shape %c2 : (index) -> !fir.shape<1>
    %9 = fir.declare %7(%8) {uniq_name = "_QFEb"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
    %10 = fir.alloca i32
    fir.store %c1_i32 to %10 : !fir.ref<i32>
    %11 = fir.embox %10 : (!fir.ref<i32>) -> !fir.box<i32>
    %12 = fir.shape %c2 : (index) -> !fir.shape<1>
    %13 = fir.embox %6(%12) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    fir.store %13 to %2 : !fir.ref<!fir.box<!fir.array<2xi32>>>
    %14 = fir.address_of(@_QQclX2F7265666572656E63655F636F756E74732E66393000) : !fir.ref<!fir.char<1,22>>
    %c22 = arith.constant 22 : index
    %c4_i32 = arith.constant 4 : i32
    %15 = fir.convert %2 : (!fir.ref<!fir.box<!fir.array<2xi32>>>) -> !fir.ref<!fir.box<none>>
    %16 = fir.convert %11 : (!fir.box<i32>) -> !fir.box<none>
    %17 = fir.convert %14 : (!fir.ref<!fir.char<1,22>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%15, %16, %17, %c4_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %18 = fir.alloca i32
    fir.store %c2_i32 to %18 : !fir.ref<i32>
    %19 = fir.embox %18 : (!fir.ref<i32>) -> !fir.box<i32>
    %20 = fir.shape %c2 : (index) -> !fir.shape<1>
    %21 = fir.embox %9(%20) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    fir.store %21 to %1 : !fir.ref<!fir.box<!fir.array<2xi32>>>
    %22 = fir.address_of(@_QQclX2F7265666572656E63655F636F756E74732E66393000) : !fir.ref<!fir.char<1,22>>
    %c22_0 = arith.constant 22 : index
    %c5_i32_1 = arith.constant 5 : i32
    %23 = fir.convert %1 : (!fir.ref<!fir.box<!fir.array<2xi32>>>) -> !fir.ref<!fir.box<none>>
    %24 = fir.convert %19 : (!fir.box<i32>) -> !fir.box<none>
    %25 = fir.convert %22 : (!fir.ref<!fir.char<1,22>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%23, %24, %25, %c5_i32_1) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %26 = acc.copyin varPtr(%6 : !fir.ref<!fir.array<2xi32>>) -> !fir.ref<!fir.array<2xi32>> {name = "a", structured = false}
    %27 = acc.copyin varPtr(%9 : !fir.ref<!fir.array<2xi32>>) -> !fir.ref<!fir.array<2xi32>> {name = "b", structured = false}
    acc.enter_data dataOperands(%26, %27 : !fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
    %28 = acc.copyin varPtr(%6 : !fir.ref<!fir.array<2xi32>>) -> !fir.ref<!fir.array<2xi32>> {name = "a", structured = false}
    %29 = acc.copyin varPtr(%9 : !fir.ref<!fir.array<2xi32>>) -> !fir.ref<!fir.array<2xi32>> {name = "b", structured = false}
    acc.enter_data dataOperands(%28, %29 : !fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
    %30 = acc.present varPtr(%6 : !fir.ref<!fir.array<2xi32>>) -> !fir.ref<!fir.array<2xi32>> {name = "a"}
    %31 = acc.present varPtr(%9 : !fir.ref<!fir.array<2xi32>>) -> !fir.ref<!fir.array<2xi32>> {name = "b"}
    acc.serial dataOperands(%30, %31 : !fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>) {
      %67 = fir.alloca !fir.box<!fir.array<2xi32>>
      %68 = fir.alloca !fir.box<!fir.array<2xi32>>
      %69 = fir.declare %30(%5) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
      %70 = fir.declare %31(%8) {uniq_name = "_QFEb"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
      %71 = fir.allocmem !fir.array<2xi32> {bindc_name = ".tmp.array", uniq_name = ""}
      %72 = fir.declare %71(%5) {uniq_name = ".tmp.array"} : (!fir.heap<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.heap<!fir.array<2xi32>>
      %true = arith.constant true
      %c1 = arith.constant 1 : index
      fir.do_loop %arg0 = %c1 to %c2 step %c1 unordered {
        %97 = fir.array_coor %69(%5) %arg0 : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        %98 = fir.load %97 : !fir.ref<i32>
        %99 = arith.addi %98, %c10_i32 : i32
        %100 = fir.array_coor %72(%5) %arg0 : (!fir.heap<!fir.array<2xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        fir.store %99 to %100 : !fir.ref<i32>
      }
      %73 = fir.undefined tuple<!fir.heap<!fir.array<2xi32>>, i1>
      %74 = fir.insert_value %73, %true, [1 : index] : (tuple<!fir.heap<!fir.array<2xi32>>, i1>, i1) -> tuple<!fir.heap<!fir.array<2xi32>>, i1>
      %75 = fir.insert_value %74, %72, [0 : index] : (tuple<!fir.heap<!fir.array<2xi32>>, i1>, !fir.heap<!fir.array<2xi32>>) -> tuple<!fir.heap<!fir.array<2xi32>>, i1>
      %76 = fir.shape %c2 : (index) -> !fir.shape<1>
      %77 = fir.embox %72(%76) : (!fir.heap<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
      %78 = fir.shape %c2 : (index) -> !fir.shape<1>
      %79 = fir.embox %69(%78) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
      fir.store %79 to %68 : !fir.ref<!fir.box<!fir.array<2xi32>>>
      %80 = fir.address_of(@_QQclX2F7265666572656E63655F636F756E74732E66393000) : !fir.ref<!fir.char<1,22>>
      %c22_3 = arith.constant 22 : index
      %c9_i32 = arith.constant 9 : i32
      %81 = fir.convert %68 : (!fir.ref<!fir.box<!fir.array<2xi32>>>) -> !fir.ref<!fir.box<none>>
      %82 = fir.convert %77 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
      %83 = fir.convert %80 : (!fir.ref<!fir.char<1,22>>) -> !fir.ref<i8>
      fir.call @_FortranAAssign(%81, %82, %83, %c9_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
      fir.freemem %72 : !fir.heap<!fir.array<2xi32>>
      %84 = fir.allocmem !fir.array<2xi32> {bindc_name = ".tmp.array", uniq_name = ""}
      %85 = fir.declare %84(%8) {uniq_name = ".tmp.array"} : (!fir.heap<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.heap<!fir.array<2xi32>>
      %true_4 = arith.constant true
      %c1_5 = arith.constant 1 : index
      fir.do_loop %arg0 = %c1_5 to %c2 step %c1_5 unordered {
        %97 = fir.array_coor %70(%8) %arg0 : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        %98 = fir.load %97 : !fir.ref<i32>
        %99 = arith.addi %98, %c20_i32 : i32
        %100 = fir.array_coor %85(%8) %arg0 : (!fir.heap<!fir.array<2xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        fir.store %99 to %100 : !fir.ref<i32>
      }
      %86 = fir.undefined tuple<!fir.heap<!fir.array<2xi32>>, i1>
      %87 = fir.insert_value %86, %true_4, [1 : index] : (tuple<!fir.heap<!fir.array<2xi32>>, i1>, i1) -> tuple<!fir.heap<!fir.array<2xi32>>, i1>
      %88 = fir.insert_value %87, %85, [0 : index] : (tuple<!fir.heap<!fir.array<2xi32>>, i1>, !fir.heap<!fir.array<2xi32>>) -> tuple<!fir.heap<!fir.array<2xi32>>, i1>
      %89 = fir.shape %c2 : (index) -> !fir.shape<1>
      %90 = fir.embox %85(%89) : (!fir.heap<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
      %91 = fir.shape %c2 : (index) -> !fir.shape<1>
      %92 = fir.embox %70(%91) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
      fir.store %92 to %67 : !fir.ref<!fir.box<!fir.array<2xi32>>>
      %93 = fir.address_of(@_QQclX2F7265666572656E63655F636F756E74732E66393000) : !fir.ref<!fir.char<1,22>>
      %c22_6 = arith.constant 22 : index
      %c10_i32_7 = arith.constant 10 : i32
      %94 = fir.convert %67 : (!fir.ref<!fir.box<!fir.array<2xi32>>>) -> !fir.ref<!fir.box<none>>
      %95 = fir.convert %90 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
      %96 = fir.convert %93 : (!fir.ref<!fir.char<1,22>>) -> !fir.ref<i8>
      fir.call @_FortranAAssign(%94, %95, %96, %c10_i32_7) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
      fir.freemem %85 : !fir.heap<!fir.array<2xi32>>
      acc.yield
    }
    acc.delete accPtr(%30 : !fir.ref<!fir.array<2xi32>>) {dataClause = #acc<data_clause acc_present>, name = "a"}
    acc.delete accPtr(%31 : !fir.ref<!fir.array<2xi32>>) {dataClause = #acc<data_clause acc_present>, name = "b"}
    %32 = acc.getdeviceptr varPtr(%6 : !fir.ref<!fir.array<2xi32>>) -> !fir.ref<!fir.array<2xi32>> {dataClause = #acc<data_clause acc_copyout>, name = "a", structured = false}
    acc.exit_data dataOperands(%32 : !fir.ref<!fir.array<2xi32>>) attributes {finalize}
    acc.copyout accPtr(%32 : !fir.ref<!fir.array<2xi32>>) to varPtr(%6 : !fir.ref<!fir.array<2xi32>>) {name = "a", structured = false}
    %33 = acc.getdeviceptr varPtr(%9 : !fir.ref<!fir.array<2xi32>>) -> !fir.ref<!fir.array<2xi32>> {dataClause = #acc<data_clause acc_delete>, name = "b", structured = false}
    acc.exit_data dataOperands(%33 : !fir.ref<!fir.array<2xi32>>)
    acc.delete accPtr(%33 : !fir.ref<!fir.array<2xi32>>) {name = "b", structured = false}
    %34 = acc.getdeviceptr varPtr(%9 : !fir.ref<!fir.array<2xi32>>) -> !fir.ref<!fir.array<2xi32>> {dataClause = #acc<data_clause acc_copyout>, name = "b", structured = false}
    acc.exit_data dataOperands(%34 : !fir.ref<!fir.array<2xi32>>)
    acc.copyout accPtr(%34 : !fir.ref<!fir.array<2xi32>>) to varPtr(%9 : !fir.ref<!fir.array<2xi32>>) {name = "b", structured = false}
    %35 = fir.address_of(@_QQclX2F7265666572656E63655F636F756E74732E66393000) : !fir.ref<!fir.char<1,22>>
    %36 = fir.convert %35 : (!fir.ref<!fir.char<1,22>>) -> !fir.ref<i8>
    %37 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %36, %c15_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %38 = fir.shape %c2 : (index) -> !fir.shape<1>
    %39 = fir.embox %6(%38) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    %40 = fir.convert %39 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
    %41 = fir.call @_FortranAioOutputDescriptor(%37, %40) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %42 = fir.shape %c2 : (index) -> !fir.shape<1>
    %43 = fir.embox %9(%42) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    %44 = fir.convert %43 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
    %45 = fir.call @_FortranAioOutputDescriptor(%37, %44) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %46 = fir.call @_FortranAioEndIoStatement(%37) fastmath<contract> : (!fir.ref<i8>) -> i32
    %47 = acc.create varPtr(%6 : !fir.ref<!fir.array<2xi32>>) -> !fir.ref<!fir.array<2xi32>> {name = "a", structured = false}
    acc.enter_data dataOperands(%47 : !fir.ref<!fir.array<2xi32>>)
    %48 = acc.update_device varPtr(%6 : !fir.ref<!fir.array<2xi32>>) -> !fir.ref<!fir.array<2xi32>> {name = "a", structured = false}
    acc.update dataOperands(%48 : !fir.ref<!fir.array<2xi32>>)
    %49 = acc.getdeviceptr varPtr(%6 : !fir.ref<!fir.array<2xi32>>) -> !fir.ref<!fir.array<2xi32>> {dataClause = #acc<data_clause acc_delete>, name = "a", structured = false}
    acc.exit_data dataOperands(%49 : !fir.ref<!fir.array<2xi32>>)
    acc.delete accPtr(%49 : !fir.ref<!fir.array<2xi32>>) {name = "a", structured = false}
    %50 = fir.alloca i32
    fir.store %c5_i32 to %50 : !fir.ref<i32>
    %51 = fir.embox %50 : (!fir.ref<i32>) -> !fir.box<i32>
    %52 = fir.shape %c2 : (index) -> !fir.shape<1>
    %53 = fir.embox %6(%52) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    fir.store %53 to %0 : !fir.ref<!fir.box<!fir.array<2xi32>>>
    %54 = fir.address_of(@_QQclX2F7265666572656E63655F636F756E74732E66393000) : !fir.ref<!fir.char<1,22>>
    %c22_2 = arith.constant 22 : index
    %c19_i32 = arith.constant 19 : i32
    %55 = fir.convert %0 : (!fir.ref<!fir.box<!fir.array<2xi32>>>) -> !fir.ref<!fir.box<none>>
    %56 = fir.convert %51 : (!fir.box<i32>) -> !fir.box<none>
    %57 = fir.convert %54 : (!fir.ref<!fir.char<1,22>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%55, %56, %57, %c19_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %58 = acc.copyin varPtr(%6 : !fir.ref<!fir.array<2xi32>>) -> !fir.ref<!fir.array<2xi32>> {dataClause = #acc<data_clause acc_copy>, name = "a"}
    acc.serial dataOperands(%58 : !fir.ref<!fir.array<2xi32>>) {
      %67 = fir.alloca !fir.box<!fir.array<2xi32>>
      %68 = fir.declare %58(%5) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
      %69 = fir.allocmem !fir.array<2xi32> {bindc_name = ".tmp.array", uniq_name = ""}
      %70 = fir.declare %69(%5) {uniq_name = ".tmp.array"} : (!fir.heap<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.heap<!fir.array<2xi32>>
      %true = arith.constant true
      %c1 = arith.constant 1 : index
      fir.do_loop %arg0 = %c1 to %c2 step %c1 unordered {
        %82 = fir.array_coor %68(%5) %arg0 : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        %83 = fir.load %82 : !fir.ref<i32>
        %84 = arith.muli %83, %c2_i32 : i32
        %85 = fir.array_coor %70(%5) %arg0 : (!fir.heap<!fir.array<2xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        fir.store %84 to %85 : !fir.ref<i32>
      }
      %71 = fir.undefined tuple<!fir.heap<!fir.array<2xi32>>, i1>
      %72 = fir.insert_value %71, %true, [1 : index] : (tuple<!fir.heap<!fir.array<2xi32>>, i1>, i1) -> tuple<!fir.heap<!fir.array<2xi32>>, i1>
      %73 = fir.insert_value %72, %70, [0 : index] : (tuple<!fir.heap<!fir.array<2xi32>>, i1>, !fir.heap<!fir.array<2xi32>>) -> tuple<!fir.heap<!fir.array<2xi32>>, i1>
      %74 = fir.shape %c2 : (index) -> !fir.shape<1>
      %75 = fir.embox %70(%74) : (!fir.heap<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
      %76 = fir.shape %c2 : (index) -> !fir.shape<1>
      %77 = fir.embox %68(%76) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
      fir.store %77 to %67 : !fir.ref<!fir.box<!fir.array<2xi32>>>
      %78 = fir.address_of(@_QQclX2F7265666572656E63655F636F756E74732E66393000) : !fir.ref<!fir.char<1,22>>
      %c22_3 = arith.constant 22 : index
      %c21_i32 = arith.constant 21 : i32
      %79 = fir.convert %67 : (!fir.ref<!fir.box<!fir.array<2xi32>>>) -> !fir.ref<!fir.box<none>>
      %80 = fir.convert %75 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
      %81 = fir.convert %78 : (!fir.ref<!fir.char<1,22>>) -> !fir.ref<i8>
      fir.call @_FortranAAssign(%79, %80, %81, %c21_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
      fir.freemem %70 : !fir.heap<!fir.array<2xi32>>
      acc.yield
    }
    acc.copyout accPtr(%58 : !fir.ref<!fir.array<2xi32>>) to varPtr(%6 : !fir.ref<!fir.array<2xi32>>) {dataClause = #acc<data_clause acc_copy>, name = "a"}
    %59 = fir.address_of(@_QQclX2F7265666572656E63655F636F756E74732E66393000) : !fir.ref<!fir.char<1,22>>
    %60 = fir.convert %59 : (!fir.ref<!fir.char<1,22>>) -> !fir.ref<i8>
    %61 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %60, %c23_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %62 = fir.shape %c2 : (index) -> !fir.shape<1>
    %63 = fir.embox %6(%62) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    %64 = fir.convert %63 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
    %65 = fir.call @_FortranAioOutputDescriptor(%61, %64) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %66 = fir.call @_FortranAioEndIoStatement(%61) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F7265666572656E63655F636F756E74732E66393000 constant : !fir.char<1,22> {
    %0 = fir.string_lit "/reference_counts.f90\00"(22) : !fir.char<1,22>
    fir.has_value %0 : !fir.char<1,22>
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
