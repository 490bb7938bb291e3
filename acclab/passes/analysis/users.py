"""Finds the users of a value inside one op, without looking at all of a much-used value's users."""

from ...ir import Op, Value


def users_inside(op: Op, value: Value) -> list[Op]:
    """Searches the op if it holds fewer ops than the value has users, and else the users."""
    found: list[Op] = []
    stack = _first_ops(op)
    for _ in range(len(value.uses) + 1):
        if not stack:
            return found
        inner = stack.pop()
        if inner in value.uses:
            found.append(inner)
        if inner.next:
            stack.append(inner.next)
        stack += _first_ops(inner)
    return [user for user in value.uses if op.encloses(user)]


def _first_ops(op: Op) -> list[Op]:
    """The first op of each block, the last block first."""
    return [block.first for region in op.regions for block in region.blocks if block.first][::-1]
