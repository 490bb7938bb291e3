"""offload-livein-value-canonicalization (LLVM PR 174671, with the rule that PR 184218 merged).

A value that an offload region uses but does not define is a live-in, and becomes an argument of the
kernel. Some values cannot be arguments, and others are better made on the device. This pass brings
the ops that define those inside: it moves one that nothing outside needs, and clones the others.
"""

from collections.abc import Callable

from ...ir import Op, Rules, Value
from ...ir.interfaces import (
    ADDRESS_OF_GLOBAL,
    PARTIAL_ACCESS,
    REMATERIALIZE,
    VIEW_LIKE,
)
from ..pipeline import register
from ..reasons import explain_operands, remat_off, rule_on
from ..remarks import Decision, Reason
from ..rewriter import Rewriter, start_of
from .constructs import is_constant, offload_regions, on_device

Judge = Callable[[Value, Value, Rewriter], Decision]  # is given a live-in and its root


@register(
    "offload-livein-value-canonicalization",
    rules=[
        "constant-remat",
        "shape-remat",
        "global-remat",
        "convert-remat",
        "narrow-convert-remat",
    ],
)
def canonicalize_live_ins(rewriter: Rewriter) -> None:
    """Bring constants, shapes and the addresses of device globals into offload regions."""
    canonicalize(rewriter, judge)


def canonicalize(rewriter: Rewriter, judge: Judge) -> None:
    rules = rewriter.rules
    roots: dict[Value, Value] = {}

    def decide(value: Value) -> Decision:
        return judge(value, trace(value, rules, roots), rewriter)

    for function in rewriter.module.functions():
        for region in offload_regions(function, rules, inner_first=True):
            canonicalize_region(region, decide, rewriter)


def canonicalize_region(
    region: Op, decide: Callable[[Value], Decision], rewriter: Rewriter
) -> None:
    """When an op comes in, its operands become live-ins. So repeat until nothing more comes in."""
    reasons: dict[Value, Reason] = {}
    live_ins = region.live_ins()
    while live_ins:
        chosen = {}
        for value in live_ins:
            is_candidate, why = decide(value)
            reasons[value] = why
            if is_candidate and value.op:
                chosen[value.op] = why
        arrived = bring_in(chosen, region, rewriter)
        live_ins = live_ins_of(arrived, region)

    for value in region.live_ins():
        why = remat_off(value.op, rewriter.rules) or reasons[value]
        rewriter.refuse(value, f"stays a live-in of {region.name}", why)
    explain_operands(region, reasons, rewriter)


def bring_in(chosen: dict[Op, Reason], region: Op, rewriter: Rewriter) -> list[Op]:
    """Move or clone each op to the top of the region. Returns the new ops there, from the top."""
    outside_users = {}
    for op in chosen:
        if user := user_outside(op, region):
            outside_users[op] = user

    moved = []
    for op, why in chosen.items():
        if op not in outside_users:
            rewriter.move(op, start_of(region.body), why.within("{why}; nothing outside uses it"))
            moved.append(op)
    moved.reverse()  # each went above the one before

    clones = []
    top = start_of(region.body)
    for op in definitions_first(list(outside_users)):
        why = chosen[op].within("{why}; the original stays for {user}", user=outside_users[op])
        clone = rewriter.clone(op, top, why)
        clones.append(clone)
        why = Reason("has-clone", "the region has a clone of its own", clone=clone)
        for old, new in zip(op.results, clone.results, strict=True):
            rewriter.redirect(old, new, why, inside=region)
    return clones + moved


def live_ins_of(arrived: list[Op], region: Op) -> list[Value]:
    """The values that these ops use from outside the region, each once."""
    used = []
    for new in arrived:
        for op in new.walk(inner_first=True):
            used += op.operands
    return [value for value in dict.fromkeys(used) if not region.encloses(value)]


