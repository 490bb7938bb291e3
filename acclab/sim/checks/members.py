"""Pointers inside mapped data, and host memory that ends while it is mapped.

This check also knows why a device met a bad address, and adds that to the fault.

Attaching to a new target starts the attach count at 1. A parent that is mapped later, even
implicitly, attaches no member. Host memory ends with `deallocate`, reallocation, `move_alloc` or its
procedure's return, but not with the end of the main program.
"""

import re
from bisect import bisect
from typing import NamedTuple

from ...ir import Op
from ...passes.analysis.names import fortran_name
from ..device import DeviceWatcher, Mapping
from ..findings import VARIABLE, Cause
from ..machine import Check, Machine, checks
from ..memory import HOST, Allocation, Watcher

HEADER = 24  # the bytes of a descriptor before its bounds


class Pointer(NamedTuple):
    """A descriptor in a mapped variable, which device code has loaded."""

    holder: Mapping
    offset: int  # in the host's allocation
    load: Op

    @property
    def name(self) -> str | None:
        name = fortran_name(self.load.operands[0], for_clause=True) or self.holder.host.name
        return name and re.sub(r"\([^()]*\)", "", name)


class Store(NamedTuple):
    """One by the host, to a descriptor."""

    op: Op
    time: int  # the first ticket that follows it
    old: int  # the address that it replaced


def address_at(allocation: Allocation, offset: int) -> int:
    return int.from_bytes(allocation.data[offset : offset + 8], "little")


class Original(Watcher):
    """Host memory that is mapped, or has been."""

    def __init__(self, check: "Members") -> None:
        self.check = check
        self.mappings: list[Mapping] = []
        self.removed_by: Op | None = None
        self.stores: dict[int, list[Store]] = {}  # by offset; those that queued work may precede

    def wrote(self, allocation: Allocation, offset: int, size: int) -> None:
        if size >= HEADER and size % HEADER == 0:
            schedule = self.check.m.schedule
            stores = self.stores.setdefault(offset, [])
            if not schedule.pending:
                stores.clear()
            stores.append(Store(self.check.record.op, schedule.now, address_at(allocation, offset)))

    def freed(self, allocation: Allocation, how: str) -> None:
        mapping = next((mapping for mapping in self.mappings if mapping.users), None)
        if (
            mapping and mapping.is_declared
        ):  # Flang 22 calls no hook before an implicit deallocation
            self.check.m.device(mapping.device.space).remove(mapping)
        elif mapping and not self.check.m.lasts_to_the_end(allocation):
            self.check.ended[allocation.name] = self.check.record.op
            self.check.record.warn(
                "lifetime",
                f"{VARIABLE} is still on device {mapping.device.space}, but {how}",
                allocation.name,
                causes=[(mapping.op, "this put it there")],
                advice="Take it off the device with `exit data` first; map any new memory again.",
                device=mapping.device.space,
            )


class Pointers(Watcher):
    """Follows the descriptors that device code loads from one mapping."""

    def __init__(self, check: "Members", mapping: Mapping) -> None:
        self.check = check
        self.mapping = mapping

    def copied_out(self, allocation: Allocation, offset: int, size: int) -> None:
        op = self.check.record.op
        mapping = self.mapping
        if size >= HEADER and op.name == "fir.load" and op.result.type.is_box:
            address = allocation.start + offset - mapping.copy + mapping.low
            if (key := (mapping, address - mapping.host.start)) not in self.check.loaded:
                self.check.loaded[key] = Pointer(*key, op)


def mapping_in(allocation: Allocation) -> Mapping | None:
    """The one whose copy this device memory is."""
    return next(
        (watcher.mapping for watcher in allocation.watchers if isinstance(watcher, Pointers)), None
    )


