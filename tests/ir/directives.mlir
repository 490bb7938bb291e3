module {
  func.func @openacc(%arg0: memref<4xf32>, %arg1: index, %arg2: i32) {
    %0 = acc.bounds extent(%arg1 : index)
    %1 = acc.get_lowerbound %0 : (!acc.data_bounds_ty) -> index
    %2 = acc.get_upperbound %0 : (!acc.data_bounds_ty) -> index
    %3 = acc.get_extent %0 : (!acc.data_bounds_ty) -> index
    %4 = acc.get_stride %0 : (!acc.data_bounds_ty) -> index
    %5 = acc.firstprivate_map varPtr(%arg0 : memref<4xf32>) bounds(%0) -> memref<4xf32>
    %6 = acc.copyin varPtr(%arg0 : memref<4xf32>) -> memref<4xf32>
    acc.declare dataOperands(%6 : memref<4xf32>) {
      acc.wait
      acc.terminator
    }
    acc.kernel_environment dataOperands(%6 : memref<4xf32>) async(%arg2 : i32) {
      acc.loop gang([#acc.device_type<host>]) control(%arg3 : index) = (%arg1 : index) to (%arg1 : index)  step (%arg1 : index) {
        acc.yield
      } attributes {independent = [#acc.device_type<none>]}
    }
    return
  }
  func.func @openmp(%arg0: memref<i32>, %arg1: i32, %arg2: i64) {
    omp.allocate_dir(%arg0 : memref<i32>) align(8) allocator(%arg2)
    omp.teams {
      omp.workdistribute {
        omp.terminator
      }
      omp.terminator
    }
    omp.loop bind(thread) {
      omp.loop_nest (%arg3) : i32 = (%arg1) to (%arg1) step (%arg1) {
        memref.store %arg3, %arg0[] : memref<i32>
        omp.yield
      }
    }
    omp.workshare {
      omp.workshare.loop_wrapper {
        omp.loop_nest (%arg3) : i32 = (%arg1) to (%arg1) inclusive step (%arg1) {
          memref.store %arg3, %arg0[] : memref<i32>
          omp.yield
        }
      }
      omp.terminator
    }
    omp.wsloop ordered(1) {
      omp.loop_nest (%arg3) : i32 = (%arg1) to (%arg1) step (%arg1) {
        omp.ordered depend_type(dependsink) depend_vec(%arg2 : i64) {doacross_num_loops = 1 : i64}
        omp.yield
      }
    }
    %cli = omp.new_cli
    omp.canonical_loop %iv_s4 : i32 in range(%arg1) {
      omp.canonical_loop %iv_s4_d1 : i32 in range(%iv_s4) {
        omp.canonical_loop %iv_s4_d1_s0 : i32 in range(%iv_s4_d1) {
          omp.terminator
        }
        omp.canonical_loop %iv_s4_d1_s1 : i32 in range(%iv_s4_d1) {
          omp.terminator
        }
        omp.terminator
      }
      omp.terminator
    }
    return
  }
  func.func @loop_names(%arg0: i32, %arg1: i1) {
    omp.parallel {
      omp.canonical_loop %iv_s0 : i32 in range(%arg0) {
        omp.canonical_loop %iv_d1 : i32 in range(%iv_s0) {
          scf.if %arg1 {
            omp.canonical_loop %iv_r0 : i32 in range(%iv_d1) {
              omp.terminator
            }
          }
          omp.terminator
        }
        omp.terminator
      }
      omp.terminator
    }
    return
  }
}
