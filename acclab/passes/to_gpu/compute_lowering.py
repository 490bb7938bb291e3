"""acc-compute-lowering (LLVM PR 185501): from OpenACC's constructs and loops to a GPU's terms.

Each acc.loop becomes a loop of `scf`, marked with the dimensions that its levels stand for: gangs
are blocks, and workers and vector lanes are a block's threads. Then each construct splits in two:
an acc.kernel_environment keeps its data and queues, and an acc.compute_region its code.
"""

from functools import partial
from typing import Literal

from ...ir import Op, Value
from ...ir.dialects.acc_attributes import par_dim_of, par_dims_attr, routine_level_of
from ..builder import Builder
from ..generic.fold import constant_of
from ..openacc.constructs import COMPUTE, clause_of, defining_ops, plain_name, private_clauses
from ..openacc.live_in import trace
from ..openacc.recipes import materialize
from ..patterns import apply_patterns_greedily
from ..pipeline import register
from ..remarks import Reason
from ..rewriter import Rewriter, before
from . import compute_loops as loops
from .compute_clauses import (
    LEVELS,
    SIZE_CLAUSES,
    Target,
    levels_of,
    mode_of,
    queues_of,
    size_clauses,
    sizes_of,
)
from .compute_limits import note_losses, obstacle
from .gangs import lacks_its_gang

Device = Literal["none", "star", "default", "host", "multicore", "nvidia", "radeon"]


@register(
    "acc-compute-lowering",
    rules=[
        "exact-trip-count",
        "merge-device-clauses",
        "implied-gang",
        "guard-optional",
        "private-per-thread",
    ],
)
def lower_compute(rewriter: Rewriter, *, device_type: Device = "none") -> None:
    """Turn compute constructs into compute regions, and their loops into loops of `scf`."""
    target = Target(device_type, rewriter.rules.enabled("merge-device-clauses"))
    for function in rewriter.module.functions():
        apply_patterns_greedily(rewriter, root=function)  # with no patterns, this only folds
        ops = choose(function, target, rewriter)
        for op in ops:
            note_losses(op, target, rewriter)
            for clause in private_clauses(op):  # as acc-recipe-materialization would have
                materialize(clause, op, rewriter)
        constructs = [op for op in ops if op.name in COMPUTE]
        for construct in constructs:
            adopt_loop_sizes(construct, target, rewriter)
        all_dims = {op: dimensions_of(op, target, rewriter) for op in ops if op.name == "acc.loop"}
        for loop, dims in all_dims.items():  # these go first: each asks what construct it is in
            lower_loop(loop, dims, target, rewriter)
        apply_patterns_greedily(rewriter, root=function)  # dead code must not add live-ins
        for construct in constructs:
            lower_construct(construct, target, rewriter)
        apply_patterns_greedily(rewriter, root=function)


def choose(function: Op, target: Target, rewriter: Rewriter) -> list[Op]:
    """The constructs and loops to lower, inner ones first. A nest goes whole, or stays whole."""
    ops = [op for op in function.walk(inner_first=True) if plain_name(op) in (*COMPUTE, "acc.loop")]
    outermost = {op: op for op in ops}
    obstacles = {}
    for op in ops:
        for ancestor in op.ancestors():
            if ancestor in outermost:
                outermost[op] = ancestor
        if why := obstacle(op, target, rewriter):
            obstacles[outermost[op]] = why

    chosen = []
    for op in ops:
        why = obstacles.get(outermost[op])
        if why is None:
            chosen.append(op)
            continue
        if op is not outermost[op]:
            why = why.within("the {outer.name} around it stays", outer=outermost[op])
        rewriter.refuse(op, "is not lowered", why)
    return chosen


# Loops


def dimensions_of(loop: Op, target: Target, rewriter: Rewriter) -> list[str]:
    dims = list(levels_of(loop, target))
    if not lacks_its_gang(loop, target):
        return dims
    if not rewriter.rules.enabled("implied-gang"):
        why = Reason("rule-off", "the rule {rule} is off", rule="implied-gang")
        rewriter.note(loop, "is run in full by every gang", why)
        return dims
    why = Reason("implied-gang", "OpenACC adds gang wherever it may stand", rule="implied-gang")
    rewriter.note(loop, "is a gang loop too", why)
    return ["block_x", *dims]


