module {
  func.func @f(%arg0: memref<4xi32>, %arg1: index, %arg2: i32) {
    %0 = memref.atomic_rmw addi %arg2, %arg0[%arg1] : (i32, memref<4xi32>) -> i32
    %1 = memref.generic_atomic_rmw %arg0[%arg1] : memref<4xi32> {
    ^bb0(%arg3: i32):
      memref.atomic_yield %arg3 : i32
    }
    %2 = gpu.subgroup_reduce  add %arg2 uniform : (i32) -> i32
    %3 = gpu.subgroup_reduce  maxsi %arg2 cluster(size = 4, stride = 2) : (i32) -> i32
    %4 = gpu.subgroup_reduce  maxsi %arg2 cluster(size = 4) : (i32) -> i32
    %5 = gpu.lane_id
    %6 = gpu.subgroup_id upper_bound 4 : index
    %7 = gpu.subgroup_size : index
    %8 = gpu.num_subgroups : index
    return
  }
}
