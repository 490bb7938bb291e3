module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.private.recipe @privatization_ref_i32 : !fir.ref<i32> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.private.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  }
  acc.reduction.recipe @reduction_xor_ref_i32 : !fir.ref<i32> reduction_operator <xor> init {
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
    %2 = arith.xori %1, %0 : i32
    fir.store %2 to %arg0 : !fir.ref<i32>
    acc.yield %arg0 : !fir.ref<i32>
  }
  acc.reduction.recipe @reduction_ior_ref_i32 : !fir.ref<i32> reduction_operator <ior> init {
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
    %2 = arith.ori %1, %0 : i32
    fir.store %2 to %arg0 : !fir.ref<i32>
    acc.yield %arg0 : !fir.ref<i32>
  }
  acc.reduction.recipe @reduction_iand_ref_i32 : !fir.ref<i32> reduction_operator <iand> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %c-1_i32 = arith.constant -1 : i32
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.reduction.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    fir.store %c-1_i32 to %1 : !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  } combiner {
  ^bb0(%arg0: !fir.ref<i32>, %arg1: !fir.ref<i32>):
    %0 = fir.load %arg1 : !fir.ref<i32>
    %1 = fir.load %arg0 : !fir.ref<i32>
    %2 = arith.andi %1, %0 : i32
    fir.store %2 to %arg0 : !fir.ref<i32>
    acc.yield %arg0 : !fir.ref<i32>
  }
  acc.reduction.recipe @reduction_min_ref_i32 : !fir.ref<i32> reduction_operator <min> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.reduction.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    fir.store %c2147483647_i32 to %1 : !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  } combiner {
  ^bb0(%arg0: !fir.ref<i32>, %arg1: !fir.ref<i32>):
    %0 = fir.load %arg1 : !fir.ref<i32>
    %1 = fir.load %arg0 : !fir.ref<i32>
    %2 = arith.cmpi slt, %1, %0 : i32
    %3 = arith.select %2, %1, %0 : i32
    fir.store %3 to %arg0 : !fir.ref<i32>
    acc.yield %arg0 : !fir.ref<i32>
  }
  acc.reduction.recipe @reduction_max_ref_i32 : !fir.ref<i32> reduction_operator <max> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.reduction.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    fir.store %c-2147483648_i32 to %1 : !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  } combiner {
  ^bb0(%arg0: !fir.ref<i32>, %arg1: !fir.ref<i32>):
    %0 = fir.load %arg1 : !fir.ref<i32>
    %1 = fir.load %arg0 : !fir.ref<i32>
    %2 = arith.cmpi sgt, %1, %0 : i32
    %3 = arith.select %2, %1, %0 : i32
    fir.store %3 to %arg0 : !fir.ref<i32>
    acc.yield %arg0 : !fir.ref<i32>
  }
  acc.reduction.recipe @reduction_mul_ref_i32 : !fir.ref<i32> reduction_operator <mul> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %c1_i32 = arith.constant 1 : i32
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.reduction.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    fir.store %c1_i32 to %1 : !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  } combiner {
  ^bb0(%arg0: !fir.ref<i32>, %arg1: !fir.ref<i32>):
    %0 = fir.load %arg1 : !fir.ref<i32>
    %1 = fir.load %arg0 : !fir.ref<i32>
    %2 = arith.muli %1, %0 : i32
    fir.store %2 to %arg0 : !fir.ref<i32>
    acc.yield %arg0 : !fir.ref<i32>
  }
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
  func.func @_QQmain() attributes {fir.bindc_name = "INTEGER_REDUCTIONS"} {
    %0 = fir.alloca !fir.box<!fir.array<3xi32>>
    %1 = fir.alloca !fir.box<!fir.array<3xi32>>
    %2 = fir.alloca !fir.box<!fir.array<3xi32>>
    %3 = fir.alloca i32 {adapt.valuebyref}
    %4 = fir.alloca i32 {adapt.valuebyref}
    %5 = fir.alloca i32 {adapt.valuebyref}
    %c0_i32 = arith.constant 0 : i32
    %c3_i32 = arith.constant 3 : i32
    %c3 = arith.constant 3 : index
    %6 = fir.dummy_scope : !fir.dscope
    %7 = fir.address_of(@_QQro.3xi4.0) : !fir.ref<!fir.array<3xi32>>
    %8 = fir.shape %c3 : (index) -> !fir.shape<1>
    %9 = fir.declare %7(%8) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.3xi4.0"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xi32>>
    %10 = fir.allocmem !fir.array<3xi32> {bindc_name = ".tmp", uniq_name = ""}
    %11 = fir.declare %10(%8) {uniq_name = ".tmp"} : (!fir.heap<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.heap<!fir.array<3xi32>>
    %12 = fir.shape %c3 : (index) -> !fir.shape<1>
    %13 = fir.embox %9(%12) : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xi32>>
    %14 = fir.shape %c3 : (index) -> !fir.shape<1>
    %15 = fir.embox %11(%14) : (!fir.heap<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xi32>>
    fir.store %15 to %2 : !fir.ref<!fir.box<!fir.array<3xi32>>>
    %16 = fir.address_of(@_QQclX2F696E74656765725F726564756374696F6E732E66393000) : !fir.ref<!fir.char<1,24>>
    %c24 = arith.constant 24 : index
    %c3_i32_0 = arith.constant 3 : i32
    %17 = fir.convert %2 : (!fir.ref<!fir.box<!fir.array<3xi32>>>) -> !fir.ref<!fir.box<none>>
    %18 = fir.convert %13 : (!fir.box<!fir.array<3xi32>>) -> !fir.box<none>
    %19 = fir.convert %16 : (!fir.ref<!fir.char<1,24>>) -> !fir.ref<i8>
    fir.call @_FortranAAssignTemporary(%17, %18, %19, %c3_i32_0) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %true = arith.constant true
    %20 = fir.undefined tuple<!fir.heap<!fir.array<3xi32>>, i1>
    %21 = fir.insert_value %20, %true, [1 : index] : (tuple<!fir.heap<!fir.array<3xi32>>, i1>, i1) -> tuple<!fir.heap<!fir.array<3xi32>>, i1>
    %22 = fir.insert_value %21, %11, [0 : index] : (tuple<!fir.heap<!fir.array<3xi32>>, i1>, !fir.heap<!fir.array<3xi32>>) -> tuple<!fir.heap<!fir.array<3xi32>>, i1>
    %23 = fir.convert %11 : (!fir.heap<!fir.array<3xi32>>) -> !fir.ref<!fir.array<3xi32>>
    %24 = fir.convert %11 : (!fir.heap<!fir.array<3xi32>>) -> !fir.ref<!fir.array<3xi32>>
    fir.store %c3_i32 to %5 : !fir.ref<i32>
    %false = arith.constant false
    fir.call @_QFPcombine(%23, %5) fastmath<contract> : (!fir.ref<!fir.array<3xi32>>, !fir.ref<i32>) -> ()
    %25 = fir.convert %24 : (!fir.ref<!fir.array<3xi32>>) -> !fir.heap<!fir.array<3xi32>>
    fir.freemem %25 : !fir.heap<!fir.array<3xi32>>
    %26 = fir.address_of(@_QQro.3xi4.1) : !fir.ref<!fir.array<3xi32>>
    %27 = fir.shape %c3 : (index) -> !fir.shape<1>
    %28 = fir.declare %26(%27) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.3xi4.1"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xi32>>
    %29 = fir.allocmem !fir.array<3xi32> {bindc_name = ".tmp", uniq_name = ""}
    %30 = fir.declare %29(%27) {uniq_name = ".tmp"} : (!fir.heap<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.heap<!fir.array<3xi32>>
    %31 = fir.shape %c3 : (index) -> !fir.shape<1>
    %32 = fir.embox %28(%31) : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xi32>>
    %33 = fir.shape %c3 : (index) -> !fir.shape<1>
    %34 = fir.embox %30(%33) : (!fir.heap<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xi32>>
    fir.store %34 to %1 : !fir.ref<!fir.box<!fir.array<3xi32>>>
    %35 = fir.address_of(@_QQclX2F696E74656765725F726564756374696F6E732E66393000) : !fir.ref<!fir.char<1,24>>
    %c24_1 = arith.constant 24 : index
    %c4_i32 = arith.constant 4 : i32
    %36 = fir.convert %1 : (!fir.ref<!fir.box<!fir.array<3xi32>>>) -> !fir.ref<!fir.box<none>>
    %37 = fir.convert %32 : (!fir.box<!fir.array<3xi32>>) -> !fir.box<none>
    %38 = fir.convert %35 : (!fir.ref<!fir.char<1,24>>) -> !fir.ref<i8>
    fir.call @_FortranAAssignTemporary(%36, %37, %38, %c4_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %true_2 = arith.constant true
    %39 = fir.undefined tuple<!fir.heap<!fir.array<3xi32>>, i1>
    %40 = fir.insert_value %39, %true_2, [1 : index] : (tuple<!fir.heap<!fir.array<3xi32>>, i1>, i1) -> tuple<!fir.heap<!fir.array<3xi32>>, i1>
    %41 = fir.insert_value %40, %30, [0 : index] : (tuple<!fir.heap<!fir.array<3xi32>>, i1>, !fir.heap<!fir.array<3xi32>>) -> tuple<!fir.heap<!fir.array<3xi32>>, i1>
    %42 = fir.convert %30 : (!fir.heap<!fir.array<3xi32>>) -> !fir.ref<!fir.array<3xi32>>
    %43 = fir.convert %30 : (!fir.heap<!fir.array<3xi32>>) -> !fir.ref<!fir.array<3xi32>>
    fir.store %c3_i32 to %4 : !fir.ref<i32>
    %false_3 = arith.constant false
    fir.call @_QFPcombine(%42, %4) fastmath<contract> : (!fir.ref<!fir.array<3xi32>>, !fir.ref<i32>) -> ()
    %44 = fir.convert %43 : (!fir.ref<!fir.array<3xi32>>) -> !fir.heap<!fir.array<3xi32>>
    fir.freemem %44 : !fir.heap<!fir.array<3xi32>>
    %45 = fir.address_of(@_QQro.3xi4.2) : !fir.ref<!fir.array<3xi32>>
    %46 = fir.shape %c3 : (index) -> !fir.shape<1>
    %47 = fir.declare %45(%46) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.3xi4.2"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xi32>>
    %48 = fir.allocmem !fir.array<3xi32> {bindc_name = ".tmp", uniq_name = ""}
    %49 = fir.declare %48(%46) {uniq_name = ".tmp"} : (!fir.heap<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.heap<!fir.array<3xi32>>
    %50 = fir.shape %c3 : (index) -> !fir.shape<1>
    %51 = fir.embox %47(%50) : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xi32>>
    %52 = fir.shape %c3 : (index) -> !fir.shape<1>
    %53 = fir.embox %49(%52) : (!fir.heap<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xi32>>
    fir.store %53 to %0 : !fir.ref<!fir.box<!fir.array<3xi32>>>
    %54 = fir.address_of(@_QQclX2F696E74656765725F726564756374696F6E732E66393000) : !fir.ref<!fir.char<1,24>>
    %c24_4 = arith.constant 24 : index
    %c5_i32 = arith.constant 5 : i32
    %55 = fir.convert %0 : (!fir.ref<!fir.box<!fir.array<3xi32>>>) -> !fir.ref<!fir.box<none>>
    %56 = fir.convert %51 : (!fir.box<!fir.array<3xi32>>) -> !fir.box<none>
    %57 = fir.convert %54 : (!fir.ref<!fir.char<1,24>>) -> !fir.ref<i8>
    fir.call @_FortranAAssignTemporary(%55, %56, %57, %c5_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %true_5 = arith.constant true
    %58 = fir.undefined tuple<!fir.heap<!fir.array<3xi32>>, i1>
    %59 = fir.insert_value %58, %true_5, [1 : index] : (tuple<!fir.heap<!fir.array<3xi32>>, i1>, i1) -> tuple<!fir.heap<!fir.array<3xi32>>, i1>
    %60 = fir.insert_value %59, %49, [0 : index] : (tuple<!fir.heap<!fir.array<3xi32>>, i1>, !fir.heap<!fir.array<3xi32>>) -> tuple<!fir.heap<!fir.array<3xi32>>, i1>
    %61 = fir.convert %49 : (!fir.heap<!fir.array<3xi32>>) -> !fir.ref<!fir.array<3xi32>>
    %62 = fir.convert %49 : (!fir.heap<!fir.array<3xi32>>) -> !fir.ref<!fir.array<3xi32>>
    fir.store %c0_i32 to %3 : !fir.ref<i32>
    %false_6 = arith.constant false
    fir.call @_QFPcombine(%61, %3) fastmath<contract> : (!fir.ref<!fir.array<3xi32>>, !fir.ref<i32>) -> ()
    %63 = fir.convert %62 : (!fir.ref<!fir.array<3xi32>>) -> !fir.heap<!fir.array<3xi32>>
    fir.freemem %63 : !fir.heap<!fir.array<3xi32>>
    return
  }
  func.func private @_QFPcombine(%arg0: !fir.ref<!fir.array<3xi32>> {fir.bindc_name = "a"}, %arg1: !fir.ref<i32> {fir.bindc_name = "n"}) attributes {fir.host_symbol = @_QQmain, llvm.linkage = #llvm.linkage<internal>} {
    %c29_i32 = arith.constant 29 : i32
    %c6_i32 = arith.constant 6 : i32
    %c1_i32 = arith.constant 1 : i32
    %c9_i32 = arith.constant 9 : i32
    %c32_i32 = arith.constant 32 : i32
    %c-2_i32 = arith.constant -2 : i32
    %c50_i32 = arith.constant 50 : i32
    %c-50_i32 = arith.constant -50 : i32
    %c2_i32 = arith.constant 2 : i32
    %c100_i32 = arith.constant 100 : i32
    %c3 = arith.constant 3 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.shape %c3 : (index) -> !fir.shape<1>
    %2 = fir.declare %arg0(%1) dummy_scope %0 arg 1 {uniq_name = "_QFFcombineEa"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<3xi32>>
    %3 = fir.alloca i32 {bindc_name = "every", uniq_name = "_QFFcombineEevery"}
    %4 = fir.declare %3 {uniq_name = "_QFFcombineEevery"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %5 = fir.alloca i32 {bindc_name = "high", uniq_name = "_QFFcombineEhigh"}
    %6 = fir.declare %5 {uniq_name = "_QFFcombineEhigh"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFFcombineEi"}
    %8 = fir.declare %7 {uniq_name = "_QFFcombineEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.alloca i32 {bindc_name = "low", uniq_name = "_QFFcombineElow"}
    %10 = fir.declare %9 {uniq_name = "_QFFcombineElow"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %11 = fir.declare %arg1 dummy_scope %0 arg 2 {uniq_name = "_QFFcombineEn"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %12 = fir.alloca i32 {bindc_name = "odd", uniq_name = "_QFFcombineEodd"}
    %13 = fir.declare %12 {uniq_name = "_QFFcombineEodd"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %14 = fir.alloca i32 {bindc_name = "product", uniq_name = "_QFFcombineEproduct"}
    %15 = fir.declare %14 {uniq_name = "_QFFcombineEproduct"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %16 = fir.alloca i32 {bindc_name = "some", uniq_name = "_QFFcombineEsome"}
    %17 = fir.declare %16 {uniq_name = "_QFFcombineEsome"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %18 = fir.alloca i32 {bindc_name = "total", uniq_name = "_QFFcombineEtotal"}
    %19 = fir.declare %18 {uniq_name = "_QFFcombineEtotal"} : (!fir.ref<i32>) -> !fir.ref<i32>
    fir.store %c100_i32 to %19 : !fir.ref<i32>
    fir.store %c2_i32 to %15 : !fir.ref<i32>
    fir.store %c-50_i32 to %6 : !fir.ref<i32>
    fir.store %c50_i32 to %10 : !fir.ref<i32>
    fir.store %c-2_i32 to %4 : !fir.ref<i32>
    fir.store %c32_i32 to %17 : !fir.ref<i32>
    fir.store %c9_i32 to %13 : !fir.ref<i32>
    %20 = acc.copyin varPtr(%2 : !fir.ref<!fir.array<3xi32>>) -> !fir.ref<!fir.array<3xi32>> {name = "a"}
    %21 = acc.copyin varPtr(%19 : !fir.ref<i32>) -> !fir.ref<i32> {dataClause = #acc<data_clause acc_copy>, name = "total"}
    %22 = acc.copyin varPtr(%15 : !fir.ref<i32>) -> !fir.ref<i32> {dataClause = #acc<data_clause acc_copy>, name = "product"}
    %23 = acc.copyin varPtr(%6 : !fir.ref<i32>) -> !fir.ref<i32> {dataClause = #acc<data_clause acc_copy>, name = "high"}
    %24 = acc.copyin varPtr(%10 : !fir.ref<i32>) -> !fir.ref<i32> {dataClause = #acc<data_clause acc_copy>, name = "low"}
    %25 = acc.copyin varPtr(%4 : !fir.ref<i32>) -> !fir.ref<i32> {dataClause = #acc<data_clause acc_copy>, name = "every"}
    %26 = acc.copyin varPtr(%17 : !fir.ref<i32>) -> !fir.ref<i32> {dataClause = #acc<data_clause acc_copy>, name = "some"}
    %27 = acc.copyin varPtr(%13 : !fir.ref<i32>) -> !fir.ref<i32> {dataClause = #acc<data_clause acc_copy>, name = "odd"}
    acc.parallel dataOperands(%20, %21, %22, %23, %24, %25, %26, %27 : !fir.ref<!fir.array<3xi32>>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>) {
      %46 = fir.dummy_scope : !fir.dscope
      %47 = fir.declare %20(%1) dummy_scope %46 arg 1 {uniq_name = "_QFFcombineEa"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<3xi32>>
      %48 = fir.declare %21 {uniq_name = "_QFFcombineEtotal"} : (!fir.ref<i32>) -> !fir.ref<i32>
      %49 = fir.declare %22 {uniq_name = "_QFFcombineEproduct"} : (!fir.ref<i32>) -> !fir.ref<i32>
      %50 = fir.declare %23 {uniq_name = "_QFFcombineEhigh"} : (!fir.ref<i32>) -> !fir.ref<i32>
      %51 = fir.declare %24 {uniq_name = "_QFFcombineElow"} : (!fir.ref<i32>) -> !fir.ref<i32>
      %52 = fir.declare %25 {uniq_name = "_QFFcombineEevery"} : (!fir.ref<i32>) -> !fir.ref<i32>
      %53 = fir.declare %26 {uniq_name = "_QFFcombineEsome"} : (!fir.ref<i32>) -> !fir.ref<i32>
      %54 = fir.declare %27 {uniq_name = "_QFFcombineEodd"} : (!fir.ref<i32>) -> !fir.ref<i32>
      %55 = acc.reduction varPtr(%48 : !fir.ref<i32>) recipe(@reduction_add_ref_i32) -> !fir.ref<i32> {name = "total"}
      %56 = acc.reduction varPtr(%49 : !fir.ref<i32>) recipe(@reduction_mul_ref_i32) -> !fir.ref<i32> {name = "product"}
      %57 = acc.reduction varPtr(%50 : !fir.ref<i32>) recipe(@reduction_max_ref_i32) -> !fir.ref<i32> {name = "high"}
      %58 = acc.reduction varPtr(%51 : !fir.ref<i32>) recipe(@reduction_min_ref_i32) -> !fir.ref<i32> {name = "low"}
      %59 = acc.reduction varPtr(%52 : !fir.ref<i32>) recipe(@reduction_iand_ref_i32) -> !fir.ref<i32> {name = "every"}
      %60 = acc.reduction varPtr(%53 : !fir.ref<i32>) recipe(@reduction_ior_ref_i32) -> !fir.ref<i32> {name = "some"}
      %61 = acc.reduction varPtr(%54 : !fir.ref<i32>) recipe(@reduction_xor_ref_i32) -> !fir.ref<i32> {name = "odd"}
      %62 = fir.load %11 : !fir.ref<i32>
      %63 = acc.private varPtr(%8 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
      acc.loop gang private(%63 : !fir.ref<i32>) reduction(%55, %56, %57, %58, %59, %60, %61 : !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>) control(%arg2 : i32) = (%c1_i32 : i32) to (%62 : i32)  step (%c1_i32 : i32) {
        %64 = fir.declare %55 {uniq_name = "_QFFcombineEtotal"} : (!fir.ref<i32>) -> !fir.ref<i32>
        %65 = fir.declare %56 {uniq_name = "_QFFcombineEproduct"} : (!fir.ref<i32>) -> !fir.ref<i32>
        %66 = fir.declare %57 {uniq_name = "_QFFcombineEhigh"} : (!fir.ref<i32>) -> !fir.ref<i32>
        %67 = fir.declare %58 {uniq_name = "_QFFcombineElow"} : (!fir.ref<i32>) -> !fir.ref<i32>
        %68 = fir.declare %59 {uniq_name = "_QFFcombineEevery"} : (!fir.ref<i32>) -> !fir.ref<i32>
        %69 = fir.declare %60 {uniq_name = "_QFFcombineEsome"} : (!fir.ref<i32>) -> !fir.ref<i32>
        %70 = fir.declare %61 {uniq_name = "_QFFcombineEodd"} : (!fir.ref<i32>) -> !fir.ref<i32>
        %71 = fir.declare %63 {uniq_name = "_QFFcombineEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg2 to %71 : !fir.ref<i32>
        %72 = fir.load %64 : !fir.ref<i32>
        %73 = fir.load %71 : !fir.ref<i32>
        %74 = fir.convert %73 : (i32) -> i64
        %75 = fir.array_coor %47(%1) %74 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        %76 = fir.load %75 : !fir.ref<i32>
        %77 = arith.addi %72, %76 : i32
        fir.store %77 to %64 : !fir.ref<i32>
        %78 = fir.load %65 : !fir.ref<i32>
        %79 = fir.load %71 : !fir.ref<i32>
        %80 = fir.convert %79 : (i32) -> i64
        %81 = fir.array_coor %47(%1) %80 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        %82 = fir.load %81 : !fir.ref<i32>
        %83 = arith.muli %78, %82 : i32
        fir.store %83 to %65 : !fir.ref<i32>
        %84 = fir.load %66 : !fir.ref<i32>
        %85 = fir.load %71 : !fir.ref<i32>
        %86 = fir.convert %85 : (i32) -> i64
        %87 = fir.array_coor %47(%1) %86 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        %88 = fir.load %87 : !fir.ref<i32>
        %89 = arith.cmpi sgt, %84, %88 : i32
        %90 = arith.select %89, %84, %88 : i32
        fir.store %90 to %66 : !fir.ref<i32>
        %91 = fir.load %67 : !fir.ref<i32>
        %92 = fir.load %71 : !fir.ref<i32>
        %93 = fir.convert %92 : (i32) -> i64
        %94 = fir.array_coor %47(%1) %93 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        %95 = fir.load %94 : !fir.ref<i32>
        %96 = arith.cmpi slt, %91, %95 : i32
        %97 = arith.select %96, %91, %95 : i32
        fir.store %97 to %67 : !fir.ref<i32>
        %98 = fir.load %71 : !fir.ref<i32>
        %99 = fir.convert %98 : (i32) -> i64
        %100 = fir.array_coor %47(%1) %99 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        %101 = fir.load %68 : !fir.ref<i32>
        %102 = fir.load %100 : !fir.ref<i32>
        %103 = arith.andi %101, %102 : i32
        fir.store %103 to %68 : !fir.ref<i32>
        %104 = fir.load %71 : !fir.ref<i32>
        %105 = fir.convert %104 : (i32) -> i64
        %106 = fir.array_coor %47(%1) %105 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        %107 = fir.load %69 : !fir.ref<i32>
        %108 = fir.load %106 : !fir.ref<i32>
        %109 = arith.ori %107, %108 : i32
        fir.store %109 to %69 : !fir.ref<i32>
        %110 = fir.load %71 : !fir.ref<i32>
        %111 = fir.convert %110 : (i32) -> i64
        %112 = fir.array_coor %47(%1) %111 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        %113 = fir.load %70 : !fir.ref<i32>
        %114 = fir.load %112 : !fir.ref<i32>
        %115 = arith.xori %113, %114 : i32
        fir.store %115 to %70 : !fir.ref<i32>
        acc.yield
      } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    acc.copyout accPtr(%21 : !fir.ref<i32>) to varPtr(%19 : !fir.ref<i32>) {dataClause = #acc<data_clause acc_copy>, name = "total"}
    acc.copyout accPtr(%22 : !fir.ref<i32>) to varPtr(%15 : !fir.ref<i32>) {dataClause = #acc<data_clause acc_copy>, name = "product"}
    acc.copyout accPtr(%23 : !fir.ref<i32>) to varPtr(%6 : !fir.ref<i32>) {dataClause = #acc<data_clause acc_copy>, name = "high"}
    acc.copyout accPtr(%24 : !fir.ref<i32>) to varPtr(%10 : !fir.ref<i32>) {dataClause = #acc<data_clause acc_copy>, name = "low"}
    acc.copyout accPtr(%25 : !fir.ref<i32>) to varPtr(%4 : !fir.ref<i32>) {dataClause = #acc<data_clause acc_copy>, name = "every"}
    acc.copyout accPtr(%26 : !fir.ref<i32>) to varPtr(%17 : !fir.ref<i32>) {dataClause = #acc<data_clause acc_copy>, name = "some"}
    acc.copyout accPtr(%27 : !fir.ref<i32>) to varPtr(%13 : !fir.ref<i32>) {dataClause = #acc<data_clause acc_copy>, name = "odd"}
    acc.delete accPtr(%20 : !fir.ref<!fir.array<3xi32>>) {dataClause = #acc<data_clause acc_copyin>, name = "a"}
    %28 = fir.address_of(@_QQclX2F696E74656765725F726564756374696F6E732E66393000) : !fir.ref<!fir.char<1,24>>
    %29 = fir.convert %28 : (!fir.ref<!fir.char<1,24>>) -> !fir.ref<i8>
    %30 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %29, %c29_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %31 = fir.load %19 : !fir.ref<i32>
    %32 = fir.call @_FortranAioOutputInteger32(%30, %31) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %33 = fir.load %15 : !fir.ref<i32>
    %34 = fir.call @_FortranAioOutputInteger32(%30, %33) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %35 = fir.load %6 : !fir.ref<i32>
    %36 = fir.call @_FortranAioOutputInteger32(%30, %35) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %37 = fir.load %10 : !fir.ref<i32>
    %38 = fir.call @_FortranAioOutputInteger32(%30, %37) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %39 = fir.load %4 : !fir.ref<i32>
    %40 = fir.call @_FortranAioOutputInteger32(%30, %39) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %41 = fir.load %17 : !fir.ref<i32>
    %42 = fir.call @_FortranAioOutputInteger32(%30, %41) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %43 = fir.load %13 : !fir.ref<i32>
    %44 = fir.call @_FortranAioOutputInteger32(%30, %43) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %45 = fir.call @_FortranAioEndIoStatement(%30) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QQro.3xi4.0(dense<[-5, -3, -9]> : tensor<3xi32>) constant : !fir.array<3xi32>
  fir.global internal @_QQro.3xi4.1(dense<[6, 14, 7]> : tensor<3xi32>) constant : !fir.array<3xi32>
  fir.global internal @_QQro.3xi4.2(dense<1> : tensor<3xi32>) constant : !fir.array<3xi32>
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F696E74656765725F726564756374696F6E732E66393000 constant : !fir.char<1,24> {
    %0 = fir.string_lit "/integer_reductions.f90\00"(24) : !fir.char<1,24>
    fir.has_value %0 : !fir.char<1,24>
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
  func.func private @_FortranAAssignTemporary(!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
}
