module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.private.recipe @privatization_ref_i32 : !fir.ref<i32> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.private.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  }
  func.func @_QQmain() attributes {fir.bindc_name = "DIFFUSION_POINTER_SWAP"} {
    %0 = fir.alloca !fir.box<!fir.array<20xf64>>
    %1 = fir.alloca !fir.box<!fir.array<20xf64>>
    %c0 = arith.constant 0 : index
    %c28_i32 = arith.constant 28 : i32
    %c13 = arith.constant 13 : index
    %c27_i32 = arith.constant 27 : i32
    %c6_i32 = arith.constant 6 : i32
    %cst = arith.constant 2.500000e-01 : f64
    %cst_0 = arith.constant 5.000000e-01 : f64
    %c19_i32 = arith.constant 19 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1 = arith.constant 1 : index
    %c7_i32 = arith.constant 7 : i32
    %c1_i32 = arith.constant 1 : i32
    %c10 = arith.constant 10 : index
    %cst_1 = arith.constant 1.024000e+03 : f64
    %cst_2 = arith.constant 0.000000e+00 : f64
    %c20 = arith.constant 20 : index
    %2 = fir.dummy_scope : !fir.dscope
    %3 = fir.address_of(@_QFEbuf_a) : !fir.ref<!fir.array<20xf64>>
    %4 = fir.shape %c20 : (index) -> !fir.shape<1>
    %5 = fir.declare %3(%4) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEbuf_a"} : (!fir.ref<!fir.array<20xf64>>, !fir.shape<1>) -> !fir.ref<!fir.array<20xf64>>
    %6 = fir.address_of(@_QFEbuf_b) : !fir.ref<!fir.array<20xf64>>
    %7 = fir.shape %c20 : (index) -> !fir.shape<1>
    %8 = fir.declare %6(%7) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEbuf_b"} : (!fir.ref<!fir.array<20xf64>>, !fir.shape<1>) -> !fir.ref<!fir.array<20xf64>>
    %9 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %10 = fir.declare %9 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %11 = fir.address_of(@_QFECn) : !fir.ref<i32>
    %12 = fir.declare %11 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECn"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %13 = fir.address_of(@_QFEnew) : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    %14 = fir.declare %13 {fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QFEnew"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>) -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    %15 = fir.address_of(@_QFECnsteps) : !fir.ref<i32>
    %16 = fir.declare %15 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECnsteps"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %17 = fir.address_of(@_QFEold) : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    %18 = fir.declare %17 {fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QFEold"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>) -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    %19 = fir.alloca i32 {bindc_name = "step", uniq_name = "_QFEstep"}
    %20 = fir.declare %19 {uniq_name = "_QFEstep"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %21 = fir.address_of(@_QFEtmp) : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    %22 = fir.declare %21 {fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QFEtmp"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>) -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    %23 = fir.alloca f64
    fir.store %cst_2 to %23 : !fir.ref<f64>
    %24 = fir.embox %23 : (!fir.ref<f64>) -> !fir.box<f64>
    %25 = fir.shape %c20 : (index) -> !fir.shape<1>
    %26 = fir.embox %5(%25) : (!fir.ref<!fir.array<20xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<20xf64>>
    fir.store %26 to %1 : !fir.ref<!fir.box<!fir.array<20xf64>>>
    %27 = fir.address_of(@_QQclX2F646966667573696F6E5F706F696E7465725F737761702E66393000) : !fir.ref<!fir.char<1,28>>
    %c28 = arith.constant 28 : index
    %c9_i32 = arith.constant 9 : i32
    %28 = fir.convert %1 : (!fir.ref<!fir.box<!fir.array<20xf64>>>) -> !fir.ref<!fir.box<none>>
    %29 = fir.convert %24 : (!fir.box<f64>) -> !fir.box<none>
    %30 = fir.convert %27 : (!fir.ref<!fir.char<1,28>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%28, %29, %30, %c9_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %31 = fir.alloca f64
    fir.store %cst_2 to %31 : !fir.ref<f64>
    %32 = fir.embox %31 : (!fir.ref<f64>) -> !fir.box<f64>
    %33 = fir.shape %c20 : (index) -> !fir.shape<1>
    %34 = fir.embox %8(%33) : (!fir.ref<!fir.array<20xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<20xf64>>
    fir.store %34 to %0 : !fir.ref<!fir.box<!fir.array<20xf64>>>
    %35 = fir.address_of(@_QQclX2F646966667573696F6E5F706F696E7465725F737761702E66393000) : !fir.ref<!fir.char<1,28>>
    %c28_3 = arith.constant 28 : index
    %c10_i32 = arith.constant 10 : i32
    %36 = fir.convert %0 : (!fir.ref<!fir.box<!fir.array<20xf64>>>) -> !fir.ref<!fir.box<none>>
    %37 = fir.convert %32 : (!fir.box<f64>) -> !fir.box<none>
    %38 = fir.convert %35 : (!fir.ref<!fir.char<1,28>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%36, %37, %38, %c10_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %39 = fir.array_coor %5(%4) %c10 : (!fir.ref<!fir.array<20xf64>>, !fir.shape<1>, index) -> !fir.ref<f64>
    fir.store %cst_1 to %39 : !fir.ref<f64>
    %40 = fir.convert %5 : (!fir.ref<!fir.array<20xf64>>) -> !fir.ref<!fir.array<?xf64>>
    %41 = fir.embox %40(%4) : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xf64>>>
    fir.store %41 to %18 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    %42 = fir.convert %8 : (!fir.ref<!fir.array<20xf64>>) -> !fir.ref<!fir.array<?xf64>>
    %43 = fir.embox %42(%7) : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xf64>>>
    fir.store %43 to %14 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    %44 = acc.copyin varPtr(%5 : !fir.ref<!fir.array<20xf64>>) -> !fir.ref<!fir.array<20xf64>> {dataClause = #acc<data_clause acc_copy>, name = "buf_a"}
    %45 = acc.copyin varPtr(%8 : !fir.ref<!fir.array<20xf64>>) -> !fir.ref<!fir.array<20xf64>> {dataClause = #acc<data_clause acc_copy>, name = "buf_b"}
    acc.data dataOperands(%44, %45 : !fir.ref<!fir.array<20xf64>>, !fir.ref<!fir.array<20xf64>>) {
      %84 = fir.convert %c1_i32 : (i32) -> index
      %85 = fir.convert %c7_i32 : (i32) -> index
      %86 = fir.convert %84 : (index) -> i32
      %87 = fir.do_loop %arg0 = %84 to %85 step %c1 iter_args(%arg1 = %86) -> (i32) {
        fir.store %arg1 to %20 : !fir.ref<i32>
        %88 = acc.present varPtr(%18 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>) -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>> {name = "old"}
        %89 = acc.present varPtr(%14 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>) -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>> {name = "new"}
        acc.parallel combined(loop) dataOperands(%88, %89 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>, !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>) {
          %96 = fir.declare %88 {fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QFEold"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>) -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
          %97 = fir.declare %89 {fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QFEnew"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>) -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
          %98 = acc.private varPtr(%10 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
          acc.loop combined(parallel) private(%98 : !fir.ref<i32>) control(%arg2 : i32) = (%c2_i32 : i32) to (%c19_i32 : i32)  step (%c1_i32 : i32) {
            %99 = fir.declare %98 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
            fir.store %arg2 to %99 : !fir.ref<i32>
            %100 = fir.load %96 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
            %101 = fir.load %99 : !fir.ref<i32>
            %102 = fir.convert %101 : (i32) -> i64
            %c0_6 = arith.constant 0 : index
            %103:3 = fir.box_dims %100, %c0_6 : (!fir.box<!fir.ptr<!fir.array<?xf64>>>, index) -> (index, index, index)
            %104 = fir.shift %103#0 : (index) -> !fir.shift<1>
            %105 = fir.array_coor %100(%104) %102 : (!fir.box<!fir.ptr<!fir.array<?xf64>>>, !fir.shift<1>, i64) -> !fir.ref<f64>
            %106 = fir.load %105 : !fir.ref<f64>
            %107 = arith.mulf %106, %cst_0 fastmath<contract> : f64
            %108 = fir.load %96 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
            %109 = fir.load %99 : !fir.ref<i32>
            %110 = arith.subi %109, %c1_i32 overflow<nsw> : i32
            %111 = fir.convert %110 : (i32) -> i64
            %c0_7 = arith.constant 0 : index
            %112:3 = fir.box_dims %108, %c0_7 : (!fir.box<!fir.ptr<!fir.array<?xf64>>>, index) -> (index, index, index)
            %113 = fir.shift %112#0 : (index) -> !fir.shift<1>
            %114 = fir.array_coor %108(%113) %111 : (!fir.box<!fir.ptr<!fir.array<?xf64>>>, !fir.shift<1>, i64) -> !fir.ref<f64>
            %115 = fir.load %114 : !fir.ref<f64>
            %116 = fir.load %96 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
            %117 = fir.load %99 : !fir.ref<i32>
            %118 = arith.addi %117, %c1_i32 overflow<nsw> : i32
            %119 = fir.convert %118 : (i32) -> i64
            %c0_8 = arith.constant 0 : index
            %120:3 = fir.box_dims %116, %c0_8 : (!fir.box<!fir.ptr<!fir.array<?xf64>>>, index) -> (index, index, index)
            %121 = fir.shift %120#0 : (index) -> !fir.shift<1>
            %122 = fir.array_coor %116(%121) %119 : (!fir.box<!fir.ptr<!fir.array<?xf64>>>, !fir.shift<1>, i64) -> !fir.ref<f64>
            %123 = fir.load %122 : !fir.ref<f64>
            %124 = arith.addf %115, %123 fastmath<contract> : f64
            %125 = fir.no_reassoc %124 : f64
            %126 = arith.mulf %125, %cst fastmath<contract> : f64
            %127 = arith.addf %107, %126 fastmath<contract> : f64
            %128 = fir.load %97 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
            %129 = fir.load %99 : !fir.ref<i32>
            %130 = fir.convert %129 : (i32) -> i64
            %c0_9 = arith.constant 0 : index
            %131:3 = fir.box_dims %128, %c0_9 : (!fir.box<!fir.ptr<!fir.array<?xf64>>>, index) -> (index, index, index)
            %132 = fir.shift %131#0 : (index) -> !fir.shift<1>
            %133 = fir.array_coor %128(%132) %130 : (!fir.box<!fir.ptr<!fir.array<?xf64>>>, !fir.shift<1>, i64) -> !fir.ref<f64>
            fir.store %127 to %133 : !fir.ref<f64>
            acc.yield
          } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
          acc.yield
        }
        acc.delete accPtr(%88 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>) {dataClause = #acc<data_clause acc_present>, name = "old"}
        acc.delete accPtr(%89 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>) {dataClause = #acc<data_clause acc_present>, name = "new"}
        %90 = fir.load %18 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
        fir.store %90 to %22 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
        %91 = fir.load %14 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
        fir.store %91 to %18 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
        %92 = fir.load %22 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
        fir.store %92 to %14 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
        %93 = fir.convert %c1 : (index) -> i32
        %94 = fir.load %20 : !fir.ref<i32>
        %95 = arith.addi %94, %93 overflow<nsw> : i32
        fir.result %95 : i32
      }
      fir.store %87 to %20 : !fir.ref<i32>
      acc.terminator
    }
    acc.copyout accPtr(%44 : !fir.ref<!fir.array<20xf64>>) to varPtr(%5 : !fir.ref<!fir.array<20xf64>>) {dataClause = #acc<data_clause acc_copy>, name = "buf_a"}
    acc.copyout accPtr(%45 : !fir.ref<!fir.array<20xf64>>) to varPtr(%8 : !fir.ref<!fir.array<20xf64>>) {dataClause = #acc<data_clause acc_copy>, name = "buf_b"}
    %46 = fir.address_of(@_QQclX2F646966667573696F6E5F706F696E7465725F737761702E66393000) : !fir.ref<!fir.char<1,28>>
    %47 = fir.convert %46 : (!fir.ref<!fir.char<1,28>>) -> !fir.ref<i8>
    %48 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %47, %c27_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %49 = fir.load %18 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    %c0_4 = arith.constant 0 : index
    %50:3 = fir.box_dims %49, %c0_4 : (!fir.box<!fir.ptr<!fir.array<?xf64>>>, index) -> (index, index, index)
    %51 = fir.shift %50#0 : (index) -> !fir.shift<1>
    %52 = fir.array_coor %49(%51) %c10 : (!fir.box<!fir.ptr<!fir.array<?xf64>>>, !fir.shift<1>, index) -> !fir.ref<f64>
    %53 = fir.load %52 : !fir.ref<f64>
    %54 = fir.call @_FortranAioOutputReal64(%48, %53) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %55 = fir.load %18 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    %c0_5 = arith.constant 0 : index
    %56:3 = fir.box_dims %55, %c0_5 : (!fir.box<!fir.ptr<!fir.array<?xf64>>>, index) -> (index, index, index)
    %57 = fir.shift %56#0 : (index) -> !fir.shift<1>
    %58 = fir.array_coor %55(%57) %c13 : (!fir.box<!fir.ptr<!fir.array<?xf64>>>, !fir.shift<1>, index) -> !fir.ref<f64>
    %59 = fir.load %58 : !fir.ref<f64>
    %60 = fir.call @_FortranAioOutputReal64(%48, %59) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %61 = fir.call @_FortranAioEndIoStatement(%48) fastmath<contract> : (!fir.ref<i8>) -> i32
    %62 = fir.address_of(@_QQclX2F646966667573696F6E5F706F696E7465725F737761702E66393000) : !fir.ref<!fir.char<1,28>>
    %63 = fir.convert %62 : (!fir.ref<!fir.char<1,28>>) -> !fir.ref<i8>
    %64 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %63, %c28_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %65 = fir.load %18 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    %66 = fir.absent !fir.box<i1>
    %67 = fir.address_of(@_QQclX2F646966667573696F6E5F706F696E7465725F737761702E66393000) : !fir.ref<!fir.char<1,28>>
    %68 = fir.convert %65 : (!fir.box<!fir.ptr<!fir.array<?xf64>>>) -> !fir.box<none>
    %69 = fir.convert %67 : (!fir.ref<!fir.char<1,28>>) -> !fir.ref<i8>
    %70 = fir.convert %c0 : (index) -> i32
    %71 = fir.convert %66 : (!fir.box<i1>) -> !fir.box<none>
    %72 = fir.call @_FortranASumReal8(%68, %69, %c28_i32, %70, %71) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> f64
    %73 = fir.call @_FortranAioOutputReal64(%64, %72) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %74 = fir.load %14 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    %75 = fir.absent !fir.box<i1>
    %76 = fir.address_of(@_QQclX2F646966667573696F6E5F706F696E7465725F737761702E66393000) : !fir.ref<!fir.char<1,28>>
    %77 = fir.convert %74 : (!fir.box<!fir.ptr<!fir.array<?xf64>>>) -> !fir.box<none>
    %78 = fir.convert %76 : (!fir.ref<!fir.char<1,28>>) -> !fir.ref<i8>
    %79 = fir.convert %c0 : (index) -> i32
    %80 = fir.convert %75 : (!fir.box<i1>) -> !fir.box<none>
    %81 = fir.call @_FortranAMaxvalReal8(%77, %78, %c28_i32, %79, %80) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> f64
    %82 = fir.call @_FortranAioOutputReal64(%64, %81) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %83 = fir.call @_FortranAioEndIoStatement(%64) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QFEbuf_a target : !fir.array<20xf64> {
    %0 = fir.zero_bits !fir.array<20xf64>
    fir.has_value %0 : !fir.array<20xf64>
  }
  fir.global internal @_QFEbuf_b target : !fir.array<20xf64> {
    %0 = fir.zero_bits !fir.array<20xf64>
    fir.has_value %0 : !fir.array<20xf64>
  }
  fir.global internal @_QFECn constant : i32 {
    %c20_i32 = arith.constant 20 : i32
    fir.has_value %c20_i32 : i32
  }
  fir.global internal @_QFEnew : !fir.box<!fir.ptr<!fir.array<?xf64>>> {
    %c0 = arith.constant 0 : index
    %0 = fir.zero_bits !fir.ptr<!fir.array<?xf64>>
    %1 = fir.shape %c0 : (index) -> !fir.shape<1>
    %2 = fir.embox %0(%1) : (!fir.ptr<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xf64>>>
    fir.has_value %2 : !fir.box<!fir.ptr<!fir.array<?xf64>>>
  }
  fir.global internal @_QFECnsteps constant : i32 {
    %c7_i32 = arith.constant 7 : i32
    fir.has_value %c7_i32 : i32
  }
  fir.global internal @_QFEold : !fir.box<!fir.ptr<!fir.array<?xf64>>> {
    %c0 = arith.constant 0 : index
    %0 = fir.zero_bits !fir.ptr<!fir.array<?xf64>>
    %1 = fir.shape %c0 : (index) -> !fir.shape<1>
    %2 = fir.embox %0(%1) : (!fir.ptr<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xf64>>>
    fir.has_value %2 : !fir.box<!fir.ptr<!fir.array<?xf64>>>
  }
  fir.global internal @_QFEtmp : !fir.box<!fir.ptr<!fir.array<?xf64>>> {
    %c0 = arith.constant 0 : index
    %0 = fir.zero_bits !fir.ptr<!fir.array<?xf64>>
    %1 = fir.shape %c0 : (index) -> !fir.shape<1>
    %2 = fir.embox %0(%1) : (!fir.ptr<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xf64>>>
    fir.has_value %2 : !fir.box<!fir.ptr<!fir.array<?xf64>>>
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F646966667573696F6E5F706F696E7465725F737761702E66393000 constant : !fir.char<1,28> {
    %0 = fir.string_lit "/diffusion_pointer_swap.f90\00"(28) : !fir.char<1,28>
    fir.has_value %0 : !fir.char<1,28>
  }
  func.func private @_FortranAioOutputReal64(!fir.ref<i8>, f64) -> i1 attributes {fir.io, fir.runtime}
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
  func.func private @_FortranAMaxvalReal8(!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> f64 attributes {fir.runtime}
  func.func private @_FortranASumReal8(!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> f64 attributes {fir.runtime}
  func.func private @_FortranAAssign(!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
}
