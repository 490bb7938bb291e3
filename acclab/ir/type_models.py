"""The models of the interfaces that types have: what kind of variable a value stands for."""

from typing import Literal

from .core import Value
from .types import Type

Category = Literal["scalar", "array", "composite", "non-scalar"]  # all but the first are aggregates


def fortran_category(value: Value) -> Category | None:
    """MappableType for FIR. An element or a component counts as the variable that it is part of."""
    type = whole_variable(value).type
    if type.data.kind == "!fir.array":
        return "array"
    if type.data.kind in ("!fir.type", "tuple"):
        return "composite"
    if type.is_box or type.element.is_box or type.data.kind in ("!fir.char", "function"):
        return "non-scalar"
    return "scalar" if type.data.is_trivial else None


def whole_variable(value: Value) -> Value:
    op = value.op
    while op and op.name == "fir.convert" and op.operands[0].type.is_address:
        value, op = op.operands[0], op.operands[0].op
    if op and op.name in ("fir.array_coor", "fir.coordinate_of", "hlfir.designate"):
        return op.operands[0] if value.type.is_address else value
    return (op and op.name == "fir.declare" and op.operand("storage")) or value


def pointee_category(value: Value) -> Category | None:
    """PointerLikeType. It knows only what the type says; of an `!llvm.ptr`, nothing."""
    type = value.type
    if type.kind == "memref":
        return "array" if type.shape else "scalar"
    return fortran_category(value) if type.is_address else None


def atomic_for_logical(type: Type, operator: str) -> str | None:
    """ReducibleType: the atomic operation that can combine for this reduction operator, if any."""
    return {"land": "andi", "lor": "ori", "neqv": "xori"}.get(operator)


def atomic_for_number(type: Type, operator: str) -> str | None:
    if type.kind == "complex":
        return "addf" if operator == "add" else None  # each part by itself
    if type.is_float:
        named = {name: name for name in ("maximumf", "minimumf", "maxnumf", "minnumf")}
        return {"add": "addf", "mul": "mulf", "max": "maxnumf", "min": "minnumf", **named}.get(
            operator
        )
    bitwise = {"iand": "andi", "ior": "ori", "xor": "xori", "land": "andi", "lor": "ori"}
    return {"add": "addi", "mul": "muli", "max": "maxs", "min": "mins", **bitwise}.get(operator)
