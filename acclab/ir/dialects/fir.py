"""FIR: Flang's dialect for Fortran's variables, descriptors, loops and calls.

Most ops that only compute an address are `effect-free` but not `pure`: LLVM 22 does not mark them
as speculatable, so they never leave a loop.
"""

from ..asm.formats import one_of
from ..core import Op
from ..define import dialect
from ..errors import shorten
from ..text import quote
from ..verifier import mismatch
from . import fir_syntax  # noqa: F401  (the assembly formats name its directives)
from .arith import FASTMATH, FLOAT_PREDICATES
from .control import IF, check_counter, check_if, check_yield

ATTRIBUTE_FORMATS = {
    "fastmath": "#arith.fastmath*",
    "storage_offset": "* : ui64",
    "dummy_arg_no": "* : ui32",
    "fortran_attrs": "#fir.var_attrs*",
    "procedure_attrs": "#fir.proc_attrs*",
    "field": "* : i32 of base_addr derived_type",
    "heuristics": "#fir.pack_array_heuristics*",
    "lower_bounds": "array<i64: *>",
    "region_weights": "array<i32: *>",
    "predicate": one_of("* : i64", map(quote, FLOAT_PREDICATES)),
}
SIG = "$attrs : $sig"
PARAMS = "{ typeparams %typeparams*}"
SHAPE = "{(%shape)}"
SLICE = "{ [%slice]}"
ALLOCATE = " #in_type{(%typeparams*:)}{, %shape*}$attrs(properties)"
DECLARE = (
    f" %memref{SHAPE}{PARAMS}{{ dummy_scope %dummy_scope{{ arg #dummy_arg_no}}}}"
    "{ storage(%storage[#storage_offset])}{~ uniq_name(#uniq_name)}{~ fortran_attrs#fortran_attrs}"
)
DECLARED = "storage_offset=0 : ui64 uniq_name fortran_attrs data_attr"
REDUCTION = (
    " @sym_name : #type$attributes{ alloc $region} init $region combiner $region{ atomic $region}"
    "{ cleanup $region}{ data_ptr_ptr $region}"
)
PRIVATE = " @sym_name : #type{ init $region}{ copy $region}{ dealloc $region}$attrs"
ACCESS = "tbaa nontemporal accessGroups"
SYNTHETIC = (
    "!fir.shape",
    "!fir.shapeshift",
    "!fir.shift",
    "!fir.slice",
    "!fir.field",
    "!fir.len",
    "!fir.dscope",
)


def check_convert(op: Op) -> str | None:
    source, target = op.operands[0].type, op.result.type
    synthetic = any(type.kind in (*SYNTHETIC, "!acc.data_bounds_ty") for type in (source, target))
    mixed = (source.is_float and target.is_address) or (source.is_address and target.is_float)
    wrong = source != target and (synthetic or mixed)
    return f"cannot convert {shorten(source)} to {shorten(target)}" if wrong else None


def check_rank(op: Op) -> str | None:
    per_dimension = {"fir.shape_shift": 2, "fir.slice": 3}.get(op.name, 1)
    rank = op.sizes[0] / per_dimension
    wanted = f"!{op.name.replace('_', '')}<{rank:g}>"
    return mismatch("gives", op.results, [wanted])


def check_section_rank(op: Op) -> str | None:
    """A slice drops each dimension whose end comes straight from a `fir.undefined`."""
    if not (value := op.operand("slice")) or not value.op or value.op.name != "fir.slice":
        return None
    kept = sum(
        not end.op or end.op.name != "fir.undefined" for end in value.op.group("triples")[1::3]
    )
    if kept == (rank := len(op.result.type.data.shape)):
        return None
    return f"has a result of rank {rank}, but its slice {value} gives rank {kept}"


def check_has_value(op: Op) -> str | None:
    return (
        mismatch("gives", op.operands, [op.parent.attrs["type"]])
        if op.parent and op.parent.definition.known
        else None
    )


op = dialect("fir", ATTRIBUTE_FORMATS)

# fmt: off
# Variables and memory
op("alloca", ALLOCATE + "$allocated(ref)", "alloc(result@stack) valid-address",
   "reserves memory for a local variable", results=1, types="shape=index",
   properties="uniq_name bindc_name pinned")
op("allocmem", ALLOCATE + "$allocated(heap)", "alloc(result)", "reserves memory on the heap", results=1,
   types="shape=index", properties="uniq_name bindc_name")
op("freemem", " %heapref$attrs : $type(heapref)", "free() free(heapref)", "gives heap memory back")
op("declare", DECLARE + SIG, "alloc(@debug)", "says which Fortran variable lives at an address",
   types="memref=~memory shape=~shape", properties=DECLARED)
op("dummy_scope", "$attrs : $type(result)", "write(@debug)", "marks the call that dummy arguments belong to")
op("load", " %memref$attrs : $type(memref)", "read(memref)", "reads the value at an address",
   types="memref=~address result=*memref", properties=ACCESS)
op("store", " %value to %memref$attrs : $type(memref)", "write(memref)", "writes a value to an address",
   types="memref=~address value=*memref", properties=ACCESS)
