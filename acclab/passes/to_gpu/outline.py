"""outline-offload-regions: acclab's own pass, which LLVM does not have.

A GPU runs functions, so a real compiler at last turns each offload region into one, with the
region's live-ins as its arguments. This pass does only that step, to show what live-ins cost. The
construct stays, with its clauses, around a call of the new function.
"""

from collections.abc import Iterator
from functools import partial
from itertools import count

from ...ir import Op, Value, build
from ...ir.attributes import array, dictionary
from ...ir.dialects.fir import SYNTHETIC
from ...ir.interfaces import OFFLOAD_REGION
from ...ir.text import bare_or_quoted, quote
from ...ir.types import function_type
from ..analysis.names import variable_name
from ..pipeline import register
from ..remarks import Reason
from ..rewriter import Rewriter, after, before, end_of, start_of

# These only tell other ops something at compile time. At run time there is nothing to pass.
NOT_ARGUMENTS = {*SYNTHETIC, "!acc.data_bounds_ty"} - {"!fir.dscope"}


@register("outline-offload-regions")
def outline_offload_regions(rewriter: Rewriter) -> None:
    """Turn the body of each offload region into a function, and call it (acclab's own pass)."""
    for function in rewriter.module.functions():
        last, names = function, free_names(function, rewriter)
        for op in function.walk():
            if not (rewriter.rules.has(op, OFFLOAD_REGION) and op.regions and op.regions[0].blocks):
                continue
            if not function.encloses(op):  # a region inside another has left with it
                continue
            inputs = [*op.live_ins(), *(arg for arg in op.body.args if arg.uses)]
            if reasons := obstacles(op, inputs):
                for why in reasons:
                    rewriter.fail(op, "is not outlined", why)
            else:
                last = outline(op, inputs, next(names), last, rewriter)


def obstacles(region: Op, inputs: list[Value]) -> list[Reason]:
    template = "its live-in {value} is a {value.type}, which cannot be an argument"
    found = [
        Reason("not-an-argument", template, value=value)
        for value in inputs
        if value.type.kind in NOT_ARGUMENTS
    ]
    exits = exits_of(region)
    if not exits or any(exit.operands for exit in exits):
        found.append(Reason("no-plain-exit", "its region gives values back, or never ends"))
    return found


def exits_of(region: Op) -> list[Op]:
    return [block.last for block in region.regions[0].blocks if block.last and not block.successors]


def outline(region: Op, inputs: list[Value], name: str, last: Op, rewriter: Rewriter) -> Op:
    """Make the kernel, and put it after the function `last`."""
    because = partial(Reason, interface=OFFLOAD_REGION, region=region)
    exits = exits_of(region)
    why = because("kernel", "the body of {region.name}, with {count} arguments", count=len(inputs))
    kernel = rewriter.insert(new_function(name, inputs), after(last), why)

    why = because(
        "kernel-body", "the body of {region.name} becomes @{kernel.symbol}", kernel=kernel
    )
    for op in region.body:
        rewriter.move(op, end_of(kernel.body), why)
    for block in region.regions[0].blocks[1:]:
        rewriter.move_block(block, kernel.regions[0], why)

    is_argument = because("kernel-argument", "it is an argument of the kernel", kernel=kernel)
    is_live_in = because("live-in", "{region.name} uses it, and does not define it")
    for value, argument in zip(inputs, kernel.body.args, strict=True):
        rewriter.redirect(value, argument, is_argument, inside=kernel)
        rewriter.note(value, f"is passed to @{name}", is_live_in)

    why = because("terminator", "the kernel ends where the region did")
    for exit in exits:
        rewriter.create("func.return", before(exit), why)
    why = because("terminator", "the region still needs its terminator")
    rewriter.move(exits[0], end_of(region.body), why)
    for exit in exits[1:]:
        rewriter.erase(exit, because("terminator", "the kernel returns instead"))
    why = because("launch", "launches the kernel", kernel=kernel)
    callee = {"callee": "@" + bare_or_quoted(name)}
    rewriter.create("func.call", start_of(region.body), why, inputs, attrs=callee)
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


def free_names(function: Op, rewriter: Rewriter) -> Iterator[str]:
    names = (f"{function.symbol}_kernel{number}" for number in count(1))
    return (name for name in names if not rewriter.symbols.find(function, name))
