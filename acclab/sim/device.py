"""A device: which of the host's data it has a copy of, and the work that waits in its queues.

The present table changes at once, as in a real runtime. Transfers and kernels on a queue are held
back until something waits for them: the latest moment that a GPU is allowed to choose.

A declared global starts on each device with its initial value. Only `acc_unmap_data` ends what
`acc_map_data` began, and no construct may hold it then.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..ir import Op
from .data_layout import Box
from .findings import VARIABLE, Cause
from .memory import Allocation, Memory
from .schedule import Job, Queue, Schedule
from .simulation import Event

Runs = Sequence[tuple[int, int]]  # the address and size of each stretch of a variable, on the host
Work = Callable[[int], None]  # is told its ticket


class AttachedPointer(NamedTuple):
    users: int
    descriptor: bytes  # the host's, when it was attached
    target: int  # the address that the device's copy got
    op: Op


@dataclass(eq=False)
class Mapping:
    """A row of the present table. The copy lives while either count is above zero."""

    low: int
    high: int
    copy: int
    host: Allocation
    device: Allocation  # the one that holds the copy
    op: Op  # the clause or call that made it
    is_lent: bool = False  # the program allocated the device's memory, and frees it
    structured_count: int = 0  # of the constructs that hold it
    dynamic_count: int = 0  # of `enter data` and the routines
    attached: dict[int, AttachedPointer] = field(default_factory=dict)  # the pointers in it
    unmoved: dict[str, Op] = field(default_factory=dict)  # clauses that copied nothing, by target

    @property
    def users(self) -> int:
        return self.structured_count + self.dynamic_count

    @property
    def is_declared(self) -> bool:
        """Does a `declare` keep it on the device, for as long as the variable lives?"""
        users = [user for result in self.op.results for user in result.uses]
        return "acc.declare" in self.op.attrs or any(op.name == "acc.declare_enter" for op in users)

    def on_device(self, address: int) -> int:
        return address - self.low + self.copy


class Transfer(NamedTuple):
    """One stretch of bytes on its way. The offsets count from the start of each allocation."""

    source: Allocation
    start: int
    target: Allocation
    offset: int
    size: int


class DeviceWatcher:
    """A check that is told what the devices do."""

    def reserved(self, allocation: Allocation) -> None:
        """There is new device memory, which holds no value yet."""

    def mapped(self, mapping: Mapping) -> None:
        """The present table has a new row."""

    def counted(self, mapping: Mapping) -> None:
        """A row's counts have changed."""

    def released(self, mapping: Mapping) -> None:
        """The device lets go of the copy, once its queue has come that far."""

    def promised(self, transfer: Transfer, job: Job) -> None:
        """A queue will make this transfer to the host."""

    def transferring(self, transfer: Transfer) -> None:
        """The bytes are about to move."""

    def between_jobs(self) -> None:
        """A job is about to start or has ended, or the program has."""


def span(runs: Runs) -> tuple[int, int]:
    return min(address for address, _ in runs), max(address + size for address, size in runs)


