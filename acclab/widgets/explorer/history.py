"""One function through a whole run, as plain data: what each pass did to it, and each op's life."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import PurePath
from typing import NotRequired, TypedDict

from ...ir import Module, Op, Rules
from ...ir.errors import shorten
from ...ir.interfaces import INTERFACES
from ...passes.pipeline import Run, Stage
from ...passes.remarks import Remark
from ...passes.stepping import fortran_name
from .comparison import functions
from .contrast import Contrast


class HistoryEntry(TypedDict):
    stage: int
    kind: str  # a remark's
    op: int
    text: str


class OpHistory(TypedDict):
    label: str
    name: str
    variable: str | None
    source: str | None  # its place in the Fortran, and that line
    life: list[HistoryEntry]
    verdict: str  # which pass last edited it


class Step(TypedDict):
    name: str
    edits: list[int]  # the numbers, among all edits of the pass, of those in this function


class History(TypedDict):
    function: int
    stages: list[Step]
    remarks: list[HistoryEntry]
    ops: dict[str, OpHistory]  # by id
    interfaces: dict[str, list[str]]  # by the name of the op
    contrast: bool  # are the last two stages the results of two runs?
    live: bool  # can a pass be stopped at one edit?
    saved: NotRequired[bool]


def tell(run: Run, function: int) -> History:
    contrast = isinstance(run, Contrast)
    by_stage = ops_by_stage(run, function)
    ops = {id: op for stage in by_stage for id, op in stage.items()}
    remarks: list[HistoryEntry] = []
    lives = defaultdict[int, list[HistoryEntry]](list)
    editors: dict[int, str] = {}  # for each op, what the last pass to edit it did
    for number, stage in enumerate(run.stages):
        now = by_stage[number]
        earlier = by_stage[0 if contrast else number - 1] if number else {}
        told = set()  # the ops whose coming or going a remark explains
        for remark in stage.remarks:
            if remark.op not in ops:
                continue
            event = HistoryEntry(stage=number, kind=remark.kind, op=remark.op, text=str(remark))
            remarks.append(event)
            lives[remark.op].append(event)
            if remark.kind == "Passed":
                editors[remark.op] = f"Last edited by {stage.name}."
                if remark.action != "changed":
                    told.add(remark.op)
            if remark.other is not None and remark.action in ("cloned", "replaced"):
                lives[remark.other].append(event)
                if remark.action == "cloned":
                    editors[remark.other] = f"Cloned by {stage.name}."
        for id in now.keys() ^ earlier.keys():
            text = None if id in told else "gone, with the op around it"
            if id in now:
                text = birth(ops[id], ops, number, id in told)
            if text:
                event = HistoryEntry(stage=number, kind="Passed", op=id, text=text)
                lives[id].insert(0 if id in now else len(lives[id]), event)
            if number and id not in told:
                editors[id] = f"Last edited by {stage.name}."
                if (origin := ops[id].origin) is not None and id in now:
                    editors[origin] = f"Cloned by {stage.name}."
        for id, remark in users_of_replaced(stage, earlier):
            if id in now:
                text = f"its operand {remark}"
                lives[id].append(HistoryEntry(stage=number, kind="Passed", op=id, text=text))
                editors[id] = f"Last edited by {stage.name}."
    lines = (run.input.fortran or "").split("\n")
    one_of_each = {op.name: op for op in ops.values()}
    return {
        "function": function,
        "stages": [
            {"name": stage.name, "edits": [n for n, r in enumerate(stage.edits, 1) if r.op in ops]}
            for stage in run.stages
        ],
        "remarks": remarks,
        "interfaces": {name: interfaces_of(op, run.rules) for name, op in one_of_each.items()},
        "ops": {
            str(id): {
                "label": Op.__repr__(op),
                "name": op.name,
                "variable": fortran_name(op.result) if op.results else None,
                "source": source_of(op, run.input, lines),
                "life": lives[id],
                "verdict": "" if contrast else editors.get(id, "No pass edited it."),
            }
            for id, op in ops.items()
        },
        "live": not run.inferred and not contrast,
        "contrast": contrast,
    }


def users_of_replaced(stage: Stage, earlier: dict[int, Op]) -> Iterator[tuple[int, Remark]]:
    """They change with the replaced op, and get no remark of their own."""
    edits = stage.edits
    edited = {remark.op for remark in edits}
    for remark in edits:
        if remark.action == "replaced" and remark.op in earlier:
            users = {user.id for result in earlier[remark.op].results for user in result.uses}
            yield from ((id, remark) for id in users - edited)


def ops_by_stage(run: Run, function: int) -> list[dict[int, Op]]:
    """The ops of the function, and of the functions that passes split off it."""
    roots, known = {function}, set[int]()
    cast: list[dict[int, Op]] = []
    for stage in run.stages:
        here = functions(stage.module)
        for root in here:
            if cast and root.id not in known and any(op.id in cast[-1] for op in root.walk()):
                roots.add(root.id)
        known.update(root.id for root in here)
        cast.append({op.id: op for root in here if root.id in roots for op in root.walk()})
    return cast


def birth(op: Op, ops: dict[int, Op], stage: int, told: bool) -> str | None:
    if not stage:
        return "there from the start"
    if op.origin in ops:
        return f"cloned from {ops[op.origin]}"
    return None if told else "came with the op around it"


def interfaces_of(op: Op, rules: Rules) -> list[str]:
    found = [f"{name}: {text}." for name, text in INTERFACES.items() if rules.model(op, name)]
    return found or ["The rules give it no interface."]


def source_of(op: Op, module: Module, lines: list[str]) -> str | None:
    """The line is quoted only from the module's own file: an included one is not at hand."""
    if not (position := op.loc and op.loc.position) or not position[1]:
        return None
    file, number, _ = position
    own = module.loc and module.loc.position and module.loc.position[0] == file
    quote = lines[number - 1].strip() if own and number <= len(lines) else ""
    place = f"{PurePath(file).name}:{number}"
    return f"{place}: {shorten(quote, 120)}" if quote else place
