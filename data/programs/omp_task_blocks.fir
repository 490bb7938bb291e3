module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = [], omp.version = #omp.version<version = 31>} {
  omp.private {type = private} @_QFEi_private_i32 : i32
  omp.private {type = firstprivate} @_QFEb_firstprivate_i32 : i32 copy {
  ^bb0(%arg0: !fir.ref<i32>, %arg1: !fir.ref<i32>):
    %0 = fir.load %arg0 : !fir.ref<i32>
    fir.store %0 to %arg1 : !fir.ref<i32>
    omp.yield(%arg1 : !fir.ref<i32>)
  }
  func.func @_QQmain() attributes {fir.bindc_name = "OMP_TASK_BLOCKS"} {
    %c27_i32 = arith.constant 27 : i32
    %c0 = arith.constant 0 : index
    %c32_i32 = arith.constant 32 : i32
    %c31_i32 = arith.constant 31 : i32
    %c6_i32 = arith.constant 6 : i32
    %c12_i32 = arith.constant 12 : i32
    %c5_i32 = arith.constant 5 : i32
    %c0_i32 = arith.constant 0 : i32
    %c3_i32 = arith.constant 3 : i32
    %c23_i32 = arith.constant 23 : i32
    %c17_i32 = arith.constant 17 : i32
    %c1 = arith.constant 1 : index
    %c60_i32 = arith.constant 60 : i32
    %c1_i32 = arith.constant 1 : i32
    %c60 = arith.constant 60 : index
    %c5 = arith.constant 5 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca i32 {bindc_name = "b", uniq_name = "_QFEb"}
    %2 = fir.declare %1 {uniq_name = "_QFEb"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %3 = fir.address_of(@_QFECblocksize) : !fir.ref<i32>
    %4 = fir.declare %3 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECblocksize"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %5 = fir.alloca i32 {bindc_name = "finished", uniq_name = "_QFEfinished"}
    %6 = fir.declare %5 {uniq_name = "_QFEfinished"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %8 = fir.declare %7 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.address_of(@_QFECnblocks) : !fir.ref<i32>
    %10 = fir.declare %9 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECnblocks"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %11 = fir.alloca !fir.array<5xi32> {bindc_name = "partial", uniq_name = "_QFEpartial"}
    %12 = fir.shape %c5 : (index) -> !fir.shape<1>
    %13 = fir.declare %11(%12) {uniq_name = "_QFEpartial"} : (!fir.ref<!fir.array<5xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<5xi32>>
    %14 = fir.alloca i32 {bindc_name = "total", uniq_name = "_QFEtotal"}
    %15 = fir.declare %14 {uniq_name = "_QFEtotal"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %16 = fir.address_of(@_QFEv) : !fir.ref<!fir.array<60xi32>>
    %17 = fir.shape %c60 : (index) -> !fir.shape<1>
    %18 = fir.declare %16(%17) {uniq_name = "_QFEv"} : (!fir.ref<!fir.array<60xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<60xi32>>
    %19 = fir.alloca i32 {bindc_name = "weight", uniq_name = "_QFEweight"}
    %20 = fir.declare %19 {uniq_name = "_QFEweight"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %21 = fir.convert %c1_i32 : (i32) -> index
    %22 = fir.convert %c60_i32 : (i32) -> index
    %23 = fir.convert %21 : (index) -> i32
    %24 = fir.do_loop %arg0 = %21 to %22 step %c1 iter_args(%arg1 = %23) -> (i32) {
      fir.store %arg1 to %8 : !fir.ref<i32>
      %41 = fir.load %8 : !fir.ref<i32>
      %42 = arith.muli %41, %c17_i32 : i32
      %43 = arith.remsi %42, %c23_i32 : i32
      %44 = fir.load %8 : !fir.ref<i32>
      %45 = fir.convert %44 : (i32) -> i64
      %46 = fir.array_coor %18(%17) %45 : (!fir.ref<!fir.array<60xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
      fir.store %43 to %46 : !fir.ref<i32>
      %47 = fir.convert %c1 : (index) -> i32
      %48 = fir.load %8 : !fir.ref<i32>
      %49 = arith.addi %48, %47 overflow<nsw> : i32
      fir.result %49 : i32
    }
    fir.store %24 to %8 : !fir.ref<i32>
    fir.store %c3_i32 to %20 : !fir.ref<i32>
    fir.store %c0_i32 to %6 : !fir.ref<i32>
    omp.parallel {
      %41 = fir.alloca i32 {bindc_name = "b", pinned}
      %42 = fir.declare %41 {uniq_name = "_QFEb"} : (!fir.ref<i32>) -> !fir.ref<i32>
      omp.single {
        %43 = fir.convert %c1_i32 : (i32) -> index
        %44 = fir.convert %c5_i32 : (i32) -> index
        %45 = fir.convert %43 : (index) -> i32
        %46 = fir.do_loop %arg0 = %43 to %44 step %c1 iter_args(%arg1 = %45) -> (i32) {
          fir.store %arg1 to %42 : !fir.ref<i32>
          omp.task private(@_QFEb_firstprivate_i32 %42 -> %arg2, @_QFEi_private_i32 %8 -> %arg3 : !fir.ref<i32>, !fir.ref<i32>) {
            %59 = fir.declare %arg2 {uniq_name = "_QFEb"} : (!fir.ref<i32>) -> !fir.ref<i32>
            %60 = fir.declare %arg3 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
            %61 = fir.load %59 : !fir.ref<i32>
            %62 = fir.convert %61 : (i32) -> i64
            %63 = fir.array_coor %13(%12) %62 : (!fir.ref<!fir.array<5xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
            fir.store %c0_i32 to %63 : !fir.ref<i32>
            %64 = fir.convert %c1_i32 : (i32) -> index
            %65 = fir.convert %c12_i32 : (i32) -> index
            %66 = fir.convert %64 : (index) -> i32
            %67 = fir.do_loop %arg4 = %64 to %65 step %c1 iter_args(%arg5 = %66) -> (i32) {
              fir.store %arg5 to %60 : !fir.ref<i32>
              %68 = fir.load %59 : !fir.ref<i32>
              %69 = fir.convert %68 : (i32) -> i64
              %70 = fir.array_coor %13(%12) %69 : (!fir.ref<!fir.array<5xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
              %71 = fir.load %70 : !fir.ref<i32>
              %72 = fir.load %20 : !fir.ref<i32>
              %73 = fir.load %59 : !fir.ref<i32>
              %74 = arith.addi %72, %73 : i32
              %75 = fir.no_reassoc %74 : i32
              %76 = fir.load %59 : !fir.ref<i32>
              %77 = arith.subi %76, %c1_i32 overflow<nsw> : i32
              %78 = fir.no_reassoc %77 : i32
              %79 = arith.muli %78, %c12_i32 overflow<nsw> : i32
              %80 = fir.load %60 : !fir.ref<i32>
              %81 = arith.addi %79, %80 overflow<nsw> : i32
              %82 = fir.convert %81 : (i32) -> i64
              %83 = fir.array_coor %18(%17) %82 : (!fir.ref<!fir.array<60xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
              %84 = fir.load %83 : !fir.ref<i32>
              %85 = arith.muli %75, %84 : i32
              %86 = arith.addi %71, %85 : i32
              %87 = fir.load %59 : !fir.ref<i32>
              %88 = fir.convert %87 : (i32) -> i64
              %89 = fir.array_coor %13(%12) %88 : (!fir.ref<!fir.array<5xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
              fir.store %86 to %89 : !fir.ref<i32>
              %90 = fir.convert %c1 : (index) -> i32
              %91 = fir.load %60 : !fir.ref<i32>
              %92 = arith.addi %91, %90 overflow<nsw> : i32
              fir.result %92 : i32
            }
            fir.store %67 to %60 : !fir.ref<i32>
            omp.atomic.update %6 : !fir.ref<i32> {
            ^bb0(%arg4: i32):
              %68 = arith.addi %arg4, %c1_i32 : i32
              omp.yield(%68 : i32)
            } {atomic_control = #omp.atomic_control<>}
            omp.terminator
          }
          %56 = fir.convert %c1 : (index) -> i32
          %57 = fir.load %42 : !fir.ref<i32>
          %58 = arith.addi %57, %56 overflow<nsw> : i32
          fir.result %58 : i32
        }
        fir.store %46 to %42 : !fir.ref<i32>
        omp.taskwait
        %47 = fir.shape %c5 : (index) -> !fir.shape<1>
        %48 = fir.embox %13(%47) : (!fir.ref<!fir.array<5xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<5xi32>>
        %49 = fir.absent !fir.box<i1>
        %50 = fir.address_of(@_QQclX2F6F6D705F7461736B5F626C6F636B732E66393000) : !fir.ref<!fir.char<1,21>>
        %51 = fir.convert %48 : (!fir.box<!fir.array<5xi32>>) -> !fir.box<none>
        %52 = fir.convert %50 : (!fir.ref<!fir.char<1,21>>) -> !fir.ref<i8>
        %53 = fir.convert %c0 : (index) -> i32
        %54 = fir.convert %49 : (!fir.box<i1>) -> !fir.box<none>
        %55 = fir.call @_FortranASumInteger4(%51, %52, %c27_i32, %53, %54) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> i32
        fir.store %55 to %15 : !fir.ref<i32>
        omp.terminator
      }
      omp.terminator
    }
    %25 = fir.address_of(@_QQclX2F6F6D705F7461736B5F626C6F636B732E66393000) : !fir.ref<!fir.char<1,21>>
    %26 = fir.convert %25 : (!fir.ref<!fir.char<1,21>>) -> !fir.ref<i8>
    %27 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %26, %c31_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %28 = fir.shape %c5 : (index) -> !fir.shape<1>
    %29 = fir.embox %13(%28) : (!fir.ref<!fir.array<5xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<5xi32>>
    %30 = fir.convert %29 : (!fir.box<!fir.array<5xi32>>) -> !fir.box<none>
    %31 = fir.call @_FortranAioOutputDescriptor(%27, %30) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %32 = fir.call @_FortranAioEndIoStatement(%27) fastmath<contract> : (!fir.ref<i8>) -> i32
    %33 = fir.address_of(@_QQclX2F6F6D705F7461736B5F626C6F636B732E66393000) : !fir.ref<!fir.char<1,21>>
    %34 = fir.convert %33 : (!fir.ref<!fir.char<1,21>>) -> !fir.ref<i8>
    %35 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %34, %c32_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %36 = fir.load %6 : !fir.ref<i32>
    %37 = fir.call @_FortranAioOutputInteger32(%35, %36) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %38 = fir.load %15 : !fir.ref<i32>
    %39 = fir.call @_FortranAioOutputInteger32(%35, %38) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %40 = fir.call @_FortranAioEndIoStatement(%35) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QFECblocksize constant : i32 {
    %c12_i32 = arith.constant 12 : i32
    fir.has_value %c12_i32 : i32
  }
  fir.global internal @_QFECnblocks constant : i32 {
    %c5_i32 = arith.constant 5 : i32
    fir.has_value %c5_i32 : i32
  }
  fir.global internal @_QFEv : !fir.array<60xi32> {
    %0 = fir.zero_bits !fir.array<60xi32>
    fir.has_value %0 : !fir.array<60xi32>
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F6F6D705F7461736B5F626C6F636B732E66393000 constant : !fir.char<1,21> {
    %0 = fir.string_lit "/omp_task_blocks.f90\00"(21) : !fir.char<1,21>
    fir.has_value %0 : !fir.char<1,21>
  }
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputInteger32(!fir.ref<i8>, i32) -> i1 attributes {fir.io, fir.runtime}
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
}
