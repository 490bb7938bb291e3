"""An experiment in a notebook: checkboxes for its variants, its table, and the graph of a row."""

from pathlib import Path
from typing import Any

import anywidget
import ipywidgets
import traitlets

from ...driver.saving import save_text
from ...ir import Error
from ...testing.experiments.experiment import Experiment, ResultRow
from ...testing.experiments.variants import BASELINE, rule_switches
from ..controls import bar, button, checkbox, refill, set_visible
from ..explorer.assets import asset
from ..explorer.explorer import Explorer
from ..markup import NO_MATH, escaped, tag, text_tag
from ..view import LiveView
from .detail import RowDetail
from .page import page
from .table import ResultTable


class ClickableTable(anywidget.AnyWidget):
    _esm = asset("experiment.js")
    _css = asset("experiment.css")
    html = traitlets.Unicode().tag(sync=True)
    selected = traitlets.Int(None, allow_none=True).tag(sync=True)  # the reader sets it


class ExperimentView(LiveView):
    """`boxes` has a checkbox for each variant, and `explorer` is the graph of the open row."""

    caption = "Run this cell to open a row as a graph, or to change what varies."

    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        for name, pipeline in rule_switches(experiment.variants[BASELINE]).items():
            if pipeline not in experiment.variants.values():
                experiment.variants.setdefault(name, pipeline)
        self.boxes = {
            name: checkbox(name, name in experiment.chosen, f"Give each program a row: {name}")
            for name in experiment.variants
            if name != BASELINE
        }
        self.more = button("Continue", "Run the programs that are not done", self.resume)
        self.progress = ipywidgets.IntProgress(max=len(experiment.programs))
        self.table = ClickableTable()
        self.detail = ipywidgets.VBox()
        self.explorer: Explorer | None = None
        controls = bar([ipywidgets.Label("vary"), *self.boxes.values(), self.more])
        super().__init__([controls, self.progress, self.table, self.detail])
        for box in self.boxes.values():
            box.observe(self.resume, "value")
        self.table.observe(self.open_row, "selected")
        self.redraw()

    @property
    def rows(self) -> list[ResultRow]:
        """A dictionary for each program and each ticked variant, in the order given."""
        return self.experiment.rows

    def save(self, path: str | Path) -> None:
        """Write the rows to a .csv file, or the table and its graphs to an offline .html page."""
        suffix = Path(path).suffix.lower() if isinstance(path, str | Path) else ""
        if suffix == ".csv":
            save_text(path, self.experiment.csv())
        elif suffix in (".html", ".htm"):
            save_text(path, page(self.experiment))
        else:
            raise Error("the suffix says what to write: end the file's name in .csv or .html")

    def resume(self, change: object = None) -> None:
        """Work out the rows that are missing, after an interrupt or for a newly ticked variant."""
        ticked = [name for name, box in self.boxes.items() if box.value]
        self.experiment.chosen = [BASELINE, *ticked]
        self.experiment.finish(self.show_progress)
        self.redraw()

    def show_progress(self, done: int) -> None:
        self.progress.value = done
        self.progress.description = f"{done} of {self.progress.max}"
        set_visible(self.progress, True)

    def redraw(self) -> None:
        self.shown: list[ResultRow] = []  # a row's button has its place in this list

        def opener(row: ResultRow) -> str:
            self.shown.append(row)
            return text_tag("button", row["variant"], data_row=len(self.shown) - 1)

        self.table.selected = None
        self.table.html = ResultTable(self.experiment).html(opener)
        set_visible(self.progress, False)
        set_visible(self.more, any(map(self.experiment.waiting, self.experiment.programs)))

    def open_row(self, change: dict[str, Any]) -> None:
        self.explorer = None
        if change["new"] not in range(len(self.shown)):
            refill(self.detail, [])
            return
        row = self.shown[change["new"]]
        try:
            detail = RowDetail(self.experiment, row["program"], row["variant"])
            children = [as_widget(text_tag("b", detail.title))]
            if detail.run:
                self.explorer = Explorer(detail.run, "graph", detail.functions[0], ())
                children += [self.explorer, as_widget(detail.remarks)]
        except Error as error:  # raised from here, it would reach only Jupyter's log
            children = [as_widget(escaped(str(error)))]
        refill(self.detail, children)

    def still(self) -> str:
        return ResultTable(self.experiment).html()

    def __repr__(self) -> str:
        return ResultTable(self.experiment).text()


def as_widget(markup: str) -> ipywidgets.Widget:
    return ipywidgets.HTML(tag("div", markup, class_=NO_MATH, style="line-height:1.45"))
