"""Answers `run.why(...)`: finds the ops that go by a name, and collects the remarks on them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from ..ir import Error, Module, Op
from ..ir.errors import shorten
from .analysis.names import procedure_of, spellings, variable_of
from .analysis.statements import fortran_line
from .remarks import Remark, in_words
from .value_names import arguments_of, defined_by, scope_of, stem_of

FORTRAN_FILE = re.compile(r"(?i)\.(?:f\d*|for|ftn|fpp|cuf)$")
MOST_SUGGESTED = 3


class Match(NamedTuple):
    op: Op
    argument: str | None = None  # its name, if the subject is an argument of a block of the op
    variable: str | None = None  # the Fortran variable that it was found by


Index = dict[str, dict[tuple[int, str | None], Match]]  # by name, then by id and argument


class Explanation(str):
    """Text that a notebook shows as it is, without quotes."""

    __repr__ = str.__str__


class FortranLines:
    """The `FILE.f90:LINE` of each op of a run, as of the first stage that has the op."""

    def __init__(self, modules: Sequence[Module]) -> None:
        self.ops: dict[int, tuple[Op, Module]] = {}
        for module in modules:
            for op in module.walk():
                self.ops.setdefault(op.id, (op, module))

    def of(self, id: int | None) -> str | None:
        if id is None or id not in self.ops:
            return None
        line = fortran_line(*self.ops[id])
        if line and (line.text or FORTRAN_FILE.search(line.file)):
            return str(line)
        return None

    def of_remark(self, remark: Remark) -> str | None:
        """An op that one pass made and erased is in no stage, so the ops around it stand in."""
        if remark.op in self.ops:
            return self.of(remark.op)
        return next(filter(None, map(self.of, (remark.other, *remark.related))), None)


def explain(
    what: str, function: str | None, modules: Sequence[Module], remarks: Sequence[Remark]
) -> Explanation:
    """`modules` holds the input, and the program after each pass."""
    several_passes = len(modules) > 2
    by_op = remarks_by_op(remarks)
    by_function: dict[str | None, list[str]] = defaultdict(list)
    surviving = {op.id for op in modules[-1].walk()}
    fortran = FortranLines(modules)

    def add(op: Op, line: str) -> None:
        if place := fortran.of(op.id):
            line = f"{place}: {line}"
        by_function[scope_of(op).symbol].append(line)

    subjects = find(what, function, modules)
    for op, line in introductions(subjects, modules[0]):
        add(op, line)
    any_remark = False
    for op, argument, variable in subjects:
        for remark in by_op[op.id]:
            if argument != remark.argument:
                continue
            if variable and remark.swapped:  # each access would repeat what its clause says
                continue
            line = str(remark) if remark.op == op.id else f"{in_words(op)} {remark.message}"
            if several_passes:
                line = f"[{remark.pass_name}] {line}"
            add(op, line)
            any_remark = True
        if op.id not in surviving and (erasure := erased_with(op, by_op)):
            add(op, f"{in_words(op)} went with the op around it: {erasure}")
            any_remark = True
    lines: list[str] = []
    for name, found in by_function.items():
        if len(by_function) > 1:
            lines.append(f"in @{name}:")
            found = [f"  {line}" for line in found]
        lines += dict.fromkeys(found)
    if not any_remark:
        lines.append(f"No pass had reason to look at {what}.")
    return Explanation("\n".join(lines))


def introductions(subjects: Sequence[Match], program: Module) -> list[tuple[Op, str]]:
    """Where the input declares a variable, and which of its clauses name it."""
    given = set(program.walk())
    declared = set()
    found = []
    for op, argument, variable in subjects:
        if not variable or argument or op not in given:
            continue
        if op.name.endswith(".declare") or op.name == "fir.global":
            if (scope_of(op), variable) not in declared:  # a construct declares it once more
                declared.add((scope_of(op), variable))
                found.append((op, f"{variable} is declared by {op}"))
        elif "dataClause" in op.attrs and op.results:
            found.append((op, f"{variable} has the clause {op}"))
    return found


def erased_with(op: Op, by_op: dict[int, list[Remark]]) -> Remark | None:
    """The remark that erased an op around this one, unless this one was moved or erased first."""
    for each in (op, *op.ancestors()):
        for remark in by_op[each.id]:
            if remark.action in ("moved", "erased"):
                return remark if remark.action == "erased" and each is not op else None
    return None


def remarks_by_op(remarks: Sequence[Remark]) -> dict[int, list[Remark]]:
    """By the op's id. The remark on a clone is also filed under the op that it was made from."""
    by_op = defaultdict(list)
    for remark in remarks:
        by_op[remark.op].append(remark)
        if remark.action == "cloned" and remark.other is not None:
            by_op[remark.other].append(remark)
    return by_op


