"""What scf.parallel means, and the reductions that ops name by their operator."""

import math
from collections.abc import Iterable, Sequence
from itertools import product
from typing import Any

from ...ir import Attribute, Op, Type
from ..checks.quirks import Quirks
from ..checks.races import Races
from ..machine import Machine, interprets, prepares
from ..recorder import Unsupported
from ..steps import Function
from .control import counter_of, iterations
from .gangs import Point, RunningKernel, iterations_fork, share
from .launches import Launch, record_work
from .levels import LoopSchedule, axes_of, schedule_of
from .low_level import mixed
from .numbers import arithmetic

interprets("scf.reduce")(lambda m, op, *_: None)  # its loop reads the operands


def ranges_of(m: Machine, loop: Op) -> list[range]:
    groups = (m.group(loop, name) for name in ("lowerBound", "upperBound", "step"))
    return [counter_of(m, loop, *bounds) for bounds in zip(*groups, strict=True)]


def reduced(m: Machine, loop: Op, so_far: list[Any]) -> list[Any]:
    """The loop's results, with those of the iteration that has just run."""
    if not so_far or not (end := loop.body.last):
        return so_far
    parts = zip(end.regions, so_far, m.get(end.operands), strict=True)
    return [m.run(region, [old, new])[0] for region, old, new in parts]


@prepares("scf.parallel")
def parallel(m: Machine, op: Op) -> Function:
    run = ParallelLoop(m, op).run
    return (lambda *_: run()[0]) if len(op.results) == 1 else run


class ParallelLoop:
    """In a compute region it is shared out by its `acc.par_dims`. A kernel's thread runs all of it."""

    def __init__(self, m: Machine, op: Op) -> None:
        self.m, self.op, self.races = m, op, m.check(Races)
        self.schedules: dict[bool, LoopSchedule] = {}
        self.block_axes, self.thread_axes = axes_of(op, "block"), axes_of(op, "thread")

    def run(self, *_: Any) -> list[Any]:
        kernel = self.m.memory.kernel
        ranges = ranges_of(self.m, self.op)
        if isinstance(kernel, RunningKernel) and not kernel.op.name.startswith("gpu."):
            return self.shared_out(kernel, ranges)
        results = self.m.group(self.op, "initVals")
        for point in iterations(ranges):
            results = self.iteration(point, results)
        return results

    def iteration(self, point: Point, so_far: list[Any]) -> list[Any]:
        m = self.m
        height = len(self.m.stack)
        record_work(m, "iteration", self.op, point)
        m.run(self.op.regions[0], point)
        results = reduced(m, self.op, so_far)
        m.unwind(height)
        return results

    def shared_out(self, kernel: RunningKernel, ranges: list[range]) -> list[Any]:
        m = self.m
        op = self.op
        gangs_are_free = kernel.gangs_are_free
        if gangs_are_free not in self.schedules:
            self.schedules[gangs_are_free] = schedule_of(op, gangs_are_free)
        schedule = self.schedules[gangs_are_free]
        taken = kernel.shared_out
        m.check(Quirks).enter(op)
        axes = [] if schedule.dimension is None else self.block_axes or [schedule.dimension]
        points = self.share_of_block(kernel, ranges, [axis for axis in axes if axis not in taken])
        kernel.gangs_are_free = gangs_are_free and schedule.leaves_gangs_free
        kernel.shared_out = taken | set(axes)

        results = m.group(op, "initVals")
        if fork := iterations_fork(m, op, schedule, kernel.single):
            self.races.fork(fork)
        for number, point in enumerate(points):
            if fork:
                self.races.next_branch()
            self.choose_thread(kernel, number)
            results = self.iteration(point, results)
        if fork:
            self.races.join()
        self.choose_thread(kernel, 0)
        kernel.gangs_are_free = gangs_are_free
        kernel.shared_out = taken
        return results

    def share_of_block(
        self, kernel: RunningKernel, ranges: list[range], axes: list[int]
    ) -> Iterable[Point]:
        if self.op.results and any(kernel.grid[axis] > 1 for axis in axes):
            raise Unsupported("an scf.parallel that is shared among blocks and has results")
        return share(self.m, kernel, self.op, axes, ranges, 0)

    def choose_thread(self, kernel: RunningKernel, number: int) -> None:
        """The threads take the iterations in turn, with x running fastest."""
        if self.thread_axes and isinstance(kernel, Launch):
            thread = list(kernel.thread)
            for axis in self.thread_axes:
                number, thread[axis] = divmod(number, kernel.threads[axis])
            kernel.thread = tuple(thread)


def places(sizes: Point) -> Iterable[Point]:
    """All the blocks of a grid, or the threads of a block, with x running fastest."""
    return (place[::-1] for place in product(*map(range, sizes[::-1])))


@interprets("affine.delinearize_index")
def delinearize(m: Machine, op: Op, index: int, *_: int) -> list[int]:
    """The outermost extent, if it is given, is only a hint."""
    basis: Sequence[int] = mixed(m, op, "dynamic_basis", "static_basis")
    inner = basis[len(basis) - len(op.results) + 1 :]
    if math.prod(inner) <= 0:
        m.record.stop("arithmetic", "an index is split by an extent that is not positive")
    counters: list[int] = []
    for extent in reversed(inner):
        index, rest = divmod(index, extent)
        counters.insert(0, rest)
    return [index, *counters]


# OpenACC's and the gpu dialect's names for an operator, and its arith op on integers and on reals.
OPERATORS = {
    "add": ("addi", "addf"),
    "mul": ("muli", "mulf"),
    "max": ("maxsi", "maxnumf"),
    "min": ("minsi", "minnumf"),
    **dict.fromkeys(("and", "iand", "land"), ("andi", "")),
    **dict.fromkeys(("or", "ior", "lor"), ("ori", "")),
    **dict.fromkeys(("xor", "neqv"), ("xori", "")),
    **{name: (name, "") for name in ("maxsi", "minsi", "maxui", "minui")},
    **{name: ("", name) for name in ("maxnumf", "minnumf", "maximumf", "minimumf")},
}


def combiner(operator: Attribute, type: Type) -> Function:
    name = operator.words[-1]
    on_integers, on_reals = OPERATORS.get(name, ("", ""))
    chosen = on_reals if type.is_float or type.kind == "complex" else on_integers
    if not chosen:
        raise Unsupported(f"a reduction of {type} by `{name}`")
    return arithmetic(f"arith.{chosen}", type)
