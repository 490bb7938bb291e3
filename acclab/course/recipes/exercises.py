"""The exercises of lesson 4, on recipes."""

import re
from collections import Counter
from itertools import product
from random import Random
from textwrap import dedent, indent
from typing import Any

from ...driver.loading import load, parse
from ...exercises.kinds import Choose, Edit, Exercise, TickBox, Write, find_all, lines, reason
from ...ir import Module, Op, build, header, print_ir
from ...passes import apply
from ...passes.openacc.constructs import COMPUTE, RECIPES
from ...passes.openacc.recipe_inlining import regions_of
from ...sim import Simulation, simulate

MATERIALIZE, OPTIMIZE = "acc-recipe-materialization", "acc-optimize-firstprivate-map"

TWICE = """
func.func @twice(%given: i32) -> i32 {
  %n = fir.alloca i32
  %out = fir.alloca i32
  fir.store %given to %n : !fir.ref<i32>
  %map = acc.firstprivate_map varPtr(%n : !fir.ref<i32>) -> !fir.ref<i32>
  %room = acc.create varPtr(%out : !fir.ref<i32>) -> !fir.ref<i32>
  acc.serial dataOperands(%room : !fir.ref<i32>) {
    %old = fir.load %map : !fir.ref<i32>
    %sum = arith.addi %old, %old : i32
    fir.store %sum to %map : !fir.ref<i32>
    %new = fir.load %map : !fir.ref<i32>
    fir.store %new to %room : !fir.ref<i32>
    acc.yield
  }
  acc.copyout accPtr(%room : !fir.ref<i32>) to varPtr(%out : !fir.ref<i32>)
  %result = fir.load %out : !fir.ref<i32>
  return %result : i32
}
"""
OWN_COPY = TWICE.replace(
    """    fir.store %sum to %map : !fir.ref<i32>
    %new = fir.load %map""",
    """    %copy = fir.alloca i32
    fir.store %sum to %copy : !fir.ref<i32>
    %new = fir.load %copy""",
)

INIT = """\
      %copy = acc.reduction_init %there <add> : !fir.ref<i32> {
        %zero = arith.constant 0 : i32
        %memory = fir.alloca i32
        fir.store %zero to %memory : !fir.ref<i32>
        acc.yield %memory : !fir.ref<i32>
      }
"""
COMBINER = """\
      acc.reduction_combine_region %copy into %there : !fir.ref<i32> {
        %part = fir.load %copy : !fir.ref<i32>
        %whole = fir.load %there : !fir.ref<i32>
        %both = arith.addi %whole, %part : i32
        fir.store %both to %there : !fir.ref<i32>
      }
"""
LOOP_START = "    acc.loop gang control(%i : i32) = (%c1 : i32) to (%n : i32) step (%c1 : i32) {\n"
LOOP_BODY = """\
      %old = fir.load %copy : !fir.ref<i32>
      %new = arith.addi %old, %i : i32
      fir.store %new to %copy : !fir.ref<i32>
"""
LOOP_END = """\
      acc.yield
    } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
"""


def total_with(*parts: str) -> str:
    """The function that adds 1 to n to `%s`, with these lines in its `acc.parallel`."""
    return f"""
func.func @total(%s: !fir.ref<i32>, %n: i32) {{
  %c1 = arith.constant 1 : i32
  %there = acc.copyin varPtr(%s : !fir.ref<i32>) -> !fir.ref<i32>
  acc.parallel dataOperands(%there : !fir.ref<i32>) {{
{"".join(parts)}    acc.yield
  }}
  acc.copyout accPtr(%there : !fir.ref<i32>) to varPtr(%s : !fir.ref<i32>)
  return
}}
"""


EVERY_ITERATION = total_with(LOOP_START, INIT, LOOP_BODY, COMBINER, LOOP_END)
ONCE_A_GANG = total_with(
    indent(dedent(INIT), "    "), LOOP_START, LOOP_BODY, LOOP_END, indent(dedent(COMBINER), "    ")
)

