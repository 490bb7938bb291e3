"""What FIR's ops on variables, addresses and descriptors mean."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from ...ir import Op, Type
from ...ir.dialects.fir_syntax import field_indices, range_ends
from ...passes.analysis.names import variable_name
from ..constants import constant_bytes
from ..layout import Box, Dimension, character, codec, follow, packed, size_of, zero
from ..machine import MEANINGS, Machine, interprets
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
        "fir.load": lambda m, op, address: m.memory.load(address, op.result.type),
        "fir.store": lambda m, op, value, address: m.memory.store(
            address, op.operands[0].type, value
        ),
        "fir.save_result": lambda m, op, value, address, *_: m.memory.store(
            address, op.operands[0].type, value
        ),
        "fir.copy": lambda m, op, source, to: m.memory.copy(
            source, to, size_of(op.operands[0].type.element)
        ),
        "fir.freemem": lambda m, op, address: m.memory.free(address),
        "fir.box_dims": lambda m, op, box, index: list(box.dimensions[index]),
        "fir.box_tdesc": lambda m, op, box: box.type,
        "fir.type_desc": lambda m, op: op.attrs["in_type"].type,
        "fir.box_elesize": lambda m, op, box: box.size,
        "fir.box_total_elements": lambda m, op, box: box.length,
        "fir.box_offset": lambda m, op, address: address,
        "fir.is_contiguous_box": lambda m, op, box: int(box.is_contiguous),
        "fir.is_present": lambda m, op, value: int(value not in (None, 0, (0, 0))),
        "fir.absent": lambda m, op: None if op.result.type.is_box else zero(op.result.type),
        "fir.emboxchar": lambda m, op, address, length: (address, length),
        "fir.unboxchar": lambda m, op, pair: list(pair),
        "fir.boxchar_len": lambda m, op, pair: pair[1],
        "fir.box_addr": lambda m, op, box: box[0] if isinstance(box, tuple) else box or 0,
    }
)
interprets("fir.no_reassoc fir.volatile_cast fir.emboxproc builtin.unrealized_conversion_cast")(
    lambda m, op, x: x
)
interprets("fir.dummy_scope fir.use_stmt fir.prefetch")(lambda m, op, *_: None)


@interprets("fir.undefined fir.zero_bits llvm.mlir.zero llvm.mlir.undef llvm.mlir.poison")
def blank(m: Machine, op: Op) -> Any:
    m.memory.reserve(size_of(op.result.type))
    return zero(op.result.type)


def element_size(type: Type, lengths: Sequence[int]) -> int:
    return math.prod(character(type, *lengths[:1])) if type.kind == "!fir.char" else size_of(type)


@interprets("fir.alloca fir.allocmem")
def allocate(m: Machine, op: Op, *_: int) -> int:
    type = op.attrs["in_type"].type
    count = math.prod(max(0, n) for n in (*type.shape, *m.group(op, "shape")) if n is not None)
    size = count * element_size(type.element if type.shape else type, m.group(op, "typeparams"))
    return (m.local if op.name == "fir.alloca" else m.memory.allocate)(size, name_of(m, op))


def name_of(m: Machine, op: Op) -> str | None:
    if op not in m.memo:
        name = variable_name(op.result)
        m.memo[op] = name.removesuffix(".alloc") if name and name[0] != "." else None
    return m.memo[op]


@interprets("fir.declare hlfir.declare")
def declare(m: Machine, op: Op, variable: Any, *_: Any) -> list[Any]:
    """Memory that has no name yet, such as a private copy, takes the first that it is given."""
    allocation = m.memory.find(variable[0] if isinstance(variable, tuple) else variable or 0)
    if allocation.start and not allocation.name:
        allocation.name = name_of(m, op)
    return [variable] * len(op.results)


@interprets("fir.address_of llvm.mlir.addressof func.constant")
def address_of(m: Machine, op: Op) -> int:
    """Device code that names a global gets the device's copy, if the global is declared there."""
    definition = m.definition(next(value for value in op.attrs.values() if value[0] == "@").string)
    address = m.address_of(definition)
    return (
        m.device().translate(address)
        if m.memory.kernel and "acc.declare" in definition.attrs
        else address
    )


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
    type, items = op.operands[0].type, (op.attrs.get("coor") or op.attrs["position"]).items
    steps = []
    for item, following in zip(items, [*items[1:], items[0]], strict=True):
        if item[0] == '"':
            steps.append(list(following.type.fields).index(item.string))
        elif item[0] != "!":
            steps.append(int(item.number))
    return follow(type, steps)[0]


