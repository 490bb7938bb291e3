"""IR in colour: a Pygments lexer for MLIR, and one palette for light and dark pages."""

import pygments
from pygments.formatters import HtmlFormatter
from pygments.lexer import Lexer, RegexLexer, bygroups
from pygments.style import Style
from pygments.token import Comment, Keyword, Name, Number, Punctuation, String, Text

from ..ir import Module
from ..ir.errors import shorten
from ..ir.text import STRING, VALUE, WORD
from .markup import count, tag
from .style import PRE

MOST_LINES = 60
MOST_COLUMNS = 240


class MlirLexer(RegexLexer):
    name = "MLIR"
    tokens = {  # noqa: RUF012
        "root": [
            (r"//.*", Comment),
            # An op's name comes first on its line, or after its results.
            (r'^([ \t]*)("?[a-z_]\w*\.[\w.]+"?|module\b|return\b)(?! =)', bygroups(Text, Keyword)),
            (r'(?<= = )(?:[a-z_]\w*\.[\w.]+|"[\w.]+"(?=\())', Keyword),
            (STRING, String),
            (VALUE, Name.Variable),
            (rf"[@^](?:[\w$.-]+|{STRING})", Name.Function),
            (
                rf"!{WORD}|(?:[su]?i\d+|b?f\d+|index|none|memref|vector|tensor|complex)\b",
                Name.Class,
            ),
            (rf"#{WORD}", Name.Attribute),
            (r"0x[\da-fA-F]+\b|-?\d+(?:\.\d*(?:[eE][-+]?\d+)?)?|(?:true|false)\b", Number),
            (r"(?<=[\d?])x", Punctuation),
            (rf"{WORD}|[ \t]+|\n", Text),
            (r".", Punctuation),
        ]
    }


class MidTones(Style):
    """Each colour stands out from white and from black alike. Plain text keeps the page's own."""

    styles = {  # noqa: RUF012
        Comment: "italic #737b85",
        Keyword: "bold #3577d9",
        Name.Variable: "#c2590f",
        Name.Function: "#a058d6",
        Name.Class: "#12868f",
        Name.Attribute: "#737b85",
        Number: "#cf4781",
        String: "#35883f",
    }


def coloured(text: str, lexer: Lexer | None = None) -> str:
    """The text as a `pre` element. Its styles are inline, which an untrusted notebook allows."""
    formatter = HtmlFormatter(style=MidTones, noclasses=True, nowrap=True)
    html = pygments.highlight(text, lexer or MlirLexer(), formatter)
    # Only some versions of Pygments escape quotes, and a stored output has to suit them all.
    return tag("pre", html.replace("&quot;", '"').replace("&#39;", "'"), style=PRE)


def abridged(program: Module) -> str:
    """The IR of a program, cut short with a note if it is long."""
    lines = str(program).splitlines()
    shown = [shorten(line, MOST_COLUMNS) for line in lines[:MOST_LINES]]
    if shown != lines:
        more = len(lines) - len(shown)
        cut = count(more, "more line") if more else "long lines are cut"
        shown.append(f"// … {cut}; print(...) gives all of it, and acclab.show(...) a picture")
    return "\n".join(shown)
