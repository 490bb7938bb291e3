"""What the commands share: their input and their output."""

import argparse
import sys

from ..driver import loading
from ..driver.flags import FlagParser, chosen_flang
from ..driver.saving import save_text
from ..ir import Error, Source


def add_input_flags(parser: FlagParser) -> None:
    parser.add_argument(
        "file", nargs="?", default="-", help="IR, Fortran, an example's name, or - for stdin"
    )
    add_compiler_flags(parser)


def add_compiler_flags(parser: FlagParser) -> None:
    for flag, name, metavar, text in (
        ("-D", "macros", "NAME[=VALUE]", "define a macro for Fortran"),
        ("-I", "folders", "FOLDER", "look there for included files and modules"),
    ):
        parser.add_argument(
            flag, dest=name, action="append", default=[], metavar=metavar, help=text
        )
    parser.add_argument(
        "--flang",
        metavar="PATH",
        help="the flang that lowers Fortran; default: that of --llvm-tool's build, or on PATH",
    )
    parser.add_argument(
        "--fopenmp",
        action="store_true",
        help="compile Fortran with OpenMP even if it has no OpenMP directive",
    )


def compiler_of(options: argparse.Namespace) -> loading.FortranOptions:
    flags = loading.compiler_flags(options.macros, options.folders)
    if options.fopenmp:
        flags.append("-fopenmp")
    return loading.FortranOptions(flags, chosen_flang(options))


def read_input(options: argparse.Namespace) -> Source:
    if options.file != "-":
        return loading.read_source(loading.find(options.file), compiler_of(options))
    return read_standard_input()


def read_standard_input() -> Source:
    if sys.stdin is None:
        raise Error("cannot read standard input: it is closed")
    try:
        return loading.decode(sys.stdin.buffer, "<stdin>")
    except OSError as error:
        raise Error(f"cannot read standard input: {error.strerror}") from None


def write_output(name: str, text: str) -> None:
    """Write to a file, or for `-` to standard output: all of the text, or raise an Error."""
    if name != "-":
        save_text(name, text)
        return
    if sys.stdout is None:
        raise Error("cannot write to standard output: it is closed")
    rest = memoryview(text.encode(errors="surrogateescape"))
    try:
        sys.stdout.flush()
        while rest:  # without a buffer, as under `python -u`, one write may take only a part
            rest = rest[sys.stdout.buffer.write(rest) :]
        sys.stdout.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        raise Error(f"cannot write to standard output: {error.strerror}") from None
