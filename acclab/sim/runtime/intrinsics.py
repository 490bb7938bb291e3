"""The intrinsic functions that Flang leaves to its runtime: those on whole arrays and on strings.

One whose result is an array or a string allocates it, and is given a descriptor's address for that.
"""

import math
import operator
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from itertools import chain, cycle, product
from typing import Any

from ...ir import Type, type_named
from ..data_layout import Box, codec, fitter, packed
from ..machine import Machine, runtime_function
from ..ops.data_clauses import DESCRIPTOR
from ..recorder import Unsupported
from .fortran import allocate_like, blanks, own_parts

Index = tuple[int, ...]  # subscripts, counted from zero
NUMBERS = ["Integer1", "Integer2", "Integer4", "Integer8", "Integer16", "Real4", "Real8"]
TYPES = [*NUMBERS, "Complex4", "Complex8", "Logical1", "Logical4"]


def variants(name: str, suffixes: Iterable[str]) -> str:
    return " ".join(name + suffix for suffix in suffixes)


def indices(shape: Sequence[int]) -> list[Index]:
    """In Fortran's order, the first running fastest."""
    return [index[::-1] for index in product(*map(range, reversed(shape)))]


def without(index: Sequence[int], dim: int) -> Index:
    return (*index[: dim - 1], *index[dim:])


def elements(m: Machine, box: Box) -> dict[Index, Any]:
    return dict(zip(indices(box.shape), m.memory.values(box), strict=True))


def give(
    m: Machine, at: int, shape: Sequence[int], values: Iterable[Any], like: Box | None = None
) -> None:
    """Allocate the result and fill it. Its elements are as in `like`, or as its descriptor says."""
    like = like or m.memory.load(at, DESCRIPTOR)
    result = allocate_like(m, at, packed(0, like.type, shape, size=like.size))
    for address, value in zip(result.addresses(), values, strict=True):
        m.memory.store(
            address, like.type, fitter(like.type)(value) if like.type.is_trivial else value
        )
        own_parts(m, address, like.type)


# Reductions


def extreme(type: Type, sign: int) -> Any:
    if type.is_float:
        return sign * (3.4028234663852886e38 if type == "f32" else sys.float_info.max)
    return sign * (1 << (type.width - 1)) - (sign > 0)


def best_of(best: Callable[..., Any], values: list[Any], default: Any) -> Any:
    """A NaN is the answer only if there is nothing else."""
    numbers = [value for value in values if value == value]
    return best(numbers or values, default=default)


def total(values: list[Any], type: Type) -> Any:
    """Flang adds reals with a correction for rounding; this is as good."""
    return math.fsum(values) if type.is_float and math.isfinite(sum(values)) else sum(values)


REDUCTIONS: dict[str, Callable[[list[Any], Type], Any]] = {
    "Sum": total,
    "Product": lambda values, type: reduce(lambda a, b: fitter(type)(a * b), values, 1),
    "Maxval": lambda values, type: best_of(max, values, extreme(type, -1)),
    "Minval": lambda values, type: best_of(min, values, extreme(type, 1)),
    "Norm2": lambda values, type: math.hypot(*values),
    "IAll": lambda values, type: reduce(operator.and_, values, -1),
    "IAny": lambda values, type: reduce(operator.or_, values, 0),
    "IParity": lambda values, type: reduce(operator.xor, values, 0),
    "Count": lambda values, type: sum(map(bool, values)),
    "Any": lambda values, type: int(any(values)),
    "All": lambda values, type: int(all(values)),
    "Parity": lambda values, type: sum(map(bool, values)) % 2,
}


def chosen(m: Machine, box: Box, mask: Box | None) -> dict[Index, Any]:
    """The elements that the mask lets through. The others are not read, and may be unset."""
    if not (mask and mask.address):
        return elements(m, box)
    if mask.dimensions and mask.shape != box.shape:
        m.record.stop(
            "runtime", f"a mask of shape {mask.shape} is on an array of shape {box.shape}"
        )
    places = zip(indices(box.shape), box.addresses(), cycle(m.memory.values(mask)))
    return {
        index: m.memory.values(Box(address, box.type, box.size))[0]
        for index, address, flag in places
        if flag
    }


def lines(m: Machine, box: Box, dim: int, mask: Box | None) -> list[dict[Index, Any]]:
    """The same, sorted into the lines that run along one dimension."""
    found: dict[Index, dict[Index, Any]] = {index: {} for index in indices(without(box.shape, dim))}
    for index, value in chosen(m, box, mask).items():
        found[without(index, dim)][index] = value
    return list(found.values())


