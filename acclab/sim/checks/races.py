"""Finds two accesses, one of them a write, that nothing orders.

Parallel work runs here one branch after another: gang by gang, iteration by iteration. A clock
ticks at each new branch, and every element remembers when it was last written and read. An earlier
access is unordered with this one if it came in an earlier branch of a fork that is still open.

That leaves out two iterations of different gang loops that one gang happens to get in this run. So
where a construct has several gang loops, an element also remembers the owners of its accesses.

Two iterations count as one gang's only if they have the same position in loops with the same count,
or if `gang(static: n)` deals them to one gang. The specification promises that only with `static`.
"""

from collections.abc import Hashable
from math import gcd
from typing import NamedTuple

from ...ir import Op
from ..findings import VARIABLE
from ..machine import Check, Machine, checks
from ..memory import HOST, Allocation, Watcher

Access = tuple[int, Op]  # when, and by which op

READ, WROTE, ATOMIC_READ, ATOMIC_WROTE = range(4)
READS = (READ, ATOMIC_READ)
VERBS = ("read", "wrote", "atomically read", "atomically wrote")
# For each kind of access, the kinds that it must be ordered with.
CONFLICTS = (
    (WROTE, ATOMIC_WROTE),
    (WROTE, READ, ATOMIC_WROTE, ATOMIC_READ),
    (WROTE,),
    (WROTE, READ),
)


class Owner(NamedTuple):
    """The gang that runs an iteration, in terms that hold for any number of gangs."""

    gang: tuple[Hashable, ...] = ()  # empty outside gang loops, where every gang runs the code
    is_promised: bool = True  # by a `static` schedule; without one, it is only usual


class OwnedAccess(NamedTuple):
    kind: int
    owner: Owner
    op: Op


class Fork:
    """Branches that may run at the same time. A subclass says what they share."""

    start = branch = 0  # the clock at its first branch, and at the one that runs now

    def __init__(self, op: Op, unit: str, phrase: str) -> None:
        self.op = op
        self.unit = unit  # what runs a branch
        self.phrase = phrase
        self.directive = op  # where a finding says the phrase

    def is_race(self, allocation: Allocation, size: int, carries_value: bool) -> bool:
        """Two branches met on this memory. With `carries_value`, one read what the other wrote."""
        return True

    def advice(self, allocation: Allocation, size: int) -> str:
        return ""

    def to_blame(self, earlier: Op) -> "Fork | None":
        """The fork that best explains a race of two of these branches; None if Flang made it."""
        return self


@checks
class Races(Check):
    def __init__(self, m: Machine) -> None:
        super().__init__(m)
        self.clock = 0
        self.forks: list[Fork] = []
        # Memory that a branch made needs no watching until that branch forks again.
        self.unwatched: list[tuple[Allocation, int]] = []
        self.owner: Owner | None = None  # None if the forks say all that there is to say
        self.undivided: set[Op] = set()  # gang loops that Flang left to one gang
        self.reducing = False  # each branch of the next fork counts as having its own copy

    def allocated(self, allocation: Allocation) -> None:
        if allocation.is_private:
            while self.unwatched and not self.is_alive(self.unwatched[-1][0]):
                self.unwatched.pop()
            self.unwatched.append((allocation, len(self.forks) + self.reducing))
        elif allocation.space > HOST:
            allocation.watch(LastAccesses(self, 0))

    def share(self, allocation: Allocation, depth: int) -> Watcher:
        """Whoever made this memory, the forks from `depth` inwards share it."""
        self.unwatched = [entry for entry in self.unwatched if entry[0] is not allocation]
        allocation.watch(accesses := LastAccesses(self, depth))
        return accesses

    def is_alive(self, allocation: Allocation) -> bool:
        return self.memory.find(allocation.start) is allocation

    def fork(self, fork: Fork) -> None:
        waiting = self.unwatched
        self.unwatched = []
        for allocation, depth in waiting:
            if depth <= len(self.forks):
                allocation.watch(LastAccesses(self, depth))
            elif self.is_alive(allocation):
                self.unwatched.append((allocation, depth))
        fork.start = fork.branch = self.clock + 1
        self.forks.append(fork)

    def next_branch(self) -> None:
        self.clock = self.forks[-1].branch = self.clock + 1

    def join(self) -> None:
        self.forks.pop()
        if not self.forks:
            self.owner = None

    def fork_between(self, time: int, depth: int) -> Fork | None:
        """The fork, of those from `depth` inwards, that leaves that time unordered with now."""
        for fork in self.forks[depth:]:
            if time < fork.branch:
                return fork if time >= fork.start else None
        return None

    def has_reported(self, allocation: Allocation) -> bool:
        kernel = self.memory.kernel
        return self.record.has_reported("race", allocation.name, kernel and kernel.op)

    def report(
        self, fork: Fork, allocation: Allocation, size: int, kind: int, other: int, op: Op
    ) -> None:
        if not self.memory.kernel or self.has_reported(allocation):
            return
        self.record.warn(
            "race",
            f"one {fork.unit} {VERBS[kind]} {VARIABLE} where another {VERBS[other]} it, "
            "and nothing orders the two",
            allocation.name,
            self.memory.kernel.op,
            causes=[
                (op, f"the other {fork.unit} {VERBS[other]} it here"),
                (fork.directive, fork.phrase),
            ],
            advice=fork.advice(allocation, size),
        )

    def note_schedule(self, allocation: Allocation, earlier: Op) -> None:
        self.record.note(
            "same-gang",
            f"this use of {VARIABLE} is safe only if two loops give the iteration to the same gang",
            allocation.name,
            self.forks[0].op,
            causes=[(earlier, "the same iteration of the earlier loop used it here")],
            advice="Compilers usually do so. OpenACC promises it if both have `gang(static:*)`.",
        )


