"""Folding for `arith`, as MLIR's `fold` methods do it. A fold only answers; it edits nothing.

An op folds to a constant if its operands are constants, and to a value that is already there by an
identity such as `x + 0`. Vectors, floats other than f16, f32 and f64, and arithmetic that takes or
gives a NaN are left as they are.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

from ...ir import Attribute, Op, Value
from ...ir.attributes import FLOAT_CODES, number
from ...ir.dialects.arith import INTEGER_PREDICATES
from .arithmetic import Number, evaluate, signed


class InPlace(NamedTuple):
    """The op stays, with other operands or attributes."""

    why: str
    operands: list[Value]
    attrs: dict[str, Attribute]


Identity = Callable[..., Value | Number | InPlace | None]  # takes the op, and then its operands
IDENTITIES: dict[str, Identity] = {}


def fold(op: Op) -> Value | Attribute | InPlace | None:
    """What the op's result is always equal to, or a simpler form of the op, or None."""
    if not op.name.startswith("arith.") or not op.operands or len(op.results) != 1:
        return None
    types = [value.type for value in (*op.operands, op.result)]
    are_numbers = all((type.is_integer and type.width) or type in FLOAT_CODES for type in types)
    if not are_numbers and op.name != "arith.select":
        return None
    found = None
    if op.name in IDENTITIES:
        found = IDENTITIES[op.name](op, *op.operands)
    known = [value for value in map(constant_of, op.operands) if value is not None]
    if found is None and len(known) == len(op.operands):
        found = evaluate(op, known)
    if isinstance(found, int):
        return number(signed(found, op.result.type.width), op.result.type)
    if isinstance(found, float):
        if math.isnan(found):
            return None
        return number(found, op.result.type)
    if found is None and op.has("commutative"):
        return constant_to_the_right(op, {})
    if found is op.result:
        return None
    return found


def constant_of(value: Value) -> Number | None:
    """The number that a value is known to be. An integer is read as signed, so `true` is -1."""
    if value.op is None or not value.op.has("constant"):
        return None
    text = value.op.attrs.get("value")
    if text is None or text.type != value.type:
        return None
    if value.type.is_integer and value.type.width:
        return signed(int(text.number), value.type.width)
    if value.type in FLOAT_CODES:
        return text.number
    return None


def constant_to_the_right(op: Op, attrs: dict[str, Attribute]) -> InPlace | None:
    lhs, rhs = op.operands
    if constant_of(lhs) is None or constant_of(rhs) is not None:
        return None
    return InPlace("a constant goes on the right", [rhs, lhs], attrs)


def is_constant(value: Value, wanted: int) -> bool:
    """Is it that number, or for an integer, the same bits?"""
    if value.type.is_integer and value.type.width:
        wanted = signed(wanted, value.type.width)
    return constant_of(value) == wanted


def inputs(value: Value, *names: str) -> list[Value]:
    """The operands of the op that made the value, if that is an `arith` op of such a name."""
    op = value.op
    if op and op.name in [f"arith.{name}" for name in names]:
        return op.operands
    return []


def beside(operands: list[Value], one: Value) -> Value | None:
    """The other of two operands, if one of them is this."""
    if one not in operands:
        return None
    if operands[1] is one:
        return operands[0]
    return operands[1]


def has_flag(op: Op | None, attribute: str, flag: str) -> bool:
    if op is None or attribute not in op.attrs:
        return False
    words = op.attrs[attribute].words
    return flag in words or "fast" in words


def identity(names: str) -> Callable[[Identity], Identity]:
    def add(function: Identity) -> Identity:
        IDENTITIES.update({f"arith.{name}": function for name in names.split()})
        return function

    return add


# Integers


@identity("addi")
def add(op: Op, x: Value, y: Value) -> Value | None:
    if is_constant(y, 0):
        return x
    for difference, other in ((inputs(x, "subi"), y), (inputs(y, "subi"), x)):
        if difference and difference[1] is other:  # (a - b) + b
            return difference[0]
    return None


@identity("subi")
def subtract(op: Op, x: Value, y: Value) -> Value | int | None:
    if x is y:
        return 0
    if is_constant(y, 0):
        return x
    return beside(inputs(x, "addi"), y)  # (a + b) - b


@identity("muli")
def multiply(op: Op, x: Value, y: Value) -> Value | None:
    if is_constant(y, 0):
        return y
    if is_constant(y, 1):
        return x
    return None


@identity("divsi divui")
def divide(op: Op, x: Value, y: Value) -> Value | None:
    if is_constant(y, 1):
        return x
    if has_flag(x.op, "overflowFlags", "nsw" if op.name == "arith.divsi" else "nuw"):
        return beside(inputs(x, "muli"), y)  # (a * b) / b
    return None


@identity("ceildivsi ceildivui floordivsi divf")
def divide_by_one(op: Op, x: Value, y: Value) -> Value | None:
    if is_constant(y, 1):
        return x
    return None


@identity("remsi remui")
def remainder(op: Op, x: Value, y: Value) -> int | None:
    if is_constant(y, 1):
        return 0
    return None


