"""A simulation as a picture: a lane for the host, each device and each queue, and a row for each event.

The explorer's panes show it. What they take for an op's id is here the number of a row.
"""

import textwrap
from collections import Counter
from collections.abc import Collection, Sequence
from functools import partial
from itertools import groupby
from typing import Any

import ipywidgets

from ..ir import Module, header
from ..ir.errors import shorten
from ..passes.analysis.statements import fortran_line
from ..sim import FAULTS, HAZARDS, Event, Finding, Simulation
from .controls import bar, button, refill
from .explorer.cards import OpCard
from .explorer.explorer import Panes
from .explorer.picture import Pane, Picture
from .explorer.still import as_html
from .finding_graph import FindingGraph
from .markup import count, tag, text_tag
from .style import CHAR, FAINT, INK, MARKS, PAGE
from .svg import Drawing, LegendEntry, svg_element
from .view import LiveView

Lane = tuple[int | None, int | None]  # a device and one of its queues
Row = Event | Finding

HOST: Lane = (None, None)
ROW = 24  # the height of a row
LONG = 40  # a run of more rows is folded
NEAR = 5  # the rows that stay at each end of a folded run, and on each side of a finding
OPENS = 20  # the rows that a click on a fold brings back
MOST = 8  # findings, and lines at each end of the output, that are shown

# For each kind of event: its sign, its words and its colour.
EVENT_STYLES = {
    "to device": ("→", "{}", "#b4ecc2"),
    "to host": ("←", "{}", "#c5eef0"),
    "kernel": ("■", "{}", "#c9dcf8"),
    "enqueue": ("⇢", "enqueue {}", "#f0f2f4"),
    "wait": ("‖", "wait for {}", "#ffdf85"),
    "select": ("•", "select {}", "#f0f2f4"),
    "print": (">", "print {}", "#ece2fb"),
}
SEVERITIES = {
    "fault": ("×", MARKS["erased"].colour),
    "hazard": ("!", MARKS["failed"].colour),
    "note": ("i", "#f0f2f4"),
    "stopped": ("■", "#f0f2f4"),
}
MEANINGS = {"to device": "copy to the device", "to host": "copy to the host", "enqueue": "queued"}


class Timeline(LiveView):
    """What a simulation printed and found, above its events. Clicking a fold opens part of it.

    Each finding has a button, which selects its row and opens the region graph at its op.
    """

    caption = "Run this cell to explore the simulation."

    def __init__(self, simulation: Simulation) -> None:
        self.simulation = simulation
        self.rows = rows_of(simulation)
        self.shown = first_shown(self.rows)
        self.report = ipywidgets.HTML(report(simulation))
        self.panes = Panes(fortran=simulation.module.fortran or "")
        self.graph: FindingGraph | None = None
        self.below = ipywidgets.VBox()
        parts = [self.report, self.panes] if self.rows else [self.report]
        if listed := [*foremost(simulation.notes), *foremost(simulation.findings)]:
            buttons = [
                button(label_of(finding), "Show its row and its op", partial(self.show, finding))
                for finding in listed
            ]
            parts = [self.report, bar(buttons), self.panes, self.below]
        super().__init__(parts)
        self.panes.add_class("acclab-timeline")
        self.redraw()
        self.panes.observe(self.respond, "selected")

    @property
    def picture(self) -> Picture:
        return self.panes.picture

    def redraw(self) -> None:
        self.panes.picture = Chart(self.rows, self.shown, self.simulation.module).picture()

    def show(self, finding: Finding) -> None:
        index = next(index for index, row in enumerate(self.rows) if row is finding)
        self.shown.update(range(index - NEAR, index + NEAR + 1))
        self.redraw()
        self.panes.selected = index

    def respond(self, change: dict[str, Any]) -> None:
        if (index := change["new"]) is None:
            return
        if index not in self.shown:
            self.shown.update(range(index, index + OPENS))
            self.panes.selected = None
            self.redraw()
        elif isinstance(row := self.rows[index], Finding):
            earlier = reversed(self.simulation.events[: row.time])
            kernel = next((event.op for event in earlier if event.kind == "kernel"), None)
            self.graph = FindingGraph(self.simulation.module, row, kernel)
            refill(self.below, [self.graph])

    def __repr__(self) -> str:
        return repr(self.simulation)

    def still(self) -> str:
        if not self.rows:
            return str(self.report.value)
        return f"{self.report.value}{as_html(self.picture)}"