def lower_loop(loop: Op, dims: list[str], target: Target, rewriter: Rewriter) -> None:
    """The first case that fits decides."""
    if not loop.body.args:
        lower_unstructured(loop, dims, rewriter)
        return
    mode = mode_of(loop, target)
    construct = device_code_around(loop)
    if mode == "seq":
        build = loops.build_for
        dims = ["sequential"]
        why = Reason("seq", "it is seq, so its iterations run in order")
    elif construct and (serial := why_serial(construct, target)):
        build = loops.build_for
        dims = ["sequential"]
        why = serial.within("{why}, so its iterations run in order")
    elif mode == "auto":
        build = loops.build_for
        template = "it is auto, so it stays in order until proved independent; {levels}"
        why = Reason("auto", template, levels=describe_levels(dims))
    elif construct is None:
        build = loops.build_nest
        dims = []
        why = Reason("orphan", "it is outside any compute construct, so there are no threads")
    else:
        build = loops.build_parallel
        template = "its iterations are independent; {levels}"
        why = Reason("independent", template, levels=describe_levels(dims))

    if not rewriter.rules.enabled("exact-trip-count"):
        note_inexact_trips(loop, build is loops.build_for, rewriter)
    attrs = {}
    if dims:
        attrs["acc.par_dims"] = par_dims_attr(dims)
    new = build(loop, Builder(rewriter, before(loop), why, loop), attrs)
    rewriter.replace_op(loop, new, why)


def lower_unstructured(loop: Op, dims: list[str], rewriter: Rewriter) -> None:
    why = Reason("unstructured", "it counts by branches, so it has no bounds to divide")
    if dims:
        levels = ", ".join(LEVELS[dim] for dim in dims)
        why = why.within("{why}, and loses {levels}", levels=levels)
    new = loops.build_execute_region(loop.regions[0], Builder(rewriter, before(loop), why, loop))
    rewriter.replace_op(loop, new, why)


def describe_levels(dims: list[str]) -> str:
    if not dims:
        return "it names no level, so a later pass picks the dimensions"
    return ", ".join(f"{LEVELS[dim]} is {dim}" for dim in dims)


def device_code_around(loop: Op) -> Op | None:
    """The nearest construct, compute region or device routine that holds the loop."""
    for op in loop.ancestors():
        if op.name in (*COMPUTE, "acc.compute_region") or "acc.specialized_routine" in op.attrs:
            return op
    return None


def why_serial(op: Op, target: Target) -> Reason | None:
    """Why only one thread runs this construct, region or routine; None if there may be more."""
    if op.name == "acc.serial":
        return Reason("serial", "acc.serial runs on one thread", construct=op)
    if routine_level_of(op) == "seq":
        return Reason("serial", "{routine} is a seq routine", routine=op)
    widths = defining_ops(op.group("launchArgs"))
    if widths and all(par_dim_of(width) == "sequential" for width in widths):
        return Reason("serial", "the launch is sequential", construct=op)
    sizes = sizes_of(op, target)
    all_stated = all(dim in sizes for dim in SIZE_CLAUSES)
    if all_stated and all(constant_of(size) == 1 for size in sizes.values()):
        return Reason("serial", "num_gangs, num_workers and vector_length are all 1", construct=op)
    return None


def note_inexact_trips(loop: Op, is_merged: bool, rewriter: Rewriter) -> None:
    """Where LLVM's count of the trips may be wrong."""
    because = partial(Reason, rule="exact-trip-count")
    counters = loops.counters_of(loop)
    for counter in counters:
        if not counter.inclusive and (constant_of(counter.step) or 0) <= 0:
            template = "with the rule {rule} off, an exclusive bound needs {step} to be positive"
            why = because("unknown-direction", template, step=counter.step)
            rewriter.note(loop, "is taken to count upward", why)
    if is_merged and len(counters) > 1:
        template = "with the rule {rule} off, two negative trip counts multiply to a positive one"
        rewriter.note(loop, "is taken to have iterations", because("negative-trips", template))


