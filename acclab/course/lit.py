"""A lit test's result as the lessons show it. `acclab.testing.lit` runs the test."""

import re
from typing import NamedTuple

from ..ir import Error
from ..passes.pipeline import Pass, PassFunction
from ..testing.lit import check_output, pass_names, run_text
from ..testing.lit.run_lines import UnsupportedTest, read_scripts

RUN_LINE = "`// RUN: acclab opt %s --PASS | filecheck %s`"
PERL_CLASSES = {"d": "[0-9]", "w": "[A-Za-z0-9_]", "s": "[[:space:]]"}


class Result(NamedTuple):
    passed: bool
    output: str  # what the passes printed, and FileCheck read
    complaint: str

    def __repr__(self) -> str:
        if self.passed:
            return f"PASS. FileCheck read:\n\n{self.output}"
        return f"FAIL. {self.complaint}\n\nFileCheck read:\n\n{self.output}"


def lit(test: str, *own_passes: Pass | PassFunction) -> Result:
    """Do what the test's RUN lines say. They may name acclab's passes, and those given here.

    A test that cannot be run, or whose passes stop, raises an Error: it neither passes nor fails.
    """
    require_run_line(test)
    results = run_text(test, passes=own_passes)
    for result in results:
        if result.error:
            raise result.error
        if result.status == "failed" or result.code == "unknown-op":
            return Result(False, result.output.rstrip("\n"), with_advice(result.reason))
        if result.status == "unsupported":
            raise Error(f"cannot run this test: {result.reason}", code=result.code)
    if not any(result.checks for result in results):
        raise Error(f"nothing checks the output; write the line as {RUN_LINE}", code="no-checks")
    return Result(True, "".join(result.output for result in results).rstrip("\n"), "")


def file_check(test: str, output: str) -> Result:
    """Match the test's check lines against an output that was made elsewhere."""
    done = check_output(test, output)
    return Result(done.status == 0, output, with_advice(done.stderr.strip()))


def with_advice(complaint: str) -> str:
    """FileCheck only says that a pattern is not found, also if it is in Python's dialect."""
    found = re.search(r"(?:\{\{|\[\[\w+:)[^\n]*?(?<!\\)\\([dws])", complaint)
    if not found:
        return complaint
    letter = found[1]
    advice = f"To FileCheck, `\\{letter}` is the letter {letter}. Write `{PERL_CLASSES[letter]}`."
    return f"{complaint}\n{advice}"


def passes_of(test: str) -> list[str]:
    """The names of the passes on a test's RUN lines."""
    require_run_line(test)
    try:
        return pass_names(test)
    except UnsupportedTest as lacking:
        raise Error(f"cannot run this test: {lacking}", code=lacking.code) from None


def require_run_line(test: object) -> None:
    if not isinstance(test, str) or not read_scripts(test):
        raise Error(f"a test is text with a RUN line: {RUN_LINE}", code="no-run-line")
