module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.private.recipe @privatization_ref_i32 : !fir.ref<i32> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.private.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  }
  func.func @_QQmain() attributes {fir.bindc_name = "HISTOGRAM_ATOMICS"} {
    %0 = fir.alloca !fir.box<!fir.array<6xi32>>
    %c0 = arith.constant 0 : index
    %c43_i32 = arith.constant 43 : i32
    %c42_i32 = arith.constant 42 : i32
    %c41_i32 = arith.constant 41 : i32
    %c6_i32 = arith.constant 6 : i32
    %c10_i32 = arith.constant 10 : i32
    %c0_i32 = arith.constant 0 : i32
    %c67_i32 = arith.constant 67 : i32
    %c7_i32 = arith.constant 7 : i32
    %c1 = arith.constant 1 : index
    %c120_i32 = arith.constant 120 : i32
    %c1_i32 = arith.constant 1 : i32
    %c120 = arith.constant 120 : index
    %c6 = arith.constant 6 : index
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.alloca i32 {bindc_name = "b", uniq_name = "_QFEb"}
    %3 = fir.declare %2 {uniq_name = "_QFEb"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %4 = fir.alloca !fir.array<6xi32> {bindc_name = "bins", uniq_name = "_QFEbins"}
    %5 = fir.shape %c6 : (index) -> !fir.shape<1>
    %6 = fir.declare %4(%5) {uniq_name = "_QFEbins"} : (!fir.ref<!fir.array<6xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<6xi32>>
    %7 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %8 = fir.declare %7 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.alloca i32 {bindc_name = "mine", uniq_name = "_QFEmine"}
    %10 = fir.declare %9 {uniq_name = "_QFEmine"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %11 = fir.address_of(@_QFECn) : !fir.ref<i32>
    %12 = fir.declare %11 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECn"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %13 = fir.address_of(@_QFECnbins) : !fir.ref<i32>
    %14 = fir.declare %13 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECnbins"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %15 = fir.alloca i32 {bindc_name = "next_ticket", uniq_name = "_QFEnext_ticket"}
    %16 = fir.declare %15 {uniq_name = "_QFEnext_ticket"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %17 = fir.alloca i32 {bindc_name = "overflow", uniq_name = "_QFEoverflow"}
    %18 = fir.declare %17 {uniq_name = "_QFEoverflow"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %19 = fir.address_of(@_QFEsample) : !fir.ref<!fir.array<120xi32>>
    %20 = fir.shape %c120 : (index) -> !fir.shape<1>
    %21 = fir.declare %19(%20) {uniq_name = "_QFEsample"} : (!fir.ref<!fir.array<120xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<120xi32>>
    %22 = fir.alloca !fir.array<6xi32> {bindc_name = "seen", uniq_name = "_QFEseen"}
    %23 = fir.shape %c6 : (index) -> !fir.shape<1>
    %24 = fir.declare %22(%23) {uniq_name = "_QFEseen"} : (!fir.ref<!fir.array<6xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<6xi32>>
    %25 = fir.address_of(@_QFEticket) : !fir.ref<!fir.array<120xi32>>
    %26 = fir.shape %c120 : (index) -> !fir.shape<1>
    %27 = fir.declare %25(%26) {uniq_name = "_QFEticket"} : (!fir.ref<!fir.array<120xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<120xi32>>
    %28 = fir.convert %c1_i32 : (i32) -> index
    %29 = fir.convert %c120_i32 : (i32) -> index
    %30 = fir.convert %28 : (index) -> i32
    %31 = fir.do_loop %arg0 = %28 to %29 step %c1 iter_args(%arg1 = %30) -> (i32) {
      fir.store %arg1 to %8 : !fir.ref<i32>
      %86 = fir.load %8 : !fir.ref<i32>
      %87 = fir.load %8 : !fir.ref<i32>
      %88 = arith.muli %86, %87 : i32
      %89 = arith.muli %88, %c7_i32 : i32
      %90 = fir.load %8 : !fir.ref<i32>
      %91 = arith.addi %89, %90 : i32
      %92 = arith.remsi %91, %c67_i32 : i32
      %93 = fir.load %8 : !fir.ref<i32>
      %94 = fir.convert %93 : (i32) -> i64
      %95 = fir.array_coor %21(%20) %94 : (!fir.ref<!fir.array<120xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
      fir.store %92 to %95 : !fir.ref<i32>
      %96 = fir.convert %c1 : (index) -> i32
      %97 = fir.load %8 : !fir.ref<i32>
      %98 = arith.addi %97, %96 overflow<nsw> : i32
      fir.result %98 : i32
    }
    fir.store %31 to %8 : !fir.ref<i32>
    %32 = fir.alloca i32
    fir.store %c0_i32 to %32 : !fir.ref<i32>
    %33 = fir.embox %32 : (!fir.ref<i32>) -> !fir.box<i32>
    %34 = fir.shape %c6 : (index) -> !fir.shape<1>
    %35 = fir.embox %6(%34) : (!fir.ref<!fir.array<6xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<6xi32>>
    fir.store %35 to %0 : !fir.ref<!fir.box<!fir.array<6xi32>>>
    %36 = fir.address_of(@_QQclX2F686973746F6772616D5F61746F6D6963732E66393000) : !fir.ref<!fir.char<1,23>>
    %c23 = arith.constant 23 : index
    %c11_i32 = arith.constant 11 : i32
    %37 = fir.convert %0 : (!fir.ref<!fir.box<!fir.array<6xi32>>>) -> !fir.ref<!fir.box<none>>
    %38 = fir.convert %33 : (!fir.box<i32>) -> !fir.box<none>
    %39 = fir.convert %36 : (!fir.ref<!fir.char<1,23>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%37, %38, %39, %c11_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    fir.store %c0_i32 to %16 : !fir.ref<i32>
    fir.store %c0_i32 to %18 : !fir.ref<i32>
    %40 = acc.copyin varPtr(%21 : !fir.ref<!fir.array<120xi32>>) -> !fir.ref<!fir.array<120xi32>> {name = "sample"}
    %41 = acc.copyin varPtr(%6 : !fir.ref<!fir.array<6xi32>>) -> !fir.ref<!fir.array<6xi32>> {dataClause = #acc<data_clause acc_copy>, name = "bins"}
    %42 = acc.copyin varPtr(%16 : !fir.ref<i32>) -> !fir.ref<i32> {dataClause = #acc<data_clause acc_copy>, name = "next_ticket"}
    %43 = acc.copyin varPtr(%18 : !fir.ref<i32>) -> !fir.ref<i32> {dataClause = #acc<data_clause acc_copy>, name = "overflow"}
    %44 = acc.create varPtr(%27 : !fir.ref<!fir.array<120xi32>>) -> !fir.ref<!fir.array<120xi32>> {dataClause = #acc<data_clause acc_copyout>, name = "ticket"}
    %45 = acc.create varPtr(%24 : !fir.ref<!fir.array<6xi32>>) -> !fir.ref<!fir.array<6xi32>> {dataClause = #acc<data_clause acc_copyout>, name = "seen"}
    acc.data dataOperands(%40, %41, %42, %43, %44, %45 : !fir.ref<!fir.array<120xi32>>, !fir.ref<!fir.array<6xi32>>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<!fir.array<120xi32>>, !fir.ref<!fir.array<6xi32>>) {
      acc.parallel combined(loop) {
        %86 = acc.private varPtr(%3 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {name = "b"}
        %87 = acc.private varPtr(%10 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {name = "mine"}
        %88 = acc.private varPtr(%8 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
        acc.loop combined(parallel) private(%86, %87, %88 : !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>) control(%arg0 : i32) = (%c1_i32 : i32) to (%c120_i32 : i32)  step (%c1_i32 : i32) {
          %89 = fir.declare %86 {uniq_name = "_QFEb"} : (!fir.ref<i32>) -> !fir.ref<i32>
          %90 = fir.declare %87 {uniq_name = "_QFEmine"} : (!fir.ref<i32>) -> !fir.ref<i32>
          %91 = fir.declare %88 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
          fir.store %arg0 to %91 : !fir.ref<i32>
          %92 = fir.load %91 : !fir.ref<i32>
          %93 = fir.convert %92 : (i32) -> i64
          %94 = fir.array_coor %21(%20) %93 : (!fir.ref<!fir.array<120xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
          %95 = fir.load %94 : !fir.ref<i32>
          %96 = arith.divsi %95, %c10_i32 : i32
          %97 = arith.addi %96, %c1_i32 : i32
          fir.store %97 to %89 : !fir.ref<i32>
          %98 = fir.load %89 : !fir.ref<i32>
          %99 = arith.cmpi sgt, %98, %c6_i32 : i32
          fir.if %99 {
            fir.store %c6_i32 to %89 : !fir.ref<i32>
            acc.atomic.write %18 = %c1_i32 : !fir.ref<i32>, i32
          }
          %100 = fir.load %89 : !fir.ref<i32>
          %101 = fir.convert %100 : (i32) -> i64
          %102 = fir.array_coor %6(%5) %101 : (!fir.ref<!fir.array<6xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
          acc.atomic.update %102 : !fir.ref<i32> {
          ^bb0(%arg1: i32):
            %107 = arith.addi %arg1, %c1_i32 : i32
            acc.yield %107 : i32
          }
          acc.atomic.capture {
            acc.atomic.update %16 : !fir.ref<i32> {
            ^bb0(%arg1: i32):
              %107 = arith.addi %arg1, %c1_i32 : i32
              acc.yield %107 : i32
            }
            acc.atomic.read %90 = %16 : !fir.ref<i32>, !fir.ref<i32>, i32
          }
          %103 = fir.load %90 : !fir.ref<i32>
          %104 = fir.load %91 : !fir.ref<i32>
          %105 = fir.convert %104 : (i32) -> i64
          %106 = fir.array_coor %27(%26) %105 : (!fir.ref<!fir.array<120xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
          fir.store %103 to %106 : !fir.ref<i32>
          acc.yield
        } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
        acc.yield
      }
      acc.parallel combined(loop) {
        %86 = acc.private varPtr(%10 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {name = "mine"}
        %87 = acc.private varPtr(%8 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
        acc.loop combined(parallel) private(%86, %87 : !fir.ref<i32>, !fir.ref<i32>) control(%arg0 : i32) = (%c1_i32 : i32) to (%c6_i32 : i32)  step (%c1_i32 : i32) {
          %88 = fir.declare %86 {uniq_name = "_QFEmine"} : (!fir.ref<i32>) -> !fir.ref<i32>
          %89 = fir.declare %87 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
          fir.store %arg0 to %89 : !fir.ref<i32>
          %90 = fir.load %89 : !fir.ref<i32>
          %91 = fir.convert %90 : (i32) -> i64
          %92 = fir.array_coor %6(%5) %91 : (!fir.ref<!fir.array<6xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
          acc.atomic.read %88 = %92 : !fir.ref<i32>, !fir.ref<i32>, i32
          %93 = fir.load %88 : !fir.ref<i32>
          %94 = fir.load %89 : !fir.ref<i32>
          %95 = arith.muli %93, %94 : i32
          %96 = fir.load %89 : !fir.ref<i32>
          %97 = fir.convert %96 : (i32) -> i64
          %98 = fir.array_coor %24(%23) %97 : (!fir.ref<!fir.array<6xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
          fir.store %95 to %98 : !fir.ref<i32>
          acc.yield
        } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
        acc.yield
      }
      acc.terminator
    }
    acc.copyout accPtr(%41 : !fir.ref<!fir.array<6xi32>>) to varPtr(%6 : !fir.ref<!fir.array<6xi32>>) {dataClause = #acc<data_clause acc_copy>, name = "bins"}
    acc.copyout accPtr(%42 : !fir.ref<i32>) to varPtr(%16 : !fir.ref<i32>) {dataClause = #acc<data_clause acc_copy>, name = "next_ticket"}
    acc.copyout accPtr(%43 : !fir.ref<i32>) to varPtr(%18 : !fir.ref<i32>) {dataClause = #acc<data_clause acc_copy>, name = "overflow"}
    acc.delete accPtr(%40 : !fir.ref<!fir.array<120xi32>>) {dataClause = #acc<data_clause acc_copyin>, name = "sample"}
    acc.copyout accPtr(%44 : !fir.ref<!fir.array<120xi32>>) to varPtr(%27 : !fir.ref<!fir.array<120xi32>>) {name = "ticket"}
    acc.copyout accPtr(%45 : !fir.ref<!fir.array<6xi32>>) to varPtr(%24 : !fir.ref<!fir.array<6xi32>>) {name = "seen"}
    %46 = fir.address_of(@_QQclX2F686973746F6772616D5F61746F6D6963732E66393000) : !fir.ref<!fir.char<1,23>>
    %47 = fir.convert %46 : (!fir.ref<!fir.char<1,23>>) -> !fir.ref<i8>
    %48 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %47, %c41_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %49 = fir.shape %c6 : (index) -> !fir.shape<1>
    %50 = fir.embox %6(%49) : (!fir.ref<!fir.array<6xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<6xi32>>
    %51 = fir.convert %50 : (!fir.box<!fir.array<6xi32>>) -> !fir.box<none>
    %52 = fir.call @_FortranAioOutputDescriptor(%48, %51) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %53 = fir.call @_FortranAioEndIoStatement(%48) fastmath<contract> : (!fir.ref<i8>) -> i32
    %54 = fir.address_of(@_QQclX2F686973746F6772616D5F61746F6D6963732E66393000) : !fir.ref<!fir.char<1,23>>
    %55 = fir.convert %54 : (!fir.ref<!fir.char<1,23>>) -> !fir.ref<i8>
    %56 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %55, %c42_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %57 = fir.load %18 : !fir.ref<i32>
    %58 = fir.call @_FortranAioOutputInteger32(%56, %57) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %59 = fir.load %16 : !fir.ref<i32>
    %60 = fir.call @_FortranAioOutputInteger32(%56, %59) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %61 = fir.call @_FortranAioEndIoStatement(%56) fastmath<contract> : (!fir.ref<i8>) -> i32
    %62 = fir.address_of(@_QQclX2F686973746F6772616D5F61746F6D6963732E66393000) : !fir.ref<!fir.char<1,23>>
    %63 = fir.convert %62 : (!fir.ref<!fir.char<1,23>>) -> !fir.ref<i8>
    %64 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %63, %c43_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %65 = fir.shape %c120 : (index) -> !fir.shape<1>
    %66 = fir.embox %27(%65) : (!fir.ref<!fir.array<120xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<120xi32>>
    %67 = fir.absent !fir.box<i1>
    %68 = fir.address_of(@_QQclX2F686973746F6772616D5F61746F6D6963732E66393000) : !fir.ref<!fir.char<1,23>>
    %69 = fir.convert %66 : (!fir.box<!fir.array<120xi32>>) -> !fir.box<none>
    %70 = fir.convert %68 : (!fir.ref<!fir.char<1,23>>) -> !fir.ref<i8>
    %71 = fir.convert %c0 : (index) -> i32
    %72 = fir.convert %67 : (!fir.box<i1>) -> !fir.box<none>
    %73 = fir.call @_FortranASumInteger4(%69, %70, %c43_i32, %71, %72) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> i32
    %74 = fir.call @_FortranAioOutputInteger32(%64, %73) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %75 = fir.shape %c6 : (index) -> !fir.shape<1>
    %76 = fir.embox %24(%75) : (!fir.ref<!fir.array<6xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<6xi32>>
    %77 = fir.absent !fir.box<i1>
    %78 = fir.address_of(@_QQclX2F686973746F6772616D5F61746F6D6963732E66393000) : !fir.ref<!fir.char<1,23>>
    %79 = fir.convert %76 : (!fir.box<!fir.array<6xi32>>) -> !fir.box<none>
    %80 = fir.convert %78 : (!fir.ref<!fir.char<1,23>>) -> !fir.ref<i8>
    %81 = fir.convert %c0 : (index) -> i32
    %82 = fir.convert %77 : (!fir.box<i1>) -> !fir.box<none>
    %83 = fir.call @_FortranASumInteger4(%79, %80, %c43_i32, %81, %82) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> i32
    %84 = fir.call @_FortranAioOutputInteger32(%64, %83) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %85 = fir.call @_FortranAioEndIoStatement(%64) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QFECn constant : i32 {
    %c120_i32 = arith.constant 120 : i32
    fir.has_value %c120_i32 : i32
  }
  fir.global internal @_QFECnbins constant : i32 {
    %c6_i32 = arith.constant 6 : i32
    fir.has_value %c6_i32 : i32
  }
  fir.global internal @_QFEsample : !fir.array<120xi32> {
    %0 = fir.zero_bits !fir.array<120xi32>
    fir.has_value %0 : !fir.array<120xi32>
  }
  fir.global internal @_QFEticket : !fir.array<120xi32> {
    %0 = fir.zero_bits !fir.array<120xi32>
    fir.has_value %0 : !fir.array<120xi32>
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F686973746F6772616D5F61746F6D6963732E66393000 constant : !fir.char<1,23> {
    %0 = fir.string_lit "/histogram_atomics.f90\00"(23) : !fir.char<1,23>
    fir.has_value %0 : !fir.char<1,23>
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
  func.func private @_FortranAAssign(!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
}