def find(what: str, function: str | None, modules: Sequence[Module]) -> list[Match]:
    """All that goes by this name at any stage. `x` is a variable if there is one, and else `%x`."""
    ops = [op for module in modules for op in module.walk()]
    if function is not None:
        symbols = symbols_named(function, ops)
        ops = [op for op in ops if scope_of(op).symbol in symbols]
    in_ir = by_ir_name(ops)
    found = in_ir.get(what)
    if not found:
        in_fortran = by_fortran_name(ops)
        found = in_fortran.get(what.lower().replace(" ", "")) or in_ir.get(f"%{what}")
        if not found:
            raise not_found("variable, value or op", what, [*in_fortran, *in_ir])
    return sorted(found.values(), key=lambda subject: subject.op.id)


def symbols_named(function: str, ops: Sequence[Op]) -> set[str]:
    """The symbol itself, or those of the procedures that have this Fortran name."""
    function = function.lstrip("@")
    procedures = {op.symbol: procedure_of(op) for op in ops if op.symbol}
    if function in procedures:
        return {function}
    symbols = {symbol for symbol, name in procedures.items() if name == function.lower()}
    if not symbols:
        raise not_found("function", function, [*filter(None, procedures.values()), *procedures])
    return symbols


def by_ir_name(ops: Sequence[Op]) -> Index:
    index: Index = defaultdict(dict)
    for op in ops:
        for name in (op.name, op.attrs.get("callee"), op.symbol and f"@{op.symbol}"):
            if name:
                index[name].setdefault((op.id, None), Match(op))
        for value in defined_by(op):
            for name in (value.name, stem_of(value.name)):
                argument = None if value.op else name
                index[name].setdefault((op.id, argument), Match(op, argument))
    return index


def by_fortran_name(ops: Sequence[Op]) -> Index:
    """A variable's name also finds its parts, and the ops that load, cast or index it."""
    index: Index = defaultdict(dict)
    for op in ops:
        if procedure := procedure_of(op):
            index[procedure.lower()].setdefault((op.id, None), Match(op))
        variables = {None: variable_of(op)} | {
            argument.name: variable_of(argument) for argument in arguments_of(op)
        }
        for argument, variable in variables.items():
            if variable is None:
                continue
            for name in spellings(variable.name):
                index[name].setdefault((op.id, argument), Match(op, argument, variable.name))
    return index


def not_found(what: str, name: str, known: Iterable[str]) -> Error:
    """The error for an unknown name, with the few that are nearest to it."""
    names = {each.lower(): each for each in sorted(known)}
    near = [each for each in names if each.endswith(f"%{name.lower()}")]  # a component alone
    near += get_close_matches(name.lower(), names, MOST_SUGGESTED, cutoff=0.5)
    quoted = [f"'{shorten(names[each], 60)}'" for each in dict.fromkeys(near)]
    message = f"unknown {what} '{shorten(name, 60)}'"
    if quoted:
        message += f"; did you mean {' or '.join(quoted[:MOST_SUGGESTED])}?"
    return Error(message)
