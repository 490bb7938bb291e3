"""How values lie in memory, as on x86-64.

Outside memory, an integer, a logical or an address is an int; a real is a float; a complex is a
complex; a descriptor or a memref is a `Box`; and an array, string or derived type is its bytes.
"""

import math
import struct
from collections.abc import Callable, Iterator, Sequence
from ctypes import c_float
from functools import cache, lru_cache
from itertools import product
from typing import Any, NamedTuple

from ..ir import Type, type_named
from ..ir.attributes import float_value
from ..ir.types import llvm_type
from .recorder import Unsupported

MAX_RANK = 15
TYPES = [type_named("none")]  # a descriptor in memory names its element type by an index here


class Dimension(NamedTuple):
    lower: int
    extent: int
    stride: int  # in bytes


class Box(NamedTuple):
    address: int
    type: Type  # of one element
    size: int  # of one element
    dimensions: tuple[Dimension, ...] = ()

    @property
    def shape(self) -> list[int]:
        return [dimension.extent for dimension in self.dimensions]

    @property
    def length(self) -> int:
        return math.prod(self.shape)

    @property
    def is_contiguous(self) -> bool:
        pairs = zip(
            self.dimensions,
            packed(0, self.type, self.shape, size=self.size).dimensions,
            strict=True,
        )
        return not self.length or all(a.stride == b.stride or a.extent == 1 for a, b in pairs)

    def addresses(self) -> Iterator[int]:
        """Those of all elements, in Fortran's order."""
        offsets = [
            [i * dimension.stride for i in range(dimension.extent)]
            for dimension in reversed(self.dimensions)
        ]
        return (self.address + sum(parts) for parts in product(*offsets))

    def runs(self) -> list[tuple[int, int]]:
        """The address and the size of each contiguous stretch."""
        size = self.size
        rest = list(self.dimensions)
        while rest and (rest[0].stride == size or rest[0].extent == 1):
            size *= rest.pop(0).extent
        return [
            (address, size)
            for address in self._replace(dimensions=tuple(rest)).addresses()
            if size > 0
        ]


def packed(
    address: int,
    type: Type,
    shape: Sequence[int],
    lower: Sequence[int] = (),
    size: int | None = None,
) -> Box:
    """The descriptor of an array with no gaps."""
    size = stride = size_of(type) if size is None else size
    dimensions = []
    for index, extent in enumerate(shape):
        dimensions.append(Dimension(lower[index] if lower else 1, extent, stride))
        stride *= extent
    return Box(address, type, size, tuple(dimensions))


def element_of(type: Type) -> Type:
    return llvm_type(type.element) if type.kind == "!llvm.array" else type.element


def rank_of(box: Type) -> int:
    return (
        MAX_RANK
        if box.data == "none" or box.data.startswith("!fir.array<*")
        else len(box.data.shape)
    )


def name_of_type(derived: Type) -> str:
    return derived.partition("<")[2].partition("{")[0].rstrip(">")


def is_pointer(type: Type) -> bool:
    return type.is_address or type.kind in ("!llvm.ptr", "function", "!fir.boxproc", "!fir.tdesc")


def character(type: Type, length: int = 0) -> tuple[int, int]:
    """The bytes of one character, and how many there are. `length` stands for a `?`."""
    kind, count = [*type.parameters, "1"][:2]
    return int(kind), length if count == "?" else int(count)


def is_dynamic(type: Type) -> bool:
    """Is its size known only at run time?"""
    if type.kind == "!fir.array":
        return None in type.shape or is_dynamic(type.element)
    return type.kind == "!fir.char" and type.parameters[-1] == "?"


@cache
def size_of(type: Type) -> int:
    if type.width:
        return 1 << max(0, (type.width - 1).bit_length() - 3)
    if is_pointer(type):
        return 8
    if type.is_box:
        return 24 + 24 * rank_of(type)
    if type.kind == "!fir.char":
        return math.prod(character(type))
    if type.kind in ("complex", "!fir.boxchar"):
        return 2 * size_of(type.element) if type.kind == "complex" else 16
    if type.kind in ("!fir.array", "!llvm.array"):
        return math.prod(extent or 0 for extent in type.shape) * size_of(element_of(type))
    if type.kind in ("!fir.type", "tuple", "!llvm.struct", "none"):
        end = max((offset + size_of(field) for offset, field in fields_of(type)), default=0)
        return end + -end % alignment(type)
    raise Unsupported(f"memory that holds a {type.kind}")


@cache
def alignment(type: Type) -> int:
    if type.kind in ("complex", "!fir.array", "!llvm.array"):
        return alignment(element_of(type))
    if type.kind in ("!fir.type", "tuple", "!llvm.struct", "none"):
        return max(map(alignment, type.fields.values()), default=1)
    if type.kind == "!fir.char":
        return character(type)[0]
    return size_of(type) if type.width else 8


