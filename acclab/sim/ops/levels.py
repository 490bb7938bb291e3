"""How a loop's clauses share it among gangs, workers and vector lanes."""

from collections.abc import Iterator
from typing import NamedTuple

from ...ir import Op, Symbols, Value
from ...ir.dialects.acc_attributes import (
    device_type_for,
    gang_arguments,
    keyword,
    keywords_of,
    par_dims_of,
)
from ...passes.openacc.constructs import COMPUTE
from ...passes.to_gpu.outline import KERNEL
from ..machine import Machine
from ..recorder import Unsupported
from .data_clauses import DEVICE_TYPE

# The attributes that hold each clause: without an argument, and with one.
LEVELS = {
    "vector lane": ("vector", "vectorOperandsDeviceType"),
    "worker": ("worker", "workerNumOperandsDeviceType"),
    "gang": ("gang", "gangOperandsDeviceType"),
}
BINDS = ("bindIdName", "bindStrName")
PAR_DIMS = {
    "vector lane": {"thread_x"},
    "worker": {"thread_y", "thread_z"},
    "gang": {"block_x", "block_y", "block_z"},
}
LOOPS = ("acc.loop", "scf.parallel")
MODES = ("seq", "auto_", "independent")


class LoopSchedule(NamedTuple):
    independent: bool = False  # a `seq` or an `auto` loop runs in order
    levels: tuple[str, ...] = ()  # those that it names, the finest first
    dimension: int | None = None  # of the gangs that share it, counted from 0
    chunk: Value | None = None  # of `gang(static: n)`

    @property
    def leaves_gangs_free(self) -> bool:
        """May a loop inside it still be shared among the gangs of the first dimension?"""
        return self.dimension != 0 and set(self.levels) <= {"gang"}

    @property
    def is_gang_by_default(self) -> bool:
        """It names only `worker` or `vector`, and the specification adds `gang`."""
        return self.dimension is not None and bool(self.levels) and "gang" not in self.levels


def axes_of(op: Op, unit: str, attribute: str = "acc.par_dims") -> list[int]:
    """The dimensions of "block" or of "thread" that an op names, with x as 0."""
    dims = par_dims_of(op, attribute)
    return [index for index, axis in enumerate("xyz") if f"{unit}_{axis}" in dims]


def stated_levels(loop: Op) -> tuple[str, ...]:
    if loop.name == "scf.parallel":
        stated = par_dims_of(loop)
        return tuple(level for level, dims in PAR_DIMS.items() if dims.intersection(stated))
    levels = []
    for level, names in LEVELS.items():
        device = device_type_for(loop, DEVICE_TYPE, "seq", *names)
        if any(device in keywords_of(loop, name) for name in names):
            levels.append(level)
    return tuple(levels)


def is_independent(loop: Op) -> bool:
    if loop.name == "scf.parallel":
        return "sequential" not in par_dims_of(loop) or bool(stated_levels(loop))
    device = device_type_for(loop, DEVICE_TYPE, *MODES)
    if any(device in keywords_of(loop, mode) for mode in ("seq", "auto_")):
        return False
    return device in keywords_of(loop, "independent") or bool(stated_levels(loop))


def is_seq(loop: Op) -> bool:
    return device_type_for(loop, DEVICE_TYPE, *MODES) in keywords_of(loop, "seq")


def schedule_of(loop: Op, gangs_are_free: bool) -> LoopSchedule:
    """`gangs_are_free` says that no loop around it has taken the gangs, or a finer level."""
    routine = routine_around(loop)
    if not is_independent(loop) or (routine and "seq" in routine.attrs):
        return LoopSchedule()
    levels = stated_levels(loop)
    if blocks := axes_of(loop, "block"):
        return LoopSchedule(True, levels, blocks[0])
    if "gang" in levels:
        arguments = gang_arguments(loop, device_type_for(loop, DEVICE_TYPE, *LEVELS["gang"]))
        dimension = dimension_of(arguments.get("dim"))
        return LoopSchedule(True, levels, dimension, arguments.get("static"))
    if gangs_are_free and implies_gang(loop):
        return LoopSchedule(True, levels, 0)
    return LoopSchedule(True, levels)