LARGER = """
acc.reduction.recipe @largest : !fir.ref<i8> reduction_operator <max> init {
^bb0(%original: !fir.ref<i8>):
  %start = arith.constant 0 : i8
  %copy = fir.alloca i8
  fir.store %start to %copy : !fir.ref<i8>
  acc.yield %copy : !fir.ref<i8>
} combiner {
^bb0(%original: !fir.ref<i8>, %copy: !fir.ref<i8>):
  %x = fir.load %original : !fir.ref<i8>
  %y = fir.load %copy : !fir.ref<i8>
  %larger = arith.maxsi %x, %y : i8
  fir.store %larger to %original : !fir.ref<i8>
  acc.yield %original : !fir.ref<i8>
}
func.func @larger(%a: i8, %b: i8) -> i8 {
  %best = fir.alloca i8
  fir.store %a to %best : !fir.ref<i8>
  %mine = acc.reduction varPtr(%best : !fir.ref<i8>) recipe(@largest) -> !fir.ref<i8>
  acc.parallel reduction(%mine : !fir.ref<i8>) {
    %old = fir.load %mine : !fir.ref<i8>
    %new = arith.maxsi %old, %b : i8
    fir.store %new to %mine : !fir.ref<i8>
    acc.yield
  }
  %result = fir.load %best : !fir.ref<i8>
  return %result : i8
}
"""
BYTE = range(-128, 128)
GIVEN = (21, -4, 0, 1, 2**30 - 1, -(2**30), *Random(0).sample(range(-(2**29), 2**29), 6))


def told(done: Simulation) -> str:
    return f"has a {done.findings[0]}" if done.findings else f"returns {done.result}"


def places() -> dict[str, TickBox]:
    """For each region of a recipe, whether its clones stand in the loop."""
    run = apply(load("reduction_loop"), MATERIALIZE)
    order, [loop] = run.result.walk(), find_all(run.result, "acc.loop")
    options = {}
    for recipe in (op for op in run.input.children() if op.name in RECIPES):
        clause = recipe.name.split(".")[1]
        for name, region in regions_of(recipe).items():
            first = next(iter(region.blocks[0]))
            clone = next(op for op in order if op.origin == first.id)
            inside = loop.encloses(clone)
            side = "before" if order.index(clone) < order.index(loop) else "after"
            options[f"{clause} {name}"] = TickBox(
                f"the {name} region of the {clause} recipe",
                inside,
                f"It goes {'inside' if inside else side} the loop: "
                f"its {first.name} {reason(run, first)}",
            )
    return options


def combines_once(program: Module) -> str | None:
    """The sum must be right for any number of gangs, with no combiner in the loop."""
    old, new = (Counter(lines(each)) for each in (parse(EVERY_ITERATION), program))
    if old != new:
        how = "is gone or changed" if old - new else "is new"
        return f"Only move lines: `{next(iter(old - new or new - old))}` {how}."
    for gangs, n in [(4, 10), (1, 3), (3, 7), (4, 1), (2, 0)]:
        done, wanted = simulate(program, "total", [100, n], gangs=gangs), 100 + sum(range(n + 1))
        case = f"With s = 100, n = {n} and num_gangs({gangs})"
        if not done.fault and done.arguments[0] != wanted:
            return f"{case}: s is {done.arguments[0]}, not {wanted}."
        if done.findings:
            return f"{case}: {done.fault or done.findings[0]}"
    [loop], [mapped] = find_all(program, "acc.loop"), find_all(program, "acc.copyin")
    if any(loop.encloses(user) for user in mapped.result.uses):
        return "The sum is right, but every iteration still uses the original, `%there`."
    if not all(map(on_device, find_all(program, "fir.alloca"))):
        return "The copy is now made once, on the host. Each gang should make its own."
    return None


