"""`acclab lit`: run LLVM's test files as they are, and report each section."""

import gc
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from ..driver.flags import FlagParser
from ..ir import Error
from ..passes import load_plugin
from ..testing.lit import SectionResult, find_tests, run_file
from .shared import write_output

ABOUT = "Run lit tests by their RUN lines. mlir-opt and fir-opt stand for acclab, or for a build."


def flag_parser() -> FlagParser:
    parser = FlagParser("acclab lit", ABOUT)
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a test, or a folder of tests")
    parser.add_argument(
        "--llvm-tool", metavar="PATH", help="a real fir-opt or mlir-opt, or a build"
    )
    parser.add_argument(
        "--load-pass-plugin",
        dest="plugins",
        action="append",
        default=[],
        metavar="FILE",
        help="a Python plugin for acclab, or a compiled one for --llvm-tool",
    )
    parser.add_argument(
        "--newer-syntax", action="store_true", help='print name("a") and the like, as newer LLVM'
    )
    parser.add_argument("--explore", metavar="FOLDER", help="write each failure's explorer there")
    parser.add_argument("-q", "--quiet", action="store_true", help="leave out what passed")
    parser.add_argument(
        "-v", "--verbose", action="store_true", help="for a failure, show what FileCheck read"
    )
    return parser


def main(arguments: Sequence[str]) -> int:
    options = flag_parser().read(arguments)
    gc.enable()
    compiled = [plugin for plugin in options.plugins if not plugin.endswith(".py")]
    if compiled and not options.llvm_tool:
        raise Error(f"{compiled[0]} is no Python file; name the tool to load it with --llvm-tool")
    for plugin in options.plugins:
        if plugin not in compiled:
            load_plugin(plugin)
    counts: Counter[str] = Counter()
    for path in find_tests(options.paths):
        for result in run_file(
            path, build=options.llvm_tool, plugins=compiled, newer_syntax=options.newer_syntax
        ):
            counts[result.status] += 1
            if not (options.quiet and result.passed):
                print(result, flush=True)
            if options.verbose and result.status == "failed" and result.output:
                print(f"FileCheck read:\n{result.output}")
            if options.explore and result.run:
                print(
                    f"    explorer: {write_page(result, Path(options.explore), counts['failed'])}"
                )
    print(", ".join(f"{counts[status]} {status}" for status in ("passed", "failed", "unsupported")))
    return int(counts["passed"] < counts.total() or not counts)


def write_page(result: SectionResult, folder: Path, number: int) -> Path:
    from ..widgets.explorer.explorer import Explorer

    assert result.run
    folder.mkdir(parents=True, exist_ok=True)
    page = folder / f"{number}-{Path(result.file).stem}-{result.line}.html"
    write_output(str(page), Explorer(result.run, "graph", None, ()).export(".html"))
    return page
