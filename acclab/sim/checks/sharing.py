"""What OpenACC's gangs, workers and vector lanes share, and what to do about a race between them."""

from ...ir import Op
from ..machine import Machine
from ..memory import Allocation
from .privates import Privates
from .quirks import Quirks, is_combined
from .races import Fork, Races

SCALAR_ADVICE = (
    "If the loop sums it up, add a `reduction` clause to this loop. "
    "If it is a temporary, add `private`."
)
ARRAY_ADVICE = (
    "If iterations add to one element, use `!$acc atomic`. If it is scratch space, add `private`.\n"
    "If an iteration needs what another computes or overwrites, the loop must be `seq`."
)


def is_kernels(construct: Op) -> bool:
    return "acc.kernels" in construct.attrs.get("origin", construct.name)


class Gangs(Fork):
    """The gangs of one kernel. Each runs the whole region."""

    def __init__(self, m: Machine, op: Op, unit: str = "gang", phrase: str = "") -> None:
        super().__init__(op, unit, phrase or "gangs do not wait for each other in this construct")
        self.m = m

    def shares(self, allocation: Allocation, size: int, carries_value: bool) -> bool:
        return True

    def is_race(self, allocation: Allocation, size: int, carries_value: bool) -> bool:
        if not self.shares(allocation, size, carries_value):
            return False
        return not self.m.check(Quirks).explains_race(allocation, self.op)

    def to_blame(self, earlier: Op) -> Fork | None:
        """Two gangs that meet in one gang loop, or in what it calls, meet because of that loop."""
        races = self.m.check(Races)
        for loop in races.undivided:
            if loop.encloses(earlier) != loop.encloses(self.m.record.op):
                return None  # with the schedule that the source asks for, they may be one gang
        for fork in races.forks:
            in_loop = fork.op.encloses(earlier) or not self.op.encloses(earlier)
            if isinstance(fork, Iterations) and fork.over_gangs and in_loop:
                return fork
        return self

    def advice(self, allocation: Allocation, size: int) -> str:
        return (
            "Every gang runs the code outside gang loops, and none waits at the end of a loop.\n"
            "Split the construct in two, or use `private`, `reduction` or `!$acc atomic`."
        )


class Iterations(Gangs):
    """The iterations of a loop that may run side by side, whichever of them do here."""

    def __init__(self, m: Machine, op: Op, level: str | None, over_gangs: bool) -> None:
        """`level` is the finest that the loop names: gang, worker or vector lane."""
        phrase = f"this loop is shared among {level}s" if level else "this loop is `independent`"
        super().__init__(m, op, level or "iteration", phrase)
        self.level = level
        self.over_gangs = over_gangs
        if "combined" in op.attrs and op.parent:
            self.directive = op.parent

    def shares(self, allocation: Allocation, size: int, carries_value: bool) -> bool:
        # In an unstructured loop, Flang 22 leaves the index of an inner DO loop shared.
        level = None if "unstructured" in self.op.attrs else self.level
        if level not in ("gang", None):
            return True
        if allocation.is_private and self.over_gangs:
            # A gang takes its iterations in turn, and may keep a partial result of its own. It is a
            # mistake only where nobody asked for that copy, and no code can follow the loop.
            unasked = allocation in self.m.check(Privates).implicit_copies
            return carries_value and unasked and (not self.level or is_combined(self.op))
        kernel = self.m.memory.kernel
        compiler_places_it = allocation.is_private or (kernel and is_kernels(kernel.op))
        if not level and compiler_places_it and size == len(allocation.data):
            return carries_value  # a compiler that picks the level makes a scalar temporary private
        return True

    def to_blame(self, earlier: Op) -> Fork:
        return self

    def advice(self, allocation: Allocation, size: int) -> str:
        return SCALAR_ADVICE if size == len(allocation.data) else ARRAY_ADVICE
