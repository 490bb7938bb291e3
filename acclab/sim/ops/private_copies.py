"""What private, firstprivate and reduction mean, as clauses and after they are materialized."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from ...ir import Op, Region
from ...ir.dialects.acc_attributes import is_implicit
from ...passes.analysis.names import variable_name
from ...passes.openacc.recipe_inlining import regions_of
from ..checks.privates import FirstValue, Privates
from ..checks.quirks import BARE_ADDRESS, Quirks, index_names
from ..checks.races import Races
from ..checks.validity import Validity
from ..data_layout import Box, packed, size_of
from ..device import span
from ..machine import Machine, interprets
from ..memory import HOST, Allocation, Watcher
from ..recorder import Unsupported
from ..simulation import Event
from .data_clauses import temporary, temporary_box, variable_of

Made = tuple[dict[str, Region], list[Any]]  # a recipe's regions, and the arguments for them
DECLARES = ("fir.declare", "hlfir.declare")


@interprets("acc.private acc.firstprivate acc.reduction")
def private_clause(m: Machine, op: Op, variable: Any, *_: Any) -> Any:
    """Notes the original for the construct. Until that makes a copy, the result is no usable address."""
    original = first_value(m, op) if op.name == "acc.firstprivate" else variable
    sections = m.group(op, "bounds") if len(op.operands) > 1 else []
    m.values[op] = original, [n for s in sections for n in (s.first, s.last, s.stride)]
    if op not in m.memo:
        phrase = (
            f"through an address that was taken from {op} outside the construct that makes the copy"
        )
        m.memo[op] = m.memory.forbidden(variable_name(op.result), "escaped-private", phrase)
    return variable._replace(address=m.memo[op]) if isinstance(variable, Box) else m.memo[op]


@interprets("acc.firstprivate_map")
def first_value(m: Machine, op: Op, *_: Any) -> Any:
    """A copy of the host's value as it is now, which the device can read."""
    given, runs, box = variable_of(m, op, whole=True)
    if not runs or (host := m.memory.find(runs[0][0])).space != HOST:
        return given
    low, high = span(runs)
    implicit = is_implicit(op)
    if m.memory.kernel:
        data = bytes(m.memory.view(low, high - low, "firstprivate reads"))
    elif implicit and not is_read_first(m, op):
        data = m.memory.read_raw(low, high - low)
    else:
        data = m.memory.read(low, high - low)
    for_loop = any(user.name == "acc.loop" for user in op.result.uses)
    temporaries = m.stack if m.memory.kernel or for_loop else m.temporaries
    shift = temporary(m, data, host.name, temporaries) - low
    validity = m.check(Validity)
    validity.leave_unset(low + shift, validity.unset_part(host, low - host.start, len(data)))
    if not m.memory.kernel:
        m.record.simulation.events.append(
            Event(
                "to device",
                op,
                host.name or "data",
                m.current_device,
                None,
                len(data),
                variable=host.name,
            )
        )
    if box:
        return temporary_box(m, box._replace(address=box.address + shift), temporaries)
    if implicit:
        m.memory.find(low + shift).watch(FirstValue(m, low))
    return (
        given._replace(address=given.address + shift) if isinstance(given, Box) else given + shift
    )


def is_read_first(m: Machine, clause: Op) -> bool:
    """A scalar that the kernel sets first is a temporary, whose value on the host does not matter."""
    if (key := (clause, "read first")) not in m.memo:
        value = clause.result
        owners = (user for user in value.uses if value in user.group("firstprivateOperands"))
        names = {value, *(user.results[0] for user in value.uses if user.name in DECLARES)}
        accesses = (
            op
            for owner in owners
            for op in owner.walk()
            if op.name in ("fir.load", "fir.store", "fir.call") and names.intersection(op.operands)
        )
        m.memo[key] = next((op.name == "fir.load" for op in accesses), False)
    return m.memo[key]


class Index(Watcher):
    """In a loop with no bounds, an iteration begins whenever the DO variable is set."""

    def __init__(self, on_iteration: Callable[[], None]) -> None:
        self.on_iteration = on_iteration

    def wrote(self, allocation: Allocation, offset: int, size: int) -> None:
        self.on_iteration()


