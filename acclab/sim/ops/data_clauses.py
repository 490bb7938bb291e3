"""What OpenACC's data clauses and directives mean.

A clause's entry op does nothing by itself. The construct that lists it does the mapping, since
only it knows the `if` and the queue, and leaves an `Entered` for the exit op and for kernels.

An `update` takes its clauses in their order. Any other directive whose clauses overlap makes every
copy that one of them asks for. A scalar with no clause that a queued kernel only reads is passed at
the launch.
"""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from ...ir import Op, Value, type_named
from ...ir.dialects.acc_attributes import (
    data_clause_of,
    device_type_for,
    has_modifier,
    has_wait_devnum,
    is_implicit,
    is_structured,
    keywords_of,
    modifiers_of,
    segments_for,
)
from ...passes.openacc.constructs import COMPUTE
from ..checks.bounds import check_contiguous
from ..checks.queues import Queues
from ..checks.validity import Validity
from ..data_layout import Box, Dimension, codec, packed, size_of
from ..device import Device, Mapping, Runs, span
from ..findings import VARIABLE
from ..machine import MEANINGS, Machine, interprets
from ..memory import ANYWHERE
from ..recorder import Unsupported

KERNEL_HOLDERS = (*COMPUTE, "acc.kernel_environment")
ALLOCATING = ("copyin", "create", "declare_device_resident")
COUNTED = (*ALLOCATING, "present", "nocreate")
ATTACHING = (*COUNTED, "attach", "declare_link")
MERGED = ("copy", "copyin", "copyout", "create", "delete", "present", "reduction")
# The simulated device is of no named type, so `device_type(*)` overrules the general clause.
DEVICE_TYPE = "star"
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
    is_first: bool = False  # it made the mapping
    copies_back: Runs | None = None  # overrules what its exit op says


interprets(
    "acc.copyin acc.create acc.present acc.nocreate acc.attach acc.deviceptr acc.getdeviceptr acc.use_device "
    "acc.declare_device_resident acc.declare_link acc.update_device acc.cache"
)(lambda m, op, variable, *_: variable)
for index, name in enumerate(("lowerbound", "upperbound", "extent", "stride")):
    MEANINGS[f"acc.get_{name}"] = lambda m, op, section, index=index: section[index]


@interprets("acc.bounds")
def bounds(m: Machine, op: Op, *_: int) -> Section:
    first = m.operand(op, "lowerbound", 0)
    extent = m.operand(op, "extent")
    last = m.operand(op, "upperbound", first + (extent or 0) - 1)
    return Section(first, last, last + 1 if extent is None else extent, m.operand(op, "stride", 1))


def variable_of(m: Machine, clause: Op, whole: bool = False) -> Variable:
    """The data of the clause's section; with `whole`, of all its variable."""
    given = m.values[clause.operands[0]]
    sections = m.group(clause, "bounds")
    type = clause.attrs["varType"].type
    box = None
    if isinstance(given, Box) or not given:
        data = given
    elif type.is_box:
        data = box = m.memory.load(given, type)
    elif sections:
        known = [*type.shape, *[None] * len(sections)]
        extents = [known[rank] or section.extent for rank, section in enumerate(sections)]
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
        start = data.address + sum(section.first * dimension.stride for section, dimension in pairs)
        dimensions = (
            Dimension(0, max(0, s.last - s.first + 1), dimension.stride) for s, dimension in pairs
        )
        data = Box(start, data.type, data.size, tuple(dimensions))
    return Variable(given, data.runs(), box)


def segments(m: Machine, op: Op, group: str, device_type: str) -> dict[int, list[Any]]:
    """The operands of each clause for this device type, by the clause's position."""
    values = m.group(op, group)
    found = {}
    for position, segment in segments_for(op, group, device_type).items():
        found[position] = values[segment.start : segment.stop]
    return found


def for_all_devices(m: Machine, op: Op, group: str) -> list[Any]:
    chosen = segments(m, op, group, device_type_for(op, DEVICE_TYPE, f"{group}DeviceType"))
    return [value for operands in chosen.values() for value in operands]