def rows_of(simulation: Simulation) -> list[Row]:
    """The events in order, with each finding at the moment when it was made."""
    rows: list[Row] = [*simulation.events]
    in_order = sorted(simulation.notes + simulation.findings, key=lambda finding: finding.time)
    for finding in reversed(in_order):
        rows.insert(finding.time, finding)
    return rows


def foremost(findings: Sequence[Finding]) -> Sequence[Finding]:
    """The first findings and the last, which is the fault if there is one."""
    return findings if len(findings) <= MOST else [*findings[: MOST - 1], findings[-1]]


def first_shown(rows: Sequence[Row]) -> set[int]:
    if len(rows) <= LONG:
        return set(range(len(rows)))
    findings = {row: index for index, row in enumerate(rows) if isinstance(row, Finding)}
    centres = [-1, len(rows), *(findings[finding] for finding in foremost(list(findings)))]
    return {index for centre in centres for index in range(centre - NEAR, centre + NEAR + 1)}


def report(simulation: Simulation) -> str:
    """The outcome as HTML. It is all in `pre`, where Jupyter takes no `$` for mathematics."""
    lines = (simulation.output + simulation.error_output).splitlines()
    if len(lines) > 2 * MOST + 1:
        lines[MOST:-MOST] = [f"… {len(lines) - 2 * MOST:,} more lines, in .output"]
    blocks = [("Output", lines)] if lines else []
    listed = foremost(simulation.findings)
    for finding in (*foremost(simulation.notes), *listed):
        words = repr(finding).partition(": ")[2]
        blocks.append((f"{sign_of(finding)} {finding.severity.title()}", [words]))
    if more := len(simulation.findings) - len(listed):
        blocks.append(("…", [f"{count(more, 'more hazard')}, in .findings"]))
    if simulation.serial and not simulation.serial.verdict.same:
        severity, _, words = repr(simulation.serial).partition(": ")
        sign = SEVERITIES["fault" if simulation.miscompiled else "note"][0]
        blocks.append((f"{sign} {severity.title()}", [words]))
    if simulation.result is not None:
        blocks.append(("Returned", [str(simulation.result)]))
    if any(isinstance(argument, list | int | float | complex) for argument in simulation.arguments):
        blocks.append(("Arguments afterwards", [", ".join(map(str, simulation.arguments))]))
    if simulation.status and not simulation.fault:
        blocks.append(("Exit status", [str(simulation.status)]))
    if not simulation.findings and simulation.ran_openmp:
        blocks.append(("Not checked", ["OpenMP's threads and transfers are not simulated."]))
    elif not simulation.findings and not simulation.miscompiled:
        blocks.append(("✓", ["No fault and no hazard."]))
    style = "margin:0 0 4px;white-space:pre-wrap;word-break:normal;line-height:1.4;font-size:13px"
    markup = ""
    for title, texts in blocks:
        heading = text_tag("b", title if title == "✓" else f"{title}:")
        gap = "\n" if len(texts) > 1 else " "
        spans = (text_tag("span", shorten(line, 600)) for line in "\n".join(texts).split("\n"))
        markup += tag("pre", heading, gap, "\n".join(spans), style=style)
    return markup


def sign_of(finding: Finding) -> str:
    return SEVERITIES[finding.severity][0]


