"""The table of interfaces as a grid. Untick a cell to see which passes depend on it.

It is an experiment for each pass, on one program, whose variant detaches the unticked cells.
"""

import re
from collections.abc import Sequence

import ipywidgets

from ..driver import loading
from ..driver.flags import Pipeline
from ..ir import RULES, Error, Module, Rules
from ..ir.interfaces import INTERFACES
from ..passes.analysis.cells import Cell, cells_of, short_name
from ..passes.pipeline import apply, find_passes
from ..testing.experiments.difference import Difference
from ..testing.experiments.experiment import Experiment
from ..testing.experiments.variants import BASELINE, Steps, cells_title, detached
from .controls import bar, picker, set_visible
from .experiments.detail import draw_remarks
from .explorer.explorer import example_names
from .markup import tag, text_tag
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


def heading(interface: str) -> str:
    words = (text_tag("div", word) for word in re.findall("[A-Z][a-z]*", short_name(interface)))
    style = "font-size:12px;line-height:1.2;font-weight:bold;text-align:center"
    return tag("div", *words, style=style, title=f"{interface}: {INTERFACES[interface]}")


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
        passes: Steps = PASSES,
    ) -> None:
        if not isinstance(program, Module):
            raise Error("InterfaceGrid takes a program, as acclab.load or acclab.parse returns it")
        self.first_program = program
        self.table = rules
        self.passes = find_passes(passes)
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
        self.experiments = [
            Experiment({name: self.program}, {BASELINE: Pipeline([step], self.table)})
            for step in self.passes
        ]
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
        self.unticked = [cell for cell, box in self.boxes.items() if not box.value]
        self.rules = detached(Pipeline([], self.table), self.unticked)[1].rules
        self.differences: list[Difference] = []
        self.problem = ""
        try:
            if self.unticked:
                self.differences = list(map(self.without_unticked, self.experiments))
        except Error as error:  # raised from here, it would reach only Jupyter's log
            self.problem = str(error)
        self.report.value = self.draw_report()

    def without_unticked(self, experiment: Experiment) -> Difference:
        variant, pipeline = detached(experiment.variants[BASELINE], self.unticked)
        experiment.variants[variant] = pipeline
        return experiment.difference(self.example.value, variant)

    def headline(self) -> str:
        if not self.unticked:
            return f"Untick a cell. Each of {len(self.passes)} passes runs again on the program."
        cells = cells_title(self.unticked)
        if self.problem or any(difference.verdict for difference in self.differences):
            return f"Without {cells}: {self.problem}"
        return f"Without {cells}: no pass does or says anything else."

    def draw_report(self) -> str:
        parts = [text_tag("div", self.headline())]
        for difference in self.differences:
            if verdict := difference.verdict:
                title = text_tag("b", difference.name) + text_tag("span", f" {verdict}")
                parts.append(tag("div", title, style="margin-top:8px"))
                parts.append(draw_remarks(difference))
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
