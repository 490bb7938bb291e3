"""Writes a run as a lit test, and tries whether that test would notice a missing pass or rule."""

import re
import shlex
import warnings
from pathlib import Path
from typing import NamedTuple

from ..driver.flags import Pipeline
from ..driver.loading import parse
from ..driver.saving import save_text
from ..ir import RULES, Error, Module, Rules, UnknownOpWarning, print_ir
from ..llvm.opt_steps import step_of, tool_flags
from ..passes import Pass, Run, apply
from .check_lines import check_lines
from .lit import check_output

FLANG_NAME = re.compile(r"\b(?:fir|hlfir|cuf|flang)\b")
ANALYSES = "--acc-initialize-fir-analyses"  # or fir-opt's acc-implicit-data crashes
NOT_IN_LLVM = ("outline-offload-regions", "live-in-revision-")


class WrittenTest(NamedTuple):
    text: str
    fails_without: dict[str, bool]  # for each pass and rule that was left out, by its name
    verdict: str

    def __repr__(self) -> str:
        return self.verdict


def write_test(run: Run, path: str | Path | None = None, rule: str | None = None) -> WrittenTest:
    """A test that expects what the run gave. With `path` it is saved, but never over other text.

    It is tried without each pass, and without `rule`; by default, each rule that matters here.
    """
    if not isinstance(run, Run) or run.inferred:
        raise Error(
            "write_test takes what acclab.apply returns; a log's passes cannot be run again"
        )
    if not run.passes:
        raise Error("a test needs at least one pass")
    if failure := next((remark for remark in run.remarks if remark.kind == "Failure"), None):
        raise Error(f"{failure.pass_name} fails, so there is no output to check: {failure}")
    source = print_ir(run.input, renumber=True)
    run = apply(read_again(source, "the test"), run.passes, run.rules)
    others = results_without(run, rule)
    checks = check_lines(run.result, children_to_check(run, list(others.values())))
    text = "\n".join([f"// RUN: {command_for(run)} | FileCheck %s", "", *checks, source, ""])
    output = printed(apply(read_again(text, "test.mlir"), run.passes, run.rules).result)
    if (done := check_output(text, output)).status:
        raise Error(f"cannot write CHECK lines that this output passes: {done.stderr.strip()}")
    fails = {
        name: other is None or check_output(text, printed(other)).status != 0
        for name, other in others.items()
    }
    if path is not None:
        save_new(path, text)
    return WrittenTest(text, fails, verdict_on(fails, run))


def read_again(text: str, name: str) -> Module:
    with warnings.catch_warnings(action="ignore", category=UnknownOpWarning):
        return parse(text, name)


def printed(program: Module) -> str:
    return print_ir(program, renumber=True)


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


def children_to_check(run: Run, others: list[Module | None]) -> set[int]:
    """The functions and the like that a pass or a rule makes a difference to; if none, all."""

    def texts(program: Module) -> dict[int, str]:
        return {op.id: print_ir(op) for op in program.children()}

    ours = texts(run.result)
    theirs = [texts(program) for program in (run.input, *others) if program]
    differing = {id for id, text in ours.items() if any(other.get(id) != text for other in theirs)}
    return differing or set(ours)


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


def verdict_on(fails: dict[str, bool], run: Run) -> str:
    lines = ["The test passes."]
    for name, fails_without in fails.items():
        what = name if any(pass_.name == name for pass_ in run.passes) else f"the rule {name}"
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


def save_new(path: str | Path, text: str) -> None:
    file = Path(path).expanduser() if str(path).startswith("~/") else Path(path)
    if file.is_file() and file.read_bytes() not in (b"", text.encode(errors="replace")):
        raise Error(f"{path} exists and has other text; remove it, or choose another name")
    save_text(path, text)
