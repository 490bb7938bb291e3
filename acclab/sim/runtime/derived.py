"""What the runtime knows of a derived type: the procedures that it would call by itself."""

from ...ir import Type
from ..layout import name_of_type
from ..machine import Machine
from ..record import Unsupported

# Flang's numbers for a type's special bindings.
BINDINGS = {"assignment": range(1, 3), "I/O": range(3, 7), "finalization": range(7, 25)}


def special_bindings(m: Machine, type: Type) -> list[int]:
    """They are listed in a global: for the type `_QMmTt`, in `_QMmE.s.t`."""
    key = ("special bindings", type)
    if key not in m.memo:
        scope, _, name = name_of_type(type).rpartition("T")
        table = m.symbols.find(m.record.op, f"{scope}E.s.{name}")
        m.memo[key] = [
            op.operands[1].op.attrs["value"].number
            for op in (table.walk() if table else ())
            if op.name == "fir.insert_value" and '"which"' in op.attrs["coor"]
        ]
    return list(m.memo[key])


def refuse_defined(m: Machine, type: Type, what: str) -> None:
    if any(number in BINDINGS[what] for number in special_bindings(m, type)):
        name = name_of_type(type).rpartition("T")[2]
        raise Unsupported(f"the defined {what} of the type `{name}`")
