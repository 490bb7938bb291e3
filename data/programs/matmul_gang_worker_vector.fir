module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.reduction.recipe @reduction_add_ref_i32 : !fir.ref<i32> reduction_operator <add> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %c0_i32 = arith.constant 0 : i32
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.reduction.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    fir.store %c0_i32 to %1 : !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  } combiner {
  ^bb0(%arg0: !fir.ref<i32>, %arg1: !fir.ref<i32>):
    %0 = fir.load %arg1 : !fir.ref<i32>
    %1 = fir.load %arg0 : !fir.ref<i32>
    %2 = arith.addi %1, %0 : i32
    fir.store %2 to %arg0 : !fir.ref<i32>
    acc.yield %arg0 : !fir.ref<i32>
  }
  acc.private.recipe @privatization_ref_i32 : !fir.ref<i32> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.private.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  }
  func.func @_QQmain() attributes {fir.bindc_name = "MATMUL_GANG_WORKER_VECTOR"} {
    %c0 = arith.constant 0 : index
    %c44_i32 = arith.constant 44 : i32
    %c3 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %c43_i32 = arith.constant 43 : i32
    %c0_i32 = arith.constant 0 : i32
    %c4_i32 = arith.constant 4 : i32
    %c3_i32 = arith.constant 3 : i32
    %c7_i32 = arith.constant 7 : i32
    %c6_i32 = arith.constant 6 : i32
    %c5_i32 = arith.constant 5 : i32
    %c2_i32 = arith.constant 2 : i32
    %c8_i32 = arith.constant 8 : i32
    %c1 = arith.constant 1 : index
    %c10_i32 = arith.constant 10 : i32
    %c1_i32 = arith.constant 1 : i32
    %c6 = arith.constant 6 : index
    %c10 = arith.constant 10 : index
    %c8 = arith.constant 8 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QFEa) : !fir.ref<!fir.array<8x10xi32>>
    %2 = fir.shape %c8, %c10 : (index, index) -> !fir.shape<2>
    %3 = fir.declare %1(%2) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<8x10xi32>>, !fir.shape<2>) -> !fir.ref<!fir.array<8x10xi32>>
    %4 = fir.alloca i32 {bindc_name = "acc", uniq_name = "_QFEacc"}
    %5 = fir.declare %4 {uniq_name = "_QFEacc"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %6 = fir.address_of(@_QFEb) : !fir.ref<!fir.array<10x6xi32>>
    %7 = fir.shape %c10, %c6 : (index, index) -> !fir.shape<2>
    %8 = fir.declare %6(%7) {uniq_name = "_QFEb"} : (!fir.ref<!fir.array<10x6xi32>>, !fir.shape<2>) -> !fir.ref<!fir.array<10x6xi32>>
    %9 = fir.address_of(@_QFEc) : !fir.ref<!fir.array<8x6xi32>>
    %10 = fir.shape %c8, %c6 : (index, index) -> !fir.shape<2>
    %11 = fir.declare %9(%10) {uniq_name = "_QFEc"} : (!fir.ref<!fir.array<8x6xi32>>, !fir.shape<2>) -> !fir.ref<!fir.array<8x6xi32>>
    %12 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %13 = fir.declare %12 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %14 = fir.alloca i32 {bindc_name = "j", uniq_name = "_QFEj"}
    %15 = fir.declare %14 {uniq_name = "_QFEj"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %16 = fir.alloca i32 {bindc_name = "k", uniq_name = "_QFEk"}
    %17 = fir.declare %16 {uniq_name = "_QFEk"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %18 = fir.address_of(@_QFECm) : !fir.ref<i32>
    %19 = fir.declare %18 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECm"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %20 = fir.address_of(@_QFECn) : !fir.ref<i32>
    %21 = fir.declare %20 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECn"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %22 = fir.address_of(@_QFECp) : !fir.ref<i32>
    %23 = fir.declare %22 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECp"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %24 = fir.alloca !fir.array<8xi32> {bindc_name = "row_total", uniq_name = "_QFErow_total"}
    %25 = fir.shape %c8 : (index) -> !fir.shape<1>
    %26 = fir.declare %24(%25) {uniq_name = "_QFErow_total"} : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<8xi32>>
    %27 = fir.convert %c1_i32 : (i32) -> index
    %28 = fir.convert %c10_i32 : (i32) -> index
    %29 = fir.convert %27 : (index) -> i32
    %30 = fir.do_loop %arg0 = %27 to %28 step %c1 iter_args(%arg1 = %29) -> (i32) {
      fir.store %arg1 to %17 : !fir.ref<i32>
      %72 = fir.convert %c1_i32 : (i32) -> index
      %73 = fir.convert %c8_i32 : (i32) -> index
      %74 = fir.convert %72 : (index) -> i32
      %75 = fir.do_loop %arg2 = %72 to %73 step %c1 iter_args(%arg3 = %74) -> (i32) {
        fir.store %arg3 to %13 : !fir.ref<i32>
        %83 = fir.load %13 : !fir.ref<i32>
        %84 = fir.load %17 : !fir.ref<i32>
        %85 = arith.muli %84, %c2_i32 : i32
        %86 = arith.addi %83, %85 : i32
        %87 = arith.remsi %86, %c5_i32 : i32
        %88 = arith.subi %87, %c1_i32 : i32
        %89 = fir.load %13 : !fir.ref<i32>
        %90 = fir.convert %89 : (i32) -> i64
        %91 = fir.load %17 : !fir.ref<i32>
        %92 = fir.convert %91 : (i32) -> i64
        %93 = fir.array_coor %3(%2) %90, %92 : (!fir.ref<!fir.array<8x10xi32>>, !fir.shape<2>, i64, i64) -> !fir.ref<i32>
        fir.store %88 to %93 : !fir.ref<i32>
        %94 = fir.convert %c1 : (index) -> i32
        %95 = fir.load %13 : !fir.ref<i32>
        %96 = arith.addi %95, %94 overflow<nsw> : i32
        fir.result %96 : i32
      }
      fir.store %75 to %13 : !fir.ref<i32>
      %76 = fir.convert %c1_i32 : (i32) -> index
      %77 = fir.convert %c6_i32 : (i32) -> index
      %78 = fir.convert %76 : (index) -> i32
      %79 = fir.do_loop %arg2 = %76 to %77 step %c1 iter_args(%arg3 = %78) -> (i32) {
        fir.store %arg3 to %15 : !fir.ref<i32>
        %83 = fir.load %17 : !fir.ref<i32>
        %84 = fir.load %15 : !fir.ref<i32>
        %85 = arith.muli %83, %84 : i32
        %86 = arith.remsi %85, %c7_i32 : i32
        %87 = fir.load %17 : !fir.ref<i32>
        %88 = fir.convert %87 : (i32) -> i64
        %89 = fir.load %15 : !fir.ref<i32>
        %90 = fir.convert %89 : (i32) -> i64
        %91 = fir.array_coor %8(%7) %88, %90 : (!fir.ref<!fir.array<10x6xi32>>, !fir.shape<2>, i64, i64) -> !fir.ref<i32>
        fir.store %86 to %91 : !fir.ref<i32>
        %92 = fir.convert %c1 : (index) -> i32
        %93 = fir.load %15 : !fir.ref<i32>
        %94 = arith.addi %93, %92 overflow<nsw> : i32
        fir.result %94 : i32
      }
      fir.store %79 to %15 : !fir.ref<i32>
      %80 = fir.convert %c1 : (index) -> i32
      %81 = fir.load %17 : !fir.ref<i32>
      %82 = arith.addi %81, %80 overflow<nsw> : i32
      fir.result %82 : i32
    }
    fir.store %30 to %17 : !fir.ref<i32>
    %31 = acc.copyin varPtr(%3 : !fir.ref<!fir.array<8x10xi32>>) -> !fir.ref<!fir.array<8x10xi32>> {name = "a"}
    %32 = acc.copyin varPtr(%8 : !fir.ref<!fir.array<10x6xi32>>) -> !fir.ref<!fir.array<10x6xi32>> {name = "b"}
    %33 = acc.create varPtr(%11 : !fir.ref<!fir.array<8x6xi32>>) -> !fir.ref<!fir.array<8x6xi32>> {dataClause = #acc<data_clause acc_copyout>, name = "c"}
    %34 = acc.create varPtr(%26 : !fir.ref<!fir.array<8xi32>>) -> !fir.ref<!fir.array<8xi32>> {dataClause = #acc<data_clause acc_copyout>, name = "row_total"}
    acc.data dataOperands(%31, %32, %33, %34 : !fir.ref<!fir.array<8x10xi32>>, !fir.ref<!fir.array<10x6xi32>>, !fir.ref<!fir.array<8x6xi32>>, !fir.ref<!fir.array<8xi32>>) {
      acc.parallel num_gangs({%c3_i32 : i32}) num_workers(%c2_i32 : i32) vector_length(%c4_i32 : i32) {
        %72 = acc.private varPtr(%15 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "j"}
        acc.loop gang private(%72 : !fir.ref<i32>) control(%arg0 : i32) = (%c1_i32 : i32) to (%c6_i32 : i32)  step (%c1_i32 : i32) {
          %73 = fir.declare %72 {uniq_name = "_QFEj"} : (!fir.ref<i32>) -> !fir.ref<i32>
          fir.store %arg0 to %73 : !fir.ref<i32>
          %74 = acc.private varPtr(%5 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {name = "acc"}
          %75 = acc.private varPtr(%13 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
          acc.loop worker private(%74, %75 : !fir.ref<i32>, !fir.ref<i32>) control(%arg1 : i32) = (%c1_i32 : i32) to (%c8_i32 : i32)  step (%c1_i32 : i32) {
            %76 = fir.declare %74 {uniq_name = "_QFEacc"} : (!fir.ref<i32>) -> !fir.ref<i32>
            %77 = fir.declare %75 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
            fir.store %arg1 to %77 : !fir.ref<i32>
            fir.store %c0_i32 to %76 : !fir.ref<i32>
            %78 = acc.reduction varPtr(%76 : !fir.ref<i32>) recipe(@reduction_add_ref_i32) -> !fir.ref<i32> {name = "acc"}
            %79 = acc.private varPtr(%17 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "k"}
            acc.loop vector private(%79 : !fir.ref<i32>) reduction(%78 : !fir.ref<i32>) control(%arg2 : i32) = (%c1_i32 : i32) to (%c10_i32 : i32)  step (%c1_i32 : i32) {
              %86 = fir.declare %78 {uniq_name = "_QFEacc"} : (!fir.ref<i32>) -> !fir.ref<i32>
              %87 = fir.declare %79 {uniq_name = "_QFEk"} : (!fir.ref<i32>) -> !fir.ref<i32>
              fir.store %arg2 to %87 : !fir.ref<i32>
              %88 = fir.load %86 : !fir.ref<i32>
              %89 = fir.load %77 : !fir.ref<i32>
              %90 = fir.convert %89 : (i32) -> i64
              %91 = fir.load %87 : !fir.ref<i32>
              %92 = fir.convert %91 : (i32) -> i64
              %93 = fir.array_coor %3(%2) %90, %92 : (!fir.ref<!fir.array<8x10xi32>>, !fir.shape<2>, i64, i64) -> !fir.ref<i32>
              %94 = fir.load %93 : !fir.ref<i32>
              %95 = fir.load %87 : !fir.ref<i32>
              %96 = fir.convert %95 : (i32) -> i64
              %97 = fir.load %73 : !fir.ref<i32>
              %98 = fir.convert %97 : (i32) -> i64
              %99 = fir.array_coor %8(%7) %96, %98 : (!fir.ref<!fir.array<10x6xi32>>, !fir.shape<2>, i64, i64) -> !fir.ref<i32>
              %100 = fir.load %99 : !fir.ref<i32>
              %101 = arith.muli %94, %100 : i32
              %102 = arith.addi %88, %101 : i32
              fir.store %102 to %86 : !fir.ref<i32>
              acc.yield
            } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
            %80 = fir.load %76 : !fir.ref<i32>
            %81 = fir.load %77 : !fir.ref<i32>
            %82 = fir.convert %81 : (i32) -> i64
            %83 = fir.load %73 : !fir.ref<i32>
            %84 = fir.convert %83 : (i32) -> i64
            %85 = fir.array_coor %11(%10) %82, %84 : (!fir.ref<!fir.array<8x6xi32>>, !fir.shape<2>, i64, i64) -> !fir.ref<i32>
            fir.store %80 to %85 : !fir.ref<i32>
            acc.yield
          } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
          acc.yield
        } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
        acc.yield
      }
      acc.parallel combined(loop) {
        %72 = acc.private varPtr(%13 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
        acc.loop combined(parallel) gang vector private(%72 : !fir.ref<i32>) control(%arg0 : i32) = (%c1_i32 : i32) to (%c8_i32 : i32)  step (%c1_i32 : i32) {
          %73 = fir.declare %72 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
          fir.store %arg0 to %73 : !fir.ref<i32>
          %74 = fir.load %73 : !fir.ref<i32>
          %75 = fir.convert %74 : (i32) -> i64
          %76 = fir.array_coor %26(%25) %75 : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
          fir.store %c0_i32 to %76 : !fir.ref<i32>
          %77 = acc.private varPtr(%15 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "j"}
          acc.loop private(%77 : !fir.ref<i32>) control(%arg1 : i32) = (%c1_i32 : i32) to (%c6_i32 : i32)  step (%c1_i32 : i32) {
            %78 = fir.declare %77 {uniq_name = "_QFEj"} : (!fir.ref<i32>) -> !fir.ref<i32>
            fir.store %arg1 to %78 : !fir.ref<i32>
            %79 = fir.load %73 : !fir.ref<i32>
            %80 = fir.convert %79 : (i32) -> i64
            %81 = fir.array_coor %26(%25) %80 : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
            %82 = fir.load %81 : !fir.ref<i32>
            %83 = fir.load %73 : !fir.ref<i32>
            %84 = fir.convert %83 : (i32) -> i64
            %85 = fir.load %78 : !fir.ref<i32>
            %86 = fir.convert %85 : (i32) -> i64
            %87 = fir.array_coor %11(%10) %84, %86 : (!fir.ref<!fir.array<8x6xi32>>, !fir.shape<2>, i64, i64) -> !fir.ref<i32>
            %88 = fir.load %87 : !fir.ref<i32>
            %89 = arith.addi %82, %88 : i32
            %90 = fir.load %73 : !fir.ref<i32>
            %91 = fir.convert %90 : (i32) -> i64
            %92 = fir.array_coor %26(%25) %91 : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
            fir.store %89 to %92 : !fir.ref<i32>
            acc.yield
          } attributes {inclusiveUpperbound = array<i1: true>, seq = [#acc.device_type<none>]}
          acc.yield
        } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
        acc.yield
      }
      acc.terminator
    }
    acc.delete accPtr(%31 : !fir.ref<!fir.array<8x10xi32>>) {dataClause = #acc<data_clause acc_copyin>, name = "a"}
    acc.delete accPtr(%32 : !fir.ref<!fir.array<10x6xi32>>) {dataClause = #acc<data_clause acc_copyin>, name = "b"}
    acc.copyout accPtr(%33 : !fir.ref<!fir.array<8x6xi32>>) to varPtr(%11 : !fir.ref<!fir.array<8x6xi32>>) {name = "c"}
    acc.copyout accPtr(%34 : !fir.ref<!fir.array<8xi32>>) to varPtr(%26 : !fir.ref<!fir.array<8xi32>>) {name = "row_total"}
    %35 = fir.address_of(@_QQclX2F6D61746D756C5F67616E675F776F726B65725F766563746F722E66393000) : !fir.ref<!fir.char<1,31>>
    %36 = fir.convert %35 : (!fir.ref<!fir.char<1,31>>) -> !fir.ref<i8>
    %37 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %36, %c43_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %38 = fir.array_coor %11(%10) %c1, %c1 : (!fir.ref<!fir.array<8x6xi32>>, !fir.shape<2>, index, index) -> !fir.ref<i32>
    %39 = fir.load %38 : !fir.ref<i32>
    %40 = fir.call @_FortranAioOutputInteger32(%37, %39) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %41 = fir.array_coor %11(%10) %c4, %c3 : (!fir.ref<!fir.array<8x6xi32>>, !fir.shape<2>, index, index) -> !fir.ref<i32>
    %42 = fir.load %41 : !fir.ref<i32>
    %43 = fir.call @_FortranAioOutputInteger32(%37, %42) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %44 = fir.array_coor %11(%10) %c8, %c6 : (!fir.ref<!fir.array<8x6xi32>>, !fir.shape<2>, index, index) -> !fir.ref<i32>
    %45 = fir.load %44 : !fir.ref<i32>
    %46 = fir.call @_FortranAioOutputInteger32(%37, %45) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %47 = fir.call @_FortranAioEndIoStatement(%37) fastmath<contract> : (!fir.ref<i8>) -> i32
    %48 = fir.address_of(@_QQclX2F6D61746D756C5F67616E675F776F726B65725F766563746F722E66393000) : !fir.ref<!fir.char<1,31>>
    %49 = fir.convert %48 : (!fir.ref<!fir.char<1,31>>) -> !fir.ref<i8>
    %50 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %49, %c44_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %51 = fir.shape %c8 : (index) -> !fir.shape<1>
    %52 = fir.embox %26(%51) : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<8xi32>>
    %53 = fir.absent !fir.box<i1>
    %54 = fir.address_of(@_QQclX2F6D61746D756C5F67616E675F776F726B65725F766563746F722E66393000) : !fir.ref<!fir.char<1,31>>
    %55 = fir.convert %52 : (!fir.box<!fir.array<8xi32>>) -> !fir.box<none>
    %56 = fir.convert %54 : (!fir.ref<!fir.char<1,31>>) -> !fir.ref<i8>
    %57 = fir.convert %c0 : (index) -> i32
    %58 = fir.convert %53 : (!fir.box<i1>) -> !fir.box<none>
    %59 = fir.call @_FortranASumInteger4(%55, %56, %c44_i32, %57, %58) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> i32
    %60 = fir.call @_FortranAioOutputInteger32(%50, %59) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %61 = fir.shape %c8 : (index) -> !fir.shape<1>
    %62 = fir.embox %26(%61) : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<8xi32>>
    %63 = fir.absent !fir.box<i1>
    %64 = fir.address_of(@_QQclX2F6D61746D756C5F67616E675F776F726B65725F766563746F722E66393000) : !fir.ref<!fir.char<1,31>>
    %65 = fir.convert %62 : (!fir.box<!fir.array<8xi32>>) -> !fir.box<none>
    %66 = fir.convert %64 : (!fir.ref<!fir.char<1,31>>) -> !fir.ref<i8>
    %67 = fir.convert %c0 : (index) -> i32
    %68 = fir.convert %63 : (!fir.box<i1>) -> !fir.box<none>
    %69 = fir.call @_FortranAMaxvalInteger4(%65, %66, %c44_i32, %67, %68) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> i32
    %70 = fir.call @_FortranAioOutputInteger32(%50, %69) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %71 = fir.call @_FortranAioEndIoStatement(%50) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QFEa : !fir.array<8x10xi32> {
    %0 = fir.zero_bits !fir.array<8x10xi32>
    fir.has_value %0 : !fir.array<8x10xi32>
  }
  fir.global internal @_QFEb : !fir.array<10x6xi32> {
    %0 = fir.zero_bits !fir.array<10x6xi32>
    fir.has_value %0 : !fir.array<10x6xi32>
  }
  fir.global internal @_QFEc : !fir.array<8x6xi32> {
    %0 = fir.zero_bits !fir.array<8x6xi32>
    fir.has_value %0 : !fir.array<8x6xi32>
  }
  fir.global internal @_QFECm constant : i32 {
    %c6_i32 = arith.constant 6 : i32
    fir.has_value %c6_i32 : i32
  }
  fir.global internal @_QFECn constant : i32 {
    %c8_i32 = arith.constant 8 : i32
    fir.has_value %c8_i32 : i32
  }
  fir.global internal @_QFECp constant : i32 {
    %c10_i32 = arith.constant 10 : i32
    fir.has_value %c10_i32 : i32
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F6D61746D756C5F67616E675F776F726B65725F766563746F722E66393000 constant : !fir.char<1,31> {
    %0 = fir.string_lit "/matmul_gang_worker_vector.f90\00"(31) : !fir.char<1,31>
    fir.has_value %0 : !fir.char<1,31>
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
  func.func private @_FortranAMaxvalInteger4(!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> i32 attributes {fir.runtime}
  func.func private @_FortranASumInteger4(!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> i32 attributes {fir.runtime}
}