def reduction(name: str, combine: Callable[[list[Any], Type], Any]) -> None:
    @runtime_function(variants(name, ["", *NUMBERS, "_4", "_8", "1", "2", "4", "8"]))
    def whole(m: Machine, box: Box, file: int, line: int, dim: int, mask: Box | None = None) -> Any:
        value = combine([*chosen(m, box, mask).values()], box.type)
        return fitter(m.record.op.result.type if m.record.op.results else box.type)(value)

    @runtime_function(f"Cpp{name}Complex4 Cpp{name}Complex8")
    def of_complex(m: Machine, at: int, box: Box, *rest: Any) -> None:
        m.memory.store(at, box.type, whole(m, box, *rest))

    @runtime_function(f"{name}Dim")
    def along(m: Machine, at: int, box: Box, dim: int, *rest: Any) -> None:
        mask = next((argument for argument in rest if isinstance(argument, Box)), None)
        values = (combine([*line.values()], box.type) for line in lines(m, box, dim, mask))
        give(m, at, without(box.shape, dim), values)


for name, combine in REDUCTIONS.items():
    reduction(name, combine)


def extreme_string(name: str, best: Callable[..., Any], letter: bytes) -> None:
    @runtime_function(f"{name}Character")
    def whole(m: Machine, at: int, box: Box, file: int, line: int, mask: Box | None) -> None:
        give(m, at, [], [best(chosen(m, box, mask).values(), default=letter * box.size)], box)


extreme_string("Maxval", max, b"\0")
extreme_string("Minval", min, b"\xff")


def locate(
    m: Machine, at: int, box: Box, best: Callable[..., Any], dim: int, mask: Box | None, back: int
) -> None:
    """`best` picks one of some indices, given their values as its `key`."""

    def position(values: dict[Index, Any]) -> list[int]:
        found = best(reversed(values) if back else values, key=values.get, default=None)
        return [n + 1 for n in found] if found else [0] * len(box.shape)

    if dim:
        places = (position(line)[dim - 1] for line in lines(m, box, dim, mask))
        give(m, at, without(box.shape, dim), places)
    else:
        give(m, at, [len(box.shape)], position(chosen(m, box, mask)))


def location(name: str, choose: Callable[..., Any]) -> None:
    def best(places: Iterable[Index], key: Callable[[Index], Any], default: None) -> Index | None:
        every = list(places)
        numbers = [place for place in every if key(place) == key(place)]  # no NaN
        return choose(numbers or every[:1], key=key, default=default)

    runtime_function(variants(name, [*NUMBERS, "Character"]))(
        lambda m, at, box, *rest: locate(m, at, box, best, 0, *rest[-2:])
    )
    runtime_function(f"{name}Dim")(
        lambda m, at, box, kind, dim, *rest: locate(m, at, box, best, dim, *rest[-2:])
    )


location("Maxloc", max)
location("Minloc", min)


@runtime_function("Findloc FindlocDim")
def find(m: Machine, at: int, box: Box, target: Box, kind: int, *rest: Any) -> None:
    def first(places: Iterable[Index], key: Callable[[Index], Any], default: None) -> Index | None:
        return next((place for place in places if trimmed(key(place)) == wanted), default)

    def trimmed(value: Any) -> Any:
        return value.rstrip(b" ") if isinstance(value, bytes) else value

    wanted = trimmed(m.memory.values(target)[0])
    *dim, _file, _line, mask, back = rest
    locate(m, at, box, first, dim[0] if dim else 0, mask, back)


# Products


@runtime_function(variants("DotProduct", [*NUMBERS, "Logical"]))
def dot_product(m: Machine, a: Box, b: Box, *_: int) -> Any:
    if a.shape != b.shape:
        m.record.stop("runtime", f"dot_product is given the shapes {a.shape} and {b.shape}")
    value = sum(x.conjugate() * y for x, y in zip(*map(m.memory.values, (a, b)), strict=True))
    return int(value > 0) if a.type.kind == "!fir.logical" else fitter(result_type(m))(value)


def result_type(m: Machine) -> Type:
    return m.record.op.result.type if m.record.op.results else type_named("complex<f64>")


@runtime_function("CppDotProductComplex4 CppDotProductComplex8")
def complex_dot_product(m: Machine, at: int, a: Box, b: Box, *_: int) -> None:
    type = m.record.op.operands[0].type.element
    m.memory.store(at, type, fitter(type)(dot_product(m, a, b)))


