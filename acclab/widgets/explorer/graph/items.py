"""A function as a reader takes it in: heads of constructs, statements, and the ops that are open.

Every op is in just one item, or behind a row of a head.
"""

from dataclasses import dataclass, field

from ....ir import Op, SourceLine
from ....passes.analysis.statements import does_work, is_directive_line
from ....passes.borders import BorderRow
from ....passes.openacc.constructs import RECIPES
from ..comparison import StageComparison
from ..rows import Line, Row, any_row
from ..side import Side
from .opening import Opening


@dataclass(eq=False)
class Item:
    """`kind` is one of:

    - "head", "close": the two ends of a frame. A directive that stands alone has only a head.
    - "op", "label": one op, or the start of one block.
    - "statement": the ops of one Fortran statement.
    - "run": ops in a row that belong to no statement, or that are away from theirs.
    - "stretch": several statements and runs, folded.
    """

    kind: str
    place: float  # among the lines
    line: Line
    hidden: list[list[Op]]  # for each side, the ops that a click shows
    frame: "Item | None"  # the head that it stands under
    statements: list[SourceLine] = field(default_factory=list)  # a loop nest's head has several
    sides: set[int] = field(default_factory=set)  # those that have this statement
    is_open: bool = False  # is its op, or one of its statement's ops, shown with its own text?
    on_device: bool = False
    depth: int = 0  # of a statement, in loops and ifs that have no frame
    # Of a head: the ops in its frame that no statement does, such as constants and declarations.
    preamble: list[list[Op]] = field(default_factory=list)
    parts: list["Item"] = field(default_factory=list)  # of a stretch


