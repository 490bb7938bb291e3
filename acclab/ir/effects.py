"""What an op does to memory, as its definition says and as the ops inside it add to that."""

from collections.abc import Mapping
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
    if op.definition.effects is None:
        return None
    if not op.definition.effects and not op.definition.extra_effects:
        return []
    found = [
        Access(e.kind, value, e.resource, op)
        for e in op.definition.effects
        for value in _targets(op, e)
    ]
    if any(access.value and access.value.type.is_volatile for access in found):
        found += [Access(kind, None, "@volatile", op) for kind in ("read", "write")]
    if op.definition.extra_effects:
        found += [Access(kind, None, "", op) for kind in op.definition.extra_effects(op)]
    return found


def _targets(op: Op, effect: Effect) -> list[Value] | list[None]:
    if effect.on == "*":
        in_memory = (value for value in op.operands if value.type.is_in_memory)
        return [v for v in in_memory if not (v.type.is_box and op.has("boxes-by-value"))]
    if effect.on == "result" and effect.kind == "alloc":
        return [value for value in op.results if not value.type.is_trivial]
    if effect.on:
        return op.named(effect.on)
    return [None]


def effects(op: Op, known: Mapping[Op, list[Access] | None] = {}) -> list[Access] | None:
    """The effects of the op and of all inside it; None if any are unknown.

    `known` has earlier answers for ops inside it, which are then not walked again.
    """
    if not op.regions:
        return own_effects(op)
    found = []
    stack = [op]
    while stack:
        op = stack.pop()
        own = known[op] if op in known else own_effects(op)
        if own is None:
            return None
        found += own
        if op.regions and op not in known and op.has("recursive"):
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
