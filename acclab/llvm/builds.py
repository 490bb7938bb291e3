"""Runs the same passes with two builds of LLVM, before and after a patch, and finds the difference."""

import difflib
from collections.abc import Sequence
from typing import NamedTuple

from ..ir import RULES, Error, Module, Rules, print_ir
from ..passes import Pass, Run, apply
from .opt_steps import step_of, with_build
from .toolchain import File


class BuildComparison(NamedTuple):
    before: Run
    after: Run
    step: int | None  # the first pass, counted from 1, after which the IR differs
    diff: str  # at that pass; empty if the builds agree

    @property
    def agrees(self) -> bool:
        return self.step is None

    @property
    def verdict(self) -> str:
        if self.step is None:
            return "The two builds give the same IR after every pass."
        text = f"The two builds first differ after pass {self.step}, {self.before.stages[self.step].name}."
        if not difference(self.before.result, self.after.result):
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
    runs = []
    for side, tool in (("before", before), ("after", after)):
        chosen = with_build(listed, tool)
        if not any(map(step_of, chosen)):
            raise Error(
                "none of the passes is LLVM's, so no build would run; "
                'write --llvm-pass=cse, or "llvm:cse" in Python'
            )
        try:
            runs.append(apply(program, chosen, rules))
        except Error as error:
            error.message = f"with the build {side} the patch, {tool}: {error.message}"
            raise
    old, new = runs
    for step in range(1, len(old.stages)):
        if diff := difference(old.stages[step].module, new.stages[step].module):
            return BuildComparison(old, new, step, diff)
    return BuildComparison(old, new, None, "")


def difference(old: Module, new: Module) -> str:
    """Shown with the input's value names, so that one new op does not renumber all after it."""
    if print_ir(old, renumber=True) == print_ir(new, renumber=True):
        return ""
    lines = [print_ir(module).split("\n") for module in (old, new)]
    return "\n".join(difflib.unified_diff(lines[0], lines[1], "before", "after", lineterm=""))
