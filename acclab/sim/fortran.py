"""The calls that Flang makes of its runtime: assignment, allocation, reductions, random numbers."""

import math
import operator
import sys
from collections.abc import Callable
from functools import reduce
from typing import Any

from ..ir import Type
from .data import DESCRIPTOR
from .layout import Box, Dimension, fields_of, fitter, packed
from .machine import Machine, provides
from .record import Unsupported

# Assignment and allocation. A variable that may change shape is given by its descriptor's address.


def allocate_like(m: Machine, at: int, model: Box) -> Box:
    address = m.memory.allocate(model.length * model.size, m.memory.find(at).name)
    box = packed(
        address, model.type, model.shape, [each.lower for each in model.dimensions], model.size
    )
    m.memory.store(at, DESCRIPTOR, box)
    return box


def allocatable_parts(type: Type) -> list[int]:
    """The offsets of the descriptors of a derived type's allocatable components."""
    offsets = []
    for offset, field in fields_of(type) if type.kind == "!fir.type" else ():
        if field.is_box:
            offsets += [offset] * (field.element.kind == "!fir.heap")
        elif inner := allocatable_parts(field.scalar):
            starts = packed(offset, field.scalar, [n or 0 for n in field.shape]).addresses()
            offsets += [start + each for start in starts for each in inner]
    return offsets


def copy_elements(m: Machine, source: Box, target: Box) -> None:
    items = [m.memory.read(address, source.size) for address in source.addresses()]
    parts = allocatable_parts(source.type)
    for index, address in enumerate(target.addresses()):
        m.memory.write(
            address, items[index if source.dimensions else 0][: target.size].ljust(target.size)
        )
        for at in (address + offset for offset in parts):
            if (shared := m.memory.load(at, DESCRIPTOR)).address:
                copy_elements(m, shared, allocate_like(m, at, shared))


@provides("Assign AssignTemporary AssignPolymorphic AssignExplicitLengthCharacter")
def assign(m: Machine, at: int, source: Box, *_: int) -> None:
    target, old = m.memory.load(at, DESCRIPTOR), 0
    given = m.record.op.operands[0]
    declared = (
        given.op.operands[0].type if given.op and given.op.name == "fir.convert" else given.type
    )
    differs = bool(source.dimensions) and source.shape != target.shape
    if declared.element.element.kind == "!fir.heap" and (differs or not target.address):
        old, target = (
            target.address,
            allocate_like(
                m, at, source if source.dimensions else target._replace(size=source.size)
            ),
        )
    elif differs:
        name = m.memory.find(target.address).name
        m.record.stop(
            "runtime",
            f"an array of shape {source.shape} is assigned to one of shape {target.shape}",
            name,
        )
    copy_elements(m, source, target)
    m.memory.free(old)


@provides("CopyInAssign ShallowCopy")
def copy_in(m: Machine, at: int, source: Box, *_: int) -> None:
    copy_elements(m, source, allocate_like(m, at, source))


@provides("CopyOutAssign")
def copy_out(m: Machine, at: int, temporary: int, *_: int) -> None:
    source = m.memory.load(temporary, DESCRIPTOR)
    if at:
        copy_elements(m, source, m.memory.load(at, DESCRIPTOR))
    m.memory.free(source.address)


@provides("AllocatableSetBounds PointerSetBounds")
def set_bounds(m: Machine, at: int, rank: int, lower: int, upper: int) -> None:
    box = m.memory.load(at, DESCRIPTOR)
    dimensions = (
        *box.dimensions[:rank],
        Dimension(lower, max(0, upper - lower + 1), 0),
        *box.dimensions[rank + 1 :],
    )
    m.memory.store(at, DESCRIPTOR, box._replace(dimensions=dimensions))


@provides("AllocatableAllocate PointerAllocate")
def allocate(m: Machine, at: int, *_: Any) -> int:
    allocate_like(m, at, m.memory.load(at, DESCRIPTOR))
    return 0


@provides("AllocatableAllocateSource PointerAllocateSource")
def allocate_from(m: Machine, at: int, source: Box, *_: Any) -> int:
    copy_elements(m, source, allocate_like(m, at, m.memory.load(at, DESCRIPTOR)))
    return 0


@provides("AllocatableApplyMold PointerApplyMold")
def apply_mold(m: Machine, at: int, mold: Box, rank: int) -> None:
    dimensions = mold.dimensions or m.memory.load(at, DESCRIPTOR).dimensions
    m.memory.store(at, DESCRIPTOR, Box(0, mold.type, mold.size, dimensions))


@provides(
    "AllocatableDeallocate PointerDeallocate AllocatableDeallocatePolymorphic PointerDeallocatePolymorphic"
)
def deallocate(m: Machine, at: int, *_: Any) -> int:
    box = m.memory.load(at, DESCRIPTOR)
    destroy(m, box)
    m.memory.free(box.address)
    m.memory.store(at, DESCRIPTOR, box._replace(address=0))
    return 0


@provides("Destroy DestroyWithoutFinalization")
def destroy(m: Machine, box: Box) -> None:
    for offset in allocatable_parts(box.type) if box.address else ():
        for address in box.addresses():
            deallocate(m, address + offset)


@provides("PointerAssociateScalar")
def associate(m: Machine, at: int, address: int) -> None:
    m.memory.store(at, DESCRIPTOR, m.memory.load(at, DESCRIPTOR)._replace(address=address))


