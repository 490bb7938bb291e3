module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.private.recipe @privatization_ref_i32 : !fir.ref<i32> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.private.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  }
  acc.private.recipe @privatization_ref_2xi32 : !fir.ref<!fir.array<2xi32>> init {
  ^bb0(%arg0: !fir.ref<!fir.array<2xi32>>):
    %c2 = arith.constant 2 : index
    %0 = fir.shape %c2 : (index) -> !fir.shape<1>
    %1 = fir.alloca !fir.array<2xi32>
    %2 = fir.declare %1(%0) {uniq_name = "acc.private.init"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
    acc.yield %2 : !fir.ref<!fir.array<2xi32>>
  }
  acc.firstprivate.recipe @firstprivatization_ref_2xi32 : !fir.ref<!fir.array<2xi32>> init {
  ^bb0(%arg0: !fir.ref<!fir.array<2xi32>>):
    %c2 = arith.constant 2 : index
    %0 = fir.shape %c2 : (index) -> !fir.shape<1>
    %1 = fir.alloca !fir.array<2xi32>
    %2 = fir.declare %1(%0) {uniq_name = "acc.private.init"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
    acc.yield %2 : !fir.ref<!fir.array<2xi32>>
  } copy {
  ^bb0(%arg0: !fir.ref<!fir.array<2xi32>>, %arg1: !fir.ref<!fir.array<2xi32>>):
    %0 = fir.alloca !fir.box<!fir.array<2xi32>>
    %c2 = arith.constant 2 : index
    %c2_0 = arith.constant 2 : index
    %1 = fir.shape %c2 : (index) -> !fir.shape<1>
    %2 = fir.embox %arg0(%1) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    %3 = fir.shape %c2_0 : (index) -> !fir.shape<1>
    %4 = fir.embox %arg1(%3) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    fir.store %4 to %0 : !fir.ref<!fir.box<!fir.array<2xi32>>>
    %5 = fir.address_of(@_QQclX2F707269766174655F636F706965732E66393000) : !fir.ref<!fir.char<1,20>>
    %c20 = arith.constant 20 : index
    %c9_i32 = arith.constant 9 : i32
    %6 = fir.convert %0 : (!fir.ref<!fir.box<!fir.array<2xi32>>>) -> !fir.ref<!fir.box<none>>
    %7 = fir.convert %2 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
    %8 = fir.convert %5 : (!fir.ref<!fir.char<1,20>>) -> !fir.ref<i8>
    fir.call @_FortranAAssignTemporary(%6, %7, %8, %c9_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    acc.terminator
  }
  acc.firstprivate.recipe @firstprivatization_ref_i32 : !fir.ref<i32> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.private.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  } copy {
  ^bb0(%arg0: !fir.ref<i32>, %arg1: !fir.ref<i32>):
    %0 = fir.load %arg0 : !fir.ref<i32>
    fir.store %0 to %arg1 : !fir.ref<i32>
    acc.terminator
  }
  func.func @_QQmain() attributes {fir.bindc_name = "PRIVATE_COPIES"} {
    %0 = fir.alloca !fir.box<!fir.array<2xi32>>
    %1 = fir.alloca !fir.box<!fir.array<2xi32>>
    %c22_i32 = arith.constant 22 : i32
    %c6_i32 = arith.constant 6 : i32
    %c9_i32 = arith.constant 9 : i32
    %c1_i32 = arith.constant 1 : i32
    %c3_i32 = arith.constant 3 : i32
    %c2_i32 = arith.constant 2 : i32
    %c7_i32 = arith.constant 7 : i32
    %c-1_i32 = arith.constant -1 : i32
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %2 = fir.dummy_scope : !fir.dscope
    %3 = fir.alloca !fir.array<3xi32> {bindc_name = "a", uniq_name = "_QFEa"}
    %4 = fir.shape %c3 : (index) -> !fir.shape<1>
    %5 = fir.declare %3(%4) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xi32>>
    %6 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %7 = fir.declare %6 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %8 = fir.alloca i32 {bindc_name = "k", uniq_name = "_QFEk"}
    %9 = fir.declare %8 {uniq_name = "_QFEk"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %10 = fir.alloca i32 {bindc_name = "s", uniq_name = "_QFEs"}
    %11 = fir.declare %10 {uniq_name = "_QFEs"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %12 = fir.alloca i32 {bindc_name = "t", uniq_name = "_QFEt"}
    %13 = fir.declare %12 {uniq_name = "_QFEt"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %14 = fir.alloca !fir.array<2xi32> {bindc_name = "v", uniq_name = "_QFEv"}
    %15 = fir.shape %c2 : (index) -> !fir.shape<1>
    %16 = fir.declare %14(%15) {uniq_name = "_QFEv"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
    %17 = fir.alloca !fir.array<2xi32> {bindc_name = "w", uniq_name = "_QFEw"}
    %18 = fir.shape %c2 : (index) -> !fir.shape<1>
    %19 = fir.declare %17(%18) {uniq_name = "_QFEw"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
    fir.store %c-1_i32 to %13 : !fir.ref<i32>
    fir.store %c7_i32 to %9 : !fir.ref<i32>
    fir.store %c2_i32 to %11 : !fir.ref<i32>
    %20 = fir.alloca i32
    fir.store %c3_i32 to %20 : !fir.ref<i32>
    %21 = fir.embox %20 : (!fir.ref<i32>) -> !fir.box<i32>
    %22 = fir.shape %c2 : (index) -> !fir.shape<1>
    %23 = fir.embox %19(%22) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    fir.store %23 to %1 : !fir.ref<!fir.box<!fir.array<2xi32>>>
    %24 = fir.address_of(@_QQclX2F707269766174655F636F706965732E66393000) : !fir.ref<!fir.char<1,20>>
    %c20 = arith.constant 20 : index
    %c7_i32_0 = arith.constant 7 : i32
    %25 = fir.convert %1 : (!fir.ref<!fir.box<!fir.array<2xi32>>>) -> !fir.ref<!fir.box<none>>
    %26 = fir.convert %21 : (!fir.box<i32>) -> !fir.box<none>
    %27 = fir.convert %24 : (!fir.ref<!fir.char<1,20>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%25, %26, %27, %c7_i32_0) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %28 = fir.address_of(@_QQro.2xi4.0) : !fir.ref<!fir.array<2xi32>>
    %29 = fir.shape %c2 : (index) -> !fir.shape<1>
    %30 = fir.declare %28(%29) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.2xi4.0"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
    %31 = fir.shape %c2 : (index) -> !fir.shape<1>
    %32 = fir.embox %30(%31) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    %33 = fir.shape %c2 : (index) -> !fir.shape<1>
    %34 = fir.embox %16(%33) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    fir.store %34 to %0 : !fir.ref<!fir.box<!fir.array<2xi32>>>
    %35 = fir.address_of(@_QQclX2F707269766174655F636F706965732E66393000) : !fir.ref<!fir.char<1,20>>
    %c20_1 = arith.constant 20 : index
    %c8_i32 = arith.constant 8 : i32
    %36 = fir.convert %0 : (!fir.ref<!fir.box<!fir.array<2xi32>>>) -> !fir.ref<!fir.box<none>>
    %37 = fir.convert %32 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
    %38 = fir.convert %35 : (!fir.ref<!fir.char<1,20>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%36, %37, %38, %c8_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %39 = acc.create varPtr(%5 : !fir.ref<!fir.array<3xi32>>) -> !fir.ref<!fir.array<3xi32>> {dataClause = #acc<data_clause acc_copyout>, name = "a"}
    %40 = acc.firstprivate varPtr(%9 : !fir.ref<i32>) recipe(@firstprivatization_ref_i32) -> !fir.ref<i32> {name = "k"}
    %41 = acc.firstprivate varPtr(%16 : !fir.ref<!fir.array<2xi32>>) recipe(@firstprivatization_ref_2xi32) -> !fir.ref<!fir.array<2xi32>> {name = "v"}
    %42 = acc.private varPtr(%19 : !fir.ref<!fir.array<2xi32>>) recipe(@privatization_ref_2xi32) -> !fir.ref<!fir.array<2xi32>> {name = "w"}
    acc.parallel dataOperands(%39 : !fir.ref<!fir.array<3xi32>>) firstprivate(%40, %41 : !fir.ref<i32>, !fir.ref<!fir.array<2xi32>>) num_gangs({%c3_i32 : i32}) private(%42 : !fir.ref<!fir.array<2xi32>>) {
      %65 = fir.declare %39(%4) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xi32>>
      %66 = fir.declare %40 {uniq_name = "_QFEk"} : (!fir.ref<i32>) -> !fir.ref<i32>
      %67 = fir.declare %41(%15) {uniq_name = "_QFEv"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
      %68 = fir.declare %42(%18) {uniq_name = "_QFEw"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
      %69 = fir.load %66 : !fir.ref<i32>
      %70 = arith.addi %69, %c1_i32 : i32
      fir.store %70 to %66 : !fir.ref<i32>
      %71 = acc.private varPtr(%13 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {name = "t"}
      %72 = acc.private varPtr(%7 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
      acc.loop gang private(%71, %72 : !fir.ref<i32>, !fir.ref<i32>) control(%arg0 : i32) = (%c1_i32 : i32) to (%c3_i32 : i32)  step (%c1_i32 : i32) {
        %73 = fir.alloca !fir.box<!fir.array<2xi32>>
        %74 = fir.declare %71 {uniq_name = "_QFEt"} : (!fir.ref<i32>) -> !fir.ref<i32>
        %75 = fir.declare %72 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg0 to %75 : !fir.ref<i32>
        %76 = fir.load %75 : !fir.ref<i32>
        %77 = fir.load %11 : !fir.ref<i32>
        %78 = arith.muli %76, %77 : i32
        fir.store %78 to %74 : !fir.ref<i32>
        %79 = fir.load %74 : !fir.ref<i32>
        %80 = fir.alloca i32
        fir.store %79 to %80 : !fir.ref<i32>
        %81 = fir.embox %80 : (!fir.ref<i32>) -> !fir.box<i32>
        %82 = fir.shape %c2 : (index) -> !fir.shape<1>
        %83 = fir.embox %68(%82) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
        fir.store %83 to %73 : !fir.ref<!fir.box<!fir.array<2xi32>>>
        %84 = fir.address_of(@_QQclX2F707269766174655F636F706965732E66393000) : !fir.ref<!fir.char<1,20>>
        %c20_2 = arith.constant 20 : index
        %c14_i32 = arith.constant 14 : i32
        %85 = fir.convert %73 : (!fir.ref<!fir.box<!fir.array<2xi32>>>) -> !fir.ref<!fir.box<none>>
        %86 = fir.convert %81 : (!fir.box<i32>) -> !fir.box<none>
        %87 = fir.convert %84 : (!fir.ref<!fir.char<1,20>>) -> !fir.ref<i8>
        fir.call @_FortranAAssign(%85, %86, %87, %c14_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
        %88 = fir.array_coor %68(%18) %c2 : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        %89 = fir.load %88 : !fir.ref<i32>
        %90 = fir.load %66 : !fir.ref<i32>
        %91 = arith.addi %89, %90 : i32
        %92 = fir.array_coor %67(%15) %c2 : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        %93 = fir.load %92 : !fir.ref<i32>
        %94 = arith.addi %91, %93 : i32
        %95 = fir.load %75 : !fir.ref<i32>
        %96 = fir.convert %95 : (i32) -> i64
        %97 = fir.array_coor %65(%4) %96 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        fir.store %94 to %97 : !fir.ref<i32>
        acc.yield
      } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    acc.copyout accPtr(%39 : !fir.ref<!fir.array<3xi32>>) to varPtr(%5 : !fir.ref<!fir.array<3xi32>>) {name = "a"}
    fir.store %c9_i32 to %9 : !fir.ref<i32>
    acc.kernels {
      %65 = fir.load %11 : !fir.ref<i32>
      %66 = fir.load %9 : !fir.ref<i32>
      %67 = arith.addi %65, %66 : i32
      fir.store %67 to %11 : !fir.ref<i32>
      acc.terminator
    }
    %43 = fir.address_of(@_QQclX2F707269766174655F636F706965732E66393000) : !fir.ref<!fir.char<1,20>>
    %44 = fir.convert %43 : (!fir.ref<!fir.char<1,20>>) -> !fir.ref<i8>
    %45 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %44, %c22_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %46 = fir.shape %c3 : (index) -> !fir.shape<1>
    %47 = fir.embox %5(%46) : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xi32>>
    %48 = fir.convert %47 : (!fir.box<!fir.array<3xi32>>) -> !fir.box<none>
    %49 = fir.call @_FortranAioOutputDescriptor(%45, %48) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %50 = fir.load %13 : !fir.ref<i32>
    %51 = fir.call @_FortranAioOutputInteger32(%45, %50) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %52 = fir.load %9 : !fir.ref<i32>
    %53 = fir.call @_FortranAioOutputInteger32(%45, %52) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %54 = fir.load %11 : !fir.ref<i32>
    %55 = fir.call @_FortranAioOutputInteger32(%45, %54) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %56 = fir.shape %c2 : (index) -> !fir.shape<1>
    %57 = fir.embox %19(%56) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    %58 = fir.convert %57 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
    %59 = fir.call @_FortranAioOutputDescriptor(%45, %58) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %60 = fir.shape %c2 : (index) -> !fir.shape<1>
    %61 = fir.embox %16(%60) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    %62 = fir.convert %61 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
    %63 = fir.call @_FortranAioOutputDescriptor(%45, %62) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %64 = fir.call @_FortranAioEndIoStatement(%45) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QQro.2xi4.0(dense<[4, 5]> : tensor<2xi32>) constant : !fir.array<2xi32>
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F707269766174655F636F706965732E66393000 constant : !fir.char<1,20> {
    %0 = fir.string_lit "/private_copies.f90\00"(20) : !fir.char<1,20>
    fir.has_value %0 : !fir.char<1,20>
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
  func.func private @_FortranAAssignTemporary(!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
  func.func private @_FortranAAssign(!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
}
