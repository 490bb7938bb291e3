"""`FileCheck` on a RUN line: its flags, and its exit status."""

import argparse
from collections.abc import Sequence

from ...driver.flags import FlagParser
from ...ir import Error
from ..filecheck import BadCheck, CheckOptions, UnsupportedCheck, file_check, read_directives
from .run_lines import UnsupportedTest, unsupported_flags
from .scratch import CommandOutput

SWITCHES = [name for name, default in CheckOptions._field_defaults.items() if default is False]


def read_flags(words: Sequence[str]) -> tuple[argparse.Namespace, CheckOptions]:
    """The names of the two files, and the options."""
    parser = FlagParser("FileCheck", add_help=False)
    parser.add_argument("checks")
    parser.add_argument("--input-file", default="-")
    for names in (("--check-prefixes", "--check-prefix"), ("--comment-prefixes",)):
        parser.add_argument(*names, action="extend", type=lambda text: text.split(","), default=[])
    parser.add_argument("--implicit-check-not", action="append", default=[])
    parser.add_argument("-D", dest="definitions", action="append", default=[])
    for name in SWITCHES:
        parser.add_argument(f"--{name.replace('_', '-')}", action="store_true")
    for name in (
        "dump-input",
        "dump-input-context",
        "dump-input-filter",
    ):  # these change no verdict
        parser.add_argument(f"--{name}")
    parser.add_argument("-v", "--vv", action="store_true")
    try:
        flags = parser.read(words)
    except Error as error:
        raise unsupported_flags(error, "FileCheck: ") from None
    return flags, CheckOptions(**{name: getattr(flags, name) for name in CheckOptions._fields})


def for_section(test: str, options: CheckOptions) -> CheckOptions | None:
    """The other sections may hold all the lines with a prefix. None if nothing is left to check."""
    try:
        if read_directives(test, options):
            return options._replace(allow_unused_prefixes=True)
    except BadCheck:
        return options
    if options.implicit_check_not:
        return options._replace(check_prefixes=(), comment_prefixes=("COM", "RUN"))
    return None


def check(test: str, text: str, options: CheckOptions, name: str = "test.mlir") -> CommandOutput:
    try:
        mismatch = file_check(test, text, options)
    except UnsupportedCheck as lacking:
        raise UnsupportedTest(lacking.message, lacking.code) from None
    except BadCheck as error:
        return CommandOutput(2, stderr=str(error))
    if mismatch:
        return CommandOutput(1, stderr=f"{name}:{mismatch.check.line}: error: {mismatch}")
    return CommandOutput(0)


def check_output(test: str, output: str) -> CommandOutput:
    """Match an output against a test's CHECK lines."""
    try:
        return check(test, output + "\n", CheckOptions())
    except UnsupportedTest as lacking:
        raise Error(str(lacking), code=lacking.code) from None
