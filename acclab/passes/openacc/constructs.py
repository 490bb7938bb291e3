"""What several passes ask about OpenACC's constructs, clauses and globals."""

from collections.abc import Iterable

from ...ir import Op, Rules, Value
from ...ir.asm.printer import UNKNOWN_CLAUSE
from ...ir.interfaces import GLOBAL_VARIABLE

COMPUTE = ("acc.parallel", "acc.serial", "acc.kernels")
PRIVATE_CLAUSES = ("acc.private", "acc.firstprivate", "acc.reduction")
RECIPES = ("acc.private.recipe", "acc.firstprivate.recipe", "acc.reduction.recipe")
EXITS = ("acc.copyout", "acc.delete", "acc.detach", "acc.update_host")


def clause_of(value: Value) -> Op | None:
    """The data clause's entry op that made this value, if one did."""
    op = value.op
    return op if op and op.name.startswith("acc.") and "varPtrPtr" in op.definition.groups else None


def plain_name(op: Op) -> str:
    """An op with a clause that acclab does not know is read under another name. This is its own."""
    return op.name.removesuffix(UNKNOWN_CLAUSE)


def unknown_clause(holders: Iterable[Op]) -> Op | None:
    """The first op of OpenACC that acclab cannot read, among these and those that they use."""
    for holder in holders:
        for op in (holder, *(value.op for value in holder.operands if value.op)):
            if op.name.startswith("acc.") and not op.definition.known:
                return op
    return None


def on_device(definition: Op, rules: Rules) -> str | None:
    """How a global or a function comes to be on the device; None if it is not."""
    if "acc.declare" in definition.attrs:
        return "on the device, by acc.declare"
    if "acc.routine_info" in definition.attrs:
        return "on the device, by acc.routine"
    variable = rules.model(definition, GLOBAL_VARIABLE)
    return "a device variable" if variable and variable.on_device(definition) else None


def is_constant(definition: Op, rules: Rules) -> bool:
    variable = rules.model(definition, GLOBAL_VARIABLE)
    return bool(variable and variable.is_constant(definition))
