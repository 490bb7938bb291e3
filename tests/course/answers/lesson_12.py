import re

import acclab
from acclab.course.patches import Patch
from tests.course.answers import edited, right, unattempted, wrong

CONSTANTS = Patch("constants")
BRANCHES = Patch("branches")
BOUNDS = Patch("bounds")
CONSTANTS_TEST = CONSTANTS.read("solution.mlir")
BRANCHES_TEST = BRANCHES.read("solution.mlir")
COUNTEREXAMPLE = BOUNDS.read("solution.mlir")
GUARDED = BRANCHES.read("guarded.mlir")
ONLY_WHAT_LEAVES = re.sub(r"(?s)// CHECK-NEXT: fir.if.*?(?=func.func)", "", BRANCHES_TEST)
ONLY_THE_SUM = edited(ONLY_WHAT_LEAVES, "// CHECK-NEXT: arith.divsi\n", "", "-NEXT", "")
SPARE_OPS = "".join(f"%spare{number} = arith.constant 0 : i32\n" for number in range(6))
LOOP = "fir.do_loop %i = %n to %n step %n"


def with_case(around, branch, op, *checks):
    """The author's test, and a function with one op in two nested regions."""
    return f"""{BRANCHES.test}
    // CHECK-LABEL: func.func @more
    // CHECK: {checks[0]}
    // CHECK-NEXT: {checks[1]}
    func.func @more(%x: !fir.ref<i32>, %wanted: i1, %n: index) {{
      %out = fir.alloca index
      {around} {{
        {branch} {{
          %value = {op}
          fir.store %n to %out : !fir.ref<index>
          {"acc.yield" * (branch == "acc.serial")}
        }}
        {"acc.yield" * (around == "acc.serial")}
      }}
      return
    }}"""


def guarded_by_zero(division):
    """A whole program, in which only the `if` keeps the division from its divisor of 0."""
    return f"""{edited(GUARDED, "arith.divsi %quarter", f"{division} %quarter")}
    func.func @_QQmain() {{
      %out = fir.alloca i32
      %zero = arith.constant 0 : i32
      %no = arith.constant false
      %n = arith.constant 2 : index
      fir.store %zero to %out : !fir.ref<i32>
      fir.call @share(%out, %zero, %zero, %out, %no, %n)
        : (!fir.ref<i32>, i32, i32, !fir.ref<i32>, i1, index) -> ()
      return
    }}"""


def approves(*case):
    return right("12.branches", ("approve", with_case(*case)))


ANSWERS = [
    unattempted("12.constants", ""),
    right("12.constants", ("Needs a test", CONSTANTS_TEST)),
    unattempted("12.constants", ("", CONSTANTS.test)),
    unattempted("12.constants", (..., ...)),
    right("12.constants", ("needs a test", edited(CONSTANTS.test, "CHECK: fir.call", "CHECK-NEXT: fir.call"))),
    right("12.constants", ("needs a test", re.sub(r".*%host.*\n", "", CONSTANTS.test))),
    wrong("12.constants", 7, "wrong-type"),
    wrong("12.constants", "approve", "no-evidence"),
    wrong("12.constants", ("approve", " "), "no-evidence"),
    wrong("12.constants", ("aprove", CONSTANTS_TEST), "error", error="unknown-name"),
    wrong("12.constants", ("approve", CONSTANTS_TEST), "untested"),
    wrong("12.constants", ("miscompiles", CONSTANTS_TEST), "wrong-already"),
    wrong("12.constants", ("needs a test", CONSTANTS.test), "passes-before"),
    wrong("12.constants", ("needs a test", edited(CONSTANTS_TEST, "NEXT: acc.serial", "NEXT: return")), "fails"),
    wrong("12.constants", ("needs a test", re.sub(r"// CHECK.*", "", CONSTANTS_TEST)), "fails"),
    wrong("12.constants", ("needs a test", BRANCHES_TEST), "other-pass"),
    wrong("12.constants", ("needs a test", GUARDED), "error"),

    right("12.guarded", "%sum %quarter"),

    right("12.branches", ("approve", ONLY_WHAT_LEAVES)),
    approves(LOOP, "scf.if %wanted", "arith.muli %n, %n : index", "arith.muli", "fir.do_loop"),
    approves(LOOP, "fir.if %wanted", "arith.muli %i, %i : index", "fir.if", "arith.muli"),
    approves(LOOP, "fir.if %wanted", "arith.divsi %n, %n : index", "fir.if", "arith.divsi"),
    approves(LOOP, "fir.if %wanted", "arith.remsi %n, %n : index", "fir.if", "arith.remsi"),
    approves(LOOP, "fir.if %wanted", "fir.load %x : !fir.ref<i32>", "fir.if", "fir.load"),
    approves(LOOP, "acc.serial", "arith.muli %n, %n : index", "acc.serial", "arith.muli"),
    approves("acc.serial", "fir.if %wanted", "arith.muli %n, %n : index", "fir.if", "arith.muli"),
    wrong("12.branches", ("approve", edited(BRANCHES.test, "%square", "%mine")), "nothing-new"),
    wrong("12.branches", ("approve", edited(BRANCHES.test, "muli", "addi")), "nothing-new"),
    wrong("12.branches", ("approve", BRANCHES.test + "func.func private @more()"), "nothing-new"),
    wrong("12.branches", ("approve", BRANCHES.test + GUARDED), "nothing-new"),
    wrong("12.branches", ("approve", ONLY_THE_SUM), "nothing-new"),
    wrong("12.branches", ("miscompiles", guarded_by_zero("arith.remsi")), "same"),
    wrong("12.branches", ("miscompiles", guarded_by_zero("arith.remui")), "same"),
    wrong("12.branches", ("miscompiles", guarded_by_zero("arith.floordivsi")), "same"),
    wrong("12.branches", ("approve", re.sub(r"(// CHECK.*\n)+", "// CHECK: fir.do_loop\n", BRANCHES_TEST)), "passes-before"),
    wrong("12.branches", ("needs a test", BRANCHES_TEST), "tested"),
    wrong("12.branches", ("miscompiles", GUARDED), "no-main"),
    wrong("12.branches", ("miscompiles", COUNTEREXAMPLE), "same"),

    right("12.bounds", ("miscompiles", acclab.parse(COUNTEREXAMPLE))),
    wrong("12.bounds", ("approve", BOUNDS.test), "miscompiles"),
    wrong("12.bounds", ("needs a test", BOUNDS.test), "miscompiles"),
    wrong("12.bounds", ("approve", acclab.parse(COUNTEREXAMPLE)), "error"),
    wrong("12.bounds", ("miscompiles", edited(COUNTEREXAMPLE, "%c1 to %c4 step %down", "%c4 to %c1 step %c1")), "same"),
    wrong("12.bounds", ("miscompiles", edited(COUNTEREXAMPLE, "%none =", SPARE_OPS + "%none =")), "not-reduced"),
    wrong("12.bounds", ("miscompiles", edited(COUNTEREXAMPLE, "step %down", "step %c1")), "wrong-already"),
    wrong("12.bounds", ("miscompiles", edited(COUNTEREXAMPLE, "fir.absent", "fir.undefined")), "undefined"),
    wrong("12.bounds", ("miscompiles", edited(COUNTEREXAMPLE, "%c4 step", "%c9 step")), "error"),
    wrong("12.bounds", ("miscompiles", 7), "error"),
]  # fmt: skip
