"""Lesson 9's programs.

`programs/` has each program, and some fixes to try: `votes_a` is fix "a"
of `votes`. All have their IR beside them, so only a fix of the learner's own needs flang.
"""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path

from IPython.core.getipython import get_ipython

from ... import browser
from ...driver.documents import read_fortran
from ...driver.loading import load
from ...ir import Error, Module, unknown_name
from ...passes.pipeline import Explanation

FOLDER = Path(__file__).with_name("programs")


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
        choices = ", ".join(f'"{choice}"' for choice in letters(name))
        raise Error(
            f"Give the whole program as text, or the letter of one fix: {choices}.",
            code="unknown-fix",
        )
    return load(FOLDER / f"{name}_{letter}.fir")


def listing(name: str) -> Explanation:
    """A program's Fortran, with the line numbers that findings speak of."""
    lines = enumerate(source(name).splitlines(), 1)
    return Explanation("\n".join(f"{number:2}  {line}" for number, line in lines))


def edit(name: str) -> None:
    """Put a program's Fortran, and its check, into the running cell in the place of this call."""
    cell = (
        f'answer = """\\\n{source(name)}"""\n'
        f'display(ValidCopies(acclab.simulate(program("{name}", answer))))\n'
        f'acclab.exercise("09.{name}").check(answer)'
    )
    if browser.IN_BROWSER:
        raise Error(f"editing the Fortran {browser.needs('flang')}, or choose a fix by its letter")
    if (shell := get_ipython()) is None:
        raise Error("edit rewrites its cell, so it needs a notebook")
    running = shell.history_manager.input_hist_raw[-1] if shell.history_manager else ""
    rest, calls = re.subn(rf"""(?m)^(?:\w+\.)*edit\(["']{name}["']\) *(?:#.*)?$\n?""", "", running)
    if calls:
        shell.set_next_input(f"{rest.rstrip()}\n{cell}".lstrip("\n"), replace=True)
    else:  # the call is part of other code, which has to stay
        shell.set_next_input(cell)


def changes(name: str, letter: str) -> Iterator[str]:
    """What a stored fix does to the program, in words."""
    old = source(name).splitlines()
    new = source(f"{name}_{letter}").splitlines()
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
