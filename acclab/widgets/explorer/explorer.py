"""The explorer: ipywidgets for the controls, and one anywidget for the panes."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets
import traitlets

from ...driver import loading
from ...driver.saving import save_text
from ...ir import NAMED_RULES, Error, Op, print_ir, unknown_name
from ...ir.garbage import gc_paused
from ...ir.interfaces import OFFLOAD_REGION
from ...passes.analysis.names import names_of
from ...passes.edits import ops_by_id
from ...passes.pipeline import Pass, PassFunction, Run, apply, find_pass
from ...passes.stepping import one_edit
from ..controls import bar, checkbox, picker, set_visible
from ..view import LiveView
from .assets import SCRIPT, STYLE
from .comparison import Focus, StageComparison, functions, named, title_of
from .contrast import Contrast
from .export import Snapshot, export
from .history import history_of
from .listing import is_long
from .picture import VIEWS, Picture, draw, summary
from .still import as_html


def as_text(data: object, widget: object) -> str:
    """ipywidgets would search a dictionary for buffers, which takes longer than drawing it."""
    return json.dumps(data, check_circular=False)


class Panes(anywidget.AnyWidget):
    """Shows a `Picture`, and the `History` around it. Hovering and clicking need no Python."""

    _esm = SCRIPT
    _css = STYLE
    picture: Any = traitlets.Dict().tag(sync=True, to_json=as_text)
    history: Any = traitlets.Dict().tag(sync=True, to_json=as_text)
    fortran = traitlets.Unicode().tag(sync=True)
    # The reader sets these three.
    selected = traitlets.Int(None, allow_none=True).tag(sync=True)  # the id of the op followed
    step: Any = traitlets.List([0, 0, 0]).tag(sync=True)  # two stages, and one edit or else 0
    opened: Any = traitlets.List().tag(sync=True)  # the ids of the ops in the folds clicked


class Explorer(LiveView):
    """A run before and after. `run` is the one on show: another example, version or rule replaces it."""

    caption = "Run this cell to explore the picture."

    def __init__(
        self,
        run: Run,
        view: str,
        function: str | None,
        examples: Sequence[str] | None,
        versions: Mapping[str, str | Pass | PassFunction] | None = None,
        focus: Focus = (),
    ) -> None:
        if view not in VIEWS:
            raise unknown_name("view", str(view), VIEWS)
        self.run = self.first_run = run
        self.focus = checked_focus(run, focus)
        self.quiet = False  # true while a control is being set from here
        self.stale = False  # true until `run` matches the example, the version and the rules

        self.view = ipywidgets.ToggleButtons(
            options=VIEWS, value=view, style={"button_width": "5em"}
        )
        fixed = run.inferred or isinstance(run, Contrast)  # there are no passes to run again
        self.example = picker("example", example_names(run, () if fixed else examples))
        self.function = picker("function", [])
        self.fold = checkbox("fold", True, "Hide long runs of ops that did not change")
        self.rules = {
            name: checkbox(name, run.rules.enabled(name), NAMED_RULES[name].summary)
            for name in dict.fromkeys(name for step in run.passes for name in step.rules)
        }
        self.versions = {label: find_pass(version) for label, version in (versions or {}).items()}
        own = [label for label, version in self.versions.items() if version in run.passes]
        if self.versions and not own:
            raise Error("one of the versions must be a pass of the run: the others take its place")
        self.replaced = self.versions[own[0]] if own else None
        self.version = ipywidgets.ToggleButtons(
            options=list(self.versions),
            value=own[0] if own else None,
            style={"button_width": "auto"},
        )
        self.panes = Panes(step=[1, 2, 0] if isinstance(run, Contrast) else [0, len(run.passes), 0])
        pickers = bar([self.view, self.example, self.function, self.fold])
        bars = [pickers]
        if own:
            bars.append(bar([ipywidgets.Label("version"), self.version]))
        if self.rules:
            bars.append(bar([ipywidgets.Label("rules"), *self.rules.values()]))
        super().__init__([*bars, self.panes])

        self.list_functions(None if function is None else find_function(run, function))
        self.redraw()
        for control in (*pickers.children, self.version, *self.rules.values()):
            control.observe(self.respond, "value")
        self.panes.observe(self.respond, ["step", "opened"])
        self.panes.observe(self.follow, "selected")

    @property
    def picture(self) -> Picture:
        return self.panes.picture

    def compare(self, first: int, last: int, edit: int = 0) -> None:
        """Show two stages, where 0 is the input; or of one pass, only the edit with this number."""
        if isinstance(self.run, Contrast):
            raise Error("this explorer shows the results of two runs; explore one for its stages")
        stages = range(len(self.run.stages))
        if first not in stages or last not in stages[first:]:
            raise Error(f"compare takes two stages from 0 to {stages[-1]}, the earlier one first")
        if edit and (last != first + 1 or edit not in self.panes.history["stages"][last]["edits"]):
            raise Error(f"stages {first} and {last} are not one pass with an edit {edit} here")
        self.panes.step = [first, last, edit]

    def save(self, path: str | Path, side: str = "after") -> None:
        """Write what is on show to an .html page, an .svg picture, or one side's .dot graph."""
        if not isinstance(path, str | Path):
            raise Error('save takes a path, such as "run.html"')
        save_text(path, self.export(Path(path).suffix, side))

    @gc_paused()
    def export(self, suffix: str, side: str = "after") -> str:
        """The text that `save` would write to a file with this suffix."""
        snapshot = Snapshot(
            run=self.run,
            functions=self.function.options,
            function=self.function.value,
            view=self.view.value,
            stages=(self.panes.step[0], self.panes.step[1]),
            focus=self.focus,
            selected=self.panes.selected,
            opened=set(self.panes.opened),
            comparison=self.comparison(),
            picture=self.picture,
        )
        return export(snapshot, suffix, side)

    def respond(self, change: dict[str, Any]) -> None:
        if self.quiet:
            return
        control = change["owner"]
        self.stale |= control in (self.example, self.version, *self.rules.values())
        with self.panes.hold_sync():
            try:
                if self.stale:
                    self.rerun()
                if self.stale or control is self.function:
                    self.list_functions(None if control is self.example else self.function.value)
                self.stale = False
                if control is self.fold:
                    self.quietly(self.panes, opened=[])
                self.redraw()
            except Error as error:  # raised from here, it would reach only Jupyter's log
                self.panes.picture = Picture(panes=[], ops={}, legend=[], notes=[str(error)])

    def follow(self, change: dict[str, Any]) -> None:
        """An op chosen from a search or a table may be in a fold."""
        id = change["new"]
        panes = self.picture["panes"]
        if id is not None and not any(f'data-op="{id}"' in pane["svg"] for pane in panes):
            self.respond(change)

    def quietly(self, control: ipywidgets.Widget, **values: object) -> None:
        self.quiet = True
        for name, value in values.items():
            setattr(control, name, value)
        self.quiet = False

    def rerun(self) -> None:
        first = self.first_run
        name = self.example.value
        rules = first.rules
        for rule, box in self.rules.items():
            if box.value != first.rules.enabled(rule):
                rules = rules.including(rule) if box.value else rules.without(rule)
        passes = [
            self.versions[self.version.value] if step == self.replaced else step
            for step in first.passes
        ]
        self.run = apply(loading.load(name) if name else first.input, passes, rules)

    @gc_paused()
    def list_functions(self, wanted: int | None) -> None:
        """Unless one is wanted, open on the first that is in focus, has changed or has offload regions."""
        run = self.run
        found: dict[int, Op] = {}
        for stage in run.stages:
            for op in functions(stage.module):
                found.setdefault(op.id, op)
        if wanted not in found:
            edited = {remark.op for stage in run.stages for remark in stage.edits}
            results = {op.id: op for op in functions(run.result)}

            def interest(id: int) -> tuple[bool, ...]:
                versions = ops_by_id(found[id]) | ops_by_id(results.get(id, found[id]))
                ops = versions.values()
                in_focus = bool(named(versions, self.focus))
                offloads = any(op.regions and run.rules.has(op, OFFLOAD_REGION) for op in ops)
                return in_focus, any(op.id in edited for op in ops), offloads

            wanted = max(found, key=interest)
        options = [(op.symbol or op.name, id) for id, op in found.items()]
        self.quietly(self.function, options=options, value=wanted)
        # The ids of new ops and the numbers of edits mean something else in another run.
        step = [*self.panes.step[:2], 0]
        self.quietly(
            self.panes, history=history_of(run, wanted), selected=None, opened=[], step=step
        )

    def comparison(self) -> StageComparison:
        run = self.run
        first, last, edit = self.panes.step
        if edit:
            run = one_edit(run, last, edit)
            first = 0
            last = 1
        # The names were meant for the first program, and %5 is something else in another.
        focus = () if self.example.value else self.focus
        comparison = StageComparison(run, first, last, self.function.value, focus)
        comparison.opened = set(self.panes.opened)
        comparison.followed = self.panes.selected
        return comparison

    @gc_paused()
    def redraw(self) -> None:
        comparison = self.comparison()
        picture = draw(comparison, self.view.value, self.fold.value)
        if self.panes.step[2]:
            picture["notes"] = [str(remark) for remark in comparison.run.remarks]
        self.panes.picture = picture
        self.panes.fortran = self.run.input.fortran or ""
        set_visible(self.example, len(self.example.options) > 1)
        set_visible(self.function, len(self.function.options) > 1)
        set_visible(self.fold, self.view.value != "graph" and is_long(comparison))

    def __repr__(self) -> str:
        return summary(self.picture)

    def still(self) -> str:
        """It has a digest of the IR, so that nbval sees a change in what is folded or not drawn."""
        texts = [print_ir(side.module) for side in self.comparison().sides]
        digest = hashlib.sha256("\n".join(texts).encode(errors="replace")).hexdigest()
        return as_html(self.picture, data_acclab_ir=digest[:16])


