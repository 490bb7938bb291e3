module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.requires = #omp<clause_requires none>, omp.target_triples = [], omp.version = #omp.version<version = 31>} {
  omp.private {type = private} @_QFFshowEi_private_i32 : i32
  func.func @_QQmain() attributes {fir.bindc_name = "OMP_OFFLOAD"} {
    %0 = fir.alloca i32 {adapt.valuebyref}
    %1 = fir.alloca i32 {adapt.valuebyref}
    %c1_i32 = arith.constant 1 : i32
    %c4_i32 = arith.constant 4 : i32
    %2 = fir.dummy_scope : !fir.dscope
    fir.store %c4_i32 to %1 : !fir.ref<i32>
    %false = arith.constant false
    fir.call @_QFPshow(%1) fastmath<contract> : (!fir.ref<i32>) -> ()
    fir.store %c1_i32 to %0 : !fir.ref<i32>
    %false_0 = arith.constant false
    fir.call @_QFPshow(%0) fastmath<contract> : (!fir.ref<i32>) -> ()
    return
  }
  func.func private @_QFPshow(%arg0: !fir.ref<i32> {fir.bindc_name = "n"}) attributes {fir.host_symbol = @_QQmain, llvm.linkage = #llvm.linkage<internal>} {
    %0 = fir.alloca !fir.box<!fir.array<4xi32>>
    %1 = fir.alloca !fir.box<!fir.array<4xi32>>
    %c3 = arith.constant 3 : index
    %c21_i32 = arith.constant 21 : i32
    %c19_i32 = arith.constant 19 : i32
    %c6_i32 = arith.constant 6 : i32
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c9_i32 = arith.constant 9 : i32
    %c4 = arith.constant 4 : index
    %2 = fir.dummy_scope : !fir.dscope
    %3 = fir.alloca !fir.array<4xi32> {bindc_name = "a", uniq_name = "_QFFshowEa"}
    %4 = fir.shape %c4 : (index) -> !fir.shape<1>
    %5 = fir.declare %3(%4) {uniq_name = "_QFFshowEa"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xi32>>
    %6 = fir.alloca !fir.array<4xi32> {bindc_name = "b", uniq_name = "_QFFshowEb"}
    %7 = fir.shape %c4 : (index) -> !fir.shape<1>
    %8 = fir.declare %6(%7) {uniq_name = "_QFFshowEb"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xi32>>
    %9 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFFshowEi"}
    %10 = fir.declare %9 {uniq_name = "_QFFshowEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %11 = fir.declare %arg0 dummy_scope %2 arg 1 {uniq_name = "_QFFshowEn"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %12 = fir.address_of(@_QQro.4xi4.0) : !fir.ref<!fir.array<4xi32>>
    %13 = fir.shape %c4 : (index) -> !fir.shape<1>
    %14 = fir.declare %12(%13) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.4xi4.0"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xi32>>
    %15 = fir.shape %c4 : (index) -> !fir.shape<1>
    %16 = fir.embox %14(%15) : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<4xi32>>
    %17 = fir.shape %c4 : (index) -> !fir.shape<1>
    %18 = fir.embox %5(%17) : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<4xi32>>
    fir.store %18 to %1 : !fir.ref<!fir.box<!fir.array<4xi32>>>
    %19 = fir.address_of(@_QQclX2F6F6D705F6F66666C6F61642E66393000) : !fir.ref<!fir.char<1,17>>
    %c17 = arith.constant 17 : index
    %c8_i32 = arith.constant 8 : i32
    %20 = fir.convert %1 : (!fir.ref<!fir.box<!fir.array<4xi32>>>) -> !fir.ref<!fir.box<none>>
    %21 = fir.convert %16 : (!fir.box<!fir.array<4xi32>>) -> !fir.box<none>
    %22 = fir.convert %19 : (!fir.ref<!fir.char<1,17>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%20, %21, %22, %c8_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %23 = fir.alloca i32
    fir.store %c9_i32 to %23 : !fir.ref<i32>
    %24 = fir.embox %23 : (!fir.ref<i32>) -> !fir.box<i32>
    %25 = fir.shape %c4 : (index) -> !fir.shape<1>
    %26 = fir.embox %8(%25) : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<4xi32>>
    fir.store %26 to %0 : !fir.ref<!fir.box<!fir.array<4xi32>>>
    %27 = fir.address_of(@_QQclX2F6F6D705F6F66666C6F61642E66393000) : !fir.ref<!fir.char<1,17>>
    %c17_0 = arith.constant 17 : index
    %c9_i32_1 = arith.constant 9 : i32
    %28 = fir.convert %0 : (!fir.ref<!fir.box<!fir.array<4xi32>>>) -> !fir.ref<!fir.box<none>>
    %29 = fir.convert %24 : (!fir.box<i32>) -> !fir.box<none>
    %30 = fir.convert %27 : (!fir.ref<!fir.char<1,17>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%28, %29, %30, %c9_i32_1) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %31 = omp.map.bounds lower_bound(%c0 : index) upper_bound(%c3 : index) extent(%c4 : index) stride(%c1 : index) start_idx(%c1 : index)
    %32 = omp.map.info var_ptr(%5 : !fir.ref<!fir.array<4xi32>>, !fir.array<4xi32>) map_clauses(to) capture(ByRef) bounds(%31) -> !fir.ref<!fir.array<4xi32>> {name = "a"}
    omp.target_enter_data map_entries(%32 : !fir.ref<!fir.array<4xi32>>)
    %33 = fir.load %11 : !fir.ref<i32>
    %34 = fir.convert %33 : (i32) -> i64
    %35 = fir.convert %34 : (i64) -> index
    %36 = arith.subi %35, %c1 : index
    %37 = omp.map.bounds lower_bound(%c0 : index) upper_bound(%36 : index) extent(%c4 : index) stride(%c1 : index) start_idx(%c1 : index)
    %38 = omp.map.info var_ptr(%8 : !fir.ref<!fir.array<4xi32>>, !fir.array<4xi32>) map_clauses(from) capture(ByRef) bounds(%37) -> !fir.ref<!fir.array<4xi32>> {name = "b(1:n)"}
    omp.target_data map_entries(%38 : !fir.ref<!fir.array<4xi32>>) {
      %63 = fir.load %11 : !fir.ref<i32>
      %64 = fir.load %11 : !fir.ref<i32>
      %65 = fir.convert %64 : (i32) -> i64
      %66 = fir.convert %65 : (i64) -> index
      %67 = arith.subi %66, %c1 : index
      %68 = omp.map.bounds lower_bound(%c0 : index) upper_bound(%67 : index) extent(%c4 : index) stride(%c1 : index) start_idx(%c1 : index)
      %69 = omp.map.info var_ptr(%8 : !fir.ref<!fir.array<4xi32>>, !fir.array<4xi32>) map_clauses(tofrom) capture(ByRef) bounds(%68) -> !fir.ref<!fir.array<4xi32>> {name = "b(1:n)"}
      %70 = omp.map.info var_ptr(%11 : !fir.ref<i32>, i32) map_clauses(implicit) capture(ByCopy) -> !fir.ref<i32> {name = "n"}
      %71 = omp.map.info var_ptr(%10 : !fir.ref<i32>, i32) map_clauses(implicit) capture(ByCopy) -> !fir.ref<i32> {name = "i"}
      %72 = omp.map.bounds lower_bound(%c0 : index) upper_bound(%c3 : index) extent(%c4 : index) stride(%c1 : index) start_idx(%c1 : index)
      %73 = omp.map.info var_ptr(%5 : !fir.ref<!fir.array<4xi32>>, !fir.array<4xi32>) map_clauses(implicit, tofrom) capture(ByRef) bounds(%72) -> !fir.ref<!fir.array<4xi32>> {name = "a"}
      omp.target host_eval(%c1_i32 -> %arg1, %63 -> %arg2, %c1_i32 -> %arg3 : i32, i32, i32) map_entries(%69 -> %arg4, %70 -> %arg5, %71 -> %arg6, %73 -> %arg7 : !fir.ref<!fir.array<4xi32>>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<!fir.array<4xi32>>) {
        %c2_i32 = arith.constant 2 : i32
        %c4_2 = arith.constant 4 : index
        %74 = fir.shape %c4_2 : (index) -> !fir.shape<1>
        %75 = fir.declare %arg4(%74) {uniq_name = "_QFFshowEb"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xi32>>
        %76 = fir.declare %arg5 {uniq_name = "_QFFshowEn"} : (!fir.ref<i32>) -> !fir.ref<i32>
        %77 = fir.declare %arg6 {uniq_name = "_QFFshowEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        %78 = fir.shape %c4_2 : (index) -> !fir.shape<1>
        %79 = fir.declare %arg7(%78) {uniq_name = "_QFFshowEa"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xi32>>
        omp.teams {
          omp.parallel private(@_QFFshowEi_private_i32 %77 -> %arg8 : !fir.ref<i32>) {
            %80 = fir.declare %arg8 {uniq_name = "_QFFshowEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
            omp.distribute {
              omp.wsloop {
                omp.loop_nest (%arg9) : i32 = (%arg1) to (%arg2) inclusive step (%arg3) {
                  fir.store %arg9 to %80 : !fir.ref<i32>
                  %81 = fir.load %80 : !fir.ref<i32>
                  %82 = fir.convert %81 : (i32) -> i64
                  %83 = fir.array_coor %79(%78) %82 : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
                  %84 = fir.load %83 : !fir.ref<i32>
                  %85 = fir.load %80 : !fir.ref<i32>
                  %86 = arith.subi %84, %85 : i32
                  %87 = fir.load %80 : !fir.ref<i32>
                  %88 = fir.convert %87 : (i32) -> i64
                  %89 = fir.array_coor %75(%74) %88 : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
                  fir.store %86 to %89 : !fir.ref<i32>
                  %90 = fir.load %80 : !fir.ref<i32>
                  %91 = fir.convert %90 : (i32) -> i64
                  %92 = fir.array_coor %79(%78) %91 : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
                  %93 = fir.load %92 : !fir.ref<i32>
                  %94 = arith.muli %93, %c2_i32 : i32
                  %95 = fir.load %80 : !fir.ref<i32>
                  %96 = fir.convert %95 : (i32) -> i64
                  %97 = fir.array_coor %79(%78) %96 : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
                  fir.store %94 to %97 : !fir.ref<i32>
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
    %39 = omp.map.bounds lower_bound(%c0 : index) upper_bound(%c1 : index) extent(%c4 : index) stride(%c1 : index) start_idx(%c1 : index)
    %40 = omp.map.info var_ptr(%5 : !fir.ref<!fir.array<4xi32>>, !fir.array<4xi32>) map_clauses(from) capture(ByRef) bounds(%39) -> !fir.ref<!fir.array<4xi32>> {name = "a(1:2)"}
    omp.target_update map_entries(%40 : !fir.ref<!fir.array<4xi32>>)
    %41 = fir.address_of(@_QQclX2F6F6D705F6F66666C6F61642E66393000) : !fir.ref<!fir.char<1,17>>
    %42 = fir.convert %41 : (!fir.ref<!fir.char<1,17>>) -> !fir.ref<i8>
    %43 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %42, %c19_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %44 = fir.shape %c4 : (index) -> !fir.shape<1>
    %45 = fir.embox %5(%44) : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<4xi32>>
    %46 = fir.convert %45 : (!fir.box<!fir.array<4xi32>>) -> !fir.box<none>
    %47 = fir.call @_FortranAioOutputDescriptor(%43, %46) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %48 = fir.shape %c4 : (index) -> !fir.shape<1>
    %49 = fir.embox %8(%48) : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<4xi32>>
    %50 = fir.convert %49 : (!fir.box<!fir.array<4xi32>>) -> !fir.box<none>
    %51 = fir.call @_FortranAioOutputDescriptor(%43, %50) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %52 = fir.call @_FortranAioEndIoStatement(%43) fastmath<contract> : (!fir.ref<i8>) -> i32
    %53 = omp.map.bounds lower_bound(%c0 : index) upper_bound(%c3 : index) extent(%c4 : index) stride(%c1 : index) start_idx(%c1 : index)
    %54 = omp.map.info var_ptr(%5 : !fir.ref<!fir.array<4xi32>>, !fir.array<4xi32>) map_clauses(from) capture(ByRef) bounds(%53) -> !fir.ref<!fir.array<4xi32>> {name = "a"}
    omp.target_exit_data map_entries(%54 : !fir.ref<!fir.array<4xi32>>)
    %55 = fir.address_of(@_QQclX2F6F6D705F6F66666C6F61642E66393000) : !fir.ref<!fir.char<1,17>>
    %56 = fir.convert %55 : (!fir.ref<!fir.char<1,17>>) -> !fir.ref<i8>
    %57 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %56, %c21_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %58 = fir.shape %c4 : (index) -> !fir.shape<1>
    %59 = fir.embox %5(%58) : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<4xi32>>
    %60 = fir.convert %59 : (!fir.box<!fir.array<4xi32>>) -> !fir.box<none>
    %61 = fir.call @_FortranAioOutputDescriptor(%57, %60) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %62 = fir.call @_FortranAioEndIoStatement(%57) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QQro.4xi4.0(dense<[3, -1, 0, 7]> : tensor<4xi32>) constant : !fir.array<4xi32>
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F6F6D705F6F66666C6F61642E66393000 constant : !fir.char<1,17> {
    %0 = fir.string_lit "/omp_offload.f90\00"(17) : !fir.char<1,17>
    fir.has_value %0 : !fir.char<1,17>
  }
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
