"""`acclab diff-builds`: show where two builds of LLVM give different IR."""

import gc
from collections.abc import Sequence

from ..driver import loading
from ..driver.flags import FlagParser, read_pass_flags
from ..ir import Error
from ..jupyter.notebook import review
from ..llvm.builds import compare_builds, require_llvm_pass
from ..llvm.opt_steps import with_build
from .shared import add_input_flags, read_input, write_output

ABOUT = "Run the passes with two builds of LLVM. The status is 0 only if they give the same IR."


def flag_parser() -> FlagParser:
    parser = FlagParser("acclab diff-builds", ABOUT)
    add_input_flags(parser)
    for side in ("before", "after"):
        parser.add_argument(
            f"--{side}", required=True, metavar="TOOL", help=f"fir-opt or mlir-opt {side} the patch"
        )
    parser.add_argument(
        "--trial", action="store_true", help="look for a program that the patch breaks"
    )
    parser.add_argument("-o", dest="output", metavar="FILE", help="write the review as a page")
    return parser


def main(arguments: Sequence[str]) -> int:
    options = read_pass_flags(flag_parser(), arguments)
    if options.llvm_tool:
        raise Error("--before and --after name the tools here; leave out --llvm-tool")
    source = read_input(options)
    program = loading.read_module(source)
    passes, rules = options.pipeline
    if not options.trial and not options.output:
        builds = compare_builds(program, passes, options.before, options.after, rules)
        write_output("-", f"{builds!r}\n")
        return 0 if builds.agrees else 1
    gc.enable()  # it makes many programs
    require_llvm_pass(passes)
    before = with_build(passes, options.before)
    after = with_build(passes, options.after)
    found = review(program, before, after, test=source.text, trial=options.trial, rules=rules)
    if options.output:
        write_output(options.output, found.page())
    if options.output != "-":
        write_output("-", f"{found!r}\n")
    return int(found.changes_program or found.changed > 0 or found.after.error is not None)
