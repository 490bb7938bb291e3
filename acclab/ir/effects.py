"""What an op does to memory, as its row says and as the ops inside it add to that."""

from typing import NamedTuple

from .core import Op, Value
from .definitions import Effect


class Access(NamedTuple):
    """One effect of one op."""

    kind: str  # read, write, alloc or free
    value: Value | None  # the memory concerned; None if it may be any
    resource: str  # "" for the program's memory; else bookkeeping, such as @debug
    op: Op


def own_effects(op: Op) -> list[Access] | None:
    """The effects of the op itself, without those of its regions; None if they are unknown."""
    if not op.definition.effects:
        return None if op.definition.effects is None else []
    found = [
        Access(e.kind, value, e.resource, op)
        for e in op.definition.effects
        for value in _targets(op, e)
    ]
    if any(access.value and access.value.type.is_volatile for access in found):
        found += [Access(kind, None, "@volatile", op) for kind in ("read", "write")]
    orders = "volatile_" in op.attrs or (
        "ordering" in op.definition.own and op.attrs["ordering"].number > 1
    )
    finalizes = op.name == "hlfir.assign" and op.operands[1].type.scalar.kind == "!fir.type"
    if orders or finalizes:  # it orders other accesses, or may call a final procedure
        found += [Access(kind, None, "", op) for kind in ("read", "write")]
    elif op.name == "hlfir.assign" and op.operands[1].type.element.is_box:
        found.append(Access("write", None, "", op))  # no value names a descriptor's data
    return found


def _targets(op: Op, effect: Effect) -> list[Value] | list[None]:
    if effect.on == "*":
        kinds = (
            ("!fir.boxchar",)
            if op.name.startswith("fir.")
            else ("!fir.boxchar", "!fir.box", "!fir.class")
        )
        return [value for value in op.operands if value.type.is_address or value.type.kind in kinds]
    if effect.on == "result" and effect.kind == "alloc":
        return [value for value in op.results if not value.type.is_trivial]
    return op.named(effect.on) if effect.on else [None]


def effects(op: Op) -> list[Access] | None:
    """The effects of the op and of all inside it; None if any are unknown."""
    if not op.regions:
        return own_effects(op)
    found, stack = [], [op]
    while stack:
        if (own := own_effects(op := stack.pop())) is None:
            return None
        found += own
        if op.has("recursive"):
            stack += op.children()
    return found


def is_dead(op: Op, found: list[Access] | None) -> bool:
    """Nothing uses its results, and by its effects it does no more than read or make room for them."""
    if any(result.uses for result in op.results) or op.has("terminator") or op.symbol:
        return False
    if found is None:
        return False
    made = {a.value for a in found if a.kind == "alloc" and a.value and a.value.op is a.op}
    return all(access.kind == "read" or access.value in made for access in found)