op("copy", " %source to %destination{ no_overlap#no_overlap!}$attrs : $type(operands)",
   "read(source) write(destination)", "copies an array or a derived type")
op("save_result", f" %value to %memref{SHAPE}{PARAMS}$attrs : $type(operands)", "write(memref)")
op("char_convert", " %from for %count to %to$attrs : $type(operands)", "read(from) write(to)")
op("prefetch", r" %memref \{{write#rw!|read}, {data#cacheType!|instruction}, localityHint = #localityHint\}"
   " : $type(memref)", "alloc()")
op("global", "{ $word(linkName internal linkonce linkonce_odr common weak)} $global_name{(#initVal)}$attrs"
   "{ constant#constant!}{ target#target!} : #type{ $region}", "isolated single-block",
   "defines a variable that lives as long as the program", properties="data_attr alignment")
op("has_value", " %value$attrs : $type(value)", "terminator", "gives a global its first value",
   parents="fir.global", check=check_has_value)
op("global_len", " #lenparam, #intval")
op("address_of", "(#symbol)$attrs : $type(result)", "effect-free valid-address",
   "the address of a global")

# Values
op("convert", " %value" + SIG, "effect-free", "the same value, or address, as another type",
   check=check_convert)
op("volatile_cast", " %value" + SIG, "pure", "adds or removes `volatile`")
op("no_reassoc", " %val$attrs : $same(result val)", "effect-free", "keeps Fortran's parentheses")
op("undefined", " $type(result)$attrs", "effect-free", "a value that may be anything")
op("zero_bits", " $type(result)$attrs", "effect-free", "a value whose bits are all zero")
op("absent", " $type(result)$attrs", "effect-free", "an optional argument that is not given")
op("string_lit", " $literal : $type(result)", "effect-free", "a character constant",
   discardable="value xlist size")
op("extract_value", " %adt, #coor" + SIG, "effect-free", "a part of a complex number or a derived type")
op("insert_value", " %adt, %val, #coor" + SIG, "effect-free", "a copy with one part replaced")
op("insert_on_range", " %seq, %val $range" + SIG, "effect-free")
op("addc mulc", " %lhs, %rhs$attrs : $same(result lhs rhs)", "effect-free commutative", properties=FASTMATH)
op("subc divc", " %lhs, %rhs$attrs : $same(result lhs rhs)", "effect-free", properties=FASTMATH)
op("negc", " %operand$attrs : $same(result operand)", "effect-free")
op("cmpc", " #predicate, %lhs, %rhs$attrs : $same(lhs rhs)", "effect-free", types="result=i1",
   properties=FASTMATH, discardable="predicate")

# Shapes and addresses
op("shape", " %extents*" + SIG, "effect-free", "an array's extents, for other ops to read at compile time",
   types="extents=~integer", check=check_rank)
op("shape_shift", " %pairs*" + SIG, "effect-free", "an array's lower bounds and extents", check=check_rank)
op("shift", " %origins*" + SIG, "effect-free", "an array's lower bounds", check=check_rank)
op("slice", " %triples*{ path %fields*}{ substr %substr*}" + SIG, "effect-free", "an array section",
   check=check_rank)
op("field_index", " $word(field_id), #on_type{(%typeparams*) : $type(typeparams)}", "effect-free",
   "names a component of a derived type", types="result=!fir.field")
op("len_param_index", " $word(field_id), #on_type{(%typeparams*) : $type(typeparams)}", "effect-free",
   types="result=!fir.len")
op("array_coor", f" %memref{SHAPE}{SLICE} %indices*{PARAMS}{SIG}", "effect-free",
   "the address of an array's element", types="memref=~memory shape=~shape")
op("coordinate_of", " %ref$path", "effect-free", "the address of a component or an element", results=1)

# Descriptors
op("embox", f" %memref{SHAPE}{SLICE}{PARAMS}{{ source_box %sourceBox}}{{ map #accessMap}}{SIG}",
   "effect-free", "makes a descriptor: an address with its bounds", types="shape=~shape result=~box",
   properties="allocator_idx")
op("rebox", f" %box{SHAPE}{SLICE}{SIG}", "effect-free", "makes a descriptor from another", types="box=~box",
   check=check_section_rank)
op("rebox_assumed_rank", " %box lbs #lbs_modifier" + SIG, "read(*) boxes-by-value",
   attribute_formats={"lbs_modifier": "* : i32 of preserve ones zeroes"})
op("box_addr", " %val" + SIG, "effect-free", "the address in a descriptor", types="val=~box")
op("box_dims", " %val, %dim" + SIG, "effect-free", "a dimension's lower bound, extent and stride", results=3)
op("box_elesize box_isalloc box_isarray box_isptr box_tdesc box_typecode box_total_elements boxchar_len "
   "boxproc_host is_assumed_size is_assumed_size_extent", " %val" + SIG, "effect-free", "asks a descriptor")
