"""Running passes, and the record of a run: everything that a learner sees is read from it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..ir import RULES, Error, Module, Op, Rules, unknown_name, verify
from .rewriter import Remark, Rewriter, defined_by, scope_of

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
        ops = {op.id: op for stage in reversed(self.stages) for op in stage.module.walk()}
        if function is not None:
            symbols = {op.symbol for op in ops.values() if op.symbol}
            if (function := function.lstrip("@")) not in symbols:
                raise unknown_name("function", function, symbols)
            ops = {id: op for id, op in ops.items() if scope_of(op).symbol == function}
        names = {id: {op.name, *_value_names(op)} for id, op in ops.items()}
        for remark in self.remarks:  # a move may have renamed a value
            names.get(remark.op, set()).add(remark.subject.partition(" = ")[0])
        found = [
            op for id, op in sorted(ops.items()) if not names[id].isdisjoint((what, f"%{what}"))
        ]
        if not found:
            raise unknown_name("value or op", what, set().union(*names.values()))
        lines: dict[str | None, list[str]] = {}
        for op in found:
            for remark in self.remarks_on(op):
                of_argument = remark.subject.startswith("%") and " = " not in remark.subject
                asked_argument = what != op.name and f"%{what.lstrip('%')}" in _argument_names(op)
                if of_argument != asked_argument or (
                    of_argument and remark.subject[1:] != what.lstrip("%")
                ):
                    continue
                text = f"{op} {remark.message}" if remark.op != op.id else str(remark)
                prefix = f"[{remark.pass_name}] " * (len(self.passes) > 1)
                lines.setdefault(scope_of(op).symbol, []).append(prefix + text)
        if len(lines) > 1:
            lines = {name: [f"in @{name}:", *(f"  {x}" for x in xs)] for name, xs in lines.items()}
        text = "\n".join(line for group in lines.values() for line in dict.fromkeys(group))
        return Explanation(text or f"No pass had reason to look at {what}.")


def _value_names(op: Op) -> set[str]:
    return {name for v in defined_by(op) for name in (v.name, v.name.partition("#")[0])}


def _argument_names(op: Op) -> set[str]:
    return {value.name for value in defined_by(op) if value.op is None}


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
