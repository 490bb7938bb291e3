"""Writes a run as a lit test, and tries whether that test would notice a missing pass or rule."""

import re
import shlex
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ..driver.flags import Pipeline
from ..driver.loading import parse
from ..driver.saving import save_text
from ..ir import NAMED_RULES, RULES, Error, Module, Rules, UnknownOpWarning, print_ir
from ..llvm.opt_steps import step_of, tool_flags, tool_of
from ..llvm.toolchain import find_tool
from ..passes import Pass, Run, apply
from .check_lines import CheckWriter, without_keywords
from .lit import check_output, run_text

FLANG_NAME = re.compile(r"\b(?:fir|hlfir|cuf|flang)\b")
ANALYSES = "--acc-initialize-fir-analyses"  # or fir-opt's acc-implicit-data crashes
PATCH = "the patch"
CONTEXTS = (1, 3)  # how many lines around an edit are checked; the first that will do
NOT_IN_LLVM = ("outline-offload-regions", "live-in-revision-")


class WrittenTest(NamedTuple):
    text: str
    fails_without: dict[str, bool]  # for each pass and rule that was left out, by its name
    verdict: str

    def __repr__(self) -> str:
        return self.verdict


def write_test(
    run: Run,
    path: str | Path | None = None,
    rule: str | None = None,
    before_patch: Sequence[Pass] = (),
) -> WrittenTest:
    """A test that expects what the run gave. With `path` it is saved, but never over other text.

    It is tried without each pass, and without `rule`; by default, each rule that matters here.
    `before_patch` are the passes as they were, if the test is for a patch to them.
    """
    if not isinstance(run, Run) or run.inferred:
        raise Error(
            "write_test takes what acclab.apply returns; a log's passes cannot be run again"
        )
    if not run.passes:
        raise Error("a test needs at least one pass")
    if failure := next((remark for remark in run.remarks if remark.kind == "Failure"), None):
        raise Error(f"{failure.pass_name} fails, so there is no output to check: {failure}")
    source = without_keywords(printed(run.input))
    run = apply(read_again(source, "the test"), run.passes, run.rules)
    others = results_without(run, rule)
    if before_patch:
        others[PATCH] = apply(run.input, before_patch, run.rules).result
    text, fails = shortest_test(run, source, others)
    if path is not None:
        save_new(path, text)
    return WrittenTest(text, fails, verdict_on(text, fails, run))


def shortest_test(
    run: Run, source: str, others: dict[str, Module | None]
) -> tuple[str, dict[str, bool]]:
    """One that notices all that a check of every line would. A build may print newer spellings."""
    head = f"// RUN: {command_for(run)} | FileCheck %s"
    complaint = ""
    for newer in (False, True) if is_of_own_build(run) else (False,):
        writer = CheckWriter(run.result, [run.input, *filter(None, others.values())], newer)
        whole = "\n".join([head, "", *writer.lines(None), source, ""])
        if complaint := failure_of(whole, run):
            continue
        fails = fails_with(whole, others, newer)
        for context in CONTEXTS:
            text = "\n".join([head, "", *writer.lines(context), source, ""])
            if fails_with(text, others, newer) == fails and not failure_of(text, run):
                return text, fails
        return whole, fails
    raise Error(f"cannot write CHECK lines that this output passes: {complaint}")


def failure_of(test: str, run: Run) -> str:
    """Why the test fails on the user's own build, or else on the run's passes. Empty if it passes."""
    if is_of_own_build(run):
        plugins = [
            path for pass_ in run.passes if (step := step_of(pass_)) for path in step.plugins
        ]
        [result] = run_text(test, build=tool_of(run.passes), plugins=list(dict.fromkeys(plugins)))
        return result.reason
    result_again = apply(read_again(test, "test.mlir"), run.passes, run.rules).result
    return check_output(test, printed(result_again)).stderr.strip()


def fails_with(test: str, others: dict[str, Module | None], newer: bool) -> dict[str, bool]:
    return {
        name: other is None or check_output(test, printed(other, newer)).status != 0
        for name, other in others.items()
    }


def read_again(text: str, name: str) -> Module:
    with warnings.catch_warnings(action="ignore", category=UnknownOpWarning):
        return parse(text, name)