@checks
class Members(Check, DeviceWatcher):
    def __init__(self, m: Machine) -> None:
        super().__init__(m)
        self.loaded: dict[tuple[Mapping, int], Pointer] = {}  # by the kernel that runs now
        self.ended: dict[str | None, Op] = {}  # what freed a variable that was mapped
        self.memory.on_fault.append(self.explain)

    def of(self, allocation: Allocation) -> Original:
        for watcher in allocation.watchers:
            if isinstance(watcher, Original):
                return watcher
        allocation.watch(original := Original(self))
        return original

    def mapped(self, mapping: Mapping) -> None:
        self.of(mapping.host).mappings.append(mapping)
        if not mapping.is_lent:
            mapping.device.watch(Pointers(self, mapping))

    def released(self, mapping: Mapping) -> None:
        self.of(mapping.host).mappings.remove(mapping)
        self.of(mapping.host).removed_by = self.record.op

    def between_jobs(self) -> None:
        """Judge the pointers that a kernel followed, unless it ended in a fault."""
        loaded = self.loaded
        self.loaded = {}
        for pointer in loaded.values():
            if (
                self.stores(pointer)[0]
                and not self.record.simulation.fault
                and self.has_moved(pointer)
            ):
                self.record.warn(
                    "lifetime",
                    f"the device used {VARIABLE} as it was before the host changed it",
                    pointer.name,
                    pointer.holder.op,
                    causes=self.history(pointer),
                    advice="Detach it before the change, and map or attach it afterwards.",
                    at=pointer.load,
                )

    def stores(self, pointer: Pointer) -> tuple[Store | None, Store | None]:
        """The host's last one before it asked for this kernel, and its first one after."""
        stores = self.of(pointer.holder.host).stores.get(pointer.offset, [])
        job = self.m.schedule.job
        index = bisect(stores, job.ticket, key=lambda store: store.time) if job else len(stores)
        return stores[index - 1] if index else None, stores[index] if index < len(stores) else None

    def addresses(self, pointer: Pointer) -> tuple[int, int]:
        """Where it pointed on the host when the kernel was asked for, and where on the device."""
        holder = pointer.holder
        later = self.stores(pointer)[1]
        there = holder.on_device(holder.host.start + pointer.offset) - holder.device.start
        own = later.old if later else address_at(holder.host, pointer.offset)
        return own, address_at(holder.device, there)

    def has_moved(self, pointer: Pointer) -> bool:
        own, copy = self.addresses(pointer)
        target = self.memory.find(copy)
        if mapping := mapping_in(target):
            return copy not in (own, mapping.on_device(own))
        return own != copy and target.space < 0

    def history(self, pointer: Pointer) -> list[Cause]:
        holder = pointer.holder
        causes: list[Cause] = [(holder.op, "this mapped the descriptor, but not what it points to")]
        if attachment := holder.attached.get(holder.host.start + pointer.offset):
            causes = [(attachment.op, "this attached it")]
        if store := self.stores(pointer)[0]:
            causes.append((store.op, "the host made it point elsewhere here"))
        return causes

    # Faults

    def explain(self, kind: str, allocation: Allocation) -> None:
        """Stop with the cause of the fault at this allocation, if it is known here."""
        if kind == "not-present":
            self.explain_absence(allocation)
        elif self.memory.kernel:
            self.explain_pointer(allocation)
            if kind == "out-of-bounds":
                self.explain_section(allocation)

    def explain_absence(self, host: Allocation) -> None:
        original = self.of(host)
        device = self.m.device().number
        elsewhere = [mapping for mapping in original.mappings if mapping.device.space != device]
        if elsewhere:
            cause = elsewhere[0].op, f"this put it on device {elsewhere[0].device.space}"
            advice = "Each device has its own present table: choose the device first."
        elif original.mappings:
            cause = original.mappings[0].op, "this mapped another section of it"
            advice = "In a clause, `a(n)` is one element. Write `a` or `a(1:n)` for the array."
        elif original.removed_by:
            cause = original.removed_by, "this took it off the device"
            advice = "Keep it on the device until its last use there."
        elif host.name in self.ended:
            cause = self.ended[host.name], "this freed the memory that was mapped"
            advice = "The present table goes by address: map the new memory with `enter data`."
        else:
            return
        message = f"{VARIABLE} is not on device {device}"
        self.record.stop(
            "not-present", message, host.name, causes=[cause], advice=advice, device=device
        )

    def explain_section(self, copy: Allocation) -> None:
        if (mapping := mapping_in(copy)) and len(copy.data) < len(mapping.host.data):
            sizes = f"{len(copy.data):,} of its {len(mapping.host.data):,} bytes"
            self.record.stop(
                "out-of-bounds",
                f"the device used {VARIABLE} outside the section that is mapped",
                copy.name,
                causes=[(mapping.op, f"this mapped {sizes}")],
                advice="The section must hold every element that the kernel reads or writes.",
            )

    def explain_pointer(self, target: Allocation) -> None:
        for pointer in reversed(self.loaded.values()):
            own, copy = self.addresses(pointer)
            if self.memory.find(copy) is not target:
                continue
            if target.space == HOST:
                kind = "host-address"
                problem = "still holds the host's address"
            elif target.gone:
                kind = "use-after-free"
                problem = "points to memory that was freed"
            elif own and not copy:
                kind = "out-of-bounds"
                problem = "is not allocated there, though it is on the host"
            else:
                continue
            self.record.stop(
                kind,
                f"the device used {VARIABLE}, which {problem}",
                pointer.name,
                causes=self.history(pointer),
                advice=f"Map it after its parent, with `enter data copyin({pointer.name})`; "
                "if its target is there already, `attach` it.",
            )
