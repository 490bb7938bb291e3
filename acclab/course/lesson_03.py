"""Lesson 3: what LICM hoists, how that breaks an OpenACC loop, and a finer fix."""

from typing import Any

from ..ir import RULES, Module, Op
from ..ir.interfaces import OPERATION_MOVE, OperationMove
from ..loading import load, parse
from ..passes import apply
from .exercise import Edit, Exercise, Predict, Write, breaks_without, named, reason

LICM = "flang-licm"
FIXED = RULES.including("speculate-addresses")

HARMLESS = """
acc.private.recipe @copy : !fir.ref<!fir.array<2xf32>> init {
^bb0(%original: !fir.ref<!fir.array<2xf32>>):
  %copy = fir.alloca !fir.array<2xf32>
  acc.yield %copy : !fir.ref<!fir.array<2xf32>>
}
func.func @main() {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c1 = arith.constant 1 : index
  %half = arith.constant 0.5 : f32
  %work = fir.alloca !fir.array<2xf32> {bindc_name = "work"}
  acc.parallel {
    %mine = acc.private varPtr(%work : !fir.ref<!fir.array<2xf32>>) recipe(@copy)
      -> !fir.ref<!fir.array<2xf32>> {name = "work"}
    acc.loop private(%mine : !fir.ref<!fir.array<2xf32>>)
        control(%i : index) = (%c0 : index) to (%c2 : index) step (%c1 : index) {
      %one = arith.addf %half, %half : f32
      %slot = fir.coordinate_of %mine, %i : (!fir.ref<!fir.array<2xf32>>, index) -> !fir.ref<f32>
      fir.store %one to %slot : !fir.ref<f32>
      acc.yield
    } attributes {independent = [#acc.device_type<none>]}
    acc.yield
  }
  return
}
"""
ESCAPING = HARMLESS.replace("%mine, %i", "%mine, %c0")

MODEL = """
import acclab


class FinerLoop(acclab.OperationMove):
    def can_move_out_of(self, op, candidate):
        if candidate is None:
            return True
        return not any(value in op.group("privateOperands") for value in candidate.operands)


answer = FinerLoop()
"""


def loops(program: Module) -> list[Op]:
    return [op for op in program.walk() if op.name == "acc.loop"]


def uses_private(op: Op, loop: Op) -> bool:
    return any(value in loop.group("privateOperands") for value in op.operands)


def private_escapes(program: Module) -> str | None:
    complaint = breaks_without("acc-loop-move", [LICM], FIXED)(program)
    if not complaint:
        return None
    run = apply(program, LICM, FIXED.without("acc-loop-move"))
    users = [op for loop in loops(program) for op in loop.children() if uses_private(op, loop)]
    if not users:
        return f"{complaint}\nNo op in an `acc.loop` uses a private value."
    return f"{complaint}\n{users[0]} uses a private value, and it {reason(run, users[0])}"


def hoists_all_that_is_safe(model: Any) -> str | None:
    if not isinstance(model, OperationMove):
        return "Give an object of your subclass of `acclab.OperationMove`, such as `FinerLoop()`."
    programs = {name: load(name) for name in ("two_privates", "scratch")}
    for name, program in (programs | {"the last exercise": parse(ESCAPING)}).items():
        run = apply(program, LICM, FIXED.attach("acc.loop", OPERATION_MOVE, model))
        [loop] = loops(program)
        for op in loop.children():
            said, private = reason(run, op), uses_private(op, loop)
            if private and any(remark.action == "moved" for remark in run.remarks_on(op)):
                return f"In {name}, {op} uses a private value, and yet it {said}"
            if not private and OPERATION_MOVE in said:
                return f"In {name}, {op} could safely leave, but it {said}"
    return None


def answers_nothing(model: Any) -> bool:
    [loop] = loops(load("two_privates"))
    return isinstance(model, OperationMove) and all(
        model.can_move_out_of(loop, op) is None for op in loop.children()
    )


EXERCISES: dict[str, Exercise] = {
    "hoists": Predict(
        task="Tick each op that is hoisted. For each of the others, which test does it fail?",
        example="rescale",
        passes=[LICM],
        choices=named("%12", "%13", "%14", "%15", "%16"),
        hints=[
            "Take the three loads first. Which variable does the loop write? Which may be missing?",
            "Then the arithmetic: it can follow only if all its operands are outside by now.",
        ],
        lesson="`%12` fails test 2, so `%15` fails test 1. `%16` fails test 3: a caller may pass "
        "`n = 0` and no `shift`, and a hoisted load would then read a null address.",
    ),
    "escape": Edit(
        task="The loop below has a private array, yet it comes through LICM unharmed even before "
        "the fix. Change it so that it runs well with `acc-loop-move`, and breaks without. "
        "One operand is enough.",
        start=HARMLESS,
        goal=private_escapes,
        answer=ESCAPING,
        hints=[
            "Hoisting `%one` does no harm. Which op must not leave, and which test keeps it in now?",
            "Make `%slot` the same element in every iteration.",
        ],
        lesson="No descriptor is needed: any pure op on a private value can escape.",
    ),
    "model": Write(
        task="Write a model for `acc.loop` that lets out every op that can safely leave, and no "
        "other. It is tried on this loop and on two more.",
        goal=hoists_all_that_is_safe,
        source=MODEL,
        blank=answers_nothing,
        hints=[
            "`%at_a` and `%at_shared` are both a `fir.box_addr`, so the op's name does not tell "
            "them apart. Their operands do.",
            "Refuse a candidate if any of its operands is in the loop's `private` clause. If `%at_b` "
            "still escapes, you compare with the first private only, as LLVM's first attempt did.",
        ],
        lesson="A full model would also look at `firstprivate` and `reduction`, "
        "two more clauses that give each thread a copy.",
    ),
}
