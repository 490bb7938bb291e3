"""What the gpu dialect means. Blocks run one after another, and threads.py runs each.

A reduction combines in the order of the threads, and counts as a barrier. Workgroup memory is new
and unset in each block, and private memory in each thread. A block has at most 1,024 threads.
"""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ...ir import Op, Value
from ...ir.dialects.gpu_syntax import attributions
from ..checks.blocks import Blocks
from ..checks.races import Races
from ..data_layout import Box
from ..machine import Machine, interprets, prepares
from ..memory import HOST, Allocation, Watcher
from ..recorder import Unsupported
from ..steps import Function
from . import pausing
from .atomics import atomically
from .compute import thread_axes_around
from .gangs import Point
from .launches import Launch, Writes, environment_of, submit
from .low_level import element, memref
from .numbers import arithmetic
from .parallel import places
from .threads import SUBGROUP_SIZE, Thread, run_block

MAX_THREADS = 1024  # in a block, on NVIDIA's and AMD's GPUs


@interprets("gpu.launch gpu.launch_func")
def launch(m: Machine, op: Op, *_: Any) -> None:
    refuse_unmodelled(m, op)
    grid = sizes_of(m, op, "gridSize")
    threads = sizes_of(m, op, "blockSize")
    if min(*grid, *threads) < 1 or math.prod(threads) > MAX_THREADS:
        m.record.stop(
            "runtime",
            f"a GPU cannot launch {grid} blocks of {threads} threads; "
            f"each size must be at least 1, and a block has at most {MAX_THREADS} threads",
        )
    code = op if op.name == "gpu.launch" else kernel_function(m, op)
    used = op.live_ins() if code is op else op.group("kernelOperands")
    kernel = Launch(op, m.device().number, math.prod(grid), 0, {}, grid=grid, threads=threads)
    sized = [*used, *op.group("dynamicSharedMemorySize")]
    submit(m, kernel, sized, lambda: run_grid(m, kernel, code))


def refuse_unmodelled(m: Machine, op: Op) -> None:
    if m.memory.kernel:
        raise Unsupported(f"a {op.name} in device code")
    if op.results or op.group("asyncDependencies") or op.group("asyncObject"):
        raise Unsupported(f"a {op.name} with async tokens or a stream")
    if op.group("clusterSizeX"):
        raise Unsupported(f"a {op.name} with clusters")


def sizes_of(m: Machine, op: Op, stem: str) -> Point:
    return tuple(m.operand(op, stem + axis) for axis in "XYZ")


def kernel_function(m: Machine, op: Op) -> Op:
    """A kernel is compiled for the sizes that it says it knows."""
    names = [name.strip('"') for name in re.findall(r'@("[^"]*"|[\w$.]+)', op.attrs["kernel"])]
    holder = m.definition(names[0])
    function = next((child for child in holder.children() if child.symbol == names[-1]), None)
    if function is None or not function.regions[0].blocks:
        raise Unsupported(f"a launch of {op.attrs['kernel']}, which has no body here")
    for attribute, stem in (("known_grid_size", "gridSize"), ("known_block_size", "blockSize")):
        if attribute in function.attrs:
            known = tuple(map(int, function.attrs[attribute].items))
            given = sizes_of(m, op, stem)
            if known != given:
                message = (
                    f"@{function.symbol} has the {attribute} {known}, and is launched with {given}"
                )
                m.record.stop("runtime", message, advice=f"Change or remove its `{attribute}`.")
    return function


def run_grid(m: Machine, kernel: Launch, code: Op) -> None:
    races = m.check(Races)
    with borrowing_host_memory(m, kernel):
        races.fork(Blocks(kernel.op))
        for block in places(kernel.grid):
            kernel.place = block
            races.next_branch()
            threads = [
                Thread(place, thread_code(m, kernel, code), dict(kernel.inputs))
                for place in places(kernel.threads)
            ]
            run_block(m, kernel, threads)
            kernel.free_block_memory(m)
        races.join()


def thread_code(m: Machine, kernel: Launch, code: Op) -> pausing.Pausing:
    """After its arguments, a kernel's region takes its shared memory and then its private memory."""
    if code is kernel.op:
        arguments: list[Any] = [*kernel.place, *kernel.thread, *kernel.grid, *kernel.threads]
    else:
        arguments = m.get(kernel.op.group("kernelOperands"))
    m.record.op, (shared, private) = code, attributions(code)
    arguments += [shared_memory(m, value, value.name, memref(0, value.type)) for value in shared]
    for value in private:
        box = memref(0, value.type)
        arguments.append(box._replace(address=m.local(box.length * box.size, value.name)))
    return (yield from pausing.run(m, code.regions[0], arguments))


@contextmanager
def borrowing_host_memory(m: Machine, kernel: Launch) -> Iterator[None]:
    """Outside OpenACC, the IR does not say which memory the device can reach. So it reaches all."""
    borrowed: dict[Allocation, Watcher] = {}

    def borrow(address: int) -> int:
        allocation = m.memory.find(address)
        m.record.note(
            "managed-memory",
            "no data clause maps this kernel's memory, so it runs as if the host's were managed",
            at=kernel.op,
        )
        allocation.space = kernel.device
        borrowed[allocation] = m.check(Races).share(allocation, depth=0)
        return address

    if m.on_host or not environment_of(kernel.op):
        m.memory.redirect = borrow
    yield
    m.memory.redirect = None
    for allocation, watcher in borrowed.items():
        allocation.space = HOST
        allocation.unwatch(watcher)


