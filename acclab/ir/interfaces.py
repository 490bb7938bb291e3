"""Interfaces: the questions that passes ask of ops and types, in place of knowing their names.

An op has an interface if the rules attach a model of it to the op's name. For a marker interface the
model is just True; for the others it is what answers the question.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from .core import Op, Value

OFFLOAD_REGION = "OffloadRegionOpInterface"
REMATERIALIZE = "OutlineRematerializationOpInterface"
VIEW_LIKE = "ViewLikeOpInterface"
PARTIAL_ACCESS = "PartialEntityAccessOpInterface"
ADDRESS_OF_GLOBAL = "AddressOfGlobalOpInterface"
GLOBAL_VARIABLE = "GlobalVariableOpInterface"
INDIRECT_GLOBAL = "IndirectGlobalAccessOpInterface"
OPERATION_MOVE = "OperationMoveOpInterface"
FORTRAN_VIEW = "FortranObjectViewOpInterface"
SPECULATABLE = "ConditionallySpeculatable"
MAPPABLE = "MappableType"
POINTER_LIKE = "PointerLikeType"
REDUCIBLE = "ReducibleType"

INTERFACES = {
    OFFLOAD_REGION: "its region runs on a device, and will be outlined",
    REMATERIALIZE: "its result should be made again inside an offload region, not passed in",
    VIEW_LIKE: "its result is another view of one operand's memory",
    PARTIAL_ACCESS: "its result is a part of one operand's variable",
    ADDRESS_OF_GLOBAL: "its result is the address of a global",
    GLOBAL_VARIABLE: "it defines a global variable",
    INDIRECT_GLOBAL: "it needs globals that it does not name: the descriptions of derived types",
    OPERATION_MOVE: "it decides which ops may leave it, and which may come into it from a loop inside",
    FORTRAN_VIEW: "its result is the Fortran object that one operand is, or a part of it",
    SPECULATABLE: "it is safe to run where it would not have run, although its definition does not say so",
    MAPPABLE: "a value of this type is a variable that can be given to the device",
    POINTER_LIKE: "a value of this type is the address of a variable",
    REDUCIBLE: "it names the atomic operation that reduces values of this type",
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


def type_description(op: Op) -> str | None:
    """The global that describes the derived type which an op makes room or a descriptor for."""
    type = (op.operands[0] if op.name in ("fir.embox", "fir.rebox") else op.result).type
    type = op.attrs["in_type"].type if type.kind == "!fir.tdesc" and "in_type" in op.attrs else type
    mangled = re.match(r"!fir\.type<(_Q\w*?)T([^A-Z{(>]+)((?:KN?\d+)*)", type.scalar)
    if not mangled:
        return None
    return f"{mangled[1]}E.dt.{mangled[2]}{mangled[3].replace('KN', '.-').replace('K', '.')}"


def casts_address_to_integer(op: Op) -> bool:
    source, target = op.operands[0].type, op.result.type
    return (source.is_address or source.kind in ("memref", "!llvm.ptr")) and target.is_integer


class FortranView(NamedTuple):
    source: Callable[[Op], Value] = first_operand
    same_start: Callable[[Op], bool] = lambda op: True  # does the view begin where its source does?


def is_unsliced(op: Op) -> bool:
    return not op.group("slice")


class OperationMove:
    """A model of OperationMoveOpInterface that allows everything. Subclass it to forbid something.

    Each question is asked first with no candidate, meaning "may anything at all?", and then once
    for each op.
    """

    def can_move_out_of(self, op: Op, candidate: Op | None) -> bool:
        """May `candidate` leave `op`?"""
        return True

    def can_move_from_descendant(self, op: Op, descendant: Op, candidate: Op | None) -> bool:
        """May `candidate` leave `descendant`, to stand directly in `op`?"""
        return True


class NothingLeaves(OperationMove):
    def can_move_out_of(self, op: Op, candidate: Op | None) -> bool:
        return False


class LoopWrapper(NothingLeaves):
    """An OpenMP loop wrapper must hold exactly one op, so nothing may come in either."""

    def can_move_from_descendant(self, op: Op, descendant: Op, candidate: Op | None) -> bool:
        return False
