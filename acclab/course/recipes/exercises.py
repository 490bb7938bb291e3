"""The exercises of lesson 4, on recipes."""

import re
from itertools import product
from random import Random
from typing import Any

from ...driver.loading import parse
from ...exercises import (
    Complaint,
    Edit,
    Exercise,
    LessonFiles,
    Write,
    cite,
    find_all,
    first_change,
    line_of,
    reason,
    same_lines,
)
from ...ir import Module, Op, build, header, print_ir
from ...passes import apply
from ...passes.openacc.constructs import COMPUTE
from ...sim import Simulation, simulate

MATERIALIZE = "acc-recipe-materialization"
OPTIMIZE = "acc-optimize-firstprivate-map"
EACH_GANG_RUNS = ("acc.reduction_init", "fir.alloca", "acc.loop", "acc.reduction_combine_region")
BYTE = range(-128, 128)
GIVEN = (21, -4, 0, 1, 2**30 - 1, -(2**30), *Random(0).sample(range(-(2**29), 2**29), 6))


read = LessonFiles(__file__).read


def ending(done: Simulation) -> str:
    if done.findings:
        return f"has a {done.findings[0]}"
    return f"returns {done.result}"


def combines_once(program: Module) -> Complaint | None:
    """The sum must be right for any number of gangs, with no combiner in the loop."""
    if complaint := same_lines(parse(read("loop.mlir")), program):
        return complaint
    for op in program.walk():
        if op.name in EACH_GANG_RUNS and not on_device(op):
            text = f"{cite(op)} now runs once, on the host. Each gang should run it for itself."
            return Complaint("on-host", text, op=op.name)
    for gangs, n in [(4, 10), (1, 3), (3, 7), (4, 1), (2, 0)]:
        done = simulate(program, "total", [100, n], gangs=gangs)
        wanted = 100 + sum(range(n + 1))
        case = f"With s = 100, n = {n} and num_gangs({gangs})"
        if not done.fault and (got := done.arguments[0]) != wanted:
            text = f"{case}: s is {got}, not {wanted}."
            return Complaint("wrong-result", text, got=got, wanted=wanted)
        if done.findings:
            finding = done.fault or done.findings[0]
            return Complaint("finding", f"{case}: {finding}", finding=finding.kind)
    [loop] = find_all(program, "acc.loop")
    [mapped] = find_all(program, "acc.copyin")
    for user in filter(loop.encloses, mapped.result.uses):
        text = f"The sum is right, but every iteration still uses the original, in {cite(user)}."
        return Complaint("combines-in-loop", text)
    return None


def map_goes(program: Module) -> Complaint | None:
    run = apply(program, OPTIMIZE)
    if kept := find_all(run.result, "acc.firstprivate_map"):
        return Complaint("map-stays", f"{kept[0]} {reason(run, kept[0])}")
    if not device_loads(program):
        text = "Keep the map, and a load of it in acc.serial: to remove them is the pass's work."
        return Complaint("map-unused", text)
    for given in GIVEN:
        # An implicit clause would hide that the device uses a variable of the host's.
        done = simulate(run.result, "twice", [given], implicit=False)
        if done.findings:
            finding = done.fault or done.findings[0]
            text = f"The map goes, but twice({given}) has a {finding}"
            return Complaint("finding", text, finding=finding.kind, line=line_of(finding.op))
        if done.result != 2 * given:
            text = f"The map goes, but twice({given}) {ending(done)}. It should return {2 * given}."
            return Complaint("wrong-result", text, got=done.result, wanted=2 * given)
    if op := new_host_work(program):
        text = f"{cite(op)} runs on the host. The device should do the doubling."
        return Complaint("on-host", text, op=op.name)
    for loaded in GIVEN[:2]:
        if simulate(as_if_loaded(program, loaded), "twice", [5]).result != 2 * loaded:
            text = "The result is right, but the device should double what it loads from the map."
            return Complaint("load-ignored", text)
    return None


def on_device(op: Op) -> bool:
    return any(outer.name in COMPUTE for outer in op.ancestors())


def device_loads(program: Module) -> list[Op]:
    maps = find_all(program, "acc.firstprivate_map")
    return [user for op in maps for user in op.result.uses if on_device(user)]


def new_host_work(program: Module) -> Op | None:
    """An op on the host that could compute something. At first the host only moves numbers about."""
    start = parse(read("map.mlir"))
    harmless = {op.name for op in start.walk() if not on_device(op)} | {"fir.declare"}
    host = (op for op in program.walk() if not on_device(op) and not op.name.startswith("acc."))
    return next((op for op in host if op.name not in harmless and not op.has("constant")), None)


def as_if_loaded(program: Module, number: int) -> Module:
    """A copy in which the device finds this number in the map, whatever the host put there."""
    copy = parse(print_ir(program))
    for op in device_loads(copy):
        type = op.result.type
        constant = build("arith.constant", types=[type], attrs={"value": f"{number} : {type}"})
        op.result.replace_with(op.block.insert(constant, op).result)
    return apply(parse(print_ir(copy, renumber=True)), OPTIMIZE).result


