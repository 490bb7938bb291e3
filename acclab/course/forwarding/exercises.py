"""Lesson 7: write a pass, find where it miscompiles, fix it, and test it."""

from functools import cache
from typing import Any

from ...driver.loading import load, parse
from ...exercises import (
    Complaint,
    Edit,
    Exercise,
    Write,
    WriteText,
    cite,
    find_all,
    first_change,
    reason,
)
from ...ir import Module, Op, header
from ...passes import Run, apply
from ...sim import compare, simulate
from ...testing.trial import SIZES, Subject, generated
from ..trial import listing, refusal, subjects, try_on
from . import first_attempt, read, second_attempt, third_attempt
from .guard import guards_the_pass

EXAMPLE = "stored_twice"


def does_nothing(answer: Any) -> bool:
    """The notebook's starting code does not so much as look at an op."""
    code = getattr(answer, "__code__", None)
    return code is not None and set(code.co_names) <= {"blocks", "Aliases", "rules", "symbols"}


def loads(program: Module) -> list[Op]:
    return find_all(program, "fir.load")


def other_ops(program: Module) -> list[Op]:
    return [op for op in program.walk() if op.name not in ("fir.load", "func.return")]


def forwarded_by_hand(program: Module) -> Complaint | None:
    start = parse(read("by_hand.mlir"))
    rule = "Only delete loads, and change what the function returns."
    if change := first_change(other_ops(start), other_ops(program)):
        return Complaint("other-edit", f"{rule} {change.text}", **change.fields)
    for op in loads(program):
        if header(op) not in map(header, loads(start)):
            return Complaint("other-edit", f"{rule} {cite(op)} is new or changed.")
    found = compare(start, program, "main", [9, 1, 2])
    if not found.same:
        text = f"With 9 in `%z`, `%one` = 1 and `%two` = 2, {found.verdict}."
        return Complaint("differs", text, verdict=found.verdict.code)
    needed = [header(op) for op in loads(apply(start, third_attempt).result)]
    for op in loads(program):
        if header(op) not in needed:
            text = f"It returns the same, but {cite(op)} still follows a store to its address."
            return Complaint("load-left", text)
    return None


@cache
def plain_programs() -> list[Subject]:
    """Two examples, and those of the trial's programs on which the obvious pass is right."""
    found = [Subject(load(EXAMPLE)), Subject(parse(read("plain.mlir"), "this program"))]
    for subject in (subject for size in SIZES for subject in generated(size)):
        bold = apply(subject.program, first_attempt)
        timid = apply(subject.program, second_attempt)
        if bold.stages[1].edits and repr(bold.result) == repr(timid.result):
            found.append(subject)
    return found


def load_left(run: Run) -> Complaint | None:
    """Name a load that the pass could have replaced, and did not."""
    needed = {op.id for op in loads(apply(run.input, third_attempt).result)}
    for op in loads(run.result):
        if op.id not in needed:
            remarks = [f" Your pass says that it {it.message}." for it in run.remarks_on(op)]
            text = (
                f"`{op}` is still there in {run.input.title}, although it follows a store to its "
                f"address.{''.join(remarks)}{listing(run.input)}"
            )
            return Complaint("load-left", text, value=op.result.name)
    return None


def forwards_plain_programs(answer: Any) -> Complaint | None:
    if not callable(answer):
        text = "Give the function itself: its name, with no brackets or quotes."
        return Complaint("wrong-type", text)
    for subject in plain_programs():
        trial = try_on(answer, subject)
        if complaint := refusal(trial, subject):
            return complaint
        assert trial.run is not None
        if complaint := load_left(trial.run):
            return complaint
    return None


def fools_the_second_attempt(program: Module) -> Complaint | None:
    before = simulate(program)
    if before.findings:
        text = f"The program must run well before any pass does, but: {before}"
        return Complaint("wrong-already", text)
    run = apply(program, second_attempt)
    found = compare(run, baseline=before)
    if found.different:
        return None
    if not found.same:
        return Complaint("cannot-tell", f"The simulator {found.verdict}.")
    edits = [f"`{op}` {reason(run, op)}" for op in loads(program) if run.remarks_on(op)]
    story = " ".join(edits) or "The pass replaced no load."
    return Complaint("same", f"With and without the pass it {before}. {story}", replaced=len(edits))


def is_sound(answer: Any) -> Complaint | None:
    if complaint := forwards_plain_programs(answer):
        return complaint
    for subject in subjects([parse(read("fool.solution.mlir"), "this program")]):
        if complaint := refusal(try_on(answer, subject, sound_pass=third_attempt), subject):
            return complaint
    return None


EXERCISES: dict[str, Exercise] = {
    "by_hand": Edit(
        task="Do the pass's job by hand. Delete each load whose value is already known, and return "
        "that value instead. Change nothing else.",
        hints=[
            "For each load, look upward for the nearest store to the same address.",
            "A store to `%y` does not change what is in `%x`. Does anything store to `%z`?",
            "`return` may name the same value more than once.",
        ],
        lesson="What counts is the last store to the same address. `%c` has none, so it stays.",
        start=read("by_hand.mlir"),
        goal=forwarded_by_hand,
        answer=read("by_hand.solution.mlir"),
    ),
    "first": Write(
        task="Finish the function, so that it replaces each load that follows a store to the "
        "same address.",
        hints=[
            "At a `fir.store`, `value, address = op.operands`. Record them in `stored`.",
            "At a `fir.load`, the address is `op.operands[0]`. Is it in `stored`?",
            "`rewriter.replace(op, [value], why)` takes a list, since an op may have several results.",
        ],
        lesson="It works where little stands between a store and its load. Next, try it on others.",
        goal=forwards_plain_programs,
        blank=does_nothing,
        source=read("first.solution.py"),
    ),
    "fool": Edit(
        task="Change the program so that `second_attempt` changes what it returns.",
        hints=[
            "The pass tells addresses apart by their IR value. Can two values be one address?",
            "Compute the address of the same element again, as `%q`, and use it in one store.",
        ],
        lesson="The pass misses each writer that its list lacks, and each store through an alias: a "
        "second value that holds the same address. No program that we tried has either.",
        start=read("fool.mlir"),
        goal=fools_the_second_attempt,
        answer=read("fool.solution.mlir"),
    ),
    "sound": Write(
        task="Write `forward_stores`, so that it miscompiles no program, with or without aliases. It "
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
        source=read("sound.solution.py"),
    ),
    "test": WriteText(
        task="Add a function that the first attempt miscompiles, with its CHECK lines, so that the "
        "test passes on a correct pass and fails on the first attempt.",
        hints=[
            "Rebuild the counterexample: a store, a region that stores to the same address, and a load.",
            "A region can be `acc.kernels { ... acc.terminator }`, with each op on a line of its own.",
            "Start with a `CHECK-LABEL` for the new function, then check that its `fir.load` is still there.",
        ],
        lesson="It checks what the pass must do, and what it must not. Reviewers ask for both.",
        goal=guards_the_pass,
        start=read("test.mlir"),
        source=read("test.solution.mlir"),
    ),
}
