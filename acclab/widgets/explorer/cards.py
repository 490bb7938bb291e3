"""What a click on an op says."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NotRequired, TypedDict

from ...ir import Op
from ...passes.analysis.names import variable_name
from ...passes.edits import swapped_operands
from ...passes.remarks import Remark
from ...passes.to_gpu.outline import NOT_ARGUMENTS
from .comparison import StageComparison
from .side import maker

MOST_LIVE_INS = 40  # that a region's card lists


class OpCard(TypedDict):
    """What a click on an op shows, and which ops light up with it."""

    label: str
    mark: str | None
    about: list[str]
    remarks: list[str]
    linked: list[int]
    remarks_by_pane: NotRequired[list[list[str]]]  # where the panes show two runs


def cards(comparison: StageComparison, shown: set[int]) -> dict[str, OpCard]:
    """A card for each op on show, and a short one for each edit that a fold holds."""
    ops = {id: op for side in comparison.sides for id, op in side.ops.items()}
    by_pane = [remarks_by_op(side.remarks, shown) for side in comparison.sides]
    linked = links(comparison, ops, shown)
    about = defaultdict[int, list[str]](list)
    for id in sorted(shown):
        op = ops[id]
        if op.definition.summary:
            about[id].append(f"{op.name}: {op.definition.summary}")
        if op.results and (variable := variable_name(op.result)):
            about[id].append(f"It stands for the variable {variable}.")
        if id in comparison.marks and not comparison.is_contrast:
            about[id] += new_operands(comparison.sides[0].ops.get(id), op, by_pane[-1][id])
    for id, line in live_in_lines(comparison, shown):
        about[id].append(line)
    found = {}
    for id, op in ops.items():
        if id not in shown and id not in comparison.marks:
            continue
        remarks = [list(dict.fromkeys(map(str, pane.get(id, ())))) for pane in by_pane]
        found[str(id)] = card = OpCard(
            label=Op.__repr__(op),
            mark=comparison.marks.get(id),
            about=about.get(id, []),
            remarks=remarks[-1],
            linked=linked.get(id, []),
        )
        if comparison.is_contrast:
            card["remarks_by_pane"] = remarks
    return found


def other_op(remark: Remark) -> int | None:
    return remark.other if remark.action in ("cloned", "replaced") else None


def remarks_by_op(remarks: list[Remark], shown: set[int]) -> dict[int, list[Remark]]:
    found = defaultdict[int, list[Remark]](list)
    for remark in remarks:
        for id in (remark.op, other_op(remark)):
            if id in shown:
                found[id].append(remark)
    return found


def links(comparison: StageComparison, ops: dict[int, Op], shown: set[int]) -> dict[int, list[int]]:
    """An op lights up with its clones, its original, and what it became."""
    pairs = [(remark.op, other_op(remark)) for remark in comparison.remarks]
    pairs += comparison.became.items()
    # No remark names what was inlined inside another op.
    pairs += [(id, ops[id].origin) for id in shown if ops[id].clause in ops]
    linked = defaultdict[int, list[int]](list)
    for one, other in dict.fromkeys(pairs):
        if other in ops and (one in shown or other in shown):
            linked[one].append(other)
            linked[other].append(one)
    return linked


def new_operands(old: Op | None, op: Op, remarks: list[Remark]) -> list[str]:
    """The operands that changed with no remark to say so."""
    remarked = {remark.swapped for remark in remarks}
    swaps = swapped_operands(old, op) if old else ()
    lines = (
        f"It now uses {now} in place of {was}."
        for was, now in swaps
        if (was.name, now.name) not in remarked
    )
    return list(dict.fromkeys(lines))


def live_in_lines(comparison: StageComparison, shown: set[int]) -> Iterator[tuple[int, str]]:
    """What the cards of offload regions and of their live-ins say, with the op's id."""
    described = set()
    for side in comparison.sides:
        when = f" {side.title}" if len(comparison.sides) > 1 else ""
        for region, live_ins in side.live_ins.items():
            names = [live_in.value.name for live_in in live_ins]
            if len(names) > MOST_LIVE_INS:
                names[MOST_LIVE_INS:] = [f"and {len(names) - MOST_LIVE_INS} more"]
            if region.id in shown:
                yield region.id, f"Live-ins{when}: {', '.join(names) or 'none'}."
        for region, value, user in side.all_live_ins():
            op = maker(value)
            if op is None or op.id not in shown or value in described:
                continue
            described.add(value)
            reason = f"it is made outside {region.name}, and {user} uses it inside"
            if region.has("isolated"):
                reason = f"{region.name} lists it among what it takes from the host"
            if value.type.kind in NOT_ARGUMENTS:
                reason += f". A {value.type.kind} cannot be a kernel's argument"
            yield op.id, f"{value} is a live-in{when}: {reason}."
