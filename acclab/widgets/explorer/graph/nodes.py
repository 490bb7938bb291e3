"""The nodes, from top to bottom, and what each says on each side."""

import re
import textwrap
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from ....ir import Op
from ....ir.errors import shorten
from ....passes.analysis.names import fortran_name
from ....passes.openacc.constructs import RECIPES
from ...style import CHAR, MARKS, count, printable
from ..comparison import Side, StageComparison
from ..rows import Key, Line, Row, any_row
from .folds import Group, is_directive, opens, ops_on

COLUMNS = 32  # of an op's text
FOLD_COLUMNS = 24
PART = 48  # nodes; Graphviz's time grows faster than the square of their number
LINE = 14  # the height of a line of text


class Label(NamedTuple):
    lines: list[str]
    note: str = ""  # after the last line, in a colour of its own: a Fortran name, or "device"
    mark: str | None = None
    offload: bool = False

    @property
    def columns(self) -> int:
        last = f"{self.lines[-1]}  {self.note}".rstrip()
        return max(map(len, [*self.lines, last]))


@dataclass(eq=False)
class Node:
    """An op that has regions is the first node of its own cluster, of the kind "open"."""

    index: int
    kind: str  # op, open, label or fold
    op: int  # the id of its op, or of the first one in the fold
    key: Key
    lines: list[Line]
    labels: list[Label | None]  # None on a side that lacks it
    opens: list[int] = field(default_factory=list)
    part: int = 0  # Graphviz places each part of a long graph by itself

    @cached_property
    def size(self) -> tuple[int, int]:
        """That of the larger side. It owes nothing to the fonts at hand."""
        labels = [label for label in self.labels if label]
        columns = max(label.columns for label in labels)
        return round(columns * CHAR) + 12, max(len(label.lines) for label in labels) * LINE + 4


def make_nodes(comparison: StageComparison, groups: list[Group]) -> list[Node]:
    nodes, sides = list[Node](), comparison.sides
    recipes = {root.id for root in sides[0].roots if root.name in RECIPES}
    for index, lines in enumerate(groups):
        row = any_row(lines[0])
        if len(lines) > 1:
            labels = [fold_label(side, list(ops_on(n, lines))) for n, side in enumerate(sides)]
            node = Node(index, "fold", row.op.id, row.key, lines, labels, opens(comparison, lines))
        else:
            labels = [row_label(*each) for each in zip(sides, lines[0], strict=True)]
            node = Node(index, row.kind, row.op.id, row.key, lines, labels)
        if row.key[0] in recipes:  # it stands on both sides, for arrows to lead from
            node.labels[-1] = node.labels[0]
        nodes.append(node)
    if len(nodes) > 2 * PART:
        split(nodes)
    return nodes


def split(nodes: list[Node]) -> None:
    """Begin a new part about every PART nodes, at one that is nested least."""
    start, part = 0, 0
    while start < len(nodes):
        choice = nodes[start + PART // 2 : start + PART] if start + PART < len(nodes) else []
        cut = min(choice, key=lambda node: (len(node.key), node.kind == "open"), default=None)
        end = cut.index if cut else len(nodes)
        for node in nodes[start:end]:
            node.part = part
        start, part = end, part + 1


def row_label(side: Side, row: Row | None) -> Label | None:
    if row is None:
        return None
    op, text = row.op, printable(tidy(row.text))
    if row.kind == "label":
        return Label([shorten(text, COLUMNS)])
    mark = side.marks.get(op.id)
    sign = f"{MARKS[mark].sign} " if mark else ""
    if row.kind == "open":
        offload = op in side.live_ins
        if len(sign + text) > COLUMNS or is_directive(op):
            text = printable(repr(op))
        return Label(wrap(sign + text, 2), "device" if offload else "", mark, offload)
    name = printable(shorten(fortran_name(op.result) or "", 14)) if op.results else ""
    if "callee" in op.attrs or (is_directive(op) and not name):
        return Label(wrap(sign + text, 4), name, mark)
    lines, room = [sign + text], COLUMNS - len(name)
    if len(f"{sign}{op!r} …") > room and op.results:  # the op's name is never cut
        results, _, rest = text.partition(" = ")
        lines = [shorten(f"{sign}{results} =", COLUMNS), rest]
    if len(lines[-1]) > room:
        lines[-1] = drop_operands(lines[-1], sign, room)
    return Label(lines, name, mark)


def drop_operands(line: str, sign: str, room: int) -> str:
    """Cut words from the end of an op's line, but keep its results and its name."""
    results, equals, _ = line.partition(" = ")
    if equals:
        start = results + equals
    elif line.startswith(sign):
        start = sign
    else:  # the results are on the line above
        start = ""
    name = re.split(r"[ (]", line.removeprefix(start))[0]
    words_that_fit = line[: room - 1].rpartition(" ")[0]
    return max(start + name, words_that_fit, key=len) + " …"


def tidy(text: str) -> str:
    """Without what takes room and says little: fast-math flags, and the zeros of 2.000000e+00."""
    text = re.sub(r" fastmath<[\w,]*>", "", text)
    return re.sub(r"(?<= )-?\d\.\d+e[-+]\d+$", lambda number: repr(float(number[0])), text)


def wrap(text: str, most: int) -> list[str]:
    """A name is cut short rather than broken."""
    lines = textwrap.wrap(text, COLUMNS, break_long_words=False, break_on_hyphens=False)
    if len(lines) > most:
        lines[most - 1 :] = [f"{lines[most - 1]} …"]
    return [shorten(line, COLUMNS + 6) for line in lines]


def fold_label(side: Side, ops: list[Op]) -> Label | None:
    """How many ops, which directives among them, and how many edits of each kind."""
    if not ops:
        return None
    directives = Counter(op.name for op in ops if is_directive(op))
    loops = sum(1 for op in ops if op.regions and op.has("loop") and op.name not in directives)
    held = [count(len(ops), "op")]
    if loops:
        held.append(count(loops, "loop"))
    held += [printable(f"{number} {name}") for name, number in directives.items()]
    marks = Counter(side.marks[op.id] for op in ops if op.id in side.marks)
    edits = [f"{mark.sign} {marks[name]} {name}" for name, mark in MARKS.items() if name in marks]
    commonest = max(marks, key=lambda name: (name != "changed", marks[name]), default=None)
    return Label(fill(held, ", ") + fill(edits, "  "), mark=commonest)


def fill(items: list[str], gap: str) -> list[str]:
    """As many items to a line as fit."""
    lines: list[str] = []
    for item in items:
        if lines and len(lines[-1] + gap + item) <= FOLD_COLUMNS:
            lines[-1] += gap + item
        else:
            lines.append(item)
    return lines
