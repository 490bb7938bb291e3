"""Which side holds a valid copy of each variable as a program runs, read from a simulation."""

from itertools import groupby
from typing import NamedTuple

from ..ir import Error, Op
from ..ir.errors import shorten
from ..passes.analysis.statements import fortran_line
from ..sim import Simulation
from ..sim.findings import Finding
from ..sim.simulation import Event, ValidCopy
from .markup import NO_MATH, count, tag, text_tag
from .style import CODE, MARKS, tinted
from .view import View

MOST_ROWS = 40
STATES = {
    "valid": ("●", MARKS["added"].colour),
    "stale or unset": ("○", MARKS["erased"].colour),
    "each side has a part": ("◐", MARKS["moved"].colour),
    "no copy": ("·", ""),
}
ACTIONS = {
    "to device": "copy {} to the device",
    "to host": "copy {} to the host",
    "kernel": "run the kernel",
    "print": "print {}",
}
CELL = "padding:2px 8px;line-height:1.3"
LEFT = f"{CELL};text-align:left"
CENTRE = f"{CELL};text-align:center"
FORTRAN = f"{LEFT};{CODE};white-space:pre-wrap"


class Copies(NamedTuple):
    """The state of one variable. Each side's is a key of STATES."""

    host: str = "valid"
    device: str = "no copy"
    users: int = 0  # its count in the present table

    def __str__(self) -> str:
        return f"{STATES[self.host][0]}{STATES[self.device][0]}{self.users or ''}"


class CopyStep(NamedTuple):
    op: Op
    action: str
    copies: dict[str, Copies]  # after the step, for each variable that has been mapped so far
    is_finding: bool = False


class ValidCopies(View):
    """A row for each transfer, kernel, write and finding, and columns for each mapped variable."""

    caption = "Which side has a valid copy:"

    def __init__(self, simulation: Simulation) -> None:
        if not isinstance(simulation, Simulation):
            raise Error("ValidCopies takes what acclab.simulate returns")
        self.simulation = simulation
        self.steps = steps_of(simulation)
        self.shown = self.steps[:MOST_ROWS]
        self.variables = list(self.shown[-1].copies) if self.shown else []

    def line_of(self, step: CopyStep) -> str:
        line = fortran_line(step.op, self.simulation.module)
        if line is None:
            return step.op.name
        return f"{line.number:2} {shorten(line.text or step.op.name, 60)}"

    def remark(self) -> str:
        if not self.simulation.valid_copies:
            return "No variable has a copy on a device."
        if more := len(self.steps) - len(self.shown):
            findings = count(len(self.simulation.findings), "finding")
            return f"… and {count(more, 'more step')}. The whole run has {findings}."
        return ""

    def __repr__(self) -> str:
        lines = []
        for step in self.shown:
            copies = ", ".join(f"{name} {state}" for name, state in step.copies.items())
            lines.append(f"{self.line_of(step)} | {step.action} | {copies}")
        return "\n".join([*lines, self.remark()]).rstrip()

    def still(self) -> str:
        rows = []
        for line, steps in groupby(self.shown, self.line_of):
            rows += [self.row(step, "" if index else line) for index, step in enumerate(steps)]
        table = tag("table", *self.head(), *rows, style="margin-left:0;table-layout:auto")
        legend = ",\xa0 ".join(f"{sign} {meaning}" for meaning, (sign, _) in STATES.items())
        below = text_tag("p", f"{self.remark()} After each step: {legend}")
        return tag("div", table, below, class_=NO_MATH)

    def head(self) -> list[str]:
        titles = (text_tag("th", title, rowspan=2, style=LEFT) for title in ("Line", "Step"))
        names = (text_tag("th", name, colspan=3, style=CENTRE) for name in self.variables)
        parts = (text_tag("th", part, style=CENTRE) for part in ("host", "device", "count"))
        return [tag("tr", *titles, *names), tag("tr", "".join(parts) * len(self.variables))]

    def row(self, step: CopyStep, fortran: str) -> str:
        line = text_tag("td", fortran, style=FORTRAN)
        if step.is_finding:
            style = f"{LEFT};font-weight:bold;{tinted(MARKS['failed'].colour)}"
            width = 1 + 3 * len(self.variables)
            return tag("tr", line, text_tag("td", step.action, colspan=width, style=style))
        states = (cells(step.copies.get(name, Copies())) for name in self.variables)
        return tag("tr", line, text_tag("td", step.action, style=LEFT), *states)


