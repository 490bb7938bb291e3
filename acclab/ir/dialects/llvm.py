"""The ops of the `llvm` dialect that Flang's output holds, and those that OpenACC is lowered to."""

from ..asm.formats import Attr, Directive, directive, one_of
from ..asm.printer import Writer
from ..asm.reader import Reader
from ..attributes import array
from ..core import Op
from ..define import dialect
from ..text import quote
from ..types import Type, llvm_type
from .arith import BINARY, CAST, INTEGER_PREDICATES
from .builtin import YIELD, check_function, check_return
from .control import COND_BR

FLOAT_PREDICATES = "_false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno _true".split()
LINKAGES = (
    "private internal available_externally linkonce linkonce_odr weak weak_odr common appending"
)
ATTRIBUTE_FORMATS = {
    "alignment": "* : i64",
    "branch_weights": "array<i32: *>",
    "linkage": f"#llvm.linkage<*> of {LINKAGES} external extern_weak",
    "visibility_": "* : i64 of default hidden protected",
    "unnamed_addr": "* : i64 of none local_unnamed_addr unnamed_addr",
    "CConv": "#llvm.cconv<*> of ccc fastcc coldcc ptx_kernelcc ptx_devicecc amdgpu_kernelcc",
    "TailCallKind": "#llvm.tailcallkind<*> of none tail musttail notail",
    "ordering": "* : i64 of not_atomic unordered monotonic consume acquire release acq_rel seq_cst",
    "noWrapFlags": "* : i32 of none inboundsFlag nusw inbounds nuw inboundsFlag|nuw nusw|nuw inbounds|nuw",
}


@directive("linkage")
class Linkage(Attr):
    """A global's linkage, which is always printed and need not be written."""

    def __init__(self) -> None:
        super().__init__("linkage", ATTRIBUTE_FORMATS["linkage"])

    def read(self, r: Reader) -> None:
        if r.sees(self.first):
            super().read(r)


@directive("global_type")
class GlobalType(Directive):
    """` : type`, which a global that holds a string leaves out."""

    attrs = ("global_type",)

    def read(self, r: Reader) -> None:
        value = r.attrs.get("value")
        if value and value[0] == '"' and not r.sees(":"):
            r.set("global_type", f"!llvm.array<{len(value.bytes)} x i8>")
        else:
            r.expect(":")
            r.set("global_type", r.type())

    def write(self, op: Op, w: Writer) -> str:
        return (
            "" if op.attrs.get("value", " ")[0] == '"' else f" : {w.type(op.attrs['global_type'])}"
        )


@directive("member")
class Member(Directive):
    """`[1, 0] : type`, with the type of the member at that position taken from the container's."""

    attrs = ("position",)

    def __init__(self, member: str, container: str) -> None:
        self.member, self.container = member, container

    def read(self, r: Reader) -> None:
        position = r.enclosed("[]", r.integer)
        r.attrs["position"] = array(position, "i64")
        r.attrs |= r.dictionary() if r.sees_dictionary() else {}
        r.expect(":")
        type: Type | None = r.type()
        r.types["container"] = r.types[self.container] = [type] if type else []
        for index in position:
            type = type and (llvm_type(type.element) if type.shape else type.fields.get(str(index)))
        r.types[self.member] = [
            type or r.fail("this type has no member at that position", r.at - 1)
        ]

    def write(self, op: Op, w: Writer) -> str:
        attrs = w.dictionary(
            {name: value for name, value in op.attrs.items() if name != "position"}
        )
        return f"{array(op.attrs['position'].items)}{attrs} : {w.types(op.operands[:1])} "


@directive("overflow")
class Overflow(Directive):
    """`<nsw, nuw>`, stored as bits."""

    attrs, WORDS = ("overflowFlags",), ("nsw", "nuw")

    def read(self, r: Reader) -> None:
        bits = {
            1 << index for index in r.enclosed("<>", lambda: r.keyword(list(self.WORDS), "flag"))
        }
        r.set("overflowFlags", f"{sum(bits)} : i32")

    def write(self, op: Op, w: Writer) -> str:
        bits = int(op.attrs["overflowFlags"].number)
        return f"<{', '.join(word for index, word in enumerate(self.WORDS) if bits >> index & 1)}>"


def ordering_effects(op: Op) -> tuple[str, ...]:
    """A volatile or atomic access keeps its order with all other accesses."""
    return ("read", "write") if "volatile_" in op.attrs or op.attrs["ordering"].number > 1 else ()


FASTMATH = "fastmathFlags=#llvm.fastmath<none>"
OVERFLOW = "overflowFlags=0 : i32"
ALIASING = "access_groups alias_scopes noalias_scopes tbaa"
ACCESS = f"ordering=0 : i64 alignment nontemporal {ALIASING}"
ATOMIC = "{ atomic{ syncscope(#syncscope)} #ordering}"
ALIGNMENT = "{~ <alignment = #alignment>}$attrs"
CALL = "(%args*)$attrs : $sig"
SYMBOL = (
    "linkage=#llvm.linkage<external> visibility_=0 : i64 unnamed_addr=0 : i64 "
    "alignment dso_local section"
)
CALLED = (
    "CConv=#llvm.cconv<ccc> memory_effects convergent no_unwind will_return "
    "no_inline always_inline inline_hint"
)
TARGET = (
    "passthrough personality frame_pointer target_cpu tune_cpu target_features optimize_none "
    "no_infs_fp_math no_nans_fp_math no_signed_zeros_fp_math prefer_vector_width uwtable_kind"
)