def queue_of(m: Machine, op: Op) -> int | None:
    """None for synchronous work."""
    device_type = device_type_for(op, DEVICE_TYPE, "asyncOperandsDeviceType", "asyncOnly")
    for numbers in (
        *segments(m, op, "asyncOperands", device_type).values(),
        m.group(op, "asyncOperand"),
    ):
        if numbers:
            return named_queue(m, numbers[0])
    is_bare = "async" in op.attrs or applies(op, "asyncOnly", device_type)
    return m.default_queue if is_bare else None


def applies(op: Op, clause: str, device_type: str) -> bool:
    """A clause with no argument lists its device types, or is a plain flag."""
    return op.attrs.get(clause) == "unit" or device_type in keywords_of(op, clause)


def named_queue(m: Machine, number: int) -> int | None:
    """The runtime's special numbers: -1 is synchronous, and the other negative ones are the default."""
    if number == -1:
        return None
    return number if number >= 0 else m.default_queue


def wait_first(m: Machine, op: Op, queue: int | None) -> None:
    """Do the op's wait clauses; for acc.wait, the op itself."""
    device_type = device_type_for(op, DEVICE_TYPE, "waitOperandsDeviceType", "waitOnly")
    if "waitOperandsDeviceType" in op.attrs:
        for index, numbers in segments(m, op, "waitOperands", device_type).items():
            device = numbers.pop(0) if has_wait_devnum(op, index) else None
            wait_for(m, device, numbers, queue)
    elif (numbers := m.group(op, "waitOperands")) or op.name == "acc.wait" or "wait" in op.attrs:
        wait_for(m, m.operand(op, "waitDevnum"), numbers, queue)
    if applies(op, "waitOnly", device_type):
        wait_for(m, None, [], queue)


def wait_for(m: Machine, device: int | None, numbers: Sequence[int], queue: int | None) -> None:
    queues = [named for number in numbers if (named := named_queue(m, number)) is not None]
    if queues or not numbers:
        m.device(device).wait(queues, m.device(), queue)


def begin(m: Machine, op: Op) -> bool:
    """Wait, then do the entry half of the op's data clauses. Says whether it acts on a device."""
    clauses = [value.op for value in op.group("dataClauseOperands") if value.op]
    # Device code shares its memory with a directive that it meets.
    stays = m.on_host or m.memory.kernel or m.operand(op, "selfCond", "selfAttr" in op.attrs)
    if stays or not m.operand(op, "ifCond", True):
        if op.name in KERNEL_HOLDERS:  # the host runs the region, so it is the one to wait
            wait_first(m, op, None)
        for clause in clauses:
            m.values[clause] = None
        return False
    wait_first(m, op, queue := queue_of(m, op))
    if op.name == "acc.declare_exit":
        clauses = [clause for clause in clauses if clause.name == "acc.getdeviceptr"]
    variables = {}
    for clause in clauses:
        m.record.op = clause
        refuse_unmodelled(clause)
        variables[clause] = variable_of(m, clause)
    clauses = in_order(variables, op)
    for clause in clauses:
        m.record.op = clause
        m.values[clause] = enter(m, clause, variables[clause], op, queue)
    for group in overlapping(m, clauses):
        merge(m, group)
    for clause in clauses:  # by now each parent and each target is there
        variable = variables[clause]
        if variable.box and clause.name.removeprefix("acc.") in ATTACHING:
            m.record.op = clause
            m.device().attach(variable.given, variable.box, variable.runs, queue)
    m.record.op = op
    return True


def in_order(variables: dict[Op, Variable], directive: Op) -> list[Op]:
    """Only `update` has an order. Flang groups its operands, but their ops stand as in the source."""
    clauses = list(variables)
    if directive.name != "acc.update":
        return sorted(clauses, key=lambda clause: mapping_rank(clause, variables[clause]))
    if len({clause.name for clause in clauses}) < 2 or directive.block is None:
        return clauses
    positions = {op: position for position, op in enumerate(directive.block)}
    return sorted(clauses, key=lambda clause: positions.get(clause, -1))


