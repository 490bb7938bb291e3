"""Records the edits that a pass made around the rewriter, such as `op.erase()`.

The state of each op is noted before the pass. Afterwards, each difference that no remark accounts
for gets a remark of its own.
"""

from collections import defaultdict
from difflib import SequenceMatcher
from typing import NamedTuple

from ..ir import Block, Op, Region, Value
from .remarks import Action, Reason
from .rewriter import Rewriter

DIRECT = Reason("direct-edit", "the pass did this without the rewriter, and so gave no reason")


class State(NamedTuple):
    position: int  # in program order
    region: Region | None
    operands: list[Value]
    contents: tuple[object, ...]


def contents(op: Op) -> tuple[object, ...]:
    types = [result.type for result in op.results]
    return op.name, op.attrs.copy(), op.sizes, types, op.successors.copy()


def argument_types(op: Op) -> dict[Block, list[str]]:
    return {
        block: [arg.type for arg in block.args] for region in op.regions for block in region.blocks
    }


class Audit:
    def __init__(self, rewriter: Rewriter) -> None:
        self.rewriter, self.first_new_id = rewriter, rewriter.module.next_id
        self.states: dict[Op, State] = {}
        self.arguments: dict[Block, list[str]] = {}
        for position, op in enumerate(rewriter.module.walk()):
            self.states[op] = State(position, op.block.region, op.operands.copy(), contents(op))
            if op.regions:
                self.arguments |= argument_types(op)
        self.recorded: dict[Action, set[int]] = defaultdict(set)  # the ids of the ops, by action

    def finish(self) -> None:
        for remark in self.rewriter.remarks:
            self.recorded[remark.action].add(remark.op)
        ops = self.rewriter.module.walk()
        old = [op for op in ops if op in self.states]
        self.find_created([op for op in ops if op not in self.states])
        self.find_moved(old)
        for op in old:
            if op.id not in self.recorded["changed"] and self.has_changed(op):
                self.record("changed", op, "changed")
        self.find_erased(set(old))

    def record(self, action: Action, op: Op, outcome: str) -> None:
        self.rewriter.record("Passed", action, op, outcome, DIRECT)

    def find_created(self, new: list[Op]) -> None:
        """The rewriter gives each op that it puts in a new id, so one that lacks it came in directly."""
        seen, direct = set(), []
        for op in new:
            if op.id < self.first_new_id or op.id in seen:
                op.id = -1
                direct.append(op)
            seen.add(op.id)
        for op in direct:
            if op.id < 0:  # else it was adopted with an op around it
                self.rewriter.adopt(op)
                self.record("created", op, "created")

    def find_moved(self, old: list[Op]) -> None:
        stayed: dict[Region | None, list[Op]] = defaultdict(list)
        moved = []
        for op in old:
            if op.id in self.recorded["moved"]:
                continue
            if op.block.region is self.states[op].region:
                stayed[op.block.region].append(op)
            else:
                moved.append(op)
        for ops in stayed.values():
            before = sorted(ops, key=lambda op: self.states[op].position)
            if before != ops:
                runs = SequenceMatcher(None, before, ops).get_matching_blocks()
                in_order = {op for run in runs for op in ops[run.b : run.b + run.size]}
                moved += [op for op in ops if op not in in_order]
        for op in moved:
            self.record("moved", op, "moved")
            self.rewriter.names.after_move(op)

    def has_changed(self, op: Op) -> bool:
        state = self.states[op]
        if contents(op) != state.contents or len(op.operands) != len(state.operands):
            return True
        if op.regions:
            for block, types in argument_types(op).items():
                if types != self.arguments.get(block, types):
                    return True
        if op.operands == state.operands:
            return False
        # The remark on an op that was replaced also accounts for its users.
        pairs = zip(state.operands, op.operands, strict=True)
        lost = [old for old, new in pairs if old is not new]
        return not all(old.op and old.op.id in self.recorded["replaced"] for old in lost)

    def find_erased(self, left: set[Op]) -> None:
        """An op that went with the op around it needs no remark."""
        recorded = self.recorded["erased"] | self.recorded["replaced"]
        for op, state in self.states.items():
            if (
                op not in left
                and op.id not in recorded
                and state.region
                and state.region.op in left
            ):
                self.record("erased", op, "erased")
