"""Speculation: running an op where the program might not have run it.

That is what hoisting does whenever the loop has no iterations. Each `may_...` function gives the
reason why it could go wrong, or None if it cannot.
"""

from ...ir import Op, Rules, Value
from ...ir.interfaces import FORTRAN_VIEW, SPECULATABLE
from ...ir.matchers import constant
from ..reasons import rule_off
from ..remarks import Reason, in_words
from .names import variable_name
from .origins import argument_attributes, fortran_words


def may_not_speculate(op: Op, rules: Rules) -> Reason | None:
    """For an op with no memory effects of its own. The ops inside it are the caller's concern."""
    if risk := may_go_wrong(op):
        if not op.has("pure") or not (op.has("division") or op.has("power")):
            return Reason("not-speculatable", "{risk}", interface=SPECULATABLE, risk=risk)
        if rules.enabled("guard-division"):  # LLVM 22 takes the op at its word
            return Reason("not-speculatable", "{risk}", "guard-division", SPECULATABLE, risk=risk)
    if is_marked(op) or rules.has(op, SPECULATABLE):
        return None
    template = "{name} is not marked as speculatable"
    if rule := rule_off(op, SPECULATABLE, rules):
        template += " while the rule {rule} is off"
        return Reason("rule-off", template, rule, SPECULATABLE, name=op.name)
    return Reason("not-speculatable", template, interface=SPECULATABLE, name=op.name)


def is_marked(op: Op) -> bool:
    """Does the op's definition let it be speculated, whatever the rules are?"""
    return op.has("pure") or op.has("division") or op.has("speculatable-if-body")


def may_go_wrong(op: Op) -> str | None:
    if op.has("power"):
        return may_divide_by_base(*op.operands)
    if not op.has("division"):
        return op.definition.speculation_risk(op)
    divisor = constant(op.operands[1])
    if divisor is None or divisor == 0:
        return f"its divisor {in_words(op.operands[1])} may be zero"
    if op.has("signed") and divisor == -1:
        return "dividing by -1 may overflow"
    return None


def may_divide_by_base(base: Value, exponent: Value) -> str | None:
    power = constant(exponent)
    if constant(base) or (power is not None and power >= 0):
        return None
    return f"its base {in_words(base)} may be zero, and a negative power divides by it"


def may_be_absent(address: Value, rules: Rules) -> str | None:
    """Only a scalar that is not optional is certain to be there. A descriptor counts as a scalar."""
    seen = set()
    while address not in seen:
        seen.add(address)
        op = address.op
        name = variable_name(address) or address
        held = address.type.element if address.type.is_address else address.type
        if not (held.is_box or held.is_trivial or held.kind == "!fir.type"):
            if held.shape:
                return f"{name} is an array, which may be empty"
            return f"{name} is no plain scalar"
        if op is None:
            if (attrs := argument_attributes(address)) is None:
                break
            if "fir.optional" in attrs:
                return f"{name} is optional"
            return None
        if op.has("valid-address"):
            return None
        if "optional" in fortran_words(op):
            return f"{name} is optional"
        if op.group("storage"):  # a member of a common block or an equivalence
            return None
        view = rules.model(op, FORTRAN_VIEW)
        if not view or op.has("opaque-view"):
            break
        address = view.source(op)
    return f"nothing shows that {in_words(address)} is a valid address"


def always_runs(loop: Op) -> bool:
    """Few loops tell their trip count: Fortran's never do, whatever their bounds."""
    return loop.definition.always_runs(loop)
