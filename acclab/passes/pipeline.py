"""Running passes, and the record of a run: everything that a learner sees is read from it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..ir import RULES, Error, Module, Op, Rules, unknown_name, verify
from .remarks import Remark
from .rewriter import Rewriter, defined_by, scope_of

PassFunction = Callable[[Rewriter], None]


class Pass(NamedTuple):
    name: str
    run: PassFunction
    rules: tuple[str, ...] = ()  # the named rules that can change what it does

    @property
    def summary(self) -> str:
        return (self.run.__doc__ or "").strip().partition("\n")[0]


PASSES: dict[str, Pass] = {}


def register(name: str, rules: Sequence[str] = ()) -> Callable[[PassFunction], PassFunction]:
    """Make a function a pass that pipelines and the command line know by name."""

    def add(run: PassFunction) -> PassFunction:
        PASSES[name] = Pass(name, run, tuple(rules))
        return run

    return add


def find_pass(wanted: str | Pass | PassFunction) -> Pass:
    if isinstance(wanted, Pass):
        return wanted
    if callable(wanted):
        return Pass(wanted.__name__.replace("_", "-"), wanted)
    if (name := str(wanted).lstrip("-")) not in PASSES:
        raise unknown_name("pass", name, PASSES)
    return PASSES[name]


class Stage(NamedTuple):
    """The program after one pass, and what that pass said. The first stage is the input."""

    name: str
    module: Module
    remarks: list[Remark]

    @property
    def edits(self) -> list[Remark]:
        return [remark for remark in self.remarks if remark.kind == "Passed"]


class Explanation(str):
    """Text that a notebook shows as it is, without quotes."""

    __repr__ = str.__str__


@dataclass(repr=False, eq=False)
class Run:
    passes: list[Pass]
    rules: Rules
    stages: list[Stage]
    inferred: bool = (
        False  # read from a compiler's log, so which op is which was worked out afterwards
    )

    def __repr__(self) -> str:
        lines = [
            f"{stage.name}: {len(stage.edits)} edit{'s' * (len(stage.edits) != 1)}"
            for stage in self.stages[1:]
        ]
        return "\n".join(lines) or "no passes"

    @property
    def input(self) -> Module:
        return self.stages[0].module

    @property
    def result(self) -> Module:
        return self.stages[-1].module

    @property
    def remarks(self) -> list[Remark]:
        return [remark for stage in self.stages for remark in stage.remarks]

    def remarks_on(self, op: Op | int) -> list[Remark]:
        """What the passes said about an op, given by itself or by its id, and about its clones."""
        id = op if isinstance(op, int) else op.id
        return [r for r in self.remarks if r.op == id or (r.action == "cloned" and r.other == id)]

    def why(self, what: str, function: str | None = None) -> Explanation:
        """Explain what happened to a value (`"%addr"`) or to each op of one name (`"fir.shape"`).

        Every function numbers its values from %0, so `function` narrows the search to one.
        """
        lines: dict[str | None, list[str]] = {}
        for op, argument in self._find(str(what), function):
            for remark in self.remarks_on(op):
                if argument == remark.argument:
                    text = f"{op} {remark.message}" if remark.op != op.id else str(remark)
                    prefix = f"[{remark.pass_name}] " * (len(self.passes) > 1)
                    lines.setdefault(scope_of(op).symbol, []).append(prefix + text)
        if len(lines) > 1:
            lines = {name: [f"in @{name}:", *(f"  {x}" for x in xs)] for name, xs in lines.items()}
        text = "\n".join(line for group in lines.values() for line in dict.fromkeys(group))
        return Explanation(text or f"No pass had reason to look at {what}.")

    def _find(self, what: str, function: str | None) -> list[tuple[Op, str | None]]:
        """The ops that go by this name at any stage; for an argument, its op and its name."""
        ops = [op for stage in self.stages for op in stage.module.walk()]
        if function is not None:
            symbols = {op.symbol for op in ops if op.symbol}
            if (function := function.lstrip("@")) not in symbols:
                raise unknown_name("function", function, symbols)
            ops = [op for op in ops if scope_of(op).symbol == function]
        named: dict[str, dict[int, tuple[Op, str | None]]] = {}
        for op in ops:
            named.setdefault(op.name, {}).setdefault(op.id, (op, None))
            for value in defined_by(op):
                for name in (value.name, value.name.partition("#")[0]):
                    named.setdefault(name, {}).setdefault(op.id, (op, None if value.op else name))
        if not (found := named.get(what) or named.get(f"%{what}")):
            raise unknown_name("value or op", what, named)
        return [found[id] for id in sorted(found)]


def apply(
    program: Module,
    passes: str | Pass | PassFunction | Sequence[str | Pass | PassFunction],
    rules: Rules = RULES,
) -> Run:
    """Run passes in order, each on a copy of what the last one left, and verify after each."""
    several = isinstance(passes, Sequence) and not isinstance(passes, str | Pass)
    wanted: Sequence[str | Pass | PassFunction] = passes if several else [passes]  # type: ignore[assignment, list-item]
    run = Run([find_pass(each) for each in wanted], rules, [Stage("input", program, [])])
    for each in run.passes:
        rewriter = Rewriter(run.result.copy(), rules, each.name)
        each.run(rewriter)
        try:
            verify(rewriter.module)
        except Error as error:
            raise Error(f"after {each.name}, {error.message}", error.place) from None
        run.stages.append(Stage(each.name, rewriter.module, rewriter.remarks))
    return run
