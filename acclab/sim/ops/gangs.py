"""What compute constructs and their loops mean.

Gangs run one after another, each through the whole region, and a gang loop gives each its share of
the iterations. Workers and vector lanes take theirs in order. The race check is told where a GPU
would run them side by side. acc.serial and acc.kernels have one gang.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from ...ir import Op
from ...passes.openacc.constructs import PRIVATE_CLAUSES
from ..checks.quirks import PRIVATE_GROUPS, UNSTRUCTURED, Quirks
from ..checks.races import Races
from ..checks.sharing import Gangs, Iterations
from ..machine import Machine, interprets, prepares
from ..memory import Kernel
from .control import counter, iterations
from .data_clauses import begin, device_values, for_all_devices, queue_of
from .levels import LoopSchedule, gang_dimensions, is_seq, schedule_of
from .private_copies import PrivateCopies

Point = tuple[int, ...]


@dataclass(eq=False)
class RunningKernel(Kernel):
    """A kernel, with what its loops need to know."""

    grid: Point = (1, 1, 1)  # how many gangs there are in each dimension
    place: Point = (0, 0, 0)  # of the gang that runs now
    single: set[str] = field(default_factory=set)  # the levels of which it has only one
    gangs_are_free: bool = True  # no running loop has taken the gangs, or a finer level
    shared_out: set[int] = field(
        default_factory=set
    )  # the dimensions that running loops have taken


@interprets("acc.parallel acc.serial acc.kernels")
def launch(m: Machine, op: Op, *_: Any) -> None:
    if op not in m.memo:
        m.memo[op] = op.live_ins(), PrivateCopies(m, op, PRIVATE_GROUPS)
    live_ins, copies = m.memo[op]
    if m.memory.kernel or not begin(m, op):  # a nested construct, or `if(false)`, runs in place
        with m.scope():
            copies.around(op)
        return
    grid = grid_of(m, op)
    single = single_levels(m, op)
    gangs = math.prod(grid)

    temporaries = m.temporaries
    m.temporaries = []
    inputs = device_values(m, live_ins, temporaries)
    # A loop's clause may stand outside the construct, and is then a live-in.
    clauses = (*copies.clauses, *(v.op for v in live_ins if v.op and v.op.name in PRIVATE_CLAUSES))
    originals = {clause: m.values[clause] for clause in clauses if clause in m.values}
    device = m.device()
    races = m.check(Races)
    quirks = m.check(Quirks)

    def work(ticket: int) -> None:
        kernel = RunningKernel(op, device.number, gangs, ticket, inputs, grid=grid, single=single)
        m.memory.kernel = kernel
        races.fork(Gangs(m, op))
        for kernel.gang, kernel.place in enumerate(product(*map(range, grid))):
            races.next_branch()
            with m.scope(inputs | originals):
                quirks.enter(op)
                copies.around(op)
        races.join()
        quirks.not_private.clear()
        m.memory.kernel = None
        for address in temporaries:
            m.memory.free(address, "its kernel ended")

    size = "1 gang" if gangs == 1 else f"{gangs} gangs"
    device.submit("kernel", f"{op.name}, {size}", queue_of(m, op), work)


def grid_of(m: Machine, op: Op) -> Point:
    if (key := (op, "dimensions")) not in m.memo:
        m.memo[key] = set(gang_dimensions(m, op, set()))
    if op.name != "acc.parallel":
        return 1, 1, 1
    if stated := for_all_devices(m, op, "numGangs"):
        return tuple(max(1, size) for size in (*stated, 1, 1)[:3])
    return tuple(m.settings.gangs if dimension in m.memo[key] else 1 for dimension in range(3))


def single_levels(m: Machine, op: Op) -> set[str]:
    """The levels at which nothing runs side by side. "any" stands for a level that is left open."""
    clauses = {"gang": "numGangs", "worker": "numWorkers", "vector lane": "vectorLength"}
    if op.name == "acc.serial":
        return {*clauses, "any"}
    sizes = {level: for_all_devices(m, op, group) for level, group in clauses.items()}
    single = {level for level, stated in sizes.items() if set(stated) == {1}}
    if len(single) == len(clauses):
        single.add("any")
    if m.settings.gangs == 1 and not sizes["gang"]:
        single |= {"gang", "any"}
    return single


@prepares("acc.loop")
def loop(m: Machine, op: Op) -> Any:
    return Loop(m, op).run


class Loop:
    def __init__(self, m: Machine, op: Op) -> None:
        self.m, self.op, self.races = m, op, m.check(Races)
        stated = op.attrs["inclusiveUpperbound"].items if "inclusiveUpperbound" in op.attrs else []
        groups = (op.group(name) for name in ("lowerbound", "upperbound", "step"))
        self.bounds = list(zip(*groups, strict=True))
        self.inclusive = ["true" in stated[rank : rank + 1] for rank in range(len(self.bounds))]
        self.schedules: dict[bool, LoopSchedule] = {}
        # One thread runs all of a `seq` loop, so its private copies last from one iteration to the next.
        first_shared = 1 if is_seq(op) else 2
        self.per_iteration = PrivateCopies(m, op, PRIVATE_GROUPS[:first_shared])
        self.per_loop = PrivateCopies(m, op, PRIVATE_GROUPS[first_shared:])

    def run(self, *_: Any) -> list[Any]:
        m = self.m
        kernel = self.m.memory.kernel
        height = len(self.m.stack)
        ranges = [
            counter(m, m.values[first], m.values[last], m.values[step], inclusive)
            for (first, last, step), inclusive in zip(self.bounds, self.inclusive, strict=True)
        ]
        copies = self.per_loop.make()
        if isinstance(kernel, RunningKernel):
            results = self.on_device(kernel, ranges)
        else:
            results = self.per_iteration.each(self.op, iterations(ranges), None)
        self.per_loop.finish(copies)
        m.unwind(height)
        return results

    def on_device(self, kernel: RunningKernel, ranges: list[range]) -> list[Any]:
        """A loop with no bounds holds its whole DO loop, so it is one iteration for one gang."""
        m = self.m
        op = self.op
        gangs_are_free = kernel.gangs_are_free
        if gangs_are_free not in self.schedules:
            self.schedules[gangs_are_free] = schedule_of(op, gangs_are_free)
        schedule = self.schedules[gangs_are_free]
        shared_out = kernel.shared_out
        m.check(Quirks).enter(op)
        if schedule.independent and not ranges and "unstructured" in op.attrs:
            m.check(Quirks).report(UNSTRUCTURED, None, op)

        points: Iterable[Point] = iterations(ranges)
        if schedule.dimension is not None and schedule.dimension not in shared_out:
            kernel.shared_out = shared_out | {schedule.dimension}
            gang = kernel.place[schedule.dimension]
            gangs = kernel.grid[schedule.dimension]
            chunk = m.values[schedule.chunk] if schedule.chunk else 0
            points = share(ranges, gang, gangs, chunk)
            if gangs > 1 and schedule.is_gang_by_default:
                note_implied_gang(m, op)

        kernel.gangs_are_free = gangs_are_free and schedule.leaves_gangs_free
        if fork := iterations_fork(m, op, schedule, kernel.single):
            self.races.fork(fork)
            results = self.per_iteration.each(op, points, self.races.next_branch)
            self.races.join()
        else:
            results = self.per_iteration.each(op, points, None)
        kernel.gangs_are_free = gangs_are_free
        kernel.shared_out = shared_out
        return results


def note_implied_gang(m: Machine, loop: Op) -> None:
    m.record.note(
        "implied-gang",
        "OpenACC 3.3 shares this loop among the gangs too, and so does the simulator; "
        "Flang adds no `gang`, so in its lowering every gang runs all of it",
        context=loop,
        advice="Write `gang` on the loop, so that all compilers agree.",
        at=loop,
    )


def iterations_fork(
    m: Machine, loop: Op, schedule: LoopSchedule, single: set[str]
) -> Iterations | None:
    """None if the iterations are sure to run in order."""
    levels = [level for level in schedule.levels or ["any"] if level not in single]
    if not schedule.independent or not levels:
        return None
    level = levels[0] if schedule.levels else None
    over_gangs = schedule.dimension is not None and "gang" not in single
    return Iterations(m, loop, level, over_gangs)


def share(ranges: list[range], gang: int, gangs: int, chunk: int) -> Iterable[Point]:
    """A gang gets one block of the iterations; with `static`, it gets chunks in turn."""
    count = math.prod(map(length, ranges))
    if chunk < 1:
        chunk = max(1, -(-count // gangs))
    for first in range(gang * chunk, count, gangs * chunk):
        for number in range(first, min(first + chunk, count)):
            yield point_at(ranges, number)


def length(counter: range) -> int:
    """Python's `len` overflows at 2**31 in a browser."""
    return (counter[-1] - counter[0]) // counter.step + 1 if counter else 0


def point_at(ranges: list[range], number: int) -> Point:
    point: Point = ()
    for span in reversed(ranges):
        number, index = divmod(number, length(span))
        point = (span[index], *point)
    return point
