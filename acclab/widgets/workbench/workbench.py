"""The workbench: a program, passes and rules go in, and the explorer shows what comes of them."""

import warnings
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import ipywidgets
from pygments.lexers import BashLexer, PythonLexer

from ... import browser
from ...driver import loading
from ...driver.documents import Document, as_command, as_python
from ...ir import RULES, Error, Module
from ...ir.errors import shorten
from ...llvm import asking as real
from ...llvm.opt_steps import step_of
from ...passes import Pass, Run, apply
from ...passes.pipeline import find_pass
from ...sim import Simulation
from ...testing.write_test import write_test
from ..controls import bar, button, refill, set_visible
from ..explorer.explorer import Explorer
from ..highlight import coloured
from ..markup import count, escaped_lines, tag, text_tag
from ..style import PRE
from ..timeline import Timeline
from ..view import LiveView
from .download import download_link
from .folder import WorkbenchFolder
from .llvm_panel import LLVMPanel
from .panels import PassList, RulePanel
from .program_picker import Programs
from .simulator import Outcome, Simulator

MOST_LINES = 200  # of a message or a diff
Passes = str | Pass | Sequence[str | Pass]


class Workbench(LiveView):
    """`run` is the last run that went well, and `problem` what has gone wrong since, if anything."""

    caption = "Run this cell to get the workbench's controls."

    def __init__(self, program: str | Path, passes: Passes, run_class: type[Run] = Run) -> None:
        if not isinstance(program, str | Path) or "\n" in str(program):
            raise Error("workbench takes an example's name or a path; paste a text into its editor")
        self.folder = WorkbenchFolder()
        self.programs = Programs(self.folder, self.guard)
        self.passes = PassList(found := named(passes))
        self.panel = RulePanel(self.guard)
        self.llvm = LLVMPanel(found, lambda: self.guard(self.add_llvm_pass))
        self.build = self.llvm.build  # the one that made `run`
        self.run_class = run_class  # a notebook has its own, which can show and save itself
        self.run = apply(loading.parse("module {}"), [])
        self.document: Document | None = None  # the one that `run` is of
        self.explorer: Explorer | None = None
        self.simulation: Simulation | None = None
        self.answer: real.Answer | None = None
        self.problem = self.python = self.command = ""
        self.cautions: list[str] = []  # the warnings from reading the document

        def action(
            text: str, tip: str, work: Callable[[], None], **options: Any
        ) -> ipywidgets.Button:
            return button(text, tip, lambda: self.guard(work), **options)

        self.go = action("Run passes", "Or Shift+Enter", self.run_passes, button_style="primary")
        self.simulate = action("Simulate", "Run the result on a host and a device", self.execute)
        self.simulator = Simulator(self.take_outcome)
        self.ask = action("Ask LLVM", "Run these passes in the real compiler", self.compare)
        self.edit_ir = action("Edit as IR", "Copy the input's IR into a new text", self.copy_ir)
        self.page = action("Save page", "Write the picture to an offline page", self.save_page)
        self.test = action("Write test", "Write a lit test of this run", self.save_test)
        self.status, self.message, self.written, self.code = (ipywidgets.HTML() for _ in range(4))
        self.outcome = ipywidgets.VBox()
        self.picture = ipywidgets.VBox()
        titles = ("", "LLVM's passes, and your own build", "Reproduce in Python or at a shell")
        self.drawers = ipywidgets.Accordion([self.panel, self.llvm, self.code], titles=titles)
        self.drawers.observe(self.open_drawer, "selected_index")
        buttons = [self.go, self.simulate, self.ask, self.edit_ir, self.page, self.test]
        actions = bar([*buttons, self.status])
        inputs = bar([self.programs, self.passes])
        controls = [inputs, actions, self.simulator, self.message, self.written, self.drawers]
        super().__init__([*controls, self.outcome, self.picture])
        self.add_class("acclab-workbench")

        self.programs.load(program)
        self.guard(self.refresh)
        for control, name in (
            (self.programs, "picks"),
            (self.passes, "names"),
            (self.panel, "rules"),
            (self.llvm, "build"),
        ):
            control.observe(lambda _: self.go.click(), name)
        self.programs.observe(lambda _: self.show_state(), "edits")
        self.programs.editor.on_msg(self.on_editor_message)

    def on_editor_message(self, editor: object, message: dict[str, Any], buffers: object) -> None:
        if "run" in message:
            self.go.click()

    def open_drawer(self, change: dict[str, Any]) -> None:
        if change["new"] == self.drawers.children.index(self.llvm):
            self.llvm.suggest()

    def add_llvm_pass(self) -> None:
        """A pass that fails stays in the list, as after any other change."""
        name = self.llvm.chosen()
        self.llvm.name.value = ""
        self.passes.names += (name,)

    def guard(self, work: Callable[[], None]) -> None:
        """Do what a control asks for. An exception would reach only Jupyter's log, so it is shown."""
        self.status.value = "Working…"
        self.problem = ""
        self.programs.editor.error_line = None
        self.written.value = ""
        try:
            work()
        except Error as error:
            self.problem = str(error)
            self.programs.editor.error_line = self.programs.document.line_of(error)
        except Exception as error:  # as from an interface on an op that cannot answer for it
            self.problem = f"error: acclab cannot do this with these rules and this IR ({error!r})"
        notes = [self.problem] if self.problem else self.cautions
        self.message.value = "".join(
            tag("div", plain(note), class_="acclab-problem") for note in notes
        )
        self.show_state()

    def show_state(self) -> None:
        """Dim what is not of the text in the editor, and offer the controls that suit that text."""
        self.status.value = text_tag("span", self.describe())
        for box in (self.outcome, self.picture):
            if self.is_current():
                box.remove_class("acclab-outdated")
            else:
                box.add_class("acclab-outdated")
        kind = self.programs.document.kind
        set_visible(self.passes, kind != "log")
        self.edit_ir.disabled = kind == "IR"
        for control in (self.ask, self.test, *self.panel.boxes.values()):
            control.disabled = kind == "log"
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
        names = tuple(step.text for step in self.run.passes)
        same = names == self.passes.names and self.run.rules == self.panel.rules
        same = same and self.build == self.llvm.build
        return self.document == self.programs.document and (self.run.inferred or same)

    def run_passes(self) -> None:
        """LLVM's passes always run again, since the tool may have been rebuilt."""
        self.refresh(again=any(map(step_of, self.run.passes)))

    def refresh(self, again: bool = False) -> None:
        """Bring the picture up to date. If that fails, all stays as it was."""
        document = self.programs.document
        cautions = self.cautions
        if (self.is_current() and not again) or (document.origin == "typed" and not document.text):
            return
        if document == self.document:
            read: Module | Run = self.run.input
        else:
            with warnings.catch_warnings(record=True, action="always") as caught:
                read = document.read()
            cautions = [f"warning: {warning.message}" for warning in caught or ()]
        if isinstance(read, Module):
            read = apply(read, self.llvm.passes(self.passes.names), self.panel.rules)
        run = self.run_class(**vars(read))
        self.explorer = self.explore(run, document)
        self.simulator.drop()
        self.simulator.offer(run.result)
        self.run = run
        self.document = document
        self.cautions = cautions
        self.build = self.llvm.build
        self.simulation = self.answer = None
        refill(self.outcome, [])
        refill(self.picture, [self.explorer])
        self.python = as_python(document, run)
        self.command = as_command(document, run)
        blocks = coloured(self.python, PythonLexer()), "<hr>", coloured(self.command, BashLexer())
        self.code.value = tag("div", *blocks, class_="acclab-code")

    def explore(self, run: Run, document: Document) -> Explorer:
        """The view stays as it was, and on the same text so do the function and the followed op."""
        view = "graph"
        function = None
        if self.explorer and self.document:
            view = self.explorer.view.value
            label = self.explorer.function.label
            symbols = {op.symbol for stage in run.stages for op in stage.module.functions()}
            function = label if document.name == self.document.name and label in symbols else None
        # Passes that name no rules get no checkboxes from the explorer: the panel's are the only ones.
        shown = replace(run, passes=[step._replace(rules=()) for step in run.passes])
        explorer = Explorer(shown, view, function, examples=())
        if self.explorer and document == self.document:
            followed = self.explorer.panes.selected
            if followed is not None and is_same_op(followed, self.run, run):
                explorer.panes.selected = followed
        return explorer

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

    def save_page(self) -> None:
        self.current_run()
        assert self.explorer
        path = self.keep("pages", ".html", self.explorer.export(".html"))
        self.show_written(
            f"Saved as {path}. It opens in any browser, without Jupyter or a network.", path
        )

    def save_test(self) -> None:
        test = write_test(self.current_run())
        path = self.keep("tests", ".mlir", test.text)
        self.show_written(f"Wrote {path}\n{test.verdict}", path)

    def keep(self, part: str, suffix: str, text: str) -> str:
        stem = Path(self.programs.document.name).stem
        path = self.folder.keep(part, stem, suffix, text.encode(errors="replace"))
        return self.folder.spell(path)

    def show_written(self, text: str, path: str) -> None:
        link = download_link(Path(path)) if browser.IN_BROWSER else ""
        self.written.value = "".join(map(plain, text.split("\n"))) + link

    def __repr__(self) -> str:
        return "\n".join(filter(None, [self.problem, self.command, repr(self.run)]))

    def still(self) -> str:
        markup = plain(self.problem or self.command)
        if self.explorer:
            markup += self.explorer.still()
        return markup


