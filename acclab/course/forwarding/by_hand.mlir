func.func @main(%z: !fir.ref<i32>, %one: i32, %two: i32) -> (i32, i32, i32, i32, i32) {
  %x = fir.alloca i32
  %y = fir.alloca i32
  fir.store %one to %x : !fir.ref<i32>
  %a = fir.load %x : !fir.ref<i32>
  fir.store %two to %x : !fir.ref<i32>
  %b = fir.load %x : !fir.ref<i32>
  %c = fir.load %z : !fir.ref<i32>
  fir.store %c to %y : !fir.ref<i32>
  %d = fir.load %x : !fir.ref<i32>
  %e = fir.load %y : !fir.ref<i32>
  return %a, %b, %c, %d, %e : i32, i32, i32, i32, i32
}
