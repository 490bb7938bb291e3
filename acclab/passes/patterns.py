"""Rewrite patterns, and the greedy driver that applies them until nothing changes.

    @pattern("arith.addi")
    def double(op: Op, rewriter: Rewriter) -> None:
        if op.operands[0] is op.operands[1]:
            ...

A pattern has matched if it made an edit. As MLIR's driver does, this one also erases dead ops,
folds, and merges constants. Unlike MLIR's, it does not merge blocks or erase unreachable ones.
"""

from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

from ..ir import OPS, Error, Op, Region, Value, unknown_name
from ..ir.effects import effects, is_dead
from .builder import Builder
from .generic.fold import InPlace, fold
from .remarks import Reason
from .rewriter import Rewriter, before, start_of

Rewrite = Callable[[Op, Rewriter], object]

UNUSED = Reason("unused", "nothing uses it, and it has no effect")
HOISTED = Reason("constant-hoisted", "constants are kept at the top of their isolated region")
MERGED = Reason("constant-merged", "one constant of each value is enough")


class Pattern(NamedTuple):
    name: str
    rewrite: Rewrite
    op_names: tuple[str, ...] = ()  # the ops that it is tried on; none stands for all
    benefit: int = 1  # the pattern with the highest is tried first


def pattern(*op_names: str, benefit: int = 1) -> Callable[[Rewrite], Pattern]:
    """Make a function of an op and a rewriter a pattern for the ops of these names."""
    for name in op_names:
        if not isinstance(name, str):
            raise Error('pattern takes the names of ops, as in @pattern("arith.addi")')
        if name not in OPS:
            raise unknown_name("op", name, OPS)
    return lambda rewrite: Pattern(rewrite.__name__, rewrite, op_names, benefit)


def apply_patterns_greedily(
    rewriter: Rewriter,
    patterns: Iterable[Pattern] = (),
    root: Op | None = None,
    *,
    fold: bool = True,
    merge_constants: bool = True,
    top_down: bool = False,
    max_rewrites: int | None = None,
) -> bool:
    """Rewrite the ops inside `root`, by default the module. Says whether anything changed.

    It gives up after `max_rewrites` matches; by default 10,000, and 10 more for each op.
    """
    root = root or rewriter.module
    if max_rewrites is None:
        max_rewrites = 10_000 + 10 * len(root.walk())
    driver = GreedyDriver(rewriter, patterns, root, fold, max_rewrites)
    rewriter.listeners.append(driver.on_edit)
    try:
        while driver.sweep(merge_constants, top_down):
            pass
    finally:
        rewriter.listeners.remove(driver.on_edit)
    return driver.edits > 0


class GreedyDriver:
    def __init__(
        self,
        rewriter: Rewriter,
        patterns: Iterable[Pattern],
        root: Op,
        folds: bool,
        max_rewrites: int,
    ) -> None:
        patterns = [patterns] if isinstance(patterns, Pattern) else list(patterns)
        if not all(isinstance(given, Pattern) for given in patterns):
            raise Error('write @pattern("dialect.op") above each function that is a pattern')
        self.patterns = sorted(patterns, key=lambda pattern: -pattern.benefit)
        self.rewriter = rewriter
        self.root = root
        self.folds = folds
        self.max_rewrites = max_rewrites
        self.worklist: dict[Op, None] = {}  # a stack that holds no op twice
        self.edits = self.rewrites = 0
        self.last_matched: deque[str] = deque(maxlen=20)

    def on_edit(self, op: Op) -> None:
        """An edit may let a pattern match the op, its users, or the ops that it uses."""
        self.edits += 1
        producers = [value.op for value in op.operands if value.op]
        users = [user for result in op.results for user in result.uses]
        self.worklist.update(dict.fromkeys([*producers, *users, op]))

    def sweep(self, merge_constants: bool, top_down: bool) -> bool:
        """Look at every op, and again at those near each edit. Says whether any was rewritten."""
        ops = [op for op in self.root.walk(inner_first=not top_down) if op is not self.root]
        if merge_constants:
            hoist_constants([op for op in ops if op.has("constant")], self.rewriter)
        self.worklist = dict.fromkeys(reversed(ops) if top_down else ops)
        edits = self.edits
        while self.worklist:
            op, _ = self.worklist.popitem()
            if self.root.encloses(op):  # an erased op is inside nothing
                self.visit(op)
        return self.edits > edits

    def visit(self, op: Op) -> None:
        if not any(result.uses for result in op.results) and is_dead(op, effects(op)):
            self.rewriter.erase(op, UNUSED)
            return
        if self.folds and apply_fold(op, self.rewriter):
            return
        for pattern in self.patterns:
            if pattern.op_names and op.name not in pattern.op_names:
                continue
            edits = self.edits
            pattern.rewrite(op, self.rewriter)
            if self.edits > edits or not op.parent:
                self.count_match(pattern, op)
                return

    def count_match(self, matched: Pattern, op: Op) -> None:
        self.rewrites += 1
        self.last_matched.append(matched.name)
        if self.rewrites > self.max_rewrites:
            names = ", ".join(sorted(set(self.last_matched)))
            raise Error(
                f"the patterns of {self.rewriter.pass_name} do not converge: after "
                f"{self.max_rewrites} rewrites, these still match: {names}. A pattern must not "
                "match what it made, or undo another pattern or a fold",
                op.place,
            )


def apply_fold(op: Op, rewriter: Rewriter) -> bool:
    folded = fold(op)
    if isinstance(folded, InPlace):
        groups = dict(zip(op.definition.groups, ([v] for v in folded.operands), strict=True))
        rewriter.update(op, Reason("folded", folded.why), groups, folded.attrs)
    elif isinstance(folded, Value):
        rewriter.replace(op, [folded], Reason("folded", "it always gives {value}", value=folded))
    elif folded is not None:
        why = Reason("folded", "{op.result} is always {value}", op=op, value=folded)
        constant = Builder(rewriter, before(op), why).constant(folded, op.result.type)
        rewriter.replace(op, [constant], why)
    return folded is not None


def hoist_constants(constants: list[Op], rewriter: Rewriter) -> None:
    """Leave one constant of each value at the top of its isolated region, in MLIR's order."""
    known: dict[object, Op] = {}
    at_top: set[Op] = set()
    for op in constants:
        region = isolated_region(op)
        key = (region, op.name, op.result.type, frozenset(op.attrs.items()))
        if key in known:
            rewriter.replace(op, known[key].results, MERGED)
            continue
        entry = region.blocks[0]
        if op is not entry.first and op.previous not in at_top:
            rewriter.move(op, start_of(entry), HOISTED)
        known[key] = op
        at_top.add(op)


def isolated_region(op: Op) -> Region:
    """The nearest region that may use no value from outside. That of an unknown op may be one."""
    while (parent := op.parent) and parent.parent:
        if parent.has("isolated") or not parent.definition.known:
            break
        op = parent
    assert op.block.region
    return op.block.region
