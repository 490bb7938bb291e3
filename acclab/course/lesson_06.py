"""The exercises of lesson 6, on interfaces."""

from collections.abc import Callable
from itertools import product
from typing import Any

from ..ir import RULES, Module, Op, Rules, header
from ..ir.interfaces import REMATERIALIZE
from ..loading import load, parse
from ..passes import Run, apply
from ..widgets.grid import cells_of, short
from .exercise import Choose, Exercise, Option, Write, reason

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
# The same names with other operands, so that a model has to look at the op.
OTHER_PRODUCTS = """
func.func @products(%width: !fir.ref<i32>, %height: !fir.ref<i32>, %out: !fir.ref<i32>) {
  %two = arith.constant 2 : i32
  %w = fir.load %width : !fir.ref<i32>
  %h = fir.load %height : !fir.ref<i32>
  %tile = arith.muli %w, %h : i32
  %area = arith.muli %two, %two : i32
  acc.serial {
    %sum = arith.addi %tile, %area : i32
    fir.store %sum to %out : !fir.ref<i32>
    acc.yield
  }
  return
}
"""


def find_all(program: Module, name: str) -> list[Op]:
    return [op for op in program.walk() if op.name == name]


def moves(run: Run, op: Op) -> bool:
    return any(remark.action == "moved" for remark in run.remarks_on(op))


def chain() -> dict[str, Option]:
    """For each cell of an op, whether the address of `gain` stays outside without it."""
    program, options = load("globals"), {}
    gain = next(op for op in find_all(program, "fir.declare") if "gain" in op.attrs["uniq_name"])
    for subject, interface in cells_of(program, RULES):
        if find_all(program, subject):
            run = apply(program, LIVE_IN, RULES.detach(subject, interface))
            name = f"{short(interface)} on {subject}"
            options[name] = Option(
                name, not moves(run, gain), f"Without it, {gain} {reason(run, gain)}"
            )
    return options


def outlines_slices(rules: Any) -> str | None:
    if not isinstance(rules, Rules):
        return "Give rules, as `acclab.RULES.attach` returns them."
    if len(rules.models) != len(RULES.models) + 1 or rules.on != RULES.on:
        return "Add one cell, and leave the rest of the table as it is."
    cases = {
        "": STRIDED,
        "That works here, but not if the slice starts at an argument: ": FROM_ARGUMENT,
    }
    for opening, text in cases.items():
        run = apply(parse(text), [LIVE_IN, OUTLINE], rules)
        if failure := next((remark for remark in run.remarks if remark.kind == "Failure"), None):
            [op] = find_all(run.input, "fir.slice")
            return f"{opening}{failure}.\n{op} {reason(run, op)}"
    return None


def with_model(program: Module, model: Callable[[Op], Any]) -> Run:
    return apply(program, LIVE_IN, RULES.attach("arith.muli", REMATERIALIZE, model))


def live_ins(run: Run) -> list[str]:
    return [value.name for value in find_all(run.result, "acc.serial")[0].live_ins()]


def fewest_live_ins(model: Any) -> str | None:
    """Compare the model with the best of all ways to answer for the products."""
    if not callable(model):
        return "Give the function itself, without calling it."
    for opening, text in {"": PRODUCTS, "In another function, ": OTHER_PRODUCTS}.items():
        program = parse(text)
        ops, run = find_all(program, "arith.muli"), with_model(program, model)
        ways = (dict(zip(ops, way, strict=True)) for way in product((False, True), repeat=len(ops)))
        best = min((answering(program, way) for way in ways), key=lambda run: len(live_ins(run)))
        if len(live_ins(run)) > len(live_ins(best)):
            op = next(op for op in ops if moves(run, op) != moves(best, op))
            return (
                f"{opening}`{header(op, brief=True)}` {reason(run, op)}\n"
                f"That leaves the live-ins {', '.join(live_ins(run))}, and {len(live_ins(best))} would do."
            )
    return None


def answering(program: Module, answers: dict[Op, bool]) -> Run:
    by_id = {op.id: answer for op, answer in answers.items()}
    return with_model(program, lambda op: by_id[op.id])


def is_unwritten(model: Any) -> bool:
    return callable(model) and all(
        model(op) is ... for op in find_all(parse(PRODUCTS), "arith.muli")
    )


EXERCISES: dict[str, Exercise] = {
    "chain": Choose(
        task="Tick each cell without which the `fir.declare` of `gain` would stay outside the region.",
        options=chain,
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
        source='import acclab\n\nanswer = acclab.RULES.attach("fir.slice", "OutlineRematerialization")',
        hints=[
            "Read why outlining fails. Then click the `fir.slice`, and read why it stays a live-in.",
            "A slice is a note from the compiler to itself, as a shape is. Which cell gets the shape in?",
        ],
        lesson="The slice moves in, and in the next round its constants follow. LLVM 22 lacks this "
        "cell, and later versions have added it.",
    ),
    "model": Write(
        task="Write the model, so that the region is left with as few live-ins as can be. "
        "It is tried on another function too.",
        goal=fewest_live_ins,
        blank=is_unwritten,
        source="def worth_it(op):\n"
        '    return all(value.op and value.op.has("constant") for value in op.operands)\n'
        "\n\nanswer = worth_it",
        hints=[
            "Try `return True`, and count. An op that moves in makes live-ins of its operands.",
            "Which operands will follow the op into the region in the next round, and so cost nothing?",
            "Say yes if every operand is the result of a constant. Mind that `value.op` may be `None`.",
        ],
        lesson="A model lets each op answer for itself. The narrow rule of lesson 2 is one like yours.",
    ),
}
