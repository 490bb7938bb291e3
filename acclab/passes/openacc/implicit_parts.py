"""What an implicit data clause needs besides its variable: a recipe, and bounds."""

import re

from ...ir import Op, Source, Value, parse_source
from ...ir.interfaces import MAPPABLE
from ...ir.text import bare_or_quoted
from ...ir.types import Type
from ..builder import Builder
from ..remarks import Reason
from ..rewriter import Point, Rewriter, start_of

FIR_RECIPE = """
acc.firstprivate.recipe @{name} : {type} init {{
^bb0(%original: {type}):
  %room = fir.alloca {type.element}
  %copy:2 = hlfir.declare %room {{uniq_name = ""}} : (!fir.ref<{type.element}>) -> (!fir.ref<{type.element}>, !fir.ref<{type.element}>)
  {ending}
}} copy {{
^bb0(%original: {type}, %copy: {type}):
  %value = fir.load %original : {type}
  fir.store %value to %copy : {type}
  acc.terminator
}}"""  # noqa: E501

MEMREF_RECIPE = """
acc.firstprivate.recipe @{name} : {type} init {{
^bb0(%original: {type}):
  %copy = memref.alloca() : {type}
  acc.yield %copy : {type}
}} copy {{
^bb0(%original: {type}, %copy: {type}):
  memref.copy %original, %copy : {type} to {type}
  acc.terminator
}}"""


def firstprivate_recipe(scalar: Value, rewriter: Rewriter) -> str:
    """The symbol of the recipe for this scalar's type. The recipe is made if the module lacks it."""
    user = next(iter(scalar.uses))
    name = f"firstprivatization_{mangled(scalar.type)}"
    if not rewriter.symbols.find(user, name):
        module = next(op for op in user.ancestors() if op.has("symbol-table"))
        template = "{scalar} is firstprivate, and its type has no recipe"
        why = Reason("needs-recipe", template, scalar=scalar)
        rewriter.insert(build_recipe(name, scalar.type), start_of(module.body), why)
    return "@" + bare_or_quoted(name)


def build_recipe(name: str, type: Type) -> Op:
    ending = f"acc.yield %copy#0 : {type}"
    if type.kind != "!fir.ref" or type.is_volatile:
        ending = f"%cast = fir.convert %copy#0 : (!fir.ref<{type.element}>) -> {type}"
        ending += f" acc.yield %cast : {type}"
    template = MEMREF_RECIPE if type.kind == "memref" else FIR_RECIPE
    text = template.format(name=bare_or_quoted(name), type=type, ending=ending)
    (recipe,) = parse_source(Source("<recipe>", text)).children()
    for op in recipe.walk():  # the rewriter gives them ids and places in the real module
        op.id = -1
        op.place = None
    return recipe


def mangled(type: Type) -> str:
    """A type as it appears in a recipe's name: `ref_f32`, `ref_l32`, `memref_i64_`."""
    if type.is_address:
        kind = type.kind.removeprefix("!fir.").replace("_", "")
        return f"{kind}_{mangled(type.element)}"
    if type.kind == "complex":
        return f"z{type.element.width}"
    if type.kind == "!fir.logical":
        return f"l{type.width}"
    if type == "index":
        return "idx"
    without_brackets = re.sub(r"[<>]", "_", type)
    return re.sub(r"[^\w.]", "X", without_brackets)


def bounds_for(value: Value, point: Point, rewriter: Rewriter) -> list[Value]:
    """An `acc.bounds` for each dimension, if the variable's type does not give its size."""
    op = value.op
    has_dynamic_size = value.type.is_address and None in value.type.element.shape
    if not (op and has_dynamic_size and rewriter.rules.has(value.type, MAPPABLE)):
        return []
    template = "the type of {value} does not give its size"
    why = Reason("needs-bounds", template, interface=MAPPABLE, value=value)
    builder = Builder(rewriter, point, why)
    if op.name == "fir.box_addr":
        return bounds_from_box(op.operands[0], len(value.type.element.shape), builder)
    if op.name.endswith(".declare"):
        shape = op.operand("shape")
        if shape and shape.op and shape.op.name in ("fir.shape", "fir.shape_shift"):
            return bounds_from_shape(shape.op, builder)
    return []


def bounds_from_shape(shape: Op, builder: Builder) -> list[Value]:
    """A stride counts elements here: it is the product of the extents before it."""
    zero = builder.constant(0, "index")
    one = builder.constant(1, "index")
    if shape.name == "fir.shape_shift":
        starts = shape.operands[0::2]
        extents = shape.operands[1::2]
    else:
        extents = shape.operands
        starts = [one] * len(extents)
    bounds = []
    stride = one
    for start, extent in zip(starts, extents, strict=False):
        upper = builder.create("arith.subi", [extent, one], ["index"]).result
        next_stride = builder.create("arith.muli", [stride, extent], ["index"]).result
        bounds.append(create_bounds([zero, upper, extent, stride, start], {}, builder))
        stride = next_stride
    return bounds


def bounds_from_box(box: Value, rank: int, builder: Builder) -> list[Value]:
    """A stride counts bytes here, starting from that of the box's first dimension."""
    one = builder.constant(1, "index")
    bounds = []
    for dimension in range(rank):
        index = builder.constant(dimension, "index")
        _, extent, box_stride = builder.create("fir.box_dims", [box, index], ["index"] * 3).results
        if dimension == 0:
            stride = box_stride
        zero = builder.constant(0, "index")
        upper = builder.create("arith.subi", [extent, one], ["index"]).result
        attrs = {"strideInBytes": "true"}
        bounds.append(create_bounds([zero, upper, extent, stride, one], attrs, builder))
        stride = builder.create("arith.muli", [stride, extent], ["index"]).result
    return bounds


def create_bounds(values: list[Value], attrs: dict[str, str], builder: Builder) -> Value:
    groups = ("lowerbound", "upperbound", "extent", "stride", "startIdx")
    operands = {group: [value] for group, value in zip(groups, values, strict=True)}
    return builder.create("acc.bounds", operands, ["!acc.data_bounds_ty"], attrs).result