op("is_present", " %val" + SIG, "effect-free", "whether an optional argument is given")
op("box_rank", " %box" + SIG, "read(*) boxes-by-value")
op("box_offset", " %box_ref #field" + SIG, "effect-free")
op("is_contiguous_box", " %box{ innermost#innermost!| whole}" + SIG, "effect-free")
op("assumed_size_extent", "$attrs : $type(result)", "effect-free")
op("emboxchar", " %memref, %len" + SIG, "effect-free")
op("emboxproc", " %func{, %host}" + SIG, "effect-free")
op("unboxchar", " %box" + SIG, "effect-free", results=2)
op("pack_array", " %array{ stack#stack!| heap}{ innermost#innermost!| whole}{ no_copy#no_copy!}"
   f"{{ constraints $limits}}{{ heuristics #heuristics}}{PARAMS}{{ is_safe #is_safe}}{SIG}",
   "alloc() read() write()", properties="heuristics=#fir.pack_array_heuristics<none>")
op("unpack_array", " %temp to %original{ stack#stack!| heap}{ no_copy#no_copy!}{ is_safe #is_safe}$attrs"
   " : $same(temp original)", "free() read() write()")

# Arrays as values, from the lowering that came before HLFIR
op("array_load", f" %memref{SHAPE}{SLICE}{PARAMS}{SIG}", "read(memref)")
op("array_fetch array_access", f" %sequence, %indices*{PARAMS}{SIG}", "effect-free")
op("array_modify", f" %sequence, %indices*{PARAMS}{SIG}", "effect-free", results=2)
op("array_update", f" %sequence, %merge, %indices*{PARAMS}{SIG}", "effect-free")
op("array_amend", " %sequence, %memref" + SIG, "effect-free")
op("array_merge_store", f" %original, %sequence to %memref{{[%slice]}}{PARAMS}$attrs : $type(operands)",
   "write(memref)")

# Calls and control flow
op("call", " $callee{ proc_attrs#procedure_attrs}{ fastmath#fastmath}$attrs : $call_types", "",
   "calls a procedure", results=None, properties=f"{FASTMATH} inline_attr accessGroups")
op("dispatch", " #method(%object:){ (%args*:)}{ -> $type(result)}{ proc_attrs #procedure_attrs}$attrs", "",
   "calls a type-bound procedure", results=None, properties="pass_arg_pos arg_attrs res_attrs")
op("do_loop",
   " $counter{ unordered#unordered!}{ reduce($reductions)}$carried(finalValue)$attributes $region(bound)",
   "recursive speculatable-if-body loop", "a counted DO loop", results=None, implicit="fir.result",
   properties="loopAnnotation", check=check_counter)
op("iterate_while", " ($counter) and $flag_argument$carried(finalValue)$attributes $region(bound)",
   "recursive speculatable-if-body loop", "a counted loop that may stop early", results=None,
   implicit="fir.result", check=check_counter)
op("if", IF.replace("$arrow", "{ weights(#region_weights)}$arrow"), "recursive speculatable-if-body",
   "runs one of two regions", results=None, implicit="fir.result", types="condition=i1", check=check_if)
op("result", "{ %values*:}$attrs", "pure terminator", "ends the body of a loop or an `if`",
   parents="fir.if fir.do_loop fir.iterate_while", check=check_yield)
op("select select_rank select_type", " %selector: $cases$attrs", "terminator", "jumps to the block of a case",
   discardable="case_tags target_operand_offsets", successor_operands="targetArgs")
op("select_case", " %selector: $cases(compare)$attrs", "terminator", "jumps to the block of a case",
   discardable="case_tags compare_operand_offsets target_operand_offsets", successor_operands="targetArgs")
op("unreachable", "$attrs", "terminator")
op("end", None, "effect-free terminator")
op("do_concurrent", " $region$attrs", "single-block needs-body")
op("do_concurrent.loop", " $nest(lowerBound upperBound step){ local($mapped(local lowerBound))}"
   "{ reduce($mapped(reduce lowerBound local_vars))} $region(bound)$attrs",
   "loop terminator no-terminator single-block", parents="fir.do_concurrent", properties="loopAnnotation")
op("local", " $braced(locality_specifier_type fir locality_specifier_type)" + PRIVATE,
   "isolated stands-anywhere")
op("declare_reduction", REDUCTION, "isolated", properties="byref_element_type")
op("yield", "{(%values*:)}$attrs", "pure terminator", parents="fir.local fir.declare_reduction")

# Derived types and modules
op("type_info",
   " @sym_name{ abstract#abstract!}{ noinit#no_init!}{ nodestroy#no_destroy!}{ nofinal#no_final!}"
   "{ extends #parent_type}$attrs : #type{ dispatch_table $region}{ component_info $region}", "isolated",
   implicit="fir.end")
op("dt_entry", " #method, #proc{ deferred#deferred!}", parents="fir.type_info")
op("dt_component", " #name{ lbs #lower_bounds}{ init #init_val}$attrs", parents="fir.type_info")
op("type_desc", " #in_type$attrs$allocated(tdesc)", "effect-free", results=1)
op("use_stmt", " #module_name{ only_symbols[#only_symbols]}{ renames[#renames]}$attrs", "write(@debug)")