# Constructs


def adopt_loop_sizes(construct: Op, target: Target, rewriter: Rewriter) -> None:
    """In acc.kernels, a loop's vector(32) gives the launch a size that it lacks (PR 219043)."""
    for loop in construct.walk():
        if loop.name != "acc.loop":
            continue
        for dim, size in levels_of(loop, target).items():
            sizes = sizes_of(construct, target)
            if size is None or sizes.get(dim) is size:
                continue
            is_open = construct.name == "acc.kernels" and dim in SIZE_CLAUSES and dim not in sizes
            if is_open and not construct.encloses(size):
                why = Reason("loop-size", "it takes the size that {loop} states", loop=loop)
                sizes[dim] = size
                operands, attrs = size_clauses(sizes)
                rewriter.update(construct, why, operands, attrs)
            else:
                why = Reason("loop-size", "the launch's size is settled before the loop is reached")
                rewriter.note(loop, f"loses the size of its {LEVELS[dim]} clause", why)


def lower_construct(construct: Op, target: Target, rewriter: Rewriter) -> None:
    why = Reason("environment", "the data and queues stay here, and the code gets its own region")
    builder = Builder(rewriter, before(construct), why, construct)
    operands, attrs = queues_of(construct, target)
    operands["dataClauseOperands"] = construct.group("dataClauseOperands")
    environment = builder.create("acc.kernel_environment", operands, [], attrs)
    builder.create_block(environment.regions[0])
    if serial := why_serial(construct, target):
        widths = [par_width("sequential", [], serial, builder)]
    else:
        sizes = sizes_of(construct, target)
        widths = [stated_width(dim, size, builder) for dim, size in sizes.items()]
    build_compute_region(construct, widths, builder)
    rewriter.replace_op(construct, environment, why)


def stated_width(dim: str, size: Value, builder: Builder) -> Value:
    template = "the {level} level has a stated size, which is that of {dim}"
    why = Reason("launch-size", template, level=LEVELS[dim], dim=dim)
    return par_width(dim, [loops.cast(size, "index", builder, why)], why, builder)


def par_width(dim: str, size: list[Value], why: Reason, builder: Builder) -> Value:
    attrs = {"par_dim": f"#acc.par_dim<{dim}>"}
    return builder.create("acc.par_width", size, ["index"], attrs, why=why).result


def build_compute_region(construct: Op, widths: list[Value], builder: Builder) -> None:
    """The region is isolated: constants are cloned into it, and other live-ins become its `ins`."""
    rewriter = builder.rewriter
    live_ins = construct.live_ins()
    constants = {value: value.op for value in live_ins if value.op and value.op.has("constant")}
    inputs = [value for value in live_ins if value not in constants]
    why = Reason("compute-region", "it holds the code of {op.name}, for the device", op=construct)
    operands = {"launchArgs": widths, "inputArgs": inputs}
    origin = {"origin": f'"{construct.name}"'}
    region = builder.create("acc.compute_region", operands, [], origin, why=why)
    types = [value.type for value in region.operands]
    arguments = loops.open_body(region, types, "acc.yield", builder)
    for value, argument in zip(inputs, arguments[len(widths) :], strict=True):
        why = Reason("input", "the region is isolated, so {value} comes in by ins", value=value)
        rewriter.redirect(value, argument, why, inside=construct)
        if value.type.is_in_memory and not clause_of(trace(value, rewriter.rules)):
            why = Reason("unmapped", "this pass maps nothing; that is left to acc-implicit-data")
            rewriter.note(region, f"is given {value}, which is no data clause's result", why)
    for value, constant in constants.items():
        why = Reason("constant", "the region is isolated, and can make a constant itself")
        clone = builder.clone(constant, why=why)
        rewriter.redirect(value, clone.result, why, inside=construct)
    loops.move_body(construct.regions[0], builder)
