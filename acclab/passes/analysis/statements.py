"""Which Fortran statement an op belongs to, and what that statement says."""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import PurePath

from ...ir import Module, Op, SourceLine
from ...ir.dialects.acc_attributes import is_implicit
from .names import without_subscripts

FIXED_FORM = (".f", ".for", ".ftn", ".f77", ".fpp")
SENTINEL = re.compile(r"(?i)\s*!\$(?:acc|omp|cuf)|[c*]\$(?:acc|omp|cuf)")
FREE_SENTINEL = re.compile(r"(?i)\s*!\$(?:acc|omp|cuf)\b")
LAST_COLUMN = 72  # in fixed form
STRING = r"""'[^']*'?|"[^"]*"?"""
ASSIGNMENT = re.compile(r"(?:\d+ )?\w+(?: ?% ?\w+)* ?=")  # once the subscripts are taken out
DOES_NOTHING = re.compile(
    r"(?i)(?:\d+ )?(?:end(?:do|if|select|program|subroutine|function)?|contains|continue|program"
    r"|module|subroutine|function|pure|elemental|recursive|attributes|use|implicit|integer|real"
    r"|double|complex|logical|character|type|class|procedure|dimension|common|parameter|data"
    r"|save|equivalence|external|pointer)\b"
)
LOOP = re.compile(r"(?i)(?:\d+ )?(?:\w+ ?: ?)?do\b")


def is_fixed_form(file: str) -> bool:
    return file.lower().endswith(FIXED_FORM)


def free_fields(line: str) -> tuple[str, str, bool]:
    """A line's sentinel, its code, and whether it is marked as a continuation."""
    if line.lstrip().startswith("#"):
        return "", "", False
    sentinel = ""
    if match := FREE_SENTINEL.match(line):
        sentinel = match[0].strip()
        line = line[match.end() :]
    if line.lstrip().startswith("&"):
        return sentinel, line.lstrip()[1:], True
    return sentinel, line, False


def fixed_fields(line: str) -> tuple[str, str, bool]:
    """As `free_fields`. The mark is in column 6, or is a digit after a tab."""
    line = line[:LAST_COLUMN]
    if SENTINEL.fullmatch(line[:5]):
        return line[:5], line[6:], line[5:6] not in " \t0"
    if line.startswith(("c", "C", "*")):
        return "", "", False
    if match := re.match(r" {5}[^\s0]| {0,5}\t[1-9]", line):
        return "", line[match.end() :], True
    if re.match(r"[ \d]{5}0", line):
        line = f"{line[:5]} {line[6:]}"
    return free_fields(line)


def is_blank(code: str) -> bool:
    return code.lstrip()[:1] in ("", "!")


def without_comment(code: str, quote: str) -> tuple[str, str]:
    """Takes the quote of the string that the line starts in, and gives that of the one it ends in."""
    for index, character in enumerate(code):
        if character == quote:
            quote = ""
        elif not quote and character in "'\"":
            quote = character
        elif not quote and character == "!":
            return code[:index], ""
    return code, quote


def tidied(text: str) -> str:
    """With one blank in place of each run of them, except in strings."""
    return re.sub(rf"({STRING})|\s+", lambda match: match[1] or " ", text).strip()


class FortranFile:
    """The statements of one file, each under the number of its first line."""

    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.lines = text.split("\n")
        self.has_atomics = "atomic" in text.lower()
        self.statements: list[SourceLine] = []  # continued lines are joined, comments left out
        self.indents: dict[int, int] = {}
        self.index: dict[int, int] = {}  # for the number of each line, its statement's place
        is_fixed = is_fixed_form(name)
        quote = ""  # of the string that the last line left open
        goes_on = False
        for number, line in enumerate(self.lines, 1):
            line = line.removesuffix("\r")
            sentinel, code, is_marked = fixed_fields(line) if is_fixed else free_fields(line)
            if is_blank(code) and not (is_marked and quote):
                continue
            goes_on = bool(self.statements) and (goes_on or (is_fixed and is_marked))
            if not goes_on:
                quote = ""
            is_split = bool(quote) or (is_marked and not is_fixed)  # within a string or a name
            code, quote = without_comment(code, quote)
            has_ampersand = code.rstrip().endswith("&")
            if has_ampersand:
                code = code.rstrip()[:-1]
            if goes_on:
                self.continue_with(code if is_split else f" {code}")
            else:
                self.statements.append(SourceLine(name, number, f"{sentinel} {code}"))
                self.indents[number] = len(line.expandtabs()) - len(line.expandtabs().lstrip())
            self.index[number] = len(self.statements) - 1
            goes_on = has_ampersand
        self.statements = [line._replace(text=tidied(line.text)) for line in self.statements]

    def continue_with(self, words: str) -> None:
        last = self.statements[-1]
        self.statements[-1] = last._replace(text=last.text + words)

    def at(self, number: int) -> SourceLine | None:
        return self.statements[self.index[number]] if number in self.index else None

    def neighbour(self, statement: SourceLine, step: int) -> SourceLine | None:
        index = self.index[statement.number] + step
        return self.statements[index] if 0 <= index < len(self.statements) else None


read_fortran = lru_cache(maxsize=64)(FortranFile)


