"""What FIR's ops on variables, addresses and descriptors mean."""

import math
from collections.abc import Sequence
from functools import partial
from operator import add, mul
from typing import Any, NamedTuple

from ...ir import Op, Type
from ...ir.dialects.fir_syntax import field_indices, range_ends
from ...passes.analysis.names import variable_name
from ..checks.bounds import Bounds, bounds_of, checked
from ..checks.moves import load_behind
from ..checks.null_addresses import NullAddresses
from ..checks.validity import Validity
from ..constants import constant_bytes
from ..data_layout import (
    Box,
    Dimension,
    character,
    codec,
    follow,
    is_dynamic,
    packed,
    size_of,
    zero,
)
from ..machine import MEANINGS, Machine, interprets
from ..memory import ANYWHERE
from ..recorder import Unsupported
from ..steps import Function, prepares, same
from .control import counter, iterations


class Shape(NamedTuple):
    lower: Sequence[int] = ()
    extents: Sequence[int] = ()


class Slice(NamedTuple):
    triples: list[tuple[int, int | None, int]]  # a scalar subscript has no upper bound
    path: list[int]
    substring: list[int]  # its offset and length


MEANINGS.update(
    {
        "fir.shape": lambda m, op, *extents: Shape((), extents),
        "fir.shift": lambda m, op, *lower: Shape(lower),
        "fir.shape_shift": lambda m, op, *pairs: Shape(pairs[::2], pairs[1::2]),
        "fir.field_index": lambda m, op, *_: list(op.attrs["on_type"].type.fields).index(
            op.attrs["field_id"].string
        ),
        "fir.assumed_size_extent": lambda m, op: -1,
        "fir.is_assumed_size_extent": lambda m, op, extent: int(extent == -1),
        "fir.is_assumed_size": lambda m, op, box: int(box.shape[-1:] == [-1]),
        "fir.freemem": lambda m, op, address: m.memory.free(address),
        "fir.box_dims": lambda m, op, box, index: list(box.dimensions[index]),
        "fir.box_tdesc": lambda m, op, box: box.type,
        "fir.type_desc": lambda m, op: op.attrs["in_type"].type,
        "fir.box_elesize": lambda m, op, box: box.size,
        "fir.box_total_elements": lambda m, op, box: box.length,
        "fir.is_present": lambda m, op, value: int(value not in (None, 0, (0, 0))),
        "fir.absent": lambda m, op: None if op.result.type.is_box else zero(op.result.type),
        "fir.emboxchar": lambda m, op, address, length: (address, length),
        "fir.unboxchar": lambda m, op, pair: list(pair),
        "fir.boxchar_len": lambda m, op, pair: pair[1],
        "fir.box_addr": lambda m, op, box: box[0] if isinstance(box, tuple) else box or 0,
    }
)
prepares("fir.no_reassoc fir.volatile_cast")(lambda m, op: same)
interprets("fir.dummy_scope fir.use_stmt fir.prefetch")(lambda m, op, *_: None)


@prepares("fir.load llvm.load")
def load(m: Machine, op: Op) -> Function:
    if not is_dynamic(op.result.type):
        return m.memory.loader(op.result.type)
    if any(user.name != "func.return" for user in op.result.uses):
        raise Unsupported(f"a load of a whole {op.result.type} that is not a function's result")

    def load_result(address: int) -> bytes:
        """A function's result is a variable of its own, so its allocation tells its size."""
        allocation = m.memory.find(address)
        return m.memory.read_raw(address, allocation.start + len(allocation.data) - address)

    return load_result


@prepares("fir.store llvm.store")
def store(m: Machine, op: Op) -> Function:
    """A value that comes straight from unset memory leaves its new place unset."""
    write = m.memory.storer(op.operands[0].type)
    source = load_behind(op)
    if source is None or size_of(source.result.type) != size_of(op.operands[0].type):
        return write

    def move(value: Any, address: int) -> None:
        write(value, address)
        if source in m.values:
            m.check(Validity).leave_unset(address, m.values.pop(source))

    return move


@interprets("fir.save_result")
def save_result(m: Machine, op: Op, value: Any, address: int, *_: Any) -> None:
    m.memory.store(address, op.operands[0].type, value)


@interprets("fir.copy")
def copy(m: Machine, op: Op, source: int, target: int) -> None:
    if is_dynamic(type := op.operands[0].type.element):
        raise Unsupported(f"a fir.copy of a {type}, whose size is not known")
    m.memory.copy(source, target, size_of(type))


