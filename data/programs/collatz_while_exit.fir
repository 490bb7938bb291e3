module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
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
  acc.private.recipe @privatization_ref_i32 : !fir.ref<i32> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.private.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  }
  func.func @_QQmain() attributes {fir.bindc_name = "COLLATZ_WHILE_EXIT"} {
    %c0 = arith.constant 0 : index
    %c35_i32 = arith.constant 35 : i32
    %c27 = arith.constant 27 : index
    %c7 = arith.constant 7 : index
    %c34_i32 = arith.constant 34 : i32
    %c6_i32 = arith.constant 6 : i32
    %true = arith.constant true
    %c3_i32 = arith.constant 3 : i32
    %c2_i32 = arith.constant 2 : i32
    %c60_i32 = arith.constant 60 : i32
    %c0_i32 = arith.constant 0 : i32
    %c40_i32 = arith.constant 40 : i32
    %c1_i32 = arith.constant 1 : i32
    %c40 = arith.constant 40 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %2 = fir.declare %1 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %3 = fir.address_of(@_QFEClimit) : !fir.ref<i32>
    %4 = fir.declare %3 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFEClimit"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %5 = fir.alloca i32 {bindc_name = "longest", uniq_name = "_QFElongest"}
    %6 = fir.declare %5 {uniq_name = "_QFElongest"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QFECn) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECn"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.alloca i32 {bindc_name = "odd", uniq_name = "_QFEodd"}
    %10 = fir.declare %9 {uniq_name = "_QFEodd"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %11 = fir.address_of(@_QFEodd_steps) : !fir.ref<!fir.array<40xi32>>
    %12 = fir.shape %c40 : (index) -> !fir.shape<1>
    %13 = fir.declare %11(%12) {uniq_name = "_QFEodd_steps"} : (!fir.ref<!fir.array<40xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<40xi32>>
    %14 = fir.address_of(@_QFEsteps) : !fir.ref<!fir.array<40xi32>>
    %15 = fir.shape %c40 : (index) -> !fir.shape<1>
    %16 = fir.declare %14(%15) {uniq_name = "_QFEsteps"} : (!fir.ref<!fir.array<40xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<40xi32>>
    %17 = fir.alloca i32 {bindc_name = "taken", uniq_name = "_QFEtaken"}
    %18 = fir.declare %17 {uniq_name = "_QFEtaken"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %19 = fir.alloca i32 {bindc_name = "v", uniq_name = "_QFEv"}
    %20 = fir.declare %19 {uniq_name = "_QFEv"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %21 = acc.create varPtr(%16 : !fir.ref<!fir.array<40xi32>>) -> !fir.ref<!fir.array<40xi32>> {dataClause = #acc<data_clause acc_copyout>, name = "steps"}
    %22 = acc.create varPtr(%13 : !fir.ref<!fir.array<40xi32>>) -> !fir.ref<!fir.array<40xi32>> {dataClause = #acc<data_clause acc_copyout>, name = "odd_steps"}
    acc.parallel combined(loop) dataOperands(%21, %22 : !fir.ref<!fir.array<40xi32>>, !fir.ref<!fir.array<40xi32>>) {
      %61 = fir.declare %21(%15) {uniq_name = "_QFEsteps"} : (!fir.ref<!fir.array<40xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<40xi32>>
      %62 = fir.declare %22(%12) {uniq_name = "_QFEodd_steps"} : (!fir.ref<!fir.array<40xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<40xi32>>
      %63 = acc.private varPtr(%20 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {name = "v"}
      %64 = acc.private varPtr(%18 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {name = "taken"}
      %65 = acc.private varPtr(%10 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {name = "odd"}
      %66 = acc.private varPtr(%2 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
      acc.loop combined(parallel) private(%63, %64, %65, %66 : !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>) {
        %67 = fir.alloca i32
        %68 = fir.declare %63 {uniq_name = "_QFEv"} : (!fir.ref<i32>) -> !fir.ref<i32>
        %69 = fir.declare %64 {uniq_name = "_QFEtaken"} : (!fir.ref<i32>) -> !fir.ref<i32>
        %70 = fir.declare %65 {uniq_name = "_QFEodd"} : (!fir.ref<i32>) -> !fir.ref<i32>
        %71 = fir.declare %66 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %c40_i32 to %67 : !fir.ref<i32>
        fir.store %c1_i32 to %71 : !fir.ref<i32>
        cf.br ^bb1
      ^bb1:  // 2 preds: ^bb0, ^bb10
        %72 = fir.load %67 : !fir.ref<i32>
        %73 = arith.cmpi sgt, %72, %c0_i32 : i32
        cf.cond_br %73, ^bb2, ^bb11
      ^bb2:  // pred: ^bb1
        %74 = fir.load %71 : !fir.ref<i32>
        fir.store %74 to %68 : !fir.ref<i32>
        fir.store %c0_i32 to %69 : !fir.ref<i32>
        fir.store %c0_i32 to %70 : !fir.ref<i32>
        cf.br ^bb3
      ^bb3:  // 2 preds: ^bb2, ^bb9
        %75 = fir.load %68 : !fir.ref<i32>
        %76 = arith.cmpi ne, %75, %c1_i32 : i32
        cf.cond_br %76, ^bb4, ^bb10
      ^bb4:  // pred: ^bb3
        %77 = fir.load %69 : !fir.ref<i32>
        %78 = arith.cmpi sge, %77, %c60_i32 : i32
        cf.cond_br %78, ^bb5, ^bb6
      ^bb5:  // pred: ^bb4
        cf.br ^bb10
      ^bb6:  // pred: ^bb4
        %79 = fir.load %69 : !fir.ref<i32>
        %80 = arith.addi %79, %c1_i32 : i32
        fir.store %80 to %69 : !fir.ref<i32>
        %81 = fir.load %68 : !fir.ref<i32>
        %82 = arith.remsi %81, %c2_i32 : i32
        %83 = arith.cmpi eq, %82, %c0_i32 : i32
        cf.cond_br %83, ^bb7, ^bb8
      ^bb7:  // pred: ^bb6
        %84 = fir.load %68 : !fir.ref<i32>
        %85 = arith.divsi %84, %c2_i32 : i32
        fir.store %85 to %68 : !fir.ref<i32>
        cf.br ^bb9
      ^bb8:  // pred: ^bb6
        %86 = fir.load %68 : !fir.ref<i32>
        %87 = arith.muli %86, %c3_i32 : i32
        %88 = arith.addi %87, %c1_i32 : i32
        fir.store %88 to %68 : !fir.ref<i32>
        %89 = fir.load %70 : !fir.ref<i32>
        %90 = arith.addi %89, %c1_i32 : i32
        fir.store %90 to %70 : !fir.ref<i32>
        cf.br ^bb9
      ^bb9:  // 2 preds: ^bb7, ^bb8
        cf.br ^bb3
      ^bb10:  // 2 preds: ^bb3, ^bb5
        %91 = fir.load %69 : !fir.ref<i32>
        %92 = fir.load %71 : !fir.ref<i32>
        %93 = fir.convert %92 : (i32) -> i64
        %94 = fir.array_coor %61(%15) %93 : (!fir.ref<!fir.array<40xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        fir.store %91 to %94 : !fir.ref<i32>
        %95 = fir.load %70 : !fir.ref<i32>
        %96 = fir.load %71 : !fir.ref<i32>
        %97 = fir.convert %96 : (i32) -> i64
        %98 = fir.array_coor %62(%12) %97 : (!fir.ref<!fir.array<40xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        fir.store %95 to %98 : !fir.ref<i32>
        %99 = fir.load %67 : !fir.ref<i32>
        %100 = arith.subi %99, %c1_i32 : i32
        fir.store %100 to %67 : !fir.ref<i32>
        %101 = fir.load %71 : !fir.ref<i32>
        %102 = arith.addi %101, %c1_i32 overflow<nsw> : i32
        fir.store %102 to %71 : !fir.ref<i32>
        cf.br ^bb1
      ^bb11:  // pred: ^bb1
        acc.yield
      } attributes {independent = [#acc.device_type<none>], unstructured}
      acc.yield
    }
    acc.copyout accPtr(%21 : !fir.ref<!fir.array<40xi32>>) to varPtr(%16 : !fir.ref<!fir.array<40xi32>>) {name = "steps"}
    acc.copyout accPtr(%22 : !fir.ref<!fir.array<40xi32>>) to varPtr(%13 : !fir.ref<!fir.array<40xi32>>) {name = "odd_steps"}
    fir.store %c0_i32 to %6 : !fir.ref<i32>
    %23 = acc.copyin varPtr(%6 : !fir.ref<i32>) -> !fir.ref<i32> {dataClause = #acc<data_clause acc_reduction>, implicit = true, name = "longest"}
    %24 = acc.copyin varPtr(%16 : !fir.ref<!fir.array<40xi32>>) -> !fir.ref<!fir.array<40xi32>> {name = "steps"}
    acc.parallel combined(loop) dataOperands(%23, %24 : !fir.ref<i32>, !fir.ref<!fir.array<40xi32>>) {
      %61 = fir.declare %23 {uniq_name = "_QFElongest"} : (!fir.ref<i32>) -> !fir.ref<i32>
      %62 = fir.declare %24(%15) {uniq_name = "_QFEsteps"} : (!fir.ref<!fir.array<40xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<40xi32>>
      %63 = acc.reduction varPtr(%61 : !fir.ref<i32>) recipe(@reduction_max_ref_i32) -> !fir.ref<i32> {name = "longest"}
      %64 = acc.private varPtr(%2 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
      acc.loop combined(parallel) private(%64 : !fir.ref<i32>) reduction(%63 : !fir.ref<i32>) control(%arg0 : i32) = (%c1_i32 : i32) to (%c40_i32 : i32)  step (%c1_i32 : i32) {
        %65 = fir.declare %63 {uniq_name = "_QFElongest"} : (!fir.ref<i32>) -> !fir.ref<i32>
        %66 = fir.declare %64 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg0 to %66 : !fir.ref<i32>
        %67 = fir.load %66 : !fir.ref<i32>
        %68 = fir.convert %67 : (i32) -> i64
        %69 = fir.array_coor %62(%15) %68 : (!fir.ref<!fir.array<40xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
        %70 = fir.load %69 : !fir.ref<i32>
        %71 = arith.cmpi eq, %70, %c60_i32 : i32
        %72 = arith.xori %71, %true : i1
        fir.if %72 {
          %73 = fir.load %61 : !fir.ref<i32>
          %74 = fir.load %66 : !fir.ref<i32>
          %75 = fir.convert %74 : (i32) -> i64
          %76 = fir.array_coor %62(%15) %75 : (!fir.ref<!fir.array<40xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
          %77 = fir.load %76 : !fir.ref<i32>
          %78 = arith.cmpi sgt, %73, %77 : i32
          %79 = arith.select %78, %73, %77 : i32
          fir.store %79 to %61 : !fir.ref<i32>
        }
        acc.yield
      } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    acc.copyout accPtr(%23 : !fir.ref<i32>) to varPtr(%6 : !fir.ref<i32>) {dataClause = #acc<data_clause acc_reduction>, implicit = true, name = "longest"}
    acc.delete accPtr(%24 : !fir.ref<!fir.array<40xi32>>) {dataClause = #acc<data_clause acc_copyin>, name = "steps"}
    %25 = fir.address_of(@_QQclX2F636F6C6C61747A5F7768696C655F657869742E66393000) : !fir.ref<!fir.char<1,24>>
    %26 = fir.convert %25 : (!fir.ref<!fir.char<1,24>>) -> !fir.ref<i8>
    %27 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %26, %c34_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %28 = fir.array_coor %16(%15) %c7 : (!fir.ref<!fir.array<40xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
    %29 = fir.load %28 : !fir.ref<i32>
    %30 = fir.call @_FortranAioOutputInteger32(%27, %29) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %31 = fir.array_coor %16(%15) %c27 : (!fir.ref<!fir.array<40xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
    %32 = fir.load %31 : !fir.ref<i32>
    %33 = fir.call @_FortranAioOutputInteger32(%27, %32) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %34 = fir.load %6 : !fir.ref<i32>
    %35 = fir.call @_FortranAioOutputInteger32(%27, %34) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %36 = fir.call @_FortranAioEndIoStatement(%27) fastmath<contract> : (!fir.ref<i8>) -> i32
    %37 = fir.address_of(@_QQclX2F636F6C6C61747A5F7768696C655F657869742E66393000) : !fir.ref<!fir.char<1,24>>
    %38 = fir.convert %37 : (!fir.ref<!fir.char<1,24>>) -> !fir.ref<i8>
    %39 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %38, %c35_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %40 = fir.shape %c40 : (index) -> !fir.shape<1>
    %41 = fir.embox %16(%40) : (!fir.ref<!fir.array<40xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<40xi32>>
    %42 = fir.absent !fir.box<i1>
    %43 = fir.address_of(@_QQclX2F636F6C6C61747A5F7768696C655F657869742E66393000) : !fir.ref<!fir.char<1,24>>
    %44 = fir.convert %41 : (!fir.box<!fir.array<40xi32>>) -> !fir.box<none>
    %45 = fir.convert %43 : (!fir.ref<!fir.char<1,24>>) -> !fir.ref<i8>
    %46 = fir.convert %c0 : (index) -> i32
    %47 = fir.convert %42 : (!fir.box<i1>) -> !fir.box<none>
    %48 = fir.call @_FortranASumInteger4(%44, %45, %c35_i32, %46, %47) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> i32
    %49 = fir.call @_FortranAioOutputInteger32(%39, %48) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %50 = fir.shape %c40 : (index) -> !fir.shape<1>
    %51 = fir.embox %13(%50) : (!fir.ref<!fir.array<40xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<40xi32>>
    %52 = fir.absent !fir.box<i1>
    %53 = fir.address_of(@_QQclX2F636F6C6C61747A5F7768696C655F657869742E66393000) : !fir.ref<!fir.char<1,24>>
    %54 = fir.convert %51 : (!fir.box<!fir.array<40xi32>>) -> !fir.box<none>
    %55 = fir.convert %53 : (!fir.ref<!fir.char<1,24>>) -> !fir.ref<i8>
    %56 = fir.convert %c0 : (index) -> i32
    %57 = fir.convert %52 : (!fir.box<i1>) -> !fir.box<none>
    %58 = fir.call @_FortranASumInteger4(%54, %55, %c35_i32, %56, %57) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> i32
    %59 = fir.call @_FortranAioOutputInteger32(%39, %58) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %60 = fir.call @_FortranAioEndIoStatement(%39) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QFEClimit constant : i32 {
    %c60_i32 = arith.constant 60 : i32
    fir.has_value %c60_i32 : i32
  }
  fir.global internal @_QFECn constant : i32 {
    %c40_i32 = arith.constant 40 : i32
    fir.has_value %c40_i32 : i32
  }
  fir.global internal @_QFEodd_steps : !fir.array<40xi32> {
    %0 = fir.zero_bits !fir.array<40xi32>
    fir.has_value %0 : !fir.array<40xi32>
  }
  fir.global internal @_QFEsteps : !fir.array<40xi32> {
    %0 = fir.zero_bits !fir.array<40xi32>
    fir.has_value %0 : !fir.array<40xi32>
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F636F6C6C61747A5F7768696C655F657869742E66393000 constant : !fir.char<1,24> {
    %0 = fir.string_lit "/collatz_while_exit.f90\00"(24) : !fir.char<1,24>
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
  func.func private @_FortranASumInteger4(!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> i32 attributes {fir.runtime}
}
