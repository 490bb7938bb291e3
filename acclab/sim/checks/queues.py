"""Queues that touch the same data as another queue, a synchronous kernel or the host.

While any queue holds work, each byte of mapped memory remembers its last write, and its last read
by each queue. Queued work runs last, so it is the one that meets what it races with.
"""

from array import array
from typing import NamedTuple

from ...ir import Op
from ..device import DeviceWatcher, Mapping, Transfer
from ..findings import VARIABLE, Cause
from ..machine import Check, Machine, checks
from ..memory import Allocation, Watcher
from ..schedule import Job, Queue

# What a job of each kind does to the bytes that it reads, and to those that it writes.
VERBS = {
    "kernel": ("a kernel {} reads", "a kernel {} writes"),
    "to device": ("a transfer {} sends", "a transfer {} fills"),
    "to host": ("a transfer {} fetches", "a transfer {} overwrites"),
    "release": ("", "a directive {} removes"),
}


class QueuedAccess(NamedTuple):
    op: Op
    writes: bool
    ticket: int
    queue: Queue | None = None
    kind: str = "host"  # or that of its job
    directive: Op | None = None

    @property
    def phrase(self) -> str:
        if self.kind == "host":
            return "the host writes" if self.writes else "the host reads"
        where = f"on {self.queue}" if self.queue else "on no queue"
        return VERBS[self.kind][self.writes].format(where)

    @property
    def is_atomic(self) -> bool:
        return self.op.name.startswith("acc.atomic")


class Accesses(Watcher):
    """Those of one allocation. Its arrays hold an index into `Queues.accesses` for each byte."""

    def __init__(self, check: "Queues") -> None:
        self.check = check
        self.schedule = check.schedule
        self.writes = array("I")
        self.reads: dict[Queue | None, array[int]] = {}
        self.awaited: dict[Transfer, list[Job]] = {}  # what queues have yet to deliver here
        self.unfetched: Mapping | None = None  # of a device's copy, until a transfer reads it

    def read(self, allocation: Allocation, offset: int, size: int) -> None:
        if self.schedule.pending:
            if self.awaited and not self.schedule.job:
                self.check_delivered(allocation, offset, size)
            self.touch(allocation, offset, size, writes=False)

    def copied_out(self, allocation: Allocation, offset: int, size: int) -> None:
        if self.schedule.pending:
            self.touch(allocation, offset, size, writes=False)

    def wrote(self, allocation: Allocation, offset: int, size: int) -> None:
        if self.schedule.pending:
            self.touch(allocation, offset, size, writes=True)
            if self.unfetched:
                self.check_host_reads(self.unfetched, offset, size)

    def freed(self, allocation: Allocation, how: str) -> None:
        if self.awaited and not self.check.m.lasts_to_the_end(allocation):
            job = next(iter(self.awaited.values()))[0]
            message = f"{job.queue} has yet to deliver {VARIABLE}, but {how}"
            self.check.report(
                "queue-race", message, allocation, job.queue, [(job.op, "this queued the copy")]
            )

    def check_delivered(self, allocation: Allocation, offset: int, size: int) -> None:
        for transfer, (job, *_) in self.awaited.items():
            if transfer.offset < offset + size and offset < transfer.offset + transfer.size:
                message = f"the host read {VARIABLE} while {job.queue} still holds its new value"
                self.check.report(
                    "stale", message, allocation, job.queue, [(job.op, "this queued the copy")]
                )
                return

    def check_host_reads(self, mapping: Mapping, offset: int, size: int) -> None:
        """Did the host read its own copy after it queued this write? A fetched snapshot is fine."""
        check = self.check
        job = self.schedule.job
        host = self.check.of(mapping.host)
        if not job or job.kind != "kernel" or not job.queue or None not in host.reads:
            return
        start = mapping.low - mapping.host.start + offset
        for index in set(host.reads[None][start : start + size]) - {0}:
            read = check.accesses[index]
            if read.kind == "host" and read.ticket > job.ticket and not host.writes[start]:
                message = f"the host read an old value of {VARIABLE}"
                causes: list[Cause] = [
                    (check.record.op, f"a kernel on {job.queue} writes the new value here"),
                    (job.op, "this launched the kernel"),
                ]
                missing = "a `wait` and an `update self` are"
                check.report("stale", message, mapping.host, job.queue, causes, read.op, missing)

    def touch(self, allocation: Allocation, offset: int, size: int, writes: bool) -> None:
        check = self.check
        job = self.schedule.job
        end = offset + size
        if not self.writes:
            self.writes = array("I", [0]) * len(allocation.data)
            check.touched.append(self)
        index = check.index_of(writes)
        queue = job.queue if job else None
        if job and queue:
            for earlier in [*self.reads.values(), self.writes] if writes else [self.writes]:
                for other in set(earlier[offset:end]) - {0, index}:
                    check.compare(allocation, job, check.accesses[index], check.accesses[other])
        if not writes and queue not in self.reads:
            self.reads[queue] = array("I", [0]) * len(allocation.data)
        last = self.writes if writes else self.reads[queue]
        last[offset:end] = array("I", [index]) * size


