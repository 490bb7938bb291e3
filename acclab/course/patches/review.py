"""A review is a verdict on a patch, and evidence. The evidence is judged by running it."""

from dataclasses import dataclass
from typing import Any

from ...driver.loading import parse
from ...exercises import Complaint, Exercise, as_program
from ...ir import Error, Module, unknown_name
from ...passes import apply
from ...passes.pipeline import Explanation, Pass
from ...sim import Verdict, compare, simulate
from ...sim.entry import find_entry
from ...testing.interesting import changes_behaviour
from ...testing.reduce import reduce
from ...testing.undefined import count_undefined
from ..lit import lit, passes_of
from . import Patch
from .variants import wrong_variants

VERDICTS = ("approve", "needs a test", "miscompiles")
SPARE_OPS = 3  # how many more ops than the reducer leaves a counterexample may have


@dataclass(kw_only=True, repr=False)
class Review(Exercise):
    patch: str
    verdict: str  # of the solution, which has to pass the same check

    @property
    def evidence(self) -> str:
        return Patch(self.patch).read("solution.mlir")

    def is_blank(self, answer: Any) -> bool:
        verdict = answer[0] if isinstance(answer, tuple | list) and answer else answer
        return super().is_blank(verdict) or verdict == ""

    def model_answer(self) -> tuple[str, str]:
        return self.verdict, self.evidence

    def solution(self) -> Explanation:
        return Explanation(f'verdict = "{self.verdict}"\nevidence = """\n{self.evidence}"""')

    def judge(self, answer: Any) -> Complaint | None:
        if isinstance(answer, str):
            answer = (answer, None)
        if not isinstance(answer, tuple | list) or len(answer) != 2:
            return Complaint("wrong-type", "Give a pair: `(verdict, evidence)`.")
        verdict, evidence = answer
        verdict = str(verdict).strip().lower()
        if verdict not in VERDICTS:
            raise unknown_name("verdict", verdict, VERDICTS)
        if super().is_blank(evidence) or not str(evidence).strip():
            text = "A verdict needs evidence: a program for `miscompiles`, and otherwise a test."
            return Complaint("no-evidence", text)
        patch = Patch(self.patch)
        if verdict == "miscompiles":
            return fault_in_counterexample(patch, as_program(evidence))
        return fault_in_test(patch, evidence) or self.fault_in_verdict(patch, verdict, evidence)

    def fault_in_verdict(self, patch: Patch, verdict: str, test: str) -> Complaint | None:
        if (
            self.verdict == "miscompiles"
            and outcome_of(patch.after, parse(self.evidence)).different
        ):
            return Complaint(
                "miscompiles",
                "Your test fails before the patch and passes after it. But a test shows only one "
                "input, and there is another that this patch gets wrong.",
            )
        is_tested = not lit(patch.test, patch.before).passed
        if verdict == "needs a test" and is_tested:
            return Complaint("tested", "The author's test already fails without the patch.")
        if verdict == "approve" and not is_tested:
            text = "Your test is good, but it is not in the patch. Does the author's do the same?"
            return Complaint("untested", text)
        if verdict == "approve" and not goes_further(patch, test):
            return Complaint(
                "nothing-new",
                "Your test shows that the patch does something, as the author's does. To approve, "
                "go further: pick a condition in the diff that the author's test does not need, "
                "and write an op and a CHECK line that would notice if it were left out.",
            )
        return None


def fault_in_test(patch: Patch, test: Any) -> Complaint | None:
    if patch.before.name not in passes_of(test):
        text = f"The RUN line has to name the pass that the patch changes, `--{patch.before.name}`."
        return Complaint("other-pass", text)
    before, after = patch.lit(test)
    if not after.passed:
        return Complaint("fails", f"Your test fails with the patch:\n{after.complaint}")
    if before.passed:
        text = "Your test passes without the patch too, so it says nothing about the patch."
        return Complaint("passes-before", text)
    return None


def fault_in_program(program: Module) -> Complaint | None:
    try:
        find_entry(program, None)
    except Error:
        text = "A counterexample is a whole program. Give it a `@_QQmain` that takes no arguments."
        return Complaint("no-main", text)
    if findings := simulate(program).findings:
        text = f"Your program is wrong before any pass has run: {findings[0]}"
        return Complaint("wrong-already", text)
    if count_undefined(program):
        return Complaint(
            "undefined",
            "Your program has an undefined value, reads a variable before it sets it, or has a "
            "clause apart from its directive. No pass is to blame for what it then does.",
        )
    return None


def fault_in_counterexample(patch: Patch, program: Module) -> Complaint | None:
    if complaint := fault_in_program(program):
        return complaint
    before = outcome_of(patch.before, program)
    if before.different:
        return Complaint("old-fault", f"The pass gets this wrong without the patch too: {before}")
    after = outcome_of(patch.after, program)
    if after.same:
        text = "Your program does the same after the patched pass, so it is no counterexample."
        return Complaint("same", text)
    for verdict in (before, after):
        if verdict.answer == "unknown":
            return Complaint("cannot-tell", f"The simulator {verdict}.")
    size = len(program.walk())
    least = len(reduce(program, changes_behaviour(patch.after)).walk())
    if size > least + SPARE_OPS:
        return Complaint(
            "not-reduced",
            f"The patch does miscompile this. But it has {size} ops, and {least} are enough to "
            "show that. Reduce it, so that the author sees the cause at a glance.",
        )
    return None


def outcome_of(a_pass: Pass, program: Module) -> Verdict:
    return compare(apply(program, a_pass)).verdict


def goes_further(patch: Patch, test: str) -> bool:
    """Does the test fail on a wrong variant of the patch, which the author's test lets through?"""
    variants = wrong_variants(parse(test), patch.before, patch.after)
    return any(notices(test, wrong) and not notices(patch.test, wrong) for wrong in variants)


def notices(test: str, wrong_pass: Pass) -> bool:
    """Whether a CHECK line fails. A pass that stops with an error gives them nothing to read."""
    try:
        return not lit(test, wrong_pass).passed
    except Error:
        return False
