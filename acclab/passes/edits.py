"""The edits between two stages of a program: the one account of what changed.

Ops are paired by their ids. acclab's own passes keep those, and `llvm/` works them out for what the
real compiler prints. Remarks for a pass that gave none, and the marks in pictures, all come from here.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ..ir import Op, Region, Value
from .remarks import Action, Remark
from .value_names import arguments_of

Ops = Mapping[int, Op]  # by id, in program order


class Edit(NamedTuple):
    action: Action
    op: Op  # as it is afterwards; if it is gone, as it was
    outcome: str  # such as "moved into acc.parallel"
    other: Op | None = None  # a clone's model, or the op that took this one's place
    became: bool = False  # is `other` a new op that took over the work of this one?
    # Does it only follow from another edit? An op comes and goes with the op around it, and the
    # user of a replaced op changes with that one. The rewriter makes no remark on those either.
    implied: bool = False


def ops_by_id(*roots: Op) -> dict[int, Op]:
    return {op.id: op for root in roots for op in root.walk()}


def edits_between(
    old: Ops, new: Ops, successors: Mapping[int, int] = {}, moves: Collection[int] = ()
) -> list[Edit]:
    """What turns the old ops into the new ones.

    The IR does not show everything. `successors` tells which op became which. `moves` are the ops
    known to have been moved: of two that changed places, either could have been.
    """
    stages = StagePair(old, new, successors)
    reordered = stages.reordered(moves)
    edits = []
    for id, op in new.items():
        if id not in old:
            edits.append(stages.arrival(op))
            continue
        if id in reordered or stages.has_other_home(op):
            edits.append(Edit("moved", op, f"moved {stages.way(op)}"))
        if change := stages.change(op):
            edits.append(change)
    edits += [stages.departure(op) for id, op in old.items() if id not in new]
    return edits


def successors_in(remarks: Iterable[Remark]) -> dict[int, int]:
    """For each op that became another, the id of the last that it became."""
    successors: dict[int, int] = {}
    for remark in reversed([remark for remark in remarks if remark.became]):
        assert remark.other is not None
        successors[remark.op] = successors.get(remark.other, remark.other)
    return successors


class StagePair:
    def __init__(self, old: Ops, new: Ops, successors: Mapping[int, int]) -> None:
        self.old, self.new = old, new
        self.successors = {
            id: new[other] for id, other in successors.items() if id in old and other in new
        }
        self.replacements = self.find_replacements()

    def find_replacements(self) -> dict[int, Value]:
        """For each op that is gone, the value that its users took in its place."""
        found: dict[int, Value] = {}
        gone = [op for id, op in self.old.items() if id not in self.new]
        users = dict.fromkeys(user for op in gone for value in op.results for user in value.uses)
        pairs = [(user, self.new[user.id]) for user in users if user.id in self.new]
        for before, op in pairs:
            if op.sizes != before.sizes or len(op.operands) != len(before.operands):
                continue
            for lost, value in zip(before.operands, op.operands, strict=True):
                if lost.op is None or lost.op.id in self.new or lost.op.id in found:
                    continue
                found[lost.op.id] = value
                if value.op and contents(value.op) == contents(lost.op):  # as after CSE
                    pairs.append((lost.op, value.op))  # so their operands pair up too
        return found

    def arrival(self, op: Op) -> Edit:
        around = op.parent or op
        model = None if op.origin is None else self.old.get(op.origin) or self.new.get(op.origin)
        came_with_parent = around is not op and around.id not in self.old
        if op.origin is None:
            return Edit(
                "created", op, "created", implied=came_with_parent and around.origin is None
            )
        implied = came_with_parent and around.origin is not None
        return Edit("cloned", op, f"cloned into {around.name}", model, implied=implied)

    def departure(self, op: Op) -> Edit:
        if successor := self.successors.get(op.id):
            return Edit("replaced", op, f"became {successor.name}", successor, became=True)
        if value := self.replacements.get(op.id):
            return Edit("replaced", op, f"replaced by {value}", value.op)
        if op.parent and op.parent.id in self.old and op.parent.id not in self.new:
            return Edit("erased", op, f"went with the {op.parent.name} around it", implied=True)
        return Edit("erased", op, "erased")

    def change(self, op: Op) -> Edit | None:
        before = self.old[op.id]
        if contents(op) != contents(before):
            return Edit("changed", op, "changed")
        swaps = list(swapped_operands(before, op))
        if not swaps:
            return None
        outcome = "now uses " + ", ".join(dict.fromkeys(f"{new} for {old}" for old, new in swaps))
        implied = all(old.op and old.op.id in self.replacements for old, _ in swaps)
        return Edit("changed", op, outcome, implied=implied)

    def has_other_home(self, op: Op) -> bool:
        """The body of an op that became another has not moved: it is the body of that one."""
        before = self.old[op.id]
        if before.parent is None or op.parent is None:
            return False
        if before.parent.id == op.parent.id:
            return region_number(before) != region_number(op)
        successor = self.successors.get(before.parent.id)
        if successor is None:
            return True
        for around in op.ancestors():
            if around is successor:
                return False
            if around.id in self.old:  # a successor with no region has the body beside it
                return bool(successor.regions) or around is not successor.parent
        return True

    def reordered(self, moves: Collection[int]) -> set[int]:
        """The ops that are still in their region, but in another place among the rest."""
        position = {id: number for number, id in enumerate(self.old)}
        stayed = defaultdict[Region | None, list[int]](list)
        for id, op in self.new.items():
            if id in position and not self.has_other_home(op):
                stayed[op.block.region].append(id)
        found: set[int] = set()
        for ids in stayed.values():
            if ids == sorted(ids, key=position.__getitem__):
                continue
            others = [id for id in ids if id not in moves]
            in_order = longest_rising([position[id] for id in others])
            found |= set(ids) - {others[index] for index in in_order}
        return found

    def way(self, op: Op) -> str:
        source, target = self.old[op.id].parent, op.parent
        assert source and target
        if source.id == target.id:
            return f"within {source.name}"
        if any(around.id == target.id for around in source.ancestors()):
            return f"out of {source.name}"
        return f"into {target.name}"


def identity(value: Value) -> tuple[int, int]:
    """What stays the same about a value from stage to stage, whatever it is called."""
    if value.op:
        return value.op.id, value.op.results.index(value)
    assert value.block.parent
    return value.block.parent.id, -1 - arguments_of(value.block.parent).index(value)


def swapped_operands(before: Op, op: Op) -> Iterator[tuple[Value, Value]]:
    """The old and the new value of each operand that is another now."""
    if len(before.operands) == len(op.operands):
        for old, new in zip(before.operands, op.operands, strict=True):
            if identity(old) != identity(new):
                yield old, new


def contents(op: Op) -> object:
    """All that an op is, but for which values it uses, and the ops inside it."""
    types = [value.type for value in op.results]
    blocks = [[[arg.type for arg in block.args] for block in each.blocks] for each in op.regions]
    jumps = [block.region.blocks.index(block) for block in op.successors if block.region]
    return op.name, op.attrs, op.sizes, len(op.operands), types, blocks, jumps


def region_number(op: Op) -> int:
    """Which of its parent's regions an op is in."""
    region = op.block.region
    return region.op.regions.index(region) if region else 0


def longest_rising(numbers: Sequence[int]) -> list[int]:
    """The indices of the most numbers that rise, by patience sorting. difflib is quadratic."""
    tops: list[int] = []
    piles: list[int] = []  # for each number, the pile that it went on
    for number in numbers:
        pile = bisect_left(tops, number)
        tops[pile : pile + 1] = [number]
        piles.append(pile)
    chosen: list[int] = []
    for index in reversed(range(len(numbers))):
        if piles[index] == len(tops) - 1 - len(chosen):
            chosen.append(index)
    return chosen[::-1]