@runtime_function(variants("Matmul", (a + b for a in TYPES for b in TYPES)))
def matmul(m: Machine, at: int, a: Box, b: Box, *_: int) -> None:
    if a.shape[-1] != b.shape[0]:
        m.record.stop("runtime", f"matmul is given the shapes {a.shape} and {b.shape}")
    rows = lines(m, a, len(a.shape), None)
    columns = lines(m, b, 1, None)
    type = m.memory.load(at, DESCRIPTOR).type
    fit = bool if type.kind == "!fir.logical" else fitter(type)

    def inner(row: dict[Index, Any], column: dict[Index, Any]) -> Any:
        terms = map(operator.mul, row.values(), column.values())
        return reduce(lambda so_far, term: fit(so_far + fit(term)), terms, 0)

    values = (inner(row, column) for column in columns for row in rows)
    give(m, at, a.shape[:-1] + b.shape[1:], values)


@runtime_function(variants("MatmulTranspose", (a + b for a in TYPES for b in TYPES)))
def matmul_transpose(m: Machine, at: int, a: Box, b: Box, *_: int) -> None:
    matmul(m, at, a._replace(dimensions=a.dimensions[::-1]), b)


# Rearranging


@runtime_function("Transpose")
def transpose(m: Machine, at: int, box: Box, *_: int) -> None:
    turned = box._replace(dimensions=box.dimensions[::-1])
    give(m, at, turned.shape, m.memory.values(turned), box)


@runtime_function("Reshape")
def reshape(
    m: Machine, at: int, box: Box, extents: Box, pad: Box | None, order: Box | None, *_: int
) -> None:
    shape = m.memory.values(extents)
    dims = m.memory.values(order) if order else range(1, len(shape) + 1)
    supply = chain(m.memory.values(box), cycle(m.memory.values(pad) if pad else []))
    filled = dict(zip(indices([shape[dim - 1] for dim in dims]), supply, strict=False))
    if len(filled) < math.prod(shape):
        m.record.stop("runtime", f"reshape has too few elements for the shape {shape}")
    give(m, at, shape, (filled[tuple(i[dim - 1] for dim in dims)] for i in indices(shape)), box)


@runtime_function("Spread")
def spread(m: Machine, at: int, box: Box, dim: int, copies: int, *_: int) -> None:
    values = elements(m, box)
    shape = [*box.shape[: dim - 1], max(0, copies), *box.shape[dim - 1 :]]
    give(m, at, shape, (values[without(index, dim)] for index in indices(shape)), box)


@runtime_function("Pack")
def pack(m: Machine, at: int, box: Box, mask: Box, vector: Box | None, *_: int) -> None:
    values = [*chosen(m, box, mask).values()]
    values += m.memory.values(vector)[len(values) :] if vector else []
    give(m, at, [len(values)], values, box)


@runtime_function("Unpack")
def unpack(m: Machine, at: int, box: Box, mask: Box, field: Box, *_: int) -> None:
    supply = iter(m.memory.values(box))
    pairs = zip(m.memory.values(mask), cycle(m.memory.values(field)))
    give(m, at, mask.shape, (next(supply) if flag else other for flag, other in pairs), box)


def shift(m: Machine, at: int, box: Box, by: Box | int, dim: int, edge: list[Any] | None) -> None:
    """Move each line along `dim`. With no values for its `edge`, it goes round."""
    values = elements(m, box)
    extent = box.shape[dim - 1]
    settings = zip(
        cycle([by] if isinstance(by, int) else m.memory.values(by)), cycle(edge or [None])
    )
    of_line = dict(zip(indices(without(box.shape, dim)), settings, strict=False))

    def value(index: Index) -> Any:
        steps, outside = of_line[without(index, dim)]
        if edge and not 0 <= index[dim - 1] + steps < extent:
            return outside
        return values[*index[: dim - 1], (index[dim - 1] + steps) % extent, *index[dim:]]

    give(m, at, box.shape, map(value, values), box)


@runtime_function("Eoshift")
def end_off(
    m: Machine, at: int, box: Box, by: Box | int, edge: Box | None, dim: int, *_: int
) -> None:
    blank = blanks(box.type, box.size) if box.type.kind == "!fir.char" else 0
    shift(m, at, box, by, dim, m.memory.values(edge) if edge else [blank])


runtime_function("EoshiftVector")(lambda m, at, box, by, edge, *_: end_off(m, at, box, by, edge, 1))
runtime_function("Cshift")(lambda m, at, box, by, dim, *_: shift(m, at, box, by, dim, None))
runtime_function("CshiftVector")(lambda m, at, box, by, *_: shift(m, at, box, by, 1, None))


