"""What one check line asks for: text, `{{regex}}`, `[[NAME:regex]]`, `[[NAME]]` and `[[#N+1]]`."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from .directives import BadCheck, CheckLine, CheckOptions, UnsupportedCheck
from .posix_regex import translate

NAME = r"\$?[A-Za-z_][A-Za-z0-9_]*"
TERM = rf"\s*(?:{NAME}|@LINE|-?(?:0x[0-9a-fA-F]+|[1-9]\d*|0))\s*"
NUMERIC = re.compile(
    rf"#\s*(?:%(?P<format>[udxX])\s*,)?\s*(?:(?P<name>{NAME})\s*:)?"
    rf"\s*(?:(?:==)?(?P<sum>{TERM}(?:[-+]{TERM})*))?"
)
DIGITS = {"u": "[0-9]+", "d": "-?[0-9]+", "x": "[0-9a-f]+", "X": "[0-9A-F]+"}
MOST_GROUPS = 9  # LLVM cannot refer back to a later one


class UnsetVariable(Exception):
    """A variable is used that no line has captured, or a sum does not fit its format."""


@dataclass
class CheckVariables:
    texts: dict[str, str] = field(default_factory=dict)
    numbers: dict[str, int] = field(default_factory=dict)
    # Known once the checks are read: a format for each numeric variable, and "" for each other.
    formats: dict[str, str] = field(default_factory=dict)

    def forget_local(self) -> None:
        for table in (self.texts, self.numbers):
            for name in [name for name in table if not name.startswith("$")]:
                del table[name]


class Substitution(NamedTuple):
    """A variable's text; or with a format, a sum of numbers and numeric variables."""

    expression: str
    format: str = ""

    def text(self, variables: CheckVariables, line: int) -> str:
        if not self.format:
            if self.expression not in variables.texts:
                raise UnsetVariable(f"no line has captured {self.expression}")
            return variables.texts[self.expression]
        total = 0
        for sign, term in re.findall(rf"([-+]?)({TERM})", "+" + self.expression):
            term = term.strip()
            if term == "@LINE":
                value = line
            elif not re.fullmatch(NAME, term):
                value = int(term, 0)
            elif term in variables.numbers:
                value = variables.numbers[term]
            else:
                raise UnsetVariable(f"no line has captured the number {term}")
            total += -value if sign == "-" else value
        if total < 0 and self.format != "d":
            raise UnsetVariable(f"{self.expression} is {total}, and only %d may be negative")
        return format(total, self.format.replace("u", "d"))


