"""Looks inside a run: the IR between two edits of one pass, and how live-ins reach the device."""

import itertools
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from ..ir import Error, Module, Op, Rules, Value
from ..ir.interfaces import OFFLOAD_REGION
from .analysis.names import fortran_name
from .openacc.constructs import clause_of
from .pipeline import Run, Stage
from .remarks import Remark
from .rewriter import Rewriter
from .to_gpu.outline import NOT_ARGUMENTS


class _Reached(BaseException):
    """Stops a pass. It is no `Exception`, so that a pass which catches those does not catch it."""


def one_edit(run: Run, stage: int, edit: int) -> Run:
    """A run of two stages: just before and just after one edit of a pass, both counted from 1.

    The pass is run again and stopped there. Halfway through a pass, the IR need not verify.
    """
    if run.inferred:
        raise Error("a log holds the IR only between passes, not between their edits")
    edits, each = run.stages[stage].edits, run.passes[stage - 1]
    if each.is_external:
        raise Error(f"{each.name} gives the IR only when it is done, not between its edits")
    if not 1 <= edit <= len(edits):
        raise Error(f"{each.name} made {len(edits)} edits, so there is no edit {edit}")
    before, after = (_after_edits(run, stage, count) for count in (edit - 1, edit))
    step = Stage(f"edit {edit} of {each.name}", after, [edits[edit - 1]])
    return Run([each], run.rules, [Stage("input", before, []), step])


@lru_cache(maxsize=4)  # one step's "after" is the next one's "before"
def _after_edits(run: Run, stage: int, count: int) -> Module:
    def watch(remark: Remark) -> None:
        if remark.kind == "Passed" and next(done) == count:
            raise _Reached

    module, each, done = run.stages[stage - 1].module, run.passes[stage - 1], itertools.count(1)
    if not count:
        return module
    rewriter = Rewriter(module.copy(), run.rules, each.name)
    rewriter.watch = watch
    with suppress(_Reached):
        each.run(rewriter)
    return rewriter.module


class LiveInRow(NamedTuple):
    value: str
    variable: str | None  # its Fortran name
    before: str | None  # how it reaches the device; None where it is no live-in
    after: str | None


def live_in_tables(run: Run, first: int, last: int, within: int) -> dict[int, list[LiveInRow]]:
    """For each offload region inside the op with the id `within`, by id: its live-ins at two stages.

    A variable keeps its row when a clause comes between it and the region.
    """
    sides = [_regions(run, run.stages[stage].module, within) for stage in (first, last)]
    tables: dict[int, list[LiveInRow]] = {}
    for id in dict.fromkeys([*sides[0], *sides[1]]):
        old, new = (
            {_key(v): v for v in inputs_of(side[id])} if id in side else {} for side in sides
        )
        inside = (
            {key for op in sides[1][id].walk() for key in (op.id, op.origin)}
            if id in sides[1]
            else set()
        )
        tables[id] = rows = []
        for key, value in {**new, **old}.items():
            gone = "rematerialized" if value.op and value.op.id in inside else None
            after = how(new[key]) if key in new else gone
            rows.append(
                LiveInRow(
                    value.name, fortran_name(value), how(value) if key in old else None, after
                )
            )
        order = {value.name: index for index, value in enumerate(old.values())}
        rows.sort(key=lambda row: order.get(row.value, len(order)))
    return tables


def how(value: Value) -> str:
    """mapped, firstprivate, private, reduction, by value, a kernel's argument, or not at all."""
    if (owner := value.block.parent) and owner.name == "gpu.func" and not value.op:
        return "argument"
    if clause := clause_of(value):
        kind = clause.name.removeprefix("acc.").removesuffix("_map")
        return kind if kind in ("firstprivate", "private", "reduction") else "mapped"
    type = value.type
    host_address = type.is_address or type.is_box or type.kind in ("memref", "!fir.boxchar")
    return "not at all" if host_address or type.kind in NOT_ARGUMENTS else "by value"


def _regions(run: Run, module: Module, within: int) -> dict[int, Op]:
    ops = (op for root in (module, *module.functions()) if root.id == within for op in root.walk())
    return {op.id: op for op in ops if is_device_region(op, run.rules)}


def is_device_region(op: Op, rules: Rules) -> bool:
    """An offload region, or the gpu.func that one has become."""
    return bool(op.regions) and (op.name == "gpu.func" or rules.has(op, OFFLOAD_REGION))


def inputs_of(region: Op) -> list[Value]:
    """What the device gets from the host. An isolated region has no live-ins, and lists these."""
    if region.name == "gpu.func":
        return region.body.args[: len(region.attrs["function_type"].type.signature[0])]
    return list(dict.fromkeys(region.group("inputArgs") + region.live_ins()))


def _key(value: Value) -> tuple[int, int, str]:
    clause = clause_of(value)
    kind = clause.name.removesuffix("_map") if clause and clause.attrs["implicit"] != "true" else ""
    value = clause.operands[0] if clause else value
    if value.op:
        return value.op.id, value.op.results.index(value), kind
    return (
        value.block.parent.id if value.block.parent else -1,
        -1 - value.block.args.index(value),
        kind,
    )
