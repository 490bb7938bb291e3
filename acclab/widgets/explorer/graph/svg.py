"""One side as SVG, with everything where Graphviz put it."""

import math
from collections.abc import Iterable
from itertools import count, groupby

from ...style import (
    CHAR,
    FAINT,
    INK,
    MARKS,
    OFFLOAD_BOX,
    ORDER,
    OTHER_BOX,
    VARIABLE,
    Drawing,
    tag,
    text_tag,
)
from .edges import LOOKS, Edge
from .labels import Point, bounds
from .layout import Layout, Route
from .nodes import LINE, Label, Node

PAD = 4


def paint(nodes: list[Node], edges: Iterable[Edge], layout: Layout, side: int) -> Drawing:
    here = [(node, label) for node in nodes if (label := node.labels[side])]
    folds = dict(zip((node for node in nodes if node.kind == "fold"), count(), strict=False))
    parts = [cluster(label, layout.clusters[n.index]) for n, label in here if n.kind == "open"]
    parts += order_lines(nodes, layout, side)
    parts += [
        arrow(edge, layout.routes[edge.number], side) for edge in edges if side in edge.labels
    ]
    for node, label in here:
        link = {"data_fold": folds[node]} if node in folds else {"data_op": node.op}
        kind = "fold" if node in folds else "node"
        parts.append(tag("g", *box(node, label, layout), class_=kind, **link))
    markup = tag("g", *parts, transform=f"translate({PAD} {PAD})")
    return Drawing(markup, layout.width + 2 * PAD, layout.height + 2 * PAD)


def cluster(label: Label, corners: list[Point]) -> str:
    fill, border = OFFLOAD_BOX if label.offload else OTHER_BOX
    x, y, right, bottom = bounds(corners)
    size = {"width": round(right - x, 1), "height": round(bottom - y, 1)}
    look = {"fill": fill, "stroke": border, "stroke_width": 2 if label.offload else 1}
    return tag("rect", x=x, y=y, rx=8, class_="cluster", **size, **look)


def order_lines(nodes: list[Node], layout: Layout, side: int) -> list[str]:
    """A line from each node to the next. It crosses the places of those that this side lacks."""
    paths = []
    for _, group in groupby(nodes, lambda node: node.key[0]):
        path, started = "", False
        for node in group:
            (x, y), half = layout.centres[node.index], node.size[1] / 2
            if started:
                path += f"L{x} {y - half}"
            if node.labels[side]:
                paths += [path] if started else []
                path, started = f"M{x} {y + half}", True
            else:
                path += f"V{y + half}"
    look = {"fill": "none", "stroke": ORDER, "stroke_width": 4}
    return [tag("path", d="".join(paths), class_="order", **look)] if paths else []


def box(node: Node, label: Label, layout: Layout) -> list[str]:
    (x, y), (width, height) = layout.centres[node.index], node.size
    plain = {"op": "white", "fold": "#f0f2f4"}.get(node.kind, "none")
    look = {
        "fill": MARKS[label.mark].colour if label.mark else plain,
        "stroke": FAINT if node.kind in ("op", "fold") else "none",
    }
    left, top = round(x - width / 2, 1), round(y - height / 2, 1)
    parts = [tag("rect", x=left, y=top, width=width, height=height, rx=3, **look)]
    if node.kind == "fold":  # a pile of sheets
        parts.insert(
            0, tag("rect", x=left + 3, y=top + 3, width=width, height=height, rx=3, **look)
        )
    weight = "bold" if node.kind == "open" else "normal"
    for index, line in enumerate(label.lines):
        note = label.note if index == len(label.lines) - 1 else ""
        start = round(x - len(f"{line}  {note}".rstrip()) * CHAR / 2, 1)
        base = round(y + (index - len(label.lines) / 2) * LINE + 11, 1)
        spaced = line.replace("  ", "\N{NO-BREAK SPACE} ")
        parts.append(text_tag("text", spaced, x=start, y=base, fill=INK, font_weight=weight))
        if note:
            colour = OFFLOAD_BOX[1] if label.offload else VARIABLE
            place = {"x": round(start + (len(line) + 2) * CHAR, 1), "y": base}
            parts.append(text_tag("text", note, fill=colour, font_weight="bold", **place))
    return parts


def arrow(edge: Edge, route: Route, side: int) -> str:
    look = LOOKS[edge.kind]
    start, *rest = (f"{x} {y}" for x, y in route.curve)
    line = {"fill": "none", "stroke": look.colour, "stroke_width": look.width}
    if look.dashed:
        line["stroke_dasharray"] = "5 3"
    parts = [tag("path", d=f"M{start}C{' '.join(rest)}", **line), arrowhead(route, look.width)]
    if edge.tail is None:
        x, y = route.curve[0]
        parts.append(tag("circle", cx=x, cy=y, r=3, fill="white", stroke=look.colour))
    if route.label and edge.labels[side]:
        x, y = route.label
        parts.append(text_tag("text", edge.labels[side], x=x, y=y, font_weight="bold"))
    kind = "live-in by-clause" if edge.kind == "by-clause" else edge.kind
    fade = {"opacity": 0.4} if edge.faint else {}
    ends = " ".join(map(str, sorted(edge.ends)))
    return tag("g", *parts, class_=kind, fill=look.colour, data_ends=ends, **fade)


def arrowhead(route: Route, width: float) -> str:
    """It has one size, even where Graphviz left little room for it."""
    tip_x, tip_y = route.tip
    x, y = next((point for point in route.curve[::-1] if point != route.tip), (tip_x, tip_y - 1))
    scale = (4 + 2.4 * width) / math.hypot(tip_x - x, tip_y - y)
    dx, dy = (tip_x - x) * scale, (tip_y - y) * scale
    x, y = tip_x - dx, tip_y - dy
    corners = (route.tip, (x + 0.45 * dy, y - 0.45 * dx), (x - 0.45 * dy, y + 0.45 * dx))
    return tag("polygon", points=" ".join(f"{a:.1f},{b:.1f}" for a, b in corners))
