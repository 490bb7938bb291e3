"""acc-optimize-firstprivate-map: passes a firstprivate scalar by value.

Materializing a firstprivate leaves an `acc.firstprivate_map`, which copies the variable to the device
only so that the device can load it. If the host does that load, the value is a plain kernel argument
and nothing has to be mapped.
"""

from functools import partial

from ...ir import Op, Rules, Value
from ...ir.interfaces import OFFLOAD_REGION, VIEW_LIKE
from ..analysis.origins import DECLARES, fortran_words
from ..pipeline import register
from ..remarks import Reason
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
    if region := offload_region_around(op, rewriter.rules):
        because = partial(Reason, interface=OFFLOAD_REGION, region=region)
        if clause_of(variable) or region.encloses(variable):
            why = because("on-device", "{variable} is on the device already", variable=variable)
            rewriter.replace(op, [variable], why)
            return
        for value in op.operands:
            if region.encloses(value):
                why = because("operand-inside", "its operand {inner} is defined there", inner=value)
                rewriter.refuse(op, f"stays in {region.name}", why)
                return
        rewriter.move(op, before(region), because("host-maps", "mapping is the host's work"))

    if not op.result.uses:
        rewriter.erase(op, Reason("unused", "nothing uses it"))
    elif blocked := blocker(op, rewriter.rules):
        rewriter.refuse(op, "stays", blocked)
    else:
        load_on_host(op, rewriter)


def offload_region_around(op: Op, rules: Rules) -> Op | None:
    for ancestor in op.ancestors():
        if rules.has(ancestor, OFFLOAD_REGION):
            return ancestor
    return None


def load_on_host(op: Op, rewriter: Rewriter) -> None:
    variable = op.operands[0]
    by_value = partial(Reason, "by-value", variable=variable)
    for load in list(op.result.uses):
        rewriter.update(load, by_value("it reads the host's variable"), {"memref": [variable]})
        why = by_value("the host loads the value, and the kernel gets it as an argument")
        rewriter.move(load, before(op), why)
    rewriter.erase(op, by_value("the value is loaded on the host, so nothing needs mapping"))


def blocker(op: Op, rules: Rules) -> Reason | None:
    variable = op.operands[0]
    if variable.type.kind != "!fir.ref" or not variable.type.element.is_trivial:
        template = "{variable} is not a plain reference to a number or a logical"
        return Reason("not-trivial", template, variable=variable)
    if may_be_absent(variable, rules):
        template = "{variable} may be an absent optional argument, which the host must not load"
        return Reason("may-be-absent", template, variable=variable)
    for user in op.result.uses:
        if user.name != "fir.load":
            template = "{user} needs the address, not just the value"
            return Reason("address-needed", template, user=user)
    return None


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
