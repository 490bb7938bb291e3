module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.routine @acc_routine_0 func(@_QFPadd_to_next) seq 
  func.func @_QQmain() attributes {fir.bindc_name = "TWO_STEPS"} {
    %c10_i32 = arith.constant 10 : i32
    %c6_i32 = arith.constant 6 : i32
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c3 = arith.constant 3 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca !fir.array<3xi32> {bindc_name = "a", uniq_name = "_QFEa"}
    %2 = fir.shape %c3 : (index) -> !fir.shape<1>
    %3 = fir.declare %1(%2) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xi32>>
    %4 = fir.alloca i32 {bindc_name = "step", uniq_name = "_QFEstep"}
    %5 = fir.declare %4 {uniq_name = "_QFEstep"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %6 = fir.array_coor %3(%2) %c3 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
    fir.store %c0_i32 to %6 : !fir.ref<i32>
    %7 = fir.convert %c1_i32 : (i32) -> index
    %8 = fir.convert %c2_i32 : (i32) -> index
    %9 = fir.convert %7 : (index) -> i32
    %10 = fir.do_loop %arg0 = %7 to %8 step %c1 iter_args(%arg1 = %9) -> (i32) {
      fir.store %arg1 to %5 : !fir.ref<i32>
      acc.serial {
        %21 = fir.array_coor %3(%2) %c2 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        %22 = fir.convert %21 : (!fir.ref<i32>) -> !fir.ref<!fir.array<?xi32>>
        %23 = fir.load %5 : !fir.ref<i32>
        fir.call @_QFPadd_to_next(%22, %23) fastmath<contract> : (!fir.ref<!fir.array<?xi32>>, i32) -> ()
        acc.yield
      }
      %18 = fir.convert %c1 : (index) -> i32
      %19 = fir.load %5 : !fir.ref<i32>
      %20 = arith.addi %19, %18 overflow<nsw> : i32
      fir.result %20 : i32
    }
    fir.store %10 to %5 : !fir.ref<i32>
    %11 = fir.address_of(@_QQclX2F74776F5F73746570732E66393000) : !fir.ref<!fir.char<1,15>>
    %12 = fir.convert %11 : (!fir.ref<!fir.char<1,15>>) -> !fir.ref<i8>
    %13 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %12, %c10_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %14 = fir.array_coor %3(%2) %c3 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
    %15 = fir.load %14 : !fir.ref<i32>
    %16 = fir.call @_FortranAioOutputInteger32(%13, %15) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %17 = fir.call @_FortranAioEndIoStatement(%13) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func private @_QFPadd_to_next(%arg0: !fir.ref<!fir.array<?xi32>> {fir.bindc_name = "x"}, %arg1: i32 {fir.bindc_name = "n"}) attributes {acc.routine_info = #acc.routine_info<[@acc_routine_0]>, fir.host_symbol = @_QQmain, llvm.linkage = #llvm.linkage<internal>} {
    %c14_i32 = arith.constant 14 : i32
    %c2 = arith.constant 2 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca i32
    fir.store %arg1 to %1 : !fir.ref<i32>
    %2 = fir.declare %1 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QFFadd_to_nextEn"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %3 = fir.assumed_size_extent : index
    %4 = fir.shape %3 : (index) -> !fir.shape<1>
    %5 = fir.declare %arg0(%4) dummy_scope %0 arg 1 {uniq_name = "_QFFadd_to_nextEx"} : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<?xi32>>
    %6 = fir.embox %5(%4) : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<?xi32>>
    %7 = fir.array_coor %5(%4) %c2 : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
    %8 = fir.load %7 : !fir.ref<i32>
    %9 = fir.load %2 : !fir.ref<i32>
    %10 = arith.muli %9, %c14_i32 : i32
    %11 = arith.addi %8, %10 : i32
    %12 = fir.array_coor %5(%4) %c2 : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
    fir.store %11 to %12 : !fir.ref<i32>
    return
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F74776F5F73746570732E66393000 constant : !fir.char<1,15> {
    %0 = fir.string_lit "/two_steps.f90\00"(15) : !fir.char<1,15>
    fir.has_value %0 : !fir.char<1,15>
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