def larger(program: Module, a: int, b: int) -> Simulation:
    return simulate(apply(program, MATERIALIZE).result, "larger", [a, b])


def is_counterexample(answer: Any) -> Complaint | None:
    is_pair = isinstance(answer, list | tuple) and len(answer) == 2
    if not is_pair or not all(isinstance(number, int) and number in BYTE for number in answer):
        text = f"Give two whole numbers from {BYTE[0]} to {BYTE[-1]}, such as `(1, 2)`."
        return Complaint("wrong-type", text)
    a, b = answer
    got = larger(parse(read("identity.mlir")), a, b).result
    if got != max(a, b):
        return None
    text = f"larger({a}, {b}) returns {got}, which is right. What else takes part in the maximum?"
    return Complaint("no-counterexample", text, got=got)


def without_numbers(program: Module) -> str:
    text = print_ir(program, generic=True, renumber=True)
    return re.sub(r"value = -?\d+", "value", text)


def without_number(op: Op) -> str:
    return re.sub(r"(?<=constant )-?\d+", "", header(op))


def as_written(constant: Op) -> int:
    """The parser reads `200 : i8` as -56, so only the text has what the learner meant."""
    if place := constant.place:
        decimal = re.compile(r"(?:arith\.constant\s+|[^\n]*value\s*=\s*)(\d+)\b")
        if found := decimal.match(place.source.text, place.offset):
            return int(found[1])
    return int(constant.attrs["value"].number)


def starts_at_identity(program: Module) -> Complaint | None:
    given = parse(read("identity.mlir"))
    if without_numbers(program) != without_numbers(given):
        text = "Change only a number, and leave the ops as they are."
        if change := first_change(given.walk(), program.walk(), without_number):
            return Complaint("not-only-numbers", f"{text} {change.text}", **change.fields)
        return Complaint("not-only-numbers", text)
    [start] = find_all(program, "arith.constant")
    if (number := as_written(start)) not in BYTE:
        text = (
            f"In line {line_of(start)}, {number} is not among the numbers that `arith.maxsi` sees in "
            f"an `i8`, {BYTE[0]} to {BYTE[-1]}. MLIR keeps its bits, which then mean another number. "
            "Write the number that you mean."
        )
        return Complaint("out-of-range", text, number=number, line=line_of(start))
    for a, b in [(2, 5), (-9, -3), *product((BYTE[0], BYTE[-1]), repeat=2)]:
        done = larger(program, a, b)
        if done.result != max(a, b):
            cause = f"Each copy starts at `{header(start)}`, which is larger."
            text = f"larger({a}, {b}) {ending(done)}. {cause}"
            return Complaint("wrong-result", text, got=done.result, wanted=max(a, b))
    return None


EXERCISES: dict[str, Exercise] = {
    "loop": Edit(
        task="Here every iteration makes a copy and adds it to the original. Move whole ops, so "
        "that each gang does that only once and the sum stays right.",
        start=read("loop.mlir"),
        goal=combines_once,
        answer=read("loop.solution.mlir"),
        hints=[
            "A gang may run several iterations. Its copy has to last through all of them.",
            "Each gang needs a copy of its own, and every gang runs all that is in `acc.parallel`.",
            "Two ops leave the loop, each with its region. One goes above it and one below.",
        ],
        lesson="A private copy may be new in each iteration, but a sum has to last through them all.",
    ),
    "map": Edit(
        task="The pass leaves `%map` in place. Change the body of `acc.serial` so that the pass "
        "removes it, and the device still works out the same result.",
        start=read("map.mlir"),
        goal=map_goes,
        answer=read("map.solution.mlir"),
        hints=[
            "Read the pass's reason. A number that the kernel gets as an argument has no address.",
            "Only loads may use `%map`. Where did the inlined recipe let the region write?",
            "Reserve a copy in the region with `%copy = fir.alloca i32`, and keep the sum there.",
        ],
        lesson="Now the map is only read, as in the code that a firstprivate recipe leaves.",
    ),
    "counterexample": Write(
        task="Find two numbers for which `larger` is wrong. Read the recipe before you guess.",
        goal=is_counterexample,
        source=read("counterexample.solution.py"),
        hints=[
            "Follow the copy: three numbers take part in the maximum, not two.",
            "When is the number from the init region larger than both arguments?",
        ],
        lesson="The function returns a number that it was never given.",
    ),
    "identity": Edit(
        task="Change one number in the IR above to another that a signed `i8` can hold, so that "
        "`larger` is right for any input. Run that cell again, and then the check.",
        start=read("identity.mlir"),
        goal=starts_at_identity,
        answer=read("identity.solution.mlir"),
        hints=[
            "The copy must start at the identity of `max`: a number that is never the larger of two.",
            "An `i8` holds -128 to 127.",
        ],
        lesson="The identity of `max` is the least number of the type.",
    ),
}
