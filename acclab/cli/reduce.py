"""`acclab reduce`: make a program as small as it can be while it stays interesting."""

import argparse
import gc
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from tqdm import tqdm

from ..driver import loading
from ..driver.flags import FlagParser, read_pass_flags
from ..driver.saving import names_open_file
from ..ir import Error, Module, print_ir
from ..llvm.opt_steps import step_of
from ..testing import interesting
from ..testing.reduce import Search, Test
from ..testing.user_command import UserCommand
from .shared import add_input_flags, read_input, write_output

ABOUT = "Shrink a program while a test holds. OUT always has the best so far, so Ctrl-C is safe."
TESTS_OF_PASSES = {
    "--changes-behaviour": (interesting.changes_behaviour, "the passes change what it does"),
    "--breaks-pass": (interesting.breaks_pass, "a pass crashes, fails or leaves invalid IR"),
    "--differs-from-llvm": (interesting.differs_from_llvm, "LLVM's passes give other IR"),
}


def main(arguments: Sequence[str]) -> int:
    options = read_flags(arguments)
    gc.enable()  # it makes thousands of programs

    def text_of(module: Module) -> str:
        return print_ir(module, options.mlir_print_op_generic, False, options.mlir_print_debuginfo)

    test = chosen_test(options, text_of)
    program = loading.read_module(read_input(options))
    test(program)  # each of these tests raises an Error if its first program is not interesting
    progress = ReductionProgress(test, text_of, options.output, lines_in(text_of(program)))
    search = Search(program, progress.test, progress.save)
    outcome = "reduced"
    with progress.bar:
        progress.save(program)
        try:
            search.run()
        except KeyboardInterrupt:
            outcome = "interrupted; so far reduced"
    text = text_of(search.best)
    write_output(options.output, text + "\n")
    summary = f"{progress.first_lines} lines to {lines_in(text)}, in {progress.tries} tries"
    print(outcome, summary, file=sys.stderr)
    if not search.best.children():
        print("warning: the test holds even for an empty module; check it", file=sys.stderr)
    return 0 if outcome == "reduced" else 130


def flag_parser() -> FlagParser:
    parser = FlagParser("acclab reduce", ABOUT)
    add_input_flags(parser)
    parser.add_argument("-o", dest="output", required=True, metavar="OUT", help="write it there")
    tests = parser.add_argument_group("what is interesting").add_mutually_exclusive_group(
        required=True
    )
    tests.add_argument("--test", metavar="COMMAND", help="it exits with 0, given the path")
    tests.add_argument("--crashes", metavar="COMMAND", help="it crashes, given the path")
    for flag, (make, text) in TESTS_OF_PASSES.items():
        tests.add_argument(flag, dest="make", action="store_const", const=make, help=text)
    parser.add_argument("--timeout", type=float, metavar="SECONDS", help="for one run of COMMAND")
    parser.add_argument("--mlir-print-op-generic", action="store_true", help="use the generic form")
    parser.add_argument("--mlir-print-debuginfo", action="store_true", help="keep locations")
    return parser


def read_flags(arguments: Sequence[str]) -> argparse.Namespace:
    options = read_pass_flags(flag_parser(), arguments, asks_llvm=True)
    if options.timeout is not None and not 0 < options.timeout < float("inf"):
        raise Error("--timeout takes a number of seconds above 0")
    refuse_to_overwrite(options.file, options.output)
    return options


def refuse_to_overwrite(input: str, output: str) -> None:
    target = Path(output).expanduser() if output.startswith("~/") else Path(output)
    if input != "-" and target.exists() and target.samefile(loading.find(input)):
        raise Error(f"{output} is the input; give -o another file")


def chosen_test(options: argparse.Namespace, text_of: Callable[[Module], str]) -> Test:
    passes, rules = options.pipeline
    if options.make is interesting.differs_from_llvm:
        return interesting.differs_from_llvm(passes, rules, options.llvm_tool)
    if options.llvm_tool and not any(map(step_of, passes)):
        raise Error("--llvm-tool goes with --llvm-pass or --differs-from-llvm")
    if options.make:
        return options.make(passes, rules)
    if passes:
        raise Error(f"a COMMAND runs its own passes; these go with {', '.join(TESTS_OF_PASSES)}")
    suffix = ".fir" if options.output.endswith(".fir") else ".mlir"
    words = options.crashes if options.test is None else options.test
    command = UserCommand(words, options.timeout, text_of, f"candidate{suffix}")
    return interesting.crashes(command) if options.test is None else command


def lines_in(text: str) -> int:
    return text.count("\n") + 1


class ReductionProgress:
    """Counts the tries, and keeps the best program in the output file. A pipe gets only the last."""

    def __init__(
        self, test: Test, text_of: Callable[[Module], str], output: str, lines: int
    ) -> None:
        self.is_interesting = test
        self.text_of = text_of
        self.output = output
        self.first_lines = self.lines_told = lines
        self.tries = 0
        self.bar = tqdm(desc=f"{lines} lines", unit=" tries", leave=False, disable=None)

    def test(self, program: Module) -> object:
        self.tries += 1
        self.bar.update()
        return self.is_interesting(program)

    def save(self, program: Module) -> None:
        text = self.text_of(program)
        path = Path(self.output)
        if (
            self.output != "-"
            and not names_open_file(path)
            and (path.is_file() or not path.exists())
        ):
            write_output(self.output, text + "\n")
        lines = lines_in(text)
        self.bar.set_description_str(f"{lines} lines")
        if self.bar.disable and lines <= self.lines_told // 2:  # a log gets a few lines, not a bar
            print(f"{lines} lines after {self.tries} tries", file=sys.stderr)
            self.lines_told = lines
