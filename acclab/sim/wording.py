"""Puts a finding in the program's own terms: its names for variables, and its lines.

A check knows memory by the name that it was declared with, and writes that name in backquotes.
Where the op reaches it by another, such as a dummy argument's, that one takes its place.
"""

import re
from collections.abc import Sequence
from pathlib import PurePath
from textwrap import dedent

from ..ir import Module, Op, Value
from ..ir.dialects.fir_syntax import field_indices
from ..ir.errors import shorten
from ..passes.analysis.names import LOADS_AND_CASTS, variable_name
from .findings import ADVICE, Cause, Finding, Site

# Their result is the variable that their first operand is, or elements of it.
VIEWS = (*LOADS_AND_CASTS, "fir.array_coor", "fir.coordinate_of", "fir.emboxchar", "fir.unboxchar")
MOST_QUOTED = 4  # lines of one continued statement


def worded(finding: Finding, causes: Sequence[Cause], module: Module) -> Finding:
    """The finding with the names of its places, and a site for its op and for each cause."""
    variable = finding.variable
    sites = [site_of(finding.op, "", module)]
    for op, phrase in causes:
        sites.append(site_of(op, renamed(phrase, variable, op), module))
    return finding._replace(
        message=renamed(finding.message, variable, finding.op),
        causes=tuple(causes),
        advice=finding.advice or ADVICE.get(finding.kind, ""),
        sites=tuple(sites),
    )


# Names


def renamed(text: str, variable: str | None, op: Op | None) -> str:
    local = name_at(op) if op and variable else None
    if not local or not variable or f"`{local}`" in text:
        return text
    parts = local.split("%")
    if parts[-1] == variable:
        first = f"`{local}`"
    elif variable in parts:
        first = f"`{local}` (part of `{variable}`)"
    else:
        first = f"`{local}` (that is, `{variable}`)"
    before, found, after = text.partition(f"`{variable}`")
    return before + first + after.replace(found, f"`{local}`") if found else text


def name_at(op: Op) -> str | None:
    """What the source calls the memory that an op uses, if it uses just one variable."""
    if op.name.startswith("acc.") and "name" in op.attrs:
        return re.sub(r"\([^%]*\)", "", op.attrs["name"].string) or None
    if op.name in ("fir.store", "llvm.store"):
        return designator(op.operands[1])
    if op.has("terminator") or (op.regions and op.name != "acc.atomic.update"):
        return None
    addresses = [value for value in op.operands if value.type.is_address or value.type.is_box]
    names = {designator(value) for value in addresses if not is_compilers_own(value)}
    return names.pop() if len(names) == 1 else None


def is_compilers_own(address: Value) -> bool:
    """A runtime call also gets a file's name for its messages, and the handle of a statement."""
    return address.type == "!fir.ref<i8>" and designator(address) is None


def designator(value: Value) -> str | None:
    """The variable or component that an address lies in, without subscripts: `grid%cells`."""
    components: list[str] = []
    seen: set[Value] = set()  # unreachable code may define a value by itself
    while value not in seen:
        seen.add(value)
        op = value.op
        if name := variable_name(value):
            return None if "." in name else "%".join([re.sub(r"\([^%]*\)", "", name), *components])
        if op is None or op.name not in VIEWS:
            break
        components = components_of(op) + components
        value = op.operands[0]
    return None


def components_of(op: Op) -> list[str]:
    if op.name != "fir.coordinate_of":
        return []
    names, type = [], op.operands[0].type.scalar
    for step in field_indices(op):
        if type.kind == "!fir.type" and 0 <= step < len(type.fields):
            name = list(type.fields)[step]
            names.append(name)
            type = type.fields[name].scalar
    return names


# Places


def site_of(op: Op | None, phrase: str, module: Module) -> Site:
    """The Fortran line of an op, or of the nearest op around it. Failing that, its line of IR."""
    if op is None:
        return Site(None, "", (), phrase)
    atomic = atomic_of(op)
    for each in (atomic or op, *op.ancestors()):
        if line := module.source_line(each):
            assert each.loc and each.loc.position
            lines = module.sources[each.loc.position[0]][1].split("\n")
            index = atomic_statement(atomic, lines) if each is atomic else line.number - 1
            return Site(op, f"{line.file}:{index + 1}", statement(lines, index), phrase)
        if each.loc and (position := each.loc.position) and position[1]:
            return Site(op, f"{op}, {PurePath(position[0]).name}:{position[1]}", (), phrase)
    return Site(op, f"{op}, {op.place}" if op.place else str(op), (), phrase)


# Flang 22 gives an atomic update, and the operands of any atomic, the line of the statement before.


def atomic_of(op: Op) -> Op | None:
    """The atomic construct that an op is, lies in, or only computes an operand for."""
    line = line_of(op)
    while line:
        atomics = [each for each in (op, *op.ancestors()) if is_atomic(each)]
        if atomics:
            return atomics[-1]
        users = [user for value in op.results for user in value.uses]
        if len(users) != 1 or not (is_atomic(users[0]) or line_of(users[0]) == line):
            break
        op = users[0]
    return None


def is_atomic(op: Op) -> bool:
    return op.name.startswith("acc.atomic.")


def atomic_statement(atomic: Op, lines: Sequence[str]) -> int:
    """The index of the statement after its directive. Other atomics may stand between the two."""
    start, earlier = line_of(atomic), 0
    op = atomic.previous
    while op and atomic.name == "acc.atomic.update":
        earlier += is_atomic(op) and line_of(op) >= start
        op = op.previous
    directives = [
        index
        for index in range(start - 1, len(lines) - 1)
        if re.match(r"(?i)\s*[!c*]\$acc\s+atomic", lines[index])
    ]
    if earlier >= len(directives):
        return start - 1
    following = range(directives[earlier] + 1, len(lines))
    return next((index for index in following if lines[index].partition("!")[0].strip()), start - 1)


def line_of(op: Op) -> int:
    return op.loc.position[1] if op.loc and op.loc.position else 0


def statement(lines: Sequence[str], index: int) -> tuple[str, ...]:
    """A line, with those that it continues and those that continue it."""
    first = last = index
    while first > 0 and is_continued(lines[first - 1]) and last - first < MOST_QUOTED - 1:
        first -= 1
    while last + 1 < len(lines) and is_continued(lines[last]) and last - first < MOST_QUOTED - 1:
        last += 1
    quoted = dedent("\n".join(lines[first : last + 1]).expandtabs())
    return tuple(shorten(printable(line).rstrip(), 140) for line in quoted.split("\n"))


def is_continued(line: str) -> bool:
    return re.match(r"(?i)\s*(?:!\$(?:acc|omp))?[^!]*&\s*(?:!.*)?$", line) is not None


def printable(line: str) -> str:
    return "".join(each if each.isprintable() else " " for each in line)
