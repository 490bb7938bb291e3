func.func @main() -> i32 {
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %x = fir.alloca i32
  %y = fir.alloca i32
  fir.store %one to %x : !fir.ref<i32>
  fir.store %two to %y : !fir.ref<i32>
  %a = fir.load %y : !fir.ref<i32>
  %b = fir.load %x : !fir.ref<i32>
  %difference = arith.subi %b, %a : i32
  %result = scf.execute_region -> i32 {
    fir.store %difference to %y : !fir.ref<i32>
    %c = fir.load %y : !fir.ref<i32>
    scf.yield %c : i32
  }
  return %result : i32
}
