"""Clones the regions of a recipe into place, and says beforehand where that cannot be done."""

from functools import partial

from ...ir import Op, Region, Symbols, Type, Value
from ..builder import Builder
from ..remarks import Reason
from ..rewriter import Point, Rewriter, before
from .constructs import COMPUTE, PRIVATE_CLAUSES, group_for, plain_name
from .optionals import if_present, why_guarded

REGIONS = {
    "acc.private.recipe": ("init", "destroy"),
    "acc.firstprivate.recipe": ("init", "copy", "destroy"),
    "acc.reduction.recipe": ("init", "combiner", "destroy"),
}
BOUND_PARTS = ("lowerbound", "upperbound", "stride")  # what a recipe is told of each dimension


def regions_of(recipe: Op) -> dict[str, Region]:
    """The regions that a recipe has filled in, by name."""
    named = zip(REGIONS[recipe.name], recipe.regions, strict=True)
    return {name: region for name, region in named if region.blocks}


def bound_parts(clause: Op) -> list[Value | None]:
    """The three parts of each of the clause's bounds, in one list. A missing part is None."""
    parts: list[Value | None] = []
    for bounds in clause.group("bounds"):
        for name in BOUND_PARTS:
            parts.append(bounds.op.operand(name) if bounds.op else None)
    return parts


def bounds_arguments(recipe: Op) -> list[Value]:
    """The longest list of bounds that a region takes. Flang 22 gives none to init."""
    longest: list[Value] = []
    for name, region in regions_of(recipe).items():
        arguments = region.blocks[0].args[variable_count(name) :]
        if len(arguments) > len(longest):
            longest = arguments
    return longest


def variable_count(region: str) -> int:
    """How many arguments come before the bounds: the original and, except in init, the copy."""
    return 1 if region == "init" else 2


class Recipe:
    """A recipe, as one clause uses it."""

    def __init__(self, clause: Op, original: Value, rewriter: Rewriter) -> None:
        recipe = rewriter.symbols.find(clause, clause.attrs["recipe"].string)
        assert recipe
        self.op = recipe
        self.clause = clause
        self.original = original
        self.rewriter = rewriter
        self.guard = why_guarded(clause, recipe, rewriter)
        self.bounds: list[Value] = []
        for part, argument in zip(bound_parts(clause), bounds_arguments(recipe), strict=False):
            if part:
                self.bounds.append(self.cast(part, argument.type, before(clause)))

    def make_copy(self, to: Point) -> Value:
        """Inline the init region. Returns the private copy, with the type that its users expect."""
        type = self.clause.result.type
        if not self.guard:
            return self.cast(self.inline("init", to)[0], type, to)
        end = if_present(self.original, [type], Builder(self.rewriter, to, self.guard))
        copy = self.cast(self.inline("init", before(end))[0], type, before(end))
        self.rewriter.update(end, self.guard, {"values": [copy]})
        assert end.parent
        return end.parent.result

    def inline(self, name: str, to: Point, *private: Value) -> list[Value]:
        """Clone one region, but for its terminator. Returns the values that it yields.

        Its arguments are the original variable, the private copy (except in init), and the bounds.
        """
        if not (region := regions_of(self.op).get(name)):
            return []
        if self.guard and name != "init":  # make_copy guards that one, since it has a result
            to = before(if_present(self.original, [], Builder(self.rewriter, to, self.guard)))
        block = region.blocks[0]
        given = [self.original, *private, *self.bounds]
        mapping = {}
        for argument, value in zip(block.args, given, strict=False):
            mapping[argument] = self.cast(value, argument.type, to)
        *ops, terminator = block
        template = "from the {name} region of @{recipe.symbol}, for {clause}"
        why = Reason(f"recipe-{name}", template, name=name, recipe=self.op, clause=self.clause)
        for op in ops:
            clone = self.rewriter.clone(op, to, why, mapping)
            for new in clone.walk():
                new.clause = self.clause.id
        return [mapping[value] for value in terminator.operands]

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
        builder = Builder(self.rewriter, to, why)
        extents = [builder.constant(extent or 0, "index") for extent in array.type.element.shape]
        if not extents:
            return []
        return builder.create("fir.shape", extents, [f"!fir.shape<{len(extents)}>"]).results


