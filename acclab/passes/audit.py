"""Records the edits that a pass made around the rewriter, such as `op.erase()`.

After the pass, the program is compared with a copy from before it. Each edit that no remark
accounts for gets a remark of its own.
"""

from collections import defaultdict

from ..ir import Module, Op
from .edits import OpEdit, edits_between, ops_by_id, successors_in, swapped_operands
from .remarks import Action, Reason
from .rewriter import Rewriter

DIRECT = Reason("direct-edit", "the pass did this without the rewriter, and so gave no reason")


class Audit:
    def __init__(self, rewriter: Rewriter, before: Module) -> None:
        """`before` is a copy of the rewriter's module, which the pass leaves alone."""
        self.rewriter = rewriter
        self.old = ops_by_id(before)
        self.first_new_id = rewriter.module.next_id
        self.originals = set(rewriter.module.walk())
        self.recorded: dict[Action, set[int]] = defaultdict(set)  # the ids of the ops, by action

    def finish(self) -> None:
        rewriter = self.rewriter
        for remark in rewriter.remarks:
            self.recorded[remark.action].add(remark.op)
        created = self.adopt_new_ops()
        new = ops_by_id(rewriter.module)
        successors = successors_in(rewriter.remarks)
        for edit in edits_between(self.old, new, successors, self.recorded["moved"]):
            if not self.is_direct(edit, created, new):
                continue
            rewriter.record("Passed", edit.action, edit.op, edit.outcome, DIRECT, edit.other)
            if edit.action == "moved":
                rewriter.names.after_move(edit.op)

    def adopt_new_ops(self) -> set[Op]:
        """The rewriter gives each op that it puts in a new id, so one that lacks it came in directly."""
        seen = set()
        direct = []
        for op in self.rewriter.module.walk():
            if op in self.originals:
                continue
            if op.id < self.first_new_id or op.id in seen:
                op.id = -1
                op.origin = None
                direct.append(op)
            seen.add(op.id)
        for op in direct:
            if op.id < 0:  # else it was adopted with an op around it
                self.rewriter.adopt(op)
        return set(direct)

    def is_direct(self, edit: OpEdit, created: set[Op], new: dict[int, Op]) -> bool:
        """Does no remark account for this edit?"""
        op = edit.op
        if edit.action in ("created", "cloned"):
            return op in created and not edit.implied
        if edit.action in ("erased", "replaced"):
            if op.id in self.recorded["erased"] or op.id in self.recorded["replaced"]:
                return False
            return op.parent is not None and op.parent.id in new  # else it went with that one
        if op.id in self.recorded[edit.action]:
            return False
        return not edit.implied or self.used_an_erased_op(op)

    def used_an_erased_op(self, op: Op) -> bool:
        """The remark on an op that was replaced accounts for its users; "erased" does not."""
        for lost, _ in swapped_operands(self.old[op.id], op):
            if lost.op and lost.op.id in self.recorded["erased"]:
                return True
        return False
