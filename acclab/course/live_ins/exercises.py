"""Lesson 1: what the live-in pass moves, clones and leaves."""

from ...driver.loading import parse
from ...exercises import (
    Complaint,
    Edit,
    Exercise,
    LessonFiles,
    Predict,
    cite,
    computes_the_same,
    find_all,
    named,
    only_added,
    reason,
    same_region,
)
from ...ir import RULES, Module, Op
from ...ir.effects import own_effects
from ...ir.interfaces import ADDRESS_OF_GLOBAL
from ...passes import Run, apply
from ...passes.openacc.live_in import trace

LIVE_IN = "offload-livein-value-canonicalization"

read = LessonFiles(__file__).read


def verdict(run: Run, op: Op) -> str:
    if run.remarks_on(op):
        return reason(run, op)
    return "is never a live-in, so the pass leaves it."


def writes_a_global(op: Op) -> bool:
    written = (effect.value for effect in own_effects(op) or () if effect.kind == "write")
    return any(RULES.has(trace(value, RULES).op, ADDRESS_OF_GLOBAL) for value in written if value)


def cloned_and_alone(program: Module) -> Complaint | None:
    start = parse(read("clone.mlir"))
    if complaint := same_region(start, program, "acc.kernels"):
        return complaint
    for op in program.walk():
        if writes_a_global(op):
            text = f"{cite(op)} writes to a global, which a later call would notice."
            return Complaint("writes-global", text)
    for at_first in (0.0, -7.25):
        if complaint := computes_the_same(start, program, at_first):
            return complaint
    if complaint := only_added(start, program, may_change="fir.global"):
        return complaint
    run = apply(program, LIVE_IN)
    actions = [remark.action for op in named("%two")(program) for remark in run.remarks_on(op)]
    if "cloned" not in actions:
        return Complaint("not-cloned", f"Goal 1 is open: {run.why('%two')}")
    for value in find_all(run.result, "acc.kernels")[0].live_ins():
        if value.name != "%out":
            text = f"Goal 1 is met, and goal 2 is open: {run.why(value.name)}"
            return Complaint("live-in", text, value=value.name)
    return None


EXERCISES: dict[str, Exercise] = {
    "moves": Predict(
        task="Tick each op that the pass brings into `acc.serial`, by moving or by cloning it. "
        "Settle for yourself which of the two it will be.",
        program="set_first",
        passes=[LIVE_IN],
        choices=named("%c1", "%c8", "%0", "%1", "%2", "%3"),
        explain=verdict,
        advice="Play the pass on paper, and go on until no live-in is a candidate.",
        hints=[
            "Begin with the four live-ins. Which of them are candidates?",
            "Imagine those candidates inside the region. What are the live-ins then?",
        ],
        lesson="Run the next cell to see which were moved and which cloned.",
    ),
    "globals": Predict(
        task="These ops stand before the region, which uses `%2`, `%4` and `%5`. "
        "Tick each that the pass brings in.",
        program="globals",
        passes=[LIVE_IN],
        choices=named("%1", "%2", "%3", "%4", "%5"),
        explain=verdict,
        advice="For each live-in, find the op that the pass reaches by looking through it.",
        hints=[
            "Follow each `fir.declare` back to its operand. Which global does `!$acc declare` name?",
            "Once a `fir.declare` is inside, its operand is a live-in for the next round.",
        ],
        lesson="Only `gain` has a copy on the device. One round moves its `fir.declare`, "
        "and the next its `fir.address_of`.",
    ),
    "clone": Edit(
        task="As it stands, the pass moves `%two` and leaves `%address` outside. Change the IR, but "
        "neither the region nor what the function computes, so that\n"
        "1. `%two` is cloned, not moved (add one line); and\n"
        "2. `%out` is the only live-in after the pass (add one word).",
        start=read("clone.mlir"),
        goal=cloned_and_alone,
        answer=read("clone.solution.mlir"),
        hints=[
            "For 1: an op is cloned when its value has a use outside the region too. Any use will do.",
            "For 2: two kinds of global are candidates, and nothing ever writes to `@gain`.",
            "The word is `constant`, and it goes after the global's name.",
        ],
        lesson="The region is as it was. What the pass does depends on the ops around it.",
    ),
}
