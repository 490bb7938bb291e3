"""`acclab opt`: run passes and print the IR, as mlir-opt does."""

import sys
from collections.abc import Sequence

from ..driver import loading
from ..driver.flags import FlagParser, read_pass_flags
from ..driver.opt_main import add_output_flags, joined, opt_main
from .shared import add_input_flags, read_input, write_output


def flag_parser() -> FlagParser:
    parser = FlagParser("acclab opt", "Run passes on IR and print the result.")
    add_input_flags(parser)
    add_output_flags(parser)
    return parser


def main(arguments: Sequence[str]) -> int:
    options = read_pass_flags(flag_parser(), arguments)
    source = read_input(options)
    loading.refuse_empty(source)
    path = None if options.file == "-" else loading.find(options.file)
    texts = []
    for output in opt_main(source, options, path):
        for line in output.remarks:
            print(line, file=sys.stderr)
        if output.error:
            raise output.error
        texts.append(output.text)
    write_output(options.output, joined(texts))
    return 0
