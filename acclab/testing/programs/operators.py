"""Programs that apply each scalar op to edge values, and return every result.

Flang makes few of these ops, but passes fold to them and lower to them.
"""

from collections.abc import Iterator

from ...driver.loading import parse
from ...ir import Module

# Each row is the arguments of one call, so that no pass can fold them.
ARGUMENTS = {
    "i32": [("-7", "2"), ("3", "3"), ("0", "5")],
    "f32": [("0.75", "-2.5"), ("0.5", "0.5")],
    "f64": [("1.1", "2.5")],
}
FUNCTIONS = "acos asin atan cos cosh exp exp2 log log10 log2 round sin sinh tan tanh trunc"
# The ops that have each signature, with the prefix of their names.
OPERATORS = [
    ("(i32, i32) -> i32", "arith", "ceildivsi ceildivui divui floordivsi maxui minsi minui"),
    ("(f32, f32) -> f32", "arith", "maximumf maxnumf minimumf minnumf remf"),
    ("(i32) -> i64", "arith", "extsi extui"),
    ("(i32) -> i8", "arith", "trunci"),
    ("(i32) -> index", "arith", "index_castui"),
    ("(i32) -> f32", "arith", "sitofp uitofp"),
    ("(f32) -> i32", "arith", "bitcast fptosi fptoui"),
    ("(f32) -> f64", "arith", "extf"),
    ("(f64) -> f32", "arith", "truncf"),
    ("(i32) -> i32", "math", "absi ctlz cttz"),
    ("(f32) -> f32", "math", f"{FUNCTIONS} asinh atanh cbrt erf erfc expm1 log1p roundeven rsqrt"),
    ("(f64) -> f64", "math", "acosh"),
    ("(f32, f32) -> f32", "math", "atan2 powf"),
    ("(f32, f32, f32) -> f32", "math", "fma"),
    ("(f32) -> i1", "math", "isfinite isinf isnan"),
    ("(i32, i32) -> i32", "llvm", "add and ashr lshr mul or sdiv shl srem sub udiv urem xor"),
    ("(f32, f32) -> f32", "llvm", "fadd fdiv fmul frem fsub"),
    ("(f32) -> f32", "llvm", "fneg"),
    ("(i32) -> i64", "llvm", "sext zext"),
    ("(i32) -> i8", "llvm", "trunc"),
    ("(i32) -> f32", "llvm", "sitofp uitofp"),
    ("(f32) -> i32", "llvm", "bitcast fptosi fptoui"),
    ("(f32) -> f64", "llvm", "fpext"),
    ("(f64) -> f32", "llvm", "fptrunc"),
]


def operator_programs() -> Iterator[Module]:
    for signature, prefix, names in OPERATORS:
        ops = [f"{prefix}.{name}" for name in names.split()]
        yield parse(applying(ops, signature), f"the {prefix} ops of type {signature}")


def applying(ops: list[str], signature: str) -> str:
    inputs, result = signature.removeprefix("(").split(") -> ")
    type_ = inputs.split(", ")[0]
    operands = ", ".join(["%a", "%b", "%a"][: inputs.count(type_)])
    functions, calls, results = [], [], []
    for row, (a, b) in enumerate(ARGUMENTS[type_]):
        calls.append(f"%a{row} = arith.constant {a} : {type_}")
        calls.append(f"%b{row} = arith.constant {b} : {type_}")
        for op in ops:
            results.append(f"%{op}.{row}")
            calls.append(
                f"{results[-1]} = call @{op}(%a{row}, %b{row}) : ({type_}, {type_}) -> {result}"
            )
    for op in ops:
        functions.append(f"""func.func @{op}(%a: {type_}, %b: {type_}) -> {result} {{
            %result = "{op}"({operands}) : {signature}
            return %result : {result}
        }}""")
    types = ", ".join([result] * len(results))
    returned = f"return {', '.join(results)} : {types}"
    return "\n".join([*functions, f"func.func @main() -> ({types}) {{", *calls, returned, "}"])
