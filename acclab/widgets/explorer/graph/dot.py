"""The graph as DOT."""

from collections.abc import Iterable
from itertools import pairwise

from ...style import FONT_SIZE, MARKS, OFFLOAD_BOX, ORDER, OTHER_BOX
from .edges import EDGE_STYLES, Edge
from .nodes import GAP, MARGIN, Node
from .spans import Span

FONT = f"fontname=Courier fontsize={FONT_SIZE}"
HEAD = f"""digraph {{
graph [ranksep={GAP / 72:.3f} nodesep=.22 {FONT}]
node [shape=box fixedsize=true group=order style=filled {FONT}]
edge [arrowsize=.6]"""


def source(nodes: list[Node], edges: Iterable[Edge], side: int | None = None) -> str:
    """One side, or with no side the boxes and edges of both, to be placed together."""
    nodes = [node for node in nodes if side is None or node.is_on(side)]
    edges = [edge for edge in edges if side is None or side in edge.ends]
    lines = [HEAD]
    around: list[Node] = []
    for node in nodes:
        frames = [head for head in node.frames if side is None or is_frame_on(head, side)]
        while around != frames[: len(around)]:
            around.pop()
            lines.append("}")
        lines += [cluster_line(frame, side) for frame in frames[len(around) :]]
        around = frames
        lines.append(f"n{node.index} [{node_attributes(node, side)}]")
    lines += ["}"] * len(around)
    for upper, lower in pairwise(nodes):  # the line of program order, which keeps them in a column
        style = f'color="{ORDER}"' if upper.frames[:1] == lower.frames[:1] else "style=invis"
        lines.append(f"n{upper.index} -> n{lower.index} [weight=100 arrowhead=none {style}]")
    lines += [edge_line(edge, side) for edge in edges]
    return "\n".join([*lines, "}\n"])


def is_frame_on(head: Node, side: int) -> bool:
    row = head.line[side]
    return row is not None and row.kind == "open"


def cluster_line(head: Node, side: int | None) -> str:
    fill, border = OFFLOAD_BOX if side is not None and head.on_device[side] else OTHER_BOX
    style = f'margin={MARGIN} style="rounded,filled" fillcolor="{fill}" color="{border}"'
    return f"subgraph cluster{head.index} {{ {style}"


def node_attributes(node: Node, side: int | None) -> str:
    width, height = node.size
    size = f"width={width / 72:.3f} height={height / 72:.3f}"
    if side is None:
        return f'label="" {size}'
    texts = [text for entry in node.entries if (text := entry.texts[side])]
    lines = [
        " ".join(span.text for span in in_order(line)) for text in texts for line in text.lines
    ]
    colour = MARKS[texts[0].mark].colour if texts[0].mark else "white"
    return f'label={quote(lines)} fixedsize=false height=0 fillcolor="{colour}"'


def in_order(line: list[Span]) -> list[Span]:
    return sorted(line, key=lambda span: (span.column < 0, span.column))


def edge_line(edge: Edge, side: int | None) -> str:
    style = EDGE_STYLES[edge.kind]
    tail = f"n{edge.tail.index}"
    head = f"n{edge.head.index}"
    parts = [f'id=e{edge.number} color="{style.colour}" penwidth={style.width}']
    if side is not None:
        parts.append(f'class="{edge.kind}"')
    if style.dashed:
        parts.append("style=dashed")
    if edge.tail.index > edge.head.index:  # written downwards, to keep the order
        tail, head = head, tail
        parts.append("dir=back")
    return f"{tail} -> {head} [{' '.join(parts)}]"


def quote(lines: list[str]) -> str:
    """Graphviz reads backslashes and `&lt;` in a label as its own, unless told not to."""
    escaped = (
        line.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") for line in lines
    )
    return '"' + "".join(f"{line}\\l" for line in escaped) + '"'
