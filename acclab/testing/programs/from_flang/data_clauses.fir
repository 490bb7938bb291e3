module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.private.recipe @privatization_ref_i32 : !fir.ref<i32> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.private.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  }
  func.func @_QQmain() attributes {fir.bindc_name = "DATA_CLAUSES"} {
    %0 = fir.alloca !fir.box<!fir.array<2xi32>>
    %1 = fir.alloca !fir.box<!fir.array<2xi32>>
    %2 = fir.alloca !fir.box<!fir.array<6xi32>>
    %3 = fir.alloca !fir.box<!fir.array<2xi32>>
    %4 = fir.alloca !fir.box<!fir.array<2xi32>>
    %5 = fir.alloca !fir.box<!fir.array<2xi32>>
    %6 = fir.alloca !fir.box<!fir.array<2xi32>>
    %c24_i32 = arith.constant 24 : i32
    %c8_i32 = arith.constant 8 : i32
    %c7_i32 = arith.constant 7 : i32
    %c6_i32 = arith.constant 6 : i32
    %c0_i32 = arith.constant 0 : i32
    %c10_i32 = arith.constant 10 : i32
    %c3 = arith.constant 3 : index
    %c5_i32 = arith.constant 5 : i32
    %c4_i32 = arith.constant 4 : i32
    %c3_i32 = arith.constant 3 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %c6 = arith.constant 6 : index
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %7 = fir.dummy_scope : !fir.dscope
    %8 = fir.alloca !fir.array<2xi32> {bindc_name = "a", uniq_name = "_QFEa"}
    %9 = fir.shape %c2 : (index) -> !fir.shape<1>
    %10 = fir.declare %8(%9) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
    %11 = fir.alloca !fir.array<2xi32> {bindc_name = "b", uniq_name = "_QFEb"}
    %12 = fir.shape %c2 : (index) -> !fir.shape<1>
    %13 = fir.declare %11(%12) {uniq_name = "_QFEb"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
    %14 = fir.alloca !fir.array<2xi32> {bindc_name = "c", uniq_name = "_QFEc"}
    %15 = fir.shape %c2 : (index) -> !fir.shape<1>
    %16 = fir.declare %14(%15) {uniq_name = "_QFEc"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
    %17 = fir.alloca !fir.array<2xi32> {bindc_name = "d", uniq_name = "_QFEd"}
    %18 = fir.shape %c2 : (index) -> !fir.shape<1>
    %19 = fir.declare %17(%18) {uniq_name = "_QFEd"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
    %20 = fir.alloca !fir.array<6xi32> {bindc_name = "e", uniq_name = "_QFEe"}
    %21 = fir.shape_shift %c0, %c6 : (index, index) -> !fir.shapeshift<1>
    %22 = fir.declare %20(%21) {uniq_name = "_QFEe"} : (!fir.ref<!fir.array<6xi32>>, !fir.shapeshift<1>) -> !fir.ref<!fir.array<6xi32>>
    %23 = fir.embox %22(%21) : (!fir.ref<!fir.array<6xi32>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<6xi32>>
    %24 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %25 = fir.declare %24 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %26 = fir.alloca i32
    fir.store %c1_i32 to %26 : !fir.ref<i32>
    %27 = fir.embox %26 : (!fir.ref<i32>) -> !fir.box<i32>
    %28 = fir.shape %c2 : (index) -> !fir.shape<1>
    %29 = fir.embox %10(%28) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    fir.store %29 to %6 : !fir.ref<!fir.box<!fir.array<2xi32>>>
    %30 = fir.address_of(@_QQclX2F646174615F636C61757365732E66393000) : !fir.ref<!fir.char<1,18>>
    %c18 = arith.constant 18 : index
    %c4_i32_0 = arith.constant 4 : i32
    %31 = fir.convert %6 : (!fir.ref<!fir.box<!fir.array<2xi32>>>) -> !fir.ref<!fir.box<none>>
    %32 = fir.convert %27 : (!fir.box<i32>) -> !fir.box<none>
    %33 = fir.convert %30 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%31, %32, %33, %c4_i32_0) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %34 = fir.alloca i32
    fir.store %c2_i32 to %34 : !fir.ref<i32>
    %35 = fir.embox %34 : (!fir.ref<i32>) -> !fir.box<i32>
    %36 = fir.shape %c2 : (index) -> !fir.shape<1>
    %37 = fir.embox %13(%36) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    fir.store %37 to %5 : !fir.ref<!fir.box<!fir.array<2xi32>>>
    %38 = fir.address_of(@_QQclX2F646174615F636C61757365732E66393000) : !fir.ref<!fir.char<1,18>>
    %c18_1 = arith.constant 18 : index
    %c5_i32_2 = arith.constant 5 : i32
    %39 = fir.convert %5 : (!fir.ref<!fir.box<!fir.array<2xi32>>>) -> !fir.ref<!fir.box<none>>
    %40 = fir.convert %35 : (!fir.box<i32>) -> !fir.box<none>
    %41 = fir.convert %38 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%39, %40, %41, %c5_i32_2) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %42 = fir.alloca i32
    fir.store %c3_i32 to %42 : !fir.ref<i32>
    %43 = fir.embox %42 : (!fir.ref<i32>) -> !fir.box<i32>
    %44 = fir.shape %c2 : (index) -> !fir.shape<1>
    %45 = fir.embox %16(%44) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    fir.store %45 to %4 : !fir.ref<!fir.box<!fir.array<2xi32>>>
    %46 = fir.address_of(@_QQclX2F646174615F636C61757365732E66393000) : !fir.ref<!fir.char<1,18>>
    %c18_3 = arith.constant 18 : index
    %c6_i32_4 = arith.constant 6 : i32
    %47 = fir.convert %4 : (!fir.ref<!fir.box<!fir.array<2xi32>>>) -> !fir.ref<!fir.box<none>>
    %48 = fir.convert %43 : (!fir.box<i32>) -> !fir.box<none>
    %49 = fir.convert %46 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%47, %48, %49, %c6_i32_4) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %50 = fir.alloca i32
    fir.store %c4_i32 to %50 : !fir.ref<i32>
    %51 = fir.embox %50 : (!fir.ref<i32>) -> !fir.box<i32>
    %52 = fir.shape %c2 : (index) -> !fir.shape<1>
    %53 = fir.embox %19(%52) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    fir.store %53 to %3 : !fir.ref<!fir.box<!fir.array<2xi32>>>
    %54 = fir.address_of(@_QQclX2F646174615F636C61757365732E66393000) : !fir.ref<!fir.char<1,18>>
    %c18_5 = arith.constant 18 : index
    %c7_i32_6 = arith.constant 7 : i32
    %55 = fir.convert %3 : (!fir.ref<!fir.box<!fir.array<2xi32>>>) -> !fir.ref<!fir.box<none>>
    %56 = fir.convert %51 : (!fir.box<i32>) -> !fir.box<none>
    %57 = fir.convert %54 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%55, %56, %57, %c7_i32_6) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %58 = fir.alloca i32
    fir.store %c5_i32 to %58 : !fir.ref<i32>
    %59 = fir.embox %58 : (!fir.ref<i32>) -> !fir.box<i32>
    %60 = fir.shape_shift %c0, %c6 : (index, index) -> !fir.shapeshift<1>
    %61 = fir.embox %22(%60) : (!fir.ref<!fir.array<6xi32>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<6xi32>>
    fir.store %61 to %2 : !fir.ref<!fir.box<!fir.array<6xi32>>>
    %62 = fir.address_of(@_QQclX2F646174615F636C61757365732E66393000) : !fir.ref<!fir.char<1,18>>
    %c18_7 = arith.constant 18 : index
    %c8_i32_8 = arith.constant 8 : i32
    %63 = fir.convert %2 : (!fir.ref<!fir.box<!fir.array<6xi32>>>) -> !fir.ref<!fir.box<none>>
    %64 = fir.convert %59 : (!fir.box<i32>) -> !fir.box<none>
    %65 = fir.convert %62 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%63, %64, %65, %c8_i32_8) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %66 = acc.copyin varPtr(%10 : !fir.ref<!fir.array<2xi32>>) -> !fir.ref<!fir.array<2xi32>> {dataClause = #acc<data_clause acc_copy>, name = "a"}
    %67 = acc.copyin varPtr(%13 : !fir.ref<!fir.array<2xi32>>) -> !fir.ref<!fir.array<2xi32>> {name = "b"}
    %68 = acc.create varPtr(%16 : !fir.ref<!fir.array<2xi32>>) -> !fir.ref<!fir.array<2xi32>> {dataClause = #acc<data_clause acc_copyout>, name = "c"}
    %69 = acc.create varPtr(%19 : !fir.ref<!fir.array<2xi32>>) -> !fir.ref<!fir.array<2xi32>> {name = "d"}
    %70:3 = fir.box_dims %23, %c0 : (!fir.box<!fir.array<6xi32>>, index) -> (index, index, index)
    %71 = acc.bounds lowerbound(%c2 : index) upperbound(%c3 : index) extent(%c6 : index) stride(%70#2 : index) startIdx(%c0 : index) {strideInBytes = true}
    %72 = acc.copyin var(%23 : !fir.box<!fir.array<6xi32>>) bounds(%71) -> !fir.box<!fir.array<6xi32>> {dataClause = #acc<data_clause acc_copy>, name = "e(2:3)"}
    acc.data dataOperands(%66, %67, %68, %69, %72 : !fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>, !fir.box<!fir.array<6xi32>>) {
      %116 = acc.present varPtr(%10 : !fir.ref<!fir.array<2xi32>>) -> !fir.ref<!fir.array<2xi32>> {name = "a"}
      %117 = acc.present varPtr(%13 : !fir.ref<!fir.array<2xi32>>) -> !fir.ref<!fir.array<2xi32>> {name = "b"}
      %118 = acc.present varPtr(%16 : !fir.ref<!fir.array<2xi32>>) -> !fir.ref<!fir.array<2xi32>> {name = "c"}
      %119 = acc.present varPtr(%19 : !fir.ref<!fir.array<2xi32>>) -> !fir.ref<!fir.array<2xi32>> {name = "d"}
      %120:3 = fir.box_dims %23, %c0 : (!fir.box<!fir.array<6xi32>>, index) -> (index, index, index)
      %121 = acc.bounds lowerbound(%c2 : index) upperbound(%c3 : index) extent(%c6 : index) stride(%120#2 : index) startIdx(%c0 : index) {strideInBytes = true}
      %122 = acc.present var(%23 : !fir.box<!fir.array<6xi32>>) bounds(%121) -> !fir.box<!fir.array<6xi32>> {name = "e(2:3)"}
      acc.parallel combined(loop) dataOperands(%116, %117, %118, %119, %122 : !fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>, !fir.box<!fir.array<6xi32>>) {
        %124 = fir.declare %116(%9) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
        %125 = fir.declare %117(%12) {uniq_name = "_QFEb"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
        %126 = fir.declare %118(%15) {uniq_name = "_QFEc"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
        %127 = fir.declare %119(%18) {uniq_name = "_QFEd"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
        %128 = fir.box_addr %122 : (!fir.box<!fir.array<6xi32>>) -> !fir.ref<!fir.array<6xi32>>
        %129 = fir.declare %128(%21) {uniq_name = "_QFEe"} : (!fir.ref<!fir.array<6xi32>>, !fir.shapeshift<1>) -> !fir.ref<!fir.array<6xi32>>
        %130 = fir.embox %129(%21) : (!fir.ref<!fir.array<6xi32>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<6xi32>>
        %131 = acc.private varPtr(%25 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
        acc.loop combined(parallel) private(%131 : !fir.ref<i32>) control(%arg0 : i32) = (%c1_i32 : i32) to (%c2_i32 : i32)  step (%c1_i32 : i32) {
          %132 = fir.declare %131 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
          fir.store %arg0 to %132 : !fir.ref<i32>
          %133 = fir.load %132 : !fir.ref<i32>
          %134 = fir.convert %133 : (i32) -> i64
          %135 = fir.array_coor %124(%9) %134 : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
          %136 = fir.load %135 : !fir.ref<i32>
          %137 = fir.load %132 : !fir.ref<i32>
          %138 = fir.convert %137 : (i32) -> i64
          %139 = fir.array_coor %125(%12) %138 : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
          %140 = fir.load %139 : !fir.ref<i32>
          %141 = arith.muli %140, %c10_i32 : i32
          %142 = arith.addi %136, %141 : i32
          %143 = fir.load %132 : !fir.ref<i32>
          %144 = fir.convert %143 : (i32) -> i64
          %145 = fir.array_coor %127(%18) %144 : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
          fir.store %142 to %145 : !fir.ref<i32>
          %146 = fir.load %132 : !fir.ref<i32>
          %147 = fir.convert %146 : (i32) -> i64
          %148 = fir.array_coor %127(%18) %147 : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
          %149 = fir.load %148 : !fir.ref<i32>
          %150 = fir.load %132 : !fir.ref<i32>
          %151 = arith.addi %149, %150 : i32
          %152 = fir.load %132 : !fir.ref<i32>
          %153 = fir.convert %152 : (i32) -> i64
          %154 = fir.array_coor %126(%15) %153 : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
          fir.store %151 to %154 : !fir.ref<i32>
          %155 = fir.load %132 : !fir.ref<i32>
          %156 = fir.convert %155 : (i32) -> i64
          %157 = fir.array_coor %124(%9) %156 : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
          %158 = fir.load %157 : !fir.ref<i32>
          %159 = arith.subi %c0_i32, %158 : i32
          %160 = fir.load %132 : !fir.ref<i32>
          %161 = fir.convert %160 : (i32) -> i64
          %162 = fir.array_coor %124(%9) %161 : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
          fir.store %159 to %162 : !fir.ref<i32>
          %163 = fir.load %132 : !fir.ref<i32>
          %164 = arith.addi %163, %c1_i32 overflow<nsw> : i32
          %165 = fir.convert %164 : (i32) -> i64
          %166 = fir.array_coor %129(%21) %165 : (!fir.ref<!fir.array<6xi32>>, !fir.shapeshift<1>, i64) -> !fir.ref<i32>
          %167 = fir.load %166 : !fir.ref<i32>
          %168 = fir.load %132 : !fir.ref<i32>
          %169 = arith.addi %167, %168 : i32
          %170 = fir.load %132 : !fir.ref<i32>
          %171 = arith.addi %170, %c1_i32 overflow<nsw> : i32
          %172 = fir.convert %171 : (i32) -> i64
          %173 = fir.array_coor %129(%21) %172 : (!fir.ref<!fir.array<6xi32>>, !fir.shapeshift<1>, i64) -> !fir.ref<i32>
          fir.store %169 to %173 : !fir.ref<i32>
          acc.yield
        } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
        acc.yield
      }
      acc.delete accPtr(%116 : !fir.ref<!fir.array<2xi32>>) {dataClause = #acc<data_clause acc_present>, name = "a"}
      acc.delete accPtr(%117 : !fir.ref<!fir.array<2xi32>>) {dataClause = #acc<data_clause acc_present>, name = "b"}
      acc.delete accPtr(%118 : !fir.ref<!fir.array<2xi32>>) {dataClause = #acc<data_clause acc_present>, name = "c"}
      acc.delete accPtr(%119 : !fir.ref<!fir.array<2xi32>>) {dataClause = #acc<data_clause acc_present>, name = "d"}
      acc.delete accVar(%122 : !fir.box<!fir.array<6xi32>>) bounds(%121) {dataClause = #acc<data_clause acc_present>, name = "e(2:3)"}
      %123 = fir.array_coor %22(%21) %c0 : (!fir.ref<!fir.array<6xi32>>, !fir.shapeshift<1>, index) -> !fir.ref<i32>
      fir.store %c6_i32 to %123 : !fir.ref<i32>
      acc.terminator
    }
    acc.copyout accPtr(%66 : !fir.ref<!fir.array<2xi32>>) to varPtr(%10 : !fir.ref<!fir.array<2xi32>>) {dataClause = #acc<data_clause acc_copy>, name = "a"}
    acc.copyout accVar(%72 : !fir.box<!fir.array<6xi32>>) bounds(%71) to var(%23 : !fir.box<!fir.array<6xi32>>) {dataClause = #acc<data_clause acc_copy>, name = "e(2:3)"}
    acc.delete accPtr(%67 : !fir.ref<!fir.array<2xi32>>) {dataClause = #acc<data_clause acc_copyin>, name = "b"}
    acc.copyout accPtr(%68 : !fir.ref<!fir.array<2xi32>>) to varPtr(%16 : !fir.ref<!fir.array<2xi32>>) {name = "c"}
    acc.delete accPtr(%69 : !fir.ref<!fir.array<2xi32>>) {dataClause = #acc<data_clause acc_create>, name = "d"}
    %73 = fir.alloca i32
    fir.store %c7_i32 to %73 : !fir.ref<i32>
    %74 = fir.embox %73 : (!fir.ref<i32>) -> !fir.box<i32>
    %75 = fir.shape %c2 : (index) -> !fir.shape<1>
    %76 = fir.embox %13(%75) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    fir.store %76 to %1 : !fir.ref<!fir.box<!fir.array<2xi32>>>
    %77 = fir.address_of(@_QQclX2F646174615F636C61757365732E66393000) : !fir.ref<!fir.char<1,18>>
    %c18_9 = arith.constant 18 : index
    %c19_i32 = arith.constant 19 : i32
    %78 = fir.convert %1 : (!fir.ref<!fir.box<!fir.array<2xi32>>>) -> !fir.ref<!fir.box<none>>
    %79 = fir.convert %74 : (!fir.box<i32>) -> !fir.box<none>
    %80 = fir.convert %77 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%78, %79, %80, %c19_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %81 = fir.alloca i32
    fir.store %c8_i32 to %81 : !fir.ref<i32>
    %82 = fir.embox %81 : (!fir.ref<i32>) -> !fir.box<i32>
    %83 = fir.shape %c2 : (index) -> !fir.shape<1>
    %84 = fir.embox %19(%83) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    fir.store %84 to %0 : !fir.ref<!fir.box<!fir.array<2xi32>>>
    %85 = fir.address_of(@_QQclX2F646174615F636C61757365732E66393000) : !fir.ref<!fir.char<1,18>>
    %c18_10 = arith.constant 18 : index
    %c20_i32 = arith.constant 20 : i32
    %86 = fir.convert %0 : (!fir.ref<!fir.box<!fir.array<2xi32>>>) -> !fir.ref<!fir.box<none>>
    %87 = fir.convert %82 : (!fir.box<i32>) -> !fir.box<none>
    %88 = fir.convert %85 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%86, %87, %88, %c20_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %89 = acc.copyin varPtr(%10 : !fir.ref<!fir.array<2xi32>>) -> !fir.ref<!fir.array<2xi32>> {dataClause = #acc<data_clause acc_copy>, name = "a"}
    %90 = acc.copyin varPtr(%13 : !fir.ref<!fir.array<2xi32>>) -> !fir.ref<!fir.array<2xi32>> {name = "b"}
    %91 = acc.create varPtr(%19 : !fir.ref<!fir.array<2xi32>>) -> !fir.ref<!fir.array<2xi32>> {dataClause = #acc<data_clause acc_copyout>, name = "d"}
    acc.serial dataOperands(%89, %90, %91 : !fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>) {
      %116 = fir.alloca !fir.box<!fir.array<2xi32>>
      %117 = fir.declare %89(%9) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
      %118 = fir.declare %90(%12) {uniq_name = "_QFEb"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
      %119 = fir.declare %91(%18) {uniq_name = "_QFEd"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
      %120 = fir.allocmem !fir.array<2xi32> {bindc_name = ".tmp.array", uniq_name = ""}
      %121 = fir.declare %120(%9) {uniq_name = ".tmp.array"} : (!fir.heap<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.heap<!fir.array<2xi32>>
      %true = arith.constant true
      %c1 = arith.constant 1 : index
      fir.do_loop %arg0 = %c1 to %c2 step %c1 unordered {
        %133 = fir.array_coor %117(%9) %arg0 : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        %134 = fir.array_coor %118(%12) %arg0 : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        %135 = fir.load %133 : !fir.ref<i32>
        %136 = fir.load %134 : !fir.ref<i32>
        %137 = arith.addi %135, %136 : i32
        %138 = fir.array_coor %121(%9) %arg0 : (!fir.heap<!fir.array<2xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        fir.store %137 to %138 : !fir.ref<i32>
      }
      %122 = fir.undefined tuple<!fir.heap<!fir.array<2xi32>>, i1>
      %123 = fir.insert_value %122, %true, [1 : index] : (tuple<!fir.heap<!fir.array<2xi32>>, i1>, i1) -> tuple<!fir.heap<!fir.array<2xi32>>, i1>
      %124 = fir.insert_value %123, %121, [0 : index] : (tuple<!fir.heap<!fir.array<2xi32>>, i1>, !fir.heap<!fir.array<2xi32>>) -> tuple<!fir.heap<!fir.array<2xi32>>, i1>
      %125 = fir.shape %c2 : (index) -> !fir.shape<1>
      %126 = fir.embox %121(%125) : (!fir.heap<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
      %127 = fir.shape %c2 : (index) -> !fir.shape<1>
      %128 = fir.embox %119(%127) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
      fir.store %128 to %116 : !fir.ref<!fir.box<!fir.array<2xi32>>>
      %129 = fir.address_of(@_QQclX2F646174615F636C61757365732E66393000) : !fir.ref<!fir.char<1,18>>
      %c18_11 = arith.constant 18 : index
      %c22_i32 = arith.constant 22 : i32
      %130 = fir.convert %116 : (!fir.ref<!fir.box<!fir.array<2xi32>>>) -> !fir.ref<!fir.box<none>>
      %131 = fir.convert %126 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
      %132 = fir.convert %129 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
      fir.call @_FortranAAssign(%130, %131, %132, %c22_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
      fir.freemem %121 : !fir.heap<!fir.array<2xi32>>
      acc.yield
    }
    acc.copyout accPtr(%89 : !fir.ref<!fir.array<2xi32>>) to varPtr(%10 : !fir.ref<!fir.array<2xi32>>) {dataClause = #acc<data_clause acc_copy>, name = "a"}
    acc.delete accPtr(%90 : !fir.ref<!fir.array<2xi32>>) {dataClause = #acc<data_clause acc_copyin>, name = "b"}
    acc.copyout accPtr(%91 : !fir.ref<!fir.array<2xi32>>) to varPtr(%19 : !fir.ref<!fir.array<2xi32>>) {name = "d"}
    %92 = fir.address_of(@_QQclX2F646174615F636C61757365732E66393000) : !fir.ref<!fir.char<1,18>>
    %93 = fir.convert %92 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
    %94 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %93, %c24_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %95 = fir.shape %c2 : (index) -> !fir.shape<1>
    %96 = fir.embox %10(%95) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    %97 = fir.convert %96 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
    %98 = fir.call @_FortranAioOutputDescriptor(%94, %97) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %99 = fir.shape %c2 : (index) -> !fir.shape<1>
    %100 = fir.embox %13(%99) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    %101 = fir.convert %100 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
    %102 = fir.call @_FortranAioOutputDescriptor(%94, %101) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %103 = fir.shape %c2 : (index) -> !fir.shape<1>
    %104 = fir.embox %16(%103) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    %105 = fir.convert %104 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
    %106 = fir.call @_FortranAioOutputDescriptor(%94, %105) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %107 = fir.shape %c2 : (index) -> !fir.shape<1>
    %108 = fir.embox %19(%107) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    %109 = fir.convert %108 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
    %110 = fir.call @_FortranAioOutputDescriptor(%94, %109) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %111 = fir.shape_shift %c0, %c6 : (index, index) -> !fir.shapeshift<1>
    %112 = fir.embox %22(%111) : (!fir.ref<!fir.array<6xi32>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<6xi32>>
    %113 = fir.convert %112 : (!fir.box<!fir.array<6xi32>>) -> !fir.box<none>
    %114 = fir.call @_FortranAioOutputDescriptor(%94, %113) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %115 = fir.call @_FortranAioEndIoStatement(%94) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F646174615F636C61757365732E66393000 constant : !fir.char<1,18> {
    %0 = fir.string_lit "/data_clauses.f90\00"(18) : !fir.char<1,18>
    fir.has_value %0 : !fir.char<1,18>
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
