"""What compute constructs and their loops mean.

Gangs run one after another, each through the whole region, and a gang loop gives each its share of
the iterations. Workers and vector lanes take theirs in order. The race check is told where a GPU
would run them side by side. acc.serial and acc.kernels have one gang.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, product, repeat
from typing import Any

from ...ir import Op
from ...ir.dialects.acc_attributes import device_type_for, gang_arguments
from ...passes.openacc.constructs import PRIVATE_CLAUSES
from ..checks.nesting import Free, Nesting
from ..checks.quirks import PRIVATE_GROUPS, UNSTRUCTURED, Quirks
from ..checks.races import Owner, Races
from ..checks.sharing import Gangs, Iterations
from ..machine import Machine, interprets, prepares
from ..memory import Kernel
from ..simulation import LoopRun
from .control import counter, iterations
from .data_clauses import DEVICE_TYPE, begin, device_values, for_all_devices, queue_of
from .levels import LEVELS, LoopSchedule, gang_dimensions, is_seq, schedule_of
from .private_copies import PrivateCopies

Point = tuple[int, ...]


@dataclass(eq=False)
class RunningKernel(Kernel):
    """A kernel, with what its loops need to know."""

    grid: Point = (1, 1, 1)  # how many gangs there are in each dimension
    place: Point = (0, 0, 0)  # of the gang that runs now
    unsized: Sequence[int] = ()  # the dimensions in which a GPU may have any number of gangs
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
    m.check(Nesting).inspect(op, Free())
    grid = grid_of(m, op)
    unsized = unsized_dimensions(m, op)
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
        kernel.unsized = unsized
        fork_gangs(m, kernel)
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


def fork_gangs(m: Machine, kernel: RunningKernel) -> None:
    races = m.check(Races)
    races.fork(Gangs(m, kernel.op))
    if kernel.unsized and kernel.gangs == 1:  # no second gang will show that all run the same code
        races.owner = Owner()


def used_dimensions(m: Machine, construct: Op) -> list[int]:
    if (key := (construct, "dimensions")) not in m.memo:
        m.memo[key] = sorted(set(gang_dimensions(m, construct, set())))
    return m.memo[key]


def unsized_dimensions(m: Machine, op: Op) -> list[int]:
    if op.name != "acc.parallel" or for_all_devices(m, op, "numGangs"):
        return []
    return used_dimensions(m, op)


def grid_of(m: Machine, op: Op) -> Point:
    used = used_dimensions(m, op)
    if op.name != "acc.parallel":
        return 1, 1, 1
    if stated := for_all_devices(m, op, "numGangs"):
        return tuple(max(1, size) for size in (*stated, 1, 1)[:3])
    return tuple(m.settings.gangs if dimension in used else 1 for dimension in range(3))


def single_levels(m: Machine, op: Op) -> set[str]:
    """The levels at which nothing runs side by side. "any" stands for a level that is left open."""
    clauses = {"gang": "numGangs", "worker": "numWorkers", "vector lane": "vectorLength"}
    if op.name == "acc.serial":
        return {*clauses, "any"}
    sizes = {level: for_all_devices(m, op, group) for level, group in clauses.items()}
    single = {level for level, stated in sizes.items() if set(stated) == {1}}
    if len(single) == len(clauses):
        single.add("any")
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
        self.last_start: object = None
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
            m.record.simulation.loop_runs.add(LoopRun(self.op, on_device=False))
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

        self.record_run(kernel, schedule, ranges)
        points: Iterable[Point] = iterations(ranges)
        if schedule.dimension is not None and schedule.dimension not in shared_out:
            kernel.shared_out = shared_out | {schedule.dimension}
            chunk = m.values[schedule.chunk] if schedule.chunk else 0
            points = share(m, kernel, op, [schedule.dimension], ranges, chunk)
            if kernel.grid[schedule.dimension] > 1 and schedule.is_gang_by_default:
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

    def record_run(
        self, kernel: RunningKernel, schedule: LoopSchedule, ranges: list[range]
    ) -> None:
        """An inner loop starts very often, and nearly always as it did the time before."""
        lengths = [*map(length, ranges)]
        start = (kernel, schedule, kernel.shared_out, lengths)
        if start != self.last_start:
            self.last_start = start
            levels = self.sharing_levels(kernel, schedule, lengths)
            self.m.record.simulation.loop_runs.add(LoopRun(self.op, True, levels))

    def sharing_levels(
        self, kernel: RunningKernel, schedule: LoopSchedule, lengths: list[int]
    ) -> frozenset[str]:
        """The levels at which more than one member gets some of the iterations."""
        if not schedule.independent or math.prod(lengths) < 2:
            return frozenset()
        levels = set(schedule.levels or ["any"]) - {"gang"}
        if schedule.dimension is not None and schedule.dimension not in kernel.shared_out:
            chunk = self.m.values[schedule.chunk] if schedule.chunk else 1
            # One gang stands in for all of an acc.kernels, whose compiler chooses their number.
            has_gangs = kernel.grid[schedule.dimension] > 1 or kernel.op.name == "acc.kernels"
            if has_gangs and self.tile_count(lengths) > max(chunk, 1):
                levels.add("gang")
        return frozenset(levels - kernel.single - self.levels_of_one())

    def tile_count(self, lengths: list[int]) -> int:
        """The first size of `tile` is the innermost loop's. With none, an iteration is a tile."""
        sizes = for_all_devices(self.m, self.op, "tileOperands")
        pairs = zip(reversed(lengths), chain(sizes, repeat(1)), strict=False)
        return math.prod(-(-count // max(size, 1)) for count, size in pairs)

    def levels_of_one(self) -> set[str]:
        """In acc.kernels a loop may size its own levels, as in `vector(1)`."""
        m = self.m
        op = self.op
        gang = gang_arguments(op, device_type_for(op, DEVICE_TYPE, *LEVELS["gang"]))
        sizes = {
            "gang": [m.values[gang["num"]]] if "num" in gang else [],
            "worker": for_all_devices(m, op, "workerNumOperands"),
            "vector lane": for_all_devices(m, op, "vectorOperands"),
        }
        return {level for level, stated in sizes.items() if stated == [1]}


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


def share(
    m: Machine, kernel: RunningKernel, loop: Op, axes: list[int], ranges: list[range], chunk: int
) -> Iterator[Point]:
    """This gang's iterations: one block, or chunks in turn if `static` gives their size.

    `chunk` is 0 without `static`, and -1 for `static:*`. The race check is told who owns each
    iteration. Only a chunk's size fixes that; otherwise it goes by the count and the position.
    """
    gang = 0
    gangs = 1
    for axis in axes:
        gang = gang * kernel.grid[axis] + kernel.place[axis]
        gangs *= kernel.grid[axis]
    count = math.prod(map(length, ranges))
    size = chunk
    if chunk < 1:
        size = max(1, -(-count // gangs))
    races = m.check(Races)
    outer = races.owner
    is_unsized = any(axis in kernel.unsized for axis in axes)
    has_owners = (gangs > 1 or is_unsized) and bool(outer or not is_alone(m, loop, kernel.op))
    if has_owners and not ranges:  # Flang has lost the iterations, so nothing can be said
        has_owners = False
        races.owner = None
        races.undivided.add(loop)
    around = outer or Owner()
    is_promised = chunk != 0 or loop.name != "acc.loop"  # an scf.parallel has lost its `static`

    def owner_of(number: int) -> Owner:
        position: tuple[int, ...] = (count, number)
        if chunk > 0 and is_unsized:
            position = (number // chunk,)
        elif chunk > 0:
            position = (gang,)
        return Owner((*around.gang, (tuple(axes), position)), is_promised)

    for first in range(gang * size, count, gangs * size):
        for number in range(first, min(first + size, count)):
            if has_owners:
                races.owner = owner_of(number)
            yield point_at(ranges, number)
    races.owner = outer


def is_alone(m: Machine, loop: Op, construct: Op) -> bool:
    """Is it sure that no other gang loop runs before or after this one?"""
    if (key := (loop, construct, "alone")) not in m.memo:
        others = [op for op in construct.children() if op is not loop]
        m.memo[key] = (
            loop.parent is construct
            and len(construct.regions[0].blocks) == 1
            and not any(op.regions or "callee" in op.attrs for op in others)
        )
    return m.memo[key]


def length(counter: range) -> int:
    """Python's `len` overflows at 2**31 in a browser."""
    return (counter[-1] - counter[0]) // counter.step + 1 if counter else 0


def point_at(ranges: list[range], number: int) -> Point:
    point: Point = ()
    for span in reversed(ranges):
        number, index = divmod(number, length(span))
        point = (span[index], *point)
    return point