@interprets("fir.undefined fir.zero_bits llvm.mlir.zero llvm.mlir.undef llvm.mlir.poison")
def blank(m: Machine, op: Op) -> Any:
    m.memory.reserve(size_of(op.result.type))
    return zero(op.result.type)


def element_size(type: Type, lengths: Sequence[int]) -> int:
    return math.prod(character(type, *lengths[:1])) if type.kind == "!fir.char" else size_of(type)


@prepares("fir.alloca fir.allocmem")
def allocate(m: Machine, op: Op) -> Function:
    type = op.attrs["in_type"].type
    name = name_of(m, op)
    lengths = len(op.group("typeparams"))
    make = m.local if op.name == "fir.alloca" else m.memory.allocate

    def size(*operands: int) -> int:
        extents = (*type.shape, *operands[lengths:])
        count = math.prod(max(0, extent) for extent in extents if extent is not None)
        return count * element_size(type.element if type.shape else type, operands[:lengths])

    if op.operands:
        return lambda *operands: make(size(*operands), name)
    return partial(make, size(), name)


def name_of(m: Machine, op: Op) -> str | None:
    if op not in m.memo:
        name = variable_name(op.result)
        m.memo[op] = name.removesuffix(".alloc") if name and name[0] != "." else None
    return m.memo[op]


@prepares("fir.declare hlfir.declare")
def declare(m: Machine, op: Op) -> Function:
    """Memory that has no name yet, such as a private copy, takes the first that it is given."""
    name = name_of(m, op)
    find = m.memory.find
    count = len(op.results)
    last = None

    def named(variable: Any, *_: Any) -> Any:
        nonlocal last
        if variable is not last:
            last = variable
            allocation = find(variable[0] if isinstance(variable, tuple) else variable or 0)
            if not allocation.name and allocation.start:
                allocation.name = name
        return variable if count == 1 else [variable] * count

    return named


@interprets("fir.address_of llvm.mlir.addressof func.constant")
def address_of(m: Machine, op: Op) -> int:
    """Device code that names a global gets the device's copy, if the global is declared there."""
    definition = m.definition(next(value for value in op.attrs.values() if value[0] == "@").string)
    if "acc.declare" in definition.attrs and definition.parent is not m.record.simulation.module:
        # Its clone in a gpu.module is that copy.
        others = (
            child
            for child in m.record.simulation.module.children()
            if child.symbol == definition.symbol
        )
        definition = next(others, definition)
    address = m.address_of(definition)
    return (
        m.device().translate(address)
        if m.memory.kernel and "acc.declare" in definition.attrs
        else address
    )


@interprets("fir.emboxproc")
def procedure(m: Machine, op: Op, function: int, host: int | None = None) -> int:
    """An internal procedure gets an address of its own, which also stands for its host's variables."""
    if host is None:
        return function
    address = m.memory.allocate(0, None, ANYWHERE)
    m.functions[address], m.hosts[address] = m.function_at(function), host
    return address


@interprets("fir.box_offset")
def address_field(m: Machine, op: Op, descriptor: int) -> int:
    if op.attrs["field"].number:
        raise Unsupported("fir.box_offset of a descriptor's derived_type")
    return descriptor


@interprets("fir.is_contiguous_box")
def is_contiguous(m: Machine, op: Op, box: Box) -> int:
    if "innermost" in op.attrs:
        box = box._replace(dimensions=box.dimensions[:1])
    return int(box.is_contiguous)


@interprets("fir.box_rank")
def rank(m: Machine, op: Op, box: Any) -> int:
    return len(
        (
            box if isinstance(box, Box) else m.memory.load(box, op.operands[0].type.element)
        ).dimensions
    )


# Aggregates as values


@interprets("fir.string_lit")
def string(m: Machine, op: Op) -> bytes:
    return op.attrs["value"].bytes if "value" in op.attrs else constant_bytes(op.attrs["xlist"])


def member(op: Op) -> int:
    """Where the part that an insert or an extract names lies. A name is followed by its derived type."""
    type = op.operands[0].type
    items = (op.attrs.get("coor") or op.attrs["position"]).items
    steps = []
    for item, following in zip(items, [*items[1:], items[0]], strict=True):
        if item[0] == '"':
            steps.append(list(following.type.fields).index(item.string))
        elif item[0] != "!":
            steps.append(int(item.number))
    return follow(type, steps)[0]


@interprets("fir.extract_value llvm.extractvalue")
def extract(m: Machine, op: Op, whole: Any) -> Any:
    offset = member(op)
    type = op.result.type
    return codec(type).decode(
        codec(op.operands[0].type).encode(whole)[offset : offset + size_of(type)]
    )


