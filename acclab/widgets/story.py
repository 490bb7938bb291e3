"""One function through a whole run, as plain data: what each pass did to it, and each op's life."""

from collections import defaultdict
from pathlib import PurePath
from typing import NotRequired, TypedDict

from ..ir import Module, Op, Rules
from ..ir.errors import shorten
from ..ir.interfaces import INTERFACES
from ..passes.pipeline import Run
from ..passes.stepping import fortran_name
from .comparison import functions


class Event(TypedDict):
    stage: int
    kind: str  # a remark's
    op: int
    text: str


class Biography(TypedDict):
    label: str
    variable: str | None
    source: str | None  # its place in the Fortran, and that line
    interfaces: list[str]
    life: list[Event]
    verdict: str  # which pass last edited it


class Chapter(TypedDict):
    name: str
    edits: list[int]  # the numbers, among all edits of the pass, of those in this function


class Story(TypedDict):
    function: int
    stages: list[Chapter]
    remarks: list[Event]
    ops: dict[str, Biography]  # by id
    live: bool  # can a pass be stopped at one edit?
    saved: NotRequired[bool]


def tell(run: Run, function: int) -> Story:
    cast = ops_by_stage(run, function)
    ops = {id: op for stage in cast for id, op in stage.items()}
    remarks: list[Event] = []
    lives = defaultdict[int, list[Event]](list)
    for number, stage in enumerate(run.stages):
        told = set()  # the ops whose coming or going a remark explains
        for remark in stage.remarks:
            if remark.op in ops:
                event = Event(stage=number, kind=remark.kind, op=remark.op, text=str(remark))
                remarks.append(event)
                lives[remark.op].append(event)
                if remark.action in ("cloned", "created", "moved", "replaced", "erased"):
                    told.add(remark.op)
                if remark.other is not None and remark.action in ("cloned", "replaced"):
                    lives[remark.other].append(event)
        earlier = cast[number - 1] if number else {}
        for id in cast[number].keys() ^ earlier.keys():
            text = None if id in told else "gone, with the op around it"
            if id in cast[number]:
                text = birth(ops[id], ops, number, id in told)
            if text:
                event = Event(stage=number, kind="Passed", op=id, text=text)
                lives[id].insert(0 if id in cast[number] else len(lives[id]), event)
        edited = {remark.op for remark in stage.edits}
        for (
            remark
        ) in stage.edits:  # its users change with a replaced op, and get no remark of their own
            results = (
                earlier[remark.op].results
                if remark.action == "replaced" and remark.op in earlier
                else []
            )
            for id in {user.id for result in results for user in result.uses} & cast[
                number
            ].keys() - edited:
                lives[id].append(
                    Event(stage=number, kind="Passed", op=id, text=f"its operand {remark}")
                )
    lines = (run.input.fortran or "").split("\n")
    return {
        "function": function,
        "stages": [
            {"name": stage.name, "edits": [n for n, r in enumerate(stage.edits, 1) if r.op in ops]}
            for stage in run.stages
        ],
        "remarks": remarks,
        "ops": {
            str(id): {
                "label": Op.__repr__(op),
                "variable": fortran_name(op.result) if op.results else None,
                "source": source_of(op, run.input, lines),
                "interfaces": interfaces_of(op, run.rules),
                "life": lives[id],
                "verdict": verdict(run, id, lives[id]),
            }
            for id, op in ops.items()
        },
        "live": not run.inferred,
    }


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


def verdict(run: Run, id: int, life: list[Event]) -> str:
    edits = [e["stage"] for e in life if e["kind"] == "Passed" and e["op"] == id and e["stage"]]
    return f"Last edited by {run.stages[max(edits)].name}." if edits else "No pass edited it."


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
    return f"{PurePath(file).name}:{number}" + f": {shorten(quote, 120)}" * bool(quote)
