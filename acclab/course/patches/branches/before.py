"""A small flang-licm."""

from acclab.course.patches.loops import leave_loops
from acclab.passes import Rewriter


def run(rewriter: Rewriter) -> None:
    """Hoist invariant ops out of loops."""
    for op in rewriter.module.walk(inner_first=True):
        if not op.has("terminator"):
            leave_loops(op, rewriter)
