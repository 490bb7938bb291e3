"""Reads of a copy that is out of date, or was never set.

Each byte of mapped memory, on the host and on the device, has a mark: 0 if it is valid, or else the
number of the reason why not. A write makes the other side's bytes stale. Transfers and copies take
the marks along, since only a use of such bytes is a mistake.
"""

from array import array
from collections.abc import Callable
from typing import NamedTuple

from ...ir import Op
from ...ir.dialects.acc_attributes import is_implicit
from ..device import DeviceWatcher, Mapping, Transfer
from ..findings import VARIABLE, Cause
from ..machine import Check, Machine, checks
from ..memory import HOST, Allocation, Watcher
from ..simulation import ValidCopy
from .queues import Queues

VALID = array("I", [0])
Change = tuple[Op, int, int]  # what made it, when, and how many users the mapping had
MAX_ENTRIES = 2000  # of `Simulation.valid_copies`


class Invalidity(NamedTuple):
    """Why bytes are not valid."""

    name: str | None = None  # of the mapped variable
    mapped: Op | None = None  # what made the device's copy
    writer: int | None = None  # the space that has the newer value; None if they were never set
    write: Op | None = None
    moved: Op | None = None  # what copied them here, or let go of the newer value
    is_lost: bool = False  # it let go
    time: int = 0  # for a host's write while queues hold work: the first ticket that follows it


class BadRead(NamedTuple):
    op: Op
    side: str  # "host" or "device"
    reason: Invalidity
    unmoved: Op | None  # a clause that would have brought the new value, had the data been absent


class Link(NamedTuple):
    """The bytes from `low` to `high` have their other copy in `other`, `shift` bytes further."""

    mapping: Mapping
    other: "Marks"
    low: int
    high: int
    shift: int


class Marks(Watcher):
    """Those of one allocation."""

    def __init__(self, check: "Validity", allocation: Allocation) -> None:
        self.check = check
        self.record = check.record
        self.schedule = check.m.schedule
        self.data = allocation.data
        self.space = allocation.space
        self.marks = VALID * len(allocation.data)
        self.links: list[Link] = []
        self.fills: dict[tuple[Op, int, Mapping], array[int]] = {}  # what a write leaves opposite

    def read(self, allocation: Allocation, offset: int, size: int) -> None:
        if any(marks := self.marks[offset : offset + size]):
            for mark in set(marks) - {0}:
                if self.matters(reason := self.check.reasons[mark], offset, size):
                    return self.check.report(allocation, reason)

    def wrote(self, allocation: Allocation, offset: int, size: int) -> None:
        end = offset + size
        pending = self.schedule.pending
        if pending and size and self.is_from_later(self.check.reasons[self.marks[offset]]):
            return
        self.marks[offset:end] = VALID * size
        for link in self.links:
            mapping, other, low, high, shift = link
            if mapping not in self.check.changed:
                self.check.changed[mapping] = self.check.change(mapping)
            fill = self.fills.get((self.record.op, size, mapping))
            if not fill or (pending and self.space == HOST) or offset < low or high < end:
                self.outdate(link, max(offset, low), min(end, high))
                continue
            old = other.marks[offset + shift]  # the short way, for one number
            if old != fill[0] and (not old or self.check.reasons[old].writer is not None):
                other.marks[offset + shift : end + shift] = fill

    def outdate(self, link: Link, low: int, high: int) -> None:
        """Mark the other side's bytes as stale. Those that were never set stay so."""
        if low >= high:
            return
        op = self.record.op
        reasons = self.check.reasons
        time = self.schedule.now if self.schedule.pending and self.space == HOST else 0
        mark = self.check.mark(
            Invalidity(link.mapping.host.name, link.mapping.op, self.space, op, time=time)
        )
        if not time and high - low <= 16:
            self.fills[op, high - low, link.mapping] = array("I", [mark]) * (high - low)

        def replacement(old: int) -> int:
            return old if old and (time or reasons[old].writer is None) else mark

        there = slice(low + link.shift, high + link.shift)
        link.other.marks[there] = replaced(link.other.marks[there], replacement)

    def passed_on(
        self, allocation: Allocation, offset: int, size: int, target: Allocation, start: int
    ) -> None:
        if any(self.marks[offset : offset + size]):
            self.check.carry(Transfer(allocation, offset, target, start, size))

    def is_from_later(self, reason: Invalidity) -> bool:
        """Did the host write after it asked for the work that runs now?"""
        return self.schedule.job is not None and reason.time > self.schedule.job.ticket

    def matters(self, reason: Invalidity, offset: int, size: int) -> bool:
        """It does not if the other side wrote the very value that this side has."""
        if reason.writer is None or reason.moved:
            return True
        own = self.data[offset : offset + size]
        return not self.is_from_later(reason) and not any(
            other.space == reason.writer
            and low <= offset < high
            and other.data[offset + shift : offset + shift + size] == own
            for _, other, low, high, shift in self.links
        )

    def settle(self, low: int, high: int, is_lost: bool = False) -> None:
        """Before a newer value is overwritten or freed: which bytes really differ from it?"""
        reasons = self.check.reasons
        marks = self.marks
        for link in self.links:
            first = max(low, link.low)
            last = min(high, link.high)
            if first >= last or is_clear(marks[first:last]):
                continue
            final = {
                mark: self.check.mark(reasons[mark]._replace(moved=self.record.op, is_lost=is_lost))
                for mark in set(marks[first:last])
                if reasons[mark].writer == link.other.space and not reasons[mark].moved
            }
            for at in range(first, last) if final else ():
                if marks[at] in final:
                    is_same = self.data[at] == link.other.data[at + link.shift]
                    marks[at] = 0 if is_same else final[marks[at]]


