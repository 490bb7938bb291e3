"""Tries passes on many programs, to find a small one whose behaviour they change.

The result is data. `course/trial.py` puts it into words, and adds the lessons' programs.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path

from ..driver.loading import parse
from ..ir import RULES, Error, Module, Rules
from ..llvm.opt_steps import step_of
from ..passes import Pass, Run, apply
from ..passes.pipeline import PassFunction
from ..sim import CannotSimulate, Comparison, Simulation, compare, simulate
from ..sim.judge import changed_stages
from .interesting import breaks_pass, changes_behaviour, listed
from .programs.aliases import with_aliases
from .programs.clause_bodies import with_privates, with_reductions
from .programs.from_flang import flang_programs
from .programs.nested_directives import directive_program
from .programs.operators import operator_programs
from .programs.overwrites import without_aliases
from .programs.region_borders import with_addresses, with_host_values, with_invariants, with_slices
from .programs.scalars import generated_program
from .programs.trip_counts import with_constant_bounds
from .reduce import reduce
from .undefined import count_misuses

SIZES = (1, 2, 4)
SEEDS = 20
MAX_TRIES = 400  # of the reducer, so that a verdict never takes long
Passes = str | Pass | PassFunction | Sequence[str | Pass | PassFunction]
Family = Callable[[], Iterable[Module]]  # small programs that vary one thing in each way
FAMILIES: list[Family] = [
    with_constant_bounds,
    with_privates,
    with_reductions,
    with_addresses,
    with_invariants,
    with_host_values,
    with_slices,
    with_aliases,
]


@dataclass(repr=False)
class Trial:
    """What came of trying passes on one program or on many. docs/write-a-pass.md has the codes."""

    code: str
    passes: list[Pass]
    program: Module | None = None  # the one that the passes fail on
    run: Run | None = None  # the passes on that program, if they came to an end
    comparison: Comparison | None = None  # the judge's, of that run
    error: Exception | None = None  # that the passes or the simulator raised
    tried: int = 0
    changed: int = 0  # of the programs tried, those that the passes edited
    compared: int = 0  # of those, the ones on which the judge could tell
    idle: tuple[str, ...] = ()  # the passes that edited none of those

    @property
    def passed(self) -> bool:
        return self.code == "passed"

    @property
    def failed(self) -> bool:
        """There is a counterexample. A trial that cannot tell has neither passed nor failed."""
        return self.code in ("raised", "breaks-ir", "no-longer-runs", "miscompiles")

    def __repr__(self) -> str:
        return f"{self.code}: {self.tried} tried, {self.changed} changed, {self.compared} compared"


@dataclass
class Subject:
    """A program to try a pass on. It is simulated at most once."""

    program: Module

    @cached_property
    def behaviour(self) -> Simulation | None:
        """None if it has no main program, or faults before any pass has run."""
        try:
            done = simulate(self.program)
        except Error:
            return None
        return None if done.fault else done


def smallest_first(programs: Iterable[Module]) -> list[Subject]:
    ordered = sorted(programs, key=lambda program: len(program.walk()))
    return list(map(Subject, ordered))


@cache
def generated(size: int, seeds: int = SEEDS) -> list[Subject]:
    return smallest_first(generated_program(seed, size) for seed in range(seeds))


@cache
def with_directives(size: int, seeds: int = SEEDS) -> list[Subject]:
    return smallest_first(directive_program(seed, size) for seed in range(seeds))


@cache
def calls_and_branches() -> list[Subject]:
    return [Subject(program) for program in without_aliases()]


@cache
def members(family: Family) -> list[Subject]:
    return [Subject(program) for program in family()]


@cache
def from_flang() -> list[Subject]:
    return smallest_first(flang_programs())


@cache
def scalar_ops() -> list[Subject]:
    return [Subject(program) for program in operator_programs()]


@cache
def with_memrefs() -> list[Subject]:
    """Each section of the file begins with a comment that names it."""
    text = Path(__file__).with_name("programs").joinpath("with_memrefs.mlir").read_text("utf-8")
    sections = text.partition("\n")[2].split("// -----\n")
    return [Subject(parse(section, section.split()[1])) for section in sections]


def stored_subjects() -> Iterator[Subject]:
    """Flang's passes count on Fortran's promise that arguments do not alias, even for memrefs."""
    yield from from_flang()
    for family in FAMILIES:
        yield from members(family)
    yield from scalar_ops()
    yield from (subject for subject in with_memrefs() if subject.program.title != "aliases")


def generated_subjects(seeds: int = SEEDS) -> Iterator[Subject]:
    """Small ones come first, since they are quick to try and to reduce."""
    for size in SIZES:
        yield from generated(size, seeds)
    yield from calls_and_branches()
    for size in (1, 2):
        yield from with_directives(size, seeds)


def trial(
    a_pass: Passes,
    *programs: Module,
    rules: Rules = RULES,
    seeds: int = SEEDS,
    fortran: bool = True,
    more: Callable[[], Iterable[Subject]] = list,
) -> Trial:
    """Run a pass, or a list, on these programs, generated ones and then `more`, until one fails.

    With `fortran`, the stored programs come last: Flang's, and those with the ops that it seldom makes.
    """
    passes = listed(a_pass)
    check_request(passes, programs, seeds)
    total = Trial("passed", passes)
    editors: set[str] = set()
    for subject in in_order(programs, seeds, more, fortran):
        outcome = try_on(passes, subject, rules)
        total.tried += 1
        total.changed += outcome.changed
        total.compared += outcome.compared
        if outcome.failed:
            small = reduced(outcome, subject, rules)
            return replace(small, tried=total.tried, changed=total.changed, compared=total.compared)
        if outcome.error:  # it ran before the passes, and the simulator refuses what they made
            total.code = "cannot-tell"
        if outcome.run and outcome.compared:
            editors.update(stage.name for stage in changed_stages(outcome.run.stages))
    total.idle = tuple(step.name for step in passes if step.name not in editors)
    if not total.changed:
        total.code = "unchanged"
    elif not total.compared:
        total.code = "cannot-tell"
    return total


def in_order(
    own: Sequence[Module], seeds: int, more: Callable[[], Iterable[Subject]], fortran: bool
) -> Iterator[Subject]:
    yield from map(Subject, own)
    yield from generated_subjects(seeds)
    yield from more()
    if fortran:
        yield from stored_subjects()


def check_request(passes: list[Pass], programs: Sequence[Module], seeds: int) -> None:
    if not isinstance(seeds, int) or seeds < 0:
        raise Error(f"seeds must be a whole number, 0 or more, not {seeds!r}")
    if not all(isinstance(program, Module) for program in programs):
        raise Error(
            "after the pass, trial takes programs, as acclab.load or acclab.parse returns; "
            "several passes go in one list"
        )
    for program in programs:
        if fault := simulate(program).fault:
            raise Error(f"your program goes wrong before any pass has run: {fault}")
    # A missing tool or a misspelt pass fails on any program, and is no counterexample.
    apply(parse("module {}"), [step for step in passes if step_of(step)])


def reduced(
    failure: Trial, subject: Subject, rules: Rules, holds: Callable[[Module], bool] = bool
) -> Trial:
    """The same failure, on as little of the program as shows it and as `holds` is true for."""
    make_test = changes_behaviour if failure.run else breaks_pass
    fails = make_test(failure.passes, rules)
    allowed = count_misuses(subject.program)

    def test(program: Module) -> bool:
        return count_misuses(program) <= allowed and fails(program) and holds(program)

    try:
        small = reduce(subject.program, test, max_tries=MAX_TRIES)
    except Error:  # a pass that keeps state need not fail twice
        return failure
    if len(small.walk()) == len(subject.program.walk()):
        return failure
    # Read it again, so that an error's line is a line of the listing that is shown.
    small = parse(repr(small), f"{subject.program.title or 'your program'} (reduced)")
    again = try_on(failure.passes, Subject(small), rules)
    return again if again.failed else failure


def try_on(
    a_pass: Passes, subject: Subject, rules: Rules = RULES, sound_pass: PassFunction | None = None
) -> Trial:
    """Try one program. A result that is the same as that of `sound_pass` needs no simulation."""
    program = subject.program
    outcome = Trial("passed", listed(a_pass), program, tried=1)
    try:
        run = apply(program, outcome.passes, rules)
    except Error as error:
        return replace(outcome, code="breaks-ir", error=error)
    except Exception as error:  # a learner's pass may raise anything
        return replace(outcome, code="raised", error=error)
    outcome.run = run
    if not changed_stages(run.stages):
        return replace(outcome, code="unchanged")
    outcome.changed = 1
    if sound_pass and repr(run.result) == repr(apply(program, sound_pass, rules).result):
        return outcome
    if subject.behaviour is None:
        return replace(outcome, code="cannot-tell")
    try:
        outcome.comparison = compare(run, baseline=subject.behaviour)
    except Error as error:
        if isinstance(error, CannotSimulate) and error.code != "no-main":
            return replace(outcome, code="cannot-tell", error=error)
        return replace(outcome, code="no-longer-runs", error=error)
    if outcome.comparison.different:
        return replace(outcome, code="miscompiles", compared=1)
    if outcome.comparison.same:
        return replace(outcome, compared=1)
    fault = outcome.comparison.after.fault
    if fault and fault.kind == "unsupported":
        return replace(outcome, code="no-longer-runs", comparison=None, error=Error(fault.message))
    return replace(outcome, code="cannot-tell")
