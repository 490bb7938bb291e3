from acclab.course.buggy import forbidden, is_safe, varies
from acclab.passes import Rewriter, before


def hoist_nested(rewriter: Rewriter) -> None:
    """Hoist pure ops out of a loop, even from the regions inside it."""
    rules = rewriter.rules
    loops = [op for op in rewriter.module.walk(inner_first=True) if op.has("loop")]
    for loop in loops:
        for op in loop.walk():
            if op.regions or op.has("terminator"):
                continue
            safe, why = is_safe(op, loop, rules, aliases=None)
            refusal = varies(op, loop)
            if not safe:
                refusal = refusal or why
            for left in op.ancestors():  # any op that it would leave may forbid that
                if left is loop or loop.encloses(left):
                    refusal = refusal or forbidden(left, None, rules) or forbidden(left, op, rules)
            if refusal:
                rewriter.refuse(op, f"stays in the loop: {refusal}")
            else:
                rewriter.move(op, before(loop), f"{why}; no op around it forbids the move")
