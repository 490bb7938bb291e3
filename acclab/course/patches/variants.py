"""Wrong variants of a pass, to measure a test by. Each reverses one kind of decision."""

from typing import Any, NamedTuple

from ...ir import Module, Op
from ...passes import Pass, Point, Reason, Rewriter, apply, before


class Case(NamedTuple):
    """A kind of decision."""

    code: str  # of its reason
    parent: str  # the name of the op to be left
    kept: str  # the name of the op, if it stays
    is_division: bool  # that one of these moves says more than that a pure op does


class Reverser:
    """Stands in for a rewriter. It notes each case, and does the opposite in the wrong one."""

    def __init__(self, rewriter: Rewriter, wrong: Case | None, cases: set[Case]) -> None:
        self.rewriter = rewriter
        self.wrong = wrong
        self.cases = cases

    def __getattr__(self, name: str) -> Any:
        return getattr(self.rewriter, name)

    def is_wrong(self, op: Op, why: Reason, kept: str = "") -> bool:
        assert op.parent
        case = Case(why.code, op.parent.name, kept, op.has("division"))
        self.cases.add(case)
        return case == self.wrong

    def move(self, op: Op, to: Point, why: Reason) -> None:
        if not self.is_wrong(op, why):
            self.rewriter.move(op, to, why)

    def refuse(self, op: Op, outcome: str, why: Reason) -> None:
        if self.is_wrong(op, why, op.name) and op.parent:
            self.rewriter.move(op, before(op.parent), why)


def variant(a_pass: Pass, wrong: Case | None, cases: set[Case]) -> Pass:
    return Pass(a_pass.name, lambda rewriter: a_pass.function(Reverser(rewriter, wrong, cases)))


def cases_in(program: Module, a_pass: Pass) -> set[Case]:
    cases: set[Case] = set()
    apply(program, variant(a_pass, None, cases))
    return cases


def wrong_variants(program: Module, old: Pass, new: Pass) -> list[Pass]:
    """One for each case in the program that the new pass decides, and the old one does not."""
    cases = cases_in(program, new) - cases_in(program, old)
    return [variant(new, case, set()) for case in sorted(cases)]
