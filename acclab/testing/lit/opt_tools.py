"""What `mlir-opt`, `fir-opt` and `acclab opt` on a RUN line stand for: acclab, or a real build."""

import argparse
import re
import warnings
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from pathlib import Path

from ...driver.flags import (
    FlagParser,
    add_pass_flags,
    add_rule_flags,
    read_pass_flags,
    split_pipeline,
)
from ...driver.opt_main import OptOutput, add_output_flags, joined, opt_main
from ...ir import Error, Source, UnknownOpWarning
from ...llvm.toolchain import run_tool
from ...passes import PASSES, Pass, Run
from ...passes.options import split_name
from .diagnostics import Diagnostic, expectations, mismatches
from .run_lines import UnsupportedTest, unsupported_flags
from .scratch import NOWHERE, CommandOutput, Folder

TIMEOUT = 120  # seconds
# Flags and passes that load code, run another program, or take passes from the test's own text.
RUNS_CODE = re.compile(
    r"plugin|llvm-tool|^-+load(?:=|$)|^@|run-reproducer|(?<![\w-])-*transform-|module-to-binary"
    r"|gpu-lower-to"
)
NO_EFFECT = ("--mlir-disable-threading", "--verify-each")  # acclab has no threads, and verifies
UNKNOWN_TO_LLVM = re.compile(
    r"Unknown command line argument '[^']*'|'[^']*' does not refer to a registered pass"
    r"|no such option \S+"
)


def require_harmless(words: Sequence[str]) -> None:
    for word in words:
        if RUNS_CODE.search(word):
            raise UnsupportedTest(
                f"a test may not load or run code of its choice, as '{word}' would"
            )
        if re.search(r"[/\\]|\.\.", word) and word.removeprefix("-o=") != NOWHERE:
            raise UnsupportedTest(
                f"a RUN line may use %s, %t and plain file names, but not '{word}'"
            )


@dataclass
class OwnOpt:
    """acclab, in this process. It keeps what explains a failure."""

    folder: Folder
    newer_syntax: bool
    own_passes: Sequence[Pass]
    runs: list[Run] = field(default_factory=list)
    unknown_ops: list[str] = field(default_factory=list)

    def __call__(self, words: Sequence[str], stdin: str) -> CommandOutput:
        options = read_flags(words, self.own_passes)
        options.newer_syntax |= self.newer_syntax
        name = "<stdin>" if options.file == "-" else options.file
        source = Source(name, self.folder.read(options.file, stdin))
        with warnings.catch_warnings(action="ignore", category=UnknownOpWarning):
            outputs = list(opt_main(source, options, keep_stages=True))
        self.runs += [output.run for output in outputs if output.run]
        if not options.allow_unregistered_dialect:
            ops = (op for output in outputs if output.module for op in output.module.walk())
            self.unknown_ops += [op.name for op in ops if not op.definition.known]
        texts = [output.text for output in outputs]
        stdout = joined(texts) if any(texts) else ""
        if options.output != "-":
            self.folder.write(options.output, stdout)
            stdout = ""
        if options.verify_diagnostics:
            stderr = "".join(f"{line}\n" for output in outputs for line in verify(output))
            return CommandOutput(int(bool(stderr)), stdout, stderr)
        stderr = "".join(f"{line}\n" for output in outputs for line in messages(output))
        error = next((output.error for output in outputs if output.error), None)
        return CommandOutput(int(error is not None), stdout, stderr, error)


def messages(output: OptOutput) -> list[str]:
    if output.error:
        return [*output.remarks, str(output.error)]
    return output.remarks


def verify(output: OptOutput) -> list[str]:
    """Where a section's errors differ from those that its comments expect."""
    for expectation in expectations(output.source):
        if (kind := expectation.diagnostic.kind) != "error":
            raise UnsupportedTest(f"acclab does not emit LLVM's {kind}s", "diagnostics")
    emitted = []
    if error := output.error:
        line = error.place.position[0] if error.place else None
        emitted.append(Diagnostic(line, "error", error.message))
    return mismatches(output.source, emitted)


def flag_parser() -> FlagParser:
    parser = FlagParser("opt", add_help=False)
    parser.add_argument("file", nargs="?", default="-")
    add_output_flags(parser)
    for flag in ("--verify-diagnostics", *NO_EFFECT):
        parser.add_argument(flag, action="store_true")
    return parser


def is_pass_flag(word: str, own_passes: Sequence[Pass]) -> bool:
    """A pass that acclab has loaded already is harmless, whatever its name."""
    name = word.lstrip("-")
    return name in PASSES or any(pass_.name == name for pass_ in own_passes)


def read_flags(words: Sequence[str], own_passes: Sequence[Pass]) -> argparse.Namespace:
    require_harmless([word for word in words if not is_pass_flag(word, own_passes)])
    # With one dash, argparse would take the beginning of a flag for all of it.
    words = [re.sub(r"^-(?=\w[\w-])", "--", word) for word in words]
    for word, following in zip_longest(words, words[1:], fillvalue=""):
        flag, _, value = word.partition("=")
        if flag == "--pass-pipeline" and not re.match(r"\s*[\w.]+\s*\(", value or following):
            raise UnsupportedTest("a pipeline starts at the module: write builtin.module(...)")
    try:
        return read_pass_flags(flag_parser(), words, own_passes=own_passes)
    except Error as error:
        raise unsupported_flags(error) from None


def passes_in(words: Sequence[str]) -> list[str]:
    """The names of the passes that an opt command's flags ask for, known to acclab or not."""
    parser = flag_parser()
    add_rule_flags(parser)
    add_pass_flags(parser)
    names = []
    for word, following in zip_longest(words, words[1:], fillvalue=""):
        flag, _, value = word.lstrip("-").partition("=")
        if flag == "pass-pipeline":
            names += [split_name(text)[0] for _, text in split_pipeline(value or following)]
        elif word.startswith("-") and flag not in ("", "o", *parser.long_flags()):
            names.append(flag)
    return names


def run_real(
    tool: str, plugins: Sequence[str], words: Sequence[str], stdin: str, folder: Folder
) -> CommandOutput:
    require_harmless(words)
    flags = [*(f"--load-pass-plugin={plugin}" for plugin in plugins), *words]
    done = run_tool(tool, flags, stdin, TIMEOUT, folder.path)
    if done.returncode and (lacking := UNKNOWN_TO_LLVM.search(done.stderr)):
        raise UnsupportedTest(f"{Path(tool).name}: {lacking[0]}", "unknown-name")
    return CommandOutput(done.returncode, done.stdout, done.stderr)


def require_readable(tool: str, words: Sequence[str], stdin: str, folder: Folder) -> None:
    """A build that cannot even read the input says nothing about the passes that a test is for."""
    if not passes_in(words) or any("verify-diagnostics" in word for word in words):
        return
    reading = ("split-input-file", "allow-unregistered-dialect")
    files = [word for word in words if not word.startswith("-") and folder.file(word).is_file()]
    flags = [word for word in words if word.lstrip("-") in reading]
    done = run_tool(tool, [*files[:1], *flags], stdin, TIMEOUT, folder.path)
    if done.returncode:
        problem = done.stderr.strip().partition("\n")[0]
        raise UnsupportedTest(f"{Path(tool).name} cannot read the input: {problem}", "unreadable")
