"""Runs each program under each variant, and keeps a row for each pair."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from ...driver import loading
from ...driver.flags import Pipeline
from ...driver.opt_main import require_success
from ...ir import Error, Module, print_ir
from ...passes.pipeline import Run
from ...sim.recorder import Watch
from ..learner_code import describe
from .difference import Difference
from .judging import Judgement, ProgramJudge, check_options
from .measures import MeasuredRun, Measures, with_own_measures
from .programs import Programs, named_programs
from .spreadsheet import as_csv
from .variants import BASELINE

ResultRow = dict[str, Any]

FIRST_COLUMNS = ("program", "variant", "differs")
LAST_COLUMNS = ("verdict", "finding", "code", "why")
ANSWERS = {"same": "same", "different": "different", "unknown": "cannot tell"}
NOT_RUN = {"verdict": "cannot tell", "code": "interrupted", "why": "interrupted before it ran"}


class Experiment:
    """`variants` are those that it knows, and `chosen` those that have rows. Nothing runs twice.

    `options` are the simulator's.
    """

    def __init__(
        self,
        programs: Programs,
        variants: Mapping[str, Pipeline],
        measures: Measures = (),
        **options: Any,
    ) -> None:
        check_options(options)
        self.programs = named_programs(programs)
        self.variants = dict(variants)
        self.chosen = list(variants)
        self.measures = with_own_measures(measures, FIRST_COLUMNS + LAST_COLUMNS)
        self.columns = [*FIRST_COLUMNS, *self.measures, *LAST_COLUMNS]
        self.options = options
        self.modules: dict[str, Module] = {}
        self.runs: dict[tuple[str, str], Run] = {}  # by program and variant
        self.done: dict[tuple[str, str], FinishedRow] = {}

    def module(self, program: str) -> Module:
        if program not in self.modules:
            given = self.programs[program]
            self.modules[program] = given if isinstance(given, Module) else loading.load(given)
        return self.modules[program]

    def run(self, program: str, variant: str = BASELINE) -> Run:
        if (program, variant) not in self.runs:
            self.runs[program, variant] = self.variants[variant].apply(self.module(program))
        return self.runs[program, variant]

    def difference(self, program: str, variant: str) -> Difference:
        return Difference(self.run(program), self.run(program, variant))

    def waiting(self, program: str) -> list[str]:
        return [variant for variant in self.chosen if (program, variant) not in self.done]

    def finish(self, reach: Callable[[int], object], watch: Watch | None = None) -> None:
        """Work out the missing rows, until Ctrl-C. `reach` hears how many programs are done."""
        try:
            for number, program in enumerate(self.programs):
                if self.waiting(program):
                    reach(number)
                    self.finish_program(program, watch)
        except KeyboardInterrupt:
            return

    def finish_program(self, program: str, watch: Watch | None) -> None:
        rules = self.variants[BASELINE].rules
        judge = None
        for variant in self.waiting(program):
            try:
                run = self.run(program, variant)
                require_success(run)
                judge = judge or ProgramJudge(run.input, rules, self.options | {"watch": watch})
                text = print_ir(run.result, renumber=True)
                fields = self.measure(run, judge.judge(run, text))
            except Exception as error:  # a pass of the user's may raise anything
                text = cause_of(error)
                code = error.code if isinstance(error, Error) else ""
                fields = {"verdict": "failed", "code": code or "error", "why": text}
            self.done[program, variant] = FinishedRow(fields, hash(text))

    def measure(self, run: Run, judgement: Judgement) -> ResultRow:
        verdict, simulation = judgement
        measured = MeasuredRun(**vars(run), baseline_rules=self.variants[BASELINE].rules)
        kinds = []
        if simulation:
            kinds = sorted({finding.kind for finding in simulation.findings})
            if not simulation.fault:
                measured.simulation = simulation
        fields: ResultRow = {
            "verdict": ANSWERS[verdict.answer],
            "finding": " ".join(kinds),
            "code": verdict.code,
        }
        causes = [] if verdict.code == "same" else verdict.message.splitlines()[:1]
        for name, measure in self.measures.items():
            try:
                fields[name] = measure(measured)
            except Exception as error:
                causes.append(f"the measure '{name}' failed: {cause_of(error)}")
        return fields | {"why": "\n".join(causes)}

    def row(self, program: str, variant: str) -> ResultRow:
        row = dict.fromkeys(self.columns) | {"program": program, "variant": variant, "finding": ""}
        finished = self.done.get((program, variant))
        if finished is None:
            return row | NOT_RUN
        differs = finished.outcome != self.done[program, BASELINE].outcome
        return row | finished.fields | {"differs": differs}

    @property
    def rows(self) -> list[ResultRow]:
        return [self.row(program, variant) for program in self.programs for variant in self.chosen]

    def csv(self) -> str:
        return as_csv(self.columns, self.rows)


class FinishedRow(NamedTuple):
    fields: ResultRow
    text_hash: int  # of the result, or of the error

    @property
    def outcome(self) -> tuple[object, ...]:
        """A variant differs from the baseline if any of this does."""
        return self.text_hash, *map(self.fields.get, ("verdict", "finding", "code"))


def cause_of(error: Exception) -> str:
    if not isinstance(error, Error):
        return describe(error)
    if error.place:
        return f"{error.place}: {error.message}"
    return error.message
