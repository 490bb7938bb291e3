"""What all kernels of blocks and threads share: their data, their queue, and who did what."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from ...ir import Op, Value
from ..checks.quirks import Quirks
from ..data_layout import Box
from ..machine import Machine, interprets
from ..memory import Allocation, Watcher
from ..simulation import ThreadWork
from .data_clauses import begin, device_values, queue_of
from .gangs import Point, RunningKernel

MAX_ENTRIES = 4096  # of `Simulation.thread_work`


@dataclass(eq=False)
class Launch(RunningKernel):
    """A kernel whose gangs are blocks of threads."""

    threads: Point = (1, 1, 1)  # how many a block has in each dimension
    thread: Point = (0, 0, 0)  # the one that runs now
    block_memory: dict[object, int] = field(default_factory=dict)  # what ends with this block

    def free_block_memory(self, m: Machine) -> None:
        while self.block_memory:
            m.memory.free(self.block_memory.popitem()[1], "its block ended")


@interprets("acc.kernel_environment")
def environment(m: Machine, op: Op, *_: Any) -> None:
    """It maps the data and waits. The launch inside it goes on its queue."""
    for value in op.group("dataClauseOperands"):
        if value.op and "name" in value.op.attrs and value.type.kind == "memref":
            # A memref has no Fortran name but the one in its clause.
            allocation = m.memory.find(m.values[value].address)
            if str(allocation.name).startswith("%"):
                allocation.name = value.op.attrs["name"].string or allocation.name
    begin(m, op)
    m.run(op.regions[0])


def environment_of(op: Op) -> Op | None:
    return next((outer for outer in op.ancestors() if outer.name == "acc.kernel_environment"), None)


def submit(m: Machine, kernel: Launch, used: Sequence[Value], run: Callable[[], None]) -> None:
    """Put a kernel on its device. `used` are the values that it takes from the host's code."""
    temporaries = m.temporaries
    m.temporaries = []
    kernel.inputs = device_values(m, used, temporaries)

    def work(ticket: int) -> None:
        kernel.ticket = ticket
        m.memory.kernel = kernel
        with recording_writes(m, kernel):
            run()
        m.check(Quirks).not_private.clear()
        m.memory.kernel = None
        for address in temporaries:
            m.memory.free(address, "its kernel ended")

    around = environment_of(kernel.op)
    queue = queue_of(m, around) if around else None
    size = f"{counted(kernel.grid, 'block')} of {counted(kernel.threads, 'thread')}"
    m.device().submit("kernel", f"{kernel.op.name}, {size}", queue, work)


def counted(sizes: Point, unit: str) -> str:
    count = math.prod(sizes)
    return f"1 {unit}" if count == 1 else f"{count} {unit}s"


# Who did what


def record_work(m: Machine, kind: str, op: Op, index: Point, variable: str | None = None) -> None:
    kernel = m.memory.kernel
    entries = m.record.simulation.thread_work
    if len(entries) < MAX_ENTRIES and isinstance(kernel, Launch):
        entries.append(
            ThreadWork(kind, op, kernel.op, kernel.place, kernel.thread, index, variable)
        )


class Writes(Watcher):
    def __init__(self, m: Machine) -> None:
        self.m = m

    def wrote(self, allocation: Allocation, offset: int, size: int) -> None:
        if size:
            record_work(self.m, "wrote", self.m.record.op, (offset // size,), allocation.name)


@contextmanager
def recording_writes(m: Machine, kernel: Launch) -> Iterator[None]:
    writes = Writes(m)
    watched = set()
    for value, given in kernel.inputs.items():
        if isinstance(given, Box) or value.type.is_address:
            watched.add(m.memory.find(given.address if isinstance(given, Box) else given))
    for allocation in watched:
        allocation.watch(writes)
    yield
    for allocation in watched:
        allocation.unwatch(writes)
