"""What statements say, and ops that are folded with no statement to stand for them."""

import re
from collections import Counter
from collections.abc import Iterable

from ....ir import Op, SourceLine, Value
from ....passes.analysis.names import designator
from ....passes.analysis.statements import fortran_line
from ...markup import count, printable
from ..side import Side
from .items import Item
from .op_text import wrap
from .spans import COLUMNS, OPENS, NodeEntry, NodeText, Span, TextLine, badges, cut, to_open, width

# Lines that have no ops of their own, and without which the next statement would be misread.
LEADS_IN = re.compile(r"(?i)else(?: ?where)?$|case\b|!\$(?:acc|omp) atomic")
STORES = {"fir.store": 1, "hlfir.assign": 1, "memref.store": 1, "llvm.store": 1, "affine.store": 1}
NOUNS = {"constant": "constant", "shape": "shape", "shape_shift": "shape", "declare": "declaration"}
MOST_NAMES = 4


def statement_entries(sides: list[Side], items: list[Item], follows_label: bool) -> list[NodeEntry]:
    """The entries of one node. Their numbers and their indents line up."""
    numbers = [len(gutter_of(item)) for item in items]
    gutter = max(numbers) + 1 if any(numbers) else 0
    indents = sorted({indent_of(sides, item) for item in items if item.kind == "statement"})
    outermost = min(item.depth for item in items)
    entries = []
    for item in items:
        level = item.depth - outermost
        if item.kind == "statement":
            level = max(level, indents.index(indent_of(sides, item)))
        column = gutter + 2 * min(level, 5)
        if item.kind != "statement":
            entries.append(fold_entry(sides, item, gutter, column))
            continue
        lead_in = side_with(sides, item).statements.neighbour(item.statements[0], -1)
        if lead_in and leads_in(lead_in, item) and not (follows_label and item is items[0]):
            start = column if lead_in.text.startswith("!") else max(column - 2, gutter)
            text = NodeText([numbered(lead_in, gutter, start, COLUMNS)])
            entries.append(
                NodeEntry([text if n in item.sides else None for n in range(len(sides))])
            )
        entries.append(statement_entry(sides, item, gutter, column))
    return entries


def leads_in(line: SourceLine, item: Item) -> bool:
    """An `else` above the head of the item's frame belongs to a branch further out."""
    heads = item.frame.statements if item.frame else []
    return bool(LEADS_IN.match(line.text)) and all(head.number < line.number for head in heads)


def side_with(sides: list[Side], item: Item) -> Side:
    return sides[min(item.sides)]


def indent_of(sides: list[Side], item: Item) -> int:
    return side_with(sides, item).statements.indent(item.statements[0])


def gutter_of(item: Item) -> str:
    if not item.statements:
        return ""
    first = min(statement.number for statement in item.statements)
    last = max(statement.number for statement in item.statements)
    return str(first) if first == last else f"{first}–{last}"


def numbered(statement: SourceLine, gutter: int, column: int, columns: int) -> TextLine:
    number = str(statement.number)
    text = cut(printable(statement.text), max(columns - column, 16))
    return [Span(max(gutter - 1 - len(number), 0), number, "faint"), Span(column, text)]


def statement_entry(sides: list[Side], item: Item, gutter: int, column: int) -> NodeEntry:
    marks = [badges(side, ops) for side, ops in zip(sides, item.hidden, strict=True)]
    room = COLUMNS - max(map(width, marks))
    lines = [numbered(item.statements[0], gutter, column, room)]
    if item.is_open:  # it is what the reader asked about, so there is room for more
        words = [cut(word, room - column) for word in printable(item.statements[0].text).split()]
        first, *rest = wrap(words, max(room - column, 16))
        lines = [[lines[0][0], Span(column, first)]]
        lines += [[Span(column + 2, line.lstrip())] for line in rest[:3]]
    texts = [
        NodeText([lines[0] + marks[number], *lines[1:]]) if number in item.sides else None
        for number in range(len(sides))
    ]
    return NodeEntry(texts, to_open(sides, item.hidden))


