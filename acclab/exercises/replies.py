"""Verdicts, hints and solutions, made to read well whether a cell shows them or prints them."""

import re
from html import escape

from ..passes.pipeline import Explanation
from .outcome import Outcome

QUOTED = re.compile(r"`([^`\n]+)`")


def markup(text: str) -> str:
    """Plain text as HTML, with what stands in backquotes as code."""
    return QUOTED.sub(r"<code>\1</code>", escape(text))


def paragraph(text: str) -> str:
    """MathJax is kept out, or it would take two `!$acc` for a formula."""
    style = "line-height:1.5;white-space:pre-wrap"
    return f'<div class="mathjax_ignore" style="{style}">{markup(text)}</div>'


class Prose(Explanation):
    def __str__(self) -> str:
        return QUOTED.sub(r"‘\1’", self)

    def _repr_html_(self) -> str:
        return paragraph(repr(self))


class Code(Explanation):
    def _repr_html_(self) -> str:
        return f'<pre style="line-height:1.4;white-space:pre-wrap">{escape(repr(self))}</pre>'


class Verdict(Outcome):
    warning = ""  # why it could not be saved

    def __repr__(self) -> str:
        return f"{super().__repr__()}\n{self.warning}".rstrip()

    def __str__(self) -> str:
        return str(Prose(repr(self)))

    def _repr_html_(self) -> str:
        return paragraph(repr(self))
