"""The data clauses in force at a compute construct, which may name a variable that it uses."""

from collections import defaultdict
from collections.abc import Hashable
from functools import cache

from ...ir import Module, Op, Region, Value
from ...ir.dominance import reachable
from ..analysis.alias import Aliases
from .constructs import data_clauses

KEEPS_PRESENT = ("acc.copyin", "acc.create", "acc.present", "acc.nocreate", "acc.deviceptr")


class Declares:
    """The `acc.declare_enter` ops of a module, and the constructs that each is in force for."""

    def __init__(self, module: Module) -> None:
        self.position = {op: number for number, op in enumerate(module.walk())}
        self.enters = defaultdict[Region | None, list[Op]](list)
        for op in self.position:
            if op.name == "acc.declare_enter":
                self.enters[op.block.region].append(op)
        self.reachable = cache(reachable)

    def in_force(self, construct: Op) -> list[Op]:
        found = []
        for around in (construct, *construct.ancestors()):
            if not around.has("isolated"):
                found += [op for op in self.enters[around.block.region] if self.spans(op, around)]
        return found

    def spans(self, enter: Op, op: Op) -> bool:
        """Does every path through `op` pass `enter` before, and each of its exits after?"""
        region = op.block.region
        exits = enter.result.uses
        assert region
        if enter.block is op.block:
            entered = self.position[enter] < self.position[op]
        else:
            entered = op.block not in self.reachable(region.blocks[0], enter.block)
        return entered and bool(exits) and all(self.ends_at(exit, op) for exit in exits)

    def ends_at(self, exit: Op, op: Op) -> bool:
        if exit.block is op.block:
            return self.position[op] < self.position[exit]
        if exit.block.region is not op.block.region:
            return False
        return all(block.successors for block in self.reachable(op.block, exit.block))


class VisibleClauses:
    """The clauses of the construct, of the `acc.data`s around it and of `acc declare`s, in order."""

    def __init__(self, construct: Op, declares: Declares, aliases: Aliases) -> None:
        self.aliases = aliases
        self.rank: dict[Op, int] = {}
        self.by_key = defaultdict[Hashable, list[Op]](list)
        data = [op for op in construct.ancestors() if op.name == "acc.data"]
        for holder in (construct, *data, *declares.in_force(construct)):
            for clause in data_clauses(holder):
                self.add(clause)

    def add(self, clause: Op) -> None:
        if clause.name in KEEPS_PRESENT and clause not in self.rank:
            self.rank[clause] = len(self.rank)
            for key in self.keys(clause.operands[0]):
                self.by_key[key].append(clause)

    def naming(self, value: Value) -> Op | None:
        """The first clause that keeps this very variable present on the device."""
        candidates: set[Op] = set()
        for key in self.keys(value):
            candidates.update(self.by_key[key])
        for clause in sorted(candidates, key=lambda clause: self.rank[clause]):
            if self.aliases.alias(clause.operands[0], value) == "must":
                return clause
        return None

    def keys(self, value: Value) -> set[Hashable]:
        """Two values that must alias have one of these in common."""
        return {self.aliases.uncast(value), self.aliases.origin(value).root}
