"""Lesson 7: write a pass, find where it miscompiles, mend it, and test it."""

from typing import Any

from ..ir import Error, Module, print_ir
from ..loading import load, parse
from ..passes import apply
from ..passes.pipeline import PassFunction
from ..sim import simulate
from .exercise import Edit, Exercise, Predict, Write, reason
from .forwarding import first_attempt, second_attempt, third_attempt
from .lit import RUN_LINE, file_check
from .source import cell_source
from .trial import Subject, trial, try_on

EXAMPLE = "stored_twice"

ONE_NAME = """
func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %a = fir.alloca !fir.array<2xi32>
  %p = fir.coordinate_of %a, %c0 : (!fir.ref<!fir.array<2xi32>>, index) -> !fir.ref<i32>
  fir.store %one to %p : !fir.ref<i32>
  fir.store %two to %p : !fir.ref<i32>
  %got = fir.load %p : !fir.ref<i32>
  return %got : i32
}
"""
TWO_NAMES = ONE_NAME.replace(
    "  fir.store %two to %p",
    "  %q = fir.coordinate_of %a, %c0 : (!fir.ref<!fir.array<2xi32>>, index) -> !fir.ref<i32>\n"
    "  fir.store %two to %q",
)

TEST = """
// RUN: acclab opt %s --forward-stores | filecheck %s

// CHECK-LABEL: func.func @forwards
// CHECK-NOT: fir.load
// CHECK: return %arg1
func.func @forwards(%x: !fir.ref<i32>, %value: i32) -> i32 {
  fir.store %value to %x : !fir.ref<i32>
  %got = fir.load %x : !fir.ref<i32>
  return %got : i32
}
"""
WHOLE_TEST = (
    TEST
    + """
// CHECK-LABEL: func.func @keeps
// CHECK: acc.kernels
// CHECK: %[[GOT:.*]] = fir.load %arg0
// CHECK: return %[[GOT]]
func.func @keeps(%x: !fir.ref<i32>, %old: i32, %new: i32) -> i32 {
  fir.store %old to %x : !fir.ref<i32>
  acc.kernels {
    fir.store %new to %x : !fir.ref<i32>
    acc.terminator
  }
  %got = fir.load %x : !fir.ref<i32>
  return %got : i32
}
"""
)


def does_nothing(answer: Any) -> bool:
    """The notebook's starting code does not so much as look at an op."""
    code = getattr(answer, "__code__", None)
    return code is not None and set(code.co_names) <= {"blocks", "Aliases", "rules", "symbols"}


def forwards_the_example(answer: Any) -> str | None:
    if not callable(answer):
        return "Give the function itself, without calling it: `check(forward_stores)`."
    outcome = try_on(answer, Subject(load(EXAMPLE)))
    if not outcome.passed or outcome.run is None:
        return outcome.verdict
    left = {op.id for op in outcome.run.result.walk()}
    model = apply(load(EXAMPLE), third_attempt)
    for op in model.input.walk():
        if op.id in left and any(edit.op == op.id for edit in model.stages[1].edits):
            said = " ".join(
                f"Your pass says that it {r.message}." for r in outcome.run.remarks_on(op)
            )
            better = model.remarks_on(op)[0].message
            return f"`{op}` is still there. It could have been {better}. {said}".strip()
    return None


def fools_the_second_attempt(program: Module) -> str | None:
    on = Subject(program)
    if on.behaviour is None:
        return f"The program must run before any pass does, but: {simulate(program)}"
    outcome = try_on(second_attempt, on)
    if not outcome.passed or outcome.run is None:
        return None
    loads = (op for op in program.walk() if op.name == "fir.load")
    told = [f"`{op}` {reason(outcome.run, op)}" for op in loads if outcome.run.remarks_on(op)]
    return " ".join(
        [f"With and without the pass it {on.behaviour}.", *(told or ["The pass replaced no load."])]
    )


def is_sound(answer: Any) -> str | None:
    if complaint := forwards_the_example(answer):
        return complaint
    outcome = trial(answer, parse(TWO_NAMES))
    return None if outcome.passed else outcome.verdict


