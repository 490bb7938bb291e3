"""The workbench: a program, passes and rules go in, and the explorer shows what comes of them."""

import os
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
from ..markup import NO_MATH, count, escaped_lines, tag, text_tag
from ..style import PRE
from ..timeline import Timeline
from ..view import LiveView
from .download import download_link
from .folder import WorkbenchFolder
from .llvm_panel import LLVMPanel, build_of
from .panels import PassList, RulePanel
from .program_picker import Programs
from .setup import Setup
from .simulator import Outcome, Simulator

MOST_LINES = 200  # of a message or a diff
MOST_FAILURES = 5
FIRST_PROGRAM = "pointer_cast"
FIRST_PASSES = ("cse", "offload-livein-value-canonicalization", "acc-implicit-data")
Passes = str | Pass | Sequence[str | Pass]


class Workbench(LiveView):
    """`run` is the last run that went well, and `problem` what has gone wrong since, if anything."""

    caption = "Run this cell to get the workbench's controls."

    def __init__(
        self, program: str | Path | None, passes: Passes | None, run_class: type[Run] = Run
    ) -> None:
        self.folder = WorkbenchFolder()
        self.given = self.setup_for(program, passes)
        self.remembers = os.getenv("ACCLAB_PROGRESS") != "off"
        self.remembered: Setup | None = None  # nothing is written until the user changes this
        self.quiet = False  # true while the controls are being set from here
        self.programs = Programs(self.folder, self.guard)
        self.passes = PassList()
        self.panel = RulePanel(self.guard)
        self.llvm = LLVMPanel(lambda: self.guard(self.add_llvm_pass))
        self.build = self.llvm.build  # the one that made `run`
        self.run_class = run_class  # a notebook has its own, which can show and save itself
        self.run = apply(loading.parse("module {}"), [])
        self.document: Document | None = None  # the one that `run` is of
        self.failed = False  # has an attempt to replace `run` failed?
        self.explorer: Explorer | None = None
        self.simulation: Simulation | None = None
        self.answer: real.Answer | None = None
        self.problem = self.python = self.command = ""
        self.cautions: list[str] = []  # the warnings from reading the document

        def action(
            text: str, tip: str, work: Callable[[], None], **options: Any
        ) -> ipywidgets.Button:
            return button(text, tip, lambda: self.guard(work), **options)

        self.go = action("Run passes", "Or Shift+Enter", self.run_again, button_style="primary")
        self.simulate = action("Simulate", "Run the result on a host and a device", self.execute)
        self.simulator = Simulator(self.take_outcome)
        self.ask = action("Ask LLVM", "Run these passes in the real compiler", self.compare)
        self.edit_ir = action("Edit as IR", "Copy the input's IR into a new text", self.copy_ir)
        self.page = action("Save page", "Write the picture to an offline page", self.save_page)
        self.test = action("Write test", "Write a lit test of this run", self.save_test)
        self.reset = action(
            "Reset", "Go back to the first program, passes and rules. Texts stay", self.start_over
        )
        self.status, self.message, self.written, self.code = (ipywidgets.HTML() for _ in range(4))
        self.outcome = ipywidgets.VBox()
        self.picture = ipywidgets.VBox()
        titles = ("", "LLVM's passes, and your own build", "Reproduce in Python or at a shell")
        self.drawers = ipywidgets.Accordion([self.panel, self.llvm, self.code], titles=titles)
        self.drawers.observe(self.open_drawer, "selected_index")
        buttons = [self.go, self.simulate, self.ask, self.edit_ir, self.page, self.test, self.reset]
        actions = bar([*buttons, self.status])
        inputs = bar([self.programs, self.passes])
        controls = [inputs, actions, self.simulator, self.message, self.written, self.drawers]
        super().__init__([*controls, self.outcome, self.picture])
        self.add_class("acclab-workbench")

        if not (program is None and passes is None and self.resume()):
            self.programs.load(self.given.program)
            self.set_controls(self.given)
            self.guard(self.refresh)
        self.remembered = self.setup()
        for control, name in (
            (self.programs, "picks"),
            (self.passes, "names"),
            (self.panel, "rules"),
            (self.llvm, "build"),
        ):
            control.observe(self.on_change, name)
        self.programs.observe(lambda _: self.go.click(), "includes")
        for field in (self.simulator.function, self.simulator.arguments):
            field.observe(self.forget_simulation, "value")
        self.programs.observe(lambda _: self.show_state(), "edits")
        self.programs.editor.on_msg(self.on_editor_message)

    def setup_for(self, program: str | Path | None, passes: Passes | None) -> Setup:
        if program is None:
            program = FIRST_PROGRAM
        if not isinstance(program, str | Path) or "\n" in str(program):
            raise Error("workbench takes an example's name or a path; paste a text into its editor")
        path = loading.find(program)
        is_example = path == loading.examples().get(str(program))
        place = str(program) if is_example else self.folder.from_home(path)
        found = named(FIRST_PASSES if passes is None else passes)
        return Setup(place, tuple(step.text for step in found), RULES, build_of(found))

    def setup(self) -> Setup:
        """A text that has no file yet leaves the program as it was."""
        program = self.programs.place() or (self.remembered or self.given).program
        return Setup(program, self.passes.names, self.panel.rules, self.llvm.build)

    def set_controls(self, setup: Setup) -> None:
        self.passes.names = setup.passes
        self.panel.show(setup.rules)
        self.llvm.show(setup.build)

    def resume(self) -> bool:
        """Come back as the last workbench of this folder was left, and say so."""
        try:
            stored = self.folder.read_setup() if self.remembers else None
        except Error as error:
            self.programs.show_note(f"Not as you left it: {error.message}", "acclab-problem")
            return False
        if not stored:
            return False
        setup, errors = stored
        try:
            self.programs.load(setup.program)
        except Error as error:
            errors.append(error)
            self.programs.load(self.given.program)
        self.set_controls(setup)
        notes = [f"Left out: {error.message}" for error in errors]
        if any(setup.build):  # the folder may be someone else's
            self.show_state()
            build = " with ".join(filter(None, setup.build))
            notes.append(f"Click Run passes to run them in your own build: {build}")
        else:
            self.guard(self.refresh)
        if notes or setup != self.given:
            notes.insert(
                0, "The program, passes and rules are as you left them. Reset starts over."
            )
            lines = (text_tag("div", note) for note in notes)
            self.written.value = tag("div", *lines, class_=f"acclab-notice {NO_MATH}")
        return True

    def remember(self) -> None:
        setup = self.setup()
        if not self.remembers or self.remembered in (None, setup):
            return
        try:
            self.folder.keep_setup(setup)
        except Error as error:
            self.programs.warn(error)
        else:
            self.remembered = setup

    def start_over(self) -> None:
        self.quiet = True
        try:
            self.set_controls(self.given)
            self.programs.load(self.given.program)
        finally:
            self.quiet = False
        self.refresh()

    def on_change(self, change: object) -> None:
        if not self.quiet:
            self.guard(self.run_passes)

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
        self.dim_outdated()
        try:
            work()
        except Error as error:
            self.problem = str(error)
            self.programs.editor.error_line = self.programs.document.line_of(error)
        except Exception as error:  # as from an interface on an op that cannot answer for it
            self.problem = f"error: acclab cannot do this with these rules and this IR ({error!r})"
        notes = [self.problem] if self.problem else self.cautions + failures(self.run)
        self.message.value = "".join(
            tag("div", plain(note), class_="acclab-problem") for note in notes
        )
        self.show_state()

    def show_state(self) -> None:
        """Say what the picture is of, and offer the controls that suit the text in the editor."""
        self.status.value = text_tag("span", self.describe())
        self.dim_outdated()
        kind = self.programs.document.kind
        set_visible(self.passes, kind != "log")
        self.edit_ir.disabled = kind == "IR"
        for control in (self.ask, self.test, *self.panel.boxes.values()):
            control.disabled = kind == "log"
        changed = " (changed)" if self.panel.rules != RULES else ""
        self.drawers.set_title(0, f"Rules and interfaces{changed}")
        self.remember()

    def dim_outdated(self) -> None:
        for part in (self.outcome, self.picture, self.code):
            if self.is_current():
                part.remove_class("acclab-outdated")
            else:
                part.add_class("acclab-outdated")

    def describe(self) -> str:
        if not self.document:
            return ""
        if not self.is_current():
            return f"The picture still shows the last good run, of “{self.document.name}”."
        if failures(self.run):
            return "A pass failed."
        if self.simulation:
            return "The simulation is below."
        if self.answer:
            return "LLVM's answer is below."
        if self.run.inferred:
            return "A log brings its own passes. Which op is which is inferred."
        return f"{count(sum(len(stage.edits) for stage in self.run.stages), 'edit')} in all."

    def is_current(self) -> bool:
        if self.failed:
            return False
        names = tuple(step.text for step in self.run.passes)
        same = names == self.passes.names and self.run.rules == self.panel.rules
        same = same and self.build == self.llvm.build
        return self.document == self.programs.document and (self.run.inferred or same)

    def run_passes(self) -> None:
        """LLVM's passes always run again, since the tool may have been rebuilt."""
        self.refresh(again=any(map(step_of, self.run.passes)))

    def run_again(self) -> None:
        """The include files may have changed, too."""
        if self.programs.document.includes:
            self.refresh(again=True, reread=True)
        else:
            self.run_passes()

    def refresh(self, again: bool = False, reread: bool = False) -> None:
        """Bring the picture up to date. If that fails, it stays, and counts as outdated."""
        document = self.programs.document
        cautions = self.cautions
        if (self.is_current() and not again) or (document.origin == "typed" and not document.text):
            return
        reread = reread or document != self.document or (self.failed and bool(document.includes))
        self.failed = True
        self.dim_outdated()
        self.simulator.drop()
        if not reread:
            read: Module | Run = self.run.input
        else:
            with warnings.catch_warnings(record=True, action="always") as caught:
                read = document.read(self.folder.search_path(document))
            cautions = [f"warning: {warning.message}" for warning in caught or ()]
        if isinstance(read, Module):
            read = apply(read, self.llvm.passes(self.passes.names), self.panel.rules)
        run = self.run_class(**vars(read))
        self.explorer = self.explore(run, document)
        self.simulator.offer(run.result)
        self.run = run
        self.failed = False
        self.document = document
        self.cautions = cautions
        self.build = self.llvm.build
        self.clear_outcome()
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
        self.clear_outcome()
        run = self.current_run()
        if failed := failures(run):
            raise Error(f"a pass failed, so there is no result to simulate\n{failed[0]}")
        self.simulator.start(run)

    def clear_outcome(self) -> None:
        self.simulator.drop()
        self.simulation = self.answer = None
        refill(self.outcome, [])

    def forget_simulation(self, change: object) -> None:
        """It was of another function, or of other arguments."""
        if not self.answer:
            self.clear_outcome()
            self.status.value = text_tag("span", self.describe())

    def take_outcome(self, outcome: Outcome) -> None:
        def show() -> None:
            if isinstance(outcome, Exception):
                raise outcome
            self.simulation = outcome
            refill(self.outcome, [Timeline(outcome)])

        self.guard(show)

    def compare(self) -> None:
        self.clear_outcome()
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
            f"Saved as {path}. It opens in any browser, without Jupyter or a network.\n"
            "If you open it in JupyterLab, click Trust HTML.",
            path,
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


def failures(run: Run) -> list[str]:
    failed = [remark for remark in run.remarks if remark.kind == "Failure"]
    return [f"error: {remark.pass_name}: {remark}" for remark in failed[:MOST_FAILURES]]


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
