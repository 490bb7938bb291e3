module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = [], omp.version = #omp.version<version = 31>} {
  omp.private {type = private} @_QFFshowEi_private_i32 : i32
  omp.declare_reduction @add_reduction_i32 : i32 init {
  ^bb0(%arg0: i32):
    %c0_i32 = arith.constant 0 : i32
    omp.yield(%c0_i32 : i32)
  } combiner {
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = arith.addi %arg0, %arg1 : i32
    omp.yield(%0 : i32)
  }
  func.func @_QQmain() attributes {fir.bindc_name = "OMP_THREADS"} {
    %0 = fir.alloca i32 {adapt.valuebyref}
    %1 = fir.alloca i32 {adapt.valuebyref}
    %c0_i32 = arith.constant 0 : i32
    %c5_i32 = arith.constant 5 : i32
    %2 = fir.dummy_scope : !fir.dscope
    fir.store %c5_i32 to %1 : !fir.ref<i32>
    %false = arith.constant false
    fir.call @_QFPshow(%1) fastmath<contract> : (!fir.ref<i32>) -> ()
    fir.store %c0_i32 to %0 : !fir.ref<i32>
    %false_0 = arith.constant false
    fir.call @_QFPshow(%0) fastmath<contract> : (!fir.ref<i32>) -> ()
    return
  }
  func.func private @_QFPshow(%arg0: !fir.ref<i32> {fir.bindc_name = "n"}) attributes {fir.host_symbol = @_QQmain, llvm.linkage = #llvm.linkage<internal>} {
    %0 = fir.alloca !fir.box<!fir.array<5xi32>>
    %c43_i32 = arith.constant 43 : i32
    %c6_i32 = arith.constant 6 : i32
    %c-2_i32 = arith.constant -2 : i32
    %c1_i32 = arith.constant 1 : i32
    %c2_i32 = arith.constant 2 : i32
    %c0_i32 = arith.constant 0 : i32
    %c-3_i32 = arith.constant -3 : i32
    %c5 = arith.constant 5 : index
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.alloca !fir.array<5xi32> {bindc_name = "a", uniq_name = "_QFFshowEa"}
    %3 = fir.shape %c5 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) {uniq_name = "_QFFshowEa"} : (!fir.ref<!fir.array<5xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<5xi32>>
    %5 = fir.alloca i32 {bindc_name = "first", uniq_name = "_QFFshowEfirst"}
    %6 = fir.declare %5 {uniq_name = "_QFFshowEfirst"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.alloca i32 {bindc_name = "hits", uniq_name = "_QFFshowEhits"}
    %8 = fir.declare %7 {uniq_name = "_QFFshowEhits"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFFshowEi"}
    %10 = fir.declare %9 {uniq_name = "_QFFshowEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %11 = fir.declare %arg0 dummy_scope %1 arg 1 {uniq_name = "_QFFshowEn"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %12 = fir.alloca i32 {bindc_name = "second", uniq_name = "_QFFshowEsecond"}
    %13 = fir.declare %12 {uniq_name = "_QFFshowEsecond"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %14 = fir.alloca i32 {bindc_name = "seen", uniq_name = "_QFFshowEseen"}
    %15 = fir.declare %14 {uniq_name = "_QFFshowEseen"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %16 = fir.alloca i32 {bindc_name = "total", uniq_name = "_QFFshowEtotal"}
    %17 = fir.declare %16 {uniq_name = "_QFFshowEtotal"} : (!fir.ref<i32>) -> !fir.ref<i32>
    fir.store %c-3_i32 to %17 : !fir.ref<i32>
    fir.store %c0_i32 to %8 : !fir.ref<i32>
    %18 = fir.alloca i32
    fir.store %c0_i32 to %18 : !fir.ref<i32>
    %19 = fir.embox %18 : (!fir.ref<i32>) -> !fir.box<i32>
    %20 = fir.shape %c5 : (index) -> !fir.shape<1>
    %21 = fir.embox %4(%20) : (!fir.ref<!fir.array<5xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<5xi32>>
    fir.store %21 to %0 : !fir.ref<!fir.box<!fir.array<5xi32>>>
    %22 = fir.address_of(@_QQclX2F6F6D705F746872656164732E66393000) : !fir.ref<!fir.char<1,17>>
    %c17 = arith.constant 17 : index
    %c10_i32 = arith.constant 10 : i32
    %23 = fir.convert %0 : (!fir.ref<!fir.box<!fir.array<5xi32>>>) -> !fir.ref<!fir.box<none>>
    %24 = fir.convert %19 : (!fir.box<i32>) -> !fir.box<none>
    %25 = fir.convert %22 : (!fir.ref<!fir.char<1,17>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%23, %24, %25, %c10_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    omp.parallel num_threads(%c2_i32 : i32) {
      %45 = fir.load %11 : !fir.ref<i32>
      omp.wsloop private(@_QFFshowEi_private_i32 %10 -> %arg1 : !fir.ref<i32>) reduction(@add_reduction_i32 %17 -> %arg2 : !fir.ref<i32>) {
        omp.loop_nest (%arg3) : i32 = (%c1_i32) to (%45) inclusive step (%c1_i32) {
          %46 = fir.declare %arg1 {uniq_name = "_QFFshowEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
          %47 = fir.declare %arg2 {uniq_name = "_QFFshowEtotal"} : (!fir.ref<i32>) -> !fir.ref<i32>
          fir.store %arg3 to %46 : !fir.ref<i32>
          %48 = fir.load %47 : !fir.ref<i32>
          %49 = fir.load %46 : !fir.ref<i32>
          %50 = arith.addi %48, %49 : i32
          fir.store %50 to %47 : !fir.ref<i32>
          omp.atomic.update %8 : !fir.ref<i32> {
          ^bb0(%arg4: i32):
            %51 = arith.addi %arg4, %c2_i32 : i32
            omp.yield(%51 : i32)
          } {atomic_control = #omp.atomic_control<>}
          omp.yield
        }
      }
      omp.single {
        omp.task {
          %46 = fir.load %17 : !fir.ref<i32>
          fir.store %46 to %6 : !fir.ref<i32>
          omp.terminator
        }
        omp.taskwait
        omp.terminator
      }
      omp.sections {
        omp.section {
          %46 = fir.load %6 : !fir.ref<i32>
          %47 = arith.muli %46, %c2_i32 : i32
          fir.store %47 to %13 : !fir.ref<i32>
          omp.terminator
        }
        omp.section {
          omp.atomic.read %15 = %8 : !fir.ref<i32>, !fir.ref<i32>, i32
          omp.terminator
        }
        omp.terminator
      }
      omp.critical {
        %46 = fir.load %8 : !fir.ref<i32>
        %47 = arith.subi %46, %c1_i32 : i32
        fir.store %47 to %8 : !fir.ref<i32>
        omp.terminator
      }
      omp.barrier
      omp.master {
        %46 = fir.load %13 : !fir.ref<i32>
        %47 = fir.load %8 : !fir.ref<i32>
        %48 = arith.addi %46, %47 : i32
        fir.store %48 to %13 : !fir.ref<i32>
        omp.terminator
      }
      omp.terminator
    }
    %26 = fir.load %11 : !fir.ref<i32>
    omp.simd linear(%10 = %c-2_i32 : !fir.ref<i32>) private(@_QFFshowEi_private_i32 %10 -> %arg1 : !fir.ref<i32>) {
      omp.loop_nest (%arg2) : i32 = (%26) to (%c1_i32) inclusive step (%c-2_i32) {
        %45 = fir.declare %arg1 {uniq_name = "_QFFshowEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg2 to %45 : !fir.ref<i32>
        %46 = fir.load %45 : !fir.ref<i32>
        %47 = arith.subi %c0_i32, %46 : i32
        %48 = fir.load %45 : !fir.ref<i32>
        %49 = fir.convert %48 : (i32) -> i64
        %50 = fir.array_coor %4(%3) %49 : (!fir.ref<!fir.array<5xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        fir.store %47 to %50 : !fir.ref<i32>
        omp.yield
      }
    } {linear_var_types = [i32]}
    %27 = fir.address_of(@_QQclX2F6F6D705F746872656164732E66393000) : !fir.ref<!fir.char<1,17>>
    %28 = fir.convert %27 : (!fir.ref<!fir.char<1,17>>) -> !fir.ref<i8>
    %29 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %28, %c43_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %30 = fir.load %17 : !fir.ref<i32>
    %31 = fir.call @_FortranAioOutputInteger32(%29, %30) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %32 = fir.load %8 : !fir.ref<i32>
    %33 = fir.call @_FortranAioOutputInteger32(%29, %32) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %34 = fir.load %6 : !fir.ref<i32>
    %35 = fir.call @_FortranAioOutputInteger32(%29, %34) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %36 = fir.load %13 : !fir.ref<i32>
    %37 = fir.call @_FortranAioOutputInteger32(%29, %36) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %38 = fir.load %15 : !fir.ref<i32>
    %39 = fir.call @_FortranAioOutputInteger32(%29, %38) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %40 = fir.shape %c5 : (index) -> !fir.shape<1>
    %41 = fir.embox %4(%40) : (!fir.ref<!fir.array<5xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<5xi32>>
    %42 = fir.convert %41 : (!fir.box<!fir.array<5xi32>>) -> !fir.box<none>
    %43 = fir.call @_FortranAioOutputDescriptor(%29, %42) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %44 = fir.call @_FortranAioEndIoStatement(%29) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F6F6D705F746872656164732E66393000 constant : !fir.char<1,17> {
    %0 = fir.string_lit "/omp_threads.f90\00"(17) : !fir.char<1,17>
    fir.has_value %0 : !fir.char<1,17>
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
  func.func private @_FortranAAssign(!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
}
