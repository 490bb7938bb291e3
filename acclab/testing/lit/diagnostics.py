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
            return max((line for line in plain if line < number), default=number)
        if where == "below":
            return min((line for line in plain if line > number), default=number)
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

    def place(diagnostic: Diagnostic) -> str:
        return f"{source.name}:{diagnostic.line}" if diagnostic.line else source.name

    missing = [wanted.diagnostic for wanted in expected if not any(map(wanted.is_met_by, said))]
    extra = [came for came in said if not any(other.is_met_by(came) for other in expected)]
    return [
        *(
            f'{place(diagnostic)}: expected {diagnostic.kind} "{diagnostic.text}" did not come'
            for diagnostic in missing
        ),
        *(
            f"{place(diagnostic)}: unexpected {diagnostic.kind}: {diagnostic.text}"
            for diagnostic in extra
        ),
    ]
