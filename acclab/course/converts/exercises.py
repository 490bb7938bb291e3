"""Lesson 2: an address that becomes an integer, and the versions of the fix."""

from ...driver.loading import parse
from ...exercises.fingerprints import copied_example
from ...exercises.kinds import (
    Edit,
    Exercise,
    Predict,
    breaks_without,
    computes_the_same,
    lines,
    named,
    only_moved,
    reason,
    was_moved,
)
from ...exercises.outcome import Complaint
from ...ir import RULES, Module, Op, header
from ...ir.effects import own_effects
from ...passes import Run, apply
from ...sim import simulate

LIVE_IN = "offload-livein-value-canonicalization"
VERSIONS = {f"revision {n}": f"live-in-revision-{n}" for n in (1, 2, 3)} | {"merged": LIVE_IN}
NARROW = RULES.including("narrow-convert-remat")


def fate(run: Run, op: Op) -> str:
    """`cse` makes no remark on an op that it passes over."""
    if any(remark.action != "changed" for remark in run.remarks_on(op)):
        return reason(run, op)
    if own_effects(op) != []:
        return "stays: it may touch memory."
    return "stays: no op before it is the same."


SEPARATE = """
func.func @gap(%a: i32, %b: i32, %host: !fir.ref<i32>, %device: !fir.ref<i32>) {
  %first = arith.subi %b, %a : i32
  fir.store %first to %host : !fir.ref<i32>
  acc.serial {
    %second = arith.subi %a, %b : i32
    fir.store %second to %device : !fir.ref<i32>
    acc.yield
  }
  return
}
"""


def regions(program: Module) -> list[Op]:
    return [op for op in program.walk() if op.name == "acc.serial"]


def merged_across(program: Module) -> str | None:
    if list(map(lines, regions(program))) != list(map(lines, regions(parse(SEPARATE)))):
        return "Leave `acc.serial` and the ops in it as they were."
    run, second = apply(program, "cse"), regions(program)[0].children()[0]
    if any(remark.action == "replaced" for remark in run.remarks_on(second)):
        return None
    erased = "".join(f" {each}." for each in run.remarks if each.action == "erased")
    return f"%second {fate(run, second)}{erased}"


HARMLESS = """
func.func @main() {
  %x = fir.alloca i32 {bindc_name = "x"}
  %log = fir.alloca i64 {bindc_name = "log"}
  %answer = arith.constant 42 : i32
  fir.store %answer to %x : !fir.ref<i32>
  %number = fir.convert %log : (!fir.ref<i64>) -> i64
  fir.store %number to %log : !fir.ref<i64>
  acc.serial {
    %bits = fir.convert %x : (!fir.ref<i32>) -> i64
    %pointer = fir.convert %bits : (i64) -> !fir.ptr<i32>
    fir.store %answer to %pointer : !fir.ptr<i32>
    acc.yield
  }
  return
}
"""


def broken_by_cse(program: Module) -> str | None:
    if findings := simulate(program).findings:
        return f"It goes wrong even without `cse`, so that pass is not to blame: {findings[0]}"
    complaint = breaks_without("convert-remat", ["cse", LIVE_IN, "acc-implicit-data"])(program)
    if not complaint or copied_example(program):
        return complaint
    said = [str(each) for each in apply(program, "cse").remarks if each.op_name == "fir.convert"]
    return f"{complaint}\n`cse` says: {'; '.join(said) or 'nothing of any convert'}."


ALIKE = """
func.func @clear_third(%bytes: !fir.ref<!fir.array<32xi8>>) {
  %zero = arith.constant 0 : i32
  %c3 = arith.constant 3 : index
  %c8 = arith.constant 8 : index
  %shape = fir.shape %c8 : (index) -> !fir.shape<1>
  %words = fir.convert %bytes : (!fir.ref<!fir.array<32xi8>>) -> !fir.ref<!fir.array<8xi32>>
  acc.serial {
    %third = fir.array_coor %words(%shape) %c3
      : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
    fir.store %zero to %third : !fir.ref<i32>
    acc.yield
  }
  return
}
"""
DIFFERENT = """
func.func @clear_third(%bytes: !fir.ref<!fir.array<32xi8>>) {
  %zero = arith.constant 0 : i32
  %c3 = arith.constant 3 : index
  %c8 = arith.constant 8 : index
  %shape = fir.shape %c8 : (index) -> !fir.shape<1>
  %words = fir.convert %bytes : (!fir.ref<!fir.array<32xi8>>) -> !fir.ref<!fir.array<8xi32>>
  %third = fir.array_coor %words(%shape) %c3
    : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
  acc.serial {
    fir.store %zero to %third : !fir.ref<i32>
    acc.yield
  }
  return
}
"""


def left_by(version: str, program: Module) -> str:
    left = (value for op in regions(apply(program, version).result) for value in op.live_ins())
    return " ".join(sorted(value.name for value in left))


