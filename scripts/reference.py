"""Write docs/reference.md from the code: the passes, rules, findings and flags."""

import argparse
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from acclab.cli import COMMANDS
from acclab.cli.shared import add_compiler_flags
from acclab.driver.flags import FlagParser, add_pass_flags, add_rule_flags, help_for
from acclab.ir import LLVM_22, NAMED_RULES
from acclab.ir.interfaces import INTERFACES
from acclab.passes.pipeline import PASSES
from acclab.sim.findings import FAULTS, HAZARDS

PAGE = Path(__file__).parent.parent / "docs/reference.md"
STATES = {True: "on", False: "off"}


def passes() -> str:
    lines = []
    for pass_ in sorted(PASSES.values(), key=lambda pass_: pass_.name):
        if pass_.is_built_in and pass_.is_listed:
            lines.append(f"- `{pass_.name}`: {help_for(pass_)}")
    return "\n".join(lines)


def rules() -> str:
    lines = ["| Rule | LLVM PR | Default | LLVM 22 | When on |", "|---|---|---|---|---|"]
    for rule in NAMED_RULES.values():
        states = f"{STATES[rule.default]} | {STATES[LLVM_22.enabled(rule.name)]}"
        lines.append(
            f"| `{rule.name}` | {rule.pull_request or 'none'} | {states} | {rule.summary} |"
        )
    return "\n".join(lines)


def findings(kinds: dict[str, str]) -> str:
    return "\n".join(f"- `{kind}`: {meaning}" for kind, meaning in kinds.items())


def flags(parser: argparse.ArgumentParser, leave_out: Iterable[str] = ()) -> list[str]:
    lines = []
    for action in parser._actions:
        if not action.option_strings or action.dest == "help":
            continue
        words = action.option_strings[-1]
        if action.choices or action.nargs != 0:
            words += f" {action.metavar or '|'.join(action.choices or [action.dest.upper()])}"
        lines.append(f"- `{words}`: {action.help}")
    return [line for line in lines if line not in leave_out]


def shared_flags() -> list[str]:
    parser = FlagParser("acclab")
    add_pass_flags(parser)
    add_rule_flags(parser)
    add_compiler_flags(parser)
    return flags(parser)


def commands() -> str:
    sections = []
    for name in COMMANDS:
        command = import_module(f"acclab.cli.{name.replace('-', '_')}")
        summary = command.__doc__.partition(": ")[2].splitlines()[0]
        lines = [f"**`acclab {name}`**: {summary}"]
        if hasattr(command, "flag_parser"):
            lines += ["", *flags(command.flag_parser(), leave_out=shared_flags())]
        else:
            lines.append(f"See `acclab {name} --help`.")
        sections.append("\n".join(lines))
    return "\n\n".join(sections)


def page() -> str:
    shared = "\n".join(shared_flags())
    interfaces = ", ".join(f"`{name}`" for name in INTERFACES)
    return f"""\
# Passes, rules, findings and flags

<!-- `make reference` writes this page from the code. -->

## Passes

{passes()}

## Rules

A rule with no pull request is acclab's own fix for a fault that upstream still has.

{rules()}

The interfaces are {interfaces}. A name may leave out `OpInterface` or `Type`.

## Findings

A fault stops the run:

{findings(FAULTS)}

A hazard does not:

{findings(HAZARDS)}

## Commands

The input is IR, Fortran, an example's name, or `-`. Passes are flags, as in `--cse`, and run in
order. A long flag takes one dash or two. Each command that runs passes also takes:

{shared}

{commands()}
"""


if __name__ == "__main__":
    PAGE.write_text(page())
