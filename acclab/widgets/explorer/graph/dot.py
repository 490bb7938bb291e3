"""The graph as DOT."""

from collections.abc import Iterable
from itertools import pairwise

from ...style import FONT_SIZE, MARKS, OFFLOAD_BOX, ORDER, OTHER_BOX
from ..rows import Key
from .edges import LOOKS, Edge
from .nodes import Node

FONT = f"fontname=Courier fontsize={FONT_SIZE}"
HEAD = f"""digraph {{
graph [compound=true {FONT}]
node [shape=box fixedsize=true group=order style=filled {FONT}]
edge [arrowsize=.6 {FONT}]"""
# The gaps between nodes, and the margin of a cluster. With a node for each op, edges are many.
TIGHT = "graph [ranksep=.2 nodesep=.12]", 6
ROOMY = "graph [ranksep=.28 nodesep=.2]", 12


def source(
    nodes: list[Node], edges: Iterable[Edge], openers: dict[Key, Node], side: int | None = None
) -> str:
    """One side, or with no side the boxes and edges of both, to be placed together.

    `openers` has the first node of each cluster, since these nodes may begin inside one.
    """
    nodes = [node for node in nodes if side is None or node.labels[side]]
    edges = [edge for edge in edges if side is None or side in edge.labels]
    stubs: dict[int, list[str]] = {}  # where the edges from far away begin, by the node they go to
    for edge in edges:
        if edge.tail is None:
            stub = f'far{edge.number} [shape=point width=.05 height=.05 group="" label=""]'
            stubs.setdefault(edge.head.index, []).append(stub)

    around = [node.key[:depth] for node in nodes[:1] for depth in range(1, len(node.key))]
    spacing, margin = TIGHT if any(node.kind == "fold" for node in nodes) else ROOMY
    lines = [HEAD, spacing, *(cluster_line(openers[key], side, margin) for key in around)]
    for node in nodes:
        while around and around[-1] != node.key[:-1]:
            around.pop()
            lines.append("}")
        lines += stubs.get(node.index, [])
        if node.kind == "open":
            around.append(node.key)
            lines.append(cluster_line(node, side, margin))
        lines.append(f"n{node.index} [{node_look(node, side)}]")
    lines += ["}"] * len(around)
    for upper, lower in pairwise(nodes):  # the line of program order, which keeps them in a column
        look = "style=invis" if upper.key[0] != lower.key[0] else f'color="{ORDER}"'
        lines.append(f"n{upper.index} -> n{lower.index} [weight=100 arrowhead=none {look}]")
    lines += [edge_line(edge, side) for edge in edges]
    return "\n".join([*lines, "}\n"])


def cluster_line(node: Node, side: int | None, margin: int) -> str:
    label = None if side is None else node.labels[side]
    fill, border = OFFLOAD_BOX if label and label.offload else OTHER_BOX
    look = f'margin={margin} style="rounded,filled" fillcolor="{fill}" color="{border}"'
    return f"subgraph cluster{node.index} {{ {look}"


def node_look(node: Node, side: int | None) -> str:
    width, height = node.size
    size = f"width={width / 72:.3f} height={height / 72:.3f}"
    if side is None or not (label := node.labels[side]):
        return f'label="" {size}'
    text = quote(f"{chr(10).join(label.lines)}  {label.note}".rstrip())
    colour = MARKS[label.mark].colour if label.mark else "white"
    return f'label={text} {size} fillcolor="{colour}"'


def edge_line(edge: Edge, side: int | None) -> str:
    look, number = LOOKS[edge.kind], edge.number
    label = max(edge.labels.values(), key=len) if side is None else edge.labels[side]
    tail, head = f"n{edge.tail.index}" if edge.tail else f"far{number}", f"n{edge.head.index}"
    parts = [f'id=e{number} color="{look.colour}" fontcolor="{look.colour}" penwidth={look.width}']
    if side is not None:
        parts.append(f'class="{edge.kind}"')
    if label:
        parts.append(f"label={quote(f' {label} ')}")
    if look.dashed:
        parts.append("style=dashed")
    if edge.to_cluster:
        parts.append(f"lhead=cluster{edge.head.index}")
    if edge.tail and edge.tail.index > edge.head.index:  # written downwards, to keep the order
        tail, head = head, tail
        parts.append("dir=back")
    return f"{tail} -> {head} [{' '.join(parts)}]"


def quote(text: str) -> str:
    """Graphviz reads backslashes and `&lt;` in a label as its own, unless told not to."""
    escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
    return '"' + escaped.replace("\n", "\\n") + '"'
