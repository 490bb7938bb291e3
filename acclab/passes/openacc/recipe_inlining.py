"""Clones the regions of a recipe into place, and says beforehand where that cannot be done."""

from functools import partial

from ...ir import Op, Region, Symbols, Type, Value
from ..remarks import Reason
from ..rewriter import Point, Rewriter, before
from .constructs import COMPUTE, RECIPES, plain_name

REGIONS = {
    "acc.private.recipe": ("init", "destroy"),
    "acc.firstprivate.recipe": ("init", "copy", "destroy"),
    "acc.reduction.recipe": ("init", "combiner", "destroy"),
}
TRIPLE = ("lowerbound", "upperbound", "stride")


def regions_of(recipe: Op) -> dict[str, Region]:
    """The regions that a recipe has filled in, by name."""
    named = zip(REGIONS[recipe.name], recipe.regions, strict=True)
    return {name: region for name, region in named if region.blocks}


def triples(clause: Op) -> list[Value | None]:
    bounds = [value.op for value in clause.group("bounds")]
    return [op.operand(name) if op else None for op in bounds for name in TRIPLE]


def bounds_arguments(recipe: Op) -> list[Value]:
    """Those of the region that has most. Flang 22 gives them to copy and combiner, and not to init."""
    regions = regions_of(recipe).items()
    return max((region.blocks[0].args[variables(name) :] for name, region in regions), key=len)


def variables(region: str) -> int:
    """How many arguments come before the bounds: the original and, except in init, the copy."""
    return 1 if region == "init" else 2


class Recipe:
    """A recipe, as one clause uses it."""

    def __init__(self, clause: Op, original: Value, rewriter: Rewriter) -> None:
        recipe = rewriter.symbols.find(clause, clause.attrs["recipe"].string)
        assert recipe
        self.op, self.clause, self.original, self.rewriter = recipe, clause, original, rewriter
        wanted = zip(triples(clause), bounds_arguments(recipe), strict=False)
        self.bounds = [self.cast(value, arg.type, before(clause)) for value, arg in wanted if value]

    def inline(self, name: str, to: Point, *private: Value) -> list[Value]:
        """Clone one region, but for its terminator. Returns the values that it yields.

        Its arguments are the original variable, the private copy (except in init), and the bounds.
        """
        if not (region := regions_of(self.op).get(name)):
            return []
        block, given = region.blocks[0], [self.original, *private, *self.bounds]
        mapping = {
            arg: self.cast(v, arg.type, to) for arg, v in zip(block.args, given, strict=False)
        }
        *ops, terminator = block
        template = "from the {name} region of @{recipe.symbol}, for {clause}"
        why = Reason(f"recipe-{name}", template, name=name, recipe=self.op, clause=self.clause)
        for op in ops:
            for each in self.rewriter.clone(op, to, why, mapping).walk():
                each.clause = self.clause.id
        return [mapping[value] for value in terminator.operands]

    def make_copy(self, to: Point) -> Value:
        return self.cast(self.inline("init", to)[0], self.clause.result.type, to)

    def cast(self, value: Value, type: Type, to: Point) -> Value:
        if value.type == type:
            return value
        name = str(cast_op(value.type, type))
        template = "@{recipe.symbol} has {given} where {wanted} is needed"
        why = Reason("recipe-cast", template, recipe=self.op, given=value.type, wanted=type)
        if name == "fir.embox":
            operands = {"memref": [value], "shape": self.shape_of(value, to, why)}
            op = self.rewriter.create(name, to, why, operands, [type])
        else:
            op = self.rewriter.create(name, to, why, [value], [type])
        op.clause = self.clause.id
        return op.result

    def shape_of(self, array: Value, to: Point, why: Reason) -> list[Value]:
        create, extents = self.rewriter.create, []
        for extent in array.type.element.shape:
            attrs = {"value": f"{extent} : index"}
            extents.append(create("arith.constant", to, why, (), ["index"], attrs).result)
        if not extents:
            return []
        return create("fir.shape", to, why, extents, [f"!fir.shape<{len(extents)}>"]).results


