"""The head of a construct: what it is, where it is in the Fortran, and what crosses its border."""

from itertools import zip_longest
from pathlib import PurePath

from ....ir import Op
from ....passes.analysis.names import fortran_name
from ....passes.analysis.statements import does_work, fortran_line
from ....passes.borders import COPIES, BorderRow, Crossing
from ....passes.openacc.constructs import RECIPES
from ...markup import printable
from ..comparison import StageComparison
from ..side import Side, maker
from .items import Item, ops_of
from .op_text import brief, changed_words, unseen_changes, uses_of, wrapped
from .spans import COLUMNS, NodeEntry, NodeText, Span, TextLine, badges, cut, signed, to_open, width
from .statement_text import kinds

MOST_NAMELESS = 4  # values with no Fortran name in one row. More are counted by their kind
LINES_TO_A_KIND = 4  # a long row names its kind again after so many lines

Rows = tuple[BorderRow | None, ...]  # those that face each other


class Head:
    def __init__(self, comparison: StageComparison, item: Item, opened: set[int]) -> None:
        self.comparison = comparison
        self.sides = comparison.sides
        self.item = item
        self.opened = opened  # the ops that have their own text in the graph
        self.ops = [row and row.op for row in item.line]
        self.is_pair = len(self.ops) == 2 and all(self.ops)
        self.rows = facing([self.border_rows(number) for number in range(len(self.sides))])

    def border_rows(self, number: int) -> list[BorderRow]:
        """What only a loop inside makes private is told by that loop's head."""
        op = self.ops[number]
        border = op and self.sides[number].borders.get(op.id)
        return [row for row in border.rows if row.origin != "inner loop"] if border else []

    def entries(self) -> list[NodeEntry]:
        numbers = range(len(self.sides))
        entries = [NodeEntry([self.title(number) for number in numbers], signs=self.levels())]
        entries += self.source_entries(entries[0])
        if any(details := [self.details(number) for number in numbers]):
            entries.append(NodeEntry(details))
        column = max((len(row.kind) for rows in self.rows for row in rows if row), default=0) + 1
        if any(self.row_mark(rows, number) for rows in self.rows for number in numbers):
            column += 2
        entries += [self.row_entry(rows, column) for rows in self.rows]
        if not self.has_become() and any(texts := [self.preamble(number) for number in numbers]):
            entries.append(NodeEntry(texts, to_open(self.sides, self.edited(self.item.preamble))))
        return entries

    def has_become(self) -> bool:
        """That is one change. The ops that it took are not counted."""
        return self.is_pair and self.ops[0] is not None and self.ops[0].id in self.comparison.became

    # The op

    def title(self, number: int) -> NodeText | None:
        op = self.ops[number]
        side = self.sides[number]
        if op is None:
            return None
        mark = side.marks.get(op.id)
        if mark == "changed" and any(self.row_mark(rows, number) for rows in self.rows):
            mark = None  # the rows say how
        text = f"{op.name} @{op.symbol}" if op.symbol else op.name
        if called := op.attrs.get("callee") or op.attrs.get("kernel"):
            text += " @" + called.rpartition("@")[2]
        if op.id in side.borders:
            text = f"{text} {side.borders[op.id].levels}".rstrip()
        stressed = changed_words(self.comparison, number, op) if "@" in text else frozenset[str]()
        lines = wrapped(signed(printable(text), mark), stressed, COLUMNS, "bold")
        if op in side.live_ins:
            lines[-1].append(Span(lines[-1][-1].end + 2, "device", "device"))
        return NodeText(lines, op.id, mark, uses_of(op))

    def levels(self) -> set[str]:
        borders = (side.borders.get(op.id) for side, op in self.present())
        return {word for border in borders if border for word in border.levels.split()}

    def present(self) -> list[tuple[Side, Op]]:
        return [(side, op) for side, op in zip(self.sides, self.ops, strict=True) if op]

    def details(self, number: int) -> NodeText | None:
        """The rest of the op's text, where an arrow may end or begin there, or nothing else tells."""
        op = self.ops[number]
        side = self.sides[number]
        if op is None or op.name in RECIPES:
            return None
        arguments = op.body.args if op.regions and op.regions[0].blocks else []
        used = {arg.name for arg in arguments if any(user.id in self.opened for user in arg.uses)}
        is_bare = (op.has("loop") or op.name.endswith(".if")) and not self.item.statements
        lines = []
        if self.item.is_open or used or is_bare:
            text = brief(op).removeprefix(op.name.removeprefix("func.") if op.results else op.name)
            if op.symbol:
                text = f"({', '.join(arg.name for arg in arguments)})" if arguments else ""
            elif op.name == "acc.loop" and not self.item.is_open:
                text = text[max(text.find("control"), 0) :]
            if text.strip():
                stressed = changed_words(self.comparison, number, op)
                lines = wrapped(text, stressed, COLUMNS - 8, "faint", used)
        if side.marks.get(op.id) == "changed" and op.id not in side.borders:
            lines += unseen_changes(self.comparison, number, op)
        return NodeText(lines, op.id) if lines else None

    # The Fortran

    def source_entries(self, title: NodeEntry) -> list[NodeEntry]:
        """A click on the source shows the ops that belong to the head. It follows the title if it fits."""
        item = self.item
        hidden = [own + more for own, more in zip(item.hidden, item.preamble, strict=True)]
        opens = to_open(self.sides, hidden) if any(hidden) else []
        marks = []
        for side, own, more in zip(self.sides, item.hidden, item.preamble, strict=True):
            changed = [op for op in more if side.marks.get(op.id) == "changed"]
            marks.append(badges(side, own + changed))
        if self.has_become():
            marks = [[] for _ in marks]
        phrases = self.source() or (["⋯"] if opens and any(marks) else [])
        if not phrases:
            return []
        room = COLUMNS - max(map(width, marks))
        start = max(text.columns for text in title.texts if text) + 2
        beside = title.height == 1 and start + min(len(phrases[0]), 24) <= room
        column = start if beside else 2
        lines = [
            [Span(column, cut(printable(phrase), room - column), "faint")] for phrase in phrases
        ]
        texts = [
            NodeText([lines[0] + marks[number], *lines[1:]]) if op else None
            for number, op in enumerate(self.ops)
        ]
        return [NodeEntry(texts, opens, beside=beside)]

    def source(self) -> list[str]:
        side, op = self.present()[0]
        if work := [statement for statement in self.item.statements if does_work(statement)]:
            return [f"{statement.number} {statement.text}" for statement in work]
        if op.symbol and op.name != "gpu.func":
            return [PurePath(statement.file).name for statement in self.item.statements]
        if self.item.statements:
            return [f"line {self.item.statements[0].number}"]
        line = fortran_line(op, side.module)
        if line and not side.module.sources and op.name not in RECIPES:
            return [f"line {line.number}"]
        return []

    def edited(self, hidden: list[list[Op]]) -> list[list[Op]]:
        pairs = zip(self.sides, hidden, strict=True)
        return [
            [op for op in ops if side.marks.get(op.id) not in (None, "changed")]
            for side, ops in pairs
        ]

    def preamble(self, number: int) -> NodeText | None:
        """Constants and declarations are worth a line only where they were edited."""
        ops = self.edited(self.item.preamble)[number]
        if not ops or self.ops[number] is None:
            return None
        marks = badges(self.sides[number], ops)
        text = cut(printable(f"⋯ {kinds(ops)}"), COLUMNS - width(marks))
        return NodeText([[Span(0, text, "faint"), *marks]])

    # The border

    def row_mark(self, rows: Rows, number: int) -> str | None:
        """What a pass did to a row. A raw live-in that is gone needs no mark: that is no edit."""
        row = rows[number]
        other = rows[number - 1]
        if not self.is_pair or self.has_become() or row is None or row.kind == "raw":
            return None
        if other and other[:2] == row[:2]:
            return None
        alike = (
            candidate for candidate in self.border_rows(1 - number) if candidate.kind == row.kind
        )
        if not set(row.names) <= {name for candidate in alike for name in candidate.names}:
            return self.one_sided_mark(number)
        return "became"

    def one_sided_mark(self, number: int) -> str:
        """The mark of a row or a name that only this side has."""
        return "added" if number == 1 or self.comparison.is_contrast else "erased"

    def row_entry(self, rows: Rows, column: int) -> NodeEntry:
        texts = [self.row_text(rows, number, column) for number in range(len(rows))]
        hidden = [ops_of(row) for row in rows]
        signs = {row.kind for row in rows if row and row.kind == "raw"}
        signs |= {row.effect for row in rows if row and row.effect == "combined"}
        if any(row and row.kind in COPIES and row.moves for row in rows):
            signs.add("copies")
        closed = [[op for op in ops if op.id not in self.opened] for ops in hidden]
        return NodeEntry(texts, to_open(self.sides, closed) if any(closed) else [], signs)

    def row_text(self, rows: Rows, number: int, column: int) -> NodeText | None:
        row = rows[number]
        other = rows[number - 1]
        if row is None:
            return None
        mark = self.row_mark(rows, number)
        old_names = other.names if other and not mark and not self.has_become() else row.names
        names = []
        for crossing in self.listed(row):
            is_new = crossing.name in row.names and crossing.name not in old_names
            names.append(self.name_span(row, crossing, number, is_new and row.kind != "raw"))
        closed = [op for op in ops_of(row) if op.id not in self.opened]
        marks = [] if mark or any(span.mark for span in names) or self.has_become() else closed
        tail = badges(self.sides[number], marks)
        if row.note:
            tail.insert(0, Span(-max(width(tail) - 1, 0) - len(row.note), row.note, "faint"))
        kind = Span(0, signed(row.kind, mark), "raw" if row.kind == "raw" else "plain")
        return NodeText(flow(kind, names, column, tail), mark=mark)

    def listed(self, row: BorderRow) -> list[Crossing]:
        """Constants and shapes are many, and have no names that would tell them apart."""
        nameless = [
            crossing
            for crossing in row.crossings
            if row.kind == "raw" and crossing.name.startswith("%") and crossing.value
            if crossing.value.op and crossing.value.op.id not in self.opened
        ]
        if not self.sides[0].module.sources and len(nameless) <= MOST_NAMELESS:
            return row.crossings  # the values' names are all that there is
        plain = [crossing for crossing in nameless if is_constant_or_shape(crossing)]
        if len(nameless) - len(plain) <= MOST_NAMELESS:
            nameless = plain
        if not nameless:
            return row.crossings
        ops = [crossing.value.op for crossing in nameless if crossing.value and crossing.value.op]
        named = [crossing for crossing in row.crossings if crossing not in nameless]
        return named + [Crossing(phrase, None) for phrase in kinds(ops).split(", ")]

    def name_span(self, row: BorderRow, crossing: Crossing, number: int, is_new: bool) -> Span:
        value = crossing.value
        text = crossing.name
        op = maker(value) if value and self.sides[number].defines(value) else None
        is_in_view = row.kind == "raw" and op is not None and op.id in self.opened
        if is_in_view and value and value.name not in (text, f"%{text}"):
            text = f"{value.name} ({text})"
        mark = self.one_sided_mark(number) if is_new else None
        is_variable = value is not None and fortran_name(value) is not None
        style = "variable" if is_variable and row.origin else "plain"
        if row.kind == "raw":
            style = "variable" if is_variable else "faint"
        text = signed(cut(printable(text), COLUMNS - 16), mark)
        return Span(0, text, style, op.id if op else None, mark)