provides("IsContiguous")(lambda m, box: int(box.is_contiguous))
provides("Size")(lambda m, box, *_: box.length)
provides("PointerIsAssociatedWith")(
    lambda m, a, b: int(bool(b) and a.address == b.address != 0 and a.shape == b.shape)
)

# Reductions


def extreme(type: Type, sign: int) -> Any:
    if type.is_float:
        return sign * (3.4028234663852886e38 if type == "f32" else sys.float_info.max)
    return sign * (1 << (type.width - 1)) - (sign > 0)


def total(values: list[Any], type: Type) -> Any:
    """Flang adds reals with a correction for rounding; this is as good."""
    return math.fsum(values) if type.is_float and math.isfinite(sum(values)) else sum(values)


REDUCTIONS: dict[str, Callable[[list[Any], Type], Any]] = {
    "Sum": total,
    "Product": lambda values, type: math.prod(values),
    "Maxval": lambda values, type: max(values, default=extreme(type, -1)),
    "Minval": lambda values, type: min(values, default=extreme(type, 1)),
    "Norm2": lambda values, type: math.hypot(*values),
    "IAll": lambda values, type: reduce(operator.and_, values, -1),
    "IAny": lambda values, type: reduce(operator.or_, values, 0),
    "IParity": lambda values, type: reduce(operator.xor, values, 0),
    "Count": lambda values, type: sum(map(bool, values)),
    "Any": lambda values, type: int(any(values)),
    "All": lambda values, type: int(all(values)),
}
KINDS = "Integer1 Integer2 Integer4 Integer8 Integer16 Real4 Real8 _4 _8 1 2 4 8"


def chosen(m: Machine, box: Box, mask: Box | None) -> list[tuple[int, Any]]:
    """The elements that the mask lets through, each with its position."""
    flags = m.memory.values(mask) if mask else [1]
    return [(i, value) for i, value in enumerate(m.memory.values(box)) if flags[i % len(flags)]]


def reduction(name: str, combine: Callable[[list[Any], Type], Any]) -> None:
    def whole(
        m: Machine, box: Box, file: int, line: int, dim: int = 0, mask: Box | None = None
    ) -> Any:
        return fitter(m.record.op.result.type)(
            combine([v for _, v in chosen(m, box, mask)], box.type)
        )

    def of_complex(
        m: Machine, at: int, box: Box, file: int, line: int, dim: int, mask: Box | None
    ) -> None:
        m.memory.store(
            at, box.type, fitter(box.type)(combine([v for _, v in chosen(m, box, mask)], box.type))
        )

    def along(m: Machine, at: int, box: Box, dim: int, *rest: Any) -> None:
        mask = next((each for each in rest if isinstance(each, Box)), None)
        inner, extent = math.prod(box.shape[: dim - 1]), box.shape[dim - 1]
        type = m.memory.load(at, DESCRIPTOR).type
        result = allocate_like(m, at, packed(0, type, box.shape[: dim - 1] + box.shape[dim:]))
        groups: list[list[Any]] = [[] for _ in range(result.length)]
        for index, value in chosen(m, box, mask):
            groups[index % inner + index // (inner * extent) * inner].append(value)
        for address, values in zip(result.addresses(), groups, strict=True):
            m.memory.store(address, type, fitter(type)(combine(values, box.type)))

    provides(" ".join([name, *(name + kind for kind in KINDS.split())]))(whole)
    provides(f"Cpp{name}Complex4 Cpp{name}Complex8")(of_complex)
    provides(f"{name}Dim")(along)


for name, combine in REDUCTIONS.items():
    reduction(name, combine)


@provides(" ".join(f"DotProduct{kind}" for kind in KINDS.split()[:7]))
def dot_product(m: Machine, a: Box, b: Box, *_: int) -> Any:
    return fitter(m.record.op.result.type)(
        sum(map(operator.mul, m.memory.values(a), m.memory.values(b)))
    )


def location(name: str, best: Callable[..., Any]) -> None:
    def find(
        m: Machine, at: int, box: Box, kind: int, file: int, line: int, mask: Box | None, back: int
    ) -> None:
        found = best(
            chosen(m, box, mask)[:: -1 if back else 1], key=lambda pair: pair[1], default=None
        )
        result = allocate_like(
            m, at, packed(0, m.memory.load(at, DESCRIPTOR).type, [len(box.shape)])
        )
        for rank, address in enumerate(result.addresses()):
            index = found[0] // math.prod(box.shape[:rank]) % box.shape[rank] + 1 if found else 0
            m.memory.store(address, result.type, index)

    provides(" ".join(name + kind for kind in KINDS.split()[:7]))(find)


location("Maxloc", max)
location("Minloc", min)

# Random numbers


@provides("RandomNumber")
def random_number(m: Machine, box: Box, *_: int) -> None:
    if not box.type.is_float:
        raise Unsupported(f"random numbers of type {box.type}")
    bits = {"f16": 11, "f32": 24}.get(box.type, 53)
    for address in box.addresses():
        m.memory.store(address, box.type, m.random.getrandbits(bits) / 2**bits)


provides("RandomSeedPut")(
    lambda m, box, *_: m.random.seed(repr([m.settings.seed, *m.memory.values(box)]))
)
provides("RandomSeedDefaultPut RandomInit")(lambda m, *_: m.random.seed(m.settings.seed))
provides("RandomSeedSize")(lambda m, box, *_: m.memory.store(box.address, box.type, 1))
