"""The users of a value inside one op."""

from collections.abc import Iterator
from itertools import islice

from ...ir import Op, Value

FEW = 64  # users, which it is quickest to ask one by one


def users_inside(op: Op, value: Value) -> list[Op]:
    """A constant may be used in thousands of small regions, so search whichever side is smaller."""
    if len(value.uses) > FEW:
        inside = list(islice(ops_inside(op), len(value.uses)))
        if len(inside) < len(value.uses):
            return [each for each in inside if each in value.uses]
    return [user for user in value.uses if op.encloses(user)]


def ops_inside(op: Op) -> Iterator[Op]:
    """As `walk`, but it costs only as much as is read of it."""
    for region in op.regions:
        for block in region.blocks:
            child = block.first
            while child:
                yield child
                yield from ops_inside(child)
                child = child.next
