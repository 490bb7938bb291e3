"""The programs of an experiment, by name. A file is read only when its turn comes."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from ...driver.loading import is_fortran
from ...ir import Error, Module

Program = Module | str | Path  # a text is an example's name or a path
Programs = Program | Iterable[Program] | Mapping[str, Program]

IR_SUFFIXES = (".fir", ".mlir")


def named_programs(programs: Programs) -> dict[str, Program]:
    """A file goes by its short name, unless another program has that too."""
    if isinstance(programs, Mapping):
        found = [(str(name), checked(program)) for name, program in programs.items()]
    elif isinstance(programs, Module | str) or not isinstance(programs, Iterable):
        found = list(expanded(checked(programs)))
    else:
        found = [pair for program in programs for pair in expanded(checked(program))]
    if not found:
        raise Error("an experiment needs at least one program")
    uses = Counter(name for name, _ in found)
    named: dict[str, Program] = {}
    for name, program in found:
        if uses[name] > 1 and not isinstance(program, Module):
            name = str(program)
        named[unused(name, named)] = program
    return named


def checked(program: object) -> Program:
    if not isinstance(program, Program) or program == "":
        raise Error(
            f"a program is an example's name, a file, a folder or a module, not {program!r}"
        )
    return program


def expanded(program: Program) -> Iterator[tuple[str, Program]]:
    if isinstance(program, Module):
        yield program.title or "your program", program
        return
    path = Path(os.path.expanduser(program))  # noqa: PTH111 (pathlib raises for `~$draft`)
    if not os.path.isdir(path):  # noqa: PTH112 (pathlib raises for a name that is too long)
        yield path.name, program
        return
    files = [file for file in sorted(path.rglob("*")) if is_program(file, path)]
    if not files:
        raise Error(f"the folder {program} has no .fir, .mlir or Fortran file")
    for file in files:
        yield file.relative_to(path).as_posix(), file


def is_program(file: Path, folder: Path) -> bool:
    """Hidden files are left out, and so is Fortran that is the source of the IR beside it."""
    if file.is_dir() or any(part.startswith(".") for part in file.relative_to(folder).parts):
        return False
    if is_fortran(file):
        return not any(file.with_suffix(suffix).exists() for suffix in IR_SUFFIXES)
    return file.suffix in IR_SUFFIXES


def unused(name: str, taken: Mapping[str, object]) -> str:
    numbered = name
    number = 1
    while numbered in taken:
        number += 1
        numbered = f"{name} ({number})"
    return numbered
