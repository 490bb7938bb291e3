"""The trial as the lessons use it: with the course's programs, and with its result in words."""

from collections.abc import Iterable, Iterator
from functools import cache

from ..driver.bundled import DATA
from ..driver.loading import examples, load
from ..exercises import Complaint
from ..ir import RULES, Error, Module, Rules
from ..llvm.opt_steps import ToolFailed
from ..passes import Pass
from ..passes.pipeline import InvalidResult, PassFunction
from ..sim import Comparison
from ..testing import trial as testing
from ..testing.learner_code import describe, learner_line
from ..testing.trial import SEEDS, Passes, Subject, Trial, smallest_first


class WordedTrial(Trial):
    @property
    def verdict(self) -> str:
        if self.failed:
            return counterexample(self)
        return summary(self)

    def __repr__(self) -> str:
        return self.verdict


def trial(
    a_pass: Passes,
    *programs: Module,
    rules: Rules = RULES,
    seeds: int = SEEDS,
    fortran: bool = True,
) -> WordedTrial:
    """Run a pass, or a list, on your programs, generated ones and the examples, until one fails.

    Each of the `seeds` gives five generated programs. `fortran=False` leaves out the stored programs
    with reals, descriptors, aliases and edge values.
    """
    found = testing.trial(
        a_pass, *programs, rules=rules, seeds=seeds, fortran=fortran, more=lesson_examples
    )
    return WordedTrial(**vars(found))


def try_on(
    a_pass: Passes, subject: Subject, rules: Rules = RULES, sound_pass: PassFunction | None = None
) -> WordedTrial:
    return WordedTrial(**vars(testing.try_on(a_pass, subject, rules, sound_pass)))


# The course's programs


@cache
def lesson_examples() -> list[Subject]:
    return smallest_first(load(path) for path in examples().values() if path.parent == DATA)


def subjects(own: Iterable[Module] = ()) -> Iterator[Subject]:
    """The programs of a trial, in its order."""
    return testing.in_order(list(own), SEEDS, lesson_examples, fortran=True)


def refusal(found: WordedTrial, subject: Subject) -> Complaint | None:
    """What an exercise makes of one try. "Cannot tell" is no yes, if the program ran before."""
    if found.failed:
        return Complaint(found.code, found.verdict)
    if found.code == "cannot-tell" and subject.behaviour:
        cause = found.error or (found.comparison and found.comparison.verdict)
        text = (
            f"After {name_of(found.passes)}, {title_of(subject.program)} cannot be judged: {cause}"
        )
        return Complaint("cannot-tell", text)
    return None


# The words


def summary(found: Trial) -> str:
    """With no counterexample, the verdict rests on the programs that were changed and compared."""
    name = name_of(found.passes)
    share = f"changed {found.changed} of {found.tried} programs"
    if found.code == "unchanged":
        return f"{name} changed no program at all, so there is nothing to judge yet."
    if found.code == "cannot-tell":
        return f"{name} {share}, but the simulator cannot run {'all' if found.compared else 'any'} of those."
    lines = [f"No counterexample for {name}. It {share}, and each does what it did before."]
    if found.compared < found.changed:
        lines = [
            f"No counterexample for {name}. It {share}.",
            f"{found.compared} of those do what they did before; the rest were verified, not run.",
        ]
    lines += [f"{idle} changed none of them, so this says nothing about it." for idle in found.idle]
    return "\n".join([*lines, "That is evidence, not proof."])


def counterexample(found: Trial) -> str:
    assert found.program is not None
    if found.comparison:
        return miscompile(found.program, found.comparison)
    return breakage(found, found.program) + listing(found.program)


def miscompile(program: Module, found: Comparison) -> str:
    lines = [
        f"{found.pass_name} changes what {title_of(program)} does.{listing(program)}\n",
        *(f"  {edit}" for stage in found.suspects for edit in stage.edits),
        f"\nBefore the pass: {' '.join(repr(found.before).split())}",
        f"After the pass:  {' '.join(repr(found.after).split())}",
    ]
    return "\n".join(lines)


def breakage(found: Trial, program: Module) -> str:
    name = name_of(found.passes)
    title = title_of(program)
    error = found.error
    assert error is not None
    if not isinstance(error, Error):
        return f"{name} raised {describe(error)}\nIt was working on {title}."
    if found.code == "no-longer-runs":
        return f"After {name}, {title} no longer runs: {error.message}"
    if isinstance(error, ToolFailed):
        return f"{name} fails on {title}: {error.message}"
    if error.place:
        title += f", at its line {error.place.position[0]}"
    if isinstance(error, InvalidResult):
        return f"{error.pass_name} breaks the IR of {title}: {error.reason}"
    return f"{name} breaks the IR of {title}: {error.message}{learner_line(error)}"


def name_of(passes: list[Pass]) -> str:
    names = ", ".join(step.name for step in passes)
    return names if len(passes) == 1 else f"the pipeline [{names}]"


def title_of(program: Module) -> str:
    return program.title or "this program"


def listing(program: Module) -> str:
    """An example goes by its name; any other program has to be shown."""
    return "" if program.title in examples() else f"\n\n{program!r}"
