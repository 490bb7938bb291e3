"""What acc.compute_region means, with the ops that make its private copies and reductions.

Its loops are not yet divided among threads, so it runs as the construct that it came from: each
block goes through the region once, and its threads meet at the end of each of their loops.
"""

import math
from typing import Any

from ...ir import Op, Value
from ...ir.dialects.acc_attributes import par_dim_of
from ..checks.quirks import Quirks
from ..checks.races import Races
from ..data_layout import Box
from ..machine import Machine, interprets
from ..recorder import Unsupported
from .atomics import address_in, atomically
from .gangs import Point, fork_gangs, used_dimensions
from .launches import Launch, submit
from .levels import axes_of
from .low_level import memref
from .parallel import combiner, places
from .private_copies import reaching_original

interprets("acc.par_width")(lambda m, op, width=1: width)


@interprets("acc.compute_region")
def compute_region(m: Machine, op: Op, *operands: Any) -> list[Any]:
    if op.results or op.group("stream"):
        raise Unsupported("an acc.compute_region with results or a stream")
    if m.memory.kernel or m.on_host:
        with m.scope():
            return m.run(op.regions[0], operands)
    widths = stated_widths(m, op)
    grid = grid_of(m, op, widths)
    threads = tuple(widths.get(f"thread_{axis}", 1) for axis in "xyz")
    kernel = Launch(op, m.device().number, math.prod(grid), 0, {}, grid=grid, threads=threads)
    kernel.single = single_levels(widths)
    kernel.unsized = unsized_dimensions(m, op, widths)
    races = m.check(Races)

    def run() -> None:
        arguments = [kernel.inputs[value] for value in op.operands]
        frame = dict(zip(op.body.args, arguments, strict=True))
        fork_gangs(m, kernel)
        for kernel.gang, kernel.place in enumerate(places(grid)):
            races.next_branch()
            with m.scope(dict(frame)):
                m.check(Quirks).enter(op)
                m.run(op.regions[0], arguments)
            kernel.free_block_memory(m)
        races.join()

    submit(m, kernel, op.operands, run)
    return []


def stated_widths(m: Machine, region: Op) -> dict[str, int]:
    """By dimension, such as `block_x`."""
    return {
        par_dim_of(value.op): max(1, m.values[value])
        for value in region.group("launchArgs")
        if value.op and (value.op.operands or par_dim_of(value.op) == "sequential")
    }


def has_one_block(region: Op, widths: dict[str, int]) -> bool:
    return "sequential" in widths or "acc.kernels" in region.attrs.get("origin", "")


def unsized_dimensions(m: Machine, region: Op, widths: dict[str, int]) -> list[int]:
    used = used_dimensions(m, region)
    if has_one_block(region, widths) or any(name.startswith("block") for name in widths):
        return []
    return used


def grid_of(m: Machine, region: Op, widths: dict[str, int]) -> Point:
    grid = [widths.get(f"block_{axis}", 1) for axis in "xyz"]
    for axis in unsized_dimensions(m, region, widths):
        grid[axis] = m.settings.gangs
    if has_one_block(region, widths):
        return 1, 1, 1
    return tuple(grid)


def single_levels(widths: dict[str, int]) -> set[str]:
    """The levels at which nothing runs side by side. "any" stands for a level that is left open."""
    dimensions = {"gang": "block", "worker": "thread_y", "vector lane": "thread_x"}
    sizes = {
        level: {width for name, width in widths.items() if name.startswith(dimension)}
        for level, dimension in dimensions.items()
    }
    single = {level for level, stated in sizes.items() if stated == {1}}
    if "sequential" in widths or len(single) == len(dimensions):
        return {*dimensions, "any"}
    return single


@interprets("acc.predicate_region")
def one_thread(m: Machine, op: Op) -> None:
    """Code outside a thread loop runs once for each block here, whether it is marked or not."""
    m.run(op.regions[0])


def thread_axes_around(op: Op) -> set[int]:
    loops = (outer for outer in op.ancestors() if outer.name == "scf.parallel")
    return {axis for loop in loops for axis in axes_of(loop, "thread")}


# Private copies


@interprets("acc.privatize")
def privatize(m: Machine, op: Op, *sizes: int) -> tuple[Op, tuple[int, ...]]:
    return op, sizes


@interprets("acc.private_local")
def private_local(m: Machine, op: Op, handle: tuple[Op, tuple[int, ...]]) -> Box:
    """The copy of this block, or of this thread."""
    (privatized, sizes), kernel = handle, m.memory.kernel
    if not isinstance(kernel, Launch) or op.result.type.kind != "memref":
        raise Unsupported("an acc.private_local that is no memref in a compute region")
    axes = axes_of(privatized, "thread", "par_dims")
    if any(kernel.threads[axis] > 1 for axis in set(axes) - thread_axes_around(op)):
        raise Unsupported("a thread's acc.private_local outside the loop over those threads")
    box = memref(0, op.result.type, sizes)
    key = privatized, tuple(kernel.thread[axis] for axis in axes)
    if key not in kernel.block_memory:
        address = m.memory.allocate(box.length * box.size, op.result.name)
        kernel.block_memory[key] = address
        if thread_axes_around(op) - set(axes):  # the first thread made it for the others too
            m.check(Races).share(m.memory.find(address), depth=len(m.check(Races).forks) - 1)
    return box._replace(address=kernel.block_memory[key])


# Reductions


def accumulate(m: Machine, op: Op, value: Any, target: Value) -> None:
    """Combine a value with what is at the target, by the op's operator."""
    address = address_in(m.values[target])
    type = target.type.element
    combine = combiner(op.attrs["reductionOperator"], type)
    m.memory.store(address, type, combine(m.memory.load(address, type), value))


@interprets("acc.reduction_accumulate")
def reduction_accumulate(m: Machine, op: Op, value: Any, *_: Any) -> None:
    if set(axes_of(op, "thread", "par_dims")) - thread_axes_around(op):
        raise Unsupported("an acc.reduction_accumulate outside the loop over its threads")
    with atomically(m, op):
        accumulate(m, op, value, op.operands[1])


@interprets("acc.reduction_combine")
def reduction_combine(m: Machine, op: Op, *_: Any) -> None:
    source = m.operand(op, "src")
    type = op.operands[0].type
    if type.shape or not type.element.is_trivial:
        raise Unsupported(f"an acc.reduction_combine of a {type}")
    value = m.memory.load(address_in(source), type.element)
    is_atomic = bool(axes_of(op, "block")) or len(m.check(Races).forks) <= 1
    with reaching_original(m, is_atomic):
        accumulate(m, op, value, op.group("dest")[0])
