"""Lesson 2: an address that becomes an integer, and the versions of the fix."""

from ...driver.loading import parse
from ...exercises import (
    Complaint,
    Edit,
    Exercise,
    LessonFiles,
    breaks_without,
    computes_the_same,
    find_all,
    first_change,
    named,
    only_moved,
    reason,
    same_region,
    was_moved,
)
from ...ir import RULES, Module, Op, header
from ...ir.effects import own_effects
from ...passes import Run, apply
from ...sim import simulate

LIVE_IN = "offload-livein-value-canonicalization"
DRAFTS = ["live-in-revision-1", "live-in-revision-2", "live-in-revision-3"]
NARROW = RULES.including("narrow-convert-remat")

read = LessonFiles(__file__).read


def fate(run: Run, op: Op) -> str:
    """`cse` makes no remark on an op that it passes over."""
    if any(remark.action != "changed" for remark in run.remarks_on(op)):
        return reason(run, op)
    if own_effects(op) != []:
        return "stays: it may touch memory."
    return "stays: no op before it is the same."


def merged_across(program: Module) -> Complaint | None:
    if complaint := same_region(parse(read("merge.mlir")), program, "acc.serial"):
        return complaint
    run = apply(program, "cse")
    second = find_all(program, "acc.serial")[0].children()[0]
    if any(remark.action == "replaced" for remark in run.remarks_on(second)):
        return None
    erased = [remark for remark in run.remarks if remark.action == "erased"]
    text = f"%second {fate(run, second)}" + "".join(f" {remark}." for remark in erased)
    return Complaint("not-merged", text, erased=len(erased))


def broken_by_cse(program: Module) -> Complaint | None:
    if findings := simulate(program).findings:
        text = f"It goes wrong even without `cse`, so that pass is not to blame: {findings[0]}"
        return Complaint("wrong-without-passes", text, finding=findings[0].kind)
    complaint = breaks_without("convert-remat", ["cse", LIVE_IN, "acc-implicit-data"])(program)
    if complaint is None or complaint.code == "copied-example":
        return complaint
    remarks = apply(program, "cse").remarks
    on_converts = [str(remark) for remark in remarks if remark.op_name == "fir.convert"]
    return complaint.adding(f"`cse` says: {'; '.join(on_converts) or 'nothing of any convert'}.")


def left_by(version: str, program: Module) -> str:
    regions = find_all(apply(program, version).result, "acc.serial")
    return " ".join(sorted(value.name for region in regions for value in region.live_ins()))


def versions_disagree(program: Module) -> Complaint | None:
    start = parse(read("versions.mlir"))
    if complaint := only_moved(start, program) or computes_the_same(start, program, [1] * 32):
        return complaint
    left = left_by(LIVE_IN, program)
    if any(left_by(draft, program) != left for draft in DRAFTS):
        return None
    [words] = named("%words")(program)
    why = reason(apply(program, LIVE_IN), words)
    text = f"All four versions leave {left}. In the merged one, %words {why}"
    return Complaint("versions-agree", text, live_ins=left)


def without_types(op: Op) -> tuple[str, str, int]:
    """The op's result and name, its operands, and how deep it is nested."""
    return str(op), repr(op.operands), len(list(op.ancestors()))


def narrow_rule_takes_it(program: Module) -> Complaint | None:
    start = parse(read("hide.mlir"))
    if change := first_change(start.walk()[1:], program.walk()[1:], without_types):
        text = f"Change only types: keep each op, its operands and its place. {change.text}"
        return Complaint("not-only-types", text)
    run = apply(program, LIVE_IN, NARROW)
    [cast] = named("%cast")(program)
    if was_moved(run, cast):
        return None
    return Complaint("live-in", f"`{header(cast)}` {reason(run, cast)}", value="%cast")


EXERCISES: dict[str, Exercise] = {
    "merge": Edit(
        task="`cse` leaves this function alone. Change the host's code so that `cse` erases "
        "`%second` from the region. What will the region's live-ins be then?",
        start=read("merge.mlir"),
        goal=merged_across,
        answer=read("merge.solution.mlir"),
        hints=[
            "Of two equal ops it is the later that goes, even from inside a region.",
            "Two ops are equal if they have the same name and the same operands, in the same order.",
        ],
        lesson="`cse` changed the live-ins: the host's result has taken the place of `%a` and `%b`.",
    ),
    "hide": Edit(
        task="The merged rule brings `%cast` into the region, and the narrow rule does not. "
        "Change only types, so that the narrow rule brings it in too.",
        start=read("hide.mlir"),
        goal=narrow_rule_takes_it,
        answer=read("hide.solution.mlir"),
        hints=[
            "Which convert hides a variable from a pass that goes by the type?",
            "Look at both types of the convert in `twice`. Each type here is written in two places.",
        ],
        lesson="Only a convert from an address to an integer hides a variable from "
        "`acc-implicit-data`. A number was never one, and an address of another type still is one.",
    ),
    "breaks": Edit(
        task="The kernel below writes to its copy of `x` by way of an integer, and needs no fix. "
        "Change the program so that it still runs well by itself, but breaks when the three passes run "
        "without `convert-remat`. One line is enough.",
        start=read("breaks.mlir"),
        goal=broken_by_cse,
        answer=read("breaks.solution.mlir"),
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
        start=read("versions.mlir"),
        goal=versions_disagree,
        answer=read("versions.solution.mlir"),
        hints=[
            "While the convert's own result is the live-in, every version sees its interface. "
            "Which version also sees one in the middle of the walk?",
            "The walk looks through `fir.array_coor`, so make its result the live-in.",
        ],
        lesson="Press each version's button to find the odd one out.",
    ),
}
