"""An index that makes the mod-ref question cheap. It changes no answer, so a reader can skip it.

To compare each load of a loop with each store takes quadratic time. But whether two addresses alias
depends only on whether they have the same root, and on a few facts about each. So of all the writers
in a loop that agree in those facts, it is enough to ask the first, and the first with the same root.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Iterator

from ...ir import Op, Rules, Symbols, Value
from ...ir.effects import own_effects
from .alias import Aliases, is_fortran_call, is_passed_by_address, is_record

Kind = Hashable  # the facts about a writer


class IndexedAliases(Aliases):
    """For a pass that neither adds nor moves an op that may write."""

    def __init__(self, rules: Rules, symbols: Symbols, module: Op) -> None:
        super().__init__(rules, symbols)
        self.module = module
        self.answers: dict[tuple[Op, Value], str | None] = {}
        self.ops: list[Op] = []  # so ordered that an op's writers follow it without a gap
        self.spans: dict[Op, range] = {}
        self.by_kind: dict[Kind, list[int]] = defaultdict(list)
        self.by_root: dict[Value | str, dict[Kind, list[int]]] = defaultdict(dict)

    def suspects(self, root: Op, address: Value) -> Iterator[Op]:
        if not self.ops:
            for op in self.module.walk():
                if op not in self.spans:
                    self.add(op)
        span = self.spans[root]
        firsts = set()
        for places in (*self.by_kind.values(), *self.by_root[self.origin(address).root].values()):
            index = bisect_left(places, span.start)
            if index < len(places) and places[index] in span:
                firsts.add(places[index])
        return (self.ops[place] for place in sorted(firsts))

    def writes(self, op: Op, address: Value) -> str | None:
        """Each loop of a nest asks about the same stores."""
        if (op, address) not in self.answers:
            self.answers[op, address] = super().writes(op, address)
        return self.answers[op, address]

    def add(self, op: Op) -> None:
        place = len(self.ops)
        self.ops.append(op)
        for how, address in targets(op):
            if address is None:
                self.by_kind[how].append(place)
            else:
                kind = (how, *self.facts(address))
                self.by_kind[kind].append(place)
                self.by_root[self.origin(address).root].setdefault(kind, []).append(place)
        if op.has("recursive"):
            for child in op.children():
                self.add(child)
        self.spans[op] = range(place, len(self.ops))

    def facts(self, address: Value) -> tuple[Hashable, ...]:
        """All that `compare` looks at to tell "no" from the other answers, but for the root."""
        origin = self.origin(address)
        in_record = isinstance(origin.root, Value) and is_record(origin.root.type)
        words = frozenset(origin.words & {"pointer", "target"})
        return origin.kind, origin.is_data, words, in_record, is_record(address.type)


def targets(op: Op) -> list[tuple[str, Value | None]]:
    """How the op may write, and through which address."""
    if op.name == "fir.call" and is_fortran_call(op):
        handed = filter(is_passed_by_address, op.operands)
        return [("call", None), *(("call", address) for address in handed)]
    if op.name == "fir.call" or (accesses := own_effects(op)) is None:
        return [("write", None)]
    return [("write", access.value) for access in accesses if access.kind != "read"]
