"""The cells of the table of interfaces that concern one program."""

import re

from ...ir import Module, Rules
from ...ir.interfaces import INTERFACES
from ..value_names import defined_by

Cell = tuple[str, str]  # an op's name or a kind of type, and an interface


def cells_of(program: Module, rules: Rules) -> list[Cell]:
    """Those of its ops come first, then those of its types."""
    ops = program.walk()
    types = [value.type for op in ops for value in defined_by(op)]
    kinds = {type.kind for type in types} | {type.scalar.kind for type in types}
    subjects = [*sorted({op.name for op in ops}), *sorted(kinds)]
    cells = ((subject, interface) for subject in subjects for interface in INTERFACES)
    return [cell for cell in cells if cell in rules.models]


def short_name(interface: str) -> str:
    return re.sub("(Op)?Interface$|Type$", "", interface)
