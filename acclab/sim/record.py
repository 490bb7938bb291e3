"""The record of a simulation: what the program printed, what happened when, and what went wrong."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, NoReturn

from ..ir import Module, Op

FAULTS = {
    "host-address": "the device uses an address in the host's memory",
    "device-address": "the host, or another device, uses an address in a device's memory",
    "not-present": "a clause needs data that is not on the device",
    "out-of-bounds": "an access misses its variable",
    "use-after-free": "an access comes after the end of its variable's life",
    "escaped-private": "a private value is used outside the construct that owns it",
    "arithmetic": "an integer is divided by zero",
    "runtime": "Fortran's runtime, or the program itself, gives up",
    "unsupported": "the simulator cannot run an op or a call",
    "limit": "the program takes too many steps, or too much memory",
}
HAZARDS = {
    "race": "two gangs use the same memory, and one of them writes it",
    "uninitialized": "a private variable is read before it is set",
    "stale": "the host reads data that queued work has yet to deliver",
}


class Finding(NamedTuple):
    """A fault, which stops the run, or a hazard, which does not."""

    kind: str  # a key of FAULTS or HAZARDS
    op: Op
    variable: str | None  # its Fortran name
    message: str
    time: int  # how many events came before it

    @property
    def is_fault(self) -> bool:
        return self.kind in FAULTS

    def __repr__(self) -> str:
        place = f", {self.op.place}" if self.op.place else ""
        return f"{'fault' if self.is_fault else 'hazard'}: {self.message} (at {self.op}{place})"


class Event(NamedTuple):
    """Something that happened between the host and a device. Events are listed as they happen."""

    kind: str  # "to device", "to host", "kernel", "wait", "enqueue", "select" or "print"
    op: Op
    text: str
    device: int | None = None  # None for the host
    queue: int | None = None  # None for synchronous work
    bytes: int = 0
    issued: int | None = None  # for queued work, the index of its "enqueue" event


class Halt(Exception):
    """Ends the run, with an exit status."""

    def __init__(self, status: int) -> None:
        self.status = status


@dataclass(repr=False, eq=False)
class Simulation:
    module: Module  # what ran: the program after the implicit passes
    op: Op  # the op that runs now, or that ran last
    output: str = ""
    error_output: str = ""  # what the program wrote to unit 0, and its STOP message
    status: int = 0  # the exit status; 1 after a fault
    findings: list[Finding] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    steps: int = 0
    result: Any = None  # what a named function returned
    arguments: list[Any] = field(default_factory=list)  # its arguments, as it left them
    _seen: set[tuple[str, str | int | None, int]] = field(default_factory=set)

    def __repr__(self) -> str:
        lines = [*(self.output + self.error_output).splitlines(), *map(repr, self.findings)]
        if self.result is not None:
            lines.append(f"returned {self.result}")
        if self.status and not self.fault:
            lines.append(f"exit status {self.status}")
        return "\n".join(lines) or "ran to its end, and printed nothing"

    @property
    def fault(self) -> Finding | None:
        return next((finding for finding in self.findings if finding.is_fault), None)

    @property
    def hazards(self) -> list[Finding]:
        return [finding for finding in self.findings if not finding.is_fault]

    def stop(self, kind: str, message: str, variable: str | None = None) -> NoReturn:
        self.findings.append(Finding(kind, self.op, variable, message, len(self.events)))
        raise Halt(1)

    def warn(self, kind: str, message: str, variable: str | None, context: Op) -> None:
        """A hazard is told once for each variable and `context`, which is mostly a construct."""
        if (key := (kind, variable or self.op.id, context.id)) not in self._seen:
            self._seen.add(key)
            self.findings.append(Finding(kind, self.op, variable, message, len(self.events)))


class Unsupported(Exception):
    """Raised with the name of what cannot be run."""
