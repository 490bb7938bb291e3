"""The `acclab` command."""

import argparse
import gc
import os
import re
import sys
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from ..files import loading
from ..ir import LLVM_22, NAMED_RULES, RULES, Error, Rules, Source, print_ir, unknown_name
from ..passes import PASSES, Run, apply

USAGE = """\
usage: acclab COMMAND ...

  acclab lab [FOLDER]          open the course in JupyterLab
  acclab opt [FILE] --PASS...  run passes and print the IR, as mlir-opt does
  acclab run [FILE]            simulate a program on a host and its devices
  acclab report FILE --PASS... write the explorer as one offline page, with -o OUT.html

`acclab COMMAND --help` tells more."""


class FlagParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Error(message)

    def read(self, arguments: Sequence[str]) -> argparse.Namespace:
        """As in mlir-opt, a long flag takes one dash or two."""
        flags = [flag[2:] for flag in self._option_string_actions if flag.startswith("--")]
        words = []
        for word in arguments:
            name = word.lstrip("-").partition("=")[0]
            if word.startswith("-") and len(name) > 1:
                if name not in flags:
                    raise unknown_name("pass or flag", name, flags)
                word = "--" + word.lstrip("-")
            words.append(word)
        return self.parse_args(words)


def pipeline(text: str) -> list[str]:
    """The passes in `builtin.module(func.func(cse),flang-licm)`. Each runs on the whole module."""
    if text.count("(") != text.count(")") or "{" in text:
        raise Error(
            f"cannot read the pipeline '{text}'; write it as builtin.module(a,b), without options"
        )
    return re.findall(r"[\w.-]++(?!\s*\()", text)


def add_pass_flags(parser: FlagParser) -> None:
    parser.add_argument(
        "file", nargs="?", default="-", help="IR, Fortran, an example's name, or - for stdin"
    )
    group = parser.add_argument_group("passes, run in the order given")
    parser.set_defaults(passes=[], switches=[])
    for name, each in PASSES.items():
        group.add_argument(
            f"--{name}", dest="passes", action="append_const", const=name, help=each.summary
        )
    group.add_argument("--pass-pipeline", dest="passes", action="extend", type=pipeline, metavar="PIPELINE",
                       help="passes as builtin.module(a,b)")  # fmt: skip
    group = parser.add_argument_group("rules", f"The named rules are {', '.join(NAMED_RULES)}.")
    group.add_argument("--llvm", choices=["22"], help="start from the rules that LLVM 22.1 shipped")
    for flag, metavar, text in (
        ("without", "RULE", "switch a rule off"),
        ("with", "RULE", "switch a rule on"),
        ("detach", "OP:INTERFACE", "take an interface from an op or a type"),
        ("attach", "OP:INTERFACE", "give an op or a type an interface"),
    ):
        group.add_argument(f"--{flag}", dest="switches", action="append", metavar=metavar, help=text,
                           type=lambda value, flag=flag: (flag, value))  # type: ignore[misc]  # fmt: skip


def chosen_rules(options: argparse.Namespace) -> Rules:
    rules = LLVM_22 if options.llvm else RULES
    for flag, value in options.switches:
        subject, colon, interface = value.rpartition(":")
        if flag in ("with", "without"):
            rules = (rules.including if flag == "with" else rules.without)(*value.split(","))
        elif not colon:
            raise Error(f"--{flag} takes OP:INTERFACE, such as fir.shape:OutlineRematerialization")
        else:
            rules = (rules.attach if flag == "attach" else rules.detach)(subject, interface)
    return rules


def read_input(name: str) -> Source:
    return (
        loading.decode(sys.stdin.buffer, "<stdin>")
        if name == "-"
        else loading.read_source(loading.find(name))
    )


def write_output(name: str, text: str) -> None:
    """Called once all has gone well, so a failure leaves an existing file as it was."""
    if name == "-":
        sys.stdout.buffer.write(text.encode(errors="surrogateescape"))
        sys.stdout.flush()
        return
    try:
        Path(name).write_text(text, encoding="utf-8", errors="surrogateescape")
    except OSError as error:
        raise Error(f"cannot write {name}: {error.strerror}") from None


def report(run: Run, everything: bool) -> None:
    """Print the remarks, or raise the first that says a pass could not do its work."""
    remarks = [remark for remark in run.remarks if everything or remark.kind == "Failure"]
    places = (
        {op.id: op.place for stage in run.stages for op in stage.module.walk()} if remarks else {}
    )
    for remark in remarks if everything else ():
        place = places.get(remark.op) or run.input.title
        print(f"{place}: remark: [{remark.kind}] {remark.pass_name}: {remark}", file=sys.stderr)
    for remark in remarks:
        if remark.kind == "Failure":
            raise Error(f"{remark.pass_name}: {remark}", places.get(remark.op))