def is_clear(marks: "array[int]") -> bool:
    return marks.tobytes() == bytes(len(marks) * marks.itemsize)


def replaced(marks: "array[int]", replacement: Callable[[int], int]) -> "array[int]":
    if is_clear(marks):
        return array("I", [replacement(0)]) * len(marks)
    table = {mark: replacement(mark) for mark in set(marks)}
    return array("I", map(table.__getitem__, marks))


@checks
class Validity(Check, DeviceWatcher):
    def __init__(self, m: Machine) -> None:
        super().__init__(m)
        self.reasons, self.marks = [Invalidity()], {Invalidity(): 0}
        self.held: list[BadRead] = []
        self.seen: set[tuple[str | None, Op | None, bool]] = set()
        self.changed: dict[Mapping, Change] = {}  # since the last entry of each
        self.entries: dict[Mapping, ValidCopy] = {}  # the last of each

    def of(self, allocation: Allocation) -> Marks:
        for watcher in allocation.watchers:
            if isinstance(watcher, Marks):
                return watcher
        allocation.watch(marks := Marks(self, allocation))
        return marks

    def mark(self, reason: Invalidity) -> int:
        if reason not in self.marks:
            self.marks[reason] = len(self.reasons)
            self.reasons.append(reason)
        return self.marks[reason]

    def set_all(self, allocation: Allocation, reason: Invalidity | None) -> None:
        mark = self.mark(reason) if reason else 0
        self.of(allocation).marks = array("I", [mark]) * len(allocation.data)

    # What the devices do

    def reserved(self, allocation: Allocation) -> None:
        self.set_all(allocation, Invalidity(allocation.name, self.record.op))

    def mapped(self, mapping: Mapping) -> None:
        host = self.of(mapping.host)
        device = self.of(mapping.device)
        low = mapping.low - mapping.host.start
        start = mapping.copy - mapping.device.start
        size = mapping.high - mapping.low
        host.links.append(Link(mapping, device, low, low + size, start - low))
        device.links.append(Link(mapping, host, start, start + size, low - start))
        if "acc.declare" in mapping.op.attrs:
            # A declared global starts with its initial value, which the host may have changed.
            self.set_all(mapping.device, Invalidity(mapping.host.name, mapping.op, HOST))

    def counted(self, mapping: Mapping) -> None:
        self.enter_changes()
        if mapping.users:
            self.enter_state(mapping, self.change(mapping))

    def released(self, mapping: Mapping) -> None:
        host = self.of(mapping.host)
        host.settle(mapping.low - mapping.host.start, mapping.high - mapping.host.start, True)
        for side in (host, self.of(mapping.device)):
            side.links = [link for link in side.links if link.mapping is not mapping]
            side.fills.clear()
        self.enter_state(mapping, self.change(mapping), is_mapped=False)
        self.entries.pop(mapping, None)

    def transferring(self, transfer: Transfer) -> None:
        source = self.of(transfer.source)
        target = self.of(transfer.target)
        own = [link for link in source.links if link.other is target]
        if not own:
            target.wrote(transfer.target, transfer.offset, transfer.size)
        self.carry(transfer)
        for link in own:
            self.changed[link.mapping] = self.change(link.mapping)

    def carry(self, transfer: Transfer) -> None:
        """The marks go along with the bytes."""

        def moved(mark: int) -> int:
            if not mark or self.reasons[mark].moved:
                return mark
            return self.mark(self.reasons[mark]._replace(moved=self.record.op))

        source, start, target, offset, size = transfer
        self.of(source).settle(start, start + size)
        marks = replaced(self.of(source).marks[start : start + size], moved)
        self.of(target).marks[offset : offset + size] = marks

    def between_jobs(self) -> None:
        self.enter_changes()
        if self.held and not self.m.schedule.pending:
            self.release_findings()

    # Which side is valid, over time

    def change(self, mapping: Mapping) -> Change:
        return self.record.op, len(self.record.simulation.events), mapping.users

    def enter_changes(self) -> None:
        for mapping, change in self.changed.items():
            self.enter_state(mapping, change)
        self.changed.clear()

    def enter_state(self, mapping: Mapping, change: Change, is_mapped: bool = True) -> None:
        if len(self.record.simulation.valid_copies) >= MAX_ENTRIES:
            return
        valid = self.valid_side(mapping, is_mapped)
        op, time, count = change
        name = mapping.host.name or "data"
        device = mapping.device.space
        entry = ValidCopy(time, op, name, device, valid, is_mapped, count)
        if mapping not in self.entries or self.entries[mapping][2:] != entry[2:]:
            self.entries[mapping] = entry
            self.record.simulation.valid_copies.append(entry)

    def valid_side(self, mapping: Mapping, is_mapped: bool) -> str:
        low = mapping.low - mapping.host.start
        start = mapping.copy - mapping.device.start
        size = mapping.high - mapping.low
        host = self.of(mapping.host).marks[low : low + size]
        device = self.of(mapping.device).marks[start : start + size]
        on_device = is_mapped and is_clear(device)
        if is_clear(host):
            return "both" if on_device else "host"
        if on_device:
            return "device"
        is_split = is_mapped and not any(map(min, host, device))
        return "split" if is_split else "neither"

    # Findings

    def report(self, allocation: Allocation, reason: Invalidity) -> None:
        """Held back while queues hold work, since a missing wait may turn out to be the cause."""
        if (key := (reason.name, reason.mapped, reason.writer is None)) in self.seen:
            return
        self.seen.add(key)
        side = "host" if allocation.space == HOST else "device"
        clauses = (link.mapping.unmoved.get(side) for link in self.of(allocation).links)
        unmoved = next((op for op in clauses if op and not is_implicit(op)), None)
        self.held.append(BadRead(self.record.op, side, reason, unmoved))
        if not self.m.schedule.pending:
            self.release_findings()

    def release_findings(self) -> None:
        held = self.held
        self.held = []
        for read in held:
            name = read.reason.name
            context = read.reason.mapped
            if name not in self.m.check(Queues).raced:
                kind = "uninitialized" if read.reason.writer is None else "stale"
                message, causes, advice = explained(read)
                self.record.warn(
                    kind, message, name, context, causes=causes, advice=advice, at=read.op
                )


