"""The visits of passes to ops, and the order in which the passes ran."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from ...ir import Op
from .op_paths import OpPath, within


@dataclass(eq=False)
class Visit:
    """One pass on one op: the whole program, an inner module, a function or a global."""

    name: str
    path: OpPath
    before: Op | None = None
    after: Op | None = None
    first_path: OpPath = ()  # the path before a dump of that op alone showed it with another name


def in_pass_order(visits: list[Visit]) -> Iterator[list[Visit]]:
    """The visits of each pass in turn. Threads mix them, but those to any one op are in order."""
    paths = {visit.first_path for visit in visits}
    innermost = paths - {path[:length] for path in paths for length in range(len(path))}
    queues: dict[OpPath, list[Visit]] = defaultdict(list)
    for visit in visits:
        for path in innermost:
            if within(path, visit.first_path):
                queues[path].append(visit)
    while waiting := [queue for queue in queues.values() if queue]:
        heads = dict.fromkeys(queue[0] for queue in waiting)
        held_up = {visit for queue in waiting for visit in queue[1:]}
        ready = [visit for visit in heads if visit not in held_up]
        names = dict.fromkeys(visit.name for visit in ready)
        name = min(names, key=lambda name: reasons_to_wait(name, waiting))
        chosen = [visit for visit in ready if visit.name == name]
        yield chosen
        for queue in waiting:
            if queue[0] in chosen:
                del queue[0]


def reasons_to_wait(name: str, queues: list[list[Visit]]) -> tuple[bool, int]:
    """A pass is next if no op has another to get through first; failing that, ask the busiest op."""
    upcoming = [[v.name for v in takewhile(lambda v: v.path, queue)] for queue in queues]
    later = any(name in names and names[0] != name for names in upcoming)
    return later, -max((len(names) for names in upcoming if names[:1] == [name]), default=0)
