"""acc-compute-lowering (LLVM PR 185501): from OpenACC's constructs and loops to a GPU's terms.

Each acc.loop becomes a loop of `scf`, marked with the dimensions that its levels stand for: gangs
are blocks, and workers and vector lanes are a block's threads. Then each construct splits in two:
an acc.kernel_environment keeps its data and queues, and an acc.compute_region its code.
"""

from typing import Literal

from ...ir import Op, Value
from ..builder import Builder
from ..generic.fold import constant_of
from ..openacc.constructs import COMPUTE, clause_of, plain_name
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
    levels_of,
    mode_of,
    queues_of,
    size_clauses,
    sizes_of,
)
from .compute_limits import note_losses, obstacle, private_clauses

Device = Literal["none", "star", "default", "host", "multicore", "nvidia", "radeon"]


@register("acc-compute-lowering")
def lower_compute(rewriter: Rewriter, *, device_type: Device = "none") -> None:
    """Turn compute constructs into compute regions, and their loops into loops of `scf`."""
    for function in rewriter.module.functions():
        apply_patterns_greedily(rewriter, root=function)  # with no patterns, this only folds
        ops = choose(function, device_type, rewriter)
        for op in ops:
            note_losses(op, device_type, rewriter)
            for clause in private_clauses(op):  # as acc-recipe-materialization would have
                materialize(clause, op, rewriter)
        constructs = [op for op in ops if op.name in COMPUTE]
        for construct in constructs:
            adopt_loop_sizes(construct, device_type, rewriter)
        for loop in [op for op in ops if op.name == "acc.loop"]:
            lower_loop(loop, device_type, rewriter)  # first, since it asks what construct it is in
        apply_patterns_greedily(rewriter, root=function)  # dead code must not add live-ins
        for construct in constructs:
            lower_construct(construct, device_type, rewriter)
        apply_patterns_greedily(rewriter, root=function)


def choose(function: Op, device: str, rewriter: Rewriter) -> list[Op]:
    """The constructs and loops to lower, inner ones first. A nest goes whole, or stays whole."""
    ops = [op for op in function.walk(inner_first=True) if plain_name(op) in (*COMPUTE, "acc.loop")]
    known = set(ops)
    outermost = {op: [each for each in (op, *op.ancestors()) if each in known][-1] for op in ops}
    obstacles = {outermost[op]: why for op in ops if (why := obstacle(op, device, rewriter))}
    for op in ops:
        if why := obstacles.get(outermost[op]):
            if op is not outermost[op]:
                why = why.within("the {outer.name} around it stays", outer=outermost[op])
            rewriter.refuse(op, "is not lowered", why)
    return [op for op in ops if outermost[op] not in obstacles]


# Loops


def lower_loop(loop: Op, device: str, rewriter: Rewriter) -> None:
    """The first case that fits decides."""
    mode, dims = mode_of(loop, device), list(levels_of(loop, device))
    home = next(filter(is_device_code, loop.ancestors()), None)
    if not loop.body.args:
        return lower_unstructured(loop, dims, rewriter)
    if mode == "seq":
        build, dims = loops.build_for, ["sequential"]
        why = Reason("seq", "it is seq, so its iterations run in order")
    elif home and (serial := why_serial(home, device)):
        build, dims = loops.build_for, ["sequential"]
        why = serial.within("{why}, so its iterations run in order")
    elif mode == "auto":
        build = loops.build_for
        why = Reason(
            "auto", "it is auto, so it stays in order until proved independent" + mapped(dims)
        )
    elif home is None:
        build, dims = loops.build_nest, []
        why = Reason("orphan", "it is outside any compute construct, so there are no threads")
    else:
        build = loops.build_parallel
        why = Reason("independent", "its iterations are independent" + mapped(dims))
    note_unknown_direction(loop, rewriter)
    attrs = {"acc.par_dims": f"#acc<par_dims[{', '.join(dims)}]>"} if dims else {}
    rewriter.replace_op(loop, build(loop, Builder(rewriter, before(loop), why, loop), attrs), why)


def lower_unstructured(loop: Op, dims: list[str], rewriter: Rewriter) -> None:
    why = Reason("unstructured", "it counts by branches, so it has no bounds to divide")
    if dims:
        why = why.within("{why}, and loses {levels}", levels=", ".join(LEVELS[d] for d in dims))
    new = loops.build_execute_region(loop.regions[0], Builder(rewriter, before(loop), why, loop))
    rewriter.replace_op(loop, new, why)