@interprets("fir.insert_value llvm.insertvalue fir.insert_on_range")
def insert(m: Machine, op: Op, whole: Any, part: Any) -> Any:
    type = op.result.type
    data = bytearray(codec(type).encode(whole))
    piece = codec(op.operands[1].type).encode(part)
    if op.name == "fir.insert_on_range":  # the range runs through the array in memory order
        first, last = (follow(type, range_ends(op)[side::2])[0] for side in (0, 1))
        offset = first
        piece = piece * ((last - first) // (len(piece) or 1) + 1)
    else:
        offset = member(op)
    data[offset : offset + len(piece)] = piece
    return codec(type).decode(bytes(data))


# Addresses and descriptors


@interprets("fir.slice")
def make_slice(m: Machine, op: Op, *_: Any) -> Slice:
    numbers = m.group(op, "triples")
    values = op.group("triples")
    scalar = [value.op is not None and value.op.name == "fir.undefined" for value in values]
    triples = [
        (numbers[i], None if scalar[i + 1] else numbers[i + 1], numbers[i + 2])
        for i in range(0, len(numbers), 3)
    ]
    return Slice(triples, m.group(op, "fields"), m.group(op, "substr"))


def described(m: Machine, op: Op, base: Any, reshape: bool = False) -> Box:
    """The array that an op's first operand is. Its lower bounds are those of the op's shape, or 1."""
    shape = m.operand(op, "shape", Shape())
    if not isinstance(base, Box):
        type = op.operands[0].type.data
        element = type.element if type.shape else type
        size = element_size(element, m.group(op, "typeparams"))
        if source := m.operand(op, "sourceBox"):  # a polymorphic variable's dynamic type
            element = source.type
            size = source.size
        return packed(
            base, element, shape.extents or [n or 0 for n in type.shape], shape.lower, size
        )
    if reshape and shape.extents:
        step = base.dimensions[0].stride if base.dimensions else base.size
        return packed(base.address, base.type, shape.extents, shape.lower, step)._replace(
            size=base.size
        )
    lower = shape.lower or [1] * len(base.dimensions)
    pairs = zip(lower, base.dimensions, strict=True)
    return base._replace(dimensions=tuple(Dimension(low, d.extent, d.stride) for low, d in pairs))


def part_of(box: Box, section: Slice) -> Box:
    offset, type = follow(box.type, section.path)
    size = size_of(type) if section.path else box.size
    if section.substring:
        width = character(type)[0]
        offset = offset + section.substring[0] * width
        size = section.substring[1] * width
    return Box(box.address + offset, type, size, box.dimensions)


@interprets("fir.embox fir.rebox")
def embox(m: Machine, op: Op, base: Any, *_: Any) -> Box | None:
    if base is None:
        return None
    if "accessMap" in op.attrs:
        raise Unsupported("a fir.embox with a map")
    box = described(m, op, base, reshape=True)
    if section := m.operand(op, "slice"):
        address = box.address
        dimensions = []
        for (first, last, step), (lower, _extent, stride) in zip(
            section.triples, box.dimensions, strict=True
        ):
            address += (first - lower) * stride
            if last is not None:
                dimensions.append(
                    Dimension(1, max(0, (last - first + step) // step), stride * step)
                )
        if all(dimension.extent for dimension in dimensions):
            address = checked_section(m, address, section, bounds_of(op, box), dimensions)
        box = part_of(Box(address, box.type, box.size, tuple(dimensions)), section)
    wanted = op.result.type
    if wanted.kind == "!fir.box" and wanted.scalar.kind == "!fir.type":  # perhaps a parent type
        box = box._replace(type=wanted.scalar, size=size_of(wanted.scalar))
    return box


def checked_section(
    m: Machine, address: int, section: Slice, bounds: list[Bounds], dimensions: list[Dimension]
) -> int:
    """The address of a section, unless its first or its last element is outside the bounds."""
    firsts = []
    lasts = []
    for first, last, step in section.triples:
        firsts.append(first)
        lasts.append(first if last is None else counter(m, first, last, step)[-1])
    end = address + sum((extent - 1) * stride for _, extent, stride in dimensions)
    if (forbidden := checked(m, end, lasts, bounds)) != end:
        return forbidden
    return checked(m, address, firsts, bounds)


@interprets("fir.rebox_assumed_rank")
def rebox_any_rank(m: Machine, op: Op, base: Any) -> Box:
    box = base if isinstance(base, Box) else m.memory.load(base, op.operands[0].type.element)
    lower = (None, 1, 0)[int(op.attrs["lbs_modifier"].number)]  # "preserve", "ones" or "zeroes"
    if lower is None:
        return box
    return box._replace(dimensions=tuple(d._replace(lower=lower) for d in box.dimensions))


@prepares("fir.array_coor")
def element_address(m: Machine, op: Op) -> Function:
    """The array is seldom another than the last time, so its origin and strides are kept."""
    first = 1 + len(op.group("shape")) + len(op.group("slice"))
    has_length = bool(op.group("typeparams"))
    array: tuple[Any, ...] = ()
    origin = 0
    strides = [0]
    bounds: list[Bounds] = []

    def address(*operands: Any) -> int:
        nonlocal array, origin, strides, bounds
        if operands[:first] != array or has_length:
            array = operands[:first]
            origin, strides, bounds = indexing(m, op, operands[0])
        subscripts = operands[first : first + len(strides)]
        return checked(m, sum(map(mul, subscripts, strides), origin), subscripts, bounds)

    def vector_address(base: Any, shape: Any, i: int) -> int:
        if (base, shape) == array:
            ((low, high),) = bounds
            if low <= i <= high:
                return origin + i * strides[0]
        return address(base, shape, i)

    def matrix_address(base: Any, shape: Any, i: int, j: int) -> int:
        if (base, shape) == array:
            (top, bottom), (left, right) = bounds
            if top <= i <= bottom and left <= j <= right:
                return origin + i * strides[0] + j * strides[1]
        return address(base, shape, i, j)

    common: dict[int, Function] = {1: vector_address, 2: matrix_address}
    if first != 2 or has_length:
        return address
    return common.get(len(op.group("indices")), address)


def indexing(m: Machine, op: Op, base: Any) -> tuple[int, list[int], list[Bounds]]:
    """The address that indices of zero would give, and each index's stride and bounds."""
    if base is None:
        m.check(NullAddresses).stop()
    box = described(m, op, base)
    section = m.operand(op, "slice")
    if len(op.group("indices")) != len(box.dimensions):
        raise Unsupported("a fir.array_coor without one index for each dimension")
    origin = part_of(box, section).address if section else box.address
    strides = []
    bounds = bounds_of(op, box)
    for rank, (lower, _extent, stride) in enumerate(box.dimensions):
        if section and section.triples[rank][1] is not None:
            first, last, step = section.triples[rank]
            bounds[rank] = lower, lower + (last - first) // step
            origin = origin + (first - lower) * stride
            stride = stride * step
        origin -= lower * stride
        strides.append(stride)
    return origin, strides, bounds


@prepares("fir.coordinate_of")
def part_address(m: Machine, op: Op) -> Function:
    path = field_indices(op)
    whole = op.operands[0].type
    if not whole.is_box and len(op.operands) == 1:
        return partial(add, follow(whole.data, path)[0])

    def address(base: Any, *dynamic: int) -> int:
        given = iter(dynamic)
        type = whole.data
        steps = [next(given) if step < 0 else step for step in path]
        if isinstance(base, Box):
            offset = sum(map(mul, steps, [dimension.stride for dimension in base.dimensions]))
            base, steps, type = base.address + offset, steps[len(base.dimensions) :], type.scalar
        return base + follow(type, steps)[0]

    return address


@interprets("fir.do_concurrent")
def concurrent(m: Machine, op: Op) -> None:
    """Its loop runs in order. A reduction goes straight to its variable."""
    *before, loop = op.body
    with m.scope():
        for inner in before:
            result = MEANINGS[inner.name](m, inner, *m.get(inner.operands))
            m.values[inner.result] = result[0] if isinstance(result, list) else result
        bounds = zip(
            *(m.group(loop, name) for name in ("lowerBound", "upperBound", "step")), strict=True
        )
        specifiers = loop.attrs["local_syms"].items if "local_syms" in loop.attrs else []
        for point in iterations([counter(m, *bound) for bound in bounds]):
            with m.scope():
                pairs = zip(specifiers, m.group(loop, "local_vars"), strict=True)
                copies = [
                    local_copy(m, m.definition(name.string), original) for name, original in pairs
                ]
                m.run(loop.regions[0], [*point, *copies, *m.group(loop, "reduce_vars")])


def local_copy(m: Machine, privatizer: Op, original: Any) -> Any:
    """Make a private variable as a `fir.local` or an `omp.private` says: its init, then its copy."""
    copy = m.local(size_of(privatizer.attrs["type"].type))
    for region in privatizer.regions[:2]:
        copy = next(iter(m.run(region, [original, copy])), copy)
    return copy
