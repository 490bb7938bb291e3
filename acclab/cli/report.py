"""`acclab report`: write the explorer as one offline page."""

import gc
from collections.abc import Sequence
from pathlib import Path

from ..driver import loading
from ..driver.flags import FlagParser, read_pass_flags
from ..ir import Error, Module
from ..llvm.logs import is_log, read_log
from ..widgets.explorer.explorer import Explorer
from .shared import add_input_flags, read_input, write_output

ABOUT = "Write the explorer as one offline page. FILE may be a log of --mlir-print-ir-after-all."


def flag_parser() -> FlagParser:
    parser = FlagParser("acclab report", ABOUT)
    add_input_flags(parser)
    parser.add_argument(
        "-o", dest="output", default="-", metavar="FILE", help="an .html, .svg or .dot file"
    )
    parser.add_argument("--view", default="graph", help="graph, listing or text")
    parser.add_argument("--function", metavar="NAME", help="the function to open on")
    parser.add_argument(
        "--focus",
        action="append",
        default=[],
        metavar="NAME",
        help="a variable, value, op or callee that the graph is about; may be repeated",
    )
    return parser


def main(arguments: Sequence[str]) -> int:
    options = read_pass_flags(flag_parser(), arguments)
    gc.enable()
    source = read_input(options)
    if not is_log(source.text):
        run = options.pipeline.apply(labelled(loading.read_module(source), options.file))
    elif options.pipeline.passes or options.switches:
        raise Error(f"{source.name} is a log, which brings its own passes and rules; give none")
    else:
        run = read_log(source)
        for stage in run.stages:
            labelled(stage.module, options.file)
    is_stream = options.output == "-" or options.output.startswith(("/dev/std", "/dev/fd/"))
    suffix = ".html" if is_stream else Path(options.output).suffix
    explorer = Explorer(run, options.view, options.function, (), focus=options.focus)
    write_output(options.output, explorer.export(suffix))
    return 0


def labelled(module: Module, file: str) -> Module:
    return module if file == "-" else loading.label(module, loading.find(file))
