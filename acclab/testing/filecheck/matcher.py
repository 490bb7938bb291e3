"""Matches an input against check lines, in FileCheck's order: labels first, then what lies between."""

from bisect import insort
from itertools import groupby
from typing import NamedTuple

from ...ir.errors import shorten
from .check_pattern import CheckPattern, CheckVariables, Substitution, UnsetVariable
from .directives import (
    BadCheck,
    CheckLine,
    CheckOptions,
    canonical,
    read_directives,
    require_prefixes,
)

LINES_BETWEEN = {"NEXT": 1, "EMPTY": 1, "SAME": 0}


class Mismatch(Exception):
    """The input is not as a check line says."""

    def __init__(self, code: str, check: CheckLine, problem: str, line: int, text: str) -> None:
        super().__init__(f"`{check}` {problem} line {line} of the output:\n  {text}")
        self.code = code  # not-found, wrong-line, excluded or unset-variable
        self.check = check
        self.line = line  # of the input


class OrderedCheck(NamedTuple):
    """A line that matches in order, with the DAG and NOT lines above it. None is the input's end."""

    pattern: CheckPattern | None
    above: list[CheckPattern]


def file_check(test: str, text: str, options: CheckOptions) -> Mismatch | None:
    """The first check line of the test that the text fails. Raises BadCheck for bad check lines."""
    checks = read_directives(test, options)
    require_prefixes(checks, options)
    variables = given_variables(options)
    steps = in_order(checks, options, variables)
    if not text and not options.allow_empty:
        raise BadCheck("FileCheck's input is empty", code="empty-input")
    try:
        CheckMatcher(canonical(text, options), options, variables).run(steps)
    except Mismatch as mismatch:
        return mismatch
    return None


def given_variables(options: CheckOptions) -> CheckVariables:
    """`-DNAME=text` acts as a check line that has captured that text."""
    variables = CheckVariables()
    for definition in options.definitions:
        name, equals, value = definition.partition("=")
        if not equals:
            raise BadCheck(f"-D{definition} lacks its `=`")
        is_number = name.startswith("#")
        check = CheckLine("-D", "", f"[[{name}:{value if is_number else ''}]]", 0)
        pattern = CheckPattern(check, CheckOptions(), variables)
        if not is_number:
            variables.texts[name] = value
            continue
        sums = [part for part in pattern.parts if isinstance(part, Substitution)]
        try:
            text = "".join(part.text(variables, 0) for part in sums)
        except UnsetVariable as unset:
            raise BadCheck(f"-D{definition}: {unset}") from None
        pattern.search(text, 0, len(text))
    return variables


def in_order(
    checks: list[CheckLine], options: CheckOptions, variables: CheckVariables
) -> list[OrderedCheck]:
    implicit = []
    for text in options.implicit_check_not:
        check = CheckLine("IMPLICIT-CHECK", "NOT", text.rstrip(" \t"), 0)
        implicit.append(CheckPattern(check, options, variables))
    steps: list[OrderedCheck] = []
    above = list(implicit)
    for check in checks:
        pattern = CheckPattern(check, options, variables)
        if check.kind in LINES_BETWEEN and not steps:
            raise BadCheck("no plain check comes before it", check)
        if check.kind in ("DAG", "NOT"):
            above.append(pattern)
        else:
            steps.append(OrderedCheck(pattern, above))
            above = list(implicit)
    if above:
        steps.append(OrderedCheck(None, above))
    return steps


class CheckMatcher:
    def __init__(self, text: str, options: CheckOptions, variables: CheckVariables) -> None:
        self.text = text
        self.options = options
        self.variables = variables

    def run(self, steps: list[OrderedCheck]) -> None:
        """A block of checks ends with a label, and can match nothing past that label."""
        start = 0
        first = 0
        for index, (pattern, _) in enumerate(steps):
            if pattern and pattern.check.kind == "LABEL":
                end = self.find(pattern, start, len(self.text)).stop
            elif index == len(steps) - 1:
                end = len(self.text)
            else:
                continue
            if first and self.options.enable_var_scope:
                self.variables.forget_local()
            for step in steps[first : index + 1]:
                start = self.match(step, start, end)
            first = index + 1
            start = end

    def match(self, step: OrderedCheck, start: int, end: int) -> int:
        """Returns where the next check starts."""
        excluded: list[CheckPattern] = []
        for kind, group in groupby(step.above, lambda pattern: pattern.check.kind):
            if kind == "NOT":
                excluded = list(group)
                continue
            matches = self.match_dag(list(group), start, end)
            self.exclude(excluded, start, matches[0].start)
            excluded = []
            start = max(found.stop for found in matches)
        if step.pattern is None:
            self.exclude(excluded, start, end)
            return end
        check = step.pattern.check
        first = self.find(step.pattern, start, end)
        last = first
        for _ in range(check.times - 1):
            last = self.find(step.pattern, last.stop, end)
        lines = self.text.count("\n", start, first.start)
        if lines != LINES_BETWEEN.get(check.kind, lines):
            wanted = "the same" if check.kind == "SAME" else "the next"
            problem = f"is not on {wanted} line, but first matches"
            raise self.mismatch("wrong-line", check, problem, first.start)
        self.exclude(excluded, start, first.start)
        return last.stop

    def match_dag(self, patterns: list[CheckPattern], start: int, end: int) -> list[range]:
        """Each takes the first match that overlaps none of the others'."""
        matches: list[range] = []
        for pattern in patterns:
            found = self.find(pattern, start, end)
            for taken in [] if self.options.allow_deprecated_dag_overlap else matches:
                if found.start < taken.stop and taken.start < found.stop:
                    found = self.find(pattern, taken.stop, end)
            insort(matches, found, key=lambda span: span.start)
        return matches

    def exclude(self, patterns: list[CheckPattern], start: int, end: int) -> None:
        for pattern in patterns:
            found = self.search(pattern, start, end)
            if found is not None:
                raise self.mismatch("excluded", pattern.check, "matches", found.start)

    def find(self, pattern: CheckPattern, start: int, end: int) -> range:
        found = self.search(pattern, start, end)
        if found is None:
            problem = "is not found. The search began at"
            if end < len(self.text):
                problem = "is not found before the next label. The search began at"
            raise self.mismatch("not-found", pattern.check, problem, start)
        return found

    def search(self, pattern: CheckPattern, start: int, end: int) -> range | None:
        try:
            return pattern.search(self.text, start, end)
        except UnsetVariable as unset:
            problem = f"cannot match: {unset}. The search began at"
            raise self.mismatch("unset-variable", pattern.check, problem, start) from None

    def mismatch(self, code: str, check: CheckLine, problem: str, offset: int) -> Mismatch:
        number = self.text.count("\n", 0, offset)
        line = self.text.split("\n")[number].strip()
        return Mismatch(code, check, problem, number + 1, shorten(line, 200))
