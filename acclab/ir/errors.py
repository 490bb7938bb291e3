"""Errors that name their place and read well at a shell and in a notebook."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cached_property
from typing import NamedTuple


class Source:
    """A text that IR was read from."""

    def __init__(self, name: str, text: str, first_line: int = 1) -> None:
        self.name = name
        self.text = text
        self.first_line = first_line

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text))]


class Place(NamedTuple):
    """One character of a source."""

    source: Source
    offset: int

    @property
    def position(self) -> tuple[int, int]:
        """The line and the column, both counted from 1."""
        starts = self.source.line_starts
        index = bisect_right(starts, self.offset) - 1
        return index + self.source.first_line, self.offset - starts[index] + 1

    def __str__(self) -> str:
        return "{}:{}:{}".format(self.source.name, *self.position)

    def excerpt(self) -> str:
        """The line with a caret below it. A very long line is cut around the caret."""
        text, column = self.source.text, self.position[1] - 1
        left = text[self.offset - column : self.offset]
        right = text[self.offset : self.offset + 121].partition("\n")[0]
        left = left if len(left) <= 120 else "..." + left[-60:]
        right = right if len(right) <= 120 else right[:60] + "..."
        return f"{left}{right}\n" + re.sub(r"[^\t]", " ", left) + "^"


class Error(Exception):
    """A fault in what the user gave. Its text is all that they need to see.

    Code that has to tell errors apart reads `code`, or a subclass's fields, and never the message.
    """

    def __init__(self, message: str, place: Place | None = None, code: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.place = place
        self.code = code

    def __str__(self) -> str:
        if self.place is None:
            return f"error: {self.message}"
        return f"{self.place}: error: {self.message}\n{self.place.excerpt()}"

    def _render_traceback_(self) -> list[str]:
        """IPython shows these lines in place of a traceback."""
        return str(self).split("\n")


class UnknownName(Error):
    """A name that is not on a list. `what` says which list, as in "pass"."""

    def __init__(self, what: str, name: str, hint: str) -> None:
        super().__init__(f"unknown {what} '{name}'; {hint}", code="unknown-name")
        self.what = what
        self.name = name


def unknown_name(what: str, name: str, known: Iterable[str], hint: str = "") -> UnknownName:
    """The error suggests the nearest name. With none near, it gives `hint`, or the whole list."""
    names = sorted(known)
    close = get_close_matches(name, names, 1) or [
        other for other in names if name and name in other
    ]
    if close:
        return UnknownName(what, name, f"did you mean '{close[0]}'?")
    return UnknownName(what, name, hint or f"choose from {', '.join(names)}")


def shorten(text: str, width: int = 100) -> str:
    return text if len(text) <= width else text[: width - 3] + "..."
