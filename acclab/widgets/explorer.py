"""The explorer: ipywidgets for the controls, and one anywidget for the panes."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets
import traitlets

from .. import loading
from ..ir import NAMED_RULES, Error, unknown_name
from ..passes.pipeline import Pass, PassFunction, Run, apply, find_pass
from .comparison import Comparison, functions, title_of
from .picture import VIEWS, Picture, draw, still, summary

HERE = Path(__file__).parent


class Panes(anywidget.AnyWidget):
    """Shows a `Picture`. Hovering and clicking need no Python."""

    _esm = (HERE / "explorer.js").read_text(encoding="utf-8")
    _css = (HERE / "explorer.css").read_text(encoding="utf-8")
    picture: Any = traitlets.Dict().tag(sync=True)
    fortran = traitlets.Unicode().tag(sync=True)
    selected = traitlets.Int(None, allow_none=True).tag(sync=True)  # the id of the op clicked


class Explorer(ipywidgets.VBox):
    """A run before and after. `run` is the one on show: another example, version or rule replaces it."""

    def __init__(
        self,
        run: Run,
        view: str,
        function: str | None,
        examples: Sequence[str] | None,
        versions: Mapping[str, str | Pass | PassFunction] | None = None,
    ) -> None:
        if view not in VIEWS:
            raise unknown_name("view", str(view), VIEWS)
        self.run = self.first_run = run
        self.quiet = False  # true while a control is being set from here
        self.stale = False  # true until `run` matches the example, the version and the rules

        self.view = ipywidgets.ToggleButtons(
            options=VIEWS, value=view, style={"button_width": "5em"}
        )
        self.example = picker("example", example_names(run, examples))
        self.function = picker("function", [])
        self.step = picker("pass", steps(run))
        self.fold = checkbox("fold", True, "Hide long runs of ops that did not change")
        self.rules = {
            name: checkbox(name, run.rules.enabled(name), NAMED_RULES[name].summary)
            for name in dict.fromkeys(name for each in run.passes for name in each.rules)
        }
        self.versions = {label: find_pass(each) for label, each in (versions or {}).items()}
        own = [label for label, each in self.versions.items() if each in run.passes]
        if self.versions and not own:
            raise Error("one of the versions must be a pass of the run: the others take its place")
        self.replaced = self.versions[own[0]] if own else None
        self.version = ipywidgets.ToggleButtons(
            options=list(self.versions),
            value=own[0] if own else None,
            style={"button_width": "auto"},
        )
        self.panes = Panes()
        pickers = bar([self.view, self.example, self.function, self.step, self.fold])
        rules = [bar([ipywidgets.Label("rules"), *self.rules.values()])] if self.rules else []
        choice = [bar([ipywidgets.Label("version"), self.version])] if own else []
        super().__init__([pickers, *choice, *rules, self.panes])

        self.list_functions(None if function is None else find_function(run, function))
        self.redraw()
        for control in (*pickers.children, self.version, *self.rules.values()):
            control.observe(self.respond, "value")

    @property
    def picture(self) -> Picture:
        return self.panes.picture

    def respond(self, change: dict[str, Any]) -> None:
        if self.quiet:
            return
        control = change["owner"]
        self.stale |= control in (self.example, self.version, *self.rules.values())
        try:
            if self.stale:
                self.rerun()
                self.list_functions(None if control is self.example else self.function.value)
            if control is not self.view and control is not self.fold:
                self.panes.selected = None  # ids of new ops mean something else in another run
            self.redraw()
        except Error as error:  # raised from here, it would reach only Jupyter's log
            self.panes.picture = Picture(panes=[], ops={}, legend="", notes=[str(error)])

    def rerun(self) -> None:
        first, name = self.first_run, self.example.value
        rules = first.rules
        for rule, box in self.rules.items():
            if box.value != first.rules.enabled(rule):
                rules = rules.including(rule) if box.value else rules.without(rule)
        passes = [
            self.versions[self.version.value] if each == self.replaced else each
            for each in first.passes
        ]
        self.run = apply(loading.load(name) if name else first.input, passes, rules)
        self.stale = False
        self.quiet, step = True, self.step.value
        self.step.options = steps(self.run)
        self.step.value = step
        self.quiet = False

    def list_functions(self, wanted: int | None) -> None:
        """Unless one is wanted, open on the first that changed, or that has an offload region."""
        run = self.run
        found = {op.id: op for stage in run.stages for op in functions(stage.module)}
        if wanted not in found:
            edited = {remark.op for stage in run.stages for remark in stage.edits}

            def interest(id: int) -> tuple[bool, bool]:
                ops = found[id].walk()
                offloads = any(run.rules.has(op, "OffloadRegionOpInterface") for op in ops)
                return any(op.id in edited for op in ops), offloads

            wanted = max(found, key=interest)
        self.quiet = True
        self.function.options = [(op.symbol or op.name, id) for id, op in found.items()]
        self.function.value = wanted
        self.quiet = False

    def redraw(self) -> None:
        first, last = self.step.value
        comparison = Comparison(self.run, first, last, self.function.value)
        self.panes.picture = draw(comparison, self.view.value, self.fold.value)
        self.panes.fortran = self.run.input.fortran or ""
        for each in (self.example, self.function, self.step):
            each.layout.display = None if len(each.options) > 1 else "none"
        folds = comparison.long and self.view.value != "graph"
        self.fold.layout.display = None if folds else "none"

    def __repr__(self) -> str:
        return summary(self.picture)

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        """The live widget, and a still picture for wherever no kernel stands behind it."""
        live = super()._repr_mimebundle_(**options)
        return {**live, "text/plain": repr(self), "text/html": still(self.picture)}


def example_names(run: Run, wanted: Sequence[str] | None) -> list[tuple[str, str]]:
    """The run's own input comes first, with "" for its name."""
    known = loading.examples()
    names = list(known) if wanted is None else [wanted] if isinstance(wanted, str) else wanted
    for name in names:
        if name not in known:
            raise unknown_name("example", str(name), known)
    title = title_of(run.input)
    return [(title, ""), *((name, name) for name in names if name != title)]


def steps(run: Run) -> list[tuple[str, tuple[int, int]]]:
    """The pairs of stages to compare: the ends of the run, and those of each pass."""
    last = len(run.passes)
    each = [(f"{i + 1}. {one.name}", (i, i + 1)) for i, one in enumerate(run.passes)]
    return each if last == 1 else [("all", (0, last)), *each]


def find_function(run: Run, name: str) -> int:
    ids = {op.symbol or op.name: op.id for stage in run.stages for op in functions(stage.module)}
    if (name := str(name).lstrip("@")) not in ids:
        raise unknown_name("function", name, ids)
    return ids[name]


def picker(name: str, options: Sequence[tuple[str, object]]) -> ipywidgets.Dropdown:
    look = {
        "style": {"description_width": "auto"},
        "layout": {"width": "auto", "max_width": "17em"},
    }
    return ipywidgets.Dropdown(description=name, options=options, **look)


def checkbox(name: str, value: bool, tip: str) -> ipywidgets.Checkbox:
    layout = {"width": "auto"}
    return ipywidgets.Checkbox(value, description=name, tooltip=tip, indent=False, layout=layout)


def bar(controls: list[ipywidgets.Widget]) -> ipywidgets.HBox:
    return ipywidgets.HBox(controls, layout={"flex_flow": "row wrap", "grid_gap": "0 10px"})
