"""Passes Python numbers, lists and NumPy arrays to a function of the program, and reads them back."""

from typing import Any

from ..ir import Error, Type, Value
from ..passes.analysis.names import variable_name
from .data_layout import Box, fitter, packed
from .machine import Machine
from .ops.low_level import memref


class PassedArgument:
    """Index `[i][j]` of a list or an array is Fortran's `(i + 1, j + 1)`, and a memref's `[i, j]`."""

    def __init__(self, m: Machine, parameter: Value, given: Any) -> None:
        self.m = m
        self.given = given
        type = parameter.type
        self.name = variable_name(parameter) or parameter.name
        self.box: Box | None = None
        self.value: Any = None if type.is_box else 0
        element = type.element if type.kind == "memref" else type.scalar
        if not element.is_trivial or (type.is_address and type.element.is_box):
            raise Error(f"{self.name} has the type {type}, for which there is no Python value")
        if given is None and (type.is_address or type.is_box):  # an absent optional
            return
        nested = given.tolist() if hasattr(given, "tolist") else given
        shape = shape_of(nested)
        declared = (type if type.kind == "memref" else type.data).shape
        if len(shape) != len(declared) or any(
            n not in (None, m) for n, m in zip(declared, shape, strict=True)
        ):
            raise Error(
                f"{self.name} has the type {type}, which a value of shape {tuple(shape)} does not fit"
            )
        numbers = [self.number(item, element) for item in flatten(nested, shape)]
        if type.is_trivial:
            self.value = numbers[0]
            return
        dynamic = [n for n, stated in zip(shape, declared, strict=True) if stated is None]
        layout = memref(0, type, dynamic) if type.kind == "memref" else packed(0, element, shape)
        layout = layout._replace(address=m.memory.allocate(layout.length * layout.size, self.name))
        self.value = layout.address if type.is_address else layout
        self.box = (
            layout if type.kind == "memref" else layout._replace(dimensions=layout.dimensions[::-1])
        )
        for address, number in zip(self.box.addresses(), numbers, strict=True):
            m.memory.store(address, element, number)

    def number(self, value: Any, type: Type) -> Any:
        if type.kind == "complex":
            fits = isinstance(value, int | float | complex)
        else:
            fits = isinstance(value, int | float if type.is_float else int)
        if not fits:
            raise Error(f"{self.name} holds {type}, and {value!r} is no such value")
        return fitter(type)(value)

    def read_back(self) -> Any:
        """The argument as the function left it. A list or an array is also changed in place."""
        if self.box is None:
            return self.given
        values = self.m.memory.values(self.box)
        for extent in self.box.shape:
            values = [
                values[start : start + extent] for start in range(0, len(values), extent or 1)
            ]
        if self.box.dimensions and self.box.length and not isinstance(self.given, tuple):
            self.given[:] = values[0]
            return self.given
        return values[0] if values else self.given


def shape_of(nested: Any) -> list[int]:
    return (
        [len(nested), *(shape_of(nested[0]) if nested else [])]
        if isinstance(nested, list | tuple)
        else []
    )


def flatten(nested: Any, shape: list[int]) -> list[Any]:
    if shape_of(nested) != shape:
        raise Error("the rows of a nested list must all be of one length")
    return [item for row in nested for item in flatten(row, shape[1:])] if shape else [nested]
