"""Numbers: the `arith`, `math` and `complex` dialects."""

from ..asm.formats import SameType, directive, one_of
from ..asm.printer import Writer
from ..asm.reader import Reader
from ..core import Op
from ..define import dialect
from ..types import Type, type_named
from ..verifier import mismatch

INTEGER_PREDICATES = "eq ne slt sle sgt sge ult ule ugt uge".split()
FLOAT_PREDICATES = "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true".split()
ATTRIBUTE_FORMATS = {
    "fastmath": "#arith.fastmath*",
    "overflowFlags": "#arith.overflow*",
    "predicate": one_of("* : i64", INTEGER_PREDICATES),
    "roundingmode": "* : i32 of to_nearest_even downward upward toward_zero to_nearest_away",
}
FASTMATH = "fastmath=#arith.fastmath<none>"
OVERFLOW = "overflowFlags=#arith.overflow<none>"
FAST = "{ fastmath#fastmath}"
UNARY = " %operand{}$attrs : $same(result operand)".format
BINARY = " %lhs, %rhs{}$attrs : $same(result lhs rhs)".format
CAST = " %in{}$attrs : $type(in) to $type(result)".format
INTEGERS = {"types": "result=~integer"}
FLOATS = {"types": "result=~float", "properties": FASTMATH}


def truth(type: Type) -> Type:
    """What comparing values of a type gives: an i1, or one for each element of a vector."""
    shaped = type.kind in ("vector", "tensor")
    return type_named(type.replace(f"{type.element}>", "i1>") if shaped else "i1")


@directive("tested")
class Tested(SameType):
    """The one type of the operands of a comparison, from which its result's follows."""

    def read(self, r: Reader) -> None:
        super().read(r)
        r.types["result"] = [truth(r.types[self.names[0]][0])]


@directive("chosen")
class Chosen(SameType):
    """The type of a select's choices; in front of it the condition's, if that is a vector."""

    def read(self, r: Reader) -> None:
        super().read(r)
        if r.take(","):
            r.types["condition"] = r.types["result"]
            super().read(r)

    def write(self, op: Op, w: Writer) -> str:
        condition = op.operands[0]
        shaped = condition.type.kind in ("vector", "tensor")
        return w.types([condition, op.result] if shaped else op.results)


def check_test(op: Op) -> str | None:
    return mismatch("gives", op.results, [truth(op.operands[0].type)])


def check_select(op: Op) -> str | None:
    wanted = "i1" if op.operands[0].type == "i1" else truth(op.result.type)
    return mismatch("has the condition", op.operands[:1], [wanted])


def constant_name(op: Op) -> str:
    literal, _, type = op.attrs["value"].partition(" : ")
    if literal in ("true", "false"):
        return literal
    if not op.result.type.is_integer:
        return "cst"
    return f"c{literal}" if type == "index" else f"c{literal}_{type}"


# fmt: off
op = dialect("arith", ATTRIBUTE_FORMATS)
op("constant", "$attrs #value", "pure constant", "a number known at compile time", types="result=#value",
   result_name=constant_name)
op("addi muli", BINARY("{ overflow#overflowFlags}"), "pure commutative", "integer arithmetic",
   properties=OVERFLOW, **INTEGERS)
op("subi shli", BINARY("{ overflow#overflowFlags}"), "pure", "integer arithmetic", properties=OVERFLOW,
   **INTEGERS)
op("andi ori xori maxsi maxui minsi minui", BINARY(""), "pure commutative", **INTEGERS)
# LLVM 22 calls these pure, though they may trap as a division does: see the rule `guard-division`.
op("remui", BINARY(""), "pure division", **INTEGERS)
op("remsi floordivsi", BINARY(""), "pure division signed", **INTEGERS)
op("shrsi shrui", BINARY("{ exact#isExact!}"), "pure", **INTEGERS)
op("divsi", BINARY("{ exact#isExact!}"), "effect-free division signed", "integer division, which may trap",
   **INTEGERS)
op("divui", BINARY("{ exact#isExact!}"), "effect-free division", "integer division, which may trap",
   **INTEGERS)
op("ceildivsi", BINARY(""), "effect-free division signed", **INTEGERS)
op("ceildivui", BINARY(""), "effect-free division", **INTEGERS)
op("addf mulf maxnumf minnumf maximumf minimumf", BINARY(FAST), "pure commutative",
   "floating-point arithmetic", **FLOATS)
op("subf divf remf", BINARY(FAST), "pure", "floating-point arithmetic", **FLOATS)
op("negf", UNARY(FAST), "pure", **FLOATS)
op("cmpi", " #predicate, %lhs, %rhs$attrs : $tested(lhs rhs)", "pure", "compares two integers", results=1,
   types="lhs=~integer", check=check_test)
op("cmpf", f" #predicate, %lhs, %rhs{FAST}$attrs : $tested(lhs rhs)", "pure", "compares two floats",
   results=1, types="lhs=~float", check=check_test, properties=FASTMATH,
   attribute_formats={"predicate": one_of("* : i64", FLOAT_PREDICATES)})
op("select", " %condition, %true, %false$attrs : $chosen(result true false)", "pure",
   "picks one of two values", check=check_select)
op("extsi extui index_cast index_castui", CAST(""), "pure", "the same integer in another width",
   types="in=~integer result=~integer")
op("sitofp uitofp fptosi fptoui bitcast", CAST(""), "pure")
op("trunci", CAST("{ overflow#overflowFlags}"), "pure", properties=OVERFLOW, **INTEGERS)
op("extf", CAST(FAST), "pure")
op("truncf", CAST("{ #roundingmode}" + FAST), "pure")

op = dialect("math", ATTRIBUTE_FORMATS)
op("absf acos acosh asin asinh atan atanh cbrt ceil cos cosh erf erfc exp exp2 expm1 floor log log10 log1p "
   "log2 round roundeven rsqrt sin sinh sqrt tan tanh trunc", UNARY(FAST), "pure", **FLOATS)
op("absi ctlz cttz ctpop", UNARY(""), "pure", **INTEGERS)
op("atan2 copysign powf", BINARY(FAST), "pure", **FLOATS)
op("ipowi", BINARY(""), "pure power", **INTEGERS)
op("fpowi", f" %lhs, %rhs{FAST}$attrs : $same(result lhs), $type(rhs)", "pure", **FLOATS)
op("fma", f" %a, %b, %c{FAST}$attrs : $same(result a b c)", "pure", **FLOATS)
op("isfinite isinf isnan isnormal", " %operand$attrs : $tested(operand)", "pure", results=1, check=check_test,
   properties=FASTMATH)

op = dialect("complex", ATTRIBUTE_FORMATS)
COMPLEX = {"types": "result=~complex", "properties": FASTMATH}
op("add sub mul div pow atan2", BINARY(FAST), "pure", **COMPLEX)
op("conj cos exp expm1 log log1p neg rsqrt sign sin sqrt tan tanh", UNARY(FAST), "pure", **COMPLEX)
op("abs angle re im", f" %operand{FAST}$attrs : $type(operand)", "pure", types="result=*operand",
   properties=FASTMATH)
op("powi", f" %lhs, %rhs{FAST}$attrs : $same(result lhs), $type(rhs)", "pure")
op("create", " %real, %imaginary$attrs : $type(result)", "pure", types="real=*result imaginary=*result")
op("constant", " #value$attrs : $type(result)", "pure constant", result_name=lambda op: "cst")
op("eq neq", " %lhs, %rhs$attrs : $same(lhs rhs)", "pure", types="result=i1")
