"""Interfaces: the questions that passes ask of ops and types, in place of knowing their names.

An op has an interface if the rules attach a model of it to the op's name. For a marker the model
is just True; for the others it is what answers the question.
"""

from collections.abc import Callable
from typing import NamedTuple

from .core import Op, Value

OFFLOAD_REGION = "OffloadRegionOpInterface"
REMATERIALIZE = "OutlineRematerializationOpInterface"
VIEW_LIKE = "ViewLikeOpInterface"
PARTIAL_ACCESS = "PartialEntityAccessOpInterface"
ADDRESS_OF_GLOBAL = "AddressOfGlobalOpInterface"
GLOBAL_VARIABLE = "GlobalVariableOpInterface"

INTERFACES = {
    OFFLOAD_REGION: "its region runs on a device, and will be outlined",
    REMATERIALIZE: "its result should be made again inside an offload region, not passed in",
    VIEW_LIKE: "its result is another view of one operand's memory",
    PARTIAL_ACCESS: "its result is a part of one operand's variable",
    ADDRESS_OF_GLOBAL: "its result is the address of a global",
    GLOBAL_VARIABLE: "it defines a global variable",
}


def first_operand(op: Op) -> Value:
    return op.operands[0]


def storage_or_memref(op: Op) -> Value:
    """A variable in a common block or an equivalence is a part of that storage."""
    return op.operand("storage") or op.operands[0]


def symbol_in(attribute: str) -> Callable[[Op], str]:
    return lambda op: op.attrs[attribute].string


class GlobalVariable(NamedTuple):
    is_constant: Callable[[Op], bool] = lambda op: "constant" in op.attrs
    on_device: Callable[[Op], bool] = lambda op: False


def has_cuda_device_attribute(op: Op) -> bool:
    return "data_attr" in op.attrs and op.attrs["data_attr"].words[-1:] != ["pinned"]
