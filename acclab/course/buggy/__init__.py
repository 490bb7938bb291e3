"""The compiler of lesson 8. It has four faults, each modelled on one that LLVM had.

Reading on gives the answers away.
"""

from dataclasses import dataclass, replace
from importlib import import_module

from ...exercises import LessonFiles
from ...ir import RULES, Error, Module, Op, Rules, Value, unknown_name
from ...passes import Pass, Rewriter, Run, apply
from ...passes.analysis.hoisting import is_safe
from ...passes.generic.licm import forbidden, varies
from ...passes.openacc.recipe_inlining import Recipe
from ...passes.openacc.recipes import reduce
from ...passes.pipeline import Explanation, PassFunction, find_pass
from ...testing.learner_code import learner_line

__all__ = [
    "Recipe",
    "clauses",
    "compiler",
    "forbidden",
    "is_read",
    "is_safe",
    "reduce",
    "retire",
    "varies",
]

read = LessonFiles(__file__).read


def clauses(rewriter: Rewriter, kind: str) -> list[tuple[Op, Op]]:
    """Each clause of one kind, with the construct that carries it."""
    found = []
    for construct in rewriter.module.walk(inner_first=True):
        found += [(value.op, construct) for value in construct.group(f"{kind}Operands") if value.op]
    return found


def retire(rewriter: Rewriter, clause: Op, construct: Op, value: Value, why: str) -> None:
    """Remove a clause from its construct, and make the body use `value` instead."""
    group = f"{clause.name.removeprefix('acc.')}Operands"
    others = [operand for operand in construct.group(group) if operand is not clause.result]
    rewriter.update(construct, f"{clause} has been inlined", {group: others})
    rewriter.replace(clause, [value], why)


def is_read(address: Value) -> bool:
    """Does an op load from this address, or from one that is computed from it?"""
    return any(user.name == "fir.load" or any(map(is_read, user.results)) for user in address.uses)


def load_pass(name: str) -> PassFunction:
    """The passes import the names above from this module, as a cell does, so they load after them."""
    return getattr(import_module(f"{__name__}.passes.{name}"), name)


OWN = {
    "hoist-nested": load_pass("hoist_nested"),
    "inline-privates": load_pass("inline_privates"),
    "inline-reductions": load_pass("inline_reductions"),
}


@dataclass(frozen=True, repr=False)
class Compiler:
    """Passes and rules. As with rules, a method that changes something returns a new one."""

    passes: tuple[Pass, ...]
    rules: Rules

    def __repr__(self) -> str:
        return "\n".join(f"{step.name}\n    {step.summary}" for step in self.passes)

    def compile(self, program: Module, stop_before: str | None = None) -> Run:
        names = [step.name for step in self.passes]
        if stop_before not in (None, *names):
            raise unknown_name("pass", str(stop_before), names)
        end = names.index(stop_before) if stop_before else None
        try:
            return apply(program, self.passes[:end], self.rules)
        except Error as error:  # a notebook shows it with no traceback, so add the line
            raise Error(error.message + learner_line(error), error.place, code=error.code) from None

    def source(self, name: str) -> Explanation:
        """The original code of a pass, ready to be pasted into a cell."""
        return Explanation(read(f"passes/{self.own(name).__name__}.py"))

    def with_pass(self, function: PassFunction) -> "Compiler":
        """Put a function in the place of the pass of the same name."""
        new = find_pass(function)
        self.own(new.name)
        passes = (new if old.name == new.name else old for old in self.passes)
        return replace(self, passes=tuple(passes))

    def with_rules(self, rules: Rules) -> "Compiler":
        if not isinstance(rules, Rules):
            raise Error(
                "with_rules takes rules, such as compiler.rules.attach(...)", code="wrong-type"
            )
        return replace(self, rules=rules)

    def own(self, name: str) -> PassFunction:
        if name not in OWN and name in (step.name for step in self.passes):
            raise Error(
                f"{name} is the pass of the earlier lessons; only its rules can be changed",
                code="built-in-pass",
            )
        if name not in OWN:
            raise unknown_name("pass", name, OWN)
        return OWN[name]


PIPELINE: list[str | PassFunction] = [
    "cse",
    *OWN.values(),
    "offload-livein-value-canonicalization",
    "acc-implicit-data",
    "outline-offload-regions",
]
compiler = Compiler(tuple(map(find_pass, PIPELINE)), RULES.including("speculate-addresses"))
