"""Two runs of one input as one record, so that their results can stand side by side."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass

from ...ir import Error, Module, Op, Rules
from ...passes.pipeline import Run, Stage


@dataclass(repr=False, eq=False)
class Contrast(Run):
    """Its stages are the input and the two results. Both results follow from the input."""

    each_rules: tuple[Rules, ...] = ()


def contrast(run: Run, other: Run, titles: Sequence[str] | None) -> Contrast:
    if not isinstance(other, Run) or str(other.input) != str(run.input):
        raise Error("against takes another run of the same program")
    if [op.id for op in other.input.walk()] != [op.id for op in run.input.walk()]:
        raise Error("against takes a run that began with the same program object, not a reprint")
    titles = titles or default_titles(run, other)
    if isinstance(titles, str) or len(titles) != 2:
        raise Error("titles takes two texts, one for each side")

    # Each run numbered its new ops by itself. Those that both made get one id, and the rest differ.
    first_new = run.input.next_id
    known = {signature: op.id for signature, op in signatures(run.result, first_new).items()}
    module = other.result.copy()
    ids = {id: id + run.result.next_id for id in range(first_new, module.next_id)}
    ids |= {op.id: known[key] for key, op in signatures(module, first_new).items() if key in known}

    def renumber(id: int | None) -> int | None:
        return id if id is None else ids.get(id, id)

    for op in module.walk():
        op.id = ids.get(op.id, op.id)
        op.origin = renumber(op.origin)
    remarks = []
    for remark in other.remarks:
        reason = copy(remark.reason)
        reason.related = tuple(ids.get(id, id) for id in reason.related)
        id = ids.get(remark.op, remark.op)
        remarks.append(remark._replace(op=id, other=renumber(remark.other), reason=reason))
    stages = [
        Stage(str(titles[0]), run.result, run.remarks),
        Stage(str(titles[1]), module, remarks),
    ]
    return Contrast([], run.rules, [run.stages[0], *stages], each_rules=(run.rules, other.rules))


def signatures(module: Module, first_new: int) -> dict[object, Op]:
    """A key for each new op that owes nothing to its id: what it is, and the old op around it."""
    seen = Counter[object]()
    found = dict[object, Op]()
    for op in module.walk():
        if op.id >= first_new:
            around = next(outer.id for outer in op.ancestors() if outer.id < first_new)
            key = (around, op.name, *sorted(op.attrs.items()))
            seen[key] += 1
            found[key, seen[key]] = op
    return found


def default_titles(run: Run, other: Run) -> list[str]:
    if run.passes == other.passes:
        return [f"with {run.rules!r}", f"with {other.rules!r}"]
    return [title_after(run), title_after(other)]


def title_after(run: Run) -> str:
    names = ", ".join(step.name for step in run.passes)
    return f"after {names or 'no pass'}"
