"""A small flang-licm."""

from acclab.course.patches.loops import leave_loops, may_leave
from acclab.ir import Op
from acclab.ir.matchers import constant
from acclab.passes import Reason, Rewriter, before
from acclab.passes.remarks import Decision

BRANCHES = ("fir.if", "scf.if")
DIVISIONS = ("divsi", "divui", "ceildivsi", "ceildivui", "floordivsi", "remsi", "remui")


def run(rewriter: Rewriter) -> None:
    """Hoist invariant ops out of loops."""
    for op in rewriter.module.walk(inner_first=True):
        if not op.has("terminator"):
            leave_branch(op, rewriter)
            leave_loops(op, rewriter)


def leave_branch(op: Op, rewriter: Rewriter) -> None:
    branch = op.parent
    if not branch or not branch.parent or branch.has("loop"):
        return
    if branch.name not in BRANCHES and not branch.parent.has("loop"):
        return
    leaves, why = may_leave_branch(op, branch, branch.parent, rewriter)
    if leaves:
        rewriter.move(op, before(branch), why)
    else:
        rewriter.refuse(op, f"stays in {branch.name}", why)


def may_leave_branch(op: Op, branch: Op, loop: Op, rewriter: Rewriter) -> Decision:
    if branch.name not in BRANCHES:
        return False, Reason("not-a-branch", "only an `if` may be left")
    if not loop.has("loop"):
        return False, Reason("not-in-loop", "the `if` does not stand directly in a loop")
    if not op.name.startswith("arith."):
        return False, Reason("not-arithmetic", "only arithmetic may leave an `if`")
    if may_trap(op):
        return False, Reason("may-trap", "its divisor {by} may be 0 or -1", by=op.operands[1])
    return may_leave(op, loop, rewriter)


def may_trap(op: Op) -> bool:
    """LLVM 22 calls a remainder speculatable, but the `if` may be all that guards its divisor."""
    if op.name.removeprefix("arith.") not in DIVISIONS:
        return False
    return constant(op.operands[1]) in (None, 0, -1)
