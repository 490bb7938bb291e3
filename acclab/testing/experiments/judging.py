"""Asks the judge whether each result of one program still behaves as that program does."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, NamedTuple

from ...ir import Error, Module, Rules, unknown_name
from ...passes.pipeline import Run
from ...sim import CannotSimulate, Simulation, Verdict
from ...sim.entry import find_entry
from ...sim.implicit import implicit_rules
from ...sim.judge import calls, judge, simulator_for, step_budget
from ...sim.machine import Settings

OPTIONS = ("function", "arguments", "argv", "stdin", "implicit", *Settings._fields)
READS_COMMAND = ("_FortranAArgumentCount", "_FortranAGetCommand", "_QPgetarg")


class Judgement(NamedTuple):
    verdict: Verdict
    simulation: Simulation | None = None  # of the result


def check_options(options: Mapping[str, object]) -> None:
    for name in options:
        if name not in OPTIONS:
            raise unknown_name("option", name, [*OPTIONS, "vary", "measures", "rules"])


class ProgramJudge:
    """The program is simulated once, and so is a result that several variants share."""

    def __init__(self, program: Module, rules: Rules, options: Mapping[str, Any]) -> None:
        self.program = program
        self.options = options
        self.simulator = simulator_for(rules=rules, **options)
        self.known: dict[tuple[str, Rules], Judgement] = {}

    def judge(self, run: Run, text: str) -> Judgement:
        """`text` is the run's result, printed."""
        key = text, implicit_rules(run.rules)
        if key not in self.known:
            try:
                self.known[key] = self.simulate(run)
            except CannotSimulate as refusal:
                self.known[key] = Judgement(Verdict("unknown", refusal.code, refusal.reason))
            except Error as error:
                code = error.code or "not-simulated"
                self.known[key] = Judgement(Verdict("unknown", code, error.message))
        return self.known[key]

    def simulate(self, run: Run) -> Judgement:
        before = self.before
        after = self.simulator(run.result, rules=run.rules, max_steps=step_budget(before))
        return Judgement(judge(before, after), after)

    @cached_property
    def before(self) -> Simulation:
        """To run a program without what it needs would show nothing of its work."""
        needs_argv = calls(self.program, READS_COMMAND)
        if not self.options.get("function"):
            entry = find_entry(self.program, None)
            if entry.symbol not in ("_QQmain", "main"):
                raise CannotSimulate("no-main", "there is no main program")
            if entry.body.args and not self.options.get("arguments"):
                raise CannotSimulate("no-arguments", "@main takes arguments, and none are given")
        if needs_argv and "argv" not in self.options:
            raise CannotSimulate("no-arguments", "it reads its command line; give that as argv=")
        return self.simulator(self.program)
