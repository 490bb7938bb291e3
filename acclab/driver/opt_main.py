"""What `acclab opt` and the lit runner share: the flags for output, and the texts that they ask for."""

import argparse
from collections.abc import Sequence

from ..ir import Error, Place, print_ir
from ..passes import Run
from ..passes.explain import FortranLines
from .flags import FlagParser
from .loading import SPLIT_MARK

SWITCHES = {
    "--remarks": "say on stderr what each pass did, and why",
    "--split-input-file": "treat each `// -----` section by itself",
    "--mlir-print-op-generic": "print the generic form",
    "--mlir-print-debuginfo": "print locations",
    "--newer-syntax": 'print the inline spellings of newer LLVM, such as name("a")',
    "--allow-unregistered-dialect": "no warning for unknown ops",
}


def add_output_flags(parser: FlagParser) -> None:
    parser.add_argument("-o", dest="output", default="-", metavar="FILE", help="write the IR there")
    for flag, text in SWITCHES.items():
        parser.add_argument(flag, action="store_true", help=text)


def printed(run: Run, options: argparse.Namespace) -> str:
    generic, locations = options.mlir_print_op_generic, options.mlir_print_debuginfo
    return print_ir(run.result, generic, True, locations, options.newer_syntax)


def joined(sections: Sequence[str]) -> str:
    return f"\n\n{SPLIT_MARK}\n".join(sections) + "\n\n"


def op_places(run: Run) -> dict[int, Place | None]:
    return {op.id: op.place for stage in run.stages for op in stage.module.walk()}


def remark_lines(run: Run) -> list[str]:
    """Each remark at its line of Fortran, or failing that at its place in the IR."""
    places = op_places(run)
    fortran = FortranLines([stage.module for stage in run.stages])
    lines = []
    for remark in run.remarks:
        place = fortran.of_remark(remark) or places.get(remark.op) or run.input.title
        lines.append(f"{place}: remark: [{remark.kind}] {remark.pass_name}: {remark}")
    return lines


def require_success(run: Run) -> None:
    """Raise the first remark that says a pass could not do its work."""
    for remark in run.remarks:
        if remark.kind == "Failure":
            raise Error(f"{remark.pass_name}: {remark}", op_places(run).get(remark.op))
