module {
  fir.global @table : !fir.array<4xi32> {
    %0 = fir.undefined !fir.array<4xi32>
    %c7_i32 = arith.constant 7 : i32
    %1 = fir.insert_on_range %0, %c7_i32 from (0) to (3) : (!fir.array<4xi32>, i32) -> !fir.array<4xi32>
    fir.has_value %1 : !fir.array<4xi32>
  }
  func.func @descriptors(%arg0: !fir.box<!fir.array<4xf32>>, %arg1: !fir.boxchar<1>, %arg2: !fir.boxproc<() -> ()>, %arg3: index, %arg4: complex<f32>, %arg5: !fir.class<none>) {
    fir.use_stmt "shapes" only_symbols[[@table]]
    %0 = fir.box_isalloc %arg0 : (!fir.box<!fir.array<4xf32>>) -> i1
    %1 = fir.box_isarray %arg0 : (!fir.box<!fir.array<4xf32>>) -> i1
    %2 = fir.box_isptr %arg0 : (!fir.box<!fir.array<4xf32>>) -> i1
    %3 = fir.box_tdesc %arg0 : (!fir.box<!fir.array<4xf32>>) -> !fir.tdesc<f32>
    %4 = fir.box_typecode %arg0 : (!fir.box<!fir.array<4xf32>>) -> i32
    %5 = fir.box_total_elements %arg0 : (!fir.box<!fir.array<4xf32>>) -> i32
    %6 = fir.boxchar_len %arg1 : (!fir.boxchar<1>) -> index
    %7 = fir.boxproc_host %arg2 : (!fir.boxproc<() -> ()>) -> !fir.ref<tuple<i32>>
    %8 = fir.is_assumed_size_extent %arg3 : (index) -> i1
    %9 = fir.is_contiguous_box %arg0 whole : (!fir.box<!fir.array<4xf32>>) -> i1
    %10 = fir.divc %arg4, %arg4 : complex<f32>
    %11 = fir.len_param_index l, !fir.type<sized(l:i32){x:f32}>
    %12 = fir.pack_array %arg0 heap whole no_copy constraints  {max_size = 100 : ui64, min_stride = 2 : ui64} heuristics <loop_only> : (!fir.box<!fir.array<4xf32>>) -> !fir.box<!fir.array<4xf32>>
    fir.unpack_array %12 to %arg0 heap no_copy : !fir.box<!fir.array<4xf32>>
    fir.select_rank %arg3 : index [1, ^bb1, unit, ^bb2(%arg3 : index)]
  ^bb1:  // pred: ^bb0
    return
  ^bb2(%13: index):  // pred: ^bb0
    return
  }
  func.func @array_values(%arg0: !fir.ref<!fir.array<4xf32>>, %arg1: index, %arg2: f32) {
    %0 = fir.shape %arg1 : (index) -> !fir.shape<1>
    %1 = fir.slice %arg1, %arg1, %arg1 : (index, index, index) -> !fir.slice<1>
    %2 = fir.array_load %arg0(%0) [%1] : (!fir.ref<!fir.array<4xf32>>, !fir.shape<1>, !fir.slice<1>) -> !fir.array<4xf32>
    %3 = fir.array_fetch %2, %arg1 : (!fir.array<4xf32>, index) -> f32
    %4 = fir.array_access %2, %arg1 : (!fir.array<4xf32>, index) -> !fir.ref<f32>
    %5:2 = fir.array_modify %2, %arg1 : (!fir.array<4xf32>, index) -> (!fir.ref<f32>, !fir.array<4xf32>)
    %6 = fir.array_update %2, %arg2, %arg1 : (!fir.array<4xf32>, f32, index) -> !fir.array<4xf32>
    %7 = fir.array_amend %6, %4 : (!fir.array<4xf32>, !fir.ref<f32>) -> !fir.array<4xf32>
    fir.array_merge_store %2, %7 to %arg0[%1] : !fir.array<4xf32>, !fir.array<4xf32>, !fir.ref<!fir.array<4xf32>>, !fir.slice<1>
    fir.prefetch %4 {write, instruction, localityHint = 1 : i32} : !fir.ref<f32>
    return
  }
  func.func @expressions(%arg0: !hlfir.expr<2x2xf32>, %arg1: !fir.ref<!fir.type<child{x:f32,y:f32}>>) {
    %0 = hlfir.matmul_transpose %arg0 %arg0 : (!hlfir.expr<2x2xf32>, !hlfir.expr<2x2xf32>) -> !hlfir.expr<2x2xf32>
    %1 = hlfir.parent_comp %arg1 : (!fir.ref<!fir.type<child{x:f32,y:f32}>>) -> !fir.ref<!fir.type<parent{x:f32}>>
    return
  }
  fir.global @sized : !fir.type<sized(l:i32){x:f32}> {
    fir.global_len "l", 4 : i32
    %0 = fir.undefined !fir.type<sized(l:i32){x:f32}>
    fir.has_value %0 : !fir.type<sized(l:i32){x:f32}>
  }
}
