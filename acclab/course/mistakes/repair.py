"""Judges a fix to one of lesson 9's programs, by simulating it."""

from dataclasses import dataclass
from typing import Any

from ...exercises import Complaint, Exercise
from ...ir import Module, Op
from ...ir.matchers import constant
from ...passes.pipeline import Explanation
from ...sim import Simulation, simulate
from ...sim.wording import site_of
from . import FOLDER, in_words, letters, program, source

LEVELS = ("gang", "worker", "vector")
WAYS = {
    "device": "on the device",
    "parallel": "in parallel",
    "gang": "on several gangs",
    "worker": "on several workers",
    "vector": "on several lanes",
}
SIZES = ("numGangs", "numWorkers", "vectorLength")
MOST_TRAFFIC = 3  # a fix may move this many times the bytes that the faulty program moves


def is_one_wide(construct: Op) -> bool:
    """Does it ask for a single gang, worker or lane?"""
    return any(constant(size) == 1 for group in SIZES for size in construct.group(group))


def ways_to_run(op: Op, kernels: set[Op]) -> list[str]:
    """Where an op runs and who shares its work, from the outside in."""
    construct = next((outer for outer in op.ancestors() if outer in kernels), None)
    if construct is None:
        return []
    ways = ["device"]
    if construct.name == "acc.serial" or is_one_wide(construct):
        return ways
    for loop in op.ancestors():
        if loop.name == "acc.loop" and "seq" not in loop.attrs:
            ways.append("parallel")
            ways += [level for level in LEVELS if level in loop.attrs]
    return ways


def statement_of(op: Op, module: Module) -> str:
    """The Fortran that an op came from, on one line and without comments."""
    quoted = site_of(op, "", module).quote
    return " ".join(line.partition("!")[0].strip(" &") for line in quoted).strip()


def statements(done: Simulation) -> dict[str, tuple[str, list[str]]]:
    """The text of each assignment and `print`, and the ways in which it ran. Spacing is ignored."""
    kernels = {event.op for event in done.events if event.kind == "kernel"}
    found: dict[str, tuple[str, list[str]]] = {}
    for op in done.module.walk():
        text = statement_of(op, done.module)
        words = text.lower()
        if words.startswith("print") or ("=" in words and not words.startswith(("do ", "if "))):
            _, ways = found.setdefault("".join(words.split()), (text, []))
            ways += ways_to_run(op, kernels)
    return found


def lost_work(faulty: Simulation, fixed: Simulation) -> Complaint | None:
    """It is easy to silence a finding by giving up the device, or the work itself."""
    kept = statements(fixed)
    for key, (text, ways) in statements(faulty).items():
        if key not in kept:
            advice = f"Keep the statement `{text}`: the mistake is in the directives."
            return Complaint("statement-gone", advice)
        if lost := [way for way in ways if way not in kept[key][1]]:
            loss = f"The output is right, but `{text}` no longer runs {WAYS[lost[0]]}."
            return Complaint("work-moved", loss, lost=lost[0])
    return None


def traffic(done: Simulation) -> int:
    return sum(event.bytes for event in done.events)


@dataclass(kw_only=True, repr=False)
class Repair(Exercise):
    """Fix a Fortran program, by the letter of a stored fix or in its text. The simulator judges."""

    name: str

    def __post_init__(self) -> None:
        for letter in letters(self.name):
            self.task += f"\n({letter}) {in_words(self.name, letter)}"

    def is_blank(self, answer: Any) -> bool:
        return super().is_blank(answer) or str(answer).split() in ([], source(self.name).split())

    def model_answer(self) -> str:
        return next(letter for letter in letters(self.name) if self.judge(letter) is None)

    def solution(self) -> Explanation:
        letter = self.model_answer()
        return Explanation(f'answer = "{letter}"  # {in_words(self.name, letter)}')

    def judge(self, answer: Any) -> Complaint | None:
        fixed = simulate(program(self.name, answer))
        if fixed.findings:
            finding = fixed.findings[0]
            text = f"The simulator still finds something:\n{finding!r}"
            return Complaint("finding", text, kind=finding.kind, variable=finding.variable)
        wanted = (FOLDER / f"{self.name}.out").read_text(encoding="utf-8").split()
        printed = fixed.output.split()
        if printed != wanted:
            text = f"It prints `{' '.join(printed) or 'nothing'}`, not `{' '.join(wanted)}`."
            return Complaint("output", text)
        faulty = simulate(program(self.name))
        if complaint := lost_work(faulty, fixed):
            return complaint
        if traffic(fixed) > MOST_TRAFFIC * traffic(faulty):
            return Complaint(
                "traffic",
                f"The output is right, but {traffic(fixed)} bytes now travel between host and "
                f"device, where {traffic(faulty)} did. Copy only when the other side needs the data.",
                bytes=traffic(fixed),
            )
        return None
