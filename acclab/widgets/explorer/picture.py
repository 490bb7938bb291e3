"""A comparison as plain data, which is all that explorer.js needs."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NotRequired, TypedDict

from ...ir import Op, Value, header
from ...ir.errors import shorten
from ...llvm.logs.matching import identity
from ...passes.analysis.names import variable_name
from ...passes.stepping import live_in_tables
from ..style import (
    BY_CLAUSE,
    CHAR,
    FAINT,
    FONT,
    FONT_SIZE,
    INK,
    LIVE_IN,
    MARKS,
    OFFLOAD_BOX,
    VARIABLE,
    Drawing,
    count,
    tag,
    text_tag,
)
from .comparison import LiveIn, Side, StageComparison
from .contrast import Contrast
from .graph import Graph
from .graph.edges import LOOKS
from .listing import draw_listing, draw_text

VIEWS = ("graph", "listing", "text")
SAME_RESULTS = "Both runs leave this function the same."
INFERRED = (
    "Read from a log: which op is which from stage to stage is inferred, and so are the edits. "
    "Values have the log's names, which LLVM gives afresh in each dump."
)


class Pane(TypedDict):
    title: str
    live_ins: list[list[str]]  # for each offload region
    svg: str
    width: float
    height: float
    texts: dict[str, str]  # each op in full, by id


class OpCard(TypedDict):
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


Entry = tuple[str, str, str]  # of a legend: its text, that text's colour, and the colour behind it


class Picture(TypedDict):
    panes: list[Pane]
    ops: dict[str, OpCard]  # by id
    legend: list[Entry]
    notes: list[str]
    tables: NotRequired[list[Table]]
    folds: NotRequired[list[list[int]]]  # for each fold, the ids of the ops that a click shows


def draw(comparison: StageComparison, view: str, fold: bool = True) -> Picture:
    sides = comparison.sides
    notes = [str(remark) for remark in comparison.remarks if remark.kind == "Failure"]
    if len(sides) > 1 and not comparison.marks:
        contrast = isinstance(comparison.run, Contrast)
        notes.append(SAME_RESULTS if contrast else "Nothing changed in this function.")
    if comparison.run.inferred:
        notes.append(INFERRED)
    if view == "graph":
        drawings, folds, shown, arrows = Graph(comparison).draw()
    else:
        drawings, folds = (draw_listing if view == "listing" else draw_text)(comparison, fold)
        shown = {id for side in sides for id in side.ops}
        live_ins = [each for side in sides for each in side.all_live_ins() if view == "listing"]
        arrows = {"by-clause" if each.by_clause else "live-in" for each in live_ins}
    with_live_ins = view != "text" and any(side.regions for side in sides)
    return {
        "panes": [pane(*each, with_live_ins, shown) for each in zip(sides, drawings, strict=True)],
        "ops": cards(comparison, shown),
        "legend": legend(comparison, view, arrows),
        "notes": notes,
        "tables": tables(comparison),
        "folds": folds,
    }


def tables(comparison: StageComparison) -> list[Table]:
    sides, found = comparison.sides, list[Table]()
    regions = {op.id: op for side in sides for op in side.regions}
    makers = {
        (region.id, value.name): side.definitions[value].op.id
        for side in sides[::-1]
        for region, value, _ in side.all_live_ins()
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
    return [each.value.name for each in side.live_ins[region]]


def caption(side: Side, columns: int) -> str:
    """The live-ins in one line of markup: the raw ones, then those that a clause made."""
    if len(side.regions) != 1:
        numbers = ", ".join(str(len(live_in_names(side, region))) for region in side.regions)
        text = f"live-ins of each region: {numbers}" if numbers else "no offload region"
        return text_tag("tspan", shorten(text, columns))
    live_ins = side.all_live_ins()
    raw = ", ".join(each.value.name for each in live_ins if not each.by_clause)
    made = ", ".join(each.value.name for each in live_ins if each.by_clause)
    total = count(len(live_ins), "live-in")
    if not made:
        return text_tag("tspan", shorten(f"{total}: {raw}".rstrip(": "), columns))
    first = shorten(f"{total}: raw {raw or 'none'}", max(columns - len(made) - 12, columns // 2))
    second = shorten(f"; by clause {made}", columns - len(first))
    return text_tag("tspan", first) + text_tag("tspan", second, fill=BY_CLAUSE)


def pane(side: Side, drawing: Drawing, with_live_ins: bool, shown: set[int]) -> Pane:
    """Put a title above a drawing, and below the title the live-ins."""
    live_ins = [live_in_names(side, region) for region in side.regions if with_live_ins]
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
    texts = {str(id): shorten(header(side.ops[id]), 600) for id in sorted(shown & side.ops.keys())}
    return Pane(
        title=side.title, live_ins=live_ins, svg=svg, width=width, height=height, texts=texts
    )


def cards(comparison: StageComparison, shown: set[int]) -> dict[str, OpCard]:
    """A card for each op on show, and a short one for each edit that a fold holds."""
    remarks, linked = defaultdict[int, list[str]](list), defaultdict[int, list[int]](list)
    swapped = defaultdict[int, set[tuple[str, str]]](set)
    for remark in comparison.remarks:
        if remark.swapped:
            swapped[remark.op].add(remark.swapped)
        other = remark.other if remark.action in ("cloned", "replaced") else None
        if remark.op in shown or other in shown:
            remarks[remark.op].append(str(remark))
            if other is not None:
                remarks[other].append(str(remark))
                linked[remark.op].append(other)
                linked[other].append(remark.op)
    ops = {id: op for side in comparison.sides for id, op in side.ops.items()}
    about = defaultdict[int, list[str]](list)
    for id in sorted(shown):
        op = ops[id]
        if op.clause in ops and op.origin in ops and op.origin not in linked[id]:
            linked[id].append(op.origin)  # inlined inside another op, so no remark names it
            linked[op.origin].append(id)
        if op.definition.summary:
            about[id].append(f"{op.name}: {op.definition.summary}")
        if op.results and (variable := variable_name(op.result)):
            about[id].append(f"It stands for the variable {variable}.")
        about[id] += new_operands(comparison.sides[0].ops.get(id), op, swapped[id])
    for id, line in live_in_lines(comparison):
        about[id].append(line)
    return {
        str(id): {
            "label": Op.__repr__(op),
            "mark": comparison.marks.get(id),
            "about": about[id] if id in shown else [],
            "remarks": list(dict.fromkeys(remarks[id])) if id in shown else [],
            "linked": linked[id],
        }
        for id, op in ops.items()
        if id in shown or id in comparison.marks
    }


def new_operands(old: Op | None, op: Op, remarked: set[tuple[str, str]]) -> list[str]:
    """The operands that changed with no remark to say so."""
    if old is None or len(old.operands) != len(op.operands):
        return []
    swaps = (
        f"It now uses {b} in place of {a}."
        for a, b in zip(old.operands, op.operands, strict=True)
        if a.name != b.name and identity(a) != identity(b) and (a.name, b.name) not in remarked
    )
    return list(dict.fromkeys(swaps))


def live_in_lines(comparison: StageComparison) -> Iterator[tuple[int, str]]:
    """What the cards of offload regions and of their live-ins say, with the op's id."""
    for side in comparison.sides:
        when = f" {side.title}" if len(comparison.sides) > 1 else ""
        for region in side.regions:
            yield region.id, f"Live-ins{when}: {', '.join(live_in_names(side, region)) or 'none'}."
    first: dict[Value, LiveIn] = {each.value: each for each in side.all_live_ins()[::-1]}
    for region, value, user in reversed(first.values()):
        reason = f"it is made outside {region.name}, and {user} uses it inside"
        if region.has("isolated"):
            reason = f"{region.name} lists it among what it takes from the host"
        yield side.definitions[value].op.id, f"{value} is a live-in{when}: {reason}."


def legend(comparison: StageComparison, view: str, arrows: set[str]) -> list[Entry]:
    """Only what this picture holds."""
    used = comparison.marks_used()
    entries = [
        (f"{m.sign} {m.meaning}", INK, m.colour) for name, m in MARKS.items() if name in used
    ]
    if view != "text" and any(side.regions for side in comparison.sides):
        entries.append(("offload region", OFFLOAD_BOX[1], OFFLOAD_BOX[0]))
    if view == "graph":
        entries.append(("┃ program order", FAINT, "white"))
    for kind, look in LOOKS.items():
        if kind in arrows:
            meaning = "raw live-in" if kind == "live-in" and "by-clause" in arrows else look.meaning
            entries.append((f"{'⇢' if look.dashed else '⟶'} {meaning}", look.colour, "white"))
    if "far" in arrows:
        entries.append(("○ from far away", FAINT, "white"))
    if view != "text":
        entries.append(("Fortran name", VARIABLE, "white"))
    return entries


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