def mapping_rank(clause: Op, variable: Variable) -> tuple[int, bool]:
    """A whole comes before its parts, and clauses that only look come last."""
    size = 0
    if clause.name.removeprefix("acc.") in ALLOCATING:
        size = sum(length for _, length in variable.runs)
    return -size, clause.name != "acc.copyin"


def overlapping(m: Machine, clauses: list[Op]) -> list[list[Op]]:
    """The groups of clauses that name the same data, or parts of what the first has just mapped."""
    groups: dict[Mapping | tuple[int, int], list[Op]] = {}
    for clause in clauses:
        entered = m.values[clause]
        if not entered.mapping or data_clause(clause) not in MERGED:
            continue
        if only_looks(clause) or entered.copies_back is not None:
            continue
        if entered.is_first or entered.mapping in groups:
            groups.setdefault(entered.mapping, []).append(clause)
        elif not is_implicit(clause):
            groups.setdefault(span(entered.variable.runs), []).append(clause)
    return [group for group in groups.values() if len(group) > 1]


def merge(m: Machine, group: list[Op]) -> None:
    """Make every copy that one of these clauses asks for, whichever of them ends last."""
    first = m.values[group[0]]
    back: list[tuple[int, int]] = []
    for clause in group:
        runs = m.values[clause].variable.runs
        if first.is_first and group[0].name != "acc.copyin" and clause.name == "acc.copyin":
            m.record.op = clause
            first.device.to_device(first.mapping, runs, first.queue)
        if any(user.name == "acc.copyout" for user in clause.result.uses):
            back += [run for run in runs if not is_within(run, back)]
    for clause in group:
        m.values[clause] = m.values[clause]._replace(copies_back=back)
    stated = [clause for clause in group if not is_implicit(clause)]
    for clause in stated[1:]:
        if data_clause(clause) != data_clause(stated[0]):
            m.record.note(
                "two-clauses",
                f"{VARIABLE} is in both `{data_clause(stated[0])}` and `{data_clause(clause)}`; "
                "compilers differ on that, and the simulator makes every copy that either asks for",
                first.mapping.host.name,
                clause,
                advice="Name it in one clause.",
                at=clause,
            )


def is_within(run: tuple[int, int], runs: Runs) -> bool:
    start, size = run
    return any(low <= start and start + size <= low + length for low, length in runs)


def data_clause(clause: Op) -> str:
    """As the source has it: `acc.create` is also the first half of a `copyout`."""
    return data_clause_of(clause).partition("_")[0]


def only_looks(clause: Op | None) -> bool:
    """An implicit `present` may name what another clause of its construct maps, so it counts no user."""
    return clause is not None and clause.name == "acc.present" and is_implicit(clause)


def enter(m: Machine, clause: Op, variable: Variable, construct: Op, queue: int | None) -> Entered:
    device = m.device()
    action = clause.name.removeprefix("acc.")
    entered = Entered(variable, device, queue, None, "finalize" in construct.attrs)
    if not (runs := variable.runs) or action == "deviceptr":
        return entered
    if is_implicit(clause) and is_translated(m, runs, construct):
        return entered
    check_contiguous(m, clause, runs)
    mapping = find_mapping(device, runs, clause, construct)
    structured = is_structured(clause)
    if action == "update_device" and mapping:
        device.to_device(mapping, runs, queue)
    elif construct.name == "acc.update" and mapping:
        for user in clause.result.uses:
            if user.name == "acc.update_host":
                m.record.op = user
                device.to_host(mapping, runs, queue)
    elif action in ALLOCATING and not mapping:
        entered = entered._replace(is_first=True)
        if queue is not None and is_passed_by_value(m, clause, runs):
            entered = entered._replace(copies_back=[])
            queue = None
        mapping = device.enter(runs, structured, action == "copyin", queue)
        if has_modifier(clause, "zero"):
            m.check(Validity).set_all(mapping.device, None)
    elif mapping and action in COUNTED and not only_looks(clause):
        device.share(mapping, structured, action == "copyin")
    return entered._replace(mapping=mapping)


