"""Builds the `scf` loops of acc-compute-lowering.

Each new loop counts its trips from 0 by 1, so that a later pass can deal them out to threads. The
old counter is worked out again inside, as `trip * step + lower`.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ...ir import Op, Region, Value
from ...ir.attributes import array
from ...ir.dialects.acc_attributes import keywords_of
from ..builder import Builder
from ..generic.fold import constant_of
from ..openacc.constructs import TERMINATORS
from ..remarks import Reason
from ..rewriter import before
from .regions import move_code

NO_WRAP = {"overflowFlags": "#arith.overflow<nsw>"}
SIGNED_LESS = {"predicate": "2 : i64"}
DYNAMIC = -(2**63)  # in a list of sizes, MLIR's mark for one that is an operand

TRIPS = Reason("trip-count", "the new loop counts its trips from 0 by 1")
DOWNWARD = Reason(
    "direction", "a loop that counts down stops above its exclusive bound", "exact-trip-count"
)
EMPTY = Reason(
    "empty-loop", "two negative counts must not multiply to a positive one", "exact-trip-count"
)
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
    inclusive = dict(enumerate(keywords_of(loop, "inclusiveUpperbound")))
    counters = []
    for index, value in enumerate(loop.body.args):
        lower = loop.group("lowerbound")[index]
        upper = loop.group("upperbound")[index]
        step = loop.group("step")[index]
        counters.append(LoopCounter(value, lower, upper, step, inclusive.get(index) == "true"))
    return counters


def build_parallel(loop: Op, builder: Builder, attrs: dict[str, str]) -> Op:
    """One scf.parallel with all the counters."""
    counters = counters_of(loop)
    count = len(counters)
    trips = [trip_count(counter, builder) for counter in counters]
    zero = builder.constant(0, "index", TRIPS)
    one = builder.constant(1, "index", TRIPS)
    bounds = {"lowerBound": [zero] * count, "upperBound": trips, "step": [one] * count}
    attrs = {"acc.collapse_count": f"{count} : i64", **attrs}
    new = builder.create("scf.parallel", bounds, [], attrs)
    arguments = open_body(new, ["index"] * count, "scf.reduce", builder)
    move_loop_body(loop, old_counters(counters, arguments, builder), builder)
    return new


def build_nest(loop: Op, builder: Builder, attrs: dict[str, str]) -> Op:
    """An scf.for for each counter, one inside the other."""
    counters = counters_of(loop)
    all_trips = [trip_count(counter, builder) for counter in counters]
    nest = []
    values = []
    for counter, trips in zip(counters, all_trips, strict=True):
        new = open_for(trips, builder, attrs)
        nest.append(new)
        values.append(old_counter(counter, new.body.args[0], builder))
    move_loop_body(loop, values, builder)
    return nest[0]


def build_for(loop: Op, builder: Builder, attrs: dict[str, str]) -> Op:
    """One scf.for. With several counters it runs the product of their trips, and takes that apart."""
    counters = counters_of(loop)
    if len(counters) == 1:
        return build_nest(loop, builder, attrs)
    all_trips = [trip_count(counter, builder) for counter in counters]
    if builder.rewriter.rules.enabled("exact-trip-count"):
        zero = builder.constant(0, "index", EMPTY)
        all_trips = [arith(builder, "maxsi", trips, zero, EMPTY) for trips in all_trips]
    product = all_trips[0]
    for trips in all_trips[1:]:
        product = arith(builder, "muli", product, trips)
    new = open_for(product, builder, {"acc.collapse_count": f"{len(counters)} : i64", **attrs})
    parts = delinearize(new.body.args[0], all_trips, builder)
    move_loop_body(loop, old_counters(counters, parts, builder), builder)
    return new


def delinearize(index: Value, sizes: list[Value], builder: Builder) -> list[Value]:
    """Take an index apart into one for each of these dimensions."""
    operands = [index]
    basis = []
    for size in sizes:
        known = constant_of(size) or 0
        if known > 0:
            basis.append(known)
        else:
            basis.append(DYNAMIC)
            operands.append(size)
    attrs = {"static_basis": array(basis, "i64")}
    types = ["index"] * len(sizes)
    return builder.create("affine.delinearize_index", operands, types, attrs, why=COUNTER).results


def open_for(trips: Value, builder: Builder, attrs: dict[str, str]) -> Op:
    zero = builder.constant(0, "index", TRIPS)
    one = builder.constant(1, "index", TRIPS)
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
    lower = cast(counter.lower, "index", builder, TRIPS)
    last = cast(counter.upper, "index", builder, TRIPS)
    step = cast(counter.step, "index", builder, TRIPS)
    if not counter.inclusive:
        last = arith(builder, "subi", last, direction_of(step, builder))
    distance = arith(builder, "subi", last, lower)
    span = arith(builder, "addi", distance, step)
    return arith(builder, "divsi", span, step)


def direction_of(step: Value, builder: Builder) -> Value:
    """1 or -1. LLVM always takes 1, which may give a trip too many when counting down."""
    known = constant_of(step)
    if (known or 0) > 0 or not builder.rewriter.rules.enabled("exact-trip-count"):
        return builder.constant(1, "index", TRIPS)
    down = builder.constant(-1, "index", DOWNWARD)
    if known:
        return down
    up = builder.constant(1, "index", DOWNWARD)
    zero = builder.constant(0, "index", DOWNWARD)
    is_negative = builder.create("arith.cmpi", [step, zero], ["i1"], SIGNED_LESS, why=DOWNWARD)
    operands = [is_negative.result, down, up]
    return builder.create("arith.select", operands, ["index"], why=DOWNWARD).result


def old_counter(counter: LoopCounter, trip: Value, builder: Builder) -> Value:
    lower = cast(counter.lower, "index", builder, COUNTER)
    step = cast(counter.step, "index", builder, COUNTER)
    offset = arith(builder, "muli", trip, step, COUNTER)
    return arith(builder, "addi", offset, lower, COUNTER)


def old_counters(counters: list[LoopCounter], trips: list[Value], builder: Builder) -> list[Value]:
    pairs = zip(counters, trips, strict=True)
    return [old_counter(counter, trip, builder) for counter, trip in pairs]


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
    if len(region.blocks) == 1 and (end := region.blocks[0].last) and end.name in TERMINATORS:
        for op in list(region.blocks[0])[:-1]:
            builder.rewriter.move(op, builder.at, BODY)
    elif region.blocks:
        why = Reason("branches", "the body has branches, and its new place allows only one block")
        build_execute_region(region, Builder(builder.rewriter, builder.at, why, region.op))


def build_execute_region(region: Region, builder: Builder) -> Op:
    """An scf.execute_region, which runs the region's blocks once, as they are."""
    rewriter = builder.rewriter
    new = builder.create("scf.execute_region", [], [result.type for result in region.op.results])
    rewriter.add_block(new.regions[0], [], BODY)
    move_code(region, new.regions[0], BODY, rewriter)
    for op in new.children():
        if op.name in TERMINATORS:
            rewriter.become(op, "scf.yield", END)
    return new
