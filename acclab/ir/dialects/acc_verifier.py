"""Checks the attributes of the `acc` dialect, so that passes can take them as well formed.

An attribute that is not named here may be a newer LLVM's, and is kept as it was read.
"""

import re
from functools import lru_cache

from ..core import Op
from ..errors import shorten
from ..text import STRING
from .acc_attributes import DEVICE_TYPES, keywords_of

DATA_CLAUSES = """copyin copyin_readonly copy copyout copyout_zero present create create_zero delete
    attach detach no_create private firstprivate deviceptr getdeviceptr update_host update_self
    update_device use_device reduction declare_device_resident declare_link cache cache_readonly"""
DIMENSIONS = "block_x block_y block_z thread_x thread_y thread_z sequential"
ENUMS = {  # each attribute's keywords, up to LLVM 24
    "device_type": " ".join(DEVICE_TYPES),
    "data_clause": " ".join(f"acc_{name}" for name in DATA_CLAUSES.split()),
    "data_clause_modifier": "none zero readonly alwaysin alwaysout always capture",
    "reduction_operator": "none add mul max min iand ior xor eqv neqv land lor "
    "maximumf minimumf maxnumf minnumf",
    "defaultvalue": "present none",
    "combined_constructs": "kernels_loop parallel_loop serial_loop",
    "gang_arg_type": "Num Dim Static",
    "par_level": "seq gang_dim1 gang_dim2 gang_dim3 worker vector",
    "par_dim": DIMENSIONS,
    "par_dims": DIMENSIONS,
}
SETS = ("data_clause_modifier", "par_dims")  # these take several keywords
# `#acc.name<inside>` or `#acc<name inside>`
ACC_ATTRIBUTE = re.compile(r"#acc[.<](\w*) ?([^>]*)")


def named(mnemonic: str) -> str:
    return rf"#acc[.<]{mnemonic}\b[^#]*"


def list_of(item: str) -> str:
    return rf"\[(?:{item}(?:, {item})*)?\]"


DEVICE = r"#acc[.<]device_type\b[^#,]*"
DEVICES = list_of(DEVICE)
LISTS = "a list such as [#acc.device_type<none>]"
# What the attribute of each name must be: in words, and as a pattern
KINDS = [
    ("seq auto_ independent gang worker vector device_types DeviceType", LISTS, DEVICES),
    ("asyncOnly waitOnly", LISTS, f"unit|{DEVICES}"),
    ("device_type", "an #acc.device_type", DEVICE),
    ("gangOperandsArgType", "a list of #acc.gang_arg_type", list_of(named("gang_arg_type"))),
    ("dataClause", "an #acc<data_clause>", named("data_clause")),
    ("modifiers", "an #acc<data_clause_modifier>", named("data_clause_modifier")),
    ("reductionOperator", "an #acc.reduction_operator", named("reduction_operator")),
    ("defaultAttr", "an #acc<defaultvalue>", named("defaultvalue")),
    ("par_dim", "an #acc.par_dim", named("par_dim")),
    ("par_dims acc.par_dims", "an #acc<par_dims>", named("par_dims")),
    ("acc.declare", "an #acc.declare with a dataClause", r"#acc[.<]declare\b.*dataClause.*"),
    ("acc.routine_info", "an #acc.routine_info", r"#acc[.<]routine_info\b.*"),
    ("Segments", "an array<i32> of sizes", r"array<i32(?:: \d+(?:, \d+)*)?>"),
    ("inclusiveUpperbound", "an array<i1>", r"array<i1(?:: (?:(?:true|false)(?:, )?)+)?>"),
    ("hasWaitDevnum", "a list of true and false", list_of("(?:true|false)")),
    ("collapse gangDim", "a list of integers", list_of(r"\d+(?: : \w+)?")),
    ("structured implicit strideInBytes", "true or false", "true|false|unit"),
    ("name origin", "a string", STRING),
    ("recipe func_name", "a symbol", "@.+"),
]
KIND_OF = {name: (words, pattern) for names, words, pattern in KINDS for name in names.split()}


def check_attributes(op: Op) -> str | None:
    is_ours = op.name.startswith("acc.") and op.definition.known
    for name, attribute in op.attrs.items():
        has_kind = is_ours or name.startswith("acc.")
        if has_kind and (complaint := check_kind(name, str(attribute))):
            return complaint
        if "#acc" in attribute and (complaint := check_keywords(str(attribute))):
            return complaint
    if is_ours:
        return check_segments(op)
    return None


@lru_cache(maxsize=1024)
def check_kind(name: str, text: str) -> str | None:
    kind = KIND_OF.get(re.sub(r".+(?=DeviceType$|Segments$)", "", name))
    if kind is None:
        return None
    words, pattern = kind
    if re.fullmatch(pattern, text):
        return None
    return f"needs its {name} to be {words}, not {shorten(text)}"


@lru_cache(maxsize=1024)
def check_keywords(text: str) -> str | None:
    """Each enum in this attribute must have one of its keywords."""
    if text.startswith('"'):
        return None
    text = re.sub(
        rf'"(\w+)"|{STRING}', lambda match: match[1] or "", text
    )  # keywords may be quoted
    for mnemonic, inside in ACC_ATTRIBUTE.findall(text):
        if mnemonic == "declare":
            mnemonic = "data_clause"
            inside = "".join(re.findall(r"dataClause *=([^,]*)", inside))
        if mnemonic not in ENUMS:
            continue
        inside = inside.strip("<[] ")
        keywords = [inside]
        if mnemonic in SETS:
            keywords = re.split(r" ?[,|] ?", inside)
        if mnemonic == "par_dims" and not inside:
            continue
        known = ENUMS[mnemonic].split()
        for keyword in keywords:
            if keyword not in known:
                return (
                    f"has the {mnemonic} '{shorten(keyword)}', which is none of {', '.join(known)}"
                )
    return None


def check_segments(op: Op) -> str | None:
    """The lists beside a clause's operands must account for each of them."""
    for group in op.definition.groups:
        if f"{group}DeviceType" not in op.definition.shown:
            continue
        count = len(op.group(group))
        sizes = [int(size) for size in keywords_of(op, f"{group}Segments")] or [1] * count
        if sum(sizes) != count or len(sizes) != len(keywords_of(op, f"{group}DeviceType")):
            return f"has {count} {group}, which their segments and device types do not fit"
    if len(keywords_of(op, "gangOperandsArgType")) != len(op.group("gangOperands")):
        return "needs one gangOperandsArgType for each of its gangOperands"
    return None