def mapped(dims: list[str]) -> str:
    pairs = ", ".join(f"{LEVELS[dim]} is {dim}" for dim in dims)
    return f"; {pairs or 'it names no level, so a later pass picks the dimensions'}"


def is_device_code(op: Op) -> bool:
    return op.name in (*COMPUTE, "acc.compute_region") or "acc.specialized_routine" in op.attrs


def why_serial(home: Op, device: str) -> Reason | None:
    """Why only one thread runs this construct, region or routine; None if there may be more."""
    if home.name == "acc.serial":
        return Reason("serial", "acc.serial runs on one thread", construct=home)
    if "<seq>" in home.attrs.get("acc.specialized_routine", ""):
        return Reason("serial", "{routine} is a seq routine", routine=home)
    widths = [value.op for value in home.group("launchArgs") if value.op]
    if widths and all("sequential" in width.attrs.get("par_dim", "") for width in widths):
        return Reason("serial", "the launch is sequential", construct=home)
    sizes = sizes_of(home, device)
    all_stated = {"block_x", "thread_y", "thread_x"} <= sizes.keys()
    if all_stated and all(constant_of(size) == 1 for size in sizes.values()):
        return Reason(
            "serial", "num_gangs, num_workers and vector_length are all 1", construct=home
        )
    return None


def note_unknown_direction(loop: Op, rewriter: Rewriter) -> None:
    for counter in loops.counters_of(loop):
        if not counter.inclusive and constant_of(counter.step) is None:
            template = (
                "its bound is exclusive, so the trip count is right only if {step} is positive"
            )
            why = Reason("unknown-direction", template, step=counter.step)
            rewriter.note(loop, "is taken to count upward", why)


# Constructs


def adopt_loop_sizes(construct: Op, device: str, rewriter: Rewriter) -> None:
    """In acc.kernels, a loop's vector(32) gives the launch a size that it lacks (PR 219043)."""
    for loop in (op for op in construct.walk() if op.name == "acc.loop"):
        for dim, size in levels_of(loop, device).items():
            sizes = sizes_of(construct, device)
            if size is None or sizes.get(dim) is size:
                continue
            is_open = construct.name == "acc.kernels" and dim in SIZE_CLAUSES and dim not in sizes
            if is_open and not construct.encloses(size):
                why = Reason("loop-size", "it takes the size that {loop} states", loop=loop)
                rewriter.update(construct, why, *size_clauses({**sizes, dim: size}))
            else:
                why = Reason("loop-size", "the launch's size is settled before the loop is reached")
                rewriter.note(loop, f"loses the size of its {LEVELS[dim]} clause", why)


def lower_construct(construct: Op, device: str, rewriter: Rewriter) -> None:
    why = Reason("environment", "the data and queues stay here, and the code gets its own region")
    builder = Builder(rewriter, before(construct), why, construct)
    operands, attrs = queues_of(construct, device)
    operands["dataClauseOperands"] = construct.group("dataClauseOperands")
    environment = builder.create("acc.kernel_environment", operands, [], attrs)
    builder.create_block(environment.regions[0])
    if serial := why_serial(construct, device):
        widths = [par_width("sequential", [], serial, builder)]
    else:
        widths = [
            stated_width(dim, size, builder) for dim, size in sizes_of(construct, device).items()
        ]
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
    rewriter, live_ins = builder.rewriter, construct.live_ins()
    constants = {value: value.op for value in live_ins if value.op and value.op.has("constant")}
    inputs = [value for value in live_ins if value not in constants]
    why = Reason("compute-region", "it holds the code of {op.name}, for the device", op=construct)
    operands = {"launchArgs": widths, "inputArgs": inputs}
    origin = {"origin": f'"{construct.name}"'}
    region = builder.create("acc.compute_region", operands, [], origin, why=why)
    arguments = loops.open_body(region, [v.type for v in region.operands], "acc.yield", builder)
    for value, argument in zip(inputs, arguments[len(widths) :], strict=True):
        why = Reason("input", "the region is isolated, so {value} comes in by ins", value=value)
        rewriter.redirect(value, argument, why, inside=construct)
        if value.type.is_in_memory and not clause_of(trace(value, rewriter.rules)):
            why = Reason("unmapped", "this pass maps nothing; that is left to acc-implicit-data")
            rewriter.note(region, f"is given {value}, which is no data clause's result", why)
    for value, constant in constants.items():
        why = Reason("constant", "the region is isolated, and can make a constant itself")
        rewriter.redirect(value, builder.clone(constant, why=why).result, why, inside=construct)
    loops.move_body(construct.regions[0], builder)
