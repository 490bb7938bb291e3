"""The kinds of findings, and how one is put to a Fortran programmer."""

from collections.abc import Sequence
from typing import NamedTuple

from ..ir import Module, Op

Cause = tuple[Op | None, str]

FAULTS = {
    "host-address": "the device uses an address in the host's memory",
    "device-address": "the host, or another device, uses an address in a device's memory",
    "not-present": "a clause needs data that is not on the device",
    "out-of-bounds": "an access misses its variable",
    "use-after-free": "an access comes after the end of its variable's life",
    "escaped-private": "a private value is used outside the construct that owns it",
    "arithmetic": "an integer is divided by zero",
    "runtime": "Fortran's runtime, or the program itself, gives up",
    "unsupported": "the simulator cannot run an op or a call",
    "limit": "the program takes too many steps, or too much memory",
}
HAZARDS = {
    "race": "two gangs use the same memory, and one of them writes it",
    "uninitialized": "a private variable is read before it is set",
    "stale": "the host reads data that queued work has yet to deliver",
}


class Finding(NamedTuple):
    """A fault, which stops the run, or a hazard, which does not."""

    kind: str  # a key of FAULTS or HAZARDS
    op: Op
    variable: str | None  # its Fortran name
    message: str
    time: int  # how many events came before it
    causes: tuple[Cause, ...] = ()
    advice: str = ""

    @property
    def identity(self) -> object:
        return self.kind, self.variable, self.op

    @property
    def is_fault(self) -> bool:
        return self.kind in FAULTS

    def __repr__(self) -> str:
        place = f", {self.op.place}" if self.op.place else ""
        return f"{'fault' if self.is_fault else 'note' if self.kind == 'note' else 'hazard'}: {self.message} (at {self.op}{place})"


def worded(finding: Finding, causes: Sequence[Cause], module: Module) -> Finding:
    return finding._replace(causes=tuple(causes))
