"""Which thread wrote each element of an array, read from a simulation."""

from collections import Counter
from collections.abc import Sequence
from math import prod

from ..ir import Error, unknown_name
from ..sim import Simulation
from ..sim.ops.launches import MAX_ENTRIES
from ..sim.simulation import ThreadWork
from .markup import NO_MATH, count, tag, text_tag
from .style import FONT, MARKS, tinted
from .view import View

MOST_CELLS = 600
BLOCK_COLOURS = ("#cfe3fb", "#b4ecc2", "#ffdf85", "#d3bcf7", "#c5eef0", "#ffd9e8")
CELL = (
    f"padding:3px 4px;text-align:center;line-height:1.25;font-family:{FONT};font-size:11px;"
    "white-space:pre;min-width:5ch;border:1px solid #9aa3ad"
)

Writer = tuple[tuple[int, ...], tuple[int, ...]]  # a block and a thread, each in x, y and z


class ThreadMap(View):
    """A cell for each element of an array, in the order of memory, `columns` to a row.

    The array is `variable`, or else the first that a kernel's thread wrote.
    """

    caption = "Which thread wrote each element:"

    def __init__(self, simulation: Simulation, variable: str | None = None, columns: int = 16):
        if not isinstance(simulation, Simulation):
            raise Error("ThreadMap takes what acclab.simulate returns")
        if not isinstance(columns, int) or columns < 1:
            raise Error(f"columns must be a whole number above 0, not {columns!r}")
        self.simulation = simulation
        self.columns = columns
        names = list(dict.fromkeys(write.variable for write in thread_writes(simulation)))
        if variable is not None and variable not in names:
            raise unknown_name("written variable", str(variable), map(str, names))
        self.variable = variable or next(iter(names), None)
        writes = [write for write in thread_writes(simulation) if write.variable == self.variable]
        self.length = max(map(known_length, writes), default=0)
        self.writers: dict[int, set[Writer]] = {}
        for write in writes:
            self.writers.setdefault(write.index[0], set()).add((write.block, write.thread))
        self.stores = Counter(write.index[0] for write in writes)
        self.block_rank = rank([write.block for write in writes])
        self.thread_rank = rank([write.thread for write in writes])

    def rows(self) -> list[range]:
        shown = range(min(self.length, MOST_CELLS))
        return [shown[start : start + self.columns] for start in shown[:: self.columns]]

    def label(self, index: int) -> str:
        writers = self.writers.get(index, set())
        if not writers:
            return "·"
        if len(writers) > 1:
            return f"×{len(writers)}"
        [(block, thread)] = writers
        name = f"b{numbers(block, self.block_rank)} t{numbers(thread, self.thread_rank)}"
        if self.is_rewritten(index):
            return f"{name} ({self.stores[index]})"
        return name

    def is_rewritten(self, index: int) -> bool:
        """One thread wrote it, and more than once."""
        return self.stores[index] > 1 and len(self.writers[index]) == 1

    def summary(self) -> str:
        fault = self.simulation.fault
        stopped = f" The run stopped with a {fault}" if fault else ""
        if not self.writers:
            return f"No thread of a kernel wrote anything.{stopped}"
        threads = count(len(set().union(*self.writers.values())), "thread")
        text = (
            f"{threads} wrote {len(self.writers)} of the {self.length} elements of {self.variable}."
        )
        if shared := sum(len(writers) > 1 for writers in self.writers.values()):
            text += f" More than one thread wrote {shared} of them."
        if rewritten := sum(map(self.is_rewritten, self.writers)):
            text += f" The same thread wrote {rewritten} of them more than once."
        if self.length > MOST_CELLS:
            text += f" The first {MOST_CELLS} are shown."
        if len(self.simulation.thread_work) >= MAX_ENTRIES:
            text += " The record is full, so later writes are missing."
        return text + stopped

    def __repr__(self) -> str:
        rows = (" | ".join(map(self.label, row)) for row in self.rows())
        return "\n".join([*rows, self.summary()])

    def still(self) -> str:
        rows = (
            tag("tr", text_tag("th", f"{row.start}"), *map(self.cell, row)) for row in self.rows()
        )
        table = tag(
            "table", *rows, style="margin-left:0;table-layout:auto;border-collapse:collapse"
        )
        legend = (
            f"b: block {', '.join('xyz'[: self.block_rank])};\xa0 "
            f"t: thread {', '.join('xyz'[: self.thread_rank])};\xa0 "
            "· no thread;\xa0 ×2: two threads. At the left is the index of a row's first element."
        )
        if any(map(self.is_rewritten, self.writers)):
            legend += " A number in brackets says how often the thread wrote the element."
        lines = [*self.summary().splitlines(), legend if self.writers else ""]
        below = "".join(text_tag("p", line) for line in lines)
        return tag("div", table, below, class_=NO_MATH, style="overflow-x:auto")

    def cell(self, index: int) -> str:
        writers = self.writers.get(index, set())
        paint = f";{tinted(colour(writers))}" if writers else ""
        if self.is_rewritten(index):
            paint = f";font-weight:bold;{tinted(MARKS['failed'].colour)}"
        return text_tag("td", self.label(index), title=f"element {index}", style=CELL + paint)


def thread_writes(simulation: Simulation) -> list[ThreadWork]:
    return [work for work in simulation.thread_work if work.kind == "wrote"]


def known_length(write: ThreadWork) -> int:
    """The array's length if the store's type gives it, and else as far as this write reaches."""
    shapes = [value.type.shape for value in write.op.operands if value.type.kind == "memref"]
    lengths = [prod(extent or 0 for extent in shape) for shape in shapes]
    return max([write.index[0] + 1, *lengths])


def rank(ids: Sequence[Sequence[int]]) -> int:
    """How many of x, y and z it takes to tell these apart."""
    return max((axis + 1 for id in ids for axis, number in enumerate(id) if number), default=1)


def numbers(id: Sequence[int], rank: int) -> str:
    return ",".join(map(str, id[:rank]))


def colour(writers: set[Writer]) -> str:
    if len(writers) > 1:
        return MARKS["failed"].colour
    [(block, _)] = writers
    return BLOCK_COLOURS[sum(block) % len(BLOCK_COLOURS)]
