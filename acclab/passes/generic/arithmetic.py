"""What an `arith` op gives for constant operands. Integers come in signed, and go out unwrapped."""

import math
import operator
import struct
from collections.abc import Callable, Sequence
from typing import Any

from ...ir import Op, Type
from ...ir.attributes import FLOAT_CODES, float_value
from ...ir.dialects.arith import FLOAT_PREDICATES, INTEGER_PREDICATES

Number = int | float


def signed(value: int, width: int) -> int:
    half = 1 << (width - 1)
    return (value + half) % (2 * half) - half


def unsigned(value: int, width: int) -> int:
    return value % (1 << width)


def divide_toward_zero(a: int, b: int) -> int:
    if (a < 0) == (b < 0):
        return a // b
    return divide_upward(a, b)


def divide_upward(a: int, b: int) -> int:
    return -(-a // b)


def divide_floats(a: float, b: float) -> float:
    if b:
        return a / b
    return a * math.copysign(math.inf, b)


def with_signed_zero(value: float) -> tuple[float, float]:
    """Orders -0.0 before 0.0."""
    return value, math.copysign(1, value)


# fmt: off
INTEGERS: dict[str, Callable[[int, int], int]] = {
    "addi": operator.add, "subi": operator.sub, "muli": operator.mul,
    "andi": operator.and_, "ori": operator.or_, "xori": operator.xor,
    "maxsi": max, "maxui": max, "minsi": min, "minui": min,
    "shli": operator.lshift, "shrsi": operator.rshift, "shrui": operator.rshift,
    "divsi": divide_toward_zero, "divui": operator.floordiv, "floordivsi": operator.floordiv,
    "ceildivsi": divide_upward, "ceildivui": divide_upward,
    "remsi": lambda a, b: a - b * divide_toward_zero(a, b), "remui": operator.mod,
}
FLOATS: dict[str, Callable[..., float]] = {
    "addf": operator.add, "subf": operator.sub, "mulf": operator.mul, "divf": divide_floats,
    "remf": lambda a, b: math.fmod(a, b) if b and math.isfinite(a) else math.nan,
    "negf": operator.neg,
    **dict.fromkeys(("maximumf", "maxnumf"), lambda a, b: max(a, b, key=with_signed_zero)),
    **dict.fromkeys(("minimumf", "minnumf"), lambda a, b: min(a, b, key=with_signed_zero)),
}
# fmt: on


def evaluate(op: Op, operands: Sequence[Any]) -> Number | None:
    """None where the result is undefined, as after a division by zero, or is not worked out."""
    name = op.name.removeprefix("arith.")
    source = op.operands[0].type
    if name == "cmpf":
        return compare_floats(FLOAT_PREDICATES[int(op.attrs["predicate"].number)], *operands)
    if source.is_float and any(map(math.isnan, operands)):
        return None
    if name == "cmpi":
        predicate = INTEGER_PREDICATES[int(op.attrs["predicate"].number)]
        if predicate.startswith("u"):
            operands = [unsigned(operand, source.width) for operand in operands]
        return int(getattr(operator, predicate[-2:])(*operands))
    if name in INTEGERS:
        return integer_result(name, operands[0], operands[1], source.width)
    if name in FLOATS:
        return FLOATS[name](*operands)
    return cast(name, operands[0], source, op.result.type)


def integer_result(name: str, a: int, b: int, width: int) -> int | None:
    if name.endswith("ui"):
        a = unsigned(a, width)
        b = unsigned(b, width)
    if name.startswith("sh") and not 0 <= b < width:
        return None
    if ("div" in name or "rem" in name) and b == 0:
        return None
    if name == "ceildivsi" and a and -(1 << (width - 1)) in (a, b):
        return None  # MLIR negates a negative operand, and that of the lowest overflows
    result = INTEGERS[name](a, b)
    overflows = name.endswith("divsi") and result != signed(result, width)
    if overflows:
        return None
    return result


def compare_floats(predicate: str, a: float, b: float) -> int:
    if predicate in ("true", "false"):
        return int(predicate == "true")
    if math.isnan(a) or math.isnan(b):
        return int(predicate.startswith("u"))
    if predicate in ("ord", "uno"):
        return int(predicate == "ord")
    return int(getattr(operator, predicate[1:])(a, b))


def cast(name: str, value: Any, source: Type, target: Type) -> Number | None:
    if name in ("extui", "index_castui", "uitofp"):
        value = unsigned(value, source.width)
    if name in ("extsi", "extui", "trunci", "index_cast", "index_castui"):
        return int(value)
    if name in ("sitofp", "uitofp"):
        return nearest_float(value)
    if name in ("fptosi", "fptoui") and math.isfinite(value):
        wrap = signed if name == "fptosi" else unsigned
        if wrap(int(value), target.width) == int(value):
            return int(value)
        return None
    if name in ("extf", "truncf"):  # only if nothing is lost
        if float_value(str(value), target) == value:
            return float(value)
        return None
    if name == "bitcast" and source.is_float:
        return int.from_bytes(struct.pack(FLOAT_CODES[source], value), "little")
    if name == "bitcast":
        return float_value(hex(unsigned(value, source.width)), target)
    return None


def nearest_float(value: int) -> float | None:
    """None for an integer that an f64 cannot hold exactly, since it would be rounded twice."""
    if value.bit_length() < 1024 and float(value) == value:
        return float(value)
    return None