def guards_the_pass(test: Any) -> str | None:
    """A test earns its keep if it passes on the right pass, and fails on each wrong one."""
    if not isinstance(test, str) or not RUN_LINE.search(test):
        raise Error("give the test as text, and keep its RUN line")

    def complaint_on(passes: list[PassFunction]) -> str | None:
        output = print_ir(apply(parse(test, "test.mlir"), passes).result, renumber=True)
        result = file_check(test, output)
        return None if result.passed else result.complaint or "FileCheck rejects it."

    if complaint := complaint_on([third_attempt]):
        return f"The test fails on a correct pass:\n{complaint}"
    if not complaint_on([]):
        return "The test also passes if the pass does nothing. Check that some load is gone."
    if complaint_on([first_attempt]):
        return None
    wrong, right = (apply(parse(test), each) for each in (first_attempt, third_attempt))
    if extra := [
        edit
        for edit in wrong.stages[1].edits
        if edit.op not in {e.op for e in right.stages[1].edits}
    ]:
        return f"The test also passes on the first attempt, where {extra[0]}. No CHECK line misses that load."
    return "The first attempt gets every function here right, and so passes. Add one that it gets wrong."


def solution(function: PassFunction) -> str:
    return cell_source(function, "forward_stores") + "\n\nanswer = forward_stores"


EXERCISES: dict[str, Exercise] = {
    "loads": Predict(
        task="Tick each load whose result could be replaced by a value that was stored earlier.",
        hints=[
            "For each load, look upward for the nearest store to the same address.",
            "A store to `%y` does not change what is in `%x`.",
        ],
        lesson="What counts is the last store to the same address. `%third` has none.",
        example=EXAMPLE,
        passes=[third_attempt],
        choices=lambda program: [op for op in program.walk() if op.name == "fir.load"],
        happens=lambda run, op: any(remark.action == "replaced" for remark in run.remarks_on(op)),
    ),
    "first": Write(
        task="Finish `forward_stores`, so that it replaces the loads that you ticked.",
        hints=[
            "At a `fir.store`, `value, address = op.operands`. Note them in `stored`.",
            "At a `fir.load`, the address is `op.operands[0]`. Is it in `stored`?",
            "`rewriter.replace(op, [value], why)` takes a list, since an op may have several results.",
        ],
        lesson="On this program, that is. Now for some others.",
        goal=forwards_the_example,
        blank=does_nothing,
        source=solution(first_attempt),
    ),
    "fool": Edit(
        task="Change the program so that `second_attempt` changes what it returns.",
        hints=[
            "The pass tells addresses apart by their IR value. Can two values be one address?",
            "Compute the address of the same element again, as `%q`, and use it in one store.",
        ],
        lesson="Two values, one address: they alias. No program of the trial stores that way.",
        start=ONE_NAME,
        goal=fools_the_second_attempt,
        answer=TWO_NAMES,
    ),
    "sound": Write(
        task="Mend `forward_stores`. It must survive the trial and a program with aliases, and still "
        "replace the three loads of the example.",
        hints=[
            "Before you look at what an op is, forget each address in `stored` that it may modify.",
            "Loop over `list(stored)`, since you delete from `stored` as you go.",
            "Forget first and note the store second, or each store would make you forget itself.",
        ],
        lesson="One question covers loops, kernels, calls and aliases, and ops that have yet to be invented.",
        goal=is_sound,
        blank=does_nothing,
        source=solution(third_attempt),
    ),
    "test": Write(
        task="Add a function to the test, with its CHECK lines, so that the test passes on a correct "
        "pass and fails on the first attempt.",
        hints=[
            "Rebuild the counterexample: a store, a region that stores to the same address, and a load.",
            "A region can be `acc.kernels { ... acc.terminator }`, with each op on a line of its own.",
            "Start with a `CHECK-LABEL` for the new function, then check that its `fir.load` is still there.",
        ],
        lesson="It checks what the pass must do, and what it must not. Reviewers ask for both.",
        goal=guards_the_pass,
        blank=lambda test: isinstance(test, str) and test.split() in ([], TEST.split()),
        source=f'answer = """{WHOLE_TEST}"""',
    ),
}
