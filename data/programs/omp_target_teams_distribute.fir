module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.requires = #omp<clause_requires none>, omp.target_triples = [], omp.version = #omp.version<version = 31>} {
  omp.private {type = private} @_QFEi_private_i32 : i32
  omp.declare_reduction @add_reduction_f32 : f32 init {
  ^bb0(%arg0: f32):
    %cst = arith.constant 0.000000e+00 : f32
    omp.yield(%cst : f32)
  } combiner {
  ^bb0(%arg0: f32, %arg1: f32):
    %0 = arith.addf %arg0, %arg1 fastmath<contract> : f32
    omp.yield(%0 : f32)
  }
  omp.private {type = private} @_QFEj_private_i32 : i32
  omp.private {type = private} @_QFEs_private_f32 : f32
  func.func @_QQmain() attributes {fir.bindc_name = "OMP_TARGET_TEAMS_DISTRIBUTE"} {
    %c7 = arith.constant 7 : index
    %c11 = arith.constant 11 : index
    %c37_i32 = arith.constant 37 : i32
    %c2 = arith.constant 2 : index
    %c36_i32 = arith.constant 36 : i32
    %c6_i32 = arith.constant 6 : i32
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 2.000000e+00 : f32
    %cst_1 = arith.constant 5.000000e-01 : f32
    %c7_i32 = arith.constant 7 : i32
    %c3_i32 = arith.constant 3 : i32
    %c12_i32 = arith.constant 12 : i32
    %c1 = arith.constant 1 : index
    %c8_i32 = arith.constant 8 : i32
    %c1_i32 = arith.constant 1 : i32
    %c8 = arith.constant 8 : index
    %c12 = arith.constant 12 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QFEa) : !fir.ref<!fir.array<12x8xf32>>
    %2 = fir.shape %c12, %c8 : (index, index) -> !fir.shape<2>
    %3 = fir.declare %1(%2) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<12x8xf32>>, !fir.shape<2>) -> !fir.ref<!fir.array<12x8xf32>>
    %4 = fir.alloca f32 {bindc_name = "alpha", uniq_name = "_QFEalpha"}
    %5 = fir.declare %4 {uniq_name = "_QFEalpha"} : (!fir.ref<f32>) -> !fir.ref<f32>
    %6 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %7 = fir.declare %6 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %8 = fir.alloca i32 {bindc_name = "j", uniq_name = "_QFEj"}
    %9 = fir.declare %8 {uniq_name = "_QFEj"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %10 = fir.address_of(@_QFECm) : !fir.ref<i32>
    %11 = fir.declare %10 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECm"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %12 = fir.address_of(@_QFECn) : !fir.ref<i32>
    %13 = fir.declare %12 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECn"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %14 = fir.alloca f32 {bindc_name = "s", uniq_name = "_QFEs"}
    %15 = fir.declare %14 {uniq_name = "_QFEs"} : (!fir.ref<f32>) -> !fir.ref<f32>
    %16 = fir.alloca f32 {bindc_name = "total", uniq_name = "_QFEtotal"}
    %17 = fir.declare %16 {uniq_name = "_QFEtotal"} : (!fir.ref<f32>) -> !fir.ref<f32>
    %18 = fir.address_of(@_QFEx) : !fir.ref<!fir.array<12xf32>>
    %19 = fir.shape %c12 : (index) -> !fir.shape<1>
    %20 = fir.declare %18(%19) {uniq_name = "_QFEx"} : (!fir.ref<!fir.array<12xf32>>, !fir.shape<1>) -> !fir.ref<!fir.array<12xf32>>
    %21 = fir.alloca !fir.array<8xf32> {bindc_name = "y", uniq_name = "_QFEy"}
    %22 = fir.shape %c8 : (index) -> !fir.shape<1>
    %23 = fir.declare %21(%22) {uniq_name = "_QFEy"} : (!fir.ref<!fir.array<8xf32>>, !fir.shape<1>) -> !fir.ref<!fir.array<8xf32>>
    %24 = fir.convert %c1_i32 : (i32) -> index
    %25 = fir.convert %c8_i32 : (i32) -> index
    %26 = fir.convert %24 : (index) -> i32
    %27 = fir.do_loop %arg0 = %24 to %25 step %c1 iter_args(%arg1 = %26) -> (i32) {
      fir.store %arg1 to %9 : !fir.ref<i32>
      %55 = fir.convert %c1_i32 : (i32) -> index
      %56 = fir.convert %c12_i32 : (i32) -> index
      %57 = fir.convert %55 : (index) -> i32
      %58 = fir.do_loop %arg2 = %55 to %56 step %c1 iter_args(%arg3 = %57) -> (i32) {
        fir.store %arg3 to %7 : !fir.ref<i32>
        %62 = fir.load %7 : !fir.ref<i32>
        %63 = fir.load %9 : !fir.ref<i32>
        %64 = arith.muli %63, %c3_i32 : i32
        %65 = arith.addi %62, %64 : i32
        %66 = arith.remsi %65, %c7_i32 : i32
        %67 = fir.convert %66 : (i32) -> f32
        %68 = fir.load %7 : !fir.ref<i32>
        %69 = fir.convert %68 : (i32) -> i64
        %70 = fir.load %9 : !fir.ref<i32>
        %71 = fir.convert %70 : (i32) -> i64
        %72 = fir.array_coor %3(%2) %69, %71 : (!fir.ref<!fir.array<12x8xf32>>, !fir.shape<2>, i64, i64) -> !fir.ref<f32>
        fir.store %67 to %72 : !fir.ref<f32>
        %73 = fir.convert %c1 : (index) -> i32
        %74 = fir.load %7 : !fir.ref<i32>
        %75 = arith.addi %74, %73 overflow<nsw> : i32
        fir.result %75 : i32
      }
      fir.store %58 to %7 : !fir.ref<i32>
      %59 = fir.convert %c1 : (index) -> i32
      %60 = fir.load %9 : !fir.ref<i32>
      %61 = arith.addi %60, %59 overflow<nsw> : i32
      fir.result %61 : i32
    }
    fir.store %27 to %9 : !fir.ref<i32>
    %28 = fir.convert %c1_i32 : (i32) -> index
    %29 = fir.convert %c12_i32 : (i32) -> index
    %30 = fir.convert %28 : (index) -> i32
    %31 = fir.do_loop %arg0 = %28 to %29 step %c1 iter_args(%arg1 = %30) -> (i32) {
      fir.store %arg1 to %7 : !fir.ref<i32>
      %55 = fir.load %7 : !fir.ref<i32>
      %56 = fir.convert %55 : (i32) -> f32
      %57 = arith.mulf %56, %cst_1 fastmath<contract> : f32
      %58 = fir.load %7 : !fir.ref<i32>
      %59 = fir.convert %58 : (i32) -> i64
      %60 = fir.array_coor %20(%19) %59 : (!fir.ref<!fir.array<12xf32>>, !fir.shape<1>, i64) -> !fir.ref<f32>
      fir.store %57 to %60 : !fir.ref<f32>
      %61 = fir.convert %c1 : (index) -> i32
      %62 = fir.load %7 : !fir.ref<i32>
      %63 = arith.addi %62, %61 overflow<nsw> : i32
      fir.result %63 : i32
    }
    fir.store %31 to %7 : !fir.ref<i32>
    fir.store %cst_0 to %5 : !fir.ref<f32>
    fir.store %cst to %17 : !fir.ref<f32>
    %32 = omp.map.bounds lower_bound(%c0 : index) upper_bound(%c11 : index) extent(%c12 : index) stride(%c1 : index) start_idx(%c1 : index)
    %33 = omp.map.bounds lower_bound(%c0 : index) upper_bound(%c7 : index) extent(%c8 : index) stride(%c1 : index) start_idx(%c1 : index)
    %34 = omp.map.info var_ptr(%3 : !fir.ref<!fir.array<12x8xf32>>, !fir.array<12x8xf32>) map_clauses(to) capture(ByRef) bounds(%32, %33) -> !fir.ref<!fir.array<12x8xf32>> {name = "a"}
    %35 = omp.map.bounds lower_bound(%c0 : index) upper_bound(%c11 : index) extent(%c12 : index) stride(%c1 : index) start_idx(%c1 : index)
    %36 = omp.map.info var_ptr(%20 : !fir.ref<!fir.array<12xf32>>, !fir.array<12xf32>) map_clauses(to) capture(ByRef) bounds(%35) -> !fir.ref<!fir.array<12xf32>> {name = "x"}
    %37 = omp.map.bounds lower_bound(%c0 : index) upper_bound(%c7 : index) extent(%c8 : index) stride(%c1 : index) start_idx(%c1 : index)
    %38 = omp.map.info var_ptr(%23 : !fir.ref<!fir.array<8xf32>>, !fir.array<8xf32>) map_clauses(from) capture(ByRef) bounds(%37) -> !fir.ref<!fir.array<8xf32>> {name = "y"}
    omp.target_data map_entries(%34, %36, %38 : !fir.ref<!fir.array<12x8xf32>>, !fir.ref<!fir.array<12xf32>>, !fir.ref<!fir.array<8xf32>>) {
      %55 = omp.map.info var_ptr(%15 : !fir.ref<f32>, f32) map_clauses(implicit) capture(ByCopy) -> !fir.ref<f32> {name = "s"}
      %56 = omp.map.info var_ptr(%9 : !fir.ref<i32>, i32) map_clauses(implicit) capture(ByCopy) -> !fir.ref<i32> {name = "j"}
      %57 = omp.map.info var_ptr(%7 : !fir.ref<i32>, i32) map_clauses(implicit) capture(ByCopy) -> !fir.ref<i32> {name = "i"}
      %58 = omp.map.info var_ptr(%5 : !fir.ref<f32>, f32) map_clauses(implicit) capture(ByCopy) -> !fir.ref<f32> {name = "alpha"}
      %59 = omp.map.bounds lower_bound(%c0 : index) upper_bound(%c11 : index) extent(%c12 : index) stride(%c1 : index) start_idx(%c1 : index)
      %60 = omp.map.bounds lower_bound(%c0 : index) upper_bound(%c7 : index) extent(%c8 : index) stride(%c1 : index) start_idx(%c1 : index)
      %61 = omp.map.info var_ptr(%3 : !fir.ref<!fir.array<12x8xf32>>, !fir.array<12x8xf32>) map_clauses(implicit, tofrom) capture(ByRef) bounds(%59, %60) -> !fir.ref<!fir.array<12x8xf32>> {name = "a"}
      %62 = omp.map.bounds lower_bound(%c0 : index) upper_bound(%c11 : index) extent(%c12 : index) stride(%c1 : index) start_idx(%c1 : index)
      %63 = omp.map.info var_ptr(%20 : !fir.ref<!fir.array<12xf32>>, !fir.array<12xf32>) map_clauses(implicit, tofrom) capture(ByRef) bounds(%62) -> !fir.ref<!fir.array<12xf32>> {name = "x"}
      %64 = omp.map.bounds lower_bound(%c0 : index) upper_bound(%c7 : index) extent(%c8 : index) stride(%c1 : index) start_idx(%c1 : index)
      %65 = omp.map.info var_ptr(%23 : !fir.ref<!fir.array<8xf32>>, !fir.array<8xf32>) map_clauses(implicit, tofrom) capture(ByRef) bounds(%64) -> !fir.ref<!fir.array<8xf32>> {name = "y"}
      omp.target host_eval(%c1_i32 -> %arg0, %c8_i32 -> %arg1, %c1_i32 -> %arg2 : i32, i32, i32) map_entries(%55 -> %arg3, %56 -> %arg4, %57 -> %arg5, %58 -> %arg6, %61 -> %arg7, %63 -> %arg8, %65 -> %arg9 : !fir.ref<f32>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<f32>, !fir.ref<!fir.array<12x8xf32>>, !fir.ref<!fir.array<12xf32>>, !fir.ref<!fir.array<8xf32>>) {
        %cst_2 = arith.constant 1.000000e+00 : f32
        %c12_i32_3 = arith.constant 12 : i32
        %c1_i32_4 = arith.constant 1 : i32
        %cst_5 = arith.constant 0.000000e+00 : f32
        %c8_6 = arith.constant 8 : index
        %c12_7 = arith.constant 12 : index
        %72 = fir.declare %arg3 {uniq_name = "_QFEs"} : (!fir.ref<f32>) -> !fir.ref<f32>
        %73 = fir.declare %arg4 {uniq_name = "_QFEj"} : (!fir.ref<i32>) -> !fir.ref<i32>
        %74 = fir.declare %arg5 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        %75 = fir.declare %arg6 {uniq_name = "_QFEalpha"} : (!fir.ref<f32>) -> !fir.ref<f32>
        %76 = fir.shape %c12_7, %c8_6 : (index, index) -> !fir.shape<2>
        %77 = fir.declare %arg7(%76) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<12x8xf32>>, !fir.shape<2>) -> !fir.ref<!fir.array<12x8xf32>>
        %78 = fir.shape %c12_7 : (index) -> !fir.shape<1>
        %79 = fir.declare %arg8(%78) {uniq_name = "_QFEx"} : (!fir.ref<!fir.array<12xf32>>, !fir.shape<1>) -> !fir.ref<!fir.array<12xf32>>
        %80 = fir.shape %c8_6 : (index) -> !fir.shape<1>
        %81 = fir.declare %arg9(%80) {uniq_name = "_QFEy"} : (!fir.ref<!fir.array<8xf32>>, !fir.shape<1>) -> !fir.ref<!fir.array<8xf32>>
        omp.teams {
          omp.distribute private(@_QFEs_private_f32 %72 -> %arg10, @_QFEj_private_i32 %73 -> %arg11 : !fir.ref<f32>, !fir.ref<i32>) {
            omp.loop_nest (%arg12) : i32 = (%arg0) to (%arg1) inclusive step (%arg2) {
              %82 = fir.declare %arg10 {uniq_name = "_QFEs"} : (!fir.ref<f32>) -> !fir.ref<f32>
              %83 = fir.declare %arg11 {uniq_name = "_QFEj"} : (!fir.ref<i32>) -> !fir.ref<i32>
              fir.store %arg12 to %83 : !fir.ref<i32>
              fir.store %cst_5 to %82 : !fir.ref<f32>
              omp.parallel {
                omp.wsloop private(@_QFEi_private_i32 %74 -> %arg13 : !fir.ref<i32>) reduction(@add_reduction_f32 %82 -> %arg14 : !fir.ref<f32>) {
                  omp.loop_nest (%arg15) : i32 = (%c1_i32_4) to (%c12_i32_3) inclusive step (%c1_i32_4) {
                    %88 = fir.declare %arg13 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
                    %89 = fir.declare %arg14 {uniq_name = "_QFEs"} : (!fir.ref<f32>) -> !fir.ref<f32>
                    fir.store %arg15 to %88 : !fir.ref<i32>
                    %90 = fir.load %89 : !fir.ref<f32>
                    %91 = fir.load %75 : !fir.ref<f32>
                    %92 = arith.addf %91, %cst_2 fastmath<contract> : f32
                    %93 = fir.no_reassoc %92 : f32
                    %94 = fir.load %88 : !fir.ref<i32>
                    %95 = fir.convert %94 : (i32) -> i64
                    %96 = fir.load %83 : !fir.ref<i32>
                    %97 = fir.convert %96 : (i32) -> i64
                    %98 = fir.array_coor %77(%76) %95, %97 : (!fir.ref<!fir.array<12x8xf32>>, !fir.shape<2>, i64, i64) -> !fir.ref<f32>
                    %99 = fir.load %98 : !fir.ref<f32>
                    %100 = arith.mulf %93, %99 fastmath<contract> : f32
                    %101 = fir.load %88 : !fir.ref<i32>
                    %102 = fir.convert %101 : (i32) -> i64
                    %103 = fir.array_coor %79(%78) %102 : (!fir.ref<!fir.array<12xf32>>, !fir.shape<1>, i64) -> !fir.ref<f32>
                    %104 = fir.load %103 : !fir.ref<f32>
                    %105 = arith.mulf %100, %104 fastmath<contract> : f32
                    %106 = arith.addf %90, %105 fastmath<contract> : f32
                    fir.store %106 to %89 : !fir.ref<f32>
                    omp.yield
                  }
                }
                omp.terminator
              }
              %84 = fir.load %82 : !fir.ref<f32>
              %85 = fir.load %83 : !fir.ref<i32>
              %86 = fir.convert %85 : (i32) -> i64
              %87 = fir.array_coor %81(%80) %86 : (!fir.ref<!fir.array<8xf32>>, !fir.shape<1>, i64) -> !fir.ref<f32>
              fir.store %84 to %87 : !fir.ref<f32>
              omp.yield
            }
          }
          omp.terminator
        }
        omp.terminator
      }
      %66 = omp.map.info var_ptr(%17 : !fir.ref<f32>, f32) map_clauses(tofrom) capture(ByRef) -> !fir.ref<f32> {name = "total"}
      %67 = omp.map.info var_ptr(%17 : !fir.ref<f32>, f32) map_clauses(tofrom) capture(ByRef) -> !fir.ref<f32> {name = "total"}
      %68 = omp.map.info var_ptr(%9 : !fir.ref<i32>, i32) map_clauses(implicit) capture(ByCopy) -> !fir.ref<i32> {name = "j"}
      %69 = omp.map.bounds lower_bound(%c0 : index) upper_bound(%c7 : index) extent(%c8 : index) stride(%c1 : index) start_idx(%c1 : index)
      %70 = omp.map.info var_ptr(%23 : !fir.ref<!fir.array<8xf32>>, !fir.array<8xf32>) map_clauses(implicit, tofrom) capture(ByRef) bounds(%69) -> !fir.ref<!fir.array<8xf32>> {name = "y"}
      %71 = omp.map.info var_ptr(%5 : !fir.ref<f32>, f32) map_clauses(implicit) capture(ByCopy) -> !fir.ref<f32> {name = "alpha"}
      omp.target host_eval(%c1_i32 -> %arg0, %c8_i32 -> %arg1, %c1_i32 -> %arg2 : i32, i32, i32) map_entries(%66 -> %arg3, %67 -> %arg4, %68 -> %arg5, %70 -> %arg6, %71 -> %arg7 : !fir.ref<f32>, !fir.ref<f32>, !fir.ref<i32>, !fir.ref<!fir.array<8xf32>>, !fir.ref<f32>) {
        %c8_2 = arith.constant 8 : index
        %72 = fir.declare %arg3 {uniq_name = "_QFEtotal"} : (!fir.ref<f32>) -> !fir.ref<f32>
        %73 = fir.declare %arg4 {uniq_name = "_QFEtotal"} : (!fir.ref<f32>) -> !fir.ref<f32>
        %74 = fir.declare %arg5 {uniq_name = "_QFEj"} : (!fir.ref<i32>) -> !fir.ref<i32>
        %75 = fir.shape %c8_2 : (index) -> !fir.shape<1>
        %76 = fir.declare %arg6(%75) {uniq_name = "_QFEy"} : (!fir.ref<!fir.array<8xf32>>, !fir.shape<1>) -> !fir.ref<!fir.array<8xf32>>
        %77 = fir.declare %arg7 {uniq_name = "_QFEalpha"} : (!fir.ref<f32>) -> !fir.ref<f32>
        omp.teams reduction(@add_reduction_f32 %73 -> %arg8 : !fir.ref<f32>) {
          %78 = fir.declare %arg8 {uniq_name = "_QFEtotal"} : (!fir.ref<f32>) -> !fir.ref<f32>
          omp.parallel private(@_QFEj_private_i32 %74 -> %arg9 : !fir.ref<i32>) {
            %79 = fir.declare %arg9 {uniq_name = "_QFEj"} : (!fir.ref<i32>) -> !fir.ref<i32>
            omp.distribute {
              omp.wsloop reduction(@add_reduction_f32 %78 -> %arg10 : !fir.ref<f32>) {
                omp.loop_nest (%arg11) : i32 = (%arg0) to (%arg1) inclusive step (%arg2) {
                  %80 = fir.declare %arg10 {uniq_name = "_QFEtotal"} : (!fir.ref<f32>) -> !fir.ref<f32>
                  fir.store %arg11 to %79 : !fir.ref<i32>
                  %81 = fir.load %80 : !fir.ref<f32>
                  %82 = fir.load %79 : !fir.ref<i32>
                  %83 = fir.convert %82 : (i32) -> i64
                  %84 = fir.array_coor %76(%75) %83 : (!fir.ref<!fir.array<8xf32>>, !fir.shape<1>, i64) -> !fir.ref<f32>
                  %85 = fir.load %84 : !fir.ref<f32>
                  %86 = fir.load %77 : !fir.ref<f32>
                  %87 = arith.divf %85, %86 fastmath<contract> : f32
                  %88 = arith.addf %81, %87 fastmath<contract> : f32
                  fir.store %88 to %80 : !fir.ref<f32>
                  omp.yield
                }
              } {omp.composite}
            } {omp.composite}
            omp.terminator
          } {omp.composite}
          omp.terminator
        }
        omp.terminator
      }
      omp.terminator
    }
    %39 = fir.address_of(@_QQclX84eb7b56ea01b5c39caed64520ad2a5c) : !fir.ref<!fir.char<1,33>>
    %40 = fir.convert %39 : (!fir.ref<!fir.char<1,33>>) -> !fir.ref<i8>
    %41 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %40, %c36_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %42 = fir.array_coor %23(%22) %c2 : (!fir.ref<!fir.array<8xf32>>, !fir.shape<1>, index) -> !fir.ref<f32>
    %43 = fir.load %42 : !fir.ref<f32>
    %44 = fir.call @_FortranAioOutputReal32(%41, %43) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %45 = fir.array_coor %23(%22) %c8 : (!fir.ref<!fir.array<8xf32>>, !fir.shape<1>, index) -> !fir.ref<f32>
    %46 = fir.load %45 : !fir.ref<f32>
    %47 = fir.call @_FortranAioOutputReal32(%41, %46) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %48 = fir.call @_FortranAioEndIoStatement(%41) fastmath<contract> : (!fir.ref<i8>) -> i32
    %49 = fir.address_of(@_QQclX84eb7b56ea01b5c39caed64520ad2a5c) : !fir.ref<!fir.char<1,33>>
    %50 = fir.convert %49 : (!fir.ref<!fir.char<1,33>>) -> !fir.ref<i8>
    %51 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %50, %c37_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %52 = fir.load %17 : !fir.ref<f32>
    %53 = fir.call @_FortranAioOutputReal32(%51, %52) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %54 = fir.call @_FortranAioEndIoStatement(%51) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QFEa : !fir.array<12x8xf32> {
    %0 = fir.zero_bits !fir.array<12x8xf32>
    fir.has_value %0 : !fir.array<12x8xf32>
  }
  fir.global internal @_QFECm constant : i32 {
    %c8_i32 = arith.constant 8 : i32
    fir.has_value %c8_i32 : i32
  }
  fir.global internal @_QFECn constant : i32 {
    %c12_i32 = arith.constant 12 : i32
    fir.has_value %c12_i32 : i32
  }
  fir.global internal @_QFEx : !fir.array<12xf32> {
    %0 = fir.zero_bits !fir.array<12xf32>
    fir.has_value %0 : !fir.array<12xf32>
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX84eb7b56ea01b5c39caed64520ad2a5c constant : !fir.char<1,33> {
    %0 = fir.string_lit "/omp_target_teams_distribute.f90\00"(33) : !fir.char<1,33>
    fir.has_value %0 : !fir.char<1,33>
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
}
