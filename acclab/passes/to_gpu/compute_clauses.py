"""What acc-compute-lowering reads from clauses: a loop's mode and levels, a launch's sizes, queues.

A clause may be given for one device type, or for `*`. `Target` says whose clause counts.
"""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from ...ir import Op, Value
from ...ir.attributes import array
from ...ir.dialects.acc_attributes import (
    WaitClause,
    device_type_for,
    gang_arguments,
    keywords_of,
    listed_device_types,
    merged,
    operands_for,
    own_or_default,
    wait_clauses_for,
)
from ...ir.dialects.acc_syntax import ANY_DEVICE
from ..generic.fold import constant_of

GANG_DIMS = ("block_x", "block_y", "block_z")
LEVELS = {  # the GPU's dimensions, outermost first, and the level that each stands for
    "block_z": "gang(dim:3)",
    "block_y": "gang(dim:2)",
    "block_x": "gang",
    "thread_y": "worker",
    "thread_x": "vector",
}
# Each family of clauses, and for each clause the attributes that list its device types
MODES = {"mode": ("seq", "auto_", "independent")}
LEVEL_CLAUSES = {
    "gang": ("gang", "gangOperandsDeviceType"),
    "worker": ("worker", "workerNumOperandsDeviceType"),
    "vector": ("vector", "vectorOperandsDeviceType"),
}
SIZE_CLAUSES = {"block_x": "numGangs", "thread_y": "numWorkers", "thread_x": "vectorLength"}
SIZES = {group: (f"{group}DeviceType",) for group in SIZE_CLAUSES.values()}
ASYNC = {"async": ("asyncOnly", "asyncOperandsDeviceType")}
WAIT = {"wait": ("waitOnly", "waitOperandsDeviceType")}


class Target(NamedTuple):
    """The device type that the pass lowers for."""

    device_type: str
    merges_clauses: bool  # the rule merge-device-clauses

    def owner(self, op: Op, clause: str, family: Mapping[str, Sequence[str]]) -> str:
        """The device type whose clause of this name counts."""
        if self.merges_clauses:
            return device_type_for(op, self.device_type, *family[clause])
        # LLVM passes over `*`, and lets one clause for the device hide all defaults of its family.
        return own_or_default(op, self.device_type, *chain(*family.values()))

    def others(self, op: Op) -> list[str]:
        """The device types whose clauses on this op do not count."""
        listed = listed_device_types(op) - {"none"}
        if self.merges_clauses and self.device_type not in listed:
            return sorted(listed - {"star"})
        return sorted(listed - {self.device_type})


def mode_of(loop: Op, target: Target) -> str:
    device = target.owner(loop, "mode", MODES)
    if device in keywords_of(loop, "seq"):
        return "seq"
    if device in keywords_of(loop, "auto_"):
        return "auto"
    return "independent"


def levels_of(loop: Op, target: Target) -> dict[str, Value | None]:
    """The dimensions that a loop names, outermost first, each with its size if it states one."""
    found = {}
    device = target.owner(loop, "gang", LEVEL_CLAUSES)
    gang = gang_arguments(loop, device)
    if gang or device in keywords_of(loop, "gang"):
        found[gang_dimension(gang.get("dim"))] = gang.get("num")
    for level, group, dimension in (
        ("worker", "workerNumOperands", "thread_y"),
        ("vector", "vectorOperands", "thread_x"),
    ):
        device = target.owner(loop, level, LEVEL_CLAUSES)
        if sizes := operands_for(loop, group, device):
            found[dimension] = sizes[0]
        elif device in keywords_of(loop, level):
            found[dimension] = None
    return found


def gang_dimension(dim: Value | None) -> str:
    """The dimension that `gang(dim: n)` stands for. A plain `gang` is the first."""
    if dim is None:
        return GANG_DIMS[0]
    number = int(constant_of(dim) or 1)
    return GANG_DIMS[number - 1]


def sizes_of(construct: Op, target: Target) -> dict[str, Value]:
    """The size that a construct states for each dimension: gangs, then workers, then vector."""
    gangs = operands_for(construct, "numGangs", target.owner(construct, "numGangs", SIZES))
    sizes = dict(zip(GANG_DIMS, gangs, strict=False))
    for dimension in ("thread_y", "thread_x"):
        group = SIZE_CLAUSES[dimension]
        for value in operands_for(construct, group, target.owner(construct, group, SIZES)):
            sizes[dimension] = value
    return sizes


def size_clauses(sizes: dict[str, Value]) -> tuple[dict[str, list[Value]], dict[str, str | None]]:
    """The operands and attributes with which a construct states these sizes, and no others."""
    operands = {
        "numGangs": [sizes[dim] for dim in GANG_DIMS if dim in sizes],
        "numWorkers": [],
        "vectorLength": [],
    }
    for dim in ("thread_y", "thread_x"):
        if dim in sizes:
            operands[SIZE_CLAUSES[dim]].append(sizes[dim])
    attrs: dict[str, str | None] = {}  # None removes an attribute
    for group, values in operands.items():
        attrs[f"{group}DeviceType"] = ANY_DEVICE if values else None
    attrs["numGangsSegments"] = None
    if gangs := operands["numGangs"]:
        attrs["numGangsSegments"] = array([len(gangs)], "i32")
    return operands, attrs


def wait_clauses(construct: Op, target: Target) -> list[WaitClause]:
    return wait_clauses_for(construct, target.owner(construct, "wait", WAIT))


def queues_of(construct: Op, target: Target) -> tuple[dict[str, list[Value]], dict[str, str]]:
    """The async and wait clauses, as the operands and attributes of an acc.kernel_environment."""
    device = target.owner(construct, "async", ASYNC)
    operands = {"asyncOperand": operands_for(construct, "asyncOperands", device)[-1:]}
    attrs = {}
    if device in keywords_of(construct, "asyncOnly") and not operands["asyncOperand"]:
        attrs["asyncOnly"] = "unit"
    if waits := wait_clauses(construct, target):
        wait = merged(waits)
        operands["waitOperands"] = wait.queues
        if wait.device:
            operands["waitDevnum"] = [wait.device]
        if not wait.queues:
            attrs["waitOnly"] = "unit"
    return operands, attrs
