"""acc-optimize-firstprivate-map: passes a firstprivate scalar by value.

Materializing a firstprivate leaves an `acc.firstprivate_map`, which copies the variable to the device
only so that the device can load it. If the host does that load, the value is a plain kernel argument
and nothing has to be mapped.
"""

from ...ir import Op, Rules, Value
from ...ir.interfaces import OFFLOAD_REGION, VIEW_LIKE
from ..analysis.origins import DECLARES, fortran_words
from ..pipeline import register
from ..rewriter import Rewriter, before
from .constructs import clause_of


@register("acc-optimize-firstprivate-map")
def optimize_firstprivate_maps(rewriter: Rewriter) -> None:
    """Load firstprivate scalars on the host, in place of mapping them."""
    for function in rewriter.module.functions():
        for op in function.walk():
            if op.name == "acc.firstprivate_map":
                optimize(op, rewriter)


def optimize(op: Op, rewriter: Rewriter) -> None:
    variable = op.operands[0]
    if region := next(
        (each for each in op.ancestors() if rewriter.rules.has(each, OFFLOAD_REGION)), None
    ):
        if clause_of(variable) or region.encloses(variable):
            return rewriter.replace(op, [variable], f"{variable} is on the device already")
        if inner := next((value for value in op.operands if region.encloses(value)), None):
            return rewriter.refuse(
                op, f"stays in {region.name}: its operand {inner} is defined there"
            )
        rewriter.move(op, before(region), "mapping is the host's work")
    if not op.result.uses:
        return rewriter.erase(op, "nothing uses it")
    if why := blocker(op, rewriter.rules):
        return rewriter.refuse(op, f"stays: {why}")
    for load in list(op.result.uses):
        rewriter.update(load, "it reads the host's variable", {"memref": [variable]})
        rewriter.move(
            load, before(op), "the host loads the value, and the kernel gets it as an argument"
        )
    rewriter.erase(op, "the value is loaded on the host, so nothing needs mapping")


def blocker(op: Op, rules: Rules) -> str | None:
    variable = op.operands[0]
    if variable.type.kind != "!fir.ref" or not variable.type.element.is_trivial:
        return f"{variable} is not a plain reference to a number or a logical"
    if may_be_absent(variable, rules):
        return f"{variable} may be an absent optional argument, which the host must not load"
    user = next((user for user in op.result.uses if user.name != "fir.load"), None)
    return f"{user} needs the address, not just the value" if user else None


def may_be_absent(value: Value, rules: Rules) -> bool:
    seen = set()
    while (op := value.op) and op not in seen:
        seen.add(op)
        if op.name in DECLARES:
            return "optional" in fortran_words(op)
        if not (source_of := rules.model(op, VIEW_LIKE)):
            return op.name not in ("fir.alloca", "fir.allocmem")
        value = source_of(op)
    return True
