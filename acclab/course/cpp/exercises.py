"""Lesson 11: read a pass in C++, change its condition, and test the change."""

import re
from dataclasses import dataclass
from typing import Any

from ...driver.loading import parse
from ...exercises import Choose, Complaint, Exercise, Outcome, TickBox, WriteText, find_all, label
from ...ir import LLVM_22, Module, Op, Rules, print_ir
from ...ir.interfaces import REMATERIALIZE
from ...llvm.plugin_build import lacking
from ...passes import Pass, Run, apply
from .. import cpp
from ..lit import Result, file_check
from .probes import probes

PATCHED = LLVM_22.including("convert-remat")
RUN_LINE = "// RUN: fir-opt %s --pass-pipeline='builtin.module(bring-in)' | FileCheck %s"


def left_outside(program: Module) -> list[Op]:
    """The ops whose results the program's regions take from outside."""
    regions = find_all(program, "acc.serial")
    return [value.op for region in regions for value in region.live_ins() if value.op]


def live_ins(program: Module) -> set[str]:
    return {op.name for op in left_outside(program)}


def in_python(rules: Rules) -> Run:
    return apply(cpp.example(), cpp.bring_in, rules)


def what_comes_in() -> dict[str, TickBox]:
    run = in_python(LLVM_22)
    boxes = {}
    for op in run.input.functions()[0].body:
        if op.results:
            comes_in = op.name not in live_ins(run.result)
            why = "It is no constant, and lacks the interface in LLVM 22."
            if comes_in:
                why = "It is a constant." if op.has("constant") else "It has the interface."
            boxes[op.result.name] = TickBox(label(op), comes_in, why)
    return boxes


def brings_in_converts(condition: Any) -> Complaint | None:
    built = cpp.stored(condition)
    if not cpp.is_stored(condition):
        built = cpp.build(condition)
    complaint = other_live_ins(cpp.example(), built.step)
    if complaint or not built.library:  # only the example's result is stored
        return complaint
    return other_live_ins(probes(), built.live_step)


def other_live_ins(program: Module, step: Pass) -> Complaint | None:
    """Compare the learner's pass with its Python twin, which has the change."""
    got = {in_words(op): op for op in left_outside(apply(program, step).result)}
    twin = apply(program, cpp.bring_in, PATCHED).result
    wanted = {in_words(op): op for op in left_outside(twin)}
    if left := min(got.keys() - wanted.keys(), default=None):
        text = f"Your `shouldComeIn` says no to a {left}, whose result stays a live-in."
        return Complaint("live-in", text, op=got[left].name)
    if extra := min(wanted.keys() - got.keys(), default=None):
        text = f"Your `shouldComeIn` says yes to {extra} too. Add the converts, and nothing else."
        return Complaint("comes-in", text, op=wanted[extra].name)
    return None


def in_words(op: Op) -> str:
    """A condition may take some converts and not others, so their types are part of the answer."""
    if op.name == "fir.convert":
        return f"`{op.name}` from `{op.operands[0].type}` to `{op.result.type}`"
    return f"`{op.name}`"


def guards_the_change(test: Any) -> Complaint | None:
    """With the Python twin, so that it needs no compiler."""
    if not isinstance(test, str) or re.findall(r"// *RUN:.*\S", test) != [RUN_LINE]:
        return Complaint("run-line", f"The test is text with this one RUN line: `{RUN_LINE}`")
    program = parse(test, "test.mlir")

    def result_with(rules: Rules) -> Result:
        return file_check(test, print_ir(apply(program, cpp.bring_in, rules).result, renumber=True))

    result = result_with(PATCHED)
    if not result.passed:
        return Complaint("fails", f"The test fails with the change:\n{result.complaint}")
    if result_with(LLVM_22).passed:
        text = "The test also passes without the change. Check where the `fir.convert` is."
        return Complaint("passes-before", text)
    if result_with(PATCHED.attach("fir.load", REMATERIALIZE)).passed:
        text = "The test also passes if loads come in too. Check that a `fir.load` stays outside."
        return Complaint("passes-with-loads", text)
    return None


@dataclass(kw_only=True, repr=False)
class WriteCpp(WriteText):
    def check(self, answer: Any = None) -> Outcome:
        """Without a compiler there is no verdict, so none is recorded."""
        is_new = isinstance(answer, str) and not self.is_blank(answer)
        if is_new and lacking() and not cpp.is_stored(answer):
            advice = "Compare yours with the solution, which has a stored result."
            return Outcome("not attempted", f"{cpp.cannot_compile()} {advice}", "no-compiler")
        return super().check(answer)


EXERCISES: dict[str, Exercise] = {
    "comes_in": Choose(
        task="Read `shouldComeIn`. Tick each op that the C++ clones into `acc.serial` in LLVM 22.",
        hints=[
            "An op comes in for one of two reasons: a trait, or an interface.",
            "Having no effects is neither. And `fir.convert` got the interface after LLVM 22.",
        ],
        lesson="The C++ names no FIR op. What it does depends on which ops have the interface.",
        options=what_comes_in,
    ),
    "condition": WriteCpp(
        task="Change `shouldComeIn`, so that each `fir.convert` comes in too, and nothing more.",
        hints=[
            "Add one more `if` that returns `true`.",
            "`op->getName().getStringRef()` is the op's name, and `==` compares it with a string.",
        ],
        lesson="That has the effect of PR 184218, which gave `fir.convert` the interface instead.",
        goal=brings_in_converts,
        start=cpp.CONDITION,
        source=cpp.WITH_CONVERT,
    ),
    "test": WriteText(
        task="Change the CHECK lines, so that the test passes with the change, fails without it, "
        "and fails if loads come in too.",
        hints=[
            "CHECK lines match in order. What stands between the host's ops and the device's?",
            "Check for `fir.load`, then `acc.serial`, then `fir.convert`.",
        ],
        lesson="It fails before the patch and passes after it, and it says where the patch stops.",
        goal=guards_the_change,
        start=cpp.read("test.mlir"),
        source=cpp.read("test.solution.mlir"),
    ),
}
