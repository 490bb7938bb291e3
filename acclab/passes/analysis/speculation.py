"""Speculation: running an op where the program might not have run it.

That is what hoisting does whenever the loop has no iterations. Each `may_...` function gives the
reason why it could go wrong, or None if it cannot.
"""

from ...ir import Op, Rules, Value, variable_name
from ...ir.interfaces import FORTRAN_VIEW, SPECULATABLE
from ..reasons import rule_off
from .origins import DECLARES, argument_attributes, fortran_words


def may_not_speculate(op: Op, rules: Rules) -> str | None:
    """For an op with no memory effects of its own. The ops inside it are the caller's concern."""
    if op.has("division"):
        divisor = constant(op.operands[1])
        signed = op.name.endswith(("si", "sdiv"))
        if divisor is None or divisor == 0:
            return f"its divisor {op.operands[1]} may be zero"
        return "dividing by -1 may overflow" if signed and divisor == -1 else None
    if op.name == "scf.for" and constant(op.operands[2]) != 1:
        return "with a step other than 1 it might never end"
    if op.has("pure") or op.has("speculatable-if-body") or rules.has(op, SPECULATABLE):
        return None
    why = f"{op.name} is not marked as speculatable"
    rule = rule_off(op, SPECULATABLE, rules)
    return f"{why} while the rule {rule} is off" if rule else why


def may_be_absent(address: Value, rules: Rules) -> str | None:
    """Only a scalar that is not optional is certain to be there. A descriptor counts as a scalar."""
    seen = set()
    while address not in seen:
        seen.add(address)
        op, name = address.op, variable_name(address) or address
        held = address.type.element if address.type.is_address else address.type
        if not (held.is_box or held.is_trivial or held.kind == "!fir.type"):
            return (
                f"{name} is {'an array, which may be empty' if held.shape else 'no plain scalar'}"
            )
        if op is None:
            if (attrs := argument_attributes(address)) is None:
                break
            return f"{name} is optional" if "fir.optional" in attrs else None
        if op.name in ("fir.address_of", "fir.alloca"):
            return None
        if "optional" in fortran_words(op):
            return f"{name} is optional"
        if op.name in DECLARES and op.group("storage"):
            return None
        view = rules.model(op, FORTRAN_VIEW)
        if not view or op.name == "hlfir.designate":  # LLVM does not look through this one view
            break
        address = view.source(op)
    return f"nothing shows that {address} is a valid address"


def always_runs(loop: Op) -> bool:
    """Of all loops only scf.for tells its trip count: fir.do_loop never does, whatever its bounds."""
    if loop.name != "scf.for":
        return False
    start, end, step = map(constant, loop.operands[:3])
    add, unsigned = loop.operands[1].op, "unsignedCmp" in loop.attrs
    if add and add.name == "arith.addi" and add.operands[0] is loop.operands[0]:
        flags = add.attrs["overflowFlags"].words if "overflowFlags" in add.attrs else []
        if ("nuw" if unsigned else "nsw") in flags:  # from n to n + 8, which cannot wrap around
            start, end = 0, constant(add.operands[1])
    if start is None or end is None or not step:
        return False
    if unsigned:
        start, end = (bound % 2 ** loop.operands[0].type.width for bound in (start, end))
    return step > 0 and start < end


def constant(value: Value) -> int | None:
    op = value.op
    if op and op.has("constant") and value.type.is_integer and "value" in op.attrs:
        return int(op.attrs["value"].number)
    return None