def label_of(finding: Finding) -> str:
    """Of a finding's button. A folder's name would crowd out the line."""
    place = finding.place.rpartition("/")[2]
    subject = "the stop" if finding.severity == "stopped" else finding.variable or finding.kind
    return f"{sign_of(finding)} Show {subject} at {shorten(place, 50)}"


def totals(rows: Sequence[Row]) -> str:
    events = [row for row in rows if isinstance(row, Event)]
    moved = Counter[str]()
    for event in events:
        moved[event.kind] += event.bytes
    parts = [count(sum(event.kind == "kernel" for event in events), "kernel")]
    parts += [f"{count(moved[way], 'byte')} {way}" for way in ("to device", "to host")]
    if hazards := sum(isinstance(row, Finding) and row.severity == "hazard" for row in rows):
        parts.append(count(hazards, "hazard"))
    return ", ".join(parts)


def lane_of(event: Event) -> Lane:
    if event.kind == "wait":
        return event.waiter or HOST
    if event.kind in ("enqueue", "select", "print"):
        return HOST
    return event.device, event.queue


def lane_name(lane: Lane) -> str:
    device, queue = lane
    if device is None:
        return "host"
    return f"device {device}" + ("" if queue is None else f", queue {queue}")


def style_of(row: Row) -> tuple[str, str, str]:
    """A row's sign, its words and its colour."""
    if isinstance(row, Finding):
        sign, colour = SEVERITIES[row.severity]
        return sign, f"{row.severity}: {row.message}", colour
    sign, words, colour = EVENT_STYLES[row.kind]
    words = words.format(row.text) + (f", {count(row.bytes, 'byte')}" if row.bytes else "")
    return sign, words, colour


