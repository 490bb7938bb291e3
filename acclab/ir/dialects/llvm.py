"""The ops of the `llvm` dialect that Flang's output holds, and those that OpenACC is lowered to."""

from ..attributes import array
from ..core import Op
from ..printer import Writer
from ..reader import Reader
from ..rows import dialect
from ..syntax import Piece, piece
from ..types import Type, llvm_type
from .arith import BINARY, CAST, INTEGER_PREDICATES
from .builtin import YIELD, check_function, check_return
from .control import COND_BR

FLOAT_PREDICATES = "_false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno _true".split()
LINKAGES = "private internal linkonce linkonce_odr weak weak_odr common external extern_weak".split()


@piece("linkage")
class Linkage(Piece):
    attrs, first = ("linkage",), rf"(?:{'|'.join(LINKAGES)})\b"

    def read(self, r: Reader) -> None:
        r.set("linkage", f"#llvm.linkage<{r.match(self.first) or 'external'}>")

    def write(self, op: Op, w: Writer) -> str:
        return op.attrs["linkage"].words[0]


@piece("global_type")
class GlobalType(Piece):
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
        return "" if op.attrs.get("value", " ")[0] == '"' else f" : {w.type(op.attrs['global_type'])}"


@piece("member")
class Member(Piece):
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
        r.types[self.member] = [type or r.fail("this type has no member at that position", r.at - 1)]

    def write(self, op: Op, w: Writer) -> str:
        attrs = w.dictionary({name: value for name, value in op.attrs.items() if name != "position"})
        return f"{array(op.attrs['position'].items)}{attrs} : {w.types(op.operands[:1])} "


@piece("overflow")
class Overflow(Piece):
    """`<nsw, nuw>`, stored as bits."""

    attrs, WORDS = ("overflowFlags",), ("nsw", "nuw")

    def read(self, r: Reader) -> None:
        bits = {1 << index for index in r.enclosed("<>", lambda: r.keyword(list(self.WORDS), "flag"))}
        r.set("overflowFlags", f"{sum(bits)} : i32")

    def write(self, op: Op, w: Writer) -> str:
        bits = int(op.attrs["overflowFlags"].number)
        return f"<{', '.join(word for index, word in enumerate(self.WORDS) if bits >> index & 1)}>"


FASTMATH = "fastmathFlags=#llvm.fastmath<none>"
OVERFLOW = "overflowFlags=0 : i32"
ALIASING = "access_groups alias_scopes noalias_scopes tbaa"
ACCESS = f"ordering=0 : i64 alignment nontemporal {ALIASING}"
ALIGNMENT = "{~ <alignment = #alignment>}$attrs"
CALL = "(%args*)$attrs : $sig"

op = dialect("llvm", {"alignment": "* : i64", "branch_weights": "array<i32: *>"})
op("func", " {$linkage }@sym_name$function(llvm)$attributes{ $region(bound)}", "isolated", "a function",
   properties="linkage=#llvm.linkage<external> CConv=#llvm.cconv<ccc> unnamed_addr=0 : i64 visibility_=0 : i64 "
   "sym_visibility", check=check_function)
op("return", YIELD, "pure terminator", "leaves the function", check=check_return)
op("call", " #callee" + CALL, "", "calls a function", results=None, operands="args bundles*",
   properties=f"{FASTMATH} CConv=#llvm.cconv<ccc> TailCallKind=#llvm.tailcallkind<none> op_bundle_sizes=array<i32>")
op("br", " ^destOperands$attrs", "pure terminator", "jumps to another block", properties="loop_annotation")
op("cond_br", COND_BR, "pure terminator", "jumps to one of two blocks", types="condition=i1",
   properties="loop_annotation")
op("unreachable", "$attrs", "terminator")
op("mlir.global", " $linkage{ constant#constant!} @sym_name({#value})$attrs$global_type{ $region}", "isolated",
   "a global", properties="addr_space alignment dso_local visibility_=0 : i64", spellings={"value": "*"})
