"""A comparison as plain data, which is all that explorer.js needs, and as a still picture."""

from base64 import b64encode
from collections import defaultdict
from typing import NotRequired, TypedDict

from ..ir import Op, Value, header, variable_name
from ..ir.errors import shorten
from ..passes.stepping import live_in_tables
from .comparison import Comparison, Side
from .graph import Graph
from .layout import lay_out
from .listing import draw_listing, draw_text
from .style import (
    BY_CLAUSE,
    CHAR,
    FONT,
    FONT_SIZE,
    INK,
    LIVE_IN,
    MARKS,
    OFFLOAD_BOX,
    PAGE,
    VARIABLE,
    Drawing,
    count,
    tag,
    text_tag,
)

VIEWS = ("listing", "graph", "text")
INFERRED = (
    "Read from a log: which op is which from stage to stage is inferred, and so are the edits."
)


class Pane(TypedDict):
    title: str
    live_ins: list[list[str]]  # for each offload region
    svg: str
    width: float
    height: NotRequired[float]
    texts: dict[str, str]  # each op in full, by id


class Card(TypedDict):
    """What a click on an op shows, and which ops light up with it."""

    label: str
    mark: str | None
    about: list[str]
    remarks: list[str]
    linked: list[int]


class TableRow(TypedDict):
    op: int  # the id of the op that defines the value
    cells: list[str]


class Table(TypedDict):
    """The live-ins of one offload region."""

    region: int
    title: str
    columns: list[str]
    rows: list[TableRow]


class Picture(TypedDict):
    panes: list[Pane]
    ops: dict[str, Card]  # by id
    legend: str  # HTML
    notes: list[str]
    tables: NotRequired[list[Table]]
    folds: NotRequired[list[list[int]]]  # the ids of the ops in each folded row, from the top


def draw(comparison: Comparison, view: str, fold: bool = True) -> Picture:
    notes = [str(remark) for remark in comparison.remarks if remark.kind == "Failure"]
    if len(comparison.sides) > 1 and not comparison.marks:
        notes.append("Nothing changed in this function.")
    if comparison.run.inferred:
        notes.append(INFERRED)
    if view == "graph":
        graph = Graph(comparison)
        drawings = [lay_out(graph.dot(side)) for side in comparison.sides]
        if graph.left_out:
            notes.append(f"The graph leaves out {count(graph.left_out, 'op')}; see the listing.")
    else:
        drawings = (draw_listing if view == "listing" else draw_text)(comparison, fold)
    panes = [pane(*each, view != "text") for each in zip(comparison.sides, drawings, strict=True)]
    return {
        "panes": panes,
        "ops": cards(comparison),
        "legend": legend(comparison, view),
        "notes": notes,
        "tables": tables(comparison),
        "folds": comparison.folds if fold and view != "graph" else [],
    }


def tables(comparison: Comparison) -> list[Table]:
    sides, found = comparison.sides, list[Table]()
    regions = {op.id: op for side in sides for op in side.regions}
    makers = {
        (region.id, value.name): side.definitions[value].op.id
        for side in sides[::-1]
        for region, value, _ in side.live_ins
    }
    stages = comparison.run, comparison.first, comparison.last
    columns = ["live-in", "Fortran name", *(side.title for side in sides)]
    if len(sides) == 1:
        columns[-1] = "how"
    for id, live_ins in live_in_tables(*stages, comparison.function).items():
        rows: list[TableRow] = []
        for value, variable, *ways in live_ins:
            cells = [value, variable or "", *(way or "no live-in" for way in ways)]
            rows.append({"op": makers.get((id, value), id), "cells": cells[: len(columns)]})
        where = (loc := regions[id].loc) and loc.position
        title = f"{len(found) + 1}. {regions[id].name}" + (f", line {where[1]}" if where else "")
        found.append({"region": id, "title": title, "columns": columns, "rows": rows})
    return found


def live_in_names(side: Side, region: Op) -> list[str]:
    return [each.value.name for each in side.live_ins if each.region is region]


