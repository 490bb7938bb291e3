module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QQmain() attributes {fir.bindc_name = "DEVICES"} {
    %c20_i32 = arith.constant 20 : i32
    %c6_i32 = arith.constant 6 : i32
    %c0_i32 = arith.constant 0 : i32
    %c10_i32 = arith.constant 10 : i32
    %c4_i32 = arith.constant 4 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca i32 {bindc_name = "a", uniq_name = "_QFEa"}
    %2 = fir.declare %1 {uniq_name = "_QFEa"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %3 = fir.alloca i32 {bindc_name = "b", uniq_name = "_QFEb"}
    %4 = fir.declare %3 {uniq_name = "_QFEb"} : (!fir.ref<i32>) -> !fir.ref<i32>
    fir.store %c1_i32 to %2 : !fir.ref<i32>
    fir.store %c2_i32 to %4 : !fir.ref<i32>
    acc.set device_num(%c1_i32 : i32)
    %5 = acc.copyin varPtr(%2 : !fir.ref<i32>) async(%c4_i32 : i32) -> !fir.ref<i32> {dataClause = #acc<data_clause acc_copy>, name = "a"}
    acc.serial dataOperands(%5 : !fir.ref<i32>) async(%c4_i32 : i32) {
      %18 = fir.declare %5 {uniq_name = "_QFEa"} : (!fir.ref<i32>) -> !fir.ref<i32>
      %19 = fir.load %18 : !fir.ref<i32>
      %20 = arith.addi %19, %c10_i32 : i32
      fir.store %20 to %18 : !fir.ref<i32>
      acc.yield
    }
    acc.copyout accPtr(%5 : !fir.ref<i32>) async(%c4_i32 : i32) to varPtr(%2 : !fir.ref<i32>) {dataClause = #acc<data_clause acc_copy>, name = "a"}
    acc.set device_num(%c0_i32 : i32)
    %6 = acc.copyin varPtr(%4 : !fir.ref<i32>) -> !fir.ref<i32> {name = "b", structured = false}
    acc.enter_data dataOperands(%6 : !fir.ref<i32>)
    acc.wait(%c4_i32 : i32) wait_devnum(%c1_i32 : i32)
    acc.set device_num(%c1_i32 : i32)
    %7 = fir.load %2 : !fir.ref<i32>
    fir.store %7 to %4 : !fir.ref<i32>
    %8 = acc.copyin varPtr(%4 : !fir.ref<i32>) -> !fir.ref<i32> {dataClause = #acc<data_clause acc_copy>, name = "b"}
    acc.serial dataOperands(%8 : !fir.ref<i32>) {
      %18 = fir.declare %8 {uniq_name = "_QFEb"} : (!fir.ref<i32>) -> !fir.ref<i32>
      %19 = fir.load %18 : !fir.ref<i32>
      %20 = arith.addi %19, %c1_i32 : i32
      fir.store %20 to %18 : !fir.ref<i32>
      acc.yield
    }
    acc.copyout accPtr(%8 : !fir.ref<i32>) to varPtr(%4 : !fir.ref<i32>) {dataClause = #acc<data_clause acc_copy>, name = "b"}
    acc.set device_num(%c0_i32 : i32)
    %9 = acc.getdeviceptr varPtr(%4 : !fir.ref<i32>) -> !fir.ref<i32> {dataClause = #acc<data_clause acc_delete>, name = "b", structured = false}
    acc.exit_data dataOperands(%9 : !fir.ref<i32>)
    acc.delete accPtr(%9 : !fir.ref<i32>) {name = "b", structured = false}
    %10 = fir.address_of(@_QQclX2F646576696365732E66393000) : !fir.ref<!fir.char<1,13>>
    %11 = fir.convert %10 : (!fir.ref<!fir.char<1,13>>) -> !fir.ref<i8>
    %12 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %11, %c20_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %13 = fir.load %2 : !fir.ref<i32>
    %14 = fir.call @_FortranAioOutputInteger32(%12, %13) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %15 = fir.load %4 : !fir.ref<i32>
    %16 = fir.call @_FortranAioOutputInteger32(%12, %15) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %17 = fir.call @_FortranAioEndIoStatement(%12) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F646576696365732E66393000 constant : !fir.char<1,13> {
    %0 = fir.string_lit "/devices.f90\00"(13) : !fir.char<1,13>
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
