"""The one judge of whether two programs behave alike, and of which pass is to blame.

`judge` gives the verdict on two simulations. `compare` runs the simulations, and on a run it blames
the first pass whose damage lasts: the one after the last stage that still behaves as the input does.
"""

import math
import re
from collections import Counter
from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import replace
from itertools import pairwise, zip_longest
from typing import Any, Literal, NamedTuple

from ..ir import Error, Module
from ..passes import Run
from ..passes.pipeline import Stage
from .entry import CannotSimulate, simulate
from .findings import Finding
from .simulation import Simulation
from .streams import Replay

Simulator = Callable[[Module], Simulation]

CLOCKS = ("_FortranACpuTime", "_FortranASystemClock")  # they count the simulator's steps
REAL = re.compile(r"([-+]?(?:\d+\.\d*|\.\d+)(?:[EeDd][-+]?\d+)?)")


class Verdict(NamedTuple):
    """Same, different with the evidence, or unknown with the cause. docs/simulator.md has the codes."""

    answer: Literal["same", "different", "unknown"]
    code: str
    message: str
    finding: Finding | None = None  # that came, went, or cut a run short
    was: Any = None  # the line, status, result or arguments, before
    now: Any = None  # and after

    @property
    def same(self) -> bool:
        return self.answer == "same"

    @property
    def different(self) -> bool:
        return self.answer == "different"

    def __repr__(self) -> str:
        if self.answer == "unknown":
            return f"cannot tell: {self.message}"
        return self.message


class SkippedStage(NamedTuple):
    name: str
    code: str  # that of the error, or "unsupported"
    reason: str


class Comparison(NamedTuple):
    """Two simulations and the verdict. If a pass is to blame, `after` is that of its stage."""

    before: Simulation
    after: Simulation
    verdict: Verdict
    suspects: tuple[Stage, ...] = ()  # several if the stages between them cannot be judged
    skipped: tuple[SkippedStage, ...] = ()  # the stages of a log that cannot be simulated

    @property
    def same(self) -> bool:
        return self.verdict.same

    @property
    def different(self) -> bool:
        return self.verdict.different

    @property
    def difference(self) -> str | None:
        return None if self.same else repr(self.verdict)

    @property
    def pass_name(self) -> str | None:
        return " or ".join(stage.name for stage in self.suspects) or None

    def __repr__(self) -> str:
        lines = [repr(self.verdict)]
        if self.suspects:
            lines = [f"{self.pass_name} changed what the program does: {self.verdict}"]
        names: dict[str, list[str]] = {}
        for stage in self.skipped:
            names.setdefault(stage.reason, []).append(stage.name)
        lines += [f"skipped {', '.join(names[reason])}: {reason}" for reason in names]
        return "\n".join(lines)


# Two simulations


def judge(before: Simulation, after: Simulation, rounding: bool = False) -> Verdict:
    """Does the second simulation behave as the first? A hazard that went away is no difference.

    With `rounding`, printed reals may differ as those of a sum do in another order.
    """
    verdict = first_difference(before, after, rounding)
    if verdict.code not in ("output", "error-output") or not calls(before.module, CLOCKS):
        return verdict
    found = first_difference(before, replace(after, output=before.output), rounding)
    if found.different and found.code != "error-output":
        return found
    return Verdict("unknown", "clock", f"{verdict}, but the program reads the clock")


def calls(module: Module, prefixes: tuple[str, ...]) -> bool:
    """Does the program call a function that it does not define, whose name has such a prefix?"""
    declared = (op for op in module.children() if op.regions and not op.regions[0].blocks)
    return any(str(op.symbol).startswith(prefixes) for op in declared)