def named(passes: Passes) -> list[Pass]:
    """The list of passes holds names, so it takes only what a name can find again."""
    given = [passes] if isinstance(passes, str | Pass) else passes
    if not all(isinstance(x, str) or (isinstance(x, Pass) and step_of(x)) for x in given):
        raise Error("the workbench takes passes by name; for your own, use acclab.apply")
    return [find_pass(step) for step in given]


def is_same_op(id: int, old: Run, new: Run) -> bool:
    """Two runs of one input give an op the same id if it is there before they part ways."""
    for before, after in zip(old.stages, new.stages, strict=False):
        if before.name != after.name:
            return False
        if any(op.id == id for op in before.module.walk()):
            return before is old.stages[0] or old.rules == new.rules
    return False


def plain(text: str) -> str:
    """Text as it is. In `pre`, a caret stays under its column and no `$` is taken for mathematics."""
    lines = [shorten(line, 400) for line in text.split("\n")]
    if len(lines) > MOST_LINES:
        lines[MOST_LINES:] = [f"… {count(len(lines) - MOST_LINES, 'more line')}"]
    first = escaped_lines(lines.pop(0))
    style = f"{PRE};max-height:20em;font-size:12px"
    rest = tag("pre", escaped_lines("\n".join(lines)), style=style) if lines else ""
    return tag("pre", first, style=f"{style};white-space:pre-wrap") + rest
