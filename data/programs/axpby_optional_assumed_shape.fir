module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.private.recipe @privatization_ref_i32 : !fir.ref<i32> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.private.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  }
  func.func @_QMfield_opsPaxpby(%arg0: !fir.ref<f32> {fir.bindc_name = "a"}, %arg1: !fir.box<!fir.array<?x?xf32>> {fir.bindc_name = "x"}, %arg2: !fir.box<!fir.array<?x?xf32>> {fir.bindc_name = "y"}, %arg3: !fir.ref<f32> {fir.bindc_name = "b", fir.optional}, %arg4: !fir.box<!fir.array<?x?xf32>> {fir.bindc_name = "mask", fir.optional}) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant 1.000000e+00 : f32
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.declare %arg0 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMfield_opsFaxpbyEa"} : (!fir.ref<f32>, !fir.dscope) -> !fir.ref<f32>
    %2 = fir.declare %arg3 dummy_scope %0 arg 4 {fortran_attrs = #fir.var_attrs<intent_in, optional>, uniq_name = "_QMfield_opsFaxpbyEb"} : (!fir.ref<f32>, !fir.dscope) -> !fir.ref<f32>
    %3 = fir.alloca f32 {bindc_name = "beta", uniq_name = "_QMfield_opsFaxpbyEbeta"}
    %4 = fir.declare %3 {uniq_name = "_QMfield_opsFaxpbyEbeta"} : (!fir.ref<f32>) -> !fir.ref<f32>
    %5 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QMfield_opsFaxpbyEi"}
    %6 = fir.declare %5 {uniq_name = "_QMfield_opsFaxpbyEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.alloca i32 {bindc_name = "j", uniq_name = "_QMfield_opsFaxpbyEj"}
    %8 = fir.declare %7 {uniq_name = "_QMfield_opsFaxpbyEj"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.declare %arg4 dummy_scope %0 arg 5 {fortran_attrs = #fir.var_attrs<intent_in, optional>, uniq_name = "_QMfield_opsFaxpbyEmask"} : (!fir.box<!fir.array<?x?xf32>>, !fir.dscope) -> !fir.box<!fir.array<?x?xf32>>
    %10 = fir.is_present %9 : (!fir.box<!fir.array<?x?xf32>>) -> i1
    %11 = fir.if %10 -> (!fir.box<!fir.array<?x?xf32>>) {
      %20 = fir.rebox %9 : (!fir.box<!fir.array<?x?xf32>>) -> !fir.box<!fir.array<?x?xf32>>
      fir.result %20 : !fir.box<!fir.array<?x?xf32>>
    } else {
      %20 = fir.absent !fir.box<!fir.array<?x?xf32>>
      fir.result %20 : !fir.box<!fir.array<?x?xf32>>
    }
    %12 = fir.declare %arg1 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMfield_opsFaxpbyEx"} : (!fir.box<!fir.array<?x?xf32>>, !fir.dscope) -> !fir.box<!fir.array<?x?xf32>>
    %13 = fir.rebox %12 : (!fir.box<!fir.array<?x?xf32>>) -> !fir.box<!fir.array<?x?xf32>>
    %14 = fir.declare %arg2 dummy_scope %0 arg 3 {fortran_attrs = #fir.var_attrs<intent_inout>, uniq_name = "_QMfield_opsFaxpbyEy"} : (!fir.box<!fir.array<?x?xf32>>, !fir.dscope) -> !fir.box<!fir.array<?x?xf32>>
    %15 = fir.rebox %14 : (!fir.box<!fir.array<?x?xf32>>) -> !fir.box<!fir.array<?x?xf32>>
    fir.store %cst to %4 : !fir.ref<f32>
    %16 = fir.is_present %2 : (!fir.ref<f32>) -> i1
    fir.if %16 {
      %20 = fir.load %2 : !fir.ref<f32>
      fir.store %20 to %4 : !fir.ref<f32>
    }
    %17 = acc.copyin var(%13 : !fir.box<!fir.array<?x?xf32>>) -> !fir.box<!fir.array<?x?xf32>> {name = "x"}
    %18 = acc.copyin var(%11 : !fir.box<!fir.array<?x?xf32>>) -> !fir.box<!fir.array<?x?xf32>> {name = "mask"}
    %19 = acc.copyin var(%15 : !fir.box<!fir.array<?x?xf32>>) -> !fir.box<!fir.array<?x?xf32>> {dataClause = #acc<data_clause acc_copy>, name = "y"}
    acc.parallel combined(loop) dataOperands(%17, %18, %19 : !fir.box<!fir.array<?x?xf32>>, !fir.box<!fir.array<?x?xf32>>, !fir.box<!fir.array<?x?xf32>>) {
      %20 = fir.dummy_scope : !fir.dscope
      %21 = fir.declare %17 dummy_scope %20 arg 2 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMfield_opsFaxpbyEx"} : (!fir.box<!fir.array<?x?xf32>>, !fir.dscope) -> !fir.box<!fir.array<?x?xf32>>
      %22 = fir.declare %18 dummy_scope %20 arg 5 {fortran_attrs = #fir.var_attrs<intent_in, optional>, uniq_name = "_QMfield_opsFaxpbyEmask"} : (!fir.box<!fir.array<?x?xf32>>, !fir.dscope) -> !fir.box<!fir.array<?x?xf32>>
      %23 = fir.is_present %22 : (!fir.box<!fir.array<?x?xf32>>) -> i1
      %24 = fir.if %23 -> (!fir.box<!fir.array<?x?xf32>>) {
        fir.result %22 : !fir.box<!fir.array<?x?xf32>>
      } else {
        %34 = fir.absent !fir.box<!fir.array<?x?xf32>>
        fir.result %34 : !fir.box<!fir.array<?x?xf32>>
      }
      %25 = fir.declare %19 dummy_scope %20 arg 3 {fortran_attrs = #fir.var_attrs<intent_inout>, uniq_name = "_QMfield_opsFaxpbyEy"} : (!fir.box<!fir.array<?x?xf32>>, !fir.dscope) -> !fir.box<!fir.array<?x?xf32>>
      %26:3 = fir.box_dims %25, %c1 : (!fir.box<!fir.array<?x?xf32>>, index) -> (index, index, index)
      %27 = fir.convert %26#1 : (index) -> i64
      %28 = fir.convert %27 : (i64) -> i32
      %29 = acc.private varPtr(%8 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "j"}
      %30:3 = fir.box_dims %25, %c0 : (!fir.box<!fir.array<?x?xf32>>, index) -> (index, index, index)
      %31 = fir.convert %30#1 : (index) -> i64
      %32 = fir.convert %31 : (i64) -> i32
      %33 = acc.private varPtr(%6 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
      acc.loop combined(parallel) private(%29, %33 : !fir.ref<i32>, !fir.ref<i32>) control(%arg5 : i32, %arg6 : i32) = (%c1_i32, %c1_i32 : i32, i32) to (%28, %32 : i32, i32)  step (%c1_i32, %c1_i32 : i32, i32) {
        %34 = fir.declare %29 {uniq_name = "_QMfield_opsFaxpbyEj"} : (!fir.ref<i32>) -> !fir.ref<i32>
        %35 = fir.declare %33 {uniq_name = "_QMfield_opsFaxpbyEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg5 to %34 : !fir.ref<i32>
        fir.store %arg6 to %35 : !fir.ref<i32>
        %36 = fir.load %1 : !fir.ref<f32>
        %37 = fir.load %35 : !fir.ref<i32>
        %38 = fir.convert %37 : (i32) -> i64
        %39 = fir.load %34 : !fir.ref<i32>
        %40 = fir.convert %39 : (i32) -> i64
        %41 = fir.array_coor %21 %38, %40 : (!fir.box<!fir.array<?x?xf32>>, i64, i64) -> !fir.ref<f32>
        %42 = fir.load %41 : !fir.ref<f32>
        %43 = arith.mulf %36, %42 fastmath<contract> : f32
        %44 = fir.load %4 : !fir.ref<f32>
        %45 = fir.load %35 : !fir.ref<i32>
        %46 = fir.convert %45 : (i32) -> i64
        %47 = fir.load %34 : !fir.ref<i32>
        %48 = fir.convert %47 : (i32) -> i64
        %49 = fir.array_coor %25 %46, %48 : (!fir.box<!fir.array<?x?xf32>>, i64, i64) -> !fir.ref<f32>
        %50 = fir.load %49 : !fir.ref<f32>
        %51 = arith.mulf %44, %50 fastmath<contract> : f32
        %52 = arith.addf %43, %51 fastmath<contract> : f32
        %53 = fir.load %35 : !fir.ref<i32>
        %54 = fir.convert %53 : (i32) -> i64
        %55 = fir.load %34 : !fir.ref<i32>
        %56 = fir.convert %55 : (i32) -> i64
        %57 = fir.array_coor %25 %54, %56 : (!fir.box<!fir.array<?x?xf32>>, i64, i64) -> !fir.ref<f32>
        fir.store %52 to %57 : !fir.ref<f32>
        %58 = fir.is_present %22 : (!fir.box<!fir.array<?x?xf32>>) -> i1
        fir.if %58 {
          %59 = fir.load %35 : !fir.ref<i32>
          %60 = fir.convert %59 : (i32) -> i64
          %61 = fir.load %34 : !fir.ref<i32>
          %62 = fir.convert %61 : (i32) -> i64
          %63 = fir.array_coor %25 %60, %62 : (!fir.box<!fir.array<?x?xf32>>, i64, i64) -> !fir.ref<f32>
          %64 = fir.load %63 : !fir.ref<f32>
          %65 = fir.load %35 : !fir.ref<i32>
          %66 = fir.convert %65 : (i32) -> i64
          %67 = fir.load %34 : !fir.ref<i32>
          %68 = fir.convert %67 : (i32) -> i64
          %69 = fir.array_coor %22 %66, %68 : (!fir.box<!fir.array<?x?xf32>>, i64, i64) -> !fir.ref<f32>
          %70 = fir.load %69 : !fir.ref<f32>
          %71 = arith.mulf %64, %70 fastmath<contract> : f32
          %72 = fir.load %35 : !fir.ref<i32>
          %73 = fir.convert %72 : (i32) -> i64
          %74 = fir.load %34 : !fir.ref<i32>
          %75 = fir.convert %74 : (i32) -> i64
          %76 = fir.array_coor %25 %73, %75 : (!fir.box<!fir.array<?x?xf32>>, i64, i64) -> !fir.ref<f32>
          fir.store %71 to %76 : !fir.ref<f32>
        }
        acc.yield
      } attributes {collapse = [2], collapseDeviceType = [#acc.device_type<none>], inclusiveUpperbound = array<i1: true, true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    acc.copyout accVar(%19 : !fir.box<!fir.array<?x?xf32>>) to var(%15 : !fir.box<!fir.array<?x?xf32>>) {dataClause = #acc<data_clause acc_copy>, name = "y"}
    acc.delete accVar(%17 : !fir.box<!fir.array<?x?xf32>>) {dataClause = #acc<data_clause acc_copyin>, name = "x"}
    acc.delete accVar(%18 : !fir.box<!fir.array<?x?xf32>>) {dataClause = #acc<data_clause acc_copyin>, name = "mask"}
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "AXPBY_OPTIONAL_ASSUMED_SHAPE"} {
    %0 = fir.alloca f32 {adapt.valuebyref}
    %1 = fir.alloca f32 {adapt.valuebyref}
    %2 = fir.alloca f32 {adapt.valuebyref}
    %3 = fir.alloca f32 {adapt.valuebyref}
    %c0 = arith.constant 0 : index
    %c44_i32 = arith.constant 44 : i32
    %c5 = arith.constant 5 : index
    %c2 = arith.constant 2 : index
    %c43_i32 = arith.constant 43 : i32
    %cst = arith.constant -5.000000e-01 : f32
    %cst_0 = arith.constant 5.000000e-01 : f32
    %c4 = arith.constant 4 : index
    %c3 = arith.constant 3 : index
    %cst_1 = arith.constant 1.000000e+00 : f32
    %cst_2 = arith.constant 2.000000e+00 : f32
    %c3_i32 = arith.constant 3 : i32
    %c8_i32 = arith.constant 8 : i32
    %c1 = arith.constant 1 : index
    %c6_i32 = arith.constant 6 : i32
    %c1_i32 = arith.constant 1 : i32
    %c6 = arith.constant 6 : index
    %c8 = arith.constant 8 : index
    %4 = fir.dummy_scope : !fir.dscope
    %5 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %6 = fir.declare %5 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.alloca i32 {bindc_name = "j", uniq_name = "_QFEj"}
    %8 = fir.declare %7 {uniq_name = "_QFEj"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.address_of(@_QFECnx) : !fir.ref<i32>
    %10 = fir.declare %9 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECnx"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %11 = fir.address_of(@_QFECny) : !fir.ref<i32>
    %12 = fir.declare %11 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECny"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %13 = fir.address_of(@_QFEsea) : !fir.ref<!fir.array<8x6xf32>>
    %14 = fir.shape %c8, %c6 : (index, index) -> !fir.shape<2>
    %15 = fir.declare %13(%14) {uniq_name = "_QFEsea"} : (!fir.ref<!fir.array<8x6xf32>>, !fir.shape<2>) -> !fir.ref<!fir.array<8x6xf32>>
    %16 = fir.address_of(@_QFEx) : !fir.ref<!fir.array<8x6xf32>>
    %17 = fir.shape %c8, %c6 : (index, index) -> !fir.shape<2>
    %18 = fir.declare %16(%17) {uniq_name = "_QFEx"} : (!fir.ref<!fir.array<8x6xf32>>, !fir.shape<2>) -> !fir.ref<!fir.array<8x6xf32>>
    %19 = fir.address_of(@_QFEy) : !fir.ref<!fir.array<8x6xf32>>
    %20 = fir.shape %c8, %c6 : (index, index) -> !fir.shape<2>
    %21 = fir.declare %19(%20) {uniq_name = "_QFEy"} : (!fir.ref<!fir.array<8x6xf32>>, !fir.shape<2>) -> !fir.ref<!fir.array<8x6xf32>>
    %22 = fir.convert %c1_i32 : (i32) -> index
    %23 = fir.convert %c6_i32 : (i32) -> index
    %24 = fir.convert %22 : (index) -> i32
    %25 = fir.do_loop %arg0 = %22 to %23 step %c1 iter_args(%arg1 = %24) -> (i32) {
      fir.store %arg1 to %8 : !fir.ref<i32>
      %77 = fir.convert %c1_i32 : (i32) -> index
      %78 = fir.convert %c8_i32 : (i32) -> index
      %79 = fir.convert %77 : (index) -> i32
      %80 = fir.do_loop %arg2 = %77 to %78 step %c1 iter_args(%arg3 = %79) -> (i32) {
        fir.store %arg3 to %6 : !fir.ref<i32>
        %84 = fir.load %6 : !fir.ref<i32>
        %85 = fir.load %8 : !fir.ref<i32>
        %86 = arith.addi %84, %85 : i32
        %87 = fir.convert %86 : (i32) -> f32
        %88 = fir.load %6 : !fir.ref<i32>
        %89 = fir.convert %88 : (i32) -> i64
        %90 = fir.load %8 : !fir.ref<i32>
        %91 = fir.convert %90 : (i32) -> i64
        %92 = fir.array_coor %18(%17) %89, %91 : (!fir.ref<!fir.array<8x6xf32>>, !fir.shape<2>, i64, i64) -> !fir.ref<f32>
        fir.store %87 to %92 : !fir.ref<f32>
        %93 = fir.load %6 : !fir.ref<i32>
        %94 = fir.load %8 : !fir.ref<i32>
        %95 = arith.subi %93, %94 : i32
        %96 = fir.convert %95 : (i32) -> f32
        %97 = fir.load %6 : !fir.ref<i32>
        %98 = fir.convert %97 : (i32) -> i64
        %99 = fir.load %8 : !fir.ref<i32>
        %100 = fir.convert %99 : (i32) -> i64
        %101 = fir.array_coor %21(%20) %98, %100 : (!fir.ref<!fir.array<8x6xf32>>, !fir.shape<2>, i64, i64) -> !fir.ref<f32>
        fir.store %96 to %101 : !fir.ref<f32>
        %102 = fir.load %6 : !fir.ref<i32>
        %103 = fir.load %8 : !fir.ref<i32>
        %104 = arith.muli %102, %103 : i32
        %105 = arith.remsi %104, %c3_i32 : i32
        %106 = arith.cmpi sgt, %105, %c1_i32 : i32
        %107 = arith.select %106, %c1_i32, %105 : i32
        %108 = fir.convert %107 : (i32) -> f32
        %109 = fir.load %6 : !fir.ref<i32>
        %110 = fir.convert %109 : (i32) -> i64
        %111 = fir.load %8 : !fir.ref<i32>
        %112 = fir.convert %111 : (i32) -> i64
        %113 = fir.array_coor %15(%14) %110, %112 : (!fir.ref<!fir.array<8x6xf32>>, !fir.shape<2>, i64, i64) -> !fir.ref<f32>
        fir.store %108 to %113 : !fir.ref<f32>
        %114 = fir.convert %c1 : (index) -> i32
        %115 = fir.load %6 : !fir.ref<i32>
        %116 = arith.addi %115, %114 overflow<nsw> : i32
        fir.result %116 : i32
      }
      fir.store %80 to %6 : !fir.ref<i32>
      %81 = fir.convert %c1 : (index) -> i32
      %82 = fir.load %8 : !fir.ref<i32>
      %83 = arith.addi %82, %81 overflow<nsw> : i32
      fir.result %83 : i32
    }
    fir.store %25 to %8 : !fir.ref<i32>
    fir.store %cst_2 to %3 : !fir.ref<f32>
    %false = arith.constant false
    %26 = fir.embox %18(%17) : (!fir.ref<!fir.array<8x6xf32>>, !fir.shape<2>) -> !fir.box<!fir.array<8x6xf32>>
    %27 = fir.convert %26 : (!fir.box<!fir.array<8x6xf32>>) -> !fir.box<!fir.array<?x?xf32>>
    %28 = fir.embox %21(%20) : (!fir.ref<!fir.array<8x6xf32>>, !fir.shape<2>) -> !fir.box<!fir.array<8x6xf32>>
    %29 = fir.convert %28 : (!fir.box<!fir.array<8x6xf32>>) -> !fir.box<!fir.array<?x?xf32>>
    %30 = fir.absent !fir.ref<f32>
    %31 = fir.absent !fir.box<!fir.array<?x?xf32>>
    fir.call @_QMfield_opsPaxpby(%3, %27, %29, %30, %31) fastmath<contract> : (!fir.ref<f32>, !fir.box<!fir.array<?x?xf32>>, !fir.box<!fir.array<?x?xf32>>, !fir.ref<f32>, !fir.box<!fir.array<?x?xf32>>) -> ()
    %32 = fir.shape %c8, %c3 : (index, index) -> !fir.shape<2>
    %33 = fir.array_coor %18(%17) %c1, %c1 : (!fir.ref<!fir.array<8x6xf32>>, !fir.shape<2>, index, index) -> !fir.ref<f32>
    %34 = fir.convert %33 : (!fir.ref<f32>) -> !fir.ref<!fir.array<8x3xf32>>
    %35 = fir.shape %c8, %c3 : (index, index) -> !fir.shape<2>
    %36 = fir.array_coor %21(%20) %c1, %c4 : (!fir.ref<!fir.array<8x6xf32>>, !fir.shape<2>, index, index) -> !fir.ref<f32>
    %37 = fir.convert %36 : (!fir.ref<f32>) -> !fir.ref<!fir.array<8x3xf32>>
    fir.store %cst_1 to %2 : !fir.ref<f32>
    %false_3 = arith.constant false
    %38 = fir.embox %34(%32) : (!fir.ref<!fir.array<8x3xf32>>, !fir.shape<2>) -> !fir.box<!fir.array<8x3xf32>>
    %39 = fir.convert %38 : (!fir.box<!fir.array<8x3xf32>>) -> !fir.box<!fir.array<?x?xf32>>
    %40 = fir.embox %37(%35) : (!fir.ref<!fir.array<8x3xf32>>, !fir.shape<2>) -> !fir.box<!fir.array<8x3xf32>>
    %41 = fir.convert %40 : (!fir.box<!fir.array<8x3xf32>>) -> !fir.box<!fir.array<?x?xf32>>
    fir.store %cst_0 to %1 : !fir.ref<f32>
    %false_4 = arith.constant false
    %42 = fir.absent !fir.box<!fir.array<?x?xf32>>
    fir.call @_QMfield_opsPaxpby(%2, %39, %41, %1, %42) fastmath<contract> : (!fir.ref<f32>, !fir.box<!fir.array<?x?xf32>>, !fir.box<!fir.array<?x?xf32>>, !fir.ref<f32>, !fir.box<!fir.array<?x?xf32>>) -> ()
    fir.store %cst to %0 : !fir.ref<f32>
    %false_5 = arith.constant false
    %43 = fir.embox %18(%17) : (!fir.ref<!fir.array<8x6xf32>>, !fir.shape<2>) -> !fir.box<!fir.array<8x6xf32>>
    %44 = fir.convert %43 : (!fir.box<!fir.array<8x6xf32>>) -> !fir.box<!fir.array<?x?xf32>>
    %45 = fir.embox %21(%20) : (!fir.ref<!fir.array<8x6xf32>>, !fir.shape<2>) -> !fir.box<!fir.array<8x6xf32>>
    %46 = fir.convert %45 : (!fir.box<!fir.array<8x6xf32>>) -> !fir.box<!fir.array<?x?xf32>>
    %47 = fir.absent !fir.ref<f32>
    %48 = fir.embox %15(%14) : (!fir.ref<!fir.array<8x6xf32>>, !fir.shape<2>) -> !fir.box<!fir.array<8x6xf32>>
    %49 = fir.convert %48 : (!fir.box<!fir.array<8x6xf32>>) -> !fir.box<!fir.array<?x?xf32>>
    fir.call @_QMfield_opsPaxpby(%0, %44, %46, %47, %49) fastmath<contract> : (!fir.ref<f32>, !fir.box<!fir.array<?x?xf32>>, !fir.box<!fir.array<?x?xf32>>, !fir.ref<f32>, !fir.box<!fir.array<?x?xf32>>) -> ()
    %50 = fir.address_of(@_QQclX7acf3178281faeffb8709327d42c505a) : !fir.ref<!fir.char<1,34>>
    %51 = fir.convert %50 : (!fir.ref<!fir.char<1,34>>) -> !fir.ref<i8>
    %52 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %51, %c43_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %53 = fir.array_coor %21(%20) %c1, %c1 : (!fir.ref<!fir.array<8x6xf32>>, !fir.shape<2>, index, index) -> !fir.ref<f32>
    %54 = fir.load %53 : !fir.ref<f32>
    %55 = fir.call @_FortranAioOutputReal32(%52, %54) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %56 = fir.array_coor %21(%20) %c3, %c2 : (!fir.ref<!fir.array<8x6xf32>>, !fir.shape<2>, index, index) -> !fir.ref<f32>
    %57 = fir.load %56 : !fir.ref<f32>
    %58 = fir.call @_FortranAioOutputReal32(%52, %57) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %59 = fir.array_coor %21(%20) %c8, %c5 : (!fir.ref<!fir.array<8x6xf32>>, !fir.shape<2>, index, index) -> !fir.ref<f32>
    %60 = fir.load %59 : !fir.ref<f32>
    %61 = fir.call @_FortranAioOutputReal32(%52, %60) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %62 = fir.call @_FortranAioEndIoStatement(%52) fastmath<contract> : (!fir.ref<i8>) -> i32
    %63 = fir.address_of(@_QQclX7acf3178281faeffb8709327d42c505a) : !fir.ref<!fir.char<1,34>>
    %64 = fir.convert %63 : (!fir.ref<!fir.char<1,34>>) -> !fir.ref<i8>
    %65 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %64, %c44_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %66 = fir.shape %c8, %c6 : (index, index) -> !fir.shape<2>
    %67 = fir.embox %21(%66) : (!fir.ref<!fir.array<8x6xf32>>, !fir.shape<2>) -> !fir.box<!fir.array<8x6xf32>>
    %68 = fir.absent !fir.box<i1>
    %69 = fir.address_of(@_QQclX7acf3178281faeffb8709327d42c505a) : !fir.ref<!fir.char<1,34>>
    %70 = fir.convert %67 : (!fir.box<!fir.array<8x6xf32>>) -> !fir.box<none>
    %71 = fir.convert %69 : (!fir.ref<!fir.char<1,34>>) -> !fir.ref<i8>
    %72 = fir.convert %c0 : (index) -> i32
    %73 = fir.convert %68 : (!fir.box<i1>) -> !fir.box<none>
    %74 = fir.call @_FortranASumReal4(%70, %71, %c44_i32, %72, %73) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> f32
    %75 = fir.call @_FortranAioOutputReal32(%65, %74) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %76 = fir.call @_FortranAioEndIoStatement(%65) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QFECnx constant : i32 {
    %c8_i32 = arith.constant 8 : i32
    fir.has_value %c8_i32 : i32
  }
  fir.global internal @_QFECny constant : i32 {
    %c6_i32 = arith.constant 6 : i32
    fir.has_value %c6_i32 : i32
  }
  fir.global internal @_QFEsea : !fir.array<8x6xf32> {
    %0 = fir.zero_bits !fir.array<8x6xf32>
    fir.has_value %0 : !fir.array<8x6xf32>
  }
  fir.global internal @_QFEx : !fir.array<8x6xf32> {
    %0 = fir.zero_bits !fir.array<8x6xf32>
    fir.has_value %0 : !fir.array<8x6xf32>
  }
  fir.global internal @_QFEy : !fir.array<8x6xf32> {
    %0 = fir.zero_bits !fir.array<8x6xf32>
    fir.has_value %0 : !fir.array<8x6xf32>
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX7acf3178281faeffb8709327d42c505a constant : !fir.char<1,34> {
    %0 = fir.string_lit "/axpby_optional_assumed_shape.f90\00"(34) : !fir.char<1,34>
    fir.has_value %0 : !fir.char<1,34>
  }
  func.func private @_FortranAioOutputReal32(!fir.ref<i8>, f32) -> i1 attributes {fir.io, fir.runtime}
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
  func.func private @_FortranASumReal4(!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> f32 attributes {fir.runtime}
}