def map_goes(program: Module) -> str | None:
    run = apply(program, OPTIMIZE)
    if kept := find_all(run.result, "acc.firstprivate_map"):
        return f"{kept[0]} {reason(run, kept[0])}"
    if not device_loads(program):
        return "Keep the map, and a load of it in acc.serial: to remove them is the pass's work."
    for given in GIVEN:
        done = simulate(run.result, "twice", [given])
        if done.findings or done.result != 2 * given:
            return f"The map goes, but twice({given}) {told(done)}. It should return {2 * given}."
    if op := new_host_work(program):
        return f"`{header(op, brief=True)}` runs on the host. The device should do the doubling."
    for loaded in GIVEN[:2]:
        if simulate(as_if_loaded(program, loaded), "twice", [5]).result != 2 * loaded:
            return "The result is right, but the device should double what it loads from the map."
    return None


def on_device(op: Op) -> bool:
    return any(each.name in COMPUTE for each in op.ancestors())


def device_loads(program: Module) -> list[Op]:
    maps = find_all(program, "acc.firstprivate_map")
    return [user for op in maps for user in op.result.uses if on_device(user)]


def new_host_work(program: Module) -> Op | None:
    """An op on the host that could compute something. At first the host only moves numbers about."""
    harmless = {op.name for op in parse(TWICE).walk() if not on_device(op)} | {"fir.declare"}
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


def is_counterexample(answer: Any) -> str | None:
    is_pair = isinstance(answer, list | tuple) and len(answer) == 2
    if not is_pair or not all(isinstance(each, int) and each in BYTE for each in answer):
        return f"Give two whole numbers from {BYTE[0]} to {BYTE[-1]}, such as `(1, 2)`."
    a, b = answer
    if (got := larger(parse(LARGER), a, b).result) == max(a, b):
        return (
            f"larger({a}, {b}) returns {got}, which is right. What else takes part in the maximum?"
        )
    return None


def starts_at_identity(program: Module) -> str | None:
    def but_for_numbers(module: Module) -> str:
        text = print_ir(module, generic=True, renumber=True)
        return re.sub(r"value = -?\d+", "value", text)

    if but_for_numbers(program) != but_for_numbers(parse(LARGER)):
        return "Change only a number, and leave the ops as they are."
    for a, b in [(2, 5), (-9, -3), *product((BYTE[0], BYTE[-1]), repeat=2)]:
        if (done := larger(program, a, b)).result != max(a, b):
            [start] = find_all(program, "arith.constant")
            return f"larger({a}, {b}) {told(done)}. Each copy starts at `{header(start)}`, which is larger."
    return None


EXERCISES: dict[str, Exercise] = {
    "places": Choose(
        task="Tick each region whose clones go inside the body of `acc.loop`, to run in every iteration.",
        options=places,
        hints=[
            "Of each copy, ask whether an iteration needs what the one before it left there.",
            "A gang may run several iterations. What becomes of its sum if each begins with init?",
        ],
        lesson="A private copy may be new in each iteration, but a sum has to last through them all.",
    ),
    "loop": Edit(
        task="Here every iteration makes a copy and adds it to the original. Move whole ops, so "
        "that each gang does that only once and the sum stays right.",
        start=EVERY_ITERATION,
        goal=combines_once,
        answer=ONCE_A_GANG,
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
        start=TWICE,
        goal=map_goes,
        answer=OWN_COPY,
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
        source="numbers = (-9, -3)\nanswer = numbers",
        hints=[
            "Follow the copy: three numbers take part in the maximum, not two.",
            "When is the number from the init region larger than both arguments?",
        ],
        lesson="The function returns a number that it was never given.",
    ),
    "identity": Edit(
        task="Change one number in the IR above, so that `larger` is right for any input. "
        "Run that cell again, and then the check.",
        start=LARGER,
        goal=starts_at_identity,
        answer=LARGER.replace("constant 0", f"constant {BYTE[0]}"),
        hints=[
            "The copy must start at the identity of `max`: a number that is never the larger of two.",
            "An `i8` holds -128 to 127.",
        ],
        lesson="The identity of `max` is the least number of the type.",
    ),
}