# fmt: off
op = dialect("llvm", ATTRIBUTE_FORMATS)
op("func",
   "{ #linkage}{ #visibility_}{ #unnamed_addr}{ #CConv} @sym_name$function(llvm){ comdat(#comdat)}$attributes"
   "{ $region(bound)}", "isolated", "defines or declares a function", check=check_function,
   properties=f"{SYMBOL} {CALLED} {TARGET} sym_visibility")
op("return", YIELD, "pure terminator", "leaves the function", check=check_return)
op("call", "{ #CConv}{ #TailCallKind} $callee{ vararg(#var_callee_type)}$attrs : $call_types(llvm)", "",
   "calls a function", results=None, operands="args bundles*",
   properties=f"{FASTMATH} {CALLED} {ALIASING} TailCallKind=#llvm.tailcallkind<none> "
   "op_bundle_sizes=array<i32>")
op("br", " ^destOperands$attrs", "pure terminator", "jumps to another block", properties="loop_annotation")
op("cond_br", COND_BR, "pure terminator", "jumps to one of two blocks", types="condition=i1",
   properties="loop_annotation")
op("unreachable", "$attrs", "terminator")
op("mlir.global", " $linkage{ #visibility_}{ thread_local#thread_local_!}{ #unnamed_addr}"
   "{ constant#constant!} @sym_name({#value}){ comdat(#comdat)}$attrs(all)$global_type{ $region}",
   "isolated", "defines a global", properties=f"{SYMBOL} addr_space=0 : i32 externally_initialized dbg_exprs")
op("mlir.addressof", " #global_name$attrs : $type(result)", "pure constant", "the address of a global")
op("mlir.constant", "(#value)$attrs : $type(result)", "pure constant", "a number known at compile time")
op("mlir.zero mlir.undef mlir.poison", "$attrs : $type(result)", "pure constant")

op("alloca", " %arraySize x #elem_type$attrs : $sig", "alloc(result@stack)", properties="alignment")
op("load", f"{{ volatile#volatile_!}} %addr{ATOMIC}{{ invariant#invariant!}}"
   f"{ALIGNMENT} : $type(addr) -> $type(result)", "read(addr)", properties=ACCESS,
   extra_effects=ordering_effects)
op("store", f"{{ volatile#volatile_!}} %value, %addr{ATOMIC}{ALIGNMENT} : $type(value), $type(addr)",
   "write(addr)", properties=ACCESS, extra_effects=ordering_effects)
op("getelementptr",
   "{ #noWrapFlags} %base$mixed(dynamicIndices rawConstantIndices i32)$attrs : $sig, #elem_type", "pure",
   "the address of an element", properties="noWrapFlags=0 : i32")
op("extractvalue", " %container$member(result container)", "pure", results=1)
op("insertvalue", " %value, %container$member(value result)", "pure", results=1, operands="container value")

op("add mul", BINARY("{ overflow$overflow}"), "pure commutative", properties=OVERFLOW)
op("sub shl", BINARY("{ overflow$overflow}"), "pure", properties=OVERFLOW)
op("and xor", BINARY(""), "pure")
op("or", "{ disjoint#isDisjoint!}" + BINARY(""), "pure")
op("ashr lshr", "{ exact#isExact!}" + BINARY(""), "pure")
op("sdiv", "{ exact#isExact!}" + BINARY(""), "effect-free division signed")
op("udiv", "{ exact#isExact!}" + BINARY(""), "effect-free division")
op("srem urem", BINARY(""), "effect-free")
op("fadd fsub fmul fdiv frem", BINARY(""), "pure", properties=FASTMATH)
op("fneg", " %operand$attrs : $same(result operand)", "pure", properties=FASTMATH)
op("icmp", " #predicate %lhs, %rhs$attrs : $same(lhs rhs)", "pure", types="result=i1",
   attribute_formats={"predicate": one_of("* : i64", map(quote, INTEGER_PREDICATES))})
op("fcmp", " #predicate %lhs, %rhs$attrs : $same(lhs rhs)", "pure", types="result=i1", properties=FASTMATH,
   attribute_formats={"predicate": one_of("* : i64", map(quote, FLOAT_PREDICATES))})
op("select", " %condition, %true, %false$attrs : $type(condition), $same(result true false)", "pure",
   properties=FASTMATH)
op("sext", CAST(""), "pure", "widens an integer, copying its sign bit")
op("zext", "{ nneg#nonNeg!}" + CAST(""), "pure", "widens an integer, filling with zeros")
op("trunc", CAST("{ overflow$overflow}"), "pure", "keeps an integer's low bits", properties=OVERFLOW)
op("fpext fptrunc sitofp uitofp fptosi fptoui ptrtoint inttoptr bitcast addrspacecast", CAST(""), "pure")

op("intr.memcpy intr.memmove", None, "write(dst) read(src)", operands="dst src len",
   properties=f"isVolatile {ALIASING}")
op("intr.memset", None, "write(dst)", operands="dst val len", properties=f"isVolatile {ALIASING}")
op("intr.is.fpclass", None, "pure", operands="in", results=1, properties="bit")
op("intr.stacksave", "$attrs : $type(result)")
op("intr.stackrestore", " %ptr$attrs : $type(ptr)")
op("intr.lround intr.llround intr.lrint intr.llrint intr.smax intr.smin intr.umax intr.umin", CALL, "pure")
op("intr.fabs intr.sqrt intr.maxnum intr.minnum intr.maximum intr.minimum intr.copysign intr.fma "
   "intr.fmuladd intr.trunc intr.floor intr.ceil intr.round intr.pow intr.powi", CALL, "pure",
   properties=FASTMATH)
op("intr.trap", "$attrs")
