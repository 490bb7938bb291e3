"""Which Fortran statement an op belongs to, and what that statement says."""

import re
from collections.abc import Sequence

from ...ir import Module, Op, SourceLine

FIXED_FORM = (".f", ".for", ".ftn", ".f77", ".fpp")
SENTINEL = re.compile(r"(?i)\s*!\$(?:acc|omp|cuf)|[c*]\$(?:acc|omp|cuf)")
CODE = re.compile(r"""(?:[^!'"]|'[^']*'?|"[^"]*"?)*""")  # a line up to its comment
ASSIGNMENT = re.compile(r"(?:\d+ )?\w[\w%]*(?: ?\(.*\)[\w%]*)? ?=[^=]")
DOES_NOTHING = re.compile(
    r"(?i)(?:\d+ )?(?:end(?:do|if|select|program|subroutine|function)?|contains|continue|program"
    r"|module|subroutine|function|pure|elemental|recursive|attributes|use|implicit|integer|real"
    r"|double|complex|logical|character|type|class|procedure|dimension|common|parameter|data"
    r"|save|equivalence|external|pointer)\b"
)
LOOP = re.compile(r"(?i)(?:\d+ )?(?:\w+ ?: ?)?do\b")


class FortranFile:
    """The statements of one file, each under the number of its first line."""

    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.statements: list[SourceLine] = []  # continued lines are joined, comments left out
        self.indents: dict[int, int] = {}
        self.index: dict[int, int] = {}  # for the number of each line, its statement's place
        is_fixed = name.lower().endswith(FIXED_FORM)
        goes_on = False
        for number, line in enumerate(text.split("\n"), 1):
            sentinel = SENTINEL.match(line)
            if is_fixed and not sentinel and line[:1] in ("c", "C", "*"):
                continue
            start = sentinel.end() if sentinel else 0
            if is_fixed and re.match(r"(?: {5}|[!cC*]\$\w{3})[^ 0]", line):
                goes_on = True
                start = 6
            code = CODE.match(line, start)
            words = " ".join(code[0].split()) if code else ""
            if not words or words.startswith("#"):
                continue
            if goes_on and self.statements:
                self.continue_with(words.strip("& "))
            else:
                prefix = f"{sentinel[0].strip()} " if sentinel else ""
                self.statements.append(SourceLine(name, number, prefix + words.strip("& ")))
                self.indents[number] = len(line.expandtabs()) - len(line.expandtabs().lstrip())
            self.index[number] = len(self.statements) - 1
            goes_on = words.endswith("&")

    def continue_with(self, words: str) -> None:
        last = self.statements[-1]
        self.statements[-1] = last._replace(text=f"{last.text} {words}")

    def at(self, number: int) -> SourceLine | None:
        return self.statements[self.index[number]] if number in self.index else None

    def neighbour(self, statement: SourceLine, step: int) -> SourceLine | None:
        index = self.index[statement.number] + step
        return self.statements[index] if 0 <= index < len(self.statements) else None


class Statements:
    """Finds the statements of a program's ops. It reads each file once."""

    def __init__(self, module: Module) -> None:
        self.module = module
        self.files: dict[str, FortranFile] = {}
        self.has_atomics = any("atomic" in text.lower() for _, text in module.sources.values())

    def of(self, op: Op) -> SourceLine | None:
        position = self.module.position(op)
        if position is None or position[0] not in self.module.sources:
            return None
        name, text = self.module.sources[position[0]]
        if name not in self.files:
            self.files[name] = FortranFile(name, text)
        if self.has_atomics and (atomic := atomic_of(op, self.module)):
            lines = self.module.lines_of(position[0])
            return self.files[name].at(atomic_statement(atomic, lines, self.module) + 1)
        return self.files[name].at(position[1])

    def neighbour(self, statement: SourceLine, step: int) -> SourceLine | None:
        return self.files[statement.file].neighbour(statement, step)

    def indent(self, statement: SourceLine) -> int:
        return self.files[statement.file].indents[statement.number]

    def loops_at(self, statement: SourceLine, most: int) -> list[SourceLine]:
        """The `do` statements that stand here, or just below this directive."""
        found: list[SourceLine] = []
        each: SourceLine | None = statement
        while each and len(found) < most:
            if LOOP.match(each.text):
                found.append(each)
            elif not is_directive_line(each):
                break
            each = self.neighbour(each, 1)
        return found


def is_directive_line(statement: SourceLine) -> bool:
    return SENTINEL.match(statement.text) is not None


def does_work(statement: SourceLine) -> bool:
    """Is it neither a directive, a declaration, nor the end of something?"""
    if is_directive_line(statement):
        return False
    return ASSIGNMENT.match(statement.text) is not None or not DOES_NOTHING.match(statement.text)


# Flang 22 gives an atomic update, and the operands of any atomic, the line of the statement before.


def atomic_of(op: Op, module: Module) -> Op | None:
    """The atomic construct that an op is, lies in, or only computes an operand for."""
    line = line_of(op, module)
    while line:
        atomics = [each for each in (op, *op.ancestors()) if is_atomic(each)]
        if atomics:
            return atomics[-1]
        users = [user for value in op.results for user in value.uses]
        if len(users) != 1 or not (is_atomic(users[0]) or line_of(users[0], module) == line):
            break
        op = users[0]
    return None


def is_atomic(op: Op) -> bool:
    return op.name.startswith("acc.atomic.")


def atomic_statement(atomic: Op, lines: Sequence[str], module: Module) -> int:
    """The index of the statement after its directive. Other atomics may stand between the two."""
    start = line_of(atomic, module)
    earlier = 0
    op = atomic.previous
    while op and atomic.name == "acc.atomic.update":
        earlier += is_atomic(op) and line_of(op, module) >= start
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


def line_of(op: Op, module: Module) -> int:
    position = module.position(op)
    return position[1] if position else 0
