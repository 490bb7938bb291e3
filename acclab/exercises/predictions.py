"""Predictions: tick the ops that a run does something to."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from ..driver.loading import load
from ..ir import RULES, Error, Module, Op, Rules, header
from ..passes import Pass, Run, apply
from ..passes.analysis.names import variable_name
from ..passes.pipeline import PassFunction
from ..passes.remarks import Remark
from .kinds import Choose, TickBox, Ticking

MOST_OF_A_KIND = 3  # boxes to tick, and as many to leave


@dataclass(kw_only=True, repr=False)
class Predict(Ticking):
    """Tick the ops that a run does something to. The run gives the answer and its reasons."""

    IN_SOLUTION = " "

    program: str | Module  # or the name of an example
    passes: Sequence[str | Pass | PassFunction]
    choices: Callable[[Module], Iterable[Op]]
    rules: Rules = RULES
    happens: Callable[[Run, Op], bool] = lambda run, op: any(
        remark.action in ("moved", "cloned") for remark in run.remarks_on(op)
    )
    explain: Callable[[Run, Op], str] = lambda run, op: reason(run, op)  # goes on from "it ..."

    def offered(self) -> tuple[Run, dict[str, Op]]:
        """The run, and each op to choose from by the name of its result, or else its own."""
        program = load(self.program) if isinstance(self.program, str) else self.program
        run = apply(program, self.passes, self.rules)
        return run, {box_name(op): op for op in self.choices(run.input)}

    def boxes(self) -> dict[str, TickBox]:
        run, ops = self.offered()
        return {
            name: TickBox(label(op), self.happens(run, op), self.explain(run, op))
            for name, op in ops.items()
        }


def box_name(op: Op) -> str:
    return str(op).partition(" = ")[0]


def label(op: Op) -> str:
    """An op in brief, with the Fortran variable that it stands for or reads."""
    values = op.operands if op.name == "fir.load" else op.results
    if values and (name := variable_name(values[0])):
        return f"{header(op, brief=True)}  // {name}"
    return header(op, brief=True)


def named(*names: str) -> Callable[[Module], list[Op]]:
    """Choose the ops of the first function that define these values."""
    return lambda program: [
        op for op in program.functions()[0].walk() if any(v.name in names for v in op.results)
    ]


def find_all(program: Module, name: str) -> list[Op]:
    return [op for op in program.walk() if op.name == name]


def was_moved(run: Run, op: Op) -> bool:
    return any(remark.action == "moved" for remark in run.remarks_on(op))


def reason(run: Run, op: Op) -> str:
    """What the passes said of an op, in their own words."""
    return in_their_words(remark for remark in run.remarks_on(op) if remark.action != "changed")


def in_their_words(remarks: Iterable[Remark]) -> str:
    phrases = []
    for remark in remarks:
        if remark.action == "changed":
            phrases.append(f"was changed ({remark.message})")
        elif remark.kind == "Passed":
            phrases.append(f"was {remark.message}")
        else:
            phrases.append(remark.message)
    if not phrases:
        return "is of no concern to the pass."
    return "; and it ".join(dict.fromkeys(phrases)) + "."


# A prediction for any run


def predict_edits(
    program: Module, passes: Sequence[str | Pass | PassFunction], rules: Rules = RULES
) -> Ticking:
    """Offers a few ops that the passes edit, and a few like them that they leave."""
    run = apply(program, passes, rules)
    remarks = defaultdict(list)
    for remark in run.remarks:
        remarks[remark.other if remark.action == "cloned" else remark.op].append(remark)
    edits = {op: edit_actions(remarks[op.id]) for op in program.walk()[1:]}
    edited = [op for op in edits if edits[op]]
    if not edited:
        return predict_new_ops(run)
    edited.sort(key=lambda op: edits[op] == {"changed"})  # a new operand tells the least
    function = next((f for f in program.functions() if f in edited[0].ancestors()), None)
    nearby = set(function.walk() if function else edits)
    edited = [op for op in edited if op in nearby]
    kinds = {op.name for op in edited}
    left = [op for op in untouched(run) if op in nearby and not edits[op]]
    left.sort(key=lambda op: (not remarks[op.id], op.name not in kinds, not op.results))
    offered = a_few(edited, [])
    offered += a_few(left, offered)
    return Predict(
        task="Tick each op that the passes move, clone, change, replace or erase. "
        "An op does not change by getting a new user.",
        hints=[
            f"Each pass in turn: {', '.join(f'`{pass_.name}`' for pass_ in run.passes)}.",
            f"One of them is `{label(edited[0])}`. It {in_their_words(remarks[edited[0].id])}",
        ],
        lesson="Run the next cell to see what happened to each.",
        program=program,
        passes=passes,
        rules=rules,
        choices=lambda program: [op for op in program.walk() if op in offered],
        happens=lambda run, op: bool(edits[op]),
        explain=lambda run, op: in_their_words(remarks[op.id]),
    )


def edit_actions(remarks: Iterable[Remark]) -> set[str]:
    return {remark.action for remark in remarks if remark.kind == "Passed"}


def untouched(run: Run) -> list[Op]:
    """The ops without regions that read the same afterwards, in the same op."""
    after = {op.id: op for op in run.result.walk()}
    found = []
    for op in run.input.walk():
        now = after.get(op.id)
        if op.regions or not (now and now.parent and op.parent):
            continue
        if header(now) == header(op) and now.parent.id == op.parent.id:
            found.append(op)
    return found


def a_few(ops: Iterable[Op], taken: Iterable[Op]) -> list[Op]:
    """The first ops whose boxes have names of their own."""
    names = set(map(box_name, taken))
    found: list[Op] = []
    for op in ops:
        if box_name(op) not in names and len(found) < MOST_OF_A_KIND:
            names.add(box_name(op))
            found.append(op)
    return found


def predict_new_ops(run: Run) -> Ticking:
    """For passes that only add ops."""
    made = {remark.op_name: remark for remark in run.remarks if remark.action == "created"}
    if not made:
        raise Error(f"the passes edit no op of {run.input.title}, so there is nothing to predict")
    others = sorted({op.name for op in untouched(run)} - set(made))
    boxes = {}
    for name in sorted([*list(made)[:MOST_OF_A_KIND], *others[:MOST_OF_A_KIND]]):
        why = f"{made[name]}." if name in made else "The passes add none."
        boxes[name] = TickBox(name, name in made, why)
    return Choose(
        task="Tick each kind of op that the passes add.",
        hints=[f"One of them is `{next(iter(made))}`."],
        lesson="Run the next cell to see where they are.",
        options=lambda: boxes,
    )
