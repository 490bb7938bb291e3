"""The look that all views share, and the one place where text becomes markup."""

from functools import cache, lru_cache
from html import escape
from typing import NamedTuple

FONT = "Menlo, Consolas, 'DejaVu Sans Mono', monospace"
FONT_SIZE = 12
CHAR = 7.25  # the width of one character, in pixels
PAGE = 912  # the width of a notebook's output on a screen 1366 pixels wide

INK, FAINT, VARIABLE, LIVE_IN = "#1b1f24", "#59636e", "#6f2fc4", "#c2410c"
BY_CLAUSE = "#1d5fc4"  # a live-in that a data clause made; its arrow is dashed as well
OFFLOAD_BOX = ("#eaf2fd", "#2563b0")  # fill and border
OTHER_BOX = ("none", "#9aa3ad")
ORDER = "#d5dae0"  # the line that joins a graph's nodes in program order


class Mark(NamedTuple):
    """How one kind of change looks. The sign says it without the colour."""

    sign: str
    meaning: str
    colour: str


MARKS = {
    "moved": Mark("→", "moved", "#ffdf85"),
    "original": Mark("◇", "original of a clone", "#ece2fb"),
    "cloned": Mark("◆", "clone", "#d3bcf7"),
    "added": Mark("+", "added", "#b4ecc2"),
    "erased": Mark("−", "erased", "#ffc7c2"),
    "became": Mark("⇒", "became", "#b9dcff"),
    "changed": Mark("~", "changed", "#c5eef0"),
    "stayed": Mark("⊘", "stayed", "#ffd9e8"),
    "failed": Mark("!", "the pass failed here", "#ffb38a"),
}


class Drawing(NamedTuple):
    """SVG elements, and the room that they take."""

    markup: str
    width: float
    height: float


def printable(text: str) -> str:
    """Names in IR may hold any character, but neither XML nor DOT allows them all."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() or char == "\xa0" else "�" for char in text)


def tag(name: str, *children: str, **values: object) -> str:
    """An element around other markup. Write `data_op` for `data-op`, and `class_` for `class`."""
    return f"<{name}{attributes(**values)}>{''.join(children)}</{name}>"


@lru_cache(maxsize=4096, typed=True)
def attributes(**values: object) -> str:
    pairs = [f' {attribute_name(key)}="{quoted(value)}"' for key, value in values.items()]
    return "".join(pairs)


@cache
def attribute_name(key: str) -> str:
    return key.rstrip("_").replace("_", "-")


def quoted(value: object) -> object:
    return value if isinstance(value, (int, float)) else escaped(str(value))


def escaped(text: str) -> str:
    return escape(printable(text))


def text_tag(name: str, text: str, **values: object) -> str:
    """An element around text, which stays text whatever it holds."""
    return tag(name, escaped(text), **values)


def count(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def still_html(markup: str, caption: str = "Run this cell to explore the picture.") -> str:
    """HTML for a stored notebook. A folded output shows its first line, so that is plain text."""
    return f"{escape(caption)}\n{markup}"


def text_at(x: float, y: float, text: str) -> str:
    """Plain SVG text. A picture has thousands of these, so it goes around `tag`."""
    return f'<text x="{x}" y="{y}">{escaped(text)}</text>'
