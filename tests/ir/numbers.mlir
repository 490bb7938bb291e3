module {
  func.func @integers(%arg0: i32, %arg1: i64, %arg2: vector<4xi32>) {
    %0 = arith.maxsi %arg0, %arg0 : i32
    %1 = arith.maxui %arg0, %arg0 : i32
    %2 = arith.minsi %arg0, %arg0 : i32
    %3 = arith.minui %arg0, %arg0 : i32
    %4 = arith.floordivsi %arg0, %arg0 : i32
    %5 = arith.ceildivsi %arg0, %arg0 : i32
    %6 = arith.ceildivui %arg0, %arg0 : i32
    %7 = arith.remsi %arg0, %arg0 : i32
    %8 = arith.remui %arg0, %arg0 : i32
    %9 = arith.shli %arg0, %arg0 : i32
    %10 = arith.shrsi %arg0, %arg0 : i32
    %11 = arith.shrui %arg0, %arg0 : i32
    %12 = arith.andi %arg0, %arg0 : i32
    %13 = arith.ori %arg0, %arg0 : i32
    %14 = arith.xori %arg0, %arg0 : i32
    %15 = arith.divui %arg0, %arg0 : i32
    %16 = arith.addi %arg0, %arg0 overflow<nsw, nuw> : i32
    %17 = arith.divsi %arg0, %arg0 exact : i32
    %18 = arith.extsi %arg0 : i32 to i64
    %19 = arith.extui %arg0 : i32 to i64
    %20 = arith.index_cast %arg0 : i32 to index
    %21 = arith.index_castui %arg0 : i32 to index
    %22 = arith.sitofp %arg0 : i32 to f32
    %23 = arith.uitofp %arg0 : i32 to f32
    %24 = arith.bitcast %arg0 : i32 to f32
    %25 = arith.trunci %arg1 overflow<nsw> : i64 to i32
    %26 = math.absi %arg0 : i32
    %27 = arith.cmpi ult, %arg2, %arg2 : vector<4xi32>
    %28 = arith.select %27, %arg2, %arg2 : vector<4xi1>, vector<4xi32>
    %true = arith.constant true
    %29 = arith.select %true, %arg2, %arg2 : vector<4xi32>
    return
  }
  func.func @floats(%arg0: f32, %arg1: f64) {
    %0 = arith.minnumf %arg0, %arg0 : f32
    %1 = arith.maxnumf %arg0, %arg0 : f32
    %2 = arith.maximumf %arg0, %arg0 : f32
    %3 = arith.minimumf %arg0, %arg0 : f32
    %4 = arith.remf %arg0, %arg0 : f32
    %5 = arith.fptosi %arg0 : f32 to i32
    %6 = arith.fptoui %arg0 : f32 to i32
    %7 = arith.extf %arg0 : f32 to f64
    %8 = arith.truncf %arg1 downward fastmath<nnan,ninf> : f64 to f32
    %9 = math.cbrt %arg0 : f32
    %10 = math.exp2 %arg0 : f32
    %11 = math.expm1 %arg0 : f32
    %12 = math.log1p %arg0 : f32
    %13 = math.log2 %arg0 : f32
    %14 = math.round %arg0 : f32
    %15 = math.roundeven %arg0 : f32
    %16 = math.rsqrt %arg0 : f32
    %17 = math.trunc %arg0 : f32
    %18 = math.isfinite %arg0 : f32
    %19 = math.isinf %arg0 : f32
    %20 = math.isnormal %arg0 : f32
    %21 = math.isnan %arg0 {fastmath = #arith.fastmath<contract>} : f32
    %cst = arith.constant 0.000000e+00 : f80
    %cst_0 = arith.constant -1.500000e+00 : f80
    %cst_1 = arith.constant 0.100000000000000005551 : f80
    %cst_2 = arith.constant 1.0000000000000000525E+300 : f80
    %cst_3 = arith.constant 0xC019EB79A2A000000000 : f80
    %cst_4 = arith.constant 0xFFFF8000000000000000 : f80
    %cst_5 = arith.constant 0.000000e+00 : f128
    %cst_6 = arith.constant -1.500000e+00 : f128
    %cst_7 = arith.constant 0.100000000000000005551115123125782702 : f128
    %cst_8 = arith.constant 1.00000000000000005250476025520442025E+300 : f128
    %cst_9 = arith.constant 0xC019D6F3454000000000000000000000 : f128
    %cst_10 = arith.constant 0xFFFF0000000000000000000000000000 : f128
    %cst_11 = arith.constant dense<[1, 2]> : vector<2xi32>
    return
  }
  func.func @complexes(%arg0: complex<f32>, %arg1: f32) {
    %0 = complex.add %arg0, %arg0 : complex<f32>
    %1 = complex.sub %arg0, %arg0 : complex<f32>
    %2 = complex.mul %arg0, %arg0 : complex<f32>
    %3 = complex.div %arg0, %arg0 : complex<f32>
    %4 = complex.atan2 %arg0, %arg0 : complex<f32>
    %5 = complex.eq %arg0, %arg0 : complex<f32>
    %6 = complex.neq %arg0, %arg0 : complex<f32>
    %7 = complex.conj %arg0 : complex<f32>
    %8 = complex.cos %arg0 : complex<f32>
    %9 = complex.exp %arg0 : complex<f32>
    %10 = complex.expm1 %arg0 : complex<f32>
    %11 = complex.log %arg0 : complex<f32>
    %12 = complex.log1p %arg0 : complex<f32>
    %13 = complex.neg %arg0 : complex<f32>
    %14 = complex.rsqrt %arg0 : complex<f32>
    %15 = complex.sign %arg0 : complex<f32>
    %16 = complex.sin %arg0 : complex<f32>
    %17 = complex.sqrt %arg0 : complex<f32>
    %18 = complex.tan %arg0 : complex<f32>
    %19 = complex.tanh %arg0 : complex<f32>
    %20 = complex.abs %arg0 : complex<f32>
    %21 = complex.angle %arg0 : complex<f32>
    %22 = complex.re %arg0 : complex<f32>
    %23 = complex.im %arg0 : complex<f32>
    %24 = complex.create %arg1, %arg1 : complex<f32>
    %cst = complex.constant [1.000000e+00 : f32, 0.000000e+00 : f32] : complex<f32>
    return
  }
}