def running_launch(m: Machine, op: Op) -> Launch:
    kernel = m.memory.kernel
    if not isinstance(kernel, Launch) or not kernel.op.name.startswith("gpu."):
        raise Unsupported(f"a {op.name} outside a gpu.launch or a gpu.launch_func")
    return kernel


@prepares("gpu.thread_id gpu.block_id gpu.block_dim gpu.grid_dim gpu.global_id")
def position(m: Machine, op: Op) -> Function:
    axis = "xyz".index(op.attrs["dimension"].words[-1])
    read = {
        "gpu.thread_id": lambda kernel: kernel.thread[axis],
        "gpu.block_id": lambda kernel: kernel.place[axis],
        "gpu.block_dim": lambda kernel: kernel.threads[axis],
        "gpu.grid_dim": lambda kernel: kernel.grid[axis],
        "gpu.global_id": lambda kernel: (
            kernel.place[axis] * kernel.threads[axis] + kernel.thread[axis]
        ),
    }[op.name]
    return lambda: read(running_launch(m, op))


@interprets("gpu.lane_id gpu.subgroup_id gpu.subgroup_size")
def position_in_subgroup(m: Machine, op: Op) -> int:
    kernel = running_launch(m, op)
    (x, y, z), (width, height, _) = kernel.thread, kernel.threads
    subgroup, lane = divmod(x + width * (y + height * z), SUBGROUP_SIZE)
    return {"gpu.lane_id": lane, "gpu.subgroup_id": subgroup}.get(op.name, SUBGROUP_SIZE)


@interprets("gpu.num_subgroups")
def count_subgroups(m: Machine, op: Op) -> int:
    return math.ceil(math.prod(running_launch(m, op).threads) / SUBGROUP_SIZE)


@interprets("gpu.barrier")
def barrier(m: Machine, op: Op, *_: Any) -> None:
    """A kernel's threads pause before they get here. A compute region's have met already."""
    kernel = m.memory.kernel
    if not kernel or kernel.op.name != "acc.compute_region":
        raise Unsupported("a gpu.barrier outside a kernel, or behind an indirect call")
    region_calls_it = not kernel.op.encloses(op)
    if region_calls_it or thread_axes_around(op):
        raise Unsupported("a gpu.barrier in a compute region's thread loop, or in what it calls")


# Shared memory


def shared_memory(m: Machine, key: Op | Value | str, name: str, box: Box) -> Box:
    """The first thread of a block that asks for it makes it."""
    kernel = running_launch(m, m.record.op)
    if key not in kernel.block_memory:
        kernel.block_memory[key] = m.memory.allocate(box.length * box.size, name)
        allocation = m.memory.find(kernel.block_memory[key])
        m.check(Races).share(allocation, depth=1)
        allocation.watch(Writes(m))
    return box._replace(address=kernel.block_memory[key])


@interprets("acc.gpu_shared_memory")
def static_shared_memory(m: Machine, op: Op, *sizes: int) -> Box:
    """With several copies, the op's type has room for all of them."""
    box = memref(0, op.result.type, sizes)
    copies = int(op.attrs["num_copies"].number)
    if copies > 1 and box.length * box.size < op.attrs["static_upper_bound_bytes"].number:
        raise Unsupported("an acc.gpu_shared_memory whose type holds only one of its copies")
    return shared_memory(m, op, op.result.name, box)


@interprets("gpu.dynamic_shared_memory")
def dynamic_shared_memory(m: Machine, op: Op) -> Box:
    kernel = running_launch(m, op)
    sizes = [kernel.inputs[value] for value in kernel.op.group("dynamicSharedMemorySize")]
    return shared_memory(m, op.name, op.result.name, memref(0, op.result.type, sizes or [0]))


# Atomics on a memref's element


# The kinds of memref.atomic_rmw, in the order of their numbers.
KINDS = "addf addi andi assign maximumf maxnumf maxsi maxui minimumf minnumf minsi minui"
KINDS += " mulf muli ori xori"


@interprets("memref.atomic_rmw")
def atomic_rmw(m: Machine, op: Op, value: Any, box: Box, *indices: int) -> Any:
    address = element(m, box, indices)
    kind = KINDS.split()[int(op.attrs["kind"].number)]
    with atomically(m, op):
        old = m.memory.load(address, box.type)
        new = value if kind == "assign" else arithmetic(f"arith.{kind}", box.type)(old, value)
        m.memory.store(address, box.type, new)
    return old


@interprets("memref.generic_atomic_rmw")
def generic_atomic_rmw(m: Machine, op: Op, box: Box, *indices: int) -> Any:
    address = element(m, box, indices)
    with atomically(m, op):
        old = m.memory.load(address, box.type)
        (new,) = m.run(op.regions[0], [old])
        m.record.op = op
        m.memory.store(address, box.type, new)
    return old