def fortran_line(op: Op, module: Module) -> SourceLine | None:
    """The line that every finding, remark and picture gives for an op: its statement's first.

    The text is the whole statement, or empty if the file is not at hand.
    """
    if op.loc is None and not module.positions:
        return None
    statements = Statements(module)
    position = statements.position(op)
    if position is None:
        return None
    path, number = position
    if file := statements.file(path):
        return file.at(number) or SourceLine(file.name, number, "")
    return SourceLine(PurePath(path).name, number, "")


def do_statement(loop: Op, module: Module) -> str:
    """The DO statement of a loop, in lower case; empty if the file is not at hand."""
    statements = Statements(module)
    position = statements.position(loop)
    file = position and statements.file(position[0])
    if not position or not file:
        return ""
    statement = file.at(position[1])
    while statement and SENTINEL.match(statement.text):
        statement = file.neighbour(statement, 1)
    if not statement or not LOOP.match(statement.text):
        return ""
    return statement.text.lower()


def is_from_directive(op: Op, module: Module) -> bool:
    line = fortran_line(op, module)
    return bool(line and SENTINEL.match(line.text))


class Statements:
    """Finds the statements of a program's ops, and those around them."""

    def __init__(self, module: Module) -> None:
        self.module = module
        self.files: dict[str, FortranFile] = {}  # by the name that the user knows

    def file(self, path: str) -> FortranFile | None:
        if path not in self.module.sources:
            return None
        name, text = self.module.sources[path]
        if name not in self.files:
            self.files[name] = read_fortran(name, text)
        return self.files[name]

    def position(self, op: Op) -> tuple[str, int] | None:
        """The op's location, put right where a compiler gives it that of a neighbour."""
        if op.loc is None and not self.module.positions:
            return None
        clause = op.operand("accVar") if is_implicit(op) else None
        if clause and clause.op:  # the end of a clause that a pass added belongs to that clause
            op = clause.op
        position = self.module.position(op)
        if position is None:
            return None
        file = self.file(position[0])
        if file and file.has_atomics and (atomic := atomic_of(op, self.module)):
            return position[0], atomic_statement(atomic, file.lines, self.module) + 1
        return position

    def of(self, op: Op) -> SourceLine | None:
        position = self.position(op)
        if position and (file := self.file(position[0])):
            return file.at(position[1])
        return None

    def neighbour(self, statement: SourceLine, step: int) -> SourceLine | None:
        return self.files[statement.file].neighbour(statement, step)

    def indent(self, statement: SourceLine) -> int:
        return self.files[statement.file].indents[statement.number]

    def loops_at(self, statement: SourceLine, most: int) -> list[SourceLine]:
        """The `do` statements that stand here, or just below this directive."""
        found: list[SourceLine] = []
        line: SourceLine | None = statement
        while line and len(found) < most:
            if LOOP.match(line.text) and not is_assignment(line):
                found.append(line)
            elif not is_directive_line(line):
                break
            line = self.neighbour(line, 1)
        return found


def is_directive_line(statement: SourceLine) -> bool:
    return SENTINEL.match(statement.text) is not None


def does_work(statement: SourceLine) -> bool:
    """Is it neither a directive, a declaration, nor the end of something?"""
    if is_directive_line(statement):
        return False
    return is_assignment(statement) or not DOES_NOTHING.match(statement.text)


def is_assignment(statement: SourceLine) -> bool:
    """Fortran reserves no word, so `data(1) = 0` is one."""
    text = without_subscripts(re.sub(STRING, "", statement.text))
    return ASSIGNMENT.match(tidied(text)) is not None


# Flang 22 gives an atomic update, and the operands of any atomic, the line of the statement before.


def atomic_of(op: Op, module: Module) -> Op | None:
    """The atomic construct that an op is, lies in, or only computes an operand for."""
    line = located_line(op, module)
    while line:
        atomics = [outer for outer in (op, *op.ancestors()) if is_atomic(outer)]
        if atomics:
            return atomics[-1]
        users = [user for value in op.results for user in value.uses]
        if len(users) != 1 or not (is_atomic(users[0]) or located_line(users[0], module) == line):
            break
        op = users[0]
    return None


def is_atomic(op: Op) -> bool:
    return op.name.startswith("acc.atomic.")


def atomic_statement(atomic: Op, lines: Sequence[str], module: Module) -> int:
    """The index of the statement after its directive. Other atomics may stand between the two."""
    start = located_line(atomic, module)
    earlier = 0
    op = atomic.previous
    while op and atomic.name == "acc.atomic.update":
        earlier += is_atomic(op) and located_line(op, module) >= start
        op = op.previous
    directives = [
        index
        for index in range(start - 1, len(lines) - 1)
        if re.match(r"(?i)\s*[!c*]\$acc\s+atomic", lines[index])
    ]
    if earlier >= len(directives):
        return start - 1
    position = module.position(atomic)
    fields_of = fixed_fields if position and is_fixed_form(position[0]) else free_fields
    for index in range(directives[earlier] + 1, len(lines)):
        sentinel, code, _ = fields_of(lines[index])
        if not sentinel and not is_blank(code):
            return index
    return start - 1


def located_line(op: Op, module: Module) -> int:
    position = module.position(op)
    return position[1] if position else 0
