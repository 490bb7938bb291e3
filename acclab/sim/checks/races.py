"""Gangs run one after another here, but on a GPU nothing orders them."""

from ..machine import Check, checks
from ..memory import HOST, Allocation, Kernel

# For each kind of access, the kinds that another gang must not have made.
CONFLICTS = {
    "read": ("wrote", "atomically wrote"),
    "wrote": ("wrote", "read", "atomically wrote", "atomically read"),
    "atomically read": ("wrote",),
    "atomically wrote": ("wrote", "read"),
}


@checks
class Races(Check):
    kernel: Kernel | None = None
    accesses: dict[str, dict[int, int]]

    def allocated(self, allocation: Allocation) -> None:
        if allocation.space > HOST and not allocation.is_private:
            allocation.watch(self)

    def read(self, allocation: Allocation, offset: int, size: int) -> None:
        self.access(allocation, allocation.start + offset, size, "read")

    copied_out = read

    def wrote(self, allocation: Allocation, offset: int, size: int) -> None:
        self.access(allocation, allocation.start + offset, size, "wrote")

    def access(self, allocation: Allocation, address: int, size: int, verb: str) -> None:
        kernel = self.memory.kernel
        if not kernel or kernel.gangs == 1:
            return
        if kernel is not self.kernel:
            self.kernel, self.accesses = kernel, {kind: {} for kind in CONFLICTS}
        verb = f"atomically {verb}" if self.memory.atomic else verb
        for at in range(address, address + size, 4):
            self.accesses[verb].setdefault(at, kernel.gang)
            for other in CONFLICTS[verb]:
                if (gang := self.accesses[other].get(at, kernel.gang)) != kernel.gang:
                    message = (
                        f"gang {kernel.gang} {verb} {allocation.label} where gang {gang} {other} it"
                    )
                    self.record.warn(
                        "race", f"{message}, and nothing orders the two", allocation.name, kernel.op
                    )
                    return
