"""The workbench's Simulate: a function, its arguments, and a run that a button can stop.

A kernel hears no click while it computes, so the run has a thread of its own. A browser has no
threads, so there a time limit takes the button's place.
"""

import ast
import math
import time
from collections.abc import Callable
from threading import Event, Thread
from typing import Any

import ipywidgets

from ... import browser
from ...ir import Error, Module
from ...passes import Run
from ...passes.analysis.names import variable_name
from ...sim import Simulation, StopRequested, simulate
from ...sim.serial import simulate_and_compare
from ..controls import bar, button, picker, set_visible, text_field
from ..markup import escaped_lines, tag
from ..run_progress import RunProgress
from ..style import PRE

BROWSER_SECONDS = 15  # the longest run there, since no button can stop it

MAIN = ("_QQmain", "main")
Outcome = Simulation | Exception


class Simulator(ipywidgets.VBox):
    """Hands the outcome of each run to `deliver`, unless the run was dropped."""

    def __init__(self, deliver: Callable[[Outcome], None]) -> None:
        self.deliver = deliver
        self.thread: Thread | None = None
        self.stopping = False
        self.dropped = False
        self.ended_or_long = Event()
        self.parameters: dict[str, list[str]] = {}  # by function
        self.function = picker("simulate", [])
        self.arguments = text_field("with", "", "32em")
        self.stop = button("Stop", "End the simulation", self.ask_to_stop, button_style="warning")
        self.progress = ipywidgets.HTML()
        self.inputs = bar([self.function, self.arguments])
        parts = [self.progress] if browser.IN_BROWSER else [self.stop, self.progress]
        self.running = ipywidgets.HBox(parts, layout={"display": "none"})
        super().__init__([self.inputs, self.running])
        self.function.observe(self.describe, "value")
        self.offer(None)

    def offer(self, program: Module | None) -> None:
        """List a program's functions. The one chosen stays, if it is among them."""
        functions = {str(op.symbol): op for op in program.functions()} if program else {}
        if "_QQmain" in functions:
            functions.pop("main", None)  # Flang's own, which calls the main program
        self.parameters = {
            symbol: [variable_name(argument) or argument.name for argument in op.body.args]
            for symbol, op in functions.items()
        }
        wanted = (self.function.value, *MAIN, *functions)
        self.function.options = [(label_of(symbol), symbol) for symbol in functions]
        self.function.value = next((symbol for symbol in wanted if symbol in functions), None)
        self.describe()

    def describe(self, change: object = None) -> None:
        names = self.parameters.get(self.function.value, [])
        self.arguments.placeholder = f"{', '.join(names)}: numbers and lists, as in 3, [1.5, 2.5]"
        set_visible(self.arguments, bool(names))
        set_visible(self.inputs, bool(names) or len(self.parameters) > 1)

    def given(self) -> tuple[str | None, list[Any]]:
        """The function to run, and the values typed for its arguments."""
        symbol = self.function.value
        text = self.arguments.value.strip()
        names = self.parameters.get(symbol)
        if not names or (symbol in MAIN and not text):
            return (None if symbol in MAIN else symbol), []
        if not text:
            raise Error(f"{label_of(symbol)} takes {', '.join(names)}; type their values above")
        try:
            return symbol, list(ast.literal_eval(f"[{text}]"))
        except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
            raise Error(
                "write the arguments as Python does, with commas between them: 3, [1.5, 2.5], True"
            ) from None

    def start(self, run: Run) -> None:
        """A short run has ended when this returns. A long one goes on, and shows its progress."""
        self.drop()
        function, arguments = self.given()
        self.stopping = False
        self.dropped = False
        if browser.IN_BROWSER:
            self.work(run, function, arguments, BROWSER_SECONDS)
            return
        self.ended_or_long.clear()
        self.thread = Thread(target=self.work, args=(run, function, arguments), daemon=True)
        self.thread.start()
        try:
            self.ended_or_long.wait()
        except KeyboardInterrupt:
            self.ask_to_stop()

    def work(
        self, run: Run, function: str | None, arguments: list[Any], seconds: float = math.inf
    ) -> None:
        progress = RunProgress(self.show_progress)
        deadline = time.monotonic() + seconds

        def watch(simulation: Simulation) -> None:
            if self.stopping:
                raise StopRequested(f"you stopped the run after {simulation.steps:,} steps")
            if time.monotonic() > deadline:
                raise StopRequested(
                    f"the program has not ended after {seconds} seconds, which is all that Simulate "
                    "takes in a browser; acclab.simulate in a cell goes on for longer",
                )
            progress(simulation)

        outcome: Outcome
        try:
            if function in (None, "_QQmain"):
                outcome = simulate_and_compare(run.result, rules=run.rules, watch=watch)
            else:
                outcome = simulate(run.result, function, arguments, rules=run.rules, watch=watch)
        except Exception as error:  # raised from here, it would reach only Jupyter's log
            outcome = error
        set_visible(self.running, False)
        try:
            if not self.dropped:
                self.deliver(outcome)
        finally:
            self.ended_or_long.set()

    def show_progress(self, text: str) -> None:
        self.progress.value = tag("pre", escaped_lines(text), style=f"{PRE};font-size:12px")
        set_visible(self.running, True)
        self.ended_or_long.set()

    def ask_to_stop(self) -> None:
        self.stopping = True

    def wait(self) -> None:
        if self.thread:
            self.thread.join()

    def drop(self) -> None:
        """End a run whose outcome is no longer wanted."""
        self.stopping = self.dropped = True
        self.wait()


def label_of(symbol: str) -> str:
    if symbol == "_QQmain":
        return "the main program"
    return symbol.rpartition("P")[2] if symbol.startswith("_Q") else symbol
