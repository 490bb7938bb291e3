"""Modules and functions: the `builtin` and `func` dialects."""

from ..asm.formats import Directive, directive
from ..asm.printer import Writer
from ..asm.reader import Argument, Reader
from ..attributes import array, dictionary
from ..core import Op
from ..define import dialect
from ..types import Type, function_type, result_list
from ..verifier import mismatch


@directive("function")
class FunctionHeader(Directive):
    """`(%a: i32 {attrs}, ...) -> f32`. A declaration has the types and no names."""

    attrs = ("function_type", "arg_attrs", "res_attrs")

    def __init__(self, style: str = "") -> None:
        self.llvm = style == "llvm"

    def read(self, r: Reader) -> None:
        def entry() -> tuple[Type, str]:
            if r.take("..."):
                return Type("..."), "{}"
            name = r.value() if r.sees("%") else None
            if name:
                r.expect(":")
            type, attrs, loc = r.type(), r.dictionary() if r.sees(r"\{") else {}, r.location()
            r.arguments += [Argument(name, type, loc)] if name else []
            return type, dictionary(attrs)

        inputs, outputs = r.enclosed("()", entry), []
        if r.take("->"):
            outputs = r.enclosed("()", entry) if r.sees(r"\(") else [(r.type(), "{}")]
        if r.arguments and not r.sees(r"\{|attributes|kernel|workgroup|private"):
            r.expected("the function's body, since its arguments have names")
        for name, entries in (("arg_attrs", inputs), ("res_attrs", outputs)):
            if any(attrs != "{}" for _, attrs in entries):
                r.attrs[name] = array(attrs for type, attrs in entries if type != "...")
        types = [type for type, _ in inputs], [type for type, _ in outputs]
        r.set("function_type", llvm_function_type(*types) if self.llvm else function_type(*types))

    def write(self, op: Op, w: Writer) -> str:
        def attrs(name: str, index: int) -> str:
            stated = op.attrs[name].items if name in op.attrs else []
            return w.dictionary(stated[index].entries) if index < len(stated) else ""

        inputs, outputs = op.attrs["function_type"].type.signature
        texts = [type + attrs("arg_attrs", i) for i, type in enumerate(inputs)]
        if op.regions[0].blocks:
            args = op.body.args[: len(inputs)]  # a gpu.func has more, for its own memory
            texts[: len(args)] = [w.argument(a, attrs("arg_attrs", i)) for i, a in enumerate(args)]
        results = [type + attrs("res_attrs", i) for i, type in enumerate(outputs)]
        arrow = result_list(results) if results == outputs else f"({', '.join(results)})"
        return f"({', '.join(texts)})" + (f" -> {w.type(arrow)}" if outputs else "")


def llvm_function_type(inputs: list[Type], outputs: list[Type]) -> str:
    signature = f"{''.join(outputs) or 'void'} ({', '.join(inputs)})"
    return f"!llvm.func<{signature.replace('!llvm.', '')}>"


def check_function(op: Op) -> str | None:
    inputs = [type for type in op.attrs["function_type"].type.signature[0] if type != "..."]
    if op.regions[0].blocks:
        return mismatch("has the arguments", op.body.args, inputs)
    if op.name == "func.func" and op.attrs.get("sym_visibility", '"public"') == '"public"':
        return "has no body, so it must be declared `private`"
    return None


def check_return(op: Op) -> str | None:
    signature = (
        op.parent.attrs.get("function_type") if op.parent and op.parent.definition.known else None
    )
    return mismatch("returns", op.operands, signature.type.signature[1]) if signature else None


@directive("callee_type")
class CalleeType(Directive):
    """The type of an indirect call's callee, which tells those of its arguments and results."""

    def read(self, r: Reader) -> None:
        if not r.sees(r"\("):
            r.expected("a function type")
        type = r.type()
        r.all_types, r.types["result"] = [type, *type.signature[0]], type.signature[1]

    def write(self, op: Op, w: Writer) -> str:
        return w.types(op.operands[:1])


YIELD = "$attrs{ %values*:}"

# fmt: off
builtin = dialect("builtin")
builtin("module", "{ @sym_name}$attributes $region", "isolated no-terminator single-block symbol-table",
        "holds a whole program", properties="sym_visibility")
builtin("unrealized_conversion_cast", "{ %inputs*:} to $type(result)$attrs", "pure", results=None)

func = dialect("func")
func("func", " {$word(sym_visibility private public nested) }@sym_name$function$attributes{ $region(bound)}",
     "isolated", "defines or declares a function", properties="no_inline", check=check_function)
func("return", YIELD, "pure terminator", "leaves the function", parents="func.func", check=check_return)
func("call", " #callee(%args*)$attrs : $sig", "", "calls a function", results=None,
     properties="arg_attrs res_attrs no_inline")
func("call_indirect", " %callee(%args*)$attrs : $callee_type", results=None, properties="arg_attrs res_attrs")
func("constant", "$attrs #value : $type(result)", "pure constant", result_name=lambda op: "f")