def printed(program: Module, newer: bool = False) -> str:
    return print_ir(program, renumber=True, newer=newer)


def results_without(run: Run, rule: str | None) -> dict[str, Module | None]:
    """The result with one pass, or one rule, left out. None where the passes then fail."""

    def result_of(passes: list[Pass], rules: Rules) -> Module | None:
        try:
            other = apply(run.input, passes, rules)
        except Error:
            return None
        return None if any(remark.kind == "Failure" for remark in other.remarks) else other.result

    results = {
        name: result_of([pass_ for pass_ in run.passes if pass_.name != name], run.rules)
        for name in dict.fromkeys(pass_.name for pass_ in run.passes)
    }
    if rule and not run.rules.enabled(rule):
        raise Error(f"{rule} is off in this run; write the test from a run that has it on")
    used = {name for pass_ in run.passes for name in pass_.rules} | {r.rule for r in run.remarks}
    for name in [rule] if rule else sorted(run.rules.on & used):
        other = result_of(run.passes, run.rules.without(name))
        if rule or other is None or printed(other) != printed(run.result):
            results[name] = other
    return results


def command_for(run: Run) -> str:
    """LLVM's own command where that says it all, so that the file can go upstream as it is."""
    flags = Pipeline.of(run).flags()
    tool = llvm_tool_for(run)
    if is_of_own_build(run):
        words = [tool, "%s", *tool_flags(run.passes)]
    elif run.rules == RULES and all(map(is_in_llvm, run.passes)):
        names = [pass_.name for pass_ in run.passes]
        if tool == "fir-opt" and "acc-implicit-data" in names and ANALYSES not in flags:
            flags.insert(0, ANALYSES)
        words = [tool, "%s", *flags]
    else:
        words = ["acclab", "opt", "%s", *flags]
    if any(not op.definition.known for op in run.input.walk()):
        words.append("--allow-unregistered-dialect")
    return shlex.join(words)


def llvm_tool_for(run: Run) -> str:
    texts = [repr(run.input), *(pass_.name for pass_ in run.passes)]
    return "fir-opt" if any(map(FLANG_NAME.search, texts)) else "mlir-opt"


def is_in_llvm(pass_: Pass) -> bool:
    return pass_.is_built_in and not step_of(pass_) and not pass_.name.startswith(NOT_IN_LLVM)


def is_of_own_build(run: Run) -> bool:
    return all((step := step_of(pass_)) and step.tool for pass_ in run.passes)


def verdict_on(test: str, fails: dict[str, bool], run: Run) -> str:
    lines = ["The test passes."]
    if not is_of_own_build(run) and not command_for(run).startswith("acclab"):
        lines = ["The test passes with acclab's passes.", on_installed_tool(test, run)]
    for name, fails_without in fails.items():
        what = f"the rule {name}" if name in NAMED_RULES else name
        lines.append(f"It {'fails' if fails_without else 'also passes'} without {what}.")
    if not any(fails.values()):
        lines.append("So it shows only that this input is left as it is.")
    if is_of_own_build(run):
        lines.append("Run it with `acclab lit --llvm-tool` and your build.")
    elif own := [
        pass_.name for pass_ in run.passes if not pass_.is_built_in and not step_of(pass_)
    ]:
        lines.append(f"To run it, lit has to be given your own {', '.join(own)}.")
    return "\n".join(lines)


def on_installed_tool(test: str, run: Run) -> str:
    """The RUN line names one of LLVM's tools, which may be older than the pass that acclab has."""
    name = llvm_tool_for(run)
    tool = find_tool(name)
    if not tool:
        return f"It is not tried with {name}, since there is none here."
    [result] = run_text(test, build=tool)
    if result.status == "unsupported":
        return f"{Path(tool).name} cannot run it: {result.reason}"
    return f"It {'passes' if result.passed else 'fails'} with {Path(tool).name}."


def save_new(path: str | Path, text: str) -> None:
    file = Path(path).expanduser() if str(path).startswith("~/") else Path(path)
    if file.is_file() and file.read_bytes() not in (b"", text.encode(errors="replace")):
        raise Error(f"{path} exists and has other text; remove it, or choose another name")
    save_text(path, text)
