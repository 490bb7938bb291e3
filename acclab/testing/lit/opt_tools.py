"""What `mlir-opt`, `fir-opt` and `acclab opt` on a RUN line stand for: acclab, or a real build."""

import argparse
import re
import warnings
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ...driver import loading
from ...driver.flags import FlagParser, read_pass_flags
from ...driver.opt_main import add_output_flags, joined, printed, remark_lines, require_success
from ...ir import Error, Source
from ...llvm.toolchain import run_tool
from ...passes import Run, apply
from .diagnostics import Diagnostic, expectations, mismatches
from .run_lines import UnsupportedTest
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
    runs: list[Run] = field(default_factory=list)
    unknown_ops: list[str] = field(default_factory=list)

    def __call__(self, words: Sequence[str], stdin: str) -> CommandOutput:
        options = read_flags(words)
        options.newer_syntax |= self.newer_syntax
        name = "<stdin>" if options.file == "-" else options.file
        source = Source(name, self.folder.read(options.file, stdin))
        parts = loading.sections(source) if options.split_input_file else [source]
        outputs = [self.run_section(part, options) for part in parts]
        status = max(each.status for each in outputs)
        text = joined([each.stdout for each in outputs]) if any(o.stdout for o in outputs) else ""
        if options.output != "-":
            self.folder.write(options.output, text)
            text = ""
        return CommandOutput(status, text, "".join(each.stderr for each in outputs))

    def run_section(self, source: Source, options: argparse.Namespace) -> CommandOutput:
        text, messages, said = "", [], []
        try:
            run = self.run_passes(source, options)
            messages = remark_lines(run) if options.remarks else []
            require_success(run)
            text = printed(run, options)
        except Error as error:
            messages.append(str(error))
            line = error.place.position[0] if error.place else None
            said.append(Diagnostic(line, "error", error.message))
        if options.verify_diagnostics:
            require_errors_only(source)
            messages = mismatches(source, said)
        failed = messages if options.verify_diagnostics else said
        return CommandOutput(int(bool(failed)), text, "".join(f"{each}\n" for each in messages))

    def run_passes(self, source: Source, options: argparse.Namespace) -> Run:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            module = loading.read_section(source)
        if not options.allow_unregistered_dialect:
            texts = [str(each.message) for each in caught]
            self.unknown_ops += [text.rpartition(": ")[2] for text in texts if "unknown op" in text]
        self.runs.append(apply(module, options.passes, options.rules))
        return self.runs[-1]


def require_errors_only(source: Source) -> None:
    for each in expectations(source):
        if each.diagnostic.kind != "error":
            raise UnsupportedTest(f"acclab does not emit LLVM's {each.diagnostic.kind}s")


def read_flags(words: Sequence[str]) -> argparse.Namespace:
    require_harmless(words)
    parser = FlagParser("opt", add_help=False)
    parser.add_argument("file", nargs="?", default="-")
    add_output_flags(parser)
    for flag in ("--verify-diagnostics", *NO_EFFECT):
        parser.add_argument(flag, action="store_true")
    # With one dash, argparse would take the beginning of a flag for all of it.
    words = [re.sub(r"^-(?=\w[\w-])", "--", word) for word in words]
    try:
        return read_pass_flags(parser, words)
    except Error as error:
        raise UnsupportedTest(
            re.sub(r"; (?:choose from|did you mean) .*", "", error.message)
        ) from None


def tool_in(build: Path, name: str) -> Path:
    """`build` is a folder of tools, or one tool, which stands in if the other is not beside it."""
    if build.is_dir():
        tool = next((each for each in (build / name, build / "bin" / name) if each.is_file()), None)
        if not tool:
            raise UnsupportedTest(f"{build} has no {name}")
        return tool
    sibling = build.with_name(re.sub(r"^(?:fir|mlir)-opt", name, build.name))
    return sibling if sibling.is_file() else build


def run_real(
    tool: Path, plugins: Sequence[str], words: Sequence[str], stdin: str, folder: Folder
) -> CommandOutput:
    require_harmless(words)
    flags = [*(f"--load-pass-plugin={each}" for each in plugins), *words]
    done = run_tool(str(tool), flags, stdin, TIMEOUT, folder.path)
    if done.returncode and (lacking := UNKNOWN_TO_LLVM.search(done.stderr)):
        raise UnsupportedTest(f"{tool.name}: {lacking[0]}")
    return CommandOutput(done.returncode, done.stdout, done.stderr)
