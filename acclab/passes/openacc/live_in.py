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
from ..reasons import explain_operands, remat_off
from ..rewriter import Rewriter, start_of
from .constructs import is_constant, on_device

Verdict = tuple[bool, str]  # a decision, and the reason for it
Judge = Callable[[Value, Rewriter], Verdict]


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
    for function in rewriter.module.functions():
        for op in function.walk(inner_first=True):
            if rewriter.rules.has(op, OFFLOAD_REGION) and op.regions and op.regions[0].blocks:
                # The operands of what was brought in are live-ins now, so go round again.
                judged = set(op.live_ins())
                while bring_in(op, rewriter, judge):
                    judged.update(op.live_ins())
                explain_operands(op, judged, rewriter)


def bring_in(region: Op, rewriter: Rewriter, judge: Judge) -> bool:
    """One round: judge every live-in, then move and clone. Says whether anything changed."""
    verdicts = {value: judge(value, rewriter) for value in region.live_ins()}
    chosen = {value.op: why for value, (yes, why) in verdicts.items() if yes and value.op}
    if not chosen:
        for value, (_, why) in verdicts.items():
            off = remat_off(value.op, rewriter.rules)
            rewriter.refuse(value, f"stays a live-in of {region.name}: {off or why}")
        return False

    needed_outside = {op: user for op in chosen if (user := user_outside(op, region))}
    for op, why in chosen.items():
        if op not in needed_outside:
            rewriter.move(op, start_of(region.body), f"{why}; nothing outside uses it")
    top = start_of(region.body)
    for op in definitions_first(list(needed_outside)):
        why = f"{chosen[op]}; the original stays for {needed_outside[op]}"
        copy = rewriter.clone(op, top, why)
        for old, new in zip(op.results, copy.results, strict=True):
            rewriter.redirect(old, new, "the region has a clone of its own", inside=region)
    return True


def judge(value: Value, rewriter: Rewriter) -> Verdict:
    """Should the op that defines this live-in come inside?"""
    if value.op is None:
        return False, "it is an argument, so no op could make it again"
    root = trace(value, rewriter.rules)
    yes, why = judge_op(root.op or value.op, rewriter)
    if root is value:
        return yes, why
    if root.op is None:
        return yes, why if yes else f"it leads back to the argument {root}, and {why}"
    # PR 184218 added this last look, at the live-in's own op.
    if not yes and rewriter.rules.has(value.op, REMATERIALIZE):
        return judge_op(value.op, rewriter)
    return yes, f"it leads back to {root}, and {why}"


def judge_op(op: Op, rewriter: Rewriter) -> Verdict:
    rules = rewriter.rules
    if op.has("constant"):
        if not rules.enabled("constant-remat"):
            return False, "the rule constant-remat is off"
        return True, f"{op.name} makes a constant"
    if marked := rules.model(op, REMATERIALIZE):
        if callable(marked) and not marked(op):
            return False, f"{op.name} has {REMATERIALIZE}, but its model declines this one"
        return True, f"{op.name} has {REMATERIALIZE}"
    if symbol_of := rules.model(op, ADDRESS_OF_GLOBAL):
        if not rules.enabled("global-remat"):
            return False, "the rule global-remat is off"
        return judge_global(symbol_of(op), op, rewriter)
    if off := remat_off(op, rules):
        return False, off
    return False, f"{op.name} is no constant, no global's address, and lacks {REMATERIALIZE}"


def judge_global(name: str, user: Op, rewriter: Rewriter) -> Verdict:
    """The device can take a global's address itself only if it has a copy of that global."""
    definition = rewriter.symbols.find(user, name)
    if definition is None:
        return False, f"@{name} is not defined in this module"
    if how := on_device(definition, rewriter.rules):
        return True, f"@{name} is {how}"
    if is_constant(definition, rewriter.rules):
        return True, f"@{name} is constant"
    return False, f"@{name} is not known to be declared on the device or constant"


def trace(value: Value, rules: Rules) -> Value:
    """Follow views and partial accesses back to the value that they all start from."""
    seen = set()
    while value not in seen:
        seen.add(value)
        for interface in (VIEW_LIKE, PARTIAL_ACCESS):
            if source_of := rules.model(value.op, interface):
                value = source_of(value.op)
    return value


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
