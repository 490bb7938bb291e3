"""Says why an address is null: an optional argument is absent, or a variable has no memory."""

from collections.abc import Iterator
from typing import NoReturn

from ...ir import Op, Value
from ...ir.dialects.acc_attributes import flags_of
from ...passes.analysis.names import VIEWS, designator
from ..findings import VARIABLE
from ..machine import Check, Machine, checks
from ..memory import Allocation

ABSENT_ADVICE = (
    "Test it with `present()` first, in an `if` of its own: `.and.` may evaluate both sides."
)


@checks
class NullAddresses(Check):
    def __init__(self, m: Machine) -> None:
        super().__init__(m)
        self.memory.on_fault.append(self.explain)

    def explain(self, kind: str, allocation: Allocation) -> None:
        if kind == "out-of-bounds" and allocation is self.memory.find(0):
            self.stop()

    def stop(self) -> NoReturn:
        """The op that runs now has used such an address."""
        side = "device" if self.memory.kernel else "host"
        for address in addresses_of(self.record.op):
            for value in sources_of(address):
                if cause := self.cause(value):
                    problem, advice = cause
                    message = f"the {side} used {VARIABLE}, which {problem}"
                    self.record.stop("out-of-bounds", message, designator(value), advice=advice)
        self.record.stop(
            "out-of-bounds",
            f"the {side} used a null or wild address",
            advice="Look for a variable that is not allocated, a pointer that is not associated, "
            "or an optional argument that is absent, here or in a caller.",
        )

    def cause(self, value: Value) -> tuple[str, str] | None:
        """The problem and the advice, if this value is what has no memory."""
        held = self.m.values.get(value, 1)
        address = held[0] if isinstance(held, tuple) else held
        if address or not designator(value):
            return None
        if value.op and "optional" in flags_of(value.op, "fortran_attrs"):
            return "is an optional argument that is absent", ABSENT_ADVICE
        if "!fir.heap<" in value.type[:20]:
            return "is not allocated", "Allocate it first, or test it with `allocated()`."
        if "!fir.ptr<" in value.type[:20]:
            return "is not associated", "Give it a target first, or test it with `associated()`."
        return None


def addresses_of(op: Op) -> list[Value]:
    if op.name == "fir.store":
        return [op.operands[1]]
    return [value for value in op.operands if value.type.is_address or value.type.is_box]


def sources_of(address: Value) -> Iterator[Value]:
    """The address, and each one that it was computed from."""
    yield address
    op = address.op
    if op and op.operands and (op.name in (*VIEWS, "fir.declare") or "varType" in op.attrs):
        yield from sources_of(op.operands[0])
