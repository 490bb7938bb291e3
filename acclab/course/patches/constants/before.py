"""A small acc-implicit-declare: a global that a compute construct names must reach the device."""

from acclab.ir import Op
from acclab.ir.interfaces import ADDRESS_OF_GLOBAL, GLOBAL_VARIABLE
from acclab.passes import Reason, Rewriter, before
from acclab.passes.openacc.constructs import COMPUTE, is_constant, on_device

COPYIN = "#acc.declare<dataClause = acc_copyin>"


def run(rewriter: Rewriter) -> None:
    """Hoist the addresses of globals out of compute constructs, or declare the globals."""
    for construct in rewriter.module.walk():
        if construct.name in COMPUTE:
            for op in construct.walk():
                provide_global(op, construct, rewriter)


def provide_global(op: Op, construct: Op, rewriter: Rewriter) -> None:
    rules = rewriter.rules
    symbol_of = rules.model(op, ADDRESS_OF_GLOBAL)
    if not symbol_of:
        return
    variable = rewriter.symbols.find(op, symbol_of(op))
    if not variable or not rules.has(variable, GLOBAL_VARIABLE) or on_device(variable, rules):
        return
    if is_constant(variable, rules):
        why = Reason("constant-global", "it never changes, so the device can have its own copy")
        rewriter.update(variable, why, attrs={"acc.declare": COPYIN})
    else:
        why = Reason("host-global", "as a live-in, the global can be mapped")
        rewriter.move(op, before(construct), why)