@identity("shli shrsi shrui")
def shift(op: Op, x: Value, y: Value) -> Value | None:
    if is_constant(y, 0):
        return x
    return None


def are_complements(x: Value, y: Value) -> bool:
    pairs = ((inputs(x, "xori"), y), (inputs(y, "xori"), x))
    return any(xor and xor[0] is other and is_constant(xor[1], -1) for xor, other in pairs)


def are_one_variable(x: Value, y: Value) -> bool:
    """Of a constant, MLIR works out `x & x` and `x | x`, and makes a new constant."""
    return x is y and constant_of(x) is None


@identity("andi")
def bitwise_and(op: Op, x: Value, y: Value) -> Value | int | None:
    if is_constant(y, 0):
        return y
    if is_constant(y, -1):
        return x
    if are_complements(x, y):
        return 0
    if are_one_variable(x, y) or y in inputs(x, "andi"):
        return x
    if x in inputs(y, "andi"):
        return y
    return None


@identity("ori")
def bitwise_or(op: Op, x: Value, y: Value) -> Value | int | None:
    if is_constant(y, 0) or are_one_variable(x, y):
        return x
    if is_constant(y, -1) or are_complements(x, y):
        return -1
    return None


@identity("xori")
def bitwise_xor(op: Op, x: Value, y: Value) -> Value | int | None:
    if is_constant(y, 0):
        return x
    if x is y:
        return 0
    return beside(inputs(x, "xori"), y) or beside(inputs(y, "xori"), x)  # (a ^ b) ^ b


@identity("maxsi maxui minsi minui")
def extreme(op: Op, x: Value, y: Value) -> Value | None:
    size = 2**x.type.width
    lowest = -size // 2 if op.name.endswith("si") else 0
    extremes = [lowest, lowest + size - 1]
    if op.name.startswith("arith.min"):
        extremes.reverse()
    loses, wins = extremes
    if x is y or is_constant(y, wins):
        return y
    if is_constant(y, loses):
        return x
    return None


@identity("cmpi")
def compare(op: Op, x: Value, y: Value) -> Value | int | InPlace | None:
    predicate = INTEGER_PREDICATES[int(op.attrs["predicate"].number)]
    if x is y:
        return int(predicate in ("eq", "sle", "sge", "ule", "uge"))
    if predicate == "ne" and is_constant(y, 0):
        for truth in (*inputs(x, "extsi", "extui"), x):
            if truth.type == "i1":
                return truth
    if predicate == "eq" and x.type == "i1" and is_constant(y, 1):
        return x
    mirrored = INTEGER_PREDICATES.index(predicate.translate(str.maketrans("lg", "gl")))
    return constant_to_the_right(op, {"predicate": number(mirrored, "i64")})


@identity("select")
def select(op: Op, condition: Value, x: Value, y: Value) -> Value | None:
    if x is y or is_constant(condition, 1):
        return x
    if is_constant(condition, 0):
        return y
    if x.type == "i1" and is_constant(x, 1) and is_constant(y, 0):
        return condition
    if condition.op and inputs(condition, "cmpi") in ([x, y], [y, x]):
        predicate = INTEGER_PREDICATES[int(condition.op.attrs["predicate"].number)]
        return {"eq": y, "ne": x}.get(predicate)
    return None


# Casts


@identity("extsi extui")
def extend(op: Op, x: Value) -> InPlace | None:
    if x.op and x.op.name == op.name:
        return InPlace("two casts in a row are one", list(x.op.operands), {})
    return None


@identity("trunci truncf")
def truncate(op: Op, x: Value) -> Value | InPlace | None:
    for source in inputs(x, "extsi", "extui", "extf", "trunci"):
        if source.type == op.result.type:
            return source
        if source.type.width > op.result.type.width:
            return InPlace("two casts in a row are one", [source], {})
    return None


@identity("bitcast")
def bitcast(op: Op, x: Value) -> Value | None:
    if x.type == op.result.type:
        return x
    return None


# Floats


@identity("negf")
def negate(op: Op, x: Value) -> Value | None:
    return next(iter(inputs(x, "negf")), None)


@identity("addf subf")
def add_zero(op: Op, x: Value, y: Value) -> Value | None:
    """Only `x + -0.0` and `x - 0.0` keep the sign of a zero x."""
    sign = -1 if op.name == "arith.addf" else 1
    known = constant_of(y)
    if known == 0 and math.copysign(1, known) == sign:
        return x
    return None


@identity("mulf")
def multiply_floats(op: Op, x: Value, y: Value) -> Value | None:
    if is_constant(y, 0) and has_flag(op, "fastmath", "nnan") and has_flag(op, "fastmath", "nsz"):
        return y
    if is_constant(y, 1):
        return x
    return None


@identity("maximumf minimumf maxnumf minnumf")
def extreme_float(op: Op, x: Value, y: Value) -> Value | None:
    known = constant_of(y)
    if x is y:
        return x
    if known is None:
        return None
    if op.name.endswith("numf"):
        if math.isnan(known):
            return x
        return None
    if known == (-math.inf if op.name == "arith.maximumf" else math.inf):
        return x
    return None
