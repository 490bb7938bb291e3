func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %a = fir.alloca !fir.array<2xi32>
  %p = fir.coordinate_of %a, %c0 : (!fir.ref<!fir.array<2xi32>>, index) -> !fir.ref<i32>
  fir.store %one to %p : !fir.ref<i32>
  fir.store %two to %p : !fir.ref<i32>
  %got = fir.load %p : !fir.ref<i32>
  return %got : i32
}
