"""Tries a pass on many programs, to find a small one whose behaviour it changes."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from ..files.bundled import DATA
from ..files.loading import examples, load
from ..ir import RULES, Error, Module, Rules
from ..passes import Run, apply
from ..passes.pipeline import PassFunction, find_pass
from ..sim import Simulation, simulate
from ..sim.running import difference
from .generated import generated_program
from .learner_code import describe, learner_line
from .memory_programs import without_aliases

SIZES, SEEDS = (1, 2, 4), 20


class Trial(NamedTuple):
    passed: bool
    verdict: str
    program: Module | None = None  # the one that the pass fails on
    run: Run | None = None  # the pass on that program, if it came to an end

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


@cache
def generated(size: int) -> list[Subject]:
    programs = (generated_program(seed, size) for seed in range(SEEDS))
    return [Subject(each) for each in sorted(programs, key=lambda each: len(each.walk()))]


@cache
def lesson_examples() -> list[Subject]:
    programs = (load(path) for path in examples().values() if path.parent == DATA)
    return [Subject(each) for each in sorted(programs, key=lambda each: len(each.walk()))]


@cache
def whole_programs() -> list[Subject]:
    return [Subject(load(path)) for path in examples().values() if path.parent != DATA]


@cache
def calls_and_branches() -> list[Subject]:
    return [Subject(each) for each in without_aliases()]


def subjects(own: Iterable[Module]) -> Iterator[Subject]:
    """Small ones come first, so that the first counterexample is easy to read."""
    yield from map(Subject, own)
    for size in SIZES:
        yield from generated(size)
    yield from calls_and_branches()
    yield from lesson_examples()


def trial(a_pass: str | PassFunction, *programs: Module, rules: Rules = RULES) -> Trial:
    """Run a pass on your programs, on generated ones and on the lessons' examples, until one fails."""
    if not all(isinstance(each, Module) for each in programs):
        raise Error("after the pass, trial takes programs, as acclab.load or acclab.parse returns")
    for program in programs:
        if fault := simulate(program).fault:
            raise Error(f"your program goes wrong before any pass has run: {fault}")
    name, changed = find_pass(a_pass).name, False
    for each in subjects(programs):
        outcome = try_on(a_pass, each, rules)
        if not outcome.passed:
            return outcome
        changed = changed or (outcome.run is not None and edited(outcome.run))
    if not changed:
        return Trial(False, f"{name} changed no program at all, so there is nothing to judge yet.")
    tried = f"{len(SIZES) * SEEDS + len(calls_and_branches())} generated programs and the lessons' examples"
    return Trial(True, f"No counterexample for {name} among {tried}.\nThat is evidence, not proof.")


def try_on(
    a_pass: str | PassFunction,
    on: Subject,
    rules: Rules = RULES,
    sound_pass: PassFunction | None = None,
) -> Trial:
    """Try one program. A result that is the same as that of `sound_pass` needs no simulation."""
    program, name = on.program, find_pass(a_pass).name
    title = program.title or "this program"
    try:
        run = apply(program, a_pass, rules)
    except Error as error:
        why = error.message.removeprefix(f"after {name}, ") + learner_line(error)
        title += f", at its line {error.place.position[0]}" if error.place else ""
        return Trial(False, f"{name} breaks the IR of {title}: {why}{listing(program)}", program)
    except Exception as error:  # a learner's pass may raise anything
        verdict = f"{name} raised {describe(error)}\nIt was working on {title}."
        return Trial(False, verdict + listing(program), program)
    if sound_pass and repr(run.result) == repr(apply(program, sound_pass, rules).result):
        return Trial(True, "", program, run)
    if not edited(run) or on.behaviour is None:
        return Trial(True, "", program, run)
    after = simulate(run.result, max_steps=10 * on.behaviour.steps + 1000)
    if difference(on.behaviour, after) is None:
        return Trial(True, "", program, run)
    lines = [
        f"{name} changes what {title} does.{listing(program)}\n",
        *(f"  {edit}" for edit in run.stages[1].edits),
        f"\nBefore the pass: {' '.join(repr(on.behaviour).split())}",
        f"After the pass:  {' '.join(repr(after).split())}",
    ]
    return Trial(False, "\n".join(lines), program, run)


def edited(run: Run) -> bool:
    """The text counts too, since a pass may have edited ops without telling the rewriter."""
    return bool(run.stages[1].edits) or repr(run.result) != repr(run.input)


def listing(program: Module) -> str:
    """An example goes by its name; any other program has to be shown."""
    return "" if program.title in examples() else f"\n\n{program!r}"
