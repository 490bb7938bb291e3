"""One function through a whole run, as plain data: what each pass did to it, and each op's history."""

from collections import defaultdict
from pathlib import PurePath
from typing import NotRequired, TypedDict

from ...ir import Module, Op, Rules
from ...ir.errors import shorten
from ...ir.interfaces import INTERFACES
from ...passes.analysis.names import fortran_name
from ...passes.analysis.statements import fortran_line
from ...passes.edits import edits_between, successors_in
from ...passes.pipeline import Run, Stage
from .cards import other_op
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


class OpEvents:
    """What happened to each op, gathered stage by stage."""

    def __init__(self, ops: dict[int, Op]) -> None:
        self.ops = ops
        self.remarks: list[HistoryEntry] = []
        self.by_op = defaultdict[int, list[HistoryEntry]](list)
        self.last_edit: dict[int, str] = {}
        self.first_ops: set[int] = set()

    def add_stage(
        self, number: int, stage: Stage, earlier: dict[int, Op], now: dict[int, Op]
    ) -> None:
        edited = f"Last edited by {stage.name}."
        cloned = f"Cloned by {stage.name}."
        explained = set()  # the ops whose edits have remarks
        for remark in stage.remarks:
            if remark.op not in self.ops:
                continue
            entry = HistoryEntry(stage=number, kind=remark.kind, op=remark.op, text=str(remark))
            self.remarks.append(entry)
            self.by_op[remark.op].append(entry)
            if remark.kind == "Passed":
                self.last_edit[remark.op] = edited
                explained.add(remark.op)
            if (other := other_op(remark)) is not None:
                self.by_op[other].append(entry)
                if remark.action == "cloned":
                    self.last_edit[other] = cloned

        if not number:
            self.first_ops = set(now)
            return
        if not stage.edits:
            return
        moves = {remark.op for remark in stage.edits if remark.action == "moved"}
        for edit in edits_between(earlier, now, successors_in(stage.edits), moves):
            id = edit.op.id
            if edit.action == "cloned" and edit.other:
                self.by_op[id].insert(0, entry_for(number, id, f"cloned from {edit.other}"))
                self.last_edit[edit.other.id] = cloned
            elif id not in explained:
                self.by_op[id].append(entry_for(number, id, edit.outcome))
            if id not in explained:
                self.last_edit[id] = edited

    def life(self, id: int) -> list[HistoryEntry]:
        events = self.by_op.get(id, [])
        if id in self.first_ops:
            return [entry_for(0, id, "there from the start"), *events]
        return events


def entry_for(stage: int, op: int, text: str) -> HistoryEntry:
    return HistoryEntry(stage=stage, kind="Passed", op=op, text=text)


def history_of(run: Run, function: int) -> History:
    contrast = isinstance(run, Contrast)
    by_stage = ops_by_stage(run, function)
    ops = {id: op for stage in by_stage for id, op in stage.items()}
    events = OpEvents(ops)
    earlier: dict[int, Op] = {}
    for number, (stage, now) in enumerate(zip(run.stages, by_stage, strict=True)):
        events.add_stage(number, stage, earlier, now)
        earlier = by_stage[0] if contrast else now  # both results follow from the input
    one_of_each = {op.name: op for op in ops.values()}
    can_stop = not any(step.is_external or step.anchors for step in run.passes)
    return {
        "function": function,
        "stages": [step_of(stage, ops) for stage in run.stages],
        "remarks": events.remarks,
        "interfaces": {name: interfaces_of(op, run.rules) for name, op in one_of_each.items()},
        "ops": {
            str(id): {
                "label": Op.__repr__(op),
                "name": op.name,
                "variable": fortran_name(op.result) if op.results else None,
                "source": source_of(op, run.input),
                "life": events.life(id),
                "verdict": "" if contrast else events.last_edit.get(id, "No pass edited it."),
            }
            for id, op in ops.items()
        },
        "live": can_stop and not run.inferred and not contrast,
        "contrast": contrast,
    }


def step_of(stage: Stage, ops: dict[int, Op]) -> Step:
    edits = [number for number, remark in enumerate(stage.edits, 1) if remark.op in ops]
    return Step(name=stage.name, edits=edits)


def ops_by_stage(run: Run, function: int) -> list[dict[int, Op]]:
    """The ops of the function, and of the functions that passes split off it."""
    roots = {function}
    known = set[int]()
    by_stage: list[dict[int, Op]] = []
    for stage in run.stages:
        here = functions(stage.module)
        new = [root for root in here if by_stage and root.id not in known]
        for root in new:
            if any(op.id in by_stage[-1] for op in root.walk()):
                roots.add(root.id)
        known.update(root.id for root in here)
        by_stage.append({op.id: op for root in here if root.id in roots for op in root.walk()})
    return by_stage


def interfaces_of(op: Op, rules: Rules) -> list[str]:
    found = [f"{name}: {text}." for name, text in INTERFACES.items() if rules.model(op, name)]
    return found or ["The rules give it no interface."]


def source_of(op: Op, module: Module) -> str | None:
    line = fortran_line(op, module)
    if line is None:
        return None
    place = f"{PurePath(line.file).name}:{line.number}"
    return f"{place}: {shorten(line.text, 160)}" if line.text else place
