"""Numbers: the `arith`, `math` and `complex` dialects."""

from ..core import Op
from ..rows import dialect
from ..syntax import Spelling

INTEGER_PREDICATES = "eq ne slt sle sgt sge ult ule ugt uge".split()
FLOAT_PREDICATES = "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true".split()
SPELLINGS: dict[str, Spelling] = {
    "fastmath": "#arith.fastmath*",
    "overflowFlags": "#arith.overflow*",
    "predicate": INTEGER_PREDICATES,
    "roundingmode": "to_nearest_even downward upward toward_zero to_nearest_away".split(),
}
FASTMATH = "fastmath=#arith.fastmath<none>"
OVERFLOW = "overflowFlags=#arith.overflow<none>"
FAST = "{ fastmath#fastmath}"
UNARY = " %operand{}$attrs : $same(result operand)".format
BINARY = " %lhs, %rhs{}$attrs : $same(result lhs rhs)".format
CAST = " %in{}$attrs : $type(in) to $type(result)".format
INTEGERS = {"types": "result=~integer"}
FLOATS = {"types": "result=~float", "properties": FASTMATH}


def constant_name(op: Op) -> str:
    literal, _, type = op.attrs["value"].partition(" : ")
    if literal in ("true", "false"):
        return literal
    return "cst" if not op.result.type.is_integer else f"c{literal}" + f"_{type}" * (type != "index")


op = dialect("arith", SPELLINGS)
op("constant", "$attrs #value", "pure constant", "a number known at compile time", types="result=#value",
   result_name=constant_name)
op("addi muli", BINARY("{ overflow#overflowFlags}"), "pure commutative", properties=OVERFLOW, **INTEGERS)
op("subi shli", BINARY("{ overflow#overflowFlags}"), "pure", properties=OVERFLOW, **INTEGERS)
op("andi ori xori maxsi maxui minsi minui", BINARY(""), "pure commutative", **INTEGERS)
op("remsi remui floordivsi", BINARY(""), "pure", **INTEGERS)
op("shrsi shrui", BINARY("{ exact#isExact!}"), "pure", **INTEGERS)
op("divsi divui", BINARY("{ exact#isExact!}"), "effect-free division", **INTEGERS)
op("ceildivsi ceildivui", BINARY(""), "effect-free division", **INTEGERS)
op("addf mulf maxnumf minnumf maximumf minimumf", BINARY(FAST), "pure commutative", **FLOATS)
op("subf divf remf", BINARY(FAST), "pure", **FLOATS)
op("negf", UNARY(FAST), "pure", **FLOATS)
op("cmpi", " #predicate, %lhs, %rhs$attrs : $same(lhs rhs)", "pure", types="result=i1 lhs=~integer")
op("cmpf", f" #predicate, %lhs, %rhs{FAST}$attrs : $same(lhs rhs)", "pure", types="result=i1 lhs=~float",
   properties=FASTMATH, spellings={"predicate": FLOAT_PREDICATES})
op("select", " %condition, %true, %false$attrs : $same(result true false)", "pure", types="condition=i1")
op("extsi extui index_cast index_castui", CAST(""), "pure", types="in=~integer result=~integer")
op("sitofp uitofp fptosi fptoui bitcast", CAST(""), "pure")
op("trunci", CAST("{ overflow#overflowFlags}"), "pure", properties=OVERFLOW, **INTEGERS)
op("extf", CAST(FAST), "pure")
op("truncf", CAST("{ #roundingmode}" + FAST), "pure")

op = dialect("math", SPELLINGS)
op("absf acos acosh asin asinh atan atanh cbrt ceil cos cosh erf erfc exp exp2 expm1 floor log log10 log1p "
   "log2 round roundeven rsqrt sin sinh sqrt tan tanh trunc", UNARY(FAST), "pure", **FLOATS)
op("absi ctlz cttz ctpop", UNARY(""), "pure", **INTEGERS)
op("atan2 copysign powf", BINARY(FAST), "pure", **FLOATS)
op("ipowi", BINARY(""), "pure", **INTEGERS)
op("fpowi", f" %lhs, %rhs{FAST}$attrs : $same(result lhs), $type(rhs)", "pure", **FLOATS)
op("fma", f" %a, %b, %c{FAST}$attrs : $same(result a b c)", "pure", **FLOATS)
op("isfinite isinf isnan isnormal", " %operand$attrs : $type(operand)", "pure", types="result=i1",
   properties=FASTMATH)

op = dialect("complex", SPELLINGS)
COMPLEX = {"types": "result=~complex", "properties": FASTMATH}
op("add sub mul div pow atan2", BINARY(FAST), "pure", **COMPLEX)
op("conj cos exp expm1 log log1p neg rsqrt sign sin sqrt tan tanh", UNARY(FAST), "pure", **COMPLEX)
op("abs angle re im", f" %operand{FAST}$attrs : $type(operand)", "pure", types="result=*operand", properties=FASTMATH)
op("powi", f" %lhs, %rhs{FAST}$attrs : $same(result lhs), $type(rhs)", "pure")
op("create", " %real, %imaginary$attrs : $type(result)", "pure", types="real=*result imaginary=*result")
op("constant", " #value$attrs : $type(result)", "pure constant", result_name=lambda op: "cst")
op("eq neq", " %lhs, %rhs$attrs : $same(lhs rhs)", "pure", types="result=i1")
