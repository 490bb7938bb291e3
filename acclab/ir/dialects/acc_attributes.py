"""What the attributes of the `acc` dialect mean. Passes and the simulator ask here, and read no text."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ..attributes import Attribute
from ..core import Op, Value

# In the order in which the runtime numbers them.
DEVICE_TYPES = ("none", "star", "default", "host", "multicore", "nvidia", "radeon")


def keyword(attribute: Attribute) -> str:
    """The value of an enum, such as `host` for `#acc.device_type<host>`."""
    if attribute.words:
        return attribute.words[-1]
    return str(attribute)


def keyword_of(op: Op, name: str) -> str:
    """The value of the op's enum attribute of this name; empty if it has none."""
    if name not in op.attrs:
        return ""
    return keyword(op.attrs[name])


def keywords_of(op: Op, name: str) -> list[str]:
    """The values in the op's array of this name, such as `seq` or `asyncOperandsDeviceType`."""
    if op.attrs.get(name, "unit") == "unit":
        return []
    return [keyword(item) for item in op.attrs[name].items]


def flags_of(op: Op, name: str) -> list[str]:
    """The members of the op's set of this name, such as `#acc<map_flags to,from>`."""
    if name not in op.attrs:
        return []
    attribute = op.attrs[name]
    if "." in attribute.partition("<")[0]:  # the other spelling, `#acc.map_flags<to,from>`
        return attribute.words
    return attribute.words[1:]


# Data clauses


class Declare(NamedTuple):
    """What `acc declare` says of a global."""

    clause: str  # such as "create" or "declare_link"


def declare_of(op: Op) -> Declare | None:
    if "acc.declare" not in op.attrs:
        return None
    for word in op.attrs["acc.declare"].words:
        if word.startswith("acc_"):
            return Declare(word.removeprefix("acc_"))
    return Declare("")


def data_clause_attr(name: str) -> str:
    return f"#acc<data_clause acc_{name}>"


def data_clause_of(op: Op) -> str:
    """The clause as the source has it, such as "copy" for an `acc.copyin`, or "create_zero"."""
    return keyword_of(op, "dataClause").removeprefix("acc_")


def modifiers_of(clause: Op) -> list[str]:
    return flags_of(clause, "modifiers")


def has_modifier(clause: Op, modifier: str) -> bool:
    """`zero` and `readonly` may also be part of the clause's name, as in `create_zero`."""
    return modifier in modifiers_of(clause) or data_clause_of(clause).endswith(f"_{modifier}")


def is_implicit(clause: Op) -> bool:
    return clause.attrs.get("implicit") == "true"


def is_structured(clause: Op) -> bool:
    return clause.attrs.get("structured") == "true"


# Parallel dimensions: "sequential", or one such as "block_x" or "thread_y"


def par_dims_attr(dims: Iterable[str]) -> str:
    return f"#acc<par_dims[{', '.join(dims)}]>"


def par_dims_of(op: Op, name: str = "acc.par_dims") -> list[str]:
    return flags_of(op, name)


def par_dim_of(width: Op) -> str:
    """The dimension whose size an `acc.par_width` gives."""
    return keyword_of(width, "par_dim")


def routine_level_of(function: Op) -> str:
    """The level, such as "seq", for which a routine was specialized; empty if it was not."""
    match = re.search(r"<(\w+)>", function.attrs.get("acc.specialized_routine", ""))
    if match is None:
        return ""
    return match[1]


# Device types. A clause may be given for one of them. The general clauses are filed under "none".


def device_types_of(directive: Op) -> list[str]:
    """Those that an `acc.init`, `acc.shutdown` or `acc.set` names."""
    name = "device_types"
    if name not in directive.attrs:
        name = "device_type"
    if name in directive.attrs and not directive.attrs[name].startswith("["):
        return [keyword_of(directive, name)]
    return keywords_of(directive, name)


def listed_device_types(op: Op) -> set[str]:
    """Every device type for which the op has a clause."""
    found: set[str] = set()
    for name, attribute in op.attrs.items():
        if attribute.startswith(("[#acc.device_type<", "[#acc<device_type")):
            found.update(keywords_of(op, name))
    return found


def device_type_for(op: Op, device: str, *names: str) -> str:
    """Whose clause counts, for the one clause that these attributes keep (OpenACC 2.4).

    That of `star` stands for each device type that the directive does not name.
    """
    if device == "none" or device not in listed_device_types(op):
        device = "star"
    return own_or_default(op, device, *names)


def own_or_default(op: Op, device: str, *names: str) -> str:
    """This device type if one of the attributes lists it, or else that of the default clauses."""
    for name in names:
        if device in keywords_of(op, name):
            return device
    return "none"


def is_always_seq(loop: Op) -> bool:
    """Is the loop `seq`, whatever the device type is?"""
    for device in listed_device_types(loop) | {"star"}:
        owner = device_type_for(loop, device, "seq", "auto_", "independent")
        if owner not in keywords_of(loop, "seq"):
            return False
    return True


def segments_for(op: Op, group: str, device: str) -> dict[int, range]:
    """For each clause of this device type, by its position: where in the group its operands are."""
    owners = keywords_of(op, f"{group}DeviceType")
    sizes = [1] * len(owners)
    if f"{group}Segments" in op.attrs:
        sizes = [int(size) for size in op.attrs[f"{group}Segments"].items]
    segments = {}
    start = 0
    for position, (owner, size) in enumerate(zip(owners, sizes, strict=False)):
        if owner == device:
            segments[position] = range(start, start + size)
        start += size
    return segments


def operands_for(op: Op, group: str, device: str) -> list[Value]:
    """The operands of a group that are for this device type."""
    values = op.group(group)
    found = []
    for segment in segments_for(op, group, device).values():
        found += values[segment.start : segment.stop]
    return found


def has_wait_devnum(op: Op, position: int) -> bool:
    """Is the first operand of the wait clause at this position a device number?"""
    flags = keywords_of(op, "hasWaitDevnum")
    return position < len(flags) and flags[position] == "true"


class WaitClause(NamedTuple):
    queues: list[Value]  # none means all
    device: Value | None = None  # its `devnum:`


def wait_clauses_for(op: Op, device_type: str) -> list[WaitClause]:
    """A directive may have several, and each counts."""
    clauses = []
    if device_type in keywords_of(op, "waitOnly"):
        clauses.append(WaitClause([]))
    for position, segment in segments_for(op, "waitOperands", device_type).items():
        values = op.group("waitOperands")[segment.start : segment.stop]
        if values and has_wait_devnum(op, position):
            clauses.append(WaitClause(values[1:], values[0]))
        else:
            clauses.append(WaitClause(values))
    return clauses


def merged(clauses: list[WaitClause]) -> WaitClause:
    """One clause that waits for all that these do. They must be for one device."""
    queues = []
    for clause in clauses:
        if not clause.queues:
            return clause
        queues += clause.queues
    return WaitClause(queues, clauses[0].device)


def gang_arguments(loop: Op, device: str) -> dict[str, Value]:
    """The `num`, `dim` and `static` of a loop's gang clause, by these keywords."""
    kinds = keywords_of(loop, "gangOperandsArgType")
    values = loop.group("gangOperands")
    arguments = {}
    for segment in segments_for(loop, "gangOperands", device).values():
        for index in segment:
            arguments[kinds[index].lower()] = values[index]
    return arguments