@checks
class Queues(Check, DeviceWatcher):
    def __init__(self, m: Machine) -> None:
        super().__init__(m)
        self.schedule = m.schedule
        self.accesses: dict[int, QueuedAccess] = {}  # since the queues were last empty
        self.indices: dict[tuple[Op, bool, int, bool], int] = {}
        self.touched: list[Accesses] = []
        self.removed_early: dict[Op, str | None] = {}  # the one that is told, for each kernel
        self.raced: set[str | None] = set()  # the variables with a finding

    def of(self, allocation: Allocation) -> Accesses:
        for watcher in allocation.watchers:
            if isinstance(watcher, Accesses):
                return watcher
        allocation.watch(accesses := Accesses(self))
        return accesses

    def index_of(self, writes: bool) -> int:
        """That of the access which is being made."""
        op = self.record.op
        job = self.schedule.job
        ticket = job.ticket if job else self.schedule.now
        if (key := (op, writes, ticket, job is None)) not in self.indices:
            self.indices[key] = index = len(self.indices) + 1
            who = (job.queue, job.kind, job.op) if job else ()
            self.accesses[index] = QueuedAccess(op, writes, ticket, *who)
        return self.indices[key]

    # What the devices do

    def reserved(self, allocation: Allocation) -> None:
        self.of(allocation)

    def mapped(self, mapping: Mapping) -> None:
        self.of(mapping.host)
        if not mapping.is_lent:
            self.of(mapping.device).unfetched = mapping

    def released(self, mapping: Mapping) -> None:
        if not mapping.is_lent:
            self.of(mapping.device).wrote(mapping.device, 0, len(mapping.device.data))

    def promised(self, transfer: Transfer, job: Job) -> None:
        self.of(transfer.target).awaited.setdefault(transfer, []).append(job)

    def transferring(self, transfer: Transfer) -> None:
        source, start, target, offset, size = transfer
        self.of(source).copied_out(source, start, size)
        self.of(source).unfetched = None
        # Two queues may both bring back an input that no kernel has changed.
        is_same = source.data[start : start + size] == target.data[offset : offset + size]
        if target.space >= 0 or not is_same:
            self.of(target).wrote(target, offset, size)
        awaited = self.of(target).awaited
        if jobs := [job for job in awaited.pop(transfer, []) if job is not self.schedule.job]:
            awaited[transfer] = jobs

    def between_jobs(self) -> None:
        if self.touched and not self.schedule.pending:
            for touched in self.touched:
                touched.writes = array("I")
                touched.reads = {}
            self.touched = []
            self.accesses = {}
            self.indices = {}

    # Findings

    def compare(
        self, allocation: Allocation, job: Job, this: QueuedAccess, other: QueuedAccess
    ) -> None:
        if job.follows(other.queue, other.ticket) or (this.is_atomic and other.is_atomic):
            return
        name = allocation.name
        if other.kind == "release" and self.removed_early.setdefault(job.op, name) != name:
            return  # one early `end data` removes many variables
        first, second = (other, this) if other.ticket < this.ticket else (this, other)
        causes: list[Cause] = [(first.op, f"here {first.phrase} it")]
        for access in (first, second):
            if access.kind == "kernel":
                causes.append((access.directive, "this launched the kernel"))
        message = f"{second.phrase} {VARIABLE} while {first.phrase} it, and nothing orders the two"
        is_early_copy = second.kind == "to host" and not second.writes and not second.queue
        kind = "stale" if is_early_copy else "queue-race"
        wait = f"`wait({first.queue.number})`" if first.queue else "`wait`"
        self.report(
            kind,
            message,
            allocation,
            first.queue or second.queue,
            causes,
            second.op,
            f"a {wait} is",
        )

    def report(
        self,
        kind: str,
        message: str,
        allocation: Allocation,
        queue: Queue | None,
        causes: list[Cause],
        at: Op | None = None,
        missing: str = "a `wait` for that queue is",
    ) -> None:
        """One missing wait makes many pairs race, so a variable gets one finding."""
        if allocation.name not in self.raced:
            self.raced.add(allocation.name)
            advice = f"Usually {missing} missing before this."
            self.record.warn(
                kind, message, allocation.name, causes=causes, advice=advice, at=at, queue=queue
            )