def is_translated(m: Machine, runs: Runs, construct: Op) -> bool:
    """Inside `host_data`, a variable in `use_device` stands for the device's copy already."""
    if m.memory.find(runs[0][0]).space != m.current_device:
        return False
    return any(op.name == "acc.host_data" for op in construct.ancestors())


def refuse_unmodelled(clause: Op) -> None:
    for modifier in modifiers_of(clause):
        if modifier in ("always", "alwaysin", "alwaysout", "capture"):
            raise Unsupported(f"the `{modifier}` modifier of {clause.name}")
    if clause.group("varPtrPtr"):
        raise Unsupported(f"the varPtrPtr operand of {clause.name}")


def find_mapping(device: Device, runs: Runs, clause: Op, construct: Op) -> Mapping | None:
    """It is a fault if the clause needs the data there, or names more than is there."""
    if mapping := device.lookup(*span(runs)):
        is_lenient = clause.name in ("acc.attach", "acc.use_device", "acc.nocreate")
        return mapping if is_lenient or is_implicit(clause) else device.require(runs)
    needed = construct.name == "acc.update" or clause.name in ("acc.present", "acc.use_device")
    return device.require(runs) if needed and "ifPresent" not in construct.attrs else None


def is_passed_by_value(m: Machine, clause: Op, runs: Runs) -> bool:
    """A scalar with no clause, which a queued kernel only reads. The host may go on to change it."""
    is_scalar = is_implicit(clause) and clause.attrs["varType"].type.is_trivial
    if not is_scalar or not is_only_loaded(clause.result):
        return False
    return not m.check(Queues).of(m.memory.find(runs[0][0])).awaited


def is_only_loaded(address: Value) -> bool:
    return all(
        user.name in ("fir.load", "acc.copyout", "acc.delete", *KERNEL_HOLDERS)
        or (user.name == "fir.declare" and is_only_loaded(user.result))
        or (
            user.name == "acc.compute_region"
            and is_only_loaded(user.body.args[user.operands.index(address)])
        )
        for user in address.uses
    )


def device_values(m: Machine, values: Sequence[Value], temporaries: list[int]) -> dict[Value, Any]:
    """What these values of the host's code are for a kernel."""
    found = {value: m.values[value] for value in values}
    for value in found:
        if isinstance(entered := m.values.get(value.op), Entered):
            found[value] = on_device(m, entered, temporaries)
    return found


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


@interprets("acc.update_host")
def update_host(m: Machine, op: Op, *_: Any) -> None:
    """An `acc.update` has made the transfer already, since its clauses take effect in their order."""
    refuse_unmodelled(op)
    address = op.operands[0]
    if any(user.name == "acc.update" for user in address.uses):
        return
    entered = m.values.get(address.op)
    if entered and entered.mapping:
        entered.device.to_host(entered.mapping, entered.variable.runs, entered.queue)


@interprets("acc.copyout acc.delete acc.detach")
def leave(m: Machine, op: Op, *_: Any) -> None:
    refuse_unmodelled(op)
    if not (entered := m.values.get(op.operands[0].op)):
        return
    variable, device, queue, mapping, finalize, _is_first, copies_back = entered
    if detaches(op, variable, mapping):
        device.detach(variable.given, queue, finalize)
    if mapping and op.name != "acc.detach" and not only_looks(op.operands[0].op):
        if copies_back is None:
            copies_back = variable.runs if op.name == "acc.copyout" else []
        runs = copies_back or variable.runs
        device.leave(runs, is_structured(op), bool(copies_back), queue, finalize)


def detaches(exit_op: Op, variable: Variable, mapping: Mapping | None) -> bool:
    """Only a clause that has something to undo does: `exit data` with a count of 0 has not."""
    if variable.box is None:
        return False
    if not variable.box.address or not variable.box.length:
        return True
    if is_structured(exit_op):
        return mapping is not None
    return exit_op.name == "acc.detach" or (mapping is not None and mapping.dynamic_count > 0)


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
