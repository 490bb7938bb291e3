"""Folds stretches of statements until the graph is about a screen high."""

from itertools import groupby
from typing import NamedTuple

from ..comparison import StageComparison
from ..rows import Line
from .items import Item, Outline
from .nodes import Node, height_of, make_nodes
from .opening import first_choice, is_small, opening

# Pixels, for a function with up to two compute constructs. The title and the legend take up to 160 more.
SCREEN = 940
CONSTRUCT = 240  # more for each other one


class Allowance(NamedTuple):
    """How many statements in a row are shown."""

    host: int
    device: int
    shows_edits: bool  # is an edited statement never folded?


# From the most generous. The first that fits is taken.
ALLOWANCES = [
    Allowance(5, 24, True),
    Allowance(3, 12, True),
    Allowance(3, 12, False),
    Allowance(1, 6, False),
    Allowance(1, 2, False),
    Allowance(3, 12, False),  # none fits, so the picture has to scroll anyway
]
IN_FOCUS = Allowance(1, 3, False)


def folded_nodes(comparison: StageComparison) -> list[Node]:
    """What the reader opens comes on top of the first choice, and so changes nothing else."""
    lines = comparison.pairing.lines(kernels_in_place=True)
    constructs = max(len(side.regions) for side in comparison.sides)
    room = SCREEN + CONSTRUCT * max(constructs - 2, 0)
    if is_small(comparison, lines):
        everything = {id for side in comparison.sides for id in side.ops}
        nodes = make_nodes(comparison, outline(comparison, lines, everything))
        if height_of(nodes) <= room:
            return nodes

    chosen = first_choice(comparison)
    items = outline(comparison, lines, chosen)
    for allowance in [IN_FOCUS] if comparison.focus else ALLOWANCES:
        nodes = make_nodes(comparison, fold(comparison, items, allowance, set()))
        if height_of(nodes) <= room:
            break
    if not comparison.asked_for():
        return nodes
    asked = {id for id in comparison.asked_for() if id >= 0}
    unfolded = {~id for id in comparison.opened if id < 0}
    items = outline(comparison, lines, chosen | asked)
    return make_nodes(comparison, fold(comparison, items, allowance, unfolded))


def outline(comparison: StageComparison, lines: list[Line], chosen: set[int]) -> list[Item]:
    return Outline(comparison, lines, opening(comparison, chosen)).items


def fold(
    comparison: StageComparison, items: list[Item], allowance: Allowance, unfolded: set[int]
) -> list[Item]:
    wanted = unfolded | users_of_focus(comparison)
    if allowance.shows_edits:
        wanted |= comparison.marks.keys()
    # With nothing else to look at, the host's code is the subject.
    is_plain = not comparison.marks and not any(side.borders for side in comparison.sides)

    def may_fold(item: Item) -> bool:
        if item.kind not in ("statement", "run") or item.is_open:
            return False
        return not any(op.id in wanted for ops in item.hidden for op in ops)

    folded: list[Item] = []
    for is_foldable, group in groupby(items, may_fold):
        stretch = list(group)
        is_subject = stretch[0].on_device or is_plain
        if not is_foldable or len(stretch) <= (allowance.device if is_subject else allowance.host):
            folded += stretch
            continue
        shown = max(allowance.device - 1, first_store(stretch) + 1) if is_subject else 0
        if len(stretch) - shown < 2:
            folded += stretch
        else:
            folded += [*stretch[:shown], joined(stretch[shown:])]
    return folded


def users_of_focus(comparison: StageComparison) -> set[int]:
    ops = (side.ops[id] for side in comparison.sides for id in comparison.focus & side.ops.keys())
    return {user.id for op in ops for value in op.results for user in value.uses}


def first_store(stretch: list[Item]) -> int:
    """A kernel is known by its first assignment, so that one is shown."""
    for index, item in enumerate(stretch[:6]):
        ops = [op for hidden in item.hidden for op in hidden]
        stores = any(op.name.endswith((".store", ".assign")) for op in ops)
        if stores and not any(op.has("loop") for op in ops):
            return index
    return 0


def joined(parts: list[Item]) -> Item:
    first = parts[0]
    sides = range(len(first.hidden))
    hidden = [[op for part in parts for op in part.hidden[side]] for side in sides]
    stretch = Item("stretch", first.place, first.line, hidden, first.frame, parts=parts)
    stretch.statements = [statement for part in parts for statement in part.statements]
    stretch.depth = min(part.depth for part in parts)
    return stretch
