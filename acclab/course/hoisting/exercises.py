"""Lesson 3: what LICM hoists, how that breaks an OpenACC loop, and a finer fix."""

from functools import cache, partial
from typing import Any

from ...driver.loading import load
from ...exercises.fingerprints import copied_example, example_programs
from ...exercises.kinds import Edit, Exercise, Predict, Write, breaks_without, named, reason
from ...ir import RULES, Module, Op, Value, header
from ...ir.interfaces import OPERATION_MOVE, OperationMove
from ...passes import Run, apply
from .programs import private_loops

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
FULL_MODEL = """
import acclab


class FullLoop(acclab.OperationMove):
    def can_move_out_of(self, op, candidate):
        if candidate is None:
            return True
        groups = ["privateOperands", "firstprivateOperands", "reductionOperands"]
        copies = [value for name in groups for value in op.group(name)]
        return not any(value in copies for value in candidate.operands + candidate.live_ins())


answer = FullLoop()
"""
CLAUSES = ("private", "firstprivate", "reduction")


def loops(program: Module) -> list[Op]:
    return [op for op in program.walk() if op.name == "acc.loop"]


def copy_used(op: Op, loop: Op) -> tuple[Value, str] | None:
    """A value that the op needs and that only the loop makes a copy for, with its clause."""
    used = [*op.operands, *op.live_ins()]
    copies = ((value, clause) for clause in CLAUSES for value in loop.group(f"{clause}Operands"))
    return next((copy for copy in copies if copy[0] in used), None)


class ExactLoop(OperationMove):
    def can_move_out_of(self, op: Op, candidate: Op | None) -> bool:
        return candidate is None or not copy_used(candidate, op)


def private_escapes(program: Module) -> str | None:
    complaint = breaks_without("acc-loop-move", [LICM], FIXED)(program)
    if not complaint or copied_example(program):
        return complaint
    run = apply(program, LICM, FIXED.without("acc-loop-move"))
    users = [op for loop in loops(program) for op in loop.children() if copy_used(op, loop)]
    if not users:
        return f"{complaint}\nNo op in an `acc.loop` uses a private value."
    return f"{complaint}\n{users[0]} uses a private value, and it {reason(run, users[0])}"


def hoisted_with(model: OperationMove, program: Module) -> Run:
    return apply(program, LICM, FIXED.attach("acc.loop", OPERATION_MOVE, model))


@cache
def exact_result(program: Module) -> Module:
    return hoisted_with(ExactLoop(), program).result


def hoists_all_that_is_safe(model: Any, full: bool = False) -> str | None:
    if not isinstance(model, OperationMove):
        return "Give an object of your subclass of `acclab.OperationMove`, such as `FinerLoop()`."
    examples = example_programs()
    programs = [
        ("two_privates", examples["two_privates"]),
        *(("a generated loop", program) for program in private_loops(full)),
        *((name, program) for name, program in examples.items() if loops(program)),
    ]
    for name, program in programs:
        if complaint := misplaced(hoisted_with(model, program)):
            return f"In {name}, {complaint}"
    return None


def misplaced(run: Run) -> str | None:
    """The first op that ends further out than is safe, or further in than it has to."""
    got, wanted = ({op.id: op for op in m.walk()} for m in (run.result, exact_result(run.input)))
    for op in run.input.walk():
        is_in, belongs_in = (list(each[op.id].ancestors()) for each in (got, wanted))
        text = f"`{header(op, brief=True)}`"
        if len(is_in) < len(belongs_in) and (copy := copy_used(wanted[op.id], belongs_in[0])):
            value, clause = copy
            return f"{text} uses {value} of the loop's `{clause}` clause, and your model lets it leave."
        if len(is_in) > len(belongs_in):
            return (
                f"{text} could safely leave `{header(is_in[0], brief=True)}`, "
                "and your model keeps it in."
            )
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
        advice="Put each op through all three tests, from the top of the loop down.",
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
        "other. The `private` clause is the only one that you need to handle. Your model is tried "
        "on every example of the course, and on generated loops.",
        goal=hoists_all_that_is_safe,
        source=MODEL,
        blank=answers_nothing,
        hints=[
            "`%at_a` and `%at_shared` are both a `fir.box_addr`, so the op's name does not tell "
            "them apart. Their operands do.",
            "Refuse a candidate if any of its operands is in the loop's `private` clause. If `%at_b` "
            "still escapes, you compare with the first private only, as LLVM's first attempt did.",
        ],
        lesson="LLVM's model asks the same question. It also looks at `firstprivate` and "
        "`reduction`, two more clauses that give each thread a copy.",
    ),
    "full_model": Write(
        task="Extend your model to the clauses `firstprivate` and `reduction`, and to candidates "
        "that have a region, such as `fir.if`.",
        goal=partial(hoists_all_that_is_safe, full=True),
        source=FULL_MODEL,
        blank=answers_nothing,
        hints=[
            "The other two groups are `firstprivateOperands` and `reductionOperands`.",
            "An op moves with its regions, so it needs its `live_ins()` as well as its operands.",
        ],
        lesson="What an op needs is its operands and its live-ins.",
    ),
}
