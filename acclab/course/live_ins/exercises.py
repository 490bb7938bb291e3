"""Lesson 1: what the live-in pass moves, clones and leaves."""

from ...driver.loading import parse
from ...exercises.kinds import Edit, Exercise, Predict, computes_the_same, lines, named, reason
from ...ir import RULES, Module, Op, header
from ...ir.effects import own_effects
from ...ir.interfaces import ADDRESS_OF_GLOBAL
from ...passes import Run, apply
from ...passes.openacc.live_in import trace

LIVE_IN = "offload-livein-value-canonicalization"

START = """
fir.global @gain : f32 {
  %start = arith.constant 1.5 : f32
  fir.has_value %start : f32
}
func.func @twice_the_gain(%out: !fir.ref<f32>) {
  %two = arith.constant 2.0 : f32
  %address = fir.address_of(@gain) : !fir.ref<f32>
  acc.kernels {
    %gain = fir.load %address : !fir.ref<f32>
    %product = arith.mulf %gain, %two : f32
    fir.store %product to %out : !fir.ref<f32>
    acc.terminator
  }
  return
}
"""
ANSWER = START.replace("@gain : f32", "@gain constant : f32").replace(
    "  acc.kernels", "  fir.store %two to %out : !fir.ref<f32>\n  acc.kernels"
)


def verdict(run: Run, op: Op) -> str:
    if run.remarks_on(op):
        return reason(run, op)
    return "is never a live-in, so the pass leaves it."


def kernels(program: Module) -> list[Op]:
    return [op for op in program.walk() if op.name == "acc.kernels"]


def writes_a_global(op: Op) -> bool:
    written = (each.value for each in own_effects(op) or () if each.kind == "write")
    return any(RULES.has(trace(value, RULES).op, ADDRESS_OF_GLOBAL) for value in written if value)


def cloned_and_alone(program: Module) -> str | None:
    start = parse(START)
    if list(map(lines, kernels(program))) != list(map(lines, kernels(start))):
        return "Leave `acc.kernels` and the ops in it as they were."
    if store := next((op for op in program.walk() if writes_a_global(op)), None):
        return f"`{header(store, brief=True)}` writes to a global, which a later call would notice."
    if complaint := computes_the_same(start, program, 0.0):
        return complaint
    run = apply(program, LIVE_IN)
    if not any(
        each.action == "cloned" for op in named("%two")(program) for each in run.remarks_on(op)
    ):
        return f"Goal 1 is open: {run.why('%two')}"
    for value in kernels(run.result)[0].live_ins():
        if value.name != "%out":
            return f"Goal 1 is met, and goal 2 is open: {run.why(value.name)}"
    return None


EXERCISES: dict[str, Exercise] = {
    "moves": Predict(
        task="Tick each op that the pass brings into `acc.serial`, by moving or by cloning it. "
        "Settle for yourself which of the two it will be.",
        example="set_first",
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
        example="globals",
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
        start=START,
        goal=cloned_and_alone,
        answer=ANSWER,
        hints=[
            "For 1: an op is cloned when its value has a use outside the region too. Any use will do.",
            "For 2: two kinds of global are candidates, and nothing ever writes to `@gain`.",
            "The word is `constant`, and it goes after the global's name.",
        ],
        lesson="The region is as it was. What the pass does depends on the ops around it.",
    ),
}