class Chart:
    """Draws the rows that are shown, and a fold for each stretch of the others."""

    def __init__(self, rows: Sequence[Row], shown: Collection[int], module: Module) -> None:
        self.rows = rows
        self.shown = shown
        self.module = module
        events = [(index, row) for index, row in enumerate(rows) if isinstance(row, Event)]
        self.partner: dict[int, int] = {}  # queued work has two rows: when issued, and when run
        self.lanes = {index: lane_of(event) for index, event in events}
        for index, event in events:
            if event.issued is not None:
                issue = events[event.issued][0]
                self.partner |= {index: issue, issue: index}
        used = {lane for index, lane in self.lanes.items() if self.is_seen(index)} - {HOST}
        order = [HOST, *sorted(used, key=lambda lane: (lane[0], lane[1] is not None, lane[1]))]
        self.room = min(max(PAGE // len(order), 180), 360)  # the width of a lane
        self.left = {lane: index * self.room for index, lane in enumerate(order)}
        self.width = max(self.room * len(order), 720)

    def is_seen(self, index: int) -> bool:
        return index in self.shown or self.partner.get(index) in self.shown

    def picture(self) -> Picture:
        parts = []
        y = ROW + 6
        cards: dict[str, OpCard] = {}
        texts: dict[str, str] = {}
        for is_shown, group in groupby(range(len(self.rows)), self.shown.__contains__):
            indices = list(group)
            for index in indices if is_shown else indices[:1]:
                if is_shown:
                    markup, height = self.row(index, y)
                    card = self.card(index)
                    text = shorten(header(self.rows[index].op), 600)
                else:
                    hidden = self.rows[index : indices[-1] + 1]
                    text = f"{count(len(hidden), 'more row')}: {totals(hidden)}. Click to open."
                    markup, height = box(4, y, self.width - 8, "…", text, "white")
                    card = OpCard(label=text, mark=None, about=[], remarks=[], linked=[])
                parts.append(tag("g", markup, data_op=index))
                cards[str(index)] = card
                texts[str(index)] = text
                y += height
        lanes = [self.lane(lane, y + 4) for lane in self.left]
        svg = svg_element(Drawing("".join(lanes + parts), self.width, y + 4))
        pane = Pane(
            title="timeline", live_ins=[], svg=svg, width=self.width, height=y + 4, texts=texts
        )
        return Picture(panes=[pane], ops=cards, legend=self.legend(), notes=[])

    def lane(self, lane: Lane, height: int) -> str:
        x = self.left[lane]
        band = {"x": x + 1, "y": 2, "width": self.room - 2, "height": height - 3, "rx": 5}
        name = shorten(lane_name(lane), int(self.room / CHAR) - 2)
        return tag("rect", fill="none", stroke="#9aa3ad", **band) + text_tag(
            "text", name, x=x + 8, y=19, font_weight="bold", class_="lane"
        )

    def row(self, index: int, y: int) -> tuple[str, int]:
        """A box in the row's lane, and an arrow if it involves another."""
        row = self.rows[index]
        if isinstance(row, Finding):
            return box(4, y, self.width - 8, *style_of(row), font_weight="bold")
        markup, height = box(self.left[self.lanes[index]] + 28, y, self.room - 36, *style_of(row))
        if row.kind == "enqueue" and index in self.partner:
            far = self.left[self.lanes[self.partner[index]]] + 28
            markup += arrow(self.room - 8, far, y + 10, dashes="4 3")
            markup += text_tag("text", "held in the queue", x=far + 6, y=y + 15, fill=FAINT)
        elif row.kind in ("to device", "to host"):
            ends = self.room - 40, self.left[self.lanes[index]] + 28
            markup += arrow(*(ends if row.kind == "to device" else ends[::-1]), y + 10, "none")
        return markup, height

    def card(self, index: int) -> OpCard:
        row = self.rows[index]
        place = f" (at {row.op.place})" if row.op.place else ""
        about = [f"{row.op.name}: {row.op.definition.summary}".rstrip(": ") + place]
        if line := fortran_line(row.op, self.module):
            about.append(f"{line}: {shorten(line.text, 120)}" if line.text else str(line))
        words = shorten(style_of(row)[1], 600)
        if isinstance(row, Finding):
            meaning = (FAULTS | HAZARDS).get(row.kind, "this is no mistake of the program's")
            remarks = [] if row.severity == "stopped" else [f"{row.kind}: {meaning}"]
        else:
            remarks = [f"{lane_name(self.lanes[index])}: {words}"]
        linked = [self.partner[index]] if index in self.partner else []
        return OpCard(label=words, mark=None, about=about, remarks=remarks, linked=linked)

    def legend(self) -> list[LegendEntry]:
        kinds = {row.kind for row in self.rows}
        entries = [
            (f"{sign} {MEANINGS.get(kind, kind)}", INK, colour)
            for kind, (sign, _, colour) in EVENT_STYLES.items()
            if kind in kinds and kind not in ("select", "print")
        ]
        return [*entries, (f"Time runs down. In all: {totals(self.rows)}.", INK, "white")]


def box(
    x: int, y: int, width: int, sign: str, text: str, colour: str, **font: str
) -> tuple[str, int]:
    """Words in a box that grows to hold them, and the height of their row."""
    lines = textwrap.wrap(shorten(text, 600), int(width / CHAR) - 4, max_lines=3, placeholder=" …")
    height = ROW + 15 * max(len(lines) - 1, 0)
    size = {"width": width, "height": height - 3}
    parts = [tag("rect", x=x, y=y, rx=3, fill=colour, stroke="#9aa3ad", **size)]
    parts.append(text_tag("text", sign, x=x + 6, y=y + 15, **font))
    parts += [
        text_tag("text", line, x=x + 22, y=y + 15 + 15 * number, **font)
        for number, line in enumerate(lines)
    ]
    return "".join(parts), height


def arrow(start: int, end: int, y: int, dashes: str) -> str:
    back = 7 if end < start else -7
    line = tag("path", d=f"M{start} {y}H{end + back}", stroke=INK, stroke_dasharray=dashes)
    return tag("g", line, tag("path", d=f"M{end} {y}l{back} -4v8z"))
