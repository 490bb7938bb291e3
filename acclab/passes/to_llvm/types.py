"""LLVM's types, for acc-to-llvm: which one stands for a type of MLIR, and how large it is.

An integer of LLVM has a width and no sign, so `ui8`, `si8` and `i8` all become `i8`. Where a lowered
op meets one that still has the old type, a cast that does nothing stands between them.
"""

from ...ir import Type, Value, type_named
from ...ir.types import llvm_type
from ..remarks import Reason
from ..rewriter import Point, Rewriter

CAST = "builtin.unrealized_conversion_cast"


def lowered(type: Type) -> Type | None:
    """The type's counterpart in the llvm dialect; None if this pass knows of none."""
    if type.is_integer and type.width:
        return type_named(f"i{type.width}")
    return type if type.is_float or type.startswith("!llvm.") else None


def as_llvm(value: Value, to: Point, rewriter: Rewriter) -> Value:
    """The same value, with its type lowered."""
    type = lowered(value.type) or value.type
    if value.op and value.op.name == CAST and [v.type for v in value.op.operands] == [type]:
        return value.op.operands[0]
    if type == value.type:
        return value
    why = Reason("llvm-type", "LLVM has no {value.type}", value=value)
    return rewriter.create(CAST, to, why, [value], [type]).result


def lower_type(value: Value, to: Point, rewriter: Rewriter) -> None:
    """Lower the type of a result or an argument. Its users get a cast back to the old type."""
    old, new = value.type, lowered(value.type) or value.type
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


def layout(type: Type) -> tuple[int, int] | None:
    """A type's size and alignment in bytes, on a 64-bit machine; None if they are not known."""
    if type.kind == "!llvm.ptr":
        return 8, 8
    if type.is_integer or type.is_float:
        bits = 1 << (max(type.width, 8) - 1).bit_length()  # up to a power of two
        size = bits // 8
        return size, min(size, 16)
    if type.kind == "complex" or (type.kind == "!llvm.array" and type.shape):
        element = layout(llvm_type(type.element))
        count = type.shape[0] if type.shape else 2
        return (count * element[0], element[1]) if element and count is not None else None
    if type.kind != "!llvm.struct" or not type.fields:
        return None
    size, widest = 0, 1
    for field in map(layout, type.fields.values()):
        if field is None:
            return None
        alignment = 1 if type.parameters[-1].startswith("packed") else field[1]
        size, widest = size + -size % alignment + field[0], max(widest, alignment)
    return size + -size % widest, widest
