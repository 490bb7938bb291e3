"""The exercises of lesson 4, on recipes."""

from typing import Any

from ..ir import Module, Op, header
from ..loading import load, parse
from ..passes import apply
from ..passes.openacc import RECIPES
from ..passes.recipe_inlining import regions_of
from ..sim import Simulation, simulate
from .exercise import Choose, Edit, Exercise, Option, Write, reason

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


def find_all(program: Module, name: str) -> list[Op]:
    return [op for op in program.walk() if op.name == name]


def told(done: Simulation) -> str:
    return f"has a {done.findings[0]}" if done.findings else f"returns {done.result}"


def places() -> dict[str, Option]:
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
            options[f"{clause} {name}"] = Option(
                f"the {name} region of the {clause} recipe",
                inside,
                f"It goes {'inside' if inside else side} the loop: "
                f"its {first.name} {reason(run, first)}",
            )
    return options


def map_goes(program: Module) -> str | None:
    run = apply(program, OPTIMIZE)
    if kept := find_all(run.result, "acc.firstprivate_map"):
        return f"{kept[0]} {reason(run, kept[0])}"
    maps, regions = find_all(program, "acc.firstprivate_map"), find_all(run.result, "acc.serial")
    loads = [user for op in maps for user in op.result.uses]
    if not any(region.encloses(op) for region in find_all(program, "acc.serial") for op in loads):
        return "Keep the map, and a load of it in acc.serial: to remove them is the pass's work."
    for given in (21, -4):
        wanted = simulate(parse(TWICE), "twice", [given])
        done = simulate(run.result, "twice", [given])
        if done.findings or done.result != wanted.result:
            return f"The map goes, but twice({given}) {told(done)}. At first it {told(wanted)}."
    if not any(
        region.encloses(op) for region in regions for op in find_all(run.result, "arith.addi")
    ):
        return "Keep the arith.addi in acc.serial: the device is to do the adding."
    return None


def larger(program: Module, a: int, b: int) -> Simulation:
    return simulate(apply(program, MATERIALIZE).result, "larger", [a, b])


def is_counterexample(answer: Any) -> str | None:
    is_pair = isinstance(answer, list | tuple) and len(answer) == 2
    if not is_pair or not all(isinstance(each, int) and each in BYTE for each in answer):
        return f"Give two whole numbers from {BYTE[0]} to {BYTE[-1]}, such as `(1, 2)`."
    a, b = answer
    if (got := larger(parse(LARGER), a, b).result) == max(a, b):
        return f"larger({a}, {b}) returns {got}, which is right. What else does arith.maxsi get to see?"
    return None


def starts_at_identity(program: Module) -> str | None:
    def but_for_numbers(module: Module) -> list[str]:
        return [op.name if op.has("constant") else header(op) for op in module.walk()]

    if but_for_numbers(program) != but_for_numbers(parse(LARGER)):
        return "Change only a number, and leave the ops as they are."
    for a, b in [(2, 5), (-9, -3), (BYTE[0], BYTE[0])]:
        if (done := larger(program, a, b)).result != max(a, b):
            [start] = find_all(program, "arith.constant")
            return f"larger({a}, {b}) {told(done)}. Each copy starts at `{header(start)}`, and that wins."
    return None


EXERCISES: dict[str, Exercise] = {
    "places": Choose(
        task="Tick each region whose clones go inside the body of `acc.loop`, to run in every iteration.",
        options=places,
        hints=[
            "Of each copy, ask whether an iteration needs what the one before it left there.",
            "A gang may run several iterations. What becomes of its sum if each begins with init?",
        ],
        lesson="A private copy may be new in each iteration, but a sum has to outlive them all.",
    ),
    "map": Edit(
        task="The pass leaves `%map` in place. Change the body of `acc.serial` so that the pass "
        "removes it, and the device still works out the same result.",
        start=TWICE,
        goal=map_goes,
        answer=OWN_COPY,
        hints=[
            "Read the pass's reason. A kernel can be handed the number, but then it has no address.",
            "Only loads may use `%map`. Where did the inlined recipe let the region write?",
            "Reserve a copy in the region with `%copy = fir.alloca i32`, and keep the sum there.",
        ],
        lesson="Now the map is only read, as in the code that a firstprivate recipe leaves.",
    ),
    "counterexample": Write(
        task="Find two numbers for which `larger` is wrong. Read the recipe before you guess.",
        goal=is_counterexample,
        source="answer = (-9, -3)",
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
            "The copy must start at the identity of `max`: a number that never wins.",
            "An `i8` holds -128 to 127.",
        ],
        lesson="The identity of `max` is the least number of the type.",
    ),
}
