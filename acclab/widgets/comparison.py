"""One function at two stages of a run: which ops changed, and which rows face each other."""

from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby
from typing import Literal, NamedTuple

from ..ir import Block, Module, Op, Value, header
from ..passes.openacc import RECIPES, clause_of
from ..passes.pipeline import Run
from ..passes.recipe_inlining import REGIONS
from ..passes.rewriter import scope_of
from .style import count

Key = tuple[int | str, ...]
FOLD_ABOVE = 40  # a function with no more rows than this is always shown whole


class Row(NamedTuple):
    """A line of a listing. An op with regions has one to "open" it and one to "close" it."""

    key: Key  # the ids of the ops around it, then its own: equal on both sides unless it moved
    op: Op
    text: str
    kind: Literal["op", "open", "label", "close", "fold"] = "op"
    depth: int = 0
    block: Block | None = None  # the block that a label stands for


Line = tuple[Row | None, ...]  # the rows that face each other, one for each side


class LiveIn(NamedTuple):
    region: Op
    value: Value
    user: Op  # the first op in the region to use it

    @property
    def by_clause(self) -> bool:
        """Did a data clause make it? If not it is raw: the device gets the host's value as it is."""
        return clause_of(self.value) is not None


class Side:
    """What one pane shows: a function at one stage, with what is inlined into it or split off it."""

    def __init__(self, title: str, roots: list[Op], run: Run) -> None:
        self.title, self.roots = title, roots
        self.ops = {op.id: op for root in roots for op in root.walk()}
        self.rows = [row for root in roots for row in rows_of(root)]
        self.regions = [
            op for op in self.ops.values() if run.rules.has(op, "OffloadRegionOpInterface")
        ]
        self.definitions = {value: row for row in self.rows for value in defined_in(row)}
        self.live_ins: list[LiveIn] = []
        for region in self.regions:
            first = {value: op for op in region.walk()[:0:-1] for value in op.operands}
            # Between two edits of a pass, a value may be defined in none of the ops on show.
            values = [value for value in region.live_ins() if value in self.definitions]
            self.live_ins += [LiveIn(region, value, first[value]) for value in values]


class Comparison:
    """The function with the op id `function`, at stages `first` and `last`. They may be the same."""

    def __init__(self, run: Run, first: int, last: int, function: int) -> None:
        self.run, self.first, self.last, self.function = run, first, last, function
        self.opened: set[int] = set()  # the ops that the reader has unfolded
        self.followed: int | None = None  # the op selected, which every view shows
        self.folds: list[list[int]] = []  # the ops in each row that `fold` last made
        before, after = run.stages[first].module, run.stages[last].module
        old, new = ({op.id: op for op in module.walk()} for module in (before, after))
        title = f"after {run.stages[first].name}" if first else "before"
        title = title if last > first else title_of(before)
        inlined = inlined_recipes(new[function], old) if function in new else []
        self.sides = [Side(title, [*inlined, old[function]] if function in old else [], run)]
        if last > first:
            title = run.stages[last].name if last - first == 1 else f"{last - first} passes"
            split_off = [
                root
                for root in functions(after)
                if root.id not in old and any(op.id in self.sides[0].ops for op in root.walk())
            ]
            roots = [new[function], *split_off] if function in new else split_off
            self.sides.append(Side(f"after {title}", roots, run))
        self.lines = align([side.rows for side in self.sides])
        self.long = len(self.lines) > FOLD_ABOVE

        shown = {id for side in self.sides for id in side.ops}
        stages = run.stages[first + 1 : last + 1]
        self.remarks = [r for stage in stages for r in stage.remarks if r.op in shown]

        self.marks: dict[int, str] = {}  # by op id; a later line overrules an earlier one
        for id in shown - old.keys():
            if (origin := new[id].origin) in shown:
                self.marks.setdefault(origin, "original")
            self.marks[id] = "added" if origin is None else "cloned"
        for id in shown & old.keys():
            if id not in new:
                if id not in self.marks or scope_of(old[id]) not in inlined:
                    self.marks[id] = "erased"  # an inlined op of a recipe stays an original
            elif last > first and header(old[id]) != header(new[id]):
                self.marks.setdefault(id, "changed")
        for id, moves in Counter(r.op for r in self.remarks if r.action == "moved").items():
            if id in old and id in new and (moves == 1 or home(old[id]) != home(new[id])):
                self.marks[id] = "moved"  # not so an op that went out and came back
        self.marks.update((r.op, "failed") for r in self.remarks if r.kind == "Failure")

    def mark(self, side: Side, op: Op) -> str | None:
        """An op that stays where it is shows its mark only on the side where the mark is true."""
        mark = self.marks.get(op.id)
        return None if mark in ("changed", "failed") and side is self.sides[0] else mark

    def notable(self) -> set[int]:
        """The ops that no view leaves out: the changed ones, and both ends of each live-in."""
        ids = set(self.marks)
        for side in self.sides:
            ids.update(op.id for op in side.regions)
            for _, value, user in side.live_ins:
                ids.update((side.definitions[value].op.id, user.id))
        return ids

    def with_ancestors(self, ids: set[int]) -> set[int]:
        ops = [side.ops[id] for side in self.sides for id in ids if id in side.ops]
        return ids | {outer.id for op in ops for outer in op.ancestors()}

    def fold(self, lines: list[Line]) -> list[Line]:
        """Put one row in the place of each run of dull ones, alike on both sides."""
        self.folds = []
        if not self.long or not self.notable():
            return lines
        alone = {row.op.id for line in lines if None in line for row in line if row}
        asked = self.opened if self.followed is None else {*self.opened, self.followed}
        keep = self.with_ancestors(self.notable() | alone | asked)
        folded: list[Line] = []
        for kept, group in groupby(lines, lambda line: any_row(line).op.id in keep):
            run = list(group)
            rows = [any_row(line) for line in run]
            if kept or len(rows) < 3:
                folded += run
            else:
                indent = rows[0].text.removesuffix(rows[0].text.lstrip())
                self.folds.append(sorted({row.op.id for row in rows}))
                text = f"{indent}⋯ {count(len(self.folds[-1]), 'op')}"
                folded.append((rows[0]._replace(text=text, kind="fold"),) * len(self.sides))
        return folded


