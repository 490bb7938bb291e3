"""Which ops get a node of their own, and which runs of ops share one."""

from collections.abc import Iterator

from ....ir import Block, Op
from ....passes.openacc.constructs import EXITS, RECIPES
from ..comparison import StageComparison, home
from ..rows import Line, any_row

WHOLE = 40  # a function of no more rows has a node for each op
FEW_EDITS = 8  # this many edited ops always get nodes of their own
ROOM = 23  # more edits, and inner constructs, get theirs while the graph is this many nodes high
OPENS = 24  # a click shows all ops of a fold this long


Group = list[Line]  # what one node stands for. Several lines are a fold


def fold(comparison: StageComparison) -> list[Group]:
    """What the reader opens comes on top of the first choice, and so changes nothing else."""
    return group(comparison, first_choice(comparison) | comparison.asked_for())


def first_choice(comparison: StageComparison) -> set[int]:
    ops = {id: op for side in comparison.sides for id, op in side.ops.items()}
    if not comparison.focus and sum(any_row(x).kind != "close" for x in comparison.lines) <= WHOLE:
        return set(ops)
    directives = {id: depth_of(op) for id, op in ops.items() if is_directive(op)}
    marks = comparison.marks
    edited = {id for id, mark in marks.items() if mark not in ("original", "changed")}

    kept = {op.id for side in comparison.sides for op in side.roots + side.regions}
    kept |= {id for id, depth in directives.items() if ops[id].regions and not depth}
    kept |= {id for id, mark in marks.items() if mark == "failed"} | comparison.focus
    inlined = (ops[id] for id, mark in marks.items() if mark == "cloned")
    kept |= {home(op) for op in inlined if recipe_region(comparison, op)}
    kept |= next((ids for ids in (set(marks), edited) if len(ids) <= FEW_EDITS), set())
    if comparison.focus:
        return (
            kept | set(marks) if len(marks) <= 2 * FEW_EDITS and len(edited) <= FEW_EDITS else kept
        )
    wishes = [set(marks), edited]
    for depth in sorted(set(directives.values())):
        level = {id for id in directives if directives[id] == depth}
        wishes += [{id for id in level if ops[id].regions}, level]
    for wish in wishes:
        if len(kept | wish) <= ROOM and height(group(comparison, kept | wish)) <= ROOM:
            kept |= wish
    return kept


def height(groups: list[Group]) -> float:
    """In plain nodes. A fold has more lines of text, and a cluster has margins."""
    tall = (len(each) > 1 or any_row(each[0]).kind == "open" for each in groups)
    return len(groups) + sum(tall) / 3


def is_directive(op: Op) -> bool:
    """A construct, or a directive that stands alone. The ops of clauses are neither."""
    if not op.name.startswith(("acc.", "omp.")) or op.name in (*EXITS, *RECIPES):
        return False
    return bool(op.regions) or not (op.results or op.has("terminator"))


def depth_of(directive: Op) -> int:
    """How many constructs are around it. One that only maps data does not count."""
    return sum(is_directive(op) and not op.name.endswith("data") for op in directive.ancestors())


def group(comparison: StageComparison, kept: set[int]) -> list[Group]:
    kept = comparison.with_ancestors(kept)
    ops = [side.ops[id] for side in comparison.sides for id in kept if id in side.ops]
    # A block's label is shown with an op of the block, and where a later region begins.
    blocks = {op.block for op in ops if not op.regions}
    blocks.update(block for op in ops for region in op.regions[1:] for block in region.blocks[:1])
    groups: list[Group] = []
    in_fold, source = False, None
    for line in comparison.lines:
        row = any_row(line)
        if row.op.id not in kept:
            shown = False
        elif row.kind == "label":
            shown = row.op.name in RECIPES or any(x and x.block in blocks for x in line)
        else:
            shown = True
        before = source
        if len(row.key) > 1 and row.key[-2] in kept and row.kind in ("op", "open"):
            source = recipe_region(comparison, row.op)
        if shown:
            if row.kind != "close":
                groups.append([line])
        elif in_fold and source is before:
            groups[-1].append(line)
        else:
            groups.append([line])
        in_fold = not shown
    return groups


def recipe_region(comparison: StageComparison, op: Op) -> Block | None:
    """What was inlined from one region of a recipe is a fold by itself, for an arrow to point at."""
    if op.clause is None or op.id in comparison.sides[0].ops or len(comparison.sides) < 2:
        return None
    model = comparison.sides[0].ops.get(-1 if op.origin is None else op.origin)
    return model.block if model and model.parent and model.parent.name in RECIPES else None


def opens(comparison: StageComparison, lines: list[Line]) -> list[int]:
    """What a click on a fold shows: all of a short one, else its edits, else ops at even steps."""
    rows = [row for row in map(any_row, lines) if row.kind in ("op", "open")]
    outer = [row.op.id for row in rows if row.depth == rows[0].depth]
    edited = [row.op.id for row in rows if row.op.id in comparison.marks]
    if len(outer) <= OPENS:
        return outer
    if 0 < len(edited) <= OPENS:
        return edited
    step = len(outer) // 8
    return outer[step // 2 :: step]


def ops_on(side: int, lines: list[Line]) -> Iterator[Op]:
    return (row.op for line in lines if (row := line[side]) and row.kind in ("op", "open"))
