"""acc-implicit-declare: globals that device code names must exist on the device.

Where a compute construct takes the address of an ordinary global, that op is hoisted out, so that
acc-implicit-data can map the variable like any other. Constants, and globals named in routines and
recipes, cannot be handled so. Those are marked `acc.declare`, which gives the device a copy.
"""

from ...ir import Op
from ...ir.interfaces import ADDRESS_OF_GLOBAL, GLOBAL_VARIABLE, INDIRECT_GLOBAL
from ...ir.module import FUNCTIONS
from ..pipeline import register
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
    needed: dict[Op, str] = {}
    for holder in everything:
        for op in device_code(holder, used_recipes, rewriter):
            for definition in globals_behind(op, rewriter):
                needed.setdefault(definition, f"{op} in {holder} needs it on the device")
    for definition, why in needed.items():
        if definition.name not in FUNCTIONS and definition.attrs.get("acc.declare") != COPYIN:
            rewriter.update(
                definition, f"gets acc.declare, since {why}", attrs={"acc.declare": COPYIN}
            )


def hoist_addresses(construct: Op, rewriter: Rewriter) -> None:
    for op in construct.walk(inner_first=True):
        if not (definition := global_of(op, rewriter)):
            continue
        name = f"@{definition.symbol}"
        if how := on_device(definition, rewriter.rules):
            rewriter.refuse(op, f"stays in {construct.name}: {name} is {how}")
        elif is_constant(definition, rewriter.rules) or definition.name in FUNCTIONS:
            rewriter.refuse(
                op,
                f"stays in {construct.name}: {name} never changes, so the device can have its own",
            )
        else:
            rewriter.move(
                op, before(construct), f"the device has no {name}; as a live-in, it can be mapped"
            )


def device_code(holder: Op, used_recipes: set[str], rewriter: Rewriter) -> list[Op]:
    """The ops inside this one, if they run on the device or give a global there its value."""
    regions = holder.regions
    if holder.name in RECIPES:
        regions = regions[: 2 if holder.name == "acc.reduction.recipe" else 3] * (
            holder.symbol in used_recipes
        )
    elif holder.name not in COMPUTE and "acc.routine_info" not in holder.attrs:
        regions = (
            regions
            if "acc.declare" in holder.attrs and rewriter.rules.has(holder, GLOBAL_VARIABLE)
            else []
        )
    return [
        op for region in regions for block in region.blocks for top in block for op in top.walk()
    ]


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
