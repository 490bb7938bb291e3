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
  acc.reduction.recipe @reduction_neqv_ref_l32 : !fir.ref<!fir.logical<4>> reduction_operator <neqv> init {
  ^bb0(%arg0: !fir.ref<!fir.logical<4>>):
    %false = arith.constant false
    %0 = fir.alloca !fir.logical<4>
    %1 = fir.declare %0 {uniq_name = "acc.reduction.init"} : (!fir.ref<!fir.logical<4>>) -> !fir.ref<!fir.logical<4>>
    %2 = fir.convert %false : (i1) -> !fir.logical<4>
    fir.store %2 to %1 : !fir.ref<!fir.logical<4>>
    acc.yield %1 : !fir.ref<!fir.logical<4>>
  } combiner {
  ^bb0(%arg0: !fir.ref<!fir.logical<4>>, %arg1: !fir.ref<!fir.logical<4>>):
    %0 = fir.load %arg1 : !fir.ref<!fir.logical<4>>
    %1 = fir.load %arg0 : !fir.ref<!fir.logical<4>>
    %2 = fir.convert %1 : (!fir.logical<4>) -> i1
    %3 = fir.convert %0 : (!fir.logical<4>) -> i1
    %4 = arith.cmpi ne, %2, %3 : i1
    %5 = fir.convert %4 : (i1) -> !fir.logical<4>
    fir.store %5 to %arg0 : !fir.ref<!fir.logical<4>>
    acc.yield %arg0 : !fir.ref<!fir.logical<4>>
  }
  acc.reduction.recipe @reduction_eqv_ref_l32 : !fir.ref<!fir.logical<4>> reduction_operator <eqv> init {
  ^bb0(%arg0: !fir.ref<!fir.logical<4>>):
    %true = arith.constant true
    %0 = fir.alloca !fir.logical<4>
    %1 = fir.declare %0 {uniq_name = "acc.reduction.init"} : (!fir.ref<!fir.logical<4>>) -> !fir.ref<!fir.logical<4>>
    %2 = fir.convert %true : (i1) -> !fir.logical<4>
    fir.store %2 to %1 : !fir.ref<!fir.logical<4>>
    acc.yield %1 : !fir.ref<!fir.logical<4>>
  } combiner {
  ^bb0(%arg0: !fir.ref<!fir.logical<4>>, %arg1: !fir.ref<!fir.logical<4>>):
    %0 = fir.load %arg1 : !fir.ref<!fir.logical<4>>
    %1 = fir.load %arg0 : !fir.ref<!fir.logical<4>>
    %2 = fir.convert %1 : (!fir.logical<4>) -> i1
    %3 = fir.convert %0 : (!fir.logical<4>) -> i1
    %4 = arith.cmpi eq, %2, %3 : i1
    %5 = fir.convert %4 : (i1) -> !fir.logical<4>
    fir.store %5 to %arg0 : !fir.ref<!fir.logical<4>>
    acc.yield %arg0 : !fir.ref<!fir.logical<4>>
  }
  acc.reduction.recipe @reduction_lor_ref_l32 : !fir.ref<!fir.logical<4>> reduction_operator <lor> init {
  ^bb0(%arg0: !fir.ref<!fir.logical<4>>):
    %false = arith.constant false
    %0 = fir.alloca !fir.logical<4>
    %1 = fir.declare %0 {uniq_name = "acc.reduction.init"} : (!fir.ref<!fir.logical<4>>) -> !fir.ref<!fir.logical<4>>
    %2 = fir.convert %false : (i1) -> !fir.logical<4>
    fir.store %2 to %1 : !fir.ref<!fir.logical<4>>
    acc.yield %1 : !fir.ref<!fir.logical<4>>
  } combiner {
  ^bb0(%arg0: !fir.ref<!fir.logical<4>>, %arg1: !fir.ref<!fir.logical<4>>):
    %0 = fir.load %arg1 : !fir.ref<!fir.logical<4>>
    %1 = fir.load %arg0 : !fir.ref<!fir.logical<4>>
    %2 = fir.convert %1 : (!fir.logical<4>) -> i1
    %3 = fir.convert %0 : (!fir.logical<4>) -> i1
    %4 = arith.ori %2, %3 : i1
    %5 = fir.convert %4 : (i1) -> !fir.logical<4>
    fir.store %5 to %arg0 : !fir.ref<!fir.logical<4>>
    acc.yield %arg0 : !fir.ref<!fir.logical<4>>
  }
  acc.reduction.recipe @reduction_land_ref_l32 : !fir.ref<!fir.logical<4>> reduction_operator <land> init {
  ^bb0(%arg0: !fir.ref<!fir.logical<4>>):
    %true = arith.constant true
    %0 = fir.alloca !fir.logical<4>
    %1 = fir.declare %0 {uniq_name = "acc.reduction.init"} : (!fir.ref<!fir.logical<4>>) -> !fir.ref<!fir.logical<4>>
    %2 = fir.convert %true : (i1) -> !fir.logical<4>
    fir.store %2 to %1 : !fir.ref<!fir.logical<4>>
    acc.yield %1 : !fir.ref<!fir.logical<4>>
  } combiner {
  ^bb0(%arg0: !fir.ref<!fir.logical<4>>, %arg1: !fir.ref<!fir.logical<4>>):
    %0 = fir.load %arg1 : !fir.ref<!fir.logical<4>>
    %1 = fir.load %arg0 : !fir.ref<!fir.logical<4>>
    %2 = fir.convert %1 : (!fir.logical<4>) -> i1
    %3 = fir.convert %0 : (!fir.logical<4>) -> i1
    %4 = arith.andi %2, %3 : i1
    %5 = fir.convert %4 : (i1) -> !fir.logical<4>
    fir.store %5 to %arg0 : !fir.ref<!fir.logical<4>>
    acc.yield %arg0 : !fir.ref<!fir.logical<4>>
  }
  acc.reduction.recipe @reduction_max_ref_f32 : !fir.ref<f32> reduction_operator <max> init {
  ^bb0(%arg0: !fir.ref<f32>):
    %cst = arith.constant -1.401300e-45 : f32
    %0 = fir.alloca f32
    %1 = fir.declare %0 {uniq_name = "acc.reduction.init"} : (!fir.ref<f32>) -> !fir.ref<f32>
    fir.store %cst to %1 : !fir.ref<f32>
    acc.yield %1 : !fir.ref<f32>
  } combiner {
  ^bb0(%arg0: !fir.ref<f32>, %arg1: !fir.ref<f32>):
    %0 = fir.load %arg1 : !fir.ref<f32>
    %1 = fir.load %arg0 : !fir.ref<f32>
    %2 = arith.cmpf ogt, %1, %0 fastmath<contract> : f32
    %3 = arith.select %2, %1, %0 : f32
    fir.store %3 to %arg0 : !fir.ref<f32>
    acc.yield %arg0 : !fir.ref<f32>
  }
  acc.reduction.recipe @reduction_min_ref_f32 : !fir.ref<f32> reduction_operator <min> init {
  ^bb0(%arg0: !fir.ref<f32>):
    %cst = arith.constant 3.40282347E+38 : f32
    %0 = fir.alloca f32
    %1 = fir.declare %0 {uniq_name = "acc.reduction.init"} : (!fir.ref<f32>) -> !fir.ref<f32>
    fir.store %cst to %1 : !fir.ref<f32>
    acc.yield %1 : !fir.ref<f32>
  } combiner {
  ^bb0(%arg0: !fir.ref<f32>, %arg1: !fir.ref<f32>):
    %0 = fir.load %arg1 : !fir.ref<f32>
    %1 = fir.load %arg0 : !fir.ref<f32>
    %2 = arith.cmpf olt, %1, %0 fastmath<contract> : f32
    %3 = arith.select %2, %1, %0 : f32
    fir.store %3 to %arg0 : !fir.ref<f32>
    acc.yield %arg0 : !fir.ref<f32>
  }
  acc.reduction.recipe @reduction_mul_ref_f32 : !fir.ref<f32> reduction_operator <mul> init {
  ^bb0(%arg0: !fir.ref<f32>):
    %cst = arith.constant 1.000000e+00 : f32
    %0 = fir.alloca f32
    %1 = fir.declare %0 {uniq_name = "acc.reduction.init"} : (!fir.ref<f32>) -> !fir.ref<f32>
    fir.store %cst to %1 : !fir.ref<f32>
    acc.yield %1 : !fir.ref<f32>
  } combiner {
  ^bb0(%arg0: !fir.ref<f32>, %arg1: !fir.ref<f32>):
    %0 = fir.load %arg1 : !fir.ref<f32>
    %1 = fir.load %arg0 : !fir.ref<f32>
    %2 = arith.mulf %1, %0 fastmath<contract> : f32
    fir.store %2 to %arg0 : !fir.ref<f32>
    acc.yield %arg0 : !fir.ref<f32>
  }
  acc.reduction.recipe @reduction_add_ref_f32 : !fir.ref<f32> reduction_operator <add> init {
  ^bb0(%arg0: !fir.ref<f32>):
    %cst = arith.constant 0.000000e+00 : f32
    %0 = fir.alloca f32
    %1 = fir.declare %0 {uniq_name = "acc.reduction.init"} : (!fir.ref<f32>) -> !fir.ref<f32>
    fir.store %cst to %1 : !fir.ref<f32>
    acc.yield %1 : !fir.ref<f32>
  } combiner {
  ^bb0(%arg0: !fir.ref<f32>, %arg1: !fir.ref<f32>):
    %0 = fir.load %arg1 : !fir.ref<f32>
    %1 = fir.load %arg0 : !fir.ref<f32>
    %2 = arith.addf %1, %0 fastmath<contract> : f32
    fir.store %2 to %arg0 : !fir.ref<f32>
    acc.yield %arg0 : !fir.ref<f32>
  }
  func.func @_QQmain() attributes {fir.bindc_name = "OTHER_REDUCTIONS"} {
    %0 = fir.alloca !fir.box<!fir.array<3xf32>>
    %1 = fir.alloca !fir.box<!fir.array<3xf32>>
    %c3 = arith.constant 3 : index
    %2 = fir.dummy_scope : !fir.dscope
    %3 = fir.address_of(@_QQro.3xr4.0) : !fir.ref<!fir.array<3xf32>>
    %4 = fir.shape %c3 : (index) -> !fir.shape<1>
    %5 = fir.declare %3(%4) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.3xr4.0"} : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xf32>>
    %6 = fir.allocmem !fir.array<3xf32> {bindc_name = ".tmp", uniq_name = ""}
    %7 = fir.declare %6(%4) {uniq_name = ".tmp"} : (!fir.heap<!fir.array<3xf32>>, !fir.shape<1>) -> !fir.heap<!fir.array<3xf32>>
    %8 = fir.shape %c3 : (index) -> !fir.shape<1>
    %9 = fir.embox %5(%8) : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xf32>>
    %10 = fir.shape %c3 : (index) -> !fir.shape<1>
    %11 = fir.embox %7(%10) : (!fir.heap<!fir.array<3xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xf32>>
    fir.store %11 to %1 : !fir.ref<!fir.box<!fir.array<3xf32>>>
    %12 = fir.address_of(@_QQclX2F6F746865725F726564756374696F6E732E66393000) : !fir.ref<!fir.char<1,22>>
    %c22 = arith.constant 22 : index
    %c3_i32 = arith.constant 3 : i32
    %13 = fir.convert %1 : (!fir.ref<!fir.box<!fir.array<3xf32>>>) -> !fir.ref<!fir.box<none>>
    %14 = fir.convert %9 : (!fir.box<!fir.array<3xf32>>) -> !fir.box<none>
    %15 = fir.convert %12 : (!fir.ref<!fir.char<1,22>>) -> !fir.ref<i8>
    fir.call @_FortranAAssignTemporary(%13, %14, %15, %c3_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %true = arith.constant true
    %16 = fir.undefined tuple<!fir.heap<!fir.array<3xf32>>, i1>
    %17 = fir.insert_value %16, %true, [1 : index] : (tuple<!fir.heap<!fir.array<3xf32>>, i1>, i1) -> tuple<!fir.heap<!fir.array<3xf32>>, i1>
    %18 = fir.insert_value %17, %7, [0 : index] : (tuple<!fir.heap<!fir.array<3xf32>>, i1>, !fir.heap<!fir.array<3xf32>>) -> tuple<!fir.heap<!fir.array<3xf32>>, i1>
    %19 = fir.convert %7 : (!fir.heap<!fir.array<3xf32>>) -> !fir.ref<!fir.array<3xf32>>
    %20 = fir.convert %7 : (!fir.heap<!fir.array<3xf32>>) -> !fir.ref<!fir.array<3xf32>>
    fir.call @_QFPcombine(%19) fastmath<contract> : (!fir.ref<!fir.array<3xf32>>) -> ()
    %21 = fir.convert %20 : (!fir.ref<!fir.array<3xf32>>) -> !fir.heap<!fir.array<3xf32>>
    fir.freemem %21 : !fir.heap<!fir.array<3xf32>>
    %22 = fir.address_of(@_QQro.3xr4.1) : !fir.ref<!fir.array<3xf32>>
    %23 = fir.shape %c3 : (index) -> !fir.shape<1>
    %24 = fir.declare %22(%23) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.3xr4.1"} : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xf32>>
    %25 = fir.allocmem !fir.array<3xf32> {bindc_name = ".tmp", uniq_name = ""}
    %26 = fir.declare %25(%23) {uniq_name = ".tmp"} : (!fir.heap<!fir.array<3xf32>>, !fir.shape<1>) -> !fir.heap<!fir.array<3xf32>>
    %27 = fir.shape %c3 : (index) -> !fir.shape<1>
    %28 = fir.embox %24(%27) : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xf32>>
    %29 = fir.shape %c3 : (index) -> !fir.shape<1>
    %30 = fir.embox %26(%29) : (!fir.heap<!fir.array<3xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xf32>>
    fir.store %30 to %0 : !fir.ref<!fir.box<!fir.array<3xf32>>>
    %31 = fir.address_of(@_QQclX2F6F746865725F726564756374696F6E732E66393000) : !fir.ref<!fir.char<1,22>>
    %c22_0 = arith.constant 22 : index
    %c4_i32 = arith.constant 4 : i32
    %32 = fir.convert %0 : (!fir.ref<!fir.box<!fir.array<3xf32>>>) -> !fir.ref<!fir.box<none>>
    %33 = fir.convert %28 : (!fir.box<!fir.array<3xf32>>) -> !fir.box<none>
    %34 = fir.convert %31 : (!fir.ref<!fir.char<1,22>>) -> !fir.ref<i8>
    fir.call @_FortranAAssignTemporary(%32, %33, %34, %c4_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %true_1 = arith.constant true
    %35 = fir.undefined tuple<!fir.heap<!fir.array<3xf32>>, i1>
    %36 = fir.insert_value %35, %true_1, [1 : index] : (tuple<!fir.heap<!fir.array<3xf32>>, i1>, i1) -> tuple<!fir.heap<!fir.array<3xf32>>, i1>
    %37 = fir.insert_value %36, %26, [0 : index] : (tuple<!fir.heap<!fir.array<3xf32>>, i1>, !fir.heap<!fir.array<3xf32>>) -> tuple<!fir.heap<!fir.array<3xf32>>, i1>
    %38 = fir.convert %26 : (!fir.heap<!fir.array<3xf32>>) -> !fir.ref<!fir.array<3xf32>>
    %39 = fir.convert %26 : (!fir.heap<!fir.array<3xf32>>) -> !fir.ref<!fir.array<3xf32>>
    fir.call @_QFPcombine(%38) fastmath<contract> : (!fir.ref<!fir.array<3xf32>>) -> ()
    %40 = fir.convert %39 : (!fir.ref<!fir.array<3xf32>>) -> !fir.heap<!fir.array<3xf32>>
    fir.freemem %40 : !fir.heap<!fir.array<3xf32>>
    return
  }
  func.func private @_QFPcombine(%arg0: !fir.ref<!fir.array<3xf32>> {fir.bindc_name = "x"}) attributes {fir.host_symbol = @_QQmain, llvm.linkage = #llvm.linkage<internal>} {
    %c38_i32 = arith.constant 38 : i32
    %c6_i32 = arith.constant 6 : i32
    %c2_i32 = arith.constant 2 : i32
    %cst = arith.constant 0.000000e+00 : f32
    %c1_i32 = arith.constant 1 : i32
    %c3_i32 = arith.constant 3 : i32
    %c10_i32 = arith.constant 10 : i32
    %false = arith.constant false
    %true = arith.constant true
    %cst_0 = arith.constant 9.000000e+00 : f32
    %cst_1 = arith.constant 3.000000e+00 : f32
    %cst_2 = arith.constant 1.000000e+00 : f32
    %c3 = arith.constant 3 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca !fir.logical<4> {bindc_name = "even", uniq_name = "_QFFcombineEeven"}
    %2 = fir.declare %1 {uniq_name = "_QFFcombineEeven"} : (!fir.ref<!fir.logical<4>>) -> !fir.ref<!fir.logical<4>>
    %3 = fir.alloca !fir.logical<4> {bindc_name = "every", uniq_name = "_QFFcombineEevery"}
    %4 = fir.declare %3 {uniq_name = "_QFFcombineEevery"} : (!fir.ref<!fir.logical<4>>) -> !fir.ref<!fir.logical<4>>
    %5 = fir.alloca i32 {bindc_name = "gangs", uniq_name = "_QFFcombineEgangs"}
    %6 = fir.declare %5 {uniq_name = "_QFFcombineEgangs"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.alloca f32 {bindc_name = "high", uniq_name = "_QFFcombineEhigh"}
    %8 = fir.declare %7 {uniq_name = "_QFFcombineEhigh"} : (!fir.ref<f32>) -> !fir.ref<f32>
    %9 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFFcombineEi"}
    %10 = fir.declare %9 {uniq_name = "_QFFcombineEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %11 = fir.alloca f32 {bindc_name = "low", uniq_name = "_QFFcombineElow"}
    %12 = fir.declare %11 {uniq_name = "_QFFcombineElow"} : (!fir.ref<f32>) -> !fir.ref<f32>
    %13 = fir.alloca !fir.logical<4> {bindc_name = "odd", uniq_name = "_QFFcombineEodd"}
    %14 = fir.declare %13 {uniq_name = "_QFFcombineEodd"} : (!fir.ref<!fir.logical<4>>) -> !fir.ref<!fir.logical<4>>
    %15 = fir.alloca f32 {bindc_name = "product", uniq_name = "_QFFcombineEproduct"}
    %16 = fir.declare %15 {uniq_name = "_QFFcombineEproduct"} : (!fir.ref<f32>) -> !fir.ref<f32>
    %17 = fir.alloca !fir.logical<4> {bindc_name = "some", uniq_name = "_QFFcombineEsome"}
    %18 = fir.declare %17 {uniq_name = "_QFFcombineEsome"} : (!fir.ref<!fir.logical<4>>) -> !fir.ref<!fir.logical<4>>
    %19 = fir.alloca f32 {bindc_name = "total", uniq_name = "_QFFcombineEtotal"}
    %20 = fir.declare %19 {uniq_name = "_QFFcombineEtotal"} : (!fir.ref<f32>) -> !fir.ref<f32>
    %21 = fir.shape %c3 : (index) -> !fir.shape<1>
    %22 = fir.declare %arg0(%21) dummy_scope %0 arg 1 {uniq_name = "_QFFcombineEx"} : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<3xf32>>
    fir.store %cst_2 to %20 : !fir.ref<f32>
    fir.store %cst_1 to %16 : !fir.ref<f32>
    fir.store %cst_0 to %12 : !fir.ref<f32>
    fir.store %cst_2 to %8 : !fir.ref<f32>
    %23 = fir.convert %true : (i1) -> !fir.logical<4>
    fir.store %23 to %4 : !fir.ref<!fir.logical<4>>
    %24 = fir.convert %false : (i1) -> !fir.logical<4>
    fir.store %24 to %18 : !fir.ref<!fir.logical<4>>
    %25 = fir.convert %true : (i1) -> !fir.logical<4>
    fir.store %25 to %2 : !fir.ref<!fir.logical<4>>
    %26 = fir.convert %false : (i1) -> !fir.logical<4>
    fir.store %26 to %14 : !fir.ref<!fir.logical<4>>
    fir.store %c10_i32 to %6 : !fir.ref<i32>
    %27 = acc.copyin varPtr(%22 : !fir.ref<!fir.array<3xf32>>) -> !fir.ref<!fir.array<3xf32>> {name = "x"}
    %28 = acc.copyin varPtr(%20 : !fir.ref<f32>) -> !fir.ref<f32> {dataClause = #acc<data_clause acc_copy>, name = "total"}
    %29 = acc.copyin varPtr(%16 : !fir.ref<f32>) -> !fir.ref<f32> {dataClause = #acc<data_clause acc_copy>, name = "product"}
    %30 = acc.copyin varPtr(%12 : !fir.ref<f32>) -> !fir.ref<f32> {dataClause = #acc<data_clause acc_copy>, name = "low"}
    %31 = acc.copyin varPtr(%8 : !fir.ref<f32>) -> !fir.ref<f32> {dataClause = #acc<data_clause acc_copy>, name = "high"}
    %32 = acc.copyin varPtr(%4 : !fir.ref<!fir.logical<4>>) -> !fir.ref<!fir.logical<4>> {dataClause = #acc<data_clause acc_copy>, name = "every"}
    %33 = acc.copyin varPtr(%18 : !fir.ref<!fir.logical<4>>) -> !fir.ref<!fir.logical<4>> {dataClause = #acc<data_clause acc_copy>, name = "some"}
    %34 = acc.copyin varPtr(%2 : !fir.ref<!fir.logical<4>>) -> !fir.ref<!fir.logical<4>> {dataClause = #acc<data_clause acc_copy>, name = "even"}
    %35 = acc.copyin varPtr(%14 : !fir.ref<!fir.logical<4>>) -> !fir.ref<!fir.logical<4>> {dataClause = #acc<data_clause acc_copy>, name = "odd"}
    acc.parallel dataOperands(%27, %28, %29, %30, %31, %32, %33, %34, %35 : !fir.ref<!fir.array<3xf32>>, !fir.ref<f32>, !fir.ref<f32>, !fir.ref<f32>, !fir.ref<f32>, !fir.ref<!fir.logical<4>>, !fir.ref<!fir.logical<4>>, !fir.ref<!fir.logical<4>>, !fir.ref<!fir.logical<4>>) num_gangs({%c3_i32 : i32}) {
      %63 = fir.dummy_scope : !fir.dscope
      %64 = fir.declare %27(%21) dummy_scope %63 arg 1 {uniq_name = "_QFFcombineEx"} : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<3xf32>>
      %65 = fir.declare %28 {uniq_name = "_QFFcombineEtotal"} : (!fir.ref<f32>) -> !fir.ref<f32>
      %66 = fir.declare %29 {uniq_name = "_QFFcombineEproduct"} : (!fir.ref<f32>) -> !fir.ref<f32>
      %67 = fir.declare %30 {uniq_name = "_QFFcombineElow"} : (!fir.ref<f32>) -> !fir.ref<f32>
      %68 = fir.declare %31 {uniq_name = "_QFFcombineEhigh"} : (!fir.ref<f32>) -> !fir.ref<f32>
      %69 = fir.declare %32 {uniq_name = "_QFFcombineEevery"} : (!fir.ref<!fir.logical<4>>) -> !fir.ref<!fir.logical<4>>
      %70 = fir.declare %33 {uniq_name = "_QFFcombineEsome"} : (!fir.ref<!fir.logical<4>>) -> !fir.ref<!fir.logical<4>>
      %71 = fir.declare %34 {uniq_name = "_QFFcombineEeven"} : (!fir.ref<!fir.logical<4>>) -> !fir.ref<!fir.logical<4>>
      %72 = fir.declare %35 {uniq_name = "_QFFcombineEodd"} : (!fir.ref<!fir.logical<4>>) -> !fir.ref<!fir.logical<4>>
      %73 = acc.reduction varPtr(%65 : !fir.ref<f32>) recipe(@reduction_add_ref_f32) -> !fir.ref<f32> {name = "total"}
      %74 = acc.reduction varPtr(%66 : !fir.ref<f32>) recipe(@reduction_mul_ref_f32) -> !fir.ref<f32> {name = "product"}
      %75 = acc.reduction varPtr(%67 : !fir.ref<f32>) recipe(@reduction_min_ref_f32) -> !fir.ref<f32> {name = "low"}
      %76 = acc.reduction varPtr(%68 : !fir.ref<f32>) recipe(@reduction_max_ref_f32) -> !fir.ref<f32> {name = "high"}
      %77 = acc.reduction varPtr(%69 : !fir.ref<!fir.logical<4>>) recipe(@reduction_land_ref_l32) -> !fir.ref<!fir.logical<4>> {name = "every"}
      %78 = acc.reduction varPtr(%70 : !fir.ref<!fir.logical<4>>) recipe(@reduction_lor_ref_l32) -> !fir.ref<!fir.logical<4>> {name = "some"}
      %79 = acc.reduction varPtr(%71 : !fir.ref<!fir.logical<4>>) recipe(@reduction_eqv_ref_l32) -> !fir.ref<!fir.logical<4>> {name = "even"}
      %80 = acc.reduction varPtr(%72 : !fir.ref<!fir.logical<4>>) recipe(@reduction_neqv_ref_l32) -> !fir.ref<!fir.logical<4>> {name = "odd"}
      %81 = acc.private varPtr(%10 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
      acc.loop gang private(%81 : !fir.ref<i32>) reduction(%73, %74, %75, %76, %77, %78, %79, %80 : !fir.ref<f32>, !fir.ref<f32>, !fir.ref<f32>, !fir.ref<f32>, !fir.ref<!fir.logical<4>>, !fir.ref<!fir.logical<4>>, !fir.ref<!fir.logical<4>>, !fir.ref<!fir.logical<4>>) control(%arg1 : i32) = (%c1_i32 : i32) to (%c3_i32 : i32)  step (%c1_i32 : i32) {
        %82 = fir.declare %73 {uniq_name = "_QFFcombineEtotal"} : (!fir.ref<f32>) -> !fir.ref<f32>
        %83 = fir.declare %74 {uniq_name = "_QFFcombineEproduct"} : (!fir.ref<f32>) -> !fir.ref<f32>
        %84 = fir.declare %75 {uniq_name = "_QFFcombineElow"} : (!fir.ref<f32>) -> !fir.ref<f32>
        %85 = fir.declare %76 {uniq_name = "_QFFcombineEhigh"} : (!fir.ref<f32>) -> !fir.ref<f32>
        %86 = fir.declare %77 {uniq_name = "_QFFcombineEevery"} : (!fir.ref<!fir.logical<4>>) -> !fir.ref<!fir.logical<4>>
        %87 = fir.declare %78 {uniq_name = "_QFFcombineEsome"} : (!fir.ref<!fir.logical<4>>) -> !fir.ref<!fir.logical<4>>
        %88 = fir.declare %79 {uniq_name = "_QFFcombineEeven"} : (!fir.ref<!fir.logical<4>>) -> !fir.ref<!fir.logical<4>>
        %89 = fir.declare %80 {uniq_name = "_QFFcombineEodd"} : (!fir.ref<!fir.logical<4>>) -> !fir.ref<!fir.logical<4>>
        %90 = fir.declare %81 {uniq_name = "_QFFcombineEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg1 to %90 : !fir.ref<i32>
        %91 = fir.load %82 : !fir.ref<f32>
        %92 = fir.load %90 : !fir.ref<i32>
        %93 = fir.convert %92 : (i32) -> i64
        %94 = fir.array_coor %64(%21) %93 : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>, i64) -> !fir.ref<f32>
        %95 = fir.load %94 : !fir.ref<f32>
        %96 = arith.addf %91, %95 fastmath<contract> : f32
        fir.store %96 to %82 : !fir.ref<f32>
        %97 = fir.load %83 : !fir.ref<f32>
        %98 = fir.load %90 : !fir.ref<i32>
        %99 = fir.convert %98 : (i32) -> i64
        %100 = fir.array_coor %64(%21) %99 : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>, i64) -> !fir.ref<f32>
        %101 = fir.load %100 : !fir.ref<f32>
        %102 = arith.mulf %97, %101 fastmath<contract> : f32
        fir.store %102 to %83 : !fir.ref<f32>
        %103 = fir.load %84 : !fir.ref<f32>
        %104 = fir.load %90 : !fir.ref<i32>
        %105 = fir.convert %104 : (i32) -> i64
        %106 = fir.array_coor %64(%21) %105 : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>, i64) -> !fir.ref<f32>
        %107 = fir.load %106 : !fir.ref<f32>
        %108 = arith.cmpf olt, %103, %107 fastmath<contract> : f32
        %109 = arith.select %108, %103, %107 : f32
        fir.store %109 to %84 : !fir.ref<f32>
        %110 = fir.load %85 : !fir.ref<f32>
        %111 = fir.load %90 : !fir.ref<i32>
        %112 = fir.convert %111 : (i32) -> i64
        %113 = fir.array_coor %64(%21) %112 : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>, i64) -> !fir.ref<f32>
        %114 = fir.load %113 : !fir.ref<f32>
        %115 = arith.cmpf ogt, %110, %114 fastmath<contract> : f32
        %116 = arith.select %115, %110, %114 : f32
        fir.store %116 to %85 : !fir.ref<f32>
        %117 = fir.load %86 : !fir.ref<!fir.logical<4>>
        %118 = fir.load %90 : !fir.ref<i32>
        %119 = fir.convert %118 : (i32) -> i64
        %120 = fir.array_coor %64(%21) %119 : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>, i64) -> !fir.ref<f32>
        %121 = fir.load %120 : !fir.ref<f32>
        %122 = arith.cmpf ogt, %121, %cst fastmath<contract> : f32
        %123 = fir.convert %117 : (!fir.logical<4>) -> i1
        %124 = arith.andi %123, %122 : i1
        %125 = fir.convert %124 : (i1) -> !fir.logical<4>
        fir.store %125 to %86 : !fir.ref<!fir.logical<4>>
        %126 = fir.load %87 : !fir.ref<!fir.logical<4>>
        %127 = fir.load %90 : !fir.ref<i32>
        %128 = fir.convert %127 : (i32) -> i64
        %129 = fir.array_coor %64(%21) %128 : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>, i64) -> !fir.ref<f32>
        %130 = fir.load %129 : !fir.ref<f32>
        %131 = arith.cmpf olt, %130, %cst fastmath<contract> : f32
        %132 = fir.convert %126 : (!fir.logical<4>) -> i1
        %133 = arith.ori %132, %131 : i1
        %134 = fir.convert %133 : (i1) -> !fir.logical<4>
        fir.store %134 to %87 : !fir.ref<!fir.logical<4>>
        %135 = fir.load %88 : !fir.ref<!fir.logical<4>>
        %136 = fir.load %90 : !fir.ref<i32>
        %137 = fir.convert %136 : (i32) -> i64
        %138 = fir.array_coor %64(%21) %137 : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>, i64) -> !fir.ref<f32>
        %139 = fir.load %138 : !fir.ref<f32>
        %140 = arith.cmpf ogt, %139, %cst fastmath<contract> : f32
        %141 = fir.convert %135 : (!fir.logical<4>) -> i1
        %142 = arith.cmpi eq, %141, %140 : i1
        %143 = fir.convert %142 : (i1) -> !fir.logical<4>
        fir.store %143 to %88 : !fir.ref<!fir.logical<4>>
        %144 = fir.load %89 : !fir.ref<!fir.logical<4>>
        %145 = fir.load %90 : !fir.ref<i32>
        %146 = fir.convert %145 : (i32) -> i64
        %147 = fir.array_coor %64(%21) %146 : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>, i64) -> !fir.ref<f32>
        %148 = fir.load %147 : !fir.ref<f32>
        %149 = arith.cmpf olt, %148, %cst fastmath<contract> : f32
        %150 = fir.convert %144 : (!fir.logical<4>) -> i1
        %151 = arith.cmpi ne, %150, %149 : i1
        %152 = fir.convert %151 : (i1) -> !fir.logical<4>
        fir.store %152 to %89 : !fir.ref<!fir.logical<4>>
        acc.yield
      } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    acc.copyout accPtr(%28 : !fir.ref<f32>) to varPtr(%20 : !fir.ref<f32>) {dataClause = #acc<data_clause acc_copy>, name = "total"}
    acc.copyout accPtr(%29 : !fir.ref<f32>) to varPtr(%16 : !fir.ref<f32>) {dataClause = #acc<data_clause acc_copy>, name = "product"}
    acc.copyout accPtr(%30 : !fir.ref<f32>) to varPtr(%12 : !fir.ref<f32>) {dataClause = #acc<data_clause acc_copy>, name = "low"}
    acc.copyout accPtr(%31 : !fir.ref<f32>) to varPtr(%8 : !fir.ref<f32>) {dataClause = #acc<data_clause acc_copy>, name = "high"}
    acc.copyout accPtr(%32 : !fir.ref<!fir.logical<4>>) to varPtr(%4 : !fir.ref<!fir.logical<4>>) {dataClause = #acc<data_clause acc_copy>, name = "every"}
    acc.copyout accPtr(%33 : !fir.ref<!fir.logical<4>>) to varPtr(%18 : !fir.ref<!fir.logical<4>>) {dataClause = #acc<data_clause acc_copy>, name = "some"}
    acc.copyout accPtr(%34 : !fir.ref<!fir.logical<4>>) to varPtr(%2 : !fir.ref<!fir.logical<4>>) {dataClause = #acc<data_clause acc_copy>, name = "even"}
    acc.copyout accPtr(%35 : !fir.ref<!fir.logical<4>>) to varPtr(%14 : !fir.ref<!fir.logical<4>>) {dataClause = #acc<data_clause acc_copy>, name = "odd"}
    acc.delete accPtr(%27 : !fir.ref<!fir.array<3xf32>>) {dataClause = #acc<data_clause acc_copyin>, name = "x"}
    %36 = acc.copyin varPtr(%6 : !fir.ref<i32>) -> !fir.ref<i32> {dataClause = #acc<data_clause acc_copy>, name = "gangs"}
    acc.data dataOperands(%36 : !fir.ref<i32>) {
      %63 = acc.reduction varPtr(%6 : !fir.ref<i32>) recipe(@reduction_add_ref_i32) -> !fir.ref<i32> {name = "gangs"}
      acc.parallel num_gangs({%c3_i32 : i32}) reduction(%63 : !fir.ref<i32>) {
        %64 = fir.declare %63 {uniq_name = "_QFFcombineEgangs"} : (!fir.ref<i32>) -> !fir.ref<i32>
        %65 = fir.load %64 : !fir.ref<i32>
        %66 = arith.addi %65, %c2_i32 : i32
        fir.store %66 to %64 : !fir.ref<i32>
        acc.yield
      }
      acc.terminator
    }
    acc.copyout accPtr(%36 : !fir.ref<i32>) to varPtr(%6 : !fir.ref<i32>) {dataClause = #acc<data_clause acc_copy>, name = "gangs"}
    %37 = fir.address_of(@_QQclX2F6F746865725F726564756374696F6E732E66393000) : !fir.ref<!fir.char<1,22>>
    %38 = fir.convert %37 : (!fir.ref<!fir.char<1,22>>) -> !fir.ref<i8>
    %39 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %38, %c38_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %40 = fir.load %20 : !fir.ref<f32>
    %41 = fir.call @_FortranAioOutputReal32(%39, %40) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %42 = fir.load %16 : !fir.ref<f32>
    %43 = fir.call @_FortranAioOutputReal32(%39, %42) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %44 = fir.load %12 : !fir.ref<f32>
    %45 = fir.call @_FortranAioOutputReal32(%39, %44) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %46 = fir.load %8 : !fir.ref<f32>
    %47 = fir.call @_FortranAioOutputReal32(%39, %46) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %48 = fir.load %4 : !fir.ref<!fir.logical<4>>
    %49 = fir.convert %48 : (!fir.logical<4>) -> i1
    %50 = fir.call @_FortranAioOutputLogical(%39, %49) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %51 = fir.load %18 : !fir.ref<!fir.logical<4>>
    %52 = fir.convert %51 : (!fir.logical<4>) -> i1
    %53 = fir.call @_FortranAioOutputLogical(%39, %52) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %54 = fir.load %2 : !fir.ref<!fir.logical<4>>
    %55 = fir.convert %54 : (!fir.logical<4>) -> i1
    %56 = fir.call @_FortranAioOutputLogical(%39, %55) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %57 = fir.load %14 : !fir.ref<!fir.logical<4>>
    %58 = fir.convert %57 : (!fir.logical<4>) -> i1
    %59 = fir.call @_FortranAioOutputLogical(%39, %58) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %60 = fir.load %6 : !fir.ref<i32>
    %61 = fir.call @_FortranAioOutputInteger32(%39, %60) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %62 = fir.call @_FortranAioEndIoStatement(%39) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QQro.3xr4.0(dense<[5.000000e-01, 4.000000e+00, 2.000000e+00]> : tensor<3xf32>) constant : !fir.array<3xf32>
  fir.global internal @_QQro.3xr4.1(dense<[2.500000e-01, -1.000000e+00, 8.000000e+00]> : tensor<3xf32>) constant : !fir.array<3xf32>
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F6F746865725F726564756374696F6E732E66393000 constant : !fir.char<1,22> {
    %0 = fir.string_lit "/other_reductions.f90\00"(22) : !fir.char<1,22>
    fir.has_value %0 : !fir.char<1,22>
  }
  func.func private @_FortranAioOutputReal32(!fir.ref<i8>, f32) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputLogical(!fir.ref<i8>, i1) -> i1 attributes {fir.io, fir.runtime}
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
  func.func private @_FortranAAssignTemporary(!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
}
