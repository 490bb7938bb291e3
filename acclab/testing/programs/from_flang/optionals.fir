module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.private.recipe @privatization_ref_i32 : !fir.ref<i32> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.private.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  }
  func.func @_QQmain() attributes {fir.bindc_name = "OPTIONALS"} {
    %0 = fir.alloca i32 {adapt.valuebyref}
    %1 = fir.alloca i32 {adapt.valuebyref}
    %2 = fir.alloca i32 {adapt.valuebyref}
    %c5_i32 = arith.constant 5 : i32
    %c2_i32 = arith.constant 2 : i32
    %c0_i32 = arith.constant 0 : i32
    %3 = fir.dummy_scope : !fir.dscope
    fir.store %c0_i32 to %2 : !fir.ref<i32>
    %false = arith.constant false
    %4 = fir.absent !fir.ref<i32>
    fir.call @_QFPadd(%2, %4) fastmath<contract> : (!fir.ref<i32>, !fir.ref<i32>) -> ()
    fir.store %c2_i32 to %1 : !fir.ref<i32>
    %false_0 = arith.constant false
    fir.store %c5_i32 to %0 : !fir.ref<i32>
    %false_1 = arith.constant false
    fir.call @_QFPadd(%1, %0) fastmath<contract> : (!fir.ref<i32>, !fir.ref<i32>) -> ()
    return
  }
  func.func private @_QFPadd(%arg0: !fir.ref<i32> {fir.bindc_name = "n"}, %arg1: !fir.ref<i32> {fir.bindc_name = "k", fir.optional}) attributes {fir.host_symbol = @_QQmain, llvm.linkage = #llvm.linkage<internal>} {
    %c21_i32 = arith.constant 21 : i32
    %c6_i32 = arith.constant 6 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c2 = arith.constant 2 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca !fir.array<2xi32> {bindc_name = "a", uniq_name = "_QFFaddEa"}
    %2 = fir.shape %c2 : (index) -> !fir.shape<1>
    %3 = fir.declare %1(%2) {uniq_name = "_QFFaddEa"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
    %4 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFFaddEi"}
    %5 = fir.declare %4 {uniq_name = "_QFFaddEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %6 = fir.declare %arg1 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<optional>, uniq_name = "_QFFaddEk"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %7 = fir.declare %arg0 dummy_scope %0 arg 1 {uniq_name = "_QFFaddEn"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %8 = fir.alloca i32 {bindc_name = "total", uniq_name = "_QFFaddEtotal"}
    %9 = fir.declare %8 {uniq_name = "_QFFaddEtotal"} : (!fir.ref<i32>) -> !fir.ref<i32>
    fir.store %c0_i32 to %9 : !fir.ref<i32>
    %10 = fir.convert %c1_i32 : (i32) -> index
    %11 = fir.load %7 : !fir.ref<i32>
    %12 = fir.convert %11 : (i32) -> index
    %13 = fir.convert %10 : (index) -> i32
    %14 = fir.do_loop %arg2 = %10 to %12 step %c1 iter_args(%arg3 = %13) -> (i32) {
      fir.store %arg3 to %5 : !fir.ref<i32>
      %30 = fir.load %9 : !fir.ref<i32>
      %31 = fir.load %6 : !fir.ref<i32>
      %32 = arith.addi %30, %31 : i32
      fir.store %32 to %9 : !fir.ref<i32>
      %33 = fir.convert %c1 : (index) -> i32
      %34 = fir.load %5 : !fir.ref<i32>
      %35 = arith.addi %34, %33 overflow<nsw> : i32
      fir.result %35 : i32
    }
    fir.store %14 to %5 : !fir.ref<i32>
    %15 = fir.convert %c1_i32 : (i32) -> index
    %16 = fir.convert %c2_i32 : (i32) -> index
    %17 = fir.convert %15 : (index) -> i32
    %18 = fir.do_loop %arg2 = %15 to %16 step %c1 iter_args(%arg3 = %17) -> (i32) {
      fir.store %arg3 to %5 : !fir.ref<i32>
      %30 = fir.is_present %6 : (!fir.ref<i32>) -> i1
      fir.if %30 {
        %34 = fir.load %9 : !fir.ref<i32>
        %35 = fir.load %6 : !fir.ref<i32>
        %36 = arith.addi %34, %35 : i32
        fir.store %36 to %9 : !fir.ref<i32>
      }
      %31 = fir.convert %c1 : (index) -> i32
      %32 = fir.load %5 : !fir.ref<i32>
      %33 = arith.addi %32, %31 overflow<nsw> : i32
      fir.result %33 : i32
    }
    fir.store %18 to %5 : !fir.ref<i32>
    %19 = acc.create varPtr(%3 : !fir.ref<!fir.array<2xi32>>) -> !fir.ref<!fir.array<2xi32>> {dataClause = #acc<data_clause acc_copyout>, name = "a"}
    acc.parallel combined(loop) dataOperands(%19 : !fir.ref<!fir.array<2xi32>>) {
      %30 = fir.declare %19(%2) {uniq_name = "_QFFaddEa"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
      %31 = acc.private varPtr(%5 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
      acc.loop combined(parallel) private(%31 : !fir.ref<i32>) control(%arg2 : i32) = (%c1_i32 : i32) to (%c2_i32 : i32)  step (%c1_i32 : i32) {
        %32 = fir.declare %31 {uniq_name = "_QFFaddEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg2 to %32 : !fir.ref<i32>
        %33 = fir.load %32 : !fir.ref<i32>
        %34 = fir.load %32 : !fir.ref<i32>
        %35 = fir.convert %34 : (i32) -> i64
        %36 = fir.array_coor %30(%2) %35 : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        fir.store %33 to %36 : !fir.ref<i32>
        %37 = fir.is_present %6 : (!fir.ref<i32>) -> i1
        fir.if %37 {
          %38 = fir.load %6 : !fir.ref<i32>
          %39 = fir.load %32 : !fir.ref<i32>
          %40 = fir.convert %39 : (i32) -> i64
          %41 = fir.array_coor %30(%2) %40 : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
          fir.store %38 to %41 : !fir.ref<i32>
        }
        acc.yield
      } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    acc.copyout accPtr(%19 : !fir.ref<!fir.array<2xi32>>) to varPtr(%3 : !fir.ref<!fir.array<2xi32>>) {name = "a"}
    %20 = fir.address_of(@_QQclX2F6F7074696F6E616C732E66393000) : !fir.ref<!fir.char<1,15>>
    %21 = fir.convert %20 : (!fir.ref<!fir.char<1,15>>) -> !fir.ref<i8>
    %22 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %21, %c21_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %23 = fir.load %9 : !fir.ref<i32>
    %24 = fir.call @_FortranAioOutputInteger32(%22, %23) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %25 = fir.shape %c2 : (index) -> !fir.shape<1>
    %26 = fir.embox %3(%25) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    %27 = fir.convert %26 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
    %28 = fir.call @_FortranAioOutputDescriptor(%22, %27) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %29 = fir.call @_FortranAioEndIoStatement(%22) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F6F7074696F6E616C732E66393000 constant : !fir.char<1,15> {
    %0 = fir.string_lit "/optionals.f90\00"(15) : !fir.char<1,15>
    fir.has_value %0 : !fir.char<1,15>
  }
  func.func private @_FortranAioOutputInteger32(!fir.ref<i8>, i32) -> i1 attributes {fir.io, fir.runtime}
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