def caption(side: Side, columns: int) -> str:
    """The live-ins in one line of markup: the raw ones, then those that a clause made."""
    if len(side.regions) != 1:
        numbers = ", ".join(str(len(live_in_names(side, region))) for region in side.regions)
        text = f"live-ins of each region: {numbers}" if numbers else "no offload region"
        return text_tag("tspan", shorten(text, columns))
    raw = ", ".join(each.value.name for each in side.live_ins if not each.by_clause)
    made = ", ".join(each.value.name for each in side.live_ins if each.by_clause)
    total = count(len(side.live_ins), "live-in")
    if not made:
        return text_tag("tspan", shorten(f"{total}: {raw}".rstrip(": "), columns))
    first = shorten(f"{total}: raw {raw or 'none'}", max(columns - len(made) - 12, columns // 2))
    second = shorten(f"; by clause {made}", columns - len(first))
    return text_tag("tspan", first) + text_tag("tspan", second, fill=BY_CLAUSE)


def pane(side: Side, drawing: Drawing, with_live_ins: bool) -> Pane:
    """Put a title above a drawing, and below the title the live-ins."""
    live_ins = [live_in_names(side, region) for region in side.regions]
    width, top = max(drawing.width, 340), 24
    columns = int(width / CHAR) - 1
    parts = [text_tag("text", shorten(side.title, columns), x=4, y=16, font_weight="bold")]
    if with_live_ins:
        parts.append(tag("text", caption(side, columns), x=4, y=33, fill=LIVE_IN))
        top = 40
    height = drawing.height + top
    svg = tag(
        "svg",
        tag("rect", width=width, height=height, fill="white"),
        *parts,
        tag("g", drawing.markup, transform=f"translate(0 {top})"),
        xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {width} {height}",
        width=width, height=height, font_family=FONT, font_size=FONT_SIZE, fill=INK,
    )  # fmt: skip
    texts = {str(id): shorten(header(op), 600) for id, op in side.ops.items()}
    return Pane(
        title=side.title, live_ins=live_ins, svg=svg, width=width, height=height, texts=texts
    )


def cards(comparison: Comparison) -> dict[str, Card]:
    remarks, linked = defaultdict[int, list[str]](list), defaultdict[int, list[int]](list)
    for remark in comparison.remarks:
        remarks[remark.op].append(str(remark))
        if remark.other is not None and remark.action in ("cloned", "replaced"):
            remarks[remark.other].append(str(remark))
            linked[remark.op].append(remark.other)
            linked[remark.other].append(remark.op)
    ops = {id: op for side in comparison.sides for id, op in side.ops.items()}
    about = {
        id: [f"{op.name}: {op.row.summary}"] if op.row.summary else [] for id, op in ops.items()
    }
    for id, op in ops.items():
        if op.clause in ops and op.origin in ops and op.origin not in linked[id]:
            linked[id].append(op.origin)  # inlined inside another op, so no remark names it
            linked[op.origin].append(id)
        if op.results and (variable := variable_name(op.result)):
            about[id].append(f"It stands for the variable {variable}.")
        if (old := comparison.sides[0].ops.get(id)) and len(old.operands) == len(op.operands):
            pairs = zip(old.operands, op.operands, strict=True)
            swaps = [
                f"It now uses {b} in place of {a}."
                for a, b in pairs
                if a.name != b.name and not any(f"uses {b} for {a}:" in x for x in remarks[id])
            ]
            about[id] += dict.fromkeys(swaps)
    for side in comparison.sides:
        when = f" {side.title}" * (len(comparison.sides) > 1)
        for region in side.regions:
            names = ", ".join(live_in_names(side, region)) or "none"
            about[region.id].append(f"Live-ins{when}: {names}.")
    reasons: dict[Value, str] = {}
    for region, value, user in comparison.sides[-1].live_ins:
        text = f"{value} is a live-in{when}: it is made outside {region.name}, and {user} uses it inside."
        reasons.setdefault(value, text)
    for value, text in reasons.items():
        about[comparison.sides[-1].definitions[value].op.id].append(text)
    return {
        str(id): {
            "label": Op.__repr__(op),
            "mark": comparison.marks.get(id),
            "about": about[id],
            "remarks": remarks[id],
            "linked": linked[id],
        }
        for id, op in ops.items()
    }


def legend(comparison: Comparison, view: str) -> str:
    """Only what this picture holds. Styles are inline, since a still has no style sheet."""
    used = set(comparison.marks.values())
    keys = [(f"{m.sign} {m.meaning}", INK, m.colour) for name, m in MARKS.items() if name in used]
    if view != "text" and any(side.regions for side in comparison.sides):
        keys.append(("offload region", OFFLOAD_BOX[1], OFFLOAD_BOX[0]))
        if any(each.by_clause for side in comparison.sides for each in side.live_ins):
            keys += [
                ("⟵ raw live-in", LIVE_IN, "white"),
                ("⇠ live-in by clause", BY_CLAUSE, "white"),
            ]
        else:
            keys.append(("⟵ live-in", LIVE_IN, "white"))
    if view == "listing":
        keys.append(("Fortran name", VARIABLE, "white"))
    style = "color:{};background-color:{};padding:2px 6px;white-space:nowrap"
    return " ".join(text_tag("span", text, style=style.format(*look)) for text, *look in keys)


def still(picture: Picture) -> str:
    """HTML for a stored notebook. An untrusted one shows SVG only as the source of an image."""
    abreast = len(picture["panes"]) > 1 and picture["panes"][0]["width"] < 0.6 * PAGE
    images = (
        tag(
            "img",
            src="data:image/svg+xml;base64," + b64encode(pane["svg"].encode()).decode(),
            alt=pane["title"],
            style=f"max-width:{50 if abreast else 100}%;margin:0;vertical-align:top",
        ).removesuffix("</img>")
        for pane in picture["panes"]
    )
    notes = (text_tag("p", note) for note in picture["notes"])
    teaser = "<!-- A picture. Run the cell to see it. -->\n"  # a folded output shows its first line
    return teaser + tag("div", tag("p", picture["legend"]), *notes, tag("div", *images))


def summary(picture: Picture) -> str:
    """The picture in words, for a terminal and for tests that must not depend on geometry."""
    lines = [
        f"{pane['title']}: live-ins {'; '.join(' '.join(x) or 'none' for x in pane['live_ins'])}"
        if pane["live_ins"]
        else pane["title"]
        for pane in picture["panes"]
    ]
    lines += [
        f"{card['mark']}: {card['label']}" for card in picture["ops"].values() if card["mark"]
    ]
    return "\n".join(lines + picture["notes"])