def is_constant_or_shape(crossing: Crossing) -> bool:
    op = crossing.value.op if crossing.value else None
    return op is not None and (op.has("constant") or op.name.startswith("fir.shape"))


def facing(sides: list[list[BorderRow]]) -> list[Rows]:
    """Equal rows face each other, then those of one kind. The rest share what lines are left."""
    if len(sides) == 1:
        return [(row,) for row in sides[0]]
    left = sides[0].copy()
    right = sides[1].copy()
    pairs: list[Rows] = []
    for length in (3, 1):  # of the heading that has to agree: kind, origin and effect
        for row in left.copy():
            alike = (candidate for candidate in right if candidate[:length] == row[:length])
            if (row.kind != "raw" or length > 1) and (other := next(alike, None)):
                pairs.append((row, other))
                left.remove(row)
                right.remove(other)
    pairs += zip_longest(left, right)
    return sorted(pairs, key=lambda rows: all(row is None or row.kind == "raw" for row in rows))


def flow(kind: Span, names: list[Span], column: int, tail: TextLine) -> list[TextLine]:
    """The names follow their kind, on as many lines as they need. The first line ends in `tail`."""
    lines = [[kind, *tail]]
    start = column
    end = COLUMNS - width(tail)
    for index, name in enumerate(names):
        text = name.text + ("," if index + 1 < len(names) else "")
        if start + len(text) > end and (start > column or len(lines) == 1):
            again = [kind._replace(style="faint")] if len(lines) % LINES_TO_A_KIND == 0 else []
            lines.append(again)
            start = column
            end = COLUMNS
        lines[-1].append(name._replace(column=start, text=text))
        start += len(text) + 1
    return lines
