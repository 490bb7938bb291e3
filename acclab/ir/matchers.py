"""Recognizes values by the ops that define them."""

from .core import Value


def constant(value: Value) -> int | None:
    """The integer that a value is, if a constant op defines it."""
    op = value.op
    if op and op.has("constant") and value.type.is_integer and "value" in op.attrs:
        return int(op.attrs["value"].number)
    return None
