"""flang-licm (LLVM PR 173438, with the interface of PR 175108), and MLIR's plainer version of it.

An op whose operands all come from outside a loop can run once, before the loop, provided that it
gives the same result each time and does no harm if the loop would not have run it. MLIR's pass hoists
only pure ops; Flang's also hoists a read of memory that is certain to exist and that the loop leaves
alone. Flang's first asks the loop and the op around it, since either may forbid a move.
"""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial

from ...ir import Op, Rules, Value
from ...ir.effects import own_effects
from ...ir.interfaces import OPERATION_MOVE
from ..analysis.alias import Aliases, describe
from ..analysis.speculation import always_runs, may_be_absent, may_not_speculate
from ..pipeline import register
from ..rewriter import Rewriter, before

Verdict = tuple[bool, str]  # a decision, and the reason for it


@register("flang-licm", rules=["acc-loop-move", "speculate-addresses"])
def flang_licm(rewriter: Rewriter) -> None:
    """Hoist pure ops and safe loads out of loops, where the loop and its parent allow it."""
    rules, aliases = rewriter.rules, Aliases(rewriter.rules, rewriter.symbols)

    def judge(op: Op, loop: Op, veto: str | None) -> Verdict:
        yes, why = is_safe(op, loop, rules, aliases)
        # The interface gets the blame only where it alone keeps the op.
        if yes and (refusal := veto or forbidden(loop, op, rules)):
            return False, refusal
        return yes, why

    for function in rewriter.module.children():
        for loop in loops(function, rewriter) if function.name == "func.func" else ():
            hoist(loop, partial(judge, loop=loop, veto=forbidden(loop, None, rules)), rewriter)


@register("loop-invariant-code-motion", rules=["speculate-addresses"])
def mlir_licm(rewriter: Rewriter) -> None:
    """Hoist pure ops out of loops. It knows nothing of Fortran, and asks no loop's permission."""
    for loop in loops(rewriter.module, rewriter):
        hoist(loop, partial(is_safe, loop=loop, rules=rewriter.rules, aliases=None), rewriter)


def hoist(loop: Op, judge: Callable[[Op], Verdict], rewriter: Rewriter) -> None:
    """The core of both passes. Only ops that stand directly in the loop's body are candidates."""
    waiting, blockers = deque(loop.children()), {}
    while waiting:
        if (op := waiting.popleft()).parent is not loop:
            continue
        blocker = varies(op, loop)
        yes, why = (False, blocker) if blocker else judge(op)
        if yes:
            rewriter.move(op, before(loop), why)
            waiting += [user for result in op.results for user in reversed(result.uses)]
            for inner in contents(op):
                rewriter.note(inner, f"leaves {loop.name} as a part of {op}")
        else:
            blockers[op] = why
    for op in loop.children():
        rewriter.refuse(op, f"stays in {loop.name}: {blockers[op]}")
        for inner in contents(op):
            why = f"it is inside {op}, which moves whole or not at all"
            rewriter.refuse(inner, f"stays in {loop.name}: {why}")


def varies(op: Op, loop: Op) -> str | None:
    """What ties the op to one iteration, if anything does."""
    if op.has("terminator"):
        return "it ends the loop's body"
    used = [*op.operands, *op.live_ins()] if op.regions else op.operands
    inner = next((value for value in used if loop.encloses(value)), None)
    return f"it uses {inner}, which is defined in the loop" if inner else None


def is_safe(op: Op, loop: Op, rules: Rules, aliases: Aliases | None) -> Verdict:
    """May the op run once before the loop instead? With no alias analysis, no read may."""
    accesses = own_effects(op)
    if accesses is None:
        return False, "its effects are unknown"
    if any(access.resource == "@volatile" for access in accesses):
        return False, "it touches volatile memory, so every access counts"
    for access in accesses:
        if access.kind != "read":
            return False, f"it {describe(access)}, and only reads are hoisted"
    if accesses:
        if aliases is None:
            return False, "it reads memory, and this pass hoists only pure ops"
        return is_safe_read([access.value for access in accesses], loop, aliases)
    if why := may_not_speculate(op, rules):
        return False, why
    for inner in op.children():
        yes, why = is_safe(inner, loop, rules, aliases)
        if not yes:
            return False, f"it holds {inner}, and {why}"
    what = "all that it holds may move" if op.regions else "it is pure"
    return True, f"{what}, and it uses nothing that the loop defines"


def is_safe_read(addresses: list[Value | None], loop: Op, aliases: Aliases) -> Verdict:
    runs = always_runs(loop)
    for address in addresses:
        if address is None:
            return False, "it does not say which memory it reads"
        if why := aliases.modifier(loop, address):
            return False, f"the loop may modify what it reads: {why}"
        if not runs and (why := may_be_absent(address, aliases.rules)):
            return False, f"the loop is not known to run, and {why}"
    safe = "the loop always runs" if runs else "that memory is certain to exist"
    return True, f"the loop does not modify what it reads, and {safe}"


def forbidden(loop: Op, candidate: Op | None, rules: Rules) -> str | None:
    """Ask OperationMoveOpInterface about one op, or with None about any. No interface means yes."""
    what, parent = "it" if candidate else "any op", loop.parent
    model = rules.model(loop, OPERATION_MOVE)
    if model and not model.can_move_out_of(loop, candidate):
        return f"{loop.name} forbids {what} to leave ({OPERATION_MOVE})"
    model = rules.model(parent, OPERATION_MOVE)
    if parent and model and not model.can_move_from_descendant(parent, loop, candidate):
        return f"{parent.name} around the loop forbids {what} to come in ({OPERATION_MOVE})"
    return None


def loops(root: Op, rewriter: Rewriter) -> Iterator[Op]:
    """Inner loops come first, so that an op can climb out of a whole nest."""
    for op in root.walk(inner_first=True):
        if op.has("loop"):
            yield op
        elif op.has("repeats"):
            why = "that op lacks LoopLikeOpInterface, so to this pass it is no loop"
            for child in op.children():
                for inner in (child, *contents(child)):
                    rewriter.refuse(inner, f"stays in {op.name}: {why}")


def contents(op: Op) -> list[Op]:
    """The ops inside this one, but for those that an inner loop has answered for."""
    if op.has("loop") or op.has("repeats"):
        return []
    return [each for child in op.children() for each in (child, *contents(child))]
