"""May an op run once before its loop, in place of once in each iteration?"""

from ...ir import Op, Rules, Value
from ...ir.effects import own_effects
from ...ir.interfaces import SPECULATABLE
from ..reasons import rule_on
from ..remarks import Decision, Reason
from .alias import Aliases, describe
from .speculation import always_runs, is_marked, may_be_absent, may_not_speculate


def is_safe(op: Op, loop: Op, rules: Rules, aliases: Aliases | None) -> Decision:
    """May the op run once before the loop instead? With no alias analysis, no read may."""
    accesses = own_effects(op)
    if accesses is None:
        return False, Reason("unknown-effects", "its effects are unknown")
    if not accesses:
        return is_safe_to_speculate(op, loop, rules, aliases)
    if any(access.resource == "@volatile" for access in accesses):
        return False, Reason("volatile", "it touches volatile memory, so every access counts")
    for access in accesses:
        if access.kind != "read":
            template = "it {does}, and only reads are hoisted"
            return False, Reason("side-effect", template, does=describe(access))
    if aliases is None:
        return False, Reason("reads", "it reads memory, and this pass hoists only pure ops")
    return is_safe_read([access.value for access in accesses], loop, aliases)


def is_safe_to_speculate(op: Op, loop: Op, rules: Rules, aliases: Aliases | None) -> Decision:
    """For an op with no memory effects of its own. All that it holds has to be safe too."""
    if risk := may_not_speculate(op, rules):
        return False, risk
    code = "pure"
    by_rule = None  # a rule that is off decides only if nothing else keeps the op
    for inner in op.children():
        safe, why = is_safe(inner, loop, rules, aliases)
        if not safe:
            why = why.within("it holds {inner}, and {why}", inner=inner)
            if why.code != "rule-off":
                return False, why
            by_rule = by_rule or why
        if why.code == "safe-read":
            code = why.code
    if by_rule:
        return False, by_rule
    what = "all that it holds may move" if op.regions else "it is pure"
    template = "{what}, and it uses nothing that the loop defines"
    if not is_marked(op) and (rule := rule_on(op, SPECULATABLE, rules)):
        return True, Reason(code, template, rule, SPECULATABLE, what=what)
    return True, Reason(code, template, what=what)


def is_safe_read(addresses: list[Value | None], loop: Op, aliases: Aliases) -> Decision:
    runs = always_runs(loop)
    for address in addresses:
        if address is None:
            return False, Reason("unknown-effects", "it does not say which memory it reads")
        if why := aliases.modification(loop, address):
            return False, why.within("the loop may modify what it reads: {why}")
        if not runs and (risk := may_be_absent(address, aliases.rules)):
            template = "the loop is not known to run, and {risk}"
            return False, Reason("may-be-absent", template, risk=risk, address=address)
    safe = "the loop always runs" if runs else "that memory is certain to exist"
    return True, Reason("safe-read", "the loop does not modify what it reads, and {so}", so=safe)
