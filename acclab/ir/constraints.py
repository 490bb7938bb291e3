"""The families of types that a definition can ask for, as in `types="lhs=~integer"`."""

from collections.abc import Callable

from .types import Type


def _scalar(type: Type) -> Type:
    return type.element if type.kind in ("vector", "tensor") else type


# Each with the words for it in a message, and its test.
TYPE_CONSTRAINTS: dict[str, tuple[str, Callable[[Type], bool]]] = {
    "integer": ("an integer", lambda t: _scalar(t).is_integer or t.kind == "!fir.int"),
    "float": ("a float", lambda t: _scalar(t).is_float),
    "complex": ("a complex number", lambda t: t.kind == "complex"),
    "address": ("an address", lambda t: t.is_address),
    "memory": ("an address or a box", lambda t: t.is_in_memory),
    "box": ("a box", lambda t: t.kind.startswith(("!fir.box", "!fir.class"))),
    "memref": ("a memref", lambda t: t.kind == "memref"),
    "shape": (
        "a shape or a shift",
        lambda t: t.kind in ("!fir.shape", "!fir.shapeshift", "!fir.shift"),
    ),
}
