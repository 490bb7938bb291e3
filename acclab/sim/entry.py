"""`simulate`: runs a program on a new machine."""

import struct
from collections.abc import Sequence
from contextlib import suppress
from io import StringIO
from typing import Any, TextIO

from ..ir import RULES, Error, Module, Op, Rules, unknown_name
from ..ir.errors import Place
from . import registry
from .arguments import PassedArgument
from .implicit import note_undeclared_globals, with_implicit_clauses
from .machine import Machine, Settings
from .recorder import Halt, OnFinding, Recorder, Unsupported, Watch
from .simulation import Simulation
from .streams import OutputStream, Streams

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


class CannotSimulate(Error):
    """A refusal before the run starts. The code is "hlfir", "llvm-dialect", "no-main" or "no-stage"."""

    def __init__(
        self, code: str, reason: str, advice: str = "", place: Place | None = None
    ) -> None:
        super().__init__(f"{reason}; {advice}" if advice else reason, place, code=code)
        self.reason = reason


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
    watch: Watch | None = None,
    on_finding: OnFinding | None = None,
    on_host: bool = False,
    **settings: int,
) -> Simulation:
    """Run the main program, or one function on these arguments.

    The implicit passes run first, with `rules`, unless `implicit` is False. The settings are
    `gangs`, `devices`, `max_steps`, `max_bytes` and `seed`. With `on_host`, each construct runs
    in place, as under `if(.false.)`.
    """
    if not isinstance(program, Module):
        raise Error("simulate takes a program, such as acclab.load(...) or run.result")
    for name, value in settings.items():
        if name not in Settings._fields:
            raise unknown_name("setting", name, Settings._fields)
        if not isinstance(value, int) or (value < 1 and name != "seed"):
            raise Error(f"{name} must be a whole number above 0, not {value!r}")
    registry.load()
    refuse_other_levels(program)
    module = with_implicit_clauses(program, rules) if implicit else program
    entry = find_entry(module, function)
    if len(arguments) != len(entry.body.args) and (function or entry.symbol != "main"):
        raise Error(
            f"@{entry.symbol} takes {len(entry.body.args)} arguments, and {len(arguments)} are given"
        )
    if isinstance(stdin, str):
        stdin = StringIO(stdin)
    streams = Streams(list(map(str, argv)), stdin, OutputStream(stdout), OutputStream(stderr))
    chosen = Settings(**settings)
    simulation = Simulation(module, entry)
    record = Recorder(simulation, streams, chosen.max_steps, watch, on_finding)
    machine = Machine(record, chosen)
    if implicit:
        note_undeclared_globals(program, record)
    machine.on_host = on_host
    try:
        run(machine, entry, arguments)
    except Halt as halt:
        simulation.status = halt.status
    simulation.bytes_in_use = machine.memory.used
    return record.flush()


def refuse_other_levels(program: Module) -> None:
    """The simulator runs FIR: not what Flang makes FIR from, nor what it makes of it."""
    for op in program.walk():
        # The recipes that acc-implicit-data makes have a nameless hlfir.declare even in FIR.
        if op.name.startswith("hlfir.") and op.attrs.get("uniq_name") != '""':
            raise CannotSimulate(
                "hlfir",
                "this is HLFIR, which the simulator does not run",
                "use `flang -fc1 -emit-fir`",
                op.place,
            )
    for op in program.functions():
        from_flang = "fir.defaultkind" in program.attrs or str(op.symbol).startswith("_Q")
        if op.name == "llvm.func" and from_flang:  # its descriptors are not the simulator's
            raise CannotSimulate(
                "llvm-dialect",
                "this is Fortran in the LLVM dialect, which the simulator does not run",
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
            str(entry.symbol),
            [argument.value for argument in arguments] or [0] * len(entry.body.args),
        )
        record.simulation.result = results[0] if len(results) == 1 else tuple(results) or None
        record.simulation.arguments = [argument.read_back() for argument in arguments]
        if entry.symbol != "_QQmain":
            record.simulation.globals = m.changed_globals()
    except Unsupported as what:
        record.stop("unsupported", f"the simulator cannot run {what}")
    except RecursionError:
        record.stop("limit", "the program's calls are nested too deeply", code="recursion")
    except MemoryError:
        record.stop(
            "limit", "the program needs more memory than Python can get here", code="max-bytes"
        )
    except MISFITS:
        culprit = record.op.name
        if "callee" in record.op.attrs:
            culprit = f"a call of {record.op.attrs['callee']}"
        record.stop(
            "unsupported", f"the simulator cannot run {culprit} on the values that it has here"
        )
    finally:
        finish_queues(m)


def finish_queues(m: Machine) -> None:
    """Work that nothing waited for still runs, though the variables of the program have ended."""
    m.record.ended = True
    with suppress(Halt, Unsupported):
        for device in () if m.record.simulation.fault else m.devices.values():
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
        raise CannotSimulate(
            "no-main",
            "there is no main program",
            f"name a function to run: {', '.join(functions) or 'there is none'}",
        )
    names = {
        symbol.rpartition("P")[2]: op for symbol, op in functions.items() if symbol.startswith("_Q")
    } | functions
    if (name := name.lstrip("@")) not in names:
        raise unknown_name("function", name, names)
    return names[name]