@runtime_function("Transfer TransferSize")
def transfer(m: Machine, at: int, box: Box, mold: Box, file: int, line: int, *size: int) -> None:
    data = b"".join(m.memory.read_raw(*run) for run in box.runs())
    shape = size or ([-(-len(data) // mold.size)] if mold.dimensions else [])
    result = allocate_like(m, at, packed(0, mold.type, shape, size=mold.size))
    m.memory.write(result.address, data[: result.length * result.size])


# Inquiries


def inquiry(name: str, answer: Callable[[int, int], int]) -> None:
    runtime_function(f"{name}Dim")(lambda m, box, dim, *_: answer(*box.dimensions[dim - 1][:2]))

    @runtime_function(name)
    def every(m: Machine, at: int, box: Box, kind: int, *_: int) -> None:
        encode = codec(type_named(f"i{8 * kind}")).encode
        m.memory.write(at, b"".join(encode(answer(*dimension[:2])) for dimension in box.dimensions))


inquiry("Lbound", lambda lower, extent: lower if extent else 1)
inquiry("Ubound", lambda lower, extent: lower + extent - 1 if extent else 0)
inquiry("Shape", lambda lower, extent: extent)
runtime_function("SizeDim")(lambda m, box, dim, *_: box.shape[dim - 1])
runtime_function("Size")(lambda m, box, *_: box.length)
runtime_function("IsContiguous")(lambda m, box: int(box.is_contiguous))

INTEGER_RANGES = {1: 2, 2: 4, 4: 9, 8: 18, 16: 38}  # of each kind, in decimal digits
REAL_LIMITS = {2: (3, 4), 3: (2, 37), 4: (6, 37), 8: (15, 307), 10: (18, 4931)}  # precision, range


def integer_at(m: Machine, address: int, kind: int) -> int:
    return m.memory.load(address, type_named(f"i{8 * kind}")) if address else 0


@runtime_function("SelectedIntKind")
def integer_kind(m: Machine, file: int, line: int, address: int, kind: int) -> int:
    wanted = integer_at(m, address, kind)
    return next((kind for kind, digits in INTEGER_RANGES.items() if digits >= wanted), -1)


@runtime_function("SelectedRealKind")
def real_kind(m: Machine, file: int, line: int, *given: int) -> int:
    precision, span, radix = (integer_at(m, given[i], given[i + 1]) for i in (0, 2, 4))
    for kind, (most_precision, most_span) in REAL_LIMITS.items():
        if precision <= most_precision and span <= most_span and radix in (0, 2):
            return kind
    raise Unsupported("selected_real_kind where it depends on how Flang was built, or fails")


# Strings

EDITS: dict[str, Callable[..., bytes]] = {
    "Trim": lambda text, *_: text.rstrip(b" "),
    "Adjustl": lambda text, *_: text.lstrip(b" ").ljust(len(text)),
    "Adjustr": lambda text, *_: text.rstrip(b" ").rjust(len(text)),
    "Repeat": lambda text, copies, *_: text * copies,
}
SEARCHES: dict[str, Callable[[bytes, bytes], list[int]]] = {
    "Index1": lambda text, part: [i for i in range(len(text) + 1) if text.startswith(part, i)],
    "Scan1": lambda text, set: [i for i, character in enumerate(text) if character in set],
    "Verify1": lambda text, set: [i for i, character in enumerate(text) if character not in set],
}


def edit(m: Machine, name: str, at: int, box: Box, *rest: int) -> None:
    if box.type.kind == "!fir.char" and box.type.parameters[0] != "1":
        raise Unsupported(f"{name.lower()} on characters of kind {box.type.parameters[0]}")
    if name == "Repeat" and rest[0] < 0:
        m.record.stop("runtime", f"repeat is asked for {rest[0]} copies")
    m.memory.reserve(box.size * (rest[0] if name == "Repeat" else 1))
    texts = [EDITS[name](text, *rest) for text in m.memory.values(box)]
    give(m, at, box.shape, texts, box._replace(size=len(texts[0]) if texts else box.size))


def search(m: Machine, name: str, a: int, a_size: int, b: int, b_size: int, back: int) -> int:
    places = SEARCHES[name](m.memory.read(a, a_size), m.memory.read(b, b_size))
    return places[-1 if back else 0] + 1 if places else 0


for names, function in ((EDITS, edit), (SEARCHES, search)):
    for name in names:
        runtime_function(name)(
            lambda m, *rest, name=name, function=function: function(m, name, *rest)
        )


@runtime_function("CharacterCompareScalar1")
def compare_strings(m: Machine, a: int, b: int, a_size: int, b_size: int) -> int:
    x = m.memory.read(a, a_size).ljust(b_size)
    y = m.memory.read(b, b_size).ljust(a_size)
    return (x > y) - (x < y)