def first_difference(before: Simulation, after: Simulation, rounding: bool) -> Verdict:
    if verdict := changed_line("output", before, after, rounding):
        return verdict
    if before.fault and before.fault.kind in ("unsupported", "limit"):
        message = f"the two agree until the first stops with a {before.fault}"
        return Verdict("unknown", before.fault.kind, message, before.fault)
    cut = after.fault if is_cut_short(after, before) else None
    findings = [finding for finding in after.findings if finding is not cut]
    if added := new_findings(before.findings, findings):
        worst = max(added, key=lambda finding: finding.is_fault)
        return Verdict("different", "new-finding", f"there is a new {worst}", worst)
    if cut:
        message = f"the two agree until the second stops with a {cut}"
        return Verdict("unknown", cut.kind, message, cut)
    if before.fault and not after.fault:
        return Verdict(
            "different", "lost-fault", f"it no longer has the {before.fault}", before.fault
        )
    if verdict := changed_value(before, after):
        return verdict
    if verdict := changed_line("error_output", before, after, rounding):
        return verdict
    # A pass that does what Flang's faulty lowering does is at fault too.
    if added := new_findings(before.notes, after.notes):
        return Verdict("different", "new-note", f"there is a new {added[0]}", added[0])
    if before.fault and before.fault.code == "no-input":
        message = "the two agree until both stop for lack of input; give it as stdin="
        return Verdict("unknown", "no-input", message, before.fault)
    if before.fault:
        return Verdict(
            "same", "same-fault", f"the same: both stop with a {before.fault}", before.fault
        )
    if gone := new_findings(after.findings, before.findings):
        message = f"the same output, but it no longer has the {gone[0]}"
        return Verdict("same", "lost-hazard", message, gone[0])
    return Verdict("same", "same", "the same output, and the same findings")


def step_budget(before: Simulation) -> int:
    """A program that takes more steps than this after a pass is taken to be endless."""
    return 10 * before.steps + 1000


def is_cut_short(after: Simulation, before: Simulation) -> bool:
    """Did the simulator give up, for a cause that is not known to be the program's fault?"""
    if after.fault is None:
        return False
    if after.fault.code == "max-steps":
        return after.steps <= step_budget(before)
    return after.fault.kind == "unsupported" or after.fault.code == "stopped"


def changed_line(
    stream: str, before: Simulation, after: Simulation, rounding: bool
) -> Verdict | None:
    """A line that is missing since its run stopped early is left to the findings to explain."""
    pairs = zip_longest(getattr(before, stream).splitlines(), getattr(after, stream).splitlines())
    for number, (was, now) in enumerate(pairs, 1):
        if was == now or (was is None and before.fault) or (now is None and after.fault):
            continue
        if rounding and was and now and differ_by_rounding(was, now):
            continue
        name = stream.replace("_", " ")
        message = f"line {number} of the {name} was {quoted(was)}, and is {quoted(now)}"
        return Verdict("different", stream.replace("_", "-"), message, was=was, now=now)
    return None


def differ_by_rounding(was: str, now: str) -> bool:
    """The reals agree to five digits, or to ten if they show more than single precision has."""
    old = REAL.split(was)
    new = REAL.split(now)
    if [text.split() for text in old[::2]] != [text.split() for text in new[::2]]:
        return False
    for pair in zip(old[1::2], new[1::2], strict=True):
        digits = max(len(re.sub(r"[EeDd].*|\D", "", text).strip("0")) for text in pair)
        values = [float(text.lower().replace("d", "e")) for text in pair]
        if not math.isclose(*values, rel_tol=1e-10 if digits > 12 else 1e-5):
            return False
    return True


def quoted(line: str | None) -> str:
    return "missing" if line is None else repr(line.strip())


def changed_value(before: Simulation, after: Simulation) -> Verdict | None:
    """Values are compared as text, so that a NaN equals itself."""
    for code, name, was, now in (
        ("status", "exit status", before.status, after.status),
        ("result", "result", before.result, after.result),
        ("arguments", "arguments", plain_arguments(before), plain_arguments(after)),
    ):
        if repr(was) != repr(now):
            message = f"the {name} came out as {was}, and now as {now}"
            return Verdict("different", code, message, was=was, now=now)
    for symbol in sorted(before.globals.keys() | after.globals.keys()):
        was = before.globals.get(symbol)
        now = after.globals.get(symbol)
        if was != now:
            message = f"the global @{symbol} is left with another value"
            return Verdict("different", "global", message, was=was, now=now)
    return None


def plain_arguments(simulation: Simulation) -> list[Any]:
    return [value.tolist() if hasattr(value, "tolist") else value for value in simulation.arguments]


def new_findings(old: list[Finding], new: list[Finding]) -> list[Finding]:
    """Lines move from pass to pass, so findings are matched by kind and variable.

    Races are also counted, since an old one in one kernel must not hide a new one in another.
    """
    unmatched = Counter((finding.kind, finding.variable) for finding in old)
    places = {finding.place for finding in old}
    added = []
    for finding in sorted(new, key=lambda finding: finding.place not in places):
        if not unmatched[finding.kind, finding.variable]:
            added.append(finding)
        elif finding.kind == "race":
            unmatched[finding.kind, finding.variable] -= 1
    return added


