"""A Fortran format: its edits, and the order in which input and output go through them.

The `fortranformat` library is not used, since it differs from Flang's runtime in many corner cases.
`dt`, `ex` and Hollerith edits are refused.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ..recorder import Unsupported

QUOTED = r"""(?:'[^']*')+|(?:"[^"]*")+"""
TOKEN = re.compile(
    rf"""{QUOTED} | [-+]?\d+p | [\d*]*[(/] | \d*(?:
        (?:e[nsx]|[efg]|d(?![cpt]))\d*(?:\.\d+)?(?:e\d+)? | b[nz] | [ibozal]\d*(?:\.\d+)?
        | t[lr]?\d+ | s[ps]? | [dr][a-z]) | \d*[^,]""",
    re.VERBOSE | re.IGNORECASE,
)
EDIT = re.compile(r"(e[nsx]|t[lr]?|[efgdibozalx])(\d+)?(?:\.(\d+))?(?:e(\d+))?")
BAD_FORMAT = 1005


class IoError(Exception):
    """What ends an I/O statement early. `status` is what `iostat=` gets."""

    def __init__(self, status: int, message: str) -> None:
        self.status = status
        self.message = message


class EditDescriptor(NamedTuple):
    """`es12.4e3` has all four parts. A string has its quote for a name."""

    name: str
    width: int | None = None
    digits: int | None = None
    exponent: int | None = None
    text: str = ""


class Repetition(NamedTuple):
    times: int
    items: list["EditDescriptor | Repetition"]
    bracketed: bool = False


@lru_cache(256)
def parsed(format: str) -> list[EditDescriptor | Repetition]:
    """Blanks mean nothing, except in a string."""
    tokens = iter(TOKEN.findall(re.sub(rf"({QUOTED})|\s", r"\1", format)))
    if next(tokens, "") != "(":
        raise IoError(BAD_FORMAT, f"the format {format.strip()!r} does not start with a bracket")
    return grouped(tokens)


def grouped(tokens: Iterator[str]) -> list[EditDescriptor | Repetition]:
    """The items up to a closing bracket."""
    items: list[EditDescriptor | Repetition] = []
    for token in tokens:
        rest = token.lstrip("*+-0123456789").lower()
        count = token[: len(token) - len(rest)]
        times = 2**62 if count == "*" else int(count or 1)
        if token == ")":
            return items
        if token[0] in "'\"":
            items.append(EditDescriptor("'", text=token[1:-1].replace(token[0] * 2, token[0])))
        elif rest == "(":
            items.append(Repetition(times, grouped(tokens), bracketed=True))
        elif rest in ("p", "x"):
            items.append(EditDescriptor(rest, times))
        else:
            items.append(Repetition(times, [edit_of(rest)]))
    raise IoError(BAD_FORMAT, "the format lacks a closing bracket")


def edit_of(token: str) -> EditDescriptor:
    if token in ("/", ":", "$", "s", "sp", "ss", "bn", "bz", "dp", "rn"):
        return EditDescriptor(token)
    if parts := EDIT.fullmatch(token):
        width, digits, exponent = (int(part) if part else None for part in parts.groups()[1:])
        return EditDescriptor(parts[1], width, digits, exponent, token)
    raise Unsupported(f"the edit descriptor `{token}`")


def unrolled(items: list[EditDescriptor | Repetition]) -> Iterator[EditDescriptor]:
    for item in items:
        if isinstance(item, EditDescriptor):
            yield item
            continue
        for _ in range(item.times if item.items else 0):
            yield from unrolled(item.items)
            if item.times == 2**62:
                yield EditDescriptor(":")


def endless(items: list[EditDescriptor | Repetition]) -> Iterator[EditDescriptor]:
    """While there is data, a format starts again on a new line, from its last group."""
    yield from unrolled(items)
    groups = [i for i, item in enumerate(items) if isinstance(item, Repetition) and item.bracketed]
    while True:
        yield from (EditDescriptor(":"), EditDescriptor("/"))
        yield from unrolled(items[max(groups, default=0) :])


class Formatted:
    """What formatted input and output share: the edits that take no data."""

    def __init__(self, format: str, column: int) -> None:
        self.edits = endless(parsed(format))
        self.column = self.margin = column  # tabs count from where the statement starts
        self.scale = 0
        self.plus = ""
        self.blank = ""
        self.advances = True

    def next_data_edit(self, has_data: bool = True) -> EditDescriptor:
        for _, edit in zip(range(10_000), self.edits, strict=False):
            number = edit.width or 0
            match edit.name:
                case "'":
                    self.literal(edit.text)
                case "/":
                    self.next_line()
                    self.column = self.margin = 0
                case "x" | "tr":
                    self.column += number
                case "tl":
                    self.column = max(self.margin, self.column - number)
                case "t":
                    self.column = self.margin + max(0, number - 1)
                case "p":
                    self.scale = number
                case "s" | "ss" | "sp":
                    self.plus = "+" if edit.name == "sp" else ""
                case "bn" | "bz":
                    self.blank = "0" if edit.name == "bz" else ""
                case "$":
                    self.advances = False
                case "dp" | "rn":  # these ask for what holds anyway
                    pass
                case _ if edit.name != ":" or not has_data:
                    return edit
        raise IoError(BAD_FORMAT, "the format has no edit descriptor for the data")

    def literal(self, text: str) -> None:
        raise NotImplementedError

    def next_line(self) -> None:
        raise NotImplementedError
