"""The exercises of lesson 12, on reviewing a patch."""

from ...driver.loading import parse
from ...exercises.kinds import Choose, Exercise, TickBox, label
from ...passes import apply
from . import Patch
from .review import Review

GUARDED = """
func.func @share(%out: !fir.ref<i32>, %a: i32, %b: i32, %bonus: !fir.ref<i32> {fir.optional},
                 %safe: i1, %n: index) {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : i32
  acc.kernels {
    fir.do_loop %i = %c1 to %n step %c1 {
      fir.if %safe {
        %sum = arith.addi %a, %b : i32
        %quarter = arith.divsi %sum, %c4 : i32
        %share = arith.divsi %quarter, %b : i32
        %extra = fir.load %bonus : !fir.ref<i32>
        %total = arith.addi %share, %extra : i32
        fir.store %total to %out : !fir.ref<i32>
      }
    }
    acc.terminator
  }
  return
}
"""

CONSTANTS_TEST = """
// RUN: acclab opt %s --acc-implicit-declare | filecheck %s
fir.global @weights constant : !fir.array<4xf32>
// CHECK-LABEL: func.func @weigh
// CHECK: %[[WEIGHTS:.*]] = fir.address_of(@weights)
// CHECK-NEXT: acc.serial
// CHECK-NEXT: fir.call @use(%[[WEIGHTS]])
func.func @weigh() {
  acc.serial {
    %device = fir.address_of(@weights) : !fir.ref<!fir.array<4xf32>>
    fir.call @use(%device) : (!fir.ref<!fir.array<4xf32>>) -> ()
    acc.yield
  }
  return
}
func.func private @use(!fir.ref<!fir.array<4xf32>>)
"""

BRANCHES_TEST = f"""
// RUN: acclab opt %s --flang-licm | filecheck %s
// CHECK: arith.addi
// CHECK-NEXT: arith.divsi
// CHECK-NEXT: fir.do_loop
// CHECK-NEXT: fir.if
// CHECK-NEXT: arith.divsi
// CHECK-NEXT: fir.load{GUARDED}"""

BOUNDS_COUNTEREXAMPLE = """
func.func @shift(%by: !fir.ref<i32> {fir.optional}) {
  %c1 = arith.constant 1 : index
  %down = arith.constant -1 : index
  %c4 = arith.constant 4 : index
  fir.do_loop %i = %c1 to %c4 step %down {
    %value = fir.load %by : !fir.ref<i32>
  }
  return
}
func.func @_QQmain() {
  %none = fir.absent !fir.ref<i32>
  fir.call @shift(%none) : (!fir.ref<i32>) -> ()
  return
}
"""


def guarded_ops() -> dict[str, TickBox]:
    """Each value under the `fir.if`, and whether the patched pass moves its op."""
    run = apply(parse(GUARDED), Patch("branches").after)
    [loop] = (op for op in run.result.walk() if op.has("loop"))
    boxes = {}
    for op in run.result.walk():
        if op.results and not op.has("constant"):
            leaves = not loop.encloses(op)
            why = f"It {'leaves' if leaves else 'stays'}: {run.remarks_on(op)[-1].reason}."
            boxes[str(op.result)] = TickBox(label(op), leaves, why)
    return boxes


EXERCISES: dict[str, Exercise] = {
    "constants": Review(
        patch="constants",
        task="Give your verdict on the patch `constants`, with evidence.",
        hints=[
            "Run `constants.lit(constants.test)`. What should the first line say?",
            "The function has two `fir.address_of`. Which one does the CHECK line match?",
            "Delete the host's two lines. Or check that nothing stands between `acc.serial` and "
            "the call, with `CHECK-NEXT`.",
        ],
        verdict="needs a test",
        evidence=CONSTANTS_TEST,
        lesson="The author's CHECK line matches the host's own `fir.address_of`, which was "
        "always there. With your test, nobody can undo the fix unnoticed.",
    ),
    "guarded": Choose(
        task="From the diff alone: tick each op of `guarded` that leaves the loop with the patch.",
        options=guarded_ops,
        advice="Take each op through the conditions of `leave_branch`.",
        hints=[
            "`effects(op)` is `[]` only for an op that touches no memory.",
            "`self.judge` is lesson 3's question: is the op harmless even if it would not have run?",
        ],
        lesson="The `if` may be all that keeps `%b` from being 0, or `%bonus` from being absent. "
        "The patch leaves both ops under it.",
    ),
    "branches": Review(
        patch="branches",
        task="Give your verdict on the patch `branches`, with evidence.",
        hints=[
            "Does the author's test fail before the patch? Did any op of `guarded` move that needs "
            "its `if`?",
            "`guarded` is a case that the author lacks. Put a RUN line and CHECK lines above it: "
            "what comes before `fir.do_loop`, and what has to stay after `fir.if`?",
        ],
        verdict="approve",
        evidence=BRANCHES_TEST,
        slips={
            '("fir.if", "scf.if")': '("fir.if",)',
            "if loop not in self.nests or op": "if op",
            "if effects(op) != []:": "if False:",
            "if blocker := varies(op, loop):": "if False:",
            "if yes:": "if True:",
        },
        lesson="The patch asks the same question as the rest of the pass: is the op harmless if "
        "it would not have run? Offer your test with the approval.",
    ),
    "bounds": Review(
        patch="bounds",
        task="Give your verdict on the patch `bounds`, with evidence.",
        hints=[
            "List the operands of `fir.do_loop`. Which of them does the diff read?",
            "How often does `do i = 1, 4, -1` run?",
            "Give the loop of `program` such bounds and such a step, and then reduce it.",
        ],
        verdict="miscompiles",
        evidence=BOUNDS_COUNTEREXAMPLE,
        lesson="The patch never looks at the step, and every loop in its test has a step of 1. "
        "`do i = 1, 4, -1` has no iterations, so the hoisted load reads an absent argument.",
    ),
}
