"""The edges: uses, live-ins, branches, and the way from a recipe's region to its clones."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ....ir import Block, Op, Value
from ....ir.errors import shorten
from ....passes.analysis.names import fortran_name
from ...style import BY_CLAUSE, FAINT, INK, LIVE_IN, VARIABLE, printable
from ..comparison import LiveIn, Side, StageComparison
from ..rows import Key, any_row
from .folds import recipe_region
from .nodes import Node

FAR = 48  # nodes. Nobody can follow a longer edge, so only its end is drawn
FAR_IN_LONG = 8  # the same in a graph of several parts, where many edges would run side by side
LABEL_COLUMNS = 14


class Look(NamedTuple):
    meaning: str
    colour: str
    width: float
    dashed: bool = False


LOOKS = {
    "use": Look("use of a value", FAINT, 1),
    "live-in": Look("live-in", LIVE_IN, 1.8),
    "by-clause": Look("live-in by clause", BY_CLAUSE, 1.8, dashed=True),
    "branch": Look("branch", INK, 1, dashed=True),
    "inlined": Look("inlined from a recipe", VARIABLE, 2.4),
}


@dataclass(eq=False)
class Edge:
    number: int
    tail: Node | None  # None for one that comes from far above, and is drawn only at its end
    head: Node
    kind: str
    to_cluster: bool  # does it end at the border of the cluster that its head opens?
    labels: dict[int, str] = field(default_factory=dict)  # for each side that has this edge
    ends: set[int] = field(default_factory=set)  # the ids of the ops that light it up
    faint: bool = False  # a use that has nothing to do with what the picture is about


class Edges:
    def __init__(self, comparison: StageComparison, nodes: list[Node]) -> None:
        self.comparison, self.nodes = comparison, nodes
        self.far = FAR_IN_LONG if any(node.part for node in nodes) else FAR
        self.found: dict[object, Edge] = {}
        for number, side in enumerate(comparison.sides):
            self.number = number
            self.node_at: dict[Key, Node] = {
                row.key: node for node in nodes for line in node.lines if (row := line[number])
            }
            self.single: dict[Op, Node] = {
                row.op: node
                for node in nodes
                if node.kind in ("op", "open") and (row := node.lines[0][number])
            }
            self.add_live_ins(side)
            self.add_uses(side)
            self.add_branches()
        self.add_inlining()

    def __iter__(self) -> Iterator[Edge]:
        return iter(self.found.values())

    def add(self, tail: Node | None, head: Node, kind: str, to_cluster: bool = False) -> Edge:
        if tail and (tail.part != head.part or abs(head.index - tail.index) > self.far):
            tail = None
        edge = Edge(len(self.found), tail, head, kind, to_cluster)
        edge = self.found.setdefault((tail, head, kind, to_cluster), edge)
        edge.labels.setdefault(self.number, "")
        edge.ends.update(node.op for node in (tail, head) if node and node.kind != "fold")
        return edge

    def maker(self, side: Side, value: Value) -> Node:
        return self.node_at[side.definitions[value].key]

    def add_live_ins(self, side: Side) -> None:
        """An edge leads to each user that is on show. For the rest, one leads to the region."""
        bundles: dict[Edge, dict[Value, None]] = {}
        for live_in in side.all_live_ins():
            kind = "by-clause" if live_in.by_clause else "live-in"
            tail, users = self.maker(side, live_in.value), self.users_on_show(live_in, side)
            if not users and tail is self.single[live_in.region]:
                continue  # a kernel's argument: the edge would lead from the region to itself
            edges = [self.add(tail, user, kind) for user in users]
            edges = edges or [self.add(tail, self.single[live_in.region], kind, to_cluster=True)]
            bundles.setdefault(edges[0], {})[live_in.value] = None
        for edge, values in bundles.items():
            if edge.tail is None or edge.tail.kind != "op":  # an op's own node has its name
                edge.labels[self.number] = bundle_label(list(values))

    def users_on_show(self, live_in: LiveIn, side: Side) -> list[Node]:
        """All users in the region if they are on show, else those in focus."""
        if self.maker(side, live_in.value).kind == "fold":
            return []
        users = [op for op in live_in.value.uses if live_in.region.encloses(op)]
        if not all(op in self.single for op in users):
            users = [op for op in users if op.id in self.comparison.focus]
        return sorted((self.single[op] for op in users), key=lambda node: node.index)

    def add_uses(self, side: Side) -> None:
        """Between ops that both have a node. A live-in's edge stands for its use."""
        subjects = self.comparison.focus | self.comparison.marks.keys()
        inputs = {region: {each.value for each in found} for region, found in side.live_ins.items()}
        for op, head in self.single.items():
            regions = [outer for outer in op.ancestors() if outer in side.live_ins]
            listed = [each.value for each in side.live_ins.get(op, ()) if each.user is op]
            for position, value in enumerate(op.operands):
                if value not in side.definitions or (regions and value in inputs[regions[0]]):
                    continue
                tail = self.maker(side, value)
                if tail.kind != "fold" and tail is not head and value not in listed:
                    edge = self.add(tail, head, "use")
                    edge.faint = bool(subjects) and subjects.isdisjoint(edge.ends)
                    if edge.tail is None:
                        edge.labels[self.number] = join(edge.labels[self.number], value.name)
                    elif op.id in self.comparison.focus and (role := role_of(op, position)):
                        edge.labels[self.number] = join(edge.labels[self.number], role)

    def add_branches(self) -> None:
        rows = ((node, node.lines[0][self.number]) for node in self.nodes if node.kind == "label")
        labels = {row.block: node for node, row in rows if row}
        for op, tail in self.single.items():
            for block in op.successors:
                if block in labels:
                    edge = self.add(tail, labels[block], "branch")
                    edge.labels[self.number] = "" if edge.tail else "a branch"

    def add_inlining(self) -> None:
        """From each region of a recipe to the first of its clones, for each clause."""
        labels: dict[Block | None, Node] = {
            any_row(node.lines[0]).block: node for node in self.nodes if node.kind == "label"
        }
        seen = set()
        for node in self.nodes:
            op = any_row(node.lines[0]).op
            block = recipe_region(self.comparison, op)
            if block and block in labels and (block, op.clause) not in seen:
                seen.add((block, op.clause))
                edge = self.add(labels[block], node, "inlined")
                edge.labels[self.number] = any_row(labels[block].lines[0]).text.partition("(")[0]


def bundle_label(values: list[Value]) -> str:
    """As many Fortran names as fit, and how many more values there are."""
    names = [name for value in values if (name := fortran_name(value))]
    names = names or [value.name for value in values]
    shown = [shorten(names[0], LABEL_COLUMNS)]
    for name in names[1:]:
        if name not in shown and len(", ".join([*shown, name])) <= LABEL_COLUMNS - 4:
            shown.append(name)
    rest = f" +{len(values) - len(shown)}" if len(values) > len(shown) else ""
    return printable(", ".join(shown)) + rest


def role_of(op: Op, position: int) -> str:
    """What an operand is to an op that has many: a call's argument, or one of a named group."""
    if "callee" in op.attrs:
        return f"argument {position + 1}" if len(op.operands) > 2 else ""
    if not op.name.startswith("acc.") or op.results or len(op.operands) < 2:
        return ""
    return [name for name in op.definition.groups for _ in op.group(name)][position]


def join(label: str, more: str) -> str:
    return shorten(f"{label}, {more}" if label else more, 2 * LABEL_COLUMNS)
