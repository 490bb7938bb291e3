"""HLFIR: Fortran's variables, expressions and assignments, before Flang lowers them to FIR."""

from ..asm.formats import Directive, directive, one_of
from ..asm.printer import Writer
from ..asm.reader import Reader
from ..attributes import array
from ..core import Op
from ..define import dialect
from .arith import FASTMATH, INTEGER_PREDICATES
from .fir import ATTRIBUTE_FORMATS, DECLARE, DECLARED, PARAMS, SHAPE, SIG


@directive("subscripts")
class Subscripts(Directive):
    """`(%i, %from:%to:%step)`, or nothing."""

    groups, attrs = {"indices": "*"}, ("is_triplet",)

    def read(self, r: Reader) -> None:
        def one() -> bool:
            r.operand("indices")
            if triplet := r.take(":"):
                r.operand("indices")
                r.expect(":")
                r.operand("indices")
            return triplet

        r.attrs["is_triplet"] = array(r.enclosed("()", one) if r.sees(r"\(") else [], "i1")

    def write(self, op: Op, w: Writer) -> str:
        names = map(w.name, op.group("indices"))
        sizes = [3 if triplet == "true" else 1 for triplet in op.attrs["is_triplet"].items]
        parts = [":".join([next(names) for _ in range(size)]) for size in sizes]
        return f"({', '.join(parts)})" if parts else ""


@directive("part")
class ComplexPart(Directive):
    attrs = ("complex_part",)

    def read(self, r: Reader) -> None:
        if part := r.match(r"(?:real|imag)\b"):
            r.set("complex_part", str(part == "imag").lower())

    def write(self, op: Op, w: Writer) -> str:
        return {"true": "imag", "false": "real"}.get(op.attrs.get("complex_part", ""), "")


@directive("argument")
class BodyArgument(Directive):
    """`(%x: type)`: one argument of one of the op's regions."""

    def __init__(self, region: str, index: str = "0") -> None:
        self.region, self.index = int(region), int(index)

    def read(self, r: Reader) -> None:
        r.expect("(")
        r.arguments.append(r.argument())
        r.expect(")")

    def write(self, op: Op, w: Writer) -> str:
        arg = op.regions[self.region].blocks[0].args[self.index]
        return f"({w.name(arg)}: {w.type(arg.type)})"


def assignment_effects(op: Op) -> tuple[str, ...]:
    target = op.operands[1].type
    if target.scalar.kind == "!fir.type":  # it may call a final procedure
        return ("read", "write")
    return ("write",) if target.element.is_box else ()  # no value names a descriptor's data


INTRINSIC = "alloc(result) read(*)"
DIM, MASK = "{ dim %dim}", "{ mask %mask}"
ELEMENTAL = f" %shape{{ mold %mold}}{PARAMS}{{ unordered#unordered!}}"
TREE = {"implicit": "fir.end"}

# fmt: off
op = dialect("hlfir", ATTRIBUTE_FORMATS)
op("declare", DECLARE + "{ skip_rebox#skip_rebox!}" + SIG, "alloc(@debug)",
   "says which Fortran variable lives at an address", results=2, properties=DECLARED)
op("designate", r" %memref{\{#component\}}{ <%component_shape>} $subscripts{ substr %substring*} $part"
   f"{{ shape %shape}}{PARAMS}{SIG}", "effect-free opaque-view", "a part of a variable",
   properties="fortran_attrs")
op("parent_comp", f" %memref{{ shape %shape}}{PARAMS}{SIG}")
op("assign", " %rhs to %lhs{ realloc#realloc!}{ keep_lhs_len#keep_lhs_length_if_realloc!}"
   "{ temporary_lhs#temporary_lhs!}$attrs : $type(operands)", "read(*) write(lhs)", "Fortran's assignment",
   extra_effects=assignment_effects)
op("null", " $type(result)$attrs", "effect-free")
op("no_reassoc", " %val$attrs : $same(result val)", "effect-free")

# Expressions
op("elemental", f"{ELEMENTAL}{SIG} $region", "recursive alloc() single-block repeats",
   "an array, given element by element")
op("yield_element", " %value$attrs : $type(value)", "pure terminator", parents="hlfir.elemental")
op("apply", f" %expr, %indices*{PARAMS}{SIG}", "effect-free", "one element of an array expression")
op("as_expr", " %var{ move %must_free}" + SIG, "alloc(result) read(var)")
op("associate", f" %source{SHAPE}{PARAMS}{SIG}", "alloc()", "gives an expression an address", results=3,
   properties="uniq_name fortran_attrs")
op("end_associate", " %var, %must_free$attrs : $type(operands)", "free()")
op("destroy", " %expr{ finalize#finalize!}$attrs : $type(expr)", "free()", "ends an expression's life")
op("eval_in_mem", f"{{ shape %shape}}{PARAMS}{SIG} $region", "recursive speculatable-if-body", **TREE)
op("shape_of get_length", " %expr" + SIG, "pure")
op("get_extent", " %shape" + SIG, "pure", properties="dim")
op("copy_in", " %var to %tempBox{ handle_optional %var_is_present}" + SIG, "alloc() read(var) write(tempBox)",
   results=2)
op("copy_out", " %temp, %was_copied{ to %var}" + SIG, "free() read(temp) write(var)", results=0)

# Intrinsics
op("sum product maxval minval", f" %array{DIM}{MASK}{SIG}", INTRINSIC, properties=FASTMATH)
op("maxloc minloc", f" %array{DIM}{MASK}{{ back %back}}{SIG}", INTRINSIC, properties=FASTMATH)
op("all any count", f" %mask{DIM}{SIG}", INTRINSIC)
op("dot_product matmul matmul_transpose", " %lhs %rhs" + SIG, INTRINSIC, properties=FASTMATH)
op("transpose char_trim", " %array" + SIG, INTRINSIC)
op("cshift", f" %array %shift{DIM}{SIG}", INTRINSIC)
op("eoshift", f" %array %shift{{ boundary %boundary}}{DIM}{SIG}", INTRINSIC)
op("reshape", " %array %shape{ pad %pad}{ order %order}" + SIG, INTRINSIC)
op("concat", " %strings* len %length" + SIG, INTRINSIC)
op("set_length", " %string len %length" + SIG, INTRINSIC)
op("index", " %substr in %str{ back %back}" + SIG, INTRINSIC)
op("cmpchar", " #predicate %lchr %rchr" + SIG, INTRINSIC,
   attribute_formats={"predicate": one_of("* : i64", INTEGER_PREDICATES)})
op("char_extremum", " #predicate, %strings*" + SIG, INTRINSIC,
   attribute_formats={"predicate": "* : i32 of min max"})

# FORALL, WHERE and assignments whose order matters
op("region_assign",
   " $region to $region{ user_defined_assign  $argument(2) to $argument(2 1) $region(bound)}", **TREE)
op("forall", "$attrs lb $region ub $region{ step $region}  $argument(3) $region(bound)", **TREE)
op("forall_mask where", " $region$attrs do $region", "needs-body", **TREE)
op("elsewhere", "{ mask $region}$attrs do $region", "terminator", **TREE)
op("forall_index", " #name %index" + SIG, "pure")
op("exactly_once", "$attrs : $type(result) $region", "recursive")
op("yield", " %entity$attrs : $type(entity) {cleanup $region}", "recursive speculatable-if-body terminator",
   **TREE)
op("elemental_addr", ELEMENTAL + "$attrs : $type(operands) $region {cleanup $region}",
   "recursive speculatable-if-body terminator", **TREE)
