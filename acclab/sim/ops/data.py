"""What OpenACC's data clauses and directives mean.

A clause's entry op does nothing by itself. The construct that lists it does the mapping, since
only it knows the `if` and the queue, and leaves an `Entered` for the exit op and for kernels.
"""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from ...ir import Op, type_named
from ..device import Device, Mapping, Runs, span
from ..layout import Box, Dimension, codec, packed, size_of
from ..machine import MEANINGS, Machine, interprets
from ..memory import ANYWHERE

DESCRIPTOR = type_named("!fir.box<none>")


class Section(NamedTuple):
    """One dimension of an acc.bounds, counted from zero."""

    first: int
    last: int
    extent: int
    stride: int


class Variable(NamedTuple):
    """What a clause names."""

    given: Any  # the clause's operand: an address or a descriptor
    runs: Runs  # its data; none if it is absent, unallocated or empty
    box: Box | None = None  # for a pointer or an allocatable, the descriptor at the given address


class Entered(NamedTuple):
    variable: Variable
    device: Device
    queue: int | None
    mapping: Mapping | None
    finalize: bool


interprets(
    "acc.copyin acc.create acc.present acc.nocreate acc.attach acc.deviceptr acc.getdeviceptr acc.use_device "
    "acc.declare_device_resident acc.declare_link acc.update_device acc.cache"
)(lambda m, op, variable, *_: variable)
for index, name in enumerate(("lowerbound", "upperbound", "extent", "stride")):
    MEANINGS[f"acc.get_{name}"] = lambda m, op, section, index=index: section[index]


@interprets("acc.bounds")
def bounds(m: Machine, op: Op, *_: int) -> Section:
    first, extent = m.operand(op, "lowerbound", 0), m.operand(op, "extent")
    last = m.operand(op, "upperbound", first + (extent or 0) - 1)
    return Section(first, last, last + 1 if extent is None else extent, m.operand(op, "stride", 1))


def variable_of(m: Machine, clause: Op, whole: bool = False) -> Variable:
    """The data of the clause's section; with `whole`, of all its variable."""
    given, sections = m.values[clause.operands[0]], m.group(clause, "bounds")
    type, box = clause.attrs["varType"].type, None
    if isinstance(given, Box) or not given:
        data = given
    elif type.is_box:
        data = box = m.memory.load(given, type)
    elif sections:
        known = [*type.shape, *[None] * len(sections)]
        extents = [known[rank] or each.extent for rank, each in enumerate(sections)]
        data = packed(given, type.element if type.shape else type, extents)
    else:  # where the type does not tell the size, all that was allocated is meant
        allocation = m.memory.find(given)
        unknown = None in type.shape or "?" in type.scalar.parameters
        data = Box(
            given,
            type,
            allocation.start + len(allocation.data) - given if unknown else size_of(type),
        )
    if not data or not data.address:
        return Variable(given, [], box)
    if sections and not whole and len(sections) == len(data.dimensions):
        pairs = list(zip(sections, data.dimensions, strict=True))
        start = data.address + sum(section.first * each.stride for section, each in pairs)
        dimensions = (Dimension(0, max(0, s.last - s.first + 1), each.stride) for s, each in pairs)
        data = Box(start, data.type, data.size, tuple(dimensions))
    return Variable(given, data.runs(), box)


def queue_of(m: Machine, op: Op) -> int | None:
    """None for synchronous work. Of clauses for several device types, the one for all counts."""
    numbers = for_all_devices(m, op, "asyncOperands") or m.group(op, "asyncOperand")
    if numbers:
        return named_queue(m, numbers[0])
    return (
        m.default_queue if "async" in op.attrs or "none" in op.attrs.get("asyncOnly", "") else None
    )


def named_queue(m: Machine, number: int) -> int | None:
    """The runtime's special numbers: -1 is synchronous, and the other negative ones are the default."""
    if number == -1:
        return None
    return number if number >= 0 else m.default_queue