@cache
def fields_of(type: Type) -> list[tuple[int, Type]]:
    """The offset and the type of each component; a complex number has two."""
    fields = []
    end = 0
    for field in [type.element] * 2 if type.kind == "complex" else type.fields.values():
        end += -end % alignment(field)
        fields.append((end, field))
        end += size_of(field)
    return fields


def follow(type: Type, steps: Sequence[int]) -> tuple[int, Type]:
    """The offset and type that a path leads to: a component's number, or an index from 0 for each rank."""
    offset = 0
    rest = list(steps)
    while rest:
        if type.shape:
            stride = size_of(element := element_of(type))
            if is_dynamic(element) or None in type.shape[: len(rest)][:-1]:
                raise Unsupported(f"a path into a {type}, whose strides are not known")
            for extent in type.shape[: len(rest)]:
                offset += rest.pop(0) * stride
                stride *= extent or 0
            type = element
        elif type.kind == "!fir.char":
            offset += rest.pop(0) * character(type)[0]
        else:
            start, type = fields_of(type)[rest.pop(0)]
            offset += start
    return offset, type


@cache
def fitter(type: Type) -> Callable[[Any], Any]:
    """The function that wraps or rounds a number to this type."""
    if type.kind == "complex":
        part = fitter(type.element)
        return lambda z: complex(part(z.real), part(z.imag))
    if type.is_float:
        if not number_format(type):
            raise Unsupported(f"reals of the type {type}")
        narrow = {
            "f32": lambda x: c_float(x).value,
            "f16": lambda x: float_value(repr(float(x)), "f16"),
        }
        return narrow.get(type, float)
    if not type.width and not is_pointer(type):
        raise Unsupported(f"arithmetic on a {type.kind}")
    size = 1 << (type.width or 64)
    half = 0 if type == "i1" or type[0] == "u" else size >> 1
    low = -half
    high = size - half
    return lambda n: n if low <= n < high else (n + half) % size - half


class Codec(NamedTuple):
    encode: Callable[[Any], bytes]
    decode: Callable[[bytes], Any]


@cache
def number_format(type: Type) -> struct.Struct | None:
    """For the integers, logicals and reals that a processor has."""
    if type.is_float:
        code = {"f16": "e", "f32": "f", "f64": "d"}.get(type)
    else:
        code = {8: "b", 16: "h", 32: "i", 64: "q"}.get(type.width)
    return struct.Struct(f"<{code.upper() if type[0] == 'u' else code}") if code else None


@cache
def codec(type: Type) -> Codec:
    size = size_of(type)
    if type.is_float or type.kind == "complex":
        if not (one := number_format(type.element)):
            raise Unsupported(f"reals of the type {type.element}")
        if type.is_float:
            return Codec(one.pack, lambda data: one.unpack(data)[0])
        two = struct.Struct(f"<2{one.format[1]}")
        return Codec(lambda z: two.pack(z.real, z.imag), lambda data: complex(*two.unpack(data)))
    if type.width or is_pointer(type):
        mask = (1 << 8 * size) - 1
        signed = type[0] != "u"
        return Codec(
            lambda n: (n & mask).to_bytes(size, "little"),
            lambda data: int.from_bytes(data, "little", signed=signed),
        )
    if type.kind == "!fir.boxchar":
        return Codec(
            lambda pair: struct.pack("<2q", *pair), lambda data: struct.unpack("<2q", data)
        )
    if type.is_box:
        return Codec(_encode_box, lambda data: _decode_box(data, type))
    return Codec(bytes, bytes)


def _encode_box(box: Box | None) -> bytes:
    box = box or Box(0, TYPES[0], 0)
    if box.type not in TYPES:
        TYPES.append(box.type)
    numbers = [number for dimension in box.dimensions for number in dimension]
    head = (box.address, box.size, TYPES.index(box.type), len(box.dimensions))
    return struct.pack(f"<qqii{len(numbers)}q", *head, *numbers)


@lru_cache(maxsize=1024)
def _decode_box(data: bytes, type: Type) -> Box:
    address, size, code, rank = struct.unpack_from("<qqii", data)
    if not code:  # never set, or set to zero bits
        return packed(address, type.scalar, [0] * len(type.data.shape))
    dimensions = struct.iter_unpack("<3q", data[24 : 24 + 24 * rank])
    return Box(address, TYPES[code], size, tuple(map(Dimension._make, dimensions)))


def zero(type: Type) -> Any:
    """The value whose bits are all zero."""
    return codec(type).decode(bytes(size_of(type)))


def static_size(type: Type) -> int:
    """The bytes of a global of this type. A memref, tensor or vector counts as the elements in it."""
    if type.kind in ("memref", "tensor", "vector"):
        return math.prod(extent or 0 for extent in type.shape) * size_of(type.element)
    return size_of(type)
