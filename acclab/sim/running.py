"""`simulate` and `compare`."""

import struct
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import deepcopy
from io import StringIO
from itertools import zip_longest
from typing import Any, NamedTuple, TextIO

from ..ir import RULES, Error, Module, Op, Rules, unknown_name
from ..passes import Run, apply
from .arguments import PassedArgument
from .checks import members, races, validity  # noqa: F401
from .findings import Finding
from .machine import Machine, Settings
from .ops import gangs, gpu, low_level, numbers, openmp  # noqa: F401 (they fill the machine's tables)
from .record import Halt, Simulation, Unsupported
from .runtime import chance, intrinsics, openacc_routines, process, statements  # noqa: F401

IMPLICIT = ("acc-implicit-declare", "offload-livein-value-canonicalization", "acc-implicit-data")
# The live-in pass is there only to let a declared global be the device's own. It fixes nothing else.
LEFT_OUT = ("constant-remat", "shape-remat", "convert-remat", "narrow-convert-remat")
# IR that verifies may still give an op a value of a kind that its meaning does not expect.
MISFITS = (
    ArithmeticError,
    AttributeError,
    LookupError,
    TypeError,
    ValueError,
    StopIteration,
    struct.error,
)


def simulate(
    program: Module,
    function: str | None = None,
    arguments: Sequence[Any] = (),
    *,
    implicit: bool = True,
    rules: Rules = RULES,
    argv: Sequence[str] = (),
    stdin: str | TextIO = "",
    stdout: TextIO | None = None,
    stderr: TextIO | None = None,
    watch: Callable[[Simulation], None] | None = None,
    **settings: int,
) -> Simulation:
    """Run the main program, or one function on these arguments.

    The implicit passes run first, with `rules`, unless `implicit` is False. The settings are
    `gangs`, `devices`, `max_steps`, `max_bytes` and `seed`.
    """
    if not isinstance(program, Module):
        raise Error("simulate takes a program, such as acclab.load(...) or run.result")
    for name, value in settings.items():
        if name not in Settings._fields:
            raise unknown_name("setting", name, Settings._fields)
        if not isinstance(value, int) or (value < 1 and name != "seed"):
            raise Error(f"{name} must be a whole number above 0, not {value!r}")
    refuse_other_levels(program)
    module = apply(program, IMPLICIT, rules.without(*LEFT_OUT)).result if implicit else program
    entry = find_entry(module, function)
    if len(arguments) != len(entry.body.args) and (function or entry.symbol != "main"):
        raise Error(
            f"@{entry.symbol} takes {len(entry.body.args)} arguments, and {len(arguments)} are given"
        )
    record = Simulation(
        module,
        entry,
        argv=[str(each) for each in argv],
        stdin=StringIO(stdin) if isinstance(stdin, str) else stdin,
        stdout=stdout,
        stderr=stderr,
        watch=watch,
        max_steps=Settings(**settings).max_steps,
    )
    try:
        run(Machine(record, Settings(**settings)), entry, arguments)
    except Halt as halt:
        record.status = halt.status
    return record


def refuse_other_levels(program: Module) -> None:
    """The simulator runs FIR: not what Flang makes FIR from, nor what it makes of it."""
    for op in program.walk():
        # The recipes that acc-implicit-data makes have a nameless hlfir.declare even in FIR.
        if op.name.startswith("hlfir.") and op.attrs.get("uniq_name") != '""':
            raise Error(
                "this is HLFIR, which the simulator does not run; use `flang -fc1 -emit-fir`",
                op.place,
            )
    for op in program.functions():
        from_flang = "fir.defaultkind" in program.attrs or str(op.symbol).startswith("_Q")
        if op.name == "llvm.func" and from_flang:  # its descriptors are not the simulator's
            raise Error(
                "this is Fortran in the LLVM dialect, which the simulator does not run; "
                "use a stage before cg-rewrite, or `flang -fc1 -emit-fir`",
                op.place,
            )