# Two programs, or the stages of a run


def compare(
    before: Module | Run,
    after: Module | None = None,
    function: str | None = None,
    arguments: Sequence[Any] = (),
    *,
    baseline: Simulation | None = None,
    **options: Any,
) -> Comparison:
    """Simulate two programs, or the stages of a run, and judge them. The options are `simulate`'s.

    A caller that has simulated the first program gives that as `baseline`. It also limits the steps.
    """
    if isinstance(before, Run) == (after is not None):
        raise Error("compare takes two programs, or one run")
    if baseline:
        options["max_steps"] = step_budget(baseline)

    simulator = simulator_for(function, arguments, **options)
    if not isinstance(before, Run):
        assert after is not None
        first = baseline or simulator(before)
        second = simulator(after)
        return Comparison(first, second, judge(first, second))
    if before.inferred:
        return compare_log(before, simulator)
    first = baseline or simulator(before.input)
    return blame(first, simulator(before.result), before.stages, simulator)


def simulator_for(
    function: str | None = None, arguments: Sequence[Any] = (), **options: Any
) -> Callable[..., Simulation]:
    """`simulate` with the same arguments and input each time. A call may give other options."""
    stdin = options.pop("stdin", "")
    lines: list[str] = []

    def simulator(program: Module, **changes: Any) -> Simulation:
        replay = stdin if isinstance(stdin, str) else Replay(stdin, lines)
        return simulate(program, function, deepcopy(arguments), stdin=replay, **options | changes)

    return simulator


def changed_stages(stages: Sequence[Stage]) -> list[Stage]:
    """The text counts too, since a pass may have edited ops without telling the rewriter."""
    return [
        stage
        for previous, stage in pairwise(stages)
        if stage.edits or repr(stage.module) != repr(previous.module)
    ]


def blame(
    first: Simulation, last: Simulation, stages: Sequence[Stage], simulator: Simulator
) -> Comparison:
    """Search from the end, since what one pass broke, a later one may have fixed."""
    found = Comparison(first, last, judge(first, last))
    if not found.different:
        return found
    changed = changed_stages(stages)
    suspects = changed[-1:]
    for stage in reversed(changed[:-1]):
        simulation = try_stage(stage, simulator)
        if isinstance(simulation, SkippedStage):
            suspects.insert(0, stage)
            continue
        verdict = judge(first, simulation)
        if verdict.same:
            break
        if verdict.different:
            found = Comparison(first, simulation, verdict)
            suspects = []
        suspects.insert(0, stage)
    return found._replace(suspects=tuple(suspects))


def try_stage(stage: Stage, simulator: Simulator) -> Simulation | SkippedStage:
    try:
        simulation = simulator(stage.module)
    except CannotSimulate as refusal:
        return SkippedStage(stage.name, refusal.code, refusal.reason)
    except Error as error:
        return SkippedStage(stage.name, error.code, error.message)
    if simulation.fault and simulation.fault.kind == "unsupported":
        return SkippedStage(stage.name, "unsupported", simulation.fault.message)
    return simulation


def compare_log(log: Run, simulator: Simulator) -> Comparison:
    """Flang's log begins in HLFIR and ends in the LLVM dialect, so only its middle can be run."""
    stages = [log.stages[0], *(stage for stage in log.stages[1:] if stage.edits)]
    simulations: dict[int, Simulation] = {}
    skipped = []
    for index, stage in enumerate(stages):
        outcome = try_stage(stage, simulator)
        if isinstance(outcome, SkippedStage):
            skipped.append(outcome)
        else:
            simulations[index] = outcome
    if not simulations:
        reasons = "; ".join(dict.fromkeys(stage.reason for stage in skipped))
        raise CannotSimulate("no-stage", f"no stage of this log can be simulated: {reasons}")
    start = min(simulations)
    end = max(simulations)
    found = blame(simulations[start], simulations[end], stages[start : end + 1], simulator)
    if start == end and skipped:
        verdict = Verdict("unknown", "one-stage", "only one stage can be simulated")
        found = found._replace(verdict=verdict)
    return found._replace(skipped=tuple(skipped))
