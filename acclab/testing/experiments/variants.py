"""What an experiment varies. Each variant is the baseline's pipeline with one thing changed."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from ...driver.flags import Pipeline
from ...ir import LLVM_22, NAMED_RULES, Error, Rules, unknown_name
from ...llvm.builds import require_llvm_pass
from ...llvm.opt_steps import with_build
from ...passes.analysis.cells import Cell, short_name
from ...passes.pipeline import Pass, PassFunction, find_passes
from .programs import unused

BASELINE = "baseline"

Steps = str | Pass | PassFunction | Sequence[str | Pass | PassFunction]
Change = Steps | Path | Rules | Pipeline
Variant = tuple[str, Pipeline]  # with its name


def named_variants(
    baseline: Pipeline, vary: Change | Sequence[Change] | Mapping[str, Change]
) -> dict[str, Pipeline]:
    """The baseline comes first. The keys of a dictionary replace the names made here."""
    if isinstance(vary, Mapping):
        found = [(str(name), variant_for(baseline, change)[1]) for name, change in vary.items()]
    elif isinstance(vary, str | Pipeline) or not isinstance(vary, Sequence):
        found = [variant_for(baseline, vary)]
    else:
        found = [variant_for(baseline, change) for change in vary]
    variants = {BASELINE: baseline}
    for name, pipeline in found:
        variants[unused(name, variants)] = pipeline
    return variants


def variant_for(baseline: Pipeline, change: object) -> Variant:
    match change:
        case Pipeline():
            return f"{title_of(change.passes)} with {rules_title(change.rules)}", change
        case Rules():
            return f"with {rules_title(change)}", baseline._replace(rules=change)
        case Path():
            return other_build(baseline, change)
        case str() if "/" in change:
            return other_build(baseline, change)
        case str() if ":" in change:
            subject, _, interface = change.rpartition(":")
            return detached(baseline, [(subject, interface)])
        case str():
            return switched(baseline, change)
        case list() | tuple() if not isinstance(change, Pass):
            passes = find_passes(change)
            return title_of(passes), baseline._replace(passes=passes)
    raise Error(
        'a variant is the name of a rule, "OP:INTERFACE", a list of passes, '
        f"the path of a build's fir-opt, or rules; it is not {change!r}"
    )


def switched(baseline: Pipeline, rule: str) -> Variant:
    if rule not in NAMED_RULES:
        hint = f"choose from {', '.join(NAMED_RULES)}; or for other passes, give a list of them"
        raise unknown_name("rule", rule, NAMED_RULES, hint)
    if baseline.rules.enabled(rule):
        return f"without {rule}", baseline._replace(rules=baseline.rules.without(rule))
    return f"with {rule}", baseline._replace(rules=baseline.rules.including(rule))


def detached(baseline: Pipeline, cells: Sequence[Cell]) -> Variant:
    rules = baseline.rules
    for subject, interface in cells:
        before = rules
        rules = rules.detach(subject, interface)
        if rules.models == before.models:
            raise Error(f"{subject} does not have {interface}, so there is nothing to detach")
    return f"without {cells_title(cells)}", baseline._replace(rules=rules)


def other_build(baseline: Pipeline, tool: str | Path) -> Variant:
    require_llvm_pass(baseline.passes)
    return f"with {tool}", baseline._replace(passes=with_build(baseline.passes, tool))


def rule_switches(baseline: Pipeline) -> dict[str, Pipeline]:
    """A variant for each rule that the passes read."""
    return dict(switched(baseline, rule) for step in baseline.passes for rule in step.rules)


def cells_title(cells: Sequence[Cell]) -> str:
    return ", ".join(f"{short_name(interface)} on {subject}" for subject, interface in cells)


def title_of(passes: Sequence[Pass]) -> str:
    return ", ".join(step.text for step in passes) or "no passes"


def rules_title(rules: Rules) -> str:
    return "LLVM_22" if rules == LLVM_22 else repr(rules)