def device_type_for(op: Op, *names: str) -> str:
    """A clause after `device_type(*)` overrides the default one."""
    return "star" if any("<star>" in op.attrs.get(name, "") for name in names) else "none"


def for_all_devices(m: Machine, op: Op, group: str) -> list[Any]:
    values, devices = m.group(op, group), op.attrs.get(f"{group}DeviceType")
    sizes = (
        op.attrs[f"{group}Segments"].items
        if f"{group}Segments" in op.attrs
        else ["1"] * len(values)
    )
    owners = (
        [d for d, size in zip(devices.items, sizes, strict=True) for _ in range(int(size))]
        if devices
        else []
    )
    return [
        value
        for value, owner in zip(values, owners, strict=False)
        if owner.words[-1] in ("none", "star")
    ]


def wait_first(m: Machine, op: Op, queue: int | None) -> None:
    """Do the op's wait clause; for acc.wait, the op itself."""
    listed = "waitOperandsDeviceType" in op.attrs
    queues = for_all_devices(m, op, "waitOperands") if listed else m.group(op, "waitOperands")
    number = (
        queues.pop(0)
        if queues and "true" in op.attrs.get("hasWaitDevnum", "")
        else m.operand(op, "waitDevnum")
    )
    if (
        queues
        or op.name == "acc.wait"
        or "wait" in op.attrs
        or "none" in op.attrs.get("waitOnly", "")
    ):
        wait_for(m, number, queues, queue)


def wait_for(m: Machine, device: int | None, numbers: Sequence[int], queue: int | None) -> None:
    queues = [each for number in numbers if (each := named_queue(m, number)) is not None]
    if queues or not numbers:
        m.device(device).wait(queues, m.device(), queue)


def begin(m: Machine, op: Op) -> bool:
    """Wait, then do the entry half of the op's data clauses. Says whether its `if` holds."""
    clauses = [value.op for value in op.group("dataClauseOperands") if value.op]
    if not m.operand(op, "ifCond", True) or m.operand(op, "selfCond", "selfAttr" in op.attrs):
        for clause in clauses:
            m.values[clause] = None
        return False
    wait_first(m, op, queue := queue_of(m, op))
    for clause in sorted(clauses, key=only_looks):
        if op.name != "acc.declare_exit" or clause.name == "acc.getdeviceptr":
            m.record.op = clause
            m.values[clause] = enter(m, clause, op, queue)
    m.record.op = op
    return True


def only_looks(clause: Op | None) -> bool:
    """An implicit `present` may name what another clause of its construct maps, so it counts no user."""
    return (
        clause is not None and clause.name == "acc.present" and clause.attrs["implicit"] == "true"
    )


def enter(m: Machine, clause: Op, construct: Op, queue: int | None) -> Entered:
    device, variable, mapping = m.device(), variable_of(m, clause), None
    action, runs = clause.name.removeprefix("acc."), variable.runs
    if runs and action != "deviceptr":
        mapping = device.lookup(*span(runs))
        updates = construct.name == "acc.update"
        needed = updates or action in ("present", "use_device")
        if not mapping and needed and "ifPresent" not in construct.attrs:
            absent(m, runs, f"is not on device {device.number}")
        partly = mapping and (span(runs)[0] < mapping.low or mapping.high < span(runs)[1])
        if (
            partly
            and clause.attrs["implicit"] != "true"
            and action not in ("attach", "use_device", "nocreate")
        ):
            absent(m, runs, f"is only partly on device {device.number}")
        if action == "update_device" and mapping:
            device.to_device(mapping, runs, queue)
        elif action in ("copyin", "create", "declare_device_resident") or (
            mapping and action in ("present", "nocreate") and not only_looks(clause)
        ):
            mapping = device.enter(
                runs, clause.attrs["structured"] == "true", action == "copyin", queue
            )
        if (
            variable.box
            and mapping
            and action not in ("getdeviceptr", "use_device", "update_device")
        ):
            device.attach(variable.given, mapping.on_device(variable.box.address), queue)
    return Entered(variable, device, queue, mapping, "finalize" in construct.attrs)


