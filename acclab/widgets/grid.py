"""The table of interfaces as a grid. Untick a cell to see which passes depend on it."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import ipywidgets

from ..driver import loading
from ..ir import RULES, Error, Module, Rules
from ..ir.interfaces import INTERFACES
from ..passes.analysis.cells import Cell, cells_of, short_name
from ..passes.pipeline import Pass, PassFunction, Run, apply, find_pass
from ..passes.remarks import Remark
from .controls import bar, picker, set_visible
from .explorer.explorer import example_names
from .markup import count, tag, text_tag
from .style import CODE
from .view import LiveView

PASSES = (
    "offload-livein-value-canonicalization",
    "acc-implicit-declare",
    "acc-implicit-data",
    "flang-licm",
    "acc-recipe-materialization",
    "acc-optimize-firstprivate-map",
)
MOST_SHOWN = 3  # ops, for each pass


class Difference(NamedTuple):
    """What one pass does under the whole table, and with some cells unticked."""

    was: Run
    now: Run

    @property
    def name(self) -> str:
        return self.was.passes[0].name

    @property
    def verdict(self) -> str:
        """Empty if the pass neither does nor says anything else."""
        if str(self.was.result) != str(self.now.result):
            return "changes its mind"
        return "makes the same IR, with other remarks" if self.remarks() else ""

    def remarks(self) -> list[tuple[str, str, str]]:
        """For each op of which it says something else: the op, what it said, and what it says.

        Another decision comes before another reason for the same one.
        """
        was = remarks_by_subject(self.was)
        now = remarks_by_subject(self.now)
        decisions = []
        reasons = []
        for key in {**was, **now}:
            if messages(was[key]) == messages(now[key]):
                continue
            old = first_new(was[key], now[key])
            new = first_new(now[key], was[key])
            words = [remark.message if remark else "no remark" for remark in (old, new)]
            if (old and old.outcome) == (new and new.outcome):
                reasons.append((key[1], words[0], words[1]))
            else:
                decisions.append((key[1], words[0], words[1]))
        return decisions + reasons


def remarks_by_subject(run: Run) -> defaultdict[tuple[int, str], list[Remark]]:
    """The remarks by op. One on a clone counts for its original, and edits that follow are left out."""
    known = {op.id: op for op in run.input.walk()}
    found = defaultdict[tuple[int, str], list[Remark]](list)
    for remark in run.remarks:
        if remark.action == "cloned" and remark.other in known:
            found[remark.other, str(known[remark.other])].append(remark)
        elif remark.action != "created" and not remark.swapped:
            found[remark.op if remark.op in known else -1, remark.subject].append(remark)
    return found


def messages(remarks: list[Remark]) -> list[str]:
    """Two remarks that read alike are no difference to show, even if another interface decided."""
    return [remark.message for remark in remarks]


def first_new(remarks: list[Remark], others: list[Remark]) -> Remark | None:
    return next((remark for remark in remarks if remark.message not in messages(others)), None)


def heading(interface: str) -> str:
    words = (text_tag("div", word) for word in re.findall("[A-Z][a-z]*", short_name(interface)))
    style = "font-size:12px;line-height:1.2;font-weight:bold;text-align:center"
    return tag("div", *words, style=style, title=f"{interface}: {INTERFACES[interface]}")


def draw_remark(op: str, was: str, now: str) -> str:
    lines = (
        text_tag("div", op, style=CODE),
        tag("div", text_tag("i", "was: "), text_tag("span", was)),
        tag("div", text_tag("i", "now: "), text_tag("span", now)),
    )
    return tag("div", *lines, style="margin:4px 0;padding-left:8px;border-left:3px solid #2563b0")


class InterfaceGrid(LiveView):
    """A program's ops and types against their interfaces.

    `boxes` has a checkbox for each cell, `rules` is the table as ticked, and `differences` has an
    entry for each pass. Each pass runs by itself on the program, not on what another left.
    """

    caption = "Run this cell to untick cells of the grid."

    def __init__(
        self,
        program: Module,
        rules: Rules = RULES,
        *,
        examples: Sequence[str] = (),
        passes: Sequence[str | Pass | PassFunction] = PASSES,
    ) -> None:
        if not isinstance(program, Module):
            raise Error("InterfaceGrid takes a program, as acclab.load or acclab.parse returns it")
        self.first_program = program
        self.table = rules
        if isinstance(passes, str):
            passes = [passes]
        self.passes = list(map(find_pass, passes))
        self.example = picker("example", example_names(apply(program, []), examples))
        set_visible(self.example, len(self.example.options) > 1)
        self.reset = ipywidgets.Button(description="tick all again")
        self.grid = ipywidgets.GridBox()
        self.report = ipywidgets.HTML()
        super().__init__([bar([self.example, self.reset]), self.grid, self.report])
        self.example.observe(self.lay_out, "value")
        self.reset.on_click(self.lay_out)
        self.lay_out()

    def lay_out(self, event: object = None) -> None:
        """Lay out the grid of the chosen program, with every cell ticked."""
        name = self.example.value
        self.program = loading.load(name) if name else self.first_program
        self.baseline: list[Run] = []
        cells = cells_of(self.program, self.table)
        self.subjects = list(dict.fromkeys(subject for subject, _ in cells))
        self.columns = [face for face in INTERFACES if any(face == cell[1] for cell in cells)]
        self.boxes = {cell: self.checkbox(*cell) for cell in cells}

        def boxed(child: ipywidgets.Widget | None, justify: str = "center") -> ipywidgets.Box:
            layout = {"justify_content": justify, "align_items": "flex-end", "overflow": "hidden"}
            line = "1px solid var(--jp-border-color2, #ddd)"
            return ipywidgets.Box(
                [child] if child else [], layout={"border_bottom": line, **layout}
            )

        children = [boxed(None), *(boxed(ipywidgets.HTML(heading(x))) for x in self.columns)]
        for subject in self.subjects:
            children.append(
                boxed(ipywidgets.HTML(text_tag("span", subject, style=CODE)), "flex-start")
            )
            children += [boxed(self.boxes.get((subject, face))) for face in self.columns]
        widths = ["max-content", *("minmax(max-content, 90px)" for _ in self.columns)]
        self.grid.layout.grid_template_columns = " ".join(widths)
        self.grid.children = children
        self.respond()

    def checkbox(self, subject: str, interface: str) -> ipywidgets.Checkbox:
        tip = f"{subject} has {interface}"
        box = ipywidgets.Checkbox(True, tooltip=tip, indent=False, layout={"width": "22px"})
        box.observe(self.respond, "value")
        return box

    def respond(self, change: object = None) -> None:
        self.rules = self.table
        self.unticked = [cell for cell, box in self.boxes.items() if not box.value]
        for cell in self.unticked:
            self.rules = self.rules.detach(*cell)
        self.differences: list[Difference] = []
        self.problem = ""
        try:
            if self.unticked:
                self.baseline = self.baseline or self.run_each(self.table)
                self.differences = list(map(Difference, self.baseline, self.run_each(self.rules)))
        except Error as error:  # raised from here, it would reach only Jupyter's log
            self.problem = str(error)
        self.report.value = self.draw_report()

    def run_each(self, rules: Rules) -> list[Run]:
        return [apply(self.program, step, rules) for step in self.passes]

    def headline(self) -> str:
        if not self.unticked:
            return f"Untick a cell. Each of {len(self.passes)} passes runs again on the program."
        cells = ", ".join(f"{short_name(face)} on {subject}" for subject, face in self.unticked)
        if self.problem or any(difference.verdict for difference in self.differences):
            return f"Without {cells}: {self.problem}"
        return f"Without {cells}: no pass does or says anything else."

    def draw_report(self) -> str:
        parts = [text_tag("div", self.headline())]
        for difference in self.differences:
            if verdict := difference.verdict:
                title = text_tag("b", difference.name) + text_tag("span", f" {verdict}")
                parts.append(tag("div", title, style="margin-top:8px"))
                remarks = [draw_remark(*remark) for remark in difference.remarks()]
                parts += remarks[:MOST_SHOWN]
                if more := remarks[MOST_SHOWN:]:
                    words = f"and {count(len(more), 'more op')}"
                    summary = text_tag("summary", words, style="cursor:pointer")
                    parts.append(tag("details", summary, *more))
        same = [difference.name for difference in self.differences if not difference.verdict]
        if same and len(same) < len(self.differences):
            parts.append(text_tag("div", f"As before: {', '.join(same)}.", style="margin-top:8px"))
        return tag("div", *parts, style="line-height:1.45;margin-top:6px")

    def sign(self, cell: Cell) -> str:
        if cell not in self.boxes:
            return ""
        return "☑" if self.boxes[cell].value else "☐"

    def still(self) -> str:
        head = tag("tr", tag("th"), *(tag("th", heading(face)) for face in self.columns))
        rows = []
        for subject in self.subjects:
            signs = (self.sign((subject, face)) for face in self.columns)
            cells = (text_tag("td", sign, style="text-align:center") for sign in signs)
            rows.append(tag("tr", text_tag("td", subject, style=f"{CODE};text-align:left"), *cells))
        table = tag("table", head, *rows, style="margin-left:0")
        return table + self.draw_report()

    def __repr__(self) -> str:
        rows = []
        for subject in self.subjects:
            cells = (cell for cell in self.boxes if cell[0] == subject)
            ticks = ", ".join(f"{self.sign(cell)} {short_name(cell[1])}" for cell in cells)
            rows.append(f"{subject}: {ticks}")
        verdicts = (
            f"{difference.name} {difference.verdict}"
            for difference in self.differences
            if difference.verdict
        )
        return "\n".join([*rows, self.headline().rstrip(), *verdicts])
