"""Reads of memory that is unset or stale."""

from ..machine import Check, checks
from ..memory import Allocation, Memory, Watcher


class Unset(Watcher):
    """Which bytes of a private variable were written."""

    def __init__(self, memory: Memory, size: int) -> None:
        self.memory, self.record, self.is_set = memory, memory.record, bytearray(size)

    def read(self, allocation: Allocation, offset: int, size: int) -> None:
        if 0 in self.is_set[offset : offset + size]:
            context = self.memory.kernel.op if self.memory.kernel else self.record.op
            message = f"the private {allocation.label.removeprefix('a ')} is read before it is set"
            self.record.warn("uninitialized", message, allocation.name, context)

    def wrote(self, allocation: Allocation, offset: int, size: int) -> None:
        self.is_set[offset : offset + size] = b"\1" * size


@checks
class Validity(Check):
    def allocated(self, allocation: Allocation) -> None:
        allocation.watch(
            Unset(self.memory, len(allocation.data)) if allocation.is_private else self
        )

    def read(self, allocation: Allocation, offset: int, size: int) -> None:
        address = allocation.start + offset
        for low, high, queue in allocation.awaited or ():
            if low < address + size and address < high and not self.memory.kernel:
                message = (
                    f"the host read {allocation.label} while {queue} still holds its new value"
                )
                self.record.warn(
                    "stale", message, allocation.name, self.record.op.parent or self.record.op
                )

    copied_out = read

    def wrote(self, allocation: Allocation, offset: int, size: int) -> None:
        if allocation.copied and (kernel := self.memory.kernel):
            address = allocation.start + offset
            ticket, low, high, copy = allocation.copied
            if ticket > kernel.ticket and low < address + size and address < high:
                message = f"{copy.name} copied {allocation.label} to the host before this queued kernel ran"
                self.record.warn("stale", message, allocation.name, copy)
