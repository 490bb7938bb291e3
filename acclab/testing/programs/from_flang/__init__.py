"""Small Fortran programs, each beside the FIR that Flang makes of it.

Edge values reach a routine as arguments, so that a pass cannot fold them away.
"""

from pathlib import Path

from ....driver.loading import parse
from ....ir import Module

FOLDER = Path(__file__).parent


def flang_programs() -> list[Module]:
    paths = sorted(FOLDER.glob("*.fir"))
    return [parse(path.read_text(encoding="utf-8"), path.stem) for path in paths]
