"""The two views made of rows: the listing, with boxes and live-in arrows, and the full text."""

import re
import textwrap
from collections import Counter, defaultdict
from functools import lru_cache
from itertools import accumulate, groupby

from ...ir import Op, Value, print_lines
from ...ir.errors import shorten
from ...passes.analysis.names import variable_name
from ..markup import count, tag, text_tag
from ..style import (
    CHAR,
    FAINT,
    INK,
    MARKS,
    OFFLOAD_BOX,
    OTHER_BOX,
    PAGE,
    VARIABLE,
)
from ..svg import Drawing, text_at
from .comparison import StageComparison, home
from .graph.edges import EDGE_STYLES, class_of
from .rows import Line, Row, align, any_row, defined_in
from .side import Side, maker

FOLD_ABOVE = 40  # a listing with no more rows than this is always shown whole
LINE = 17  # the height of a line of text
INSET = 6  # the gap between a box and what it holds
LANES = 60  # the room for arrows, right of the boxes
MOST_LANES = 24
SIGN = 16  # the room for a mark's sign, left of the text


Folds = list[list[int]]  # the ids of the ops in each folded row


def draw_listing(comparison: StageComparison, fold: bool) -> tuple[list[Drawing], Folds]:
    lines, folds = folded(comparison, comparison.pairing.lines(kernels_in_place=False), fold)
    width = min(PAGE // len(comparison.sides), 560)
    sheet = Sheet(comparison, lines, width - LANES, names=True)
    drawings = []
    for side in comparison.sides:
        markup = sheet.boxes(side) + sheet.texts(side) + sheet.arrows(side)
        drawings.append(Drawing(markup, width, sheet.height))
    return drawings, folds


def draw_text(comparison: StageComparison, fold: bool) -> tuple[list[Drawing], Folds]:
    lines, folds = folded(
        comparison, align([printed_rows(side) for side in comparison.sides]), fold
    )
    width = PAGE // len(comparison.sides)
    sheet = Sheet(comparison, lines, width, names=False)
    return [Drawing(sheet.texts(side), width, sheet.height) for side in comparison.sides], folds


def is_long(comparison: StageComparison) -> bool:
    ops = {id: op for side in comparison.sides for id, op in side.ops.items()}
    return sum(2 if op.regions else 1 for op in ops.values()) > FOLD_ABOVE


def notable(comparison: StageComparison) -> set[int]:
    """The ops that are never folded: the changed ones, and both ends of each live-in."""
    ids = {*comparison.marks, *comparison.focus}
    for side in comparison.sides:
        ids.update(op.id for op in side.regions)
        for _, value, user in side.all_live_ins():
            ids.update(op.id for op in (maker(value), user) if op)
    return ids


def folded(comparison: StageComparison, lines: list[Line], fold: bool) -> tuple[list[Line], Folds]:
    """Put one row in the place of each run of dull ones. Also gives the ops in each such row."""
    if not fold or not is_long(comparison) or not (keep := notable(comparison)):
        return lines, []
    keep |= {row.op.id for line in lines if None in line for row in line if row}
    keep |= comparison.asked_for()
    ops = [side.ops[id] for side in comparison.sides for id in keep if id in side.ops]
    keep |= {outer.id for op in ops for outer in op.ancestors()}
    shown: list[Line] = []
    folds: Folds = []
    for kept, group in groupby(lines, lambda line: any_row(line).op.id in keep):
        run = list(group)
        rows = [any_row(line) for line in run]
        if kept or len(rows) < 3:
            shown += run
        else:
            indent = rows[0].text.removesuffix(rows[0].text.lstrip())
            folds.append(sorted({row.op.id for row in rows}))
            text = f"{indent}⋯ {count(len(folds[-1]), 'op')}"
            shown.append((rows[0]._replace(given=text, kind="fold"),) * len(comparison.sides))
    return shown, folds


def printed_rows(side: Side) -> list[Row]:
    rows = []
    seen = Counter[Op]()
    for root in side.roots:
        for text, op in print_lines(root):
            seen[op] += 1
            rows.append(Row((home(op), op.id, seen[op]), op, given=text))
    return rows


# A row is measured, drawn and pointed at, on both sides and at each stage.
@lru_cache(maxsize=50_000)
def wrapped_row(whole: str, room: int) -> list[str]:
    text = whole.lstrip()
    indent = " " * min(len(whole) - len(text), 16)
    if len(indent + text) < room and text.isprintable():  # most rows, and textwrap is slow
        return [(indent + text).rstrip()]
    return textwrap.wrap(
        text, room - 1, initial_indent=indent, subsequent_indent=indent + "    ",
        break_on_hyphens=False, max_lines=40,
    ) or [""]  # fmt: skip


class Sheet:
    """Places rows. Those that face each other get the same height, so the sides stay level."""

    def __init__(
        self, comparison: StageComparison, lines: list[Line], width: int, names: bool
    ) -> None:
        self.comparison = comparison
        self.width = width
        self.names = names
        self.lines = lines = [  # each row's text is made once
            tuple(row and row._replace(given=row.text) for row in line) for line in lines
        ]
        folds = (row.key for row in map(any_row, lines) if row.kind == "fold")
        self.fold_numbers = {key: number for number, key in enumerate(folds)}
        heights = [max(self.height_of(row) for row in line if row) for line in lines]
        *self.tops, bottom = accumulate(heights, initial=2)
        self.height = bottom + 2

    def placed(self, side: Side) -> list[tuple[Row, int]]:
        """Each row of one side, with the y where it begins."""
        index = self.comparison.sides.index(side)
        pairs = zip(self.lines, self.tops, strict=True)
        return [(row, top + self.gap(row)) for line, top in pairs if (row := line[index])]

    def gap(self, row: Row) -> int:
        return INSET if row.kind == "open" else 0

    def margin(self, row: Row) -> int:
        """How far a row's text stands from both edges. Deep nests stop moving in."""
        return INSET * min(row.depth + (row.kind == "open"), 8)

    def height_of(self, row: Row) -> int:
        return INSET + 2 if row.kind == "close" else self.gap(row) + LINE * len(self.wrap(row))

    def variable(self, row: Row) -> str:
        named = self.names and row.kind == "op" and row.op.results
        return shorten(variable_name(row.op.result) or "", 12) if named else ""

    def wrap(self, row: Row) -> list[str]:
        room = int((self.width - 2 * self.margin(row) - SIGN - 4) / CHAR) - len(self.variable(row))
        return wrapped_row(row.text, room)

    def boxes(self, side: Side) -> str:
        ends = {row.op: y for row, y in self.placed(side) if row.kind == "close"}
        boxes = []
        for row, y in self.placed(side):
            if row.kind == "open":
                fill, border = OFFLOAD_BOX if row.op in side.live_ins else OTHER_BOX
                x = self.margin(row) - INSET + 1
                size = {"width": self.width - 2 * x, "height": ends[row.op] - y + 6}
                boxes.append(tag("rect", x=x, y=y - 2, rx=5, fill=fill, stroke=border, **size))
        return "".join(boxes)

    def texts(self, side: Side) -> str:
        return "".join(self.text(side, row, y) for row, y in self.placed(side) if row.text)

    def text(self, side: Side, row: Row, y: int) -> str:
        x = self.margin(row)
        lines = self.wrap(row)
        name = side.marks.get(row.op.id) if row.kind in ("op", "open") else None
        size = {"width": self.width - 2 * x, "height": LINE * len(lines) - 1}
        parts = [tag("rect", x=x, y=y, fill=MARKS[name].colour if name else "none", **size)]
        if name:
            parts.append(text_at(x + 4, y + 12, MARKS[name].sign))
        for index, line in enumerate(lines):
            indent = CHAR * (len(line) - len(line.lstrip()))
            parts.append(text_at(x + SIGN + indent, y + 12 + LINE * index, line.lstrip()))
        if variable := self.variable(row):
            style = {"fill": VARIABLE, "font_weight": "bold", "text_anchor": "end"}
            parts.append(text_tag("text", variable, x=self.width - x - 3, y=y + 12, **style))
        if row.kind == "fold":
            return tag("g", *parts, fill=FAINT, class_="fold", data_fold=self.fold_numbers[row.key])
        weight = "bold" if row.kind == "open" else "normal"
        return tag("g", *parts, fill=INK, font_weight=weight, data_op=row.op.id)

    def arrows(self, side: Side) -> str:
        """One for each live-in, from its definition to its first use in the region."""
        tops = {row.key: y for row, y in self.placed(side)}
        rows = [row for row, _ in self.placed(side) if row.kind != "fold"]
        row_of = {row.op: row for row in rows if row.kind in ("op", "open")}
        definitions = {value: row for row in rows for value in defined_in(row)}
        tips = defaultdict[int, list[int]](list)  # for each line of text, the arrows that end there

        def middle(row: Row, value: Value) -> int:
            name = re.compile(re.escape(value.name) + r"(?![\w#])")
            index = next((i for i, line in enumerate(self.wrap(row)) if name.search(line)), 0)
            return tops[row.key] + LINE * index + LINE // 2

        spans = []
        live_ins = side.all_live_ins()
        for index, (_, value, user) in enumerate(live_ins):
            spans.append((middle(definitions[value], value), middle(row_of[user], value)))
            tips[spans[-1][1]].append(index)
        lanes = assign_lanes(spans)
        step = min(9, (LANES - 14) / (max(lanes, default=0) + 1))
        arrows = []
        for index, (_, value, user) in enumerate(live_ins):
            source = definitions[value]
            start, end = spans[index]
            rivals = sorted(tips[end], key=lanes.__getitem__)
            y = round(end + ((rivals.index(index) + 0.5) / len(rivals) - 0.5) * LINE, 1)
            x0, x1 = (self.width - self.margin(row) + 2 for row in (source, row_of[user]))
            lane = round(self.width + 10 + step * lanes[index], 1)
            kind = live_ins[index].kind
            colour = EDGE_STYLES[kind].colour
            dashes = "5 3" if EDGE_STYLES[kind].dashed else "none"
            path = f"M{x0} {start}H{lane}V{y}H{x1 + 5}"
            line = tag("path", d=path, fill="none", stroke=colour, stroke_dasharray=dashes)
            tip = tag("path", d=f"M{x1 - 1} {y}l7 -3v6z")
            dot = tag("circle", cx=x0, cy=start, r=2.5)
            ends = f"{source.op.id} {user.id}"
            arrows.append(
                tag("g", line, tip, dot, class_=class_of(kind), fill=colour, data_ends=ends)
            )
        return tag("g", *arrows, stroke_width=1.3, stroke_linejoin="round")


def assign_lanes(spans: list[tuple[int, int]]) -> list[int]:
    """Give each vertical span the first lane where it meets no other, in the order of their ends.

    Where there are more than fit, the rest share the last lane.
    """
    taken_to = [-1] * MOST_LANES
    lanes = [0] * len(spans)
    for index in sorted(range(len(spans)), key=lambda n: (max(spans[n]), -min(spans[n]))):
        top, bottom = sorted(spans[index])
        free = (lane for lane, end in enumerate(taken_to) if end < top)
        lanes[index] = next(free, MOST_LANES - 1)
        taken_to[lanes[index]] = bottom
    return lanes
