"""The rule guard-optional: a recipe must not read an optional argument that is absent.

Its private copy must be absent too, or `present(x)` would change its answer. LLVM PR 190079 writes
those tests into the recipe. acclab puts them around the inlined code, so that they also guard the
recipes that Flang 22 wrote.
"""

from ...ir import Op, Rules, Value
from ...ir.interfaces import FORTRAN_VIEW
from ..analysis.origins import argument_attributes, fortran_words
from ..builder import Builder
from ..remarks import Reason
from ..rewriter import Rewriter
from .constructs import clause_of

RULE = "guard-optional"


def why_guarded(clause: Op, recipe: Op, rewriter: Rewriter) -> Reason | None:
    """Why the recipe's code needs a test around it for this clause; None if it gets none."""
    variable = clause.operands[0]
    if not is_optional(clause.result, rewriter.rules):
        return None
    if any(op.name == "fir.is_present" for op in recipe.walk()):
        return None
    if not rewriter.rules.enabled(RULE):
        why = Reason("rule-off", "the rule {rule} is off", RULE)
        rewriter.note(clause, "runs its recipe even if its variable is absent", why)
        return None
    template = "{variable} may be absent, and then it has no private copy"
    return Reason("may-be-absent", template, RULE, variable=variable, clause=clause)


def is_optional(variable: Value, rules: Rules) -> bool:
    """Does anything on the way back to where the variable comes from say that it may be absent?"""
    values = [variable]
    for value in values:  # the list grows as it is read
        if any(user.name == "fir.is_present" for user in value.uses):
            return True
        if value.op is None:
            if "fir.optional" in (argument_attributes(value) or ()):
                return True
        elif value.op.name == "fir.absent" or "optional" in fortran_words(value.op):
            return True
        else:
            values += [source for source in sources(value, value.op, rules) if source not in values]
    return False


def sources(value: Value, op: Op, rules: Rules) -> list[Value]:
    """The values that `op` may have passed on as this one."""
    if clause_of(value):
        return op.group("var")
    if op.name == "arith.select":
        return op.operands[1:]
    if op.name == "fir.if":
        index = op.results.index(value)
        return [end.operands[index] for end in op.children() if end.name == "fir.result"]
    view = rules.model(op, FORTRAN_VIEW)
    if view and view.same_start(op):
        return [view.source(op)]
    return []


def if_present(variable: Value, types: list[str], builder: Builder) -> Op:
    """Make a `fir.if` whose results are absent if the variable is. Returns the end of its `then`."""
    is_present = builder.create("fir.is_present", [variable], ["i1"])
    branch = builder.create("fir.if", is_present.results, types)
    builder.create_block(branch.regions[0])
    end = builder.create("fir.result")
    if types:
        builder.create_block(branch.regions[1])
        absent = [builder.create("fir.absent", [], [type]).result for type in types]
        builder.create("fir.result", absent)
    return end
