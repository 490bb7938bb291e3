"""Verdicts, hints and solutions, made to read well whether a cell shows them or prints them."""

import re

from ..passes.pipeline import Explanation
from ..widgets.markup import NO_MATH, escaped_lines, tag
from ..widgets.view import View
from .outcome import Outcome

QUOTED = re.compile(r"`([^`\n]+)`")


def markup(text: str) -> str:
    """Plain text as HTML, with what stands in backquotes as code."""
    return QUOTED.sub(r"<code>\1</code>", escaped_lines(text))


def paragraph(text: str) -> str:
    return tag("div", markup(text), class_=NO_MATH, style="line-height:1.5;white-space:pre-wrap")


class Prose(Explanation, View):
    def __str__(self) -> str:
        return QUOTED.sub(r"‘\1’", self)

    def still(self) -> str:
        return paragraph(repr(self))


class Code(Explanation, View):
    def still(self) -> str:
        return tag("pre", escaped_lines(repr(self)), style="line-height:1.4;white-space:pre-wrap")


class ShownOutcome(Outcome, View):
    warning = ""  # why it could not be saved

    def __repr__(self) -> str:
        return f"{super().__repr__()}\n{self.warning}".rstrip()

    def __str__(self) -> str:
        return str(Prose(repr(self)))

    def still(self) -> str:
        return paragraph(repr(self))
