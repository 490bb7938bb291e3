module {
  llvm.mlir.global internal constant @text("hi\00") {addr_space = 0 : i32}
  llvm.mlir.global external @count(0 : i32) {addr_space = 0 : i32, alignment = 4 : i64} : i32
  llvm.mlir.global private thread_local unnamed_addr @pair() {addr_space = 0 : i32} : !llvm.struct<(i32, ptr)> {
    %0 = llvm.mlir.zero : !llvm.struct<(i32, ptr)>
    llvm.return %0 : !llvm.struct<(i32, ptr)>
  }
  llvm.func @printf(!llvm.ptr {llvm.noundef}, ...) -> i32
  llvm.func hidden fastcc @quick(i32) attributes {no_unwind, sym_visibility = "private", target_cpu = "x86-64"}
  llvm.func internal @memory(%arg0: !llvm.ptr, %arg1: i32, %arg2: i1) -> i32 {
    %0 = llvm.mlir.addressof @text : !llvm.ptr
    %1 = llvm.mlir.constant(1 : i64) : i64
    %2 = llvm.alloca %1 x !llvm.array<4 x i32> {alignment = 8 : i64} : (i64) -> !llvm.ptr
    %3 = llvm.getelementptr %2[0, %arg1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<4 x i32>
    %4 = llvm.getelementptr inbounds|nuw %2[1] : (!llvm.ptr) -> !llvm.ptr, i8
    %5 = llvm.getelementptr inbounds %2[%arg1] : (!llvm.ptr, i32) -> !llvm.ptr, i8
    %6 = llvm.load volatile %3 {alignment = 4 : i64} : !llvm.ptr -> i32
    %7 = llvm.load %3 atomic acquire {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.store %6, %arg0 : i32, !llvm.ptr
    llvm.store %6, %arg0 atomic syncscope("agent") seq_cst {alignment = 4 : i64} : i32, !llvm.ptr
    %8 = llvm.mlir.undef : !llvm.struct<(i32, array<2 x ptr>)>
    %9 = llvm.insertvalue %arg0, %8[1, 0] : !llvm.struct<(i32, array<2 x ptr>)> 
    %10 = llvm.extractvalue %9[0] : !llvm.struct<(i32, array<2 x ptr>)> 
    %11 = llvm.mlir.poison : i8
    "llvm.intr.memcpy"(%2, %arg0, %arg1) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
    "llvm.intr.memset"(%2, %11, %arg1) <{isVolatile = false}> : (!llvm.ptr, i8, i32) -> ()
    %12 = llvm.call @printf(%0, %arg1) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
    llvm.call fastcc tail @quick(%12) : (i32 {llvm.noundef}) -> ()
    %13 = llvm.call %arg0(%arg1) : !llvm.ptr, (i32) -> i32
    llvm.cond_br %arg2 weights([9, 1]), ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    llvm.br ^bb3(%13 : i32)
  ^bb2:  // pred: ^bb0
    llvm.intr.trap
    llvm.unreachable
  ^bb3(%14: i32):  // pred: ^bb1
    llvm.return %14 : i32
  }
  llvm.func @numbers(%arg0: i32, %arg1: f32, %arg2: !llvm.ptr, %arg3: i1) {
    %0 = llvm.add %arg0, %arg0 : i32
    %1 = llvm.sub %arg0, %arg0 : i32
    %2 = llvm.and %arg0, %arg0 : i32
    %3 = llvm.xor %arg0, %arg0 : i32
    %4 = llvm.or %arg0, %arg0 : i32
    %5 = llvm.ashr %arg0, %arg0 : i32
    %6 = llvm.sdiv %arg0, %arg0 : i32
    %7 = llvm.udiv %arg0, %arg0 : i32
    %8 = llvm.srem %arg0, %arg0 : i32
    %9 = llvm.urem %arg0, %arg0 : i32
    %10 = llvm.mul %arg0, %arg0 overflow<nsw, nuw> : i32
    %11 = llvm.shl %arg0, %arg0 overflow<nuw> : i32
    %12 = llvm.lshr exact %arg0, %arg0 : i32
    %13 = llvm.fadd %arg1, %arg1 : f32
    %14 = llvm.fsub %arg1, %arg1 : f32
    %15 = llvm.fmul %arg1, %arg1 : f32
    %16 = llvm.fdiv %arg1, %arg1 : f32
    %17 = llvm.frem %arg1, %arg1 {fastmathFlags = #llvm.fastmath<nnan, contract>} : f32
    %18 = llvm.fneg %arg1 : f32
    %19 = llvm.icmp "slt" %arg0, %arg0 : i32
    %20 = llvm.fcmp "une" %arg1, %arg1 : f32
    %21 = llvm.select %arg3, %arg0, %arg0 : i1, i32
    %22 = llvm.sext %arg0 : i32 to i64
    %23 = llvm.zext %arg0 : i32 to i64
    %24 = llvm.trunc %arg0 : i32 to i8
    %25 = llvm.fpext %arg1 : f32 to f64
    %26 = llvm.fptrunc %arg1 : f32 to f16
    %27 = llvm.sitofp %arg0 : i32 to f32
    %28 = llvm.uitofp %arg0 : i32 to f32
    %29 = llvm.bitcast %arg0 : i32 to f32
    %30 = llvm.fptosi %arg1 : f32 to i32
    %31 = llvm.fptoui %arg1 : f32 to i32
    %32 = llvm.ptrtoint %arg2 : !llvm.ptr to i64
    %33 = llvm.inttoptr %arg0 : i32 to !llvm.ptr
    %34 = llvm.addrspacecast %arg2 : !llvm.ptr to !llvm.ptr<1>
    %35 = llvm.intr.lround(%arg1) : (f32) -> i64
    %36 = llvm.intr.llround(%arg1) : (f32) -> i64
    %37 = llvm.intr.lrint(%arg1) : (f32) -> i64
    %38 = llvm.intr.llrint(%arg1) : (f32) -> i64
    %39 = llvm.intr.smax(%arg0, %arg0) : (i32, i32) -> i32
    %40 = llvm.intr.smin(%arg0, %arg0) : (i32, i32) -> i32
    %41 = llvm.intr.umax(%arg0, %arg0) : (i32, i32) -> i32
    %42 = llvm.intr.umin(%arg0, %arg0) : (i32, i32) -> i32
    %43 = llvm.intr.fabs(%arg1) : (f32) -> f32
    %44 = llvm.intr.sqrt(%arg1) : (f32) -> f32
    %45 = llvm.intr.trunc(%arg1) : (f32) -> f32
    %46 = llvm.intr.floor(%arg1) : (f32) -> f32
    %47 = llvm.intr.ceil(%arg1) : (f32) -> f32
    %48 = llvm.intr.round(%arg1) : (f32) -> f32
    %49 = llvm.intr.maxnum(%arg1, %arg1) : (f32, f32) -> f32
    %50 = llvm.intr.minnum(%arg1, %arg1) : (f32, f32) -> f32
    %51 = llvm.intr.maximum(%arg1, %arg1) : (f32, f32) -> f32
    %52 = llvm.intr.minimum(%arg1, %arg1) : (f32, f32) -> f32
    %53 = llvm.intr.copysign(%arg1, %arg1) : (f32, f32) -> f32
    %54 = llvm.intr.pow(%arg1, %arg1) : (f32, f32) -> f32
    %55 = llvm.intr.fma(%arg1, %arg1, %arg1) : (f32, f32, f32) -> f32
    %56 = llvm.intr.fmuladd(%arg1, %arg1, %arg1) : (f32, f32, f32) -> f32
    %57 = llvm.intr.powi(%arg1, %arg0) : (f32, i32) -> f32
    llvm.return
  }
}