def functions(module: Module) -> list[Op]:
    """What there is to choose from. A module without functions is shown whole."""
    return module.functions() or [module]


def inlined_recipes(function: Op, old: dict[int, Op]) -> list[Op]:
    """The recipes, among the ops of an earlier stage, that this function has since got clones from."""
    origins = (op.origin for op in function.walk() if op.id not in old)
    homes = {scope_of(old[id]) for id in origins if id in old}
    return sorted((op for op in homes if op.name in RECIPES), key=lambda op: op.id)


def title_of(module: Module) -> str:
    return "your program" if module.title in ("", "<text>") else module.title


def home(op: Op) -> int:
    return op.parent.id if op.parent else -1


def rows_of(op: Op, path: Key = ()) -> Iterator[Row]:
    key, depth, text = (*path, op.id), len(path), header(op, brief=True)
    blocks = [block for region in op.regions for block in region.blocks]
    text = text.removesuffix(" init") if op.name in RECIPES else text  # its label says that
    yield Row(key, op, text, "open" if blocks else "op", depth)
    for index, block in enumerate(blocks):
        if index or any(arg.name not in text for arg in block.args):
            label = block.name or ("^bb0" if block.args else "next region")
            if op.name in RECIPES and block.region:
                label = REGIONS[op.name][op.regions.index(block.region)]
            args = f"({', '.join(arg.name for arg in block.args)})" if block.args else ""
            yield Row((*key, f"block {index}"), op, f"{label}{args}:", "label", depth + 1, block)
        for inner in block:
            yield from rows_of(inner, key)
    if blocks:
        yield Row((*key, "end"), op, "", "close", depth)


def defined_in(row: Row) -> list[Value]:
    """A block's arguments belong to its label, or to the opening row if it has no label."""
    if row.kind == "label" and row.block:
        return row.block.args
    if row.kind == "open":
        first = next(block for region in row.op.regions for block in region.blocks)
        return row.op.results + first.args
    return row.op.results if row.kind == "op" else []


def align(sides: Sequence[list[Row]]) -> list[Line]:
    """Set the sides next to each other, with a gap wherever one has a row that the other lacks."""
    if len(sides) == 1:
        return [(row,) for row in sides[0]]
    left, right = sides
    matcher = SequenceMatcher(None, [r.key for r in left], [r.key for r in right], autojunk=False)
    lines: list[Line] = []
    for verdict, a, b, c, d in matcher.get_opcodes():
        if verdict == "equal":
            lines += zip(left[a:b], right[c:d], strict=True)
        else:
            lines += [(row, None) for row in left[a:b]] + [(None, row) for row in right[c:d]]
    return lines


def any_row(line: Line) -> Row:
    return next(row for row in line if row)
