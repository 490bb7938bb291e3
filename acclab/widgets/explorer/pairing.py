"""Which op stands level with which, where a pass put one op in the place of another."""

from collections import defaultdict
from collections.abc import Mapping, Set

from ...ir import Op
from ...passes.borders import is_device_region
from .rows import Line, align, rows_of
from .side import Side


def counterparts(left: Side, right: Side, successors: Mapping[int, int]) -> dict[int, int]:
    """For each op that became another, the op that stands level with it.

    A compute construct becomes two ops, and a launch becomes a call and a kernel. Of those, its
    counterpart is the one that has its code.
    """
    found = {}
    for id, successor in successors.items():
        if id not in left.ops or id in right.ops or successor not in right.ops:
            continue
        op = right.ops[successor]
        if is_device_region(left.ops[id], left.rules):
            candidates = [op, *op.children(), right.kernels.get(op, op)]
            op = next(
                (candidate for candidate in candidates if is_device_region(candidate, right.rules)),
                op,
            )
        found[id] = op.id
    return found


class Pairing:
    """Sets two sides level. A wrapper is an op of one side only, around ops that both sides have."""

    def __init__(self, sides: list[Side], became: Mapping[int, int], moved: Set[int]) -> None:
        """An op that has `moved` from the left side to the right never stands level with itself."""
        self.sides = sides
        left = sides[0]
        right = sides[-1]
        self.keys: dict[int, int | str] = {new: old for old, new in became.items()}
        self.wrappers: set[int] = set()
        if left is right:
            return
        was = {id: left.ops[id] for id in right.ops if id in left.ops}
        was |= {new: left.ops[old] for old, new in became.items()}
        homes = defaultdict[int, set[Op | None]](set)  # of the ops in each wrapper on the right
        for id, before in was.items():
            parent = right.ops[id].parent
            while parent and parent.id in right.ops and parent.id not in was:
                homes[parent.id].add(before.parent)
                parent = parent.parent
            if id in moved:
                self.keys[id] = f"{id} moved"
        # Frames cannot overlap, so one on the right must hold all or none of one on the left.
        split = {home for found in homes.values() if len(found) > 1 for home in found}
        framed = {before for id, before in was.items() if right.ops[id].regions}
        self.wrappers = set(homes)
        for before in was.values():
            parent = before.parent
            while parent and parent.id in left.ops and parent not in framed and parent not in split:
                self.wrappers.add(parent.id)
                parent = parent.parent
        for kernel in right.kernels.values():
            if kernel.id in homes:  # all its ops have moved, and yet they stand where they stood
                for op in kernel.children():
                    self.keys.pop(op.id, None)

    def lines(self, kernels_in_place: bool) -> list[Line]:
        rows = []
        for side in self.sides:
            keys = self.keys if side is self.sides[-1] else {}
            kernels = side.kernels if kernels_in_place else {}
            rows.append(rows_of(side.roots, keys, self.wrappers, kernels))
        return align(rows)
