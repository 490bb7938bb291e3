"""Checks that the goals of several exercises share. Each returns a complaint, or None."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import Any

from ..ir import RULES, Error, Module, Op, Rules, header
from ..passes import Run, apply
from ..sim import compare, simulate
from .fingerprints import copied_example
from .outcome import Complaint, cite, line_of
from .predictions import find_all


def lines(root: Op) -> list[str]:
    """The text of each op, without its regions."""
    return [header(op) for op in root.walk()]


def same_lines(start: Module, program: Module) -> Complaint | None:
    """Complain unless the ops are those of `start`, in any order."""
    missing = Counter(lines(start))
    for op in program.walk():
        if not missing[header(op)]:
            text = f"Only move lines: {cite(op)} is new or changed."
            return Complaint("not-only-moved", text, line=line_of(op))
        missing[header(op)] -= 1
    for line in +missing:
        return Complaint("not-only-moved", f"Only move lines: `{line}` is gone.")
    return None


def only_moved(start: Module, program: Module) -> Complaint | None:
    """Complain unless the ops are those of `start`, with each load and store in its old region."""
    if complaint := same_lines(start, program):
        return complaint
    homes = {header(op): str(op.parent) for op in start.walk()}
    for op in program.walk():
        if op.name in ("fir.load", "fir.store") and str(op.parent) != homes[header(op)]:
            text = f"{cite(op)} has changed sides, which no load or store may."
            return Complaint("changed-sides", text, op=op.name, line=line_of(op))
    return None


def only_added(start: Module, program: Module, may_change: str) -> Complaint | None:
    """Complain unless each op of `start` is still there as it was, but for those of one name."""
    kept = lines(program)
    for op in start.walk():
        if op.name != may_change and header(op) not in kept:
            text = f"Only add to the IR: `{header(op)}` is changed or gone."
            return Complaint("not-only-added", text, op=op.name)
    return None


def same_region(start: Module, program: Module, name: str) -> Complaint | None:
    """Complain unless the ops of this name, and all in them, are as in `start`."""
    old = [op for region in find_all(start, name) for op in region.walk()]
    new = [op for region in find_all(program, name) for op in region.walk()]
    if change := first_change(old, new):
        text = f"Leave `{name}` and the ops in it as they were. {change.text}"
        return Complaint("region-changed", text, **change.fields)
    return None


def first_change(
    old: Sequence[Op], new: Sequence[Op], key: Callable[[Op], object] = header
) -> Complaint | None:
    """Name the first op at which two lists differ, in what `key` gives."""
    for was, op in zip_longest(old, new):
        if op is None:
            return Complaint("changed", f"`{header(was, brief=True)}` is gone.")
        if was is None or key(op) != key(was):
            return Complaint("changed", f"The first difference is at {cite(op)}.", line=line_of(op))
    return None


def computes_the_same(start: Module, program: Module, *arguments: Any) -> Complaint | None:
    """Call the function of `start` in both programs, and complain if the caller could tell."""
    name = start.functions()[0].symbol
    if name not in [function.symbol for function in program.functions()]:
        return Complaint("function-gone", f"Keep the function @{name}, under that name.")
    verdict = compare(start, program, name, arguments).verdict
    if verdict.same:
        return None
    call = f"When @{name} is called with {list(arguments)}"
    if not verdict.different:
        return Complaint("cannot-tell", f"{call}, {verdict.message}.", verdict=verdict.code)
    text = f"{call}, it no longer does the same: {verdict}."
    return Complaint("behaves-differently", text, verdict=verdict.code, now=verdict.now)


def breaks_without(
    rule: str, passes: Sequence[str], rules: Rules = RULES
) -> Callable[[Module], Complaint | None]:
    """The goal of a program of one's own that the passes get right only with a rule."""

    def goal(program: Module) -> Complaint | None:
        opening = f"It goes wrong even with {rule}"
        try:
            with_rule = compiled(program, passes, rules)
        except Error as error:
            return Complaint("wrong-with-rule", f"{opening}: {error}")
        baseline = simulate(with_rule.result)
        if baseline.findings:
            finding = baseline.findings[0]
            return Complaint("wrong-with-rule", f"{opening}: {finding!r}", finding=finding.kind)
        try:
            without_rule = compiled(program, passes, rules.without(rule))
        except Error:  # without the rule it does not even compile
            return is_own_program(program)
        verdict = compare(with_rule.result, without_rule.result, baseline=baseline).verdict
        if verdict.different:
            return is_own_program(program)
        if verdict.same:
            return why_unharmed(rule, with_rule, without_rule)
        text = f"The simulator cannot tell whether {rule} matters: {verdict.message}."
        return Complaint("cannot-tell", text, verdict=verdict.code)

    return goal


def compiled(program: Module, passes: Sequence[str], rules: Rules) -> Run:
    """Raises an Error if a pass fails, or leaves IR that does not verify."""
    run = apply(program, passes, rules)
    for remark in run.remarks:
        if remark.kind == "Failure":
            raise Error(str(remark))
    return run


def is_own_program(program: Module) -> Complaint | None:
    if name := copied_example(program):
        text = f"That is the example `{name}`. Change the program in the cell instead."
        return Complaint("copied-example", text, example=name)
    return None


def why_unharmed(rule: str, with_rule: Run, without_rule: Run) -> Complaint:
    """Name the first decision that the rule changes, if it changes any."""
    for remark in without_rule.remarks:
        if remark not in with_rule.remarks:
            text = f"Without {rule}, {remark}. But the program still does the same."
            return Complaint("unharmed", text)
    for remark in with_rule.remarks:
        if remark not in without_rule.remarks:
            text = f"With {rule}, {remark}. But the program does the same without it."
            return Complaint("unharmed", text)
    text = f"The passes decide alike with and without {rule}, so the program does the same."
    return Complaint("rule-unused", text)
