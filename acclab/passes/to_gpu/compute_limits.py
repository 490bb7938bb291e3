"""What acc-compute-lowering cannot carry over. LLVM drops it without a word; acclab says so.

If the program would mean something else without it, it is an obstacle, and the construct stays.
If it is only advice, or is meant for another device, it goes with a remark.
"""

from ...ir import Op
from ...ir.dialects.acc_attributes import gang_arguments, keyword_of, keywords_of
from ..generic.fold import constant_of
from ..openacc import recipe_inlining
from ..openacc.constructs import DEFAULT_CLAUSE, plain_name, private_clauses
from ..remarks import Reason
from ..rewriter import Rewriter
from .compute_clauses import LEVEL_CLAUSES, Target, wait_clauses
from .gangs import has_several_gangs, is_gang_loop


def obstacle(op: Op, target: Target, rewriter: Rewriter) -> Reason | None:
    """Why this construct or loop cannot be lowered and keep its meaning, if it cannot."""
    if not op.definition.known:
        template = "{name} has a clause that acclab does not know"
        return Reason("unknown-op", template, name=plain_name(op), op=op)
    for clause in private_clauses(op):
        if not clause.definition.known:
            return Reason("unknown-op", "acclab cannot read {clause}", clause=clause)
        if why := recipe_inlining.obstacle(clause, rewriter.symbols):
            return why.within("{clause} cannot be materialized: it is {why}", clause=clause)
    if op.name == "acc.loop":
        return loop_obstacle(op) or gang_obstacle(op, target)
    return construct_obstacle(op, target)


def construct_obstacle(construct: Op, target: Target) -> Reason | None:
    template = "its {clause} clause may keep it on the host, and a compute region cannot say that"
    condition = construct.operand("ifCond")
    if condition and not constant_of(condition):
        return Reason("if-clause", template, clause="if")
    condition = construct.operand("selfCond")
    if "selfAttr" in construct.attrs or (condition and constant_of(condition) != 0):
        return Reason("self-clause", template, clause="self")
    if len({wait.device for wait in wait_clauses(construct, target)}) > 1:
        template = "it waits for several devices, and a kernel's environment can name only one"
        return Reason("several-devices", template)
    if sum(has_static_gangs(op, target) for op in construct.walk()) > 1:
        template = "gang(static:) gives a gang the same iterations in each loop, and scf cannot"
        return Reason("static-schedule", template)
    return None


def loop_obstacle(loop: Op) -> Reason | None:
    counters = loop.body.args
    bounds = [loop.group(name) for name in ("lowerbound", "upperbound", "step")]
    if any(len(group) != len(counters) for group in bounds):
        template = "the bounds of {loop} do not match its counters"
        return Reason("bounds-mismatch", template, loop=loop)
    if counters and (loop.results or "unstructured" in loop.attrs):
        template = "{loop} has counters, but may end early or give values back"
        return Reason("leaves-early", template, loop=loop)
    kinds = keywords_of(loop, "gangOperandsArgType")
    for kind, value in zip(kinds, loop.group("gangOperands"), strict=False):
        if kind == "Dim" and constant_of(value) not in (1, 2, 3):
            return Reason("gang-dim", "the gang(dim:) of {loop} is not 1, 2 or 3", loop=loop)
    return None


def gang_obstacle(loop: Op, target: Target) -> Reason | None:
    """Gangs must share out a gang loop. As a plain loop, each of them would run all of it."""
    if not is_gang_loop(loop, target):
        return None
    for around in loop.ancestors():
        if (
            not loop.body.args
            and around.name == "acc.parallel"
            and has_several_gangs(around, target)
        ):
            template = "{loop} has no bounds to divide, so every gang would run all of it"
            return Reason("undividable", template, loop=loop)
        if "acc.routine_info" in around.attrs:
            template = "as a plain loop, every gang that calls {routine} would run all of {loop}"
            return Reason("gang-routine", template, loop=loop, routine=around)
    return None


def has_static_gangs(op: Op, target: Target) -> bool:
    if op.name != "acc.loop":
        return False
    return "static" in gang_arguments(op, target.owner(op, "gang", LEVEL_CLAUSES))


def note_losses(op: Op, target: Target, rewriter: Rewriter) -> None:
    if others := target.others(op):
        template = "the pass lowers for device-type={target.device_type}"
        why = Reason("other-device", template, target=target)
        if "star" in others and not target.merges_clauses:
            why = Reason("rule-off", "the rule {rule} is off", rule="merge-device-clauses")
        rewriter.note(op, f"loses its clauses for {', '.join(others)}", why)
    for name in op.attrs:
        if "." in name:
            why = Reason("discardable", "the pass does not know what it would mean on the new op")
            rewriter.note(op, f"loses its attribute {name}", why)
    if default := keyword_of(op, "defaultAttr"):
        rewriter.note(op, f"loses its default({default}) clause", DEFAULT_CLAUSE)
    advice = {
        "tile": op.group("tileOperands"),
        "cache": op.group("cacheOperands"),
        "gang(static:)": "Static" in keywords_of(op, "gangOperandsArgType"),
    }
    for clause, is_there in advice.items():
        if is_there:
            why = Reason("advice", "that changes only the speed, and scf has no place for it")
            rewriter.note(op, f"loses its {clause} clause", why)
