"""What OpenMP's constructs mean when there is one thread, and `omp.target` runs on the host."""

from typing import Any

from ...ir import Op
from ..layout import size_of
from ..machine import Machine, interprets, runtime_function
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
interprets("omp.target_enter_data omp.target_exit_data omp.target_update")(lambda m, op, *_: None)
runtime_function("get_thread_num get_team_num in_parallel", "omp_")(lambda m: 0)
runtime_function("get_num_threads get_max_threads get_num_teams", "omp_")(lambda m: 1)
runtime_function("set_num_threads", "omp_")(lambda m, count: None)
runtime_function("get_wtime", "omp_")(lambda m: m.record.steps / 1e6)
interprets("omp.threadprivate")(lambda m, op, address: address)


@interprets(
    "omp.parallel omp.teams omp.task omp.target omp.target_data omp.sections omp.section omp.single "
    "omp.master omp.masked omp.critical omp.taskgroup omp.ordered.region omp.workshare "
    "omp.workshare.loop_wrapper omp.wsloop omp.simd omp.distribute omp.taskloop omp.loop"
)
def construct(m: Machine, op: Op, *_: Any) -> None:
    """A reduction goes straight to its variable, since no other thread does."""
    with m.scope():
        arguments = []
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
            arguments += values
        if op.name == "omp.section" and op.parent:
            arguments = m.get(op.parent.body.args)
        m.run(op.regions[0], arguments)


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
    for point in iterations(ranges):
        with m.scope():
            m.run(op.regions[0], point)
