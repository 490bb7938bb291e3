"""What `acclab opt` does with its input, at the command line and on a test's RUN line."""

import argparse
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..ir import Error, Module, Place, Source, UnknownOpWarning, print_ir
from ..ir.dialects.acc_syntax import forget_bare_clauses
from ..passes import Run
from ..passes.explain import FortranLines
from . import loading
from .flags import FlagParser

SWITCHES = {
    "--remarks": "say on stderr what each pass did, and why",
    "--split-input-file": "treat each `// -----` section by itself",
    "--mlir-print-op-generic": "print the generic form",
    "--mlir-print-debuginfo": "print locations",
    "--newer-syntax": 'print the inline spellings of newer LLVM, such as name("a")',
    "--allow-unregistered-dialect": "no warning for unknown ops",
}


@dataclass
class OptOutput:
    """What came of one section. After an error, the fields that were not reached are empty."""

    source: Source
    module: Module | None = None
    run: Run | None = None
    remarks: list[str] = field(default_factory=list)  # the lines that --remarks asks for
    text: str = ""
    error: Error | None = None


def add_output_flags(parser: FlagParser) -> None:
    parser.add_argument("-o", dest="output", default="-", metavar="FILE", help="write the IR there")
    for flag, text in SWITCHES.items():
        parser.add_argument(flag, action="store_true", help=text)


def opt_main(
    source: Source, options: argparse.Namespace, path: Path | None = None, keep_stages: bool = False
) -> Iterator[OptOutput]:
    """Read each section, run the passes on it, and print it.

    `path` is the input's file, which leads remarks to their lines of Fortran.
    """
    sections = loading.sections(source) if options.split_input_file else [source]
    for section in sections:
        output = OptOutput(section)
        try:
            output.module = read(section, options.allow_unregistered_dialect)
            if not options.pipeline.rules.enabled("keep-bare-clauses"):
                forget_bare_clauses(output.module)
            if options.remarks and path:
                loading.label(output.module, path)
            in_place = not keep_stages and not options.remarks
            output.run = options.pipeline.apply(output.module, in_place)
            if options.remarks:
                output.remarks = remark_lines(output.run)
            require_success(output.run)
            output.text = printed(output.run, options)
        except Error as error:
            output.error = error
        yield output


def read(section: Source, allow_unknown_ops: bool) -> Module:
    with warnings.catch_warnings():
        if allow_unknown_ops:
            warnings.simplefilter("ignore", UnknownOpWarning)
        if loading.is_empty(section):
            return loading.read_section(section)
        return loading.read_module(section)


def printed(run: Run, options: argparse.Namespace) -> str:
    generic = options.mlir_print_op_generic
    locations = options.mlir_print_debuginfo
    return print_ir(run.result, generic, True, locations, options.newer_syntax)


def joined(sections: Sequence[str]) -> str:
    return f"\n\n{loading.SPLIT_MARK}\n".join(sections) + "\n\n"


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
