"""acc-recipe-materialization (LLVM PR 184252): turns private, firstprivate and reduction into code.

Such a clause only names a recipe, whose regions say how to make a private copy, fill it, combine it
and free it. This pass clones those regions to where they must run, and points the construct's body
at the copy. Then the clauses and the recipes are gone.
"""

from functools import partial

from ...ir import Block, Op, Value
from ...ir.attributes import array, dictionary
from ...ir.dialects.acc_attributes import is_always_seq, is_implicit, keyword_of, par_dims_attr
from ...ir.interfaces import REDUCIBLE
from ..pipeline import register
from ..remarks import Reason
from ..rewriter import Point, Rewriter, after, before, end_of, start_of
from .constructs import COMPUTE, RECIPES, TERMINATORS, clause_of, group_for, private_clauses
from .recipe_inlining import Recipe, obstacle


@register("acc-recipe-materialization", rules=["guard-optional", "private-per-thread"])
def materialize_recipes(rewriter: Rewriter) -> None:
    """Inline the recipes of private, firstprivate and reduction clauses, and remove them."""
    everything = rewriter.module.walk(inner_first=True)
    is_blocked = False
    for op in everything:
        if why := obstacle(op, rewriter.symbols):
            rewriter.fail(op, "is not materialized", why.within("not yet implemented: {why}"))
            is_blocked = True
    if is_blocked:
        return  # all or nothing, so that the input stays as it was

    for construct in everything:
        if construct.name in (*COMPUTE, "acc.loop"):
            for clause in private_clauses(construct):
                materialize(clause, construct, rewriter)
    for op in everything:
        if op.name in RECIPES:
            rewriter.erase(op, Reason("unused", "no clause names it any more"))


def materialize(clause: Op, construct: Op, rewriter: Rewriter) -> None:
    original = clause.operands[0]
    if clause.name == "acc.firstprivate":
        original = map_first_value(clause, rewriter)
    recipe = Recipe(clause, original, rewriter)
    if clause.name == "acc.reduction":
        private = reduce(recipe, construct)
        assert private.op
        private = recipe.cast(private, clause.result.type, after(private.op))  # for a section
    else:
        private = privatize(recipe, construct)

    group = group_for(clause)
    because = partial(Reason, "materialized", clause=clause, recipe=recipe.op)
    others = {group: construct.group(group)[1:]}  # clauses go in order, so this is the first
    rewriter.update(construct, because("{clause} has become code"), others)
    rewriter.redirect(clause.result, private, because("that is the private copy"), construct)
    rewriter.replace(clause, [private], because("{recipe} is inlined"))


def map_first_value(clause: Op, rewriter: Rewriter) -> Value:
    """The copy region will run on the device, so the host's value must be brought there."""
    operands = {"var": clause.group("var"), "bounds": clause.group("bounds")}
    kept = ("name", "implicit", "structured")
    attrs = {name: clause.attrs[name] for name in kept if name in clause.attrs}
    why = Reason("first-value", "the device needs the first value of {clause}", clause=clause)
    types = [clause.operands[0].type]
    op = rewriter.create("acc.firstprivate_map", before(clause), why, operands, types, attrs)
    op.clause = clause.id
    return op.result


def privatize(recipe: Recipe, construct: Op) -> Value:
    """As a rule it all goes inside the construct: each gang, or each iteration, makes its own copy."""
    top = start_of(construct.body)
    ends = exits(construct)
    if outlives_iterations(recipe.clause, construct, recipe.rewriter):
        top = before(construct)
        ends = [after(construct)]
    private = recipe.make_copy(top)
    name_variable(private, recipe)
    if recipe.clause.name == "acc.firstprivate":
        recipe.inline("copy", top, private)
    for point in ends:
        recipe.inline("destroy", point, private)
    return private


def outlives_iterations(clause: Op, construct: Op, rewriter: Rewriter) -> bool:
    """A copy belongs to a thread, so an iteration of a seq loop may read what the last one wrote."""
    if construct.name != "acc.loop" or is_implicit(clause) or not is_always_seq(construct):
        return False
    rule = "private-per-thread"
    if not rewriter.rules.enabled(rule):
        why = Reason("rule-off", "the rule {rule} is off", rule)
        rewriter.note(clause, "gets a new copy in each iteration of a seq loop", why)
        return False
    why = Reason("seq-loop", "one thread runs all the iterations of a seq loop", rule)
    rewriter.note(clause, "gets one copy for the whole loop", why)
    return True


