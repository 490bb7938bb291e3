"""The record of a simulation: what the program printed, what happened when, and what went wrong."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from io import StringIO
from typing import Any, NamedTuple, NoReturn, TextIO

from ..ir import Module, Op
from .findings import Cause, Finding
from .schedule import Queue
from .wording import worded

CHECK_IN = 20_000  # steps between two looks at the step limit, the clock and the Stop button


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


class Halt(Exception):
    """Ends the run, with an exit status."""

    def __init__(self, status: int) -> None:
        self.status = status


@dataclass(repr=False, eq=False)
class Simulation:
    module: Module  # what ran: the program after the implicit passes
    op: Op  # the op that runs now, or that ran last
    status: int = 0  # the exit status; 1 after a fault
    findings: list[Finding] = field(default_factory=list)  # the hazards, and the fault
    notes: list[Finding] = field(default_factory=list)  # what is not the program's mistake
    events: list[Event] = field(default_factory=list)
    valid_copies: list[ValidCopy] = field(default_factory=list)  # the first 2,000 changes
    thread_work: list[ThreadWork] = field(default_factory=list)  # the first 4,096 pieces
    steps: int = 0
    result: Any = None  # what a named function returned
    arguments: list[Any] = field(default_factory=list)  # its arguments, as it left them

    # What the run was given.
    argv: Sequence[str] = ()  # the command's arguments, without its name
    stdin: TextIO = field(default_factory=StringIO)
    stdout: TextIO | None = None  # gets the output as it comes
    stderr: TextIO | None = None  # gets the error output, the findings and the notes as they come
    watch: Callable[["Simulation"], None] | None = None  # called now and then; it may `stop`
    max_steps: int = 0

    checkpoint: int = 0  # the machine calls `check_in` once it has taken more steps than this
    ended: bool = False  # the program is over, and only queued work still runs
    _output: StringIO = field(default_factory=StringIO)
    _error_output: StringIO = field(default_factory=StringIO)
    _seen: set[Hashable] = field(default_factory=set)

    def __repr__(self) -> str:
        lines = (self.output + self.error_output).splitlines()
        lines += map(repr, self.notes + self.findings)
        if self.result is not None:
            lines.append(f"returned {self.result}")
        if self.status and not self.fault:
            lines.append(f"exit status {self.status}")
        return "\n".join(lines) or "ran to its end, and printed nothing"

    @property
    def output(self) -> str:
        return self._output.getvalue()

    @property
    def error_output(self) -> str:
        """What the program wrote to unit 0, and its STOP message."""
        return self._error_output.getvalue()

    @property
    def fault(self) -> Finding | None:
        return next((finding for finding in self.findings if finding.is_fault), None)

    @property
    def hazards(self) -> list[Finding]:
        return [finding for finding in self.findings if not finding.is_fault]

    # What the machine and the checks call

    def write(self, text: str) -> None:
        """The program prints this."""
        self._output.write(text)
        self.events.append(Event("print", self.op, text.strip()))
        send(text, self.stdout)

    def write_error(self, text: str) -> None:
        self._error_output.write(text)
        send(text, self.stderr)

    def check_in(self) -> None:
        if self.steps > self.max_steps:
            self.stop(
                "limit",
                f"the program has not ended after {self.max_steps:,} steps; raise max_steps",
            )
        self.checkpoint = min(self.steps + CHECK_IN, self.max_steps)
        if self.watch:
            self.watch(self)

    def stop(
        self,
        kind: str,
        message: str,
        variable: str | None = None,
        *,
        causes: Sequence[Cause] = (),
        advice: str = "",
        at: Op | None = None,
    ) -> NoReturn:
        """A fault at the op that runs now, or `at` another. See wording.py for the words."""
        if not self.ended:  # what goes wrong after the end cannot change the outcome
            self._add(self._finding(kind, message, variable, causes, advice, at), self.findings)
        raise Halt(1)

    def warn(
        self,
        kind: str,
        message: str,
        variable: str | None,
        context: Hashable = None,
        *,
        causes: Sequence[Cause] = (),
        advice: str = "",
        at: Op | None = None,
    ) -> None:
        """A hazard. It is told once for each variable and `context`, by default its first cause.

        One statement is many ops, so it is also told once for each variable and line.
        """
        by_cause = context is None
        if by_cause:
            context = next((op for op, _ in causes if op), at or self.op)
        if not self._is_new((kind, variable or at or self.op, context)):
            return
        finding = self._finding(kind, message, variable, causes, advice, at)
        places = [finding.place]
        if by_cause:
            places += [site.place for site in finding.sites[1:] if site.op][:1]
        are_new = [self._is_new((kind, variable, *each)) for each in enumerate(places)]
        if all(are_new):
            self._add(finding, self.findings)

    def told(self, kind: str, variable: str | None, context: Hashable) -> bool:
        """Would `warn` keep silent? A check on the hot path asks before it builds a message."""
        return (kind, variable or self.op, context) in self._seen

    def note(
        self,
        message: str,
        variable: str | None = None,
        context: Hashable = None,
        *,
        causes: Sequence[Cause] = (),
        advice: str = "",
        at: Op | None = None,
    ) -> None:
        """Something that is no mistake of the program's. It is told once for each `context`."""
        if self._is_new(("note", message if context is None else context)):
            self._add(self._finding("note", message, variable, causes, advice, at), self.notes)

    def _is_new(self, key: Hashable) -> bool:
        is_new = key not in self._seen
        self._seen.add(key)
        return is_new

    def _finding(
        self,
        kind: str,
        message: str,
        variable: str | None,
        causes: Sequence[Cause],
        advice: str,
        at: Op | None,
    ) -> Finding:
        plain = Finding(kind, at or self.op, variable, message, len(self.events), advice=advice)
        return worded(plain, causes, self.module)

    def _add(self, finding: Finding, to: list[Finding]) -> None:
        if self.fault:  # the run has stopped, and what follows is only its unwinding
            return
        to.append(finding)
        send(f"{finding}\n", self.stderr)


def send(text: str, stream: TextIO | None) -> None:
    if stream:
        stream.write(text)
        stream.flush()


class Unsupported(Exception):
    """Raised with the name of what cannot be run."""
