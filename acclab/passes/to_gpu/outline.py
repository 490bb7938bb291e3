"""outline-offload-regions: acclab's own pass, which LLVM does not have.

A GPU runs functions, so a real compiler at last turns each offload region into one, with the
region's live-ins as its arguments. This pass does only that step, to show what live-ins cost. The
construct stays, with its clauses, around a call of the new function.
"""

from ...ir import Op, Value, build, variable_name
from ...ir.attributes import array, dictionary
from ...ir.dialects.fir import SYNTHETIC
from ...ir.interfaces import OFFLOAD_REGION
from ...ir.text import bare_or_quoted, quote
from ...ir.types import function_type
from ..pipeline import register
from ..rewriter import Rewriter, after, before, end_of, start_of

# These only tell other ops something at compile time. At run time there is nothing to pass.
NOT_ARGUMENTS = {*SYNTHETIC, "!acc.data_bounds_ty"} - {"!fir.dscope"}


@register("outline-offload-regions")
def outline_offload_regions(rewriter: Rewriter) -> None:
    """Turn the body of each offload region into a function, and call it (acclab's own pass)."""
    for function in rewriter.module.functions():
        last = function
        for op in function.walk():
            offloaded = (
                rewriter.rules.has(op, OFFLOAD_REGION) and op.regions and op.regions[0].blocks
            )
            if offloaded and function.encloses(op):  # a region inside another has left with it
                last = outline(op, function, last, rewriter) or last


def outline(region: Op, function: Op, last: Op, rewriter: Rewriter) -> Op | None:
    inputs = [*region.live_ins(), *(arg for arg in region.body.args if arg.uses)]
    exits = [
        block.last for block in region.regions[0].blocks if block.last and not block.successors
    ]
    for value in inputs:
        if value.type.kind in NOT_ARGUMENTS:
            rewriter.fail(
                region,
                f"is not outlined: its live-in {value} is a {value.type}, which cannot be an argument",
            )
    if any(exit.operands for exit in exits) or not exits:
        rewriter.fail(region, "is not outlined: its region gives values back, or never ends")
        return None
    if any(value.type.kind in NOT_ARGUMENTS for value in inputs):
        return None

    kernel = new_function(free_name(function, rewriter), inputs)
    rewriter.insert(kernel, after(last), f"the body of {region.name}, with {len(inputs)} arguments")
    why = f"the body of {region.name} becomes @{kernel.symbol}"
    for op in region.body:
        rewriter.move(op, end_of(kernel.body), why)
    for block in region.regions[0].blocks[1:]:
        rewriter.move_block(block, kernel.regions[0], why)
    for value, argument in zip(inputs, kernel.body.args, strict=True):
        rewriter.redirect(value, argument, "it is an argument of the kernel", inside=kernel)
        rewriter.note(
            value, f"is passed to @{kernel.symbol}: {region.name} uses it, and does not define it"
        )
    for exit in exits:
        rewriter.create("func.return", before(exit), "the kernel ends where the region did")
    rewriter.move(exits[0], end_of(region.body), "the region still needs its terminator")
    for exit in exits[1:]:
        rewriter.erase(exit, "the kernel returns instead")
    callee = {"callee": "@" + bare_or_quoted(str(kernel.symbol))}
    rewriter.create("func.call", start_of(region.body), "launches the kernel", inputs, attrs=callee)
    return kernel


def new_function(name: str, inputs: list[Value]) -> Op:
    attrs = {"sym_name": quote(name), "function_type": function_type([v.type for v in inputs], [])}
    if any(names := [variable_name(value) for value in inputs]):
        attrs["arg_attrs"] = array(
            dictionary({"fir.bindc_name": quote(n)} if n else {}) for n in names
        )
    kernel = build("func.func", attrs=attrs)
    entry = kernel.regions[0].add_block()
    for value in inputs:
        entry.add_arg(value.type, value.name)
    return kernel


def free_name(function: Op, rewriter: Rewriter) -> str:
    number = 1
    while rewriter.symbols.find(function, name := f"{function.symbol}_kernel{number}"):
        number += 1
    return name
