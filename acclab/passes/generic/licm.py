"""flang-licm (LLVM PR 173438, with the interface of PR 175108), and MLIR's plainer version of it.

An op whose operands all come from outside a loop can run once, before the loop, provided that it
gives the same result each time and does no harm if the loop would not have run it. MLIR's pass hoists
only pure ops; Flang's also hoists a read of memory that is certain to exist and that the loop leaves
alone. Flang's first asks the loop and the op around it, since either may forbid a move.
"""

from collections import deque
from collections.abc import Callable

from ...ir import Op, Rules
from ...ir.interfaces import OPERATION_MOVE
from ..analysis.hoisting import is_safe
from ..analysis.writers import IndexedAliases
from ..pipeline import register
from ..reasons import rule_on
from ..remarks import Decision, Reason
from ..rewriter import Rewriter, before

ShouldMove = Callable[[Op, Op], Decision]  # may this op, which is invariant, leave this loop?


@register("flang-licm", rules=["acc-loop-move", "guard-division", "speculate-addresses"])
def flang_licm(rewriter: Rewriter) -> None:
    """Hoist pure ops and safe loads out of loops, where the loop and its parent allow it."""
    rules = rewriter.rules
    aliases = IndexedAliases(rules, rewriter.symbols, rewriter.module)

    def should_move(op: Op, loop: Op) -> Decision:
        safe, why = is_safe(op, loop, rules, aliases)
        # The interface gets the blame only for an op that is safe, or that a rule would make safe.
        if not safe and why.code != "rule-off":
            return False, why
        if veto := forbidden(loop, None, rules) or forbidden(loop, op, rules):
            return False, veto
        return safe, why

    for function in rewriter.module.children():
        if function.name == "func.func":
            hoist_from_loops(function, should_move, rewriter)


@register("loop-invariant-code-motion", rules=["guard-division", "speculate-addresses"])
def mlir_licm(rewriter: Rewriter) -> None:
    """Hoist pure ops out of loops. It knows nothing of Fortran, and asks no loop's permission."""

    def should_move(op: Op, loop: Op) -> Decision:
        return is_safe(op, loop, rewriter.rules, None)

    hoist_from_loops(rewriter.module, should_move, rewriter)


def hoist_from_loops(root: Op, should_move: ShouldMove, rewriter: Rewriter) -> None:
    """Inner loops come first, so an op that has left one is then a candidate in the next."""
    for op in root.walk(inner_first=True):
        if op.has("loop"):
            move_loop_invariant_code(op, should_move, rewriter)
        elif op.has("repeats"):
            template = "that op lacks {interface}, so to this pass it is no loop"
            why = Reason("not-a-loop", template, interface="LoopLikeOpInterface", loop=op)
            for child in op.children():
                leave_in(op, child, why, why, rewriter)
        elif op.regions and not op.definition.known:
            template = "acclab does not know that op, so it cannot tell if it is a loop"
            why = Reason("unknown-op", template, loop=op)
            for child in op.children():
                leave_in(op, child, why, why, rewriter)


def move_loop_invariant_code(loop: Op, should_move: ShouldMove, rewriter: Rewriter) -> None:
    """MLIR's function of this name. Only ops that stand directly in the loop are candidates."""
    obstacles: dict[Op, Reason] = {}
    worklist = deque(loop.children())
    while worklist:
        op = worklist.popleft()
        if op.parent is not loop:  # it was on the list twice, and has left
            continue
        if why := varies(op, loop):
            obstacles[op] = why
            continue
        may_move, why = should_move(op, loop)
        if not may_move:
            obstacles[op] = why
            continue
        rewriter.move(op, before(loop), why)
        for inner in contents(op):
            template = "leaves {loop.name} as a part of {op}"
            rewriter.note(inner, Reason("part-of", template, loop=loop, op=op))
        # Its users may be invariant now. In a loop with branches, one may have had its turn.
        for result in op.results:
            worklist.extend(reversed(result.uses))

    for op in loop.children():
        inside = Reason("part-of", "it is inside {op}, which moves whole or not at all", op=op)
        leave_in(loop, op, obstacles[op], inside, rewriter)


def varies(op: Op, loop: Op) -> Reason | None:
    """What ties the op to one iteration, if anything does. MLIR asks this in `canBeHoisted`."""
    if op.has("terminator"):
        return Reason("terminator", "it ends the loop's body")
    used = op.operands + op.live_ins() if op.regions else op.operands
    for value in used:
        if loop.encloses(value):
            return Reason("varies", "it uses {value}, which is defined in the loop", value=value)
    return None


def forbidden(loop: Op, candidate: Op | None, rules: Rules) -> Reason | None:
    """Ask OperationMoveOpInterface about one op, or with None about any. No interface means yes."""
    model = rules.model(loop, OPERATION_MOVE)
    if model and not model.can_move_out_of(loop, candidate):
        template = "{by.name} forbids {what} to leave ({interface})"
        return refusal("loop-forbids", template, loop, candidate, rules)
    parent = loop.parent
    model = rules.model(parent, OPERATION_MOVE)
    if parent and model and not model.can_move_from_descendant(parent, loop, candidate):
        template = "{by.name} around the loop forbids {what} to come in ({interface})"
        return refusal("parent-forbids", template, parent, candidate, rules)
    return None


def refusal(code: str, template: str, by: Op, candidate: Op | None, rules: Rules) -> Reason:
    rule = rule_on(by, OPERATION_MOVE, rules)
    what = "it" if candidate else "any op"
    return Reason(code, template, rule, OPERATION_MOVE, by=by, what=what)


def leave_in(loop: Op, op: Op, why: Reason, why_inside: Reason, rewriter: Rewriter) -> None:
    """Say why an op stays, and why the ops that it holds do."""
    rewriter.refuse(op, f"stays in {loop.name}", why)
    for inner in contents(op):
        rewriter.refuse(inner, f"stays in {loop.name}", why_inside)


def contents(op: Op) -> list[Op]:
    """The ops inside this one, but for those that an inner loop has answered for."""
    found: list[Op] = []
    if op.definition.known and not op.has("loop") and not op.has("repeats"):
        for child in op.children():
            found += [child, *contents(child)]
    return found
