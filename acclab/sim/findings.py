"""The kinds of findings, and how one is printed."""

from typing import NamedTuple

from ..ir import Op
from .schedule import Queue

Cause = tuple[Op | None, str]
VARIABLE = "<variable>"  # in a check's message, the slot for the name of the finding's variable

FAULTS = {
    "host-address": "the device uses an address in the host's memory",
    "device-address": "the host, or another device, uses an address in a device's memory",
    "not-present": "a clause needs data that is not on the device",
    "out-of-bounds": "an access misses its variable, or a subscript leaves its dimension",
    "use-after-free": "an access comes after the end of its variable's life",
    "escaped-private": "a private value is used outside the construct that owns it",
    "barrier": "some threads of a block wait at a barrier that the others do not reach",
    "arithmetic": "an integer is divided by zero",
    "runtime": "Fortran's runtime, or the program itself, gives up",
    "unsupported": "the simulator cannot run an op or a call",
    "limit": "the program takes too many steps, or too much memory",
}
HAZARDS = {
    "race": "two gangs, workers, lanes or threads use the same memory, and one of them writes it",
    "level": "a loop or a routine needs a level of parallelism that is not free there",
    "lost-scalar": "the host reads a scalar that a kernel set only in its private copy",
    "uninitialized": "a variable, or a private or a device's copy of one, is used before it is set",
    "stale": "a side reads its copy while the other side, or a queue, has a newer value",
    "queue-race": "queued work and other work use the same memory, and no wait orders them",
    "noncontiguous": "a data clause names a section that is not contiguous in memory",
    "lifetime": "the host frees mapped memory, or moves a pointer that the device still follows",
}
# What is usually missing, where a check has nothing more particular to say.
ADVICE = {
    "barrier": "Move it out of any branch or loop whose course depends on the thread.",
    "host-address": "Device code needs a data clause for each variable and each pointer it follows.",
    "device-address": "Inside `host_data`, pass the variable only to code that runs on the device.",
    "not-present": "Usually an `enter data` or a `data` region is missing, or has ended too early.",
    "out-of-bounds": "Compare the subscripts with the declared bounds, and with any mapped section.",
}


class Site(NamedTuple):
    """A place that a finding points to."""

    op: Op | None
    place: str  # FILE:LINE of the Fortran; without that, the op and its line of IR
    quote: tuple[str, ...]  # the Fortran statement
    phrase: str  # what happened there; empty for the finding's own op


class Finding(NamedTuple):
    """A fault, which stops the run; a hazard, which does not; or a note, which is no mistake."""

    kind: str  # a key of FAULTS or HAZARDS, or "note"
    op: Op
    variable: str | None  # the Fortran name that it was declared with
    message: str
    time: int  # how many events came before it
    causes: tuple[Cause, ...] = ()
    advice: str = ""
    sites: tuple[Site, ...] = ()  # that of its op, then one for each cause
    code: str = ""  # which limit it is, or which note
    device: int | None = None  # that lacks the variable, or still has it
    queue: Queue | None = None  # whose work nothing waited for

    @property
    def is_fault(self) -> bool:
        return self.kind in FAULTS

    @property
    def severity(self) -> str:
        if self.kind == "note":
            return "note"
        if self.code == "stopped":  # from outside, so it says nothing of the program
            return "stopped"
        return "fault" if self.is_fault else "hazard"

    @property
    def place(self) -> str:
        return self.sites[0].place if self.sites else str(self.op)

    @property
    def headline(self) -> str:
        return f"{self.severity}: {self.message} (at {self.place})"

    def __repr__(self) -> str:
        """Every line but the first is indented. A statement is quoted once."""
        lines = [self.headline]
        quoted = set()
        for site in self.sites:
            if site.phrase:
                lines.append(f"  {site.place}: {site.phrase}" if site.place else f"  {site.phrase}")
            if site.place not in quoted:
                lines += [f"    | {line}" for line in site.quote]
            quoted.add(site.place)
        lines += [f"  {line}" for line in self.advice.splitlines()]
        return "\n".join(lines)
