"""`--verify-diagnostics`: what a tool said, against the test's `expected-error` comments."""

import re
from typing import NamedTuple

from ...ir import Error, Source

EXPECTED = re.compile(
    r"expected-(?P<kind>error|warning|remark|note)(?P<regex>-re)? *"
    r"(?:@(?P<where>[+-]\d+|above|below|unknown))? *\{\{(?P<text>.*)\}\}\s*$"
)


class Diagnostic(NamedTuple):
    line: int | None  # None if it has no location
    kind: str
    text: str


class Expectation(NamedTuple):
    diagnostic: Diagnostic
    is_regex: bool

    def is_met_by(self, said: Diagnostic) -> bool:
        line, kind, text = self.diagnostic
        if (line, kind) != (said.line, said.kind):
            return False
        if not self.is_regex:
            return text in said.text
        parts = re.split(r"\{\{(.*?)\}\}", text)
        parts[::2] = map(re.escape, parts[::2])
        parts[1::2] = [f"(?:{part})" for part in parts[1::2]]
        try:
            return re.search("".join(parts), said.text) is not None
        except re.error as error:
            raise Error(f"cannot read the pattern {{{{{text}}}}}: {error}") from None


def expectations(source: Source) -> list[Expectation]:
    lines = dict(enumerate(map(EXPECTED.search, source.text.split("\n")), source.first_line))
    plain = [number for number, match in lines.items() if not match]

    def target(number: int, where: str) -> int | None:
        if where == "unknown":
            return None
        if where == "above":
            return max((each for each in plain if each < number), default=number)
        if where == "below":
            return min((each for each in plain if each > number), default=number)
        return number + int(where)

    return [
        Expectation(
            Diagnostic(target(number, match["where"] or "0"), match["kind"], match["text"]),
            bool(match["regex"]),
        )
        for number, match in lines.items()
        if match
    ]


def mismatches(source: Source, said: list[Diagnostic]) -> list[str]:
    """A message for each diagnostic that was not expected, and each that did not come."""
    expected = expectations(source)

    def place(each: Diagnostic) -> str:
        return f"{source.name}:{each.line}" if each.line else source.name

    missing = [each.diagnostic for each in expected if not any(map(each.is_met_by, said))]
    extra = [each for each in said if not any(other.is_met_by(each) for other in expected)]
    return [
        *(f'{place(each)}: expected {each.kind} "{each.text}" did not come' for each in missing),
        *(f"{place(each)}: unexpected {each.kind}: {each.text}" for each in extra),
    ]
