"""`acclab opt`: run passes and print the IR, as mlir-opt does."""

import warnings
from collections.abc import Iterable, Sequence

from ..files import loading
from ..files.flags import FlagParser, read_pass_flags
from ..ir import Module, Source, print_ir
from ..passes import apply
from .shared import add_input_flags, read_input, report_remarks, write_output

SWITCHES = {
    "--remarks": "say on stderr what each pass did, and why",
    "--split-input-file": "treat each `// -----` section by itself",
    "--mlir-print-op-generic": "print the generic form",
    "--mlir-print-debuginfo": "print locations",
    "--allow-unregistered-dialect": "no warning for unknown ops",
}


def main(arguments: Sequence[str]) -> int:
    parser = FlagParser("acclab opt", "Run passes on IR and print the result.")
    add_input_flags(parser)
    parser.add_argument("-o", dest="output", default="-", metavar="FILE", help="write the IR there")
    for flag, text in SWITCHES.items():
        parser.add_argument(flag, action="store_true", help=text)
    options = read_pass_flags(parser, arguments)
    if options.allow_unregistered_dialect:
        warnings.simplefilter("ignore")
    generic, locations = options.mlir_print_op_generic, options.mlir_print_debuginfo
    texts = []
    for module in modules(read_input(options), options.split_input_file):
        run = apply(module, options.passes, options.rules, in_place=not options.remarks)
        report_remarks(run, options.remarks)
        texts.append(print_ir(run.result, generic, True, locations))
    write_output(options.output, f"\n\n{loading.SPLIT_MARK}\n".join(texts) + "\n\n")
    return 0


def modules(source: Source, split: bool) -> Iterable[Module]:
    if split and not loading.is_empty(source):
        return map(loading.read_section, loading.sections(source))
    return [loading.read_module(source)]
