"""What the ops on numbers mean: arith, math, complex, and their twins in FIR and LLVM."""

import cmath
import math
import operator
from collections.abc import Callable
from fractions import Fraction
from functools import cache, partial
from typing import Any

from ...ir import Op, Type
from ...ir.dialects.arith import FLOAT_PREDICATES, INTEGER_PREDICATES
from ..constants import constant
from ..data_layout import fitter
from ..machine import LIBRARY, Machine, interprets
from ..recorder import Unsupported
from ..steps import Function, prepares, same


def unsigned(number: int, type: Type) -> int:
    return number % (1 << (type.width or 64))


def signed(number: int, type: Type) -> int:
    """An i1 is kept as 0 or 1, and an unsigned type without a sign; this gives their signed reading."""
    half = 1 << ((type.width or 64) - 1)
    return (number + half) % (2 * half) - half


def quotient(a: int, b: int) -> int:
    """Rounded toward zero, as in Fortran and C."""
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


def divide(a: Any, b: Any) -> Any:
    return a / b if b else a * math.copysign(math.inf, b.real)


def ieee(function: Callable[..., Any]) -> Callable[..., Any]:
    """Where Python raises, a processor gives NaN or an infinity."""

    def total(*arguments: Any) -> Any:
        try:
            return function(*arguments)
        except (OverflowError, ValueError, ZeroDivisionError) as error:
            if isinstance(arguments[0], complex):
                raise Unsupported(f"a complex {function.__name__} that is not finite") from None
            is_infinite = isinstance(error, OverflowError) or is_pole(function, *arguments)
            return infinity(function, *arguments) if is_infinite else math.nan

    return total


def is_pole(function: Callable[..., Any], x: float, *_: Any) -> bool:
    if function is math.lgamma:  # it fails nowhere else
        return True
    if function in (math.log1p, math.atanh):
        return abs(x) == 1
    return x == 0 and function in (math.log, math.log2, math.log10, math.pow, math.gamma)


def infinity(function: Callable[..., Any], x: float, y: float = 0) -> float:
    """With the sign that the function has there."""
    if function in (math.log, math.log2, math.log10, math.log1p):
        return -math.inf
    is_odd = function in (math.sinh, math.atanh, math.gamma, math.ldexp)
    if is_odd or (function is math.pow and y % 2 == 1):
        return math.copysign(math.inf, x)
    return math.inf


def fused(a: float, b: float, c: float) -> float:
    """a * b + c, rounded once."""
    if not math.isfinite(plain := a * b + c) or not (a and b):
        return plain
    return float(Fraction(a) * Fraction(b) + Fraction(c))


def unless_nan(choose: Function, keep_nan: bool) -> Callable[[float, float], float]:
    def chosen(a: float, b: float) -> float:
        if not math.isnan(a) and not math.isnan(b):
            return choose((a, math.copysign(1, a)), (b, math.copysign(1, b)))[
                0
            ]  # -0.0 is below 0.0
        if keep_nan:
            return math.nan
        return b if math.isnan(a) else a

    return chosen


def whole(rounding: Callable[[float], int]) -> Callable[[float], float]:
    """The result stays a real, with the sign of its argument."""
    return lambda x: math.copysign(rounding(x), x) if math.isfinite(x) else x


def nearest(x: float) -> float:
    return math.copysign(math.floor(abs(x)) + (abs(x) % 1 >= 0.5), x) if math.isfinite(x) else x


