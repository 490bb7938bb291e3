"""LLVM's types, for acc-to-llvm: which one stands for a type of MLIR, and how large it is.

An integer of LLVM has a width and no sign, so `ui8`, `si8` and `i8` all become `i8`. Where a lowered
op meets one that still has the old type, a cast that does nothing stands between them.
"""

from typing import NamedTuple

from ...ir import Type, Value, type_named
from ...ir.types import llvm_type
from ..remarks import Reason
from ..rewriter import Point, Rewriter

CAST = "builtin.unrealized_conversion_cast"


def lowered(type: Type) -> Type | None:
    """The type's counterpart in the llvm dialect; None if this pass knows of none."""
    if type.is_integer and type.width:
        return type_named(f"i{type.width}")
    if type.is_float or type.startswith("!llvm."):
        return type
    return None


def as_llvm(value: Value, to: Point, rewriter: Rewriter) -> Value:
    """The same value, with its type lowered."""
    type = lowered(value.type) or value.type
    if value.op and value.op.name == CAST:
        sources = value.op.operands
        if len(sources) == 1 and sources[0].type == type:
            return sources[0]
    if type == value.type:
        return value
    why = Reason("llvm-type", "LLVM has no {value.type}", value=value)
    return rewriter.create(CAST, to, why, [value], [type]).result


def lower_type(value: Value, to: Point, rewriter: Rewriter) -> None:
    """Lower the type of a result or an argument. Its users get a cast back to the old type."""
    old = value.type
    new = lowered(old) or old
    if old != new:
        why = Reason("llvm-type", "an integer of LLVM has a width and nothing else")
        rewriter.retype(value, new, why)
        why = Reason("old-type", "its users are not lowered yet, and expect {type}", type=old)
        cast = rewriter.create(CAST, to, why, types=[old])
        rewriter.redirect(value, cast.result, Reason("old-type", "it expects {type}", type=old))
        why = Reason("old-type", "it casts {value}", value=value)
        rewriter.update(cast, why, {"inputs": [value]})


def remove_casts(rewriter: Rewriter) -> None:
    """Erase the casts that lowering has left without a user."""
    for op in reversed(rewriter.module.walk()):
        if op.name == CAST and not any(result.uses for result in op.results):
            rewriter.erase(op, Reason("unused", "nothing uses it any more"))


class Footprint(NamedTuple):
    """The room that a type takes, in bytes, on a 64-bit machine."""

    size: int
    alignment: int


def layout(type: Type) -> Footprint | None:
    """A type's size and alignment; None if they are not known."""
    if type.kind == "!llvm.ptr":
        return Footprint(8, 8)
    if type.is_integer or type.is_float:
        bits = 1 << (max(type.width, 8) - 1).bit_length()  # up to a power of two
        size = bits // 8
        return Footprint(size, min(size, 16))
    if type.kind == "complex":
        return array_layout(type.element, 2)
    if type.kind == "!llvm.array" and type.shape:
        return array_layout(type.element, type.shape[0])
    if type.kind == "!llvm.struct":
        return struct_layout(type)
    return None


def array_layout(element_type: Type, count: int | None) -> Footprint | None:
    element = layout(llvm_type(element_type))
    if element is None or count is None:
        return None
    return Footprint(count * element.size, element.alignment)


def struct_layout(type: Type) -> Footprint | None:
    if not type.fields:
        return None
    is_packed = type.parameters[-1].startswith("packed")
    size = 0
    alignment = 1
    for field_type in type.fields.values():
        field = layout(field_type)
        if field is None:
            return None
        if not is_packed:
            size = round_up(size, field.alignment)
            alignment = max(alignment, field.alignment)
        size += field.size
    return Footprint(round_up(size, alignment), alignment)


def round_up(size: int, alignment: int) -> int:
    return size + -size % alignment