def run(m: Machine, entry: Op, given: Sequence[Any]) -> None:
    record = m.record
    arguments = [
        PassedArgument(m, parameter, value)
        for parameter, value in zip(entry.body.args, given, strict=False)
    ]
    try:
        results = m.call(
            str(entry.symbol), [each.value for each in arguments] or [0] * len(entry.body.args)
        )
        record.result = results[0] if len(results) == 1 else tuple(results) or None
        record.arguments = [each.read_back() for each in arguments]
    except Unsupported as what:
        record.stop("unsupported", f"the simulator cannot run {what}")
    except RecursionError:
        record.stop("limit", "the program's calls are nested too deeply")
    except MemoryError:
        record.stop("limit", "the program needs more memory than Python can get here")
    except MISFITS:
        record.stop(
            "unsupported",
            f"the simulator cannot run {record.op.name} on the values that it has here",
        )
    finally:
        finish_queues(m)


def finish_queues(m: Machine) -> None:
    """Work that nothing waited for still runs, though the variables of the program have ended."""
    m.record.ended = True
    with suppress(Halt, Unsupported):
        for device in () if m.record.fault else m.devices.values():
            device.drain(list(device.queues), next(m.tickets))
    m.schedule.pending = 0  # the rest will never run, so the checks may say what they held back
    for device in m.devices.values():
        device.between_jobs()


def find_entry(module: Module, name: str | None) -> Op:
    """A function by its symbol or its Fortran name; by default the main program, or the only function."""
    functions = {str(op.symbol): op for op in module.functions()}
    if name is None:
        if main := functions.get("_QQmain") or functions.get("main"):
            return main
        if len(functions) == 1 and not (only := next(iter(functions.values()))).body.args:
            return only
        raise Error(
            f"there is no main program; name a function to run: {', '.join(functions) or 'there is none'}"
        )
    names = {
        symbol.rpartition("P")[2]: op for symbol, op in functions.items() if symbol.startswith("_Q")
    } | functions
    if (name := name.lstrip("@")) not in names:
        raise unknown_name("function", name, names)
    return names[name]


class Comparison(NamedTuple):
    """Two simulations, and how the second first differs, or why that cannot be told."""

    before: Simulation
    after: Simulation
    difference: str | None
    pass_name: str | None = None  # on a run, the first pass after which there is a difference
    skipped: tuple[str, ...] = ()  # on a log, the stages that cannot be simulated, and why

    @property
    def same(self) -> bool:
        return self.difference is None

    def __repr__(self) -> str:
        return "\n".join([self.verdict(), *self.skipped])

    def verdict(self) -> str:
        if self.pass_name:
            return f"{self.pass_name} changed what the program does: {self.difference}"
        if self.difference:
            return self.difference
        if fault := self.before.fault:
            return f"the same: both stop with a {fault}"
        if gone := new_findings(self.after.findings, self.before.findings):
            return f"the same output, but it no longer has the {gone[0]}"
        return "the same output, and the same findings"


def compare(
    before: Module | Run,
    after: Module | None = None,
    function: str | None = None,
    arguments: Sequence[Any] = (),
    **options: Any,
) -> Comparison:
    """Simulate two programs, or each stage of a run, and report the first difference."""

    if not isinstance(options.get("stdin", ""), str):  # each run reads all of it
        options["stdin"] = options["stdin"].read()

    def simulated(program: Module) -> Simulation:
        return simulate(program, function, deepcopy(arguments), **options)

    if isinstance(before, Run) == (after is not None):
        raise Error("compare takes two programs, or one run")
    if not isinstance(before, Run):
        assert after is not None
        first, second = simulated(before), simulated(after)
        return Comparison(first, second, difference(first, second) or cut_short(first, second))
    if before.inferred:
        return compare_log(before, simulated)
    first, last = simulated(before.input), simulated(before.result)
    if not difference(first, last):  # what one pass broke, a later one may have fixed
        return Comparison(first, last, cut_short(first, last))
    changed = [stage for stage in before.stages[1:] if stage.edits]
    for stage in changed[:-1]:
        if found := difference(first, second := simulated(stage.module)):
            return Comparison(first, second, found, stage.name)
    return Comparison(first, last, difference(first, last), changed[-1].name if changed else None)


