"""Passes and rules as flags, for the commands, the cell magics and the RUN lines of tests."""

import argparse
import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, NoReturn

from ..ir import LLVM_22, NAMED_RULES, RULES, Error, Module, Rules, unknown_name
from ..llvm.opt_steps import as_flag, llvm_pass, step_of, tool_of, with_build
from ..llvm.toolchain import chosen_tool, find_tool, named_flang
from ..passes import PASSES, Pass, Run, apply, load_plugin
from ..passes.options import options_of, split_name

PLUGIN_FLAG = "load-pass-plugin"
COMPILED_PLUGIN = re.compile(r"\.(?:so(?:\.\d+)*|dylib|dll)$")
OPTIONS = r"""\{(?:'[^']*'|"[^"]*"|\{[^{}]*\}|[^{}'"])*+\}"""
PIPELINE_PART = re.compile(
    rf"(?P<open>[\w.-]+\s*\()|(?P<close>\))|(?P<name>[\w.-]+)\s*(?P<options>{OPTIONS})?|[\s,]+"
)


class Pipeline(NamedTuple):
    """Passes in order, and the rules that they run under. `read_pass_flags` reads its flags."""

    passes: list[Pass]
    rules: Rules = RULES

    @classmethod
    def of(cls, run: Run) -> "Pipeline":
        return cls(run.passes, run.rules)

    def apply(self, program: Module, in_place: bool = False) -> Run:
        return apply(program, self.passes, self.rules, in_place)

    def flags(self) -> list[str]:
        """The flags that give this pipeline again."""
        return self.pass_flags() + self.rule_flags()

    def pass_flags(self) -> list[str]:
        """The passes with their options, tool and compiled plugins."""
        flags = []
        plugins: list[str] = []
        for pass_ in self.passes:
            if step := step_of(pass_):
                flags.append(f"--llvm-pass={step.text}")
                plugins += step.plugins
            elif pass_.anchors:
                flags.append(f"--pass-pipeline=builtin.module({pass_.nested_text})")
            else:
                flags.append(as_flag(pass_.text))
        if tool := tool_of(self.passes):
            flags.append(f"--llvm-tool={tool}")
        return flags + [f"--{PLUGIN_FLAG}={plugin}" for plugin in dict.fromkeys(plugins)]

    def rule_flags(self) -> list[str]:
        flags = [f"--without={name}" for name in sorted(RULES.on - self.rules.on)]
        flags += [f"--with={name}" for name in sorted(self.rules.on - RULES.on)]
        for (subject, interface), model in self.rules.changes.items():
            if model is None:
                flags.append(f"--detach={subject}:{interface}")
            elif model == RULES.attach(subject, interface).changes[subject, interface]:
                flags.append(f"--attach={subject}:{interface}")
            else:
                message = f"no flag can give {subject} your own model of {interface}"
                raise Error(message, code="own-model")
        return flags


class FlagParser(argparse.ArgumentParser):
    """Reads flags as mlir-opt does, and raises an Error where argparse would exit."""

    def __init__(self, command: str, description: str = "", add_help: bool = True) -> None:
        super().__init__(command, description=description, add_help=add_help, allow_abbrev=False)
        self.passes: dict[str, Pass] = {}  # those that have a flag

    def error(self, message: str) -> NoReturn:
        raise Error(message)

    def print_help(self, file: object = None) -> None:
        print(self.format_help(), end="")  # argparse would hide a failure to write

    def long_flags(self) -> list[str]:
        return [flag[2:] for flag in self._option_string_actions if flag.startswith("--")]

    def find_pass(self, text: str) -> Pass:
        name, options = split_name(text)
        if name not in self.passes:
            raise unknown_name("pass", name, self.passes)
        return self.passes[name].with_options(options)

    def read_pipeline(self, text: str) -> list[Pass]:
        passes = []
        for anchors, part in split_pipeline(text):
            if anchors and anchors[0] not in ("builtin.module", "any"):
                raise Error(f"a pipeline starts at the module: write builtin.module({text})")
            passes.append(self.find_pass(part)._replace(anchors=anchors[1:]))
        return passes

    def read(self, arguments: Sequence[str]) -> argparse.Namespace:
        """A long flag takes one dash or two, and a pass takes options as `--name='key=value'`."""
        flags = self.long_flags()
        words: list[str] = []
        for index, word in enumerate(arguments):
            if word == "--":
                words += arguments[index:]
                break
            name, equals, _ = word.lstrip("-").partition("=")
            if not word.startswith("-") or len(name) < 2:
                words.append(word)
            elif word[:2] in ("-D", "-I") and name not in flags:
                words += [word[:2], word[2:]]
            elif name not in flags:
                offered = [flag for flag in flags if flag not in PASSES or PASSES[flag].is_listed]
                raise unknown_name("pass or flag" if self.passes else "flag", name, offered)
            elif name in self.passes and equals:
                words.append(f"--pass-pipeline={self.find_pass(word).text}")
            else:
                words.append("--" + word.lstrip("-"))
        return self.parse_args(words) if "--" in words else self.parse_intermixed_args(words)


