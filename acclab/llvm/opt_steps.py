"""LLVM's own passes as steps of a run: the IR goes to fir-opt or mlir-opt as text, and comes back.

The tool runs twice. The first time gives the result. The second time each op has a tag in its
location, which tells where it went; see `identity.py`. So tags never change what a pass does.
"""

import os
import re
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ..ir import Error, Module, Source, parse_source, print_ir, unknown_name
from ..ir.dialects.acc_syntax import llvm_22_would_misread
from ..passes import Pass, Rewriter
from ..passes.options import PASS_NAME, split_name
from ..passes.pipeline import PASS_PREFIXES, find_pass
from .identity import take_over, with_tags
from .toolchain import File, chosen_tool, printed_module, run_tool, said
from .toolchain import ToolFailed as ToolFailed

PREFIX = "llvm"
TIMEOUT = 120  # seconds
PRINTING = ("--allow-unregistered-dialect", "--mlir-print-debuginfo")
ONE_PASS = re.compile(rf"{PASS_NAME.pattern}(?:\{{[^{{}}]*\}})?")
UNREGISTERED = re.compile(r"'([^']*)' does not refer to a registered pass")
UNLOADED = re.compile(r"Failed to load passes from '(.*)'")
NEEDS_ANALYSES = re.compile(r"(?<![\w=-])(?=acc-implicit-data(?![\w-]))")  # or that pass crashes
ANALYSES = "acc-initialize-fir-analyses"


@dataclass(frozen=True)
class LLVMStep:
    """A pass of LLVM's, run by fir-opt or mlir-opt."""

    text: str  # as a pipeline writes it
    tool: str | None = None  # None stands for the installed one
    plugins: tuple[str, ...] = ()

    def __call__(self, rewriter: Rewriter) -> None:
        module = rewriter.module
        given = given_text(module)
        printed, messages = self.run(given)
        if printed.strip() != given:
            tagged, _ = self.run(given_text(with_tags(module)))
            take_over(rewriter, self.read(printed), self.read(tagged), self.tool_name())
        if messages.strip():
            message = f"{self.tool_name()} said{said(messages)}"
            rewriter.note(module, message)
            warnings.warn_explicit(f"{rewriter.pass_name}: {message}", UserWarning, module.title, 1)

    def tool_name(self) -> str:
        return Path(chosen_tool(self.tool)).name

    def run(self, text: str) -> tuple[str, str]:
        """The IR that the tool prints, and its messages."""
        tool = chosen_tool(self.tool)
        flags = [*tool_flags([self.as_pass()], tool), *PRINTING]
        try:
            done = run_tool(tool, flags, text, TIMEOUT)
        except ToolFailed as crash:
            message = f"in {PREFIX}:{self.text}, {crash.message}"
            raise ToolFailed(message, crash.stderr, crashed=True) from None
        if unloaded := UNLOADED.search(done.stderr):  # the tool would go on without it
            raise Error(
                f"{Path(tool).name} cannot load the plugin {unloaded[1]}; build it with the headers "
                "of that LLVM, and use only the C++ classes that the tool exports"
            )
        if not done.returncode:
            return printed_module(tool, done.stdout), done.stderr
        if (unknown := UNREGISTERED.search(done.stderr)) and not self.plugins:
            raise missing_pass(unknown[1], tool)
        message = f"in {PREFIX}:{self.text}, {Path(tool).name} failed{said(done.stderr)}"
        raise ToolFailed(message, done.stderr, crashed=False)

    def read(self, printed: str) -> Module:
        try:
            with warnings.catch_warnings(action="ignore"):  # a pass may make ops that acclab lacks
                return parse_source(Source(f"<{self.tool_name()}'s output>", printed))
        except Error as error:
            message = f"acclab cannot read the IR after {PREFIX}:{self.text}: {error.message}"
            raise Error(message, error.place) from None

    def as_pass(self) -> Pass:
        return Pass(f"{PREFIX}:{self.text}", self, is_external=True)


def given_text(module: Module) -> str:
    return print_ir(module, llvm_22_would_misread(module), renumber=True, locations=True)


def llvm_pass(text: str, tool: File | None = None, plugins: Sequence[File] | File = ()) -> Pass:
    """One of LLVM's passes, such as "canonicalize{max-iterations=1}" or "func.func(cse)".

    `tool` is your own fir-opt or mlir-opt, and `plugins` are compiled plugins for it to load.
    """
    text = pipeline_text(text)
    if isinstance(plugins, str | os.PathLike):
        plugins = [plugins]
    path = None if tool is None else chosen_tool(tool)
    return LLVMStep(text, path, tuple(map(plugin_path, plugins))).as_pass()


