"""FileCheck: LLVM's where it is installed, and else the `filecheck` package."""

import argparse
import io
import re
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory

from ...driver.flags import FlagParser
from ...ir import Error
from ...llvm.toolchain import run_tool
from .run_lines import UnsupportedTest, unsupported_flags
from .scratch import CommandOutput, Folder

TIMEOUT = 120  # seconds
SWITCHES = ("strict-whitespace", "match-full-lines", "enable-var-scope", "allow-empty")
LLVM_SWITCHES = ("ignore-case", "allow-deprecated-dag-overlap")
COLOUR = re.compile(r"\x1b\[\d+m")


def read_flags(words: Sequence[str]) -> argparse.Namespace:
    parser = FlagParser("FileCheck", add_help=False)
    parser.add_argument("checks")
    parser.add_argument("--input-file", default="-")
    parser.add_argument("--check-prefix", "--check-prefixes", dest="prefixes", action="append")
    parser.add_argument("--implicit-check-not", action="append", default=[])
    parser.add_argument("-D", dest="variables", action="append", default=[])
    parser.add_argument("--allow-unused-prefixes", action="store_true")
    for name in ("dump-input", "dump-input-context", "dump-input-filter"):
        parser.add_argument(f"--{name}")
    parser.set_defaults(switches=[])
    for name in SWITCHES + LLVM_SWITCHES:
        parser.add_argument(f"--{name}", dest="switches", action="append_const", const=name)
    try:
        options = parser.read(words)
    except Error as error:
        raise unsupported_flags(error, "FileCheck: ") from None
    options.prefixes = ",".join(options.prefixes or ["CHECK"]).split(",")
    return options


def used_prefixes(options: argparse.Namespace, text: str) -> list[str]:
    directive = r"(?:-(?:NEXT|SAME|NOT|DAG|LABEL|EMPTY|COUNT-\d+))?(?:\{LITERAL\})?:"
    text = re.sub(r"\b(?:RUN|COM):.*", "", text)
    return [
        prefix
        for prefix in options.prefixes
        if re.search(rf"(?<![\w-]){re.escape(prefix)}{directive}", text)
    ]


def check(
    options: argparse.Namespace, text: str, folder: Folder, tool: str | None
) -> CommandOutput:
    """Match `text` against the check lines, with LLVM's `tool` if there is one."""
    used = used_prefixes(options, folder.read(options.checks))
    unused = [prefix for prefix in options.prefixes if prefix not in used]
    if unused and not options.allow_unused_prefixes and not options.implicit_check_not:
        return CommandOutput(2, stderr=f"error: no check lines have the prefix {unused[0]}")
    flags = [f"--{name}" for name in options.switches] + [
        f"-D{variable}" for variable in options.variables
    ]
    if used:
        flags.append(f"--check-prefixes={','.join(used)}")
    elif not options.implicit_check_not:
        return CommandOutput(2, stderr=f"error: no check lines have the prefix {unused[0]}")
    if not tool:
        return check_in_python(options, flags, text, folder)
    flags += [f"--implicit-check-not={pattern}" for pattern in options.implicit_check_not]
    if not used:  # FileCheck then wants its default prefix, and must find no line that has it
        folder.write("no-checks", "\n")
    checks = options.checks if used else "no-checks"
    done = run_tool(tool, [checks, "--dump-input=never", *flags], text, TIMEOUT, folder.path)
    return CommandOutput(done.returncode, done.stdout, done.stderr)


def check_in_python(
    options: argparse.Namespace, flags: list[str], text: str, folder: Folder
) -> CommandOutput:
    from filecheck.matcher import Matcher
    from filecheck.options import parse_argv_options

    lacking = [name for name in options.switches if name in LLVM_SWITCHES]
    if options.implicit_check_not:
        lacking.append("implicit-check-not")
    if lacking:
        raise UnsupportedTest(
            f"--{lacking[0]} needs LLVM's FileCheck, which is not on PATH", "no-tool"
        )
    folder.write("checked-output", text)
    files = [str(folder.file(options.checks)), f"--input-file={folder.file('checked-output')}"]
    with redirect_stderr(io.StringIO()) as said, redirect_stdout(said):
        try:
            status = Matcher.from_opts(parse_argv_options(["filecheck", *files, *flags])).run()
        except Exception as error:  # it has no one error for a pattern that it cannot read
            raise UnsupportedTest(
                f"the filecheck package cannot read these checks: {error}", "checks"
            ) from None
    complaint = COLOUR.sub("", said.getvalue()).partition("Current position")[0]
    return CommandOutput(status, stderr=complaint.replace(str(folder.path / "_")[:-1], ""))


def check_output(test: str, output: str) -> CommandOutput:
    """Match an output against a test's CHECK lines, with the filecheck package."""
    with TemporaryDirectory() as path:
        folder = Folder(Path(path))
        folder.write("test.mlir", test)
        try:
            return check(read_flags(["test.mlir"]), output + "\n", folder, None)
        except UnsupportedTest as lacking:
            raise Error(str(lacking), code=lacking.code) from None