def opt(arguments: Sequence[str]) -> int:
    parser = FlagParser(
        "acclab opt", description="Run passes on IR and print the result.", allow_abbrev=False
    )
    add_pass_flags(parser)
    parser.add_argument("-o", dest="output", default="-", metavar="FILE", help="write the IR there")
    parser.add_argument(
        "--remarks", action="store_true", help="say on stderr what each pass did, and why"
    )
    parser.add_argument(
        "--split-input-file", action="store_true", help="treat each `// -----` section by itself"
    )
    parser.add_argument(
        "--mlir-print-op-generic", action="store_true", help="print the generic form"
    )
    parser.add_argument("--mlir-print-debuginfo", action="store_true", help="print locations")
    parser.add_argument(
        "--allow-unregistered-dialect", action="store_true", help="no warning for unknown ops"
    )
    options = parser.read(arguments)
    if options.allow_unregistered_dialect:
        warnings.simplefilter("ignore")
    rules, source, texts = chosen_rules(options), read_input(options.file), []
    split = options.split_input_file and not loading.is_empty(source)
    for module in (
        map(loading.read_section, loading.sections(source))
        if split
        else [loading.read_module(source)]
    ):
        run = apply(module, options.passes, rules)
        report(run, options.remarks)
        texts.append(
            print_ir(run.result, options.mlir_print_op_generic, True, options.mlir_print_debuginfo)
        )
    write_output(options.output, f"\n\n{loading.SPLIT_MARK}\n".join(texts) + "\n\n")
    return 0


def run(arguments: Sequence[str]) -> int:
    from ..sim import simulate
    from ..sim.machine import Settings

    about = "Simulate a program. Its output goes to stdout, and findings to stderr."
    parser = FlagParser("acclab run", description=about, allow_abbrev=False)
    add_pass_flags(parser)
    parser.add_argument(
        "--function", metavar="NAME", help="run this function, not the main program"
    )
    parser.add_argument(
        "--no-implicit", action="store_true", help="do not run the implicit passes first"
    )
    for name, default in Settings._field_defaults.items():
        flag = f"--{name.replace('_', '-')}"
        parser.add_argument(
            flag, type=int, default=default, metavar="N", help="default: %(default)s"
        )
    options = parser.read(arguments)
    passes = apply(
        loading.read_module(read_input(options.file)), options.passes, chosen_rules(options)
    )
    report(passes, everything=False)
    settings = {name: getattr(options, name) for name in Settings._fields}
    done = simulate(
        passes.result,
        options.function,
        implicit=not options.no_implicit,
        rules=passes.rules,
        **settings,
    )
    write_output("-", done.output)
    print(
        done.error_output,
        *(f"{finding}\n" for finding in done.findings),
        sep="",
        end="",
        file=sys.stderr,
    )
    return done.status % 256


def write_report(arguments: Sequence[str]) -> int:
    from ..llvm.logs import is_log, read_log
    from ..widgets.explorer.report import export
    from ..widgets.explorer.widget import Explorer

    about = (
        "Write the explorer as one offline page. FILE may be a log of --mlir-print-ir-after-all."
    )
    parser = FlagParser("acclab report", description=about, allow_abbrev=False)
    add_pass_flags(parser)
    parser.add_argument(
        "-o", dest="output", default="-", metavar="FILE", help="an .html, .svg or .dot file"
    )
    parser.add_argument("--view", default="graph", help="graph, listing or text")
    parser.add_argument("--function", metavar="NAME", help="the function to open on")
    options = parser.read(arguments)
    gc.enable()
    rules, source = chosen_rules(options), read_input(options.file)
    if not is_log(source.text):
        run = apply(loading.read_module(source), options.passes, rules)
    elif options.passes or options.switches:
        raise Error(f"{source.name} is a log, which brings its own passes and rules; give none")
    else:
        run = read_log(source)
    if options.file != "-":
        loading.label(run.input, loading.find(options.file))
    suffix = ".html" if options.output == "-" else Path(options.output).suffix
    write_output(options.output, export(Explorer(run, options.view, options.function, ()), suffix))
    return 0


def lab(arguments: Sequence[str]) -> int:
    from ..jupyter.lab import lab  # brings in Jupyter

    gc.enable()
    return lab(list(arguments))


COMMANDS = {"lab": lab, "opt": opt, "report": write_report, "run": run}


def main(arguments: Sequence[str] | None = None) -> int:
    command, *rest = (sys.argv[1:] if arguments is None else arguments) or ["--help"]
    if command in ("-h", "--help"):
        print(USAGE)
        return 0
    if arguments is None:
        gc.disable()  # the process is short, and nearly all that it makes stays alive
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda text, _, file, line, *__: print(
                f"{file}:{line}: warning: {text}", file=sys.stderr
            )
            if command not in COMMANDS:
                raise unknown_name("command", command, COMMANDS)
            return COMMANDS[command](rest)
    except Error as error:
        print(error, file=sys.stderr)
        return 1
    except BrokenPipeError:  # as in `acclab opt ... | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
