"""The memories of the host and the devices, and who may touch them.

An address is a plain integer, so a program may cast it and compute with it. Its high bits name an
allocation, and an allocation knows whose memory it lies in. The checks in `checks/` watch the
allocations that they care about.
"""

import struct
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..ir import Op, Type, Value
from .data_layout import Box, codec, number_format, size_of
from .findings import VARIABLE
from .recorder import Recorder

SHIFT = 34
MIDDLE = 2**SHIFT // 2  # an allocation starts here, so an address just below is still its own
HOST, ANYWHERE = -1, -2  # a space is one of these, or a device's number


class Watcher:
    """Is told what happens to the allocations that list it, just before it happens."""

    def read(self, allocation: "Allocation", offset: int, size: int) -> None:
        """The program uses these bytes: it loads a number, or a library routine looks at them."""

    def wrote(self, allocation: "Allocation", offset: int, size: int) -> None:
        """The program stores a new value."""

    def copied_out(self, allocation: "Allocation", offset: int, size: int) -> None:
        """The bytes are only moved: they are a descriptor, an aggregate or the source of a copy."""

    def copied_in(
        self, allocation: "Allocation", offset: int, size: int, source: "Allocation", start: int
    ) -> None:
        """The bytes are replaced by those of `source` from the offset `start`."""
        self.wrote(allocation, offset, size)

    def passed_on(
        self, allocation: "Allocation", offset: int, size: int, target: "Allocation", start: int
    ) -> None:
        """The bytes go to `target` at the offset `start`. Its watchers have been told."""

    def freed(self, allocation: "Allocation", how: str) -> None:
        """Its life ends."""


@dataclass(slots=True, eq=False)
class Allocation:
    data: bytearray
    space: int
    name: str | None  # of the Fortran variable
    start: int = 0
    watchers: tuple[Watcher, ...] = ()
    op: Op | None = None  # that made it
    is_private: bool = False  # device code made it for itself
    is_initialized: bool = False  # the program gives it its first value
    gone: tuple[str, str] | None = None  # why it cannot be used: a fault's kind, and a phrase

    @property
    def label(self) -> str:
        return f"`{self.name}`" if self.name else "a temporary"

    def watch(self, watcher: Watcher) -> None:
        self.watchers += (watcher,)

    def unwatch(self, watcher: Watcher) -> None:
        self.watchers = tuple(other for other in self.watchers if other is not watcher)


@dataclass(eq=False)
class Kernel:
    """One run of a compute construct on a device."""

    op: Op
    device: int
    gangs: int
    ticket: int  # its place in the order in which the host asked for work
    inputs: dict[Value, Any]
    gang: int = 0


