"""What acc-compute-lowering reads from clauses: a loop's mode and levels, a launch's sizes, queues.

A clause may be given for one device type. Those for the device in question win over the general
ones, which are filed under `none`.
"""

from ...ir import Op, Value
from ...ir.attributes import array
from ...ir.dialects.acc_attributes import (
    device_type_for,
    gang_arguments,
    has_wait_devnum,
    keywords_of,
    listed_device_types,
    operands_for,
    segments_for,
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
LEVEL_ATTRIBUTES = (  # where a loop lists the device types of its levels: bare, and with operands
    "gang",
    "gangOperandsDeviceType",
    "worker",
    "workerNumOperandsDeviceType",
    "vector",
    "vectorOperandsDeviceType",
)
SIZE_CLAUSES = {"block_x": "numGangs", "thread_y": "numWorkers", "thread_x": "vectorLength"}


def other_devices(op: Op, device: str) -> list[str]:
    return sorted(listed_device_types(op) - {device, "none"})


def mode_of(loop: Op, device: str) -> str:
    device = device_type_for(loop, device, "seq", "auto_", "independent")
    if device in keywords_of(loop, "seq"):
        return "seq"
    if device in keywords_of(loop, "auto_"):
        return "auto"
    return "independent"


def levels_of(loop: Op, device: str) -> dict[str, Value | None]:
    """The dimensions that a loop names, outermost first, each with its size if it states one."""
    device = device_type_for(loop, device, *LEVEL_ATTRIBUTES)
    found = {}
    gang = gang_arguments(loop, device)
    if gang or device in keywords_of(loop, "gang"):
        found[gang_dimension(gang.get("dim"))] = gang.get("num")
    for level, group, dimension in (
        ("worker", "workerNumOperands", "thread_y"),
        ("vector", "vectorOperands", "thread_x"),
    ):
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


def sizes_of(construct: Op, device: str) -> dict[str, Value]:
    """The size that a construct states for each dimension: gangs, then workers, then vector."""
    attributes = [f"{group}DeviceType" for group in SIZE_CLAUSES.values()]
    device = device_type_for(construct, device, *attributes)
    gangs = operands_for(construct, "numGangs", device)
    sizes = dict(zip(GANG_DIMS, gangs, strict=False))
    for dimension in ("thread_y", "thread_x"):
        for value in operands_for(construct, SIZE_CLAUSES[dimension], device):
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


def queues_of(construct: Op, device: str) -> tuple[dict[str, list[Value]], dict[str, str]]:
    """The async and wait clauses, as the operands and attributes of an acc.kernel_environment."""
    async_device = device_type_for(construct, device, "asyncOnly", "asyncOperandsDeviceType")
    wait_device = device_type_for(construct, device, "waitOnly", "waitOperandsDeviceType")
    operands = {
        "asyncOperand": operands_for(construct, "asyncOperands", async_device),
        "waitOperands": operands_for(construct, "waitOperands", wait_device),
    }
    waits = segments_for(construct, "waitOperands", wait_device)
    if waits and has_wait_devnum(construct, max(waits)):
        operands["waitDevnum"] = operands["waitOperands"][:1]
        operands["waitOperands"] = operands["waitOperands"][1:]
    attrs = {}
    if async_device in keywords_of(construct, "asyncOnly"):
        attrs["asyncOnly"] = "unit"
    if wait_device in keywords_of(construct, "waitOnly"):
        attrs["waitOnly"] = "unit"
    return operands, attrs
