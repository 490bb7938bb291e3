"""Runs the threads of one block, from barrier to barrier.

Each thread in turn runs until it must meet others. When all that should meet there have come, they
go on. So for the race check, each stretch between two barriers is a fork, with a branch for each
thread. A subgroup is 32 threads in a row, and may have barriers of its own.
"""

from dataclasses import dataclass, field
from functools import reduce
from typing import Any, NoReturn

from ...ir import Op
from ..checks.blocks import Threads
from ..checks.races import Races
from ..findings import Cause
from ..machine import Machine
from ..recorder import Unsupported
from .gangs import Point
from .launches import Launch
from .parallel import combiner
from .pausing import Arrival, Pausing

SUBGROUP_SIZE = 32


@dataclass(eq=False)
class Thread:
    place: Point
    code: Pausing
    values: dict[Any, Any]
    stack: list[int] = field(default_factory=list)
    arrival: Arrival | None = None  # where it waits; None once it has ended
    results: Any = None  # of the op that it waits at


def run_block(m: Machine, kernel: Launch, threads: list[Thread]) -> None:
    races = m.check(Races)
    outer = (m.values, m.stack)
    while True:
        races.fork(Threads(kernel.op))
        for first in range(0, len(threads), SUBGROUP_SIZE):
            races.next_branch()
            run_subgroup(m, kernel, threads[first : first + SUBGROUP_SIZE])
        races.join()
        if not any(thread.arrival for thread in threads):
            break
        meet(m, kernel, threads, "block")
    m.values, m.stack = outer


def run_subgroup(m: Machine, kernel: Launch, threads: list[Thread]) -> None:
    """Until its threads have ended, or wait for the whole block."""
    races = m.check(Races)
    while True:
        races.fork(Threads(kernel.op))
        for thread in threads:
            races.next_branch()
            resume(m, kernel, thread)
        races.join()
        if not any(thread.arrival and is_for_subgroup(thread.arrival.op) for thread in threads):
            return
        meet(m, kernel, threads, "subgroup")


def resume(m: Machine, kernel: Launch, thread: Thread) -> None:
    kernel.thread = thread.place
    m.values = thread.values
    m.stack = thread.stack
    try:
        thread.arrival = thread.code.send(thread.results)
    except StopIteration:
        thread.arrival = None
        m.unwind(0)
    thread.values = m.values  # it may wait inside a call


def is_for_subgroup(op: Op) -> bool:
    return op.name == "gpu.subgroup_reduce" or "subgroup" in op.attrs.get("scope", "")


def meet(m: Machine, kernel: Launch, threads: list[Thread], group: str) -> None:
    """All these threads must wait at the same op. Each gets its results."""
    arrivals = [thread.arrival for thread in threads if thread.arrival]
    first = next(
        arrival for arrival in arrivals if is_for_subgroup(arrival.op) == (group == "subgroup")
    )
    m.record.op = op = first.op
    missing = [
        thread
        for thread in threads
        if not thread.arrival or (thread.arrival.op, thread.arrival.path) != (op, first.path)
    ]
    if missing:
        stop_at_barrier(m, kernel, missing, len(threads), group)
    if op.name == "gpu.barrier":
        refuse_other_barriers(op)
    results = (
        [reduction(m, op, [arrival.operands[0] for arrival in arrivals])] if op.results else []
    )
    for thread in threads:
        thread.results = results


def refuse_other_barriers(op: Op) -> None:
    if op.operands or "cluster" in op.attrs.get("scope", ""):
        raise Unsupported("a gpu.barrier that is named, or is for a cluster")
    if "address_spaces" in op.attrs:
        raise Unsupported("a gpu.barrier that orders only some address spaces")


def reduction(m: Machine, op: Op, values: list[Any]) -> Any:
    """In the order of the threads, so that a sum of reals is the same on every run."""
    if "cluster_size" in op.attrs:
        raise Unsupported("a gpu.subgroup_reduce in clusters")
    if "op" in op.attrs:
        return reduce(combiner(op.attrs["op"], op.result.type), values)
    return reduce(lambda left, right: m.run(op.regions[0], [left, right])[0], values)


def stop_at_barrier(
    m: Machine, kernel: Launch, missing: list[Thread], count: int, group: str
) -> NoReturn:
    op = m.record.op
    absent = missing[0]
    cause: Cause
    if not absent.arrival:
        cause = None, f"thread {absent.place} has already ended"
    elif absent.arrival.op is op:
        cause = None, f"thread {absent.place} comes to it in another iteration or call"
    else:
        cause = absent.arrival.op, f"thread {absent.place} waits here instead"
    m.record.stop(
        "barrier",
        f"only {count - len(missing)} of the {group}'s {count} threads reach this {op.name}, "
        f"in block {kernel.place}",
        causes=[cause],
    )
