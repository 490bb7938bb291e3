"""`acclab run`: simulate a program on a host and its devices."""

import argparse
import gc
import io
import sys
from collections.abc import Callable, Sequence
from functools import partial

from tqdm import tqdm

from ..driver import loading
from ..driver.flags import FlagParser, read_pass_flags
from ..driver.opt_main import require_success
from ..ir import Module
from ..sim import simulate
from ..sim.machine import Settings
from .shared import (
    add_compiler_flags,
    compiler_of,
    read_standard_input,
    write_output,
)

ABOUT = (
    "Simulate a program. Its output goes to stdout, and findings to stderr. "
    "It reads this command's standard input, and gets the arguments after `--`."
)
PROGRESS_DELAY = 2  # seconds


def main(arguments: Sequence[str]) -> int:
    options = read_flags(list(arguments))
    run = options.pipeline.apply(read_program(options))
    require_success(run)
    gc.enable()  # unlike the other commands, this one may run for long
    with tqdm(
        unit=" steps", unit_scale=True, delay=PROGRESS_DELAY, leave=False, disable=None
    ) as bar:
        done = simulate(
            run.result,
            options.function,
            implicit=not options.no_implicit,
            rules=run.rules,
            argv=options.argv,
            stdin=sys.stdin or "",
            stdout=(output := Output(partial(write_output, "-"), bar)),
            stderr=Output(sys.stderr.write, bar),
            watch=lambda so_far: output.show_progress(so_far.steps),
            **{name: getattr(options, name) for name in Settings._fields},
        )
    if options.function and done.result is not None:
        print(f"returned {done.result}", file=sys.stderr)
    return done.status % 256


def read_flags(arguments: list[str]) -> argparse.Namespace:
    parser = FlagParser("acclab run", ABOUT)
    parser.add_argument(
        "files", nargs="*", help="Fortran files; or IR, an example's name, or - for stdin"
    )
    add_compiler_flags(parser)
    parser.add_argument(
        "--function", metavar="NAME", help="run this function, not the main program"
    )
    parser.add_argument(
        "--no-implicit", action="store_true", help="do not run the implicit passes first"
    )
    for name, default in Settings._field_defaults.items():
        flag = f"--{name.replace('_', '-')}"
        parser.add_argument(
            flag, type=int, default=default, metavar="N", help="default: %(default)s"
        )
    end = arguments.index("--") if "--" in arguments else len(arguments)
    options = read_pass_flags(parser, arguments[:end])
    options.argv = arguments[end + 1 :]
    if not options.files:  # `acclab run -- -odd.fir` names a file
        options.files = [options.argv.pop(0) if options.argv else "-"]
    return options


def read_program(options: argparse.Namespace) -> Module:
    if options.files == ["-"]:
        return loading.read_module(read_standard_input())
    return loading.read_program(list(map(loading.find, options.files)), compiler_of(options))


class Output(io.StringIO):
    """Passes text on as it comes, and keeps the progress bar out of its way."""

    def __init__(self, send: Callable[[str], object], bar: tqdm) -> None:
        super().__init__()
        self.send = send
        self.bar = bar
        self.line_is_open = False  # the bar would wipe out a prompt

    def write(self, text: str) -> int:
        if not self.line_is_open:
            self.bar.clear()
        self.send(text)
        self.line_is_open = not text.endswith("\n")
        return len(text)

    def show_progress(self, steps: int) -> None:
        if not self.line_is_open:
            self.bar.update(steps - self.bar.n)