def pipeline_text(text: str) -> str:
    if not isinstance(text, str) or not PASS_NAME.match(text := text.strip().lstrip("-")):
        raise Error("an LLVM pass needs a name, such as canonicalize")
    if re.match(rf"{PASS_NAME.pattern}=", text):  # the form of a flag
        text = "{}{{{}}}".format(*split_name(text))
    return text


PASS_PREFIXES[PREFIX] = llvm_pass


def step_of(pass_: Pass) -> LLVMStep | None:
    return pass_.function if isinstance(pass_.function, LLVMStep) else None


def with_build(
    passes: Sequence[str | Pass], tool: File | None = None, plugins: Sequence[File] = ()
) -> list[Pass]:
    """The same passes, with LLVM's among them run by this tool and with these plugins."""
    found = [find_pass(pass_) for pass_ in passes]
    for index, pass_ in enumerate(found):
        if step := step_of(pass_):
            found[index] = llvm_pass(
                step.text, step.tool if tool is None else tool, plugins or step.plugins
            )
    return found


# The tool and its flags


def plugin_path(plugin: File) -> str:
    """In full, since the loader does not look in the current folder."""
    path = Path(os.path.expanduser(plugin))  # noqa: PTH111  (pathlib's raises for `~$name.so`)
    if not os.path.isfile(path):  # noqa: PTH113  (pathlib's raises for a name that is too long)
        raise Error(f"cannot read the plugin {plugin}: there is no such file")
    return str(path.absolute())


@cache
def help_of(tool: str) -> str:
    done = run_tool(tool, ["--help"], timeout=TIMEOUT)
    if done.returncode:
        raise Error(f"`{tool} --help` failed{said(done.stderr)}")
    if "--pass-pipeline" not in done.stdout:
        raise Error(f"`{tool} --help` lists no passes; is it LLVM's?")
    return done.stdout


def passes_of(tool: str) -> set[str]:
    """In its help, the tool's own flags are indented less than its passes, and their options more."""
    return set(re.findall(r"(?m)^ {6}--([\w-]+)", help_of(tool)))


def llvm_pass_names(tool: File | None = None) -> list[str]:
    return sorted(passes_of(chosen_tool(tool)))


def missing_pass(name: str, tool: str) -> Error:
    program = Path(tool).name
    return unknown_name(f"{program} pass", name, passes_of(tool), f"`{program} --help` lists them")


def tool_flags(passes: Sequence[Pass], tool: File | None = None) -> list[str]:
    """The flags with which fir-opt or mlir-opt runs these passes, acclab's among them."""
    steps = [step for pass_ in passes if (step := step_of(pass_))]
    plugins = dict.fromkeys(plugin for step in steps for plugin in step.plugins)
    known = passes_of(chosen_tool(tool or tool_of(passes)))
    texts = [pass_.text.removeprefix(f"{PREFIX}:") for pass_ in passes]
    are_flags = all(ONE_PASS.fullmatch(text) and split_name(text)[0] in known for text in texts)
    analyses = f"{ANALYSES}," if ANALYSES in known else ""
    flags = [f"--load-pass-plugin={plugin}" for plugin in plugins]
    if not are_flags:
        inner = [re.sub(r"(?s)^builtin\.module\((.*)\)$", r"\1", text) for text in texts]
        pipeline = NEEDS_ANALYSES.sub(analyses, ",".join(inner))
        return [*flags, f"--pass-pipeline=builtin.module({pipeline})"]
    for text in texts:  # given a flag, the tool finds the ops to run the pass on
        if analyses and NEEDS_ANALYSES.match(text):
            flags.append(f"--{ANALYSES}")
        flags.append(as_flag(text))
    return flags


def as_flag(text: str) -> str:
    name, options = split_name(text)
    return f"--{name}={options}" if options else f"--{name}"


def tool_of(passes: Sequence[Pass]) -> str | None:
    """The user's own build, if the passes name one."""
    tools = {step.tool for pass_ in passes if (step := step_of(pass_))}
    if len(tools) > 1:
        raise Error(
            "these passes are run by several builds of LLVM, so no one command has them all"
        )
    return next(iter(tools), None)
