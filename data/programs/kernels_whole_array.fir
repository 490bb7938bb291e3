module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.private.recipe @privatization_ref_i32 : !fir.ref<i32> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.private.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  }
  func.func @_QQmain() attributes {fir.bindc_name = "KERNELS_WHOLE_ARRAY"} {
    %c23_i32 = arith.constant 23 : i32
    %c22_i32 = arith.constant 22 : i32
    %c4 = arith.constant 4 : index
    %c33_i32 = arith.constant 33 : i32
    %c32_i32 = arith.constant 32 : i32
    %c6_i32 = arith.constant 6 : i32
    %c24 = arith.constant 24 : index
    %c2 = arith.constant 2 : index
    %cst = arith.constant 4.000000e+00 : f32
    %c5_i32 = arith.constant 5 : i32
    %cst_0 = arith.constant 3.000000e+00 : f32
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %c24_i32 = arith.constant 24 : i32
    %c23 = arith.constant 23 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca f32 {bindc_name = "fastest", uniq_name = "_QFEfastest"}
    %2 = fir.declare %1 {uniq_name = "_QFEfastest"} : (!fir.ref<f32>) -> !fir.ref<f32>
    %3 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %4 = fir.declare %3 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %5 = fir.address_of(@_QFECn) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECn"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QFEshear) : !fir.ref<!fir.array<23xf32>>
    %8 = fir.shape %c23 : (index) -> !fir.shape<1>
    %9 = fir.declare %7(%8) {uniq_name = "_QFEshear"} : (!fir.ref<!fir.array<23xf32>>, !fir.shape<1>) -> !fir.ref<!fir.array<23xf32>>
    %10 = fir.address_of(@_QFEspeed) : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %11 = fir.declare %10 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QFEspeed"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %12 = fir.alloca f32 {bindc_name = "total", uniq_name = "_QFEtotal"}
    %13 = fir.declare %12 {uniq_name = "_QFEtotal"} : (!fir.ref<f32>) -> !fir.ref<f32>
    %14 = fir.address_of(@_QFEu) : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %15 = fir.declare %14 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QFEu"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %16 = fir.address_of(@_QFEv) : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %17 = fir.declare %16 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QFEv"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %18 = fir.convert %c24_i32 : (i32) -> index
    %19 = arith.cmpi sgt, %18, %c0 : index
    %20 = arith.select %19, %18, %c0 : index
    %21 = fir.allocmem !fir.array<?xf32>, %20 {fir.must_be_heap = true, uniq_name = "_QFEu.alloc"}
    %22 = fir.shape %20 : (index) -> !fir.shape<1>
    %23 = fir.embox %21(%22) : (!fir.heap<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xf32>>>
    fir.store %23 to %15 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %24 = fir.convert %c24_i32 : (i32) -> index
    %25 = arith.cmpi sgt, %24, %c0 : index
    %26 = arith.select %25, %24, %c0 : index
    %27 = fir.allocmem !fir.array<?xf32>, %26 {fir.must_be_heap = true, uniq_name = "_QFEv.alloc"}
    %28 = fir.shape %26 : (index) -> !fir.shape<1>
    %29 = fir.embox %27(%28) : (!fir.heap<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xf32>>>
    fir.store %29 to %17 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %30 = fir.convert %c24_i32 : (i32) -> index
    %31 = arith.cmpi sgt, %30, %c0 : index
    %32 = arith.select %31, %30, %c0 : index
    %33 = fir.allocmem !fir.array<?xf32>, %32 {fir.must_be_heap = true, uniq_name = "_QFEspeed.alloc"}
    %34 = fir.shape %32 : (index) -> !fir.shape<1>
    %35 = fir.embox %33(%34) : (!fir.heap<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xf32>>>
    fir.store %35 to %11 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %36 = fir.convert %c1_i32 : (i32) -> index
    %37 = fir.convert %c24_i32 : (i32) -> index
    %38 = fir.convert %36 : (index) -> i32
    %39 = fir.do_loop %arg0 = %36 to %37 step %c1 iter_args(%arg1 = %38) -> (i32) {
      fir.store %arg1 to %4 : !fir.ref<i32>
      %98 = fir.load %4 : !fir.ref<i32>
      %99 = arith.remsi %98, %c5_i32 : i32
      %100 = fir.convert %99 : (i32) -> f32
      %101 = arith.mulf %100, %cst_0 fastmath<contract> : f32
      %102 = fir.load %15 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
      %103 = fir.load %4 : !fir.ref<i32>
      %104 = fir.convert %103 : (i32) -> i64
      %105 = fir.box_addr %102 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> !fir.heap<!fir.array<?xf32>>
      %c0_3 = arith.constant 0 : index
      %106:3 = fir.box_dims %102, %c0_3 : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index) -> (index, index, index)
      %107 = fir.shape_shift %106#0, %106#1 : (index, index) -> !fir.shapeshift<1>
      %108 = fir.array_coor %105(%107) %104 : (!fir.heap<!fir.array<?xf32>>, !fir.shapeshift<1>, i64) -> !fir.ref<f32>
      fir.store %101 to %108 : !fir.ref<f32>
      %109 = fir.load %4 : !fir.ref<i32>
      %110 = arith.remsi %109, %c5_i32 : i32
      %111 = fir.convert %110 : (i32) -> f32
      %112 = arith.mulf %111, %cst fastmath<contract> : f32
      %113 = arith.negf %112 fastmath<contract> : f32
      %114 = fir.load %17 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
      %115 = fir.load %4 : !fir.ref<i32>
      %116 = fir.convert %115 : (i32) -> i64
      %117 = fir.box_addr %114 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> !fir.heap<!fir.array<?xf32>>
      %c0_4 = arith.constant 0 : index
      %118:3 = fir.box_dims %114, %c0_4 : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index) -> (index, index, index)
      %119 = fir.shape_shift %118#0, %118#1 : (index, index) -> !fir.shapeshift<1>
      %120 = fir.array_coor %117(%119) %116 : (!fir.heap<!fir.array<?xf32>>, !fir.shapeshift<1>, i64) -> !fir.ref<f32>
      fir.store %113 to %120 : !fir.ref<f32>
      %121 = fir.convert %c1 : (index) -> i32
      %122 = fir.load %4 : !fir.ref<i32>
      %123 = arith.addi %122, %121 overflow<nsw> : i32
      fir.result %123 : i32
    }
    fir.store %39 to %4 : !fir.ref<i32>
    %40 = acc.copyin varPtr(%15 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>> {name = "u"}
    %41 = acc.copyin varPtr(%17 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>> {name = "v"}
    %42 = acc.create varPtr(%11 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>> {dataClause = #acc<data_clause acc_copyout>, name = "speed"}
    %43 = acc.create varPtr(%9 : !fir.ref<!fir.array<23xf32>>) -> !fir.ref<!fir.array<23xf32>> {dataClause = #acc<data_clause acc_copyout>, name = "shear"}
    acc.data dataOperands(%40, %41, %42, %43 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>, !fir.ref<!fir.array<23xf32>>) {
      acc.kernels {
        %98 = fir.alloca !fir.box<!fir.array<23xf32>>
        %99 = fir.alloca !fir.box<!fir.array<?xf32>>
        %100 = fir.load %15 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
        %101 = fir.load %15 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
        %102:3 = fir.box_dims %100, %c0 : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index) -> (index, index, index)
        %103 = fir.shape %102#1 : (index) -> !fir.shape<1>
        %104 = fir.load %17 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
        %105 = fir.load %17 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
        %106 = fir.allocmem !fir.array<?xf32>, %102#1 {bindc_name = ".tmp.array", uniq_name = ""}
        %107 = fir.declare %106(%103) {uniq_name = ".tmp.array"} : (!fir.heap<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.heap<!fir.array<?xf32>>
        %108 = fir.embox %107(%103) : (!fir.heap<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf32>>
        %true = arith.constant true
        %c1_3 = arith.constant 1 : index
        fir.do_loop %arg0 = %c1_3 to %102#1 step %c1_3 unordered {
          %161:3 = fir.box_dims %100, %c0 : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index) -> (index, index, index)
          %162 = arith.subi %161#0, %c1 : index
          %163 = arith.addi %arg0, %162 : index
          %164 = fir.box_addr %100 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> !fir.heap<!fir.array<?xf32>>
          %c0_10 = arith.constant 0 : index
          %165:3 = fir.box_dims %100, %c0_10 : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index) -> (index, index, index)
          %166 = fir.shape_shift %165#0, %165#1 : (index, index) -> !fir.shapeshift<1>
          %167 = fir.array_coor %164(%166) %163 : (!fir.heap<!fir.array<?xf32>>, !fir.shapeshift<1>, index) -> !fir.ref<f32>
          %168:3 = fir.box_dims %101, %c0 : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index) -> (index, index, index)
          %169 = arith.subi %168#0, %c1 : index
          %170 = arith.addi %arg0, %169 : index
          %171 = fir.box_addr %101 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> !fir.heap<!fir.array<?xf32>>
          %c0_11 = arith.constant 0 : index
          %172:3 = fir.box_dims %101, %c0_11 : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index) -> (index, index, index)
          %173 = fir.shape_shift %172#0, %172#1 : (index, index) -> !fir.shapeshift<1>
          %174 = fir.array_coor %171(%173) %170 : (!fir.heap<!fir.array<?xf32>>, !fir.shapeshift<1>, index) -> !fir.ref<f32>
          %175 = fir.load %167 : !fir.ref<f32>
          %176 = fir.load %174 : !fir.ref<f32>
          %177 = arith.mulf %175, %176 fastmath<contract> : f32
          %178:3 = fir.box_dims %104, %c0 : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index) -> (index, index, index)
          %179 = arith.subi %178#0, %c1 : index
          %180 = arith.addi %arg0, %179 : index
          %181 = fir.box_addr %104 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> !fir.heap<!fir.array<?xf32>>
          %c0_12 = arith.constant 0 : index
          %182:3 = fir.box_dims %104, %c0_12 : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index) -> (index, index, index)
          %183 = fir.shape_shift %182#0, %182#1 : (index, index) -> !fir.shapeshift<1>
          %184 = fir.array_coor %181(%183) %180 : (!fir.heap<!fir.array<?xf32>>, !fir.shapeshift<1>, index) -> !fir.ref<f32>
          %185:3 = fir.box_dims %105, %c0 : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index) -> (index, index, index)
          %186 = arith.subi %185#0, %c1 : index
          %187 = arith.addi %arg0, %186 : index
          %188 = fir.box_addr %105 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> !fir.heap<!fir.array<?xf32>>
          %c0_13 = arith.constant 0 : index
          %189:3 = fir.box_dims %105, %c0_13 : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index) -> (index, index, index)
          %190 = fir.shape_shift %189#0, %189#1 : (index, index) -> !fir.shapeshift<1>
          %191 = fir.array_coor %188(%190) %187 : (!fir.heap<!fir.array<?xf32>>, !fir.shapeshift<1>, index) -> !fir.ref<f32>
          %192 = fir.load %184 : !fir.ref<f32>
          %193 = fir.load %191 : !fir.ref<f32>
          %194 = arith.mulf %192, %193 fastmath<contract> : f32
          %195 = arith.addf %177, %194 fastmath<contract> : f32
          %196 = math.sqrt %195 fastmath<contract> : f32
          %197 = fir.array_coor %107(%103) %arg0 : (!fir.heap<!fir.array<?xf32>>, !fir.shape<1>, index) -> !fir.ref<f32>
          fir.store %196 to %197 : !fir.ref<f32>
        }
        %109 = fir.undefined tuple<!fir.box<!fir.array<?xf32>>, i1>
        %110 = fir.insert_value %109, %true, [1 : index] : (tuple<!fir.box<!fir.array<?xf32>>, i1>, i1) -> tuple<!fir.box<!fir.array<?xf32>>, i1>
        %111 = fir.insert_value %110, %108, [0 : index] : (tuple<!fir.box<!fir.array<?xf32>>, i1>, !fir.box<!fir.array<?xf32>>) -> tuple<!fir.box<!fir.array<?xf32>>, i1>
        %112 = fir.load %11 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
        %113:3 = fir.box_dims %112, %c0 : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index) -> (index, index, index)
        %114 = arith.addi %113#0, %113#1 : index
        %115 = arith.subi %114, %c1 : index
        %116 = arith.subi %115, %113#0 : index
        %117 = arith.addi %116, %c1 : index
        %118 = arith.cmpi sgt, %117, %c0 : index
        %119 = arith.select %118, %117, %c0 : index
        %120 = fir.shape %119 : (index) -> !fir.shape<1>
        %121 = fir.box_addr %112 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> !fir.heap<!fir.array<?xf32>>
        %c0_4 = arith.constant 0 : index
        %122:3 = fir.box_dims %112, %c0_4 : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index) -> (index, index, index)
        %123 = fir.shape_shift %122#0, %122#1 : (index, index) -> !fir.shapeshift<1>
        %124 = fir.undefined index
        %125 = fir.slice %113#0, %115, %c1 : (index, index, index) -> !fir.slice<1>
        %126 = fir.embox %121(%123) [%125] : (!fir.heap<!fir.array<?xf32>>, !fir.shapeshift<1>, !fir.slice<1>) -> !fir.box<!fir.array<?xf32>>
        %127 = fir.shape %102#1 : (index) -> !fir.shape<1>
        %128 = fir.embox %107(%127) : (!fir.heap<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf32>>
        fir.store %126 to %99 : !fir.ref<!fir.box<!fir.array<?xf32>>>
        %129 = fir.address_of(@_QQclX2F6B65726E656C735F77686F6C655F61727261792E66393000) : !fir.ref<!fir.char<1,25>>
        %c25 = arith.constant 25 : index
        %c17_i32 = arith.constant 17 : i32
        %130 = fir.convert %99 : (!fir.ref<!fir.box<!fir.array<?xf32>>>) -> !fir.ref<!fir.box<none>>
        %131 = fir.convert %128 : (!fir.box<!fir.array<?xf32>>) -> !fir.box<none>
        %132 = fir.convert %129 : (!fir.ref<!fir.char<1,25>>) -> !fir.ref<i8>
        fir.call @_FortranAAssign(%130, %131, %132, %c17_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
        %133 = fir.box_addr %108 : (!fir.box<!fir.array<?xf32>>) -> !fir.heap<!fir.array<?xf32>>
        fir.freemem %133 : !fir.heap<!fir.array<?xf32>>
        %134 = fir.load %15 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
        %135 = fir.shape %c23 : (index) -> !fir.shape<1>
        %136 = fir.box_addr %134 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> !fir.heap<!fir.array<?xf32>>
        %c0_5 = arith.constant 0 : index
        %137:3 = fir.box_dims %134, %c0_5 : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index) -> (index, index, index)
        %138 = fir.shape_shift %137#0, %137#1 : (index, index) -> !fir.shapeshift<1>
        %139 = fir.array_coor %136(%138) %c2 : (!fir.heap<!fir.array<?xf32>>, !fir.shapeshift<1>, index) -> !fir.ref<f32>
        %140 = fir.convert %139 : (!fir.ref<f32>) -> !fir.ref<!fir.array<23xf32>>
        %141 = fir.load %15 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
        %142 = fir.shape %c23 : (index) -> !fir.shape<1>
        %143 = fir.box_addr %141 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> !fir.heap<!fir.array<?xf32>>
        %c0_6 = arith.constant 0 : index
        %144:3 = fir.box_dims %141, %c0_6 : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index) -> (index, index, index)
        %145 = fir.shape_shift %144#0, %144#1 : (index, index) -> !fir.shapeshift<1>
        %146 = fir.array_coor %143(%145) %c1 : (!fir.heap<!fir.array<?xf32>>, !fir.shapeshift<1>, index) -> !fir.ref<f32>
        %147 = fir.convert %146 : (!fir.ref<f32>) -> !fir.ref<!fir.array<23xf32>>
        %148 = fir.allocmem !fir.array<23xf32> {bindc_name = ".tmp.array", uniq_name = ""}
        %149 = fir.declare %148(%135) {uniq_name = ".tmp.array"} : (!fir.heap<!fir.array<23xf32>>, !fir.shape<1>) -> !fir.heap<!fir.array<23xf32>>
        %true_7 = arith.constant true
        %c1_8 = arith.constant 1 : index
        fir.do_loop %arg0 = %c1_8 to %c23 step %c1_8 unordered {
          %161 = fir.array_coor %140(%135) %arg0 : (!fir.ref<!fir.array<23xf32>>, !fir.shape<1>, index) -> !fir.ref<f32>
          %162 = fir.array_coor %147(%142) %arg0 : (!fir.ref<!fir.array<23xf32>>, !fir.shape<1>, index) -> !fir.ref<f32>
          %163 = fir.load %161 : !fir.ref<f32>
          %164 = fir.load %162 : !fir.ref<f32>
          %165 = arith.subf %163, %164 fastmath<contract> : f32
          %166 = math.absf %165 fastmath<contract> : f32
          %167 = fir.array_coor %149(%135) %arg0 : (!fir.heap<!fir.array<23xf32>>, !fir.shape<1>, index) -> !fir.ref<f32>
          fir.store %166 to %167 : !fir.ref<f32>
        }
        %150 = fir.undefined tuple<!fir.heap<!fir.array<23xf32>>, i1>
        %151 = fir.insert_value %150, %true_7, [1 : index] : (tuple<!fir.heap<!fir.array<23xf32>>, i1>, i1) -> tuple<!fir.heap<!fir.array<23xf32>>, i1>
        %152 = fir.insert_value %151, %149, [0 : index] : (tuple<!fir.heap<!fir.array<23xf32>>, i1>, !fir.heap<!fir.array<23xf32>>) -> tuple<!fir.heap<!fir.array<23xf32>>, i1>
        %153 = fir.shape %c23 : (index) -> !fir.shape<1>
        %154 = fir.embox %149(%153) : (!fir.heap<!fir.array<23xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<23xf32>>
        %155 = fir.shape %c23 : (index) -> !fir.shape<1>
        %156 = fir.embox %9(%155) : (!fir.ref<!fir.array<23xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<23xf32>>
        fir.store %156 to %98 : !fir.ref<!fir.box<!fir.array<23xf32>>>
        %157 = fir.address_of(@_QQclX2F6B65726E656C735F77686F6C655F61727261792E66393000) : !fir.ref<!fir.char<1,25>>
        %c25_9 = arith.constant 25 : index
        %c18_i32 = arith.constant 18 : i32
        %158 = fir.convert %98 : (!fir.ref<!fir.box<!fir.array<23xf32>>>) -> !fir.ref<!fir.box<none>>
        %159 = fir.convert %154 : (!fir.box<!fir.array<23xf32>>) -> !fir.box<none>
        %160 = fir.convert %157 : (!fir.ref<!fir.char<1,25>>) -> !fir.ref<i8>
        fir.call @_FortranAAssign(%158, %159, %160, %c18_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
        fir.freemem %149 : !fir.heap<!fir.array<23xf32>>
        acc.terminator
      }
      acc.kernels {
        %98 = fir.load %11 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
        %99 = fir.box_addr %98 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> !fir.heap<!fir.array<?xf32>>
        %100:3 = fir.box_dims %98, %c0 : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index) -> (index, index, index)
        %101 = fir.shape_shift %100#0, %100#1 : (index, index) -> !fir.shapeshift<1>
        %102 = fir.embox %99(%101) : (!fir.heap<!fir.array<?xf32>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<?xf32>>
        %103 = fir.absent !fir.box<i1>
        %104 = fir.address_of(@_QQclX2F6B65726E656C735F77686F6C655F61727261792E66393000) : !fir.ref<!fir.char<1,25>>
        %105 = fir.convert %102 : (!fir.box<!fir.array<?xf32>>) -> !fir.box<none>
        %106 = fir.convert %104 : (!fir.ref<!fir.char<1,25>>) -> !fir.ref<i8>
        %107 = fir.convert %c0 : (index) -> i32
        %108 = fir.convert %103 : (!fir.box<i1>) -> !fir.box<none>
        %109 = fir.call @_FortranAMaxvalReal4(%105, %106, %c22_i32, %107, %108) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> f32
        fir.store %109 to %2 : !fir.ref<f32>
        %110 = fir.shape %c23 : (index) -> !fir.shape<1>
        %111 = fir.embox %9(%110) : (!fir.ref<!fir.array<23xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<23xf32>>
        %112 = fir.absent !fir.box<i1>
        %113 = fir.address_of(@_QQclX2F6B65726E656C735F77686F6C655F61727261792E66393000) : !fir.ref<!fir.char<1,25>>
        %114 = fir.convert %111 : (!fir.box<!fir.array<23xf32>>) -> !fir.box<none>
        %115 = fir.convert %113 : (!fir.ref<!fir.char<1,25>>) -> !fir.ref<i8>
        %116 = fir.convert %c0 : (index) -> i32
        %117 = fir.convert %112 : (!fir.box<i1>) -> !fir.box<none>
        %118 = fir.call @_FortranASumReal4(%114, %115, %c23_i32, %116, %117) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> f32
        fir.store %118 to %13 : !fir.ref<f32>
        acc.terminator
      }
      acc.kernels combined(loop) {
        %98 = acc.private varPtr(%4 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
        acc.loop combined(kernels) private(%98 : !fir.ref<i32>) control(%arg0 : i32) = (%c1_i32 : i32) to (%c24_i32 : i32)  step (%c1_i32 : i32) {
          %99 = fir.declare %98 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
          fir.store %arg0 to %99 : !fir.ref<i32>
          %100 = fir.load %11 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
          %101 = fir.load %99 : !fir.ref<i32>
          %102 = fir.convert %101 : (i32) -> i64
          %103 = fir.box_addr %100 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> !fir.heap<!fir.array<?xf32>>
          %c0_3 = arith.constant 0 : index
          %104:3 = fir.box_dims %100, %c0_3 : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index) -> (index, index, index)
          %105 = fir.shape_shift %104#0, %104#1 : (index, index) -> !fir.shapeshift<1>
          %106 = fir.array_coor %103(%105) %102 : (!fir.heap<!fir.array<?xf32>>, !fir.shapeshift<1>, i64) -> !fir.ref<f32>
          %107 = fir.load %106 : !fir.ref<f32>
          %108 = fir.load %2 : !fir.ref<f32>
          %109 = arith.divf %107, %108 fastmath<contract> : f32
          %110 = fir.load %11 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
          %111 = fir.load %99 : !fir.ref<i32>
          %112 = fir.convert %111 : (i32) -> i64
          %113 = fir.box_addr %110 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> !fir.heap<!fir.array<?xf32>>
          %c0_4 = arith.constant 0 : index
          %114:3 = fir.box_dims %110, %c0_4 : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index) -> (index, index, index)
          %115 = fir.shape_shift %114#0, %114#1 : (index, index) -> !fir.shapeshift<1>
          %116 = fir.array_coor %113(%115) %112 : (!fir.heap<!fir.array<?xf32>>, !fir.shapeshift<1>, i64) -> !fir.ref<f32>
          fir.store %109 to %116 : !fir.ref<f32>
          acc.yield
        } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
        acc.terminator
      }
      acc.terminator
    }
    acc.delete accPtr(%40 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>) {dataClause = #acc<data_clause acc_copyin>, name = "u"}
    acc.delete accPtr(%41 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>) {dataClause = #acc<data_clause acc_copyin>, name = "v"}
    acc.copyout accPtr(%42 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>) to varPtr(%11 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>) {name = "speed"}
    acc.copyout accPtr(%43 : !fir.ref<!fir.array<23xf32>>) to varPtr(%9 : !fir.ref<!fir.array<23xf32>>) {name = "shear"}
    %44 = fir.address_of(@_QQclX2F6B65726E656C735F77686F6C655F61727261792E66393000) : !fir.ref<!fir.char<1,25>>
    %45 = fir.convert %44 : (!fir.ref<!fir.char<1,25>>) -> !fir.ref<i8>
    %46 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %45, %c32_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %47 = fir.load %2 : !fir.ref<f32>
    %48 = fir.call @_FortranAioOutputReal32(%46, %47) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %49 = fir.load %13 : !fir.ref<f32>
    %50 = fir.call @_FortranAioOutputReal32(%46, %49) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %51 = fir.call @_FortranAioEndIoStatement(%46) fastmath<contract> : (!fir.ref<i8>) -> i32
    %52 = fir.address_of(@_QQclX2F6B65726E656C735F77686F6C655F61727261792E66393000) : !fir.ref<!fir.char<1,25>>
    %53 = fir.convert %52 : (!fir.ref<!fir.char<1,25>>) -> !fir.ref<i8>
    %54 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %53, %c33_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %55 = fir.load %11 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %56 = fir.box_addr %55 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> !fir.heap<!fir.array<?xf32>>
    %c0_1 = arith.constant 0 : index
    %57:3 = fir.box_dims %55, %c0_1 : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index) -> (index, index, index)
    %58 = fir.shape_shift %57#0, %57#1 : (index, index) -> !fir.shapeshift<1>
    %59 = fir.array_coor %56(%58) %c1 : (!fir.heap<!fir.array<?xf32>>, !fir.shapeshift<1>, index) -> !fir.ref<f32>
    %60 = fir.load %59 : !fir.ref<f32>
    %61 = fir.call @_FortranAioOutputReal32(%54, %60) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %62 = fir.load %11 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %63 = fir.box_addr %62 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> !fir.heap<!fir.array<?xf32>>
    %c0_2 = arith.constant 0 : index
    %64:3 = fir.box_dims %62, %c0_2 : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index) -> (index, index, index)
    %65 = fir.shape_shift %64#0, %64#1 : (index, index) -> !fir.shapeshift<1>
    %66 = fir.array_coor %63(%65) %c4 : (!fir.heap<!fir.array<?xf32>>, !fir.shapeshift<1>, index) -> !fir.ref<f32>
    %67 = fir.load %66 : !fir.ref<f32>
    %68 = fir.call @_FortranAioOutputReal32(%54, %67) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %69 = fir.load %11 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %70 = fir.box_addr %69 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> !fir.heap<!fir.array<?xf32>>
    %71:3 = fir.box_dims %69, %c0 : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index) -> (index, index, index)
    %72 = fir.shape_shift %71#0, %71#1 : (index, index) -> !fir.shapeshift<1>
    %73 = fir.embox %70(%72) : (!fir.heap<!fir.array<?xf32>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<?xf32>>
    %74 = fir.absent !fir.box<i1>
    %75 = fir.address_of(@_QQclX2F6B65726E656C735F77686F6C655F61727261792E66393000) : !fir.ref<!fir.char<1,25>>
    %76 = fir.convert %73 : (!fir.box<!fir.array<?xf32>>) -> !fir.box<none>
    %77 = fir.convert %75 : (!fir.ref<!fir.char<1,25>>) -> !fir.ref<i8>
    %78 = fir.convert %c0 : (index) -> i32
    %79 = fir.convert %74 : (!fir.box<i1>) -> !fir.box<none>
    %80 = fir.call @_FortranASumReal4(%76, %77, %c33_i32, %78, %79) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> f32
    %81 = fir.call @_FortranAioOutputReal32(%54, %80) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %82 = fir.call @_FortranAioEndIoStatement(%54) fastmath<contract> : (!fir.ref<i8>) -> i32
    %83 = fir.load %15 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %84 = fir.box_addr %83 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> !fir.heap<!fir.array<?xf32>>
    fir.freemem %84 : !fir.heap<!fir.array<?xf32>>
    %85 = fir.zero_bits !fir.heap<!fir.array<?xf32>>
    %86 = fir.shape %c0 : (index) -> !fir.shape<1>
    %87 = fir.embox %85(%86) : (!fir.heap<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xf32>>>
    fir.store %87 to %15 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %88 = fir.load %17 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %89 = fir.box_addr %88 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> !fir.heap<!fir.array<?xf32>>
    fir.freemem %89 : !fir.heap<!fir.array<?xf32>>
    %90 = fir.zero_bits !fir.heap<!fir.array<?xf32>>
    %91 = fir.shape %c0 : (index) -> !fir.shape<1>
    %92 = fir.embox %90(%91) : (!fir.heap<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xf32>>>
    fir.store %92 to %17 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %93 = fir.load %11 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %94 = fir.box_addr %93 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> !fir.heap<!fir.array<?xf32>>
    fir.freemem %94 : !fir.heap<!fir.array<?xf32>>
    %95 = fir.zero_bits !fir.heap<!fir.array<?xf32>>
    %96 = fir.shape %c0 : (index) -> !fir.shape<1>
    %97 = fir.embox %95(%96) : (!fir.heap<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xf32>>>
    fir.store %97 to %11 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    return
  }
  fir.global internal @_QFECn constant : i32 {
    %c24_i32 = arith.constant 24 : i32
    fir.has_value %c24_i32 : i32
  }
  fir.global internal @_QFEshear : !fir.array<23xf32> {
    %0 = fir.zero_bits !fir.array<23xf32>
    fir.has_value %0 : !fir.array<23xf32>
  }
  fir.global internal @_QFEspeed : !fir.box<!fir.heap<!fir.array<?xf32>>> {
    %c0 = arith.constant 0 : index
    %0 = fir.zero_bits !fir.heap<!fir.array<?xf32>>
    %1 = fir.shape %c0 : (index) -> !fir.shape<1>
    %2 = fir.embox %0(%1) : (!fir.heap<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xf32>>>
    fir.has_value %2 : !fir.box<!fir.heap<!fir.array<?xf32>>>
  }
  fir.global internal @_QFEu : !fir.box<!fir.heap<!fir.array<?xf32>>> {
    %c0 = arith.constant 0 : index
    %0 = fir.zero_bits !fir.heap<!fir.array<?xf32>>
    %1 = fir.shape %c0 : (index) -> !fir.shape<1>
    %2 = fir.embox %0(%1) : (!fir.heap<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xf32>>>
    fir.has_value %2 : !fir.box<!fir.heap<!fir.array<?xf32>>>
  }
  fir.global internal @_QFEv : !fir.box<!fir.heap<!fir.array<?xf32>>> {
    %c0 = arith.constant 0 : index
    %0 = fir.zero_bits !fir.heap<!fir.array<?xf32>>
    %1 = fir.shape %c0 : (index) -> !fir.shape<1>
    %2 = fir.embox %0(%1) : (!fir.heap<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xf32>>>
    fir.has_value %2 : !fir.box<!fir.heap<!fir.array<?xf32>>>
  }
  fir.global linkonce @_QQclX2F6B65726E656C735F77686F6C655F61727261792E66393000 constant : !fir.char<1,25> {
    %0 = fir.string_lit "/kernels_whole_array.f90\00"(25) : !fir.char<1,25>
    fir.has_value %0 : !fir.char<1,25>
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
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
  func.func private @_FortranAMaxvalReal4(!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> f32 attributes {fir.runtime}
  func.func private @_FortranAAssign(!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
}