class Memory:
    def __init__(self, record: Recorder, limit: int) -> None:
        self.record = record
        self.limit = limit
        self.used = 0
        self.allocations = [Allocation(bytearray(), ANYWHERE, None)]
        self._kernel: Kernel | None = None
        self.space = HOST  # of the code that runs now
        self.atomic = False
        self.redirect: Any = None  # while set, it finds the device a way to a host address
        self.on_allocate: list[Callable[[Allocation], None]] = []
        self.on_fault: list[Callable[[str, Allocation], None]] = []
        self._freed: dict[tuple[str | None, str], Allocation] = {}

    @property
    def kernel(self) -> Kernel | None:
        """The one that runs now."""
        return self._kernel

    @kernel.setter
    def kernel(self, kernel: Kernel | None) -> None:
        self._kernel = kernel
        self.space = kernel.device if kernel else HOST

    def reserve(self, size: int, name: str | None = None) -> None:
        """Stop unless there is room for this much more."""
        if self.used + size > self.limit or size >= MIDDLE:
            self.record.stop(
                "limit",
                f"the program needs more than {self.limit:,} bytes; raise max_bytes",
                name,
                code="max-bytes",
            )

    def allocate(
        self, size: int, name: str | None, space: int | None = None, is_initialized: bool = False
    ) -> int:
        """Zeroed memory; by default, where the code that asks for it runs."""
        self.reserve(size := max(size, 0), name)
        self.used += size
        start = (len(self.allocations) << SHIFT) + MIDDLE
        allocation = Allocation(
            bytearray(size), self.space if space is None else space, name, start
        )
        allocation.op = self.record.op
        allocation.is_private = bool(self.kernel) and space is None
        allocation.is_initialized = is_initialized
        self.allocations.append(allocation)
        for tell in self.on_allocate:
            tell(allocation)
        return start

    def free(self, address: int, how: str = "it was deallocated") -> None:
        allocation = self.find(address)
        if allocation.gone:
            self.record.stop(
                "use-after-free", f"{VARIABLE} is freed a second time", allocation.name
            )
        if allocation.start:
            for watcher in allocation.watchers:
                watcher.freed(allocation, how)
            self.used -= len(allocation.data)
            self.allocations[address >> SHIFT] = self.freed_allocation(
                allocation.name, "use-after-free", f"after {how}"
            )

    def freed_allocation(self, name: str | None, kind: str, phrase: str) -> Allocation:
        if (name, phrase) not in self._freed:
            self._freed[name, phrase] = Allocation(bytearray(), ANYWHERE, name, gone=(kind, phrase))
        return self._freed[name, phrase]

    def forbidden(self, name: str | None, kind: str, phrase: str) -> int:
        """An address that is a fault to use."""
        self.allocations.append(self.freed_allocation(name, kind, phrase))
        return ((len(self.allocations) - 1) << SHIFT) + MIDDLE

    def find(self, address: int) -> Allocation:
        index = address >> SHIFT
        return self.allocations[index if 0 < index < len(self.allocations) else 0]

    # Accesses

    def load(self, address: int, type: Type) -> Any:
        size = size_of(type)
        if type.is_trivial or type.kind == "!fir.char":
            return codec(type).decode(self.read(address, size))
        if type.is_box:  # it may be of a lower rank than its type has room for
            rank = int.from_bytes(self.read_raw(address, 24, type)[20:], "little")
            size = min(size, 24 + 24 * rank)
        return codec(type).decode(self.read_raw(address, size, type))

    def loader(self, type: Type) -> Callable[[int], Any]:
        """`load` for one type, with a short way for a number that is where it should be."""
        if not (number := number_format(type)):
            return lambda address: self.load(address, type)
        size = number.size
        unpack = number.unpack_from
        allocations = self.allocations

        def load(address: int) -> Any:
            try:
                allocation = allocations[address >> SHIFT]
            except IndexError:
                return self.load(address, type)
            offset = address - allocation.start
            if allocation.space != self.space or not 0 <= offset <= len(allocation.data) - size:
                return self.load(address, type)
            for watcher in allocation.watchers:
                watcher.read(allocation, offset, size)
            return unpack(allocation.data, offset)[0]

        return load

    def store(self, address: int, type: Type, value: Any) -> None:
        self.write(address, codec(type).encode(value))

    def storer(self, type: Type) -> Callable[[Any, int], None]:
        """`store` for one type, with the same short way. As in the op, the value comes first."""
        if not (number := number_format(type)):
            return lambda value, address: self.store(address, type, value)
        size = number.size
        pack = number.pack_into
        allocations = self.allocations

        def store(value: Any, address: int) -> None:
            try:
                allocation = allocations[address >> SHIFT]
            except IndexError:
                return self.store(address, type, value)
            offset = address - allocation.start
            if allocation.space != self.space or not 0 <= offset <= len(allocation.data) - size:
                return self.store(address, type, value)
            for watcher in allocation.watchers:
                watcher.wrote(allocation, offset, size)
            try:
                pack(allocation.data, offset, value)
            except struct.error:  # a library function's integer that has yet to wrap
                allocation.data[offset : offset + size] = codec(type).encode(value)

        return store

    def read(self, address: int, size: int) -> bytes:
        """Bytes that the program uses."""
        allocation, offset = self._check(address, size, "read", None)
        for watcher in allocation.watchers:
            watcher.read(allocation, offset, size)
        return bytes(allocation.data[offset : offset + size])

    def read_raw(self, address: int, size: int, type: Type | None = None) -> bytes:
        """Bytes that the program only moves."""
        allocation, offset = self._check(address, size, "read", type)
        for watcher in allocation.watchers:
            watcher.copied_out(allocation, offset, size)
        return bytes(allocation.data[offset : offset + size])

    def write(self, address: int, data: bytes) -> None:
        allocation, offset = self._check(address, size := len(data), "wrote", None)
        for watcher in allocation.watchers:
            watcher.wrote(allocation, offset, size)
        allocation.data[offset : offset + size] = data

    def copy(self, source: int, target: int, size: int) -> None:
        if size <= 0:
            return
        old, start = self._check(source, size, "read", None)
        new, offset = self._check(target, size, "wrote", None)
        for watcher in old.watchers:
            watcher.copied_out(old, start, size)
        for watcher in new.watchers:
            watcher.copied_in(new, offset, size, old, start)
        for watcher in old.watchers:
            watcher.passed_on(old, start, size, new, offset)
        new.data[offset : offset + size] = old.data[start : start + size]

    def view(self, address: int, size: int, who: str) -> memoryview:
        """For transfers, which may touch any memory."""
        allocation, offset = self._within(self.find(address), address, size, who)
        return memoryview(allocation.data)[offset : offset + size]

    def values(self, box: Box) -> list[Any]:
        sized = box.type.kind != "!fir.char"
        return [
            self.load(at, box.type) if sized else self.read(at, box.size) for at in box.addresses()
        ]

    # Checks

    def explain(self, kind: str, allocation: Allocation) -> None:
        """A fault is coming. A check that knows its cause may stop the run in its own words."""
        for tell in self.on_fault:
            tell(kind, allocation)

    def _check(
        self, address: int, size: int, verb: str, type: Type | None
    ) -> tuple[Allocation, int]:
        allocation = self.find(address)
        offset = address - allocation.start
        if allocation.space == self.space and 0 <= offset <= len(allocation.data) - size:
            return allocation, offset
        kernel = self.kernel
        who = f"the device {verb}" if kernel else f"the host {verb}"
        if allocation.space not in (self.space, ANYWHERE) and size:
            if kernel and allocation.space == HOST and self.redirect:
                allocation = self.find(address := self.redirect(address))
            elif not (kernel and type and type.is_box):  # real compilers pass a descriptor by value
                self._wrong_side(allocation, who)
        return self._within(allocation, address, size, who)

    def _within(
        self, allocation: Allocation, address: int, size: int, who: str
    ) -> tuple[Allocation, int]:
        offset = address - allocation.start
        if size and not 0 <= offset <= len(allocation.data) - size:
            self.explain("out-of-bounds", allocation)
            if allocation.gone:
                self.record.stop(
                    allocation.gone[0], f"{who} {VARIABLE} {allocation.gone[1]}", allocation.name
                )
            # Name the first byte that misses.
            offset = offset if offset < 0 else max(offset, len(allocation.data))
            copy = (
                "the device's copy of "
                if allocation.space >= 0 and not allocation.is_private
                else ""
            )
            message = (
                f"{who} byte {offset} of {copy}{VARIABLE}, which has {len(allocation.data)} bytes"
            )
            causes = [(allocation.op, "this made the copy")] if copy else []
            flaw = "starts too late" if offset < 0 else "ends too early"
            advice = f"Usually the section in the clause {flaw}." if copy else ""
            self.record.stop(
                "out-of-bounds", message, allocation.name, causes=causes, advice=advice
            )
        return allocation, offset

    def _wrong_side(self, allocation: Allocation, who: str) -> None:
        self.explain("host-address", allocation)
        if allocation.space != HOST:
            message = f"{who} {VARIABLE} in the memory of device {allocation.space}"
            self.record.stop("device-address", message, allocation.name, device=allocation.space)
        message = f"{who} host memory of {VARIABLE}"
        for value, given in self.kernel.inputs.items() if self.kernel else ():
            address = given.address if isinstance(given, Box) else given
            if isinstance(address, int) and self.find(address) is allocation:
                carrier = f"the integer {value}" if value.type.is_integer else value
                message += f"; its address came in as {carrier}"
                break
        self.record.stop("host-address", message, allocation.name)
