"""What the small LICM passes of `branches` and `bounds` have in common."""

from collections.abc import Callable

from ...ir import Op
from ...passes import Aliases, Rewriter, before
from ...passes.analysis.hoisting import is_safe
from ...passes.generic.licm import forbidden, varies
from ...passes.remarks import Decision

Question = Callable[[Op, Op, Rewriter], Decision]


def is_harmless(op: Op, loop: Op, rewriter: Rewriter) -> Decision:
    """Does the op give the same result before the loop, and no harm if the loop never ran it?"""
    return is_safe(op, loop, rewriter.rules, Aliases(rewriter.rules, rewriter.symbols))


def may_leave(op: Op, loop: Op, rewriter: Rewriter, is_safe: Question = is_harmless) -> Decision:
    """Lesson 3's questions: is the op invariant, may it be moved, and is that safe?"""
    rules = rewriter.rules
    if why := varies(op, loop) or forbidden(loop, None, rules) or forbidden(loop, op, rules):
        return False, why
    return is_safe(op, loop, rewriter)


def leave_loops(op: Op, rewriter: Rewriter, is_safe: Question = is_harmless) -> None:
    """Hoist an op that stands directly in a loop's body, as far as it may go."""
    for loop in list(op.ancestors()):
        if loop is not op.parent or not loop.has("loop"):
            return
        leaves, why = may_leave(op, loop, rewriter, is_safe)
        if not leaves:
            rewriter.refuse(op, f"stays in {loop.name}", why)
            return
        rewriter.move(op, before(loop), why)
