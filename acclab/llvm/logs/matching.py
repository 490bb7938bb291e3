"""Infers which op of one dump is which of the next, from locations and structure, and so the edits."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from itertools import count

from ...ir import Module, Op, Value
from ...passes.remarks import Action, Reason, Remark, make_remark
from ...passes.value_names import arguments_of, defined_by

WHY = Reason("from-log", "inferred from the log")
Sign = Callable[[Op], Hashable]  # ops with equal signs may be the same op
# A function's dump spells LLVM's metadata otherwise than a module's, so it cannot be compared.
METADATA = re.compile(r"#llvm\.(?:loop_|access_|tbaa_|alias_|di_)|#di_")


def attributes(op: Op) -> Hashable:
    return frozenset(
        (name, None if METADATA.search(value) else value) for name, value in op.attrs.items()
    )


def look(op: Op) -> Hashable:
    return op.name, op.loc, attributes(op), tuple(result.type for result in op.results)


def structure(module: Module) -> dict[Op, int]:
    """For each op, a hash of what it is and of all that its operands are made from."""
    hashes: dict[Op, int] = {}
    for op in module.walk():
        sources = (hashes.get(v.op, 0) if v.op else v.block.args.index(v) for v in op.operands)
        hashes[op] = hash((look(op), *sources))
    return hashes


def surroundings(module: Module) -> tuple[dict[Op, int], dict[Op, int]]:
    """For each op, a hash of the symbols around it, and one of the kinds of op around it."""
    scopes: dict[Op, int] = {module: 0}
    homes: dict[Op, int] = {module: 0}
    for op in module.walk()[1:]:
        around = op.parent or module
        scopes[op] = hash((scopes[around], op.symbol)) if op.symbol else scopes[around]
        homes[op] = hash((homes[around], around.name))
    return scopes, homes


def pair_ops(old: Module, new: Module) -> dict[Op, Op]:
    """For each op of `new` that was there before, that op of `old`."""
    hashes = structure(old) | structure(new)
    (scopes, homes), (new_scopes, new_homes) = surroundings(old), surroundings(new)
    scopes, homes = scopes | new_scopes, homes | new_homes
    partner: dict[Op, Op] = {new: old}
    old_ops, new_ops = old.walk(), new.walk()

    def pair_by(sign: Sign, sure: bool) -> None:
        """Equals are paired in their order; if `sure`, only where there are as many as before."""
        taken = set(partner.values())
        groups: dict[Hashable, tuple[list[Op], list[Op]]] = defaultdict(lambda: ([], []))
        for op in new_ops:
            if op not in partner:
                groups[scopes[op], sign(op)][0].append(op)
        for op in old_ops:
            if op not in taken:
                groups[scopes[op], sign(op)][1].append(op)
        for now, before in groups.values():
            if len(now) == len(before) or not sure:
                partner.update(zip(now, before, strict=False))

    # From the surest sign of being the same op to the weakest.
    signs: list[Sign] = [
        lambda op: op.symbol or (hashes[op], homes[op]),
        lambda op: (look(op), homes[op]),
        lambda op: hashes[op],
        look,
        lambda op: (op.name, op.loc, homes[op]) if op.loc or op.regions else op,
    ]
    # Twins wait until the ops around them are paired, and are then told apart by those.
    for group in (signs[:2], signs[2:]):
        for sign in group:
            pair_by(sign, sure=True)
            if len(partner) == len(new_ops):
                return partner
        after = landmarks(old_ops, {op: op for op in partner.values()}) | landmarks(
            new_ops, partner
        )
        for sign in group:
            pair_by(beside(sign, after), sure=False)
        for sign in group:
            pair_by(sign, sure=False)
    return partner


def beside(sign: Sign, after: dict[Op, Op | None]) -> Sign:
    return lambda op: (sign(op), after[op])


def landmarks(ops: list[Op], paired: dict[Op, Op]) -> dict[Op, Op | None]:
    """For each op, the last paired op above it of a kind that stays put: a store, call or region."""
    found: dict[Op, Op | None] = {}
    last = None
    for op in ops:
        found[op] = last
        if op in paired and (not op.results or op.regions or "callee" in op.attrs):
            last = paired[op]
    return found


def match(old: Module, new: Module, name: str) -> list[Remark]:
    """Give the ops of `new` the ids of their counterparts. Returns the edits."""
    partner, ids = pair_ops(old, new), count(old.next_id)
    scopes = surroundings(old)[0] | surroundings(new)[0]
    models = {(scopes[op], look(op)): op.id for op in old.walk() if op.results}
    for op in new.walk():
        if was := partner.get(op):
            op.id, op.origin = was.id, was.origin
        else:
            op.id, op.origin = next(ids), models.get((scopes[op], look(op)))
    new.next_id, new.title, new.fortran = next(ids), old.title, old.fortran
    new.sources = old.sources
    return [
        make_remark("Passed", action, name, op, outcome, WHY, other)
        for op, action, outcome, other in edits(old, new, partner)
    ]


def identity(value: Value) -> tuple[int, int]:
    """What stays the same about a value, though LLVM numbers values afresh in each dump."""
    if value.op:
        return value.op.id, value.op.results.index(value)
    assert value.block.parent
    return value.block.parent.id, -1 - arguments_of(value.block.parent).index(value)


def nameless_outline(op: Op) -> object:
    """All that the op's own line of text shows, but for names."""
    types = [value.type for value in op.operands + defined_by(op)]
    jumps = [block.region.blocks.index(block) for block in op.successors if block.region]
    return (
        op.name,
        attributes(op),
        op.sizes,
        types,
        jumps,
        [identity(value) for value in op.operands],
    )


def edits(
    old: Module, new: Module, partner: dict[Op, Op]
) -> Iterator[tuple[Op, Action, str, int | None]]:
    for op in new.walk():
        was, around = partner.get(op), op.parent or new
        if was is None and op.origin is not None:
            yield op, "cloned", f"cloned into {around.name}", op.origin
        elif was is None:
            yield op, "created", "created", None
        elif was.parent and was.parent.id != around.id:
            yield op, "moved", f"moved from {was.parent.name} to {around.name}", None
        elif nameless_outline(was) != nameless_outline(op):
            yield op, "changed", "changed", None
    kept = set(partner.values())
    yield from ((op, "erased", "erased", None) for op in old.walk() if op not in kept)
