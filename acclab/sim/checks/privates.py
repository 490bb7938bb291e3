"""Mistakes with private copies: one that is read before it is set, and a result that is lost in one."""

from ...ir import Op
from ..device import DeviceWatcher, Transfer
from ..findings import VARIABLE
from ..machine import Check, Machine, checks
from ..memory import Allocation, Watcher
from .quirks import Quirks
from .races import Races


@checks
class Privates(Check, DeviceWatcher):
    def __init__(self, m: Machine) -> None:
        super().__init__(m)
        self.newest: Allocation | None = None
        self.implicit_copies: set[Allocation] = set()  # of scalars that no clause names

    def allocated(self, allocation: Allocation) -> None:
        if allocation.is_private:
            self.newest = allocation
            allocation.watch(Unset(self.m, len(allocation.data)))

    def transferring(self, transfer: Transfer) -> None:
        for watcher in transfer.target.watchers:
            if isinstance(watcher, LostValue) and not watcher.was_present:
                watcher.wrote(transfer.target, transfer.offset, transfer.size)

    def renew(self, allocation: Allocation) -> None:
        """The next iteration takes over this private copy, as if it were new."""
        allocation.data[:] = bytes(len(allocation.data))
        if allocation.is_private:
            others = (watcher for watcher in allocation.watchers if not isinstance(watcher, Unset))
            allocation.watchers = (*others, Unset(self.m, len(allocation.data)))


class Unset(Watcher):
    """Which bytes of a private variable are set."""

    def __init__(self, m: Machine, size: int) -> None:
        self.m = m
        self.is_set = bytearray(size)

    def wrote(self, allocation: Allocation, offset: int, size: int) -> None:
        if size == len(self.is_set):
            allocation.unwatch(self)
        self.is_set[offset : offset + size] = b"\1" * size

    def read(self, allocation: Allocation, offset: int, size: int) -> None:
        kernel = self.m.memory.kernel
        record = self.m.record
        if not kernel or self.is_set.find(0, offset, offset + size) < 0:
            return
        if record.op in self.m.check(Quirks).lost_indices:
            return
        if kernel.op.name.startswith("gpu."):
            return self.warn_in_thread(allocation, kernel.op)
        what = f"the private {VARIABLE}" if allocation.name else "the private temporary"
        record.warn(
            "uninitialized",
            f"{what} is read before it is set",
            allocation.name,
            kernel.op,
            causes=[(allocation.op, "this makes the copy, with no value in it")],
            advice="Set it first. If it should start with the host's value, use `firstprivate`.",
        )

    def warn_in_thread(self, allocation: Allocation, launch: Op) -> None:
        self.m.record.warn(
            "uninitialized",
            f"a thread read a part of {VARIABLE} that is not set",
            allocation.name,
            launch,
            causes=[(allocation.op, "this makes it, with no value in it")],
            advice="Each thread has its own `alloca`. To pass values between threads, "
            "write shared memory, and read it after a barrier.",
        )


class FirstValue(Watcher):
    """The value sent along for a scalar that no clause names. It fills the newest private copy."""

    def __init__(self, m: Machine, address: int) -> None:
        self.m = m
        self.address = address

    def read(self, allocation: Allocation, offset: int, size: int) -> None:
        privates = self.m.check(Privates)
        if (copy := privates.newest) and len(copy.data) == size:
            privates.implicit_copies.add(copy)
            copy.watch(ImplicitCopy(self.m, self.address, bytes(allocation.data)))

    copied_out = read


class ImplicitCopy(Watcher):
    """A gang's copy of such a scalar. What the gang leaves in it never reaches the host."""

    def __init__(self, m: Machine, address: int, first: bytes) -> None:
        self.m = m
        self.address = address
        self.first = first
        self.last_write: Op | None = None

    def wrote(self, allocation: Allocation, offset: int, size: int) -> None:
        self.last_write = self.m.record.op

    def freed(self, allocation: Allocation, how: str) -> None:
        self.m.check(Privates).implicit_copies.discard(allocation)
        kernel = self.m.memory.kernel
        host = self.m.memory.find(self.address)
        if not kernel or allocation.data == self.first or host.gone:
            return
        if not self.m.check(Races).has_reported(allocation):
            offset = self.address - host.start
            for watcher in host.watchers:
                if isinstance(watcher, LostValue) and watcher.offset == offset:
                    host.unwatch(watcher)
            host.watch(LostValue(self, offset, kernel.op))


class LostValue(Watcher):
    """The host's scalar, from the end of that kernel until it gets a new value."""

    def __init__(self, copy: ImplicitCopy, offset: int, construct: Op) -> None:
        self.copy = copy
        self.offset = offset
        self.construct = construct
        self.end = offset + len(copy.first)
        # If so, the mapped copy has missed the value too, and fetching that changes nothing.
        self.was_present = bool(copy.m.device().lookup(copy.address, copy.address + 1))

    def wrote(self, allocation: Allocation, offset: int, size: int) -> None:
        if offset < self.end and self.offset < offset + size:
            allocation.unwatch(self)

    def read(self, allocation: Allocation, offset: int, size: int) -> None:
        if offset >= self.end or self.offset >= offset + size:
            return
        allocation.unwatch(self)
        if allocation.data[self.offset : self.end] != self.copy.first:
            return  # a transfer has brought a new value
        self.copy.m.record.warn(
            "lost-scalar",
            f"the host read its old value of {VARIABLE}; a kernel set only its own copy",
            allocation.name,
            self.construct,
            causes=[
                (self.copy.last_write, "the kernel set its copy here"),
                (self.construct, "no clause here names the scalar, so it is `firstprivate`"),
            ],
            advice="To get the value back, name it in `copy`, `present` or `reduction`. "
            "If it is a temporary, add `private`.",
        )
