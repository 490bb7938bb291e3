"builtin.module"() ({
  "acc.firstprivate.recipe"() <{sym_name = "firstprivatization_ref_i32", type = !fir.ref<i32>}> ({
  ^bb0(%original: !fir.ref<i32>):
    %room = "fir.alloca"() <{in_type = i32, operandSegmentSizes = array<i32: 0, 0>}> : () -> !fir.ref<i32>
    %copy_1:2 = "hlfir.declare"(%room) <{operandSegmentSizes = array<i32: 1, 0, 0, 0, 0>, storage_offset = 0 : ui64, uniq_name = ""}> : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    "acc.yield"(%copy_1#0) : (!fir.ref<i32>) -> ()
  }, {
  ^bb0(%original_1: !fir.ref<i32>, %copy: !fir.ref<i32>):
    %value = "fir.load"(%original_1) : (!fir.ref<i32>) -> i32
    "fir.store"(%value, %copy) : (i32, !fir.ref<i32>) -> ()
    "acc.terminator"() : () -> ()
  }, {
  }) : () -> ()
  "acc.routine"() <{func_name = @_QMdemoPpeek, seq = [#acc.device_type<none>], sym_name = "acc_routine_0"}> : () -> ()
  "func.func"() <{arg_attrs = [{fir.bindc_name = "x"}, {fir.bindc_name = "cpu"}, {fir.bindc_name = "gpu"}], function_type = (!fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>) -> (), sym_name = "_QMdemoPtwice"}> ({
  ^bb0(%arg0: !fir.ref<i32>, %arg1: !fir.ref<i32>, %arg2: !fir.ref<i32>):
    %0 = "fir.dummy_scope"() : () -> !fir.dscope
    %1 = "fir.declare"(%arg1, %0) <{dummy_arg_no = 2 : ui32, operandSegmentSizes = array<i32: 1, 0, 0, 1, 0>, storage_offset = 0 : ui64, uniq_name = "_QMdemoFtwiceEcpu"}> : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %2 = "fir.declare"(%arg2, %0) <{dummy_arg_no = 3 : ui32, operandSegmentSizes = array<i32: 1, 0, 0, 1, 0>, storage_offset = 0 : ui64, uniq_name = "_QMdemoFtwiceEgpu"}> : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %3 = "fir.declare"(%arg0, %0) <{dummy_arg_no = 1 : ui32, operandSegmentSizes = array<i32: 1, 0, 0, 1, 0>, storage_offset = 0 : ui64, uniq_name = "_QMdemoFtwiceEx"}> : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %4 = "fir.convert"(%3) : (!fir.ref<i32>) -> i64
    %5 = "fir.call"(%4) <{callee = @_QMdemoPpeek, fastmath = #arith.fastmath<contract>}> : (i64) -> i32
    "fir.store"(%5, %1) : (i32, !fir.ref<i32>) -> ()
    %6 = "acc.create"(%2) <{dataClause = #acc<data_clause acc_copyout>, implicit = false, modifiers = #acc<data_clause_modifier none>, name = "gpu", operandSegmentSizes = array<i32: 1, 0, 0, 0>, structured = true, varType = i32}> : (!fir.ref<i32>) -> !fir.ref<i32>
    %firstprivate = "acc.firstprivate"(%3) <{dataClause = #acc<data_clause acc_firstprivate>, implicit = true, modifiers = #acc<data_clause_modifier none>, name = "x", operandSegmentSizes = array<i32: 1, 0, 0, 0>, recipe = @firstprivatization_ref_i32, structured = true, varType = i32}> : (!fir.ref<i32>) -> !fir.ref<i32>
    "acc.serial"(%firstprivate, %6) <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 1, 1>}> ({
      %v4_1 = "fir.convert"(%firstprivate) : (!fir.ref<i32>) -> i64
      %7 = "fir.dummy_scope"() : () -> !fir.dscope
      %8 = "fir.declare"(%6, %7) <{dummy_arg_no = 3 : ui32, operandSegmentSizes = array<i32: 1, 0, 0, 1, 0>, storage_offset = 0 : ui64, uniq_name = "_QMdemoFtwiceEgpu"}> : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
      %10 = "fir.call"(%v4_1) <{callee = @_QMdemoPpeek, fastmath = #arith.fastmath<contract>}> : (i64) -> i32
      "fir.store"(%10, %8) : (i32, !fir.ref<i32>) -> ()
      "acc.yield"() : () -> ()
    }) : (!fir.ref<i32>, !fir.ref<i32>) -> ()
    "acc.copyout"(%6, %2) <{dataClause = #acc<data_clause acc_copyout>, implicit = false, modifiers = #acc<data_clause_modifier none>, name = "gpu", operandSegmentSizes = array<i32: 1, 1, 0, 0>, structured = true, varType = i32}> : (!fir.ref<i32>, !fir.ref<i32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{arg_attrs = [{fir.bindc_name = "address"}], function_type = (i64) -> i32, sym_name = "_QMdemoPpeek"}> ({
  ^bb0(%arg0: i64):
    %0 = "fir.alloca"() <{in_type = !fir.box<!fir.ptr<i32>>, operandSegmentSizes = array<i32: 0, 0>}> : () -> !fir.ref<!fir.box<!fir.ptr<i32>>>
    %1 = "fir.dummy_scope"() : () -> !fir.dscope
    %2 = "fir.alloca"() <{in_type = i64, operandSegmentSizes = array<i32: 0, 0>}> : () -> !fir.ref<i64>
    "fir.store"(%arg0, %2) : (i64, !fir.ref<i64>) -> ()
    %3 = "fir.declare"(%2, %1) <{dummy_arg_no = 1 : ui32, fortran_attrs = #fir.var_attrs<value>, operandSegmentSizes = array<i32: 1, 0, 0, 1, 0>, storage_offset = 0 : ui64, uniq_name = "_QMdemoFpeekEaddress"}> : (!fir.ref<i64>, !fir.dscope) -> !fir.ref<i64>
    %4 = "fir.alloca"() <{bindc_name = "p", in_type = i64, operandSegmentSizes = array<i32: 0, 0>, uniq_name = "_QMdemoFpeekEp"}> : () -> !fir.ref<i64>
    %5 = "fir.declare"(%4) <{fortran_attrs = #fir.var_attrs<cray_pointer>, operandSegmentSizes = array<i32: 1, 0, 0, 0, 0>, storage_offset = 0 : ui64, uniq_name = "_QMdemoFpeekEp"}> : (!fir.ref<i64>) -> !fir.ref<i64>
    %6 = "fir.alloca"() <{bindc_name = "peek", in_type = i32, operandSegmentSizes = array<i32: 0, 0>, uniq_name = "_QMdemoFpeekEpeek"}> : () -> !fir.ref<i32>
    %7 = "fir.declare"(%6) <{operandSegmentSizes = array<i32: 1, 0, 0, 0, 0>, storage_offset = 0 : ui64, uniq_name = "_QMdemoFpeekEpeek"}> : (!fir.ref<i32>) -> !fir.ref<i32>
    %8 = "fir.declare"(%0) <{fortran_attrs = #fir.var_attrs<pointer, cray_pointee>, operandSegmentSizes = array<i32: 1, 0, 0, 0, 0>, storage_offset = 0 : ui64, uniq_name = "_QMdemoFpeekEthere"}> : (!fir.ref<!fir.box<!fir.ptr<i32>>>) -> !fir.ref<!fir.box<!fir.ptr<i32>>>
    %9 = "fir.zero_bits"() : () -> !fir.ptr<i32>
    %10 = "fir.embox"(%9) <{operandSegmentSizes = array<i32: 1, 0, 0, 0, 0>}> : (!fir.ptr<i32>) -> !fir.box<!fir.ptr<i32>>
    "fir.store"(%10, %8) : (!fir.box<!fir.ptr<i32>>, !fir.ref<!fir.box<!fir.ptr<i32>>>) -> ()
    %11 = "fir.load"(%3) : (!fir.ref<i64>) -> i64
    "fir.store"(%11, %5) : (i64, !fir.ref<i64>) -> ()
    %12 = "fir.convert"(%5) : (!fir.ref<i64>) -> !fir.ref<!fir.ptr<i64>>
    %13 = "fir.load"(%12) : (!fir.ref<!fir.ptr<i64>>) -> !fir.ptr<i64>
    %14 = "fir.convert"(%8) : (!fir.ref<!fir.box<!fir.ptr<i32>>>) -> !fir.ref<!fir.box<none>>
    %15 = "fir.convert"(%13) : (!fir.ptr<i64>) -> !fir.llvm_ptr<i8>
    "fir.call"(%14, %15) <{callee = @_FortranAPointerAssociateScalar, fastmath = #arith.fastmath<contract>}> : (!fir.ref<!fir.box<none>>, !fir.llvm_ptr<i8>) -> ()
    %16 = "fir.load"(%8) : (!fir.ref<!fir.box<!fir.ptr<i32>>>) -> !fir.box<!fir.ptr<i32>>
    %17 = "fir.box_addr"(%16) : (!fir.box<!fir.ptr<i32>>) -> !fir.ptr<i32>
    %18 = "fir.load"(%17) : (!fir.ptr<i32>) -> i32
    "fir.store"(%18, %7) : (i32, !fir.ref<i32>) -> ()
    %19 = "fir.load"(%7) : (!fir.ref<i32>) -> i32
    "func.return"(%19) : (i32) -> ()
  }) {acc.routine_info = #acc.routine_info<[@acc_routine_0]>} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "_QQmain"}> ({
    %c26_i32 = "arith.constant"() <{value = 26 : i32}> : () -> i32
    %c6_i32 = "arith.constant"() <{value = 6 : i32}> : () -> i32
    %c42_i32 = "arith.constant"() <{value = 42 : i32}> : () -> i32
    %0 = "fir.dummy_scope"() : () -> !fir.dscope
    %1 = "fir.alloca"() <{bindc_name = "cpu", in_type = i32, operandSegmentSizes = array<i32: 0, 0>, uniq_name = "_QFEcpu"}> : () -> !fir.ref<i32>
    %2 = "fir.declare"(%1) <{operandSegmentSizes = array<i32: 1, 0, 0, 0, 0>, storage_offset = 0 : ui64, uniq_name = "_QFEcpu"}> : (!fir.ref<i32>) -> !fir.ref<i32>
    %3 = "fir.alloca"() <{bindc_name = "gpu", in_type = i32, operandSegmentSizes = array<i32: 0, 0>, uniq_name = "_QFEgpu"}> : () -> !fir.ref<i32>
    %4 = "fir.declare"(%3) <{operandSegmentSizes = array<i32: 1, 0, 0, 0, 0>, storage_offset = 0 : ui64, uniq_name = "_QFEgpu"}> : (!fir.ref<i32>) -> !fir.ref<i32>
    %5 = "fir.alloca"() <{bindc_name = "x", in_type = i32, operandSegmentSizes = array<i32: 0, 0>, uniq_name = "_QFEx"}> : () -> !fir.ref<i32>
    %6 = "fir.declare"(%5) <{operandSegmentSizes = array<i32: 1, 0, 0, 0, 0>, storage_offset = 0 : ui64, uniq_name = "_QFEx"}> : (!fir.ref<i32>) -> !fir.ref<i32>
    "fir.store"(%c42_i32, %6) : (i32, !fir.ref<i32>) -> ()
    "fir.call"(%6, %2, %4) <{callee = @_QMdemoPtwice, fastmath = #arith.fastmath<contract>}> : (!fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>) -> ()
    %7 = "fir.address_of"() <{symbol = @_QQclX2F706F696E7465725F636173742E66393000}> : () -> !fir.ref<!fir.char<1,18>>
    %8 = "fir.convert"(%7) : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
    %9 = "fir.call"(%c6_i32, %8, %c26_i32) <{callee = @_FortranAioBeginExternalListOutput, fastmath = #arith.fastmath<contract>}> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %10 = "fir.load"(%2) : (!fir.ref<i32>) -> i32
    %11 = "fir.call"(%9, %10) <{callee = @_FortranAioOutputInteger32, fastmath = #arith.fastmath<contract>}> : (!fir.ref<i8>, i32) -> i1
    %12 = "fir.load"(%4) : (!fir.ref<i32>) -> i32
    %13 = "fir.call"(%9, %12) <{callee = @_FortranAioOutputInteger32, fastmath = #arith.fastmath<contract>}> : (!fir.ref<i8>, i32) -> i1
    %14 = "fir.call"(%9) <{callee = @_FortranAioEndIoStatement, fastmath = #arith.fastmath<contract>}> : (!fir.ref<i8>) -> i32
    "func.return"() : () -> ()
  }) {fir.bindc_name = "POINTER_CAST"} : () -> ()
  "func.func"() <{function_type = (!fir.ref<!fir.box<none>>, !fir.llvm_ptr<i8>) -> (), sym_name = "_FortranAPointerAssociateScalar", sym_visibility = "private"}> ({
  }) {fir.runtime} : () -> ()
  "func.func"() <{function_type = (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>, sym_name = "_FortranAioBeginExternalListOutput", sym_visibility = "private"}> ({
  }) {fir.io, fir.runtime} : () -> ()
  "fir.global"() <{constant, linkName = "linkonce", sym_name = "_QQclX2F706F696E7465725F636173742E66393000", symref = @_QQclX2F706F696E7465725F636173742E66393000, type = !fir.char<1,18>}> ({
    %0 = "fir.string_lit"() {size = 18 : i64, value = "/pointer_cast.f90\00"} : () -> !fir.char<1,18>
    "fir.has_value"(%0) : (!fir.char<1,18>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (!fir.ref<i8>, i32) -> i1, sym_name = "_FortranAioOutputInteger32", sym_visibility = "private"}> ({
  }) {fir.io, fir.runtime} : () -> ()
  "func.func"() <{function_type = (!fir.ref<i8>) -> i32, sym_name = "_FortranAioEndIoStatement", sym_visibility = "private"}> ({
  }) {fir.io, fir.runtime} : () -> ()
  "func.func"() <{function_type = (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> (), sym_name = "_FortranAProgramStart", sym_visibility = "private"}> ({
  }) : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "_FortranAProgramEndStatement", sym_visibility = "private"}> ({
  }) : () -> ()
  "func.func"() <{function_type = (i32, !llvm.ptr, !llvm.ptr) -> i32, sym_name = "main"}> ({
  ^bb0(%arg0: i32, %arg1: !llvm.ptr, %arg2: !llvm.ptr):
    %c0_i32 = "arith.constant"() <{value = 0 : i32}> : () -> i32
    %0 = "fir.zero_bits"() : () -> !fir.ref<tuple<i32, !fir.ref<!fir.array<0xtuple<!fir.ref<i8>, !fir.ref<i8>>>>>>
    "fir.call"(%arg0, %arg1, %arg2, %0) <{callee = @_FortranAProgramStart, fastmath = #arith.fastmath<contract>}> : (i32, !llvm.ptr, !llvm.ptr, !fir.ref<tuple<i32, !fir.ref<!fir.array<0xtuple<!fir.ref<i8>, !fir.ref<i8>>>>>>) -> ()
    "fir.call"() <{callee = @_QQmain, fastmath = #arith.fastmath<contract>}> : () -> ()
    "fir.call"() <{callee = @_FortranAProgramEndStatement, fastmath = #arith.fastmath<contract>}> : () -> ()
    "func.return"(%c0_i32) : (i32) -> ()
  }) : () -> ()
}) {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} : () -> ()