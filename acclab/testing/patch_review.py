"""Lesson 12's routine, for the passes before and after a patch: what changes, and is it right?"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from difflib import unified_diff

from ..driver.loading import parse
from ..ir import RULES, Error, Module, Rules, print_ir
from ..ir.asm.progress_bar import Progress
from ..llvm.builds import as_far_as_it_goes
from ..llvm.opt_steps import step_of, tool_of
from ..passes import Pass, Run
from .interesting import listed
from .lit import SectionResult, run_text
from .lit.run_lines import read_scripts
from .reduce import reduce
from .trial import (
    Passes,
    Subject,
    Trial,
    generated_subjects,
    reduced,
    scalar_ops,
    stored_subjects,
    try_on,
    with_memrefs,
)
from .write_test import WrittenTest, write_test

SEEDS = 6  # fewer than the trial's, since each program is compiled by both sides
MAX_TRIES = 150  # of the reducer, for the test that is written
ANY_FIR = "func.func @f() {\n  %0 = fir.alloca i32\n  return\n}"


@dataclass
class PatchSide:
    """What the passes of one side make of the program and of its test."""

    passes: list[Pass]
    run: Run  # as far as it got
    error: Error | None
    lit: list[SectionResult] = field(default_factory=list)

    @property
    def test_status(self) -> str:
        """A test that cannot be run has neither passed nor failed."""
        statuses = {result.status for result in self.lit}
        return next(name for name in ("failed", "unsupported", "passed") if name in statuses)


@dataclass(repr=False)
class PatchReview:
    before: PatchSide
    after: PatchSide
    tried: int = 0
    changed: int = 0  # of the programs tried, those for which the two sides give other IR
    unjudged: int = 0  # of those, the ones that were wrong before too, or that cannot be simulated
    counterexample: Trial | None = None  # right before the patch and wrong after it, reduced
    missing_test: WrittenTest | None = None

    @property
    def changes_program(self) -> bool:
        if self.before.error or self.after.error:
            return not (self.before.error and self.after.error)
        return bool(ops_in_difference(self.before.run, self.after.run))

    @property
    def test_notices(self) -> bool | None:
        """Does the test fail before the patch, and pass after it? None if there is no test."""
        if not self.after.lit:
            return None
        return (self.before.test_status, self.after.test_status) == ("failed", "passed")


def review(
    program: Module,
    before: Passes,
    after: Passes,
    test: str = "",
    trial: bool = True,
    rules: Rules = RULES,
) -> PatchReview:
    """`test` is the text of the patch's lit test, if it has one."""
    if not isinstance(program, Module):
        raise Error("review takes a program first, as acclab.load or acclab.parse returns it")
    old = side(program, listed(before), test, rules)
    new = side(program, listed(after), test, rules)
    found = PatchReview(old, new)
    if trial:
        try_both(found, rules)
    return found


def side(program: Module, passes: list[Pass], test: str, rules: Rules) -> PatchSide:
    found = PatchSide(passes, *as_far_as_it_goes(program, passes, rules))
    if read_scripts(test):
        plugins = [path for pass_ in passes if (step := step_of(pass_)) for path in step.plugins]
        own = [pass_ for pass_ in passes if not step_of(pass_)]
        found.lit = run_text(test, build=tool_of(passes), plugins=plugins, passes=own)
    return found


def try_both(found: PatchReview, rules: Rules) -> None:
    old_passes = found.before.passes
    new_passes = found.after.passes
    tested = ops_in_difference(found.before.run, found.after.run)
    untested = None
    subjects = subjects_for([old_passes, new_passes], rules)
    with Progress("trying the patch", lambda: len(subjects)) as progress:
        for subject in subjects:
            progress.reach(found.tried)
            found.tried += 1
            old = try_on(old_passes, subject, rules)
            new = try_on(new_passes, subject, rules)
            differing = ops_in_difference(old.run, new.run) if old.run and new.run else set()
            if not differing and bool(old.run) == bool(new.run):
                continue
            found.changed += 1
            if new.failed and is_right(old):
                small = reduced(
                    new, subject, rules, lambda program: stays_right(program, found, rules)
                )
                found.counterexample = small
                return
            if not is_right(new):
                found.unjudged += 1
            elif differing - tested and not untested:
                untested = subject.program
    if untested:
        found.missing_test = test_for(untested, tested, found, rules)


def subjects_for(sides: Sequence[list[Pass]], rules: Rules) -> list[Subject]:
    """A tool that has no FIR gets only the programs in MLIR's own dialects."""
    if all(as_far_as_it_goes(parse(ANY_FIR), passes, rules)[1] is None for passes in sides):
        return [*generated_subjects(SEEDS), *stored_subjects()]
    return [*with_memrefs(), *scalar_ops()]


def is_right(outcome: Trial) -> bool:
    return outcome.passed or outcome.code == "unchanged"


def stays_right(program: Module, found: PatchReview, rules: Rules) -> bool:
    return is_right(try_on(found.before.passes, Subject(program), rules))


def ops_in_difference(old: Run, new: Run) -> set[str]:
    """The names of the ops on the lines that differ between two results."""
    if print_ir(old.result, renumber=True) == print_ir(new.result, renumber=True):
        return set()
    diff = unified_diff(str(old.result).split("\n"), str(new.result).split("\n"), n=0)
    changed = (line for line in diff if line[:2] not in ("--", "++", "@@"))
    names = (re.search(r"(?<![\w%@!#.])[a-z]\w*\.[\w.]+", line) for line in changed)
    return {name[0] for name in names if name} or {"builtin.module"}


def test_for(
    program: Module, tested: set[str], found: PatchReview, rules: Rules
) -> WrittenTest | None:
    """A test of a change to a kind of op that the patch leaves alone in the author's program."""

    def both_runs(candidate: Module) -> list[Run]:
        sides = (found.before.passes, found.after.passes)
        outcomes = [as_far_as_it_goes(candidate, passes, rules) for passes in sides]
        return [run for run, error in outcomes if not error]

    def shows_it(candidate: Module) -> bool:
        runs = both_runs(candidate)
        return len(runs) == 2 and bool(ops_in_difference(*runs) - tested)

    small = reduce(program, shows_it, max_tries=MAX_TRIES)
    try:
        return write_test(both_runs(small)[1], before_patch=found.before.passes)
    except Error:  # the counts still say that there are such programs
        return None
