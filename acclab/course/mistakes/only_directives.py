"""Checks that two Fortran programs differ only in OpenACC directives, comments and spacing."""

import re
from itertools import zip_longest

from ...exercises import Complaint
from ...ir import SourceLine
from ...passes.analysis.statements import STRING, FortranFile

# Lines that are neither statements nor OpenACC's, and that a compiler acts on all the same.
HIDDEN_CODE = re.compile(r"(?i)\s*(?:#|!@|!\$(?!acc\b)|!dir\$)")
ADVICE = "The mistake is in the `!$acc` directives, so change only those."


def statements(fortran: str) -> list[SourceLine]:
    lines = FortranFile("program.f90", fortran).statements
    return [line for line in lines if not line.text.lower().startswith("!$acc")]


def spelling(statement: SourceLine) -> str:
    """Spacing and case count only inside a string."""
    return re.sub(
        rf"({STRING})|\s+|(\w+)", lambda it: it[1] or (it[2] or "").lower(), statement.text
    )


def changed_statement(original: str, fixed: str) -> Complaint | None:
    """Complain of the first statement that is not where the original has it."""
    for number, line in enumerate(fixed.split("\n"), 1):
        if HIDDEN_CODE.match(line):
            text = f"Line {number}, `{line.strip()}`, is no OpenACC directive. {ADVICE}"
            return Complaint("statement-changed", text, line=number)
    for was, now in zip_longest(statements(original), statements(fixed)):
        if not now:
            return Complaint("statement-changed", f"`{was.text}` is gone from the end. {ADVICE}")
        if not was or spelling(was) != spelling(now):
            expected = f"`{was.text}`" if was else "its end"
            text = f"Your line {now.number} is `{now.text}`, where the program has {expected}. {ADVICE}"
            return Complaint("statement-changed", text, line=now.number)
    return None
