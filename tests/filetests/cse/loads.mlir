// RUN: acclab opt %s --cse --remarks | filecheck %s

// Loads merge only within one block, and with no write between.
func.func @loads(%c: i1, %p: !fir.ref<i32>) {
  %first = fir.load %p : !fir.ref<i32>
  %m = fir.alloca i32
  %twin = fir.load %p : !fir.ref<i32>
  fir.store %twin to %m : !fir.ref<i32>
  // CHECK: %a = fir.load is not merged with %first = fir.load: fir.store between them may write memory
  %a = fir.load %p : !fir.ref<i32>
  fir.if %c {
    fir.store %a to %p : !fir.ref<i32>
  }
  // CHECK: %b = fir.load is not merged with %a = fir.load: fir.if between them
  %b = fir.load %p : !fir.ref<i32>
  acc.parallel {
    acc.yield
  }
  // CHECK: %d = fir.load is not merged with %b = fir.load: acc.parallel between them
  %d = fir.load %p : !fir.ref<i32>
  cf.br ^next
^next:
  // CHECK: %e = fir.load is not merged with %d = fir.load: reads merge only within one block
  %e = fir.load %p : !fir.ref<i32>
  fir.call @keep(%first, %b, %d, %e) : (i32, i32, i32, i32) -> ()
  return
}
// CHECK: %twin = fir.load replaced by %first

// CHECK-LABEL: func.func @volatile
// CHECK: return %0, %1 :
func.func @volatile(%v: !fir.ref<i32, volatile>) -> (i32, i32) {
  %x = fir.load %v : !fir.ref<i32, volatile>
  %y = fir.load %v : !fir.ref<i32, volatile>
  return %x, %y : i32, i32
}