def judge(value: Value, root: Value, rewriter: Rewriter) -> Decision:
    """Should the op that defines this live-in come inside? `root` is where `trace` leads."""
    if value.op is None:
        return False, Reason("argument", "it is an argument, so no op could make it again")
    if root is value:
        return judge_op(value.op, rewriter)
    if root.op is None:
        is_candidate, why = judge_op(value.op, rewriter)
        if is_candidate:
            return True, why
        return False, why.within("it leads back to the argument {root}, and {why}", root=root)

    is_candidate, why = judge_op(root.op, rewriter)
    # PR 184218 added this: if the root is no candidate, the live-in's own op may still be one.
    if not is_candidate and rewriter.rules.has(value.op, REMATERIALIZE):
        return judge_op(value.op, rewriter)
    return is_candidate, why.within("it leads back to {root}, and {why}", root=root)


def judge_op(op: Op, rewriter: Rewriter) -> Decision:
    rules = rewriter.rules
    if op.has("constant"):
        if not rules.enabled("constant-remat"):
            return False, Reason("rule-off", "the rule {rule} is off", rule="constant-remat")
        return True, Reason("constant", "{op.name} makes a constant", rule="constant-remat", op=op)
    if model := rules.model(op, REMATERIALIZE):
        rule = rule_on(op, REMATERIALIZE, rules)
        if callable(model) and not model(op):
            template = "{op.name} has {interface}, but its model declines this one"
            return False, Reason("model-declines", template, rule, REMATERIALIZE, op=op)
        template = "{op.name} has {interface}"
        return True, Reason("has-interface", template, rule, REMATERIALIZE, op=op)
    if symbol_of := rules.model(op, ADDRESS_OF_GLOBAL):
        is_candidate, why = judge_global(symbol_of(op), op, rewriter)
        if is_candidate and not rules.enabled("global-remat"):
            return False, Reason("rule-off", "the rule {rule} is off", rule="global-remat")
        return is_candidate, why
    if rule_is_off := remat_off(op, rules):
        return False, rule_is_off
    template = "{op.name} is no constant, no global's address, and lacks {interface}"
    return False, Reason("lacks-interface", template, interface=REMATERIALIZE, op=op)


def judge_global(name: str, user: Op, rewriter: Rewriter) -> Decision:
    """The device can take a global's address itself only if it has a copy of that global."""
    definition = rewriter.symbols.find(user, name)

    def because(code: str, words: str) -> Reason:
        details = {"name": name, "words": words, "definition": definition}
        return Reason(code, "@{name} is {words}", "global-remat", ADDRESS_OF_GLOBAL, **details)

    if definition is None:
        return False, because("undefined-global", "not defined in this module")
    if how := on_device(definition, rewriter.rules):
        return True, because("device-global", how)
    if is_constant(definition, rewriter.rules):
        return True, because("constant-global", "constant")
    return False, because("host-global", "not known to be declared on the device or constant")


def trace(value: Value, rules: Rules, roots: dict[Value, Value] | None = None) -> Value:
    """Follow views and partial accesses back to the value that they all start from.

    `roots` remembers the answers, so that a long chain is walked once.
    """
    if roots is None:
        roots = {}
    seen = set()
    while value not in seen and value not in roots:
        seen.add(value)
        for interface in (VIEW_LIKE, PARTIAL_ACCESS):
            if source_of := rules.model(value.op, interface):
                value = source_of(value.op)
    root = roots.get(value, value)
    roots.update(dict.fromkeys(seen, root))
    return root


def user_outside(op: Op, region: Op) -> Op | None:
    for result in op.results:
        for user in result.uses:
            if not region.encloses(user):
                return user
    return None


def definitions_first(ops: list[Op]) -> list[Op]:
    """Sort as MLIR does: sweep the list again and again, taking each op whose operands are ready."""
    ops = list(ops)
    waiting = set(ops)
    done = 0  # the ops before this index are sorted
    while waiting:
        done_before = done
        for index in range(done, len(ops)):
            op = ops[index]
            if any(value.op in waiting for value in op.operands):
                continue
            waiting.remove(op)
            ops[index] = ops[done]
            ops[done] = op
            done += 1
        if done == done_before:  # a cycle, which only unreachable code can hold
            break
    return ops
