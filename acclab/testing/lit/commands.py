"""Runs the commands of a RUN line. These are all the tools that a test can name."""

import difflib
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from ...ir import Error
from ...llvm.toolchain import OPT_TOOLS, tool_of_build
from ...passes import Pass
from . import checking
from .frontend import FRONTENDS, run_frontend
from .opt_tools import OwnOpt, passes_in, require_readable, run_real
from .run_lines import RunCommand, ShellPipeline, UnsupportedTest, read_scripts
from .scratch import CommandOutput, Folder

CHECKERS = ("FileCheck", "filecheck")


class Tools(NamedTuple):
    """What the names on a RUN line stand for."""

    build: Path | None = None  # for mlir-opt and fir-opt; None is acclab
    plugins: Sequence[str] = ()  # compiled ones, for that build
    newer_syntax: bool = False
    own_passes: Sequence[Pass] = ()  # for acclab, beside its own or in their place


def without_not(words: Sequence[str]) -> Sequence[str]:
    while len(words) > 1 and words[0] == "not":
        words = words[1:]
    return words


def require_known(pipelines: Sequence[ShellPipeline]) -> None:
    for command in chain.from_iterable(pipelines):
        tool, *words = without_not(command.words)
        if tool in ("acclab", "--crash") and (tool, *words[:1]) != ("acclab", "opt"):
            raise UnsupportedTest(f"acclab lit does not run `{' '.join(command.words[:2])}`")
        if tool not in (*OPT_TOOLS, *CHECKERS, *FRONTENDS, "acclab", "cat", "diff"):
            raise UnsupportedTest(f"acclab lit does not run `{tool}`")


def pass_names(test: str) -> list[str]:
    """The passes that a test's RUN lines ask for, each once."""
    names = []
    for script in read_scripts(test):
        for command in chain.from_iterable(script.pipelines("test.mlir")):
            tool, *words = without_not(command.words)
            if tool in (*OPT_TOOLS, "acclab"):
                names += passes_in(words)
    return list(dict.fromkeys(names))


class Commands:
    def __init__(self, tools: Tools, folder: Folder, is_section: bool) -> None:
        self.tools = tools
        self.folder = folder
        self.is_section = is_section
        self.opt = OwnOpt(folder, tools.newer_syntax, tools.own_passes)
        self.checked = ""  # the last text that FileCheck read
        self.checks = 0
        self.skipped_checks = 0
        self.expects_failure = False  # is the command that runs under a `not`?

    def failure(self, pipeline: ShellPipeline) -> CommandOutput | None:
        """The output of the first command that fails. As in lit, that fails the pipeline."""
        text = ""
        for command in pipeline:
            try:
                output = self.redirected(command, text)
            except Error as error:  # a crash, say, which `not` does not turn into success
                return CommandOutput(1, stderr=str(error), error=error)
            if output.status:
                complaint = output.stderr.strip() or f"`{' '.join(command.words)}` failed"
                return output._replace(stderr=complaint)
            text = output.stdout
        return None

    def redirected(self, command: RunCommand, stdin: str) -> CommandOutput:
        files = command.redirections
        self.expects_failure = command.words[0] == "not"
        if "<" in files:
            stdin = self.folder.read(files["<"])
        status, stdout, stderr, error = self.run(command.words, stdin)
        target = files.get(">") or files.get(">>")
        # acclab's remarks go to FileCheck unasked: they are what `--remarks` is there to test.
        joins = command.joins_errors or without_not(command.words)[0] == "acclab"
        if "2>" in files:
            self.folder.write(files["2>"], stderr)
            joins = False
        errors = stderr if joins else ""
        if not target:
            return CommandOutput(status, errors + stdout, stderr, error)
        if command.joins_errors and not command.errors_before_redirection:
            stdout = errors + stdout
            errors = ""
        self.folder.write(target, stdout, append=">>" in files)
        return CommandOutput(status, errors, stderr, error)

    def run(self, words: Sequence[str], stdin: str) -> CommandOutput:
        tool, *rest = words
        if tool == "not":
            return self.negated(rest, stdin)
        if tool in CHECKERS:
            return self.file_check(rest, stdin)
        if tool in FRONTENDS:
            return run_frontend(words, stdin, self.folder, self.tools.build)
        if tool == "cat":
            return CommandOutput(
                0, "".join(self.folder.read(name, stdin) for name in rest or ["-"])
            )
        if tool == "diff":
            return self.diff(rest, stdin)
        if any(word.lstrip("-") == "verify-diagnostics" for word in rest):
            self.checks += 1
        if tool == "acclab":
            return self.opt(rest[1:], stdin)
        if not self.tools.build:
            return self.opt(rest, stdin)
        real = tool_of_build(self.tools.build, tool)
        if not real:
            raise UnsupportedTest(f"{self.tools.build} has no {tool}", "no-tool")
        output = run_real(real, self.tools.plugins, rest, stdin, self.folder)
        if output.status and not self.expects_failure:
            require_readable(real, rest, stdin, self.folder)
        return output

    def negated(self, words: Sequence[str], stdin: str) -> CommandOutput:
        status, stdout, stderr, _ = self.run(words, stdin)
        if status:
            return CommandOutput(0, stdout, stderr)
        return CommandOutput(
            1, stdout, f"`{' '.join(words)}` succeeded, but `not` wants it to fail"
        )

    def file_check(self, words: Sequence[str], stdin: str) -> CommandOutput:
        files, options = checking.read_flags(words)
        test = self.folder.read(files.checks)
        if self.is_section:
            narrowed = checking.for_section(test, options)
            if narrowed is None:
                self.skipped_checks += 1
                return CommandOutput(0)
            options = narrowed
        self.checks += 1
        self.checked = self.folder.read(files.input_file, stdin)
        return checking.check(test, self.checked, options, files.checks)

    def diff(self, words: Sequence[str], stdin: str) -> CommandOutput:
        names = [word for word in words if word != "-u"]
        if len(names) != 2:
            raise UnsupportedTest("acclab's diff takes two files, and no flag but -u")
        self.checks += 1
        old, new = (self.folder.read(name, stdin).splitlines(keepends=True) for name in names)
        difference = "".join(difflib.unified_diff(old, new, names[0], names[1]))
        return CommandOutput(int(bool(difference)), difference, difference)
