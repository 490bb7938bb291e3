"""`acclab diff-builds`: show where two builds of LLVM give different IR."""

from collections.abc import Sequence

from ..driver import loading
from ..driver.flags import FlagParser, read_pass_flags
from ..ir import Error
from ..llvm.builds import compare_builds
from .shared import add_input_flags, read_input, write_output

ABOUT = "Run the passes with two builds of LLVM. The status is 0 only if they give the same IR."


def main(arguments: Sequence[str]) -> int:
    parser = FlagParser("acclab diff-builds", ABOUT)
    add_input_flags(parser)
    for side in ("before", "after"):
        parser.add_argument(
            f"--{side}", required=True, metavar="TOOL", help=f"fir-opt or mlir-opt {side} the patch"
        )
    options = read_pass_flags(parser, arguments)
    if options.llvm_tool:
        raise Error("--before and --after name the tools here; leave out --llvm-tool")
    program = loading.read_module(read_input(options))
    passes, rules = options.pipeline
    found = compare_builds(program, passes, options.before, options.after, rules)
    write_output("-", f"{found!r}\n")
    return 0 if found.agrees else 1
