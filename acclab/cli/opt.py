"""`acclab opt`: run passes and print the IR, as mlir-opt does."""

import warnings
from collections.abc import Iterable, Sequence

from ..driver import loading
from ..driver.flags import FlagParser, read_pass_flags
from ..driver.opt_main import add_output_flags, joined, printed
from ..ir import Module, Source
from ..passes import apply
from .shared import add_input_flags, read_input, report_remarks, write_output


def main(arguments: Sequence[str]) -> int:
    parser = FlagParser("acclab opt", "Run passes on IR and print the result.")
    add_input_flags(parser)
    add_output_flags(parser)
    options = read_pass_flags(parser, arguments)
    if options.allow_unregistered_dialect:
        warnings.simplefilter("ignore")
    texts = []
    for module in modules(read_input(options), options.split_input_file):
        if options.remarks and options.file != "-":
            loading.label(module, loading.find(options.file))  # for the lines of Fortran
        run = apply(module, options.passes, options.rules, in_place=not options.remarks)
        report_remarks(run, options.remarks)
        texts.append(printed(run, options))
    write_output(options.output, joined(texts))
    return 0


def modules(source: Source, split: bool) -> Iterable[Module]:
    if split and not loading.is_empty(source):
        return map(loading.read_section, loading.sections(source))
    return [loading.read_module(source)]
