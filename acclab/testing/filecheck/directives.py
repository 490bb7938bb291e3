"""Finds the check lines of a test."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...ir import Error

KINDS = "NEXT|SAME|NOT|DAG|LABEL|EMPTY"
SUFFIX = re.compile(
    rf"(?:(?P<dash>[-_])(?:(?P<kind>{KINDS})|COUNT-(?P<count>\d+)))?"
    r"(?P<literal>\{\s*LITERAL\s*(?:,\s*LITERAL\s*)*\})?:"
)
BAD_SUFFIX = re.compile(r"[-_](?:COUNT-|(?:DAG|NEXT|SAME|EMPTY)-NOT:|NOT-(?:DAG|NEXT|SAME|EMPTY):)")


class CheckOptions(NamedTuple):
    """FileCheck's flags."""

    check_prefixes: Sequence[str] = ()  # none stands for CHECK
    comment_prefixes: Sequence[str] = ()  # none stands for COM and RUN
    implicit_check_not: Sequence[str] = ()
    definitions: Sequence[str] = ()  # `NAME=text`, or `#NAME=number`
    allow_unused_prefixes: bool = False
    allow_empty: bool = False
    strict_whitespace: bool = False
    match_full_lines: bool = False
    ignore_case: bool = False
    enable_var_scope: bool = False
    allow_deprecated_dag_overlap: bool = False


class CheckLine(NamedTuple):
    prefix: str
    kind: str  # "" for a plain one, or NEXT, SAME, NOT, DAG, LABEL or EMPTY
    text: str
    line: int  # 0 for one that a flag gave
    times: int = 1
    is_literal: bool = False

    def __str__(self) -> str:
        kind = f"COUNT-{self.times}" if self.times > 1 else self.kind
        name = f"{self.prefix}-{kind}" if kind else self.prefix
        return f"{name}: {self.text}".rstrip()


class BadCheck(Error):
    """FileCheck refuses the checks themselves, whatever the input is."""

    def __init__(
        self, message: str, check: CheckLine | None = None, code: str = "bad-check"
    ) -> None:
        if check and check.line:
            message = f"line {check.line}: `{check}`: {message}"
        super().__init__(message, code=code)


class UnsupportedCheck(BadCheck):
    """LLVM's FileCheck has something here that this one lacks."""


def canonical(text: str, options: CheckOptions) -> str:
    text = text.replace("\r\n", "\n")
    if options.strict_whitespace:
        return text
    return re.sub(r"[ \t]+", " ", text)


def read_directives(test: str, options: CheckOptions) -> list[CheckLine]:
    prefixes = list(options.check_prefixes or ["CHECK"])
    comments = list(options.comment_prefixes or ["COM", "RUN"])
    for prefix in prefixes + comments:
        if not re.fullmatch(r"[A-Za-z0-9_-]+", prefix):
            raise BadCheck(f"'{prefix}' cannot be a prefix")
        if (prefixes + comments).count(prefix) > 1:
            raise BadCheck(f"the prefix {prefix} is given twice")
    longest_first = sorted(prefixes + comments, key=len, reverse=True)
    any_prefix = re.compile(rf"(?<![\w-])(?:{'|'.join(longest_first)})", re.ASCII)
    checks = []
    for number, line in enumerate(canonical(test, options).split("\n"), 1):
        for found in any_prefix.finditer(line):
            rest = line[found.end() :]
            if found[0] in comments:
                if rest.startswith(":"):
                    break
            elif check := read_directive(found[0], rest, number, options):
                checks.append(check)
                break
    return checks


def read_directive(prefix: str, rest: str, line: int, options: CheckOptions) -> CheckLine | None:
    suffix = SUFFIX.match(rest)
    if not suffix:
        if BAD_SUFFIX.match(rest):
            raise BadCheck(f"line {line}: `{prefix}{rest.partition(':')[0]}` is no directive")
        return None
    text = rest[suffix.end() :].partition("\r")[0]
    if not (options.strict_whitespace and options.match_full_lines):
        text = text.strip(" \t")
    times = int(suffix["count"] or 1)
    check = CheckLine(prefix, suffix["kind"] or "", text, line, times, bool(suffix["literal"]))
    if suffix["dash"] == "_":
        raise BadCheck("it is written with `_` in place of `-`", check)
    if not times:
        raise BadCheck("a count starts at 1; for none, write NOT", check)
    return check


def require_prefixes(checks: Sequence[CheckLine], options: CheckOptions) -> None:
    """A prefix that no line has is most likely misspelt."""
    if options.implicit_check_not and not options.check_prefixes:
        return
    used = {check.prefix for check in checks}
    unused = [prefix for prefix in options.check_prefixes or ["CHECK"] if prefix not in used]
    if unused and not (used and options.allow_unused_prefixes):
        raise BadCheck(f"no check lines have the prefix {unused[0]}", code="no-checks")
