"""Lesson 7: write a pass, find where it miscompiles, fix it, and test it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from ...driver.loading import load, parse
from ...exercises.kinds import Edit, Exercise, Predict, Write, reason
from ...ir import Module, Op, header
from ...passes import Pass, Run, apply
from ...passes.pipeline import PassFunction
from ...sim import simulate
from ...testing import memory_programs
from ...testing.trial import Subject
from ..lit import lit, passes_of
from ..source import cell_source
from ..trial import listing, subjects, try_on, whole_programs
from . import first_attempt, second_attempt, third_attempt

PASS_NAME = "forward-stores"
EXAMPLE = "stored_twice"

BY_HAND = """
func.func @main(%z: !fir.ref<i32>, %one: i32, %two: i32) -> (i32, i32, i32, i32, i32) {
  %x = fir.alloca i32
  %y = fir.alloca i32
  fir.store %one to %x : !fir.ref<i32>
  %a = fir.load %x : !fir.ref<i32>
  fir.store %two to %x : !fir.ref<i32>
  %b = fir.load %x : !fir.ref<i32>
  %c = fir.load %z : !fir.ref<i32>
  fir.store %c to %y : !fir.ref<i32>
  %d = fir.load %x : !fir.ref<i32>
  %e = fir.load %y : !fir.ref<i32>
  return %a, %b, %c, %d, %e : i32, i32, i32, i32, i32
}
"""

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


def loads(program: Module) -> list[Op]:
    return [op for op in program.walk() if op.name == "fir.load"]


def forwarded_by_hand(program: Module) -> str | None:
    start = parse(BY_HAND)
    old, new = (
        [header(op) for op in each.walk() if op.name not in ("fir.load", "func.return")]
        for each in (start, program)
    )
    if old != new or Counter(map(header, loads(program))) - Counter(map(header, loads(start))):
        return "Only delete loads, and change what the function returns. Leave the rest as it is."
    wanted, got = (simulate(each, "main", [9, 1, 2]) for each in (start, program))
    if (got.result, got.findings) != (wanted.result, []):
        return f"With 9 in `%z`, `%one` = 1 and `%two` = 2, the function now returns something else: {got}."
    if len(loads(program)) > len(loads(apply(start, third_attempt).result)):
        return "It returns the same, but a load that is left still follows a store to its address."
    return None


@cache
def plain_programs() -> list[Subject]:
    return [Subject(memory_programs.plain_program(seed)) for seed in range(6)]


@cache
def programs_with_aliases() -> list[Subject]:
    return [
        Subject(each)
        for each in (parse(TWO_NAMES, "this program"), *memory_programs.with_aliases())
    ]


def load_left(run: Run) -> str | None:
    """Name a load that the pass could have replaced, and did not."""
    needed = {op.id for op in loads(apply(run.input, third_attempt).result)}
    for op in loads(run.result):
        if op.id not in needed:
            said = "".join(f" Your pass says that it {r.message}." for r in run.remarks_on(op))
            return (
                f"`{op}` is still there in {run.input.title}, although it follows a store to its "
                f"address.{said}{listing(run.input)}"
            )
    return None


def forwards_plain_programs(answer: Any) -> str | None:
    if not callable(answer):
        return "Give the function itself, without calling it: `check(forward_stores)`."
    for each in (Subject(load(EXAMPLE)), *plain_programs()):
        outcome = try_on(answer, each)
        if outcome.failed or outcome.run is None:
            return outcome.verdict
        if complaint := load_left(outcome.run):
            return complaint
    return None


def fools_the_second_attempt(program: Module) -> str | None:
    on = Subject(program)
    if on.behaviour is None:
        return f"The program must run before any pass does, but: {simulate(program)}"
    outcome = try_on(second_attempt, on)
    if outcome.failed or outcome.run is None:
        return None
    run = outcome.run
    told = [f"`{op}` {reason(run, op)}" for op in loads(program) if run.remarks_on(op)]
    return " ".join(
        [f"With and without the pass it {on.behaviour}.", *(told or ["The pass replaced no load."])]
    )


def all_programs() -> Iterator[Subject]:
    yield from programs_with_aliases()
    yield from subjects([])
    yield from whole_programs()


def is_sound(answer: Any) -> str | None:
    if complaint := forwards_plain_programs(answer):
        return complaint
    outcomes = (try_on(answer, each, sound_pass=third_attempt) for each in all_programs())
    return next((outcome.verdict for outcome in outcomes if outcome.failed), None)


def guards_the_pass(test: Any) -> str | None:
    """Run the RUN line with a right pass, an idle one and the first attempt as `--forward-stores`."""
    if PASS_NAME not in passes_of(test):
        return f"The RUN line must run your pass, `--{PASS_NAME}`."

    def complaint_on(function: PassFunction) -> str | None:
        result = lit(test, Pass(PASS_NAME, function))
        return None if result.passed else result.complaint or "FileCheck rejects it."

    if complaint := complaint_on(third_attempt):
        return f"The test fails on a correct pass:\n{complaint}"
    if not complaint_on(lambda rewriter: None):
        return "The test also passes if the pass does nothing. Check that some load is gone."
    if complaint_on(first_attempt):
        return None
    wrong, right = (apply(parse(test), each) for each in (first_attempt, third_attempt))
    if extra := [
        edit
        for edit in wrong.stages[1].edits
        if edit.op not in {e.op for e in right.stages[1].edits}
    ]:
        return f"The test also passes on the first attempt, where {extra[0]}. Add a CHECK line for that load."
    return "The first attempt gets every function here right, and so passes. Add one that it gets wrong."


@dataclass(kw_only=True, repr=False)
class WriteTest(Write):
    """The notebook's cell keeps the test in the variable `test`."""

    def model_answer(self) -> str:
        return WHOLE_TEST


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
        choices=loads,
        happens=lambda run, op: any(remark.action == "replaced" for remark in run.remarks_on(op)),
    ),
    "by_hand": Edit(
        task="Do the pass's job by hand. Delete each load whose value is already known, and return "
        "that value instead.",
        hints=[
            "For each load, look upward for the nearest store to the same address.",
            "A store to `%y` does not change what is in `%x`. Does anything store to `%z`?",
            "`return` may name the same value more than once.",
        ],
        lesson="What counts is the last store to the same address. `%c` has none, so it stays.",
        start=BY_HAND,
        goal=forwarded_by_hand,
        answer="\n".join(
            line.replace("%a, %b, %c, %d, %e", "%one, %two, %c, %two, %c")
            for line in BY_HAND.split("\n")
            if "fir.load" not in line or "%z" in line
        ),
    ),
    "first": Write(
        task="Finish `forward_stores`, so that it replaces each load that follows a store to the "
        "same address.",
        hints=[
            "At a `fir.store`, `value, address = op.operands`. Record them in `stored`.",
            "At a `fir.load`, the address is `op.operands[0]`. Is it in `stored`?",
            "`rewriter.replace(op, [value], why)` takes a list, since an op may have several results.",
        ],
        lesson="It works on programs that only store, load and add. Next, try it on others.",
        goal=forwards_plain_programs,
        blank=does_nothing,
        source=solution(first_attempt),
    ),
    "fool": Edit(
        task="Change the program so that `second_attempt` changes what it returns.",
        hints=[
            "The pass tells addresses apart by their IR value. Can two values be one address?",
            "Compute the address of the same element again, as `%q`, and use it in one store.",
        ],
        lesson="Two values that hold one address are aliases. No program of `trial` stores through one.",
        start=ONE_NAME,
        goal=fools_the_second_attempt,
        answer=TWO_NAMES,
    ),
    "sound": Write(
        task="Fix `forward_stores`, so that it miscompiles no program, with or without aliases. It "
        "must still replace the loads that your first attempt rightly did in `stored_twice` and in "
        "programs like it.",
        hints=[
            "Before you look at what an op is, forget each address in `stored` that it may modify.",
            "Loop over `list(stored)`, since you delete from `stored` as you go.",
            "Forget first and record the store second. Otherwise you forget each store at once.",
        ],
        lesson="That one query covers loops, kernels, calls and aliases, and any op that is added later.",
        goal=is_sound,
        blank=does_nothing,
        source=solution(third_attempt),
    ),
    "test": WriteTest(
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
        source=f'test = """{WHOLE_TEST}"""',
    ),
}
