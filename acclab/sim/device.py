"""A device: which of the host's data it has a copy of, and the work that waits in its queues.

The present table changes at once, as in a real runtime. Transfers and kernels on a queue are held
back until something waits for them: the latest moment that a GPU is allowed to choose.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from .memory import Allocation, Memory
from .record import Event

Runs = Sequence[tuple[int, int]]  # the address and size of each stretch of a variable, on the host
Work = Callable[[int], None]  # is told its ticket


@dataclass(eq=False)
class Mapping:
    """A row of the present table. The copy lives while either count is above zero."""

    low: int
    high: int
    copy: int
    counts: Counter[bool] = field(default_factory=Counter)  # by "is structured"
    attached: dict[int, int] = field(default_factory=dict)  # a count for each pointer in it

    def on_device(self, address: int) -> int:
        return address - self.low + self.copy


def span(runs: Runs) -> tuple[int, int]:
    return min(address for address, _ in runs), max(address + size for address, size in runs)


class Device:
    def __init__(self, number: int, memory: Memory, tickets: Iterator[int]) -> None:
        self.number, self.memory, self.record, self.tickets = number, memory, memory.record, tickets
        self.present: dict[Allocation, list[Mapping]] = defaultdict(list)
        self.queues: dict[int, deque[tuple[int, Work]]] = defaultdict(deque)

    # The present table

    def lookup(self, low: int, high: int) -> Mapping | None:
        """The mapping that holds any of this range."""
        mappings = self.present.get(self.memory.find(low), ())
        return next((each for each in mappings if each.low < high and low < each.high), None)

    def translate(self, address: int) -> int:
        mapping = self.lookup(address, address + 1)
        return mapping.on_device(address) if mapping else address

    def add(self, low: int, high: int) -> Mapping:
        self.memory.view(low, high - low, "a data clause names")
        host = self.memory.find(low)
        mapping = Mapping(low, high, self.memory.allocate(high - low, host.name, self.number))
        self.present[host].append(mapping)
        return mapping

    def enter(self, runs: Runs, structured: bool, copy: bool, queue: int | None) -> Mapping:
        """Count one more user of the data. The first makes the device's copy."""
        mapping = self.lookup(*span(runs))
        if mapping is None:
            mapping = self.add(*span(runs))
            if copy:
                self.to_device(mapping, runs, queue)
        mapping.counts[structured] += 1
        return mapping

    def leave(
        self, runs: Runs, structured: bool, copy: bool, queue: int | None, finalize: bool = False
    ) -> None:
        """Count one user less. The last takes the data back, and frees the copy."""
        if (mapping := self.lookup(*span(runs))) is None or not mapping.counts[structured]:
            return
        mapping.counts[structured] = 0 if finalize else mapping.counts[structured] - 1
        if not any(mapping.counts.values()):
            if copy:
                self.to_host(mapping, runs, queue)
            self.present[self.memory.find(mapping.low)].remove(mapping)
            self.later(
                queue, lambda _: self.memory.free(mapping.copy, "it was taken off the device")
            )

    def attach(self, pointer: int, target: int, queue: int | None) -> None:
        """If the pointer itself is on the device, make its copy point to `target` there."""
        if holder := self.lookup(pointer, pointer + 8):
            holder.attached[pointer] = holder.attached.get(pointer, 0) + 1
            self._point(holder, pointer, target.to_bytes(8, "little", signed=True), queue)

    def detach(self, pointer: int, queue: int | None, finalize: bool = False) -> None:
        if (holder := self.lookup(pointer, pointer + 8)) and pointer in holder.attached:
            holder.attached[pointer] -= 1
            if finalize or not holder.attached[pointer]:
                del holder.attached[pointer]
                self._point(
                    holder, pointer, bytes(self.memory.view(pointer, 8, "detach reads")), queue
                )

    def _point(self, holder: Mapping, pointer: int, address: bytes, queue: int | None) -> None:
        """The bounds in the descriptor go along with its address."""
        rank = int.from_bytes(self.memory.view(pointer + 20, 4, "attach reads"), "little")
        data = address + self.memory.view(pointer + 8, 16 + 24 * rank, "attach reads")

        def work(_: int) -> None:
            self.memory.view(holder.on_device(pointer), len(data), "attach writes")[:] = data

        self.later(queue, work)

    # Transfers

    def to_device(self, mapping: Mapping, runs: Runs, queue: int | None) -> None:
        """The host's data is taken now, unless a queue has yet to deliver it."""

        def fetch() -> list[bytes]:
            return [
                bytes(self.memory.view(address, size, "a transfer reads")) for address, size in runs
            ]

        def work(_: int) -> None:
            for (address, _size), data in zip(runs, taken or fetch(), strict=True):
                self._put(mapping, address, data, to_host=False)

        host = self.memory.find(mapping.low)
        taken = None if host.awaited else fetch()
        self.submit("to device", host.name or "data", queue, work, sum(size for _, size in runs))

    def to_host(self, mapping: Mapping, runs: Runs, queue: int | None) -> None:
        def work(ticket: int) -> None:
            for address, size in runs:
                data = bytes(self.memory.view(mapping.on_device(address), size, "a transfer reads"))
                self._put(mapping, address, data, to_host=True)
            awaited.remove(entry)
            self.memory.find(mapping.copy).copied = (
                ticket,
                mapping.on_device(low),
                mapping.on_device(high),
                op,
            )

        host, op, (low, high) = self.memory.find(mapping.low), self.record.op, span(runs)
        awaited = host.awaited = host.awaited or []
        awaited.append(entry := (low, high, f"queue {queue} of device {self.number}"))
        self.submit("to host", host.name or "data", queue, work, sum(size for _, size in runs))

    def _put(self, mapping: Mapping, address: int, data: bytes, to_host: bool) -> None:
        """Each side keeps its own address in an attached pointer."""
        target = self.memory.view(
            address if to_host else mapping.on_device(address), len(data), "a transfer writes"
        )
        offsets = [
            pointer - address for pointer in mapping.attached if 0 <= pointer - address < len(data)
        ]
        kept = {offset: bytes(target[offset : offset + 8]) for offset in offsets}
        target[:] = data
        for offset, own in kept.items():
            target[offset : offset + 8] = own

    # Queues

    def later(self, queue: int | None, work: Work) -> None:
        """Do the work now if there is no queue; else when something waits for it."""
        ticket = next(self.tickets)
        if queue is None:
            work(ticket)
        else:
            self.queues[queue].append((ticket, work))

    def submit(self, kind: str, text: str, queue: int | None, work: Work, size: int = 0) -> None:
        """The same, for work that shows on the timeline."""

        def logged(ticket: int) -> None:
            self.record.op = op
            events.append(Event(kind, op, text, self.number, queue, size, issued))
            work(ticket)

        op, events = self.record.op, self.record.events
        issued = None if queue is None else len(events)
        if queue is not None:
            events.append(Event("enqueue", op, f"{kind}: {text}", None, queue))
        self.later(queue, logged)

    def drain(self, queues: Sequence[int], until: int) -> None:
        """Do what was put on these queues before the ticket `until`, oldest first."""
        while ready := [
            self.queues[q] for q in queues if self.queues[q] and self.queues[q][0][0] < until
        ]:
            ticket, work = min(ready, key=lambda queue: queue[0][0]).popleft()
            work(ticket)

    def wait(self, queues: Sequence[int], waiter: "Device", queue: int | None) -> None:
        """Make the host, or a queue of some device, wait for these queues; for all, if none is named."""

        def work(ticket: int) -> None:
            self.drain(queues or list(self.queues), ticket)
            self.record.op = op
            self.record.events.append(
                Event("wait", op, text, None if queue is None else waiter.number, queue)
            )

        op = self.record.op
        text = f"{'queue ' + ', '.join(map(str, queues)) if queues else 'all queues'} of device {self.number}"
        waiter.later(queue, work)
