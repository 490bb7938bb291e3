module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QQmain() attributes {fir.bindc_name = "UPDATES"} {
    %0 = fir.alloca !fir.box<!fir.array<4xi32>>
    %c15_i32 = arith.constant 15 : i32
    %c6_i32 = arith.constant 6 : i32
    %c3 = arith.constant 3 : index
    %c10_i32 = arith.constant 10 : i32
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %c4 = arith.constant 4 : index
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.alloca !fir.array<4xi32> {bindc_name = "a", uniq_name = "_QFEa"}
    %3 = fir.shape %c4 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xi32>>
    %5 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %6 = fir.declare %5 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.alloca i32
    fir.store %c1_i32 to %7 : !fir.ref<i32>
    %8 = fir.embox %7 : (!fir.ref<i32>) -> !fir.box<i32>
    %9 = fir.shape %c4 : (index) -> !fir.shape<1>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<4xi32>>
    fir.store %10 to %0 : !fir.ref<!fir.box<!fir.array<4xi32>>>
    %11 = fir.address_of(@_QQclX2F757064617465732E66393000) : !fir.ref<!fir.char<1,13>>
    %c13 = arith.constant 13 : index
    %c4_i32 = arith.constant 4 : i32
    %12 = fir.convert %0 : (!fir.ref<!fir.box<!fir.array<4xi32>>>) -> !fir.ref<!fir.box<none>>
    %13 = fir.convert %8 : (!fir.box<i32>) -> !fir.box<none>
    %14 = fir.convert %11 : (!fir.ref<!fir.char<1,13>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%12, %13, %14, %c4_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %15 = acc.copyin varPtr(%4 : !fir.ref<!fir.array<4xi32>>) -> !fir.ref<!fir.array<4xi32>> {dataClause = #acc<data_clause acc_copy>, name = "a"}
    acc.data dataOperands(%15 : !fir.ref<!fir.array<4xi32>>) {
      %24 = fir.convert %c1_i32 : (i32) -> index
      %25 = fir.convert %c2_i32 : (i32) -> index
      %26 = fir.convert %24 : (index) -> i32
      %27 = fir.do_loop %arg0 = %24 to %25 step %c1 iter_args(%arg1 = %26) -> (i32) {
        fir.store %arg1 to %6 : !fir.ref<i32>
        %28 = acc.present varPtr(%4 : !fir.ref<!fir.array<4xi32>>) -> !fir.ref<!fir.array<4xi32>> {name = "a"}
        acc.serial dataOperands(%28 : !fir.ref<!fir.array<4xi32>>) {
          %41 = fir.declare %28(%3) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xi32>>
          %42 = fir.array_coor %41(%3) %c2 : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
          %43 = fir.load %42 : !fir.ref<i32>
          %44 = arith.addi %43, %c10_i32 : i32
          %45 = fir.array_coor %41(%3) %c2 : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
          fir.store %44 to %45 : !fir.ref<i32>
          acc.yield
        }
        acc.delete accPtr(%28 : !fir.ref<!fir.array<4xi32>>) {dataClause = #acc<data_clause acc_present>, name = "a"}
        %29 = acc.bounds lowerbound(%c1 : index) upperbound(%c1 : index) extent(%c4 : index) stride(%c1 : index) startIdx(%c1 : index)
        %30 = acc.getdeviceptr varPtr(%4 : !fir.ref<!fir.array<4xi32>>) bounds(%29) -> !fir.ref<!fir.array<4xi32>> {dataClause = #acc<data_clause acc_update_self>, name = "a(2:2)", structured = false}
        acc.update dataOperands(%30 : !fir.ref<!fir.array<4xi32>>)
        acc.update_host accPtr(%30 : !fir.ref<!fir.array<4xi32>>) bounds(%29) to varPtr(%4 : !fir.ref<!fir.array<4xi32>>) {dataClause = #acc<data_clause acc_update_self>, name = "a(2:2)", structured = false}
        %31 = fir.array_coor %4(%3) %c2 : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        %32 = fir.load %31 : !fir.ref<i32>
        %33 = fir.load %6 : !fir.ref<i32>
        %34 = arith.addi %32, %33 : i32
        %35 = fir.array_coor %4(%3) %c3 : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        fir.store %34 to %35 : !fir.ref<i32>
        %36 = acc.bounds lowerbound(%c2 : index) upperbound(%c2 : index) extent(%c4 : index) stride(%c1 : index) startIdx(%c1 : index)
        %37 = acc.update_device varPtr(%4 : !fir.ref<!fir.array<4xi32>>) bounds(%36) -> !fir.ref<!fir.array<4xi32>> {name = "a(3:3)", structured = false}
        acc.update dataOperands(%37 : !fir.ref<!fir.array<4xi32>>)
        %38 = fir.convert %c1 : (index) -> i32
        %39 = fir.load %6 : !fir.ref<i32>
        %40 = arith.addi %39, %38 overflow<nsw> : i32
        fir.result %40 : i32
      }
      fir.store %27 to %6 : !fir.ref<i32>
      acc.terminator
    }
    acc.copyout accPtr(%15 : !fir.ref<!fir.array<4xi32>>) to varPtr(%4 : !fir.ref<!fir.array<4xi32>>) {dataClause = #acc<data_clause acc_copy>, name = "a"}
    %16 = fir.address_of(@_QQclX2F757064617465732E66393000) : !fir.ref<!fir.char<1,13>>
    %17 = fir.convert %16 : (!fir.ref<!fir.char<1,13>>) -> !fir.ref<i8>
    %18 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %17, %c15_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %19 = fir.shape %c4 : (index) -> !fir.shape<1>
    %20 = fir.embox %4(%19) : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<4xi32>>
    %21 = fir.convert %20 : (!fir.box<!fir.array<4xi32>>) -> !fir.box<none>
    %22 = fir.call @_FortranAioOutputDescriptor(%18, %21) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %23 = fir.call @_FortranAioEndIoStatement(%18) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F757064617465732E66393000 constant : !fir.char<1,13> {
    %0 = fir.string_lit "/updates.f90\00"(13) : !fir.char<1,13>
    fir.has_value %0 : !fir.char<1,13>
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
