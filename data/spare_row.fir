module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.private.recipe @privatization_ref_box_heap_Uxi32 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>> init {
  ^bb0(%arg0: !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>):
    %c0 = arith.constant 0 : index
    %0 = fir.load %arg0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %1:3 = fir.box_dims %0, %c0 : (!fir.box<!fir.heap<!fir.array<?xi32>>>, index) -> (index, index, index)
    %2 = fir.shape %1#1 : (index) -> !fir.shape<1>
    %3 = fir.allocmem !fir.array<?xi32>, %1#1 {bindc_name = ".tmp", uniq_name = ""}
    %4 = fir.declare %3(%2) {uniq_name = ".tmp"} : (!fir.heap<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.heap<!fir.array<?xi32>>
    %5 = fir.embox %4(%2) : (!fir.heap<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<?xi32>>
    %6 = fir.alloca !fir.box<!fir.heap<!fir.array<?xi32>>>
    %7 = fir.declare %6 {uniq_name = "acc.private.init"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %8 = fir.convert %7 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> !fir.ref<!fir.box<!fir.array<?xi32>>>
    fir.store %5 to %8 : !fir.ref<!fir.box<!fir.array<?xi32>>>
    acc.yield %7 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
  } destroy {
  ^bb0(%arg0: !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>, %arg1: !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>):
    %0 = fir.load %arg1 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %1 = fir.box_addr %0 : (!fir.box<!fir.heap<!fir.array<?xi32>>>) -> !fir.heap<!fir.array<?xi32>>
    fir.freemem %1 : !fir.heap<!fir.array<?xi32>>
    acc.terminator
  }
  func.func @_QQmain() attributes {fir.bindc_name = "SPARE_ROW"} {
    %c10_i32 = arith.constant 10 : i32
    %c6_i32 = arith.constant 6 : i32
    %c2 = arith.constant 2 : index
    %c42_i32 = arith.constant 42 : i32
    %c0 = arith.constant 0 : index
    %c2_i32 = arith.constant 2 : i32
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca i32 {bindc_name = "answer", uniq_name = "_QFEanswer"}
    %2 = fir.declare %1 {uniq_name = "_QFEanswer"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %3 = fir.address_of(@_QFErow) : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %4 = fir.declare %3 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QFErow"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %5 = fir.convert %c2_i32 : (i32) -> index
    %6 = arith.cmpi sgt, %5, %c0 : index
    %7 = arith.select %6, %5, %c0 : index
    %8 = fir.allocmem !fir.array<?xi32>, %7 {fir.must_be_heap = true, uniq_name = "_QFErow.alloc"}
    %9 = fir.shape %7 : (index) -> !fir.shape<1>
    %10 = fir.embox %8(%9) : (!fir.heap<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xi32>>>
    fir.store %10 to %4 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %11 = acc.private varPtr(%4 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) recipe(@privatization_ref_box_heap_Uxi32) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>> {name = "row"}
    %12 = acc.create varPtr(%2 : !fir.ref<i32>) -> !fir.ref<i32> {dataClause = #acc<data_clause acc_copyout>, name = "answer"}
    acc.serial dataOperands(%12 : !fir.ref<i32>) private(%11 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) {
      %19 = fir.declare %11 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QFErow"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
      %20 = fir.declare %12 {uniq_name = "_QFEanswer"} : (!fir.ref<i32>) -> !fir.ref<i32>
      %21 = fir.load %19 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
      %22 = fir.box_addr %21 : (!fir.box<!fir.heap<!fir.array<?xi32>>>) -> !fir.heap<!fir.array<?xi32>>
      %c0_0 = arith.constant 0 : index
      %23:3 = fir.box_dims %21, %c0_0 : (!fir.box<!fir.heap<!fir.array<?xi32>>>, index) -> (index, index, index)
      %24 = fir.shape_shift %23#0, %23#1 : (index, index) -> !fir.shapeshift<1>
      %25 = fir.array_coor %22(%24) %c2 : (!fir.heap<!fir.array<?xi32>>, !fir.shapeshift<1>, index) -> !fir.ref<i32>
      fir.store %c42_i32 to %25 : !fir.ref<i32>
      %26 = fir.load %19 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
      %27 = fir.box_addr %26 : (!fir.box<!fir.heap<!fir.array<?xi32>>>) -> !fir.heap<!fir.array<?xi32>>
      %c0_1 = arith.constant 0 : index
      %28:3 = fir.box_dims %26, %c0_1 : (!fir.box<!fir.heap<!fir.array<?xi32>>>, index) -> (index, index, index)
      %29 = fir.shape_shift %28#0, %28#1 : (index, index) -> !fir.shapeshift<1>
      %30 = fir.array_coor %27(%29) %c2 : (!fir.heap<!fir.array<?xi32>>, !fir.shapeshift<1>, index) -> !fir.ref<i32>
      %31 = fir.load %30 : !fir.ref<i32>
      fir.store %31 to %20 : !fir.ref<i32>
      acc.yield
    }
    acc.copyout accPtr(%12 : !fir.ref<i32>) to varPtr(%2 : !fir.ref<i32>) {name = "answer"}
    %13 = fir.address_of(@_QQclX2F73706172655F726F772E66393000) : !fir.ref<!fir.char<1,15>>
    %14 = fir.convert %13 : (!fir.ref<!fir.char<1,15>>) -> !fir.ref<i8>
    %15 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %14, %c10_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %16 = fir.load %2 : !fir.ref<i32>
    %17 = fir.call @_FortranAioOutputInteger32(%15, %16) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %18 = fir.call @_FortranAioEndIoStatement(%15) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QFErow : !fir.box<!fir.heap<!fir.array<?xi32>>> {
    %c0 = arith.constant 0 : index
    %0 = fir.zero_bits !fir.heap<!fir.array<?xi32>>
    %1 = fir.shape %c0 : (index) -> !fir.shape<1>
    %2 = fir.embox %0(%1) : (!fir.heap<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xi32>>>
    fir.has_value %2 : !fir.box<!fir.heap<!fir.array<?xi32>>>
  }
  fir.global linkonce @_QQclX2F73706172655F726F772E66393000 constant : !fir.char<1,15> {
    %0 = fir.string_lit "/spare_row.f90\00"(15) : !fir.char<1,15>
    fir.has_value %0 : !fir.char<1,15>
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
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
}
