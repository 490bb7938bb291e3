"""The nodes, from top to bottom, with what each says on each side."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby

from ...markup import printable
from ...style import CHAR
from ..comparison import StageComparison
from ..rows import Line, Row
from .heads import Head
from .items import Item
from .op_text import OP_COLUMNS, op_text
from .spans import NodeEntry, NodeText, Span, cut
from .statement_text import statement_entries

PART = 48  # nodes; Graphviz's time grows faster than the square of their number
LINE = 14  # the height of a line of text
PADDING = 6, 2  # between a node's edge and its text, sideways and above
GAP = 14  # between two nodes
MARGIN = 8  # between a frame and what it holds
FOLDED = ("statement", "run", "stretch")


@dataclass(eq=False)
class Node:
    """The head of a frame is the first node in that frame."""

    kind: str  # head, op, label or statements; or caption, for a statement whose ops are all open
    line: Line
    entries: list[NodeEntry]
    frame: "Node | None"  # the head of the frame that it lies in; for a head, the next one out
    index: int = 0
    part: int = 0  # Graphviz places each part of a long graph by itself
    is_open: bool = False  # does it show the operands of its op?
    on_device: list[bool] = field(default_factory=list)  # for each side, of a head

    @cached_property
    def size(self) -> tuple[int, int]:
        """That of the larger side. It owes nothing to the fonts at hand."""
        columns = max(text.columns for entry in self.entries for text in entry.texts if text)
        lines = sum(entry.height - entry.beside for entry in self.entries)
        return round(columns * CHAR) + 2 * PADDING[0], lines * LINE + 2 * PADDING[1]

    @cached_property
    def has_frame(self) -> bool:
        return self.kind == "head" and any(row and row.kind == "open" for row in self.line)

    @cached_property
    def frames(self) -> list["Node"]:
        """The heads of the frames that it lies in, the outermost first."""
        outer = self.frame.frames if self.frame else []
        return [*outer, self] if self.has_frame else outer

    def line_naming(self, op: int, side: int) -> int | None:
        """The number of the line that has a name for this op's value."""
        top = 0
        for entry in self.entries:
            top -= entry.beside
            text = entry.texts[side]
            for number, line in enumerate(text.lines if text else (), top):
                if any(span.op == op for span in line):
                    return number
            top += entry.height
        return None

    def is_on(self, side: int) -> bool:
        return any(entry.texts[side] for entry in self.entries)


def make_nodes(comparison: StageComparison, items: list[Item]) -> list[Node]:
    nodes = unplaced_nodes(comparison, items)
    for index, node in enumerate(nodes):
        node.index = index
    if len(nodes) > 2 * PART:
        split(nodes)
    return nodes


def unplaced_nodes(comparison: StageComparison, items: list[Item]) -> list[Node]:
    opened = {row.op.id for item in items if item.is_open for row in own_rows(item)}
    nodes: list[Node] = []
    heads: dict[Item | None, Node] = {}
    for is_folded, group in groupby(items, lambda item: item.kind in FOLDED):
        if is_folded:
            folded = list(group)
            follows_label = nodes[-1].kind == "label"
            entries = statement_entries(comparison.sides, folded, follows_label)
            kind = "statements" if any(entry.opens for entry in entries) else "caption"
            nodes.append(Node(kind, folded[0].line, entries, heads.get(folded[0].frame)))
            continue
        for item in group:
            if item.kind != "close":
                nodes.append(single_node(comparison, item, heads.get(item.frame), opened))
                heads[item] = nodes[-1]
    return nodes


def own_rows(item: Item) -> list[Row]:
    return [row for row in item.line if row and item.kind in ("op", "head")]


def single_node(
    comparison: StageComparison, item: Item, frame: Node | None, opened: set[int]
) -> Node:
    if item.kind == "head":
        entries = Head(comparison, item, opened).entries()
    elif item.kind == "op":
        texts = [row and op_text(comparison, n, row.op) for n, row in enumerate(item.line)]
        entries = [NodeEntry(texts)]
    else:
        entries = [NodeEntry([row and label_text(row) for row in item.line])]
    node = Node(item.kind, item.line, entries, frame, is_open=item.is_open)
    pairs = zip(comparison.sides, item.line, strict=True)
    node.on_device = [row is not None and row.op in side.live_ins for side, row in pairs]
    return node


def label_text(row: Row) -> NodeText:
    text = "else:" if row.text == "next region:" and row.op.name.endswith(".if") else row.text
    return NodeText([[Span(0, cut(printable(text), OP_COLUMNS))]], row.op.id)


def height_of(nodes: list[Node]) -> int:
    """About what Graphviz will make of them."""
    return sum(node.size[1] + GAP + MARGIN * node.has_frame for node in nodes)


def split(nodes: list[Node]) -> None:
    """Begin a new part about every PART nodes, at one that is nested least."""
    start = part = 0
    while start < len(nodes):
        choice = nodes[start + PART // 2 : start + PART] if start + PART < len(nodes) else []
        first = min(choice, key=lambda node: len(node.frames) - node.has_frame, default=None)
        end = first.index if first else len(nodes)
        for node in nodes[start:end]:
            node.part = part
        start = end
        part += 1
