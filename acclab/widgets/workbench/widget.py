"""The workbench: a program, passes and rules go in, and the explorer shows what comes of them."""

import warnings
from collections.abc import Callable, Sequence
from dataclasses import replace
from html import escape
from pathlib import Path
from typing import Any

import ipywidgets
from pygments.lexers import BashLexer, PythonLexer

from ...files import loading
from ...files.documents import Document, as_command, as_python
from ...ir import RULES, Error, Module
from ...ir.errors import shorten
from ...llvm import tools as real
from ...passes import Run, apply
from ...sim import Simulation
from ..explorer.still import still
from ..explorer.widget import Explorer, bar
from ..highlight import PRE, coloured
from ..style import count, still_html, tag, text_tag
from ..timeline import Timeline
from .controls import PassList, Programs, RulePanel, button, refill
from .simulator import Outcome, Simulator

MOST_LINES = 200  # of a message or a diff


class Workbench(ipywidgets.VBox):
    """`run` is the last run that went well, and `problem` what has gone wrong since, if anything."""

    def __init__(
        self, program: str | Path, passes: str | Sequence[str], run_class: type[Run] = Run
    ) -> None:
        if not isinstance(program, str | Path) or "\n" in str(program):
            raise Error("workbench takes an example's name or a path; paste a text into its editor")
        self.programs, self.passes, self.panel = Programs(), PassList(passes), RulePanel(self.guard)
        self.run_class = run_class  # a notebook has its own, which can show and save itself
        self.run = apply(loading.parse("module {}"), [])
        self.document: Document | None = None  # the one that `run` is of
        self.explorer: Explorer | None = None
        self.simulation: Simulation | None = None
        self.answer: real.Answer | None = None
        self.problem = self.python = self.command = ""
        self.cautions: list[str] = []  # the warnings from reading the document

        def action(text: str, tip: str, work: Callable[[], None], **look: Any) -> ipywidgets.Button:
            return button(text, tip, lambda: self.guard(work), **look)

        self.go = action("Run passes", "Or Shift+Enter", self.refresh, button_style="primary")
        self.simulate = action("Simulate", "Run the result on a host and a device", self.execute)
        self.simulator = Simulator(self.take_outcome)
        self.ask = action("Ask LLVM", "Run these passes in the real compiler", self.compare)
        self.edit_ir = action("Edit as IR", "Copy the input's IR into a new text", self.copy_ir)
        self.status, self.message, self.code = (ipywidgets.HTML() for _ in range(3))
        self.outcome, self.picture = ipywidgets.VBox(), ipywidgets.VBox()
        titles = ("", "Reproduce in Python or at a shell")
        self.drawers = ipywidgets.Accordion([self.panel, self.code], titles=titles)
        actions = bar([self.go, self.simulate, self.ask, self.edit_ir, self.status])
        inputs = bar([self.programs, self.passes])
        controls = [inputs, actions, self.simulator, self.message, self.drawers]
        super().__init__([*controls, self.outcome, self.picture])
        self.add_class("acclab-workbench")

        self.programs.load(program)
        self.guard(self.refresh)
        for control, name in (
            (self.programs, "picks"),
            (self.passes, "names"),
            (self.panel, "rules"),
        ):
            control.observe(lambda _: self.go.click(), name)
        self.programs.editor.on_msg(self.hear)
        self.programs.upload.observe(lambda _: self.guard(self.take_upload), "value")

    def hear(self, editor: object, message: dict[str, Any], buffers: object) -> None:
        if "unsent" in message:
            self.programs.add(self.programs.draft("unsent text", message["unsent"]), pick=False)
        else:
            self.go.click()

    def guard(self, work: Callable[[], None]) -> None:
        """Do what a control asks for. An exception would reach only Jupyter's log, so it is shown."""
        self.status.value, self.problem, self.programs.editor.error_line = "Working…", "", None
        try:
            work()
        except Error as error:
            self.problem, self.programs.editor.error_line = (
                str(error),
                self.programs.document.line_of(error),
            )
        except Exception as error:  # as from an interface on an op that cannot answer for it
            self.problem = f"error: acclab cannot do this with these rules and this IR ({error!r})"
        notes = [self.problem] if self.problem else self.cautions
        self.message.value = "".join(tag("div", plain(x), class_="acclab-problem") for x in notes)
        self.status.value = text_tag("span", self.describe())
        changed = " (changed)" if self.panel.rules != RULES else ""
        self.drawers.set_title(0, f"Rules and interfaces{changed}")

    def describe(self) -> str:
        if not self.document:
            return ""
        if not self.is_current():
            return f"The picture still shows the last good run, of “{self.document.name}”."
        if self.run.inferred:
            return "A log brings its own passes. Which op is which is inferred."
        return f"{count(sum(len(stage.edits) for stage in self.run.stages), 'edit')} in all."

    def is_current(self) -> bool:
        names = tuple(each.text for each in self.run.passes)
        same = names == self.passes.names and self.run.rules == self.panel.rules
        return self.document == self.programs.document and (self.run.inferred or same)

    def refresh(self) -> None:
        """Bring the picture up to date. If that fails, all stays as it was."""
        document, cautions = self.programs.document, self.cautions
        if self.is_current() or (document.origin == "typed" and not document.text):
            return
        if document == self.document:
            read: Module | Run = self.run.input
        else:
            with warnings.catch_warnings(record=True, action="always") as caught:
                read = document.read()
            cautions = [f"warning: {each.message}" for each in caught or ()]
        if isinstance(read, Module):
            read = apply(read, self.passes.names, self.panel.rules)
        run = self.run_class(**vars(read))
        self.explorer = self.explore(run, document)
        self.simulator.drop()
        self.simulator.offer(run.result)
        self.run, self.document, self.cautions = run, document, cautions
        self.simulation = self.answer = None
        refill(self.outcome, [])
        refill(self.picture, [self.explorer])
        self.passes.layout.display = "none" if run.inferred else None
        self.ask.disabled = run.inferred
        self.edit_ir.disabled = document.kind == "IR"
        for box in self.panel.boxes.values():
            box.disabled = run.inferred
        self.python, self.command = as_python(document, run), as_command(document, run)
        blocks = coloured(self.python, PythonLexer()), "<hr>", coloured(self.command, BashLexer())
        self.code.value = tag("div", *blocks, class_="acclab-code")

    def explore(self, run: Run, document: Document) -> Explorer:
        """The view stays as it was, and on the same text so does the function."""
        view, function = "graph", None
        if self.explorer and self.document:
            view, label = self.explorer.view.value, self.explorer.function.label
            symbols = {op.symbol for stage in run.stages for op in stage.module.functions()}
            function = label if document.name == self.document.name and label in symbols else None
        # Passes that name no rules get no checkboxes from the explorer: the panel's are the only ones.
        shown = replace(run, passes=[each._replace(rules=()) for each in run.passes])
        return Explorer(shown, view, function, examples=())

    def current_run(self) -> Run:
        self.refresh()
        if not self.is_current():
            raise Error("the editor is empty; paste a program, or pick one")
        return self.run

    def execute(self) -> None:
        self.simulator.start(self.current_run())

    def take_outcome(self, outcome: Outcome) -> None:
        def show() -> None:
            if isinstance(outcome, Exception):
                raise outcome
            self.simulation = outcome
            refill(self.outcome, [Timeline(outcome)])

        self.guard(show)

    def compare(self) -> None:
        self.answer = real.ask_llvm(self.current_run())
        sign = "✓" if self.answer.agrees else "≠"
        refill(self.outcome, [ipywidgets.HTML(plain(f"{sign} {self.answer!r}"))])

    def copy_ir(self) -> None:
        program = self.current_run().input
        self.programs.add(self.programs.draft(f"{program.title} as IR", str(program)))

    def take_upload(self) -> None:
        for file in self.programs.upload.value:
            self.programs.add_file(file["name"], bytes(file["content"]))

    def __repr__(self) -> str:
        return "\n".join(filter(None, [self.problem, self.command, repr(self.run)]))

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        """The live widget, and a still picture for wherever no kernel stands behind it."""
        markup = plain(self.problem or self.command)
        markup += still(self.explorer.picture) if self.explorer else ""
        return {
            **super()._repr_mimebundle_(**options),
            "text/plain": repr(self),
            "text/html": still_html(markup, "Run this cell to get the workbench's controls."),
        }


def plain(text: str) -> str:
    """Text as it is. In `pre`, a caret stays under its column and no `$` is taken for mathematics."""
    lines = [shorten(line, 400) for line in text.split("\n")]
    if len(lines) > MOST_LINES:
        lines[MOST_LINES:] = [f"… {count(len(lines) - MOST_LINES, 'more line')}"]
    first, style = escape(lines.pop(0)), f"{PRE};max-height:20em;font-size:12px"
    rest = tag("pre", escape("\n".join(lines)), style=style) if lines else ""
    return tag("pre", first, style=f"{style};white-space:pre-wrap") + rest
