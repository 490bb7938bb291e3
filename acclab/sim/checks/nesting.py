"""Finds a loop or a call that needs a level of parallelism which is not free there.

From the outside in, the levels are gang (in three dimensions), worker and vector. A loop takes those
that it names, and a routine has only its own and the finer ones. As a compiler does, this reads all
the code that a construct can reach, whether it runs or not.
"""

from typing import NamedTuple

from ...ir import Op
from ...ir.dialects.acc_attributes import (
    device_type_for,
    gang_arguments,
    is_implicit,
    keywords_of,
)
from ...passes.analysis.names import procedure_of
from ...passes.openacc.constructs import COMPUTE
from ..findings import Cause
from ..machine import Check, Machine, checks
from ..ops.data_clauses import DEVICE_TYPE
from ..ops.levels import LEVELS, bound_name, dimension_of, routines_of, stated_levels

CLAUSES = ("seq", "vector", "worker", "gang", "gang(dim:2)", "gang(dim:3)")  # by level
SEQ, VECTOR, WORKER, GANG = range(4)
ADVICE = (
    "Levels nest in the order gang, worker, vector, and each is used once.\n"
    "Leave the level to the inner code, or give that a finer one or `seq`."
)


class Free(NamedTuple):
    """What some code may use: this level and the finer ones."""

    level: int = len(CLAUSES) - 1
    where: str = ""  # it is, in the words of a finding
    cause: Cause = (None, "")
    routine: str | None = None  # that it is in


@checks
class Nesting(Check):
    def __init__(self, m: Machine) -> None:
        super().__init__(m)
        self.inspected: set[tuple[Op, int]] = set()

    def inspect(self, holder: Op, free: Free) -> None:
        """`holder` is a compute construct, or a procedure that one calls."""
        if (holder, free.level) not in self.inspected:
            self.inspected.add((holder, free.level))
            self.visit(holder, free)

    def visit(self, holder: Op, free: Free) -> None:
        for op in holder.children():
            if op.name in COMPUTE:
                self.inspect(op, Free())
            elif op.name == "acc.loop":
                self.visit(op, self.enter_loop(op, free))
            elif "callee" in op.attrs:
                self.enter_call(op, free)
            else:
                self.visit(op, free)

    def enter_loop(self, loop: Op, free: Free) -> Free:
        """What is free inside it. For a loop that names no level, a compiler picks one that fits."""
        levels = levels_of_loop(loop)
        if not levels:
            return free
        if max(levels) > free.level:
            self.report(loop, f"this `{CLAUSES[max(levels)]}` loop is", free.routine, free)
        clause = CLAUSES[min(levels)]
        directive = loop
        if "combined" in loop.attrs and loop.parent:
            directive = loop.parent
        cause = (directive, f"this loop takes the `{clause}` level")
        return Free(min(levels) - 1, f"a `{clause}` loop", cause, free.routine)

    def enter_call(self, call: Op, free: Free) -> None:
        callee = self.m.symbols.find(call, call.attrs["callee"].string)
        if callee is None:
            return
        inside = free_in(callee, free)
        if inside.level > free.level:
            self.report(call, f"{inside.where} is called", inside.routine, free)
        if bound := bound_name(callee):
            callee = self.m.symbols.find(call, bound)
        if callee:
            self.inspect(callee, free_in(callee, inside))

    def report(self, op: Op, subject: str, routine: str | None, free: Free) -> None:
        self.record.warn(
            "level",
            f"{subject} inside {free.where}, where that level is not free",
            routine,
            op,
            causes=[free.cause],
            advice=ADVICE,
            at=op,
        )


def levels_of_loop(loop: Op) -> list[int]:
    levels = []
    for level in stated_levels(loop):
        if level == "gang":
            arguments = gang_arguments(loop, device_type_for(loop, DEVICE_TYPE, *LEVELS["gang"]))
            levels.append(GANG + dimension_of(arguments.get("dim")))
        else:
            levels.append(CLAUSES.index(level.removesuffix(" lane")))
    return levels


def free_in(function: Op, at_call: Free) -> Free:
    """With no `routine` directive, as in an outlined kernel, it is what is free at the call."""
    name = procedure_of(function)
    for routine in routines_of(function):
        if not is_implicit(routine):
            level = level_of_routine(routine)
            cause = (routine, f"this makes `{name}` a `{CLAUSES[level]}` routine")
            return Free(level, f"the `{CLAUSES[level]}` routine `{name}`", cause, name)
    return at_call._replace(routine=name)


def level_of_routine(routine: Op) -> int:
    device = device_type_for(routine, DEVICE_TYPE, *CLAUSES[: GANG + 1], "gangDimDeviceType")
    with_dimension = keywords_of(routine, "gangDimDeviceType")
    if device in with_dimension:
        dimension = routine.attrs["gangDim"].items[with_dimension.index(device)]
        return min(GANG + int(dimension.number) - 1, len(CLAUSES) - 1)
    for level in (GANG, WORKER, VECTOR):
        if device in keywords_of(routine, CLAUSES[level]):
            return level
    return SEQ
