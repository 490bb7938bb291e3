"""The result of a simulation: what the program printed, what happened when, and what went wrong."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from ..ir import Module, Op
from .findings import Finding
from .schedule import Queue

if TYPE_CHECKING:
    from .serial import SerialComparison


class Event(NamedTuple):
    """Something that happened between the host and a device. Events are listed as they happen."""

    kind: str  # "to device", "to host", "kernel", "wait", "enqueue", "select" or "print"
    op: Op
    text: str  # for people only
    device: int | None = None  # that does the work, is waited for, or is selected
    queue: int | None = None  # that holds the work; None for synchronous work
    bytes: int = 0
    issued: int | None = None  # for queued work, the index of its "enqueue" event
    variable: str | None = None  # that a transfer copies
    awaited: tuple[int, ...] = ()  # the queues that a wait names; with none, it waits for all
    waiter: Queue | None = None  # the queue that waits; None if the host does


class ValidCopy(NamedTuple):
    """Which side holds a valid copy of a mapped variable, from now until its next entry."""

    time: int  # how many events came before it
    op: Op  # the directive, call or write that brought this about
    variable: str
    device: int
    valid: str  # "host", "device", "both" or "neither"; "split" if each has a part
    mapped: bool  # does the device have a copy?
    users: int  # the sum of the present table's two counts


@dataclass(frozen=True, slots=True)
class ThreadWork:
    """A thread ran an iteration of an scf.parallel, or wrote an element."""

    kind: str  # "iteration" or "wrote"
    op: Op  # the loop, or the store
    launch: Op
    block: tuple[int, ...]  # x, y and z
    thread: tuple[int, ...]
    index: tuple[int, ...]  # the loop's counters, or the element's number in memory, from 0
    variable: str | None = None  # that was written


class LoopRun(NamedTuple):
    """One way in which an acc.loop ran."""

    op: Op
    on_device: bool
    # "gang", "worker" and "vector lane", where several shared it; "any" if it leaves that open.
    levels: frozenset[str] = frozenset()


class QuirkSite(NamedTuple):
    """A place at which the run met a known fault of Flang's. Only the first of a code has a note."""

    code: str
    variable: str | None
    op: Op


@dataclass(repr=False, eq=False)
class Simulation:
    module: Module  # what ran: the program after the implicit passes
    op: Op  # the op that ran last
    output: str = ""
    error_output: str = ""  # what the program wrote to unit 0, and its STOP message
    status: int = 0  # the exit status; 1 after a fault
    findings: list[Finding] = field(default_factory=list)  # the hazards, and the fault
    notes: list[Finding] = field(default_factory=list)  # what is not the program's mistake
    events: list[Event] = field(default_factory=list)
    valid_copies: list[ValidCopy] = field(default_factory=list)  # the first 2,000 changes
    thread_work: list[ThreadWork] = field(default_factory=list)  # the first 4,096 pieces
    loop_runs: set[LoopRun] = field(default_factory=set)
    steps: int = 0
    bytes_in_use: int = 0  # in all memories, at the end
    result: Any = None  # what a named function returned
    arguments: list[Any] = field(default_factory=list)  # its arguments, as it left them
    globals: dict[str, bytes] = field(default_factory=dict)  # those that it changed, by symbol
    quirks: set[QuirkSite] = field(default_factory=set)
    serial: "SerialComparison | None" = None  # for Fortran with OpenACC that had no finding

    def __repr__(self) -> str:
        lines = (self.output + self.error_output).splitlines()
        lines += map(repr, self.notes + self.findings)
        if self.serial and not self.serial.verdict.same:
            lines.append(repr(self.serial))
        if self.result is not None:
            lines.append(f"returned {self.result}")
        if self.status and not self.fault:
            lines.append(f"exit status {self.status}")
        return "\n".join(lines) or "ran to its end, and printed nothing"

    @property
    def fault(self) -> Finding | None:
        return next((finding for finding in self.findings if finding.is_fault), None)

    @property
    def ran_openmp(self) -> bool:
        """If so, to have no finding says nothing about its threads and its transfers."""
        return any(note.code == "openmp" for note in self.notes)

    @property
    def miscompiled(self) -> bool:
        return self.serial is not None and self.serial.verdict.different

    @property
    def hazards(self) -> list[Finding]:
        return [finding for finding in self.findings if not finding.is_fault]