def fold_entry(sides: list[Side], item: Item, gutter: int, column: int) -> NodeEntry:
    texts: list[NodeText | None] = []
    for side, ops in zip(sides, item.hidden, strict=True):
        if not ops:
            texts.append(None)
            continue
        marks = badges(side, ops)
        phrases = effects(ops) or [kinds(ops)]
        if item.kind == "run" and (lines := lines_of(side, ops)):
            phrases[-1] += f", of {lines}"
        words = printable("⋯ " + "; ".join(phrases)).split()
        room = max(COLUMNS - column - width(marks), 20)
        first, *rest = wrap([cut(word, room - 4) for word in words], room)
        rows = [[Span(column, first, "faint"), *marks]]
        rows += [[Span(column + 2, line.lstrip(), "faint")] for line in rest]
        if numbers := gutter_of(item):
            rows[0].insert(0, Span(gutter - 1 - len(numbers), numbers, "faint"))
        texts.append(NodeText(rows))
    if item.kind == "run":
        return NodeEntry(texts, to_open(sides, item.hidden))
    firsts = (next(op for ops in part.hidden for op in ops) for part in item.parts[:OPENS])
    return NodeEntry(texts, [~op.id for op in firsts])


def lines_of(side: Side, ops: list[Op]) -> str:
    """Where ops came from that are not with their statements."""
    lines = (fortran_line(op, side.module) for op in ops if not op.has("constant"))
    numbers = sorted({line.number for line in lines if line})
    if len(numbers) < 2:
        return f"line {numbers[0]}" if numbers else ""
    return f"lines {numbers[0]}–{numbers[-1]}"


def effects(ops: list[Op]) -> list[str]:
    stored = [name for op in ops if (name := stored_variable(op))]
    callees = [op.attrs["callee"].string for op in ops if "callee" in op.attrs]
    loops = sum(op.has("loop") for op in ops)
    phrases = [f"stores to {listed(stored)}"] if stored else []
    if called := [callee_name(name) for name in callees if not name.startswith("_FortranAio")]:
        phrases.append(f"calls {listed(called)}")
    if len(called) < len(callees):
        phrases.append("does I/O")
    if loops and phrases:
        phrases.append(f"in {count(loops, 'loop')}")
    return phrases


def stored_variable(op: Op) -> str | None:
    if op.name.startswith("acc.atomic.") and (address := op.operand("x")):
        return name_of(address)
    if op.name not in STORES:
        return None
    source = op.operands[0].op or op.operands[0].block.parent
    if source and source.name in ("fir.do_loop", "acc.loop") and op.name == "fir.store":
        return None  # a loop's counter
    return name_of(op.operands[STORES[op.name]])


def name_of(address: Value) -> str:
    return designator(address) or address.name


def callee_name(symbol: str) -> str:
    """Flang mangles the procedure `p` of the module `m` as `_QMmPp`."""
    procedure = re.fullmatch(r"_Q.*P([a-z]\w*)", symbol)
    return procedure[1] if procedure else symbol.removeprefix("_FortranA")


def listed(names: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(names))
    if len(distinct) > MOST_NAMES + 1:
        return f"{', '.join(distinct[:MOST_NAMES])} and {len(distinct) - MOST_NAMES} more"
    return ", ".join(distinct)


def kinds(ops: Iterable[Op]) -> str:
    """Such as `3 constants, fir.load`, the commonest first."""
    counts = Counter(NOUNS.get(op.name.rpartition(".")[2], op.name) for op in ops)
    phrases = []
    for name, number in counts.most_common():
        if name in NOUNS.values():
            phrases.append(count(number, name))
        else:
            phrases.append(name if number == 1 else f"{number} {name}")
    return ", ".join(phrases[:3]) + (", …" if len(phrases) > 3 else "")
