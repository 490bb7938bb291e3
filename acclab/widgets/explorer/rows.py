"""A function as rows, one for each op, and two such lists set level with each other."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal, NamedTuple

from ...ir import Block, Op, Value, header
from ...passes.edits import longest_rising
from ...passes.openacc.constructs import RECIPES
from ...passes.openacc.recipe_inlining import REGIONS

Key = tuple[int | str, ...]


class Row(NamedTuple):
    """An op with regions has one row to "open" it and one to "close" it."""

    key: Key  # the ids of the ops around it, then its own: equal for rows that may stand level
    op: Op
    kind: Literal["op", "open", "label", "close", "fold"] = "op"
    depth: int = 0
    block: Block | None = None  # the block that a label stands for
    given: str | None = None  # its text, if that is not the op's own

    @property
    def text(self) -> str:
        """Made on demand, since most rows of a large function are never shown."""
        if self.given is not None:
            return self.given
        text = header(self.op, brief=True)
        if self.op.name in RECIPES:
            return text.removesuffix(" init")  # its label says that
        return text


Line = tuple[Row | None, ...]  # the rows that face each other, one for each side


def rows_of(
    roots: list[Op],
    keys: Mapping[int, int | str],
    wrappers: Collection[int],
    kernels: Mapping[Op, Op],
) -> list[Row]:
    """`keys` has what stands for an op in keys, where that is not its id. `wrappers` are left out
    of the keys of what they hold. Each of the `kernels` stands below the op that launches it.
    """
    rows: list[Row] = []

    def add(op: Op, path: Key, depth: int) -> None:
        key = (*path, keys.get(op.id, op.id))
        blocks = [block for region in op.regions for block in region.blocks] if op.regions else []
        row = Row(key, op, "open" if blocks else "op", depth)
        rows.append(row)
        for index, block in enumerate(blocks):
            if index or (block.args and not names_arguments(row.text, block)):
                text = label_of(block, op)
                rows.append(Row((*key, f"block {index}"), op, "label", depth + 1, block, text))
            for inner in block:
                add(inner, path if op.id in wrappers else key, depth + 1)
        if blocks:
            rows.append(Row((*key, "end"), op, "close", depth, given=""))
        if op in kernels:
            add(kernels[op], path, depth)

    for root in roots:
        if root not in kernels.values():
            add(root, (), 0)
    return rows


def names_arguments(text: str, block: Block) -> bool:
    return all(arg.name in text for arg in block.args)


def label_of(block: Block, op: Op) -> str:
    name = block.name or ("^bb0" if block.args else "next region")
    if op.name in RECIPES and block.region:
        name = REGIONS[op.name][op.regions.index(block.region)]
    args = f"({', '.join(arg.name for arg in block.args)})" if block.args else ""
    return f"{name}{args}:"


def defined_in(row: Row) -> list[Value]:
    """A block's arguments belong to its label, or to the opening row if it has no label."""
    if row.kind == "op":
        return row.op.results
    if row.kind == "open":
        first = next(block for region in row.op.regions for block in region.blocks)
        return row.op.results + first.args
    return row.block.args if row.block else []


def align(sides: Sequence[list[Row]]) -> list[Line]:
    """Set the sides next to each other, with a gap wherever one has a row that the other lacks."""
    if len(sides) == 1:
        return [(row,) for row in sides[0]]
    left, right = sides
    place = {row.key: index for index, row in enumerate(right)}
    shared = [(index, place[row.key]) for index, row in enumerate(left) if row.key in place]
    level = [shared[index] for index in longest_rising([b for _, b in shared])]
    lines: list[Line] = []
    next_a = next_b = 0
    for a, b in [*level, (len(left), len(right))]:
        if a > next_a or b > next_b:
            lines += gap(left[next_a:a], right[next_b:b])
        if a < len(left):
            lines.append((left[a], right[b]))
        next_a = a + 1
        next_b = b + 1
    return lines


def gap(left: list[Row], right: list[Row]) -> list[Line]:
    """The left rows come first, but a region that is open on the right ends before them."""
    opened = {row.op for row in right if row.kind == "open"}
    ends = [n for n, row in enumerate(right, 1) if row.kind == "close" and row.op not in opened]
    first = max(ends, default=0)
    lines: list[Line] = [(None, row) for row in right[:first]]
    lines += [(row, None) for row in left]
    lines += [(None, row) for row in right[first:]]
    return lines


def any_row(line: Line) -> Row:
    row = line[0] or line[-1]
    assert row
    return row
