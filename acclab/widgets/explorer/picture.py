"""A comparison as plain data, which is all that explorer.js needs."""

from collections.abc import Container
from typing import NotRequired, TypedDict

from ...ir import Op, header
from ...ir.errors import shorten
from ..markup import count, tag, text_tag
from ..style import BY_CLAUSE, CHAR, FAINT, INK, LIVE_IN, MARKS
from ..svg import Drawing, LegendEntry, shifted, svg_element
from .cards import OpCard, cards
from .comparison import StageComparison
from .graph import Graph
from .graph.edges import EDGE_STYLES
from .listing import draw_listing, draw_text
from .side import Side
from .tables import Table, tables

VIEWS = ("graph", "listing", "text")
SAME_RESULTS = "Both runs leave this function the same."
INFERRED = (
    "Read from a log: which op is which from stage to stage is inferred, and so are the edits. "
    "Values have the log's names, which LLVM gives afresh in each dump."
)
TITLE_COLUMNS = 60
LEGEND_COLUMNS = 120
# Signs and words of the graph that a reader could not guess.
MEANINGS = {
    "badges": "a sign with a number counts hidden ops",
    "stressed": "underlined: differs on the other side",
    "raw": "raw: has no clause on this construct",
    "copies": "a clause copies only what is not on the device yet",
    "combined": "combined: the private copies are merged into one result",
    "gang": "gang, worker, vector: parallel",
    "worker": "gang, worker, vector: parallel",
    "vector": "gang, worker, vector: parallel",
    "independent": "independent: parallel, at a level of the compiler's choice",
    "auto": "auto: parallel only if the compiler proves it safe",
    "seq": "seq: in order",
    "launch": "a kernel is drawn below its launch, but stands outside this function",
}


class Pane(TypedDict):
    title: str
    live_ins: list[list[str]]  # for each offload region
    svg: str
    width: float
    height: float
    texts: NotRequired[dict[str, str]]  # each op, by id. Those on show are in full


class Picture(TypedDict):
    panes: list[Pane]
    ops: dict[str, OpCard]  # by id
    legend: list[LegendEntry]
    notes: list[str]
    tables: NotRequired[list[Table]]
    folds: NotRequired[list[list[int]]]  # for each fold, the ids of the ops that a click shows


def draw(comparison: StageComparison, view: str, fold: bool = True) -> Picture:
    picture, shown = draw_panes(comparison, view, fold)
    for side, pane in zip(comparison.sides, picture["panes"], strict=True):
        pane["texts"] = op_texts(side, shown)
    picture["ops"] = cards(comparison, shown)
    picture["tables"] = tables(comparison)
    return picture


def draw_panes(comparison: StageComparison, view: str, fold: bool) -> tuple[Picture, set[int]]:
    """The picture without what a click or a search needs, and the ids of the ops on show."""
    sides = comparison.sides
    notes = [str(remark) for remark in comparison.remarks if remark.kind == "Failure"]
    if len(sides) > 1 and not comparison.marks:
        notes.append(
            SAME_RESULTS if comparison.is_contrast else "Nothing changed in this function."
        )
    if comparison.run.inferred:
        notes.append(INFERRED)
    if view == "graph":
        drawings, folds, shown, signs = Graph(comparison).draw()
    else:
        draw_rows = draw_listing if view == "listing" else draw_text
        drawings, folds = draw_rows(comparison, fold)
        shown = {id for side in sides for id in side.ops}
        signs = {mark for side in sides for id, mark in side.marks.items() if id in side.ops}
        if view == "listing":
            signs |= {live_in.kind for side in sides for live_in in side.all_live_ins()}
    has_caption = view == "listing" and all(len(side.regions) == 1 for side in sides)
    panes = [
        titled_pane(side, drawing, has_caption)
        for side, drawing in zip(sides, drawings, strict=True)
    ]
    entries = legend(signs, comparison.pass_names)
    return Picture(panes=panes, ops={}, legend=entries, notes=notes, folds=folds), shown


def caption(side: Side, columns: int) -> str:
    """The live-ins in one line of markup: the raw ones, then those that a clause made."""
    live_ins = side.all_live_ins()
    raw = ", ".join(live_in.value.name for live_in in live_ins if not live_in.by_clause)
    made = ", ".join(live_in.value.name for live_in in live_ins if live_in.by_clause)
    total = count(len(live_ins), "live-in")
    if not made:
        return text_tag("tspan", shorten(f"{total}: {raw}".rstrip(": "), columns))
    first = shorten(f"{total}: raw {raw or 'none'}", max(columns - len(made) - 12, columns // 2))
    second = shorten(f"; by clause {made}", columns - len(first))
    return text_tag("tspan", first) + text_tag("tspan", second, fill=BY_CLAUSE)


def titled_pane(side: Side, drawing: Drawing, has_caption: bool) -> Pane:
    """Put a title above a drawing. A listing has no heads, so the live-ins stand below its title."""
    title = shorten(side.title, TITLE_COLUMNS)
    width = max(drawing.width, round(len(title) * CHAR) + 8, 280)
    parts = [text_tag("text", title, x=4, y=16, font_weight="bold")]
    top = 24
    if has_caption:
        parts.append(tag("text", caption(side, int(width / CHAR) - 1), x=4, y=33, fill=LIVE_IN))
        top = 40
    height = drawing.height + top
    parts.append(shifted(0, top, drawing.markup))
    svg = svg_element(Drawing("".join(parts), width, height))
    live_ins = [[live_in.value.name for live_in in found] for found in side.live_ins.values()]
    return Pane(title=side.title, live_ins=live_ins, svg=svg, width=width, height=height)


def op_texts(side: Side, shown: Container[int]) -> dict[str, str]:
    texts = {}
    for id, op in side.ops.items():
        texts[str(id)] = shorten(header(op), 600) if id in shown else searchable(op)
    return texts


def searchable(op: Op) -> str:
    """The words that a reader may search a folded op by. Printing every op would be slow."""
    words = [Op.__repr__(op), *[value.name for value in op.operands]]
    for name in ("callee", "symbol", "value"):
        if name in op.attrs:
            words.append(op.attrs[name][:80])
    return " ".join(words)


def legend(signs: set[str], passes: list[str]) -> list[LegendEntry]:
    """Only what this picture holds. A title names one pass, and only counts several."""
    entries = [
        (f"{mark.sign} {mark.meaning}", INK, mark.colour)
        for name, mark in MARKS.items()
        if name in signs
    ]
    for kind, style in EDGE_STYLES.items():
        if kind in signs:
            entries.append(
                (f"{'⇢' if style.dashed else '⟶'} {style.meaning}", style.colour, "white")
            )
    meanings = list(dict.fromkeys(text for word, text in MEANINGS.items() if word in signs))
    if len(passes) > 1:
        meanings.append(shorten(f"passes: {', '.join(passes)}", LEGEND_COLUMNS))
    return entries + [(f"· {text}", FAINT, "white") for text in meanings]


def summary(picture: Picture) -> str:
    """The picture in words, for a terminal and for tests that must not depend on geometry."""
    lines = []
    for pane in picture["panes"]:
        regions = "; ".join(" ".join(names) or "none" for names in pane["live_ins"])
        lines.append(f"{pane['title']}: live-ins {regions}" if regions else pane["title"])
    for card in picture["ops"].values():
        if card["mark"]:
            lines.append(f"{card['mark']}: {card['label']}")
    return "\n".join(lines + picture["notes"])