def compare_log(log: Run, simulated: Callable[[Module], Simulation]) -> Comparison:
    """Flang's log begins in HLFIR and ends in the LLVM dialect, so only its middle can be run."""
    ran: list[tuple[str, Simulation]] = []
    skipped: dict[str, list[str]] = {}
    suspects = []  # the passes since the last stage that ran
    for stage in [log.stages[0], *(stage for stage in log.stages[1:] if stage.edits)]:
        suspects.append(stage.name)
        try:
            simulation = simulated(stage.module)
            if simulation.fault and simulation.fault.kind == "unsupported":
                raise Error(simulation.fault.message)
        except Error as error:
            skipped.setdefault(error.message.partition(";")[0], []).append(stage.name)
        else:
            ran.append((" or ".join(suspects), simulation))
            suspects = []
    if not ran:
        raise Error(f"no stage of this log can be simulated: {'; '.join(skipped)}")
    lines = tuple(f"skipped {', '.join(names)}: {cause}" for cause, names in skipped.items())
    first, last = ran[0][1], ran[-1][1]
    if difference(first, last):  # what one pass broke, a later one may have fixed
        name, second = next(each for each in ran if difference(first, each[1]))
        return Comparison(first, second, difference(first, second), name, lines)
    if len(ran) == 1 and skipped:
        return Comparison(first, last, "cannot tell: only one stage can be simulated", None, lines)
    return Comparison(first, last, cut_short(first, last), None, lines)


def cut_short(a: Simulation, b: Simulation) -> str | None:
    """Two runs that the simulator could not finish are not known to be the same."""
    if a.fault and b.fault and a.fault.kind in ("unsupported", "limit"):
        return f"cannot tell: the two agree until both stop with a {a.fault}"
    return None


def new_findings(had: list[Finding], has: list[Finding]) -> list[Finding]:
    """Lines move from pass to pass, so findings are matched by kind and variable.

    Races are also counted, since an old one in one kernel must not hide a new one in another.
    """
    left, found = Counter((each.kind, each.variable) for each in had), []
    places = {each.place for each in had}
    for finding in sorted(has, key=lambda each: each.place not in places):
        if not left[finding.kind, finding.variable]:
            found.append(finding)
        elif finding.kind == "race":
            left[finding.kind, finding.variable] -= 1
    return found


def difference(a: Simulation, b: Simulation) -> str | None:
    for number, (old, new) in enumerate(
        zip_longest(a.output.splitlines(), b.output.splitlines()), 1
    ):
        if old != new and not (old is None and a.fault) and not (new is None and b.fault):
            old_text, new_text = (
                repr(line.strip()) if line is not None else "missing" for line in (old, new)
            )
            return f"line {number} of the output was {old_text}, and is {new_text}"
    if new_ones := new_findings(a.findings, b.findings):
        return f"there is a new {max(new_ones, key=lambda finding: finding.is_fault)}"
    if a.fault and not b.fault:
        return f"it no longer has the {a.fault}"
    for what, was, now in (
        ("exit status", a.status, b.status),
        ("result", a.result, b.result),
        ("arguments", [*map(plain, a.arguments)], [*map(plain, b.arguments)]),
    ):
        if repr(was) != repr(now):
            return f"the {what} came out as {was}, and now as {now}"
    # A pass that does what Flang's faulty lowering does is at fault too.
    if new_ones := new_findings(a.notes, b.notes):
        return f"there is a new {new_ones[0]}"
    return None


def plain(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else value
