"""A small flang-licm."""

from acclab.course.patches.loops import is_harmless, leave_loops
from acclab.ir import Op
from acclab.passes import Reason, Rewriter
from acclab.passes.remarks import Decision


def run(rewriter: Rewriter) -> None:
    """Hoist invariant ops out of loops."""
    for op in rewriter.module.walk(inner_first=True):
        leave_loops(op, rewriter, is_safe)


def is_safe(op: Op, loop: Op, rewriter: Rewriter) -> Decision:
    safe, why = is_harmless(op, loop, rewriter)
    if op.name == "fir.load" and why.code == "may-be-absent" and always_runs(loop):
        return True, Reason("safe-read", "the loop always runs, and leaves what it reads alone")
    return safe, why


def always_runs(loop: Op) -> bool:
    """Few loops tell their trip count: Fortran's never do, whatever their bounds."""
    return loop.definition.always_runs(loop)
