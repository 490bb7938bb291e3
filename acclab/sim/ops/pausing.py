"""Runs a thread as a generator, which pauses at each op where it must meet other threads.

Only the branches, loops and calls on the way to such an op are run here. All else is left to the
machine's own steps.
"""

from collections.abc import Callable, Generator, Sequence
from typing import Any, NamedTuple

from ...ir import Op, Region
from ..machine import Machine
from ..recorder import Unsupported
from ..steps import BRANCH, operands_of
from .control import counter_of, iterations
from .launches import record_work
from .parallel import ranges_of, reduced

MEETINGS = ("gpu.barrier", "gpu.all_reduce", "gpu.subgroup_reduce")


class Arrival(NamedTuple):
    """A thread waits at this op. It goes on when it is sent the op's results."""

    op: Op
    operands: list[Any]
    path: tuple[object, ...] = ()  # the calls and the iterations that it is in


Pausing = Generator[Arrival, list[Any], list[Any]]


def may_pause(m: Machine, op: Op) -> bool:
    if (key := (op, "may pause")) not in m.memo:
        m.memo[key] = holds_meeting(m, op, set())
    return bool(m.memo[key])


def holds_meeting(m: Machine, op: Op, seen: set[Op]) -> bool:
    for inner in op.walk():
        if inner.name in MEETINGS:
            return True
        if (callee := callee_of(m, inner)) and callee not in seen:
            seen.add(callee)
            if holds_meeting(m, callee, seen):
                return True
    return False


def callee_of(m: Machine, op: Op) -> Op | None:
    return m.symbols.find(op, op.attrs["callee"].string) if "callee" in op.attrs else None


def run(m: Machine, region: Region, arguments: Sequence[Any] = ()) -> Pausing:
    """As `Machine.run`."""
    if not region.blocks or not may_pause(m, region.op):
        return m.run(region, arguments)
    values = m.values
    record = m.record
    block = region.blocks[0]
    while True:
        steps, cost, yielded, branches = m.plans.get(block) or m.plan(block)
        record.steps += cost
        if record.steps > record.checkpoint:
            record.check_in()
        values.update(zip(block.args, arguments, strict=False))
        for op, function, arity, first, second, result in steps:
            record.op = op
            operands = operands_of(values, arity, first, second)
            if not may_pause(m, op):
                values[result] = function(*operands)
            elif op.name in PAUSING:
                results = yield from PAUSING[op.name](m, op, *operands)
                values.update(zip(op.results, results, strict=True))
            else:
                raise Unsupported(f"a barrier inside {op.name}")
        if not branches:
            return m.get(yielded)
        block, passed = branches[values[BRANCH]]
        arguments = m.get(passed)


def within(place: object, inner: Pausing) -> Pausing:
    """Threads meet only if they come to an op through the same calls, in the same iterations."""
    results: Any = None
    while True:
        try:
            arrival = inner.send(results)
        except StopIteration as end:
            return list(end.value)
        results = yield arrival._replace(path=(place, *arrival.path))


def meet(m: Machine, op: Op, *operands: Any) -> Pausing:
    return (yield Arrival(op, list(operands)))


def choose(m: Machine, op: Op, condition: int) -> Pausing:
    return run(m, op.regions[0 if condition else 1])


def run_once(m: Machine, op: Op) -> Pausing:
    return run(m, op.regions[0])


def loop(m: Machine, op: Op, first: int, last: int, step: int, *_: Any) -> Pausing:
    state = m.group(op, "initArgs")
    final = [first] if "finalValue" in op.attrs else []
    for trip, index in enumerate(counter_of(m, op, first, last, step)):
        state = yield from within(trip, run(m, op.regions[0], [index, *state]))
        if final:
            final = [index + step]
            state = state[1:]
    return final + state


def loop_while(m: Machine, op: Op, *carried: Any) -> Pausing:
    trip = 0
    state = list(carried)
    while (state := (yield from within(trip, run(m, op.regions[0], state))))[0]:
        state = yield from within(trip, run(m, op.regions[1], state[1:]))
        trip += 1
    return state[1:]


def parallel(m: Machine, op: Op, *_: Any) -> Pausing:
    results = m.group(op, "initVals")
    for trip, point in enumerate(iterations(ranges_of(m, op))):
        record_work(m, "iteration", op, point)
        yield from within(trip, run(m, op.regions[0], point))
        results = reduced(m, op, results)
    return results


def call(m: Machine, op: Op, *arguments: Any) -> Pausing:
    function = m.definition(op.attrs["callee"].string)
    with m.scope({}):
        return (yield from within(op, run(m, function.regions[0], arguments)))


PAUSING: dict[str, Callable[..., Pausing]] = {
    "scf.if": choose,
    "fir.if": choose,
    "scf.for": loop,
    "fir.do_loop": loop,
    "func.call": call,
    "fir.call": call,
    "llvm.call": call,
    "scf.execute_region": run_once,
    "scf.while": loop_while,
    "scf.parallel": parallel,
}
PAUSING.update(dict.fromkeys(MEETINGS, meet))
