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
  func.func @_QQmain() attributes {fir.bindc_name = "PRIVATE_ARRAY"} {
    %c11_i32 = arith.constant 11 : i32
    %c6_i32 = arith.constant 6 : i32
    %c10_i32 = arith.constant 10 : i32
    %c1 = arith.constant 1 : index
    %c4_i32 = arith.constant 4 : i32
    %c1_i32 = arith.constant 1 : i32
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca !fir.array<4xi32> {bindc_name = "a", uniq_name = "_QFEa"}
    %2 = fir.shape %c4 : (index) -> !fir.shape<1>
    %3 = fir.declare %1(%2) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xi32>>
    %4 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %5 = fir.declare %4 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %6 = fir.alloca !fir.array<2xi32> {bindc_name = "w", uniq_name = "_QFEw"}
    %7 = fir.shape %c2 : (index) -> !fir.shape<1>
    %8 = fir.declare %6(%7) {uniq_name = "_QFEw"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
    %9 = acc.create varPtr(%3 : !fir.ref<!fir.array<4xi32>>) -> !fir.ref<!fir.array<4xi32>> {dataClause = #acc<data_clause acc_copyout>, name = "a"}
    acc.parallel dataOperands(%9 : !fir.ref<!fir.array<4xi32>>) {
      %18 = fir.declare %9(%2) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xi32>>
      %19 = acc.private varPtr(%8 : !fir.ref<!fir.array<2xi32>>) recipe(@privatization_ref_2xi32) -> !fir.ref<!fir.array<2xi32>> {name = "w"}
      %20 = acc.private varPtr(%5 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
      acc.loop gang private(%19, %20 : !fir.ref<!fir.array<2xi32>>, !fir.ref<i32>) control(%arg0 : i32) = (%c1_i32 : i32) to (%c4_i32 : i32)  step (%c1_i32 : i32) {
        %21 = fir.declare %19(%7) {uniq_name = "_QFEw"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
        %22 = fir.declare %20 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg0 to %22 : !fir.ref<i32>
        %23 = fir.load %22 : !fir.ref<i32>
        %24 = fir.array_coor %21(%7) %c1 : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        fir.store %23 to %24 : !fir.ref<i32>
        %25 = fir.array_coor %21(%7) %c1 : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        %26 = fir.load %25 : !fir.ref<i32>
        %27 = arith.muli %26, %c10_i32 : i32
        %28 = fir.load %22 : !fir.ref<i32>
        %29 = fir.convert %28 : (i32) -> i64
        %30 = fir.array_coor %18(%2) %29 : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        fir.store %27 to %30 : !fir.ref<i32>
        acc.yield
      } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    acc.copyout accPtr(%9 : !fir.ref<!fir.array<4xi32>>) to varPtr(%3 : !fir.ref<!fir.array<4xi32>>) {name = "a"}
    %10 = fir.address_of(@_QQclX2F707269766174655F61727261792E66393000) : !fir.ref<!fir.char<1,19>>
    %11 = fir.convert %10 : (!fir.ref<!fir.char<1,19>>) -> !fir.ref<i8>
    %12 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %11, %c11_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %13 = fir.shape %c4 : (index) -> !fir.shape<1>
    %14 = fir.embox %3(%13) : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<4xi32>>
    %15 = fir.convert %14 : (!fir.box<!fir.array<4xi32>>) -> !fir.box<none>
    %16 = fir.call @_FortranAioOutputDescriptor(%12, %15) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %17 = fir.call @_FortranAioEndIoStatement(%12) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F707269766174655F61727261792E66393000 constant : !fir.char<1,19> {
    %0 = fir.string_lit "/private_array.f90\00"(19) : !fir.char<1,19>
    fir.has_value %0 : !fir.char<1,19>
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
}
