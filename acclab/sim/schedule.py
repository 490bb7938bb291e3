"""What is ordered before what, among the host and the queues of all devices.

Each piece of work gets a ticket when the host asks for it. A clock gives, for each queue, the last
ticket that is known to be done. Only a wait passes that knowledge on.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ..ir import Op


class Queue(NamedTuple):
    device: int
    number: int

    def __str__(self) -> str:
        return f"queue {self.number} of device {self.device}"


Clock = dict[Queue, int]


class Job(NamedTuple):
    """A kernel, a transfer or a wait."""

    op: Op
    kind: str
    ticket: int
    queue: Queue | None  # None for synchronous work, which is ordered as the host's own code is
    after: Clock

    def follows(self, queue: Queue | None, ticket: int) -> bool:
        """Must the work with this ticket be done before this job starts?"""
        if queue is None:
            return ticket <= self.ticket
        return ticket <= self.after.get(queue, -1)


def merged(first: Clock, second: Clock) -> Clock:
    return first | {queue: max(ticket, first.get(queue, -1)) for queue, ticket in second.items()}


class Schedule:
    def __init__(self, tickets: Iterator[int]) -> None:
        self.tickets = tickets
        self.clocks: dict[Queue | None, Clock] = {None: {}}  # of each queue, and of the host
        self.now = 0  # the host's own code comes after all tickets below this one
        self.pending = 0  # how many queued jobs are not done
        self.job: Job | None = None  # the one that runs now

    def issue(self, op: Op, kind: str, queue: Queue | None) -> Job:
        ticket = next(self.tickets)
        self.now = ticket + 1
        if queue is not None:
            self.pending += 1
            self.clocks[queue] = merged(self.clocks.get(queue, {}), self.clocks[None])
            self.clocks[queue][queue] = ticket
        return Job(op, kind, ticket, queue, self.clocks[queue])

    def wait(self, waiter: Queue | None, queue: Queue) -> None:
        """What the waiter does from now on follows all that is on the queue so far."""
        self.clocks[waiter] = merged(self.clocks.get(waiter, {}), self.clocks.get(queue, {}))
