"""Tries passes on many programs, to find a small one whose behaviour they change."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple, cast

from ..driver.bundled import DATA
from ..driver.loading import examples, load, parse
from ..ir import RULES, Error, Module, Rules
from ..llvm.opt_steps import ToolFailed, step_of
from ..passes import Pass, Run, apply
from ..passes.pipeline import PassFunction, find_pass
from ..sim import Comparison, Simulation, compare, simulate
from ..sim.judge import changed_stages
from .directive_programs import directive_program
from .generated import generated_program
from .interesting import breaks_pass, changes_behaviour
from .learner_code import describe, learner_line
from .memory_programs import without_aliases
from .plausible import oddities
from .reduce import reduce

SIZES, SEEDS = (1, 2, 4), 20
MAX_TRIES = 400  # of the reducer, so that a verdict never takes long
Passes = str | Pass | PassFunction | Sequence[str | Pass | PassFunction]


class Trial(NamedTuple):
    passed: bool
    verdict: str
    program: Module | None = None  # the one that the pass fails on
    run: Run | None = None  # the pass on that program, if it came to an end
    tried: int = 0
    changed: int = 0  # of the programs tried, those that the passes edited
    compared: int = 0  # of those, the ones that could be simulated before and after

    def __repr__(self) -> str:
        return self.verdict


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
    return [Subject(each) for each in sorted(programs, key=lambda each: len(each.walk()))]


@cache
def generated(size: int, seeds: int = SEEDS) -> list[Subject]:
    return smallest_first(generated_program(seed, size) for seed in range(seeds))


@cache
def with_directives(size: int, seeds: int = SEEDS) -> list[Subject]:
    return smallest_first(directive_program(seed, size) for seed in range(seeds))


@cache
def lesson_examples() -> list[Subject]:
    return smallest_first(load(path) for path in examples().values() if path.parent == DATA)


@cache
def whole_programs() -> list[Subject]:
    return [Subject(load(path)) for path in examples().values() if path.parent != DATA]


@cache
def calls_and_branches() -> list[Subject]:
    return [Subject(each) for each in without_aliases()]


def subjects(own: Iterable[Module], seeds: int = SEEDS) -> Iterator[Subject]:
    """Small ones come first, since they are quick to try and to reduce."""
    yield from map(Subject, own)
    for size in SIZES:
        yield from generated(size, seeds)
    yield from calls_and_branches()
    for size in (1, 2):
        yield from with_directives(size, seeds)
    yield from lesson_examples()


def trial(a_pass: Passes, *programs: Module, rules: Rules = RULES, seeds: int = SEEDS) -> Trial:
    """Run a pass, or a list, on your programs, generated ones and the examples, until one fails.

    Each of the `seeds` gives five generated programs.
    """
    passes = as_list(a_pass)
    check_request(passes, programs, seeds)
    counts: Counter[str] = Counter()
    editors: set[str] = set()
    for each in subjects(programs, seeds):
        outcome = try_on(passes, each, rules)
        counts.update(tried=1, changed=outcome.changed, compared=outcome.compared)
        if not outcome.passed or outcome.run is None:
            outcome = reduced(outcome, passes, each, rules)
            break
        if outcome.compared:
            editors.update(stage.name for stage in changed_stages(outcome.run.stages))
    else:
        outcome = summary(passes, editors, counts)
    return outcome._replace(
        tried=counts["tried"], changed=counts["changed"], compared=counts["compared"]
    )


def as_list(passes: Passes) -> list[Pass]:
    if isinstance(passes, str | Pass) or not isinstance(passes, Sequence):
        return [find_pass(passes)]
    return [find_pass(each) for each in cast(Sequence[str | Pass | PassFunction], passes)]


def name_of(passes: list[Pass]) -> str:
    names = ", ".join(each.name for each in passes)
    return names if len(passes) == 1 else f"the pipeline [{names}]"


def check_request(passes: list[Pass], programs: Sequence[Module], seeds: int) -> None:
    if not passes:
        raise Error("trial needs at least one pass")
    if not isinstance(seeds, int) or seeds < 0:
        raise Error(f"seeds must be a whole number, 0 or more, not {seeds!r}")
    if not all(isinstance(each, Module) for each in programs):
        raise Error(
            "after the pass, trial takes programs, as acclab.load or acclab.parse returns; "
            "several passes go in one list"
        )
    for program in programs:
        if fault := simulate(program).fault:
            raise Error(f"your program goes wrong before any pass has run: {fault}")
    # A missing tool or a misspelt pass fails on any program, and is no counterexample.
    apply(parse("module {}"), [each for each in passes if step_of(each)])


def summary(passes: list[Pass], editors: set[str], counts: Counter[str]) -> Trial:
    """With no counterexample, the verdict rests on the programs that were changed and compared."""
    name, changed, compared = name_of(passes), counts["changed"], counts["compared"]
    if not changed:
        return Trial(False, f"{name} changed no program at all, so there is nothing to judge yet.")
    share = f"changed {changed} of {counts['tried']} programs"
    if not compared:
        return Trial(
            False, f"{name} {share}, but the simulator can run none of those to judge it by."
        )
    lines = [f"No counterexample for {name}. It {share}, and each does what it did before."]
    if compared < changed:
        lines = [
            f"No counterexample for {name}. It {share}.",
            f"{compared} of those do what they did before; the rest were verified, not run.",
        ]
    lines += [
        f"{each.name} changed none of them, so this says nothing about it."
        for each in passes
        if each.name not in editors
    ]
    return Trial(True, "\n".join([*lines, "That is evidence, not proof."]))


def reduced(failure: Trial, passes: list[Pass], on: Subject, rules: Rules) -> Trial:
    """The same failure, on as little of the program as shows it."""
    fails = changes_behaviour(passes, rules) if failure.run else breaks_pass(passes, rules)
    allowed = oddities(on.program)

    def test(program: Module) -> bool:
        return oddities(program) <= allowed and fails(program)

    try:
        small = reduce(on.program, test, max_tries=MAX_TRIES)
    except Error:  # a pass that keeps state need not fail twice
        return failure
    if len(small.walk()) == len(on.program.walk()):
        return failure
    # Read it again, so that an error's line is a line of the listing that is shown.
    small = parse(repr(small), f"{on.program.title or 'your program'} (reduced)")
    again = try_on(passes, Subject(small), rules)
    return failure if again.passed else again


def try_on(
    a_pass: Passes,
    on: Subject,
    rules: Rules = RULES,
    sound_pass: PassFunction | None = None,
) -> Trial:
    """Try one program. A result that is the same as that of `sound_pass` needs no simulation."""
    program, passes = on.program, as_list(a_pass)
    try:
        run = apply(program, passes, rules)
    except Exception as error:  # a learner's pass may raise anything
        return Trial(False, breakage(name_of(passes), program, error), program, tried=1)
    outcome = Trial(True, "", program, run, tried=1, changed=int(bool(changed_stages(run.stages))))
    if sound_pass and repr(run.result) == repr(apply(program, sound_pass, rules).result):
        return outcome
    if not outcome.changed or on.behaviour is None:
        return outcome
    try:
        found = compare(run, baseline=on.behaviour)
    except Error as error:
        verdict = f"After {name_of(passes)}, {title_of(program)} no longer runs: {error.message}"
        return outcome._replace(passed=False, verdict=verdict + listing(program))
    if found.verdict.answer == "unknown":
        return outcome
    if found.same:
        return outcome._replace(compared=1)
    return outcome._replace(passed=False, verdict=miscompile(run, found), compared=1)


def breakage(name: str, program: Module, error: Exception) -> str:
    title = title_of(program)
    if isinstance(error, ToolFailed):
        return f"{name} fails on {title}: {error.message}{listing(program)}"
    if not isinstance(error, Error):
        return f"{name} raised {describe(error)}\nIt was working on {title}.{listing(program)}"
    why = error.message.removeprefix(f"after {name}, ") + learner_line(error)
    title += f", at its line {error.place.position[0]}" if error.place else ""
    return f"{name} breaks the IR of {title}: {why}{listing(program)}"


def miscompile(run: Run, found: Comparison) -> str:
    lines = [
        f"{found.pass_name} changes what {title_of(run.input)} does.{listing(run.input)}\n",
        *(f"  {edit}" for stage in found.suspects for edit in stage.edits),
        f"\nBefore the pass: {' '.join(repr(found.before).split())}",
        f"After the pass:  {' '.join(repr(found.after).split())}",
    ]
    return "\n".join(lines)


def title_of(program: Module) -> str:
    return program.title or "this program"


def listing(program: Module) -> str:
    """An example goes by its name; any other program has to be shown."""
    return "" if program.title in examples() else f"\n\n{program!r}"
