module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QQmain() attributes {fir.bindc_name = "BOUNDS"} {
    %0 = fir.alloca !fir.box<!fir.array<5xi32>>
    %c4 = arith.constant 4 : index
    %c15_i32 = arith.constant 15 : i32
    %c6_i32 = arith.constant 6 : i32
    %c-1 = arith.constant -1 : index
    %c5 = arith.constant 5 : index
    %c0_i32 = arith.constant 0 : i32
    %c4_i32 = arith.constant 4 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %c10_i32 = arith.constant 10 : i32
    %c1 = arith.constant 1 : index
    %c3_i32 = arith.constant 3 : i32
    %c-2_i32 = arith.constant -2 : i32
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c6 = arith.constant 6 : index
    %c-2 = arith.constant -2 : index
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.alloca !fir.array<6xi32> {bindc_name = "a", uniq_name = "_QFEa"}
    %3 = fir.shape_shift %c-2, %c6 : (index, index) -> !fir.shapeshift<1>
    %4 = fir.declare %2(%3) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<6xi32>>, !fir.shapeshift<1>) -> !fir.ref<!fir.array<6xi32>>
    %5 = fir.embox %4(%3) : (!fir.ref<!fir.array<6xi32>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<6xi32>>
    %6 = fir.alloca !fir.array<2x3xi32> {bindc_name = "b", uniq_name = "_QFEb"}
    %7 = fir.shape_shift %c0, %c2, %c2, %c3 : (index, index, index, index) -> !fir.shapeshift<2>
    %8 = fir.declare %6(%7) {uniq_name = "_QFEb"} : (!fir.ref<!fir.array<2x3xi32>>, !fir.shapeshift<2>) -> !fir.ref<!fir.array<2x3xi32>>
    %9 = fir.embox %8(%7) : (!fir.ref<!fir.array<2x3xi32>>, !fir.shapeshift<2>) -> !fir.box<!fir.array<2x3xi32>>
    %10 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %11 = fir.declare %10 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %12 = fir.alloca i32 {bindc_name = "j", uniq_name = "_QFEj"}
    %13 = fir.declare %12 {uniq_name = "_QFEj"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %14 = fir.convert %c-2_i32 : (i32) -> index
    %15 = fir.convert %c3_i32 : (i32) -> index
    %16 = fir.convert %14 : (index) -> i32
    %17 = fir.do_loop %arg0 = %14 to %15 step %c1 iter_args(%arg1 = %16) -> (i32) {
      fir.store %arg1 to %11 : !fir.ref<i32>
      %71 = fir.load %11 : !fir.ref<i32>
      %72 = arith.muli %71, %c10_i32 : i32
      %73 = arith.addi %72, %c1_i32 : i32
      %74 = fir.load %11 : !fir.ref<i32>
      %75 = fir.convert %74 : (i32) -> i64
      %76 = fir.array_coor %4(%3) %75 : (!fir.ref<!fir.array<6xi32>>, !fir.shapeshift<1>, i64) -> !fir.ref<i32>
      fir.store %73 to %76 : !fir.ref<i32>
      %77 = fir.convert %c1 : (index) -> i32
      %78 = fir.load %11 : !fir.ref<i32>
      %79 = arith.addi %78, %77 overflow<nsw> : i32
      fir.result %79 : i32
    }
    fir.store %17 to %11 : !fir.ref<i32>
    %18 = fir.convert %c2_i32 : (i32) -> index
    %19 = fir.convert %c4_i32 : (i32) -> index
    %20 = fir.convert %18 : (index) -> i32
    %21 = fir.do_loop %arg0 = %18 to %19 step %c1 iter_args(%arg1 = %20) -> (i32) {
      fir.store %arg1 to %13 : !fir.ref<i32>
      %71 = fir.convert %c0_i32 : (i32) -> index
      %72 = fir.convert %c1_i32 : (i32) -> index
      %73 = fir.convert %71 : (index) -> i32
      %74 = fir.do_loop %arg2 = %71 to %72 step %c1 iter_args(%arg3 = %73) -> (i32) {
        fir.store %arg3 to %11 : !fir.ref<i32>
        %78 = fir.load %11 : !fir.ref<i32>
        %79 = fir.load %13 : !fir.ref<i32>
        %80 = arith.muli %79, %c10_i32 : i32
        %81 = arith.addi %78, %80 : i32
        %82 = fir.load %11 : !fir.ref<i32>
        %83 = fir.convert %82 : (i32) -> i64
        %84 = fir.load %13 : !fir.ref<i32>
        %85 = fir.convert %84 : (i32) -> i64
        %86 = fir.array_coor %8(%7) %83, %85 : (!fir.ref<!fir.array<2x3xi32>>, !fir.shapeshift<2>, i64, i64) -> !fir.ref<i32>
        fir.store %81 to %86 : !fir.ref<i32>
        %87 = fir.convert %c1 : (index) -> i32
        %88 = fir.load %11 : !fir.ref<i32>
        %89 = arith.addi %88, %87 overflow<nsw> : i32
        fir.result %89 : i32
      }
      fir.store %74 to %11 : !fir.ref<i32>
      %75 = fir.convert %c1 : (index) -> i32
      %76 = fir.load %13 : !fir.ref<i32>
      %77 = arith.addi %76, %75 overflow<nsw> : i32
      fir.result %77 : i32
    }
    fir.store %21 to %13 : !fir.ref<i32>
    %22 = fir.shape %c3 : (index) -> !fir.shape<1>
    %23 = fir.undefined index
    %24 = fir.slice %c3, %c-2, %c-2 : (index, index, index) -> !fir.slice<1>
    %25 = fir.embox %4(%3) [%24] : (!fir.ref<!fir.array<6xi32>>, !fir.shapeshift<1>, !fir.slice<1>) -> !fir.box<!fir.array<3xi32>>
    %26 = fir.convert %25 : (!fir.box<!fir.array<3xi32>>) -> !fir.box<!fir.array<?xi32>>
    fir.call @_QFPshow(%26) fastmath<contract> : (!fir.box<!fir.array<?xi32>>) -> ()
    %27 = fir.shape %c3 : (index) -> !fir.shape<1>
    %28 = fir.undefined index
    %29 = fir.slice %c1, %28, %28, %c2, %c4, %c1 : (index, index, index, index, index, index) -> !fir.slice<2>
    %30 = fir.embox %8(%7) [%29] : (!fir.ref<!fir.array<2x3xi32>>, !fir.shapeshift<2>, !fir.slice<2>) -> !fir.box<!fir.array<3xi32>>
    %31 = fir.convert %30 : (!fir.box<!fir.array<3xi32>>) -> !fir.box<!fir.array<?xi32>>
    fir.call @_QFPshow(%31) fastmath<contract> : (!fir.box<!fir.array<?xi32>>) -> ()
    %32 = fir.shape %c5 : (index) -> !fir.shape<1>
    %33 = fir.array_coor %4(%3) %c-2 : (!fir.ref<!fir.array<6xi32>>, !fir.shapeshift<1>, index) -> !fir.ref<i32>
    %34 = fir.convert %33 : (!fir.ref<i32>) -> !fir.ref<!fir.array<5xi32>>
    %35 = fir.shape %c5 : (index) -> !fir.shape<1>
    %36 = fir.array_coor %4(%3) %c-1 : (!fir.ref<!fir.array<6xi32>>, !fir.shapeshift<1>, index) -> !fir.ref<i32>
    %37 = fir.convert %36 : (!fir.ref<i32>) -> !fir.ref<!fir.array<5xi32>>
    %38 = fir.shape %c5 : (index) -> !fir.shape<1>
    %39 = fir.embox %34(%38) : (!fir.ref<!fir.array<5xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<5xi32>>
    %40 = fir.shape %c5 : (index) -> !fir.shape<1>
    %41 = fir.embox %37(%40) : (!fir.ref<!fir.array<5xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<5xi32>>
    fir.store %41 to %0 : !fir.ref<!fir.box<!fir.array<5xi32>>>
    %42 = fir.address_of(@_QQclX2F626F756E64732E66393000) : !fir.ref<!fir.char<1,12>>
    %c12 = arith.constant 12 : index
    %c14_i32 = arith.constant 14 : i32
    %43 = fir.convert %0 : (!fir.ref<!fir.box<!fir.array<5xi32>>>) -> !fir.ref<!fir.box<none>>
    %44 = fir.convert %39 : (!fir.box<!fir.array<5xi32>>) -> !fir.box<none>
    %45 = fir.convert %42 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%43, %44, %45, %c14_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %46 = fir.address_of(@_QQclX2F626F756E64732E66393000) : !fir.ref<!fir.char<1,12>>
    %47 = fir.convert %46 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
    %48 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %47, %c15_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %49 = fir.shape_shift %c-2, %c6 : (index, index) -> !fir.shapeshift<1>
    %50 = fir.embox %4(%49) : (!fir.ref<!fir.array<6xi32>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<6xi32>>
    %51 = fir.convert %50 : (!fir.box<!fir.array<6xi32>>) -> !fir.box<none>
    %52 = fir.call @_FortranAioOutputDescriptor(%48, %51) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %53 = fir.shape_shift %c0, %c2, %c2, %c3 : (index, index, index, index) -> !fir.shapeshift<2>
    %54 = fir.embox %8(%53) : (!fir.ref<!fir.array<2x3xi32>>, !fir.shapeshift<2>) -> !fir.box<!fir.array<2x3xi32>>
    %55 = fir.convert %54 : (!fir.box<!fir.array<2x3xi32>>) -> !fir.box<none>
    %56 = fir.call @_FortranAioOutputDescriptor(%48, %55) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %57 = fir.shape %c0 : (index) -> !fir.shape<1>
    %58 = fir.array_coor %4(%3) %c0 : (!fir.ref<!fir.array<6xi32>>, !fir.shapeshift<1>, index) -> !fir.ref<i32>
    %59 = fir.convert %58 : (!fir.ref<i32>) -> !fir.ref<!fir.array<0xi32>>
    %60 = fir.shape %c0 : (index) -> !fir.shape<1>
    %61 = fir.embox %59(%60) : (!fir.ref<!fir.array<0xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<0xi32>>
    %62 = fir.absent !fir.box<i1>
    %63 = fir.address_of(@_QQclX2F626F756E64732E66393000) : !fir.ref<!fir.char<1,12>>
    %64 = fir.convert %61 : (!fir.box<!fir.array<0xi32>>) -> !fir.box<none>
    %65 = fir.convert %63 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
    %66 = fir.convert %c0 : (index) -> i32
    %67 = fir.convert %62 : (!fir.box<i1>) -> !fir.box<none>
    %68 = fir.call @_FortranASumInteger4(%64, %65, %c15_i32, %66, %67) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> i32
    %69 = fir.call @_FortranAioOutputInteger32(%48, %68) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %70 = fir.call @_FortranAioEndIoStatement(%48) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func private @_QFPshow(%arg0: !fir.box<!fir.array<?xi32>> {fir.bindc_name = "x"}) attributes {fir.host_symbol = @_QQmain, llvm.linkage = #llvm.linkage<internal>} {
    %c2 = arith.constant 2 : index
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %c19_i32 = arith.constant 19 : i32
    %c6_i32 = arith.constant 6 : i32
    %c0_i64 = arith.constant 0 : i64
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.convert %c0_i64 : (i64) -> index
    %2 = fir.shift %1 : (index) -> !fir.shift<1>
    %3 = fir.declare %arg0(%2) dummy_scope %0 arg 1 {uniq_name = "_QFFshowEx"} : (!fir.box<!fir.array<?xi32>>, !fir.shift<1>, !fir.dscope) -> !fir.box<!fir.array<?xi32>>
    %4 = fir.rebox %3(%2) : (!fir.box<!fir.array<?xi32>>, !fir.shift<1>) -> !fir.box<!fir.array<?xi32>>
    %5 = fir.address_of(@_QQclX2F626F756E64732E66393000) : !fir.ref<!fir.char<1,12>>
    %6 = fir.convert %5 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
    %7 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %6, %c19_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %8:3 = fir.box_dims %4, %c0 : (!fir.box<!fir.array<?xi32>>, index) -> (index, index, index)
    %9 = fir.convert %8#1 : (index) -> i64
    %10 = fir.convert %9 : (i64) -> i32
    %11 = fir.call @_FortranAioOutputInteger32(%7, %10) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %12:3 = fir.box_dims %4, %c0 : (!fir.box<!fir.array<?xi32>>, index) -> (index, index, index)
    %13 = fir.convert %12#1 : (index) -> i32
    %14:3 = fir.box_dims %4, %c0 : (!fir.box<!fir.array<?xi32>>, index) -> (index, index, index)
    %15 = arith.cmpi eq, %14#1, %c0 : index
    %16 = fir.convert %c1_i32 : (i32) -> index
    %17 = arith.select %15, %16, %1 : index
    %18 = fir.convert %17 : (index) -> i32
    %19 = arith.subi %18, %c1_i32 : i32
    %20 = arith.addi %19, %13 : i32
    %21 = fir.call @_FortranAioOutputInteger32(%7, %20) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %22 = fir.array_coor %4(%2) %c0 : (!fir.box<!fir.array<?xi32>>, !fir.shift<1>, index) -> !fir.ref<i32>
    %23 = fir.load %22 : !fir.ref<i32>
    %24 = fir.call @_FortranAioOutputInteger32(%7, %23) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %25 = fir.array_coor %4(%2) %c2 : (!fir.box<!fir.array<?xi32>>, !fir.shift<1>, index) -> !fir.ref<i32>
    %26 = fir.load %25 : !fir.ref<i32>
    %27 = fir.call @_FortranAioOutputInteger32(%7, %26) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %28 = fir.call @_FortranAioEndIoStatement(%7) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F626F756E64732E66393000 constant : !fir.char<1,12> {
    %0 = fir.string_lit "/bounds.f90\00"(12) : !fir.char<1,12>
    fir.has_value %0 : !fir.char<1,12>
  }
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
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
  func.func private @_FortranAAssign(!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
}
