"""The numbers in an experiment's row. A measure takes a run, and gives None if it cannot tell."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from ...ir import RULES, Error, Rules
from ...passes.borders import BorderRow, borders
from ...passes.pipeline import Run
from ...sim import Simulation


@dataclass(repr=False, eq=False)
class MeasuredRun(Run):
    simulation: Simulation | None = None  # of the result, if it ran to its end
    # All variants are read by the same rules, so that to detach an interface hides no live-in.
    baseline_rules: Rules = RULES

    @cached_property
    def border_rows(self) -> list[BorderRow]:
        return [row for border in borders(self.result, self.baseline_rules) for row in border.rows]


Measure = Callable[[MeasuredRun], object]
Measures = Measure | Sequence[Measure] | Mapping[str, Measure]


def edits(run: MeasuredRun) -> int:
    return sum(len(stage.edits) for stage in run.stages)


def raw_live_ins(run: MeasuredRun) -> int:
    return sum(len(row.crossings) for row in run.border_rows if row.kind == "raw")


def implicit_clauses(run: MeasuredRun) -> int:
    return sum(len(row.crossings) for row in run.border_rows if row.origin == "implicit")


def bytes_moved(run: MeasuredRun) -> int | None:
    if run.simulation is None or run.simulation.ran_openmp:
        return None
    events = run.simulation.events
    return sum(event.bytes for event in events if event.kind in ("to device", "to host"))


def kernels(run: MeasuredRun) -> int | None:
    if run.simulation is None or run.simulation.ran_openmp:
        return None
    return sum(event.kind == "kernel" for event in run.simulation.events)


MEASURES: dict[str, Measure] = {
    "edits": edits,
    "raw live-ins": raw_live_ins,
    "implicit clauses": implicit_clauses,
    "bytes moved": bytes_moved,
    "kernels": kernels,
}


def with_own_measures(own: Measures, taken: Sequence[str]) -> dict[str, Measure]:
    """A function's column has its name, or its key in a dictionary."""
    if isinstance(own, Mapping):
        found = [(str(name), measure) for name, measure in own.items()]
    else:
        listed = own if isinstance(own, Sequence) else [own]
        found = [(getattr(measure, "__name__", "measure"), measure) for measure in listed]
    measures = dict(MEASURES)
    for name, measure in found:
        if not callable(measure):
            raise Error('a measure is a function of a run, as in {"ops": lambda run: ...}')
        if name in measures or name in taken:
            raise Error(f"there is a column '{name}' already; give the measure another name")
        measures[name] = measure
    return measures