class LastAccesses(Watcher):
    """For each element of one allocation, an access of each kind."""

    def __init__(self, races: Races, depth: int) -> None:
        self.races = races
        self.depth = depth  # the forks further out than this do not share the allocation
        self.width = 0  # of an element: it divides every offset and size so far
        self.written = 0  # the clock at the last write of any element
        self.accesses: list[list[Access | None]] = [[], [], [], []]
        self.owned: dict[int, tuple[OwnedAccess, ...]] = {}  # by the element's index
        self.owned_since = 0  # the clock at the start of the gang that made those

    def read(self, allocation: Allocation, offset: int, size: int) -> None:
        races = self.races
        if len(races.forks) <= self.depth:
            return
        fork = races.forks[self.depth]
        reads = self.accesses[READ]
        if races.memory.atomic:
            self.access(allocation, offset, size, ATOMIC_READ)
        elif (
            self.written >= fork.start
            or races.owner
            or not reads
            or size != self.width
            or offset % size
        ):
            self.access(allocation, offset, size, READ)
        else:  # the usual case: one element of something that no branch has written
            last = reads[index := offset // size]
            if not last or last[0] < fork.start or not races.fork_between(last[0], self.depth):
                reads[index] = races.clock, races.record.op

    copied_out = read

    def wrote(self, allocation: Allocation, offset: int, size: int) -> None:
        if len(self.races.forks) > self.depth:
            self.written = self.races.clock
            kind = ATOMIC_WROTE if self.races.memory.atomic else WROTE
            self.access(allocation, offset, size, kind)

    def access(self, allocation: Allocation, offset: int, size: int, kind: int) -> None:
        if not size:
            return
        if not self.width or offset % self.width or size % self.width:
            self.narrow(gcd(self.width, offset, size))
        races = self.races
        width = self.width
        accesses = self.accesses
        if not (mine := accesses[kind]):
            mine += [None] * (len(allocation.data) // width)
        began = races.forks[self.depth].start
        for index in range(offset // width, (offset + size) // width):
            for other in CONFLICTS[kind]:
                if accesses[other] and (earlier := accesses[other][index]) and earlier[0] >= began:
                    fork = races.fork_between(earlier[0], self.depth)
                    if not fork or not fork.is_race(allocation, size, kind in READS):
                        continue
                    if blamed := fork.to_blame(earlier[1]):
                        races.report(blamed, allocation, size, kind, other, earlier[1])
            # An unordered access stays, since whatever would race with this one races with it too.
            last = mine[index]
            if (
                kind == WROTE
                or not last
                or last[0] < began
                or not races.fork_between(last[0], self.depth)
            ):
                mine[index] = races.clock, races.record.op
            if races.owner and not self.depth:
                self.compare_owners(allocation, index, size, kind, races.owner)

    def compare_owners(
        self, allocation: Allocation, index: int, size: int, kind: int, owner: Owner
    ) -> None:
        """Would this access and an earlier one of this gang be in two gangs, in another run?"""
        races = self.races
        gangs = races.forks[0]
        if self.owned_since != gangs.branch:
            self.owned_since = gangs.branch
            self.owned = {}
        owned = self.owned.get(index, ())
        alike = []
        for earlier in owned:
            if earlier.kind == kind:
                alike.append(earlier.owner.gang)
            if earlier.owner is owner or earlier.kind not in CONFLICTS[kind]:
                continue
            if earlier.owner.gang != owner.gang:
                if gangs.is_race(allocation, size, kind in READS):
                    races.report(gangs, allocation, size, kind, earlier.kind, earlier.op)
            elif not (owner.is_promised and earlier.owner.is_promised):
                races.note_schedule(allocation, earlier.op)
        # Two owners of a kind are enough, since any later one differs from one of them.
        if len(alike) < 2 and owner.gang not in alike:
            self.owned[index] = (*owned, OwnedAccess(kind, owner, races.record.op))

    def narrow(self, width: int) -> None:
        parts = self.width // width
        self.width = width
        self.owned = {
            index * parts + part: owned
            for index, owned in self.owned.items()
            for part in range(parts)
        }
        for kind, accesses in enumerate(self.accesses):
            # The allocation may end in a part of an element, which gets room now.
            if accesses:
                self.accesses[kind] = [access for access in (*accesses, None) for _ in range(parts)]