def cast_op(source: Type, target: Type) -> str | None:
    """The op that turns one type into the other. Integers count as signed."""
    if source.is_integer and target.is_integer:
        if "index" in (source, target):
            return "arith.index_cast"
        return "arith.extsi" if source.width < target.width else "arith.trunci"
    if source.is_address and target.is_box and None not in source.element.shape:
        return "fir.embox"  # Flang 22 has recipes for boxes whose init yields a bare address
    both = (source.is_address and target.is_address) or (source.is_box and target.is_box)
    return "fir.convert" if both else None


def obstacle(clause: Op, symbols: Symbols) -> Reason | None:
    """If this is a clause that cannot be materialized, what is in the way."""
    name = plain_name(clause)
    if name != clause.name and (name in (*COMPUTE, "acc.loop") or f"{name}.recipe" in RECIPES):
        return Reason("unknown-op", "a clause that acclab does not know")
    group = f"{clause.name.removeprefix('acc.')}Operands"
    users = clause.result.uses if f"{clause.name}.recipe" in RECIPES else {}
    owners = [user for user in users if clause.result in user.group(group)]
    symbol = clause.attrs.get("recipe")
    if not owners:
        if symbol:
            return Reason("no-construct", "a clause with a recipe that belongs to no construct")
        return None
    owner = owners[0]
    if len(owners) > 1 or users[owner] > 1:
        return Reason("listed-twice", "a clause that is listed twice", owner=owner)
    if not any(region.blocks for region in owner.regions):
        return Reason("empty-region", "a clause on an empty {owner.name}", owner=owner)
    for user in users:
        if user is not owner and not owner.encloses(user):
            template = "a private value that {user} uses outside its {owner.name}"
            return Reason("used-outside", template, user=user, owner=owner)
    recipe = symbols.find(clause, symbol.string) if symbol else None
    if recipe is None or recipe.name != f"{clause.name}.recipe":
        template = "a clause that names no {name}.recipe of this module"
        return Reason("no-recipe", template, name=clause.name)
    return unfit(recipe, clause)


def unfit(recipe: Op, clause: Op) -> Reason | None:
    because = partial(Reason, recipe=recipe)
    regions, type, bounds = regions_of(recipe), clause.result.type, triples(clause)
    if missing := [name for name in REGIONS[recipe.name][:-1] if name not in regions]:
        return because("missing-region", "a recipe with no {name} region", name=missing[0])
    if any(len(region.blocks) > 1 for region in regions.values()):
        return because("several-blocks", "a recipe with several blocks in a region")
    extra = bounds_arguments(recipe)
    if len(extra) % 3:
        return because("section-extents", "privatization of array section with extents")
    if extra and (len(extra) != len(bounds) or None in bounds):
        template = "a recipe whose bounds arguments do not match the clause's bounds and strides"
        return because("bounds-mismatch", template)
    yielded = recipe.body.last.operands if recipe.body.last else []
    if len(yielded) != 1:
        return because("init-results", "an init region that does not yield exactly one value")

    casts = [(yielded[0].type, type)]
    casts += [(bound.type, arg.type) for bound, arg in zip(bounds, extra, strict=False) if bound]
    for name, region in regions.items():
        given = [type] * variables(name) + [arg.type for arg in extra]
        args = region.blocks[0].args
        if len(args) not in (len(given), variables(name)):
            template = "a {name} region with {has} arguments, where {given} are at hand"
            return because("argument-count", template, name=name, has=len(args), given=len(given))
        casts += zip(given, (arg.type for arg in args), strict=False)
    for source, target in casts:
        if source != target and not cast_op(source, target):
            template = "a recipe that has {source} where {target} is needed"
            return because("no-cast", template, source=source, target=target)
    return None
