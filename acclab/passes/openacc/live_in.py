"""offload-livein-value-canonicalization (LLVM PR 174671, with the rule that PR 184218 merged).

A value that an offload region uses but does not define is a live-in, and becomes an argument of the
kernel. Some values cannot be arguments, and others are better made on the device. This pass brings
the ops that define those inside: it moves one that nothing outside needs, and clones the others.
"""

from collections.abc import Callable

from ...ir import Op, Rules, Value
from ...ir.interfaces import (
    ADDRESS_OF_GLOBAL,
    OFFLOAD_REGION,
    PARTIAL_ACCESS,
    REMATERIALIZE,
    VIEW_LIKE,
)
from ..pipeline import register
from ..reasons import explain_operands, remat_off, rule_on
from ..remarks import Decision, Reason
from ..rewriter import Rewriter, start_of
from .constructs import is_constant, on_device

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
        for op in function.walk(inner_first=True):
            if rules.has(op, OFFLOAD_REGION) and op.regions and op.regions[0].blocks:
                canonicalize_region(op, decide, rewriter)


def canonicalize_region(
    region: Op, decide: Callable[[Value], Decision], rewriter: Rewriter
) -> None:
    """The operands of what comes in are live-ins in their turn, so this goes in rounds."""
    reasons: dict[Value, Reason] = {}
    live_ins = region.live_ins()
    while live_ins:
        chosen = {}
        for value in live_ins:
            yes, reasons[value] = decide(value)
            if yes and value.op:
                chosen[value.op] = reasons[value]
        arrived = bring_in(chosen, region, rewriter)
        used = (v for top in arrived for op in top.walk(inner_first=True) for v in op.operands)
        live_ins = [value for value in dict.fromkeys(used) if not region.encloses(value)]

    for value in region.live_ins():
        why = remat_off(value.op, rewriter.rules) or reasons[value]
        rewriter.refuse(value, f"stays a live-in of {region.name}", why)
    explain_operands(region, reasons, rewriter)


def bring_in(chosen: dict[Op, Reason], region: Op, rewriter: Rewriter) -> list[Op]:
    """Move or clone each op to the top of the region. Returns the new ops there, from the top."""
    moved, clones = [], []
    needed_outside = {op: user for op in chosen if (user := user_outside(op, region))}
    for op, why in chosen.items():
        if op not in needed_outside:
            rewriter.move(op, start_of(region.body), why.within("{why}; nothing outside uses it"))
            moved.append(op)
    top = start_of(region.body)
    for op in definitions_first(list(needed_outside)):
        why = chosen[op].within("{why}; the original stays for {user}", user=needed_outside[op])
        clones.append(clone := rewriter.clone(op, top, why))
        why = Reason("has-clone", "the region has a clone of its own", clone=clone)
        for old, new in zip(op.results, clone.results, strict=True):
            rewriter.redirect(old, new, why, inside=region)
    return clones + moved[::-1]


def judge(value: Value, root: Value, rewriter: Rewriter) -> Decision:
    """Should the op that defines this live-in come inside? `root` is where `trace` leads."""
    if value.op is None:
        return False, Reason("argument", "it is an argument, so no op could make it again")
    yes, why = judge_op(root.op or value.op, rewriter)
    if root is value or (yes and root.op is None):
        return yes, why
    if root.op is None:
        return False, why.within("it leads back to the argument {root}, and {why}", root=root)
    # PR 184218 added this last look, at the live-in's own op.
    if not yes and rewriter.rules.has(value.op, REMATERIALIZE):
        return judge_op(value.op, rewriter)
    return yes, why.within("it leads back to {root}, and {why}", root=root)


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
        return True, Reason(
            "has-interface", "{op.name} has {interface}", rule, REMATERIALIZE, op=op
        )
    if symbol_of := rules.model(op, ADDRESS_OF_GLOBAL):
        yes, why = judge_global(symbol_of(op), op, rewriter)
        if yes and not rules.enabled("global-remat"):
            return False, Reason("rule-off", "the rule {rule} is off", rule="global-remat")
        return yes, why
    if off := remat_off(op, rules):
        return False, off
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
    roots = {} if roots is None else roots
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
    users = (user for result in op.results for user in result.uses)
    return next((user for user in users if not region.encloses(user)), None)


def definitions_first(ops: list[Op]) -> list[Op]:
    """Sort as MLIR does: sweep the list again and again, taking each op whose operands are ready."""
    ops, waiting = list(ops), set(ops)
    done = 0
    while waiting:
        before = done
        for index in range(done, len(ops)):
            if not any(value.op in waiting for value in ops[index].operands):
                waiting.remove(ops[index])
                ops[done], ops[index] = ops[index], ops[done]
                done += 1
        if done == before:  # a cycle, which only unreachable code can hold
            break
    return ops
