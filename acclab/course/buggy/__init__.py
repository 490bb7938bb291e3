"""The compiler of lesson 8. It has four faults, each modelled on one that LLVM had.

Reading on gives the answers away.
"""

from dataclasses import dataclass, replace

from ...ir import RULES, Error, Module, Op, Rules, Value, unknown_name
from ...passes import Pass, Rewriter, Run, apply, before, start_of
from ...passes.analysis.hoisting import is_safe
from ...passes.generic.licm import forbidden, varies
from ...passes.openacc.recipe_inlining import Recipe
from ...passes.openacc.recipes import reduce
from ...passes.pipeline import Explanation, PassFunction, find_pass
from ...testing.learner_code import learner_line
from ..source import cell_source


def hoist_nested(rewriter: Rewriter) -> None:
    """Hoist pure ops out of a loop, even from the regions inside it."""
    rules = rewriter.rules
    for loop in rewriter.module.walk(inner_first=True):
        for op in loop.walk()[1:] if loop.has("loop") else []:
            if op.regions or op.has("terminator"):
                continue
            safe, why = is_safe(op, loop, rules, aliases=None)
            refusal = varies(op, loop) or (None if safe else why)
            for left in op.ancestors():  # any op that it would leave may forbid that
                if left is loop or loop.encloses(left):
                    refusal = refusal or forbidden(left, None, rules) or forbidden(left, op, rules)
            if refusal:
                rewriter.refuse(op, f"stays in the loop: {refusal}")
            else:
                rewriter.move(op, before(loop), f"{why}; no op around it forbids the move")


def inline_privates(rewriter: Rewriter) -> None:
    """Turn each private clause into the code of its recipe."""
    for clause, construct in clauses(rewriter, "private"):
        recipe = Recipe(clause, clause.operands[0], rewriter)
        point = start_of(construct.body)
        copy = recipe.make_copy(point)
        recipe.inline("destroy", point, copy)
        retire(rewriter, clause, construct, copy, "that is the private copy")


def inline_reductions(rewriter: Rewriter) -> None:
    """Turn each reduction clause into the code of its recipe."""
    for clause, construct in clauses(rewriter, "reduction"):
        original = clause.operands[0]
        if is_read(clause.result):
            copy = reduce(Recipe(clause, original, rewriter), construct)  # init and combiner
            retire(rewriter, clause, construct, copy, "that is the private copy")
        else:
            retire(
                rewriter, clause, construct, original, "the body never reads it, so needs no copy"
            )


def clauses(rewriter: Rewriter, kind: str) -> list[tuple[Op, Op]]:
    """Each clause of one kind, with the construct that carries it."""
    constructs = rewriter.module.walk(inner_first=True)
    return [(v.op, op) for op in constructs for v in op.group(f"{kind}Operands") if v.op]


def retire(rewriter: Rewriter, clause: Op, construct: Op, value: Value, why: str) -> None:
    """Remove a clause from its construct, and make the body use `value` instead."""
    group = f"{clause.name.removeprefix('acc.')}Operands"
    others = [each for each in construct.group(group) if each is not clause.result]
    rewriter.update(construct, f"{clause} has been inlined", {group: others})
    rewriter.replace(clause, [value], why)


def is_read(address: Value) -> bool:
    """Does an op load from this address, or from one that is computed from it?"""
    return any(user.name == "fir.load" or any(map(is_read, user.results)) for user in address.uses)


OWN = {find_pass(each).name: each for each in (hoist_nested, inline_privates, inline_reductions)}


@dataclass(frozen=True, repr=False)
class Compiler:
    """Passes and rules. As with rules, a method that changes something returns a new one."""

    passes: tuple[Pass, ...]
    rules: Rules

    def __repr__(self) -> str:
        return "\n".join(f"{each.name}\n    {each.summary}" for each in self.passes)

    def compile(self, program: Module, stop_before: str | None = None) -> Run:
        names = [each.name for each in self.passes]
        if stop_before not in (None, *names):
            raise unknown_name("pass", str(stop_before), names)
        end = names.index(stop_before) if stop_before else None
        try:
            return apply(program, self.passes[:end], self.rules)
        except Error as error:  # a notebook shows it with no traceback, so add the line
            raise Error(error.message + learner_line(error), error.place) from None

    def source(self, name: str) -> Explanation:
        """The original code of a pass, ready to be pasted into a cell."""
        return Explanation(cell_source(self.own(name)))

    def with_pass(self, function: PassFunction) -> "Compiler":
        """Put a function in the place of the pass of the same name."""
        self.own((new := find_pass(function)).name)
        passes = (new if each.name == new.name else each for each in self.passes)
        return replace(self, passes=tuple(passes))

    def with_rules(self, rules: Rules) -> "Compiler":
        if not isinstance(rules, Rules):
            raise Error("with_rules takes rules, such as compiler.rules.attach(...)")
        return replace(self, rules=rules)

    def own(self, name: str) -> PassFunction:
        if name not in OWN and name in (each.name for each in self.passes):
            raise Error(f"{name} is the pass of the earlier lessons; only its rules can be changed")
        if name not in OWN:
            raise unknown_name("pass", name, OWN)
        return OWN[name]


PIPELINE: list[str | PassFunction] = [
    "cse",
    hoist_nested,
    inline_privates,
    inline_reductions,
    "offload-livein-value-canonicalization",
    "acc-implicit-data",
    "outline-offload-regions",
]
compiler = Compiler(tuple(map(find_pass, PIPELINE)), RULES.including("speculate-addresses"))
