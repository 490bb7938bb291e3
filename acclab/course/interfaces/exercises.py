"""The exercises of lesson 6, on interfaces."""

from collections.abc import Callable
from functools import cache
from itertools import product
from typing import Any

from ...driver.loading import load, parse
from ...exercises import (
    Choose,
    Complaint,
    Exercise,
    LessonFiles,
    TickBox,
    Write,
    find_all,
    reason,
    was_moved,
)
from ...ir import RULES, Module, Op, Rules, Value, header
from ...ir.interfaces import OFFLOAD_REGION, REMATERIALIZE
from ...passes import Run, apply
from ...passes.analysis.cells import cells_of, short_name
from ...testing.trial import Subject, stored_subjects
from ..trial import lesson_examples, refusal, try_on
from .programs import nested_products, products, slices

LIVE_IN = "offload-livein-value-canonicalization"
OUTLINE = "outline-offload-regions"

read = LessonFiles(__file__).read


def chain() -> dict[str, TickBox]:
    """For each cell of an op, whether the address of `gain` stays outside without it."""
    program = load("globals")
    options = {}
    gain = next(op for op in find_all(program, "fir.declare") if "gain" in op.attrs["uniq_name"])
    for subject, interface in cells_of(program, RULES):
        if find_all(program, subject):
            run = apply(program, LIVE_IN, RULES.detach(subject, interface))
            name = f"{short_name(interface)} on {subject}"
            options[name] = TickBox(
                name, not was_moved(run, gain), f"Without it, {gain} {reason(run, gain)}"
            )
    return options


@cache
def with_live_in(name: str) -> list[Subject]:
    """The trial's stored programs in which a region uses the result of such an op of the host's."""
    return [
        subject
        for subject in (*lesson_examples(), *stored_subjects())
        if any(value.op and value.op.name == name for value in live_ins(subject.program))
    ]


def miscompiles(name: str, rules: Rules) -> Complaint | None:
    for subject in with_live_in(name):
        if complaint := refusal(try_on(LIVE_IN, subject, rules), subject):
            return complaint
    return None


def outlines_slices(rules: Any) -> Complaint | None:
    if not isinstance(rules, Rules):
        return Complaint("wrong-type", "Give rules, as `acclab.RULES.attach` returns them.")
    kept = all(rules.models.get(cell) == model for cell, model in RULES.models.items())
    if not kept or len(rules.models) != len(RULES.models) + 1 or rules.on != RULES.on:
        return Complaint("not-one-cell", "Add one cell, and leave the rest of the table as it is.")
    from_argument = parse(read("slice_from_argument.mlir"))
    cases = [
        ("", parse(read("slice.mlir"))),
        ("That works here, but not if the slice starts at an argument: ", from_argument),
        *(("That works here, but not for another slice: ", program) for program in slices()),
        *((f"In {it.program.title}, ", it.program) for it in with_live_in("fir.slice")),
    ]
    for opening, program in cases:
        run = apply(program, [LIVE_IN, OUTLINE], rules)
        for value in live_ins(run.stages[1].module):
            if value.op and value.op.name == "fir.slice":
                failure = next(remark for remark in run.remarks if remark.kind == "Failure")
                why = f"`{header(value.op, brief=True)}` {reason(run, value.op)}"
                return Complaint("live-in", f"{opening}{failure}.\n{why}", value=value.name)
    return miscompiles("fir.slice", rules)


def with_model(program: Module, model: Callable[[Op], Any]) -> Run:
    return apply(program, LIVE_IN, RULES.attach("arith.muli", REMATERIALIZE, model))


def live_ins(program: Module) -> list[Value]:
    regions = (op for op in program.walk() if RULES.has(op, OFFLOAD_REGION))
    return [value for region in regions for value in region.live_ins()]


def best_run(program: Module) -> Run:
    """Of all the ways to answer for the products, the one that leaves the fewest live-ins."""
    ids = [op.id for op in find_all(program, "arith.muli")]

    def answering(answers: tuple[bool, ...]) -> Run:
        return with_model(program, lambda op: answers[ids.index(op.id)])

    runs = map(answering, product((False, True), repeat=len(ids)))
    return min(runs, key=lambda run: len(live_ins(run.result)))