op("mlir.addressof", " #global_name$attrs : $type(result)", "pure constant", "the address of a global")
op("mlir.constant", "(#value)$attrs : $type(result)", "pure constant", "a number known at compile time")
op("mlir.zero mlir.undef mlir.poison", "$attrs : $type(result)", "pure constant")

op("alloca", " %arraySize x #elem_type$attrs : $sig", "alloc(result@stack)", properties="alignment")
op("load", f"{{ volatile#volatile_!}} %addr{ALIGNMENT} : $type(addr) -> $type(result)", "read(addr)", properties=ACCESS)
op("store", f"{{ volatile#volatile_!}} %value, %addr{ALIGNMENT} : $type(value), $type(addr)", "write(addr)",
   properties=ACCESS)
op("getelementptr", "{ inbounds#noWrapFlags!} %base$mixed(dynamicIndices rawConstantIndices i32)$attrs : $sig, #elem_type",
   "pure", "the address of an element", properties="noWrapFlags=0 : i32", spellings={"noWrapFlags!": "3 : i32"})
op("extractvalue", " %container$member(result container)", "pure", results=1)
op("insertvalue", " %value, %container$member(value result)", "pure", results=1, operands="container value")

op("add mul", BINARY("{ overflow$overflow}"), "pure commutative", properties=OVERFLOW)
op("sub shl", BINARY("{ overflow$overflow}"), "pure", properties=OVERFLOW)
op("and xor", BINARY(""), "pure")
op("or", "{ disjoint#isDisjoint!}" + BINARY(""), "pure")
op("ashr lshr", "{ exact#isExact!}" + BINARY(""), "pure")
op("sdiv udiv", "{ exact#isExact!}" + BINARY(""), "effect-free division")
op("srem urem", BINARY(""), "effect-free")
op("fadd fsub fmul fdiv frem", BINARY(""), "pure", properties=FASTMATH)
op("fneg", " %operand$attrs : $same(result operand)", "pure", properties=FASTMATH)
op("icmp", " #predicate %lhs, %rhs$attrs : $same(lhs rhs)", "pure", types="result=i1",
   spellings={"predicate": [f'"{word}"' for word in INTEGER_PREDICATES]})
op("fcmp", " #predicate %lhs, %rhs$attrs : $same(lhs rhs)", "pure", types="result=i1", properties=FASTMATH,
   spellings={"predicate": [f'"{word}"' for word in FLOAT_PREDICATES]})
op("select", " %condition, %true, %false$attrs : $type(condition), $same(result true false)", "pure", properties=FASTMATH)
op("sext", CAST(""), "pure", "widens an integer, copying its sign bit")
op("zext", "{ nneg#nonNeg!}" + CAST(""), "pure", "widens an integer, filling with zeros")
op("trunc", CAST("{ overflow$overflow}"), "pure", "keeps an integer's low bits", properties=OVERFLOW)
op("fpext fptrunc sitofp uitofp fptosi fptoui ptrtoint inttoptr bitcast addrspacecast", CAST(""), "pure")

op("intr.memcpy intr.memmove", None, "write(dst) read(src)", operands="dst src len", properties=f"isVolatile {ALIASING}")
op("intr.memset", None, "write(dst)", operands="dst val len", properties=f"isVolatile {ALIASING}")
op("intr.is.fpclass", None, "pure", operands="in", results=1, properties="bit")
op("intr.stacksave", "$attrs : $type(result)")
op("intr.stackrestore", " %ptr$attrs : $type(ptr)")
op("intr.lround intr.llround intr.lrint intr.llrint intr.smax intr.smin intr.umax intr.umin", CALL, "pure")
op("intr.fabs intr.sqrt intr.maxnum intr.minnum intr.maximum intr.minimum intr.copysign intr.fma intr.fmuladd "
   "intr.trunc intr.floor intr.ceil intr.round intr.pow intr.powi", CALL, "pure", properties=FASTMATH)
op("intr.trap", "$attrs")
