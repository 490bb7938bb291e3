"""Puts a finding in the program's own terms: its names for variables, and its lines.

A check knows memory by the name that it was declared with, and writes that name in backquotes.
Where the op reaches it by another, such as a dummy argument's, that one takes its place.
"""

import re
from collections.abc import Sequence
from textwrap import dedent

from ..ir import Module, Op, Value
from ..ir.errors import shorten
from ..passes.analysis.names import designator
from ..passes.analysis.statements import Statements, fortran_line
from .findings import ADVICE, Cause, Finding, Site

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


# Places


def site_of(op: Op | None, phrase: str, module: Module) -> Site:
    """The Fortran line of an op, or of the nearest op around it. Failing that, its line of IR."""
    if op is None:
        return Site(None, "", (), phrase)
    statements = Statements(module)
    for outer in (op, *op.ancestors()):
        line = fortran_line(outer, module)
        position = statements.position(outer)
        if line is None or position is None:
            continue
        file = statements.file(position[0])
        if file is None or position[1] > len(file.lines):
            return Site(op, f"{op}, {line}", (), phrase)
        return Site(op, str(line), statement(file.lines, position[1] - 1), phrase)
    return Site(op, f"{op}, {op.place}" if op.place else str(op), (), phrase)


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
