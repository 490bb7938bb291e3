"""What a node says, as lines of text on a grid of columns."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ....ir import Op
from ...style import MARKS
from ..side import Side

COLUMNS = 54  # of a head or a statement
OPENS = 48  # a click shows all ops of a fold this long


class Span(NamedTuple):
    column: int  # a negative one counts from the right edge of the node
    text: str
    style: str = "plain"  # or bold, faint, variable, raw or device
    op: int | None = None  # the op that a click on it asks about
    mark: str | None = None  # gives it a colour behind
    stressed: frozenset[str] = frozenset()  # the words in it that changed

    @property
    def end(self) -> int:
        return self.column + len(self.text)


TextLine = list[Span]


class NodeText(NamedTuple):
    lines: list[TextLine]
    op: int | None = None
    mark: str | None = None
    uses: tuple[int, ...] = ()  # the ops that define the operands of `op`

    @property
    def columns(self) -> int:
        return max(map(width, self.lines))


@dataclass(eq=False)
class NodeEntry:
    """An op, a statement or a row. It takes the same room on both sides."""

    texts: list[NodeText | None]  # None on a side that lacks it
    opens: list[int] = field(default_factory=list)  # what a click adds to the opened ops
    signs: set[str] = field(default_factory=set)  # words in it that the legend explains
    beside: bool = False  # does it begin on the last line of the entry before it?

    @property
    def height(self) -> int:
        return max(len(text.lines) for text in self.texts if text)


def width(line: TextLine) -> int:
    left = max((span.end for span in line if span.column >= 0), default=0)
    right = max((2 - span.column for span in line if span.column < 0), default=0)
    return left + right


def cut(text: str, columns: int) -> str:
    return text if len(text) <= columns else text[: columns - 1].rstrip() + "…"


def signed(text: str, mark: str | None) -> str:
    return f"{MARKS[mark].sign} {text}" if mark else text


def badges(side: Side, ops: Iterable[Op]) -> TextLine:
    """At the right edge, how many of these ops have each mark."""
    counts = Counter(side.marks[op.id] for op in ops if op.id in side.marks)
    spans = []
    column = 1
    for mark in reversed(MARKS):
        if mark in counts:
            text = f"{MARKS[mark].sign}{counts[mark]}"
            column -= len(text) + 1
            spans.append(Span(column, text, mark=mark))
    return spans[::-1]


def to_open(sides: list[Side], hidden: list[list[Op]]) -> list[int]:
    """What a click on a fold shows: all of a short one, else its edits, else ops at even steps."""
    ops = {op.id: op for ops_of_side in hidden for op in ops_of_side}
    outer = [id for id, op in ops.items() if op.parent is None or op.parent.id not in ops]
    edited = [id for id in ops if any(id in side.marks for side in sides)]
    for choice in (list(ops), outer, edited):
        if 0 < len(choice) <= OPENS:
            return choice
    step = max(len(outer) // 8, 1)
    return outer[step // 2 :: step]
