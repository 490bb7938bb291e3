"""acc-implicit-declare: globals that device code names must exist on the device.

Where a compute construct takes the address of an ordinary global, that op is hoisted out, so that
acc-implicit-data can map the variable like any other. Constants, and globals named in routines and
recipes, cannot be handled so. Those are marked `acc.declare`, which gives the device a copy.
"""

from functools import partial

from ...ir import Op, Region, Rules
from ...ir.interfaces import ADDRESS_OF_GLOBAL, GLOBAL_VARIABLE, INDIRECT_GLOBAL
from ...ir.module import FUNCTIONS
from ..pipeline import register
from ..remarks import Reason
from ..rewriter import Rewriter, before
from .constructs import COMPUTE, RECIPES, is_constant, on_device

COPYIN = "#acc.declare<dataClause =  acc_copyin>"  # LLVM prints two spaces


@register("acc-implicit-declare")
def declare_implicitly(rewriter: Rewriter) -> None:
    """Hoist the addresses of globals out of compute constructs, or declare the globals on the device."""
    everything = rewriter.module.walk(inner_first=True)
    for construct in everything:
        if construct.name in COMPUTE:
            hoist_addresses(construct, rewriter)

    used_recipes = {op.attrs["recipe"].string for op in everything if "recipe" in op.attrs}
    needed: dict[Op, Reason] = {}
    for holder in everything:
        regions = device_regions(holder, used_recipes, rewriter.rules)
        tops = (top for region in regions for block in region.blocks for top in block)
        for op in (op for top in tops for op in top.walk()):
            for definition in globals_behind(op, rewriter):
                needed.setdefault(definition, needed_by(op, holder, rewriter.rules))
    for definition, why in needed.items():
        if definition.name not in FUNCTIONS and definition.attrs.get("acc.declare") != COPYIN:
            rewriter.update(definition, why, attrs={"acc.declare": COPYIN})


def needed_by(op: Op, holder: Op, rules: Rules) -> Reason:
    interface = ADDRESS_OF_GLOBAL if rules.has(op, ADDRESS_OF_GLOBAL) else INDIRECT_GLOBAL
    template = "gets acc.declare, since {op} in {holder} needs it on the device"
    return Reason("device-needs-global", template, interface=interface, op=op, holder=holder)


def hoist_addresses(construct: Op, rewriter: Rewriter) -> None:
    stays = f"stays in {construct.name}"
    for op in construct.walk(inner_first=True):
        if not (definition := global_of(op, rewriter)):
            continue
        because = partial(Reason, interface=ADDRESS_OF_GLOBAL, named=definition)
        if how := on_device(definition, rewriter.rules):
            rewriter.refuse(
                op, stays, because("device-global", "@{named.symbol} is {how}", how=how)
            )
        elif is_constant(definition, rewriter.rules) or definition.name in FUNCTIONS:
            template = "@{named.symbol} never changes, so the device can have its own"
            rewriter.refuse(op, stays, because("constant-global", template))
        else:
            template = "the device has no @{named.symbol}; as a live-in, it can be mapped"
            rewriter.move(op, before(construct), because("host-global", template))


def device_regions(holder: Op, used_recipes: set[str], rules: Rules) -> list[Region]:
    """The regions of this op that run on the device, or give a global there its value."""
    if holder.name in RECIPES and holder.symbol not in used_recipes:
        return []
    if holder.name == "acc.reduction.recipe":
        return holder.regions[:2]  # init and combiner
    if holder.name in (*RECIPES, *COMPUTE) or "acc.routine_info" in holder.attrs:
        return holder.regions
    if "acc.declare" in holder.attrs and rules.has(holder, GLOBAL_VARIABLE):
        return holder.regions
    return []


def globals_behind(op: Op, rewriter: Rewriter) -> list[Op]:
    """The globals that an op needs and the device lacks. A type's description names further ones."""
    if definition := global_of(op, rewriter):
        return [] if on_device(definition, rewriter.rules) else [definition]
    description_of = rewriter.rules.model(op, INDIRECT_GLOBAL)
    name = description_of and description_of(op)
    first = name and (
        rewriter.symbols.find(op, name) or rewriter.symbols.find(op, name.replace(".", "X"))
    )
    found = [first] if first else []
    for definition in found:  # the list grows as it is read
        named = (global_of(inner, rewriter) for inner in definition.walk())
        found += [
            each
            for each in dict.fromkeys(named)
            if each and each.name == definition.name and each not in found
        ]
    return found


def global_of(op: Op, rewriter: Rewriter) -> Op | None:
    symbol_of = rewriter.rules.model(op, ADDRESS_OF_GLOBAL)
    return rewriter.symbols.find(op, symbol_of(op)) if symbol_of else None