class Device:
    def __init__(
        self, number: int, memory: Memory, schedule: Schedule, watchers: Sequence[DeviceWatcher]
    ) -> None:
        self.number = number
        self.memory = memory
        self.record = memory.record
        self.schedule = schedule
        self.watchers = watchers
        self.present: dict[Allocation, list[Mapping]] = {}
        self.queues: dict[int, deque[tuple[Job, Work]]] = defaultdict(deque)
        self.retired: list[int] = []  # copies that queued work may still reach for

    # The present table

    def lookup(self, low: int, high: int) -> Mapping | None:
        """The mapping that holds any of this range."""
        mappings = self.present.get(self.memory.find(low), ())
        return next(
            (mapping for mapping in mappings if mapping.low < high and low < mapping.high), None
        )

    def mapping_of_copy(self, address: int, size: int) -> Mapping | None:
        """The mapping whose copy holds any of this range of the device's memory."""
        for mappings in self.present.values():
            for mapping in mappings:
                if mapping.copy < address + size and address < mapping.on_device(mapping.high):
                    return mapping
        return None

    def require(self, runs: Runs) -> Mapping:
        """The mapping that holds all of this data. It is a fault if there is none."""
        low, high = span(runs)
        mapping = self.lookup(low, high)
        host = self.memory.find(low)
        if mapping is None:
            self.refuse_device_memory(host)
            self.memory.explain("not-present", host)
            message = f"{VARIABLE} is not on device {self.number}"
            self.record.stop("not-present", message, host.name, device=self.number)
        if low < mapping.low or mapping.high < high:
            causes: list[Cause] = [(mapping.op, "this mapped another section of it")]
            message = f"{VARIABLE} is only partly on device {self.number}"
            advice = "The first clause must map all that the later ones name."
            self.record.stop(
                "not-present", message, host.name, device=self.number, causes=causes, advice=advice
            )
        return mapping

    def refuse_device_memory(self, named: Allocation) -> None:
        if named.space < 0:
            return
        self.record.stop(
            "device-address",
            f"{VARIABLE} is memory of device {named.space}, but the present table goes by host addresses",
            named.name,
            causes=[(named.op, "this made it on the device")],
            advice="Name it in `deviceptr`, or give it a host variable with `acc_map_data`.",
            device=named.space,
        )

    def translate(self, address: int) -> int:
        mapping = self.lookup(address, address + 1)
        return mapping.on_device(address) if mapping else address

    def allocate(self, size: int, name: str | None) -> int:
        address = self.memory.allocate(size, name, self.number)
        for watcher in self.watchers:
            watcher.reserved(self.memory.find(address))
        return address

    def add(self, low: int, high: int, copy: int | None = None) -> Mapping:
        """Make a row, with new device memory unless `copy` is the address of some."""
        self.memory.view(low, high - low, "a data clause names")
        host = self.memory.find(low)
        self.refuse_device_memory(host)
        is_lent = copy is not None
        if copy is None:
            copy = self.allocate(high - low, host.name)
        self.memory.view(copy, high - low, "the mapping names")
        mapping = Mapping(low, high, copy, host, self.memory.find(copy), self.record.op, is_lent)
        self.present.setdefault(host, []).append(mapping)
        for watcher in self.watchers:
            watcher.mapped(mapping)
        return mapping

    def remove(self, mapping: Mapping, queue: int | None = None) -> None:
        def work(_: int) -> None:
            for watcher in self.watchers:
                watcher.released(mapping)
            if not mapping.is_lent:
                self.retired.append(mapping.copy)

        mapping.structured_count = 0
        mapping.dynamic_count = 0
        self.present[mapping.host].remove(mapping)
        if not self.present[mapping.host]:
            del self.present[mapping.host]
        self.later(queue, work, "release")

    def enter(self, runs: Runs, structured: bool, copy: bool, queue: int | None) -> Mapping:
        """Count one more user of the data. The first makes the device's copy."""
        if self.lookup(*span(runs)):
            self.share(mapping := self.require(runs), structured, copy)
            return mapping
        self.count(mapping := self.add(*span(runs)), structured, 1)
        if copy:
            self.to_device(mapping, runs, queue)
        return mapping

    def share(self, mapping: Mapping, structured: bool, copy: bool) -> None:
        """Data that is already present does not move, whatever the clause says."""
        self.count(mapping, structured, 1)
        if copy:
            mapping.unmoved["device"] = self.record.op

    def leave(
        self, runs: Runs, structured: bool, copy: bool, queue: int | None, finalize: bool = False
    ) -> None:
        """Count one user less. The last takes the data back, and frees the copy."""
        mapping = self.lookup(*span(runs))
        if mapping is None:
            return
        count = mapping.structured_count if structured else mapping.dynamic_count
        if not count:
            return
        remaining = 0 if finalize else count - 1
        if mapping.is_lent and not structured and not remaining:
            self.note_still_lent(mapping)
            remaining = 1
        self.count(mapping, structured, remaining - count)
        if not mapping.users:
            if copy:
                self.to_host(mapping, runs, queue)
            self.remove(mapping, queue)
        elif copy:
            mapping.unmoved["host"] = self.record.op

    def note_still_lent(self, mapping: Mapping) -> None:
        self.record.note(
            "still-mapped",
            f"{VARIABLE} stays on the device, and is not copied back: "
            "only `acc_unmap_data` may end what `acc_map_data` began",
            mapping.host.name,
            self.record.op,
            causes=[(mapping.op, "this mapped it")],
            advice="Fetch it with `update self`, and then call `acc_unmap_data`.",
        )

    def count(self, mapping: Mapping, structured: bool, change: int) -> None:
        if structured:
            mapping.structured_count += change
        else:
            mapping.dynamic_count += change
        for watcher in self.watchers:
            watcher.counted(mapping)

    # Pointers

    def attach(self, pointer: int, target: Box, runs: Runs, queue: int | None) -> None:
        """If the pointer and these parts of its target are on the device, join the two there."""
        holder = self.lookup(pointer, pointer + 8)
        if holder is None:
            return
        if not target.address or not target.length:  # null or empty: it is the same on both sides
            address = target.address
        elif runs and (mapping := self.lookup(*span(runs))):
            address = mapping.on_device(target.address)
        else:
            return
        descriptor = self.descriptor(pointer)
        before = holder.attached.get(pointer)
        if before and before.descriptor == descriptor and before.target == address:
            holder.attached[pointer] = before._replace(users=before.users + 1)
        else:  # a new target starts the count again
            holder.attached[pointer] = AttachedPointer(1, descriptor, address, self.record.op)
        self._point(holder, pointer, address.to_bytes(8, "little", signed=True), queue)

    def detach(self, pointer: int, queue: int | None, finalize: bool = False) -> None:
        if (holder := self.lookup(pointer, pointer + 8)) and pointer in holder.attached:
            before = holder.attached.pop(pointer)
            if before.users > 1 and not finalize:
                holder.attached[pointer] = before._replace(users=before.users - 1)
            else:
                self._point(holder, pointer, self.descriptor(pointer)[:8], queue)

    def descriptor(self, pointer: int) -> bytes:
        rank = int.from_bytes(self.memory.view(pointer + 20, 4, "attach reads"), "little")
        return bytes(self.memory.view(pointer, 24 + 24 * rank, "attach reads"))

    def _point(self, holder: Mapping, pointer: int, address: bytes, queue: int | None) -> None:
        """The bounds in the descriptor go along with its address."""
        data = address + self.descriptor(pointer)[8:]

        def work(_: int) -> None:
            self.memory.view(holder.on_device(pointer), len(data), "attach writes")[:] = data

        self.later(queue, work, "attach")

    # Transfers

    def to_device(self, mapping: Mapping, runs: Runs, queue: int | None) -> None:
        transfers = [self._transfer(at, mapping.on_device(at), size) for at, size in runs]
        pointers = [mapping.on_device(pointer) for pointer in mapping.attached]
        self._move("to device", mapping.host.name, transfers, pointers, queue)

    def to_host(self, mapping: Mapping, runs: Runs, queue: int | None) -> None:
        transfers = [self._transfer(mapping.on_device(at), at, size) for at, size in runs]
        self._move("to host", mapping.host.name, transfers, list(mapping.attached), queue)

    def memcpy(self, source: int, target: int, size: int, queue: int | None) -> None:
        transfer = self._transfer(source, target, size)
        kind = "to host" if transfer.target.space < 0 else "to device"
        self._move(kind, transfer.target.name or transfer.source.name, [transfer], [], queue)

    def _transfer(self, source: int, target: int, size: int) -> Transfer:
        self.memory.view(source, size, "a transfer reads")
        self.memory.view(target, size, "a transfer writes")
        old = self.memory.find(source)
        new = self.memory.find(target)
        return Transfer(old, source - old.start, new, target - new.start, size)

    def _move(
        self,
        kind: str,
        name: str | None,
        transfers: list[Transfer],
        pointers: list[int],
        queue: int | None,
    ) -> None:
        """Each side keeps its own address in the attached `pointers`."""

        def work(_: int) -> None:
            for transfer in transfers:
                for watcher in self.watchers:
                    watcher.transferring(transfer)
                source, start, target, offset, size = transfer
                places = [pointer - target.start for pointer in pointers]
                kept = {at: target.data[at : at + 8] for at in places}
                target.data[offset : offset + size] = source.data[start : start + size]
                for at, own in kept.items():
                    target.data[at : at + 8] = own

        total = sum(transfer.size for transfer in transfers)
        job = self.submit(kind, name or "data", queue, work, total, name)
        if job.queue and kind == "to host":
            for transfer in transfers:
                for watcher in self.watchers:
                    watcher.promised(transfer, job)

    # Queues

    def later(self, queue: int | None, work: Work, kind: str) -> Job:
        """Do the work now if there is no queue; else when something waits for it."""
        job = self.schedule.issue(self.record.op, kind, self.queue(queue))
        if queue is None:
            self._do(job, work)
        else:
            self.queues[queue].append((job, work))
        return job

    def queue(self, number: int | None) -> Queue | None:
        return None if number is None else Queue(self.number, number)

    def submit(
        self,
        kind: str,
        text: str,
        queue: int | None,
        work: Work,
        size: int = 0,
        variable: str | None = None,
    ) -> Job:
        """The same as `later`, for work that shows on the timeline."""
        events = self.record.simulation.events
        event = Event(kind, self.record.op, text, self.number, queue, size, variable=variable)
        if queue is not None:
            action = "kernel" if kind == "kernel" else f"copy {kind}"
            events.append(event._replace(kind="enqueue", text=f"{action}: {text}", bytes=0))
            event = event._replace(issued=len(events) - 1)

        def logged(ticket: int) -> None:
            events.append(event)
            work(ticket)

        return self.later(queue, logged, kind)

    def _do(self, job: Job, work: Work) -> None:
        schedule = self.schedule
        record = self.record
        self.between_jobs()
        outer = schedule.job, record.op
        schedule.job = job
        record.op = job.op
        work(job.ticket)
        if job.queue:
            schedule.pending -= 1
        self.between_jobs()
        schedule.job, record.op = outer

    def between_jobs(self) -> None:
        for watcher in self.watchers:
            watcher.between_jobs()
        while self.retired and not self.schedule.pending:
            self.memory.free(self.retired.pop(), "it was taken off the device")

    def drain(self, queues: Sequence[int], until: int) -> None:
        """Do what was put on these queues before the ticket `until`, oldest first."""
        waiting = [self.queues[number] for number in queues]
        while ready := [jobs for jobs in waiting if jobs and jobs[0][0].ticket < until]:
            self._do(*min(ready, key=lambda jobs: jobs[0][0].ticket).popleft())

    def wait(self, queues: Sequence[int], waiter: "Device", queue: int | None) -> None:
        """Make the host, or a queue of some device, wait for these queues; for all, if none is named."""

        def work(ticket: int) -> None:
            self.drain(numbers, ticket)
            event = Event(
                "wait",
                self.record.op,
                text,
                self.number,
                awaited=tuple(queues),
                waiter=waiter.queue(queue),
            )
            self.record.simulation.events.append(event)

        numbers = list(queues or self.queues)
        named = "queue " + ", ".join(map(str, queues)) if queues else "all queues"
        text = f"{named} of device {self.number}"
        for number in numbers:
            self.schedule.wait(waiter.queue(queue), Queue(self.number, number))
        waiter.later(queue, work, "wait")
