"""The pass of BringIn.cpp in Python, part for part. Its lines are short, to fit beside the C++."""

from ...ir import Op, Rules, Value
from ...ir.interfaces import OFFLOAD_REGION, REMATERIALIZE
from ...passes import Rewriter, start_of
from ...passes.patterns import apply_patterns_greedily, pattern


# Part: walk
def live_ins(offload: Op) -> list[Value]:
    found = []
    for user in offload.walk(inner_first=True):
        for value in user.operands:
            inside = offload.encloses(value)
            if user is not offload and not inside:
                found.append(value)
    return list(dict.fromkeys(found))


# Part: interface
def should_come_in(op: Op, rules: Rules) -> bool:
    if op.has("constant"):
        return True
    return rules.has(op, REMATERIALIZE)


# Part: rewriter
def clone_into(offload: Op, op: Op, rewriter: Rewriter) -> None:
    why = "the region can make it again"
    body = offload.body
    top = start_of(body)
    clone = rewriter.clone(op, top, why)
    pairs = zip(op.results, clone.results, strict=True)
    for old, new in pairs:
        rewriter.redirect(old, new, why, inside=offload)


# Part: pattern
@pattern()
def clone_live_in(offload: Op, rewriter: Rewriter) -> None:
    rules = rewriter.rules
    if not rules.has(offload, OFFLOAD_REGION):
        return

    for value in live_ins(offload):
        op = value.op
        if op and should_come_in(op, rules):
            clone_into(offload, op, rewriter)
            return


# Part: pass
def bring_in(rewriter: Rewriter) -> None:
    patterns = [clone_live_in]
    apply_patterns_greedily(
        rewriter,
        patterns,
        fold=False,
        merge_constants=False,
    )
