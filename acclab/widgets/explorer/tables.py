"""The Live-ins drawer: the rows of each construct's border, variable by variable."""

from typing import TypedDict

from ...ir import Op, Value
from ...passes.borders import Border, BorderRow, Crossing
from ...passes.edits import identity
from ...passes.openacc.constructs import clause_of
from .comparison import StageComparison
from .side import Side, maker


class TableRow(TypedDict):
    op: int  # the id of the op that defines the value
    cells: list[str]


class Table(TypedDict):
    """What crosses the border of one construct."""

    region: int
    title: str
    columns: list[str]
    rows: list[TableRow]


Ways = dict[object, list[tuple[BorderRow, Crossing]]]  # how each variable crosses


def tables(comparison: StageComparison) -> list[Table]:
    sides = comparison.sides
    was = {new: old for old, new in comparison.became.items()}
    facing: dict[int, list[Border | None]] = {}
    for number, side in enumerate(sides):
        for id, border in side.borders.items():
            facing.setdefault(was.get(id, id), [None] * len(sides))[number] = border
    columns = ["value", "Fortran name", *(side.title for side in sides)]
    if len(sides) == 1:
        columns[-1] = "how"
    found: list[Table] = []
    for borders in facing.values():
        first = next(border for border in borders if border)
        rows = table_rows(sides, borders, first.op)
        if rows or any(first.op in side.live_ins for side in sides):
            title = f"{len(found) + 1}. {first.title}"
            found.append(Table(region=first.op.id, title=title, columns=columns, rows=rows))
    return found


def table_rows(sides: list[Side], borders: list[Border | None], construct: Op) -> list[TableRow]:
    ways = [ways_in(border) for border in borders]
    rows = []
    for key in dict.fromkeys(key for side_ways in ways for key in side_ways):
        crossings = [crossing for side_ways in ways for _, crossing in side_ways.get(key, ())]
        first = crossings[0].value
        last = crossings[-1].value
        assert first and last
        cells = [first.name, "" if crossings[0].name == first.name else crossings[0].name]
        for side_ways, border in zip(ways, borders, strict=True):
            how = "; ".join(f"{row.kind} ({row.note})" for row, _ in side_ways.get(key, ()))
            cells.append(how or absence(first, border))
        op = maker(last) if any(side.defines(last) for side in sides) else None
        rows.append(TableRow(op=(op or construct).id, cells=cells))
    return rows


def ways_in(border: Border | None) -> Ways:
    """A variable keeps its row when a clause comes between it and the region."""
    ways: Ways = {}
    for row in border.rows if border else ():
        for crossing in row.crossings if row.note else ():  # sizes and queues have no note
            if crossing.value:
                ways.setdefault(key_of(crossing, crossing.value), []).append((row, crossing))
    return ways


def key_of(crossing: Crossing, value: Value) -> object:
    if not crossing.name.startswith("%"):
        return crossing.name
    clause = clause_of(value)
    return identity(clause.operands[0] if clause else value)


def absence(value: Value, border: Border | None) -> str:
    if border is None:
        return ""
    inside = (id for op in border.op.walk() for id in (op.id, op.origin))
    return "rematerialized" if value.op and value.op.id in inside else "does not cross"
