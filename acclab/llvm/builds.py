"""Runs the same passes with two builds of LLVM, before and after a patch, and finds the difference."""

import difflib
from collections.abc import Sequence
from typing import NamedTuple

from ..ir import RULES, Error, Module, Rules, print_ir
from ..passes import Pass, Run, apply
from .opt_steps import given_text, step_of, with_build
from .toolchain import File


class BuildComparison(NamedTuple):
    before: Run  # of a build that fails, the passes up to there
    after: Run
    step: int | None  # the first pass, counted from 1, after which the IR differs or a build fails
    diff: str  # at that pass; empty if the builds agree
    failed: str = ""  # "before" or "after", if that build fails there
    error: Error | None = None

    @property
    def agrees(self) -> bool:
        return self.step is None

    @property
    def verdict(self) -> str:
        if self.step is None:
            return "The two builds give the same IR after every pass."
        working = self.after if self.failed == "before" else self.before
        where = f"pass {self.step}, {working.stages[self.step].name}"
        if self.error:
            does = "makes this change" if self.diff else "leaves the IR as it is"
            failure = f"The build {self.failed} the patch fails at {where}: {self.error.message}"
            return f"{failure}\nThe other build {does}."
        text = f"The two builds first differ after {where}."
        is_last = self.step == len(self.before.passes)
        is_whole = len(self.before.stages) == len(self.after.stages)
        if is_whole and not is_last and not difference(self.before.result, self.after.result):
            return f"{text} After the last pass they agree again."
        return text

    def __repr__(self) -> str:
        return f"{self.verdict}\n{self.diff}".rstrip()


def compare_builds(
    program: Module,
    passes: str | Pass | Sequence[str | Pass],
    before: File,
    after: File,
    rules: Rules = RULES,
) -> BuildComparison:
    """Run the passes with each of two fir-opt or mlir-opt programs, and show where they part."""
    if not isinstance(program, Module):
        raise Error("compare_builds takes a program first, as acclab.load returns it")
    listed = [passes] if isinstance(passes, str | Pass) else passes
    require_llvm_pass(with_build(listed, before))
    old, old_error = as_far_as_it_goes(program, with_build(listed, before), rules)
    new, new_error = as_far_as_it_goes(program, with_build(listed, after), rules)
    for step in range(1, len(listed) + 1):
        if old_error and step == len(old.stages) == len(new.stages):
            old_error.message = f"with both builds, such as {before}: {old_error.message}"
            raise old_error
        if step == len(old.stages):
            return BuildComparison(old, new, step, change_at(new, step), "before", old_error)
        if step == len(new.stages):
            return BuildComparison(old, new, step, change_at(old, step), "after", new_error)
        diff = difference(old.stages[step].module, new.stages[step].module)
        if diff := diff or diff_of(tool_output(old, step), tool_output(new, step)):
            return BuildComparison(old, new, step, diff)
    return BuildComparison(old, new, None, "")


def require_llvm_pass(passes: Sequence[Pass]) -> None:
    if not any(map(step_of, passes)):
        raise Error(
            "none of the passes is LLVM's, so no build would run; "
            'write --llvm-pass=cse, or "llvm:cse" in Python'
        )


def as_far_as_it_goes(
    program: Module, passes: list[Pass], rules: Rules
) -> tuple[Run, Error | None]:
    run = apply(program, [], rules)
    for pass_ in passes:
        try:
            run.stages.append(apply(run.result, pass_, rules).stages[1])
        except Error as error:
            return run, error
        run.passes.append(pass_)
    return run, None


def change_at(run: Run, step: int) -> str:
    return difference(run.stages[step - 1].module, run.stages[step].module)


def tool_output(run: Run, step: int) -> str:
    """The build's own text, which may differ in what acclab reads as the same."""
    llvm_step = step_of(run.passes[step - 1])
    if not llvm_step:
        return ""
    return llvm_step.run(given_text(run.stages[step - 1].module))[0]


def diff_of(old: str, new: str) -> str:
    lines = difflib.unified_diff(old.split("\n"), new.split("\n"), "before", "after", lineterm="")
    return "\n".join(lines)


def difference(old: Module, new: Module) -> str:
    """Shown with the input's value names, so that one new op does not renumber all after it."""
    if print_ir(old, renumber=True) == print_ir(new, renumber=True):
        return ""
    return diff_of(print_ir(old), print_ir(new))
