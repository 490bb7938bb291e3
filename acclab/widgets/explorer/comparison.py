"""One function at two stages of a run, with a mark on each op that changed."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from ...ir import Module, Op, header
from ...passes.analysis.names import names_of
from ...passes.edits import Ops, edits_between, ops_by_id, successors_in
from ...passes.openacc.constructs import RECIPES
from ...passes.pipeline import Run
from ...passes.value_names import scope_of
from .contrast import Contrast
from .pairing import Pairing, counterparts
from .side import Side

Focus = Sequence[str | Op]
MARK_FOR = {"created": "added", "replaced": "erased"}  # other marks are named as their actions


class StageComparison:
    """The function with the op id `function`, at stages `first` and `last`. They may be the same."""

    def __init__(self, run: Run, first: int, last: int, function: int, focus: Focus = ()) -> None:
        self.run = run
        self.first = first
        self.last = last
        self.function = function
        # The ops that the reader has unfolded. `~id` asks only for the statement of that op.
        self.opened: set[int] = set()
        self.followed: int | None = None  # the op selected, which every view shows
        self.marks: dict[int, str] = {}  # by op id, for both sides together
        self.became: dict[int, int] = {}  # for an op of the left side, its counterpart
        self.pass_names: list[str] = []  # those that lead from the left side to the right
        self.sides = self.two_results(run) if isinstance(run, Contrast) else self.two_stages()
        self.remarks = [remark for side in self.sides for remark in side.remarks]
        self.focus = {id for side in self.sides for id in named(side.ops, focus)}
        self.mark_what_stayed()

    @property
    def is_contrast(self) -> bool:
        return isinstance(self.run, Contrast)

    @cached_property
    def pairing(self) -> Pairing:
        moved = {id for id, mark in self.marks.items() if mark == "moved"}
        return Pairing(self.sides, self.became, moved)

    def two_stages(self) -> list[Side]:
        run = self.run
        before = run.stages[self.first].module
        after = run.stages[self.last].module
        old = ops_by_id(before)
        roots = [old[self.function]] if self.function in old else []
        if self.first == self.last:
            return [Side(title_of(before), before, roots, run.rules)]
        stages = run.stages[self.first + 1 : self.last + 1]
        self.pass_names = [stage.name for stage in stages]
        title = stages[0].name if len(stages) == 1 else f"{len(stages)} passes"
        right = Side(f"after {title}", after, results_of(self.function, old, after), run.rules)
        if len(stages) == 1:  # over several passes, recipes are not the subject
            roots = [*inlined_recipes(right, old), *roots]
        title = f"after {run.stages[self.first].name}" if self.first else "before"
        left = Side(title, before, roots, run.rules)

        remarks = [remark for stage in stages for remark in stage.remarks]
        shown = left.ops.keys() | right.ops.keys()
        right.remarks = [remark for remark in remarks if remark.op in shown]
        successors = successors_in(remarks)
        self.became = counterparts(left, right, successors)
        old = {id: op for id, op in old.items() if id in shown}
        self.marks = right.marks = marks_of(old, right, self.became)
        for id in self.became:
            self.marks[successors[id]] = "became"
        left.marks = {id: m for id, m in self.marks.items() if m not in ("changed", "failed")}
        return [left, right]

    def two_results(self, run: Contrast) -> list[Side]:
        """Each side is marked against the input. The marks that both sides have are no news."""
        everything = ops_by_id(run.input)
        sides = []
        for stage, rules in zip(run.stages[1:], run.each_rules, strict=True):
            roots = results_of(self.function, everything, stage.module)
            side = Side(stage.name, stage.module, roots, rules)
            side.remarks = [remark for remark in stage.remarks if remark.op in side.ops]
            old = ops_by_id(everything[self.function]) if self.function in everything else {}
            marks = marks_of(old, side, successors_in(stage.remarks))
            side.marks = {id: mark for id, mark in marks.items() if id in side.ops}
            sides.append(side)
        left, right = sides
        for id, mark in {**left.marks, **right.marks}.items():
            if treatment(left, id) != treatment(right, id):
                self.marks[id] = mark
        return sides

    def mark_what_stayed(self) -> None:
        """Most ops stay. It is worth a mark where one is in focus, or another run moved it."""
        wanted = self.focus | self.marks.keys() if self.is_contrast else self.focus
        for side in self.sides:
            for remark in side.remarks:
                on_op = remark.op in side.ops and not remark.argument
                if remark.kind == "Missed" and remark.op in wanted and on_op:
                    side.marks.setdefault(remark.op, "stayed")

    def asked_for(self) -> set[int]:
        return self.opened if self.followed is None else {*self.opened, self.followed}


def marks_of(old: Ops, side: Side, successors: Mapping[int, int]) -> dict[int, str]:
    """What happened to each op, by id. A later loop overrules an earlier one."""
    moves = {remark.op for remark in side.remarks if remark.action == "moved"}
    edits = edits_between(old, side.ops, successors, moves)
    marks: dict[int, str] = {}
    for edit in edits:
        marks.setdefault(edit.op.id, MARK_FOR.get(edit.action, edit.action))
    for edit in edits:
        if edit.became and edit.other:
            marks[edit.op.id] = marks[edit.other.id] = "became"
        elif edit.action == "cloned" and edit.other:
            mark = marks.get(edit.other.id)
            if mark in (None, "changed") or scope_of(edit.other).name in RECIPES:
                marks[edit.other.id] = "original"
    for remark in side.remarks:
        if remark.kind == "Failure":
            marks[remark.op] = "failed"
    return marks


def treatment(side: Side, id: int) -> object:
    """What has become of an op: its mark, its place and its text."""
    op = side.ops.get(id)
    return op and (side.marks.get(id), home(op), header(op))


def named(ops: Ops, focus: Focus) -> list[int]:
    if not focus:
        return []
    names = {subject for subject in focus if isinstance(subject, str)}
    ids = {subject.id for subject in focus if isinstance(subject, Op)}
    return [id for id, op in ops.items() if id in ids or not names.isdisjoint(names_of(op))]


def functions(module: Module) -> list[Op]:
    """What there is to choose from. A module without functions is shown whole."""
    return module.functions() or [module]


def results_of(function: int, old: Ops, after: Module) -> list[Op]:
    """A function at a later stage, and the new functions that have ops of its."""

    def was_in_it(op: Op) -> bool:
        return op.id in old and scope_of(old[op.id]).id == function

    roots = functions(after)
    split_off = [root for root in roots if root.id not in old and any(map(was_in_it, root.walk()))]
    return list(dict.fromkeys([root for root in roots if root.id == function] + split_off))


def inlined_recipes(side: Side, old: Ops) -> list[Op]:
    """The recipes of an earlier stage that this side has clones from, and that are gone since."""
    origins = (op.origin for op in side.ops.values() if op.id not in old and op.origin is not None)
    homes = {scope_of(old[id]) for id in origins if id in old}
    recipes = {op.id: op for op in homes if op.name in RECIPES}
    left = {op.id for op in side.module.children()} if recipes else set()
    return [recipes[id] for id in sorted(recipes) if id not in left]


def title_of(module: Module) -> str:
    return module.title or "your program"


def home(op: Op) -> int:
    return op.parent.id if op.parent else -1
