"""The `__tgt_acc_*` calls that acc-to-llvm makes, and the directives that choose a device."""

from collections.abc import Sequence
from typing import Any

from ...ir import Op, type_named
from ...ir.dialects.acc_attributes import DEVICE_TYPES, device_types_of
from ..data_layout import packed
from ..machine import Machine, interprets, runtime_function
from ..ops.data_clauses import named_queue, wait_for
from ..recorder import Unsupported
from ..simulation import Event

I64 = type_named("i64")
RUNTIME = "__tgt_acc_"
TO, FROM, FINALIZE, NO_CREATE, IF_PRESENT, PRESENT = (1 << bit for bit in (0, 1, 3, 13, 19, 20))
HOST_TYPES = ("host", "multicore")
SYNC = -1
NO_VALUE = -4


def choose_type(m: Machine, type: str) -> None:
    if type != "none":
        m.on_host = type in HOST_TYPES


def choose_number(m: Machine, number: int) -> None:
    """A negative number asks for the default device."""
    if not m.on_host:
        m.current_device = m.device(max(number, 0)).number
        m.record.simulation.events.append(
            Event("select", m.record.op, f"device {m.current_device}", m.current_device)
        )


def choose_default_queue(m: Machine, queue: int) -> None:
    if queue != NO_VALUE:
        m.default_queue = None if queue == SYNC else max(queue, 0)


def shut_down(m: Machine, number: int | None) -> None:
    """The specification does not say what becomes of data and work that are still on a device."""
    for device in list(m.devices.values()) if number is None else [m.device(number)]:
        if any(device.queues.values()):
            raise Unsupported(f"a shutdown while device {device.number} has queued work")
        for host, mappings in device.present.items():
            if not all(mapping.is_declared for mapping in mappings):
                raise Unsupported(f"a shutdown while {host.label} is on device {device.number}")


def start_or_stop(m: Machine, starts: bool, type: str, number: int) -> None:
    if type in HOST_TYPES:
        return
    if starts:
        m.device(number if number >= 0 else None)
    else:
        shut_down(m, number if number >= 0 else None)


@interprets("acc.init acc.shutdown")
def init_or_shutdown(m: Machine, op: Op, *_: Any) -> None:
    if m.operand(op, "ifCond", True):
        for type in device_types_of(op) or ["none"]:
            start_or_stop(m, op.name == "acc.init", type, m.operand(op, "deviceNum", -1))


@interprets("acc.set")
def choose_device(m: Machine, op: Op, *_: Any) -> None:
    if m.operand(op, "ifCond", True):
        for queue in m.group(op, "defaultAsync"):
            choose_default_queue(m, queue)
        for type in device_types_of(op):
            choose_type(m, type)
        for number in m.group(op, "deviceNum"):
            choose_number(m, number)


@runtime_function("init", RUNTIME)
def initialize(m: Machine, ident: int, flags: int, type: int, number: int) -> None:
    start_or_stop(m, True, DEVICE_TYPES[type], number)


@runtime_function("shutdown", RUNTIME)
def shutdown(m: Machine, ident: int, flags: int, type: int, number: int) -> None:
    start_or_stop(m, False, DEVICE_TYPES[type], number)


@runtime_function("set_device_type", RUNTIME)
def set_device_type(m: Machine, ident: int, flags: int, type: int) -> None:
    choose_type(m, DEVICE_TYPES[type])


@runtime_function("set_device_num", RUNTIME)
def set_device_num(m: Machine, ident: int, flags: int, type: int, number: int) -> None:
    choose_type(m, DEVICE_TYPES[type])
    choose_number(m, number)


@runtime_function("set_default_async", RUNTIME)
def set_default_async(m: Machine, ident: int, queue: int) -> None:
    choose_default_queue(m, queue)


def numbers_at(m: Machine, address: int, count: int) -> list[int]:
    return m.memory.values(packed(address, I64, [count]))


@runtime_function("wait", RUNTIME)
def wait(
    m: Machine, ident: int, flags: int, type: int, device: int, count: int, queues: int, queue: int
) -> int:
    if not m.on_host:
        wait_for(m, device, numbers_at(m, queues, count), named_queue(m, queue))
    return 0


def map_objects(m: Machine, step: str, arguments: Sequence[int]) -> None:
    if m.on_host:
        return
    count, _bases, pointers, sizes, flag_list = arguments[3:8]
    device = m.device()
    queue = named_queue(m, arguments[-1])
    for address, size, flags in zip(
        *(numbers_at(m, at, count) for at in (pointers, sizes, flag_list)), strict=True
    ):
        runs = [(address, size)]
        mapping = device.lookup(address, address + size)
        needed = step == "update" or (flags & PRESENT and step in ("begin", "enter"))
        if not size or (not mapping and flags & (NO_CREATE | IF_PRESENT)):
            continue
        if needed and not mapping:
            device.require(runs)
        if step in ("begin", "enter"):
            device.enter(runs, step == "begin", bool(flags & TO), queue)
        elif step in ("end", "exit"):
            device.leave(runs, step == "end", bool(flags & FROM), queue, bool(flags & FINALIZE))
        elif mapping:
            (device.to_device if flags & TO else device.to_host)(mapping, runs, queue)


for step in ("begin", "end", "enter", "exit", "update"):
    runtime_function(f"data_{step}", RUNTIME)(
        lambda m, *arguments, step=step: map_objects(m, step, arguments)
    )
