"""What a notebook calls. The widgets load on first use, so the command line never pays for them."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..driver import loading
from ..ir import RULES, Error, Module, Rules
from ..passes import pipeline
from ..passes.pipeline import Pass, PassFunction

if TYPE_CHECKING:
    from ..exercises.card import Card
    from ..exercises.overview import Overview
    from ..llvm.asking import Answer
    from ..sim import Comparison, Simulation
    from ..testing.experiments.measures import Measures
    from ..testing.experiments.programs import Programs
    from ..testing.experiments.variants import Change, Steps
    from ..testing.trial import Passes
    from ..widgets import Explorer
    from ..widgets.experiments.view import ExperimentView
    from ..widgets.review_page import ReviewPage
    from ..widgets.workbench.workbench import Workbench


class ShownRun(pipeline.Run):
    """The record of a run. As the last line of a cell, it shows the explorer."""

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        return explore(self)._repr_mimebundle_(**options)

    def save(
        self,
        path: str | Path,
        *,
        view: str = "graph",
        function: str | None = None,
        side: str = "after",
    ) -> None:
        """Write an offline page (.html), a picture (.svg), or the graph of one `side` (.dot)."""
        explore(self, view=view, function=function, examples=()).save(path, side)


def apply(
    program: Module,
    passes: str | Pass | PassFunction | Sequence[str | Pass | PassFunction],
    rules: Rules = RULES,
) -> ShownRun:
    """Run one pass, or several in order, on a copy of the program."""
    if not isinstance(program, Module):
        raise Error("apply takes a program first, as acclab.load or acclab.parse returns it")
    run = pipeline.apply(program, passes, rules)
    return ShownRun(**vars(run))


def load_log(path: str | Path, input: Module | None = None) -> ShownRun:
    """Read the log of `--mlir-print-ir-after-all` as a run. `input` is the IR before the first pass."""
    from ..llvm.logs import read_log

    return ShownRun(**vars(read_log(loading.read_source(loading.find(path)), input)))


def ask_llvm(run: pipeline.Run, tool: str | Path | None = None) -> Answer:
    """Run the same passes in `tool`, or the installed fir-opt or mlir-opt, and show any difference."""
    from ..llvm import asking

    return asking.ask_llvm(run, tool)


def explore(
    run: pipeline.Run,
    *,
    view: str = "graph",
    function: str | None = None,
    examples: Sequence[str] | None = None,
    versions: Mapping[str, str | Pass | PassFunction] | None = None,
    focus: Sequence[str] = (),
    against: pipeline.Run | None = None,
    titles: Sequence[str] | None = None,
) -> Explorer:
    """Show a run before and after, as a "graph", a "listing" or "text".

    `function` is the one to open on. `examples` are the names that the picker offers beside the
    run's own input; by default, all. `versions` gives labels to one of the run's passes and to
    others that may take its place, and each label gets a button. `focus` names the values, ops
    or callees that the graph is about, and all else is folded. `against` is another run of the same
    program: then the two results stand side by side, under the two `titles`.
    """
    from ..widgets import Explorer
    from ..widgets.explorer.contrast import contrast

    if not isinstance(run, pipeline.Run):
        raise Error("explore takes what acclab.apply returns; for one program, use acclab.show")
    if against is not None:
        run = contrast(run, against, titles)
    elif titles:
        raise Error("titles are for the two sides of `against`")
    return Explorer(run, view, function, examples, versions, focus)


def review(
    program: Module,
    before: Passes,
    after: Passes,
    *,
    test: str = "",
    trial: bool = True,
    rules: Rules = RULES,
) -> ReviewPage:
    """Review a patch, given the passes before and after it, and perhaps the text of its lit test.

    With `trial`, look for a program that the patch breaks, and for one that the test lacks.
    """
    from ..testing import patch_review
    from ..widgets.review_page import ReviewPage

    return ReviewPage(**vars(patch_review.review(program, before, after, test, trial, rules)))


def experiment(
    programs: Programs,
    passes: Steps,
    vary: Change | Sequence[Change] | Mapping[str, Change] = (),
    *,
    measures: Measures = (),
    rules: Rules = RULES,
    **options: Any,
) -> ExperimentView:
    """Run the passes on each program: as given, and under each variant. It has `rows` and `save`.

    Programs are examples, files or folders. A variant is a rule to switch, an "OP:INTERFACE" to
    detach, a list of other passes, or the path of another build's fir-opt. A measure is a function
    of a run, and adds a column. The options are `simulate`'s. An interrupt keeps what is done.
    """
    from ..driver.flags import Pipeline
    from ..ir.asm.progress_bar import Progress
    from ..testing.experiments.experiment import Experiment
    from ..testing.experiments.variants import named_variants
    from ..widgets.experiments.view import ExperimentView

    if not isinstance(rules, Rules):
        raise Error('rules takes rules, such as acclab.RULES.without("convert-remat")')
    variants = named_variants(Pipeline(pipeline.find_passes(passes), rules), vary)
    made = Experiment(programs, variants, measures, **options)
    with Progress("experiment", lambda: len(made.programs)) as bar, _progress() as watch:
        made.finish(bar.reach, watch)
    return ExperimentView(made)


def show(
    program: Module, *, view: str = "graph", function: str | None = None, focus: Sequence[str] = ()
) -> Explorer:
    """Show one program by itself, as a "graph", a "listing" or "text"."""
    if not isinstance(program, Module):
        raise Error("show takes what acclab.load returns; for a run, use acclab.explore")
    return explore(apply(program, []), view=view, function=function, examples=(), focus=focus)


def workbench(
    program: str | Path | None = None, passes: str | Pass | Sequence[str | Pass] | None = None
) -> Workbench:
    """Try passes and rules on an example, or on your own IR, Fortran or compiler log.

    It opens on `program`, an example's name or a path. With no arguments, it comes back with the
    program, passes and rules that it was left with. Its `run` is the run on show.
    """
    from ..widgets.workbench.workbench import Workbench

    return Workbench(program, passes, ShownRun)


def simulate(
    program: Module, function: str | None = None, arguments: Sequence[Any] = (), **options: Any
) -> Simulation:
    """Run the main program, or one function on these arguments, on a host and its devices.

    As the last line of a cell, the result shows the output, the findings and the timeline.
    The options are `implicit`, `rules`, `gangs`, `devices`, `max_steps`, `max_bytes`, `seed`,
    `argv` and `stdin`. A long run shows its progress, and interrupting the kernel stops it.
    A main program that was read as Fortran is also compared with its serial version.
    """
    from .. import sim
    from ..sim.serial import simulate_and_compare

    with _progress() as watch:
        options.setdefault("watch", watch)
        if function or arguments:
            done = sim.simulate(program, function, arguments, **options)
        else:
            done = simulate_and_compare(program, **options)
    return _with_timeline(done)


def compare(
    before: Module | pipeline.Run, after: Module | None = None, **options: Any
) -> Comparison:
    """Simulate two programs, or each stage of a run, and report the first difference."""
    from .. import sim

    with _progress() as watch:
        options.setdefault("watch", watch)
        found = sim.compare(before, after, **options)
    return found._replace(before=_with_timeline(found.before), after=_with_timeline(found.after))


@contextmanager
def _progress() -> Iterator[Callable[[Simulation], None] | None]:
    """In a notebook, a long run shows how far it is. If it is interrupted, that text stays."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if not hasattr(shell, "kernel"):
        yield None
        return
    from IPython.display import DisplayHandle

    from ..widgets.run_progress import RunProgress

    handle, is_shown = DisplayHandle(), False

    def show(text: str) -> None:
        nonlocal is_shown
        (handle.update if is_shown else handle.display)({"text/plain": text}, raw=True)
        is_shown = True

    yield RunProgress(show)
    if is_shown:
        show("")


def _with_timeline(record: Simulation) -> Simulation:
    return _simulation_class()(**vars(record))


@cache
def _simulation_class() -> type[Simulation]:
    """Made on first use, since its base class brings in the whole simulator."""
    from .. import sim

    class ShownSimulation(sim.Simulation):
        def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
            from ..widgets.timeline import Timeline

            return Timeline(self)._repr_mimebundle_(**options)

    return ShownSimulation


def exercise(name: str) -> Card:
    """An exercise, such as "01.moves", or "NAME.part" of the working folder's NAME/exercises.py.

    It has `check`, `hint` and `solution`.
    """
    from ..course import find_exercise
    from ..exercises.card import Card

    return Card(find_exercise(name), name)


def progress() -> Overview:
    """Which exercises are done, by the file beside the notebooks, and a link to the next one."""
    from ..exercises.overview import Overview
    from ..exercises.progress import progress_file

    return Overview(Path(), progress_file())
