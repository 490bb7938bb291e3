"""Asks the real compiler: runs a run's passes in fir-opt or mlir-opt, and compares the results."""

import difflib
import re
import subprocess
from functools import cache
from typing import NamedTuple

from ..ir import LLVM_22, NAMED_RULES, Error, Rules, print_ir
from ..passes import Run, apply
from .flang import find_tool

TIMEOUT = 120  # seconds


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
        causes = (
            f"{name} is {'on' if LLVM_22.enabled(name) else 'off'} in LLVM 22"
            + f" (PR {NAMED_RULES[name].pull_request})" * bool(NAMED_RULES[name].pull_request)
            for name in self.rules
        )
        cause = (
            f"because {' and '.join(causes)}" if self.rules else "and no named rule explains that"
        )
        return f"`{self.command}` gives other IR, {cause}."

    def __repr__(self) -> str:
        return f"{self.verdict}\n{self.diff}".rstrip()


def installed_tool() -> str | None:
    return find_tool("fir-opt") or find_tool("mlir-opt")


@cache
def passes_of(tool: str) -> set[str]:
    listed = subprocess.run([tool, "--help"], capture_output=True, text=True).stdout
    return set(re.findall(r"--([\w-]+)", listed))


def ask_llvm(run: Run) -> Answer:
    """Run the same passes on the same input in the installed LLVM."""
    if not isinstance(run, Run) or run.inferred:
        raise Error("ask_llvm takes what acclab.apply returns")
    if not (tool := installed_tool()):
        raise Error(
            "neither fir-opt nor mlir-opt is on PATH; on Debian, `apt-get install flang-22`"
        )
    name, names = tool.rpartition("/")[2], [each.name for each in run.passes]
    if lacking := [each for each in names if each not in passes_of(tool)]:
        raise Error(
            f"{name} has no pass {lacking[0]}; take it out of the run to compare the others"
        )
    prepare = ["acc-initialize-fir-analyses"] * ("fir-opt" in name)  # or acc-implicit-data crashes
    flags = [
        f"--{flag}" for each in names for flag in [*prepare * (each == "acc-implicit-data"), each]
    ]
    command = " ".join([name, *flags])
    try:
        done = subprocess.run(
            [tool, *flags],
            input=print_ir(run.input, renumber=True),
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=TIMEOUT,
        )
    except subprocess.TimeoutExpired:
        raise Error(f"`{command}` gave no answer in {TIMEOUT} seconds") from None
    if done.returncode:
        problem = (
            "crashed" if done.returncode < 0 else "failed: " + done.stderr.partition("\n")[0][:300]
        )
        raise Error(f"`{command}` {problem}")

    def result(rules: Rules) -> str:
        return print_ir(apply(run.input, run.passes, rules).result, renumber=True)

    ours, theirs = print_ir(run.result, renumber=True), done.stdout.strip()
    diff = "\n".join(
        difflib.unified_diff(ours.split("\n"), theirs.split("\n"), "acclab", name, n=1, lineterm="")
    )
    rules = []
    if diff and result(LLVM_22) == theirs:
        for rule in sorted(run.rules.on ^ LLVM_22.on):
            if (
                result(LLVM_22.including(rule) if rule in run.rules.on else LLVM_22.without(rule))
                != theirs
            ):
                rules.append(rule)
    return Answer(command, diff, rules)