def cast_op(source: Type, target: Type) -> str | None:
    """The op that turns one type into the other. Integers count as signed."""
    if source.is_integer and target.is_integer:
        if "index" in (source, target):
            return "arith.index_cast"
        if source.width < target.width:
            return "arith.extsi"
        return "arith.trunci"
    if source.is_address and target.is_box and None not in source.element.shape:
        return "fir.embox"  # Flang 22 has recipes for boxes whose init yields a bare address
    if (source.is_address and target.is_address) or (source.is_box and target.is_box):
        return "fir.convert"
    return None


def obstacle(clause: Op, symbols: Symbols) -> Reason | None:
    """If this is a clause that cannot be materialized, what is in the way."""
    name = plain_name(clause)
    if name != clause.name and name in (*COMPUTE, "acc.loop", *PRIVATE_CLAUSES):
        return Reason("unknown-op", "a clause that acclab does not know")
    symbol = clause.attrs.get("recipe")
    owners = owners_of(clause)
    if not owners:
        if symbol:
            return Reason("no-construct", "a clause with a recipe that belongs to no construct")
        return None
    if why := owner_obstacle(clause, owners):
        return why
    recipe = symbol and symbols.find(clause, symbol.string)
    if not recipe or recipe.name != f"{clause.name}.recipe":
        template = "a clause that names no {name}.recipe of this module"
        return Reason("no-recipe", template, name=clause.name)
    return region_obstacle(recipe, clause) or type_obstacle(recipe, clause)


def owners_of(clause: Op) -> list[Op]:
    """The constructs that list this op as a private, firstprivate or reduction clause."""
    if clause.name not in PRIVATE_CLAUSES:
        return []
    group = group_for(clause)
    return [user for user in clause.result.uses if clause.result in user.group(group)]


def owner_obstacle(clause: Op, owners: list[Op]) -> Reason | None:
    """The private copy is made inside one construct, so nothing else can use it."""
    owner = owners[0]
    if len(owners) > 1 or clause.result.uses[owner] > 1:
        return Reason("listed-twice", "a clause that is listed twice", owner=owner)
    if not any(region.blocks for region in owner.regions):
        return Reason("empty-region", "a clause on an empty {owner.name}", owner=owner)
    for user in clause.result.uses:
        if user is not owner and not owner.encloses(user):
            template = "a private value that {user} uses outside its {owner.name}"
            return Reason("used-outside", template, user=user, owner=owner)
    return None


def region_obstacle(recipe: Op, clause: Op) -> Reason | None:
    """Does the recipe have the regions that it needs, and does the clause have their bounds?"""
    because = partial(Reason, recipe=recipe)
    regions = regions_of(recipe)
    for name in REGIONS[recipe.name]:
        if name not in regions and name != "destroy":
            return because("missing-region", "a recipe with no {name} region", name=name)
    if any(len(region.blocks) > 1 for region in regions.values()):
        return because("several-blocks", "a recipe with several blocks in a region")
    wanted = bounds_arguments(recipe)
    if len(wanted) % len(BOUND_PARTS):
        return because("section-extents", "privatization of array section with extents")
    parts = bound_parts(clause)
    if wanted and (len(wanted) != len(parts) or None in parts):
        template = "a recipe whose bounds arguments do not match the clause's bounds and strides"
        return because("bounds-mismatch", template)
    return None


def type_obstacle(recipe: Op, clause: Op) -> Reason | None:
    """Can each value that goes into or out of a region be cast to the type that is needed there?"""
    because = partial(Reason, recipe=recipe)
    init_end = recipe.body.last
    if init_end is None or len(init_end.operands) != 1:
        return because("init-results", "an init region that does not yield exactly one value")

    type = clause.result.type
    bounds_types = [argument.type for argument in bounds_arguments(recipe)]
    variable = clause.operands[0].type  # a section's copy has another type than its variable
    casts = [(init_end.operands[0].type, type), (variable, type), (type, variable)]
    for part, wanted in zip(bound_parts(clause), bounds_types, strict=False):
        if part:
            casts.append((part.type, wanted))
    for name, region in regions_of(recipe).items():
        given = [type] * variable_count(name) + bounds_types
        taken = [argument.type for argument in region.blocks[0].args]
        if len(taken) not in (len(given), variable_count(name)):
            template = "a {name} region with {has} arguments, where {given} are at hand"
            return because("argument-count", template, name=name, has=len(taken), given=len(given))
        casts += zip(given, taken, strict=False)

    for source, target in casts:
        if source != target and not cast_op(source, target):
            template = "a recipe that has {source} where {target} is needed"
            return because("no-cast", template, source=source, target=target)
    return None
