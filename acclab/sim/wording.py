"""Puts a finding in the program's own terms: its names for variables, and its lines.

A check knows memory only by the name that it was declared with, so its message has a slot for it.
Where the op reaches the memory by another name, such as a dummy argument's, both are given.
"""

import re
from collections.abc import Sequence
from textwrap import dedent

from ..ir import Module, Op, Value
from ..ir.errors import shorten
from ..passes.analysis.names import designator
from ..passes.analysis.statements import Statements, fortran_line
from .findings import ADVICE, VARIABLE, Finding, Site

MOST_QUOTED = 4  # lines of one continued statement


def worded(finding: Finding, module: Module) -> Finding:
    """The finding with its variable's name filled in, and a site for its op and for each cause."""
    sites = [site_of(finding.op, "", module)]
    sites += [site_of(op, phrase, module) for op, phrase in finding.causes]
    return finding._replace(
        message=finding.message.replace(VARIABLE, label_at(finding.op, finding.variable)),
        advice=finding.advice or ADVICE.get(finding.kind, ""),
        sites=tuple(sites),
    )


# Names


def label_at(op: Op, variable: str | None) -> str:
    local = name_at(op) or variable
    if not local:
        return "a temporary"
    if not variable:  # such as memory from acc_malloc
        return f"`{local}`"
    parts = local.split("%")
    if variable in (local, parts[-1]):
        return f"`{local}`"
    if variable in parts:
        return f"`{local}` (part of `{variable}`)"
    return f"`{local}` (that is, `{variable}`)"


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
    return "".join(character if character.isprintable() else " " for character in line)
