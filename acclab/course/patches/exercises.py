"""The exercises of lesson 12, on reviewing a patch."""

from ...driver.loading import parse
from ...exercises import Choose, Exercise, TickBox, label
from ...passes import apply
from . import Patch
from .review import Review


def guarded_ops() -> dict[str, TickBox]:
    """Each value under the `fir.if`, and whether the patched pass moves its op."""
    patch = Patch("branches")
    run = apply(parse(patch.read("guarded.mlir")), patch.after)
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
        lesson="The author's CHECK line matches the host's own `fir.address_of`, which was "
        "always there. With your test, nobody can undo the fix unnoticed.",
    ),
    "guarded": Choose(
        task="From the diff alone: tick each op of `guarded` that leaves the loop with the patch.",
        options=guarded_ops,
        advice="Take each op through the conditions of `may_leave_branch`.",
        hints=[
            "`constant(value)` is `None` unless an `arith.constant` defines the value.",
            "`may_leave` keeps an op that uses the result of one that has stayed.",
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
        lesson="The patch lifts only arithmetic that cannot trap, which is harmless even if "
        "it would not have run. Offer your test with the approval.",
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
        lesson="The patch never looks at the step, and every loop in its test has a step of 1. "
        "`do i = 1, 4, -1` has no iterations, so the hoisted load reads an absent argument.",
    ),
}
