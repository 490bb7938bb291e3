"""Makes a program as small as it can be while a test still finds it interesting.

Each kind of edit is tried at all its places at once, then at each half of them, and so on down to
single places. Rounds of that go on until one gains nothing.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from ..ir import Error, Module, Op, verify
from .shrinking import (
    CLAUSES,
    DoesNotFit,
    Shrinker,
    ends_block,
    is_fixed_part,
    suits_llvm,
    symbols_used_by,
)

Test = Callable[[Module], object]


class Cut(NamedTuple):
    """A method of `Shrinker`, and its arguments. An op has the same id in each copy of a program."""

    method: Callable[..., None]
    op: int
    details: tuple[object, ...] = ()


class OutOfTries(Exception):
    pass


def reduce(
    program: Module,
    test: Test,
    improved: Callable[[Module], object] | None = None,
    max_tries: int | None = None,
) -> Module:
    """The smallest program found for which `test` is true. Ctrl-C gives the best so far.

    `test` gets only valid IR. `improved` is told of each smaller program.
    """
    if not isinstance(program, Module) or not callable(test):
        raise Error("reduce takes a program, and a function that says if a program is interesting")
    if not test(program.copy()):
        raise Error("the program is not interesting to begin with: the test is false for it")
    search = Search(program.copy(), test, improved, max_tries)
    with suppress(KeyboardInterrupt, OutOfTries):
        search.run()
    return search.best


class Search:
    def __init__(
        self,
        program: Module,
        test: Test,
        improved: Callable[[Module], object] | None,
        max_tries: int | None = None,
    ) -> None:
        self.best = program
        self.test = test
        self.improved = improved
        self.max_tries = max_tries
        self.tried: set[int] = set()  # the hashes of the candidates' texts

    def run(self) -> None:
        start = None
        while start is not self.best:
            start = self.best
            for edits in self.batches():
                self.bisect(edits)

    def batches(self) -> Iterator[list[Cut]]:
        """Big cuts come first. Each batch is planned on what the one before it left."""
        for depth in sorted(set(map(depth_of, self.loose_ops()))):
            ops = [op for op in self.loose_ops() if depth_of(op) == depth]
            dead = dead_ops(self.best)
            yield [Cut(Shrinker.erase, op.id) for op in ops if is_statement(op) and op not in dead]
            yield self.sweep()
        for index in (0, 1, -1):
            branches = (op for op in self.best.walk() if len(op.successors) > 1)
            yield [Cut(Shrinker.take_branch, op.id, (index,)) for op in branches]
        yield [
            Cut(Shrinker.drop_clause, op.id, (group,))
            for op in self.best.walk()
            for group in CLAUSES
            if op.name.startswith(("acc.", "omp.map."))
            and group in op.definition.groups
            and op.group(group)
        ]
        sharing = (op for op in self.best.walk() if "private_vars" in op.definition.groups)
        yield [Cut(Shrinker.share_variables, op.id) for op in sharing]
        for index in (0, 1):
            holders = (op for op in self.loose_ops() if len(op.regions) > index and not op.symbol)
            yield [Cut(Shrinker.unwrap, op.id, (index,)) for op in holders]
        yield self.sweep()
        for how in ("operand", "new", "earlier"):
            used = (op for op in self.loose_ops() if any(value.uses for value in op.results))
            yield [Cut(Shrinker.replace, op.id, (how,)) for op in used]
            yield self.sweep()
        yield [Cut(Shrinker.drop_attribute, self.best.id, (name,)) for name in self.best.attrs]

    def loose_ops(self) -> list[Op]:
        return [op for op in self.best.walk()[1:] if not ends_block(op) and not is_fixed_part(op)]

    def sweep(self) -> list[Cut]:
        dead = dead_ops(self.best)
        return [Cut(Shrinker.erase, op.id) for op in self.loose_ops() if op in dead]

    def bisect(self, edits: list[Cut]) -> None:
        """The later half goes first, since what it uses may then go too."""
        present = {op.id for op in self.best.walk()}
        edits = [edit for edit in edits if edit.op in present]
        if not edits or self.accepts(edits) or len(edits) == 1:
            return
        middle = len(edits) // 2
        self.bisect(edits[middle:])
        self.bisect(edits[:middle])

    def accepts(self, edits: list[Cut]) -> bool:
        candidate = edited(self.best, edits)
        if candidate is None or weight(candidate) >= weight(self.best):
            return False
        if (key := hash(repr(candidate))) in self.tried:
            return False
        if self.max_tries is not None and len(self.tried) >= self.max_tries:
            raise OutOfTries
        self.tried.add(key)
        try:
            if not self.test(candidate.copy()):
                return False
        except Error:  # such as a pass that refuses this candidate
            return False
        self.best = candidate
        if self.improved:
            self.improved(candidate)
        return True


def edited(program: Module, edits: list[Cut]) -> Module | None:
    """A copy with these edits; None if it is not valid."""
    copy = program.copy()
    shrinker = Shrinker(copy)
    ops = {op.id: op for op in copy.walk()}
    try:
        for edit in reversed(edits):
            if (op := ops[edit.op]) is copy or shrinker.holds(op):
                edit.method(shrinker, op, *edit.details)
        verify(copy)
    except (DoesNotFit, Error):
        return None
    return copy if all(map(suits_llvm, copy.walk())) else None


def weight(program: Module) -> int:
    """Each step has to lower this, so the search ends."""
    links = (len(op.operands + op.successors) + len(symbols_used_by(op)) for op in program.walk())
    return len(program.attrs) + sum(3 + count for count in links)


def depth_of(op: Op) -> int:
    return len(list(op.ancestors()))


def is_statement(op: Op) -> bool:
    """Is it there for what it does, or is it a clause? A mere value goes once nothing uses it."""
    return bool(op.regions) or not op.results or op.name.startswith(("acc.", "omp."))


def dead_ops(program: Module) -> set[Op]:
    """The values and symbols that only other dead ops use. The test says if their effects matter."""
    ops = program.walk()
    dead: set[Op] = set()
    named = {name for op in ops for name in symbols_used_by(op)}
    for op in reversed(ops):
        users = {user for value in op.results for user in value.uses}
        is_unused_value = op.results and not op.regions and users <= dead
        is_unused_symbol = op.symbol and op.symbol not in named and op.name != "func.func"
        if is_unused_value or is_unused_symbol:
            dead.add(op)
    return dead
