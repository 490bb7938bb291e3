"""One function at two stages of a run: which ops changed, and which rows face each other."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from ...ir import Module, Op, Rules, Value
from ...llvm.logs.matching import nameless_outline
from ...passes.openacc.constructs import RECIPES, clause_of
from ...passes.pipeline import Run
from ...passes.remarks import Remark
from ...passes.stepping import inputs_of, is_device_region
from ...passes.value_names import defined_by, scope_of
from ..style import count
from .contrast import Contrast
from .rows import Line, align, any_row, defined_in, rows_of

FOLD_ABOVE = 40  # a listing with no more rows than this is always shown whole


class LiveIn(NamedTuple):
    region: Op
    value: Value
    user: Op  # the first op in the region to use it; the region itself, if it only lists it

    @property
    def by_clause(self) -> bool:
        """Did a data clause make it? If not it is raw: the device gets the host's value as it is."""
        return clause_of(self.value) is not None


class Side:
    """What one pane shows: a function at one stage, with what is inlined into it or split off it."""

    def __init__(self, title: str, roots: list[Op], rules: Rules) -> None:
        self.title, self.roots = title, roots
        self.rows = rows_of(roots)
        self.ops = {row.op.id: row.op for row in self.rows}
        self.marks: dict[int, str] = {}  # by op id
        self.regions = [op for op in self.ops.values() if is_device_region(op, rules)]
        self.definitions = {value: row for row in self.rows for value in defined_in(row)}
        self.live_ins: dict[Op, list[LiveIn]] = {}  # by region
        for region in self.regions:
            first = {value: op for op in region.walk()[:0:-1] for value in op.operands}
            # Between two edits of a pass, a value may be defined in none of the ops on show.
            values = [value for value in inputs_of(region) if value in self.definitions]
            self.live_ins[region] = [
                LiveIn(region, value, first.get(value, region)) for value in values
            ]

    def treatment(self, id: int) -> object:
        """What has become of an op: its mark, its place and its text."""
        op = self.ops.get(id)
        return op and (self.marks.get(id), home(op), outline(op))

    def all_live_ins(self) -> list[LiveIn]:
        return [each for found in self.live_ins.values() for each in found]


class StageComparison:
    """The function with the op id `function`, at stages `first` and `last`. They may be the same."""

    def __init__(
        self, run: Run, first: int, last: int, function: int, focus: Sequence[str] = ()
    ) -> None:
        self.run, self.first, self.last, self.function = run, first, last, function
        self.opened: set[int] = set()  # the ops that the reader has unfolded
        self.followed: int | None = None  # the op selected, which every view shows
        self.remarks: list[Remark] = []
        self.marks: dict[int, str] = {}  # by op id, for both sides together
        self.sides = self.two_results(run) if isinstance(run, Contrast) else self.two_stages()
        self.focus = {
            id for side in self.sides for id, op in side.ops.items() if focus and named(op, focus)
        }
        self.mark_what_stayed()
        self.lines = align([side.rows for side in self.sides])
        self.long = len(self.lines) > FOLD_ABOVE

    def two_stages(self) -> list[Side]:
        run, first, last, function = self.run, self.first, self.last, self.function
        before, after = run.stages[first].module, run.stages[last].module
        old, new = ops_by_id(before), ops_by_id(after)
        roots = [old[function]] if function in old else []
        if first == last:
            return [Side(title_of(before), roots, run.rules)]
        inlined = inlined_recipes(new[function], old) if function in new else []
        title = f"after {run.stages[first].name}" if first else "before"
        left = Side(title, [*inlined, *roots], run.rules)
        title = run.stages[last].name if last - first == 1 else f"{last - first} passes"
        right = Side(f"after {title}", results_of(function, old, after), run.rules)

        shown = left.ops.keys() | right.ops.keys()
        stages = run.stages[first + 1 : last + 1]
        self.remarks = [r for stage in stages for r in stage.remarks if r.op in shown]
        self.marks = right.marks = changes(shown, old, new, self.remarks, inlined, run.inferred)
        left.marks = {id: m for id, m in self.marks.items() if m not in ("changed", "failed")}
        return [left, right]

    def two_results(self, run: Contrast) -> list[Side]:
        """Each side is marked against the input. The marks that both sides have are no news."""
        old, sides = ops_by_id(run.input), []
        for stage, rules in zip(run.stages[1:], run.each_rules, strict=True):
            side = Side(stage.name, results_of(self.function, old, stage.module), rules)
            remarks = [remark for remark in stage.remarks if remark.op in side.ops]
            side.marks = changes(set(side.ops), old, side.ops, remarks, [])
            self.remarks += remarks
            sides.append(side)
        left, right = sides
        for id, mark in {**left.marks, **right.marks}.items():
            if left.treatment(id) != right.treatment(id):
                self.marks[id] = mark
        return sides

    def mark_what_stayed(self) -> None:
        """Most ops stay. It is worth a mark where one is in focus, or another run moved it."""
        contrast = isinstance(self.run, Contrast)
        wanted = self.focus | self.marks.keys() if contrast else self.focus
        for index, side in enumerate(self.sides):
            remarks = self.remarks if index else []
            if contrast:
                remarks = self.run.stages[index + 1].remarks
            for remark in remarks:
                on_op = remark.op in side.ops and not remark.argument
                if remark.kind == "Missed" and remark.op in wanted and on_op:
                    side.marks.setdefault(remark.op, "stayed")

    def marks_used(self) -> set[str]:
        return {m for side in self.sides for id, m in side.marks.items() if id in side.ops}

    def notable(self) -> set[int]:
        """The ops that a listing never folds: the changed ones, and both ends of each live-in."""
        ids = {*self.marks, *self.focus}
        for side in self.sides:
            ids.update(op.id for op in side.regions)
            for _, value, user in side.all_live_ins():
                ids.update((side.definitions[value].op.id, user.id))
        return ids

    def asked_for(self) -> set[int]:
        return self.opened if self.followed is None else {*self.opened, self.followed}

    def with_ancestors(self, ids: set[int]) -> set[int]:
        ops = [side.ops[id] for side in self.sides for id in ids if id in side.ops]
        return ids | {outer.id for op in ops for outer in op.ancestors()}

    def fold(self, lines: list[Line]) -> tuple[list[Line], list[list[int]]]:
        """Put one row in the place of each run of dull ones. Also gives the ops in each such row."""
        if not self.long or not (notable := self.notable()):
            return lines, []
        alone = {row.op.id for line in lines if None in line for row in line if row}
        keep = self.with_ancestors(notable | alone | self.asked_for())
        folded: list[Line] = []
        folds: list[list[int]] = []
        for kept, group in groupby(lines, lambda line: any_row(line).op.id in keep):
            run = list(group)
            rows = [any_row(line) for line in run]
            if kept or len(rows) < 3:
                folded += run
            else:
                indent = rows[0].text.removesuffix(rows[0].text.lstrip())
                folds.append(sorted({row.op.id for row in rows}))
                text = f"{indent}⋯ {count(len(folds[-1]), 'op')}"
                folded.append((rows[0]._replace(given=text, kind="fold"),) * len(self.sides))
        return folded, folds


