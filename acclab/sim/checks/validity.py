"""Reads of memory that was never set, or of a copy that is out of date.

Each byte, on the host and on the device, has a mark: 0 if it is valid, or else the number of the
reason why not. New memory is unset, and a write makes the other side's bytes stale. Transfers and
copies take the marks along, since only a use of such bytes is a mistake.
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
from .moves import LOADS, only_moves
from .privates import LostValue
from .queues import Queues
from .quirks import Quirks

VALID = array("I", [0])
Change = tuple[Op, int, int]  # what made it, when, and how many users the mapping had
MAX_ENTRIES = 2000  # of `Simulation.valid_copies`
MAX_UNSET = 2**24  # a larger variable of the host's counts as set, since marks take room


class Invalidity(NamedTuple):
    """Why bytes are not valid."""

    name: str | None = None  # of the mapped variable
    mapped: Op | None = None  # what made the device's copy
    writer: int | None = None  # the space that has the newer value; None if they were never set
    write: Op | None = None
    moved: Op | None = None  # what copied them here, or let go of the newer value
    is_lost: bool = False  # it let go
    time: int = 0  # for a host's write while queues hold work: the first ticket that follows it
    origin: Op | None = None  # what made the host's variable, if no side ever set these bytes

    @property
    def context(self) -> Op | None:
        """A variable is reported once for each of these."""
        return self.origin or self.mapped


class BadRead(NamedTuple):
    op: Op
    side: str  # "host" or "device"
    reason: Invalidity
    unmoved: Op | None  # a clause that would have brought the new value, had the data been absent
    variable: str | None  # that was read; the reason's may be one that it was copied from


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
        self.has_marks = False  # if not, every byte is sure to be valid
        self.links: list[Link] = []
        self.fills: dict[tuple[Op, int, Mapping], array[int]] = {}  # what a write leaves opposite

    def put(self, offset: int, marks: "array[int]") -> None:
        self.marks[offset : offset + len(marks)] = marks
        if not is_clear(marks):
            self.has_marks = True
        elif len(marks) == len(self.marks):
            self.has_marks = False

    def read(self, allocation: Allocation, offset: int, size: int) -> None:
        if not self.has_marks or not any(self.marks[offset : offset + size]):
            return
        marks = set(self.marks[offset : offset + size])
        for mark in marks - self.check.current:
            if self.matters(reason := self.check.reasons[mark], offset, size):
                return self.check.report(allocation, reason)
        if unset := (marks & self.check.current) - {0}:
            self.check.read_unset(allocation, offset, size, self.check.reasons[min(unset)])

    def wrote(self, allocation: Allocation, offset: int, size: int) -> None:
        end = offset + size
        pending = self.schedule.pending
        if pending and size and self.is_from_later(self.check.reasons[self.marks[offset]]):
            return
        if self.has_marks:
            self.marks[offset:end] = VALID * size
        if not self.links and size == len(self.data):
            allocation.unwatch(self)
        for link in self.links:
            mapping, other, low, high, shift = link
            if mapping not in self.check.changed:
                self.check.changed[mapping] = self.check.change(mapping)
            fill = self.fills.get((self.record.op, size, mapping))
            if not fill or (pending and self.space == HOST) or offset < low or high < end:
                self.outdate(link, max(offset, low), min(end, high))
                continue
            old = other.marks[offset + shift]  # the short way, for one number
            if old != fill[0] and (
                old in self.check.current or self.check.reasons[old].writer is not None
            ):
                other.marks[offset + shift : end + shift] = fill
                other.has_marks = True

    def outdate(self, link: Link, low: int, high: int) -> None:
        """Mark the other side's bytes as stale. A device's copy that was left unset stays so."""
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
            if old in self.check.current:
                return mark
            return old if time or reasons[old].writer is None else mark

        there = slice(low + link.shift, high + link.shift)
        link.other.put(there.start, replaced(link.other.marks[there], replacement))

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
        self.current = {0}  # the marks of bytes for which no side has a better value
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
            if reason.origin:
                self.current.add(self.marks[reason])
        return self.marks[reason]

    def set_all(self, allocation: Allocation, reason: Invalidity | None) -> None:
        mark = self.mark(reason) if reason else 0
        self.of(allocation).put(0, array("I", [mark]) * len(allocation.data))

    # Memory that no side has set

    def allocated(self, allocation: Allocation) -> None:
        is_unset = allocation.space == HOST and not allocation.is_initialized
        if is_unset and 0 < len(allocation.data) <= MAX_UNSET:
            self.set_all(allocation, Invalidity(allocation.name, origin=allocation.op))

    def read_unset(
        self, allocation: Allocation, offset: int, size: int, reason: Invalidity
    ) -> None:
        op = self.record.op
        if op in self.m.check(Quirks).lost_indices:
            return
        if (key := (op, "only moves")) not in self.m.memo:
            self.m.memo[key] = only_moves(self.m.symbols, op)
        if self.m.memo[key]:
            if op.name in LOADS:  # for its store to pick up
                self.m.values[op] = self.unset_part(allocation, offset, size)
            return
        if not any(isinstance(watcher, LostValue) for watcher in allocation.watchers):
            self.report(allocation, reason)

    def unset_part(self, allocation: Allocation, offset: int, size: int) -> "array[int]":
        """The marks of these bytes, without those that say that another side is ahead."""
        marks = self.of(allocation).marks[offset : offset + size]
        return replaced(marks, lambda mark: mark if mark in self.current else 0)

    def leave_unset(self, address: int, marks: "array[int]") -> None:
        """Bytes with these marks were just moved to this address."""
        if is_clear(marks):
            return
        target = self.memory.find(address)
        offset = address - target.start
        moved = replaced(marks, lambda mark: self.moved_to(target, mark))
        self.of(target).put(offset, moved)

    def moved_to(self, target: Allocation, mark: int) -> int:
        """A reason tells the first move. For unset memory, that is the first to another variable."""
        reason = self.reasons[mark]
        if not mark or reason.moved or (reason.origin and target.name in (None, reason.name)):
            return mark
        return self.mark(reason._replace(moved=self.record.op))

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
        source, start, target, offset, size = transfer
        self.of(source).settle(start, start + size)
        marks = self.of(source).marks[start : start + size]
        moved = replaced(marks, lambda mark: self.moved_to(target, mark))
        self.of(target).put(offset, moved)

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
        on_device = is_mapped and self.current.issuperset(device)
        if self.current.issuperset(host):
            return "both" if on_device else "host"
        if on_device:
            return "device"
        is_split = is_mapped and all(
            own in self.current or copy in self.current
            for own, copy in zip(host, device, strict=True)
        )
        return "split" if is_split else "neither"

    # Findings

    def report(self, allocation: Allocation, reason: Invalidity) -> None:
        """Held back while queues hold work, since a missing wait may turn out to be the cause."""
        if (key := (reason.name, reason.context, reason.writer is None)) in self.seen:
            return
        self.seen.add(key)
        side = "device" if self.memory.kernel else "host"
        clauses = (link.mapping.unmoved.get(side) for link in self.of(allocation).links)
        unmoved = next((op for op in clauses if op and not is_implicit(op)), None)
        self.held.append(BadRead(self.reader(), side, reason, unmoved, allocation.name))
        if not self.m.schedule.pending:
            self.release_findings()

    def reader(self) -> Op:
        """Constructs share a recipe, so its ops do not tell which of them reads."""
        op = self.record.op
        kernel = self.memory.kernel
        if kernel and any(outer.name.endswith(".recipe") for outer in op.ancestors()):
            return kernel.op
        return op

    def release_findings(self) -> None:
        held = self.held
        self.held = []
        for read in held:
            name = read.reason.name
            if read.reason.origin:
                name = read.variable or name
            context = read.reason.context
            if name not in self.m.check(Queues).raced:
                kind = "uninitialized" if read.reason.writer is None else "stale"
                message, causes, advice = explained(read)
                self.record.warn(
                    kind, message, name, context, causes=causes, advice=advice, at=read.op
                )


def explained(read: BadRead) -> tuple[str, list[Cause], str]:
    """The message, the causes and the advice."""
    _, reader, reason, unmoved, _ = read
    causes: list[Cause]
    if reason.origin:
        source = f"`{reason.name}`" if reason.name else "the memory"
        causes = [(reason.origin, f"this made {source}, with no value in it")]
        if reason.moved:
            causes.append((reason.moved, "this copied the unset part"))
        advice = "Set it first. Fortran does not start a variable or a new allocation at zero."
        return f"the {reader} used {VARIABLE} where it was never set", causes, advice
    if reason.writer is None:
        causes = [(reason.mapped, "this made the device's copy, and left it unset")]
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
