"""The live-in pass as it stood in the three revisions of LLVM PR 184218, before the merged rule.

All three want a `fir.convert` to come inside although the walk back from it ends at a variable.
They differ only in how they judge a live-in, so that is all that this file holds.
"""

from ...ir import Value
from ...ir.interfaces import PARTIAL_ACCESS, REMATERIALIZE, VIEW_LIKE
from ...passes.openacc.live_in import canonicalize, judge_op
from ...passes.pipeline import register
from ...passes.remarks import Decision, Reason
from ...passes.rewriter import Rewriter

RULES = ["convert-remat"]


@register("live-in-revision-1", RULES, listed=False)
def revision_1(rewriter: Rewriter) -> None:
    """PR 184218, first revision: look at the live-in's own op first, then walk back as before."""
    canonicalize(rewriter, own_op_first)


@register("live-in-revision-2", RULES, listed=False)
def revision_2(rewriter: Rewriter) -> None:
    """PR 184218, second revision: the same, but a marked op at the end of the walk does not count."""
    canonicalize(rewriter, own_op_only)


@register("live-in-revision-3", RULES, listed=False)
def revision_3(rewriter: Rewriter) -> None:
    """PR 184218, third revision: stop the walk at the first marked op."""
    canonicalize(rewriter, stop_at_marked_op)


def own_op_first(value: Value, root: Value, rewriter: Rewriter) -> Decision:
    if rewriter.rules.has(value.op, REMATERIALIZE):
        return judge_end(value, value, rewriter)
    return judge_end(value, root, rewriter)


def own_op_only(value: Value, root: Value, rewriter: Rewriter) -> Decision:
    rules = rewriter.rules
    if rules.has(root.op, REMATERIALIZE) and not rules.has(value.op, REMATERIALIZE):
        template = "it leads back to {root}, whose marker interface this revision ignores"
        return False, Reason("root-ignored", template, interface=REMATERIALIZE, root=root)
    return own_op_first(value, root, rewriter)


def stop_at_marked_op(value: Value, root: Value, rewriter: Rewriter) -> Decision:
    rules = rewriter.rules
    end = value
    seen = set()
    while end not in seen and not rules.has(end.op, REMATERIALIZE):
        seen.add(end)
        for interface in (VIEW_LIKE, PARTIAL_ACCESS):
            if source_of := rules.model(end.op, interface):
                end = source_of(end.op)
    if end.op is None:
        return judge_end(value, value, rewriter)
    return judge_end(value, end, rewriter)


def judge_end(value: Value, end: Value, rewriter: Rewriter) -> Decision:
    if end.op is None:
        return False, Reason("argument", "the walk ends at the argument {end}", end=end)
    yes, why = judge_op(end.op, rewriter)
    if end is value:
        return yes, why
    return yes, why.within("the walk ends at {end}, and {why}", end=end)
