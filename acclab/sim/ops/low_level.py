"""What the memory ops of the memref and llvm dialects mean.

A memref is a `Box` with its dimensions reversed, since its last index runs fastest.
"""

from collections.abc import Sequence
from typing import Any

from ...ir import Op, Type
from ..data_layout import Box, Dimension, codec, fitter, follow, packed, size_of
from ..findings import VARIABLE
from ..machine import LIBRARY, MEANINGS, Machine, interprets
from .fir import address_of, name_of


def memref(address: int, type: Type, sizes: Sequence[int] = ()) -> Box:
    given = iter(sizes)
    shape = [next(given) if extent is None else extent for extent in type.shape]
    return packed(address, type.element, shape[::-1], [0] * len(shape))


def element(m: Machine, box: Box, indices: Sequence[int]) -> int:
    pairs = list(zip(reversed(indices), box.dimensions, strict=True))
    if any(not 0 <= index < dimension.extent for index, dimension in pairs):
        allocation = m.memory.find(box.address)
        message = f"the index {list(indices)} misses {VARIABLE}, whose shape is {box.shape[::-1]}"
        m.record.stop("out-of-bounds", message, allocation.name)
    return box.address + sum(index * dimension.stride for index, dimension in pairs)


def mixed(m: Machine, op: Op, group: str, attribute: str = "") -> list[int]:
    """A list of constants in which a very negative number stands for the next operand."""
    given = iter(m.group(op, group))
    numbers = map(int, op.attrs[attribute or f"static_{group}"].items)
    return [next(given) if number in (-(2**31), -(2**63)) else number for number in numbers]


MEANINGS.update(
    {
        "memref.load": lambda m, op, box, *indices: m.memory.load(
            element(m, box, indices), op.result.type
        ),
        "memref.store": lambda m, op, x, box, *indices: m.memory.store(
            element(m, box, indices), box.type, x
        ),
        "memref.dealloc": lambda m, op, box: m.memory.free(box.address),
        "memref.dim": lambda m, op, box, index: box.shape[::-1][index],
        "memref.get_global": lambda m, op: memref(address_of(m, op), op.result.type),
        "memref.view": lambda m, op, box, shift, *sizes: memref(
            box.address + shift, op.result.type, sizes
        ),
        "llvm.alloca": lambda m, op, count: m.local(count * size_of(op.attrs["elem_type"].type)),
        "llvm.intr.memset": lambda m, op, address, byte, size: m.memory.write(
            address, bytes([byte % 256]) * size
        ),
        "llvm.intr.stacksave": lambda m, op: len(m.stack),
        "llvm.intr.stackrestore": lambda m, op, height: m.unwind(height),
    }
)
interprets("memref.cast memref.memory_space_cast llvm.addrspacecast")(lambda m, op, value: value)
interprets("llvm.intr.memcpy llvm.intr.memmove")(
    lambda m, op, to, source, size: m.memory.copy(source, to, size)
)
interprets("llvm.intr.assume")(lambda m, op, *_: None)
LIBRARY["malloc"] = lambda m, size: m.memory.allocate(size, None)
LIBRARY["free"] = lambda m, address: m.memory.free(address)


@interprets("memref.alloc memref.alloca")
def allocate(m: Machine, op: Op, *sizes: int) -> Box:
    box = memref(0, op.result.type, sizes)
    make = m.local if op.name == "memref.alloca" else m.memory.allocate
    return box._replace(address=make(box.length * box.size, name_of(m, op) or op.result.name))


@interprets("memref.copy")
def copy(m: Machine, op: Op, source: Box, target: Box) -> None:
    for old, new in zip(source.addresses(), target.addresses(), strict=True):
        m.memory.copy(old, new, source.size)


@interprets("memref.reinterpret_cast memref.subview")
def view(m: Machine, op: Op, box: Box, *_: int) -> Box:
    offsets, sizes, steps = (mixed(m, op, group)[::-1] for group in ("offsets", "sizes", "strides"))
    units = (
        [dimension.stride for dimension in box.dimensions]
        if op.name == "memref.subview"
        else [box.size] * 99
    )
    dimensions = [
        Dimension(0, size, step * unit)
        for size, step, unit in zip(sizes, steps, units, strict=False)
    ]
    while len(dimensions) > len(op.result.type.shape):  # a subview may drop dimensions of size 1
        dimensions.remove(
            next(dimension for dimension in reversed(dimensions) if dimension.extent == 1)
        )
    offset = sum(offset * unit for offset, unit in zip(offsets, units, strict=False))
    return Box(box.address + offset, box.type, box.size, tuple(dimensions))


@interprets("llvm.getelementptr")
def element_pointer(m: Machine, op: Op, base: int, *_: int) -> int:
    type = op.attrs["elem_type"].type
    (first, *rest) = mixed(m, op, "dynamicIndices", "rawConstantIndices")
    return base + first * size_of(type) + follow(type, rest)[0]


@interprets("builtin.unrealized_conversion_cast")
def reinterpret(m: Machine, op: Op, value: Any) -> Any:
    """Between a signed and an unsigned integer, the bits stay and their reading changes."""
    return fitter(op.result.type)(value) if op.result.type.is_integer else value


@interprets("arith.bitcast llvm.bitcast")
def bitcast(m: Machine, op: Op, value: Any) -> Any:
    return codec(op.result.type).decode(codec(op.operands[0].type).encode(value))
