"""The fonts, colours and marks that all views share."""

from typing import NamedTuple

FONT = "Menlo, Consolas, 'DejaVu Sans Mono', monospace"
FONT_SIZE = 12
CHAR = 7.25  # the width of one character, in pixels
PAGE = 912  # the width of a notebook's output on a screen 1366 pixels wide

CODE = f"font-family:{FONT};font-size:{FONT_SIZE}px"
PRE = "margin:0;white-space:pre;overflow-x:auto;line-height:1.35;background:none"

INK = "#1b1f24"
FAINT = "#59636e"
VARIABLE = "#6f2fc4"
LIVE_IN = "#c2410c"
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


def tinted(colour: str) -> str:
    """CSS for dark text on this colour, which reads well on a light page and on a dark one."""
    return f"color:{INK};background-color:{colour}"
