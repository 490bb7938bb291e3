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
from ..openacc.constructs import offload_regions
from ..pipeline import register
from ..remarks import Reason
from ..rewriter import Rewriter, after, before, end_of, start_of
from .regions import move_code

# These only tell other ops something at compile time. At run time there is nothing to pass.
NOT_ARGUMENTS = {*SYNTHETIC, "!acc.data_bounds_ty"} - {"!fir.dscope"}
# Marks a function whose loops are still its construct's. In any other, none is shared among gangs.
KERNEL = "acclab.kernel"


@register("outline-offload-regions")
def outline_offload_regions(rewriter: Rewriter) -> None:
    """Turn the body of each offload region into a function, and call it (acclab's own pass)."""
    for function in rewriter.module.functions():
        last = function
        names = free_names(function, rewriter)
        for op in offload_regions(function, rewriter.rules):
            if not function.encloses(op):  # a region inside another has left with it
                continue
            used_arguments = [argument for argument in op.body.args if argument.uses]
            inputs = op.live_ins() + used_arguments
            if reasons := obstacles(op, inputs):
                for why in reasons:
                    rewriter.fail(op, "is not outlined", why)
            else:
                last = outline(op, inputs, next(names), last, rewriter)


def obstacles(region: Op, inputs: list[Value]) -> list[Reason]:
    found = []
    for value in inputs:
        if value.type.kind in NOT_ARGUMENTS:
            template = "its live-in {value} is a {value.type}, which cannot be an argument"
            found.append(Reason("not-an-argument", template, value=value))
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
    kernel = rewriter.insert(new_function(name, inputs, region), after(last), why)

    template = "the body of {region.name} becomes @{kernel.symbol}"
    why = because("kernel-body", template, kernel=kernel)
    move_code(region.regions[0], kernel.regions[0], why, rewriter)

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


def new_function(name: str, inputs: list[Value], region: Op) -> Op:
    types = [value.type for value in inputs]
    attrs = {"sym_name": quote(name), "function_type": function_type(types, [])}
    if any(op.name == "acc.loop" for op in region.walk()):
        attrs[KERNEL] = "unit"
    arg_attrs = [argument_attrs(value) for value in inputs]
    if any(arg_attrs):
        attrs["arg_attrs"] = array(dictionary(entries) for entries in arg_attrs)
    kernel = build("func.func", attrs=attrs)
    entry = kernel.regions[0].add_block()
    for value in inputs:
        entry.add_arg(value.type, value.name)
    return kernel


def argument_attrs(value: Value) -> dict[str, str]:
    """An argument keeps the name of the Fortran variable that is passed for it."""
    if name := variable_name(value):
        return {"fir.bindc_name": quote(name)}
    return {}


def free_names(function: Op, rewriter: Rewriter) -> Iterator[str]:
    for number in count(1):
        name = f"{function.symbol}_kernel{number}"
        if not rewriter.symbols.find(function, name):
            yield name