def example_names(run: Run, wanted: Sequence[str] | None) -> list[tuple[str, str]]:
    """The run's own input comes first, with "" for its name."""
    known = loading.examples()
    if isinstance(wanted, str):
        wanted = [wanted]
    names = list(known) if wanted is None else wanted
    for name in names:
        if name not in known:
            raise unknown_name("example", str(name), known)
    title = title_of(run.input)
    return [(title, ""), *((name, name) for name in names if name != title)]


def checked_focus(run: Run, focus: Focus) -> list[str | Op]:
    """Fortran does not tell capitals from small letters."""
    wanted = list(focus) if isinstance(focus, list | tuple | set) else [focus]
    ops: list[str | Op] = [subject for subject in wanted if isinstance(subject, Op)]
    names = [str(subject) for subject in wanted if not isinstance(subject, Op)]
    if not names:
        return ops
    known = {name for stage in run.stages for op in stage.module.walk() for name in names_of(op)}
    for name in names:
        if name not in known and name.lower() not in known:
            raise unknown_name("variable, value or op", name, known)
    return ops + [name if name in known else name.lower() for name in names]


def find_function(run: Run, name: str) -> int:
    ids = {op.symbol or op.name: op.id for stage in run.stages for op in functions(stage.module)}
    if (name := str(name).lstrip("@")) not in ids:
        raise unknown_name("function", name, ids)
    return ids[name]
