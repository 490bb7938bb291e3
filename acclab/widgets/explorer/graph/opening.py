"""Which ops have a node of their own, and which have a frame. The rest are behind statements."""

from typing import NamedTuple

from ....ir import Op
from ....passes.openacc.constructs import RECIPES
from ..comparison import StageComparison
from ..rows import Line, any_row
from ..side import Side

SMALL = 30  # a function of no more rows starts open, if it then fits
FEW_EDITS = 8  # this many edited ops start open
FEW_INLINED = 24  # the same for what came from recipes, where those are the subject


class Opening(NamedTuple):
    ops: set[int]  # shown with their own text
    frames: set[int]  # shown with a head, and with a frame if they have regions


def is_small(comparison: StageComparison, lines: list[Line]) -> bool:
    if comparison.focus or len(lines) > 2 * SMALL:
        return False
    return sum(any_row(line).kind != "close" for line in lines) <= SMALL


def first_choice(comparison: StageComparison) -> set[int]:
    """The ops in focus, and the edits, if they are few and no row or statement tells of them."""
    marks = comparison.marks
    chosen = comparison.focus | {id for id, mark in marks.items() if mark == "failed"}
    recipes = [root for root in comparison.sides[0].roots if root.name in RECIPES]
    covered = covered_by_heads(comparison, recipes)
    last = comparison.sides[-1]
    edits = {id for id, mark in marks.items() if id not in covered and mark != "original"}
    changes = {id for id in edits if marks[id] == "changed"}
    if any(map(last.statements.of, last.roots)) and not edits - changes:
        edits = set()  # the statements have their marks
    if comparison.focus:
        chosen |= {id for id in edits if id in last.ops and last.ops[id].origin in chosen}
    elif not any(marks.get(id) == "became" for id in covered):  # else they are part of that change
        if len(edits) <= FEW_EDITS:
            chosen |= edits
        elif len(edits - changes) <= FEW_EDITS:
            chosen |= edits - changes
    for id in chosen & last.ops.keys():
        origin = last.ops[id].origin
        if origin is not None and origin in marks:
            chosen.add(origin)
    if recipes and not comparison.focus:
        inlined = {id for id, op in last.ops.items() if op.clause is not None and id in marks}
        if len(inlined) <= FEW_INLINED:
            chosen |= inlined | {id for id, mark in marks.items() if mark == "original"}
    return chosen


def covered_by_heads(comparison: StageComparison, recipes: list[Op]) -> set[int]:
    """The ops whose edits show in the head of a construct or a recipe, and what those ops became."""
    ids = {op.id for recipe in recipes for op in recipe.walk()}
    for side in comparison.sides:
        for border in side.borders.values():
            ids.add(border.op.id)
            for row in border.rows:
                ids.update(op.id for crossing in row.crossings for op in crossing.ops)
    return ids | {comparison.became.get(id, id) for id in ids}


def opening(comparison: StageComparison, chosen: set[int]) -> Opening:
    pairs = {**comparison.became, **{new: old for old, new in comparison.became.items()}}
    ops = chosen | {pairs[id] for id in chosen if id in pairs}
    frames = set()
    for side in comparison.sides:
        frames |= {op.id for op in (*side.roots, *structure(side))}
        frames |= {id for id in pairs if id in side.ops and side.ops[id].regions}
        frames |= {id for id in ops if id in side.ops and side.ops[id].regions}
    frames |= {pairs[id] for id in frames if id in pairs}
    frames -= ops & lowered_directives(comparison)  # the call's arguments say more than rows would
    # An op may lie in other regions on the other side, and those need frames too.
    waiting = [*frames, *ops]
    while waiting:
        id = waiting.pop()
        for side in comparison.sides:
            if id in side.ops and (outer := frame_around(side.ops[id], side, id in frames)):
                new = {outer.id, pairs.get(outer.id, outer.id)} - frames
                frames |= new
                waiting += new
    return Opening(ops, frames)


def lowered_directives(comparison: StageComparison) -> set[int]:
    """Each directive that became a call, and that call."""
    left = comparison.sides[0]
    right = comparison.sides[-1]
    found = set()
    for old, new in comparison.became.items():
        if not left.ops[old].regions and new not in right.borders:
            found |= {old, new}
    return found


def structure(side: Side) -> list[Op]:
    """Constructs and directives. With no statements to show them, the device's loops as well."""
    found = [border.op for border in side.borders.values()]
    for region in side.regions:
        if not side.statements.of(region):
            found += [op for op in region.walk() if op.has("loop") and op.clause is None]
    return found


def frame_around(op: Op, side: Side, is_frame: bool) -> Op | None:
    """A compute region's head tells of its environment, which so needs no frame for its sake."""
    for outer in side.around(op):
        is_environment = outer.name == "acc.kernel_environment" and outer.id not in side.borders
        if not (is_frame and (is_environment or outer.name == "scf.execute_region")):
            return outer
    return None
