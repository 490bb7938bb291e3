module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.firstprivate.recipe @firstprivatization_ref_i32 : !fir.ref<i32> init {
  ^bb0(%original: !fir.ref<i32>):
    %room = fir.alloca i32
    %copy_1:2 = hlfir.declare %room {uniq_name = ""} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    acc.yield %copy_1#0 : !fir.ref<i32>
  } copy {
  ^bb0(%original_1: !fir.ref<i32>, %copy: !fir.ref<i32>):
    %value = fir.load %original_1 : !fir.ref<i32>
    fir.store %value to %copy : !fir.ref<i32>
    acc.terminator
  }
  acc.routine @acc_routine_0 func(@_QMdemoPpeek) seq 
  func.func @_QMdemoPtwice(%arg0: !fir.ref<i32> {fir.bindc_name = "x"}, %arg1: !fir.ref<i32> {fir.bindc_name = "cpu"}, %arg2: !fir.ref<i32> {fir.bindc_name = "gpu"}) {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.declare %arg1 dummy_scope %0 arg 2 {uniq_name = "_QMdemoFtwiceEcpu"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %2 = fir.declare %arg2 dummy_scope %0 arg 3 {uniq_name = "_QMdemoFtwiceEgpu"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %3 = fir.declare %arg0 dummy_scope %0 arg 1 {uniq_name = "_QMdemoFtwiceEx"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %4 = fir.convert %3 : (!fir.ref<i32>) -> i64
    %5 = fir.call @_QMdemoPpeek(%4) fastmath<contract> : (i64) -> i32
    fir.store %5 to %1 : !fir.ref<i32>
    %6 = acc.create varPtr(%2 : !fir.ref<i32>) -> !fir.ref<i32> {dataClause = #acc<data_clause acc_copyout>, name = "gpu"}
    %firstprivate = acc.firstprivate varPtr(%3 : !fir.ref<i32>) recipe(@firstprivatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "x"}
    acc.serial dataOperands(%6 : !fir.ref<i32>) firstprivate(%firstprivate : !fir.ref<i32>) {
      %v4_1 = fir.convert %firstprivate : (!fir.ref<i32>) -> i64
      %7 = fir.dummy_scope : !fir.dscope
      %8 = fir.declare %6 dummy_scope %7 arg 3 {uniq_name = "_QMdemoFtwiceEgpu"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
      %10 = fir.call @_QMdemoPpeek(%v4_1) fastmath<contract> : (i64) -> i32
      fir.store %10 to %8 : !fir.ref<i32>
      acc.yield
    }
    acc.copyout accPtr(%6 : !fir.ref<i32>) to varPtr(%2 : !fir.ref<i32>) {name = "gpu"}
    return
  }
  func.func @_QMdemoPpeek(%arg0: i64 {fir.bindc_name = "address"}) -> i32 attributes {acc.routine_info = #acc.routine_info<[@acc_routine_0]>} {
    %0 = fir.alloca !fir.box<!fir.ptr<i32>>
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.alloca i64
    fir.store %arg0 to %2 : !fir.ref<i64>
    %3 = fir.declare %2 dummy_scope %1 arg 1 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QMdemoFpeekEaddress"} : (!fir.ref<i64>, !fir.dscope) -> !fir.ref<i64>
    %4 = fir.alloca i64 {bindc_name = "p", uniq_name = "_QMdemoFpeekEp"}
    %5 = fir.declare %4 {fortran_attrs = #fir.var_attrs<cray_pointer>, uniq_name = "_QMdemoFpeekEp"} : (!fir.ref<i64>) -> !fir.ref<i64>
    %6 = fir.alloca i32 {bindc_name = "peek", uniq_name = "_QMdemoFpeekEpeek"}
    %7 = fir.declare %6 {uniq_name = "_QMdemoFpeekEpeek"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %8 = fir.declare %0 {fortran_attrs = #fir.var_attrs<pointer, cray_pointee>, uniq_name = "_QMdemoFpeekEthere"} : (!fir.ref<!fir.box<!fir.ptr<i32>>>) -> !fir.ref<!fir.box<!fir.ptr<i32>>>
    %9 = fir.zero_bits !fir.ptr<i32>
    %10 = fir.embox %9 : (!fir.ptr<i32>) -> !fir.box<!fir.ptr<i32>>
    fir.store %10 to %8 : !fir.ref<!fir.box<!fir.ptr<i32>>>
    %11 = fir.load %3 : !fir.ref<i64>
    fir.store %11 to %5 : !fir.ref<i64>
    %12 = fir.convert %5 : (!fir.ref<i64>) -> !fir.ref<!fir.ptr<i64>>
    %13 = fir.load %12 : !fir.ref<!fir.ptr<i64>>
    %14 = fir.convert %8 : (!fir.ref<!fir.box<!fir.ptr<i32>>>) -> !fir.ref<!fir.box<none>>
    %15 = fir.convert %13 : (!fir.ptr<i64>) -> !fir.llvm_ptr<i8>
    fir.call @_FortranAPointerAssociateScalar(%14, %15) fastmath<contract> : (!fir.ref<!fir.box<none>>, !fir.llvm_ptr<i8>) -> ()
    %16 = fir.load %8 : !fir.ref<!fir.box<!fir.ptr<i32>>>
    %17 = fir.box_addr %16 : (!fir.box<!fir.ptr<i32>>) -> !fir.ptr<i32>
    %18 = fir.load %17 : !fir.ptr<i32>
    fir.store %18 to %7 : !fir.ref<i32>
    %19 = fir.load %7 : !fir.ref<i32>
    return %19 : i32
  }
  func.func @_QQmain() attributes {fir.bindc_name = "POINTER_CAST"} {
    %c26_i32 = arith.constant 26 : i32
    %c6_i32 = arith.constant 6 : i32
    %c42_i32 = arith.constant 42 : i32
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca i32 {bindc_name = "cpu", uniq_name = "_QFEcpu"}
    %2 = fir.declare %1 {uniq_name = "_QFEcpu"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %3 = fir.alloca i32 {bindc_name = "gpu", uniq_name = "_QFEgpu"}
    %4 = fir.declare %3 {uniq_name = "_QFEgpu"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %5 = fir.alloca i32 {bindc_name = "x", uniq_name = "_QFEx"}
    %6 = fir.declare %5 {uniq_name = "_QFEx"} : (!fir.ref<i32>) -> !fir.ref<i32>
    fir.store %c42_i32 to %6 : !fir.ref<i32>
    fir.call @_QMdemoPtwice(%6, %2, %4) fastmath<contract> : (!fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>) -> ()
    %7 = fir.address_of(@_QQclX2F706F696E7465725F636173742E66393000) : !fir.ref<!fir.char<1,18>>
    %8 = fir.convert %7 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
    %9 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %8, %c26_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %10 = fir.load %2 : !fir.ref<i32>
    %11 = fir.call @_FortranAioOutputInteger32(%9, %10) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %12 = fir.load %4 : !fir.ref<i32>
    %13 = fir.call @_FortranAioOutputInteger32(%9, %12) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %14 = fir.call @_FortranAioEndIoStatement(%9) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func private @_FortranAPointerAssociateScalar(!fir.ref<!fir.box<none>>, !fir.llvm_ptr<i8>) attributes {fir.runtime}
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F706F696E7465725F636173742E66393000 constant : !fir.char<1,18> {
    %0 = fir.string_lit "/pointer_cast.f90\00"(18) : !fir.char<1,18>
    fir.has_value %0 : !fir.char<1,18>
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