def cells(copies: Copies) -> str:
    users = text_tag("td", "" if copies.device == "no copy" else str(copies.users), style=CENTRE)
    return cell(copies.host) + cell(copies.device) + users


def cell(state: str) -> str:
    sign, colour = STATES[state]
    paint = f";{tinted(colour)}" if colour else ""
    return text_tag("td", sign, title=state, style=CENTRE + paint)


# From the record to the steps


def in_order(simulation: Simulation) -> list[Event | ValidCopy | Finding]:
    """A change or a finding knows how many events came before it. A kernel's own follow it first."""
    events = simulation.events

    def moment(entry: ValidCopy | Finding) -> tuple[int, int]:
        is_inside = entry.time > 0 and events[entry.time - 1].op in entry.op.ancestors()
        return entry.time, 0 if is_inside else 1

    timed: list[tuple[tuple[int, int], Event | ValidCopy | Finding]] = []
    timed += [(moment(change), change) for change in simulation.valid_copies]
    timed += [(moment(finding), finding) for finding in simulation.findings]
    timed += [((index, 2), event) for index, event in enumerate(events)]
    return [entry for _, entry in sorted(timed, key=lambda pair: pair[0])]


def copies_after(change: ValidCopy) -> Copies:
    def state(side: str) -> str:
        if change.valid == "split":
            return "each side has a part"
        return "valid" if change.valid in (side, "both") else "stale or unset"

    return Copies(state("host"), state("device") if change.mapped else "no copy", change.users)


def verb_for(before: Copies, after: Copies) -> str:
    if before.device == "no copy":
        return "make room for"
    if after.device == "no copy":
        return "free"
    if before.users != after.users:
        return "raise the count of" if after.users > before.users else "lower the count of"
    return "write"


def steps_of(simulation: Simulation) -> list[CopyStep]:
    names = column_names(simulation)
    steps: list[CopyStep] = []
    copies: dict[str, Copies] = {}
    last_event = None  # the last step, if it is a transfer or a kernel: its changes belong to it
    for entry in in_order(simulation):
        if isinstance(entry, Finding):
            words = f"{'fault' if entry.is_fault else 'hazard'}: {entry.message.replace('`', '')}"
            steps.append(CopyStep(entry.op, words, copies, is_finding=True))
        elif isinstance(entry, ValidCopy):
            name = names[entry.variable, entry.device]
            after = copies_after(entry)
            verb = verb_for(copies.get(name, Copies()), after)
            copies = copies | {name: after}
            if steps and steps[-1] is last_event and is_outcome(entry, verb, steps[-1].op):
                steps[-1] = last_event = steps[-1]._replace(copies=copies)
            else:
                steps.append(CopyStep(entry.op, f"{verb} {name}", copies))
        elif entry.kind in ACTIONS:
            last_event = CopyStep(entry.op, ACTIONS[entry.kind].format(entry.text), copies)
            steps.append(last_event)
    return steps


def is_outcome(change: ValidCopy, verb: str, op: Op) -> bool:
    """Is this change what the transfer or the kernel `op` did?"""
    return verb != "free" and (change.op is op or op in change.op.ancestors())


def column_names(simulation: Simulation) -> dict[tuple[str, int], str]:
    """With several devices, a variable has columns for each."""
    pairs = {(change.variable, change.device) for change in simulation.valid_copies}
    several = len({device for _, device in pairs}) > 1
    return {(name, device): f"{name} ({device})" if several else name for name, device in pairs}
