"""Clones the regions of a recipe into place, and says beforehand where that cannot be done."""

from ...ir import Op, Region, Symbols, Type, Value
from ..rewriter import Point, Rewriter, before
from .constructs import RECIPES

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
    return max((region.blocks[0].args[1 + (name != "init") :] for name, region in regions), key=len)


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
        for op in ops:
            why = f"from the {name} region of @{self.op.symbol}, for {self.clause}"
            for each in self.rewriter.clone(op, to, why, mapping).walk():
                each.clause = self.clause.id
        return [mapping[value] for value in terminator.operands]

    def make_copy(self, to: Point) -> Value:
        return self.cast(self.inline("init", to)[0], self.clause.result.type, to)

    def cast(self, value: Value, type: Type, to: Point) -> Value:
        if value.type == type:
            return value
        name = str(cast_op(value.type, type))
        why = f"@{self.op.symbol} has {value.type} where {type} is needed"
        boxed = name == "fir.embox" and {"memref": [value], "shape": self.shape_of(value, to, why)}
        op = self.rewriter.create(name, to, why, boxed or [value], [type])
        op.clause = self.clause.id
        return op.result

    def shape_of(self, array: Value, to: Point, why: str) -> list[Value]:
        def constant(n: int | None) -> Value:
            return create(
                "arith.constant", to, why, (), ["index"], {"value": f"{n} : index"}
            ).result

        create, extents = self.rewriter.create, array.type.element.shape
        if not extents:
            return []
        return create(
            "fir.shape", to, why, [*map(constant, extents)], [f"!fir.shape<{len(extents)}>"]
        ).results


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


def obstacle(clause: Op, symbols: Symbols) -> str | None:
    """If this is a clause that cannot be materialized, what is in the way."""
    group = f"{clause.name.removeprefix('acc.')}Operands"
    users = clause.result.uses if f"{clause.name}.recipe" in RECIPES else {}
    owners = [user for user in users if clause.result in user.group(group)]
    if not owners:
        return (
            "a clause with a recipe that belongs to no construct"
            if "recipe" in clause.attrs
            else None
        )
    if len(owners) > 1 or users[owners[0]] > 1:
        return "a clause that is listed twice"
    if stray := next(
        (user for user in users if user not in owners and not owners[0].encloses(user)), None
    ):
        return f"a private value that {stray} uses outside its {owners[0].name}"
    recipe = (
        symbols.find(clause, clause.attrs["recipe"].string) if "recipe" in clause.attrs else None
    )
    if recipe is None or recipe.name != f"{clause.name}.recipe":
        return f"a clause that names no {clause.name}.recipe of this module"
    return unfit(recipe, clause)


def unfit(recipe: Op, clause: Op) -> str | None:
    regions, type = regions_of(recipe), clause.result.type
    if missing := [name for name in REGIONS[recipe.name][:-1] if name not in regions]:
        return f"a recipe with no {missing[0]} region"
    if any(len(region.blocks) > 1 for region in regions.values()):
        return "a recipe with several blocks in a region"
    extra, yielded = bounds_arguments(recipe), recipe.body.last.operands if recipe.body.last else []
    if len(extra) % 3:
        return "privatization of array section with extents"
    if extra and (len(extra) != len(triples(clause)) or None in triples(clause)):
        return "a recipe whose bounds arguments do not match the clause's bounds and strides"
    if len(yielded) != 1:
        return "an init region that does not yield exactly one value"
    casts = [
        (yielded[0].type, type),
        *((v.type, a.type) for v, a in zip(triples(clause), extra, strict=False) if v),
    ]
    for name, region in regions.items():
        given, args = (
            [type] * (1 if name == "init" else 2) + [arg.type for arg in extra],
            region.blocks[0].args,
        )
        if len(args) not in (len(given), len(given) - len(extra)):
            return f"a {name} region with {len(args)} arguments, where {len(given)} are at hand"
        casts += zip(given, (arg.type for arg in args), strict=False)
    bad = next(((a, b) for a, b in casts if a != b and not cast_op(a, b)), None)
    return f"a recipe that has {bad[0]} where {bad[1]} is needed" if bad else None
