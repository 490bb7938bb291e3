"""The exercises of lesson 6, on interfaces."""

from collections.abc import Callable
from functools import cache
from itertools import product
from typing import Any

from ...driver.loading import examples, load, parse
from ...exercises.kinds import Choose, Exercise, TickBox, Write, find_all, reason, was_moved
from ...ir import RULES, Module, Op, Rules, Value, header
from ...ir.interfaces import OFFLOAD_REGION, REMATERIALIZE
from ...passes import Run, apply
from ...passes.analysis.cells import cells_of, short_name
from .programs import products, slices

LIVE_IN, OUTLINE = "offload-livein-value-canonicalization", "outline-offload-regions"

STRIDED = """
func.func @every_second(%array: !fir.ref<!fir.array<8xf32>>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c8 = arith.constant 8 : index
  %shape = fir.shape %c8 : (index) -> !fir.shape<1>
  %slice = fir.slice %c1, %c8, %c2 : (index, index, index) -> !fir.slice<1>
  acc.serial {
    %box = fir.embox %array(%shape) [%slice]
      : (!fir.ref<!fir.array<8xf32>>, !fir.shape<1>, !fir.slice<1>) -> !fir.box<!fir.array<4xf32>>
    acc.yield
  }
  return
}
"""
FROM_ARGUMENT = STRIDED.replace(">>) {", ">>, %first: index) {").replace(
    "slice %c1", "slice %first"
)

PRODUCTS = """
func.func @products(%rows: i32, %columns: i32, %out: !fir.ref<i32>) {
  %c4 = arith.constant 4 : i32
  %c8 = arith.constant 8 : i32
  %tile = arith.muli %c4, %c8 : i32
  %area = arith.muli %rows, %columns : i32
  acc.serial {
    %sum = arith.addi %tile, %area : i32
    fir.store %sum to %out : !fir.ref<i32>
    acc.yield
  }
  return
}
"""


def chain() -> dict[str, TickBox]:
    """For each cell of an op, whether the address of `gain` stays outside without it."""
    program, options = load("globals"), {}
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
def examples_with(name: str) -> dict[str, Module]:
    """The bundled examples that hold an op of this name, each under the words that introduce it."""
    names = (each for each, path in examples().items() if name in path.read_text(encoding="utf-8"))
    return {f"In the example `{each}`, ": load(each) for each in names}


def outlines_slices(rules: Any) -> str | None:
    if not isinstance(rules, Rules):
        return "Give rules, as `acclab.RULES.attach` returns them."
    kept = all(rules.models.get(cell) == model for cell, model in RULES.models.items())
    if not kept or len(rules.models) != len(RULES.models) + 1 or rules.on != RULES.on:
        return "Add one cell, and leave the rest of the table as it is."
    cases = [
        ("", parse(STRIDED)),
        ("That works here, but not if the slice starts at an argument: ", parse(FROM_ARGUMENT)),
        *(("That works here, but not for another slice: ", each) for each in slices()),
        *examples_with("fir.slice").items(),
    ]
    for opening, program in cases:
        run = apply(program, [LIVE_IN, OUTLINE], rules)
        for value in live_ins(run.stages[1].module):
            if value.op and value.op.name == "fir.slice":
                failure = next(each for each in run.remarks if each.kind == "Failure")
                return (
                    f"{opening}{failure}.\n`{header(value.op, brief=True)}` {reason(run, value.op)}"
                )
    return None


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
    """The best runs on small functions. On the examples, a model need only do no harm."""
    return [
        ("Here ", best_run(parse(PRODUCTS))),
        *(("In another function, ", best_run(each)) for each in products()),
        *((words, apply(each, LIVE_IN)) for words, each in examples_with("arith.muli").items()),
    ]


def comes_in(run: Run, op: Op) -> bool:
    return all(value.op is None or value.op.id != op.id for value in live_ins(run.result))


def source_of(value: Value) -> str:
    return f"{value} {f'comes from {value.op.name}' if value.op else 'is an argument'}"


def fewest_live_ins(model: Any) -> str | None:
    if not callable(model):
        return "Give the function itself, without calling it."
    for opening, best in runs_to_match():
        run = with_model(best.input, model)
        left, enough = live_ins(run.result), live_ins(best.result)
        if len(left) > len(enough):
            ops = find_all(run.input, "arith.muli")
            op = next(op for op in ops if comes_in(run, op) != comes_in(best, op))
            return (
                f"{opening}your model says {'yes' if comes_in(run, op) else 'no'} to "
                f"`{header(op, brief=True)}`, where {' and '.join(map(source_of, op.operands))}.\n"
                f"That leaves the live-ins {', '.join(map(str, left))}, but {len(enough)} would do."
            )
    return None


def is_unwritten(model: Any) -> bool:
    return callable(model) and all(
        model(op) is ... for op in find_all(parse(PRODUCTS), "arith.muli")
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
        source='import acclab\n\nmine = acclab.RULES.attach("fir.slice", "OutlineRematerialization")'
        "\nanswer = mine",
        hints=[
            "Read why outlining fails. Then click the `fir.slice`, and read why it stays a live-in.",
            "Like a shape, a slice exists only at compile time. Which cell brings a shape into the region?",
        ],
        lesson="The slice moves in, and in the next round its constants follow. LLVM 22 lacks this "
        "cell, and later versions have added it.",
    ),
    "model": Write(
        task="Write the model, so that the region is left with as few live-ins as can be. "
        "It is tried on other functions too.",
        goal=fewest_live_ins,
        blank=is_unwritten,
        source="def worth_it(op):\n"
        '    return all(value.op and value.op.has("constant") for value in op.operands)\n'
        "\n\nanswer = worth_it",
        hints=[
            "Try `return True`, and count. An op that moves in makes live-ins of its operands.",
            "Which operands will follow the op into the region in the next round, and so cost nothing?",
            "Say yes if every operand is the result of a constant. Remember that `value.op` may be `None`.",
        ],
        lesson="A model can answer differently for each op. The rule `narrow-convert-remat` of "
        "lesson 2 is such a model.",
    ),
}
