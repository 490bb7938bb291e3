"""The arrows. Each has to earn its place; the others appear when the reader points at an op.

No arrow has a label: the ops at its ends name the value.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ....ir import Block, Op, Value
from ....passes.edits import swapped_operands
from ....passes.openacc.constructs import EXITS
from ...style import BY_CLAUSE, FAINT, INK, LIVE_IN, OFFLOAD_BOX
from ..comparison import StageComparison
from ..side import Side
from .nodes import Node
from .op_text import counterpart, lists_arguments

FAR = 32  # nodes. Nobody can follow a longer arrow
FEW_ARGUMENTS = 3  # live-ins that are the function's arguments. More are left to their row
FEW_USES = 5  # with nothing changed or in focus, this many uses are all drawn
MANY_USES = 12  # with more, only those of the ops in focus are


class EdgeStyle(NamedTuple):
    meaning: str
    colour: str
    width: float
    dashed: bool = False


EDGE_STYLES = {
    "use": EdgeStyle("use of a value", FAINT, 1),
    "live-in": EdgeStyle("raw live-in", LIVE_IN, 1.8),
    "by-clause": EdgeStyle("live-in by clause", BY_CLAUSE, 1.8, dashed=True),
    "branch": EdgeStyle("branch", INK, 1, dashed=True),
    "launch": EdgeStyle("launch", OFFLOAD_BOX[1], 2.4),
}


@dataclass(eq=False)
class Edge:
    number: int
    tail: Node
    head: Node
    kind: str
    port: int | None  # the line of the head that it ends at, if one names the value
    ends: dict[int, tuple[int, int]] = field(default_factory=dict)  # op ids, for each side it is on
    has_lane: bool = False  # if not, Graphviz routes it


class Edges:
    def __init__(self, comparison: StageComparison, nodes: list[Node]) -> None:
        self.comparison = comparison
        self.nodes = nodes
        self.found: dict[object, Edge] = {}
        for number, side in enumerate(comparison.sides):
            self.number = number
            self.node_of: dict[Op | Block | None, Node] = {}
            for node in nodes:
                if node.kind in ("op", "head", "label") and (row := node.line[number]):
                    self.node_of[row.block or row.op] = node
            crossing = self.add_live_ins(side)
            self.add_uses(side, crossing)
            self.add_control(side)

    def __iter__(self) -> Iterator[Edge]:
        return iter(self.found.values())

    def add(self, tail: Node, head: Node, kind: str, port: int | None = None) -> None:
        top, bottom = sorted((tail.index, head.index))
        if not 0 < bottom - top <= FAR:
            return
        edge = Edge(len(self.found), tail, head, kind, port)
        passed = self.nodes[top : bottom + 1]
        crosses = any((node.frames, node.part) != (tail.frames, tail.part) for node in passed)
        edge.has_lane = port is not None or (crosses and kind != "launch") or tail.part != head.part
        edge = self.found.setdefault((tail, head, kind, port), edge)
        first = tail.line[self.number]
        last = head.line[self.number]
        assert first and last
        edge.ends[self.number] = first.op.id, last.op.id

    def source(self, value: Value) -> Node | None:
        """The node that shows a value's definition."""
        if value.op:
            return self.node_of.get(value.op)
        if value.block in self.node_of:
            return self.node_of[value.block]
        around = value.block.parent
        return self.node_of.get(around) if around and around.body is value.block else None

    def is_open(self, op: Op) -> bool:
        return op in self.node_of and self.node_of[op].is_open

    def is_subject(self, op: Op | None) -> bool:
        if op is None:
            return False
        mark = self.comparison.marks.get(op.id)
        return op.id in self.comparison.focus or mark not in (None, "changed", "original")

    def add_live_ins(self, side: Side) -> set[tuple[Value, Op]]:
        """One arrow for each, to one user. Returns all uses that cross the border."""
        crossing = set()
        live_ins = side.all_live_ins()
        arguments = Counter(live_in.region for live_in in live_ins if live_in.value.op is None)
        for live_in in live_ins:
            region, value, _ = live_in
            tail = self.source(value)
            if tail is None or region.has("isolated"):
                continue
            users = [op for op in value.uses if self.is_open(op) and region.encloses(op)]
            crossing |= {(value, user) for user in users}
            users.sort(key=lambda op: (not self.is_subject(op), self.node_of[op].index))
            kind = live_in.kind
            if value.op is None and arguments[region] > FEW_ARGUMENTS:
                continue
            if users:
                self.add(tail, self.node_of[users[0]], kind)
            elif value.op and tail.kind == "op":
                head = self.node_of[region]
                self.add(tail, head, kind, head.line_naming(value.op.id, self.number))
        return crossing

    def add_uses(self, side: Side, crossing: set[tuple[Value, Op]]) -> None:
        uses = []
        for op in self.node_of:
            if not isinstance(op, Op) or not self.is_open(op):
                continue
            for position, value in enumerate(op.operands):
                if self.source(value) and (value, op) not in crossing:
                    uses.append((op, position, value))
        focus = self.comparison.focus
        if focus or self.comparison.marks:
            uses = [use for use in uses if self.has_earned_it(side, *use)]
        elif len(uses) > FEW_USES:
            uses = []
        if len(uses) > MANY_USES:
            uses = [(op, n, v) for op, n, v in uses if op.id in focus and v.op and v.op.id in focus]
        for op, position, value in uses:
            tail = self.source(value)
            assert tail
            is_listed = self.node_of[op].kind == "op" and lists_arguments(self.comparison, op)
            self.add(tail, self.node_of[op], "use", position + 1 if is_listed else None)

    def has_earned_it(self, side: Side, op: Op, position: int, value: Value) -> bool:
        other = counterpart(self.comparison, self.number, op)
        if other and any(new is value for _, new in swapped_operands(other, op)):
            return True
        if op.id in side.borders and op.id not in self.comparison.focus:
            return False  # its rows say what it takes
        if op.name in EXITS and op.id not in self.comparison.focus:
            return False
        if value.op is None:  # an argument is named at the top, and an arrow from there is long
            return op.id in self.comparison.focus and value.block.parent not in side.roots
        return self.is_subject(op) or self.is_subject(value.op)

    def add_control(self, side: Side) -> None:
        for op, tail in self.node_of.items():
            if not isinstance(op, Op):
                continue
            for block in op.successors:
                if block in self.node_of:
                    self.add(tail, self.node_of[block], "branch")
            if op in side.kernels:
                self.add(tail, self.node_of[side.kernels[op]], "launch")


def class_of(kind: str) -> str:
    """The CSS classes of an arrow."""
    return "live-in by-clause" if kind == "by-clause" else kind