def explained(read: BadRead) -> tuple[str, list[Cause], str]:
    """The message, the causes and the advice."""
    _, reader, reason, unmoved = read
    if reason.writer is None:
        causes: list[Cause] = [(reason.mapped, "this made the device's copy, and left it unset")]
        advice = "Usually `create` should be `copyin`, `copyout` should be `copy`, "
        advice += "or an `update device` is missing."
        if not reason.moved:
            message = f"the {reader} read {VARIABLE} where its copy was never set"
            return message, causes, advice
        causes.append((reason.moved, "this copied the unset part along with the rest"))
        advice = "Copy it in as well, or copy out only the section that the device writes."
        return f"the {reader} read a part of {VARIABLE} that no kernel set", causes, advice

    writer = "host" if reason.writer == HOST else "device"
    message = f"the {reader} read an old value of {VARIABLE}"
    causes = [(reason.write, f"the {writer} wrote the new value here")] if reason.write else []
    if reason.is_lost:
        causes.append((reason.moved, "this let the device's copy go, and did not copy it back"))
        advice = "Usually `copyin` should be `copy`, or `create` or `delete` should be `copyout`."
        return message, causes, advice
    if reason.moved:
        causes.append((reason.moved, "this copied the old value instead"))
    elif unmoved:
        causes.append((unmoved, "this moved nothing, since it was present before and after"))
    else:
        causes.append((reason.mapped, "it is present from here on, so only `update` moves it"))
    update = "update device" if reason.writer == HOST else "update self"
    return (
        message,
        causes,
        f"Usually an `{update}` is missing after the write, or covers too little.",
    )
