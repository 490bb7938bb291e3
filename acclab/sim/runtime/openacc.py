"""The `__tgt_acc_*` calls that acc-to-llvm makes. They act on the same devices as the ops do."""

from collections.abc import Sequence
from typing import Any

from ...ir import Op, type_named
from ..layout import packed
from ..machine import Machine, interprets, runtime_function
from ..ops.data import absent, named_queue, wait_for
from ..record import Event

I64 = type_named("i64")
RUNTIME = "__tgt_acc_"
TO, FROM, FINALIZE, NO_CREATE, IF_PRESENT, PRESENT = (1 << bit for bit in (0, 1, 3, 13, 19, 20))
runtime_function("shutdown set_device_type", RUNTIME)(lambda m, *_: None)


@runtime_function("init", RUNTIME)
def initialize(m: Machine, ident: int, flags: int, type: int, number: int) -> None:
    m.device(number if number >= 0 else None)


@runtime_function("set_device_num", RUNTIME)
def set_device_num(m: Machine, ident: int, flags: int, type: int, number: int) -> None:
    m.current_device = m.device(max(number, 0)).number
    m.record.events.append(Event("select", m.record.op, f"device {m.current_device}"))


@runtime_function("set_default_async", RUNTIME)
def set_default_async(m: Machine, ident: int, queue: int) -> None:
    m.default_queue = max(queue, 0)


def numbers_at(m: Machine, address: int, count: int) -> list[int]:
    return m.memory.values(packed(address, I64, [count]))


@runtime_function("wait", RUNTIME)
def wait(
    m: Machine, ident: int, flags: int, type: int, device: int, count: int, queues: int, queue: int
) -> int:
    wait_for(m, device, numbers_at(m, queues, count), named_queue(m, queue))
    return 0


def map_objects(m: Machine, step: str, arguments: Sequence[int]) -> None:
    count, _bases, pointers, sizes, flag_list = arguments[3:8]
    device, queue = m.device(), named_queue(m, arguments[-1])
    for address, size, flags in zip(
        *(numbers_at(m, at, count) for at in (pointers, sizes, flag_list)), strict=True
    ):
        runs, mapping = [(address, size)], device.lookup(address, address + size)
        needed = step == "update" or (flags & PRESENT and step in ("begin", "enter"))
        if not size or (not mapping and flags & (NO_CREATE | IF_PRESENT)):
            continue
        if needed and not mapping:
            absent(m, runs, f"is not on device {device.number}")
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


@interprets("acc.set acc.init acc.shutdown")
def choose_device(m: Machine, op: Op, *_: Any) -> None:
    if m.operand(op, "ifCond", True):
        for number in m.group(op, "defaultAsync"):
            set_default_async(m, 0, number)
        for number in m.group(op, "deviceNum") if op.name != "acc.shutdown" else ():
            (set_device_num if op.name == "acc.set" else initialize)(m, 0, 0, 0, number)
