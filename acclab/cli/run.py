"""`acclab run`: simulate a program on a host and its devices."""

import argparse
import gc
import io
import sys
from collections.abc import Callable, Sequence
from functools import partial

from tqdm import tqdm

from ..driver import loading
from ..driver.flags import FlagParser, read_pass_flags
from ..driver.opt_main import require_success
from ..ir import Error, Module
from ..passes import Run
from ..sim import Comparison, Finding, Simulation
from ..sim.checks.quirks import may_be_side_effect
from ..sim.judge import blame, changed_stages, new_findings, simulator_for
from ..sim.machine import Settings
from ..sim.serial import with_serial_verdict
from .shared import (
    add_compiler_flags,
    compiler_of,
    read_standard_input,
    write_output,
)

ABOUT = (
    "Simulate a program. Its output goes to stdout, and findings to stderr. "
    "It reads this command's standard input, and gets the arguments after `--`."
)
SETTINGS = {
    "gangs": "gangs of a construct with no num_gangs",
    "devices": "devices, numbered from 0",
    "max_steps": "ops to run",
    "max_bytes": "bytes alive at once",
    "seed": "seed of random_number, where 0 gives Flang's numbers",
}
PROGRESS_DELAY = 2  # seconds


def main(arguments: Sequence[str]) -> int:
    options = read_flags(list(arguments))
    run = options.pipeline.apply(read_program(options))
    require_success(run)
    gc.enable()  # unlike the other commands, this one may run for long
    simulator = simulator_for(
        options.function,
        implicit=not options.no_implicit,
        rules=run.rules,
        argv=options.argv,
        stdin=sys.stdin or "",
        **{name: getattr(options, name) for name in Settings._fields},
    )
    with tqdm(
        unit=" steps", unit_scale=True, delay=PROGRESS_DELAY, leave=False, disable=None
    ) as bar:
        output = Output(partial(write_output, "-"), bar)
        errors = Output(sys.stderr.write, bar)
        simulator = partial(simulator, watch=lambda so_far: output.show_progress(so_far.steps))
        report = Report(errors, has_passes=bool(run.passes))
        try:
            done = simulator(run.result, stdout=output, stderr=errors, on_finding=report.add)
            status = judged_status(run, done, simulator, report, options)
        finally:
            report.release()
    if done.result is not None:
        print(f"returned {done.result}", file=sys.stderr)
    return status


class Report:
    """Prints each finding as it comes, but holds back those for which a compiler may be to blame."""

    def __init__(self, errors: "Output", has_passes: bool) -> None:
        self.errors = errors
        self.has_passes = has_passes
        self.held: list[Finding] = []

    def add(self, finding: Finding, so_far: Simulation) -> None:
        if finding.kind != "note" and (self.has_passes or may_be_side_effect(finding, so_far)):
            self.held.append(finding)
        else:
            self.write(finding)

    def release(self) -> None:
        while self.held:
            self.write(self.held.pop(0))

    def write(self, what: object) -> None:
        self.errors.write(f"{what}\n")


def judged_status(
    run: Run,
    done: Simulation,
    simulator: Callable[..., Simulation],
    report: Report,
    options: argparse.Namespace,
) -> int:
    """Ask whether Flang or a pass broke the program, and report it."""
    before = done
    if changed_stages(run.stages):
        try:
            before = simulator(run.input)
        except Error as error:
            report.release()
            report.write(f"note: the passes are not judged, since before them {error.message}")
            return done.status % 256
    own = before
    if not options.function:
        own = with_serial_verdict(run.input, before, simulator)
    if own.findings != before.findings:
        excused = [finding for finding in before.findings if finding not in own.findings]
        report.held = new_findings(excused, report.held)
    is_blamed = False
    if before is not done and not before.findings:
        is_blamed = blame_passes(blame(before, done, run.stages, simulator), report)
    report.release()
    if own.serial and not own.serial.verdict.same:
        report.write(own.serial)
    # Who takes a fix away with --without asks to see the damage, and the command has not failed.
    is_asked_for = any(flag == "without" for flag, _ in options.switches)
    if own.miscompiled or (is_blamed and not is_asked_for):
        return 1
    return done.status % 256


def blame_passes(found: Comparison, report: Report) -> bool:
    """The program was right before the passes, so advice on its Fortran would mislead."""
    verdict = found.verdict
    if not found.different:
        if not found.same and not found.after.fault:
            report.write(f"note: the passes are not judged: {verdict.message}")
        return False
    report.held = [finding._replace(advice="") for finding in report.held]
    report.release()
    evidence = verdict.message
    if verdict.finding:
        evidence = f"there is a new {verdict.finding.headline}"
    report.write(f"miscompiled: {found.pass_name} changed what the program does: {evidence}")
    return True


def flag_parser() -> FlagParser:
    parser = FlagParser("acclab run", ABOUT)
    parser.add_argument(
        "files", nargs="*", help="Fortran files; or IR, an example's name, or - for stdin"
    )
    add_compiler_flags(parser)
    parser.add_argument(
        "--function", metavar="NAME", help="run this function, not the main program"
    )
    parser.add_argument(
        "--no-implicit", action="store_true", help="do not run the implicit passes first"
    )
    for name, default in Settings._field_defaults.items():
        flag = f"--{name.replace('_', '-')}"
        text = f"{SETTINGS[name]}; default: {default}"
        parser.add_argument(flag, type=int, default=default, metavar="N", help=text)
    return parser


def read_flags(arguments: list[str]) -> argparse.Namespace:
    end = arguments.index("--") if "--" in arguments else len(arguments)
    options = read_pass_flags(flag_parser(), arguments[:end])
    options.argv = arguments[end + 1 :]
    if not options.files:  # `acclab run -- -odd.fir` names a file
        options.files = [options.argv.pop(0) if options.argv else "-"]
    return options


def read_program(options: argparse.Namespace) -> Module:
    if options.files == ["-"]:
        return loading.read_module(read_standard_input())
    return loading.read_program(list(map(loading.find, options.files)), compiler_of(options))


class Output(io.StringIO):
    """Passes text on as it comes, and keeps the progress bar out of its way."""

    def __init__(self, send: Callable[[str], object], bar: tqdm) -> None:
        super().__init__()
        self.send = send
        self.bar = bar
        self.line_is_open = False  # the bar would wipe out a prompt

    def write(self, text: str) -> int:
        if not self.line_is_open:
            self.bar.clear()
        self.send(text)
        self.line_is_open = not text.endswith("\n")
        return len(text)

    def show_progress(self, steps: int) -> None:
        if not self.line_is_open:
            self.bar.update(steps - self.bar.n)
