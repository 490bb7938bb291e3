"""Fills in a `Simulation` while the machine runs. The ops and the checks report to it."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NoReturn

from ..ir import Op
from .findings import Cause, Finding
from .simulation import Event, Simulation
from .streams import Streams
from .wording import worded

CHECK_IN = 20_000  # steps between two tests of the step limit, and two calls of `watch`

Watch = Callable[[Simulation], None]
OnFinding = Callable[[Finding, Simulation], None]  # takes the place of writing it to stderr


class Halt(Exception):
    """Ends the run, with an exit status."""

    def __init__(self, status: int) -> None:
        self.status = status


class Unsupported(Exception):
    """Raised with the name of what cannot be run."""


class StopRequested(Exception):
    """A `watch` raises this, with its reason, to end the run with a `limit` fault."""


class Recorder:
    def __init__(
        self,
        simulation: Simulation,
        streams: Streams,
        max_steps: int,
        watch: Watch | None = None,
        on_finding: OnFinding | None = None,
    ) -> None:
        self.simulation = simulation
        self.streams = streams
        self.max_steps = max_steps
        self.watch = watch
        self.on_finding = on_finding
        self.op = simulation.op  # the op that runs now
        self.steps = 0
        self.checkpoint = 0  # the machine calls `check_in` once it has taken more steps than this
        self.ended = False  # the program is over, and only queued work still runs
        self._seen: set[Hashable] = set()

    def flush(self) -> Simulation:
        """Bring the simulation up to date."""
        self.simulation.op = self.op
        self.simulation.steps = self.steps
        self.simulation.output = self.streams.stdout.kept.getvalue()
        self.simulation.error_output = self.streams.stderr.kept.getvalue()
        return self.simulation

    def write(self, text: str) -> None:
        """The program prints this."""
        self.simulation.events.append(Event("print", self.op, text.strip()))
        self.streams.stdout.write(text)

    def check_in(self) -> None:
        if self.steps > self.max_steps:
            message = f"the program has not ended after {self.max_steps:,} steps; raise max_steps"
            self.stop("limit", message, code="max-steps")
        self.checkpoint = min(self.steps + CHECK_IN, self.max_steps)
        if self.watch is None:
            return
        try:
            self.watch(self.flush())
        except StopRequested as request:
            self.stop("limit", str(request), code="stopped")

    def stop(
        self,
        kind: str,
        message: str,
        variable: str | None = None,
        *,
        at: Op | None = None,
        **fields: Any,
    ) -> NoReturn:
        """A fault at the op that runs now, or `at` another. The `fields` are a `Finding`'s."""
        if not self.ended:  # what goes wrong after the end cannot change the outcome
            self._add(self._finding(kind, message, variable, at, **fields))
        raise Halt(1)

    def warn(
        self,
        kind: str,
        message: str,
        variable: str | None,
        context: Hashable = None,
        *,
        causes: Sequence[Cause] = (),
        at: Op | None = None,
        **fields: Any,
    ) -> None:
        """A hazard. It is reported once for each variable and `context`, by default its first cause.

        One statement is many ops, so it is also reported once for each variable and line.
        """
        by_cause = context is None
        if by_cause:
            context = next((op for op, _ in causes if op), at or self.op)
        if not self._is_new((kind, variable or at or self.op, context)):
            return
        finding = self._finding(kind, message, variable, at, causes, **fields)
        places = [finding.place]
        if by_cause:
            places += [site.place for site in finding.sites[1:] if site.op][:1]
        are_new = [self._is_new((kind, variable, rank, place)) for rank, place in enumerate(places)]
        if all(are_new):
            self._add(finding)

    def has_reported(self, kind: str, variable: str | None, context: Hashable) -> bool:
        """Would `warn` keep silent? A check on the hot path asks before it builds a message."""
        return (kind, variable or self.op, context) in self._seen

    def note(
        self,
        code: str,
        message: str,
        variable: str | None = None,
        context: Hashable = None,
        *,
        at: Op | None = None,
        **fields: Any,
    ) -> None:
        """Something that is no mistake of the program's. It is reported once for each `context`."""
        if self._is_new(("note", code, context)):
            self._add(self._finding("note", message, variable, at, code=code, **fields))

    def _is_new(self, key: Hashable) -> bool:
        is_new = key not in self._seen
        self._seen.add(key)
        return is_new

    def _finding(
        self,
        kind: str,
        message: str,
        variable: str | None,
        at: Op | None,
        causes: Sequence[Cause] = (),
        **fields: Any,
    ) -> Finding:
        time = len(self.simulation.events)
        finding = Finding(kind, at or self.op, variable, message, time, tuple(causes), **fields)
        return worded(finding, self.simulation.module)

    def _add(self, finding: Finding) -> None:
        if self.simulation.fault:  # the run has stopped, and what follows is only its unwinding
            return
        if finding.kind == "note":
            self.simulation.notes.append(finding)
        else:
            self.simulation.findings.append(finding)
        if self.on_finding:
            self.on_finding(finding, self.simulation)
        else:
            self.streams.stderr.pass_on(f"{finding}\n")
