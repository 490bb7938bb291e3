"""cse: common subexpression elimination, as MLIR does it.

An op that computes what an earlier, dominating op has computed is replaced by that one. The earlier
op may stand outside the region, and an offload region is no barrier: this is how CSE can turn a
value made on the device into a live-in. Ops whose results nobody uses are erased on the way.
"""

from collections.abc import Hashable

from ...ir import Block, Op, Region, Value
from ...ir.dominance import dominator_walk
from ...ir.effects import Access, effects, is_dead, own_effects
from ...ir.locations import Location, location_of
from ..pipeline import register
from ..remarks import Reason
from ..rewriter import Rewriter


@register("cse")
def eliminate_common_subexpressions(rewriter: Rewriter) -> None:
    """Replace each op that repeats an earlier one, and erase ops that nothing needs."""
    state = CSE(rewriter)
    state.region(rewriter.module.regions[0], {})
    # As in MLIR, ops go only now. So an op that just a dead op uses is still there after one run.
    for op, earlier in state.to_erase.items():
        if earlier is None:
            rewriter.erase(op, Reason("unused", "nothing uses it, and it writes no memory"))
            continue
        if earlier.loc is Location("unknown"):  # as in MLIR, a known location is not lost
            earlier.loc = location_of(op.loc, op.place)
        if own_effects(op):
            template = "{op} comes first, and reads the same memory, with no write between"
            rewriter.replace(op, earlier.results, Reason("same-read", template, op=earlier))
        else:
            why = Reason("same", "{op} comes first, and is the same", op=earlier)
            rewriter.replace(op, earlier.results, why)


class CSE:
    def __init__(self, rewriter: Rewriter) -> None:
        self.rewriter = rewriter
        self.to_erase: dict[Op, Op | None] = {}  # each op to go, with the op that replaces it
        self.same: dict[Value, Value] = {}  # each result of such an op, with its replacement
        self.effects: dict[Op, list[Access] | None] = {}
        self.last_write: dict[Op, Op | None] = {}  # the last op before a read that may write

    def region(self, region: Region, known: dict[Hashable, Op]) -> None:
        """`known` has the ops that dominate this region. A block's own are forgotten after its subtree."""
        hidden: dict[Block, list[tuple[Hashable, Op | None]]] = {}
        for block, entering in dominator_walk(region):
            if entering:
                hidden[block] = self.block(block, known)
                continue
            for key, earlier in reversed(hidden[block]):
                del known[key]
                if earlier:
                    known[key] = earlier

    def block(self, block: Block, known: dict[Hashable, Op]) -> list[tuple[Hashable, Op | None]]:
        """Returns the keys that it added to `known`, each with the op that was there before."""
        added = []
        writer = None
        for op in block:
            for region in op.regions:
                is_isolated = op.has("isolated") or not op.definition.known
                self.region(region, {} if is_isolated else known)
            if op.has("terminator"):
                continue
            accesses = self.effects[op] = effects(op, self.effects)
            kinds = {"read", "write"}
            if accesses is not None:
                kinds = {access.kind for access in accesses}
            may_merge = not kinds or (kinds == {"read"} and not op.regions)
            if is_dead(op, accesses):
                self.to_erase[op] = None
            elif may_merge and (key := self.fingerprint(op)):
                self.last_write[op] = writer
                earlier = known.get(key)
                if earlier and (not kinds or self.reads_the_same(earlier, op)):
                    self.to_erase[op] = earlier
                    self.same.update(zip(op.results, earlier.results, strict=True))
                else:
                    added.append((key, earlier))
                    known[key] = op
            if "write" in kinds:
                writer = op
        return added

    def reads_the_same(self, earlier: Op, op: Op) -> bool:
        if earlier.block is not op.block:
            why = Reason("other-block", "reads merge only within one block", earlier=earlier)
        elif self.last_write[earlier] is not self.last_write[op]:
            template = "{writer} between them may write memory"
            why = Reason("write-between", template, writer=self.last_write[op], earlier=earlier)
        else:
            return True
        self.rewriter.refuse(op, f"is not merged with {earlier}", why)
        return False

    def fingerprint(self, op: Op, inner: dict[object, int] | None = None) -> Hashable:
        """Equal for two ops that compute the same. Values made inside the op count by position."""
        operands: list[object] = [self.same.get(value, value) for value in op.operands]
        if inner:
            operands = [inner.get(value, value) for value in operands]
        if op.has("commutative"):
            operands.sort(key=hash)
        key = [op.name, op.sizes, frozenset(op.attrs.items()), *operands]
        key += [result.type for result in op.results]
        if inner is None:
            inner = {}
        for region in op.regions:
            if len(region.blocks) > 1:
                return None
            for block in region.blocks:
                inner.update((arg, len(inner)) for arg in block.args)
                key.append(tuple(arg.type for arg in block.args))
                for child in block:
                    key.append(self.fingerprint(child, inner) or child)
                    inner.update((result, len(inner)) for result in child.results)
            key.append(None)
        return tuple(key)
