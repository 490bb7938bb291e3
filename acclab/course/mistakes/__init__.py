"""Lesson 9's programs, and how a fix to one is judged.

`data/mistakes` has each program, what it should print, and some fixes to try: `votes_a` is fix "a"
of `votes`. All have their IR beside them, so only a fix of the learner's own needs flang.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any

from IPython.core.getipython import get_ipython

from ... import browser
from ...driver.bundled import DATA
from ...driver.documents import read_fortran
from ...driver.loading import load
from ...exercises.kinds import Exercise
from ...ir import Error, Module, Op, unknown_name
from ...passes.pipeline import Explanation
from ...sim import Simulation, simulate
from ...sim.wording import site_of

FOLDER = DATA / "mistakes"
LEVELS = {"gang": "gangs", "worker": "workers", "vector": "lanes"}
SIZES = ("numGangs", "numWorkers", "vectorLength")
MOST_TRAFFIC = 3  # a fix may move this many times the bytes that the faulty program moves


def source(name: str) -> str:
    known = [path.stem for path in FOLDER.glob("*.f90")]
    if name not in known:
        raise unknown_name("program", str(name), known)
    return (FOLDER / f"{name}.f90").read_text(encoding="utf-8")


def letters(name: str) -> list[str]:
    return sorted(path.stem[-1] for path in FOLDER.glob(f"{name}_?.f90"))


def program(name: str, fix: str | Module | None = None) -> Module:
    """A program as it is, with the stored fix of this letter, or as the learner's own Fortran."""
    original = source(name)
    if isinstance(fix, Module):
        return fix
    if fix is None or str(fix).split() == original.split():
        return load(FOLDER / f"{name}.fir")
    if isinstance(fix, str) and "\n" in fix.strip():
        return read_fortran(fix, f"{name}.f90")
    letter = str(fix).strip().lower()
    if letter not in letters(name):
        choices = ", ".join(f'"{each}"' for each in letters(name))
        raise Error(f"Give the whole program as text, or the letter of one fix: {choices}.")
    return load(FOLDER / f"{name}_{letter}.fir")


def listing(name: str) -> Explanation:
    """A program's Fortran, with the line numbers that findings speak of."""
    lines = enumerate(source(name).splitlines(), 1)
    return Explanation("\n".join(f"{number:2}  {line}" for number, line in lines))


def edit(name: str) -> None:
    """Add a cell to the notebook, in which to change a program's Fortran and check it."""
    cell = (
        f'answer = """\\\n{source(name)}"""\n'
        f'display(ValidCopies(acclab.simulate(program("{name}", answer))))\n'
        f'acclab.exercise("09.{name}").check(answer)'
    )
    if browser.IN_BROWSER:
        raise Error(f"editing the Fortran {browser.needs('flang')}, or choose a fix by its letter")
    if (shell := get_ipython()) is None:
        raise Error("edit adds a cell, so it needs a notebook")
    shell.set_next_input(cell)


def changes(name: str, letter: str) -> Iterator[str]:
    """What a stored fix does to the program, in words."""
    old, new = (source(each).splitlines() for each in (name, f"{name}_{letter}"))
    for how, start, end, first, last in SequenceMatcher(None, old, new).get_opcodes():
        added = " ".join(f"`{line.strip()}`" for line in new[first:last])
        if how == "insert":
            yield f"add {added} after line {start}"
        elif how == "replace":
            yield f"make line {start + 1} {added}"
        elif how == "delete":
            yield from (f"delete line {index + 1}" for index in range(start, end))


def in_words(name: str, letter: str) -> str:
    return " and ".join(changes(name, letter))


# Judging a fix


def is_one_wide(construct: Op) -> bool:
    """Does it ask for a single gang, worker or lane?"""
    sizes = (size.op for group in SIZES for size in construct.group(group))
    return any(op and str(op.attrs.get("value")).split()[0] == "1" for op in sizes)


def ways_to_run(op: Op, kernels: set[Op]) -> list[str]:
    """Where an op runs and who shares its work, from the outside in."""
    construct = next((each for each in op.ancestors() if each in kernels), None)
    if construct is None:
        return []
    ways = ["on the device"]
    if construct.name == "acc.serial" or is_one_wide(construct):
        return ways
    for loop in op.ancestors():
        if loop.name == "acc.loop" and "seq" not in loop.attrs:
            ways.append("in parallel")
            ways += [f"on several {who}" for level, who in LEVELS.items() if level in loop.attrs]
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


def lost_work(faulty: Simulation, fixed: Simulation) -> str | None:
    """It is easy to silence a finding by giving up the device, or the work itself."""
    kept = statements(fixed)
    for key, (text, ways) in statements(faulty).items():
        if key not in kept:
            return f"Keep the statement `{text}`: the mistake is in the directives."
        if lost := [way for way in ways if way not in kept[key][1]]:
            return f"The output is right, but `{text}` no longer runs {lost[0]}."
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

    def judge(self, answer: Any) -> str | None:
        faulty, fixed = simulate(program(self.name)), simulate(program(self.name, answer))
        if fixed.findings:
            return f"The simulator still finds something:\n{fixed.findings[0]!r}"
        wanted = (FOLDER / f"{self.name}.out").read_text(encoding="utf-8").split()
        if (printed := fixed.output.split()) != wanted:
            return f"It prints `{' '.join(printed) or 'nothing'}`, not `{' '.join(wanted)}`."
        if complaint := lost_work(faulty, fixed):
            return complaint
        if traffic(fixed) > MOST_TRAFFIC * traffic(faulty):
            return (
                f"The output is right, but {traffic(fixed)} bytes now travel between host and "
                f"device, where {traffic(faulty)} did. Copy only when the other side needs the data."
            )
        return None
