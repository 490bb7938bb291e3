module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.routine @acc_routine_0 func(@_QFPtotal) seq 
  func.func @_QQmain() attributes {fir.bindc_name = "COLUMN_SUMS"} {
    %0 = fir.alloca !fir.box<!fir.array<2x2xi32>>
    %c7_i32 = arith.constant 7 : i32
    %c2 = arith.constant 2 : index
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.alloca !fir.array<2x2xi32> {bindc_name = "table", uniq_name = "_QFEtable"}
    %3 = fir.shape %c2, %c2 : (index, index) -> !fir.shape<2>
    %4 = fir.declare %2(%3) {uniq_name = "_QFEtable"} : (!fir.ref<!fir.array<2x2xi32>>, !fir.shape<2>) -> !fir.ref<!fir.array<2x2xi32>>
    %5 = fir.alloca i32
    fir.store %c7_i32 to %5 : !fir.ref<i32>
    %6 = fir.embox %5 : (!fir.ref<i32>) -> !fir.box<i32>
    %7 = fir.shape %c2, %c2 : (index, index) -> !fir.shape<2>
    %8 = fir.embox %4(%7) : (!fir.ref<!fir.array<2x2xi32>>, !fir.shape<2>) -> !fir.box<!fir.array<2x2xi32>>
    fir.store %8 to %0 : !fir.ref<!fir.box<!fir.array<2x2xi32>>>
    %9 = fir.address_of(@_QQclX2F636F6C756D6E5F73756D732E66393000) : !fir.ref<!fir.char<1,17>>
    %c17 = arith.constant 17 : index
    %c4_i32 = arith.constant 4 : i32
    %10 = fir.convert %0 : (!fir.ref<!fir.box<!fir.array<2x2xi32>>>) -> !fir.ref<!fir.box<none>>
    %11 = fir.convert %6 : (!fir.box<i32>) -> !fir.box<none>
    %12 = fir.convert %9 : (!fir.ref<!fir.char<1,17>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%10, %11, %12, %c4_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %13 = fir.embox %4(%3) : (!fir.ref<!fir.array<2x2xi32>>, !fir.shape<2>) -> !fir.box<!fir.array<2x2xi32>>
    %14 = fir.convert %13 : (!fir.box<!fir.array<2x2xi32>>) -> !fir.box<!fir.array<?x?xi32>>
    fir.call @_QFPadd_up(%14) fastmath<contract> : (!fir.box<!fir.array<?x?xi32>>) -> ()
    return
  }
  func.func private @_QFPadd_up(%arg0: !fir.box<!fir.array<?x?xi32>> {fir.bindc_name = "a"}) attributes {fir.host_symbol = @_QQmain, llvm.linkage = #llvm.linkage<internal>} {
    %c14_i32 = arith.constant 14 : i32
    %c6_i32 = arith.constant 6 : i32
    %c2 = arith.constant 2 : index
    %c2_i32 = arith.constant 2 : i32
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.declare %arg0 dummy_scope %0 arg 1 {uniq_name = "_QFFadd_upEa"} : (!fir.box<!fir.array<?x?xi32>>, !fir.dscope) -> !fir.box<!fir.array<?x?xi32>>
    %2 = fir.rebox %1 : (!fir.box<!fir.array<?x?xi32>>) -> !fir.box<!fir.array<?x?xi32>>
    %3 = fir.alloca i32 {bindc_name = "left", uniq_name = "_QFFadd_upEleft"}
    %4 = fir.declare %3 {uniq_name = "_QFFadd_upEleft"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %5 = fir.alloca i32 {bindc_name = "right", uniq_name = "_QFFadd_upEright"}
    %6 = fir.declare %5 {uniq_name = "_QFFadd_upEright"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7:3 = fir.box_dims %2, %c0 : (!fir.box<!fir.array<?x?xi32>>, index) -> (index, index, index)
    %8 = arith.cmpi sgt, %7#1, %c0 : index
    %9 = arith.select %8, %7#1, %c0 : index
    %10 = fir.shape %9 : (index) -> !fir.shape<1>
    %11 = fir.undefined index
    %12 = fir.slice %c1, %7#1, %c1, %c1, %11, %11 : (index, index, index, index, index, index) -> !fir.slice<2>
    %13 = fir.rebox %2 [%12] : (!fir.box<!fir.array<?x?xi32>>, !fir.slice<2>) -> !fir.box<!fir.array<?xi32>>
    %14 = fir.call @_QFPtotal(%13) fastmath<contract> : (!fir.box<!fir.array<?xi32>>) -> i32
    fir.store %14 to %4 : !fir.ref<i32>
    %15 = acc.create varPtr(%6 : !fir.ref<i32>) -> !fir.ref<i32> {dataClause = #acc<data_clause acc_copyout>, name = "right"}
    acc.serial dataOperands(%15 : !fir.ref<i32>) {
      %24 = fir.declare %15 {uniq_name = "_QFFadd_upEright"} : (!fir.ref<i32>) -> !fir.ref<i32>
      %25:3 = fir.box_dims %2, %c0 : (!fir.box<!fir.array<?x?xi32>>, index) -> (index, index, index)
      %26 = arith.cmpi sgt, %25#1, %c0 : index
      %27 = arith.select %26, %25#1, %c0 : index
      %28 = fir.shape %27 : (index) -> !fir.shape<1>
      %29 = fir.undefined index
      %30 = fir.slice %c1, %25#1, %c1, %c2, %29, %29 : (index, index, index, index, index, index) -> !fir.slice<2>
      %31 = fir.rebox %2 [%30] : (!fir.box<!fir.array<?x?xi32>>, !fir.slice<2>) -> !fir.box<!fir.array<?xi32>>
      %32 = fir.call @_QFPtotal(%31) fastmath<contract> : (!fir.box<!fir.array<?xi32>>) -> i32
      %33 = arith.muli %32, %c2_i32 : i32
      fir.store %33 to %24 : !fir.ref<i32>
      acc.yield
    }
    acc.copyout accPtr(%15 : !fir.ref<i32>) to varPtr(%6 : !fir.ref<i32>) {name = "right"}
    %16 = fir.address_of(@_QQclX2F636F6C756D6E5F73756D732E66393000) : !fir.ref<!fir.char<1,17>>
    %17 = fir.convert %16 : (!fir.ref<!fir.char<1,17>>) -> !fir.ref<i8>
    %18 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %17, %c14_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %19 = fir.load %4 : !fir.ref<i32>
    %20 = fir.load %6 : !fir.ref<i32>
    %21 = arith.addi %19, %20 : i32
    %22 = fir.call @_FortranAioOutputInteger32(%18, %21) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %23 = fir.call @_FortranAioEndIoStatement(%18) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func private @_QFPtotal(%arg0: !fir.box<!fir.array<?xi32>> {fir.bindc_name = "column"}) -> i32 attributes {acc.routine_info = #acc.routine_info<[@acc_routine_0]>, fir.host_symbol = @_QQmain, llvm.linkage = #llvm.linkage<internal>} {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.declare %arg0 dummy_scope %0 arg 1 {uniq_name = "_QFFtotalEcolumn"} : (!fir.box<!fir.array<?xi32>>, !fir.dscope) -> !fir.box<!fir.array<?xi32>>
    %2 = fir.rebox %1 : (!fir.box<!fir.array<?xi32>>) -> !fir.box<!fir.array<?xi32>>
    %3 = fir.alloca i32 {bindc_name = "total", uniq_name = "_QFFtotalEtotal"}
    %4 = fir.declare %3 {uniq_name = "_QFFtotalEtotal"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %5 = fir.array_coor %2 %c1 : (!fir.box<!fir.array<?xi32>>, index) -> !fir.ref<i32>
    %6 = fir.load %5 : !fir.ref<i32>
    %7 = fir.array_coor %2 %c2 : (!fir.box<!fir.array<?xi32>>, index) -> !fir.ref<i32>
    %8 = fir.load %7 : !fir.ref<i32>
    %9 = arith.addi %6, %8 : i32
    fir.store %9 to %4 : !fir.ref<i32>
    %10 = fir.load %4 : !fir.ref<i32>
    return %10 : i32
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F636F6C756D6E5F73756D732E66393000 constant : !fir.char<1,17> {
    %0 = fir.string_lit "/column_sums.f90\00"(17) : !fir.char<1,17>
    fir.has_value %0 : !fir.char<1,17>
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
  func.func private @_FortranAAssign(!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
}
