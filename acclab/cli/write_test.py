"""`acclab write-test`: write a lit test that expects what the passes do now."""

import sys
from collections.abc import Sequence

from ..driver import loading
from ..driver.flags import FlagParser, read_pass_flags
from ..testing.write_test import write_test
from .shared import add_input_flags, read_input, write_output

ABOUT = "Write a lit test for a run, and say whether it fails without each pass and rule."


def flag_parser() -> FlagParser:
    parser = FlagParser("acclab write-test", ABOUT)
    add_input_flags(parser)
    parser.add_argument("-o", dest="output", metavar="FILE", help="a new file for the test")
    parser.add_argument(
        "--rule", help="try the test without this rule; by default, each that matters"
    )
    return parser


def main(arguments: Sequence[str]) -> int:
    options = read_pass_flags(flag_parser(), arguments)
    run = options.pipeline.apply(loading.read_module(read_input(options)))
    path = None if options.output == "-" else options.output
    test = write_test(run, path, options.rule)
    if path is None:
        write_output("-", test.text)
    print(test.verdict, file=sys.stderr)
    return 0