def versions_disagree(program: Module) -> Complaint | str | None:
    start = parse(ALIKE)
    if complaint := only_moved(start, program) or computes_the_same(start, program, [1] * 32):
        return complaint
    if len(left := {left_by(each, program) for each in VERSIONS.values()}) > 1:
        return None
    said = reason(apply(program, LIVE_IN), named("%words")(program)[0])
    return f"All four versions leave {left.pop()}. In the merged one, %words {said}"


NUMBERS = """
func.func @hide(%x: i32, %out: !fir.ref<f64>) {
  %cast = fir.convert %x : (i32) -> f32
  acc.serial {
    %number = fir.convert %cast : (f32) -> f64
    fir.store %number to %out : !fir.ref<f64>
    acc.yield
  }
  return
}
"""


def narrow_rule_takes_it(program: Module) -> str | None:
    start = parse(NUMBERS)
    old, new = (
        [(str(op), repr(op.operands)) for op in each.walk()[1:]] for each in (start, program)
    )
    if old != new or not regions(program)[0].encloses(named("%number")(program)[0]):
        return "Change only types: keep each op, its operands and its place."
    run, [cast] = apply(program, LIVE_IN, NARROW), named("%cast")(program)
    if was_moved(run, cast):
        return None
    return f"`{header(cast)}` {reason(run, cast)}"


EXERCISES: dict[str, Exercise] = {
    "merge": Edit(
        task="`cse` leaves this function alone. Change the host's code so that `cse` erases "
        "`%second` from the region. What will the region's live-ins be then?",
        start=SEPARATE,
        goal=merged_across,
        answer=SEPARATE.replace("subi %b, %a", "subi %a, %b"),
        hints=[
            "Of two equal ops it is the later that goes, even from inside a region.",
            "Two ops are equal if they have the same name and the same operands, in the same order.",
        ],
        lesson="`cse` changed the live-ins: the host's result has taken the place of `%a` and `%b`.",
    ),
    "hide": Edit(
        task="The merged rule brings `%cast` into the region, and the narrow rule does not. "
        "Change only types, so that the narrow rule brings it in too.",
        start=NUMBERS,
        goal=narrow_rule_takes_it,
        answer=NUMBERS.replace("i32", "!fir.ref<i32>").replace("f32", "i64"),
        hints=[
            "Which convert hides a variable from a pass that goes by the type?",
            "Look at both types of the convert in `twice`. Each type here is written in two places.",
        ],
        lesson="Only a convert from an address to an integer hides a variable from "
        "`acc-implicit-data`. A number was never one, and an address of another type still is one.",
    ),
    "erased": Predict(
        task="Tick each op that `cse` erases from `twice`. What are the region's live-ins then?",
        example="pointer_cast",
        passes=["cse"],
        choices=lambda program: [
            op for op in program.functions()[0].walk() if op.name in ("fir.convert", "fir.call")
        ],
        happens=lambda run, op: op.id not in {each.id for each in run.result.walk()},
        explain=fate,
        hints=[
            "Of two equal ops it is the later that goes, even from inside a region.",
            "Can `cse` know that a call touches no memory?",
        ],
        lesson="The device's call now uses the host's convert.",
    ),
    "breaks": Edit(
        task="The kernel below writes to its copy of `x` by way of an integer, and needs no fix. "
        "Change the program so that it still runs well by itself, but breaks when the three passes run "
        "without `convert-remat`. One line is enough.",
        start=HARMLESS,
        goal=broken_by_cse,
        answer=HARMLESS.replace("convert %log : (!fir.ref<i64>)", "convert %x : (!fir.ref<i32>)"),
        hints=[
            "The bug needs `cse` to erase `%bits`. What must stand before the region for that?",
            "Make the host's convert the same as the device's, in its operand and its types.",
        ],
        lesson="The program is right as written. It breaks only once `cse` has the kernel use "
        "a value that the host made.",
    ),
    "versions": Edit(
        task="Move one op, so that one version leaves other live-ins than the rest. "
        "Which version will that be?",
        start=ALIKE,
        goal=versions_disagree,
        answer=DIFFERENT,
        hints=[
            "While the convert's own result is the live-in, every version sees its interface. "
            "Which version also sees one in the middle of the walk?",
            "The walk looks through `fir.array_coor`, so make its result the live-in.",
        ],
        lesson="Press each version's button to find the odd one out.",
    ),
    "narrow": Predict(
        task="The merged rule moves all three converts. Tick each that the narrow rule moves.",
        example="three_converts",
        passes=[LIVE_IN],
        rules=NARROW,
        choices=named("%address", "%wide", "%byte"),
        hints=[
            "Read both types of each convert: what it takes, and what it gives.",
            "Which one hides a variable from a pass that goes by the type?",
        ],
        lesson="`%wide` was a number all along, and `%byte` is still an address by its type. "
        "Neither hides a variable from `acc-implicit-data`.",
    ),
}
