"""Asks the real compiler: runs a run's passes in fir-opt or mlir-opt, and compares the results."""

import difflib
import shlex
from pathlib import Path
from typing import NamedTuple

from ..ir import LLVM_22, NAMED_RULES, Error, Rules, print_ir
from ..ir.dialects.acc_syntax import llvm_22_would_misread
from ..passes import Run, apply
from .opt_steps import TIMEOUT, help_of, step_of, tool_flags, tool_of
from .toolchain import File, chosen_tool, printed_module, run_tool, said


class Answer(NamedTuple):
    command: str
    diff: str  # from acclab's result to LLVM's; empty if they agree
    rules: list[str]  # the rules that explain the difference, if any do

    @property
    def agrees(self) -> bool:
        return not self.diff

    @property
    def verdict(self) -> str:
        if self.agrees:
            return f"`{self.command}` gives the same IR."
        if not self.rules:
            return f"`{self.command}` gives other IR, and no named rule explains that."
        causes = " and ".join(map(state_in_llvm, self.rules))
        return f"`{self.command}` gives other IR, because {causes}."

    def __repr__(self) -> str:
        return f"{self.verdict}\n{self.diff}".rstrip()


def state_in_llvm(rule: str) -> str:
    state = "on" if LLVM_22.enabled(rule) else "off"
    if pull_request := NAMED_RULES[rule].pull_request:
        return f"{rule} is {state} in LLVM 22 (PR {pull_request})"
    return f"{rule} is {state} in LLVM 22 (the rule is acclab's own)"


def ask_llvm(run: Run, tool: File | None = None) -> Answer:
    """Run the same passes on the same input in one call of `tool`, or of the installed LLVM."""
    if not isinstance(run, Run) or run.inferred:
        raise Error("ask_llvm takes what acclab.apply returns")
    tool = chosen_tool(tool or tool_of(run.passes))
    name = Path(tool).name
    for pass_ in run.passes:
        if not step_of(pass_) and f"--{pass_.name}" not in help_of(tool).split():
            raise Error(
                f"{name} has no pass {pass_.name}; take it out of the run to compare the others"
            )
    flags = tool_flags(run.passes, tool)
    command = shlex.join([name, *flags])
    given = print_ir(run.input, generic=llvm_22_would_misread(run.input), renumber=True)
    done = run_tool(tool, flags, given, TIMEOUT)
    if done.returncode:
        raise Error(f"`{command}` failed{said(done.stderr)}")
    ours = print_ir(run.result, renumber=True)
    theirs = printed_module(tool, done.stdout).strip()
    diff = "\n".join(
        difflib.unified_diff(ours.split("\n"), theirs.split("\n"), "acclab", name, n=1, lineterm="")
    )
    return Answer(command, diff, explaining_rules(run, theirs) if diff else [])


def explaining_rules(run: Run, theirs: str) -> list[str]:
    """The rules that the run has otherwise than LLVM 22, and that each alone change the result."""

    def agrees(rules: Rules) -> bool:
        return print_ir(apply(run.input, run.passes, rules).result, renumber=True) == theirs

    def switched(rule: str) -> Rules:
        return LLVM_22.including(rule) if rule in run.rules.on else LLVM_22.without(rule)

    if not agrees(LLVM_22):
        return []
    return [rule for rule in sorted(run.rules.on ^ LLVM_22.on) if not agrees(switched(rule))]
