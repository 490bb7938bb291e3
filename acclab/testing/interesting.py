"""Ready-made tests for `reduce`.

Each keeps to the fault of the first program that it sees, so make a new one for each reduction.
"""

import re
from collections.abc import Callable, Hashable, Sequence
from typing import Any

from ..ir import RULES, Error, Module, Rules
from ..llvm.asking import ask_llvm
from ..passes import Pass, apply
from ..passes.pipeline import find_pass
from ..sim import Simulation, compare, simulate
from ..sim.judge import Comparison, new_findings
from .undefined import count_undefined
from .user_command import UserCommand

# What differs between two reports of one fault: places, values, addresses and other numbers.
INCIDENTAL = re.compile(r"\S+:\d+:\d+|%[\w#.$-]+|0x[0-9a-f]+|\d+")
CAUSE = re.compile(r"(?m)^.*(?:Assertion|UNREACHABLE|LLVM ERROR|error:).*$")
LIBRARY_FRAME = re.compile(r"(?m)^ *#?\d+ .*?0x[0-9a-f]+ (.*)$")
FRAMES = 8  # of a stack dump; the first few are the signal handler's


class SameFault:
    """True for a program that has the fault of the first one. If that has none, an Error says so."""

    def __init__(self, fault_of: Callable[[Module], Hashable], otherwise: str) -> None:
        self.fault_of = fault_of
        self.otherwise = otherwise
        self.first: Hashable = None

    def __call__(self, program: Module) -> bool:
        fault = self.fault_of(program)
        if self.first is None:
            if fault is None:
                raise Error(f"there is nothing to reduce: {self.otherwise}")
            self.first = fault
        return fault == self.first


def listed(passes: Any) -> list[Pass]:
    if isinstance(passes, str | Pass) or not isinstance(passes, Sequence):
        return [find_pass(passes)]
    if not passes:
        raise Error("this needs at least one pass", code="no-pass")
    return list(map(find_pass, passes))


def changes_behaviour(passes: Any, rules: Rules = RULES, **settings: Any) -> SameFault:
    """The program is sound, and does something else after the passes. Settings are `simulate`'s."""
    passes = listed(passes)
    first: Simulation | None = None
    most_undefined = 0

    def change_in(program: Module) -> Hashable:
        nonlocal first, most_undefined
        if first is None:
            most_undefined = count_undefined(program)
        if count_undefined(program) > most_undefined:
            return None
        run = apply(program, passes, rules)
        if repr(run.result) == repr(program):
            return None
        # An edit may have made a loop endless.
        limit: dict[str, Any] = {"max_steps": 2 * first.steps + 1000} if first else {}
        before = simulate(program, **settings | limit)
        if first is None and before.fault:
            raise Error(f"the program goes wrong before any pass has run: {before.fault}")
        first = first or before
        if new_findings(first.findings, before.findings):
            return None
        found = compare(program, run.result, baseline=before, **settings)
        if not found.different:
            return None
        if rules == RULES:
            return symptom(found)
        # If the choice of rules causes the fault, it has to stay the cause.
        usual = compare(program, apply(program, passes).result, baseline=before, **settings)
        return symptom(found), symptom(usual)

    return SameFault(change_in, "the program does the same after these passes")


def symptom(found: Comparison) -> Hashable:
    """What a reduction has to keep. A new finding says more than the wrong output that it causes."""
    if found.same:
        return None
    if findings := new_findings(found.before.findings, found.after.findings):
        return findings[0].kind, findings[0].op.name
    return found.verdict.code


def breaks_pass(passes: Any, rules: Rules = RULES) -> SameFault:
    """A pass, acclab's or LLVM's, crashes, gives an error, or leaves invalid IR."""
    passes = listed(passes)

    def failure_on(program: Module) -> Hashable:
        try:
            run = apply(program, passes, rules)
        except Error as error:
            return signature(error.message, getattr(error, "stderr", ""))
        except Exception as error:  # a user's pass may raise anything
            return type(error).__name__, signature(str(error))
        failures = (remark for remark in run.remarks if remark.kind == "Failure")
        return next(((remark.pass_name, remark.code, remark.op_name) for remark in failures), None)

    return SameFault(failure_on, "these passes run without a failure")


def differs_from_llvm(passes: Any, rules: Rules = RULES, tool: str | None = None) -> SameFault:
    """acclab and LLVM's `tool` give different IR, for the same cause."""
    passes = listed(passes)

    def disagreement_on(program: Module) -> Hashable:
        answer = ask_llvm(apply(program, passes, rules), tool)
        return None if answer.agrees else tuple(answer.rules)

    return SameFault(disagreement_on, "acclab and LLVM give the same IR")


def crashes(command: str | Sequence[str] | UserCommand) -> SameFault:
    """A tool, which gets a candidate's path as its last argument, crashes in the same way."""
    tool = command if isinstance(command, UserCommand) else UserCommand(command)

    def crash_on(program: Module) -> Hashable:
        status, stderr = tool.run(program)
        if status is None or not has_crashed(status, stderr):
            return None
        return status, signature("", stderr)

    return SameFault(crash_on, f"`{tool}` does not crash")


def has_crashed(status: int, stderr: str) -> bool:
    """A wrapper script reports a signal as 128 plus its number."""
    markers = ("PLEASE submit a bug report", "Traceback (most recent call last)")
    return status < 0 or 128 < status < 160 or (status > 0 and any(m in stderr for m in markers))


def signature(message: str, stderr: str = "") -> Hashable:
    """What tells one failure from another: its words, and the top of its stack."""
    text = f"{message}\n{stderr}"
    lines = [message.partition("\n")[0], *CAUSE.findall(text)[:1]]
    if "Traceback (most recent call last)" in stderr:
        lines.append(stderr.strip().rpartition("\n")[2])
    frames = LIBRARY_FRAME.findall(stderr)[:FRAMES]
    return INCIDENTAL.sub("", "\n".join(lines)), tuple(frames)