class Outline:
    def __init__(self, comparison: StageComparison, lines: list[Line], opening: Opening) -> None:
        self.sides = comparison.sides
        self.opening = opening
        self.items: list[Item] = []
        self.behind_rows = {op for side in self.sides for op in ops_behind_rows(side)}
        self.statement_of: dict[Op, SourceLine] = {}
        for side in self.sides:
            if not side.module.sources:
                continue
            for op in side.ops.values():
                if not op.has("constant") and (statement := side.statements.of(op)):
                    self.statement_of[op] = statement  # a constant's line is often another's

        self.heads: dict[int, Item] = {}  # by the place of their line
        self.heads_at: dict[SourceLine, list[Item]] = {}
        self.frames: list[Item | None] = []  # for each line, the head that it stands under
        self.add_heads(lines)
        self.homes: list[dict[SourceLine, tuple[Op, Item]]] = [{} for _ in self.sides]
        self.add_statements(lines)
        self.add_ops(lines)
        self.items.sort(key=lambda item: item.place)

    def add(self, kind: str, place: float, line: Line, frame: Item | None) -> Item:
        item = Item(kind, place, line, [[] for _ in line], frame)
        item.on_device = frame is not None and frame.on_device
        self.items.append(item)
        return item

    # Frames

    def add_heads(self, lines: list[Line]) -> None:
        frame: Item | None = None
        blocks = self.labelled_blocks()
        for place, line in enumerate(lines):
            self.frames.append(frame)
            row = any_row(line)
            if row.op.id not in self.opening.frames:
                continue
            if row.kind == "close":
                self.add("close", place, line, frame)
                frame = frame.frame if frame else None
            elif row.kind == "label":
                if row.op.name in RECIPES or any(
                    side_row and side_row.block in blocks for side_row in line
                ):
                    self.add("label", place, line, frame)
            else:
                head = self.add_head(place, line, frame)
                if any(side_row and side_row.kind == "open" for side_row in line):
                    frame = head

    def labelled_blocks(self) -> set[object]:
        """Those with an open op, and those that begin a later region, such as an `else`."""
        blocks: set[object] = set()
        for side in self.sides:
            for id in self.opening.ops & side.ops.keys():
                blocks.add(side.ops[id].block)
            for id in self.opening.frames & side.ops.keys():
                for region in side.ops[id].regions[1:]:
                    blocks.update(block for block in region.blocks[:1] if block.first != block.last)
        return blocks

    def add_head(self, place: int, line: Line, frame: Item | None) -> Item:
        head = self.heads[place] = self.add("head", place, line, frame)
        head.preamble = [[] for _ in line]
        op = any_row(line).op
        head.is_open = op.id in self.opening.ops
        for side, row in zip(self.sides, line, strict=True):
            head.on_device |= row is not None and row.op in side.live_ins
        head.on_device |= "acc.routine_info" in op.attrs
        side = self.sides[0 if line[0] else -1]
        statement = self.statement_of.get(op)
        if statement and op.clause is None and op.name not in RECIPES:
            if op.has("loop") or op.name.startswith("omp.loop"):
                counters = len(op.body.args) if op.name.startswith(("acc.", "omp.", "scf.p")) else 1
                head.statements = side.statements.loops_at(statement, max(counters, 1))
            # Flang gives some directives the line of the statement before them.
            if op.id not in side.borders or not does_work(statement):
                head.statements = list(dict.fromkeys([statement, *head.statements]))
        for own in head.statements:
            self.heads_at.setdefault(own, []).append(head)
        return head

    # Statements

    def add_statements(self, lines: list[Line]) -> None:
        """A statement stands where its first store, call or branch does; failing that, its first op.

        Flang gives its line to other ops too, far from there.
        """
        made: dict[object, Item] = {}
        for number in reversed(range(len(self.sides))):
            found: dict[SourceLine, tuple[Row, int, int]] = {}
            last: SourceLine | None = None
            start = 0  # where the ops of the last statement began
            for place, line in enumerate(lines):
                row = line[number]
                if any_row(line).op.id in self.opening.frames:
                    last = None
                elif row and row.kind in ("op", "open") and (statement := self.own_statement(row)):
                    if statement != last:
                        last = statement
                        start = place
                    if self.is_better_home(row.op, found.get(statement), self.sides[number]):
                        found[statement] = row, place, start
            for statement, (row, place, start) in found.items():
                key = statement, row.key[:-1], self.sides[number].marks.get(row.op.id) == "moved"
                if key not in made or (key[2] and not all(lines[place])):
                    made[key] = self.add_statement(statement, start, lines[place], row, place)
                made[key].sides.add(number)
                self.homes[number][statement] = row.op, made[key]

    def add_statement(
        self, statement: SourceLine, start: int, line: Line, row: Row, place: int
    ) -> Item:
        item = self.add("statement", start - 0.5, line, self.frames[place])
        item.statements = [statement]
        item.depth = row.depth
        return item

    def own_statement(self, row: Row) -> SourceLine | None:
        statement = self.statement_of.get(row.op)
        if statement is None or statement in self.heads_at or row.op in self.behind_rows:
            return None
        return statement if row.op.clause is None and does_work(statement) else None

    def is_better_home(self, op: Op, best: tuple[Row, int, int] | None, side: Side) -> bool:
        if has_effect(op):
            return best is None or not has_effect(best[0].op)
        is_visitor = side.marks.get(op.id) in ("moved", "cloned")
        return best is None and bool(op.operands) and not is_visitor and not op.has("terminator")

    # Ops

    def add_ops(self, lines: list[Line]) -> None:
        breaks = {int(item.place + 0.5) for item in self.items}
        run: Item | None = None
        for place, line in enumerate(lines):
            if place in breaks:
                run = None
            row = any_row(line)
            if row.kind not in ("op", "open") or place in self.heads:
                continue
            frame = self.frames[place]
            is_open = row.op.id in self.opening.ops
            if is_open:
                self.add("op", place, line, frame).is_open = True
                run = None
            for number, side_row in enumerate(line):
                if side_row is None or side_row.op in self.behind_rows:
                    continue
                item, ops = self.owner(side_row.op, number, frame)
                if is_open:
                    if item and item.kind == "statement":
                        item.is_open = True
                    continue
                if ops is None:
                    run = run or self.add("run", place, line, frame)
                    run.depth = run.depth or side_row.depth
                    ops = run.hidden[number]
                ops.append(side_row.op)

    def owner(self, op: Op, number: int, frame: Item | None) -> tuple[Item | None, list[Op] | None]:
        """The item that an op is behind, and the list there that it goes in."""
        assert frame
        statement = self.statement_of.get(op)
        is_visitor = self.sides[number].marks.get(op.id) in ("moved", "cloned")
        if statement in frame.statements:
            return frame, frame.hidden[number]
        for head in self.heads_at.get(statement, ()) if statement else ():
            if head.frame is frame or does_work(head.statements[-1]):
                return head, head.hidden[number]
        if statement in self.homes[number]:
            home, item = self.homes[number][statement]
            is_inside = item.frame is frame and home.parent and home.parent.encloses(op)
            if frame.on_device and not item.on_device and not is_visitor:
                # A loop's bounds have the line of the host's code.
                return frame, frame.hidden[number]
            if is_inside or not is_visitor:
                return item, item.hidden[number]
            return None, None
        if op.has("terminator") and not op.operands and not op.successors:
            return frame, frame.hidden[number]
        if statement and not does_work(statement) and "callee" not in op.attrs:
            if is_directive_line(statement) or op.has("terminator"):
                return frame, frame.hidden[number]
            return frame, frame.preamble[number]
        has_source = any(head.statements for head in (frame, frame.frame) if head)
        if has_source and not has_effect(op) and not (statement and is_visitor):
            return frame, frame.preamble[number]
        return None, None


def ops_behind_rows(side: Side) -> list[Op]:
    rows = (row for border in side.borders.values() for row in border.rows)
    return [op for row in rows for op in ops_of(row)]


def ops_of(row: BorderRow | None) -> list[Op]:
    if row is None:
        return []
    clauses = (op for crossing in row.crossings for op in crossing.ops)
    return [op for clause in clauses for op in clause.walk()]


def has_effect(op: Op) -> bool:
    if op.has("terminator"):
        return bool(op.successors)
    return not op.results or bool(op.regions) or "callee" in op.attrs
