"""What atomics mean. They are plain accesses here, which the race check knows to be in order."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ...ir import Op, Type
from ..data_layout import Box, fitter
from ..machine import Machine, interprets
from .numbers import saturating


@contextmanager
def atomically(m: Machine, op: Op) -> Iterator[None]:
    before = m.memory.atomic
    holder = op.parent if op.parent and op.parent.name == "acc.atomic.capture" else op
    m.memory.atomic = before or bool(m.operand(holder, "ifCond", True))
    yield
    m.memory.atomic = before


def assign(m: Machine, target: Box | int, type: Type, value: Any, source: Type) -> None:
    """The two sides of an atomic statement may differ in type, as in any assignment."""
    if type != source:
        if isinstance(value, complex) and type.kind != "complex":
            value = value.real
        is_cut = type.is_integer and isinstance(value, float)
        value = (saturating if is_cut else fitter)(type)(value)
    m.memory.store(address_in(target), type, value)


def address_in(variable: Box | int) -> int:
    return variable.address if isinstance(variable, Box) else variable


def pointee(op: Op, index: int, default: Type) -> Type:
    """An opaque pointer does not tell."""
    type = op.operands[index].type
    tells = type.is_address or type.kind == "memref"
    return type.element if tells and type.element.is_trivial else default


@interprets("acc.atomic.read omp.atomic.read")
def atomic_read(m: Machine, op: Op, source: Box | int, target: Box | int, *_: Any) -> None:
    type = pointee(op, 0, op.attrs["element_type"].type)
    with atomically(m, op):
        value = m.memory.load(address_in(source), type)
    assign(m, target, pointee(op, 1, type), value, type)


@interprets("acc.atomic.write omp.atomic.write")
def atomic_write(m: Machine, op: Op, target: Box | int, value: Any, *_: Any) -> None:
    type = op.operands[1].type
    with atomically(m, op):
        assign(m, target, pointee(op, 0, type), value, type)


@interprets("acc.atomic.update omp.atomic.update")
def atomic_update(m: Machine, op: Op, target: Box | int, *_: Any) -> None:
    type = op.body.args[0].type
    with atomically(m, op):
        (value,) = m.run(op.regions[0], [m.memory.load(address_in(target), type)])
        m.record.op = op
        m.memory.store(address_in(target), type, value)


@interprets("acc.atomic.capture omp.atomic.capture")
def atomic_capture(m: Machine, op: Op, *_: Any) -> None:
    m.run(op.regions[0])
