module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.private.recipe @privatization_ref_i32 : !fir.ref<i32> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.private.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  }
  func.func @_QQmain() attributes {fir.bindc_name = "DEVICE_ADDRESSES"} {
    %0 = fir.alloca !fir.box<!fir.array<2xi32>>
    %c13_i32 = arith.constant 13 : i32
    %c6_i32 = arith.constant 6 : i32
    %c1_i32 = arith.constant 1 : i32
    %c1 = arith.constant 1 : index
    %c3_i32 = arith.constant 3 : i32
    %c2 = arith.constant 2 : index
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.alloca !fir.array<2xi32> {bindc_name = "a", uniq_name = "_QFEa"}
    %3 = fir.shape %c2 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
    %5 = fir.alloca i32
    fir.store %c3_i32 to %5 : !fir.ref<i32>
    %6 = fir.embox %5 : (!fir.ref<i32>) -> !fir.box<i32>
    %7 = fir.shape %c2 : (index) -> !fir.shape<1>
    %8 = fir.embox %4(%7) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    fir.store %8 to %0 : !fir.ref<!fir.box<!fir.array<2xi32>>>
    %9 = fir.address_of(@_QQclX2F6465766963655F6164647265737365732E66393000) : !fir.ref<!fir.char<1,22>>
    %c22 = arith.constant 22 : index
    %c4_i32 = arith.constant 4 : i32
    %10 = fir.convert %0 : (!fir.ref<!fir.box<!fir.array<2xi32>>>) -> !fir.ref<!fir.box<none>>
    %11 = fir.convert %6 : (!fir.box<i32>) -> !fir.box<none>
    %12 = fir.convert %9 : (!fir.ref<!fir.char<1,22>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%10, %11, %12, %c4_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %13 = acc.copyin varPtr(%4 : !fir.ref<!fir.array<2xi32>>) -> !fir.ref<!fir.array<2xi32>> {dataClause = #acc<data_clause acc_copy>, name = "a"}
    acc.data dataOperands(%13 : !fir.ref<!fir.array<2xi32>>) {
      %22 = acc.use_device varPtr(%4 : !fir.ref<!fir.array<2xi32>>) -> !fir.ref<!fir.array<2xi32>> {name = "a"}
      acc.host_data dataOperands(%22 : !fir.ref<!fir.array<2xi32>>) {
        %24 = fir.declare %22(%3) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
        fir.call @_QFPsquare(%24) fastmath<contract> : (!fir.ref<!fir.array<2xi32>>) -> ()
        acc.terminator
      }
      %23 = acc.nocreate varPtr(%4 : !fir.ref<!fir.array<2xi32>>) -> !fir.ref<!fir.array<2xi32>> {name = "a"}
      acc.serial dataOperands(%23 : !fir.ref<!fir.array<2xi32>>) {
        %24 = fir.declare %23(%3) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
        %25 = fir.array_coor %24(%3) %c1 : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        %26 = fir.load %25 : !fir.ref<i32>
        %27 = arith.addi %26, %c1_i32 : i32
        %28 = fir.array_coor %24(%3) %c1 : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        fir.store %27 to %28 : !fir.ref<i32>
        acc.yield
      }
      acc.delete accPtr(%23 : !fir.ref<!fir.array<2xi32>>) {dataClause = #acc<data_clause acc_no_create>, name = "a"}
      acc.terminator
    }
    acc.copyout accPtr(%13 : !fir.ref<!fir.array<2xi32>>) to varPtr(%4 : !fir.ref<!fir.array<2xi32>>) {dataClause = #acc<data_clause acc_copy>, name = "a"}
    %14 = fir.address_of(@_QQclX2F6465766963655F6164647265737365732E66393000) : !fir.ref<!fir.char<1,22>>
    %15 = fir.convert %14 : (!fir.ref<!fir.char<1,22>>) -> !fir.ref<i8>
    %16 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %15, %c13_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %17 = fir.shape %c2 : (index) -> !fir.shape<1>
    %18 = fir.embox %4(%17) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    %19 = fir.convert %18 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
    %20 = fir.call @_FortranAioOutputDescriptor(%16, %19) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %21 = fir.call @_FortranAioEndIoStatement(%16) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func private @_QFPsquare(%arg0: !fir.ref<!fir.array<2xi32>> {fir.bindc_name = "x"}) attributes {fir.host_symbol = @_QQmain, llvm.linkage = #llvm.linkage<internal>} {
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %c2 = arith.constant 2 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFFsquareEi"}
    %2 = fir.declare %1 {uniq_name = "_QFFsquareEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %3 = fir.shape %c2 : (index) -> !fir.shape<1>
    %4 = fir.declare %arg0(%3) dummy_scope %0 arg 1 {uniq_name = "_QFFsquareEx"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<2xi32>>
    %5 = acc.deviceptr varPtr(%4 : !fir.ref<!fir.array<2xi32>>) -> !fir.ref<!fir.array<2xi32>> {name = "x"}
    acc.parallel combined(loop) dataOperands(%5 : !fir.ref<!fir.array<2xi32>>) {
      %6 = acc.private varPtr(%2 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
      acc.loop combined(parallel) private(%6 : !fir.ref<i32>) control(%arg1 : i32) = (%c1_i32 : i32) to (%c2_i32 : i32)  step (%c1_i32 : i32) {
        %7 = fir.declare %6 {uniq_name = "_QFFsquareEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg1 to %7 : !fir.ref<i32>
        %8 = fir.load %7 : !fir.ref<i32>
        %9 = fir.convert %8 : (i32) -> i64
        %10 = fir.array_coor %4(%3) %9 : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        %11 = fir.load %10 : !fir.ref<i32>
        %12 = fir.load %7 : !fir.ref<i32>
        %13 = fir.convert %12 : (i32) -> i64
        %14 = fir.array_coor %4(%3) %13 : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        %15 = fir.load %14 : !fir.ref<i32>
        %16 = arith.muli %11, %15 : i32
        %17 = fir.load %7 : !fir.ref<i32>
        %18 = fir.convert %17 : (i32) -> i64
        %19 = fir.array_coor %4(%3) %18 : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        fir.store %16 to %19 : !fir.ref<i32>
        acc.yield
      } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    return
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F6465766963655F6164647265737365732E66393000 constant : !fir.char<1,22> {
    %0 = fir.string_lit "/device_addresses.f90\00"(22) : !fir.char<1,22>
    fir.has_value %0 : !fir.char<1,22>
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
