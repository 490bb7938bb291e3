"""Builds the `scf` loops of acc-compute-lowering.

Each new loop counts its trips from 0 by 1, so that a later pass can deal them out to threads. The
old counter is worked out again inside, as `trip * step + lower`.
"""

from collections.abc import Sequence
from functools import partial, reduce
from typing import NamedTuple

from ...ir import Op, Region, Value
from ...ir.attributes import array
from ..builder import Builder
from ..generic.fold import constant_of
from ..remarks import Reason
from ..rewriter import before, end_of

EXITS = ("acc.yield", "acc.terminator")
NO_WRAP = {"overflowFlags": "#arith.overflow<nsw>"}
DYNAMIC = -(2**63)  # in a list of sizes, MLIR's mark for one that is an operand

TRIPS = Reason("trip-count", "the new loop counts its trips from 0 by 1")
COUNTER = Reason("old-counter", "the old counter is trip * step + lower bound")
BODY = Reason("body", "it belongs to the body")
END = Reason("terminator", "ends the region")


class LoopCounter(NamedTuple):
    value: Value
    lower: Value
    upper: Value
    step: Value
    inclusive: bool


def counters_of(loop: Op) -> list[LoopCounter]:
    stated = loop.attrs.get("inclusiveUpperbound")
    inclusive = dict(enumerate(stated.items if stated else []))
    lower, upper, step = map(loop.group, ("lowerbound", "upperbound", "step"))
    return [
        LoopCounter(value, lower[at], upper[at], step[at], inclusive.get(at) == "true")
        for at, value in enumerate(loop.body.args)
    ]


def build_parallel(loop: Op, builder: Builder, attrs: dict[str, str]) -> Op:
    """One scf.parallel with all the counters."""
    counters = counters_of(loop)
    count, trips = len(counters), [trip_count(each, builder) for each in counters]
    zero, one = builder.constant(0, "index", TRIPS), builder.constant(1, "index", TRIPS)
    bounds = {"lowerBound": [zero] * count, "upperBound": trips, "step": [one] * count}
    new = builder.create(
        "scf.parallel", bounds, [], {"acc.collapse_count": f"{count} : i64", **attrs}
    )
    body = open_body(new, ["index"] * count, "scf.reduce", builder)
    move_loop_body(
        loop, [old_counter(*pair, builder) for pair in zip(counters, body, strict=True)], builder
    )
    return new


def build_nest(loop: Op, builder: Builder, attrs: dict[str, str]) -> Op:
    """An scf.for for each counter, one inside the other."""
    counters, nest, values = counters_of(loop), [], []
    for counter, trips in [(each, trip_count(each, builder)) for each in counters]:
        nest.append(open_for(trips, builder, attrs))
        values.append(old_counter(counter, nest[-1].body.args[0], builder))
    move_loop_body(loop, values, builder)
    return nest[0]


def build_for(loop: Op, builder: Builder, attrs: dict[str, str]) -> Op:
    """One scf.for. With several counters it runs the product of their trips, and takes that apart."""
    counters = counters_of(loop)
    if len(counters) == 1:
        return build_nest(loop, builder, attrs)
    # An empty loop's count may be negative, and two of those would multiply to a positive one.
    zero = builder.constant(0, "index", TRIPS)
    trips = [arith(builder, "maxsi", trip_count(each, builder), zero) for each in counters]
    new = open_for(reduce(partial(arith, builder, "muli"), trips), builder, attrs)
    sizes = {each: constant_of(each) or DYNAMIC for each in trips}
    operands = [new.body.args[0], *(each for each in trips if sizes[each] == DYNAMIC)]
    basis = {"static_basis": array([sizes[each] for each in trips], "i64")}
    types = ["index"] * len(trips)
    parts = builder.create("affine.delinearize_index", operands, types, basis, why=COUNTER).results
    move_loop_body(
        loop, [old_counter(*pair, builder) for pair in zip(counters, parts, strict=True)], builder
    )
    return new


def open_for(trips: Value, builder: Builder, attrs: dict[str, str]) -> Op:
    zero, one = builder.constant(0, "index", TRIPS), builder.constant(1, "index", TRIPS)
    new = builder.create("scf.for", [zero, trips, one], [], attrs)
    open_body(new, ["index"], "scf.yield", builder)
    return new


def open_body(op: Op, types: Sequence[str], terminator: str, builder: Builder) -> list[Value]:
    """Give an op its block, and go on building there. Returns the block's arguments."""
    block = builder.create_block(op.regions[0], types, BODY)
    builder.at = before(builder.create(terminator, why=END))
    return block.args


def trip_count(counter: LoopCounter, builder: Builder) -> Value:
    """(last - lower + step) / step, where `last` is the furthest that the counter may go."""
    lower, last, step = (cast(value, "index", builder, TRIPS) for value in counter[1:4])
    if not counter.inclusive:  # LLVM always takes 1 off, which is the wrong way when counting down
        direction = -1 if (constant_of(step) or 0) < 0 else 1
        last = arith(builder, "subi", last, builder.constant(direction, "index", TRIPS))
    span = arith(builder, "addi", arith(builder, "subi", last, lower), step)
    return arith(builder, "divsi", span, step)


def old_counter(counter: LoopCounter, trip: Value, builder: Builder) -> Value:
    lower, step = (cast(each, "index", builder, COUNTER) for each in (counter.lower, counter.step))
    return arith(builder, "addi", arith(builder, "muli", trip, step, COUNTER), lower, COUNTER)


def arith(builder: Builder, name: str, x: Value, y: Value, why: Reason = TRIPS) -> Value:
    attrs = NO_WRAP if name in ("addi", "subi", "muli") else {}
    return builder.create_or_fold(f"arith.{name}", [x, y], "index", attrs, why)


def cast(value: Value, type: str, builder: Builder, why: Reason) -> Value:
    if value.type == type:
        return value
    return builder.create_or_fold("arith.index_cast", [value], type, why=why)


def move_loop_body(loop: Op, counters: list[Value], builder: Builder) -> None:
    for old, new in zip(loop.body.args, counters, strict=True):
        builder.rewriter.redirect(old, cast(new, old.type, builder, COUNTER), COUNTER)
    move_body(loop.regions[0], builder)


def move_body(region: Region, builder: Builder) -> None:
    """Move a region's code to the builder's place. Only straight-line code can stand there bare."""
    if len(region.blocks) == 1 and (end := region.blocks[0].last) and end.name in EXITS:
        for op in list(region.blocks[0])[:-1]:
            builder.rewriter.move(op, builder.at, BODY)
    elif region.blocks:
        why = Reason("branches", "the body has branches, and its new place allows only one block")
        build_execute_region(region, Builder(builder.rewriter, builder.at, why, region.op))


def build_execute_region(region: Region, builder: Builder) -> Op:
    """An scf.execute_region, which runs the region's blocks once, as they are."""
    rewriter, (entry, *others) = builder.rewriter, region.blocks
    new = builder.create("scf.execute_region", [], [result.type for result in region.op.results])
    block = rewriter.add_block(new.regions[0], [], BODY)
    for op in entry:
        rewriter.move(op, end_of(block), BODY)
    for other in others:
        rewriter.move_block(other, new.regions[0], BODY)
    for op in new.children():
        if op.name in EXITS:
            rewriter.become(op, "scf.yield", END)
    return new
