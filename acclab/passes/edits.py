"""The edits between two stages of a program: the one account of what changed.

Ops are paired by their ids. acclab's own passes keep those, and `llvm/` works them out for what the
real compiler prints. Remarks for a pass that gave none, and the marks in pictures, all come from here.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ..ir import Block, Op, Region, Value
from .remarks import Action, Reason, Remark, make_remark

Ops = Mapping[int, Op]  # by id, in program order
# A function's dump spells LLVM's metadata otherwise than a module's, so it cannot be compared.
METADATA = re.compile(r"#llvm\.(?:loop_|access_|tbaa_|alias_|di_)|#di_")


class OpEdit(NamedTuple):
    action: Action
    op: Op  # as it is afterwards; if it is gone, as it was
    outcome: str  # such as "moved into acc.parallel"
    other: Op | None = None  # a clone's model, or the op that took this one's place
    became: bool = False  # is `other` a new op that took over the work of this one?
    # Does it only follow from another edit? An op comes and goes with the op around it, the user
    # of a replaced op changes with that one, and what an op became comes with its going.
    implied: bool = False

    def as_remark(self, pass_name: str, why: Reason) -> Remark:
        other = self.other.id if self.other else None
        return make_remark(
            "Passed", self.action, pass_name, self.op, self.outcome, why, other, became=self.became
        )


def ops_by_id(*roots: Op) -> dict[int, Op]:
    return {op.id: op for root in roots for op in root.walk()}


def edits_between(
    old: Ops, new: Ops, successors: Mapping[int, int] = {}, moves: Collection[int] = ()
) -> list[OpEdit]:
    """What turns the old ops into the new ones.

    The IR does not show everything. `successors` tells which op became which. `moves` are the ops
    known to have been moved: of two that changed places, either could have been.
    """
    stages = StagePair(old, new, successors)
    moved = stages.moved_ops(set(moves))
    edits = []
    for id, op in new.items():
        if id not in old:
            edits.append(stages.arrival(op))
            continue
        if id in moved:
            edits.append(OpEdit("moved", op, f"moved {stages.way(op)}"))
        if not stages.is_plainly_same(old[id], op) and (change := stages.change(op)):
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
        self.old = old
        self.new = new
        self.successors: dict[int, Op] = {}
        for id, other in successors.items():
            if id in old and id not in new and other in new:
                self.successors[id] = new[other]
        self.successor_ops = set(self.successors.values())
        self.block_numbers = block_numbers(old) | block_numbers(new)
        self.same_blocks: dict[tuple[Block, Block], bool] = {}
        self.values = self.pair_values()
        self.replacements = self.find_replacements()

    def pair_values(self) -> dict[Value, Value]:
        """For each result of an op that both stages have, that result in the new stage."""
        values: dict[Value, Value] = {}
        for id, before in self.old.items():
            if before.results and id in self.new:
                values.update(zip(before.results, self.new[id].results, strict=False))
        return values

    def is_plainly_same(self, before: Op, op: Op) -> bool:
        """A quick yes for most ops. Blocks and their arguments need a closer look."""
        if op.regions or op.successors or before.regions or before.successors:
            return False
        if op.name != before.name or op.attrs != before.attrs or op.sizes != before.sizes:
            return False
        if [value.type for value in op.results] != [value.type for value in before.results]:
            return False
        return list(map(self.values.get, before.operands)) == op.operands

    # Ops that came or went

    def find_replacements(self) -> dict[int, Value]:
        """For each op that is gone, the value that its users took in its place."""
        found: dict[int, Value] = {}
        gone = [op for id, op in self.old.items() if id not in self.new]
        users = {user.id for op in gone for result in op.results for user in result.uses}
        pairs = [
            (self.old[id], self.new[id])
            for id in sorted(users)
            if id in self.old and id in self.new
        ]
        for before, op in pairs:
            if op.sizes != before.sizes or len(op.operands) != len(before.operands):
                continue
            for lost, value in zip(before.operands, op.operands, strict=True):
                if lost.op is None or not self.is_gone(lost.op) or lost.op.id in found:
                    continue
                if value.op and have_same_contents(lost.op, value.op):  # as after CSE
                    found[lost.op.id] = value
                    pairs.append((lost.op, value.op))  # so their operands pair up too
                elif before.id == op.id:
                    found[lost.op.id] = value
        return found

    def is_gone(self, op: Op) -> bool:
        return op.id in self.old and op.id not in self.new

    def is_new(self, op: Op) -> bool:
        return op.id in self.new and op.id not in self.old

    def arrival(self, op: Op) -> OpEdit:
        implied = op in self.successor_ops or self.came_with_parent(op)
        if op.origin is None:
            return OpEdit("created", op, "created", implied=implied)
        model = self.old.get(op.origin) or self.new.get(op.origin)
        return OpEdit("cloned", op, f"cloned into {(op.parent or op).name}", model, implied=implied)

    def came_with_parent(self, op: Op) -> bool:
        if op.parent is None or not self.is_new(op.parent):
            return False
        if op.parent in self.successor_ops:  # which took over a body, and only ends it anew
            return op.has("terminator")
        return (op.origin is None) == (op.parent.origin is None)

    def departure(self, op: Op) -> OpEdit:
        if successor := self.successors.get(op.id):
            return OpEdit("replaced", op, f"became {successor.name}", successor, became=True)
        if value := self.replacements.get(op.id):
            return OpEdit("replaced", op, f"replaced by {value}", value.op)
        if op.parent and self.went_with(op, op.parent):
            return OpEdit("erased", op, f"went with the {op.parent.name} around it", implied=True)
        return OpEdit("erased", op, "erased")

    def went_with(self, op: Op, parent: Op) -> bool:
        successor = self.successors.get(parent.id)
        if successor and successor.regions:  # the body lives on there
            return op.has("terminator")
        return self.is_gone(parent)

    # Ops that changed

    def change(self, op: Op) -> OpEdit | None:
        before = self.old[op.id]
        if op.name != before.name:
            return OpEdit("changed", op, f"became {op.name}")
        if not have_same_contents(before, op) or not self.have_same_jumps(before, op):
            if op.symbol and before.symbol and op.symbol != before.symbol:
                return OpEdit("changed", op, f"renamed from @{before.symbol}")
            return OpEdit("changed", op, "changed")
        swaps = list(swapped_operands(before, op, self.is_same_value))
        if not swaps:
            return None
        outcome = "now uses " + ", ".join(dict.fromkeys(f"{new} for {old}" for old, new in swaps))
        implied = all(self.was_replaced(old) for old, _ in swaps)
        return OpEdit("changed", op, outcome, implied=implied)

    def was_replaced(self, value: Value) -> bool:
        if value.op:
            return value.op.id in self.replacements or value.op.id in self.successors
        return value.block.parent is not None and value.block.parent.id in self.successors

    def have_same_jumps(self, before: Op, op: Op) -> bool:
        if not before.successors or len(before.successors) != len(op.successors):
            return before.successors == op.successors
        return all(map(self.is_same_block, before.successors, op.successors))

    def is_same_value(self, old: Value, new: Value) -> bool:
        if old.op and new.op:
            return old.op.id == new.op.id and number_of(old) == number_of(new)
        if old.op or new.op:
            return False
        return number_of(old) == number_of(new) and self.is_same_block(old.block, new.block)

    def is_same_block(self, old: Block, new: Block) -> bool:
        if (old, new) not in self.same_blocks:
            self.same_blocks[old, new] = self.compare_blocks(old, new)
        return self.same_blocks[old, new]

    def compare_blocks(self, old: Block, new: Block) -> bool:
        """Blocks have no ids. One is known by its place, or if others came or went, by its ops."""
        if old.region is None or new.region is None:
            return old.name == new.name
        owner = self.successors.get(old.region.op.id, old.region.op)
        if owner.id != new.region.op.id:
            return False
        old_number = self.block_numbers.get(old)
        new_number = self.block_numbers.get(new)
        is_entry = old_number is not None and old_number[1] == 0
        if is_entry or len(old.region.blocks) == len(new.region.blocks):
            return old_number == new_number
        if old.name == new.name:
            return True
        return any(op.id in self.old and self.old[op.id].block is old for op in new)

    # Ops that moved

    def moved_ops(self, moves: set[int]) -> set[int]:
        """The ops that are in another region, or in another place among the rest of their own."""
        position = {id: number for number, id in enumerate(self.old)}
        moved: set[int] = set()
        stayed = defaultdict[Region | None, list[int]](list)
        is_elsewhere: dict[tuple[Block, Block], bool] = {}  # one answer for the ops of a block
        for id, op in self.new.items():
            if id not in self.old:
                continue
            blocks = self.old[id].block, op.block
            if blocks not in is_elsewhere:
                is_elsewhere[blocks] = self.has_other_home(op)
            if is_elsewhere[blocks]:
                moved.add(id)
            elif op.block.region:
                stayed[op.block.region].append(id)
        for ids in stayed.values():
            if ids == sorted(ids, key=position.__getitem__):
                continue
            others = [id for id in ids if id not in moves]
            in_order = longest_rising([position[id] for id in others])
            moved |= set(ids) - {others[index] for index in in_order}
        return moved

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
        if not successor.regions:  # the body stands beside it, as that of acc.data by its call
            return not op.parent.encloses(successor)
        for around in op.ancestors():
            if around is successor:
                return False
            if around.id in self.old:
                break
        return True

    def way(self, op: Op) -> str:
        target = op.parent or op
        source = self.old[op.id].parent or target
        if source.id == target.id:
            return f"within {source.name}"
        if any(around.id == target.id for around in source.ancestors()):
            return f"out of {source.name}"
        return f"into {target.name}"


def identity(value: Value) -> tuple[int, int]:
    """What stays the same about a value from stage to stage, whatever it is called."""
    if value.op:
        return value.op.id, number_of(value)
    parent = value.block.parent
    if parent is None:  # halfway through a pass, a block may be in no op
        return -1, -1 - number_of(value)
    earlier = 0  # the arguments of the blocks above
    for region in parent.regions:
        for block in region.blocks:
            if block is value.block:
                return parent.id, -1 - earlier - number_of(value)
            earlier += len(block.args)
    return parent.id, -1 - earlier - number_of(value)


def number_of(value: Value) -> int:
    """Which result of its op, or which argument of its block. One that was dropped comes last."""
    values = value.op.results if value.op else value.block.args
    try:
        return values.index(value)
    except ValueError:
        return len(values)


def have_same_identity(old: Value, new: Value) -> bool:
    return identity(old) == identity(new)


def swapped_operands(
    before: Op, op: Op, is_same: Callable[[Value, Value], bool] = have_same_identity
) -> Iterator[tuple[Value, Value]]:
    """The old and the new value of each operand that is another now."""
    if len(before.operands) == len(op.operands):
        for old, new in zip(before.operands, op.operands, strict=True):
            if not is_same(old, new):
                yield old, new


def have_same_contents(one: Op, other: Op) -> bool:
    """Are they equal, but for the values that they use, their jumps, and the ops inside them?"""
    if one.name != other.name or one.sizes != other.sizes:
        return False
    if len(one.operands) != len(other.operands) or defined_types(one) != defined_types(other):
        return False
    return one.attrs == other.attrs or comparable_attrs(one) == comparable_attrs(other)


def comparable_attrs(op: Op) -> dict[str, str]:
    """The op's attributes, with the text of LLVM's metadata left out."""
    attrs: dict[str, str] = dict(op.attrs)
    for name, text in op.attrs.items():
        if METADATA.search(text):
            attrs[name] = ""
    return attrs


def defined_types(op: Op) -> list[list[str]]:
    """The types of the op's results, and of the arguments in each of its regions."""
    types: list[list[str]] = [[result.type for result in op.results]]
    for region in op.regions:
        types.append([arg.type for block in region.blocks for arg in block.args])
    return types


def block_numbers(ops: Ops) -> dict[Block, tuple[int, int]]:
    """For each block, which region of its op it is in, and which block of that it is."""
    numbers = {}
    for op in ops.values():
        for outer, region in enumerate(op.regions):
            for inner, block in enumerate(region.blocks):
                numbers[block] = outer, inner
    return numbers


def region_number(op: Op) -> int:
    """Which of its parent's regions an op is in."""
    region = op.block.region
    if region is None or region not in region.op.regions:
        return 0
    return region.op.regions.index(region)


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
