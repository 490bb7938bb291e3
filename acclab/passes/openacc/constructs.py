"""What several passes ask about OpenACC's constructs, clauses and globals."""

from collections.abc import Iterable, Iterator

from ...ir import Op, Rules, Value
from ...ir.asm.printer import UNKNOWN_CLAUSE
from ...ir.dialects.acc_attributes import declare_of
from ...ir.interfaces import GLOBAL_VARIABLE, OFFLOAD_REGION
from ..remarks import Reason

COMPUTE = ("acc.parallel", "acc.serial", "acc.kernels")
PRIVATE_CLAUSES = ("acc.private", "acc.firstprivate", "acc.reduction")
PRIVATE_GROUPS = ("firstprivateOperands", "privateOperands", "reductionOperands")
TERMINATORS = ("acc.yield", "acc.terminator")
RECIPES = ("acc.private.recipe", "acc.firstprivate.recipe", "acc.reduction.recipe")
EXITS = ("acc.copyout", "acc.delete", "acc.detach", "acc.update_host")
DEFAULT_CLAUSE = Reason(
    "default-clause", "only acc-implicit-data reads it, and that should run first"
)


def clause_of(value: Value) -> Op | None:
    """The data clause's entry op that made this value, if one did."""
    op = value.op
    if op and op.name.startswith("acc.") and "varPtrPtr" in op.definition.groups:
        return op
    return None


def defining_ops(values: Iterable[Value]) -> list[Op]:
    return [value.op for value in values if value.op]


def data_clauses(construct: Op) -> list[Op]:
    return defining_ops(construct.group("dataClauseOperands"))


def private_clauses(construct: Op) -> list[Op]:
    """Its firstprivate, private and reduction clauses, in the order in which they become code."""
    clauses = []
    for group in PRIVATE_GROUPS:
        clauses += defining_ops(construct.group(group))
    return clauses


def group_for(clause: Op) -> str:
    """The operand group in which a construct lists this private, firstprivate or reduction."""
    return f"{clause.name.removeprefix('acc.')}Operands"


def offload_regions(function: Op, rules: Rules, inner_first: bool = False) -> Iterator[Op]:
    """The ops in a function that have code for the device."""
    for op in function.walk(inner_first):
        if rules.has(op, OFFLOAD_REGION) and op.regions and op.regions[0].blocks:
            yield op


def plain_name(op: Op) -> str:
    """An op with a clause that acclab does not know is read under another name. This is its own."""
    return op.name.removesuffix(UNKNOWN_CLAUSE)


def unknown_clause(holders: Iterable[Op]) -> Op | None:
    """The first op of OpenACC that acclab cannot read, among these and those that they use."""
    for holder in holders:
        for op in (holder, *defining_ops(holder.operands)):
            if op.name.startswith("acc.") and not op.definition.known:
                return op
    return None


def on_device(definition: Op, rules: Rules) -> str | None:
    """How a global or a function comes to be on the device; None if it is not."""
    if declare_of(definition):
        return "on the device, by acc.declare"
    if "acc.routine_info" in definition.attrs:
        return "on the device, by acc.routine"
    variable = rules.model(definition, GLOBAL_VARIABLE)
    if variable and variable.on_device(definition):
        return "a device variable"
    return None


def is_constant(definition: Op, rules: Rules) -> bool:
    variable = rules.model(definition, GLOBAL_VARIABLE)
    return bool(variable and variable.is_constant(definition))
