"""`acclab run`: simulate a program on a host and its devices."""

import sys
from collections.abc import Sequence

from ..files import loading
from ..files.flags import FlagParser, read_pass_flags
from ..passes import apply
from ..sim import simulate
from ..sim.machine import Settings
from .shared import add_input_flags, read_input, report_remarks, write_output

ABOUT = "Simulate a program. Its output goes to stdout, and findings to stderr."


def main(arguments: Sequence[str]) -> int:
    parser = FlagParser("acclab run", ABOUT)
    add_input_flags(parser)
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
    options = read_pass_flags(parser, arguments)
    program = loading.read_module(read_input(options))
    if options.file != "-":
        loading.label(program, loading.find(options.file))
    run = apply(program, options.passes, options.rules)
    report_remarks(run, everything=False)
    settings = {name: getattr(options, name) for name in Settings._fields}
    done = simulate(
        run.result, options.function, implicit=not options.no_implicit, rules=run.rules, **settings
    )
    write_output("-", done.output)
    sys.stderr.write(done.error_output)
    for finding in done.findings:
        print(finding, file=sys.stderr)
    return done.status % 256
