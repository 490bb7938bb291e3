"""The part of acc-to-llvm that lowers `func` and `arith`.

Nearly every op of those dialects has a twin in the llvm dialect, and turns into it where it stands.
Only its types change, as `types.py` says. A program that holds FIR is left for Flang's own code
generation, which alone can lower the calls between its functions.
"""

import re

from ...ir import Op, Type
from ...ir.dialects.builtin import llvm_function_type
from ..remarks import Reason
from ..rewriter import Rewriter, after, before, start_of
from .types import as_llvm, lower_type, lowered

# fmt: off
TWINS = {  # the name in `arith`, and the name in `llvm`
    "constant": "mlir.constant", "select": "select", "cmpi": "icmp", "cmpf": "fcmp",
    "addi": "add", "subi": "sub", "muli": "mul",
    "divsi": "sdiv", "divui": "udiv", "remsi": "srem", "remui": "urem",
    "andi": "and", "ori": "or", "xori": "xor", "shli": "shl", "shrsi": "ashr", "shrui": "lshr",
    "addf": "fadd", "subf": "fsub", "mulf": "fmul", "divf": "fdiv", "remf": "frem", "negf": "fneg",
    "extsi": "sext", "extui": "zext", "trunci": "trunc", "extf": "fpext", "truncf": "fptrunc",
    "sitofp": "sitofp", "uitofp": "uitofp", "fptosi": "fptosi", "fptoui": "fptoui",
    "bitcast": "bitcast", "index_cast": "sext", "index_castui": "zext",
    "maxsi": "intr.smax", "minsi": "intr.smin", "maxui": "intr.umax", "minui": "intr.umin",
    "maxnumf": "intr.maxnum", "minnumf": "intr.minnum",
    "maximumf": "intr.maximum", "minimumf": "intr.minimum",
}
# fmt: on
TWIN = Reason("llvm-twin", "that is its twin in the llvm dialect")
HOLDS_FIR = Reason("holds-fir", "the program holds FIR, which only Flang lowers")
OVERFLOW_BITS = {"nsw": 1, "nuw": 2}


def lower_functions(rewriter: Rewriter) -> None:
    ops = rewriter.module.walk()
    if any(map(is_fir, ops)):
        for function in rewriter.module.functions():
            if function.name == "func.func":
                rewriter.refuse(function, "stays", HOLDS_FIR)
        return
    users = symbol_users(ops)
    for op in ops:
        if op.name == "func.func":
            lower_function(op, users.get(op.symbol), rewriter)
    for op in ops:
        if op.name.startswith("arith."):
            lower_arith(op, rewriter)
        elif op.name == "func.return" and op.parent and op.parent.name == "llvm.func":
            turn_into("llvm.return", op, dict(op.attrs), rewriter)
        elif op.name == "func.call":
            callee = rewriter.symbols.find(op, op.attrs["callee"].string)
            if callee and callee.name == "llvm.func":
                turn_into("llvm.call", op, dict(op.attrs), rewriter)


def symbol_users(ops: list[Op]) -> dict[str | None, Op]:
    """For each symbol, an op that names it and is no call. Calls are lowered with their callee."""
    users: dict[str | None, Op] = {}
    for op in ops:
        if op.name == "func.call":
            continue
        for attribute in op.attrs.values():
            for name in re.findall(r'@"?([\w$.-]+)', attribute):
                users[name] = op
    return users


def is_fir(op: Op) -> bool:
    if any(name.startswith(("fir.", "hlfir.")) for name in (op.name, *op.attrs)):
        return True
    if any("!fir." in result.type for result in op.results):
        return True
    return "!fir." in op.attrs.get("function_type", "")


def lower_function(function: Op, named_by: Op | None, rewriter: Rewriter) -> None:
    inputs, outputs = function.attrs["function_type"].type.signature
    if type := without_twin(inputs + outputs):
        rewriter.refuse(function, "stays", type_not_lowered(type))
    elif len(outputs) > 1:
        why = Reason("several-results", "it has several results, and an llvm.func has one")
        rewriter.refuse(function, "stays", why)
    elif named_by:
        why = Reason("symbol-user", "{op.name} names it, and expects a func.func", op=named_by)
        rewriter.refuse(function, "stays", why)
    else:
        inputs = [lowered(type) or type for type in inputs]
        outputs = [lowered(type) or type for type in outputs]
        attrs: dict[str, str] = dict(function.attrs)
        attrs["function_type"] = llvm_function_type(inputs, outputs)
        if "llvm.linkage" in attrs:
            attrs["linkage"] = attrs.pop("llvm.linkage")
        rewriter.become(function, "llvm.func", TWIN, attrs)
        if function.regions[0].blocks:
            for argument in reversed(function.body.args):
                lower_type(argument, start_of(function.body), rewriter)


def lower_arith(op: Op, rewriter: Rewriter) -> None:
    twin = TWINS.get(op.name.removeprefix("arith."))
    if type := without_twin([value.type for value in op.operands + op.results]):
        rewriter.refuse(op, "stays", type_not_lowered(type))
        return
    if twin is None or "roundingmode" in op.attrs:
        why = Reason("no-llvm-twin", "no single op of the llvm dialect does the same")
        rewriter.refuse(op, "stays", why)
        return
    if op.name.startswith("arith.index_cast"):
        growth = op.result.type.width - op.operands[0].type.width
        if growth == 0:
            same = as_llvm(op.operands[0], before(op), rewriter)
            lower_type(op.result, after(op), rewriter)
            rewriter.replace(op, [same], Reason("llvm-type", "an index is an i64"))
            return
        if growth < 0:
            twin = "trunc"
    turn_into(f"llvm.{twin}", op, twin_attrs(op, twin), rewriter)


def twin_attrs(op: Op, twin: str) -> dict[str, str]:
    """The op's attributes, with its flags as the llvm dialect spells them."""
    attrs: dict[str, str] = dict(op.attrs)
    fastmath = attrs.pop("fastmath", None)
    if fastmath and twin not in ("fpext", "fptrunc"):
        attrs["fastmathFlags"] = fastmath.replace("#arith.", "#llvm.")
    if flags := op.attrs.get("overflowFlags"):
        bits = sum(bit for flag, bit in OVERFLOW_BITS.items() if flag in flags.words)
        attrs["overflowFlags"] = f"{bits} : i32"
    return attrs


def turn_into(name: str, op: Op, attrs: dict[str, str], rewriter: Rewriter) -> None:
    groups = {}
    for group in op.definition.groups:
        groups[group] = [as_llvm(value, before(op), rewriter) for value in op.group(group)]
    if any(values != op.group(group) for group, values in groups.items()):
        rewriter.update(op, Reason("llvm-type", "it takes operands of LLVM's types"), groups)
    rewriter.become(op, name, TWIN, attrs)
    for result in op.results:
        lower_type(result, after(op), rewriter)


def type_not_lowered(type: Type) -> Reason:
    return Reason("type-not-lowered", "this pass does not lower the type {type}", type=type)


def without_twin(types: list[Type]) -> Type | None:
    for type in types:
        if not lowered(type):
            return type
    return None