def changes(
    shown: set[int],
    old: dict[int, Op],
    new: dict[int, Op],
    remarks: list[Remark],
    inlined: list[Op],
    renumbered: bool = False,
) -> dict[int, str]:
    """What happened to each op on show, by id. A later line overrules an earlier one."""
    marks: dict[int, str] = {}
    outline_of = nameless_outline if renumbered else outline  # a log numbers each dump afresh
    for id in shown - old.keys():
        if (origin := new[id].origin) in shown:
            marks.setdefault(origin, "original")
        marks[id] = "added" if origin is None else "cloned"
    for id in shown & old.keys():
        if id not in new:
            if id not in marks or scope_of(old[id]) not in inlined:
                marks[id] = "erased"  # an inlined op of a recipe stays an original
        elif outline_of(old[id]) != outline_of(new[id]):
            marks.setdefault(id, "changed")
    for id, moves in Counter(r.op for r in remarks if r.action == "moved").items():
        if id in old and id in new and (moves == 1 or home(old[id]) != home(new[id])):
            marks[id] = "moved"  # not so an op that went out and came back
    marks.update((r.op, "failed") for r in remarks if r.kind == "Failure")
    return marks


def outline(op: Op) -> object:
    """All that the op's own line of text shows."""
    values = op.operands + (defined_by(op) if op.regions else op.results)
    return op.name, op.attrs, op.sizes, [(value.name, value.type) for value in values]


def names_of(op: Op) -> set[str]:
    """What `focus` may call an op: its own name, its results', or that of the function it calls."""
    names = {op.name, *(value.name.partition("#")[0] for value in op.results)}
    return names | {op.attrs["callee"]} if "callee" in op.attrs else names


def named(op: Op, focus: Sequence[str]) -> bool:
    return not names_of(op).isdisjoint(focus)


def ops_by_id(module: Module) -> dict[int, Op]:
    return {op.id: op for op in module.walk()}


def functions(module: Module) -> list[Op]:
    """What there is to choose from. A module without functions is shown whole."""
    return module.functions() or [module]


def results_of(function: int, old: dict[int, Op], after: Module) -> list[Op]:
    """A function at a later stage, and the new functions that have ops of its."""

    def was_in_it(op: Op) -> bool:
        return op.id in old and scope_of(old[op.id]).id == function

    roots = functions(after)
    split_off = [root for root in roots if root.id not in old and any(map(was_in_it, root.walk()))]
    return list(dict.fromkeys([root for root in roots if root.id == function] + split_off))


def inlined_recipes(function: Op, old: dict[int, Op]) -> list[Op]:
    """The recipes, among the ops of an earlier stage, that this function has since got clones from."""
    origins = (op.origin for op in function.walk() if op.id not in old)
    homes = {scope_of(old[id]) for id in origins if id in old}
    return sorted((op for op in homes if op.name in RECIPES), key=lambda op: op.id)


def title_of(module: Module) -> str:
    return module.title or "your program"


def home(op: Op) -> int:
    return op.parent.id if op.parent else -1
