"""Loops whose constant bounds and step tempt a pass to work out how often they run.

Each order of the bounds comes with each sign of the step. A loop that never runs is given an absent
argument to read and a zero to divide by, so nothing in it may be run before it.
"""

from collections.abc import Iterator
from itertools import product

from ...ir import Module
from .program_builder import REF, ProgramBuilder

BOUNDS = ((1, 4), (4, 1), (2, 2))
STEPS = (1, -1, 5, -5)


def loop_function(first: int, last: int, step: int) -> str:
    builder = ProgramBuilder()
    term = builder.argument(REF)
    builder.arguments[-1] += " {fir.optional}"
    divisor = builder.argument("i32")
    total = builder.variable("i32", "total")
    builder.store(builder.constant(0), total)
    with builder.do_loop(*map(builder.index, (first, last, step))) as counter:
        builder.update(total, "addi", builder.load(term))
        builder.update(total, "addi", builder.arith("divsi", builder.constant(100), divisor))
        builder.update(total, "addi", builder.convert(counter, "i32"))
    return builder.function("@sum", [builder.load(total)])


def program(first: int, last: int, step: int) -> Module:
    builder = ProgramBuilder()
    builder.definitions["@sum"] = loop_function(first, last, step)
    never_runs = (last - first) * step < 0
    if never_runs:
        arguments = [builder.define(f"fir.absent {REF}", REF), builder.constant(0)]
    else:
        arguments = [builder.variable("i32", "term"), builder.constant(7)]
        builder.store(builder.constant(3), arguments[0])
    total = builder.op("fir.call @sum({}, {})", arguments, "i32")
    return builder.module([total], f"a loop from {first} to {last} in steps of {step}")


def with_constant_bounds() -> Iterator[Module]:
    for (first, last), step in product(BOUNDS, STEPS):
        yield program(first, last, step)