def read_pass_flags(
    parser: FlagParser,
    arguments: Sequence[str],
    asks_llvm: bool = False,
    own_passes: Sequence[Pass] = (),
) -> argparse.Namespace:
    """Read the parser's own flags, and those that give its `pipeline`.

    `asks_llvm` is for a command that has a use of its own for `--llvm-tool`. `own_passes` get
    flags too, and replace registered passes of the same name.
    """
    plugins = plugin_paths(arguments)
    compiled = [path for path in plugins if COMPILED_PLUGIN.search(path)]
    for path in plugins:  # first, since their passes become flags
        if path not in compiled:
            load_plugin(path)
    add_rule_flags(parser)
    parser.passes = PASSES | {pass_.name: pass_ for pass_ in own_passes}
    add_pass_flags(parser)
    options = parser.read(arguments)
    rules = chosen_rules(options)
    if compiled and not any(map(step_of, options.passes)):
        raise Error(f"{compiled[0]} is for LLVM to load; name its pass with --llvm-pass=NAME")
    if options.llvm_tool is not None:
        options.llvm_tool = chosen_tool(options.llvm_tool)
        if not asks_llvm and not any(map(step_of, options.passes)):
            raise Error("--llvm-tool runs only LLVM's passes; name one with --llvm-pass=NAME")
    options.pipeline = Pipeline(with_build(options.passes, options.llvm_tool, compiled), rules)
    del options.passes  # they lack their tool and plugins
    return options


def chosen_flang(options: argparse.Namespace) -> str | None:
    """That of `--flang`, or else that of `--llvm-tool`'s build. None leaves the choice to PATH."""
    if options.flang is not None:
        return named_flang(options.flang)
    if options.llvm_tool:
        return find_tool("flang", Path(options.llvm_tool))
    return None


def plugin_paths(arguments: Sequence[str]) -> list[str]:
    parser = FlagParser("acclab", add_help=False)
    parser.add_argument(f"--{PLUGIN_FLAG}", f"-{PLUGIN_FLAG}", dest="paths", action="append")
    return parser.parse_known_args(arguments)[0].paths or []


def add_pass_flags(parser: FlagParser) -> None:
    group = parser.add_argument_group(
        "passes, run in the order given", "A pass takes its options as --PASS='key=value ...'."
    )
    parser.set_defaults(passes=[])
    group.add_argument(
        "--pass-pipeline",
        dest="passes",
        action="extend",
        type=parser.read_pipeline,
        metavar="PIPELINE",
        help="passes as builtin.module(a,b{key=value})",
    )
    group.add_argument(
        "--llvm-pass",
        dest="passes",
        action="append",
        type=llvm_pass,
        metavar="PASS",
        help="a pass of LLVM's own, such as canonicalize or 'canonicalize{max-iterations=1}'",
    )
    group.add_argument(
        "--llvm-tool", metavar="PATH", help="the fir-opt or mlir-opt that runs each --llvm-pass"
    )
    group.add_argument(
        f"--{PLUGIN_FLAG}",
        metavar="FILE",
        help="run a Python file that adds passes or ops, or have LLVM load a compiled plugin (.so)",
    )
    for name, pass_ in parser.passes.items():
        try:
            group.add_argument(
                f"--{name}", dest="passes", action="append_const", const=pass_, help=help_for(pass_)
            )
        except argparse.ArgumentError:
            raise Error(f"--{name} is a flag already; give that pass another name") from None


def help_for(pass_: Pass) -> str:
    if not pass_.is_listed:
        return argparse.SUPPRESS
    options = "; ".join(map(str, options_of(pass_.function).values()))
    text = f"{pass_.summary} Options: {options}" if options else pass_.summary
    return text.replace("%", "%%")  # argparse formats it


def split_pipeline(text: str) -> list[tuple[tuple[str, ...], str]]:
    """Each pass in `builtin.module(func.func(cse),a{key=value})`, after the ops that it is nested on."""
    passes = []
    anchors: list[str] = []
    offset = 0
    while part := PIPELINE_PART.match(text, offset):
        if part["open"]:
            anchors.append(part["open"].rstrip("( "))
        elif part["close"]:
            if not anchors:
                break
            anchors.pop()
        elif part["name"]:
            passes.append((tuple(anchors), part["name"] + (part["options"] or "")))
        offset = part.end()
    if anchors or offset < len(text):
        raise Error(
            f"cannot read the pipeline '{text}'; write it as builtin.module(a,b{{key=value}})"
        )
    return passes


def add_rule_flags(parser: FlagParser) -> None:
    group = parser.add_argument_group("rules", f"The named rules are {', '.join(NAMED_RULES)}.")
    parser.set_defaults(switches=[])
    group.add_argument("--llvm", choices=["22"], help="start from the rules that LLVM 22.1 shipped")
    for flag, metavar, text in (
        ("without", "RULE", "switch a rule off"),
        ("with", "RULE", "switch a rule on"),
        ("detach", "OP:INTERFACE", "take an interface from an op or a type"),
        ("attach", "OP:INTERFACE", "give an op or a type an interface"),
    ):
        group.add_argument(
            f"--{flag}",
            dest="switches",
            action="append",
            type=partial(switch, flag),
            metavar=metavar,
            help=text,
        )


def switch(flag: str, value: str) -> tuple[str, str]:
    if flag in ("attach", "detach") and ":" not in value:
        raise Error(f"--{flag} takes OP:INTERFACE, such as fir.shape:OutlineRematerialization")
    return flag, value


def chosen_rules(options: argparse.Namespace) -> Rules:
    rules = LLVM_22 if options.llvm else RULES
    for flag, value in options.switches:
        subject, _, interface = value.rpartition(":")
        match flag:
            case "with":
                rules = rules.including(*value.split(","))
            case "without":
                rules = rules.without(*value.split(","))
            case "attach":
                rules = rules.attach(subject, interface)
            case "detach":
                rules = rules.detach(subject, interface)
    return rules
