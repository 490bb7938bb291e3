"""Infers which op of one dump is which of the next, from locations and structure, and so the edits."""

from collections import defaultdict
from collections.abc import Hashable
from itertools import count

from ...ir import Module, Op
from ...ir.locations import Location
from ...passes.edits import comparable_attrs, edits_between, number_of, ops_by_id
from ...passes.remarks import Reason, Remark
from ..successors import Sign, find_successors
from .renames import find_renames, with_old_names

WHY = Reason("from-log", "inferred from the log")


class Signs:
    """What tells the ops of two dumps apart. A renamed symbol counts by its old name."""

    def __init__(self, old: Module, new: Module) -> None:
        self.renames = find_renames(old, new)
        self.old_names = {str(op.symbol): str(was.symbol) for op, was in self.renames.items()}
        self.looks: dict[Op, Hashable] = {}  # what the op itself is
        self.hashes: dict[Op, int] = {}  # of that, and of all that its operands are made from
        self.scopes: dict[Op, int] = {}  # a hash of the symbols around it
        self.homes: dict[Op, int] = {}  # a hash of the kinds of op around it
        for op in old.walk() + new.walk():
            self.add(op)

    def add(self, op: Op) -> None:
        attrs = comparable_attrs(op)
        if self.old_names:
            for name, text in attrs.items():
                if "@" in text:
                    attrs[name] = with_old_names(text, self.old_names)
        types = tuple(result.type for result in op.results)
        self.looks[op] = op.name, own_location(op), frozenset(attrs.items()), types
        sources = (self.hashes.get(v.op, 0) if v.op else number_of(v) for v in op.operands)
        self.hashes[op] = hash((self.looks[op], *sources))
        if op.parent is None:
            self.scopes[op] = self.homes[op] = 0
            return
        self.homes[op] = hash((self.homes[op.parent], op.parent.name))
        self.scopes[op] = self.scopes[op.parent]
        if op.symbol:
            self.scopes[op] = hash((self.scopes[op], self.renames.get(op, op).symbol))


def own_location(op: Op) -> Location | None:
    """When MLIR folds an op's operands into it, it fuses their locations, with the op's own last."""
    if op.loc and op.loc.inner and str(op.loc.parts[0]).startswith("fused"):
        return op.loc.inner[-1]
    return op.loc


def pair_ops(old: Module, new: Module, known: Signs) -> dict[Op, Op]:
    """For each op of `new` that was there before, that op of `old`."""
    looks = known.looks
    hashes = known.hashes
    scopes = known.scopes
    homes = known.homes
    partner: dict[Op, Op] = {new: old, **known.renames}
    old_ops = old.walk()
    new_ops = new.walk()

    def pair_by(sign: Sign, sure: bool, from_last: bool = False) -> None:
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
            if from_last:
                now = now[max(0, len(now) - len(before)) :]
            if len(now) == len(before) or not sure:
                partner.update(zip(now, before, strict=False))

    # From the surest sign of being the same op to the weakest.
    at_home: list[Sign] = [
        lambda op: (op.name, op.symbol) if op.symbol else (hashes[op], homes[op]),
        lambda op: (looks[op], homes[op]),
    ]
    elsewhere: list[Sign] = [
        lambda op: hashes[op],
        lambda op: looks[op],
        constant_value,
        lambda op: (op.name, op.loc, homes[op]) if op.loc or op.regions else op,
    ]
    # Twins wait until the ops around them are paired, and are then told apart by those.
    for group in (at_home, elsewhere):
        for sign in group:
            pair_by(sign, sure=True)
            if len(partner) == len(new_ops):
                return partner
        after = landmarks(old_ops, {op: op for op in partner.values()}) | landmarks(
            new_ops, partner
        )
        for sign in group:
            pair_by(beside(sign, after), sure=False)
        # If none stayed, the last: a pass clones for each user until one is left, and then moves.
        for sign in group:
            pair_by(sign, sure=False, from_last=group is elsewhere)
    return partner


def constant_value(op: Op) -> Hashable:
    """MLIR drops the location of a constant that it hoists."""
    if op.has("constant"):
        return op.name, frozenset(op.attrs.items()), op.result.type
    return op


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
    known = Signs(old, new)
    partner = pair_ops(old, new, known)
    ids = count(old.next_id)
    models: dict[Hashable, int] = {}
    for op in old.walk():
        if op.results:
            models[known.scopes[op], known.looks[op]] = op.id
            models[known.scopes[op], known.hashes[op]] = op.id
    for op in new.walk():
        if was := partner.get(op):
            op.id = was.id
            op.origin = was.origin
            continue
        op.id = next(ids)
        alike = models.get((known.scopes[op], known.looks[op]))
        op.origin = models.get((known.scopes[op], known.hashes[op]), alike)
    new.next_id = next(ids)
    new.title = old.title
    new.fortran = old.fortran
    new.sources = old.sources
    old_ops = ops_by_id(old)
    new_ops = ops_by_id(new)
    edits = edits_between(old_ops, new_ops, find_successors(old_ops, new_ops, known_location))
    return [edit.as_remark(name, WHY) for edit in edits if not edit.implied]


def known_location(op: Op) -> Hashable:
    return op.loc if op.loc and op.loc.position else None