def absent(m: Machine, runs: Runs, problem: str) -> None:
    host = m.memory.find(runs[0][0])
    m.record.stop("not-present", f"{host.label} {problem}", host.name)


def on_device(m: Machine, entered: Entered, temporaries: list[int]) -> Any:
    """What a clause's result is for device code."""
    (given, _, box), mapping = entered.variable, entered.mapping
    if box:  # the device gets a descriptor of its own, unless the host's is present
        if entered.device.lookup(given, given + 8):
            return entered.device.translate(given)
        return temporary_box(
            m, box._replace(address=mapping.on_device(box.address)) if mapping else box, temporaries
        )
    if mapping is None:
        return given
    return (
        given._replace(address=mapping.on_device(given.address))
        if isinstance(given, Box)
        else mapping.on_device(given)
    )


def temporary_box(m: Machine, box: Box, temporaries: list[int]) -> int:
    return temporary(m, codec(DESCRIPTOR).encode(box), None, temporaries)


def temporary(m: Machine, data: bytes, name: str | None, temporaries: list[int]) -> int:
    temporaries.append(address := m.memory.allocate(len(data), name, ANYWHERE))
    m.memory.find(address).data[:] = data
    return address


@interprets("acc.copyout acc.delete acc.detach acc.update_host")
def leave(m: Machine, op: Op, *_: Any) -> None:
    entered = m.values.get(op.operands[0].op)
    if not entered or not entered.mapping:
        return
    variable, device, queue, mapping, finalize = entered
    if op.name == "acc.update_host":
        return device.to_host(mapping, variable.runs, queue)
    if variable.box:
        device.detach(variable.given, queue, finalize)
    if op.name != "acc.detach" and not only_looks(op.operands[0].op):
        device.leave(
            variable.runs,
            op.attrs["structured"] == "true",
            op.name == "acc.copyout",
            queue,
            finalize,
        )


@interprets("acc.enter_data acc.exit_data acc.update acc.declare_enter acc.declare_exit acc.wait")
def directive(m: Machine, op: Op, *_: Any) -> None:
    begin(m, op)


@interprets("acc.data acc.declare acc.host_data")
def region(m: Machine, op: Op, *_: Any) -> None:
    if begin(m, op) and op.name == "acc.host_data":
        for value in op.group("dataClauseOperands"):
            m.values[value] = on_device(m, m.values[value.op], m.stack)
    m.run(op.regions[0])


def forget(m: Machine, at: int) -> None:
    """Take the data of the allocatable at this address off the device."""
    if (box := m.memory.load(at, DESCRIPTOR)).address and box.runs():
        m.device().detach(at, None, finalize=True)
        m.device().leave(box.runs(), structured=False, copy=False, queue=None, finalize=True)


@interprets("acc.declare_action")
def declare_action(m: Machine, op: Op, *operands: Any) -> Any:
    """No op, but an attribute: Flang names functions that keep a declared allocatable on the device."""

    def hooks(when: str) -> None:
        for action, name in re.findall(
            rf"({when}\w+) = @([\w$.]+)", op.attrs["acc.declare_action"]
        ):
            if function := m.symbols.find(op, name):
                m.call(name, m.get(descriptors[: len(function.body.args)]))
            elif action == "preDealloc":  # for a module's variable, Flang 22 names it and omits it
                forget(m, m.values[descriptors[0]])
        m.record.op = op

    loaded = [v.op.operands[0] for v in op.operands if v.op and v.op.name == "fir.load"]
    descriptors = [
        v for v in (*op.operands, *loaded) if v.type.is_address and v.type.element.is_box
    ]
    hooks("pre")
    result = MEANINGS[op.name](m, op, *operands)
    hooks("post")
    return result
