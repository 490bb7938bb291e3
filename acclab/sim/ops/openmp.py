"""What OpenMP's constructs mean when there is one thread, and `omp.target` runs on the host."""

from itertools import takewhile
from typing import Any

from ...ir import Op, Type
from ..data_layout import size_of
from ..machine import Machine, interprets, runtime_function
from ..recorder import Unsupported
from .control import counter, iterations
from .fir import local_copy

# The clauses whose operands become the region's arguments, in that order
ARGUMENTS = (
    "has_device_addr host_eval in_reduction map private reduction task_reduction "
    "use_device_addr use_device_ptr"
)

interprets("omp.barrier omp.taskwait omp.taskyield omp.flush omp.ordered omp.map.bounds")(
    lambda m, op, *_: None
)
runtime_function("get_thread_num get_team_num in_parallel", "omp_")(lambda m: 0)
runtime_function("get_num_threads get_max_threads get_num_teams", "omp_")(lambda m: 1)
runtime_function("set_num_threads", "omp_")(lambda m, count: None)
runtime_function("get_wtime", "omp_")(lambda m: m.record.steps / 1e6)
interprets("omp.threadprivate")(lambda m, op, address: address)


@interprets("omp.target_enter_data omp.target_exit_data omp.target_update")
def note_unchecked(m: Machine, op: Op, *_: Any) -> None:
    m.record.note(
        "openmp",
        "OpenMP is not checked: it ran on one thread in the host's memory, with `map` ignored",
        advice="A real run may print something else, and no race or missing transfer is found.",
        at=op,
    )


@interprets(
    "omp.parallel omp.teams omp.task omp.target omp.target_data omp.sections omp.section omp.single "
    "omp.master omp.masked omp.critical omp.taskgroup omp.ordered.region omp.workshare "
    "omp.workshare.loop_wrapper omp.wsloop omp.simd omp.distribute omp.taskloop omp.loop"
)
def construct(m: Machine, op: Op, *_: Any) -> None:
    note_unchecked(m, op)
    if op.group("event_handle"):
        raise Unsupported("the detach clause of an omp.task")
    if m.operand(op, "filtered_thread_id", 0) != 0:  # there is no such thread
        return
    with m.scope():
        arguments = []
        reductions = []
        for stem in ARGUMENTS.split():
            values = (
                m.group(op, f"{stem}_vars") if (op.name, stem) != ("omp.target_data", "map") else []
            )
            if stem == "private" and values:
                names = op.attrs["private_syms"].items
                values = [
                    local_copy(m, m.definition(n.string), v)
                    for n, v in zip(names, values, strict=True)
                ]
            if stem == "reduction" and values:
                names = op.attrs["reduction_syms"].items
                reductions = [
                    Reduction(m, m.definition(n.string), v)
                    for n, v in zip(names, values, strict=True)
                ]
                values = [reduction.copy for reduction in reductions]
            arguments += values
        if op.name == "omp.section" and op.parent:
            arguments = m.get(op.parent.body.args)
        m.run(op.regions[0], arguments)
        for reduction in reductions:
            reduction.combine()


class Reduction:
    """The thread's copy of a variable. An `omp.declare_reduction` works on addresses or on values."""

    def __init__(self, m: Machine, declaration: Op, original: int) -> None:
        self.m = m
        self.original = original
        self.type = declaration.attrs["type"].type
        allocate, initialize, self.combiner = declaration.regions[:3]
        if self.type.is_address:
            (self.copy,) = m.run(initialize, [original, *m.run(allocate, [original])])
        else:
            self.copy = m.local(size_of(self.type), m.memory.find(original).name)
            m.memory.store(self.copy, self.type, *m.run(initialize, [self.value(original)]))

    def value(self, address: int) -> Any:
        return self.m.memory.load(address, self.type)

    def combine(self) -> None:
        if self.type.is_address:
            self.m.run(self.combiner, [self.original, self.copy])
        else:
            (total,) = self.m.run(self.combiner, [self.value(self.original), self.value(self.copy)])
            self.m.memory.store(self.original, self.type, total)


@interprets("omp.map.info")
def map_info(m: Machine, op: Op, address: int, *_: Any) -> int:
    if op.attrs["map_capture_type"].words[-1] != "ByCopy":
        return address
    size = size_of(op.attrs["var_type"].type)
    m.memory.copy(address, copy := m.local(size, m.memory.find(address).name), size)
    return copy


@interprets("omp.loop_nest")
def loop_nest(m: Machine, op: Op, *bounds: int) -> None:
    rank = len(bounds) // 3
    triples = (bounds[index::rank] for index in range(rank))
    ranges = [counter(m, a, b, step, "loop_inclusive" in op.attrs) for a, b, step in triples]
    linear = linear_variables(m, op)
    for number, point in enumerate(iterations(ranges)):
        for address, type, first, step in linear:
            m.memory.store(address, type, first + number * step)
        with m.scope():
            m.run(op.regions[0], point)


def linear_variables(m: Machine, nest: Op) -> list[tuple[int, Type, int, int]]:
    """The address, type, first value and step of each variable in the wrappers' `linear` clauses."""
    found = []
    for wrapper in takewhile(lambda op: op.name in ("omp.simd", "omp.wsloop"), nest.ancestors()):
        pairs = zip(wrapper.group("linear_vars"), m.group(wrapper, "linear_step_vars"), strict=True)
        for variable, step in pairs:
            address = m.values[variable]
            type = variable.type.element
            if not type.is_integer:
                raise Unsupported(f"a linear clause on a {type}")
            found.append((address, type, m.memory.load(address, type), step))
    return found