INTEGERS: dict[str, Callable[..., int]] = {
    "arith.addi llvm.add": operator.add,
    "arith.subi llvm.sub": operator.sub,
    "arith.muli llvm.mul": operator.mul,
    "arith.divsi llvm.sdiv": quotient,
    "arith.remsi llvm.srem": lambda a, b: a - quotient(a, b) * b,
    "arith.floordivsi": operator.floordiv,
    "arith.ceildivsi": lambda a, b: -(-a // b),
    "arith.andi llvm.and": operator.and_,
    "arith.ori llvm.or": operator.or_,
    "arith.xori llvm.xor": operator.xor,
    "arith.shli llvm.shl": lambda a, b: a << b % 256,
    "arith.shrsi llvm.ashr": lambda a, b: a >> b % 256,
    "arith.maxsi llvm.intr.smax": max,
    "arith.minsi llvm.intr.smin": min,
    "arith.trunci llvm.trunc llvm.ptrtoint llvm.inttoptr": int,
    "math.absi": abs,
    "math.ipowi": lambda a, b: pow(a, b, 1 << 128) if b >= 0 else quotient(1, a ** (2 + b % 2)),
}
UNSIGNED: dict[str, Callable[..., Any]] = {
    "arith.divui llvm.udiv": operator.floordiv,
    "arith.remui llvm.urem": operator.mod,
    "arith.ceildivui": lambda a, b: -(-a // b),
    "arith.shrui llvm.lshr": lambda a, b: a >> b % 256,
    "arith.maxui llvm.intr.umax": max,
    "arith.minui llvm.intr.umin": min,
    "arith.extui arith.index_castui llvm.zext": int,
    "math.ctpop": int.bit_count,
}
LIBM = "acos acosh asin asinh atan atan2 atanh cbrt copysign cos cosh erf erfc exp exp2 expm1"
LIBM += " log log10 log1p log2 sin sinh sqrt tan tanh"
ROUNDINGS = ("ceil", "floor", "trunc")
COMPLEX = "cos exp log sin sqrt tan tanh"
REALS: dict[str, Callable[..., Any]] = {
    "arith.addf llvm.fadd fir.addc complex.add": operator.add,
    "arith.subf llvm.fsub fir.subc complex.sub": operator.sub,
    "arith.mulf llvm.fmul": operator.mul,
    "arith.divf llvm.fdiv fir.divc complex.div": divide,
    "arith.negf llvm.fneg fir.negc complex.neg": operator.neg,
    "arith.remf llvm.frem": ieee(math.fmod),
    "arith.maxnumf llvm.intr.maxnum": unless_nan(max, False),
    "arith.minnumf llvm.intr.minnum": unless_nan(min, False),
    "arith.maximumf llvm.intr.maximum": unless_nan(max, True),
    "arith.minimumf llvm.intr.minimum": unless_nan(min, True),
    "arith.extf arith.truncf llvm.fpext llvm.fptrunc": float,
    "arith.fptosi arith.fptoui llvm.fptosi llvm.fptoui": lambda x: (
        int(x) if math.isfinite(x) else 0
    ),
    "llvm.intr.lround llvm.intr.llround": lambda x: int(nearest(x)),
    "math.absf llvm.intr.fabs complex.abs": abs,
    "math.powf llvm.intr.pow": ieee(math.pow),
    "math.round llvm.intr.round": ieee(nearest),
    "math.roundeven": whole(round),
    "math.rsqrt": ieee(lambda x: divide(1, math.sqrt(x))),
    "math.fma llvm.intr.fma": fused,
    "llvm.intr.fmuladd": lambda a, b, c: a * b + c,
    **{f"math.{name} llvm.intr.{name}": ieee(getattr(math, name)) for name in LIBM.split()},
    **{f"math.{name} llvm.intr.{name}": whole(getattr(math, name)) for name in ROUNDINGS},
    **{f"math.{name}": getattr(math, name) for name in ("isnan", "isinf", "isfinite")},
    **{f"complex.{name}": ieee(getattr(cmath, name)) for name in COMPLEX.split()},
    "complex.pow complex.powi": ieee(operator.pow),
    "complex.create": complex,
    "complex.re": lambda z: z.real,
    "complex.im": lambda z: z.imag,
    "complex.conj": lambda z: z.conjugate(),
    "complex.angle": cmath.phase,
    "complex.eq": operator.eq,
    "complex.neq": operator.ne,
}


def fitted(function: Function, no_sign: bool) -> Function:
    """An op's meaning: compute exactly, then wrap or round to the result's type."""

    def prepare(m: Machine, op: Op) -> Function:
        if "roundingmode" in op.attrs:
            raise Unsupported(f"an {op.name} with a rounding mode")
        fit = fitter(op.result.type)
        type = op.operands[0].type

        def compute(*operands: Any) -> Any:
            if no_sign:
                operands = tuple(unsigned(operand, type) for operand in operands)
            try:
                return fit(function(*operands))
            except ZeroDivisionError:
                m.record.stop("arithmetic", "an integer is divided by zero")

        if function not in (operator.add, operator.sub, operator.mul):
            return compute
        return function if type == "f64" else lambda a, b: fit(function(a, b))

    return prepare


for table in (INTEGERS, UNSIGNED, REALS):
    for names, function in table.items():
        prepares(names)(fitted(function, table is UNSIGNED))


@cache
def arithmetic(name: str, type: Type) -> Function:
    """What the op of this name does to two numbers, for ops that name their operator."""
    tables = (INTEGERS | UNSIGNED | REALS).items()
    names, function = next(entry for entry in tables if name in entry[0].split())
    fit = fitter(type)
    if names in UNSIGNED:
        return lambda a, b: fit(function(unsigned(a, type), unsigned(b, type)))
    return lambda a, b: fit(function(a, b))


@prepares("fir.mulc complex.mul")
def multiply_complex(m: Machine, op: Op) -> Function:
    """Each of the four products is rounded."""
    fit = fitter(op.result.type.element)
    return lambda a, b: complex(
        fit(fit(a.real * b.real) - fit(a.imag * b.imag)),
        fit(fit(a.real * b.imag) + fit(a.imag * b.real)),
    )


def library(name: str, function: Callable[..., Any]) -> None:
    """Flang calls the C library for some of these. Its `f` functions differ only in their result's type."""
    for suffix in ("", "f"):
        LIBRARY[name + suffix] = lambda m, *arguments: fitter(m.record.op.result.type)(
            function(*arguments)
        )


def remainder(name: str, function: Function) -> Function:
    def call(m: Machine, a: float, divisor: float, *_: Any) -> float:
        if not divisor:
            m.record.stop("runtime", f"the second argument of {name} is zero")
        return fitter(m.record.op.result.type)(ieee(function)(a, divisor))

    return call


for name in [*LIBM.split(), "fmod", "hypot", "pow", "lgamma"]:
    library(name, ieee(getattr(math, name)))
for name in [*COMPLEX.split(), "sinh", "cosh", "acos", "asin", "atan"]:
    library(f"c{name}", ieee(getattr(cmath, name)))
for name in ROUNDINGS:
    library(name, whole(getattr(math, name)))
library("_FortranASpacing8", lambda x: max(math.ulp(x), 2.0**-1022))
library("_FortranASpacing4", lambda x: max(math.ulp(x) * 2**29, 2.0**-126))
library("tgamma", ieee(math.gamma))
library("cabs", abs)
library("cpow", ieee(operator.pow))
for name in ("__divsc3", "__divdc3"):
    library(name, lambda a, b, c, d: divide(complex(a, b), complex(c, d)))
for name in ("cpowi", "zpowi", "cpowk", "zpowk"):
    library(f"_FortranA{name}", ieee(operator.pow))
for kind in (4, 8):
    LIBRARY[f"_FortranAModReal{kind}"] = remainder("mod", math.fmod)
    LIBRARY[f"_FortranAModuloReal{kind}"] = remainder("modulo", operator.mod)
    library(f"_FortranAFraction{kind}", lambda x: math.frexp(x)[0])
    library(f"_FortranAExponent{kind}_4", lambda x: math.frexp(x)[1])
    library(f"_FortranAScale{kind}", ieee(math.ldexp))
    for bits in (32, 64):
        library(f"llvm.lround.i{bits}.f{8 * kind}", lambda x: int(nearest(x)))
    library(f"llvm.round.f{8 * kind}", ieee(nearest))
    library(f"llvm.trunc.f{8 * kind}", whole(math.trunc))

prepares("arith.select llvm.select")(lambda m, op: lambda condition, a, b: a if condition else b)
RELATIONS = {name: getattr(operator, name) for name in ("eq", "ne", "lt", "le", "gt", "ge")}


@prepares("arith.constant llvm.mlir.constant complex.constant")
def number(m: Machine, op: Op) -> Function:
    value = constant(op.attrs["value"], op.result.type)
    return lambda: value


@interprets("arith.extsi arith.index_cast llvm.sext")
def extend_sign(m: Machine, op: Op, value: int) -> Any:
    return fitter(op.result.type)(signed(value, op.operands[0].type))


@interprets("arith.sitofp llvm.sitofp arith.uitofp llvm.uitofp")
def integer_to_real(m: Machine, op: Op, value: int) -> float:
    read = unsigned if op.name.endswith("uitofp") else signed
    return nearest_real(op.result.type, read(value, op.operands[0].type))


def nearest_real(type: Type, number: int) -> float:
    """Python's float would round a long integer once, and a narrower type would round it again.

    So the bits that a float cannot hold are dropped first, and its last bit says if any was set.
    """
    excess = number.bit_length() - 53
    if excess > 0 and type != "f64":
        kept, dropped = divmod(number, 1 << excess)
        number = (kept | bool(dropped)) << excess
    return fitter(type)(number)


@interprets("math.fpowi llvm.intr.powi")
def integer_power(m: Machine, op: Op, base: float, exponent: int) -> float:
    """By squaring, with each product rounded, as compiled code does it."""
    fit = fitter(op.result.type)
    result = 1.0
    for bit in reversed(f"{abs(exponent):b}"):
        result = fit(result * base) if bit == "1" else result
        base = fit(base * base)
    return result if exponent >= 0 else fit(divide(1, result))


@prepares("arith.cmpi llvm.icmp")
def compare_integers(m: Machine, op: Op) -> Function:
    name = INTEGER_PREDICATES[int(op.attrs["predicate"].number)]
    type = op.operands[0].type
    holds = RELATIONS[name[-2:]]
    read = unsigned if name[0] == "u" else signed
    if read is signed and type in ("i32", "i64", "index"):
        return lambda a, b: 1 if holds(a, b) else 0
    return lambda a, b: int(holds(read(a, type), read(b, type)))


@prepares("arith.cmpf llvm.fcmp fir.cmpc")
def compare_reals(m: Machine, op: Op) -> Function:
    """A predicate that begins with `u` holds if either side is NaN, and one with `o` does not."""
    name = FLOAT_PREDICATES[int(op.attrs["predicate"].number)]
    holds = RELATIONS.get(name[1:], lambda a, b: name in ("ord", "true"))
    return lambda a, b: int(name[0] in "ut" if a != a or b != b else holds(a, b))


@interprets("llvm.intr.is.fpclass")
def is_in_class(m: Machine, op: Op, x: float) -> int:
    """The mask has two bits for NaN, then eight that run from minus infinity to plus infinity."""
    tiny = {"f16": 2.0**-14, "f32": 2.0**-126}.get(op.operands[0].type, 2.0**-1022)
    size = (x != 0) + (abs(x) >= tiny) + math.isinf(x)
    by_sign = 6 + size if math.copysign(1, x) > 0 else 5 - size
    bit = 1 if math.isnan(x) else by_sign
    return int(op.attrs["bit"].number) >> bit & 1


@interprets("math.ctlz math.cttz")
def count_zeros(m: Machine, op: Op, value: int) -> int:
    width = op.result.type.width
    bits = unsigned(value, op.result.type)
    return (
        width - bits.bit_length()
        if op.name == "math.ctlz" or not bits
        else (bits & -bits).bit_length() - 1
    )


@prepares("fir.convert")
def convert(m: Machine, op: Op) -> Function:
    source = op.operands[0].type
    target = op.result.type
    if not target.is_trivial or (source, target) in WIDENINGS:
        return same
    if "!fir.logical" in (source.kind, target.kind):
        return lambda value: 1 if value else 0
    if source.is_float and target.is_integer:
        return saturating(target)
    if target.is_float and not source.is_float:
        return partial(nearest_real, target)
    return fitter(target)


WIDENINGS = {("i32", "i64"), ("i32", "index"), ("i64", "index"), ("index", "i64"), ("f32", "f64")}


def saturating(type: Type) -> Function:
    """Flang turns a real that is too large into the nearest integer there is, and NaN into 0."""
    low = 0 if type[0] == "u" else -(1 << type.width - 1)
    high = low + (1 << type.width) - 1
    return lambda x: 0 if math.isnan(x) else int(max(low, min(x, high)))