class PrivateCopies:
    """Runs the recipes of some of the clauses of a construct or a loop."""

    def __init__(self, m: Machine, owner: Op, groups: tuple[str, ...]) -> None:
        self.m = m
        self.clauses = [value.op for name in groups for value in owner.group(name) if value.op]
        self.recipes: dict[Op, Op] = {}
        self.reusable: dict[Op, bool] = {}
        self.indices = index_names(owner) if owner.regions[0].blocks else set()

    def around(self, construct: Op) -> None:
        made = self.make()
        self.m.run(construct.regions[0])
        self.finish(made)

    def each(
        self, loop: Op, points: Iterable[tuple[int, ...]], on_iteration: Callable[[], None] | None
    ) -> list[Any]:
        """Run the iterations, each with its own copies. To save time, plain scalars are made once."""
        m = self.m
        body = loop.regions[0]
        results = []
        privates = self.m.check(Privates)
        reused = [clause for clause in self.clauses if self.is_plain_scalar(clause)]
        others = [clause for clause in self.clauses if clause not in reused]
        self.make(reused)
        renewed = [
            allocation
            for clause in reused
            if (allocation := self.copy_of(clause)).start and allocation.name not in self.indices
        ]
        if on_iteration and "unstructured" in loop.attrs and not loop.body.args:
            for clause in reused:
                if variable_name(clause.result) in self.indices:
                    self.copy_of(clause).watch(Index(on_iteration))
        height = len(m.stack)
        for point in points:
            if on_iteration:
                on_iteration()
            for allocation in renewed:
                privates.renew(allocation)
            made = self.make(others) if others else None
            results = m.run(body, point)
            if made:
                self.finish(made)
            m.unwind(height)
        return results

    def is_plain_scalar(self, clause: Op) -> bool:
        """Does its recipe do nothing but allocate a number?"""
        if clause not in self.reusable:
            regions = regions_of(self.recipe_of(clause))
            type = clause.result.type
            names = {op.name for block in regions["init"].blocks for op in block}
            self.reusable[clause] = (
                len(regions) == 1
                and names - set(DECLARES) == {"fir.alloca", "acc.yield"}
                and type.is_address
                and type.element.is_trivial
            )
        return self.reusable[clause]

    def recipe_of(self, clause: Op) -> Op:
        if clause not in self.recipes:
            if "recipe" not in clause.attrs:
                self.m.record.op = clause
                raise Unsupported(f"an {clause.name} that names no recipe")
            self.recipes[clause] = self.m.definition(clause.attrs["recipe"].string)
        return self.recipes[clause]

    def copy_of(self, clause: Op) -> Allocation:
        copy = self.m.values[clause.result]
        return self.m.memory.find(copy.address if isinstance(copy, Box) else copy or 0)

    def make(self, clauses: list[Op] | None = None) -> list[Made]:
        m = self.m
        made = []
        for clause in self.clauses if clauses is None else clauses:
            original, bounds = m.values[clause]
            if not original:  # a clause has no effect on an optional argument that is absent
                m.values[clause.result] = original
                continue
            regions = regions_of(self.recipe_of(clause))
            m.values[clause.result] = copy = self.initialized(clause, regions["init"])
            if (allocation := self.copy_of(clause)).start:
                allocation.name = allocation.name or variable_name(clause.result)
                allocation.op = clause
            if "copy" in regions:
                m.run(regions["copy"], [original, copy, *bounds])
            made.append((regions, [original, copy, *bounds]))
        return made

    def initialized(self, clause: Op, init: Region) -> Any:
        m = self.m
        type = clause.result.type
        original, bounds = m.values[clause]
        if clause.name == "acc.reduction":
            copy = start_reduction(m, clause, self.recipe_of(clause), init, [original, *bounds])
        else:
            with reaching_original(m, atomic=True):
                (copy,) = m.run(init, [original, *bounds])
        if type.is_box and not isinstance(copy, Box):
            if clause.name == "acc.reduction":
                m.check(Quirks).report(BARE_ADDRESS, variable_name(clause.result), clause)
            extents = [n or 0 for n in type.data.shape]
            return packed(copy, type.scalar, extents, size=size_of(type.scalar))
        return copy

    def finish(self, made: list[Made]) -> None:
        for regions, arguments in made:
            for name in ("combiner", "destroy"):
                if name in regions:
                    combine(self.m, regions[name], arguments)


@contextmanager
def reaching_original(m: Machine, atomic: bool) -> Iterator[None]:
    """A reduction's variable counts as copied, so it may be the host's."""
    memory = m.memory
    before = memory.atomic, memory.redirect
    memory.atomic, memory.redirect = atomic, memory.kernel and m.device().translate
    yield
    memory.atomic, memory.redirect = before


def start_reduction(m: Machine, op: Op, recipe: Op, init: Region, arguments: list[Any]) -> Any:
    races = m.check(Races)
    with reaching_original(m, atomic=True):
        races.reducing = True
        (copy,) = m.run(init, arguments)
        races.reducing = False
    m.check(Quirks).reduction_started(op, recipe.attrs.get("reductionOperator", ""), copy)
    return copy


def combine(m: Machine, region: Region, arguments: list[Any]) -> list[Any]:
    """Gangs combine in turn. The iterations of a loop further out do not: that loop needs its own clause."""
    with reaching_original(m, atomic=len(m.check(Races).forks) <= 1):
        return m.run(region, arguments)


@interprets("acc.reduction_init")
def reduction_init(m: Machine, op: Op, *_: Any) -> Any:
    return start_reduction(m, op, op, op.regions[0], [])


@interprets("acc.reduction_combine_region")
def reduction_combine(m: Machine, op: Op, *_: Any) -> list[Any]:
    return combine(m, op.regions[0], [])
