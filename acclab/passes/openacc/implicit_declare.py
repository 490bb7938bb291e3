"""acc-implicit-declare: globals that device code names must exist on the device.

Where a compute construct takes the address of an ordinary global, that op is hoisted out, so that
acc-implicit-data can map the variable like any other. Constants, and globals named in routines and
recipes, cannot be handled so. Those are marked `acc.declare`, which gives the device a copy.
"""

from collections.abc import Iterator
from functools import partial

from ...ir import Op, Region, Rules
from ...ir.dialects.acc_attributes import declare_of
from ...ir.interfaces import ADDRESS_OF_GLOBAL, GLOBAL_VARIABLE, INDIRECT_GLOBAL
from ...ir.module import FUNCTIONS
from ..pipeline import register
from ..remarks import Reason
from ..rewriter import Rewriter, before
from .constructs import COMPUTE, RECIPES, is_constant, on_device
from .routine_globals import drop_unused_globals

COPYIN = "#acc.declare<dataClause =  acc_copyin>"  # LLVM prints two spaces


@register("acc-implicit-declare", rules=["declare-used-only"])
def declare_implicitly(rewriter: Rewriter) -> None:
    """Hoist the addresses of globals out of compute constructs, or declare the globals on the device."""
    if rewriter.rules.enabled("declare-used-only"):
        drop_unused_globals(rewriter)
    everything = rewriter.module.walk(inner_first=True)
    for construct in everything:
        if construct.name in COMPUTE:
            hoist_addresses(construct, rewriter)

    for definition, why in needed_globals(everything, rewriter).items():
        if definition.name not in FUNCTIONS and definition.attrs.get("acc.declare") != COPYIN:
            rewriter.update(definition, why, attrs={"acc.declare": COPYIN})


def needed_globals(everything: list[Op], rewriter: Rewriter) -> dict[Op, Reason]:
    """The globals that device code names and the device lacks, each with the first op that does."""
    used_recipes = {op.attrs["recipe"].string for op in everything if "recipe" in op.attrs}
    needed: dict[Op, Reason] = {}
    for holder in everything:
        for op in ops_in(device_regions(holder, used_recipes, rewriter.rules)):
            for definition in globals_behind(op, rewriter):
                needed.setdefault(definition, needed_by(op, holder, rewriter.rules))
    return needed


def ops_in(regions: list[Region]) -> Iterator[Op]:
    for region in regions:
        for block in region.blocks:
            for op in block:
                yield from op.walk()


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
            template = "@{named.symbol} is {how}"
            rewriter.refuse(op, stays, because("device-global", template, how=how))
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
    if declare_of(holder) and rules.has(holder, GLOBAL_VARIABLE):
        return holder.regions
    return []


def globals_behind(op: Op, rewriter: Rewriter) -> list[Op]:
    """The globals that an op needs and the device lacks."""
    if definition := global_of(op, rewriter):
        if on_device(definition, rewriter.rules):
            return []
        return [definition]
    if description := type_description(op, rewriter):
        return reachable_globals(description, rewriter)
    return []


def type_description(op: Op, rewriter: Rewriter) -> Op | None:
    """The global that describes a derived type. An op may need it without naming it."""
    description_of = rewriter.rules.model(op, INDIRECT_GLOBAL)
    if not description_of or not (name := description_of(op)):
        return None
    return rewriter.symbols.find(op, name) or rewriter.symbols.find(op, name.replace(".", "X"))


def reachable_globals(first: Op, rewriter: Rewriter) -> list[Op]:
    """This global, those that its initializer names, and so on."""
    found = [first]
    for definition in found:  # the list grows as it is read
        for op in definition.walk():
            named = global_of(op, rewriter)
            if named and named.name == definition.name and named not in found:
                found.append(named)
    return found


def global_of(op: Op, rewriter: Rewriter) -> Op | None:
    if symbol_of := rewriter.rules.model(op, ADDRESS_OF_GLOBAL):
        return rewriter.symbols.find(op, symbol_of(op))
    return None