class CheckPattern:
    def __init__(self, check: CheckLine, options: CheckOptions, variables: CheckVariables) -> None:
        self.check = check
        self.variables = variables
        self.flags = re.MULTILINE | re.ASCII | (re.IGNORECASE if options.ignore_case else 0)
        self.parts: list[str | Substitution] = []  # a str is a piece of a Python regex
        self.captures: dict[str, int] = {}  # the number of each variable's group
        self.groups = 0
        self.has_variables = False
        self.has_regex = False
        if bool(check.text) == (check.kind == "EMPTY"):
            raise BadCheck("only EMPTY has no pattern, and it can have none", check)
        if check.kind == "EMPTY":
            self.parts.append("\n$")
        elif check.is_literal:
            self.parts.append(re.escape(check.text))
        else:
            self.read(check.text)
            if options.match_full_lines and check.kind != "NOT":
                margin = "" if options.strict_whitespace else " *"
                self.parts = [f"^{margin}", *self.parts, f"{margin}$"]
        if check.kind == "LABEL" and self.has_variables:
            raise BadCheck("a label can neither capture nor use a variable", check)

    # Reading

    def read(self, text: str) -> None:
        while text:
            if text.startswith("{{"):
                regex, closed, rest = text[2:].partition("}}")
                if not closed:
                    raise BadCheck("`{{` is never closed", self.check)
                self.add_regex(regex, is_group="|" in text)
                text = rest
            elif text.startswith("[[") and not text.startswith("[[["):
                end = self.end_of_variable(text)
                self.add_variable(text[2:end])
                text = text[end + 2 :]
            else:
                following = re.compile(r"\{\{|\[\[|\Z").search(text, 1)
                assert following
                self.parts.append(re.escape(text[: following.start()]))
                text = text[following.start() :]

    def end_of_variable(self, text: str) -> int:
        depth = 0
        for token in re.finditer(r"\\.|.", text[2:]):
            if depth == 0 and text.startswith("]]", token.start() + 2):
                return token.start() + 2
            depth += (token[0] == "[") - (token[0] == "]")
            if depth < 0:
                break
        raise BadCheck("`[[` is never closed; for two brackets, write {{\\[\\[}}", self.check)

    def add_regex(self, posix: str, is_group: bool) -> None:
        try:
            regex = translate(posix)
            self.groups += is_group + re.compile(regex).groups
        except (ValueError, re.error) as error:
            raise BadCheck(f"`{posix}` is no POSIX regex: {error}", self.check) from None
        except NotImplementedError as lacking:
            raise self.lacks(str(lacking)) from None
        self.parts.append(f"({regex})" if is_group else f"(?:{regex})")
        self.has_regex = True

    def add_variable(self, text: str) -> None:
        self.has_variables |= not text.startswith("#")
        name, colon, regex = text.partition(":")
        if text.startswith("#"):
            self.add_number(text)
        elif re.fullmatch(r"@LINE(?:[-+](?:[1-9]\d*|0))?", text):
            self.parts.append(Substitution(text, "u"))
        elif not re.fullmatch(NAME, name):
            raise BadCheck(f"'{name}' is no name for a variable", self.check)
        elif colon:
            self.define(name, "")
            self.add_regex(regex or "()", is_group=True)
        elif name not in self.captures or self.variables.formats[name]:
            self.parts.append(Substitution(name))
        elif self.captures[name] > MOST_GROUPS:
            raise BadCheck(
                f"a line can use only its first {MOST_GROUPS} captures again", self.check
            )
        else:
            self.parts.append(f"(?:\\{self.captures[name]})")

    def add_number(self, text: str) -> None:
        found = NUMERIC.fullmatch(text)
        if not found:
            raise self.lacks(f"[[{text}]]; it has sums, and the formats %u, %d, %x and %X")
        used = re.findall(rf"(?<![@\w]){NAME}", found["sum"] or "")
        if any(name in self.captures for name in used):
            raise BadCheck("a number cannot be used on the line that captures it", self.check)
        formats = {self.variables.formats.get(name) or "u" for name in used}
        if "@LINE" in text:
            formats.add("u")
        if len(formats) > 1 and not found["format"]:
            raise BadCheck(f"the numbers in [[{text}]] differ in format; state one", self.check)
        format = found["format"] or next(iter(formats), "u")
        if found["name"]:
            self.define(found["name"], format)
        self.groups += bool(found["name"])
        opening = "(" if found["name"] else "(?:"
        digits = Substitution(found["sum"], format) if found["sum"] else DIGITS[format]
        self.parts += [opening, digits, ")"]
        self.has_variables |= bool(found["sum"])

    def define(self, name: str, format: str) -> None:
        if self.variables.formats.setdefault(name, format) != format:
            raise BadCheck(f"{name} is captured as another kind of variable before", self.check)
        self.captures[name] = self.groups + 1

    def lacks(self, what: str) -> UnsupportedCheck:
        return UnsupportedCheck(f"acclab's FileCheck lacks {what}", self.check, "checks")

    # Matching

    def search(self, text: str, start: int, end: int) -> range | None:
        """The first match between two offsets. It sets the variables that the line captures."""
        regex = "".join(map(self.regex_for, self.parts))
        if self.parts[:1] == ["\n$"] or "^" in regex or self.has_regex:
            found = self.longest_match(regex, text[start:end])  # `^` also matches at `start`
            offset = start
        else:
            found = re.compile(regex, self.flags).search(text, start, end)
            offset = 0
        if not found:
            return None
        for name, group in self.captures.items():
            if format := self.variables.formats[name]:
                self.variables.numbers[name] = int(found[group], 16 if format in "xX" else 10)
            else:
                self.variables.texts[name] = found[group]
        skipped = self.check.kind == "EMPTY"  # the end of the line before
        return range(offset + found.start() + skipped, offset + found.end())

    def regex_for(self, part: str | Substitution) -> str:
        if isinstance(part, str):
            return part
        return re.escape(part.text(self.variables, self.check.line))

    def longest_match(self, regex: str, text: str) -> re.Match[str] | None:
        """Python takes the first alternative that fits, and POSIX the longest."""
        found = re.search(regex, text, self.flags)
        while found and self.has_regex:
            line_end = (text + "\n").index("\n", found.end())
            if line_end == found.end():
                break
            further = re.compile(rf"{regex}(?=.{{0,{line_end - found.end() - 1}}}\Z)", self.flags)
            longer = further.match(text, found.start(), line_end)
            if not longer:
                break
            found = longer
        return found
