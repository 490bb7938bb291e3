"""What compute constructs, their loops, private copies and atomics mean.

Gangs run one after another, each through the whole region, and a gang loop gives each its share of
the iterations. Workers and vector lanes are not told apart. acc.serial and acc.kernels have one gang.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from ...ir import Op
from ...passes.analysis.names import variable_name
from ...passes.openacc.recipe_inlining import regions_of
from ..device import span
from ..layout import Box, packed, size_of
from ..machine import Machine, interprets
from ..memory import HOST, Kernel
from ..record import Event, Unsupported
from .control import counter, iterations
from .data import (
    Entered,
    begin,
    for_all_devices,
    on_device,
    queue_of,
    temporary,
    temporary_box,
    variable_of,
)

PRIVATE_GROUPS = ("firstprivateOperands", "privateOperands", "reductionOperands")


@interprets("acc.parallel acc.serial acc.kernels")
def launch(m: Machine, op: Op, *_: Any) -> None:
    if m.memory.kernel or not begin(m, op):  # a nested construct, or `if(false)`, runs in place
        with m.scope(), private_copies(m, op, PRIVATE_GROUPS):
            m.run(op.regions[0])
        return
    if op not in m.memo:
        m.memo[op] = op.live_ins(), op.name == "acc.parallel" and has_gang_loop(m, op, set())
    live_ins, shares = m.memo[op]
    stated = for_all_devices(m, op, "numGangs") if op.name == "acc.parallel" else []
    unstated = m.settings.gangs if shares else 1
    gangs = max(1, math.prod(stated)) if stated else unstated

    temporaries, m.temporaries = m.temporaries, []
    inputs = {value: m.values[value] for value in live_ins}
    for value in live_ins:
        if isinstance(entered := m.values.get(value.op), Entered):
            inputs[value] = on_device(m, entered, temporaries)
    originals = {v.op: m.values[v.op] for name in PRIVATE_GROUPS for v in op.group(name)}
    device = m.device()

    def work(ticket: int) -> None:
        outer, m.loops = m.loops, 0
        m.memory.kernel = kernel = Kernel(op, device.number, gangs, ticket, inputs)
        for gang in range(gangs):
            kernel.gang = gang
            with m.scope(inputs | originals), private_copies(m, op, PRIVATE_GROUPS):
                m.run(op.regions[0])
        m.memory.kernel, m.loops = None, outer
        for address in temporaries:
            m.memory.free(address, "its kernel ended")

    size = "1 gang" if gangs == 1 else f"{gangs} gangs"
    device.submit("kernel", f"{op.name}, {size}", queue_of(m, op), work)


def states(loop: Op, clause: str) -> bool:
    """Does the loop have this clause, for all device types?"""
    stems = {"gang": "gangOperands", "worker": "workerNumOperands", "vector": "vectorOperands"}
    return any(
        "<none>" in loop.attrs.get(name, "") for name in (clause, f"{stems.get(clause)}DeviceType")
    )


def is_gang_loop(m: Machine, loop: Op, outermost: bool) -> bool:
    """It says so; or it is an outermost independent loop that leaves the choice to the compiler."""
    if (key := (loop, outermost)) not in m.memo:
        chosen = any(states(loop, level) for level in ("worker", "vector"))
        inner = any(states(op, "gang") for op in loop.walk()[1:] if op.name == "acc.loop")
        free = outermost and states(loop, "independent") and not chosen and not inner
        m.memo[key] = free or (states(loop, "gang") and not states(loop, "auto_"))
    return m.memo[key]


def has_gang_loop(m: Machine, holder: Op, seen: set[Op], outermost: bool = True) -> bool:
    for op in holder.children():
        inner = outermost and not op.has("loop")
        if op.name == "acc.loop" and op.group("lowerbound") and is_gang_loop(m, op, outermost):
            return True
        callee = m.symbols.find(op, op.attrs["callee"].string) if "callee" in op.attrs else None
        if callee and callee not in seen and has_gang_loop(m, callee, seen | {callee}, inner):
            return True
        if has_gang_loop(m, op, seen, inner):
            return True
    return False


@interprets("acc.loop")
def loop(m: Machine, op: Op, *_: Any) -> list[Any]:
    """A loop with no bounds holds its whole DO loop, so it is one iteration that one gang gets."""
    inclusive = op.attrs["inclusiveUpperbound"].items if "inclusiveUpperbound" in op.attrs else []
    bounds = zip(*(m.group(op, name) for name in ("lowerbound", "upperbound", "step")), strict=True)
    ranges = [
        counter(m, first, last, step, "true" in inclusive[rank : rank + 1])
        for rank, (first, last, step) in enumerate(bounds)
    ]
    points, kernel, was_shared, results = iterations(ranges), m.memory.kernel, m.shared_out, []
    if kernel and not was_shared and is_gang_loop(m, op, m.loops == 0):
        share = -(-math.prod(map(len, ranges)) // kernel.gangs)
        points, m.shared_out = islice(points, kernel.gang * share, (kernel.gang + 1) * share), True
    m.loops += 1
    with m.scope(), private_copies(m, op, PRIVATE_GROUPS[2:]):
        for point in points:
            with m.scope(), private_copies(m, op, PRIVATE_GROUPS[:2]):
                results = m.run(op.regions[0], point)
    m.loops, m.shared_out = m.loops - 1, was_shared
    return results


# Private copies


@interprets("acc.private acc.firstprivate acc.reduction")
def private_clause(m: Machine, op: Op, variable: Any, *_: Any) -> Any:
    """Notes the original for the construct. Until that makes a copy, the result is no usable address."""
    original = first_value(m, op) if op.name == "acc.firstprivate" else variable
    m.values[op] = original, [n for s in m.group(op, "bounds") for n in (s.first, s.last, s.stride)]
    if op not in m.memo:
        phrase = (
            f"through an address that was taken from {op} outside the construct that makes the copy"
        )
        m.memo[op] = m.memory.forbidden(variable_name(op.result), "escaped-private", phrase)
    return variable._replace(address=m.memo[op]) if isinstance(variable, Box) else m.memo[op]


@interprets("acc.firstprivate_map")
def first_value(m: Machine, op: Op, *_: Any) -> Any:
    """A copy of the host's value as it is now, which the device can read."""
    given, runs, box = variable_of(m, op, whole=True)
    if not runs or (host := m.memory.find(runs[0][0])).space != HOST:
        return given
    low, high = span(runs)
    data = (
        bytes(m.memory.view(low, high - low, "firstprivate reads"))
        if m.memory.kernel
        else m.memory.read(low, high - low)
    )
    temporaries = m.stack if m.memory.kernel else m.temporaries
    shift = temporary(m, data, host.name, temporaries) - low
    if not m.memory.kernel:
        m.record.events.append(
            Event("to device", op, host.name or "data", m.current_device, None, len(data))
        )
    if box:
        return temporary_box(m, box._replace(address=box.address + shift), temporaries)
    return (
        given._replace(address=given.address + shift) if isinstance(given, Box) else given + shift
    )