def reduce(recipe: Recipe, construct: Op) -> Value:
    """A loop's copy must outlive its iterations, so it is made before the loop and combined after."""
    if construct.name == "acc.loop":
        private = init_reduction(recipe, before(recipe.clause))
        combine_reduction(recipe, private, after(construct))
        return private
    private = init_reduction(recipe, start_of(construct.body))
    for point in exits(construct):
        combine_reduction(recipe, private, point)
    return private


def init_reduction(recipe: Recipe, point: Point) -> Value:
    """Wrap the recipe's init region in an acc.reduction_init, whose result is the private copy."""
    rewriter = recipe.rewriter
    original = recipe.original
    why = Reason("reduction-init", "makes the private copy for {clause}", clause=recipe.clause)
    attrs = {"reductionOperator": recipe.op.attrs["reductionOperator"]}
    init = rewriter.create("acc.reduction_init", point, why, [original], [original.type], attrs)
    body = open_region(init, recipe)
    copy = recipe.cast(recipe.make_copy(end_of(body)), original.type, end_of(body))
    close_region(body, [copy], rewriter)
    name_variable(init.result, recipe)
    return init.result


def combine_reduction(recipe: Recipe, private: Value, point: Point) -> None:
    """Wrap the recipe's combiner in an acc.reduction_combine_region. Then the copy is freed."""
    rewriter = recipe.rewriter
    original = recipe.original
    template = "combines the private copy of {clause} into {original}"
    why = Reason("reduction-combine", template, clause=recipe.clause, original=original)
    combine = rewriter.create("acc.reduction_combine_region", point, why, [original, private])
    body = open_region(combine, recipe)
    recipe.inline("combiner", end_of(body), private)
    close_region(body, [], rewriter)
    recipe.inline("destroy", point, private)
    note_atomic(combine, keyword_of(recipe.op, "reductionOperator"), rewriter)


def open_region(op: Op, recipe: Recipe) -> Block:
    op.clause = recipe.clause.id
    return op.regions[0].add_block()


def close_region(body: Block, results: list[Value], rewriter: Rewriter) -> None:
    for child in body:
        for op in child.walk():
            if op.has("loop"):
                why = Reason("sequential", "a recipe's loop runs on one thread")
                rewriter.update(op, why, attrs={"acc.par_dims": par_dims_attr(["sequential"])})
    rewriter.create("acc.yield", end_of(body), Reason("terminator", "ends the region"), results)


def exits(construct: Op) -> list[Point]:
    """The points just before control leaves the construct."""
    points = []
    for block in construct.regions[0].blocks:
        if block.last and block.last.name in TERMINATORS:
            points.append(before(block.last))
    return points


def note_atomic(combine: Op, operator: str, rewriter: Rewriter) -> None:
    """A later pass makes gangs combine safely. It asks the type which atomic operation can do that."""
    type = combine.operands[0].type.scalar
    because = partial(Reason, interface=REDUCIBLE, type=type, operator=operator)
    atomic_for = rewriter.rules.model(type, REDUCIBLE)
    if not atomic_for:
        why = because("lacks-interface", "{type.kind} lacks {interface}")
        rewriter.note(combine, "has no atomic operation", why)
    elif atomic := atomic_for(type, operator):
        template = "can combine with the atomic operation {atomic}, says {interface} for {type}"
        rewriter.note(combine, because("atomic", template, atomic=atomic))
    else:
        why = because("no-atomic", "none does <{operator}>")
        rewriter.note(combine, "has no atomic operation", why)


def name_variable(private: Value, recipe: Recipe) -> None:
    """Keep the Fortran name on the copy, for messages and debuggers."""
    name = recipe.clause.attrs.get("name")
    if not name or not name.string or clause_of(private):
        return
    attrs = {"acc.var_name": f"#acc.var_name<{name}>"}
    why = Reason("names-copy", "it is the private copy of {name}", name=name, clause=recipe.clause)
    if private.op is None:
        annotate_argument(private, attrs, why, recipe.rewriter)
    elif "acc.var_name" not in private.op.attrs:
        recipe.rewriter.update(private.op, why, attrs=attrs)


def annotate_argument(value: Value, attrs: dict[str, str], why: Reason, rewriter: Rewriter) -> None:
    """A function keeps the attributes of its arguments. Those of other blocks can have none."""
    function = value.block.parent
    if not (function and "function_type" in function.attrs and value.block is function.body):
        return
    arguments = function.body.args
    stated = function.attrs.get("arg_attrs") or array(["{}"] * len(arguments))
    arg_attrs = []
    for argument, old in zip(arguments, stated.items, strict=False):
        if argument is value:
            arg_attrs.append(dictionary({**attrs, **old.entries}))
        else:
            arg_attrs.append(old)
    rewriter.update(function, why, attrs={"arg_attrs": array(arg_attrs)})
