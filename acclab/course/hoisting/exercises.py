"""Lesson 3: what LICM hoists, how that breaks an OpenACC loop, and a finer fix."""

from collections.abc import Iterator
from functools import cache, partial
from typing import Any

from ...driver.loading import load
from ...exercises import (
    Complaint,
    Edit,
    Exercise,
    LessonFiles,
    Predict,
    Write,
    breaks_without,
    cite,
    find_all,
    line_of,
    named,
    reason,
    was_moved,
)
from ...ir import RULES, Module, Op, Value, header
from ...ir.interfaces import OPERATION_MOVE, OperationMove
from ...passes import Run, apply
from ...sim import compare
from ...testing.trial import Subject, stored_subjects
from ..trial import lesson_examples
from .programs import private_loops

LICM = "flang-licm"
FIXED = RULES.including("speculate-addresses")

CLAUSES = ("private", "firstprivate", "reduction")


read = LessonFiles(__file__).read


def copy_used(op: Op, loop: Op) -> tuple[Value, str] | None:
    """A value that the op needs and that only the loop makes a copy for, with its clause."""
    used = [*op.operands, *op.live_ins()]
    for clause in CLAUSES:
        for value in loop.group(f"{clause}Operands"):
            if value in used:
                return value, clause
    return None


class ExactLoop(OperationMove):
    def can_move_out_of(self, op: Op, candidate: Op | None) -> bool:
        return candidate is None or not copy_used(candidate, op)


def private_escapes(program: Module) -> Complaint | None:
    complaint = breaks_without("acc-loop-move", [LICM], FIXED)(program)
    if complaint is None or complaint.code not in ("unharmed", "rule-unused"):
        return complaint
    run = apply(program, LICM, FIXED.without("acc-loop-move"))
    opening = "The program does the same without acc-loop-move."
    nests = find_all(program, "acc.loop")
    users = [op for loop in nests for op in loop.children() if copy_used(op, loop)]
    if not users:
        return Complaint(
            "no-private-use", f"{opening} No op in an `acc.loop` uses a private value."
        )
    for op in users:
        if was_moved(run, op):
            text = (
                f"{opening} {cite(op)} uses a private value and does leave the loop. "
                "To do harm, its result must be put to use by an op that runs, such as a store."
            )
            return Complaint("escapes-unused", text, line=line_of(op))
    text = f"{opening} {cite(users[0])} uses a private value, but it {reason(run, users[0])}"
    return Complaint("unharmed", text, line=line_of(users[0]))


def hoisted_with(model: OperationMove, program: Module) -> Run:
    return apply(program, LICM, FIXED.attach("acc.loop", OPERATION_MOVE, model))


@cache
def exact_result(program: Module) -> Module:
    return hoisted_with(ExactLoop(), program).result


def hoists_all_that_is_safe(model: Any, full: bool = False) -> Complaint | None:
    if not isinstance(model, OperationMove):
        text = "Give an object of your subclass of `acclab.OperationMove`, such as `FinerLoop()`."
        return Complaint("wrong-type", text)
    for subject in loops(full):
        run = hoisted_with(model, subject.program)
        if repr(run.result) == repr(exact_result(subject.program)):
            continue
        if complaint := misplaced(run, subject.program.title) or misbehaves(run, subject):
            return complaint
    return None


def loops(full: bool) -> Iterator[Subject]:
    """The lesson's loops come first. The trial's have few kinds of pure op on a private value."""
    yield from lesson_loops(full)
    for subject in (*lesson_examples(), *stored_subjects()):
        if find_all(subject.program, "acc.loop") and (full or is_simple(subject.program)):
            yield subject


@cache
def lesson_loops(full: bool) -> list[Subject]:
    return [Subject(program) for program in (load("two_privates"), *private_loops(full))]


def is_simple(program: Module) -> bool:
    """Its loops have copies only by `private`, and no op uses one from within a region."""
    for loop in find_all(program, "acc.loop"):
        if loop.group("firstprivateOperands") or loop.group("reductionOperands"):
            return False
        if any(op.regions and copy_used(op, loop) for op in loop.walk()[1:]):
            return False
    return True


def misbehaves(run: Run, subject: Subject) -> Complaint | None:
    if subject.behaviour is None:
        return None
    verdict = compare(run, baseline=subject.behaviour).verdict
    if verdict.same:
        return None
    text = f"With your model, {subject.program.title} may not do what it did: {verdict}."
    return Complaint("miscompiles" if verdict.different else "cannot-tell", text)


def misplaced(run: Run, program_name: str) -> Complaint | None:
    """The first op that ends further out than is safe, or further in than it has to."""
    got = {op.id: op for op in run.result.walk()}
    wanted = {op.id: op for op in exact_result(run.input).walk()}
    for op in run.input.walk():
        is_in = list(got[op.id].ancestors())
        belongs_in = list(wanted[op.id].ancestors())
        subject = f"In {program_name}, `{header(op, brief=True)}`"
        if len(is_in) < len(belongs_in) and (copy := copy_used(wanted[op.id], belongs_in[0])):
            value, clause = copy
            text = f"{subject} uses {value} of the loop's `{clause}` clause, and your model lets it leave."
            return Complaint("escapes", text, op=op.name, value=value.name, clause=clause)
        if len(is_in) > len(belongs_in):
            loop = header(is_in[0], brief=True)
            text = f"{subject} could safely leave `{loop}`, and your model keeps it in."
            return Complaint("kept-in", text, op=op.name)
    return None


def answers_nothing(model: Any) -> bool:
    [loop] = find_all(load("two_privates"), "acc.loop")
    return isinstance(model, OperationMove) and all(
        model.can_move_out_of(loop, op) is None for op in loop.children()
    )


EXERCISES: dict[str, Exercise] = {
    "hoists": Predict(
        task="Tick each op that is hoisted. For each of the others, which test does it fail?",
        program="rescale",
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
        start=read("escape.mlir"),
        goal=private_escapes,
        answer=read("escape.solution.mlir"),
        hints=[
            "Hoisting `%one` does no harm. Which op must not leave, and which test keeps it in now?",
            "Make `%slot` the same element in every iteration.",
        ],
        lesson="No descriptor is needed: any pure op on a private value can escape.",
    ),
    "model": Write(
        task="Write a model for `acc.loop` that lets out every op that can safely leave, and no "
        "other. For now, the loops have only a `private` clause, and only ops without a region use "
        "its values. Your model is tried on many such loops.",
        goal=hoists_all_that_is_safe,
        source=read("model.solution.py"),
        blank=answers_nothing,
        hints=[
            "`%at_a` and `%at_shared` are both a `fir.box_addr`, so the op's name does not tell "
            "them apart. Their operands do.",
            "Refuse a candidate if any of its operands is in the loop's `private` clause. If `%at_b` "
            "still escapes, you compare with the first private only, as LLVM's first attempt did.",
        ],
        lesson="That is right for these loops. A model that looks no further would still miscompile "
        "a loop with `firstprivate` or `reduction`, which LLVM's also checks. `03.full_model` has those.",
    ),
    "full_model": Write(
        task="Extend your model to the clauses `firstprivate` and `reduction`, and to candidates "
        "that have a region, such as `fir.if`.",
        goal=partial(hoists_all_that_is_safe, full=True),
        source=read("full_model.solution.py"),
        blank=answers_nothing,
        hints=[
            "The other two groups are `firstprivateOperands` and `reductionOperands`.",
            "An op moves with its regions, so it needs its `live_ins()` as well as its operands.",
        ],
        lesson="What an op needs is its operands and its live-ins.",
    ),
}