@contextmanager
def private_copies(m: Machine, construct: Op, groups: tuple[str, ...]) -> Iterator[None]:
    """Run the recipes of the construct's clauses, around its body."""
    made = []
    for clause in (value.op for name in groups for value in construct.group(name) if value.op):
        original, bounds = m.values[clause]
        if not original:  # a clause has no effect on an optional argument that is absent
            m.values[clause.result] = original
            continue
        if "recipe" not in clause.attrs:
            m.record.op = clause
            raise Unsupported(f"an {clause.name} that names no recipe")
        regions = regions_of(m.definition(clause.attrs["recipe"].string))
        with reaching_original(m):
            (copy,) = m.run(regions["init"], [original, *bounds])
        if clause.result.type.is_box and not isinstance(copy, Box):  # Flang 22 has such recipes
            type = clause.result.type
            copy = packed(
                copy, type.scalar, [n or 0 for n in type.data.shape], size=size_of(type.scalar)
            )
        if (allocation := m.memory.find(copy.address if isinstance(copy, Box) else copy)).start:
            allocation.name = allocation.name or variable_name(clause.result)
        if "copy" in regions:
            m.run(regions["copy"], [original, copy, *bounds])
        m.values[clause.result] = copy
        made.append((regions, [original, copy, *bounds]))
    yield
    for regions, arguments in made:
        with reaching_original(m):
            for name in ("combiner", "destroy"):
                if name in regions:
                    m.run(regions[name], arguments)


@contextmanager
def reaching_original(m: Machine) -> Iterator[None]:
    """A reduction's variable counts as copied, so it may be the host's; and gangs combine in turn."""
    memory = m.memory
    before = memory.atomic, memory.redirect
    memory.atomic, memory.redirect = True, memory.kernel and m.device().translate
    yield
    memory.atomic, memory.redirect = before


@interprets("acc.reduction_init acc.reduction_combine_region")
def reduction_region(m: Machine, op: Op, *_: Any) -> list[Any]:
    with reaching_original(m):
        return m.run(op.regions[0])


# Atomics


@contextmanager
def atomically(m: Machine, op: Op) -> Iterator[None]:
    before = m.memory.atomic
    m.memory.atomic = before or bool(m.operand(op, "ifCond", True))
    yield
    m.memory.atomic = before


@interprets("acc.atomic.read omp.atomic.read")
def atomic_read(m: Machine, op: Op, source: int, target: int, *_: Any) -> None:
    with atomically(m, op):
        value = m.memory.load(source, type := op.attrs["element_type"].type)
    m.memory.store(target, type, value)


@interprets("acc.atomic.write omp.atomic.write")
def atomic_write(m: Machine, op: Op, target: int, value: Any, *_: Any) -> None:
    with atomically(m, op):
        m.memory.store(target, op.operands[1].type, value)


@interprets("acc.atomic.update omp.atomic.update")
def atomic_update(m: Machine, op: Op, target: int, *_: Any) -> None:
    type = op.body.args[0].type
    with atomically(m, op):
        (value,) = m.run(op.regions[0], [m.memory.load(target, type)])
        m.record.op = op
        m.memory.store(target, type, value)


@interprets("acc.atomic.capture omp.atomic.capture")
def atomic_capture(m: Machine, op: Op, *_: Any) -> None:
    m.run(op.regions[0])