@interprets("fir.extract_value llvm.extractvalue")
def extract(m: Machine, op: Op, whole: Any) -> Any:
    offset, type = member(op), op.result.type
    return codec(type).decode(
        codec(op.operands[0].type).encode(whole)[offset : offset + size_of(type)]
    )


@interprets("fir.insert_value llvm.insertvalue fir.insert_on_range")
def insert(m: Machine, op: Op, whole: Any, part: Any) -> Any:
    type = op.result.type
    data, piece = bytearray(codec(type).encode(whole)), codec(op.operands[1].type).encode(part)
    if op.name == "fir.insert_on_range":  # the range runs through the array in memory order
        first, last = (follow(type, range_ends(op)[side::2])[0] for side in (0, 1))
        offset, piece = first, piece * ((last - first) // (len(piece) or 1) + 1)
    else:
        offset = member(op)
    data[offset : offset + len(piece)] = piece
    return codec(type).decode(bytes(data))


# Addresses and descriptors


@interprets("fir.slice")
def make_slice(m: Machine, op: Op, *_: Any) -> Slice:
    numbers, values = m.group(op, "triples"), op.group("triples")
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
            element, size = source.type, source.size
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
        offset, size = offset + section.substring[0] * width, section.substring[1] * width
    return Box(box.address + offset, type, size, box.dimensions)


@interprets("fir.embox fir.rebox")
def embox(m: Machine, op: Op, base: Any, *_: Any) -> Box | None:
    if base is None:
        return None
    box = described(m, op, base, reshape=True)
    if section := m.operand(op, "slice"):
        address, dimensions = box.address, []
        for (first, last, step), (lower, _extent, stride) in zip(
            section.triples, box.dimensions, strict=True
        ):
            address += (first - lower) * stride
            if last is not None:
                dimensions.append(
                    Dimension(1, max(0, (last - first + step) // step), stride * step)
                )
        box = part_of(Box(address, box.type, box.size, tuple(dimensions)), section)
    wanted = op.result.type
    if wanted.kind == "!fir.box" and wanted.scalar.kind == "!fir.type":  # perhaps a parent type
        box = box._replace(type=wanted.scalar, size=size_of(wanted.scalar))
    return box


@interprets("fir.rebox_assumed_rank")
def rebox_any_rank(m: Machine, op: Op, base: Any) -> Box:
    box = base if isinstance(base, Box) else m.memory.load(base, op.operands[0].type.element)
    lower = (None, 1, 0)[int(op.attrs["lbs_modifier"].number)]  # "preserve", "ones" or "zeroes"
    if lower is None:
        return box
    return box._replace(dimensions=tuple(d._replace(lower=lower) for d in box.dimensions))


@interprets("fir.array_coor")
def element_address(m: Machine, op: Op, base: Any, *_: Any) -> int:
    if base is None:
        m.record.stop(
            "out-of-bounds",
            "an optional argument that is absent is used",
            variable_name(op.operands[0]),
        )
    box, section = described(m, op, base), m.operand(op, "slice")
    address = part_of(box, section).address if section else box.address
    for rank, (index, (lower, _extent, stride)) in enumerate(
        zip(m.group(op, "indices"), box.dimensions, strict=True)
    ):
        steps = index - lower
        if section and section.triples[rank][1] is not None:
            steps = steps * section.triples[rank][2] + section.triples[rank][0] - lower
        address += steps * stride
    return address


@interprets("fir.coordinate_of")
def part_address(m: Machine, op: Op, base: Any, *dynamic: int) -> int:
    given, type = iter(dynamic), op.operands[0].type.data
    steps = [next(given) if step < 0 else step for step in field_indices(op)]
    if isinstance(base, Box):
        offset = sum(step * each.stride for step, each in zip(steps, base.dimensions, strict=False))
        base, steps, type = base.address + offset, steps[len(base.dimensions) :], type.scalar
    return base + follow(type, steps)[0]


@interprets("fir.do_concurrent")
def concurrent(m: Machine, op: Op) -> None:
    """Its loop runs in order. A reduction goes straight to its variable."""
    *before, loop = op.body
    with m.scope():
        for each in before:
            result = MEANINGS[each.name](m, each, *m.get(each.operands))
            m.values[each.result] = result[0] if isinstance(result, list) else result
        bounds = zip(
            *(m.group(loop, name) for name in ("lowerBound", "upperBound", "step")), strict=True
        )
        specifiers = loop.attrs["local_syms"].items if "local_syms" in loop.attrs else []
        for point in iterations([counter(m, *each) for each in bounds]):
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
