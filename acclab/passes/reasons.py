"""Which named rule is behind a decision, and remarks on what the live-in pass never looked at.

Nothing here decides an edit.
"""

from collections.abc import Collection

from ..ir import Op, Rules, Value
from ..ir.interfaces import ADDRESS_OF_GLOBAL, REMATERIALIZE
from ..ir.rules import TABLE
from .remarks import Reason
from .rewriter import Rewriter


def rule_off(op: Op | None, interface: str, rules: Rules) -> str | None:
    """The named rule that would give this op the interface, if that is all that it is missing."""
    if op is None or rules.model(op, interface) or (op.name, interface) in rules.changes:
        return None
    for row in TABLE:
        if row.interface == interface and op.name in row.subjects.split():
            return row.rule
    return None


def rule_on(op: Op, interface: str, rules: Rules) -> str | None:
    """The named rule that gives this op the interface, if one does. The table's last row wins."""
    if (op.name, interface) in rules.changes:
        return None
    for row in reversed(TABLE):
        if row.interface == interface and row.rule in rules.on and op.name in row.subjects.split():
            return row.rule
    return None


def remat_off(op: Op | None, rules: Rules) -> Reason | None:
    """Why an op that a rule would make a candidate is none."""
    if not (rule := rule_off(op, REMATERIALIZE, rules)):
        return None
    template = "the rule {rule} is off, so {op.name} is no candidate"
    return Reason("rule-off", template, rule, REMATERIALIZE, op=op)


def explain_operands(region: Op, judged: Collection[Value], rewriter: Rewriter) -> None:
    """Account for the constants, shapes and addresses behind the live-ins that stayed outside."""
    rules = rewriter.rules
    seen = set(judged)
    users = [value.op for value in region.live_ins() if value.op]
    while users:
        user = users.pop()
        for value in user.operands:
            op = value.op
            if value in seen or op is None or not may_be_candidate(op, rules):
                continue
            seen.add(value)
            users.append(op)
            template = "its user {user} stayed outside, so it never became a live-in"
            why = Reason("user-stays", template, user=user)
            rewriter.refuse(op, f"stays outside {region.name}", why)


def may_be_candidate(op: Op, rules: Rules) -> bool:
    return bool(
        op.has("constant")
        or rules.model(op, REMATERIALIZE)
        or rules.model(op, ADDRESS_OF_GLOBAL)
        or rule_off(op, REMATERIALIZE, rules)
    )
