"""Regenerate each stored NAME.fir and NAME.lines from the Fortran beside it: examples.py [NAME ...]

The IR names its source as `/NAME.f90` and has a fixed target, so it is the same in any clone. It has
no locations, as plain `flang -fc1 -emit-fir` output has none; NAME.lines gives each op's line.
"""

import sys
import textwrap
from pathlib import Path

from acclab.course.mistakes import FOLDER as MISTAKES
from acclab.driver.bundled import DATA
from acclab.driver.loading import LOCATIONS, parse, read_source
from acclab.ir.errors import Error, unknown_name
from acclab.llvm.flang import lower
from acclab.testing.programs.from_flang import FOLDER as TRIAL

# The IR records its target, so every machine names the same one.
TARGET = ["-triple", "x86_64-pc-linux-gnu"]


def ir_of(source: Path) -> str:
    """Lesson 9 shows findings, which need each op's Fortran line."""
    if source.parent == MISTAKES:
        return read_source(source).text
    return lower(source, flags=TARGET)


def lines_of(source: Path) -> str:
    """The Fortran line of each op, in program order, or 0 if it has none."""
    located = parse(lower(source, flags=[*TARGET, *LOCATIONS]))
    numbers = []
    for op in located.walk():
        file, number = located.position(op) or ("", 0)
        numbers.append(str(number if Path(file).name == source.name else 0))
    return textwrap.fill(" ".join(numbers), 100) + "\n"


def main(names: list[str]) -> None:
    sources = sorted([*DATA.rglob("*.f90"), *DATA.rglob("*.cuf"), *MISTAKES.glob("*.f90")])
    sources += sorted(TRIAL.glob("*.f90"))
    wanted, known = {Path(name).stem for name in names}, {source.stem for source in sources}
    if unknown := wanted - known:
        raise unknown_name("example", min(unknown), known)
    for source in sources:
        if source.stem in (wanted or known):
            target = source.with_suffix(".fir")
            target.write_text(ir_of(source), encoding="utf-8")
            if source.is_relative_to(DATA):
                source.with_suffix(".lines").write_text(lines_of(source), encoding="utf-8")
            print(target.relative_to(DATA.parent))


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except Error as error:
        sys.exit(str(error))
