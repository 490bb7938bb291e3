"""One side as SVG, with everything where Graphviz put it."""

import math
from collections.abc import Iterable, Mapping
from itertools import groupby

from ...markup import attributes, escaped, tag, text_tag
from ...style import CHAR, FAINT, INK, LIVE_IN, MARKS, OFFLOAD_BOX, ORDER, OTHER_BOX, VARIABLE
from ...svg import Drawing, shifted
from .dot import is_frame_on
from .edges import EDGE_STYLES, Edge, class_of
from .layout import Box, Layout, Route
from .nodes import LINE, PADDING, Node
from .op_text import WORD
from .spans import NodeEntry, NodeText, Span

PAD = 4
STYLES = {
    "plain": "",
    "bold": attributes(font_weight="bold"),
    "faint": attributes(fill=FAINT),
    "variable": attributes(fill=VARIABLE, font_weight="bold"),
    "raw": attributes(fill=LIVE_IN),
    "device": attributes(fill=OFFLOAD_BOX[1], font_weight="bold"),
}


def paint(
    nodes: list[Node],
    edges: Iterable[Edge],
    layout: Layout,
    side: int,
    folds: Mapping[NodeEntry, int],
) -> Drawing:
    here = [node for node in nodes if node.is_on(side)]
    parts = [
        frame(node, layout, side) for node in here if node.has_frame and is_frame_on(node, side)
    ]
    parts += order_lines(nodes, layout, side)
    parts += [arrow(edge, layout.routes[edge.number], side) for edge in edges if side in edge.ends]
    parts += [box(node, layout.box(node), side, folds) for node in here]
    markup = shifted(PAD, PAD, *parts)
    return Drawing(markup, layout.width + 2 * PAD, layout.height + 2 * PAD)


def rectangle(box: Box, **style: object) -> str:
    left, top, right, bottom = box
    size = f'width="{right - left:.1f}" height="{bottom - top:.1f}"'
    return f'<rect x="{left:.1f}" y="{top:.1f}" {size}{attributes(**style)}/>'


def frame(head: Node, layout: Layout, side: int) -> str:
    fill, border = OFFLOAD_BOX if head.on_device[side] else OTHER_BOX
    style = {"fill": fill, "stroke": border, "stroke_width": 2 if head.on_device[side] else 1}
    return rectangle(layout.frames[head.index], rx=8, class_="cluster", **style)


def order_lines(nodes: list[Node], layout: Layout, side: int) -> list[str]:
    """A line from each node to the next. It crosses the places of those that this side lacks."""
    paths = []
    for _, group in groupby(nodes, lambda node: node.frames[:1]):
        path = ""
        for node in group:
            left, top, right, bottom = layout.box(node)
            x = round((left + right) / 2, 1)
            if path:
                path += f"L{x} {round(top, 1)}"
            if node.is_on(side):
                paths += [path] if path else []
                path = f"M{x} {round(bottom, 1)}"
            elif path:
                path += f"V{round(bottom, 1)}"
    style = {"fill": "none", "stroke": ORDER, "stroke_width": 4}
    return [tag("path", d="".join(paths), class_="order", **style)] if paths else []


def box(node: Node, place: Box, side: int, folds: Mapping[NodeEntry, int]) -> str:
    left, top, right, _ = place
    is_alone = node.kind == "head" and not is_frame_on(node, side)  # a directive with no region
    parts = []
    if node.kind == "statements" or is_alone:
        parts.append(rectangle(place, rx=6, fill="white", stroke=OTHER_BOX[1]))
    y = top + PADDING[1]
    for entry in node.entries:
        y -= LINE * entry.beside
        if text := entry.texts[side]:
            if node.kind == "op":
                behind = rectangle(place, rx=3, fill=fill_of(text, "white"), stroke=FAINT)
            else:
                behind = rectangle(extent(node, entry, text, place, y), fill=fill_of(text, "none"))
            spans = [
                span_markup(span, left, right, y + LINE * number)
                for number, line in enumerate(text.lines)
                for span in line
            ]
            parts.append(tag("g", behind, *spans, **link(text, folds.get(entry))))
        y += LINE * entry.height
    return "".join(parts)


def fill_of(text: NodeText, plain: str) -> str:
    return MARKS[text.mark].colour if text.mark else plain


def extent(node: Node, entry: NodeEntry, text: NodeText, place: Box, y: float) -> Box:
    """An entry is as wide as its node, but a title shares its line with the source."""
    left, _, right, _ = place
    if entry.beside:
        left += text.lines[0][0].column * CHAR
    elif node.kind == "head" and entry is node.entries[0]:
        right = left + text.columns * CHAR + 2 * PADDING[0]
    return left + 2, y, right - 2, y + LINE * len(text.lines)


def link(text: NodeText, fold: int | None) -> dict[str, object]:
    if text.op is not None:
        uses = {"data_uses": " ".join(map(str, text.uses))} if text.uses else {}
        return {"class_": "node", "data_op": text.op, **uses}
    if fold is None:
        return {"class_": "words"}
    is_edited = text.mark or any(span.mark for line in text.lines for span in line)
    return {"class_": "fold edited" if is_edited else "fold", "data_fold": fold}


def span_markup(span: Span, left: float, right: float, top: float) -> str:
    edge = left + PADDING[0] if span.column >= 0 else right - PADDING[0]
    x = round(edge + span.column * CHAR, 1)
    words = with_stress(span) if span.stressed else escaped(span.text)
    markup = f'<text x="{x}" y="{top + 11:.1f}"{STYLES[span.style]}>{words}</text>'
    if span.mark or span.op is not None:
        fill = MARKS[span.mark].colour if span.mark else "none"
        markup = (
            rectangle((x - 2, top, x + len(span.text) * CHAR + 2, top + LINE), fill=fill) + markup
        )
    return markup if span.op is None else tag("g", markup, class_="name", data_op=span.op)


def with_stress(span: Span) -> str:
    parts = []
    done = 0
    for word in WORD.finditer(span.text):
        if word[0] in span.stressed:
            style = {"font_weight": "bold", "text_decoration": "underline", "fill": INK}
            parts += [escaped(span.text[done : word.start()]), text_tag("tspan", word[0], **style)]
            done = word.end()
    return "".join(parts) + escaped(span.text[done:])


def arrow(edge: Edge, route: Route, side: int) -> str:
    style = EDGE_STYLES[edge.kind]
    start, *rest = (f"{x} {y}" for x, y in route.curve)
    line = {"fill": "none", "stroke": style.colour, "stroke_width": style.width}
    if style.dashed:
        line["stroke_dasharray"] = "5 3"
    parts = [tag("path", d=f"M{start}C{' '.join(rest)}", **line), arrowhead(route, style.width)]
    ends = " ".join(map(str, edge.ends[side]))
    return tag("g", *parts, class_=class_of(edge.kind), fill=style.colour, data_ends=ends)


def arrowhead(route: Route, width: float) -> str:
    """It has one size, even where Graphviz left little room for it."""
    tip_x, tip_y = route.tip
    x, y = next((point for point in route.curve[::-1] if point != route.tip), (tip_x, tip_y - 1))
    scale = (4 + 2.4 * width) / math.hypot(tip_x - x, tip_y - y)
    dx = (tip_x - x) * scale
    dy = (tip_y - y) * scale
    x = tip_x - dx
    y = tip_y - dy
    corners = (route.tip, (x + 0.45 * dy, y - 0.45 * dx), (x - 0.45 * dy, y + 0.45 * dx))
    return tag("polygon", points=" ".join(f"{a:.1f},{b:.1f}" for a, b in corners))
