"""What an implicit data clause needs besides its variable: a name, bounds and a recipe."""

import re

from ...ir import Op, Source, Value, parse_source
from ...ir.interfaces import MAPPABLE
from ...ir.text import bare_or_quoted
from ...ir.types import Type
from ..remarks import Reason
from ..rewriter import Point, Rewriter, start_of

FIR_RECIPE = """
acc.firstprivate.recipe @{name} : {type} init {{
^bb0(%original: {type}):
  %room = fir.alloca {type.element}
  %copy:2 = hlfir.declare %room {{uniq_name = ""}} : (!fir.ref<{type.element}>) -> (!fir.ref<{type.element}>, !fir.ref<{type.element}>)
  {cast}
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
    type, user = scalar.type, next(iter(scalar.uses))
    name = f"firstprivatization_{mangled(type)}"
    if not rewriter.symbols.find(user, name):
        cast = f"acc.yield %copy#0 : {type}"
        if type.kind != "!fir.ref" or type.is_volatile:
            cast = f"%cast = fir.convert %copy#0 : (!fir.ref<{type.element}>) -> {type}"
            cast += f" acc.yield %cast : {type}"
        template = MEMREF_RECIPE if type.kind == "memref" else FIR_RECIPE
        text = template.format(name=bare_or_quoted(name), type=type, cast=cast)
        (recipe,) = parse_source(Source("<recipe>", text)).children()
        for op in recipe.walk():
            op.id, op.place = -1, None
        module = next(op for op in user.ancestors() if op.has("symbol-table"))
        words = "{scalar} is firstprivate, and its type has no recipe"
        rewriter.insert(recipe, start_of(module.body), Reason("needs-recipe", words, scalar=scalar))
    return "@" + bare_or_quoted(name)


def mangled(type: Type) -> str:
    """A type as it appears in a recipe's name: `ref_f32`, `ref_l32`, `memref_i64_`."""
    if type.is_address:
        return f"{type.kind.removeprefix('!fir.').replace('_', '')}_{mangled(type.element)}"
    if type.kind in ("complex", "!fir.logical"):
        return f"z{type.element.width}" if type.kind == "complex" else f"l{type.width}"
    return "idx" if type == "index" else re.sub(r"[^\w.]", "X", re.sub(r"[<>]", "_", type))


def bounds_for(value: Value, point: Point, rewriter: Rewriter) -> list[Value]:
    """An `acc.bounds` for each dimension, if the variable's type does not give its size."""
    op, type = value.op, value.type
    if not (
        op and type.is_address and None in type.element.shape and rewriter.rules.has(type, MAPPABLE)
    ):
        return []
    template = "the type of {value} does not give its size"
    why = Reason("needs-bounds", template, interface=MAPPABLE, value=value)

    def make(name: str, *operands: Value, **attrs: str) -> Op:
        results = 3 if name == "fir.box_dims" else 1
        return rewriter.create(name, point, why, operands, ["index"] * results, attrs)

    def constant(number: int) -> Value:
        return make("arith.constant", value=f"{number} : index").result

    def bounds(
        lower: Value, upper: Value, extent: Value, stride: Value, start: Value, **attrs: str
    ) -> Value:
        groups = {
            "lowerbound": lower,
            "upperbound": upper,
            "extent": extent,
            "stride": stride,
            "startIdx": start,
        }
        operands = {name: [each] for name, each in groups.items()}
        return rewriter.create(
            "acc.bounds", point, why, operands, ["!acc.data_bounds_ty"], attrs
        ).result

    found, shape = [], op.operand("shape") if op.name.endswith(".declare") else None
    if shape and shape.op and shape.op.name in ("fir.shape", "fir.shape_shift"):
        zero, one, given = constant(0), constant(1), shape.op.operands
        shifted, stride = shape.op.name == "fir.shape_shift", one
        for index, extent in enumerate(given[1::2] if shifted else given):
            upper = make("arith.subi", extent, one).result
            size = make("arith.muli", stride, extent).result
            found.append(bounds(zero, upper, extent, stride, given[2 * index] if shifted else one))
            stride = size
    elif op.name == "fir.box_addr":
        one, box = constant(1), op.operands[0]
        for dimension in range(len(type.element.shape)):
            _, extent, step = make("fir.box_dims", box, constant(dimension)).results
            stride = stride if dimension else step
            lower, upper = constant(0), make("arith.subi", extent, one).result
            found.append(bounds(lower, upper, extent, stride, one, strideInBytes="true"))
            stride = make("arith.muli", stride, extent).result
    return found
