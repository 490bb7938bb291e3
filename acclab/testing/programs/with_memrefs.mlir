// The trial's programs for a tool that has no FIR. Edge values are arguments, so nothing folds them.
// remainders
func.func @sweep(%trips: index, %a: i32, %b: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %total = scf.for %i = %c0 to %trips step %c1 iter_args(%so_far = %a) -> i32 {
    %quotient = arith.divsi %a, %b : i32
    %signed = arith.remsi %a, %b : i32
    %unsigned = arith.remui %a, %b : i32
    %both = arith.addi %signed, %unsigned : i32
    %all = arith.subi %both, %quotient : i32
    %next = arith.addi %so_far, %all : i32
    scf.yield %next : i32
  }
  return %total : i32
}
func.func @main() -> (i32, i32) {
  %never = arith.constant 0 : index
  %twice = arith.constant 2 : index
  %zero = arith.constant 0 : i32
  %two = arith.constant 2 : i32
  %odd = arith.constant -7 : i32
  %none = call @sweep(%never, %odd, %zero) : (index, i32, i32) -> i32
  %some = call @sweep(%twice, %odd, %two) : (index, i32, i32) -> i32
  return %none, %some : i32, i32
}
// -----
// numbers
func.func @mix(%a: i32, %b: i32, %x: f32, %y: f32) -> (i32, f32) {
  %two = arith.constant 2 : i32
  %half = arith.divsi %a, %two : i32
  %below = arith.cmpi slt, %a, %b : i32
  %most = arith.maxsi %a, %b : i32
  %chosen = arith.select %below, %half, %most : i32
  %bits = arith.xori %chosen, %b : i32
  %difference = arith.subf %x, %y : f32
  %ratio = arith.divf %difference, %y : f32
  return %bits, %ratio : i32, f32
}
func.func @main() -> (i32, f32, i32, f32) {
  %odd = arith.constant -7 : i32
  %three = arith.constant 3 : i32
  %x = arith.constant -2.5 : f32
  %y = arith.constant 4.0 : f32
  %apart:2 = call @mix(%odd, %three, %x, %y) : (i32, i32, f32, f32) -> (i32, f32)
  %equal:2 = call @mix(%odd, %odd, %y, %y) : (i32, i32, f32, f32) -> (i32, f32)
  return %apart#0, %apart#1, %equal#0, %equal#1 : i32, f32, i32, f32
}
// -----
// aliases
func.func @add(%from: memref<i32>, %to: memref<i32>, %go: i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  scf.for %i = %c0 to %c3 step %c1 {
    %step = memref.load %from[] : memref<i32>
    scf.if %go {
      %old = memref.load %to[] : memref<i32>
      %new = arith.addi %old, %step : i32
      memref.store %new, %to[] : memref<i32>
    }
  }
  return
}
func.func @main() -> i32 {
  %one = arith.constant 1 : i32
  %true = arith.constant true
  %false = arith.constant false
  %cell = memref.alloca() : memref<i32>
  memref.store %one, %cell[] : memref<i32>
  call @add(%cell, %cell, %true) : (memref<i32>, memref<i32>, i1) -> ()
  call @add(%cell, %cell, %false) : (memref<i32>, memref<i32>, i1) -> ()
  %result = memref.load %cell[] : memref<i32>
  return %result : i32
}
// -----
// atomics
func.func @update(%offload: i1, %k: i32) -> i32 {
  %seven = arith.constant 7 : i32
  %cell = memref.alloca() : memref<i32>
  memref.store %seven, %cell[] : memref<i32>
  %there = acc.copyin varPtr(%cell : memref<i32>) -> memref<i32>
  acc.serial dataOperands(%there : memref<i32>) if(%offload) {
    acc.atomic.update %there : memref<i32> {
    ^bb0(%old: i32):
      %scaled = arith.muli %old, %k : i32
      %new = arith.subi %seven, %scaled : i32
      acc.yield %new : i32
    }
    acc.yield
  }
  acc.copyout accPtr(%there : memref<i32>) to varPtr(%cell : memref<i32>)
  %result = memref.load %cell[] : memref<i32>
  return %result : i32
}
func.func @main() -> i32 {
  %true = arith.constant true
  %k = arith.constant -3 : i32
  %result = call @update(%true, %k) : (i1, i32) -> i32
  return %result : i32
}
// -----
// device_loops
func.func @sum(%first: index, %last: index, %step: index) -> i32 {
  %zero = arith.constant 0 : i32
  %cell = memref.alloca() : memref<i32>
  memref.store %zero, %cell[] : memref<i32>
  %there = acc.copyin varPtr(%cell : memref<i32>) -> memref<i32>
  acc.serial dataOperands(%there : memref<i32>) {
    acc.loop control(%i : index) = (%first : index) to (%last : index) step (%step : index) {
      %number = arith.index_cast %i : index to i32
      %old = memref.load %there[] : memref<i32>
      %twice = arith.addi %old, %old : i32
      %new = arith.addi %twice, %number : i32
      memref.store %new, %there[] : memref<i32>
      acc.yield
    } attributes {inclusiveUpperbound = array<i1: true>, seq = [#acc.device_type<none>]}
    acc.yield
  }
  acc.copyout accPtr(%there : memref<i32>) to varPtr(%cell : memref<i32>)
  %result = memref.load %cell[] : memref<i32>
  return %result : i32
}
func.func @main() -> (i32, i32, i32) {
  %one = arith.constant 1 : index
  %five = arith.constant 5 : index
  %back = arith.constant -2 : index
  %up = call @sum(%one, %five, %one) : (index, index, index) -> i32
  %never = call @sum(%five, %one, %one) : (index, index, index) -> i32
  %down = call @sum(%five, %one, %back) : (index, index, index) -> i32
  return %up, %never, %down : i32, i32, i32
}
// -----
// private_copies
acc.private.recipe @copy : memref<i32> init {
^bb0(%original: memref<i32>):
  %copy = memref.alloca() : memref<i32>
  acc.yield %copy : memref<i32>
}
func.func @main() -> (i32, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %nine = arith.constant 9 : i32
  %t = memref.alloca() : memref<i32>
  %a = memref.alloca() : memref<4xi32>
  memref.store %nine, %t[] : memref<i32>
  %there = acc.create varPtr(%a : memref<4xi32>) -> memref<4xi32> {dataClause = #acc<data_clause acc_copyout>}
  %mine = acc.private varPtr(%t : memref<i32>) recipe(@copy) -> memref<i32>
  acc.parallel dataOperands(%there : memref<4xi32>) private(%mine : memref<i32>) {
    acc.loop gang control(%i : index) = (%c0 : index) to (%c4 : index) step (%c1 : index) {
      %number = arith.index_cast %i : index to i32
      memref.store %number, %mine[] : memref<i32>
      %kept = memref.load %mine[] : memref<i32>
      %square = arith.muli %kept, %kept : i32
      memref.store %square, %there[%i] : memref<4xi32>
      acc.yield
    } attributes {independent = [#acc.device_type<none>]}
    acc.yield
  }
  acc.copyout accPtr(%there : memref<4xi32>) to varPtr(%a : memref<4xi32>)
  %last = memref.load %a[%c3] : memref<4xi32>
  %original = memref.load %t[] : memref<i32>
  return %last, %original : i32, i32
}
