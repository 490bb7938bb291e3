module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QQmain() attributes {fir.bindc_name = "ALIASES"} {
    %0 = fir.alloca i32 {adapt.valuebyref}
    %1 = fir.alloca i32 {adapt.valuebyref}
    %2 = fir.alloca i32 {adapt.valuebyref}
    %3 = fir.alloca i32 {adapt.valuebyref}
    %c17_i32 = arith.constant 17 : i32
    %c6_i32 = arith.constant 6 : i32
    %c4_i32 = arith.constant 4 : i32
    %c1 = arith.constant 1 : index
    %c3_i32 = arith.constant 3 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %4 = fir.dummy_scope : !fir.dscope
    %5 = fir.alloca !fir.array<4xi8> {uniq_name = "_QFEu"}
    %6 = fir.address_of(@_QFEa) : !fir.ref<!fir.array<3xi32>>
    %7 = fir.shape %c3 : (index) -> !fir.shape<1>
    %8 = fir.declare %6(%7) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEa"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xi32>>
    %9 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %10 = fir.declare %9 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %11 = fir.alloca !fir.box<!fir.ptr<i32>> {bindc_name = "p", uniq_name = "_QFEp"}
    %12 = fir.zero_bits !fir.ptr<i32>
    %13 = fir.embox %12 : (!fir.ptr<i32>) -> !fir.box<!fir.ptr<i32>>
    fir.store %13 to %11 : !fir.ref<!fir.box<!fir.ptr<i32>>>
    %14 = fir.declare %11 {fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QFEp"} : (!fir.ref<!fir.box<!fir.ptr<i32>>>) -> !fir.ref<!fir.box<!fir.ptr<i32>>>
    %15 = fir.alloca i32 {bindc_name = "total", uniq_name = "_QFEtotal"}
    %16 = fir.declare %15 {uniq_name = "_QFEtotal"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %17 = fir.coordinate_of %5, %c0 : (!fir.ref<!fir.array<4xi8>>, index) -> !fir.ref<i8>
    %18 = fir.convert %17 : (!fir.ref<i8>) -> !fir.ptr<i32>
    %19 = fir.declare %18 storage(%5[0]) {uniq_name = "_QFEu"} : (!fir.ptr<i32>, !fir.ref<!fir.array<4xi8>>) -> !fir.ptr<i32>
    %20 = fir.coordinate_of %5, %c0 : (!fir.ref<!fir.array<4xi8>>, index) -> !fir.ref<i8>
    %21 = fir.convert %20 : (!fir.ref<i8>) -> !fir.ptr<i32>
    %22 = fir.declare %21 storage(%5[0]) {uniq_name = "_QFEv"} : (!fir.ptr<i32>, !fir.ref<!fir.array<4xi8>>) -> !fir.ptr<i32>
    %23 = fir.address_of(@_QFEx) : !fir.ref<i32>
    %24 = fir.declare %23 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEx"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %25 = fir.embox %24 : (!fir.ref<i32>) -> !fir.box<!fir.ptr<i32>>
    fir.store %25 to %14 : !fir.ref<!fir.box<!fir.ptr<i32>>>
    fir.store %c1_i32 to %24 : !fir.ref<i32>
    %26 = fir.load %14 : !fir.ref<!fir.box<!fir.ptr<i32>>>
    %27 = fir.box_addr %26 : (!fir.box<!fir.ptr<i32>>) -> !fir.ptr<i32>
    fir.store %c2_i32 to %27 : !fir.ptr<i32>
    %28 = fir.load %24 : !fir.ref<i32>
    fir.store %28 to %16 : !fir.ref<i32>
    %29 = fir.convert %c1_i32 : (i32) -> index
    %30 = fir.convert %c3_i32 : (i32) -> index
    %31 = fir.convert %29 : (index) -> i32
    %32 = fir.do_loop %arg0 = %29 to %30 step %c1 iter_args(%arg1 = %31) -> (i32) {
      fir.store %arg1 to %10 : !fir.ref<i32>
      %41 = fir.load %14 : !fir.ref<!fir.box<!fir.ptr<i32>>>
      %42 = fir.box_addr %41 : (!fir.box<!fir.ptr<i32>>) -> !fir.ptr<i32>
      %43 = fir.load %42 : !fir.ptr<i32>
      %44 = fir.load %10 : !fir.ref<i32>
      %45 = arith.addi %43, %44 : i32
      %46 = fir.load %14 : !fir.ref<!fir.box<!fir.ptr<i32>>>
      %47 = fir.box_addr %46 : (!fir.box<!fir.ptr<i32>>) -> !fir.ptr<i32>
      fir.store %45 to %47 : !fir.ptr<i32>
      %48 = fir.load %16 : !fir.ref<i32>
      %49 = fir.load %24 : !fir.ref<i32>
      %50 = arith.addi %48, %49 : i32
      fir.store %50 to %16 : !fir.ref<i32>
      %51 = fir.convert %c1 : (index) -> i32
      %52 = fir.load %10 : !fir.ref<i32>
      %53 = arith.addi %52, %51 overflow<nsw> : i32
      fir.result %53 : i32
    }
    fir.store %32 to %10 : !fir.ref<i32>
    fir.store %c4_i32 to %19 : !fir.ptr<i32>
    fir.store %c6_i32 to %22 : !fir.ptr<i32>
    %33 = fir.address_of(@_QQclX2F616C69617365732E66393000) : !fir.ref<!fir.char<1,13>>
    %34 = fir.convert %33 : (!fir.ref<!fir.char<1,13>>) -> !fir.ref<i8>
    %35 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %34, %c17_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %36 = fir.load %16 : !fir.ref<i32>
    %37 = fir.call @_FortranAioOutputInteger32(%35, %36) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %38 = fir.load %19 : !fir.ptr<i32>
    %39 = fir.call @_FortranAioOutputInteger32(%35, %38) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %40 = fir.call @_FortranAioEndIoStatement(%35) fastmath<contract> : (!fir.ref<i8>) -> i32
    fir.store %c2_i32 to %3 : !fir.ref<i32>
    %false = arith.constant false
    fir.store %c2_i32 to %2 : !fir.ref<i32>
    %false_0 = arith.constant false
    fir.call @_QFPboth(%8, %3, %2) fastmath<contract> : (!fir.ref<!fir.array<3xi32>>, !fir.ref<i32>, !fir.ref<i32>) -> ()
    fir.store %c1_i32 to %1 : !fir.ref<i32>
    %false_1 = arith.constant false
    fir.store %c3_i32 to %0 : !fir.ref<i32>
    %false_2 = arith.constant false
    fir.call @_QFPboth(%8, %1, %0) fastmath<contract> : (!fir.ref<!fir.array<3xi32>>, !fir.ref<i32>, !fir.ref<i32>) -> ()
    return
  }
  func.func private @_QFPboth(%arg0: !fir.ref<!fir.array<3xi32>> {fir.bindc_name = "a"}, %arg1: !fir.ref<i32> {fir.bindc_name = "i"}, %arg2: !fir.ref<i32> {fir.bindc_name = "j"}) attributes {fir.host_symbol = @_QQmain, llvm.linkage = #llvm.linkage<internal>} {
    %c26_i32 = arith.constant 26 : i32
    %c6_i32 = arith.constant 6 : i32
    %c9_i32 = arith.constant 9 : i32
    %c7_i32 = arith.constant 7 : i32
    %c3 = arith.constant 3 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.shape %c3 : (index) -> !fir.shape<1>
    %2 = fir.declare %arg0(%1) dummy_scope %0 arg 1 {uniq_name = "_QFFbothEa"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<3xi32>>
    %3 = fir.declare %arg1 dummy_scope %0 arg 2 {uniq_name = "_QFFbothEi"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %4 = fir.declare %arg2 dummy_scope %0 arg 3 {uniq_name = "_QFFbothEj"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %5 = fir.alloca i32 {bindc_name = "old", uniq_name = "_QFFbothEold"}
    %6 = fir.declare %5 {uniq_name = "_QFFbothEold"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.load %3 : !fir.ref<i32>
    %8 = fir.convert %7 : (i32) -> i64
    %9 = fir.array_coor %2(%1) %8 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
    fir.store %c7_i32 to %9 : !fir.ref<i32>
    %10 = fir.load %3 : !fir.ref<i32>
    %11 = fir.convert %10 : (i32) -> i64
    %12 = fir.array_coor %2(%1) %11 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
    %13 = fir.load %12 : !fir.ref<i32>
    fir.store %13 to %6 : !fir.ref<i32>
    %14 = fir.load %4 : !fir.ref<i32>
    %15 = fir.convert %14 : (i32) -> i64
    %16 = fir.array_coor %2(%1) %15 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
    fir.store %c9_i32 to %16 : !fir.ref<i32>
    %17 = fir.address_of(@_QQclX2F616C69617365732E66393000) : !fir.ref<!fir.char<1,13>>
    %18 = fir.convert %17 : (!fir.ref<!fir.char<1,13>>) -> !fir.ref<i8>
    %19 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %18, %c26_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %20 = fir.load %6 : !fir.ref<i32>
    %21 = fir.call @_FortranAioOutputInteger32(%19, %20) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %22 = fir.load %3 : !fir.ref<i32>
    %23 = fir.convert %22 : (i32) -> i64
    %24 = fir.array_coor %2(%1) %23 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
    %25 = fir.load %24 : !fir.ref<i32>
    %26 = fir.call @_FortranAioOutputInteger32(%19, %25) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %27 = fir.call @_FortranAioEndIoStatement(%19) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QFEa target : !fir.array<3xi32> {
    %0 = fir.zero_bits !fir.array<3xi32>
    fir.has_value %0 : !fir.array<3xi32>
  }
  fir.global internal @_QFEx target : i32 {
    %0 = fir.zero_bits i32
    fir.has_value %0 : i32
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F616C69617365732E66393000 constant : !fir.char<1,13> {
    %0 = fir.string_lit "/aliases.f90\00"(13) : !fir.char<1,13>
    fir.has_value %0 : !fir.char<1,13>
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
}
