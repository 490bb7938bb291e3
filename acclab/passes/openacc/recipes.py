"""acc-recipe-materialization (LLVM PR 184252): turns private, firstprivate and reduction into code.

Such a clause only names a recipe, whose regions say how to make a private copy, fill it, combine it
and free it. This pass clones those regions to where they must run, and points the construct's body
at the copy. Then the clauses and the recipes are gone.
"""

from functools import partial

from ...ir import Block, Op, Value
from ...ir.attributes import array, dictionary
from ...ir.interfaces import REDUCIBLE
from ..pipeline import register
from ..remarks import Reason
from ..rewriter import Point, Rewriter, after, before, end_of, start_of
from .constructs import COMPUTE, RECIPES, clause_of
from .recipe_inlining import Recipe, obstacle

KINDS = ("firstprivate", "private", "reduction")  # in the order in which a construct's are handled
SEQUENTIAL = "#acc<par_dims[sequential]>"


@register("acc-recipe-materialization")
def materialize_recipes(rewriter: Rewriter) -> None:
    """Inline the recipes of private, firstprivate and reduction clauses, and remove them."""
    everything = rewriter.module.walk(inner_first=True)
    obstacles = [(op, why) for op in everything if (why := obstacle(op, rewriter.symbols))]
    for op, why in obstacles:
        rewriter.fail(op, "is not materialized", why.within("not yet implemented: {why}"))
    if obstacles:
        return  # all or nothing, so that the input stays as it was

    for construct in everything:
        if construct.name in (*COMPUTE, "acc.loop"):
            for kind in KINDS:
                for value in construct.group(f"{kind}Operands"):
                    assert value.op
                    materialize(value.op, construct, rewriter)
    for op in everything:
        if op.name in RECIPES:
            rewriter.erase(op, Reason("unused", "no clause names it any more"))


def materialize(clause: Op, construct: Op, rewriter: Rewriter) -> None:
    original = clause.operands[0]
    if clause.name == "acc.firstprivate":
        original = map_first_value(clause, rewriter)
    recipe = Recipe(clause, original, rewriter)
    private = (reduce if clause.name == "acc.reduction" else privatize)(recipe, construct)

    group = f"{clause.name.removeprefix('acc.')}Operands"
    because = partial(Reason, "materialized", clause=clause, recipe=recipe.op)
    others = {group: construct.group(group)[1:]}
    rewriter.update(construct, because("{clause} has become code"), others)
    rewriter.redirect(clause.result, private, because("that is the private copy"), construct)
    rewriter.replace(clause, [private], because("{recipe} is inlined"))


def map_first_value(clause: Op, rewriter: Rewriter) -> Value:
    """The copy region will run on the device, so the host's value must be brought there."""
    operands = {"var": clause.operands[:1], "bounds": clause.group("bounds")}
    attrs: dict[str, str] = {
        key: clause.attrs[key] for key in ("name", "implicit", "structured") if key in clause.attrs
    }
    why = Reason("first-value", "the device needs the first value of {clause}", clause=clause)
    op = rewriter.create(
        "acc.firstprivate_map", before(clause), why, operands, [clause.result.type], attrs
    )
    op.clause = clause.id
    return op.result


def privatize(recipe: Recipe, construct: Op) -> Value:
    """All of it goes inside the construct: each gang, or each iteration, makes its own copy."""
    top = start_of(construct.body)
    private = recipe.make_copy(top)
    name_variable(private, recipe)
    if recipe.clause.name == "acc.firstprivate":
        recipe.inline("copy", top, private)
    for point in exits(construct):
        recipe.inline("destroy", point, private)
    return private


def reduce(recipe: Recipe, construct: Op) -> Value:
    """A loop's copy must outlive its iterations, so it is made before the loop and combined after."""
    rewriter, clause, original = recipe.rewriter, recipe.clause, recipe.original
    in_loop, operator = construct.name == "acc.loop", recipe.op.attrs["reductionOperator"]

    start = before(clause) if in_loop else start_of(construct.body)
    why = Reason("reduction-init", "makes the private copy for {clause}", clause=clause)
    attrs = {"reductionOperator": operator}
    init = rewriter.create("acc.reduction_init", start, why, [original], [original.type], attrs)
    body = open_region(init, recipe)
    close_region(body, [recipe.make_copy(end_of(body))], rewriter)
    name_variable(init.result, recipe)

    for point in [after(construct)] if in_loop else exits(construct):
        template = "combines the private copy of {clause} into {original}"
        why = Reason("reduction-combine", template, clause=clause, original=original)
        combine = rewriter.create(
            "acc.reduction_combine_region", point, why, [original, init.result]
        )
        body = open_region(combine, recipe)
        recipe.inline("combiner", end_of(body), init.result)
        close_region(body, [], rewriter)
        recipe.inline("destroy", point, init.result)
        note_atomic(combine, "".join(operator.words[:1]), rewriter)
    return init.result


def open_region(op: Op, recipe: Recipe) -> Block:
    op.clause = recipe.clause.id
    return op.regions[0].add_block()


def close_region(body: Block, results: list[Value], rewriter: Rewriter) -> None:
    for loop in (op for top in body for op in top.walk() if op.has("loop")):
        why = Reason("sequential", "a recipe's loop runs on one thread")
        rewriter.update(loop, why, attrs={"acc.par_dims": SEQUENTIAL})
    rewriter.create("acc.yield", end_of(body), Reason("terminator", "ends the region"), results)


def exits(construct: Op) -> list[Point]:
    ends = (block.last for block in construct.regions[0].blocks)
    return [before(end) for end in ends if end and end.name in ("acc.yield", "acc.terminator")]


def note_atomic(combine: Op, operator: str, rewriter: Rewriter) -> None:
    """A later pass makes gangs combine safely. It asks the type which atomic operation can do that."""
    type = combine.operands[0].type.scalar
    because = partial(Reason, interface=REDUCIBLE, type=type, operator=operator)
    none = "has no atomic operation"
    if not (atomic_for := rewriter.rules.model(type, REDUCIBLE)):
        rewriter.note(combine, none, because("lacks-interface", "{type.kind} lacks {interface}"))
    elif atomic := atomic_for(type, operator):
        template = "can combine with the atomic operation {atomic}, says {interface} for {type}"
        rewriter.note(combine, because("atomic", template, atomic=atomic))
    else:
        rewriter.note(combine, none, because("no-atomic", "none does <{operator}>"))


def name_variable(private: Value, recipe: Recipe) -> None:
    """Keep the Fortran name on the copy, for messages and debuggers."""
    name, rewriter = recipe.clause.attrs.get("name", '""'), recipe.rewriter
    if name == '""' or clause_of(private):
        return
    entry = {"acc.var_name": f"#acc.var_name<{name}>"}
    why = Reason("names-copy", "it is the private copy of {name}", name=name, clause=recipe.clause)
    function = private.block.parent
    if private.op:
        if "acc.var_name" not in private.op.attrs:
            rewriter.update(private.op, why, attrs=entry)
    elif function and "function_type" in function.attrs and private.block is function.body:
        stated = function.attrs.get("arg_attrs") or array(["{}"] * len(function.body.args))
        pairs = zip(function.body.args, stated.items, strict=False)
        merged = (
            dictionary({**entry, **attrs.entries}) if arg is private else attrs
            for arg, attrs in pairs
        )
        rewriter.update(function, why, attrs={"arg_attrs": array(merged)})
