"""What acc-compute-lowering reads from clauses: a loop's mode and levels, a launch's sizes, queues.

A clause may be given for one device type. Those for the device in question win over the general
ones, which are filed under `none`.
"""

from ...ir import Op, Value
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
SIZE_CLAUSES = {"block_x": "numGangs", "thread_y": "numWorkers", "thread_x": "vectorLength"}


def devices(op: Op, attribute: str) -> list[str]:
    return [each.words[-1] for each in op.attrs[attribute].items] if attribute in op.attrs else []


def positions(op: Op, group: str, device: str) -> list[int]:
    """Which operands of a group are for this device type."""
    owners, segments = devices(op, f"{group}DeviceType"), op.attrs.get(f"{group}Segments")
    sizes = [int(size) for size in segments.items] if segments else [1] * len(owners)
    each = [owner for owner, size in zip(owners, sizes, strict=False) for _ in range(size)]
    return [index for index, owner in enumerate(each) if owner == device]


def values_for(op: Op, group: str, device: str) -> list[Value]:
    return [op.group(group)[index] for index in positions(op, group, device)]


def device_for(op: Op, device: str, *attributes: str) -> str:
    """This device type if one of the attributes lists it, and else `none`."""
    return device if any(device in devices(op, name) for name in attributes) else "none"


def other_devices(op: Op, device: str) -> list[str]:
    lists = [name for name, value in op.attrs.items() if value.startswith("[#acc.device_type<")]
    return sorted({each for name in lists for each in devices(op, name)} - {device, "none"})


def mode_of(loop: Op, device: str) -> str:
    device = device_for(loop, device, "seq", "auto_", "independent")
    if device in devices(loop, "seq"):
        return "seq"
    return "auto" if device in devices(loop, "auto_") else "independent"


def levels_of(loop: Op, device: str) -> dict[str, Value | None]:
    """The dimensions that a loop names, outermost first, each with its size if it states one."""
    groups = {"gang": "gangOperands", "worker": "workerNumOperands", "vector": "vectorOperands"}
    device = device_for(loop, device, *groups, *(f"{group}DeviceType" for group in groups.values()))
    gang, found = gang_arguments(loop, device), {}
    if gang or device in devices(loop, "gang"):
        dim = constant_of(gang["dim"]) if "dim" in gang else 1
        found[GANG_DIMS[int(dim or 1) - 1]] = gang.get("num")
    for level, dimension in (("worker", "thread_y"), ("vector", "thread_x")):
        sizes = values_for(loop, groups[level], device)
        if sizes or device in devices(loop, level):
            found[dimension] = next(iter(sizes), None)
    return found


def gang_arguments(loop: Op, device: str) -> dict[str, Value]:
    """The `num`, `dim` and `static` of a gang clause."""
    kinds, values = devices(loop, "gangOperandsArgType"), loop.group("gangOperands")
    return {kinds[at].lower(): values[at] for at in positions(loop, "gangOperands", device)}


def sizes_of(construct: Op, device: str) -> dict[str, Value]:
    """The size that a construct states for each dimension: gangs, then workers, then vector."""
    device = device_for(construct, device, *(f"{name}DeviceType" for name in SIZE_CLAUSES.values()))
    sizes = dict(zip(GANG_DIMS, values_for(construct, "numGangs", device), strict=False))
    for group, dimension in (("numWorkers", "thread_y"), ("vectorLength", "thread_x")):
        for value in values_for(construct, group, device):
            sizes[dimension] = value
    return sizes


def size_clauses(sizes: dict[str, Value]) -> tuple[dict[str, list[Value]], dict[str, str | None]]:
    """The operands and attributes with which a construct states these sizes, and no others."""
    operands = {name: [sizes[dim]] if dim in sizes else [] for dim, name in SIZE_CLAUSES.items()}
    gangs = operands["numGangs"] = [sizes[dim] for dim in GANG_DIMS if dim in sizes]
    attrs = {f"{name}DeviceType": ANY_DEVICE if operands[name] else None for name in operands}
    return operands, {**attrs, "numGangsSegments": f"array<i32: {len(gangs)}>" if gangs else None}


def queues_of(construct: Op, device: str) -> tuple[dict[str, list[Value]], dict[str, str]]:
    """The async and wait clauses, as the operands and attributes of an acc.kernel_environment."""
    for_async = device_for(construct, device, "asyncOnly", "asyncOperandsDeviceType")
    for_wait = device_for(construct, device, "waitOnly", "waitOperandsDeviceType")
    waits = values_for(construct, "waitOperands", for_wait)
    flags = construct.attrs["hasWaitDevnum"].items if "hasWaitDevnum" in construct.attrs else []
    devnums = dict(zip(devices(construct, "waitOperandsDeviceType"), flags, strict=False))
    first_queue = 1 if devnums.get(for_wait) == "true" else 0
    operands = {
        "asyncOperand": values_for(construct, "asyncOperands", for_async),
        "waitDevnum": waits[:first_queue],
        "waitOperands": waits[first_queue:],
    }
    bare = {"asyncOnly": for_async, "waitOnly": for_wait}
    return operands, {name: "unit" for name in bare if bare[name] in devices(construct, name)}
