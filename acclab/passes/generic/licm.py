"""flang-licm (LLVM PR 173438, with the interface of PR 175108), and MLIR's plainer version of it.

An op whose operands all come from outside a loop can run once, before the loop, provided that it
gives the same result each time and does no harm if the loop would not have run it. MLIR's pass hoists
only pure ops; Flang's also hoists a read of memory that is certain to exist and that the loop leaves
alone. Flang's first asks the loop and the op around it, since either may forbid a move.
"""

from collections import deque
from collections.abc import Callable, Sequence
from functools import cache

from ...ir import Op, Rules, Value
from ...ir.interfaces import OPERATION_MOVE
from ..analysis.hoisting import Safety
from ..analysis.hoisting import is_safe as is_safe
from ..analysis.writers import IndexedAliases
from ..pipeline import register
from ..reasons import rule_on
from ..remarks import Decision, Reason
from ..rewriter import Rewriter, before

Judge = Callable[[Op, Op], Decision]  # may this op, which is invariant, leave this loop?


@register("flang-licm", rules=["acc-loop-move", "speculate-addresses"])
def flang_licm(rewriter: Rewriter) -> None:
    """Hoist pure ops and safe loads out of loops, where the loop and its parent allow it."""
    rules = rewriter.rules
    safety = Safety(rules, IndexedAliases(rules, rewriter.symbols, rewriter.module))
    forbids_all = cache(lambda loop: forbidden(loop, None, rules))

    @cache
    def has_a_say(loop: Op) -> bool:
        return rules.has(loop, OPERATION_MOVE) or rules.has(loop.parent, OPERATION_MOVE)

    def judge(op: Op, loop: Op) -> Decision:
        yes, why = safety.decide(op, loop)
        # The interface gets the blame only for an op that is safe, or that a rule would make safe.
        could_move = yes or why.code == "rule-off"
        if could_move and has_a_say(loop):
            no = forbids_all(loop) or forbidden(loop, op, rules)
            if no:
                return False, no
        return yes, why

    for function in rewriter.module.children():
        if function.name == "func.func":
            Hoister(judge, rewriter).run(function)


@register("loop-invariant-code-motion", rules=["speculate-addresses"])
def mlir_licm(rewriter: Rewriter) -> None:
    """Hoist pure ops out of loops. It knows nothing of Fortran, and asks no loop's permission."""
    Hoister(Safety(rewriter.rules, None).decide, rewriter).run(rewriter.module)


class Hoister:
    """The core of both passes. Only ops that stand directly in a loop's body are candidates.

    MLIR moves an op out of one loop at a time, from the inside. Here it is judged in the same way,
    but then makes the whole climb in one move.
    """

    def __init__(self, judge: Judge, rewriter: Rewriter) -> None:
        self.judge, self.rewriter = judge, rewriter
        self.blockers: dict[Op, Reason] = {}
        self.nests: dict[Op | None, list[Op]] = {}  # a loop, and those right around it
        self.uses: dict[Op, list[Value]] = {}
        # In a loop with branches, an op may stand above the definition of its operand.
        self.retries: dict[Op, deque[Op]] = {}

    def run(self, root: Op) -> None:
        ops = root.walk(inner_first=True)
        for loop in (op for op in reversed(ops) if op.has("loop")):
            self.nests[loop] = [loop, *self.nests.get(loop.parent, [])]
            if any(len(region.blocks) > 1 for region in loop.regions):
                self.retries[loop] = deque()
        for op in ops:
            if op.has("loop"):
                self.finish(op)
            elif op.has("repeats"):
                template = "that op lacks {interface}, so to this pass it is no loop"
                why = Reason("not-a-loop", template, interface="LoopLikeOpInterface", loop=op)
                for child in op.children():
                    for inner in (child, *contents(child)):
                        self.rewriter.refuse(inner, f"stays in {op.name}", why)
            self.climb(op)

    def climb(self, op: Op) -> None:
        if op.parent not in self.nests:
            return
        self.blockers.pop(op, None)
        used, left = self.used_by(op), []
        homes = {op.parent} if op.has("terminator") else {value.block.parent for value in used}
        for loop in self.nests[op.parent]:
            blocker = varies(op, loop, used) if loop in homes else None
            yes, why = (False, blocker) if blocker else self.judge(op, loop)
            if not yes:
                self.blockers[op] = why
                break
            left.append(loop)
            reason = why
        if left:
            self.move(op, left, reason)

    def move(self, op: Op, loops: list[Op], why: Reason) -> None:
        if len(loops) > 1:
            why = why.within("{why}; it leaves {n} nested loops", n=len(loops), last=loops[-1])
        self.rewriter.move(op, before(loops[-1]), why)
        for loop in loops:
            if loop in self.retries:
                self.retries[loop] += [user for each in op.results for user in reversed(each.uses)]
        for inner in contents(op):
            template = "leaves {loop.name} as a part of {op}"
            self.rewriter.note(inner, Reason("part-of", template, loop=loops[0], op=op))

    def finish(self, loop: Op) -> None:
        while self.retries.get(loop):
            if (op := self.retries[loop].popleft()).parent is loop:
                self.climb(op)
        for op in loop.children():
            self.rewriter.refuse(op, f"stays in {loop.name}", self.blockers[op])
            for inner in contents(op):
                why = Reason("part-of", "it is inside {op}, which moves whole or not at all", op=op)
                self.rewriter.refuse(inner, f"stays in {loop.name}", self.blockers.get(inner, why))

    def used_by(self, op: Op) -> list[Value]:
        """The op's operands and live-ins. They are remembered, so that a nest is read only once."""
        if not op.regions:
            return op.operands
        if op not in self.uses:
            inside = (value for child in op.children() for value in self.used_by(child))
            live_ins = (value for value in inside if value.block.parent is not op)
            self.uses[op] = list(dict.fromkeys([*op.operands, *live_ins]))
        return self.uses[op]


def varies(op: Op, loop: Op, used: Sequence[Value] | None = None) -> Reason | None:
    """What ties the op to one iteration, if anything does."""
    if op.has("terminator"):
        return Reason("terminator", "it ends the loop's body")
    for value in [*op.operands, *op.live_ins()] if used is None else used:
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
    rule, what = rule_on(by, OPERATION_MOVE, rules), "it" if candidate else "any op"
    return Reason(code, template, rule, OPERATION_MOVE, by=by, what=what)


def contents(op: Op) -> list[Op]:
    """The ops inside this one, but for those that an inner loop has answered for."""
    if op.has("loop") or op.has("repeats"):
        return []
    return [each for child in op.children() for each in (child, *contents(child))]