@cache
def runs_to_match() -> list[tuple[str, Run]]:
    """The best runs on single products. Elsewhere, a model need only do no harm."""
    return [
        ("Here ", best_run(parse(read("model.mlir")))),
        *(("In another function, ", best_run(program)) for program in products()),
        *(("In another function, ", apply(program, LIVE_IN)) for program in nested_products()),
        *(
            (f"In {subject.program.title}, ", apply(subject.program, LIVE_IN))
            for subject in with_live_in("arith.muli")
        ),
    ]


def comes_in(run: Run, op: Op) -> bool:
    return all(value.op is None or value.op.id != op.id for value in live_ins(run.result))


def source_of(value: Value) -> str:
    if value.op is None:
        return f"{value} is an argument"
    return f"{value} comes from {value.op.name}"


def fewest_live_ins(model: Any) -> Complaint | None:
    if not callable(model):
        return Complaint("wrong-type", "Give the function itself, without calling it.")
    for opening, best in runs_to_match():
        run = with_model(best.input, model)
        left = live_ins(run.result)
        enough = live_ins(best.result)
        if len(left) > len(enough):
            asked = live_ins(apply(run.input, LIVE_IN).result)
            ids = {value.op.id for value in asked if value.op}
            ops = [op for op in find_all(run.input, "arith.muli") if op.id in ids]
            op = next(op for op in ops if comes_in(run, op) != comes_in(best, op))
            says = "yes" if comes_in(run, op) else "no"
            text = (
                f"{opening}your model says {says} to "
                f"`{header(op, brief=True)}`, where {' and '.join(map(source_of, op.operands))}.\n"
                f"That leaves the live-ins {', '.join(map(str, left))}, but {len(enough)} would do."
            )
            return Complaint("too-many-live-ins", text, says=says, value=op.result.name)
    return miscompiles("arith.muli", RULES.attach("arith.muli", REMATERIALIZE, model))


def is_unwritten(model: Any) -> bool:
    return callable(model) and all(
        model(op) is ... for op in find_all(parse(read("model.mlir")), "arith.muli")
    )


EXERCISES: dict[str, Exercise] = {
    "chain": Choose(
        task="Tick each cell without which the `fir.declare` of `gain` would stay outside the region.",
        options=chain,
        advice="Follow the pass from the region to the global, and note each question that it asks.",
        hints=[
            "The pass must find the region, look through the declare, and learn which global it has reached.",
            'See the last column of "Who asks what". One interface here is not asked by this pass.',
            "A global is a candidate if it is constant or declared. Which of the two is `gain`?",
        ],
        lesson="Each answer leads the pass to its next question, so one missing cell breaks the chain.",
    ),
    "slice": Write(
        task="Add one cell to the table, so that outlining works for this slice and for any other.",
        goal=outlines_slices,
        blank=lambda rules: rules == RULES,
        source=read("slice.solution.py"),
        hints=[
            "Read why outlining fails. Then click the `fir.slice`, and read why it stays a live-in.",
            "Like a shape, a slice exists only at compile time. Which cell brings a shape into the region?",
        ],
        lesson="The slice moves in, and in the next round its constants follow. LLVM 22 lacks this "
        "cell, and later versions have added it.",
    ),
    "model": Write(
        task="Write the model, so that the region is left with as few live-ins as can be. "
        "In other functions it must do as well for a product on its own, and never leave more "
        "live-ins than there were.",
        goal=fewest_live_ins,
        blank=is_unwritten,
        source=read("model.solution.py"),
        hints=[
            "Try `return True`, and count. An op that moves in makes live-ins of its operands.",
            "Which operands will follow the op into the region in the next round, and so cost nothing?",
            "Say yes if every operand is the result of a constant. Remember that `value.op` may be `None`.",
        ],
        lesson="A model can answer differently for each op. The rule `narrow-convert-remat` of "
        "lesson 2 is such a model.",
    ),
}
