"""Judges a fix to one of lesson 9's programs, by simulating it."""

from dataclasses import dataclass, replace
from typing import Any

from ...exercises import Complaint, Exercise
from ...ir import Error, Op, SourceLine
from ...passes.analysis.statements import LOOP, fortran_line
from ...passes.pipeline import Explanation
from ...sim import Simulation, simulate
from ...sim.judge import judge
from ...sim.ops.levels import stated_levels
from ...sim.simulation import LoopRun
from . import in_words, letters, program, source
from .only_directives import changed_statement, statements

WAYS = {
    "device": "on the device",
    "parallel": "in parallel",
    "gang": "on several gangs",
    "worker": "on several workers",
    "vector lane": "on several lanes",
}
WRITES = ("fir.store", "acc.atomic.update", "acc.atomic.write")
MOST_TRAFFIC = 3  # a fix may move this many times the bytes that the faulty program moves


def loops_around(op: Op) -> list[Op]:
    return [outer for outer in op.ancestors() if outer.name == "acc.loop"]


def ways_it_ran(op: Op, done: Simulation) -> set[str]:
    """Where an op ran and who shared its work, every time that it ran."""
    if not any(event.kind == "kernel" and event.op.encloses(op) for event in done.events):
        return set()
    levels: set[str] = set()
    for loop in loops_around(op):
        runs = [run for run in done.loop_runs if run.op is loop]
        if not all(run.on_device for run in runs):
            return set()
        if runs:
            levels |= frozenset.intersection(*(run.levels for run in runs))
    if levels:
        return {"device", "parallel", *levels}
    return {"device"}


def ways_asked_for(op: Op, done: Simulation) -> set[str]:
    """A level that the program leaves to the compiler is one that a fix may choose."""
    stated = {level for loop in loops_around(op) for level in stated_levels(loop)}
    return ways_it_ran(op, done) & {"device", "parallel", *stated}


def writes(done: Simulation) -> list[tuple[SourceLine, Op | None]]:
    """Each statement of the Fortran, and for an assignment the op that stores its value."""
    stores = {}
    for op in done.module.walk():
        if op.name in WRITES and (line := fortran_line(op, done.module)):
            stores[line.number] = op
    return [
        (statement, None if LOOP.match(statement.text) else stores.get(statement.number))
        for statement in statements(done.module.fortran or "")
    ]


def lost_work(faulty: Simulation, fixed: Simulation) -> Complaint | None:
    """It is easy to silence a finding by giving up the device, or its threads."""
    for (_, old), (statement, new) in zip(writes(faulty), writes(fixed), strict=True):
        if old is None:
            continue
        kept = ways_it_ran(new, fixed) if new else set()
        lost = ways_asked_for(old, faulty) - kept
        for way in WAYS:
            if way in lost:
                text = (
                    f"The output is right, but line {statement.number}, `{statement.text}`, "
                    f"no longer runs {WAYS[way]}.{cause(new, fixed)}"
                )
                return Complaint("work-moved", text, lost=way, line=statement.number)
    return None


def cause(op: Op | None, done: Simulation) -> str:
    """How each loop around the op ran, from the outside in."""
    sentences = []
    for loop in reversed(loops_around(op) if op else []):
        runs = [run for run in done.loop_runs if run.op is loop]
        if runs and (line := fortran_line(loop, done.module)):
            worst = min(runs, key=lambda run: (run.on_device, len(run.levels)))
            sentences.append(f"\nThe loop of line {line.number} ran {in_which_way(worst)}.")
    return "".join(sentences)


def in_which_way(run: LoopRun) -> str:
    if not run.on_device:
        return "on the host"
    if shared := [WAYS[way] for way in WAYS if way in run.levels]:
        return " and ".join(shared)
    if run.levels:
        return "at a level that it leaves to the compiler"
    if "auto_" in run.op.attrs:
        return "in order, since it is `auto`. In `kernels` that is the default"
    return "in order, on one thread"


def left_on_device(done: Simulation) -> Complaint | None:
    """A copy that outlives its use is the next kernel's stale copy."""
    made: dict[tuple[str, int], Op] = {}
    for copy in done.valid_copies:
        if copy.mapped:
            made.setdefault((copy.variable, copy.device), copy.op)
        else:
            made.pop((copy.variable, copy.device), None)
    for (variable, _), op in made.items():
        if line := fortran_line(op, done.module):
            text = (
                f"The output is right, but `{variable}` is still on the device at the end, where "
                f"line {line.number} put it. Each `enter data` needs an `exit data`."
            )
            return Complaint("left-on-device", text, variable=variable, line=line.number)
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
        module = program(self.name, answer)
        if module.fortran is None:
            raise Error("give a fix as Fortran, or by its letter", code="unknown-fix")
        if complaint := changed_statement(source(self.name), module.fortran):
            return complaint
        fixed = simulate(module)
        if fixed.findings:
            finding = fixed.findings[0]
            text = f"The simulator still finds something:\n{finding!r}"
            return Complaint("finding", text, kind=finding.kind, variable=finding.variable)
        on_host = simulate(program(self.name), on_host=True)
        verdict = judge(on_host, replace(fixed, notes=[]))  # a note is about Flang, not the fix
        if not verdict.same:
            text = f"It should do what the program does without OpenACC, but {verdict}."
            return Complaint("differs", text, verdict=verdict.code)
        faulty = simulate(program(self.name))
        if complaint := lost_work(faulty, fixed) or left_on_device(fixed):
            return complaint
        if traffic(fixed) > MOST_TRAFFIC * traffic(faulty):
            return Complaint(
                "traffic",
                f"The output is right, but {traffic(fixed)} bytes now travel between host and "
                f"device, where {traffic(faulty)} did. Copy only when the other side needs the data.",
                bytes=traffic(fixed),
            )
        return None
