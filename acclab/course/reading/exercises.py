"""Lesson 0: finding live-ins, and getting rid of some by hand."""

from ...driver.loading import parse
from ...exercises import (
    Complaint,
    Edit,
    Exercise,
    LessonFiles,
    Predict,
    computes_the_same,
    named,
    only_moved,
)
from ...ir import Module, Op, header
from ...passes import Run, apply
from ...passes.openacc.constructs import COMPUTE

read = LessonFiles(__file__).read


def offload_region(program: Module) -> Op:
    return next(op for op in program.walk() if op.name in COMPUTE)


def is_live_in(run: Run, op: Op) -> bool:
    return op.result in offload_region(run.input).live_ins()


def where_used(run: Run, op: Op) -> str:
    region = offload_region(run.input)
    if region.encloses(op):
        return f"is defined inside {region.name}."
    for user in op.result.uses:
        if region.encloses(user):
            use = f"`{header(user, brief=True)}` uses it inside"
            return f"is defined outside {region.name}, and {use}."
    first_user = next(iter(op.result.uses))
    return f"is used only outside {region.name}, by `{header(first_user, brief=True)}`."


def only_arguments_come_in(program: Module) -> Complaint | None:
    start = parse(read("fewer.mlir"))
    if complaint := only_moved(start, program) or computes_the_same(start, program, 0.0, 0.0):
        return complaint
    for value in offload_region(program).live_ins():
        if value.op:
            text = f"{value} is a live-in: it {where_used(apply(program, []), value.op)}"
            return Complaint("live-in", text, value=value.name)
    return None


EXERCISES: dict[str, Exercise] = {
    "live_ins": Predict(
        task="Tick each value that is a live-in of `acc.kernels`.",
        program="add_one",
        passes=[],
        choices=named("%cst", "%cst_0", "%1", "%2", "%3", "%4"),
        happens=is_live_in,
        explain=where_used,
        advice="Ask two things of each value: where is it defined, and where is it used?",
        hints=[
            "List the operands of the ops between the braces of `acc.kernels`.",
            "Strike out those that are defined between the braces. A store has two operands.",
        ],
        lesson="A constant is a value like any other. And to write `y`, the region needs its address.",
    ),
    "nested": Predict(
        task="The Fortran loop mentions only `a` and `i`. Tick each live-in of `acc.parallel`.",
        program="fill",
        passes=[],
        choices=named("%cst", "%c100_i32", "%c1_i32", "%c100", "%1", "%2", "%3", "%4", "%5"),
        happens=is_live_in,
        explain=where_used,
        advice="Ask two things of each value: where is it defined, and where is it used?",
        hints=[
            "A use counts however deep in the region it is. So do the bounds and step of `acc.loop`.",
            "Only a direct use counts. What a live-in was made from is not itself a live-in.",
        ],
        lesson="Two variables in the source have become six values to hand to the device.",
    ),
    "fewer": Edit(
        task="The region below has three live-ins. Move lines until only `%x` and `%y` are left. "
        "The function must compute the same, and each load and store must stay on its side.",
        start=read("fewer.mlir"),
        goal=only_arguments_come_in,
        answer=read("fewer.solution.mlir"),
        hints=[
            "A value stops being a live-in once it is defined inside the region, above its use.",
            "An op that you move in brings its own operands along, as new live-ins.",
        ],
        lesson="Bringing in one op made a new live-in, so you had to look again.",
    ),
}