def implies_gang(loop: Op) -> bool:
    """An independent loop has a `gang` clause wherever one would be allowed (OpenACC 3.3, 2.9.2)."""
    routine = routine_around(loop)
    if routine and not is_gang_routine(routine):
        return False
    constructs = (*COMPUTE, "acc.compute_region")
    is_orphaned = not any(op.name in constructs or KERNEL in op.attrs for op in loop.ancestors())
    if loop.name == "acc.loop" and is_orphaned and not routine:
        return False  # a procedure with no directive is a `seq` routine
    is_in_kernels = any(op.name == "acc.kernels" for op in loop.ancestors())
    if stated_levels(loop) and (is_in_kernels or loop.name == "scf.parallel"):
        return False
    return not any(needs_gangs(op) for op in loop.walk()[1:])


def needs_gangs(op: Op) -> bool:
    if op.name in LOOPS:
        return is_independent(op) and "gang" in stated_levels(op)
    if "callee" not in op.attrs:
        return False
    callee = Symbols().find(op, op.attrs["callee"].string)
    return callee is not None and any(map(is_gang_routine, routines_of(callee)))


def is_gang_routine(routine: Op) -> bool:
    return any(name.startswith("gang") for name in routine.attrs)


def dimension_of(dim: Value | None) -> int:
    if dim is None:
        return 0
    if not dim.op or not dim.op.has("constant") or dim.op.attrs["value"].number not in (1, 2, 3):
        raise Unsupported("a `gang(dim:)` that is not the constant 1, 2 or 3")
    return int(dim.op.attrs["value"].number) - 1


def gang_dimensions(
    m: Machine, holder: Op, seen: set[Op], gangs_are_free: bool = True
) -> Iterator[int]:
    """Those of the gang loops in a construct, and in the routines that it calls.

    A `worker` or `vector` loop shares the gangs that there are, but asks for none.
    On the way it enters those routines' `bind` clauses in `m.bound`.
    """
    for op in holder.children():
        schedule = LoopSchedule()
        if op.name in LOOPS:
            schedule = schedule_of(op, gangs_are_free)
        if schedule.dimension is not None and not schedule.is_gang_by_default:
            yield from axes_of(op, "block")
            if op.name == "scf.parallel" or op.group("lowerbound"):
                yield schedule.dimension
        callee = m.symbols.find(op, op.attrs["callee"].string) if "callee" in op.attrs else None
        if callee and (name := bound_name(callee)):
            m.bound[str(callee.symbol)] = name
            callee = m.symbols.find(op, name)
        if callee and callee not in seen:
            yield from gang_dimensions(m, callee, seen | {callee}, gangs_are_free)
        yield from gang_dimensions(m, op, seen, gangs_are_free and schedule.leaves_gangs_free)


def routines_of(function: Op) -> list[Op]:
    """The `routine` directives that name it."""
    others = function.parent.children() if function.parent else []
    routines = (op for op in others if op.name == "acc.routine")
    return [op for op in routines if op.attrs["func_name"].string == function.symbol]


def routine_around(loop: Op) -> Op | None:
    """For a loop that is in no compute construct, the directive of its procedure."""
    holders = (*COMPUTE, "acc.compute_region", "func.func")
    holder = next((op for op in loop.ancestors() if op.name in holders), None)
    if holder is None or holder.name != "func.func":
        return None
    return next(iter(routines_of(holder)), None)


def bound_name(function: Op) -> str | None:
    """What device code calls in its place, if its `routine` directive has `bind`."""
    for routine in routines_of(function):
        device = device_type_for(routine, DEVICE_TYPE, *(f"{kind}DeviceType" for kind in BINDS))
        for kind in BINDS:
            if kind in routine.attrs:
                owners = routine.attrs[f"{kind}DeviceType"].items
                for name, owner in zip(routine.attrs[kind].items, owners, strict=True):
                    if keyword(owner) == device:
                        return name.string
    return None
