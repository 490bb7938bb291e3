"""Subscripts that leave their dimension, and sections in clauses that are not contiguous."""

import sys
from collections.abc import Sequence

from ...ir import Op, Value
from ...ir.dialects.acc_attributes import is_implicit
from ..data_layout import Box
from ..device import Runs
from ..findings import VARIABLE
from ..machine import Machine

Bounds = tuple[int, int]  # the first and the last subscript of a dimension
UNBOUNDED = (-sys.maxsize << 64, sys.maxsize << 64)


def bounds_of(op: Op, box: Box) -> list[Bounds]:
    """Those of the array that is the op's first operand."""
    if becomes_integer(op.result):
        return [UNBOUNDED] * len(box.dimensions)
    bounds = [(lower, lower + extent - 1) for lower, extent, _ in box.dimensions]
    if bounds and has_open_end(op, box):
        bounds[-1] = UNBOUNDED
    return bounds


def has_open_end(op: Op, box: Box) -> bool:
    """An assumed size, or the `a(1)` that old programs write for one."""
    array = op.operands[0]
    if box.dimensions[-1].extent < 0:
        return True
    if array.type.is_box or (array.op and array.op.name == "fir.coordinate_of"):
        return False
    declared = array.type.data.shape
    if not declared or declared[-1] is None:
        return not op.group("shape")
    return declared[-1] == 1


def becomes_integer(address: Value) -> bool:
    """As in `loc` and `c_loc`, whose result a program may compute with."""
    return any(
        user.result.type.is_integer or becomes_integer(user.result)
        for user in address.uses
        if user.name in ("fir.convert", "fir.embox", "fir.box_addr")
    )


def checked(m: Machine, address: int, subscripts: Sequence[int], bounds: Sequence[Bounds]) -> int:
    """The element's address, or else one that is a fault to use. To compute it is no mistake."""
    for index, subscript in enumerate(subscripts):
        first, last = bounds[index]
        if first <= subscript <= last:
            continue
        allocation = m.memory.find(address)
        if not 0 <= address - allocation.start < len(allocation.data):
            return address  # the access will miss the memory, and be told why
        phrase = (
            f"with the subscript {subscript} in dimension {index + 1}, "
            f"whose bounds are {first} to {last}"
        )
        return m.memory.forbidden(allocation.name, "out-of-bounds", phrase)
    return address


def check_contiguous(m: Machine, clause: Op, runs: Runs) -> None:
    """OpenACC 3.3, section 2.7.1. An `update` may name any section."""
    if len(runs) < 2 or clause.name not in ("acc.copyin", "acc.create") or is_implicit(clause):
        return
    m.record.warn(
        "noncontiguous",
        f"a data clause names a section of {VARIABLE} that is not contiguous in memory",
        m.memory.find(runs[0][0]).name,
        clause,
        advice="Name the whole of each dimension but the last. Only `update` takes any section.",
        at=clause,
    )
